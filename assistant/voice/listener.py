"""The one path from audio to replies, for a microphone, a file and a browser alike."""

import math
import re
from dataclasses import dataclass, replace
from functools import cache

import numpy as np
from rapidfuzz import fuzz

from assistant.reply import Reply
from assistant.voice.activity import Endpointer, Pause, Utterance
from assistant.voice.audio import RATE, Samples, from_pcm, meter_level, silence
from assistant.voice.expecting import ECHOES, LONGEST_REPLY, answer_in, prompt_for_answer
from assistant.voice.mending import BOUND, Expectation, tidy
from assistant.voice.phrasing import Phrasing
from assistant.voice.ports import Host, Question, Sense
from assistant.voice.prompt import prompt_for
from assistant.voice.settings import Mode
from assistant.voice.slips import Lexicon
from assistant.voice.transcriber import Transcriber
from assistant.voice.transcript import Transcript
from assistant.voice.wake import WakeWord
from assistant.voice.weighing import Reading, Weighing

# For how many seconds of listening no wake word is needed.
AFTER_WAKE_WORD, AFTER_QUESTION, AFTER_RULING = 8, 30, 12
LONGEST_ANSWER = 8  # words; more is the table talking among themselves
LONGEST_TO_READ_AHEAD = 12 * RATE
LIKELY_REQUEST = 0.6  # a Sense's score: it may lack a detail, but the reader is sure that it is a request
MOST_LOSS_TO_WAKE = 3.0  # in log-probability. A wake word that was not said costs 8 or more
_LEADS_ON = re.compile(
    r"\w\W+(an?|and|but|for|mean|minus|no|plus|sorry|takes|then?|to|u[hm]|wait|with)\W*$", re.IGNORECASE
)

