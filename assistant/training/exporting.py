"""Writes fitted weights as the reader loads them: an int8 ONNX encoder, with its heads beside it. It needs PyTorch."""

from __future__ import annotations

import argparse
import json
import tempfile
from pathlib import Path

import numpy as np
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from transformers import AutoTokenizer

from assistant.language.habits import habits_of
from assistant.training.fitting import BASE, fitted, pretrained, read_dataset
from assistant.training.words import counted


def export(dataset: Path, weights: Path, folder: Path, base: str) -> None:
    data = read_dataset(dataset)
    model = fitted(base, data, weights)
    model.encoder.set_attn_implementation("eager")
    folder.mkdir(parents=True, exist_ok=True)
    sample = torch.ones(1, 7, dtype=torch.int64), torch.zeros(1, 7, model.features.shape[1])
    with tempfile.TemporaryDirectory() as scratch:
        whole = Path(scratch, "encoder.onnx")
        axes = {name: {1: "length"} for name in ("pieces", "told", "states")}
        names = {"input_names": ["pieces", "told"], "output_names": ["states"]}
        torch.onnx.export(model, sample, whole, dynamic_axes=axes, opset_version=17, dynamo=False, **names)
        # Seven bits, since processors without VNNI overflow on eight.
        quantize_dynamic(
            whole, folder / "encoder.onnx", weight_type=QuantType.QInt8, per_channel=True, reduce_range=True
        )
    arrays = {
        name.removeprefix("heads."): each.detach().numpy()
        for name, each in model.named_parameters()
        if not name.startswith("encoder.")
    }
    taught = {each["source"]: counted(each) for each in data["examples"] if not each["held_out"]}
    np.savez(
        folder / "heads.npz",
        **habits_of(taught.values(), data["verbs"])._asdict(),
        **{name: each.T.copy() if name.endswith(".weight") else each for name, each in arrays.items()},
    )
    tokenizer = pretrained(AutoTokenizer, base).backend_tokenizer
    tokenizer.no_padding()
    tokenizer.no_truncation()
    tokenizer.save(str(folder / "tokenizer.json"), pretty=False)
    labels = {name: data[name] for name in ("verbs", "moods", "roles", "features")}
    (folder / "labels.json").write_text(json.dumps(labels, indent=0) + "\n", encoding="utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("dataset", "weights", "folder"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--base", default=BASE)
    export(**vars(parser.parse_args()))
