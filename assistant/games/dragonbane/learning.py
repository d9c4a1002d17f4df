"""Putting spells and monster attacks on a sheet."""

from typing import Any

from assistant.games.dragonbane import tables
from assistant.games.dragonbane.equipping import tell_edit
from assistant.games.dragonbane.gear import MonsterAttack, Spell
from assistant.games.dragonbane.sheet import Play
from assistant.games.kit.old import Refusal, Request, Said, actor, actors, choose, dice, flag, listed, move, reads, term

_BEFORE_NAME = {"a", "an", "the", "new", "called", "named", ":", ",", "spell", "trick", "magic", "attack", "with", "is"}
_AFTER_NAME = {",", ".", ":", "(", "for", "that", "which", "with", "as", "and", "it", "to", "spell", "trick", "attack"}
_AFTER_NAME |= {"does", "deals", "doing", "dealing", "from", "is", "now", "monster"}


def _read_name(said: Said, _: Play) -> str | None:
    """The words after "learns" or "called". They may be game words, as in "healing touch" or "tail swipe"."""
    lows = [word.low for word in said.words]
    stops = {m.start for m in said.find("person", "number", "dice")}
    details = {m.start for m in said.find("allows", "lasts", "no_armor", "no_levels", "per_level")}
    details |= {m.start for m in said.find("skill") if m.value in tables.SCHOOLS}
    stops |= details | {m.start for m in said.find("heals") if said.low(m.start) == "heals"}
    leads = [place + 1 for place, low in enumerate(lows) if low in ("called", "named")]
    leads += [m.end for m in said.find("learns", "forgets", "new_entry")] + [m.end for m in said.find("person")]
    for start in leads:
        while said.low(start) in _BEFORE_NAME | {"'s"} or any(m.start == start for m in said.find("person")):
            start += 1
        end = start
        while end < len(lows) and end not in stops and lows[end] not in _AFTER_NAME:
            end += 1
        inside = [m for m in said.mentions if start <= m.start < end]
        if end > start and not any(m.kind in ("equips", "learns", "new_entry") and m.start == start for m in inside):
            said.use(*inside)
            return said.written(start, end).lower()[:60]
    return None


def _unused(kind: str) -> Any:
    """As `term`, but not from the words of the name."""
    return reads(lambda said, _: next((m.value for m in said.use(*said.unused(kind))), None), kind)


class Learning(Request):
    who: str = actor("Who learns it?")
    name: str = reads(_read_name, "learns", question="What is the spell called?")
    school: str | None = _unused("skill")
    heals: bool | None = _unused("heals")
    trick: bool = flag("trick")
    reaction: bool = flag("reaction")
    ignores_armor: bool = flag("no_armor")
    fixed: bool = flag("no_levels")
    lasts: str | None = term("lasts")
    per_level: str | None = dice("per_level")
    effect: str | None = dice()

    def describe(self, title: str) -> str:
        return f"{self.who} learning {self.name}"


@move(
    "edit",
    "a new spell",
    called_by=["learns", "spell+dice+per_level"],
    says="{who} learns fireball, 2d6 damage, 1d6 more per level",
    by="dm",
    whole=True,
    tolerates=["damage_word", "deals", "field", "span", "minutes", "power_level"],
)
def learn_spell(scene: Play, request: Learning) -> None:
    who = scene.sheet(request.who)
    if tables.skill_name(request.name) in tables.SKILLS:
        raise Refusal(f"That is a skill. Give it a level, as in 'set {who.name}'s {request.name} to 12'.")
    heals = request.heals or request.school == "healing"
    known = next((spell for other in scene.sheets() for spell in other.spells if spell.name == request.name), None)
    fields = request.dict(include={"name", "trick", "reaction", "ignores_armor", "lasts", "per_level"})
    fields |= {"heal" if heals else "damage": request.effect, "levels": not request.fixed}
    fields["school"] = request.school if request.school != "healing" else None
    given = {key: value for key, value in fields.items() if value is not None and value != (key == "levels")}
    spell = Spell.parse_obj((known.dict() if known else {}) | given)
    who.spells = [other for other in who.spells if other.name != spell.name] + [spell]
    tell_edit(scene, who, f"{who.name} knows {spell.name}.", f"{spell.summary().capitalize()}.")


def _read_known(said: Said, _: Play) -> str | None:
    return next((str(m.value) for m in said.take("spell", "monster_attack")), None)


class Forgetting(Request):
    who: str = actor("Whose is it?")
    name: str = reads(_read_known, "spell", "monster_attack", question="Which one?", expects="spell")


@move(
    "edit",
    "forgetting a spell or an attack",
    called_by=["forgets+spell", "forgets+monster_attack"],
    says="{who} forgets the spell",
    by="dm",
    tolerates=["attack_verb"],
)
def forget(scene: Play, request: Forgetting) -> None:
    who = scene.sheet(request.who)
    name = choose(scene, request.name, [known.name for known in (*who.spells, *who.monster_attacks)])
    if not name:
        raise Refusal(f"{who.name} has no {request.name}.")
    who.spells = [spell for spell in who.spells if spell.name != name]
    if any(entry.name == name for entry in who.monster_attacks):
        who.monster_attacks, who.last_attack = [entry for entry in who.monster_attacks if entry.name != name], 0
    tell_edit(scene, who, f"{who.name} no longer has {name}.")


class NewEntry(Request):
    who: list[str] = actors("Which monster?")
    name: str = reads(_read_name, "new_entry", question="What is the attack called?")
    condition: str | None = _unused("condition")
    allows: str | None = term("allows")
    damage: str | None = dice()

    def describe(self, title: str) -> str:
        return f"the monster attack {self.name} for {listed(self.who)}"


@move(
    "edit",
    "a monster attack",
    called_by=["new_entry"],
    says="give {foe} a monster attack called bite, 2d8 damage",
    by="dm",
    whole=True,
    tolerates=["damage_word", "deals", "damage_type", "attack_verb", "defence"],
)
def add_entry(scene: Play, request: NewEntry) -> None:
    fields = request.dict(include={"name", "damage", "condition"})
    entry = MonsterAttack(parry=request.allows == "parry", dodge=request.allows != "nothing", **fields)
    for who in map(scene.sheet, request.who):
        table = {known.name: known for known in who.monster_attacks} | {entry.name: entry}
        if len(table) > tables.MONSTER_ENTRIES:
            raise Refusal(f"{who.name}'s table is full, at {tables.MONSTER_ENTRIES} attacks. Remove one first.")
        who.monster_attacks = list(table.values())
        headline = f"{who.name}'s attack {list(table).index(entry.name) + 1} is {entry.name}"
        scene.tell({"kind": "edit", "who": who.name}, f"{headline}: {entry.summary() or 'no damage'}.", private=True)