# This only lets the words through. The table still decides what they mean.
_TAKING_BACK = re.compile(
    r"\W*((no|oh|oops|wait|sorry|actually|please)\W+)*"
    r"(un\W?do|re\W?do|(scratch|cancel|strike) that|take (that|it) back)(\W+(that|it|please))*\W*",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Heard:
    text: str
    reply: Reply | None  # None: not meant for us, or the wake word alone


@dataclass(frozen=True)
class _Understanding:
    transcript: str
    reading: Reading | None = None  # what to tell the table, if anything
    overheard: bool = False
    wakes: bool = False
    unsure: bool = False  # so a larger model may do better
    faint: bool = False  # it was unclear, and had no wake word
    shaky: bool = False
    hearings: tuple[Transcript, ...] = ()  # what the reading rests on


def _agree(one: str, other: str) -> bool:
    """Whether two hearings of a sound are more alike than not."""
    return fuzz.ratio(one.lower(), other.lower()) > 50


class Listener:
    """Feed it audio in order, from one thread at a time. It keeps only the utterance that is being spoken."""

    def __init__(
        self,
        host: Host,
        transcriber: Transcriber,
        *,
        mode: Mode,
        wake_word: str,
        speaker: str | None = None,
        role: str = "dm",
        live: bool = True,
        larger: Transcriber | None = None,
    ) -> None:
        """When `live`, an utterance is read during the pause that ends it, so that the reply is ready as it ends.

        `larger` listens again to a request of which the first is unsure.
        """
        self.mode = mode
        self.level = 0.0
        self._host = host
        self._transcriber = transcriber
        self._larger = larger
        self._wake = WakeWord(wake_word)
        self._speaker = speaker
        self._role = role
        self._live = live
        self._endpointer = Endpointer(until_flushed=mode is Mode.PUSH)
        self._odd_byte = b""
        self._read_ahead: tuple[Utterance, _Understanding | None] | None = None
        self._called_at: float | None = None  # the start of an utterance that opened with the wake word and a pause
        self._woken_until = self._answer_until = self._undo_until = -math.inf

    @property
    def hearing(self) -> bool:
        return self._endpointer.hearing

    @property
    def attentive(self) -> bool:
        """Whether the next words need no wake word."""
        return self._endpointer.seconds < max(self._woken_until, self._answer_until)

    def warm_up(self) -> None:
        """Loads whatever is loaded on first use, so that the first request is as quick as the rest."""
        self._transcriber.transcribe(silence(0.5), "")
        self._gauge(self._wake.word)
        self._expectation().lexicon.nonwords("warm")

    def feed_pcm(self, data: bytes) -> list[Heard]:
        data = self._odd_byte + data
        whole = len(data) - len(data) % 2
        self._odd_byte = data[whole:]
        return self.feed(from_pcm(data[:whole]))

    def feed(self, samples: Samples) -> list[Heard]:
        self.level = meter_level(samples[-RATE // 10 :])
        heard = [self._finish(pause) for pause in self._endpointer.feed(samples) if pause.final]
        paused = self._endpointer.paused
        if paused is None:
            self._read_ahead = None
        elif self._live and len(paused.samples) < LONGEST_TO_READ_AHEAD:
            self._read_during_pause(paused)
        return [each for each in heard if each]

    def flush(self) -> list[Heard]:
        """The audio has ended, or the talk button was let go."""
        self.level = 0.0
        pause = self._endpointer.flush()
        heard = self._finish(pause) if pause else None
        return [heard] if heard else []

    def interrupt(self) -> None:
        """Audio is being withheld, as while a reply is spoken. Half a request is never acted on."""
        self.level = 0.0
        self._read_ahead = None
        self._endpointer.interrupt()

    def _read_during_pause(self, utterance: Utterance) -> None:
        if self._read_ahead and self._read_ahead[0] is utterance:
            return
        understood = self._understanding_of(utterance)
        self._read_ahead = utterance, understood
        if understood and understood.wakes:
            self._called_at = utterance.start
        elif not (understood and understood.reading):
            self._endpointer.patient = self.mode is Mode.WAKE and self._may_get_wake_word(utterance, understood)
        elif not understood.overheard:
            self._endpointer.patient = self._sounds_unfinished(understood.reading.text)

    def _may_get_wake_word(self, utterance: Utterance, understood: _Understanding | None) -> bool:
        """It is a request, or too short to tell from the start of one."""
        if utterance.spoken <= LONGEST_REPLY:
            return True
        return understood is not None and self._gauge(tidy(understood.transcript)) >= LIKELY_REQUEST

    def _sounds_unfinished(self, text: str) -> bool:
        is_a_name = text.strip(" .,").lower() in (name.lower() for name in self._host.names())
        return bool(_LEADS_ON.search(text)) or ((is_a_name or self._gauge(text) < BOUND) and not self._question())

    def _finish(self, pause: Pause) -> Heard | None:
        understood = self._understanding_of(pause.utterance)
        self._read_ahead = None
        if understood and understood.unsure and self._larger and not pause.utterance.muddy:
            understood = self._better(understood, self._heard_by(self._larger, pause.utterance, understood.hearings))
        if understood is None or not understood.transcript:
            return None
        now = self._endpointer.seconds
        if understood.reading is None:
            if understood.wakes:
                self._woken_until = now + AFTER_WAKE_WORD
            return Heard(understood.transcript, None)

        reply = self._host.say(
            understood.reading.text,
            overheard=understood.overheard,
            speaker=self._speaker,
            role=self._role,
            doubtful=understood.reading.doubtful or pause.utterance.clipped,
            either={} if pause.utterance.clipped else understood.reading.either,
        )
        if reply.status != "ignored":
            self._woken_until = -math.inf
            self._answer_until = now + AFTER_QUESTION if reply.status == "asked" else -math.inf
        if reply.status == "done":
            self._undo_until = now + AFTER_RULING
        return Heard(reply.heard, reply)

    def _understanding_of(self, utterance: Utterance) -> _Understanding | None:
        """Changes nothing, so it is safe to do before the speaker has surely finished."""
        if self._read_ahead and self._read_ahead[0] is utterance:
            return self._read_ahead[1]
        return self._heard_by(self._transcriber, utterance)

    def _better(self, first: _Understanding, second: _Understanding | None) -> _Understanding | None:
        """The second has weighed both hearings, unless it heard no request."""
        if first.faint and (second is None or (second.shaky and not _agree(first.transcript, second.transcript))):
            return None  # each has made its own guess at a noise
        if not first.transcript and second and not second.overheard:
            return second  # the first fell into a loop
        return first if second is None or second.reading is None or second.overheard else second

    def _heard_by(
        self, transcriber: Transcriber, utterance: Utterance, earlier: tuple[Transcript, ...] = ()
    ) -> _Understanding | None:
        if question := self._question_answered_by(utterance):
            prompt = prompt_for_answer(question, self._host.names(), self._wake.word)
        else:
            prompt = prompt_for(self._host, self._wake.word)
        transcript = transcriber.transcribe(utterance.samples, prompt)
        if question and (answer := self._as_answer(transcript, question, utterance, prompt)):
            return answer
        if not transcript.believable:
            is_a_loop = not transcript.finished and transcript.clear and self.mode is not Mode.OPEN
            return _Understanding("", unsure=True) if is_a_loop else None
        transcript = self._with_wake_word_restored(replace(transcript, muddy=utterance.muddy), utterance.start)
        text = transcript.text
        request = self._wake.request_in(text, self._host.names())
        if request == "":
            return _Understanding(text, wakes=transcript.clear)

        addressed = request is not None or self._is_addressed(text, utterance.start)
        if not addressed and not (transcript.clear and self._may_overhear(text, utterance.start)):
            may_be_garbled = self.mode is Mode.WAKE and transcript.shaky and transcript.clear  # the wake word, that is
            return _Understanding(text, unsure=may_be_garbled and self._gauge(tidy(text)) >= BOUND)
        hearings = (*earlier, transcript)
        reading = Weighing(hearings, self._expectation(), overheard=not addressed).reading()
        if request is None and not transcript.clear and self._gauge(reading.text) < LIKELY_REQUEST:
            return None  # Whisper's guess at a noise
        understood = _Understanding(text, reading, overheard=not addressed, unsure=addressed and not reading.settled)
        faint = request is None and not transcript.clear
        return replace(understood, faint=faint, shaky=transcript.shaky, hearings=hearings)

    def _expectation(self) -> Expectation:
        names, words = list(self._host.names()), list(self._host.words())
        return Expectation(Lexicon(names, words), Phrasing(names, words), cache(self._sense), self._without_wake_word)

    def _question_answered_by(self, utterance: Utterance) -> Question | None:
        """The open one, if this is short enough to be only its answer."""
        is_listening = self.mode is not Mode.WAKE or utterance.start < max(self._answer_until, self._woken_until)
        return self._question() if is_listening and utterance.spoken <= LONGEST_REPLY else None

    def _as_answer(
        self, transcript: Transcript, question: Question, utterance: Utterance, prompt: str
    ) -> _Understanding | None:
        text, echoed = transcript.text, np.tile(utterance.samples, ECHOES)
        again = (each.transcribe(echoed, prompt, careful=True) for each in (self._transcriber, self._larger) if each)
        if self._without_wake_word(text) != text:
            return None
        if not (reading := answer_in(transcript, question, self._sense, again)):
            return None
        return _Understanding(text, reading, overheard=not self._is_addressed(text, utterance.start))

    def _with_wake_word_restored(self, transcript: Transcript, start: float) -> Transcript:
        """Only if the rest, if any, reads as a request, and Whisper agrees that the wake word may be there."""
        text = transcript.text
        is_addressed = self._is_addressed(text, start) or self._without_wake_word(text) != text
        if self.mode is not Mode.WAKE or is_addressed or not transcript.clear:
            return transcript
        for restored in self._wake.restorations(text):
            request = self._without_wake_word(restored)
            is_likely = not request or self._gauge(tidy(request)) >= LIKELY_REQUEST
            if is_likely and transcript.loss(restored) <= MOST_LOSS_TO_WAKE:
                return replace(transcript, text=restored)
        return transcript

    def _sense(self, text: str) -> Sense:
        return self._host.sense(text, self._speaker, self._role)

    def _gauge(self, text: str) -> float:
        return self._sense(text).score

    def _question(self) -> Question | None:
        return self._host.question(self._speaker, self._role)

    def _without_wake_word(self, text: str) -> str:
        request = self._wake.request_in(text, self._host.names())
        return text if request is None else request

    def _is_addressed(self, text: str, start: float) -> bool:
        if self.mode in (Mode.PUSH, Mode.DIRECT) or start < self._woken_until or start == self._called_at:
            return True
        return start < self._undo_until and bool(_TAKING_BACK.fullmatch(text))

    def _may_overhear(self, text: str, start: float) -> bool:
        if self.mode is Mode.OPEN:
            return True
        may_answer = start < self._answer_until and len(text.split()) <= LONGEST_ANSWER
        return may_answer and self._question() is not None
