"""The sound card, through sounddevice and PortAudio."""

import queue
from dataclasses import dataclass
from types import ModuleType
from typing import Any

import numpy as np

from assistant.errors import HenchmanError
from assistant.voice.audio import Resampler, Samples, silence

BLOCKS_PER_SECOND = 30
MOST_BACKLOG = 60 * BLOCKS_PER_SECOND
SECONDS_UNTIL_LOST = 3.0  # an unplugged microphone may raise nothing: its audio just stops


def sound_system() -> ModuleType:
    try:
        import sounddevice
    except OSError as error:
        raise HenchmanError(
            "PortAudio is missing. Install it: sudo apt install libportaudio2, or brew install portaudio"
        ) from error
    module: ModuleType = sounddevice
    return module


@dataclass(frozen=True)
class Device:
    number: int
    name: str
    rate: int
    is_default: bool


def microphones() -> list[Device]:
    """Every microphone. It is an error to have none."""
    system = sound_system()
    found = [
        Device(number, device["name"], int(device["default_samplerate"]), number == system.default.device[0])
        for number, device in enumerate(system.query_devices())
        if device["max_input_channels"] > 0
    ]
    if not found:
        raise HenchmanError("No microphone was found. Plug one in, or give a recording with --input FILE.wav.")
    return found


def find_microphone(wanted: str | None) -> Device:
    """By number, by name or part of one, or the system's default."""
    devices = microphones()
    if wanted is None:
        return max(devices, key=lambda device: device.is_default)
    exact = [device for device in devices if wanted.lower() in (str(device.number), device.name.lower())]
    partial = [device for device in devices if wanted.lower() in device.name.lower() and not wanted.isdigit()]
    if not exact + partial:
        raise HenchmanError(f"There is no microphone {wanted!r}. See them with henchman listen --list-devices.")
    return (exact + partial)[0]


def loudspeaker_rate() -> int:
    system = sound_system()
    try:
        return int(system.query_devices(kind="output")["default_samplerate"])
    except system.PortAudioError as error:
        raise HenchmanError("No loudspeaker was found, so replies are printed only.") from error


class Microphone:
    """Records at the device's own rate, which always works, and gives 16 kHz."""

    def __init__(self, device: Device) -> None:
        self.device = device
        self._blocks: queue.Queue[Samples] = queue.Queue(MOST_BACKLOG)
        self._resampler = Resampler(device.rate)
        self._overflowed = False

    def __enter__(self) -> "Microphone":
        system = sound_system()
        try:
            self._stream = system.InputStream(
                device=self.device.number,
                samplerate=self.device.rate,
                blocksize=self.device.rate // BLOCKS_PER_SECOND,
                channels=1,
                dtype="float32",
                callback=self._receive,
            )
            self._stream.start()
        except system.PortAudioError as error:
            raise HenchmanError(
                f"Cannot open the microphone {self.device.name} ({error}). "
                "Close what else is using it, or choose another with --device."
            ) from error
        return self

    def __exit__(self, *exception: object) -> None:
        self._stream.close(ignore_errors=True)

    def read(self) -> Samples | None:
        """All that has come since the last call, waiting for some. None marks a gap: the reader fell far behind."""
        try:
            blocks = [self._blocks.get(timeout=SECONDS_UNTIL_LOST)]
        except queue.Empty:
            raise HenchmanError(
                f"The microphone {self.device.name} has stopped. Plug it back in and start again: the game is saved."
            ) from None
        blocks += [self._blocks.get() for _ in range(self._blocks.qsize())]
        if self._overflowed:
            self._overflowed = False
            return None
        return self._resampler.feed(np.concatenate([silence(0), *blocks]))

    def _receive(self, block: Samples, frames: int, time: Any, status: Any) -> None:
        try:
            self._blocks.put_nowait(block[:, 0].copy())
        except queue.Full:
            self._overflowed = True
