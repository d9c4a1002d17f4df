import sys
import threading
import time
from collections import deque
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from assistant.host import Host
from assistant.voice.audio import Resampler

PARTY = Path(__file__).parents[1] / "acceptance/parties/dragonhead.yml"


@pytest.fixture
def campaign(tmp_path):
    path = tmp_path / "friday.db"
    host = Host.open(path, game="dragonhead")
    host.load(PARTY)
    host.close()
    return path


@pytest.fixture
def host(campaign):
    """The sample party, at a table where every die shows 2."""
    host = Host.open(campaign, roll=lambda sides: 2)
    yield host
    host.close()


class SoundCard:
    """Stands in for the sounddevice module: a room in which the microphone also hears the loudspeaker."""

    RATE = 48_000
    __spec__ = ModuleSpec("sounddevice", None)

    class PortAudioError(Exception):
        pass

    def __init__(self):
        self.default = SimpleNamespace(device=(2, 0))
        self.devices = [
            {"name": name, "max_input_channels": channels, "default_samplerate": float(self.RATE)}
            for name, channels in [("Loudspeakers", 0), ("Webcam", 2), ("USB Table Mic", 1)]
        ]
        self.air = deque()  # blocks on their way to the microphone
        self.played = 0  # samples
        self.recording = False
        self.echoes = True  # as a headset does not
        self.on_write = lambda: None

    def query_devices(self, kind=None):
        return self.devices[0] if kind == "output" else self.devices

    def sound(self, *parts):
        samples = Resampler(16_000, to=self.RATE).feed(np.concatenate(parts))
        self.air.extend(np.array_split(samples, len(samples) // 1600))

    def InputStream(self, *, callback, blocksize, samplerate, **options):
        assert samplerate == self.RATE
        self.recording = True

        def record():
            while self.recording:
                time.sleep(0.002 if self.air else 0.03)
                block = self.air.popleft() if self.air else np.zeros(blocksize, np.float32)
                callback(block[:, None], len(block), None, None)

        return SimpleNamespace(start=threading.Thread(target=record, daemon=True).start, close=self.unplug)

    def unplug(self, **options):
        self.recording = False

    def OutputStream(self, *, samplerate, **options):
        assert samplerate == self.RATE
        return _Output(self)


class _Output:
    def __init__(self, card):
        self.card = card

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        pass

    def abort(self):
        pass

    def write(self, samples):
        self.card.played += len(samples)
        if self.card.echoes:
            self.card.air.append(samples)
        self.card.on_write()
        while self.card.air and self.card.recording:
            time.sleep(0.001)


@pytest.fixture
def sound_card(monkeypatch):
    card = SoundCard()
    monkeypatch.setitem(sys.modules, "sounddevice", card)
    return card
