"""Draws corpus lines, the hard ones oftener, and packs them side by side so that no work goes on padding."""

from __future__ import annotations

import random
import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

import torch

from assistant.training.variety import Variety
from assistant.training.words import Example, Word

PIECES_A_WORD = 4
MOST_WORDS = 120
IGNORED = -100
HEADS = ("edge", "verb", "mood", "role")
# A line is drawn by its last loss, within bounds: the floor keeps what was learnt, and the cap spares a wrong label.
FLOOR, CAP, UNSEEN = 0.5, 1.6, 4.0
Pack = dict[str, torch.Tensor]


class Piece(NamedTuple):
    id: int
    told: list[int]
    labels: tuple[int, ...] = (IGNORED,) * len(HEADS)
    line: int = -1
    position: int = 0


class Batches(torch.utils.data.IterableDataset):
    def __init__(self, data: Any, tokenizer: Any, size: int, row: int, seed: int) -> None:
        """A batch has `size` lines, in rows of `row` pieces."""
        self.tokenizer, self.size, self.row, self.seed = tokenizer, size, row, seed
        self.index = {
            name: {label: n for n, label in enumerate(data[name])} for name in ("verbs", "moods", "roles", "features")
        }
        taught = [example for example in data["examples"] if not example["held_out"]]
        self.variety = Variety(taught)
        readings: dict[str, list[Example]] = defaultdict(list)
        for example in taught:
            readings[example["source"]].append(example)
        self.lines = list(readings.values())
        self.keys = [zlib.crc32(repr((line[0]["words"], line[0]["requests"])).encode()) for line in self.lines]
        self.hardness = torch.full((len(self.lines),), UNSEEN).share_memory_()
        self.worth = torch.ones(len(self.lines)).share_memory_()
        self._pieces = cache(
            lambda low: tokenizer.encode(low, add_special_tokens=False)[:PIECES_A_WORD] or [tokenizer.unk_token_id]
        )

    def __iter__(self) -> Iterator[tuple[torch.Tensor, list[Pack]]]:
        worker = torch.utils.data.get_worker_info()
        chance = random.Random(f"{self.seed}:{worker.id if worker else 0}")
        while True:
            for places in torch.multinomial(self.hardness * self.worth, self.size * 8).split(self.size):
                lines = [self.lines[place] for place in places.tolist()]
                drawn = [
                    self.variety.drawn(line[0] if chance.random() < 0.3 else chance.choice(line), chance)
                    for line in lines
                ]
                yield places, self.packed(drawn)

    def note(self, places: torch.Tensor, losses: torch.Tensor) -> None:
        self.hardness[places] = losses.clamp(max=CAP) + FLOOR

    def packed(self, lines: Sequence[tuple[list[Word], set[str]]]) -> list[Pack]:
        """A pack for each length of row. A line that fits no row gets a longer one."""
        rows: list[list[Piece]] = []
        pieces = [self._line(number, words[:MOST_WORDS], context) for number, (words, context) in enumerate(lines)]
        for line in sorted(pieces, key=len, reverse=True):
            row = next((row for row in rows if len(row) + len(line) <= self.row), None)
            row.extend(line) if row else rows.append(line)
        groups = [[row for row in rows if len(row) <= self.row], *([row] for row in rows if len(row) > self.row)]
        return [self._tensors(group) for group in groups if group]

    def _tensors(self, rows: list[list[Piece]]) -> Pack:
        length = max(map(len, rows))
        flat = [piece for row in rows for piece in row + [Piece(0, [])] * (length - len(row))]
        table = torch.tensor([(piece.id, piece.line, piece.position, *piece.labels) for piece in flat]).view(
            len(rows), length, -1
        )
        return {
            **dict(zip(("pieces", "line", "position", *HEADS), table.unbind(dim=-1), strict=True)),
            "told": torch.tensor([feature for piece in flat for feature in piece.told], dtype=torch.int64),
            "offsets": torch.tensor([0, *(len(piece.told) for piece in flat[:-1])]).cumsum(dim=0),
        }

    def _line(self, number: int, words: list[Word], context: set[str]) -> list[Piece]:
        """Only a word's first piece is labelled."""
        index = self.index
        always = [index["features"][feature] for feature in context]
        pieces = [Piece(self.tokenizer.cls_token_id, always)]
        for word in words:
            verb, mood = (
                (index["verbs"][word.request[0]], index["moods"][word.request[1]]) if word.request else (IGNORED,) * 2
            )
            role = 2 + 2 * index["roles"][word.role] - word.begins if word.role else 0
            told = always + [index["features"][feature] for feature in word.features]
            first, *others = self._pieces(word.low)
            pieces += [
                Piece(first, told, (2 - word.opens if word.request else 0, verb, mood, role)),
                *(Piece(id, told) for id in others),
            ]
        pieces.append(Piece(self.tokenizer.sep_token_id, always))
        return [piece._replace(line=number, position=position) for position, piece in enumerate(pieces)]
