"""Putting spells, skills, abilities and monster attacks on a sheet, and taking them off."""

from __future__ import annotations

from typing import Any

import pydantic

from assistant.games.dragonbane.engine import tables
from assistant.games.dragonbane.engine.gear import MonsterAttack, Spell
from assistant.games.dragonbane.sheet import Character
from assistant.games.dragonbane.state import Play
from assistant.games.kit import (
    Item,
    Refusal,
    Request,
    actor,
    actors,
    choose,
    dice,
    flag,
    gear,
    listed,
    move,
    named,
    number,
    numbers,
    referred,
    term,
    terms,
    text,
    thing_name,
)
from assistant.games.kit.fields import only
from assistant.games.kit.nouns import fitting
from assistant.games.kit.wording import capitalised

_TOLERATED = ("apiece", "element", "field", "ritual", "stranger", "distance")


class Learning(Request):
    who: list[str] = actors("Who learns it?")
    referred_to: str | None = referred("who")
    name: str = text("thing", "What is it called?")
    sort: str | None = term("learnt")  # "spell", "ability" or "attack"
    school: str | None = term("school")
    trick: bool = flag("trick")
    reaction: bool = flag("reaction")
    ignores_armor: bool = flag("no_armor")
    fixed: bool = flag("no_levels")
    lasts: str | None = term("lasts")
    takes: str | None = term("casting_time")
    requires: list[str] = terms("requirement")
    prepared: bool | None = term("preparing")
    per_level: str | None = dice("per_level")
    healing: str | None = dice("heals")
    heals: bool | None = flag("heals")
    range: int | None = number("reach")
    cost: int | None = number("wp_cost")
    rank: int | None = number("rank")
    type: str | None = term("damage_type")
    condition: str | None = only("condition", named("condition", "condition", "state"))
    allows: list[str] = terms("allows")
    level: int | None = number("skill_level", role="value")
    faces: list[int] = numbers("ordinal", "amount")
    effect: str | None = dice()

    @pydantic.root_validator(pre=True)
    def _as_released(cls, given: dict[str, Any]) -> dict[str, Any]:
        values = {"effect" if name == "damage" else name: value for name, value in given.items() if value is not None}
        return values | {name: [values[name]] for name in ("who", "allows") if isinstance(values.get(name), str)}

    def completed(self, scene: Play) -> Learning:
        """With nobody named, a change to a known spell or attack is for whoever has it."""
        name = thing_name(self.name)
        if self.referred_to or scene.actors:
            return self.copy(update={"name": name})
        owners = [who.name for who in scene.sheets() if name in _known(who)]
        return self.copy(update={"name": name, "who": self.who if set(self.who) & set(owners) else owners or self.who})

    def describe(self, title: str) -> str:
        return f"put {self.name} on {listed(self.who)}'s sheet"


def _known(who: Character) -> list[str]:
    return [*(each.name for each in (*who.spells, *who.monster_attacks)), *who.abilities]


def _sort_of(request: Learning, who: Character) -> str:
    """What it is, where the DM did not say: that goes by its figures and by who learns it."""
    name = request.name
    magical = request.school or request.trick or request.per_level or request.takes or request.requires or request.lasts
    if tables.skill_name(name) in tables.SKILLS:
        return "skill"
    if request.sort == "entry" or fitting(name, (entry.name for entry in who.monster_attacks), loosely=False):
        return "entry"
    if magical or request.sort == "spell" or any(spell.name == name for spell in who.spells):
        return "spell"
    if request.sort == "ability":
        return "ability"
    hurts = request.effect or request.condition or request.allows
    if request.faces or (who.is_monster and (hurts or request.sort or not request.cost)):
        return "entry"
    if request.sort == "attack" or (hurts and who.side == "foes" and not who.is_mage):
        return "weapon" if request.effect and not (request.condition or request.allows) else "entry"
    mage = who.is_mage or who.described_as.calling in tables.MAGES
    return "spell" if mage or hurts or request.heals else "ability"


@move(
    "edit",
    "a new spell or ability",
    verbs=["learn"],
    says="{who} learns fireball, 2d6 damage, 1d6 more per level",
    by="dm",
    tolerates=_TOLERATED,
    overheard=False,
)
def learn_spell(scene: Play, request: Learning) -> None:
    ways = {"skill": _skill, "entry": _entry, "spell": _spell, "ability": _ability, "weapon": _weapon}
    for who in map(scene.sheet, request.who):
        ways[_sort_of(request, who)](scene, request, who)


@move(
    "edit",
    "a change to a spell or an attack",
    verbs=["set"],
    when=["spell+thing", "monster_attack+thing"],
    by="dm",
    tolerates=_TOLERATED,
    overheard=False,
)
def relearn(scene: Play, request: Learning) -> None:
    for who in map(scene.sheet, request.who):
        if name := choose(scene, request.name, _known(who)):
            learn_spell(scene, request.copy(update={"who": [who.name], "name": name}))
        elif any(weapon.name == request.name for weapon in who.attacks):
            _weapon(scene, request, who)
        else:
            raise Refusal(f"{who.name} has no {request.name}.")


@move(
    "edit",
    "a monster attack",
    verbs=["learn"],
    when=["learnt=entry"],
    says="give {foe} a monster attack called bite, 2d8 damage",
    by="dm",
    tolerates=_TOLERATED,
    overheard=False,
)
def add_entry(scene: Play, request: Learning) -> None:
    for who in map(scene.sheet, request.who):
        _entry(scene, request, who)


