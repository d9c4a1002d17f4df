"""Gaining, losing and spending experience."""

from __future__ import annotations

from assistant.games.kit.old import (
    Mention,
    Refusal,
    Request,
    Said,
    Why,
    actor,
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

from ..rolling import ability_score
from ..sheet import Character
from ..state import Play
from .deeds import first
from .formulas import character_level, dc, modifier
from .prices import ladder

MAX_CLASSES = 3
_FOLLOWS = {
    "muscle": "hit points, move and damage",
    "constitution": "hit points",
    "spirit": "hit points",
    "dexterity": "move",
}


def _read_points(said: Said, _: Play) -> int | None:
    numbers = [n for phrase in said.take("xp_amount") for n in said.inside(phrase, "number")] or said.find("number")
    return int(said.use(numbers[0])[0].value) if numbers else None


class Award(Request):
    who: list[str] = victims("Who gets the XP?")
    sign: int = term("gain", default=1)
    shared: bool = flag("shared")
    points: int = reads(_read_points, "xp_amount", "number", question="How much XP?", expects="number")

    def describe(self, title: str) -> str:
        return f"{self.points:,} XP {'to' if self.sign > 0 else 'from'} {listed(self.who)}"


@move(
    "edit",
    "an XP award",
    called_by=["gain+field=xp", "shared+field=xp"],
    by="dm",
    says="{who} gains 500 XP",
)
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


def _read_steps(said: Said, _: Play) -> int | None:
    numbers = said.use(*said.unused("number")[:1])
    return int(numbers[0].value) if numbers else None


class Advance(Request):
    who: str = actor()
    subject: tuple[str, str] | None = reads(read_subject, "ability", "skill", "class", "literacy")
    to: int | None = reads(
        lambda said, _: next((_figure(said, m) for m in said.take("up_to", "level")), None), "up_to", "level"
    )
    price: int | None = number("xp_amount")
    hit_die: str | None = dice()
    by: int = reads(_read_steps, "number", "modifier", default=1, last=True)

    def describe(self, title: str) -> str:
        step = f"by {self.by}" if self.to is None else f"to {self.to}"
        return f"spend {self.who}'s XP to raise {self.subject[1] if self.subject else 'a class'} {step}"


def _figure(said: Said, mention: Mention) -> int:
    stated = said.number_in(mention)
    return int(mention.value) if stated is None else stated


def _steps(request: Advance, now: int) -> int:
    steps = request.by if request.to is None else request.to - now
    if steps < 1:
        raise Refusal(f"It stands at {now} already, and XP can only raise it.")
    return steps


@move(
    "spend",
    "spending XP",
    called_by=["spend+field=xp", "improve+field=xp", "spend+ability", "advance", "learn", "multiclass"],
    tolerates=["modifier", "score"],
    says="{who} spends XP to raise wisdom by 1",
)
def advance(scene: Play, request: Advance) -> None:
    who = scene.sheet(request.who)
    if not (request.subject or who.classes):
        raise Refusal(f"Say what the XP buys, as in '{who.name} spends XP to raise wisdom by 1'.")
    kind, name = request.subject or ("class", scene.pick("class", "Which class", {name: name for name in who.classes}))
    before = who.copy(deep=True)
    prices = ladder(scene, who, kind, name, request.price)
    now = ability_score(scene, who, name) if kind == "ability" else prices.held
    steps = _steps(request, now)
    total = prices.total(prices.held + steps)
    cost = max(0, total - prices.paid)
    reached = {"class": f"level {now + steps}", "skill": signed(now + steps)}.get(kind, str(now + steps))
    if cost > who.xp:
        raise Refusal(f"Taking {name} to {reached} costs {cost:,} XP{prices.note}, and {who.name} has {who.xp:,}.")
    {"ability": who.abilities, "class": who.classes, "skill": who.skills}[kind][name] = now + steps
    who.xp -= cost
    who.spent[name] = prices.paid + cost
    sum_ = f"That is {total:,} in all{prices.note}" + f", less {prices.paid:,} already spent" * bool(prices.paid)
    scene.tell(
        {"kind": "spend", "who": who.name, "cost": cost, "total": who.xp, "tested": name},
        f"{who.name} takes {name} to {reached}, for {cost:,} XP.",
        f"{sum_}. {who.xp:,} XP is left.",
        why=[Why(f"The total doubles with each step, from {prices.first:,}. {sum_}.", "advancement")],
        tone="good",
    )
    if kind == "class":
        _new_level(scene, who, name, steps, request.hit_die)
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
    rise = modifier(who.abilities.get(name, 0)) - modifier(before.abilities.get(name, 0))
    follows = [f"{signed(rise)} to {_FOLLOWS[name]}"] if rise and name in _FOLLOWS else []
    if gain := (who.combat or 0) - (before.combat or who.combat or 0):
        follows.append(f"{signed(gain)} to AC and hit scores")
    if name == "luck":
        follows.append(f"a DC of {dc(who.abilities[name])}")
    if follows:
        scene.remind(f"That also earns {listed(follows)}, which I leave for you to set.")
    if (level := character_level(sum(who.spent.values()))) > character_level(sum(before.spent.values())):
        scene.remind(f"{who.name} is now a level {level} character.")


class Drop(Request):
    who: str = actor()
    name: str = first("skill", "class", question="Which class or skill?")


@move("edit", "dropping a class or skill", called_by=["abandon+skill", "abandon+class"], by="dm")
def drop_training(scene: Play, request: Drop) -> None:
    who, name = scene.sheet(request.who), request.name.lower()
    if name not in {*who.classes, *who.skills}:
        raise Refusal(f"{who.name} has no {name} to drop.")
    if list(who.classes) == [name]:
        raise Refusal(f"{who.name} has to keep at least one class.")
    for figures in (who.classes, who.skills, who.spent):
        figures.pop(name, None)
    why = [Why("A calling or skill can be dropped, but nothing is refunded.", "advancement")]
    scene.tell({"kind": "edit", "who": who.name}, f"{who.name} drops {name}. The XP in it is gone.", why=why)
