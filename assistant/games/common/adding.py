"""New characters: described aloud, or copied from one at the table."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

import pydantic

from assistant.games.common.figures import FIELD, TRAIT, fields_in, label, read_figures
from assistant.games.common.naming import as_name
from assistant.games.common.notebook.foes import remembered
from assistant.games.common.nouns import is_monster, singular
from assistant.games.kit.old import Mention, Refusal, Request, Said, Scene, Sheet, listed, move, reads
from assistant.games.kit.old.referring import NAMED, groups
from assistant.games.kit.sheet import fault

AnyScene = Scene[Any, Any]
MAX_AT_ONCE = 100

_ARTICLES = {"a", "an", "another", "some"}
_BEFORE_A_NAME = _ARTICLES | {"new", "more", "in", "me", "us", "the", ",", ":", "character", "characters", "npc", "pc"}
_BEFORE_A_NAME |= {"player", "foe", "foes", "enemy", "enemies", "monster", "monsters", "hero", "ally", "please"}
_AFTER_A_NAME = {
    *(
        "with",
        "who",
        "that",
        "which",
        "and",
        "as",
        "to",
        "into",
        "at",
        "for",
        "in",
        "on",
        "each",
        "all",
        "please",
        "she",
    ),
    *("he", "it", "they", "has", "have", "is", "are", "'s", "joins", "join", "enters", "enter", "played", "called"),
    *("named", "too", "now", "like", "appear", "appears", "here", "her", "his", "its", "their", "a", "an", "both"),
}


def _name_at(said: Said, start: int) -> tuple[int, int]:
    """The run of words from there that could be a name."""
    fields = fields_in(said)
    values = {m.start for m in said.find("number", "dice")}
    end = start
    while end < len(said.words) and said.low(end)[0].isalnum() and (end == start or said.low(end) not in _AFTER_A_NAME):
        next_to_value = any(m.start == end and (m.end in values or said.low(m.end) in ("of", "is")) for m in fields)
        counts_a_field = end in values and any(m.start == end + 1 and m.end not in values for m in fields)
        if (
            next_to_value
            or counts_a_field
            or (end > start and said.low(end) == "the" and not said.words[end + 1 : end + 2])
        ):
            break
        end += 1
    return start, end


class Newcomers(Request):
    """Read in one go, since the count, the names and the side depend on each other."""

    names: list[str] = []
    count: int = 1
    common: bool = False  # "a goblin", and not a proper name
    sort: str = ""  # the "orc" of "an orc called Grak"


def _read_newcomers(said: Said, scene: AnyScene) -> dict[str, Any]:
    verb = said.verb
    place = 0 if not verb or said.low(verb.start).startswith(("join", "enter")) else verb.start + 1
    place = max(place, verb.end - 1) if verb and place and said.low(verb.start) in ("make", "there") else place
    count, common = 1, False
    counts = {m.start: m for m in said.find("number")}
    traits = {m.start: m for m in said.find(TRAIT) if said.words[m.end : m.end + 1] and said.words[m.end].plain}
    while (
        said.low(place) in _BEFORE_A_NAME | {"are", "is", "'s"} or place in traits or (place in counts and count == 1)
    ):
        count = said.use(counts[place])[0].value if place in counts else count
        common |= said.low(place) in _ARTICLES or place in counts
        place = traits[place].end if place in traits else place + 1
    spans, sort = [_name_at(said, place)], ""
    if cue := next((i for i, word in enumerate(said.words) if word.low in ("called", "named")), None):
        sort = said.written(*spans[0]) if spans[0][1] <= cue else ""
        spans, common = [_name_at(said, cue + 1)], False
    while not common and said.low(spans[-1][1]) in (",", "and"):
        start, end = _name_at(said, spans[-1][1] + 1 + (said.low(spans[-1][1] + 1) == "and"))
        if end == start or not said.words[start].plain or (said.low(end) not in ("", ",", "and", ".", "to", "with")):
            break
        if said.words[start].text[0].isupper() != said.words[spans[0][0]].text[0].isupper():
            break
        spans.append((start, end))
    names = [said.written(start, end) for start, end in spans if end > start and said.low(start) not in _AFTER_A_NAME]
    for start, end in spans:
        said.use(Mention("new_name", "", start, end), *(m for m in said.find("number") if start <= m.start < end))
    names = names or [scene.need("name", "What are they called?", "text")]
    return Newcomers(names=names, count=1 if cue else count, common=common, sort=sort).dump()


def _read_description(said: Said, scene: AnyScene) -> dict[str, Any] | None:
    figures = read_figures(said, scene) or {}
    if pronoun := next((m.value for m in said.find("person") if m.value in ("he", "she")), None):
        figures.setdefault("pronoun", pronoun)
    if cue := next(iter(said.take("played_by")), None):
        figures["player"] = said.written(*_name_at(said, cue.end))
    if any(word.low in ("foe", "foes", "enemy", "enemies", "monster", "monsters") for word in said.words):
        figures.setdefault("side", "foes")
    return figures or None


def _read_unused(said: Said, _: AnyScene) -> list[str] | None:
    """Each figure that fits no field, with the word beside it."""
    spare = said.unused("number", "dice")
    after = {m: m.end < len(said.words) and said.low(m.end).isalpha() and said.low(m.end) != "and" for m in spare}
    return [
        said.written(m.start, m.end + 1) if after[m] else said.written(max(0, m.start - 1), m.end) for m in spare
    ] or None


class Addition(Request):
    new: Newcomers = reads(_read_newcomers)
    figures: dict[str, Any] = reads(_read_description, FIELD, TRAIT, default={})
    unused: list[str] = reads(_read_unused, default=[], last=True)

    def describe(self, title: str) -> str:
        return f"add {f'{self.new.count} ' if self.new.count > 1 else ''}{listed(self.new.names)} to the campaign"


@move(
    "edit",
    "a new character",
    called_by=["add"],
    says="add Brunna",
    by="dm",
    absorbs=["any edit", "any damage", "any heal", "any spend", "any look", "any other", "any roll", "any defend"],
    overheard=False,
)
def add(scene: AnyScene, request: Addition) -> None:
    new, added = request.new, []
    if not 1 <= new.count <= MAX_AT_ONCE:
        raise Refusal(f"I add from 1 to {MAX_AT_ONCE} characters at a time.")
    for said in new.names:
        base = as_name(singular(said) if new.count > 1 else said)
        model = model_for(scene, base) if new.common else remembered(scene, new.sort)
        foe = new.common or is_monster(new.sort or re.sub(r"\s*\d+$", "", base))
        defaults = {"side": "foes", "pronoun": "it"} if foe and not model else {}
        for name in _numbered(scene, base, new.count) if new.common else [base]:
            added.append(scene.add(_made(scene, name, defaults | request.figures, model)))
    given = [f"{label(path)} {value}" for path, value in request.figures.items() if path not in ("side", "pronoun")]
    _announce(scene, added, f"With {listed(given)}." if given else "")
    if request.unused:
        scene.remind(f"I left out {listed(map(repr, request.unused))}, which I can't place on the sheet.", private=True)


def model_for(scene: AnyScene, base: str) -> Sheet | None:
    """The one that the DM had remembered, or else one of that sort who is already at the table."""
    kin = [name for name in scene.cast.names if _base(name).casefold() == base.casefold()]
    return remembered(scene, base) or (scene.sheet(kin[-1]) if kin else None)


def _made(scene: AnyScene, name: str, figures: dict[str, Any], model: Sheet | None) -> Sheet:
    try:
        if model:
            return model.fresh().copy(update={"name": name}).edited(figures)
        return scene.game.sheet.create(name, figures)
    except pydantic.ValidationError as error:
        raise Refusal(f"I can't make a sheet for {name[:60]} ({fault(error)}).") from None


def _base(name: str) -> str:
    return re.sub(r"\s+\d+$", "", name)


def _numbered(scene: AnyScene, base: str, count: int) -> Iterator[str]:
    kin = [name for name in scene.cast.names if _base(name).casefold() == base.casefold()]
    last = max((int(name.removeprefix(_base(name)) or 1) for name in kin), default=0)
    if count == 1 and not kin:
        yield base
    else:
        yield from (f"{_base(kin[0]) if kin else base} {last + step}" for step in range(1, count + 1))


def _announce(scene: AnyScene, added: list[Sheet], note: str) -> None:
    names = [sheet.name for sheet in added]
    who = (
        listed(names)
        if len(names) < 4
        else f"{names[0]} to {names[-1]}"
        if _base(names[0]) == _base(names[-1])
        else listed(names)
    )
    scene.stage.recent = list(dict.fromkeys([*names[-1:], *scene.stage.recent]))
    if len(names) == 1:
        scene.stage.spotlight = names[0]
    else:
        scene.stage.group = names
    side = "the party" if added[0].side == "party" else "the foes"
    detail = (
        f"{note} {'Each starts' if len(names) > 1 else f'{names[0]} starts'} at {added[0].card().glance()}."
        if added[0].card().glance()
        else note
    )
    scene.tell(
        {"kind": "edit", "who": names[0]}, f"{who} {'joins' if len(names) == 1 else 'join'} {side}.", detail.strip()
    )


def _read_model(said: Said, scene: AnyScene) -> str | None:
    group = next((group for group in groups(said) if group.how in NAMED - {"stranger"} and group.first.names), None)
    if group:
        return said.use(group.first)[0].names[-1]
    return (
        next((name for name in scene.stage.recent if scene.knows(name)), None)
        if not said.find("person") or not any(m.value == "stranger" for m in said.find("person"))
        else None
    )


def _read_copies(said: Said, _: AnyScene) -> int | None:
    fields = fields_in(said)
    counts = [m for m in said.unused("number") if not any(m.end == f.start or 0 <= m.start - f.end < 2 for f in fields)]
    return (
        int(said.use(counts[0])[0].value) if counts else 2 if any(word.low == "twice" for word in said.words) else None
    )


def _read_copy_name(said: Said, _: AnyScene) -> str | None:
    cue = next((i for i, word in enumerate(said.words) if word.low in ("called", "named", "as")), None)
    return said.written(*_name_at(said, cue + 1)) or None if cue else None


class Copies(Request):
    like: str = reads(_read_model, question="Like whom?", expects="person", role="other")
    count: int = reads(_read_copies, default=1)
    name: str | None = reads(_read_copy_name)
    figures: dict[str, Any] = reads(read_figures, FIELD, TRAIT, default={})

    def describe(self, title: str) -> str:
        return f"add {self.count} more like {self.like}"


@move(
    "edit",
    "more of the same",
    called_by=["copy"],
    says="two more like {foe}",
    by="dm",
    absorbs=["any edit"],
    overheard=False,
)
def copy(scene: AnyScene, request: Copies) -> None:
    if not 1 <= request.count <= MAX_AT_ONCE:
        raise Refusal(f"I add from 1 to {MAX_AT_ONCE} characters at a time.")
    model = scene.sheet(request.like)
    names = list(_numbered(scene, as_name(request.name) if request.name else _base(model.name), request.count))
    _announce(
        scene, [scene.add(_made(scene, name, request.figures, model)) for name in names], f"Like {model.name}, unhurt."
    )
