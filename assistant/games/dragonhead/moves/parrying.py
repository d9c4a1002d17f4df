"""Raising a weapon against what is to come."""

from __future__ import annotations

from assistant.games.dragonhead.engine.arms import pick_attack, ready, style_of
from assistant.games.dragonhead.engine.harm import total
from assistant.games.dragonhead.engine.risk import Plan
from assistant.games.dragonhead.moves.rolls import Rolled, one_able
from assistant.games.dragonhead.narration.rolls import tell_roll
from assistant.games.dragonhead.sheet import Attack, Character
from assistant.games.dragonhead.state import Parry, Play
from assistant.games.kit import Refusal, Why, actor, flag, listed, owned, turns


class Parrying(Rolled):
    who: str = actor("Who is parrying?")
    weapon: str | None = owned("weapon", also=["arms"])
    late: bool = flag("that_blow")

    def describe(self, title: str) -> str:
        return f"a parry by {self.who}{self.manner()}"

    def planned(self, scene: Play) -> tuple[Character, Attack, Plan]:
        who = one_able(scene, self.who)
        weapon = ready(scene, who, pick_attack(scene, who, self.weapon))
        if weapon.is_spell or not weapon.damage:
            raise Refusal(f"Parrying takes a weapon with a damage roll, and {weapon.name} isn't one.")
        return who, weapon, self.plan(scene, who, weapon.name, score=weapon.hit or 0, attack=True)


def raise_guard(scene: Play, request: Parrying) -> None:
    if request.weapon in ("shield", "buckler") and (who := scene.sheet(request.who)).shield:
        scene.remind(f"{who.name}'s shield needs no parry: it is rolled against every blow from the front.")
        return
    who, weapon, plan = request.planned(scene)
    turns.act(scene, who.name, reaction=True)
    roll = request.roll(scene, plan)
    rolls = [total(scene, weapon.damage or "0", "parry", middle=request.middle) for _ in range(roll.successes)]
    scene.state.parries[who.name] = Parry(points=sum(rolls), style=style_of(weapon))
    working = f"{weapon.damage} a success: {listed(rolls)}. They are spent after armor, until the next initiative."
    headline = f"{who.name}'s {weapon.name} " + (f"is up: {sum(rolls)} parry points." if rolls else "parries nothing.")
    why = [Why(working, "parrying")] * bool(rolls)
    tell_roll(scene, roll, headline, working * bool(rolls), why=why, kind="defend", total=sum(rolls), tested=None)
