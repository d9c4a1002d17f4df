"""Reads an exported reader back as weights, so that fitting can go on from the one that ships. It needs PyTorch."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch


def restored(folder: Path) -> tuple[dict[str, torch.Tensor], dict[str, Any]]:
    """The weights, as exact as quantising left them, and their labels. The frozen word embeddings stay the base's."""
    graph = onnx.load(folder / "encoder.onnx").graph
    stored = {each.name: onnx.numpy_helper.to_array(each) for each in graph.initializer}

    def widened(quantised: str) -> Any:
        stem = quantised.removesuffix("_quantized")
        return (stored[quantised].astype(np.float32) - stored[f"{stem}_zero_point"]) * stored[f"{stem}_scale"]

    arrays = {name: each for name, each in stored.items() if name.endswith((".weight", ".bias"))}
    for table in (f"encoder.embeddings.{name}_embeddings.weight" for name in ("position", "token_type")):
        arrays[table] = widened(f"{table}_quantized")
    for node in graph.node:
        if node.op_type == "MatMulInteger":  # only the node's name still says whose matrix it is
            arrays[".".join([*node.name.split("/")[1:-1], "weight"])] = widened(node.input[1]).T
    with np.load(folder / "heads.npz") as heads:
        arrays |= {f"heads.{name}": heads[name].T for name in heads if name.endswith((".weight", ".bias"))}
        arrays["features"] = heads["features"]
    labels = json.loads((folder / "labels.json").read_text(encoding="utf-8"))
    return {name: torch.tensor(each) for name, each in arrays.items()}, labels
