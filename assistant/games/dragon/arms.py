"""Choosing a weapon, and putting weapons on a sheet or taking them off."""

from assistant.games.kit.old import Refusal, Request, Said, actor, choose, listed, move, number, reads, term
from assistant.games.kit.wording import with_article

from .acting import overlap
from .sheet import Character
from .turn import Fight
from .weapons import FIST, Weapon, common_weapon

_ARTICLES = {"a", "an", "the", "his", "her", "its", "their", "your", "my", "new", "some", ":", "called", "named"}


def pick_weapon(scene: Fight, who: Character, name: str | None, manner: str | None = None) -> Weapon:
    """The weapon named, or the first that suits the verb's `manner`: "unarmed", "ranged" or "melee"."""
    if name == FIST.name or (manner == "unarmed" and not name):
        return next((weapon for weapon in who.weapons if weapon.name.lower() == FIST.name), FIST)
    if name:
        return _named_weapon(scene, who, name)
    suiting = [
        weapon for weapon in who.weapons if manner not in ("ranged", "melee") or weapon.ranged == (manner == "ranged")
    ]
    if not suiting and manner == "ranged":
        raise Refusal(f"{who.name} has nothing to shoot or throw. Say 'give {who.name} a bow' first.")
    if not suiting and who.weapons:
        return scene.pick("weapon", "With what", {weapon.name: weapon for weapon in [*who.weapons, FIST]})
    return suiting[0] if suiting else FIST


def _named_weapon(scene: Fight, who: Character, name: str) -> Weapon:
    held = {weapon.name: weapon for weapon in who.weapons}
    if found := choose(scene, name, held):
        return held[found]
    kind = common_weapon(name)
    alike = {key: weapon for key, weapon in held.items() if weapon.skill == (kind.skill if kind else name)}
    if not alike:
        raise Refusal(
            f"{who.name} has no {name}, only {who.his} {listed([*held, 'fists'])}. Say 'give {who.name} a {name}'."
        )
    return scene.pick("weapon", "Which one", alike)


def read_weapon(said: Said, _: Fight) -> str | None:
    """A verb that is also a weapon ("clubs") does not name one. An unknown word after "with a" does."""
    found = [m for m in said.take("weapon") if not (said.verb and overlap(m, said.verb))]
    if found := [m for m in found if said.in_core(m)] or [m for m in found if said.before(m) != ["the"]]:
        return str(found[0].value).lower()
    places = [i + 2 for i in range(*said.core) if said.low(i) in ("with", "using") and said.low(i + 1) in _ARTICLES]
    return next((name for name in map(said.plain_from, places) if name and common_weapon(name)), None)


def _read_new_weapon(said: Said, _: Fight) -> str | None:
    """The whole name, as in "a jade-handled short sword"."""
    start = said.verb.end if said.verb else 0
    skills = [
        m for m in said.find("weapon") if {"using", "uses"} & set(said.before(m, 2)) or said.after(m) == ["skill"]
    ]
    known = said.use(*(m for m in said.find("weapon") if m.end >= start and m not in skills))
    for place in range(min([start, *(m.start for m in known)]), len(said.words)):
        if said.low(place) in _ARTICLES:
            continue
        end = place
        while end < len(said.words) and (said.words[end].plain or any(m.start <= end < m.end for m in known[:1])):
            end += 1
        if end > place and (not known or end >= known[0].end):
            said.used += [m for m in said.find("skill") if place <= m.start < end]
            return said.written(place, end).lower()
    return None


def _read_its_skill(said: Said, _: Fight) -> str | None:
    if found := said.unused("skill"):
        return str(said.use(found[0])[0].value).lower()
    places = [i + 1 + (said.low(i + 1) == "the") for i in range(len(said.words)) if said.low(i) in ("using", "uses")]
    return next(filter(None, map(said.plain_from, places)), None)


class Arming(Request):
    who: str = actor("Whose weapon is it?")
    weapon: str = reads(_read_new_weapon, "weapon", question="Which weapon?")
    multiplier: int | None = number("multiplier")
    reach: str | None = term("reach")
    skill: str | None = reads(_read_its_skill, "skill")


@move(
    "edit",
    "a new weapon",
    called_by=["equips+weapon", "equips+multiplier", "weapon_word", "multiplier", "weapon+reach"],
    says="give {who} a sword",
    by="dm",
    tolerates=["ranged_verb", "melee_verb"],
)
def arm(scene: Fight, request: Arming) -> None:
    who = scene.sheet(request.who)
    held = next((weapon for weapon in who.weapons if weapon.name.lower() == request.weapon), None)
    usual = held or common_weapon(request.weapon)
    multiplier = request.multiplier
    if multiplier is None:
        question = f"What is the {request.weapon}'s multiplier? A club is 2, a blade 3."
        multiplier = usual.multiplier if usual else scene.need("multiplier", question)
    if not 0 <= multiplier <= 100 or len(request.weapon) > 60:
        raise Refusal("A weapon takes a short name, and a multiplier from 0 to 100.")
    weapon = Weapon(
        name=request.weapon,
        multiplier=multiplier,
        skill=request.skill or (usual.skill if usual else ""),
        ranged=request.reach == "ranged" if request.reach else bool(usual and usual.ranged),
    )
    who.weapons = [weapon if old is held else old for old in who.weapons] if held else [*who.weapons, weapon]
    what = f"{'ranged, ' * weapon.ranged}times {weapon.multiplier}, using {weapon.skill.title()}"
    untrained = f"Without that skill the target is 9. To add it: '{who.name} has {weapon.skill.title()} 1'."
    scene.tell(
        {"kind": "edit", "who": who.name},
        f"{who.name} has {with_article(weapon.name)}: {what}.",
        untrained * (weapon.skill not in who.skills),
        private=who.side == "foes",
    )


class Handling(Request):
    who: str = actor()
    weapon: str = reads(read_weapon, "weapon", question="Which weapon?", expects="weapon")


@move(
    "edit", "losing a weapon", called_by=["discards+weapon"], says="{who} drops the sword", by="dm", tolerates=["skill"]
)
def disarm(scene: Fight, request: Handling) -> None:
    who = scene.sheet(request.who)
    weapon = _named_weapon(scene, who, request.weapon)
    who.weapons.remove(weapon)
    left = who.weapons[0].name if who.weapons else "fists"
    scene.tell(
        {"kind": "edit", "who": who.name},
        f"{who.name} is without the {weapon.name}.",
        f"Attacks now use {who.his} {left}.",
    )


@move("edit", "drawing a weapon", called_by=["draws+weapon"], says="{who} draws the sword", tolerates=["skill", "free"])
def draw(scene: Fight, request: Handling) -> None:
    """Attacks use the first weapon on a sheet, so drawing one moves it to the front."""
    who = scene.sheet(request.who)
    who.must_stand("draw a weapon")
    weapon = _named_weapon(scene, who, request.weapon)
    who.weapons = [weapon, *(other for other in who.weapons if other is not weapon)]
    scene.tell(
        {"kind": "edit", "who": who.name}, f"{who.name} has the {weapon.name} in hand.", "That is a diceless action."
    )
