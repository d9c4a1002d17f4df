"""Fine-tunes the encoder on a dataset, on a GPU if there is one. It runs in an environment of its own, with PyTorch."""

from __future__ import annotations

import argparse
import gzip
import json
import os
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any, cast

import torch
from safetensors import safe_open
from safetensors.torch import load_file, save_file
from transformers import AutoModel, AutoTokenizer

from assistant.training.batches import HEADS, IGNORED, UNSEEN, Batches, Pack
from assistant.training.restoring import restored
from assistant.training.words import Example, words_of

BASE = "sentence-transformers/all-MiniLM-L6-v2"
REVISION = "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"
SURE, MOST_WORTH = 0.4, 30  # a loss below which a line is learnt; how much oftener one that is not may be drawn
APART = -1e4  # added to the attention between two lines
DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
HALF = DEVICE == "cuda" or bool(torch.cpu.get_capabilities().get("avx512_bf16"))  # elsewhere, 16 bits are slower


def read_dataset(path: Path) -> Any:
    return json.loads(gzip.decompress(path.read_bytes()))


def pretrained(loader: Any, base: str, **options: Any) -> Any:
    return loader.from_pretrained(base, revision=REVISION if base == BASE else None, **options)


class Tagger(torch.nn.Module):
    def __init__(self, base: str, data: Any, dropout: float = 0.0) -> None:
        super().__init__()
        options = {"hidden_dropout_prob": dropout, "attention_probs_dropout_prob": dropout}
        self.encoder = pretrained(AutoModel, base, add_pooling_layer=False, dtype=torch.float32, **options)
        self.encoder.embeddings.word_embeddings.requires_grad_(False)  # so that words we never saw keep their places
        width = self.encoder.config.hidden_size
        self.features = torch.nn.Parameter(torch.zeros(len(data["features"]), width))
        sizes = 3, len(data["verbs"]), len(data["moods"]), 1 + 2 * len(data["roles"])
        self.heads = torch.nn.ModuleDict(
            {name: torch.nn.Linear(width, n) for name, n in zip(HEADS, sizes, strict=True)}
        )

    def forward(self, pieces: torch.Tensor, told: torch.Tensor, pack: Pack | None = None) -> torch.Tensor:
        """Lines that are packed into one row do not see each other."""
        embedded = self.encoder.embeddings.word_embeddings(pieces) + told
        mask = APART * (pack["line"][:, :, None] != pack["line"][:, None, :])[:, None] if pack else None
        return self.encoder(
            inputs_embeds=embedded, attention_mask=mask, position_ids=pack and pack["position"]
        ).last_hidden_state

    def judge(self, packs: Sequence[Pack], size: int) -> tuple[torch.Tensor, torch.Tensor]:
        """Each line's loss, and how many of its labels each head missed."""
        sums = torch.zeros(3, len(HEADS), size + 1, device=DEVICE)  # the last place is the padding's
        for given in packs:
            pack = {name: tensor.to(DEVICE, non_blocking=True) for name, tensor in given.items()}
            told = torch.nn.functional.embedding_bag(pack["told"], self.features, pack["offsets"], mode="sum")
            states = self(pack["pieces"], told.view(*pack["pieces"].shape, -1), pack).flatten(0, 1)
            each = []
            for name, head in self.heads.items():
                logits, wanted = head(states).float(), pack[name].flatten()
                losses, labelled = (
                    torch.nn.functional.cross_entropy(logits, wanted, reduction="none"),
                    wanted != IGNORED,
                )
                each.append(torch.stack([losses, labelled, labelled & (logits.argmax(dim=-1) != wanted)]))
            sums = sums.index_add(2, pack["line"].flatten() % (size + 1), torch.stack(each, dim=1))
        (edge, verb, mood, role), counts, missed = sums[..., :-1]
        words, asking = counts[0].clamp(min=1), counts[1].clamp(min=1)
        # Each line weighs the same for its verbs, or short and rare requests would be drowned by long ones.
        return (verb + mood / 2) / asking + (edge / 2 + role) / words.sqrt(), missed


def fitted(base: str, data: Any, weights: Path, dropout: float = 0.0) -> Tagger:
    """Weights from an earlier corpus fit too: verbs and features keep their rows by name."""
    model = Tagger(base, data, dropout)
    saved, labels = restored(weights) if weights.is_dir() else (load_file(weights), _notes(weights))
    for name, sort in (("features", "features"), ("heads.verb.weight", "verbs"), ("heads.verb.bias", "verbs")):
        old, fresh = dict(zip(labels[sort], saved[name].float(), strict=True)), model.state_dict()[name]
        saved[name] = torch.stack([old.get(label, row) for label, row in zip(data[sort], fresh, strict=True)])
    model.load_state_dict(saved, strict=False)
    model.eval()
    return model


def _notes(weights: Path) -> dict[str, Any]:
    with cast(Any, safe_open)(weights, "pt") as opened:
        return {name: json.loads(listed) for name, listed in opened.metadata().items()}


def _save(model: Tagger, data: Any, batches: Batches, path: Path) -> None:
    weights = {name: each.detach().half().cpu() for name, each in model.named_parameters() if each.requires_grad}
    hardness = [(key, round(hard, 2)) for key, hard in zip(batches.keys, batches.hardness.tolist(), strict=True)]
    notes = {"verbs": data["verbs"], "features": data["features"], "hardness": hardness}
    save_file(
        weights, partial := path.with_suffix(".partial"), {name: json.dumps(each) for name, each in notes.items()}
    )
    partial.replace(path)


