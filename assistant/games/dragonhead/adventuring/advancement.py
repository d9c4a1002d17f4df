"""Gaining, losing and spending experience."""

from __future__ import annotations

from typing import NamedTuple

from assistant.games.kit import (
    Mention,
    Refusal,
    Request,
    Said,
    Why,
    actor,
    amount,
    dice,
    flag,
    listed,
    move,
    number,
    reads,
    term,
    victims,
)
from assistant.games.kit.wording import signed

from .. import house
from ..rolling import ability_score
from ..sheet import Character
from ..state import Play
from .formulas import ABILITY_XP, MAX_RANK, SKILL_XP, character_level, doubled, modifier, rank_bought

MAX_CLASSES = 3
_FOLLOWS = {
    "muscle": "hit points, stun, move and damage",
    "constitution": "hit points and stun",
    "spirit": "hit points and stun",
    "dexterity": "move",
}


class Award(Request):
    who: list[str] = victims("Who gets the XP?")
    sign: int = term("gain", default=1)
    shared: bool = flag("shared")
    points: int = amount("How much XP?")


@move("edit", "an XP award", called_by=["gain+field=xp", "shared+field=xp"], by="dm", tolerates=["xp_amount"], says="{who} gains 500 XP")
def award_xp(scene: Play, request: Award) -> None:
    each = request.points // len(request.who) if request.shared else request.points
    for who in map(scene.sheet, request.who):
        who.xp += request.sign * each
        standing = f"{who.xp:,} to spend" if who.xp >= 0 else f"{-who.xp:,} in deficit"
        rule = "XP waits unspent until it buys something." if request.sign > 0 else "Lost XP never takes back a level."
        headline = f"{who.name} {'gains' if request.sign > 0 else 'loses'} {each:,} XP: {standing}."
        scene.tell({"kind": "edit", "who": who.name}, headline, why=[Why(rule, "experience")])


def read_subject(said: Said, scene: Play) -> tuple[str, str] | None:
    """What is being bought, as (kind, name). A new class or skill is known only by the words around it."""
    if found := said.take("ability") or said.take("skill") or said.take("class"):
        options = {str(m.value).lower(): (m.kind, str(m.value).lower()) for m in found}
        return scene.pick("subject", "One at a time", options)
    cues = [*said.find("learn", "multiclass", "advance", "level")]
    places = [place for cue in cues for place in range(cue.end, cue.end + 4)]
    name = next(filter(None, map(said.plain_from, places)), "")
    said.use(*(m for m in said.find("person") if m.value == "stranger" and m.start))
    name = "read & write" if said.take("literacy") else name
    is_class = said.find("multiclass", "level") or any(word.low in ("level", "class") for word in said.words)
    return ("class" if is_class else "skill", name) if name else None


class Advance(Request):
    who: str = actor()
    subject: tuple[str, str] | None = reads(read_subject, "ability", "skill", "class", "literacy")
    to: int | None = reads(
        lambda said, _: next((_figure(said, m) for m in said.take("up_to", "level")), None), "up_to", "level"
    )
    price: int | None = number("xp_amount")
    hit_die: str | None = dice()
    by: int = amount(default=1)


def _figure(said: Said, mention: Mention) -> int:
    stated = said.number_in(mention)
    return int(mention.value) if stated is None else stated


class Purchase(NamedTuple):
    rank: int  # the level or bonus that it reaches
    total: int  # XP, from nothing
    paid: int  # of that, already
    note: str = ""


def _ability(scene: Play, who: Character, name: str, request: Advance) -> Purchase:
    paid, score = who.spent.get(name, 0), ability_score(scene, who, name)
    steps = _steps(request, score)
    who.abilities[name] += steps
    rank = rank_bought(ABILITY_XP, paid) + steps
    return Purchase(score + steps, doubled(ABILITY_XP, rank), paid)


def _class(scene: Play, who: Character, name: str, request: Advance) -> Purchase:
    level, cost = who.classes.get(name, 0), house.setting(scene, "class-cost")
    who.classes[name] = level + _steps(request, level)
    paid = who.spent.get(name, doubled(int(cost.dice), level))
    return Purchase(who.classes[name], doubled(int(cost.dice), who.classes[name]), paid, cost.note)


def _skill(scene: Play, who: Character, name: str, request: Advance) -> Purchase:
    bonus = who.skills.get(name, -1)
    first = who.spent.get(name, 0) >> bonus if bonus >= 0 else 0
    first = first or SKILL_XP.get(name) or (bonus < 0 and request.price)
    first = first or scene.need("price", f"Our copy has no price for {name}. What does it cost at +0, in XP?")
    who.skills[name] = bonus + _steps(request, bonus)
    return Purchase(
        who.skills[name], doubled(first, who.skills[name] + 1), who.spent.get(name, doubled(first, bonus + 1))
    )


