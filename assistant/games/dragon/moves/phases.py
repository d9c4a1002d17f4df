"""Things to do with a phase besides rolling: spend, hold, trade for one, or offer one."""

from assistant.games.dragon.engine import prices
from assistant.games.dragon.moves.rolls import ASIDES, Paid, charge
from assistant.games.dragon.narration import rolls as narration
from assistant.games.dragon.order import catch_up
from assistant.games.dragon.sheet import Character
from assistant.games.dragon.state import Play
from assistant.games.kit import Refusal, Request, Why, actor, actors, listed, move, targets, text
from assistant.games.kit.fields import numbers
from assistant.games.kit.wording import joined

MAX_TRIGGER = 120


def _in_the_turn(scene: Play, name: str, deed: str) -> Character:
    who = scene.sheet(name)
    who.must_stand(deed)
    if not scene.state.counts(who):
        raise Refusal(f"{who.name} has not rolled speed this turn, so has no phases. Say '{who.name} rolls speed'.")
    return who


class Spending(Paid):
    who: list[str] = actors("Whose phase?")


@move(
    "spend",
    "spending a phase",
    verbs=["spend_phase", "spend"],
    says="{who} spends the phase",
    tolerates=[*ASIDES, "free", "hexes"],
)
def spend_phase(scene: Play, request: Spending) -> None:
    for name in request.who:
        who = _in_the_turn(scene, name, "act")
        cost = charge(scene, who, [], trade=request.trade, named=request.given_up)
        scene.tell(
            {"kind": "spend", "who": who.name},
            f"{who.name} spends {'the held' if cost and cost.source == 'held' else 'a'} phase.",
            narration.price_line(who, cost),
            why=narration.price_steps(who, cost),
        )


class Trade(Spending):
    given_up: list[int] = numbers("given_up", "amount")


@move("spend", "a trade of phases", says="{who} trades two phases for one now")
def trade_phases(scene: Play, request: Trade) -> None:
    """With no action named, the trade buys this round's phase, to be used next."""
    turn = scene.state
    for name in request.who:
        who = _in_the_turn(scene, name, "act")
        cost = prices.price(who, turn, [], trade=True, named=request.given_up)
        if cost.source != "trade":
            raise Refusal(f"{who.name} has a phase at hand already, so there is no need to trade.")
        who.phases = [turn.round, *(phase for phase in who.phases if phase not in cost.later)]
        turn.of(who).yahtzee = 0
        scene.tell(
            {"kind": "spend", "who": who.name},
            f"{who.name} trades for a phase now, in round {turn.round}.",
            narration.price_line(who, cost),
            why=narration.price_steps(who, cost),
        )


class Hold(Request):
    who: list[str] = actors("Who is holding?")
    trigger: str = text("text", default="")


@move("spend", "holding a phase", says="{who} holds")
def hold(scene: Play, request: Hold) -> None:
    turn = scene.state
    for name in request.who:
        who = _in_the_turn(scene, name, "hold")
        catch_up(scene, who)
        fighter = turn.of(who)
        if turn.round not in who.phases:
            already = " is already holding one, and" if who.held else ""
            raise Refusal(f"{who.name}{already} has no phase in round {turn.round} to hold.")
        if fighter.bonus:
            raise Refusal(f"A bonus phase can't be held: {who.name} uses it in this round, or loses it.")
        who.phases, who.held = turn.later(who), True
        fighter.trigger, fighter.yahtzee = request.trigger[:MAX_TRIGGER], 0
        scene.order_moved = True
        lasts = f"It is lost in round {who.phases[0]}." if who.phases else f"It keeps until {who.his} next phase."
        scene.tell(
            {"kind": "hold", "who": who.name},
            joined(f"{who.name} holds", fighter.trigger) + ".",
            lasts,
            why=[Why(f"A held phase keeps until the holder's next one. {lasts}", "holding")],
        )


class Offer(Request):
    who: str = actor("Who makes the offer?")
    to: list[str] = targets("Who gets the bonus phase?")

    def describe(self, title: str) -> str:
        return f"{title} for {listed(self.to)}, from {self.who}"


@move(
    "look",
    "a look at a hold",
    verbs=["look"],
    when=["hold_word"],
    says="what is {who} holding for?",
    tolerates=["field"],
    looks=True,
)
def look_at_hold(scene: Play, request: Hold) -> None:
    for who in map(scene.sheet, request.who):
        trigger = scene.state.fighters[who.name].trigger if who.name in scene.state.fighters else ""
        holding = f"is holding {trigger or 'a phase, for nothing in particular'}" if who.held else "is not holding"
        scene.tell({"kind": "sheet", "who": who.name}, f"{who.name} {holding}.", private=who.side == "foes")


@move("other", "a bonus phase", says="{who} offers {foe} a bonus phase", tolerates=["free", "option"])
def offer_phase(scene: Play, request: Offer) -> None:
    who, turn = scene.sheet(request.who), scene.state
    who.must_stand("make an offer")
    if allies := [name for name in request.to if scene.sheet(name).side == who.side]:
        raise Refusal(f"A bonus phase is only for the other side, and {listed(allies)} is on {who.name}'s.")
    if not (turn.number or turn.counts(who)):
        raise Refusal("There are no phases to offer until speed is rolled. Say 'new turn'.")
    for taker in map(scene.sheet, request.to):
        taker.must_stand("take a phase")
        slot = f"{'bad guys in' if taker.side == 'foes' else 'late'} {turn.round}"
        headline = f"{taker.name} gets a bonus phase, {slot}. It can't be held."
        if turn.has_acted(taker) or turn.round in taker.phases:
            goes = "has already gone" if turn.has_acted(taker) else "goes anyway"
            headline = f"{taker.name} {goes} in round {turn.round}, so the offer adds nothing."
        elif turn.counts(taker):
            taker.phases = [turn.round, *taker.phases]
            turn.of(taker).bonus = True
        else:
            headline = f"{taker.name} has not rolled speed, so may answer at once anyway."
        scene.tell(
            {"kind": "bonus phase", "who": who.name, "against": taker.name},
            headline,
            why=[Why("The offer is free, and nobody acts twice in a round.", "bonus-phases")],
        )


class Declining(Request):
    who: list[str] = actors(optional=True)

    def completed(self, scene: Play) -> "Declining":
        """A pronoun, or no name at all, means whoever was just offered one."""
        past = scene.last(offer_phase)
        offered = past.request.to if past and past.latest else []
        return self if set(self.who) & set(offered) or not offered else self.copy(update={"who": offered})


@move("other", "declining a bonus phase", says="{foe} declines", tolerates=["stranger"])
def decline(scene: Play, request: Declining) -> None:
    turn, past = scene.state, scene.last(offer_phase)
    gifted = [name for name, fighter in turn.fighters.items() if fighter.bonus and not fighter.acted]
    offered = past.request.to if past and past.latest else []
    if not (names := [name for name in request.who or gifted if name in gifted or name in offered]):
        raise Refusal(f"No bonus phase is on offer{f' to {listed(request.who)}' if request.who else ''}.")
    for who in map(scene.sheet, names):
        if who.name in gifted:
            who.phases, turn.of(who).bonus = turn.later(who), False
        scene.tell(
            {"kind": "bonus phase", "who": who.name, "outcome": "declined"},
            f"{who.name} turns the bonus phase down.",
            why=[Why("A bonus phase need not be accepted.", "bonus-phases")],
        )
    scene.order_moved = True
