"""Fine-tunes the encoder on a dataset, on a GPU if there is one. It runs in an environment of its own, with PyTorch."""

from __future__ import annotations

import argparse
import gzip
import json
import os
import random
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import torch
from safetensors import safe_open
from safetensors.torch import load_file, save_file
from transformers import AutoModel, AutoTokenizer

from assistant.training.variety import Example, Variety, Word, words_of

BASE = "sentence-transformers/all-MiniLM-L6-v2"
REVISION = "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"
PIECES_A_WORD = 4
MOST_WORDS = 120
IGNORED = -100
HEADS = ("edge", "verb", "mood", "role")
Batch = dict[str, torch.Tensor]


def read_dataset(path: Path) -> Any:
    return json.loads(gzip.decompress(path.read_bytes()))


class Tagger(torch.nn.Module):
    def __init__(self, base: str, data: Any) -> None:
        super().__init__()
        revision = REVISION if base == BASE else None
        self.encoder = AutoModel.from_pretrained(base, revision=revision, add_pooling_layer=False, dtype=torch.float32)
        self.encoder.embeddings.word_embeddings.requires_grad_(False)  # so that words we never saw keep their places
        width = self.encoder.config.hidden_size
        self.features = torch.nn.Parameter(torch.zeros(len(data["features"]), width))
        sizes = 3, len(data["verbs"]), len(data["moods"]), 1 + 2 * len(data["roles"])
        self.heads = torch.nn.ModuleDict(
            {name: torch.nn.Linear(width, n) for name, n in zip(HEADS, sizes, strict=True)}
        )
        self.dropout = torch.nn.Dropout(0.1)

    def forward(self, pieces: torch.Tensor, told: torch.Tensor, mask: torch.Tensor | None = None) -> torch.Tensor:
        embedded = self.encoder.embeddings.word_embeddings(pieces) + told
        return self.encoder(inputs_embeds=embedded, attention_mask=mask).last_hidden_state

    def logits(self, batch: Batch) -> Batch:
        rows = torch.nn.functional.pad(self.features, (0, 0, 0, 1))  # the last row is for no feature
        told = torch.nn.functional.embedding(batch["features"], rows, padding_idx=len(self.features)).sum(dim=2)
        states = self.dropout(self(batch["pieces"], told, batch["mask"]))
        return {name: head(states) for name, head in self.heads.items()}


class Batches(torch.utils.data.IterableDataset):
    def __init__(self, data: Any, base: str, size: int, seed: int) -> None:
        self.size, self.seed = size, seed
        self.tokenizer = AutoTokenizer.from_pretrained(base, revision=REVISION if base == BASE else None)
        self.index = {
            name: {label: n for n, label in enumerate(data[name])} for name in ("verbs", "moods", "roles", "features")
        }
        taught = [example for example in data["examples"] if not example["held_out"]]
        self.variety = Variety(taught)
        readings: dict[str, list[Example]] = defaultdict(list)
        for example in taught:
            readings[example["source"]].append(example)
        self.lines = [*readings.values(), *(line for line in readings.values() if line[0]["regression"])]
        self.pieces = cache(
            lambda low: (
                self.tokenizer.encode(low, add_special_tokens=False)[:PIECES_A_WORD] or [self.tokenizer.unk_token_id]
            )
        )

    def __iter__(self) -> Iterator[Batch]:
        worker = torch.utils.data.get_worker_info()
        chance = random.Random(f"{self.seed}:{worker.id if worker else 0}")
        while True:
            lines = chance.sample(self.lines, min(len(self.lines), self.size * 24))
            drawn = [
                self.variety.drawn(line[0] if chance.random() < 0.35 else chance.choice(line), chance) for line in lines
            ]
            drawn.sort(key=lambda each: len(each[0]) + chance.random() * 6)  # lines of like length need less padding
            batches = [drawn[start : start + self.size] for start in range(0, len(drawn), self.size)]
            yield from map(self.batch, chance.sample(batches, len(batches)))

    def batch(self, lines: Sequence[tuple[list[Word], set[str]]]) -> Batch:
        rows = [self._row(words[:MOST_WORDS], context) for words, context in lines]
        length, depth = max(len(row) for row in rows), max(len(each[1]) for row in rows for each in row) or 1
        blank = len(self.index["features"])
        padded = [row + [(0, [], (IGNORED,) * 4)] * (length - len(row)) for row in rows]
        labels = torch.tensor([[labels for *_, labels in row] for row in padded])
        return {
            "pieces": (pieces := torch.tensor([[piece for piece, *_ in row] for row in padded])),
            "mask": pieces != 0,
            "features": torch.tensor([[told + [blank] * (depth - len(told)) for _, told, _ in row] for row in padded]),
            **{name: labels[..., column] for column, name in enumerate(HEADS)},
        }

    def _row(self, words: list[Word], context: set[str]) -> list[tuple[int, list[int], tuple[int, ...]]]:
        """Each piece with its features and labels. Only a word's first piece is labelled."""
        index, unlabelled = self.index, (IGNORED,) * 4
        always = [index["features"][feature] for feature in context]
        row = [(self.tokenizer.cls_token_id, always, unlabelled)]
        for word in words:
            verb, mood = (
                (index["verbs"][word.request[0]], index["moods"][word.request[1]]) if word.request else (IGNORED,) * 2
            )
            role = 2 + 2 * index["roles"][word.role] - word.begins if word.role else 0
            labels = (2 - word.opens if word.request else 0, verb, mood, role)
            told = always + [index["features"][feature] for feature in word.features]
            row += [(piece, told, unlabelled if place else labels) for place, piece in enumerate(self.pieces(word.low))]
        return [*row, (self.tokenizer.sep_token_id, always, unlabelled)]


