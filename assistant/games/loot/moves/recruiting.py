"""A new character, with the gear, die and senses that are given in the same breath."""

from __future__ import annotations

from dataclasses import replace

from assistant.games.common import adding
from assistant.games.kit import Said, move, reads
from assistant.games.loot.moves.characters import Anatomy, anatomy
from assistant.games.loot.moves.goods import GOODS_KINDS, Good, read_goods
from assistant.games.loot.moves.gear import hand_out
from assistant.games.loot.state import LootScene

_BEFORE_GEAR = {"with", "has", "have", "carrying", "carries", "wearing", "wears", "wielding", "wields", "holding"}


def _gear(said: Said, scene: LootScene) -> list[Good] | None:
    """What follows "with", up to any talk of senses or dice."""
    cue = next((place for place, word in enumerate(said.words) if word.low in _BEFORE_GEAR), None)
    if cue is None:
        return None
    others = [m.start for m in said.find("sense", "dice", "played_by", "side", "pronoun") if m.start > cue]
    end = min(others, default=len(said.words))
    while others and end > cue and said.low(end) not in (",", "and", "as", "."):
        end -= 1
    gear = replace(said, words=said.words[:end], mentions=[m for m in said.mentions if m.end <= end], verb=None)
    return [good for good in read_goods(gear, scene, cue + 1) or [] if good.name] or None


def _senses(said: Said, _: LootScene) -> list[str] | None:
    return [str(mention.value) for mention in said.take("sense")] or None


class Recruit(adding.Addition):
    goods: list[Good] = reads(_gear, *GOODS_KINDS, default=[])
    senses: list[str] = reads(_senses, "sense", default=[])
    die: str | None = reads(lambda said, _: next((m.value for m in said.take("dice")), None), "dice")


@move(
    "edit",
    "a new character",
    called_by=["add"],
    says="add Brunna with a sword and a helmet",
    by="dm",
    absorbs=adding.add.absorbs,
    overheard=False,
)
def add(scene: LootScene, request: Recruit) -> None:
    before = len(scene.cast.names)
    told = len(scene.told)
    adding.add(scene, request)
    scene.told[told].detail = ""  # a newcomer's glance says only that they are unhurt
    names = scene.cast.names[before:]
    if request.die or request.senses:
        anatomy(scene, Anatomy(who=names, die=request.die, senses=request.senses, only=True))
    if request.goods:
        hand_out(scene, names, request.goods, None, None)
