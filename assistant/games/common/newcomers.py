"""New characters: described aloud, pasted, or copied from one at the table."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import pydantic

from assistant.games.common import belongings
from assistant.games.common.edits import CALLING, KIN, Describing, Trait, as_name, is_dice, label, unfit
from assistant.games.common.offstage import remembered
from assistant.games.common.readback import base_of, read_back, roll_call
from assistant.games.common.supplies import listed_as
from assistant.games.kit import Item, Refusal, Sheet, actors, amount, flag, listed, move, terms
from assistant.games.kit.fields import only, ranked
from assistant.games.kit.nouns import plural, singular
from assistant.games.kit.released import one_or_more, released
from assistant.games.kit.scene import AnyScene
from assistant.games.kit.sheet import MAX_NAME
from assistant.games.kit.wording import agreeing, with_article

MAX_AT_ONCE = 100
TOLERATES = ("apiece", "stranger")


class Addition(Describing):
    count: str | None = ranked(amount(dice=True), last=False)
    determiners: list[str] = only("name", terms("determiner"))
    called: list[str] = terms("called")
    more: bool = flag("more")
    adding: bool = flag("adding")
    things: list[Item] = []  # Henchman 0.1 gave a newcomer's gear in this same request

    @pydantic.root_validator(pre=True)
    def _released(cls, given: dict[str, Any]) -> dict[str, Any]:
        if "new" not in given:
            return given
        new, gear = given["new"], [*given.get("weapons", []), *given.get("goods", [])]
        own = {name: given[name] for name in ("senses", "die") if given.get(name)}
        return {
            "names": new["names"],
            "count": str(new["count"]) if new.get("common") else None,
            "traits": [{"name": new["sort"]}] if new.get("sort") else [],
            "figures": {**given.get("figures", {}), **own},
            "things": [
                {"name": each} if isinstance(each, str) else {"name": each["name"], "figures": each} for each in gear
            ],
        }

    def completed(self, scene: AnyScene) -> Any:
        names, figures = list(self.names), {path: value for path, value in self.figures.items() if value is not None}
        if self.played and len(names) > 1:
            figures["player"] = as_name(names.pop())
        if len(names) == 2 and not (self.traits or self.count or self.determiners) and _is_kin(scene, names[1]):
            return self.copy(update={"names": names[:1], "traits": [Trait(name=names[1])]}).completed(scene)
        if not names and self.traits:  # "add a level 3 wizard"
            return self.copy(update={"names": [self.traits[-1].name], "count": self.count or "1", "figures": figures})
        return self.copy(update={"names": names or self.unnamed(scene), "figures": figures, "played": []})

    def unnamed(self, scene: AnyScene) -> list[str]:
        return [scene.need("name", "What are they called?", "text")]

    def how_many(self, scene: AnyScene) -> int | None:
        if self.count is None:
            return None
        plain = self.count.lstrip("-").isdigit()
        count = int(self.count) if plain else max(1, scene.dice.total(self.count, "how many").total)
        if not 1 <= count <= MAX_AT_ONCE:
            raise Refusal(f"I add from 1 to {MAX_AT_ONCE} characters at a time.")
        return count

    def describe(self, title: str) -> str:
        return f"add {f'{self.count} ' if self.count else ''}{listed(self.names)} to the campaign"


def _is_kin(scene: AnyScene, said: str) -> bool:
    """As in "Hilde, human knight", which is one newcomer."""
    return said.islower() and singular(said) == said and said.split()[0] in listed_as(scene.game, "kin")


def is_monster(scene: AnyScene, name: str) -> bool:
    """Those who start among the foes, unless the DM says otherwise."""
    return any(singular(word) in listed_as(scene.game, "monster") for word in name.lower().split())


def kin_of(scene: AnyScene, base: str) -> list[str]:
    return [name for name in scene.cast.names if base_of(name).casefold() == base.casefold()]


def model_for(scene: AnyScene, base: str) -> Sheet | None:
    """The one in the bestiary, or else one of that sort who is already at the table."""
    kin = kin_of(scene, base)
    return remembered(scene, base) or (scene.sheet(kin[-1]) if kin else None)


def numbered(scene: AnyScene, base: str, count: int) -> Iterator[str]:
    kin = kin_of(scene, base)
    last = max((int(name.removeprefix(base_of(name)) or 1) for name in kin), default=0)
    if count == 1 and not kin:
        yield base
    else:
        yield from (f"{base_of(kin[0]) if kin else base} {last + step}" for step in range(1, count + 1))


def made(scene: AnyScene, name: str, figures: Mapping[str, Any], model: Sheet | None = None) -> Sheet:
    """Dice that are given for a whole number, such as hit points, are rolled."""
    if len(name) > MAX_NAME or not name.isprintable() or not any(letter.isalpha() for letter in name):
        raise Refusal(f"A name needs a letter, and at most {MAX_NAME} characters.")
    try:
        if model:
            return model.fresh().copy(update={"name": name}).edited(figures)
        return scene.game.sheet.create(name, figures)
    except pydantic.ValidationError as error:
        first = error.errors()[0]
        path = ".".join(map(str, first["loc"]))
        if first["type"] == "type_error.integer" and is_dice(figures.get(path)):
            return made(scene, name, {**figures, path: max(1, scene.dice.total(figures[path], path).total)}, model)
        if scene.pasted and path in figures:
            scene.unplaced.append(f"{label(path)} {figures[path]}")
            return made(scene, name, {key: value for key, value in figures.items() if key != path}, model)
        raise Refusal(f"I can't make a sheet for {name}. {unfit(error, figures)}") from None


def _is_a_foes_block(scene: AnyScene, request: Addition) -> bool:
    """A hero's pasted sheet has a class or a kin."""
    heroic = request.traits or any(path.startswith((KIN, CALLING, "classes.", "callings.")) for path in request.figures)
    return scene.pasted and bool(request.figures) and not (heroic or request.adding)


