"""Training sentences, drawn from the templates in data/examples/ and each game's examples.yml."""

from __future__ import annotations

import random
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from assistant.conversation.catalog import ANSWER, CHATTER, RULE, moves_for
from assistant.conversation.roster import Roster
from assistant.games.kit import Game, templates
from assistant.games.kit.vocabulary import data_files, lines, read_yaml
from assistant.paths import project_folder

PER_TEMPLATE, PER_SHARED, PER_CHATTER = 6, 12, 10
FEWEST, MOST = 70, 360  # sentences for a move
_SLOT = re.compile(r"\{(\w+)\}|<(\w+)(?:=([^>]+))?>|[#%@]")


def example_files(game: Game) -> list[Path]:
    return [*data_files(project_folder() / "data", "examples"), *data_files(game.folder, "examples")]


class Examples:
    """The same sentences every time: the draw is seeded."""

    def __init__(self, game: Game) -> None:
        self.game, self.moves = game, moves_for(game)
        self.chance = random.Random(game.name)
        self.parts: dict[str, list[str]] = defaultdict(list)
        self.templates: dict[str, list[str]] = defaultdict(list)
        for path in example_files(game):
            data = read_yaml(path)
            # A game's own parts replace shared ones of the same name, in its own templates alone.
            own = path.is_relative_to(game.folder)
            for name, entry in data.get("parts", {}).items():
                self.parts[f"own_{name}" if own else name] += lines(entry)
            for label, entry in {**data.get("examples", {}), CHATTER: data.get("chatter")}.items():
                if own and label not in self.moves and label != CHATTER:
                    raise ValueError(f"{path}: there is no move called {label}")
                self.templates[label] += [f"{'own' if own else 'all'}:{line}" for line in lines(entry)]
        party = game.sample_party()
        self.parts["name"] = [sheet.name for sheet in party]
        self.parts["foe"] = [sheet.name for sheet in party if sheet.side == "foes"] or self.parts["name"]
        self.things: dict[str, list[tuple[Any, str]]] = defaultdict(list)
        for kind, name in Roster.sample(game).words:
            self.things[kind].append((name, name))
        self.parts["any_term"] = [f"<{kind}>" for kind in sorted(game.vocabulary.named | game.vocabulary.modifiers)]
        check = self.moves.get("check")
        tested = (
            check.calling_kinds & check.read_kinds & (game.vocabulary.named | set(self.things) | {"tested"})
            if check
            else ()
        )
        self.parts["tested"] = [f"<{kind}>" for kind in sorted(tested) if kind not in game.vocabulary.modifiers]
        self.parts["any_modifier"] = [f"<{kind}>" for kind in sorted(game.vocabulary.modifiers)]
        self.parts["any_field"] = [
            f"<{kind}>" for kind, path in game.fields.items() if "{}" in path and self._phrases(kind)
        ]
        self.parts["any_trait"] = [f"<{kind}>" for kind, path in game.fields.items() if "{}" not in path] + [
            "<side>",
            "<pronoun>",
        ]
        topics = [topic for path in data_files(game.folder, "rules") for topic in read_yaml(path).values()]
        self.questions = [question for topic in topics for question in topic.get("asks", [])]
        self.parts["topic"] = [
            re.sub(r"[^\w ']", " ", str(name)) for topic in topics for name in topic.get("names", [])
        ] or ["{any_term}"]

    def __iter__(self) -> Iterator[tuple[str, str]]:
        """Each (sentence, move name)."""
        for label, all_templates in self.templates.items():
            if label not in self.moves and label not in (CHATTER, ANSWER):
                continue
            count = min(max(len(all_templates) * PER_TEMPLATE, FEWEST), max(MOST, len(all_templates) * 2))
            shared = any(template.startswith("all:") for template in all_templates)
            count = max(count, len(all_templates) * PER_SHARED) if shared else count
            count *= 2 if label in ("check", "damage") else 1  # most of an evening, and said in the most ways
            count = len(all_templates) * PER_CHATTER if label == CHATTER else count
            for number in range(count if all_templates else 0):
                scope, _, template = all_templates[number % len(all_templates)].partition(":")
                self.chance.seed(f"{template}{number // len(all_templates)}")  # so an edit redraws only its own
                try:
                    sentence = self.fill(template, own=scope == "own")
                except LookupError as missing:
                    if scope == "own":
                        raise ValueError(f"{self.game.name}: {missing} in the example {template!r}") from None
                    continue  # a shared template about something that this game lacks
                yield from self._dressed(sentence, label)
        self.chance.seed(RULE)
        for question in self.chance.sample(self.questions, min(len(self.questions), 500)):
            yield self._untidy(str(question)), RULE

    def _dressed(self, sentence: str, label: str) -> Iterator[tuple[str, str]]:
        """The sentence as it might really be said, and sometimes as it would be said when it is no request."""
        move, draw = self.moves.get(label), self.chance.random()
        acts = move is not None and not move.looks and move.intent not in ("revisit", "spotlight")
        frame = "plain"
        if draw < 0.2:
            frame = "filled"
        elif draw < 0.32 and move and acts and not move.whole:
            frame = "narrated"
        elif draw < 0.45 and move and move.odds_of:
            frame = "odds"
        yield self._framed(frame, sentence), label
        if acts and self.chance.random() < 0.06:
            yield self._framed("not_asked", sentence), CHATTER

    def _framed(self, frame: str, sentence: str) -> str:
        return self._untidy(self.fill(f"{{frame_{frame}}}").replace("...", sentence))

    def _untidy(self, sentence: str) -> str:
        return re.sub(r"[,?]", "", sentence) if self.chance.random() < 0.25 else sentence

    def fill(self, template: str, *, own: bool = False) -> str:
        def filled(slot: re.Match[str]) -> str:
            part, kind, value = slot.groups()
            if kind:
                phrases = [phrase for its, phrase in self._phrases(kind) if value in (None, str(its))]
                if not phrases:
                    raise LookupError(f"there is no {slot[0]}")
                return self.fill(self.chance.choice(phrases))
            part = part or {"#": "n", "%": "dice", "@": "name"}[slot[0]]
            mine = own and f"own_{part}" in self.parts
            if not mine and not self.parts.get(part):
                raise LookupError(f"there is no {slot[0]}")
            return self.fill(self.chance.choice(self.parts[f"own_{part}" if mine else part]), own=mine)

        sentence = " ".join(_SLOT.sub(filled, templates.sample(template, self.chance)).split())
        return re.sub(r" (?=[,?.!]( |$)|'s\b|'re\b|n't\b)", "", sentence)

    def _phrases(self, kind: str) -> list[tuple[Any, str]]:
        return [*self.game.vocabulary.templates.get(kind, []), *self.things.get(kind, [])]
