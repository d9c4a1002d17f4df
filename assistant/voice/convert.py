"""Converts a Whisper checkpoint to CTranslate2's 8-bit format. The stock converter needs PyTorch; this needs numpy."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from safetensors import safe_open
from tokenizers import Tokenizer

CHECKPOINT_FILES = ("config.json", "generation_config.json", "tokenizer.json", "model.safetensors")
SECONDS_PER_TIMESTAMP = 0.02


def convert(files: dict[str, Path], target: Path) -> None:
    """Writes the model made of `files` (one path for each of CHECKPOINT_FILES) into the folder `target`."""
    config = json.loads(files["config.json"].read_text(encoding="utf-8"))
    generation = json.loads(files["generation_config.json"].read_text(encoding="utf-8"))
    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    open_tensors: Any = safe_open  # its stubs are incomplete
    with open_tensors(str(files["model.safetensors"]), framework="numpy") as tensors:
        _Checkpoint(tensors).fill(spec)
    spec.register_vocabulary(_vocabulary(files["tokenizer.json"], config["vocab_size"]))
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.alignment_heads = generation["alignment_heads"]
    spec.config.lang_ids = sorted(generation.get("lang_to_id", {}).values())
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(target))
    shutil.copyfile(files["tokenizer.json"], target / "tokenizer.json")


def _vocabulary(tokenizer_file: Path, size: int) -> list[str]:
    ids = Tokenizer.from_file(str(tokenizer_file)).get_vocab()
    tokens: list[str] = sorted(ids, key=ids.__getitem__)[:size]
    return tokens + [f"<|{step * SECONDS_PER_TIMESTAMP:.2f}|>" for step in range(size - len(tokens))]


class _Checkpoint:
    def __init__(self, tensors: Any) -> None:
        self._tensors = tensors

    def fill(self, spec: Any) -> None:
        self._layer(spec.encoder.conv1, "encoder.conv1")
        self._layer(spec.encoder.conv2, "encoder.conv2")
        self._stack(spec.encoder, "encoder")
        self._stack(spec.decoder, "decoder")
        spec.decoder.embeddings.weight = spec.decoder.projection.weight = self._tensor("decoder.embed_tokens.weight")

    def _stack(self, spec: Any, side: str) -> None:
        spec.position_encodings.encodings = self._tensor(f"{side}.embed_positions.weight")
        self._norm(spec.layer_norm, f"{side}.layer_norm")
        for number, layer in enumerate(spec.layer):
            name = f"{side}.layers.{number}"
            self._attention(layer.self_attention, f"{name}.self_attn", fused=("qkv",))
            if side == "decoder":
                self._attention(layer.attention, f"{name}.encoder_attn", fused=("q", "kv"))
            self._layer(layer.ffn.linear_0, f"{name}.fc1")
            self._layer(layer.ffn.linear_1, f"{name}.fc2")
            self._norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")

    def _attention(self, spec: Any, name: str, fused: tuple[str, ...]) -> None:
        no_bias = np.zeros_like(self._tensor(f"{name}.q_proj.bias"))  # Whisper's keys have none
        for linear, parts in zip(spec.linear, fused, strict=False):
            linear.weight = np.concatenate([self._tensor(f"{name}.{part}_proj.weight") for part in parts])
            linear.bias = np.concatenate(
                [no_bias if part == "k" else self._tensor(f"{name}.{part}_proj.bias") for part in parts]
            )
        self._layer(spec.linear[-1], f"{name}.out_proj")
        self._norm(spec.layer_norm, f"{name}_layer_norm")

    def _layer(self, spec: Any, name: str) -> None:
        spec.weight, spec.bias = self._tensor(f"{name}.weight"), self._tensor(f"{name}.bias")

    def _norm(self, spec: Any, name: str) -> None:
        spec.gamma, spec.beta = self._tensor(f"{name}.weight"), self._tensor(f"{name}.bias")

    def _tensor(self, name: str) -> Any:
        return self._tensors.get_tensor(f"model.{name}").astype(np.float32)
