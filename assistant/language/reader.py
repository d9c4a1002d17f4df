"""The trained reader: a small encoder that marks a sentence's requests and slots. Its card is in models/reader."""

from __future__ import annotations

import json
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np

from assistant.errors import HenchmanError
from assistant.language.coherence import coherent
from assistant.language.decoding import Scores, Verbs, decode
from assistant.language.features import context_features, word_features
from assistant.language.habits import Chances, Habits
from assistant.language.marks import Context, Marked
from assistant.language.matches import Sentence
from assistant.paths import project_folder

WEIGHTS = project_folder() / "models" / "reader"
PIECES_A_WORD = 4
WINDOW = 120  # words read at once, which keeps a pasted page within the encoder's 512 pieces


@dataclass(frozen=True)
class Heads:
    """A linear layer for each of the scores, on the encoder's output for a word."""

    verbs: Sequence[str]
    layers: dict[str, tuple[Chances, Chances]]  # (weights, bias) by the name of the score
    habits: Habits

    def scores(self, states: Chances) -> Scores:
        return Scores(**{name: softmax(states @ weights + bias) for name, (weights, bias) in self.layers.items()})

    def marks(self, states: Chances, verbs: Verbs) -> list[Marked]:
        return decode(self.scores(states), self.verbs, self.habits, verbs)


def softmax(logits: Chances) -> Chances:
    raised: Chances = np.exp(logits - logits.max(axis=-1, keepdims=True))
    raised /= raised.sum(axis=-1, keepdims=True)
    return raised


class Reader:
    def __init__(self, folder: Path = WEIGHTS) -> None:
        import onnxruntime
        from tokenizers import Tokenizer

        if not (folder / "encoder.onnx").is_file():
            raise HenchmanError(f"The reader's weights are missing from {folder}. Install Henchman again.")
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # more gain little on a sentence, and lose a lot beside the speech recogniser
        options.enable_cpu_mem_arena = False
        self._session = onnxruntime.InferenceSession(folder / "encoder.onnx", options, ["CPUExecutionProvider"])
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._pieces = lru_cache(maxsize=20_000)(self._split)
        self.labels = json.loads((folder / "labels.json").read_text(encoding="utf-8"))
        self._rows = {feature: row for row, feature in enumerate(self.labels["features"])}
        with np.load(folder / "heads.npz") as arrays:
            self._features = arrays["features"]
            layers = {name: (arrays[f"{name}.weight"], arrays[f"{name}.bias"]) for name in Scores._fields}
            self.heads = Heads(self.labels["verbs"], layers, Habits(*(arrays[name] for name in Habits._fields)))

    def marks(self, sentence: Sentence, context: Context, verbs: Verbs, heads: Heads | None = None) -> list[Marked]:
        """`heads` are a plug-in's own."""
        heads = heads or self.heads
        if not sentence.words:
            return []
        return coherent(heads.marks(self.states(sentence, context), verbs), sentence)

    def states(self, sentence: Sentence, context: Context) -> Chances:
        """The encoder's output for each word."""
        return self.encode([word.low for word in sentence.words], word_features(sentence), context_features(context))

    def encode(self, words: Sequence[str], features: Sequence[Collection[str]], context: Collection[str]) -> Chances:
        size = -(-len(words) // -(-len(words) // WINDOW))
        windows = [slice(start, start + size) for start in range(0, len(words), size)]
        return np.concatenate([self._window(words[each], features[each], context) for each in windows])

    def _window(self, words: Sequence[str], features: Sequence[Collection[str]], context: Collection[str]) -> Chances:
        pieces = [self._pieces(word) for word in words]
        lengths = [1, *map(len, pieces), 1]
        ids = [self._tokenizer.token_to_id("[CLS]"), *(id for word in pieces for id in word)]
        ids.append(self._tokenizer.token_to_id("[SEP]"))
        told = np.stack([self._summed(each) for each in ((), *features, ())]) + self._summed(context)
        inputs = {"pieces": np.array([ids], dtype=np.int64), "told": np.repeat(told, lengths, axis=0)[None]}
        states: Chances = self._session.run(None, inputs)[0][0]
        firsts: Chances = states[np.cumsum(lengths)[:-2]]
        return firsts

    def _summed(self, features: Collection[str]) -> Chances:
        rows = sorted(self._rows[feature] for feature in features if feature in self._rows)
        summed: Chances = self._features[rows].sum(axis=0)
        return summed

    def _split(self, word: str) -> list[int]:
        ids: list[int] = self._tokenizer.encode(word, add_special_tokens=False).ids
        return ids[:PIECES_A_WORD] or self._split("[UNK]")