def sorts_in(scene: AnyScene, request: Addition) -> Iterator[tuple[str, int | None, dict[str, Any], Sheet | None]]:
    """For each name: that name, how many unless it is someone's own, the figures, and whom they take after."""
    count, edits = request.how_many(scene), request.edits(scene)
    count = None if count == len(request.names) > 1 else count  # "two guards, Abe and Bo"
    for said in request.names:
        first, _, rest = said.partition(" ")
        if first.lower() in listed_as(scene.game, "pick") and kin_of(scene, rest):  # "a third goblin"
            said, count = rest, count or 1
        several = singular(said) != said and (count != 1 if count else is_monster(scene, said.split()[-1]))
        base = as_name(singular(said) if several or (count == 1 and kin_of(scene, singular(said))) else said)
        bare_sort = base.casefold() in listed_as(scene.game, "monster") or bool(remembered(scene, base))
        common = bool(count) or several or bare_sort or ("a" in request.determiners and not request.traits)
        if several and not count:
            count = Addition(count=scene.need("count", f"How many {plural(base.lower())}?", "amount")).how_many(scene)
        kin = str(edits.get(KIN, ""))
        model = model_for(scene, base) if common else remembered(scene, kin)
        monstrous = is_monster(scene, base if kin in listed_as(scene.game, "kin") else f"{kin} {base}")
        hostile = common or monstrous or _is_a_foes_block(scene, request)
        foe = hostile and "player" not in edits and edits.get("side") != "party"
        usual = {"side": "foes", "pronoun": "it"} if foe and not model else {}
        usual |= {"pronoun": request.called[0]} if len(request.called) == 1 and (count or 1) == 1 else {}
        yield base, (count or 1) if common else None, usual | edits, model