def loss_of(logits: Batch, batch: Batch) -> torch.Tensor:
    """Each line weighs the same for its verbs, or the short and rare requests would be drowned by the long ones."""
    total = torch.zeros((), device=batch["pieces"].device)
    for name in HEADS:
        losses = torch.nn.functional.cross_entropy(
            logits[name].float().transpose(1, 2), batch[name], reduction="none", label_smoothing=0.02
        )
        counts = (batch[name] != IGNORED).sum(dim=1).clamp(min=1)
        total = total + (losses.sum(dim=1) / counts ** (1 if name in ("verb", "mood") else 0.5)).mean() * (
            1 if name == "verb" else 0.5
        )
    return total


@torch.no_grad()
def exact(model: Tagger, batches: Batches, examples: Sequence[Example], device: str) -> dict[str, float]:
    """The share of lines on which each head, and then every head, is right for every word."""
    model.eval()
    right: dict[str, list[bool]] = defaultdict(list)
    examples = sorted(examples, key=lambda each: len(each["words"]))
    for start in range(0, len(examples), 64):
        lines = [(words_of(each), {*each["context"], f"game:{each['game']}"}) for each in examples[start : start + 64]]
        batch = {name: tensor.to(device) for name, tensor in batches.batch(lines).items()}
        logits = model.logits(batch)
        each = {
            name: ((logits[name].argmax(-1) == batch[name]) | (batch[name] == IGNORED)).all(dim=1) for name in HEADS
        }
        for name, holds in {**each, "all": torch.stack(list(each.values())).all(dim=0)}.items():
            right[name] += holds.tolist()
    model.train()
    return {name: round(sum(holds) / len(holds), 3) for name, holds in right.items()}


def fit(options: argparse.Namespace) -> None:
    torch.manual_seed(options.seed)
    data, device = read_dataset(options.dataset), "cuda" if torch.cuda.is_available() else "cpu"
    model = fitted(options.base, data, options.start) if options.start else Tagger(options.base, data)
    model, batches = model.to(device).train(), Batches(data, options.base, options.batch, options.seed)
    held_out = list({each["source"]: each for each in reversed(data["examples"]) if each["held_out"]}.values())
    steps = options.epochs * len(batches.lines) // options.batch
    tuned = [each for each in model.encoder.parameters() if each.requires_grad]
    groups = [{"params": tuned}, {"params": [model.features, *model.heads.parameters()], "lr": options.rate * 5}]
    optimiser = torch.optim.AdamW(groups, lr=options.rate, weight_decay=0.02, fused=device == "cuda")
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / (0.05 * steps), 1 - step / steps)
    )
    loader = torch.utils.data.DataLoader(
        batches, batch_size=None, num_workers=options.workers, pin_memory=device == "cuda"
    )
    started = time.monotonic()
    for step, batch in zip(range(1, steps + 1), loader, strict=False):
        batch = {name: tensor.to(device, non_blocking=True) for name, tensor in batch.items()}
        with torch.autocast(device, torch.bfloat16, enabled=device == "cuda"):
            loss = loss_of(model.logits(batch), batch)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
        if step * 10 // steps > (step - 1) * 10 // steps:
            scores, seconds = exact(model, batches, held_out, device), time.monotonic() - started
            print(f"{step}/{steps} steps, {seconds:.0f} s, loss {loss.item():.3f}, held out {scores}", flush=True)
    weights = {name: each.detach().half().cpu() for name, each in model.named_parameters() if each.requires_grad}
    save_file(weights, options.weights, {name: json.dumps(data[name]) for name in ("verbs", "features")})


def fitted(base: str, data: Any, weights: Path) -> Tagger:
    """Weights from an earlier corpus fit too: verbs and features keep their rows by name."""
    model, saved = Tagger(base, data), load_file(weights)
    with safe_open(weights, "pt") as opened:
        labels = {name: json.loads(listed) for name, listed in opened.metadata().items()}
    for name, sort in (("features", "features"), ("heads.verb.weight", "verbs"), ("heads.verb.bias", "verbs")):
        old, fresh = dict(zip(labels[sort], saved[name].float(), strict=True)), model.state_dict()[name]
        saved[name] = torch.stack([old.get(label, row) for label, row in zip(data[sort], fresh, strict=True)])
    model.load_state_dict(saved, strict=False)
    return model.eval()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dataset", type=Path)
    parser.add_argument("weights", type=Path)
    parser.add_argument("--base", default=BASE, help="a model's name on the hub, or a folder")
    parser.add_argument("--start", type=Path, help="weights from an earlier run, to go on from")
    parser.add_argument("--epochs", type=int, default=40)
    parser.add_argument("--batch", type=int, default=128)
    parser.add_argument("--rate", type=float, default=3e-4)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--workers", type=int, default=8 if torch.cuda.is_available() else 0)
    os.environ["TOKENIZERS_PARALLELISM"] = "false"
    fit(parser.parse_args())
