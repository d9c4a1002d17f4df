"""Dealing the cards, swapping them, and moving the fight along."""

from assistant.games.common.clock import Passing
from assistant.games.dragonbane import tables, turns
from assistant.games.dragonbane.sheet import Character, Play
from assistant.games.kit.fields import Part as Role
from assistant.games.kit.old import Refusal, Request, Said, Why, actor, listed, move, pass_time, reads
from assistant.games.kit.old.people import find_actors
from assistant.games.kit.old.referring import groups, names_of


def _deal(scene: Play, fighters: list[Character]) -> None:
    """From the cards that nobody else holds."""
    for who in fighters:
        who.initiative, who.turns_used = [], 0
    held = {card for card, _ in turns.order(scene)}
    deck = [card for card in range(1, tables.DECK + 1) if card not in held]
    for who in fighters:
        for _ in range(who.ferocity):
            deck = deck or list(range(1, tables.DECK + 1))
            who.initiative.append(deck.pop(scene.dice.roll(len(deck), "card") - 1))
        who.initiative.sort()


def _collect(scene: Play) -> None:
    for who in scene.sheets(dead=True):
        who.initiative, who.turns_used = [], 0


def _tell_order(scene: Play, headline: str) -> None:
    cards = turns.order(scene)
    why = [Why("Each fighter draws a card from 1 to 10, and the lowest acts first.", "initiative")]
    if fierce := [who.name for who in scene.sheets() if who.initiative[1:]]:
        why.append(Why(f"There is a card for each point of ferocity, so {listed(fierce)} drew more.", "monsters"))
    following = [who.name for _, who in turns.still_to_act(scene)]
    scene.tell(
        {"kind": "initiative", "round": scene.state.round, "order": [who.name for _, who in cards]},
        headline,
        f"Cards: {turns.listing(cards)}.",
        speech=f"{headline} Then {listed(following[1:6])}." if following[1:] else headline,
        why=why,
        panels=turns.panels(scene),
    )
    scene.told[-1].dice = []  # they picked places in the deck, and their faces are not the cards


def _open_round(scene: Play, number: int) -> None:
    fighters = [who for who in scene.sheets() if who.name not in scene.state.bystanders]
    if not fighters:
        raise Refusal("There is nobody to deal to. Add some characters first.")
    _collect(scene)
    _deal(scene, fighters)
    scene.state.round = number
    first = turns.order(scene)[0][1].name
    _tell_order(scene, f"Round {number}: {first} {scene.vary('goes first', 'leads', 'is first to act')}.")


def _read_fighters(said: Said, scene: Play) -> list[str] | None:
    """Those named. "Everyone" here takes in the foes too, as does no name at all."""
    named = [g for g in groups(said) if said.in_core(g.first) and g.how not in ("i", "you", "it", "we", "all")]
    if all(g.how == "party" and len(g.members) == 1 for g in named):
        left_out = [name for mention in said.use(*said.find("person", denied=True)) for name in mention.names]
        said.use(*said.find("person"))
        return [who.name for who in scene.people() if who.alive and who.name not in left_out] if left_out else None
    return [name for group in named for name in names_of(group, said, scene) or []] or None


class Deal(Request):
    who: list[str] = reads(_read_fighters, default=[])


@move("initiative", "initiative", called_by=["initiative"], says="draw initiative", by="dm")
def initiative(scene: Play, request: Deal) -> None:
    fighters = [who for who in scene.sheets() if who.name in request.who]
    if request.who and not fighters:
        raise Refusal("The dead draw no cards.")
    if fighters and any(who.name not in request.who for _, who in turns.order(scene)):
        _deal(scene, fighters)
        _join(scene, fighters)
        return
    scene.state.bystanders = [who.name for who in scene.sheets() if fighters and who.name not in request.who]
    _open_round(scene, 1)


def _join(scene: Play, fighters: list[Character]) -> None:
    scene.state.round = max(1, scene.state.round)
    scene.state.bystanders = [name for name in scene.state.bystanders if all(name != who.name for who in fighters)]
    for who in fighters:
        scene.tell(
            {"kind": "initiative", "who": who.name, "cards": who.initiative},
            f"{who.name} holds {'cards' if who.initiative[1:] else 'card'} {listed(who.initiative)}.",
            why=[Why("The lowest card acts first.", "initiative")],
        )
        scene.told[-1].dice = []


def _read_cards(said: Said, _: Play) -> list[int] | None:
    return [int(mention.value) for mention in said.take("number")] or None


class Holding(Request):
    who: str = actor("Whose card is it?")
    cards: list[int] = reads(_read_cards, "number", question="Which card?", expects="number")


@move("initiative", "a card drawn at the table", called_by=["card_held"], says="{who} drew card 4")
def hold_card(scene: Play, request: Holding) -> None:
    who = scene.sheet(request.who)
    if not all(1 <= card <= tables.DECK for card in request.cards):
        raise Refusal(f"Initiative cards run from 1 to {tables.DECK}.")
    if len(request.cards) > who.ferocity:
        raise Refusal(f"{who.name} draws only {who.ferocity}, and I heard {listed(request.cards)}.")
    who.initiative, who.turns_used = sorted(request.cards), 0
    _join(scene, [who])
    if others := [other.name for card, other in turns.order(scene) if card in who.initiative and other is not who]:
        scene.remind(f"So does {listed(others)}.")


