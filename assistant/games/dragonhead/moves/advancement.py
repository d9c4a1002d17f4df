"""Gaining, losing and spending experience."""

from __future__ import annotations

from assistant.games.dragonhead.engine.formulas import character_level
from assistant.games.dragonhead.engine.growth import check_room_for, follow
from assistant.games.dragonhead.engine.prices import ladder
from assistant.games.dragonhead.moves.rolls import ability_score, or_party
from assistant.games.dragonhead.sheet import Character
from assistant.games.dragonhead.state import Play
from assistant.games.kit import (
    Refusal,
    Request,
    Why,
    actor,
    actors,
    amount,
    dice,
    flag,
    listed,
    move,
    number,
    term,
    text,
)
from assistant.games.kit.wording import signed


class Award(Request):
    who: list[str] = actors(optional=True)
    sign: int = term("loss", default=1, also=["taking"])
    shared: bool = flag("shared")
    each: bool = flag("evenly")
    points: int = amount("How much XP?")

    def completed(self, scene: Play) -> Award:
        spotlight = [scene.stage.spotlight] * (scene.knows(scene.stage.spotlight) and not (self.shared or self.each))
        heroes = [name for name in spotlight if scene.sheet(name).side == "party"]
        return self.copy(update={"who": or_party(scene, self.who or scene.actors or heroes)})

    def describe(self, title: str) -> str:
        return f"{self.points:,} XP {'to' if self.sign > 0 else 'from'} {listed(self.who)}"


@move(
    "edit", "an XP award", tolerates=["xp_amount", "modifier", "you"], verbs=["xp"], by="dm", says="{who} gains 500 XP"
)
def award_xp(scene: Play, request: Award) -> None:
    each = request.points // len(request.who) if request.shared and not request.each else request.points
    for who in map(scene.sheet, request.who):
        who.xp += request.sign * each
        standing = f"{who.xp:,} to spend" if who.xp >= 0 else f"{-who.xp:,} in deficit"
        rule = "XP waits unspent until it buys something." if request.sign > 0 else "Lost XP never takes back a level."
        headline = f"{who.name} {'gains' if request.sign > 0 else 'loses'} {each:,} XP: {standing}."
        scene.tell_edit(who, headline, why=[Why(rule, "experience")])


class Purchase(Request):
    """What XP is to buy."""

    points: int | None = number("up_by", role="value")
    ability: str | None = term("ability")
    name: str | None = text("thing", kinds=["class", "skill"])
    is_class: bool = flag("class_word")
    subject: tuple[str, str] | None = None  # as (kind, name)

    def bought(self, who: Character) -> tuple[str, str] | None:
        if self.subject or self.ability:
            return self.subject or ("ability", str(self.ability))
        name = (self.name or "").lower()
        is_class = name in who.classes or (self.is_class and name not in who.skills)
        return ("class" if is_class else "skill", name) if name else None


class Advance(Purchase):
    who: str = actor()
    to: int | None = number("up_to", role="bonus")
    price: int | None = number("xp_amount", role="price")
    by: int = number("up_by", default=1, role="amount")
    hit_die: str | None = dice()

    def describe(self, title: str) -> str:
        step = f"by {self.by}" if self.to is None else f"to {self.to}"
        return f"spend {self.who}'s XP to raise {self.ability or self.name or 'a class'} {step}"


def _steps(request: Advance, now: int) -> int:
    steps = (request.points or request.by) if request.to is None else request.to - now
    if steps < 1:
        raise Refusal(f"It stands at {now} already, and XP can only raise it.")
    return steps


@move(
    "spend",
    "spending XP",
    verbs=["advance", "learn"],
    when=["xp_amount", "field=xp"],
    tolerates=["modifier", "hit_die"],
    says="{who} spends XP to raise wisdom by 1",
)
def advance(scene: Play, request: Advance) -> None:
    who = scene.sheet(request.who)
    if not (request.bought(who) or who.classes):
        raise Refusal(f"Say what the XP buys, as in '{who.name} spends XP to raise wisdom by 1'.")
    kind, name = request.bought(who) or (
        "class",
        scene.pick("class", "Which class", {name: name for name in who.classes}),
    )
    before = who.copy(deep=True)
    if kind == "class":
        check_room_for(who, name)
    prices = ladder(scene, who, kind, name, request.price)
    now = ability_score(scene, who, name) if kind == "ability" else prices.held
    steps = request.to if kind == "ability" and request.to and request.to < now / 2 else _steps(request, now)  # "+1"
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
        _new_level(scene, who, name, steps, request.hit_die or who.hit_die)
    _follow_on(scene, before, who)


def _new_level(scene: Play, who: Character, name: str, levels: int, hit_die: str | None) -> None:
    if hit_die and who.hp:
        faces = [scene.dice.total(hit_die, "hit die").total for _ in range(levels)]
        who.hp += sum(faces)
        why = [Why(f"Each new level adds a roll of the hit die: {listed(faces)}.", "hit-points")]
        scene.tell_edit(who, f"Hit points rise by {sum(faces)}, to {who.hp}.", why=why)
    else:
        scene.remind("Each new level adds a roll of the class's hit die to hit points.")
    if who.classes[name] == levels and len(who.classes) > 1:
        scene.remind("A new class takes 3d6 months to learn.")
    scene.remind("If the class helps in combat, raise those hit scores and AC: our copy does not say which it does.")


def _follow_on(scene: Play, before: Character, who: Character) -> None:
    was = who.copy(deep=True)
    follow(scene, before, who)
    labels = {"hp": "hit points", "stun": "stun", "ac": "AC", "dc": "DC", "move": "move"}
    now = [f"{label} {getattr(who, key)}" for key, label in labels.items() if getattr(who, key) != getattr(was, key)]
    now += [f"{attack.name} ({attack.summary()})" for attack in who.attacks if attack not in was.attacks]
    if now:
        why = [Why("These follow from abilities, skills and levels.", "advancement")]
        scene.tell(None, f"That makes {listed(now)}.", speech="The figures that follow from it rise too.", why=why)
    if (level := character_level(sum(who.spent.values()))) > character_level(sum(before.spent.values())):
        scene.remind(f"{who.name} is now a level {level} character.")


def session_end(scene: Play) -> None:
    if saved := [f"{who.name} {who.xp:,}" for who in scene.sheets("party") if who.xp > 0]:
        scene.remind(f"Now is the time to spend XP: {listed(saved)}.")
