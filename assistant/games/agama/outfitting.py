"""Putting attacks, feats, callings and vantages on a sheet by talking, and taking them off."""

from __future__ import annotations

from typing import Any

import pydantic

from assistant.games.agama.gear import Weapon
from assistant.games.agama.sheet import Character
from assistant.games.agama.state import AgamaScene
from assistant.games.kit.old import (
    Refusal,
    Request,
    Said,
    choose,
    dice,
    flag,
    listed,
    move,
    number,
    reads,
    tally,
    term,
    victims,
)
from assistant.games.kit.sheet import fault
from assistant.games.kit.wording import with_article

_ARTICLES = {"a", "an", "the", "called", "named"}
_NOT_IN_A_NAME = {"has", "have", "gets", "is", "does", "doing", "that", "which", "each", "his", "her", "its", "me"}
_NOT_IN_A_NAME |= {"with", "at", "and", "for", "of", "as", "from", "to"}
_SIGNED = ("snap", "quality", "poison")


def _name(*kinds: str) -> Any:
    """A thing's name: a known one with the unknown words around it ("flaming sword"), or the words after "a"."""

    def read(said: Said, _: AgamaScene) -> str | None:
        labels = said.find("gear_word")
        known = [m for m in said.take(*kinds) if not any(label.holds(m) for label in labels)]
        verb = said.verb.start if said.verb else 0
        places = [m.end for m in labels] + [i + 1 for i in range(verb, len(said.words)) if said.low(i) in _ARTICLES]
        firm = {
            i
            for m in said.mentions
            if m.kind in ("number", "dice", "gear_word") or m.names
            for i in range(m.start, m.end)
        }
        firm |= {m.start for m in said.find("die_modifier", "damage_type", "aspect", "equips")}

        def free(place: int) -> bool:
            return said.low(place).isalpha() and place not in firm and said.low(place) not in _ARTICLES | _NOT_IN_A_NAME

        if owned := [m for m in known if said.before(m) == ["'s"]]:
            return str(owned[0].value)
        for start in [*places, *(m.start for m in known)]:
            end = start
            while free(end):
                end += 1
            if end > start:
                inner = next((m for m in known if (m.start, m.end) == (start, end)), None)
                return str(inner.value) if inner else said.written(start, end).lower()
        return None

    # A new name is no mention, so the words that lead to one are what shows that it was given.
    return reads(read, *kinds, "equips", "learns", "gear_word", question="What is it called?")


def read_aspects(said: Said, _: AgamaScene) -> list[str] | None:
    aspects = []
    for mention in said.take("aspect"):
        figure = next((m.value for m in said.inside(mention, "number", "dice")), "")
        minus = any(word.low == "minus" for word in said.words[mention.start : mention.end])
        if isinstance(figure, int) and mention.value in _SIGNED:
            figure = f"{-abs(figure) if minus else figure:+d}"
        against = "".join(f" {m.value}" for m in said.use(*said.inside(mention, "ability", "derived")))
        aspects.append(f"{mention.value}{against} {figure}".strip())
    return aspects or None


def _calling(said: Said, _: AgamaScene) -> str | None:
    return next((str(mention.value) for mention in said.take("calling")), None)


def _tell(scene: AgamaScene, sheet: Character, headline: str) -> None:
    scene.tell({"kind": "edit", "who": sheet.name}, headline, private=sheet.side == "foes")


def _edit(scene: AgamaScene, sheet: Character, fields: dict[str, Any]) -> None:
    try:
        scene.replace(sheet.edited(fields))
    except pydantic.ValidationError as error:
        raise Refusal(f"That won't go on {sheet.name}'s sheet ({fault(error)}).") from None


class Outfit(Request):
    who: list[str] = victims(either=["equips"])
    aspects: list[str] = reads(read_aspects, "aspect", default=[])
    calling: str | None = reads(_calling, "calling")


class Arming(Outfit):
    name: str = _name("weapon", "unarmed")
    damage_type: str | None = term("damage_type")
    new: bool = reads(lambda said, _: any(word.low in ("a", "an") for word in said.words), default=False)
    unpowered: bool = flag("no_muscle")
    difficulty: int = tally("die_modifier")
    damage: str | None = dice()

    def describe(self, title: str) -> str:
        return f"giving {listed(self.who)} {with_article(self.name)}"


@move(
    "edit",
    "a new attack",
    called_by=[
        "equips+weapon",
        "equips+unarmed",
        "equips+damage_type",
        "equips+gear_word",
        "weapon+dice",
        "weapon+aspect",
    ],
    says="give {who} a mace, 1d8 blunt",
    by="dm",
    absorbs=["roll_dice", "set_field", "damage", "attack", "learn", "check"],
    tolerates=["ability", "derived", "hands", "element"],
)
def arm(scene: AgamaScene, request: Arming) -> None:
    armed: dict[str, list[str]] = {}
    for sheet in map(scene.sheet, request.who):
        weapon = _described(scene, request, _starting_point(scene, sheet, request))
        attacks = {own.name: own.dump() for own in sheet.attacks} | {weapon["name"]: weapon}
        _edit(scene, sheet, {"attacks": list(attacks.values())})
        armed.setdefault(f"{with_article(weapon['name'])}: {Weapon.parse_obj(weapon).summary()}", []).append(sheet.name)
    for gear, names in armed.items():
        _tell(scene, scene.sheet(names[0]), f"{listed(names)} {'has' if len(names) == 1 else 'each have'} {gear}.")


