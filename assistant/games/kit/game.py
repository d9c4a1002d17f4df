"""A game: its sheet, its table state, and the folder that holds its moves, words, examples and rules."""

from __future__ import annotations

import importlib
import pkgutil
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from assistant.games.kit.cards import Panel
from assistant.games.kit.choices import Choices
from assistant.games.kit.circumstances import Circumstances
from assistant.games.kit.gear import Geared, Outfit
from assistant.games.kit.move import Move
from assistant.games.kit.order import Fight, Order
from assistant.games.kit.sheet import Sheet, State
from assistant.games.kit.sums import Given, Worked
from assistant.games.kit.timers import Timers
from assistant.games.kit.vocabulary import Vocabulary, data_files, read_yaml
from assistant.paths import project_folder

COMMON = "assistant.games.common"


@cache
def moves_in(package: str) -> dict[str, Move[Any]]:
    """Every move declared in a package's modules."""
    found = pkgutil.walk_packages(importlib.import_module(package).__path__, f"{package}.")
    modules = [importlib.import_module(module.name) for module in found]
    return {move.name: move for module in modules for move in vars(module).values() if isinstance(move, Move)}


@dataclass(frozen=True, eq=False)
class Game:
    """Declared as `GAME` in a package, beside vocabulary.yml, examples.yml, party.yml and rules/*.yml.

    Any module of the package may declare moves. vocabulary/*.yml and examples/*.yml are read too.

    The examples teach the reader: docs/corpus.md has their notation.
    """

    name: str
    title: str
    package: str  # pass __name__
    sheet: type[Sheet]
    state: type[State] = State
    # For adding, editing and asking about sheets by talking: vocabulary kind -> dotted path. With "{}", the phrase's
    # value goes there and the number or dice beside it is the new value ({"ability": "abilities.{}", "field": "{}"}).
    # Without, the phrase's value is the new value ({"size": "size"}).
    fields: Mapping[str, str] = field(default_factory=lambda: {"field": "{}"})
    without: Sequence[str] = ()  # shared moves that make no sense here
    round_seconds: int = 6
    panels: Callable[[Any], list[Panel]] = lambda scene: []  # the table's state, to show
    upkeep: Callable[[Any], None] = lambda scene: None  # reminders at the end of a shared "next round"
    foreign_sheet: Callable[[Any], dict[str, Any] | None] = lambda data: None  # another program's export as a sheet
    foreign_losses: Callable[[Any], list[str]] = lambda data: []  # what that sheet lacks of the export
    choices: Choices | None = None  # for "should he try harder?"
    worked: Callable[[Given], Worked | None] = lambda given: None  # for "I have dexterity 12: what do I need?"
    house_rules: Sequence[str] = ()  # the fields of the state that "show me" must play by
    first_scene: Sequence[tuple[str, str]] = ()  # for "teach me": (what the guide says, a sentence to try), in order
    outfit: Outfit[Any] = field(default_factory=Outfit)  # the weapons and armour that its rules use
    # The edits for a class at a level or with dice, or with neither: {"classes.thief": 2}. With none, it is only noted.
    class_fields: Callable[[str, int | str | None], Mapping[str, Any]] = lambda name, rank: {}
    needs: Callable[[Any], Sequence[str]] = lambda sheet: ()  # what rolls will want that a sheet lacks: "hit points"
    # For "help me make a character": with a name, kin and class on the sheet, ask for the rest, or roll it.
    walkthrough: Callable[[Any, Any], None] = lambda scene, sheet: None
    session_end: Callable[[Any], None] = lambda scene: None  # XP or marks
    order: Order = field(default_factory=Order)  # of turns in a fight, with its upkeep
    own_dice: Sequence[str] = ()  # first words of the purposes of dice that a player may see of their roll at a foe
    unlisted_field: str = ""  # the path of a figure whose name no vocabulary knows, such as "skills.{}"
    from_zero: Sequence[str] = ()  # groups of figures, such as "skills", in which one that a sheet lacks is 0
    # Moves that stored journals still name: the move that does the work today, and what makes its request of the old.
    retired: Mapping[str, tuple[str, Callable[[Mapping[str, Any]], dict[str, Any]]]] = field(default_factory=dict)

    @cached_property
    def folder(self) -> Path:
        return Path(next(iter(importlib.import_module(self.package).__path__)))

    @cached_property
    def own_moves(self) -> dict[str, Move[Any]]:
        common = moves_in(COMMON)
        return {name: move for name, move in moves_in(self.package).items() if common.get(name) is not move}

    @cached_property
    def moves(self) -> dict[str, Move[Any]]:
        shared = {name: move for name, move in moves_in(COMMON).items() if name not in self.without}
        return {name: self.fitted(move) for name, move in (shared | self.own_moves).items()}

    def up_to_date(self, order: Mapping[str, Any]) -> dict[str, Any]:
        """A `move` with its `request`, as a journal or a program gave them, in today's terms."""
        if order["move"] not in self.retired:
            return dict(order)
        name, upgrade = self.retired[order["move"]]
        return {**order, "move": name, "request": upgrade(order.get("request", {}))}

    def fitted(self, move: Move[Any]) -> Move[Any]:
        """With this game's figures, if its request is about a thing."""
        return replace(move, request=move.request.fitted(self.outfit)) if issubclass(move.request, Geared) else move

    @cached_property
    def vocabulary(self) -> Vocabulary:
        shared = data_files(project_folder() / "data", "vocabulary")
        return Vocabulary.read([*shared, *data_files(self.folder, "vocabulary")])

    @cached_property
    def sheet_fields(self) -> dict[str, str]:
        counters = dict.fromkeys(("coin", "supply"), "counters.{}")
        return {"side": "side", "pronoun": "pronoun", "described": "described_as.{}", **counters, **self.fields}

    @cached_property
    def blank_records(self) -> dict[str, Any]:
        return {
            "table": self.state().dump(),
            "timers": Timers().dump(),
            "fight": Fight().dump(),
            "circumstances": Circumstances().dump(),
        }

    def sample_party(self) -> list[Sheet]:
        return [self.sheet.parse_obj(data) for data in read_yaml(self.folder / "party.yml")["characters"]]

    def check(self) -> None:
        """Raise now for what would otherwise fail in the middle of training."""
        self.sample_party()
        for kind in self.vocabulary.templates:
            list(self.vocabulary.phrases(kind))
        taught = {name for path in data_files(self.folder, "examples") for name in read_yaml(path).get("examples", {})}
        taught |= {verb for move in moves_in(COMMON).values() for verb in (move.name, *move.verbs)}
        for path in self.folder.glob("examples/*.txt"):
            taught.update(re.findall(r"\{(\w+)", path.read_text(encoding="utf-8")))
        if untaught := [name for name, move in self.own_moves.items() if taught.isdisjoint(move.verbs)]:
            raise ValueError(f"{self.name} has no examples for {sorted(untaught)}")
