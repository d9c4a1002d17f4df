"""Speech to text: Whisper on CTranslate2, called directly so that short speech takes a short time."""

import json
import math
import os
from functools import cache, partial
from typing import Any

import ctranslate2
import numpy as np
from faster_whisper.feature_extractor import FeatureExtractor
from tokenizers import Tokenizer

from assistant.errors import HenchmanError
from assistant.voice.audio import RATE, Samples, silence
from assistant.voice.models import whisper_folder
from assistant.voice.transcript import Token, Transcript

# Whisper was trained on windows of 30 s, and repeats itself unless it sees the silence that fills them. That silence is
# the same every time, so it is encoded once, and a part of it is put after a much shorter window.
QUICK_WINDOW, CAREFUL_WINDOW, FULL_WINDOW = 6, 15, 30
MARGIN = 1.5  # seconds of real silence after the speech
SILENCE_KEPT = 4  # one frame in so many
MOST_THREADS = 4
FRAMES_PER_SECOND = 100
PROMPT_TOKENS = 218
TOKENS_PER_SECOND = 9  # faster than anyone talks: a transcript that needs more is a loop
CHOICES = 40


class Transcriber:
    def __init__(self, model: str) -> None:
        folder = whisper_folder(model)
        threads = min(os.cpu_count() or 1, MOST_THREADS)
        try:
            self._whisper = ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=threads)
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
            barred = json.loads((folder / "config.json").read_text(encoding="utf-8"))["suppress_ids"]
        except Exception as error:  # tokenizers raises bare exceptions
            raise HenchmanError(f"Cannot load a Whisper model from {folder} ({error}). Choose another.") from error
        self._features = FeatureExtractor(feature_size=self._whisper.n_mels)
        # Whisper is kept from writing signs, and would put "2d6-1" for "two d six plus one".
        self._barred = [token for token in barred if self._tokenizer.decode([token]).strip() != "+"]
        self._silence = self._frames(silence(1), FULL_WINDOW)

    def transcribe(self, samples: Samples, prompt: str, *, careful: bool = False) -> Transcript:
        """A `careful` hearing takes about half as long again, and is a little better at lone syllables."""
        start = self._start_tokens(prompt)
        most_tokens = min(220, 8 + math.ceil(len(samples) / RATE * TOKENS_PER_SECOND))
        # CTranslate2 makes at most half of max_length, and counts the prompt against the whole of it.
        limit = max(2 * most_tokens, len(start) + most_tokens)
        encoded = self._encoded(samples, CAREFUL_WINDOW if careful else QUICK_WINDOW)
        [result] = self._whisper.generate(
            encoded,
            [start],
            beam_size=1,
            max_length=limit,
            suppress_tokens=self._barred,
            return_scores=True,
            return_logits_vocab=True,
        )
        ids, frames = result.sequences_ids[0], len(samples) * FRAMES_PER_SECOND // RATE
        return Transcript(
            text=self._tokenizer.decode(ids).strip(),
            tokens=[
                Token(self._tokenizer.decode([token]), self._choices(np.array(logits)))
                for token, logits in zip(ids, result.logits[0], strict=False)
            ],
            mean_log_probability=result.scores[0] * len(ids) / (len(ids) + 1),
            finished=len(ids) < most_tokens,
            fit=cache(partial(self._fit, encoded, start, frames)),
        )

    def _fit(self, encoded: ctranslate2.StorageView, start: list[int], frames: int, text: str) -> float:
        # `align` adds the last of the start tokens itself. Its timings go unused, so they need no smoothing.
        [aligned] = self._whisper.align(encoded, start[:-1], [self._encode(text)], frames, median_filter_width=1)
        return float(np.log(np.maximum(aligned.text_token_probs, 1e-30)).sum())

    def _encode(self, text: str) -> list[int]:
        plain = text.replace("<|", "")  # a character's name must not be read as a control token
        return list(self._tokenizer.encode(f" {plain}", add_special_tokens=False).ids)

    def _encoded(self, samples: Samples, least_window: int) -> ctranslate2.StorageView:
        window = min(max(math.ceil(len(samples) / RATE + MARGIN), least_window), FULL_WINDOW)
        speech = self._frames(samples, window)
        rest = self._silence[:, speech.shape[1] :: SILENCE_KEPT]
        return ctranslate2.StorageView.from_array(np.concatenate([speech, rest], axis=1))

    def _frames(self, samples: Samples, window: int) -> Samples:
        padded = silence(window)
        padded[: len(samples)] = samples / max(2 * float(np.abs(samples).max()), 1e-4)
        features = np.ascontiguousarray(self._features(padded)[None, :, : window * FRAMES_PER_SECOND])
        return np.array(self._whisper.encode(ctranslate2.StorageView.from_array(features)))

    def _start_tokens(self, prompt: str) -> list[int]:
        special: Any = self._tokenizer.token_to_id  # every Whisper has these tokens
        task = ["<|en|>", "<|transcribe|>"] if self._whisper.is_multilingual else []
        opening = [special(token) for token in ["<|startoftranscript|>", *task, "<|notimestamps|>"]]
        return [special("<|startofprev|>"), *self._encode(prompt)[-PROMPT_TOKENS:], *opening]

    def _choices(self, logits: Samples) -> dict[str, float]:
        weights = np.exp(logits - logits.max())
        total = float(weights.sum())
        likeliest = np.argpartition(logits, -CHOICES)[-CHOICES:]
        return {self._tokenizer.decode([int(token)]): float(weights[token]) / total for token in likeliest}
