"""Feats, callings and vantages going on a sheet or coming off it, and attributes climbing the dice tree."""

from __future__ import annotations

from typing import Any

from assistant.games.agama.engine.gear import Feat, Weapon
from assistant.games.agama.engine.rolling import ABILITIES, write_pool
from assistant.games.agama.engine.tree import Pool
from assistant.games.agama.outfit import Aspects, Figures, weapon_of, with_weapon
from assistant.games.agama.sheet import Character
from assistant.games.agama.state import Play
from assistant.games.common import gear
from assistant.games.common.dealing import Giving
from assistant.games.common.edits import Shift, apply_edits, label, raise_field
from assistant.games.kit import (
    Refusal,
    Request,
    actors,
    dice,
    listed,
    move,
    number,
    spare,
    tally,
    term,
    terms,
    text,
    thing_name,
)
from assistant.games.kit.nouns import fitting
from assistant.games.kit.wording import with_article

# What a DM may call each sort of thing on a sheet, by its kind in `Character.words`.
_SORTS = {"weapon": "weapon", "attack": "weapon", "feat": "feat", "calling": "calling", "vantage": "vantage"}


class Learning(Aspects):
    who: list[str] = actors()
    name: str = text("thing", "What is it called?")
    sorts: list[str] = terms("gear_word")
    what: str | None = None  # "feat", "attack", "calling", "vantage" or "disadvantage"
    damage_type: str | None = term("damage_type")
    damage: int | None = number("extra_damage")
    dice_up: int = tally("die_modifier", role="bonus")
    pool: str | None = dice()
    under: list[str] = spare("option")  # a calling that is new in this same breath, or a tag of the DM's own
    checked: list[str] = spare("tested")

    def completed(self, scene: Play) -> Learning:
        """An item of a list is of the same sort as the one before."""
        before = [step.request["what"] for step in scene.steps[-1:] if step.move == "learn"]
        vantage = "vantage" if self.dice_up > 0 and not (self.calling or self.damage or self.pool) else None
        what = next(filter(None, [self.what, *self.sorts, *before, vantage]), None)
        return self.copy(update={"what": what, "name": thing_name(self.name)})

    def describe(self, title: str) -> str:
        return f"giving {listed(self.who)} the {self.what or 'feat'} {self.name}"


def _tell(scene: Play, sheet: Character, headline: str) -> None:
    scene.tell_edit(sheet, headline, private=sheet.side == "foes")


@move(
    "edit",
    "a new feat, calling or vantage",
    says="{who} learns the feat tumble, rogue -1d",
    by="dm",
    tolerates=["field", "element"],
)
def learn(scene: Play, request: Learning) -> None:
    name, what = request.name, request.what
    is_calling = name in scene.game.vocabulary.values("calling") and not request.damage_type
    for sheet in map(scene.sheet, request.who):
        if what == "calling" or ((is_calling or name in sheet.callings) and (what != "feat" or request.pool)):
            pool = request.pool or scene.need("pool", f"What does {sheet.name} roll for {name}?", "dice")
            apply_edits(
                scene, sheet.name, {f"callings.{name}": pool}, f"{sheet.name} has the calling {name} at {pool}."
            )
        elif what in ("vantage", "disadvantage"):
            worth = request.dice_up or int(scene.need("worth", f"How many dice is {name} worth?"))
            sheet.vantages[name] = worth = -abs(worth) if what == "disadvantage" else worth
            _tell(scene, sheet, f"{sheet.name} has {name} {worth:+d}d, which counts when you name it.")
        elif request.pool and not request.damage_type and _is_attribute(scene, name, request.who):
            _set_pool(scene, sheet, name, request.pool)
        elif request.pool:
            _learn_attack(scene, sheet, request)
        else:
            _learn_feat(scene, sheet, request)


@move("edit", gear.give.title, says=gear.give.says, by="dm", tolerates=gear.give.tolerates, overheard=False)
def give(scene: Play, request: Giving) -> None:
    """Dice beside the name of a calling or an ability are that figure, though they come in a list of weapons."""
    if not (request.who and list(request.given) == ["damage"] and _is_attribute(scene, request.name, request.who)):
        gear.give(scene, request)
        return
    for sheet in map(scene.sheet, request.who):
        _set_pool(scene, sheet, request.name, request.given["damage"])


def _set_pool(scene: Play, sheet: Character, attribute: str, pool: str) -> None:
    _tell(scene, sheet, f"{sheet.name}'s {attribute} is now {write_pool(scene, sheet, attribute, pool)}.")


def _is_attribute(scene: Play, name: str, owners: list[str]) -> bool:
    known = (*ABILITIES, "agility", *scene.game.vocabulary.values("calling"))
    sheets = [*map(scene.sheet, owners), *scene.sheets("party")]
    return name in known or any(name in sheet.vocations for sheet in sheets)


def _calling_and_tags(sheet: Character, request: Learning) -> tuple[str, list[str]]:
    """With none named it is their first."""
    own, words = sheet.vocations, [word.lower() for word in (*request.under, *request.checked)]
    calling = next(iter([*filter(None, [request.calling]), *(word for word in words if word in own), *own]), "")
    return calling, [*request.all_aspects(), *(word for word in words if word not in own)]