def _given(**fields: Any) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value}


def _skill(scene: Play, request: Learning, who: Character) -> None:
    skill = tables.skill_name(request.name)
    level = (
        request.level or next(iter(request.faces), None) or scene.need(skill, f"At what level is {who.name}'s {skill}?")
    )
    if not 0 < level <= tables.HIGHEST_LEVEL:
        raise Refusal(f"A skill runs from 1 to {tables.HIGHEST_LEVEL} here.")
    who.skills[skill] = level
    scene.tell_edit(who, f"{who.name} has {skill} {level}.", private=who.side == "foes")


def _ability(scene: Play, request: Learning, who: Character) -> None:
    who.abilities[request.name] = max(0, request.cost or who.abilities.get(request.name, 0))
    scene.tell_edit(who, f"{who.name} has the ability {request.name}.", private=who.side == "foes")


def _weapon(scene: Play, request: Learning, who: Character) -> None:
    figures = _given(damage=request.effect, type=request.type, level=request.level, range=request.range)
    thing = gear.receive(scene, who, Item(name=request.name, figures=figures))
    scene.tell_edit(
        who, f"{who.name} attacks with {request.name}.", f"{capitalised(thing.held.summary)}." if thing.held else ""
    )


def _spell(scene: Play, request: Learning, who: Character) -> None:
    """What was said, over what is known of a spell of that name."""
    name = request.name
    known = next((spell for other in [who, *scene.sheets()] for spell in other.spells if spell.name == name), None)
    heals = request.heals or (known and known.heal) or name.startswith(tables.HEALING_SPELL_WORDS)
    fields = (known.dict() if known else {"name": name, "condition": tables.SPELL_CONDITIONS.get(name)}) | _given(
        **request.dict(include={"school", "trick", "reaction", "ignores_armor", "lasts", "takes", "requires"}),
        **request.dict(include={"per_level", "range", "condition"}),
        **{"heal" if heals else "damage": request.healing or request.effect},
    )
    fields |= {"levels": False} if request.fixed else {}
    fields |= {} if request.prepared is None else {"prepared": request.prepared}
    spell = Spell.parse_obj(fields)
    who.spells = list(({old.name: old for old in who.spells} | {name: spell}).values())
    scene.tell_edit(who, f"{who.name} knows {name}.", f"{capitalised(spell.summary())}.", private=who.side == "foes")


def _entry(scene: Play, request: Learning, who: Character) -> None:
    """A number that another attack had is taken over."""
    if not all(1 <= face <= tables.MONSTER_ENTRIES for face in request.faces):
        raise Refusal(f"A monster's attacks are numbered from 1 to {tables.MONSTER_ENTRIES}.")
    table = {known.name: known for known in who.monster_attacks}
    fields = (table[request.name].dict() if request.name in table else {"name": request.name}) | _given(
        damage=request.effect, **request.dict(include={"condition", "range", "ignores_armor", "faces"})
    )
    allowed = {
        "parry": {"parry": True},
        "no parry": {"parry": False},
        "nothing": {"dodge": False},
        "dodge": {"dodge": True},
    }
    entry = MonsterAttack.parse_obj(fields | {key: v for word in request.allows for key, v in allowed[word].items()})
    for place, other in enumerate(table.values(), 1):
        if request.faces and len(table) == tables.MONSTER_ENTRIES:
            other.faces = other.faces or [place]
        other.faces = [face for face in other.faces if face not in request.faces] or other.faces
    table = {
        name: other for name, other in table.items() if name == entry.name or not set(other.faces) & set(entry.faces)
    }
    entries = list((table | {entry.name: entry}).values())
    if len(entries) > tables.MONSTER_ENTRIES:
        raise Refusal(f"{who.name}'s table is full, at {tables.MONSTER_ENTRIES} attacks. Remove one first.")
    who.monster_attacks = sorted(entries, key=lambda each: min(each.faces, default=entries.index(each) + 1))
    place = min(entry.faces, default=who.monster_attacks.index(entry) + 1)
    scene.tell_edit(
        who, f"{who.name}'s attack {place} is {entry.name}: {entry.summary() or 'no damage'}.", private=True
    )


class Forgetting(Request):
    who: str = actor("Whose is it?")
    name: str = text("thing", "Which one?")

    def describe(self, title: str) -> str:
        return f"take {self.name} off {self.who}'s sheet"


@move("edit", "forgetting a spell or an attack", says="{who} forgets the spell", by="dm", overheard=False)
def forget(scene: Play, request: Forgetting) -> None:
    who = scene.sheet(request.who)
    if not (names := fitting(request.name, [*_known(who), *who.skills])):
        raise Refusal(f"{who.name} has no {request.name}.")
    name = scene.pick("name", "Which one", {name: name for name in names})
    who.spells = [spell for spell in who.spells if spell.name != name]
    who.abilities.pop(name, None)
    who.skills.pop(name, None)
    if any(entry.name == name for entry in who.monster_attacks):
        who.monster_attacks, who.last_attack = [entry for entry in who.monster_attacks if entry.name != name], 0
    scene.tell_edit(who, f"{who.name} no longer has {name}.", private=who.side == "foes")