def _read_pair(said: Said, scene: Play) -> list[str] | None:
    """The one who waits and then the other, whether it is "A swaps with B" or "A and B swap"."""
    names = find_actors(said, scene) or []
    rest = [group for group in groups(said) if group.first not in said.used]
    if rest and len(names) == 1:
        names = names + (names_of(rest[0], said, scene, besides=names, role="target") or [])
    return names or None


class Swapping(Request):
    who: list[str] = reads(_read_pair, question="Who waits?", expects="people", role="actor")

    def people(self, *roles: Role) -> list[str]:
        """Only the one who waits is the actor, so a player may swap with anyone."""
        return self.who[:1] * ("actor" in roles) + self.who[1:] * ("target" in roles)


def _card_to_give(who: Character, after: int = 0) -> int:
    if not who.initiative:
        raise Refusal(f"{who.name} holds no card. Say 'draw initiative' first.")
    if not who.cards_left:
        raise Refusal(f"{who.name} has already acted this round, so can't swap.")
    return next((card for card in who.cards_left if card > after), who.cards_left[0])


@move("initiative", "swapping cards", called_by=["swaps"], says="{who} swaps cards with {foe}", absorbs=["wait"])
def swap_cards(scene: Play, request: Swapping) -> None:
    one = scene.sheet(request.who[0])
    given = _card_to_give(one)
    names = request.who[1:] or [scene.need("other", f"Whose card does {one.name} take?", "person")]
    if len(names) > 1 or one.name in names:
        raise Refusal("A swap takes two fighters. Who swaps with whom?")
    other = scene.sheet(names[0])
    taken = _card_to_give(other, given)
    for who, old, new in ((one, given, taken), (other, taken, given)):
        who.initiative.remove(old)
        who.initiative = sorted([*who.initiative, new])
    scene.tell(
        {"kind": "initiative", "who": one.name, "against": other.name},
        f"{one.name} now acts on {taken}, and {other.name} on {given}.",
        why=[Why("To wait, swap cards with someone who has yet to act.", "initiative")],
        panels=turns.panels(scene),
    )


@move("initiative", "waiting", called_by=["waits"], says="{who} waits")
def wait(scene: Play, request: Swapping) -> None:
    swap_cards(scene, request)


@move("time", "the next round", called_by=["next_round"], says="next round", by="dm", absorbs=["initiative"])
def next_round(scene: Play, request: Passing) -> None:
    rounds = max(1, request.length.rolled(scene).rounds) if request.length else 1
    if any(who.initiative for who in scene.sheets(dead=True)):
        _open_round(scene, max(1, scene.state.round) + rounds)
    else:
        passing = "A round passes." if rounds == 1 else f"{rounds} rounds pass."
        scene.tell({"kind": "time"}, passing, "No cards are out: say 'draw initiative' to deal them.")
    pass_time(scene, rounds=rounds)
    turns.upkeep(scene)


@move("look", "the turn order", called_by=["whose_turn", "onward"], says="whose turn is it?", by="anyone", looks=True)
def whose_turn(scene: Play, request: Request) -> None:
    if not turns.order(scene):
        raise Refusal("No cards are out. Say 'draw initiative' to deal them.")
    waiting = turns.still_to_act(scene)
    scene.tell(
        {"kind": "initiative", "who": waiting[0][1].name if waiting else None},
        f"{waiting[0][1].name} is up, on card {waiting[0][0]}." if waiting else "Everyone has acted. Say 'next round'.",
        f"Then {turns.listing(waiting[1:])}." if waiting[1:] else "",
        panels=turns.panels(scene),
    )


class Turn(Request):
    who: str = actor("Whose turn is over?")


@move("initiative", "ending a turn", called_by=["ends_turn"], says="{who} passes")
def end_turn(scene: Play, request: Turn) -> None:
    who, past = scene.sheet(request.who), scene.last()
    if not who.initiative:
        raise Refusal(f"{who.name} holds no card. Say 'draw initiative' first.")
    acted = past and any(r["kind"] in ("attack", "cast") and r["who"] == who.name for r in past.rulings)
    if who.cards_left and not acted:  # an attack or a spell has flipped the card already
        turns.use_turn(who)
    scene.tell({"kind": "initiative", "who": who.name}, f"{who.name}'s turn is over.", panels=turns.panels(scene))
    turns.remind_next(scene, who)


@move("initiative", "the end of a fight", called_by=["fight_over"], says="the fight is over", by="dm")
def end_fight(scene: Play, request: Request) -> None:
    _collect(scene)
    scene.state.round, scene.state.bystanders = 0, []
    scene.tell({"kind": "initiative"}, "The fight is over, and the cards are put away.")
    turns.upkeep(scene)