def _learn_attack(scene: Play, sheet: Character, request: Learning) -> None:
    calling, aspects = _calling_and_tags(sheet, request)
    spell = request.calling or request.dice_up or request.unpowered or request.under
    figures = Figures(
        damage=request.pool, damage_type=request.damage_type, aspects=aspects, unpowered=request.unpowered
    )
    weapon = weapon_of(request.name, figures.copy(update={"calling": spell and calling, "difficulty": request.dice_up}))
    with_weapon(sheet, weapon)
    _tell(scene, sheet, f"{sheet.name} has {with_article(weapon.name)} attack: {weapon.summary()}.")


def _learn_feat(scene: Play, sheet: Character, request: Learning) -> None:
    calling, aspects = _calling_and_tags(sheet, request)
    feat = Feat(
        name=request.name,
        calling="" if request.damage or "assist" in aspects else calling,
        difficulty=request.dice_up,
        damage=request.damage or 0,
        aspects=[aspect for aspect in aspects if aspect != "assist"],
    )
    sheet.feats = [*(other for other in sheet.feats if other.name != feat.name), feat]
    _tell(scene, sheet, f"{sheet.name} has the feat {feat.name}: {feat.summary()}.")


class Grading(Request):
    who: list[str] = actors()
    name: str = text("thing", "Which feat?")
    difficulty: int = number("aspect_difficulty", "At how many dice?")

    def describe(self, title: str) -> str:
        return f"making {self.name} {self.difficulty:+d}d for {listed(self.who)}"


@move(
    "edit", "a feat's difficulty", verbs=["set"], when=["thing+aspect_difficulty"], by="dm", tolerates=["die_modifier"]
)
def grade(scene: Play, request: Grading) -> None:
    for sheet in map(scene.sheet, request.who):
        actions: dict[str, Feat | Weapon] = {action.name: action for action in sheet.attacks}
        actions |= {feat.name: feat for feat in sheet.feats}
        if not (found := fitting(request.name, actions)):
            raise Refusal(f"{sheet.name} has no feat or attack called {request.name}.")
        action = scene.pick(request.name, "Which one", {name: actions[name] for name in found})
        action.difficulty = request.difficulty
        _tell(scene, sheet, f"{sheet.name}'s {action.name} is now: {action.summary()}.")


class Forgetting(Request):
    who: list[str] = actors()
    name: str = text("thing", "What comes off the sheet?")

    def describe(self, title: str) -> str:
        return f"taking {self.name} off the sheet of {listed(self.who)}"


@move("edit", "a feat given up", verbs=["forget"], says="{who} forgets pick locks", by="dm", tolerates=["gear_word"])
def discard(scene: Play, request: Forgetting) -> None:
    for sheet in map(scene.sheet, request.who):
        sort, name = _to_discard(scene, sheet, request.name)
        if sort == "weapon":
            sheet.attacks = [weapon for weapon in sheet.attacks if weapon.name != name]
        elif sort == "feat":
            sheet.feats = [feat for feat in sheet.feats if feat.name != name]
        elif sort == "vantage":
            del sheet.vantages[name]
        else:
            sheet.callings.pop(name, None)
        _tell(scene, sheet, f"{sheet.name} no longer has the {sort} {name}.")


def _to_discard(scene: Play, sheet: Character, said: str) -> tuple[str, str]:
    """Its sort and name. A name may come with its sort, as "thief weapon" does, which spares a calling of that name."""
    own = [(sort, name) for sort, names in sheet.words().items() for name in names]
    names = fitting(said, dict.fromkeys(name for _, name in own))
    rest, _, last = said.lower().rpartition(" ")
    if not names and rest and last in _SORTS:
        own = [(sort, name) for sort, name in own if sort == _SORTS[last]]
        names = fitting(rest, [name for _, name in own])
    if not names:
        raise Refusal(f"{sheet.name} has no {said} to lose.")
    return scene.pick(said, "Which one", {f"{name} {sort}": (sort, name) for sort, name in own if name in names})


@move(
    "edit",
    "a step on the dice tree",
    verbs=["raise", "lower"],
    when=["ability", "calling", "derived=agility", "derived=attack"],
    by="dm",
    tolerates=["apiece", "die_modifier"],
)
def climb(scene: Play, request: Shift) -> None:
    """An attribute goes up or down by branches. Any other figure is the shared move's."""
    for sheet in map(scene.sheet, request.who):
        pools: dict[str, Any] = {}
        for path, step in request.figures.items():
            if isinstance(now := sheet.look_up(path), str) and type(step) is int:
                pools[path] = str(Pool.parse(now).climb(request.direction * abs(step)))
            elif path.startswith(("abilities.", "callings.")) or path in ("agility", "attack"):
                pools[path] = step if isinstance(step, str) else scene.need(path, f"What is {label(path)} now?", "dice")
        if pools:
            apply_edits(scene, sheet.name, pools)
        if (others := {path: step for path, step in request.figures.items() if path not in pools}) or not pools:
            raise_field(scene, request.copy(update={"who": [sheet.name], "figures": others}))
