"""Finds where speech starts and ends in a stream of audio."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import onnxruntime
from faster_whisper.utils import get_assets_path

from assistant.voice.audio import RATE, Samples, power, silence

FRAME = 512  # Silero's fixed step: 32 ms
CONTEXT = 64  # samples of the frame before, which Silero also wants

STARTS_ABOVE = 0.5
GOES_ON_ABOVE = 0.35

# Ratios of power. Speech is at least 8 dB above the room; from 14 dB it always counts; between the two it counts
# if it is within 12 dB of the loudest that the speaker has just been.
ABOVE_ROOM, FAR_ABOVE_ROOM, BELOW_SPEAKER = 6, 25, 16
QUIET_ROOM = 1000  # the speaker is 30 dB above it
ONE_VOICE = 10  # from its quiet moments to its loud ones. Six voices at once give about 5


def _frames(seconds: float) -> int:
    return round(seconds * RATE / FRAME)


LEAST_SPEECH = _frames(0.128)  # less is a click or a die, and Whisper would invent a request from it
LEAD_IN = _frames(0.4)
SLOW_TO_NOTICE = _frames(0.25)  # Silero, starting afresh in the middle of a word
PAUSE = _frames(0.29)
ENDING_PAUSE = _frames(1.0)  # soft sounds at the edges of a pause are counted into it
NOISY_PAUSE = _frames(1.25)  # and noise hides more of them
PATIENT_PAUSE = _frames(1.8)
LONGEST = _frames(28)  # Whisper's window is 30 s
SMOOTHING = _frames(0.2)
ROOM_MEMORY = _frames(5)
ROOM_SETTLES = _frames(0.6)


@dataclass(frozen=True, eq=False)
class Utterance:
    samples: Samples
    start: float  # seconds into the stream
    clipped: bool  # its beginning or its end may be missing
    spoken: float  # seconds of speech in it

    @property
    def muddy(self) -> bool:
        """Whether it lacks the gaps that one voice leaves between its sounds, as a crowd's talk does."""
        powers = np.square(self.samples).reshape(-1, FRAME).mean(axis=1)[LEAD_IN:-PAUSE]
        if len(powers) < _frames(1):
            return False
        quiet, loud = np.percentile(powers, [15, 90])
        return bool(loud < ONE_VOICE * quiet)


@dataclass(frozen=True)
class Pause:
    """The speaker has stopped. If they stay quiet the same utterance comes again, with `final` set."""

    utterance: Utterance
    final: bool


@cache
def _silero() -> onnxruntime.InferenceSession:
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.inter_op_num_threads = options.intra_op_num_threads = 1
    options.log_severity_level = 4
    model = Path(get_assets_path()) / "silero_vad_v6.onnx"
    return onnxruntime.InferenceSession(str(model), options, providers=["CPUExecutionProvider"])


class SpeechDetector:
    """Silero, with its state kept between frames. faster-whisper's own wrapper forgets it on every call."""

    def __init__(self) -> None:
        self._hidden = self._cell = np.zeros((1, 1, 128), np.float32)
        self._context = np.zeros(CONTEXT, np.float32)

    def probability(self, frame: Samples) -> float:
        inputs = {"input": np.concatenate([self._context, frame])[None], "h": self._hidden, "c": self._cell}
        speech, self._hidden, self._cell = _silero().run(None, inputs)
        self._context = frame[-CONTEXT:]
        return float(speech.item())


class Room:
    """How loud the room is at its quietest. Silero takes babble for speech, so without this speech would never end."""

    def __init__(self) -> None:
        self._recent: deque[float] = deque(maxlen=SMOOTHING)
        self._levels: deque[float] = deque(maxlen=ROOM_MEMORY)

    @property
    def noisy(self) -> bool:
        return bool(self._levels) and max(self._levels) < QUIET_ROOM * min(self._levels)

    def stands_out(self, frame: Samples) -> bool:
        self._recent.append(power(frame))
        if len(self._recent) == SMOOTHING:
            self._levels.append(sum(self._recent) / SMOOTHING)
        if len(self._levels) < ROOM_SETTLES:
            return True
        room, speaker = min(self._levels), max(self._levels)
        return self._recent[-1] > max(ABOVE_ROOM * room, min(FAR_ABOVE_ROOM * room, speaker / BELOW_SPEAKER))


class Endpointer:
    """Cuts a stream into utterances. With `until_flushed` (push-to-talk), no pause ends one."""

    def __init__(self, *, until_flushed: bool = False) -> None:
        self._until_flushed = until_flushed
        self._detector = SpeechDetector()
        self._room = Room()
        self._unframed = silence(0)
        self._kept: list[Samples] = []
        self._position = 0  # frames so far
        self._voiced = 0  # frames of speech in this utterance
        self._quiet = 0  # frames since the last of them
        self._start = 0.0
        self._clipped = False
        self._broken_at: int | None = None
        self.paused: Utterance | None = None  # the utterance so far, while its speaker is quiet
        self.patient = False  # set it when the words so far sound unfinished: this pause may then be longer

    @property
    def seconds(self) -> float:
        return self._position * FRAME / RATE

    @property
    def hearing(self) -> bool:
        return self._voiced >= LEAST_SPEECH

    def feed(self, samples: Samples) -> Iterator[Pause]:
        samples = np.concatenate([self._unframed, samples])
        whole = len(samples) - len(samples) % FRAME
        self._unframed = samples[whole:]
        for frame in samples[:whole].reshape(-1, FRAME):
            if pause := self._step(frame):
                yield pause

    def flush(self) -> Pause | None:
        """Ends the utterance now, because the audio has ended."""
        ended = self._end()
        self._unframed, self._kept = silence(0), []
        self._detector = SpeechDetector()
        return ended

    def interrupt(self) -> None:
        """Marks a gap in the audio: what was half heard is dropped, and speech running out of the gap is `clipped`."""
        self.flush()
        self._broken_at = self._position

    def _step(self, frame: Samples) -> Pause | None:
        self._position += 1
        self._kept.append(frame)
        is_speech = self._detector.probability(frame) > (GOES_ON_ABOVE if self._voiced else STARTS_ABOVE)
        if self._room.stands_out(frame) and is_speech:
            self._note_speech()
        elif self._voiced:
            self._quiet += 1
        else:
            del self._kept[:-LEAD_IN]
            return None

        if len(self._kept) >= LONGEST:
            self._broken_at = self._position
            self._clipped = True
            return self._end()
        if self._quiet >= self._ending_pause() and not self._until_flushed:
            return self._end()
        if self._quiet == PAUSE and self.hearing:
            self.paused = self._utterance()
            return Pause(self.paused, final=False)
        return None

    def _ending_pause(self) -> int:
        if self.patient:
            return PATIENT_PAUSE
        return NOISY_PAUSE if self._room.noisy else ENDING_PAUSE

    def _note_speech(self) -> None:
        if not self._voiced:
            self._start = self.seconds
            self._clipped = self._broken_at is not None and self._position - self._broken_at <= SLOW_TO_NOTICE
        self._voiced += 1
        self._quiet = 0
        self.paused, self.patient = None, False

    def _utterance(self) -> Utterance:
        return Utterance(np.concatenate(self._kept), self._start, self._clipped, self._voiced * FRAME / RATE)

    def _end(self) -> Pause | None:
        ended = Pause(self.paused or self._utterance(), final=True) if self.hearing else None
        self._kept = self._kept[-LEAD_IN:] if self._quiet >= LEAD_IN else []
        self._voiced = self._quiet = 0
        self.paused = None
        return ended
