import struct

import numpy as np
import pytest

from assistant.errors import HenchmanError
from assistant.voice.audio import RATE, read_wav


def tone_wav(path, rate, bits, channels, floating=False):
    tone = np.repeat(0.5 * np.sin(2 * np.pi * 440 * np.arange(rate) / rate), channels)
    if floating:
        data = tone.astype(f"<f{bits // 8}").tobytes()
    elif bits == 8:
        data = (tone * 128 + 128).astype(np.uint8).tobytes()
    else:
        data = (tone * 2**31).astype("<i4").view(np.uint8).reshape(-1, 4)[:, 4 - bits // 8 :].tobytes()
    frame = channels * bits // 8
    form = struct.pack("<4sIHHIIHH", b"fmt ", 16, 3 if floating else 1, channels, rate, rate * frame, frame, bits)
    body = b"WAVE" + form + b"data" + struct.pack("<I", len(data)) + data
    path.write_bytes(b"RIFF" + struct.pack("<I", len(body)) + body)
    return path


@pytest.mark.parametrize(
    "shape",
    [(8000, 8, 1), (16000, 16, 1), (44100, 16, 2), (48000, 24, 2), (96000, 32, 6), (22050, 32, 2, True)],
)
def test_any_usual_wav_keeps_its_length_pitch_and_loudness(tmp_path, shape):
    samples = np.concatenate(list(read_wav(tone_wav(tmp_path / "tone.wav", *shape))))
    assert len(samples) == RATE
    assert np.abs(np.fft.rfft(samples)).argmax() == 440
    assert samples[100:-100].max() == pytest.approx(0.5, abs=0.02)


@pytest.mark.parametrize("content", [b"", b"game: dragonhead\n", b"RIFF\x10\0\0\0WAVEjunk"])
def test_a_file_that_is_not_audio_is_named(tmp_path, content):
    (tmp_path / "notes.wav").write_bytes(content)
    with pytest.raises(HenchmanError, match=r"notes\.wav is not WAV audio"):
        list(read_wav(tmp_path / "notes.wav"))


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(HenchmanError, match=r"gone\.wav: No such file"):
        list(read_wav(tmp_path / "gone.wav"))
