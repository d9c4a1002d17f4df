"""Grapples, dog piles and escapes."""

from __future__ import annotations

from assistant.games.dragonhead.engine.holds import loosen, release, seize
from assistant.games.dragonhead.engine.risk import Part, Plan, clash
from assistant.games.dragonhead.engine.tables import SIZE_BONUS
from assistant.games.dragonhead.moves.contests import Opposing, contest, opposing
from assistant.games.dragonhead.moves.harm import living
from assistant.games.dragonhead.moves.rolls import Rolled, able, better, lose_turn, one_able, tested_ability
from assistant.games.dragonhead.narration.odds import tell_challenge_odds
from assistant.games.dragonhead.narration.rolls import clash_step, tell_challenge, tell_roll, tie_line, working
from assistant.games.dragonhead.sheet import Character
from assistant.games.dragonhead.state import Play
from assistant.games.kit import (
    Refusal,
    Request,
    Why,
    actor,
    actors,
    circumstances,
    flag,
    listed,
    move,
    number,
    target,
    turns,
)
from assistant.games.kit.wording import joined

BOUND = ("held", "restrained", "entangled")


class Tussle(Rolled):
    who: list[str] = actors()
    whom: str = target("Against whom?")
    ability: str | None = tested_ability()
    theirs: Opposing = opposing()
    size_bonus: bool = flag("size_bonus")

    def describe(self, title: str) -> str:
        return f"{title} by {listed(self.who)} on {self.whom}{self.manner()}"

    def resisting(self, scene: Play, who: Character, *abilities: str) -> Plan | int:
        """The helpless put up no strength at all."""
        (other,) = living(scene, [self.whom])
        if other.name in self.who:
            raise Refusal(f"{other.name} can't be on both sides of that. Name an opponent.")
        if self.size_bonus and who.body.rank <= other.body.rank:
            raise Refusal(f"The size bonus is only for facing something bigger, and {who.name} is {who.size}.")
        if not other.awake:
            return 0
        ability = better(other, self.theirs.ability, *abilities)
        return self.theirs.plan(
            scene, other, ability, score=self.theirs.score, bonuses=[Part("size", SIZE_BONUS * self.size_bonus)]
        )

    def grip(self, scene: Play) -> tuple[Plan, Plan | int]:
        who = one_able(scene, self.who[0])
        return self.plan(scene, who, self.ability or "muscle"), self.resisting(scene, who, "muscle", "dexterity")


def _dog_pile(scene: Play, request: Tussle) -> None:
    pile, strength = [], 0
    for who in able(scene, request.who):
        roll = request.roll(scene, request.plan(scene, who, "muscle", usual="hard"))
        tell_roll(scene, roll, f"{who.name} piles on.", speech=f"{who.name}, {roll.strength}.", graded=False)
        pile.append(who)
        strength += roll.strength
    defence = request.resisting(scene, max(pile, key=lambda who: who.body.rank), "muscle", "dexterity")
    opponent = request.theirs.roll(scene, defence) if isinstance(defence, Plan) else None
    result = clash(scene.dice, strength, opponent.strength if opponent else 0)
    if won := result.successes:
        seize(scene, pile, scene.sheet(request.whom), strength)
    scene.tell(
        {"kind": "contest", "who": pile[0].name, "against": request.whom, "tested": "muscle", "strength": strength}
        | {"target": result.defence, "outcome": "success" if won else "defeat", "successes": won},
        f"{request.whom} {'is pinned under' if won else 'throws off'} the pile: {strength} against {result.defence}.",
        joined(f"{request.whom}: {working(opponent)}." if opponent else "", tie_line(result)),
        why=[Why("Each makes a hard muscle check, and the strengths add up.", "grappling"), clash_step(result)],
        tone="good" if won else "bad",
    )


