"""Text to speech with Piper, a sentence at a time."""

import io
import json
import re
import wave
from collections.abc import Iterator
from pathlib import Path

import onnxruntime
from piper import PiperConfig, PiperVoice, SynthesisConfig

from assistant.errors import HenchmanError
from assistant.voice.downloads import fetch
from assistant.voice.pronounce import pronounce

VOICES_REPOSITORY = "rhasspy/piper-voices"
SECONDS_BETWEEN_SENTENCES = 0.15


class Voice:
    def __init__(self, name: str, *, steady: bool = False) -> None:
        """`name` is a Piper voice ("en_US-john-medium"), its .onnx file, or the folder that holds it.

        A `steady` voice says the same words in exactly the same way each time.
        """
        model, config = _files(name)
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        # The arena only ever grows, and spinning threads would take the processor from Whisper.
        options.enable_cpu_mem_arena = False
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        try:
            self._piper = PiperVoice(
                config=PiperConfig.from_dict(json.loads(config.read_text(encoding="utf-8"))),
                session=onnxruntime.InferenceSession(str(model), options, providers=["CPUExecutionProvider"]),
            )
        except Exception as error:  # onnxruntime's errors share no base
            raise HenchmanError(f"{name} is not a Piper voice. It needs an .onnx file and its .onnx.json.") from error
        self._manner = SynthesisConfig(noise_scale=0, noise_w_scale=0) if steady else None
        self.rate: int = self._piper.config.sample_rate

    def sentences(self, text: str) -> Iterator[bytes]:
        """16-bit mono audio at `rate`. Each sentence is made only when it is asked for."""
        gap = bytes(2 * round(self.rate * SECONDS_BETWEEN_SENTENCES))
        for chunk in self._piper.synthesize(pronounce(text), self._manner):
            yield chunk.audio_int16_bytes + gap

    def wav(self, text: str) -> bytes:
        file = io.BytesIO()
        with wave.open(file, "wb") as writer:
            writer.setparams((1, 2, self.rate, 0, "NONE", ""))
            writer.writeframes(b"".join(self.sentences(text)))
        return file.getvalue()


def _files(name: str) -> tuple[Path, Path]:
    path = Path(name).expanduser()
    model = min(path.glob("*.onnx"), default=path) if path.is_dir() else path
    if model.is_file():
        return model, Path(f"{model}.json")
    parts = re.fullmatch(r"(([a-z]+)_[A-Z]+)-(\w+)-(\w+)", name)
    if not parts:
        raise HenchmanError(f"There is no voice {name}. Give a Piper voice such as en_US-john-medium, or its folder.")
    locale, language, speaker, quality = parts.groups()
    filename = f"{language}/{locale}/{speaker}/{quality}/{name}.onnx"
    return fetch(VOICES_REPOSITORY, filename), fetch(VOICES_REPOSITORY, f"{filename}.json")