def _starting_point(scene: AgamaScene, sheet: Character, request: Arming) -> dict[str, Any]:
    """The one that the sheet has, to be changed. Else, if it is not described, one like another at the table."""
    own = {weapon.name: weapon for weapon in sheet.attacks}
    name = request.name if request.new else choose(scene, request.name, own) or request.name
    others = (weapon for other in scene.sheets(dead=True) for weapon in other.attacks if weapon.name == name)
    model = own.get(name) or (None if request.damage else next(others, None))
    return model.dump() if model else {"name": name, "aspects": [], "muscle": not request.calling}


def _described(scene: AgamaScene, request: Arming, weapon: dict[str, Any]) -> dict[str, Any]:
    said = {"damage": request.damage, "type": request.damage_type, "calling": request.calling}
    weapon = weapon | {field: value for field, value in said.items() if value}
    name = weapon["name"]
    weapon["damage"] = weapon.get("damage") or scene.need(
        f"{name}:damage", f"What damage does the {name} roll?", "dice"
    )
    question = f"Is the {name} piercing, sharp, blunt or impact?"
    weapon["type"] = weapon.get("type") or scene.need(f"{name}:type", question, "damage_type")
    aspects = [*weapon["aspects"], *request.aspects]
    if request.difficulty > 0 and not weapon.get("calling"):
        aspects.append(f"quality {request.difficulty:+d}")
    elif request.difficulty:
        weapon["difficulty"] = request.difficulty
    weapon["aspects"] = list({aspect.split()[0]: aspect for aspect in aspects}.values())
    return weapon | {"muscle": weapon["muscle"] and not request.unpowered}


def _sort(said: Said, _: AgamaScene) -> str | None:
    """The word "called" has the same stem as "calling", and names no sort."""
    return next((str(m.value) for m in said.take("gear_word") if said.low(m.start) != "called"), None)


class Learning(Outfit):
    name: str = _name("feat", "vantage")
    what: str = reads(_sort, "gear_word", default="feat")
    damage: int | None = number("extra_damage")
    dice_up: int = tally("die_modifier")
    pool: str | None = dice()

    def describe(self, title: str) -> str:
        return f"giving {listed(self.who)} the {self.what} {self.name}"


@move(
    "edit",
    "a new feat, calling or vantage",
    called_by=["equips+gear_word", "learns", "gear_word"],
    says="{who} learns the feat tumble, rogue -1d",
    by="dm",
    absorbs=["set_field", "check"],
)
def learn(scene: AgamaScene, request: Learning) -> None:
    name = request.name
    for sheet in map(scene.sheet, request.who):
        if request.what == "calling":
            pool = request.pool or scene.need("pool", f"What does {sheet.name} roll for {name}?", "dice")
            _edit(scene, sheet, {"callings": {**sheet.callings, name: pool}})
            _tell(scene, sheet, f"{sheet.name} has the calling {name} at {pool}.")
        elif request.what in ("vantage", "disadvantage"):
            worth = request.dice_up or int(scene.need("worth", f"How many dice is {name} worth?"))
            worth = -abs(worth) if request.what == "disadvantage" else worth
            _edit(scene, sheet, {"vantages": {**sheet.vantages, name: worth}})
            _tell(scene, sheet, f"{sheet.name} has {name} {worth:+d}d, which counts when you name it.")
        else:
            _learn_feat(scene, sheet, request)


def _learn_feat(scene: AgamaScene, sheet: Character, request: Learning) -> None:
    if request.pool:
        raise Refusal(f"A feat with a damage roll is an attack. Say 'give {sheet.name} a {request.name}, 1d6 blunt'.")
    calling = "" if request.damage or "assist" in request.aspects else request.calling
    if calling is None:
        choices = {name: name for name in sheet.callings} or {"an assist": ""}
        calling = scene.pick("calling", f"Which calling is {request.name} checked with", choices)
    aspects = [aspect for aspect in request.aspects if aspect != "assist"]
    feat = {"name": request.name, "calling": calling, "difficulty": request.dice_up, "damage": request.damage or 0}
    others = [other.dump() for other in sheet.feats if other.name != request.name]
    _edit(scene, sheet, {"feats": [*others, feat | {"aspects": aspects}]})
    _tell(scene, sheet, f"{sheet.name} has the feat {request.name}: {sheet.feats[-1].summary()}.")


def _owned(said: Said, _: AgamaScene) -> str | None:
    return next((str(mention.value) for mention in said.take("weapon", "feat", "vantage", "calling")), None)


class Losing(Request):
    who: list[str] = victims()
    name: str = reads(_owned, "weapon", "feat", "vantage", "calling", question="What is lost?")

    def describe(self, title: str) -> str:
        return f"taking the {self.name} off the sheet of {listed(self.who)}"


@move(
    "edit",
    "losing an attack or a feat",
    called_by=["discards+weapon", "discards+feat", "discards+vantage", "discards+calling"],
    says="{who} loses the dagger",
    by="dm",
)
def discard(scene: AgamaScene, request: Losing) -> None:
    for sheet in map(scene.sheet, request.who):
        name = choose(scene, request.name, [name for names in sheet.words().values() for name in names])
        if not name:
            raise Refusal(f"{sheet.name} has no {request.name} to lose.")
        sheet.attacks = [weapon for weapon in sheet.attacks if weapon.name != name]
        sheet.feats = [feat for feat in sheet.feats if feat.name != name]
        sheet.vantages.pop(name, None)
        sheet.callings.pop(name, None)
        _tell(scene, sheet, f"{sheet.name} no longer has the {name}.")
