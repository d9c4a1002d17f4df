"""Joins the audio, the listener, the screen and the loudspeaker."""

import time
from collections.abc import Callable, Iterable

from assistant.frontends.listen.keys import TalkButton
from assistant.frontends.listen.screen import Screen, State
from assistant.voice.activity import FRAME
from assistant.voice.audio import RATE, Samples
from assistant.voice.devices import Microphone
from assistant.voice.listener import Heard, Listener
from assistant.voice.playback import Loudspeaker, briefly
from assistant.voice.settings import Mode

SAMPLES_UNTIL_MUTED = 5 * RATE  # a working microphone never gives exact silence for long after it opens


class HandsFree:
    def __init__(
        self,
        listener: Listener,
        screen: Screen,
        loudspeaker: Loudspeaker | None,
        keys: Callable[[], str],
        *,
        headset: bool = False,
    ) -> None:
        """With a `headset` the microphone cannot hear the replies, so it listens while they are spoken."""
        self._headset = headset
        self._listener = listener
        self._screen = screen
        self._loudspeaker = loudspeaker
        self._keys = keys
        self._button = TalkButton()
        self._answered = False
        self._dead_samples: int | None = 0  # None once there has been sound, or a warning

    def __enter__(self) -> "HandsFree":
        return self

    def __exit__(self, *exception: object) -> None:
        if self._loudspeaker:
            self._loudspeaker.stop()
            self._loudspeaker.wait()

    def play(self, recording: Iterable[Samples]) -> None:
        """Listens to a recording, which waits while each reply is spoken."""
        # Bit by bit, as from a microphone, or a pause would be over before its words were read.
        for samples in (block[at : at + FRAME] for block in recording for at in range(0, len(block), FRAME)):
            self._answer(self._listener.feed(samples))
            self._let_it_finish()
        self._answer(self._listener.flush())
        self._let_it_finish()
        if not self._answered:
            hint = " If it has no wake word, add --open-mic." if self._listener.mode is Mode.WAKE else ""
            self._screen.note(f"The recording holds no request.{hint}")

    def listen(self, microphone: Microphone) -> None:
        """Listens until Q is pressed."""
        while True:
            samples = microphone.read()
            keys = self._keys()
            if keys and self._loudspeaker and self._loudspeaker.busy:
                self._loudspeaker.stop()
            elif "q" in keys.lower():
                return
            was_down = self._button.down
            self._button.update(" " in keys, time.monotonic())

            # Deaf while it talks to the room: that is how it never takes its own voice for a request.
            if samples is None or (self._speaking and not self._headset):
                self._listener.interrupt()
            else:
                self._warn_if_muted(samples)
                self._take(samples, was_down)
                if self._loudspeaker and self._listener.hearing:
                    self._loudspeaker.stop()
            self._screen.status(self._state(), self._listener.level)

    @property
    def _speaking(self) -> bool:
        return self._loudspeaker is not None and self._loudspeaker.busy

    def _take(self, samples: Samples, was_down: bool) -> None:
        if self._listener.mode is not Mode.PUSH or self._button.down:
            self._answer(self._listener.feed(samples))
        elif was_down:
            self._answer(self._listener.feed(samples) + self._listener.flush())

    def _answer(self, heard: list[Heard]) -> None:
        for each in heard:
            self._screen.show(each)
            self._answered |= each.reply is not None and each.reply.status != "ignored"
        speech = " ".join(each.reply.speech for each in heard if each.reply).strip()
        if speech and self._loudspeaker:
            self._loudspeaker.say(briefly(speech))

    def _let_it_finish(self) -> None:
        self._screen.status(self._state(), self._listener.level)
        while self._loudspeaker and self._loudspeaker.busy:
            if self._keys():
                self._loudspeaker.stop()
            time.sleep(0.03)

    def _warn_if_muted(self, samples: Samples) -> None:
        if self._dead_samples is None:
            return
        self._dead_samples = None if samples.any() else self._dead_samples + len(samples)
        if self._dead_samples and self._dead_samples > SAMPLES_UNTIL_MUTED:
            self._dead_samples = None
            self._screen.note("The microphone is silent. Unmute it, and check that this terminal may use it.")

    def _state(self) -> State:
        if self._speaking:
            return State.SPEAKING
        if self._listener.hearing:
            return State.HEARING
        if self._listener.mode is Mode.PUSH:
            return State.LISTENING if self._button.down else State.WAITING_FOR_KEY
        return State.ASLEEP if self._listener.mode is Mode.WAKE and not self._listener.attentive else State.LISTENING
