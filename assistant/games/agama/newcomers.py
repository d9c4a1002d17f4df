"""The shared "add", with the weapons that a newcomer is described with."""

from __future__ import annotations

from assistant.games.agama.effort import only
from assistant.games.agama.outfitting import Arming, arm, read_aspects
from assistant.games.agama.state import AgamaScene
from assistant.games.common import newcomers as adding
from assistant.games.kit.old import Said, move, reads


def _weapons(said: Said, scene: AgamaScene) -> list[Arming] | None:
    """Each weapon that is named, with the figures after it: "a spear, 1d8 piercing, range 6"."""
    found = [m for m in said.unused("weapon", "unarmed") if said.before(m) != ["add"]]
    found = [m for m in found if not any(used.kind == "new_name" and used.holds(m) for used in said.used)]
    weapons = []
    for weapon, end in zip(found, [*(m.start for m in found[1:]), len(said.words)], strict=False):
        start = weapon.start
        while start and said.words[start - 1].plain:
            start -= 1
        share = only(said, (m for m in said.mentions if weapon.end <= m.start < end))
        rolls = share.use(*[m for m in share.unused("dice") if m.start <= weapon.end + 3][:1])
        weapons.append(
            Arming(
                who=[],
                name=f"{said.written(start, weapon.start) if start < weapon.start else ''} {weapon.value}".lower(),
                damage=rolls[0].value if rolls else None,
                damage_type=next((m.value for m in share.take("damage_type")), None),
                aspects=read_aspects(only(share, (m for m in share.mentions if m.value != "snap")), scene) or [],
                new=True,
            )
        )
    return weapons or None


class Armed(adding.Addition):
    weapons: list[Arming] = reads(_weapons, "weapon", "unarmed", "damage_type", default=[])


@move(
    "edit",
    adding.add.title,
    called_by=adding.add.called_by,
    says=adding.add.says,
    by="dm",
    absorbs=[*adding.add.absorbs, "any attack", "any check"],
    overheard=False,
)
def add(scene: AgamaScene, request: Armed) -> None:
    seated = len(scene.cast.names)
    adding.add(scene, request)
    for weapon in request.weapons:
        arm(scene, weapon.copy(update={"who": scene.cast.names[seated:]}))
