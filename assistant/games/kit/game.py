"""A game: its sheet, its table state, and the folder that holds its moves, words, examples and rules."""

from __future__ import annotations

import importlib
import pkgutil
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from assistant.games.kit.cards import Panel
from assistant.games.kit.choices import Choices
from assistant.games.kit.move import Move
from assistant.games.kit.sheet import Sheet, State
from assistant.games.kit.timers import Timers
from assistant.games.kit.vocabulary import Vocabulary, data_files, lines, read_yaml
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

    examples.yml teaches the classifier. Under `examples` it has templates by move name, and under `chatter` talk that
    uses the game's words and asks for nothing. Beside (this|that) and [optional], a template may hold {who} (anyone),
    {foe}, {group}, {n}, {dice}, {thing} (any noun), {place}, <kind> (a phrase from the vocabulary or the sample party's
    sheets), <kind=value>, and {name} for any list of templates under `parts`. Fillers, narration, questions about the
    odds and negations are added for you, and so are the topics' `asks`.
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
    first_scene: Sequence[tuple[str, str]] = ()  # for "teach me": (what the guide says, a sentence to try), in order
    own_dice: Sequence[str] = ()  # first words of the purposes of dice that a player may see of their roll at a foe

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
        return shared | self.own_moves

    @cached_property
    def vocabulary(self) -> Vocabulary:
        shared = data_files(project_folder() / "data", "vocabulary")
        return Vocabulary.read([*shared, *data_files(self.folder, "vocabulary")])

    @cached_property
    def own_words(self) -> list[str]:
        """The templates that other games refuse."""
        return [line for path in data_files(self.folder, "vocabulary") for line in lines(read_yaml(path).get("own"))]

    @cached_property
    def sheet_fields(self) -> dict[str, str]:
        return {"side": "side", "pronoun": "pronoun", **self.fields}

    @cached_property
    def blank_records(self) -> dict[str, Any]:
        return {"table": self.state().dump(), "timers": Timers().dump()}

    def sample_party(self) -> list[Sheet]:
        return [self.sheet.parse_obj(data) for data in read_yaml(self.folder / "party.yml")["characters"]]

    def check(self) -> None:
        """Raise now for what would otherwise fail in the middle of training."""
        self.sample_party()
        for kind in self.vocabulary.templates:
            list(self.vocabulary.phrases(kind))
        taught = {name for path in data_files(self.folder, "examples") for name in read_yaml(path).get("examples", {})}
        if untaught := set(self.own_moves) - taught - set(moves_in(COMMON)):
            raise ValueError(f"{self.name} has no examples for {sorted(untaught)}")
