"""A request to cast, and the spell, level, school and targets that it comes to."""

from dataclasses import dataclass

from assistant.games.dragonbane.engine import rolls, tables, wounds
from assistant.games.dragonbane.engine.blows import Blow
from assistant.games.dragonbane.engine.calls import Defended
from assistant.games.dragonbane.engine.gear import Spell
from assistant.games.dragonbane.engine.rolls import Trial
from assistant.games.dragonbane.sheet import Character
from assistant.games.dragonbane.state import Play
from assistant.games.kit import Refusal, actor, choose, circumstances, dice, flag, listed, number, owned, targets, text

READYING = "readying a spell"  # a circumstance, which holds the spell's name and the round


class Cast(Defended):
    who: str = actor("Who casts?")
    at: list[str] = targets()
    spell: str | None = owned("spell")
    school: str | None = text("tested", kinds=["skill"])
    level: int | None = number("power_level")
    spent: int | None = number("wp_spent", role="amount")
    from_body: bool = flag("from_body", verbs=["body_power"])
    grimoire: bool = flag("grimoire")
    body_die: str | None = dice()  # with no power from the body, it is the spell's damage or healing
    heals: bool = flag("heals")
    effect: str = "free"  # of a dragon
    second: bool = False  # it is a dragon's second spell: a bane, and no turn

    def describe(self, title: str) -> str:
        return f"{self.spell or 'a spell'} cast by {self.who}" + (f" on {listed(self.at)}" if self.at else "")


@dataclass(frozen=True)
class Casting:
    """A spell that the rules allow, before any dice."""

    who: Character
    spell: Spell
    level: int
    targets: list[Character]
    trial: Trial | None  # a trick has none

    @property
    def cost(self) -> int:
        return tables.spell_cost(self.level, trick=self.spell.trick)

    @property
    def blow(self) -> Blow:
        base = self.spell.damage or self.spell.heal
        more = [("power", str(self.spell.per_level))] * (self.level - 1) if self.spell.per_level else []
        parts = [("damage", str(base)), *more] if base else []
        spell = self.spell
        return Blow(
            spell.name, self.who, parts, ranged=True, ignores_armor=spell.ignores_armor, condition=spell.condition
        )


def _spell(scene: Play, who: Character, request: Cast) -> Spell:
    known = {spell.name: spell for spell in who.spells}
    name = request.spell or circumstances.on(scene, who.name).get(READYING, {}).get("spell")
    if not name and known:
        return scene.pick("spell", "Which spell", known)
    if name and (found := choose(scene, name, known)):
        return known[found]
    lacks = f"{who.name} doesn't know {name}, only {listed(known)}." if known else f"{who.name} knows no spells."
    trained = request.score or who.best(tables.SCHOOLS)
    if not trained or (known and (scene.role != "dm" or not scene.need("unlisted", f"{lacks} Cast it anyway?", "yes"))):
        raise Refusal(f"{lacks} To add one, say '{who.name} learns {name or 'fireball'}, 2d6 damage'.")
    return Spell(name=(name or "a spell")[:60])


def _as_called(spell: Spell, request: Cast) -> Spell:
    """With the dice and the school that the DM gave for this casting."""
    changes: dict[str, str | None] = {"school": request.school} if request.school else {}
    if request.body_die and not request.from_body:
        changes |= {"heal" if spell.heal or request.heals else "damage": request.body_die, "per_level": None}
    return spell.copy(update=changes)


def _require_free(scene: Play, who: Character, spell: Spell) -> None:
    if who.metal:
        raise Refusal(f"{who.name} can't use magic with metal worn or at hand. Say '{who.name} puts the metal away'.")
    for need in spell.requires:
        if bars := [bar for bar in tables.SPELL_BARS.get(need, ()) if circumstances.holds(scene, who.name, bar)]:
            raise Refusal(f"{spell.name.capitalize()} needs a {need}, and {who.name} is {bars[0]}.")


def _level(request: Cast, spell: Spell) -> int:
    level = 1 if request.level is None else request.level
    if request.spent is not None and request.level is None and not spell.trick:
        level = request.spent // 2
    if not 1 <= level <= tables.MAX_POWER_LEVEL:
        raise Refusal(f"Power levels run from 1 to {tables.MAX_POWER_LEVEL}, at 2 WP each.")
    if level > 1 and (spell.trick or not spell.levels):
        raise Refusal(f"{spell.name.capitalize()} has no power levels. Cast it plain.")
    if request.spent not in (None, cost := tables.spell_cost(level, trick=spell.trick)):
        raise Refusal(f"That costs {cost} WP, not {request.spent}: a spell is 2 a power level, and a trick 1.")
    return level


def _school(who: Character, spell: Spell, request: Cast) -> str:
    if spell.school != "general":
        return spell.school
    schools = (*tables.SCHOOLS, *(known.school for known in who.spells))
    if best := who.best(schools) or ("magic" if request.score else None):
        return best
    raise Refusal(f"{who.name} has no school of magic. Give one first, as in 'set {who.name}'s animism to 12'.")


def _require_willpower(who: Character, spell: Spell, cost: int) -> None:
    if who.wp < cost:
        hint = f" To pay in HP, say '{who.name} draws a d8 from {who.his} body to cast {spell.name}'."
        raise Refusal(f"{who.name} has {who.wp} WP, and that costs {cost}.{hint * (who.wp <= 1 and not spell.heal)}")


def prepare(scene: Play, request: Cast, *, aimed: bool = True) -> Casting:
    who = scene.sheet(request.who)
    rolls.require_able(who)
    spell = _as_called(_spell(scene, who, request), request)
    _require_free(scene, who, spell)
    if (request.grimoire or not spell.prepared) and spell.reaction:
        raise Refusal(f"{spell.name.capitalize()} is a reaction spell, which can't be cast from a grimoire.")
    level = _level(request, spell)
    banes = ["a second spell"] * request.second
    test = None if spell.trick else rolls.trial(who, _school(who, spell, request), request, banes=banes)
    if aimed and not request.from_body:
        _require_willpower(who, spell, tables.spell_cost(level, trick=spell.trick))
    names = request.at
    if not names and aimed and (spell.damage or spell.heal):
        names = scene.need("at", f"Who is the target of {spell.name}?", "people")
    casting = Casting(who, spell, level, [scene.sheet(name) for name in names], test)
    for target in casting.targets if spell.damage or spell.heal else []:
        wounds.require_alive(target)
    return casting