@move("edit", "a new character", says="add Brunna", by="dm", tolerates=TOLERATES, overheard=False)
def add(scene: AnyScene, request: Addition) -> None:
    scene.file_drafts()
    added, unread = [], len(scene.unplaced)
    for base, count, figures, model in sorts_in(scene, request):
        here = [name for name in kin_of(scene, base) if scene.sheet(name).alive]
        if (
            "initiative" in scene.verbs
            and len(here) >= (count or 1)
            and not (request.more or request.adding or request.figures)
        ):
            scene.name_group(here)  # they were only narrated into the fight
            continue
        for name in numbered(scene, base, count) if count else [base]:
            added.append(scene.add(made(scene, name, figures, model)))
    if len(set(scene.unplaced)) > 1 and len(set(scene.unplaced[unread:])) >= len(request.figures):
        what = listed(f"'{words[:30]}'" for words in list(dict.fromkeys(scene.unplaced))[:4])
        raise Refusal(
            f"I can't read that as {with_article(scene.game.title)} stat block, so I added nobody. I don't know {what}."
        )
    for sheet in added:
        for item in request.things:
            figures = {key: v for key, v in item.figures.items() if v and key in scene.game.outfit.figures.__fields__}
            belongings.deposit(scene, sheet, belongings.Goods(item.copy(update={"figures": figures})))
    if added:
        welcome(scene, [sheet.name for sheet in added])


def welcome(scene: AnyScene, names: Sequence[str]) -> None:
    """What follows in this turn falls on them, and they are read back when it is all on their sheets."""
    scene.newcomers += names
    scene.actors = list(names)
    scene.stage.recent = list(dict.fromkeys([*names[-1:], *scene.stage.recent]))
    if len(names) == 1:
        scene.stage.spotlight = names[0]
    else:
        scene.name_group(names)
    scene.tell({"kind": "edit", "who": names[0]}, "")
    scene.tell({"kind": "edit", "who": names[0]}, "", speech=" ")
    arrival, account = scene.told[-2:]

    def sum_up() -> None:
        sheets = [scene.sheet(name) for name in names if scene.knows(name)]
        notes = dict.fromkeys(note for sheet in sheets for note in sheet.described_as.notes if scene.pasted)
        if notes:
            scene.remind(f"I found no place for this, and noted it on the sheet: {'; '.join(notes)}", private=True)
        side = "the party" if not sheets or sheets[0].side == "party" else "the foes"
        arrival.headline = arrival.speech = f"{roll_call(names)} {agreeing('join', names)} {side}."
        alike: dict[str, list[str]] = {}
        for sheet in sheets:
            alike.setdefault(read_back(scene.game, sheet), []).append(sheet.name)
        lines = [f"{roll_call(who)}: {text}" if len(alike) > 1 else text for text, who in alike.items() if text]
        account.headline, account.private = "\n".join(lines), account.private or side != "the party"
        if not lines:
            scene.told = [told for told in scene.told if told is not account]

    scene.closing.append(sum_up)


class Copies(Addition):
    like: list[str] = actors("Like whom?")

    _upgrade_like = one_or_more("like")
    _upgrade_name = released(name=lambda name: {"names": [name]} if name else {})

    def unnamed(self, scene: AnyScene) -> list[str]:
        return []

    def describe(self, title: str) -> str:
        return f"add {self.count or 1} more like {self.like[-1]}"


@move("edit", "more of the same", says="two more like {foe}", by="dm", tolerates=["apiece"], overheard=False)
def copy(scene: AnyScene, request: Copies) -> None:
    model, count = scene.sheet(request.like[-1]), request.how_many(scene) or 1
    bases = [as_name(singular(name) if count > 1 else name) for name in request.names] or [base_of(model.name)]
    names = [name for base in bases for name in numbered(scene, base, count if len(bases) == 1 else 1)]
    for name in names:
        scene.add(made(scene, name, request.edits(scene, model), model))
    welcome(scene, names)