@move("attack", "a grapple", tolerates=["pile"], says="{who} grapples {foe}")
def grapple(scene: Play, request: Tussle) -> None:
    if scene.sheet(request.who[0]).has("grappling"):
        lose_turn(scene, request.who[0])
    else:
        turns.act(scene, *request.who)
    if len(request.who) > 1:
        _dog_pile(scene, request)
        return
    struggle = contest(scene, request, *request.grip(scene), request.theirs)
    who, other = scene.sheet(request.who[0]), scene.sheet(request.whom)
    holding = other.has("grappled") and (hold := scene.state.holds.get(other.name)) and who.name in hold.by
    detail = ""
    if struggle.result.successes:
        release(scene, other)
        seize(scene, [who], other, struggle.roll.strength)
        headline = f"{who.name} {scene.vary('has', 'locks up', 'clamps onto')} {other.name}: grappled."
        detail = f"Both defend with DC, and an escape must beat {struggle.roll.strength}."
    elif holding and struggle.roll.fails_outright:
        release(scene, other)
        headline = f"{who.name} loses {who.his} grip, and {other.name} is free."
    elif holding:
        headline = f"{who.name} keeps the hold, but can't improve it."
    else:
        headline = f"{other.name} {scene.vary('twists away from', 'shakes off', 'ducks away from')} {who.name}."
    tell_challenge(scene, *struggle, headline, detail, why=[Why(detail or headline, "grappling")], against=other.name)


@grapple.odds
def grapple_odds(scene: Play, request: Tussle) -> None:
    for name in request.who:
        grip = request.copy(update={"who": [name]}).grip(scene)
        tell_challenge_odds(scene, *grip, f"grapples {request.whom}{' alone' * (len(request.who) > 1)}")


class Escape(Rolled):
    who: str = actor("Who is breaking free?")
    whom: str | None = target()
    ability: str | None = tested_ability()
    defence: int | None = number("defence", role="goal")

    def struggle(self, scene: Play) -> tuple[Plan, int]:
        who = one_able(scene, self.who)
        if not (circumstances.holds(scene, who.name, "grappled", "frozen", *BOUND) or self.defence or self.whom):
            raise Refusal(f"{who.name} isn't grappled or frozen, so there is nothing to break out of.")
        iced, hold = who.has("frozen"), scene.state.holds.get(who.name)
        known = scene.state.ice.get(who.name) if iced else hold.strength if hold else None
        strength = self.defence or known or scene.need("hold", f"What strength is holding {who.name}?")
        return self.plan(scene, who, better(who, self.ability, "muscle", *["dexterity"] * (not iced))), strength


@move("defend", "an escape", says="{who} tries to break free")
def escape(scene: Play, request: Escape) -> None:
    struggle = contest(scene, request, *request.struggle(scene))
    who = scene.sheet(request.who)
    lose_turn(scene, who.name)
    if struggle.result.successes and who.has("frozen"):
        who.lose("frozen")
        scene.state.ice.pop(who.name, None)
    elif struggle.result.successes:
        release(scene, who)
        circumstances.end(scene, who.name, *BOUND)
    verb = scene.vary("breaks free", "tears loose") if struggle.result.successes else "is still held fast"
    why = [Why("A hold stays at its strength, and may be fought once a round.", "grappling")]
    tell_challenge(scene, *struggle, f"{who.name} {verb}.", why=why)


@escape.odds
def escape_odds(scene: Play, request: Escape) -> None:
    tell_challenge_odds(scene, *request.struggle(scene), "breaks free")


class LetGo(Request):
    who: str = actor()
    whom: str | None = target()


@move("edit", "letting go")
def let_go(scene: Play, request: LetGo) -> None:
    who = scene.sheet(request.who)
    was_grappling = who.has("grappling")
    if not (holds := loosen(scene, who, request.whom)) and not was_grappling:
        raise Refusal(f"{who.name} isn't holding {request.whom or 'anyone'}.")
    scene.tell_edit(who, f"{who.name} lets go{f' of {listed(holds)}' if holds else ''}.")
