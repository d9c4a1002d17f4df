"""Says replies aloud in the background, starting with the first sentence while the rest are made."""

import re
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Protocol

from assistant.voice.audio import Resampler, from_pcm
from assistant.voice.devices import sound_system

SECONDS_OF_ECHO = 0.3  # the room goes on ringing after the loudspeaker stops
WRITES_PER_SECOND = 20  # and so how soon a key stops it
LONGEST_SPEECH = 360  # characters: about 20 s
ON_THE_SCREEN = "The rest is on the screen."


def briefly(speech: str) -> str:
    """Whole sentences from the start, and the last, which says who is next or what is being asked."""
    *sentences, last = re.split(r"(?<=[.!?])\s+", speech)
    kept = sentences[:1]
    for sentence in sentences[1:]:
        if len(" ".join([*kept, sentence, last])) > LONGEST_SPEECH:
            return " ".join(dict.fromkeys([" ".join(kept), ON_THE_SCREEN, last]))
        kept.append(sentence)
    return speech


class Speaks(Protocol):
    rate: int

    def sentences(self, text: str) -> Iterator[bytes]: ...


class Loudspeaker:
    def __init__(self, voice: Speaks, rate: int, on_failure: Callable[[str], None]) -> None:
        """If the sound ever fails, `on_failure` is told once, and nothing more is said aloud."""
        self._system = sound_system()
        self._rate = rate
        self._voice = voice
        self._on_failure = on_failure
        self._failed = False
        self._stopping = threading.Event()
        self._thread: threading.Thread | None = None

    @property
    def busy(self) -> bool:
        """True until the last word has died away."""
        return self._thread is not None and self._thread.is_alive()

    def say(self, text: str) -> None:
        self.stop()
        self.wait()
        if text and not self._failed:
            self._stopping.clear()
            self._thread = threading.Thread(target=self._speak, args=[text], daemon=True)
            self._thread.start()

    def stop(self) -> None:
        self._stopping.set()

    def wait(self) -> None:
        if self._thread:
            self._thread.join()

    def _speak(self, text: str) -> None:
        try:
            self._play(self._voice.sentences(text))
        except self._system.PortAudioError as error:
            self._failed = True
            self._on_failure(f"The loudspeaker failed ({error}), so replies are printed only.")
        time.sleep(SECONDS_OF_ECHO)

    def _play(self, sentences: Iterator[bytes]) -> None:
        resampler = Resampler(self._voice.rate, to=self._rate)
        step = self._rate // WRITES_PER_SECOND
        with ThreadPoolExecutor(1) as maker:
            coming = maker.submit(next, sentences, b"")
            with self._system.OutputStream(samplerate=self._rate, channels=1, dtype="float32") as stream:
                while sentence := coming.result():
                    coming = maker.submit(next, sentences, b"")
                    samples = resampler.feed(from_pcm(sentence))
                    for start in range(0, len(samples), step):
                        if self._stopping.is_set():
                            stream.abort()
                            return
                        stream.write(samples[start : start + step])
