"""A new character, with the weapons that are named in the same breath."""

from assistant.games.common import newcomers as adding
from assistant.games.kit.old import Said, listed, move, reads

from .turn import Fight
from .weapons import common_weapon


def _read_weapons(said: Said, _: Fight) -> list[str] | None:
    """ "A sword" and "swords" are weapons, and "Sword 2" is a skill."""
    numbers = {mention.start for mention in said.find("number")}
    cue = next((i for i, word in enumerate(said.words) if word.low in ("with", "has", "have", "carrying")), None)
    found = [m for m in said.find("weapon") if cue and m.start > cue and m.end not in numbers]
    return [str(m.value) for m in said.use(*found) if said.low(m.end) not in ("skill", "of", "at")] or None


class Recruit(adding.Addition):
    weapons: list[str] = reads(_read_weapons, "weapon", default=[])


@move(
    "edit", "a new character", called_by=["add"], says="add Lin", by="dm", absorbs=adding.add.absorbs, overheard=False
)
def add(scene: Fight, request: Recruit) -> None:
    before = len(scene.cast.names)
    adding.add(scene, request)
    known = [weapon for name in request.weapons if (weapon := common_weapon(name))]
    for who in map(scene.sheet, scene.cast.names[before:]):
        who.weapons += [weapon.copy() for weapon in known if weapon not in who.weapons]
    if known:
        scene.remind(f"Armed with {listed(known)}.", private=True)
    if others := [name for name in request.weapons if not common_weapon(name)]:
        scene.remind(f"I left out the {listed(others)}: give it with its multiplier.", private=True)
