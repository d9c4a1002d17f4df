"""Turns sentences into vectors whose dot product says how alike they are in meaning."""

import atexit
import os
import sys
import threading
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from assistant.paths import cache_folder

MODEL = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
WEIGHTS = "onnx/model_quantized.onnx"
TOKENIZER = "tokenizer.json"
MOST_TOKENS = 128

Vectors = NDArray[np.float32]

# Python aborts if it exits with a thread inside onnxruntime, so exit waits for that call and bars the next.
_native = threading.Lock()
atexit.register(_native.acquire)


class Embedder:
    def __init__(self, weights: Path, tokenizer: Path) -> None:
        import onnxruntime
        from tokenizers import Tokenizer

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.inter_op_num_threads = 1
        # These two trade memory for a speed that one short sentence does not need.
        options.enable_cpu_mem_arena = False
        options.enable_mem_pattern = False
        self._session = onnxruntime.InferenceSession(str(weights), options, providers=["CPUExecutionProvider"])
        self._tokenizer = Tokenizer.from_file(str(tokenizer))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MOST_TOKENS)

    def embed(self, sentence: str) -> Vectors:
        """A unit vector. Sentences go singly, since the quantised model's results vary with the rest of a batch."""
        tokens = np.array([self._tokenizer.encode(sentence).ids], dtype=np.int64)
        inputs = {"input_ids": tokens, "attention_mask": np.ones_like(tokens), "token_type_ids": np.zeros_like(tokens)}
        with _native:
            mean = self._session.run(None, inputs)[0][0].mean(axis=0)
        return np.asarray(mean / np.linalg.norm(mean), dtype=np.float32)


@cache
def load_embedder() -> Embedder | None:
    """The model, or None when it cannot be had. A failure is reported once, and not retried until the next start."""
    try:
        weights, tokenizer = _fetch(WEIGHTS), _fetch(TOKENIZER)
        with _native:
            return Embedder(weights, tokenizer)
    except Exception as error:  # the hub, its HTTP client and onnxruntime share no narrower base
        print(f"Could not load {MODEL}, so rules are found by their words alone: {error}", file=sys.stderr)
        return None


def _fetch(name: str) -> Path:
    """Our own copy of a model file. Once it is there, the hub's client is not even imported."""
    folder = cache_folder() / MODEL.replace("/", "--")
    if not (folder / name).exists():
        os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
        from huggingface_hub import get_hf_file_metadata, hf_hub_download, hf_hub_url

        # With no network this fails at once, where the download itself would retry for over twenty seconds.
        get_hf_file_metadata(hf_hub_url(MODEL, name, revision=REVISION))
        print(f"Downloading {name} of {MODEL}, to look up rules by meaning. This happens once.", file=sys.stderr)
        hf_hub_download(MODEL, name, revision=REVISION, local_dir=folder)
    return folder / name
