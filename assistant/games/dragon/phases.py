"""Things to do with a phase besides rolling: spend, hold, trade for one, or offer one."""

from assistant.games.kit.old import Mention, Refusal, Request, Said, Why, actors, listed, move, reads
from assistant.games.kit.old.referring import Group, default_actor, groups, names_of
from assistant.games.kit.wording import joined

from . import narration, prices
from .acting import Paid
from .aiming import ATTACK_VERBS
from .sheet import Character
from .turn import Fight

_TRIGGER_LEADS = {"for", "to", "until", "till", "in", "if", "when", "unless", "so", "while", "against"}
MAX_TRIGGER = 120


def _in_the_turn(scene: Fight, name: str, deed: str) -> Character:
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
    called_by=["spends_phase"],
    says="{who} spends the phase",
    absorbs=["walk", "draw"],
    tolerates=["free", "break_hold", "hexes", "diced"],
)
def spend_phase(scene: Fight, request: Spending) -> None:
    for name in request.who:
        who = _in_the_turn(scene, name, "act")
        cost = prices.price(who, scene.state, [], trade=request.trade, named=request.given_up)
        prices.pay(who, scene.state, cost)
        scene.tell(
            {"kind": "spend", "who": who.name},
            f"{who.name} spends {'the held' if cost.source == 'held' else 'a'} phase.",
            narration.price_line(who, cost),
            why=narration.price_steps(who, cost),
        )


def _read_deed(said: Said, scene: Fight) -> None:
    """A trade for something in particular is that deed's to make, so it is never done alone unasked."""
    if said.find(*ATTACK_VERBS, "stat", "first_aid"):
        scene.doubt()


class Trade(Spending):
    deed: None = reads(_read_deed)


@move("spend", "a trade of phases", called_by=["trade"], says="{who} trades two phases for one now")
def trade_phases(scene: Fight, request: Trade) -> None:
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


def _read_trigger(said: Said, _: Fight) -> str | None:
    """All that follows "holds", from "for" or "until" on. Nothing in it is a request."""
    after = said.verb.end if said.verb else 0
    start = next((place for place in range(after, len(said.words)) if said.low(place) in _TRIGGER_LEADS), None)
    if start is None:
        return None
    said.use(*(mention for mention in said.mentions if mention.start >= start))
    return said.written(start).rstrip(".!?, ")[:MAX_TRIGGER]


class Hold(Request):
    who: list[str] = actors("Who is holding?")
    trigger: str = reads(_read_trigger, default="")


@move("spend", "holding a phase", called_by=["holds"], says="{who} holds")
def hold(scene: Fight, request: Hold) -> None:
    turn = scene.state
    for name in request.who:
        who = _in_the_turn(scene, name, "hold")
        fighter = turn.of(who)
        if turn.round not in who.phases:
            already = " is already holding one, and" if who.held else ""
            raise Refusal(f"{who.name}{already} has no phase in round {turn.round} to hold.")
        if fighter.bonus:
            raise Refusal(f"A bonus phase can't be held: {who.name} uses it in this round, or loses it.")
        who.phases, who.held = turn.later(who), True
        fighter.trigger, fighter.yahtzee = request.trigger, 0
        lasts = f"It is lost in round {who.phases[0]}." if who.phases else "It lasts to the end of the turn."
        scene.tell(
            {"kind": "hold", "who": who.name},
            joined(f"{who.name} holds", request.trigger) + ".",
            lasts,
            why=[Why(f"A held phase keeps until the holder's next one. {lasts}", "holding")],
        )


def _offer_groups(said: Said) -> tuple[Group | None, Group | None]:
    """Who offers, and to whom: "Mei offers him a bonus phase", "a bonus phase for him", "he gets one from Mei"."""
    people = [group for group in groups(said) if not group.possessive and group.how != "it"]
    verb = said.verb or Mention("", None, 0, 0)
    giver = next((group for group in people if group.lead == "from"), None)
    taker = next((group for group in people if verb.holds(group.first)), None)
    taker = taker or next((g for g in people if g.lead in ("to", "for") and g.start >= verb.end), None)
    subject = next((g for g in people if g.end <= verb.start and not g.lead and g is not taker), None)
    if taker is None and subject and said.low(subject.end) in ("gets", "get", "takes", "has"):
        return giver, subject
    return giver or subject, taker or next((g for g in people if g not in (giver, subject) and g.first.names), None)


def _read_giver(said: Said, scene: Fight) -> str | None:
    giver, taker = _offer_groups(said)
    names = names_of(giver, said, scene) if giver else default_actor(scene)
    said.actors = [name for name in names or [] if giver or not (taker and name in taker.first.names)]
    return said.actors[0] if said.actors else None


def _read_takers(said: Said, scene: Fight) -> list[str] | None:
    taker = _offer_groups(said)[1]
    return names_of(taker, said, scene, besides=said.actors, role="target") if taker else None


class Offer(Request):
    who: str = reads(_read_giver, question="Who makes the offer?", expects="person", role="actor")
    to: list[str] = reads(_read_takers, question="Who gets the bonus phase?", expects="people", role="target")


@move(
    "other",
    "a bonus phase",
    called_by=["bonus_phase"],
    says="{who} offers {foe} a bonus phase",
    tolerates=["free", "round_number"],
)
def offer_phase(scene: Fight, request: Offer) -> None:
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