@torch.no_grad()
def _judged(model: Tagger, batches: Batches, examples: Sequence[Example]) -> tuple[torch.Tensor, torch.Tensor]:
    """As `Tagger.judge`, of the lines just as they were written."""
    model.eval()
    lines = [(words_of(each), {*each["context"], f"game:{each['game']}"}) for each in examples]
    chunks = [lines[start : start + 100] for start in range(0, len(lines), 100)]
    losses, missed = zip(*(model.judge(batches.packed(chunk), len(chunk)) for chunk in chunks), strict=True)
    model.train()
    return torch.cat(losses).cpu(), torch.cat(missed, dim=1).cpu()


def _exact(model: Tagger, batches: Batches, examples: Sequence[Example]) -> str:
    """The share of lines on which each head, and then every head, is right for every word."""
    missed = _judged(model, batches, examples)[1]
    shares = zip((*HEADS, "all"), (*missed, missed.sum(dim=0)), strict=True)
    return ", ".join(f"{name} {(misses == 0).float().mean():.1%}" for name, misses in shares)


def _review(model: Tagger, batches: Batches) -> int:
    """The manual's and the tests' sentences must all be right, so those that are not yet sure are drawn far oftener."""
    readings = [(place, each) for place, line in enumerate(batches.lines) for each in line if each["regression"]]
    readings = [
        (place, each)
        for place, each in readings
        if each["game"] == batches.lines[place][0]["game"] or batches.worth[place] > 1
    ]
    losses, missed = _judged(model, batches, [each for _, each in readings])
    unsure = {
        place
        for (place, _), loss, misses in zip(readings, losses, missed.sum(dim=0), strict=True)
        if misses or loss > SURE
    }
    batches.worth.fill_(1)
    batches.worth[sorted(unsure)] = min(MOST_WORTH, 1 + len(batches.lines) / 4 / max(len(unsure), 1))
    return len(unsure)


def _recall_hardness(model: Tagger, batches: Batches, start: Path) -> None:
    """An exported reader keeps no record of its hard lines, and a short run has no time to find them by drawing."""
    if start.is_file():
        known = dict(_notes(start).get("hardness", []))
        batches.hardness.copy_(torch.tensor([known.get(key, UNSEEN) for key in batches.keys]))
    else:
        batches.note(torch.arange(len(batches.lines)), _judged(model, batches, [line[0] for line in batches.lines])[0])


def fit(options: argparse.Namespace) -> None:
    torch.manual_seed(options.seed)
    data, base, on_gpu = read_dataset(options.dataset), options.base, DEVICE == "cuda"
    model = fitted(base, data, options.start, options.dropout) if options.start else Tagger(base, data, options.dropout)
    model.to(DEVICE).train()
    model.encoder.set_attn_implementation("sdpa" if on_gpu else "eager")  # each is the quicker where it is used
    batches = Batches(data, pretrained(AutoTokenizer, base), options.batch, 256 if on_gpu else 80, options.seed)
    if options.start:
        _recall_hardness(model, batches, options.start)
    held_out = list({each["source"]: each for each in reversed(data["examples"]) if each["held_out"]}.values())
    steps = int(options.epochs * len(batches.lines) / options.batch)
    tuned = [each for each in model.encoder.parameters() if each.requires_grad]
    rates = [(tuned, 1), ([model.features], 3), (list(model.heads.parameters()), 10)]
    groups = [{"params": parameters, "lr": options.rate * times} for parameters, times in rates]
    optimiser = torch.optim.AdamW(groups, lr=options.rate, betas=(0.9, 0.98), weight_decay=0.02, fused=True)
    loader = torch.utils.data.DataLoader(batches, batch_size=None, num_workers=options.workers)
    started, done, reports, is_due = time.monotonic(), 0.0, 0, bool(options.start)
    for step, (places, packs) in enumerate(loader, 1):
        if is_due:
            print(f"{_review(model, batches)} of the regression lines are not yet sure.", flush=True)
        for group, (_, times) in zip(optimiser.param_groups, rates, strict=True):
            group["lr"] = options.rate * times * min(step / 60, 1, (1 - done) / options.cooling)
        with torch.autocast(DEVICE, torch.bfloat16, enabled=HALF):
            losses, _ = model.judge(packs, len(places))
        losses.mean().backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        batches.note(places, losses.detach().cpu())
        minutes = (time.monotonic() - started) / 60
        done = minutes / options.minutes if options.minutes else step / steps
        if is_due := done >= 1 or int(done * options.reports) > reports:
            reports += 1
            _save(model, data, batches, options.weights)
            scores = _exact(model, batches, held_out)
            print(f"{done:.0%}: {step * options.batch:,} lines, {minutes:.1f} min. Held out: {scores}", flush=True)
        if done >= 1:
            break


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dataset", type=Path)
    parser.add_argument("weights", type=Path)
    parser.add_argument("--base", default=BASE, help="a model's name on the hub, or a folder")
    parser.add_argument("--start", type=Path, help="an earlier run's weights, or a reader's folder, to go on from")
    parser.add_argument("--epochs", type=float, default=30 if DEVICE == "cuda" else 8)
    parser.add_argument("--minutes", type=float, help="go by the clock, not by epochs; no two such runs are alike")
    parser.add_argument("--batch", type=int, default=128 if DEVICE == "cuda" else 32)
    parser.add_argument("--rate", type=float, default=3e-4)
    parser.add_argument("--cooling", type=float, default=0.7, help="the share of the run over which the rate falls")
    parser.add_argument("--dropout", type=float, default=0.1 if DEVICE == "cuda" else 0.0)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--reports", type=int, default=10, help="how many times to save and score")
    parser.add_argument("--workers", type=int, default=12 if DEVICE == "cuda" else 0)
    os.environ["TOKENIZERS_PARALLELISM"] = "false"
    fit(parser.parse_args())