def _steps(request: Advance, now: int) -> int:
    steps = request.by if request.to is None else request.to - now
    if not 1 <= steps <= MAX_RANK:
        raise Refusal(f"It stands at {now}, and XP can raise it by 1 to {MAX_RANK} at a time.")
    return steps


@move(
    "spend",
    "spending XP",
    called_by=["spend+field=xp", "advance", "learn", "multiclass"],
    tolerates=["modifier", "score"],
    says="{who} spends XP to raise wisdom by 1",
)
def advance(scene: Play, request: Advance) -> None:
    who = scene.sheet(request.who)
    if not (request.subject or who.classes):
        raise Refusal(f"Say what the XP buys, as in '{who.name} spends XP to raise wisdom by 1'.")
    kind, name = request.subject or ("class", scene.pick("class", "Which class", {name: name for name in who.classes}))
    before = who.copy(deep=True)
    bought = {"ability": _ability, "class": _class, "skill": _skill}[kind](scene, who, name, request)
    cost = max(0, bought.total - bought.paid)
    reached = {"class": f"level {bought.rank}", "skill": signed(bought.rank)}.get(kind, str(bought.rank))
    if cost > who.xp:
        raise Refusal(f"Taking {name} to {reached} costs {cost:,} XP{bought.note}, and {who.name} has {who.xp:,}.")
    who.xp -= cost
    who.spent[name] = bought.paid + cost
    detail = f"That is {bought.total:,} in all{bought.note}, less {bought.paid:,} already spent. {who.xp:,} XP is left."
    scene.tell(
        {"kind": "spend", "who": who.name, "cost": cost, "total": who.xp, "tested": name},
        f"{who.name} takes {name} to {reached}, for {cost:,} XP.",
        detail,
        why=[Why(f"The total doubles with each step. {detail}", "advancement")],
        tone="good",
    )
    if kind == "class":
        _new_level(scene, who, name, bought.rank - before.classes.get(name, 0), request.hit_die)
    _remind_of_follow_ons(scene, before, who, name)


def _new_level(scene: Play, who: Character, name: str, levels: int, hit_die: str | None) -> None:
    if hit_die and who.hp:
        faces = [scene.dice.total(hit_die, "hit die").total for _ in range(levels)]
        who.hp += sum(faces)
        why = [Why(f"Each new level adds a roll of the hit die: {listed(faces)}.", "hit-points")]
        scene.tell({"kind": "edit", "who": who.name}, f"Hit points rise by {sum(faces)}, to {who.hp}.", why=why)
    else:
        scene.remind("Each new level adds a roll of the class's hit die to hit points.")
    if who.classes[name] == levels and len(who.classes) > 1:
        limit = f", and only a transformation may go past {MAX_CLASSES} classes" * (len(who.classes) > MAX_CLASSES)
        scene.remind(f"A new class takes 3d6 months to learn{limit}.")


def _remind_of_follow_ons(scene: Play, before: Character, who: Character, name: str) -> None:
    follows = []
    if name in _FOLLOWS and modifier(who.abilities[name]) != modifier(before.abilities.get(name, 0)):
        follows.append(_FOLLOWS[name])
    follows += ["AC and hit scores"] * (who.combat != before.combat) + ["DC"] * (name == "luck")
    if follows:
        scene.remind(f"That also raises {', and '.join(follows)}, which I leave for you to set.")
    if (level := character_level(sum(who.spent.values()))) > character_level(sum(before.spent.values())):
        scene.remind(f"{who.name} is now a level {level} character.")


class Drop(Request):
    who: str = actor()
    name: str = reads(
        lambda said, _: next((str(m.value).lower() for m in said.take("skill", "class")), None),
        "skill",
        "class",
        question="Which class or skill?",
    )


@move("edit", "dropping a class or skill", called_by=["abandon+skill", "abandon+class"], by="dm")
def drop_training(scene: Play, request: Drop) -> None:
    who, name = scene.sheet(request.who), request.name
    if name not in {*who.classes, *who.skills}:
        raise Refusal(f"{who.name} has no {name} to drop.")
    if list(who.classes) == [name]:
        raise Refusal(f"{who.name} has to keep at least one class.")
    for figures in (who.classes, who.skills, who.spent):
        figures.pop(name, None)
    why = [Why("A calling or skill can be dropped, but nothing is refunded.", "advancement")]
    scene.tell({"kind": "edit", "who": who.name}, f"{who.name} drops {name}. The XP in it is gone.", why=why)
