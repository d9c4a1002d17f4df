"""Audio in the one shape that the models take: 16 kHz, mono, floats from -1 to 1."""

from collections.abc import Iterator
from pathlib import Path

import av
import numpy as np
from numpy.typing import NDArray

from assistant.errors import HenchmanError

RATE = 16_000
METER_RANGE_DB = 60
_BLOCKS = {"max_size": "32768"}  # bytes of a file at a time. FFmpeg's own are so small that reading is slow

Samples = NDArray[np.float32]


class Resampler:
    """Turns a mono stream at any rate into another, with no clicks where its blocks join."""

    def __init__(self, rate: int, to: int = RATE) -> None:
        self._rate = rate
        self._resampler = av.AudioResampler(format="flt", layout="mono", rate=to)

    def feed(self, samples: Samples) -> Samples:
        if not len(samples):
            return samples
        frame = av.AudioFrame.from_ndarray(np.ascontiguousarray(samples)[None], format="flt", layout="mono")
        frame.sample_rate = self._rate
        return self._resample(frame)

    def finish(self) -> Samples:
        return self._resample(None)

    def _resample(self, frame: av.AudioFrame | None) -> Samples:
        blocks = [made.to_ndarray()[0] for made in self._resampler.resample(frame)]
        return np.concatenate([silence(0), *blocks], dtype=np.float32)


def read_wav(path: str | Path) -> Iterator[Samples]:
    """Yields a WAV file of any rate, depth and channel count in small blocks, so its length costs no memory."""
    try:
        # FFmpeg is given an open file and a format, so that it never takes a name for a URL or a playlist.
        with Path(path).open("rb") as file, av.open(file, "r", format="wav", options=_BLOCKS) as container:
            resampler = Resampler(container.streams.audio[0].rate)
            for frame in container.decode(audio=0):
                yield resampler.feed(_mono(frame))
            yield resampler.finish()
    except (av.FFmpegError, IndexError, ValueError) as error:
        raise HenchmanError(f"{path} is not WAV audio that I can read. Save it as a WAV file.") from error
    except OSError as error:
        raise HenchmanError(f"Cannot read {path}: {error.strerror}. Give the path of a WAV file.") from error


def check_wav(path: str | Path) -> None:
    """Reads the whole file, so that a broken one is refused before any request in it is acted on."""
    for _ in read_wav(path):
        pass


def _mono(frame: av.AudioFrame) -> Samples:
    raw = frame.to_ndarray()
    channels = raw.T if frame.format.is_planar else raw.reshape(frame.samples, -1)
    samples = np.nan_to_num(channels.astype(np.float32), posinf=0, neginf=0).mean(axis=1)
    if raw.dtype == np.uint8:
        samples = (samples - 128) / 128
    elif raw.dtype.kind == "i":
        samples = samples / 2.0 ** (8 * raw.itemsize - 1)
    return np.asarray(np.clip(samples, -1, 1), np.float32)


def from_pcm(data: bytes) -> Samples:
    return np.asarray(np.frombuffer(data, "<i2") / 32768, np.float32)


def silence(seconds: float) -> Samples:
    return np.zeros(round(seconds * RATE), np.float32)


def power(samples: Samples) -> float:
    return float(np.mean(np.square(samples))) if len(samples) else 0.0


def meter_level(samples: Samples) -> float:
    """Loudness from 0 to 1, on a decibel scale."""
    decibels = 10 * float(np.log10(power(samples) + 1e-12))
    return min(1.0, max(0.0, 1 + decibels / METER_RANGE_DB))
