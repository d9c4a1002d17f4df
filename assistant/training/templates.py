"""Corpus lines drawn from a plug-in's examples.yml, with roles from the moves' declarations.

Under `examples` the file has templates by move name, and under `chatter` talk that asks for nothing. Beside (this|that)
and [optional], a template may hold <kind>, <kind=value>, and {name} for a list under `parts`, there or in
kit/compat/parts.yml.
"""

from __future__ import annotations

import random
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from assistant.conversation.catalog import moves_for, verbs_for
from assistant.games.kit import Game, Move, compat, templates
from assistant.games.kit.fields import FIELD, TRAIT
from assistant.games.kit.move import every_spec
from assistant.games.kit.vocabulary import data_files, lines, read_yaml
from assistant.language.corpus import Line
from assistant.language.frames import FIGURES
from assistant.language.marks import Marked, Span
from assistant.language.matches import Match, Sentence, longest
from assistant.language.roster import Roster
from assistant.training.casting import sentence_of

FEWEST, PER_TEMPLATE = 80, 8  # lines for a move
CORRECTED = 4  # one line in so many also gives a correction
FULLER = ("his {} check", "{}", "her {} roll", "their {}", "{}", "the {} check", "{}")
_SLOT = re.compile(r"\{(\w+)\}|<(\w+)(?:=([^>]+))?>|[#%@]")


class Templates:
    """The same lines every time: the draw is seeded."""

    def __init__(self, game: Game) -> None:
        self.game, self.chance, self.roster = game, random.Random(game.name), Roster.sample(game)
        self.parts = {
            name: lines(entry)
            for name, entry in read_yaml(Path(compat.__file__).with_name("parts.yml"))["parts"].items()
        }
        self.templates: dict[str, list[str]] = defaultdict(list)
        for data in map(read_yaml, data_files(game.folder, "examples")):
            self.parts |= {name: lines(entry) for name, entry in data.get("parts", {}).items()}
            for label, entry in {**data.get("examples", {}), "": data.get("chatter")}.items():
                self.templates[label] += lines(entry)
        self.parts["name"] = [name for name, _ in self.roster.people]
        self.parts["foe"] = [name for name, side in self.roster.people if side == "foes"] or self.parts["name"]

    def __iter__(self) -> Iterator[Line]:
        for label, all_templates in self.templates.items():
            move = moves_for(self.game).get(label)
            if label and not move:
                raise ValueError(f"{self.game.name} has examples for {label}, and no such move")
            for number in range(max(FEWEST, PER_TEMPLATE * len(all_templates)) if all_templates else 0):
                request = self._filled(all_templates[number % len(all_templates)])
                if move:
                    request = self._fuller(request, move, FULLER[number % len(FULLER)])
                yield self._dressed(request, move)
                if move and not (move.whole or move.dictated or number % CORRECTED):
                    yield from self._corrections(request, move)

    def _fuller(self, request: str, move: Move[Any], form: str) -> str:
        """Templates end "on nerve" and people "on his nerve check", which the reader would take for story."""
        for span in self._spans(request, move):
            before = request[: span.start]
            if span.role == "tested" and span.end == len(request) and before.endswith((" on ", " for ")):
                return before + form.format(request[span.start :])
        return request

    def _corrections(self, request: str, move: Move[Any]) -> Iterator[Line]:
        """Else the game's own words would always mean its own move, even after "no, I meant"."""
        spans = [span for span in self._spans(request, move) if span.role in ("option", "tested", "thing")]
        for span in self.chance.sample(spans, min(1, len(spans))):
            before, _, after = self._filled("{frame_corrected}").partition("...")
            text = before + request[span.start : span.end] + after
            slot = Span(span.role, len(before), len(text) - len(after))
            yield Line(text, (Marked("correct", "plain", 0, len(text), (slot,)),), game=self.game.name)

    def _dressed(self, request: str, move: Move[Any] | None) -> Line:
        """As it might really be said: after a filler or some story, for its odds, or as no request at all."""
        frames = ["plain"] * 10 + ["filled"] * 3
        if move and not move.whole and not move.dictated:
            frames += ["narrated"] * 3 + ["odds"] * 3 * bool(move.odds_of) + ["not_asked"]
        frame = self.chance.choice(frames)
        before, _, after = self._filled(f"{{frame_{frame}}}").partition("...")
        text = before + request + after
        if not move or frame == "not_asked":
            return Line(text, (), game=self.game.name)
        spans = (
            span._replace(start=span.start + len(before), end=span.end + len(before))
            for span in self._spans(request, move)
        )
        place = (0, len(text)) if frame == "odds" else (len(before), len(before + request))
        marked = Marked(
            next(verb for verb, moves in verbs_for(self.game).items() if move in moves),
            "odds" if frame == "odds" else "plain",
            *place,
            tuple(spans),
        )
        return Line(text, (marked,), game=self.game.name)

    def _spans(self, request: str, move: Move[Any]) -> list[Span]:
        sentence = sentence_of(request, self.game, self.roster)
        roles = _people(sentence, move)
        for match in longest(m for m in sentence.matches if m.kind != "person" and _role(m, sentence, move)):
            if not any(match.start < other.end and other.start < match.end for other in roles):
                roles[match] = _role(match, sentence, move)
        words = sentence.words
        return sorted(
            (Span(role, words[m.start].start, words[m.end - 1].end) for m, role in roles.items()),
            key=lambda span: span.start,
        )

    def _filled(self, template: str) -> str:
        def filled(slot: re.Match[str]) -> str:
            part, kind, value = slot.groups()
            if kind:
                listed = [
                    *self.game.vocabulary.templates.get(kind, []),
                    *((n, n) for k, n in self.roster.words if k == kind),
                ]
                options = [phrase for its, phrase in listed if value in (None, str(its))]
            else:
                options = self.parts.get(part or {"#": "n", "%": "dice", "@": "name"}[slot[0]], [])
            if not options:
                raise ValueError(f"{self.game.name}: there is no {slot[0]}, in the example {template!r}")
            return self._filled(self.chance.choice(options))

        sentence = " ".join(_SLOT.sub(filled, templates.sample(template, self.chance)).split())
        return re.sub(r" (?=[,?.!]( |$)|'s\b|'re\b|n't\b)", "", sentence)


def _people(sentence: Sentence, move: Move[Any]) -> dict[Match, str]:
    """The first one named acts and the next is the target, unless they are listed, or the verb says otherwise."""
    people = longest(m for m in sentence.matches if m.kind == "person" and m.value != "i")
    people = [m for m in people if m.names or m.value in ("party", "foes")] or people[:1]
    done_to = {kind for spec, _ in every_spec(move.request) for kind in spec.done_to}
    verb = next((m for m in sentence.matches if m.kind in done_to and people and m.end <= people[-1].start), None)
    third = {kind for spec, _ in every_spec(move.request) if spec.role == "other" for kind in spec.kinds}
    roles: dict[Match, str] = {}
    for before, person in zip([None, *people], people, strict=False):
        between = {word.low for word in sentence.words[before.end : person.start]} if before else set()
        if any(m.kind in third and m.holds(person) for m in sentence.matches) or (verb and person.start < verb.start):
            roles[person] = "other"
        elif before and between and between <= {",", "and", "but", "except", "the"}:
            roles[person] = "except" if between & {"but", "except"} else roles[before]
        else:
            roles[person] = "who" if "who" not in roles.values() else "target" if "target" in move.roles else "other"
    return roles


def _role(match: Match, sentence: Sentence, move: Move[Any]) -> str:
    """No role, for a phrase that only calls the move."""
    specs, vocabulary = [spec for spec, _ in every_spec(move.request)], sentence.lexicon.vocabulary
    if match.kind in FIGURES:
        cued = any(m.kind == "read_out" and m.end <= match.start for m in sentence.matches)
        faces = cued and match.kind == "number" and "face" in move.roles
        return "face" if faces else "value" if "field" in move.roles else "amount"
    for spec in (spec for spec in specs if match.kind in spec.kinds and spec.role is None):
        if match.kind in (FIELD, TRAIT):
            return "field" if match.kind == FIELD else "trait"
        if spec.shape == "owned" or match.kind == "condition":
            return "thing" if spec.shape == "owned" else "condition"
        if match.kind not in vocabulary.loose and not any(
            match.kind in call for call in move.called_by if match.kind not in vocabulary.named
        ):
            return "tested" if match.kind in vocabulary.named and spec.question and move.intent == "check" else "option"
    return ""
