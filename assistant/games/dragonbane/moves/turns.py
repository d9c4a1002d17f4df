"""Dealing the initiative cards, holding one that was drawn at the table, and swapping them."""

from __future__ import annotations

from assistant.games.dragonbane.engine import deck, tables
from assistant.games.dragonbane.narration import order
from assistant.games.dragonbane.order import deal_round
from assistant.games.dragonbane.sheet import Character
from assistant.games.dragonbane.state import Play
from assistant.games.kit import (
    Refusal,
    Request,
    Why,
    actors,
    fight_in,
    listed,
    move,
    numbers,
    referred,
    target,
    targets,
    term,
    turns,
)
from assistant.games.kit.fields import Part, left_out
from assistant.games.kit.released import one_or_more
from assistant.games.kit.wording import agreeing, few


class Deal(Request):
    who: list[str] = actors(optional=True)
    referred_to: str | None = referred("who")
    against: list[str] = targets()
    absent: list[str] = left_out()
    leads: str | None = term("leading")

    def describe(self, title: str) -> str:
        return f"deal initiative cards to {listed([*self.who, *self.against]) or 'everyone'}"


def _named(scene: Play, request: Deal) -> list[str]:
    """Empty for all: "everyone" takes in the foes too, and so does "the goblins attack, draw initiative"."""
    named = [*request.who, *request.against]
    sides = {scene.sheet(name).side for name in named}
    whole_side = request.referred_to in ("party", "we")
    opening = not turns.round_of(scene) and request.referred_to not in (None, "name")
    return [] if request.leads or (len(sides) < 2 and (whole_side or opening)) else named


@move("initiative", "initiative", says="draw initiative", by="dm", tolerates=["stranger", "apiece"])
def initiative(scene: Play, request: Deal) -> None:
    living = [who.name for who in scene.people() if who.alive]
    if request.leads == "with" and request.who and request.against and turns.round_of(scene):
        turns.share(scene, request.who, request.against[0])
        _hold(scene, request.who, scene.sheet(request.against[0]).initiative[:1])
        return
    named = _named(scene, request)
    fighters = [name for name in living if name in (named or living) and name not in request.absent]
    if not fighters:
        raise Refusal("The dead draw no cards." if living else "There is nobody to deal to. Add some characters first.")
    if named and any(name not in named for _, name, _ in deck.order(scene)):
        _join(scene, fighters)
        return
    if any(told.ruling and "order" in told.ruling for told in scene.told) and not (named or request.absent):
        return  # "next round" has dealt already
    if named or request.absent or not turns.round_of(scene):
        scene.state.bystanders = [name for name in living if name not in fighters]
    if not turns.round_of(scene) or fight_in(scene).turns:
        turns.initiative(scene)
    scene.state.round = max(1, scene.state.round)
    deal_round(scene)
    if request.leads == "first" and request.who:
        _put_first(scene, request.who)
    order.tell_order(scene, f"Round {scene.state.round}: ")


def _put_first(scene: Play, names: list[str]) -> None:
    """Those who have the jump take the lowest of the cards that were dealt."""
    cards = deck.order(scene)
    holders = sorted((name for _, name, _ in cards), key=lambda name: name not in names)
    deck.collect(scene)
    for (card, _, _), name in zip(cards, holders, strict=True):
        scene.sheet(name).initiative.append(card)


def _enter(scene: Play, names: list[str]) -> None:
    scene.state.round = max(1, scene.state.round)
    scene.state.bystanders = [name for name in scene.state.bystanders if name not in names]
    turns.join(scene, names)


def _join(scene: Play, names: list[str]) -> None:
    """Newcomers were dealt theirs as they came, and keep them."""
    _enter(scene, names)
    told = {each.ruling.get("who") for each in scene.told if each.ruling and "cards" in each.ruling}
    deck.deal(scene, [name for name in names if not scene.sheet(name).initiative])
    for name in names:
        if name not in told:
            order.tell_hand(scene, scene.sheet(name))


class Holding(Request):
    who: list[str] = actors("Whose card is it?")
    cards: list[int] = numbers("card", "face", "amount", "value")

    _upgrade = one_or_more("who")

    def describe(self, title: str) -> str:
        return f"give {listed(self.who)} card {listed(self.cards)}"


def _hold(scene: Play, names: list[str], cards: list[int]) -> None:
    _enter(scene, names)
    for who in map(scene.sheet, names):
        if len(cards) > who.ferocity:
            raise Refusal(f"{who.name} draws only {who.ferocity}, and I heard {listed(cards)}.")
        who.initiative, who.turns_used = sorted(cards), 0
        order.tell_hand(scene, who)


@move("initiative", "a card drawn at the table", says="{who} drew card 4")
def hold_card(scene: Play, request: Holding) -> None:
    cards = request.cards or [scene.need("card", "Which card?")]
    if not all(1 <= card <= tables.DECK for card in cards):
        raise Refusal(f"Initiative cards run from 1 to {tables.DECK}.")
    _hold(scene, request.who, cards)
    if others := [name for card, name, _ in deck.order(scene) if card in cards and name not in request.who]:
        scene.remind(f"So {agreeing('do', others)} {few(others)}.")
    scene.order_moved = False  # the rest may still be drawing


class Swapping(Request):
    who: list[str] = actors("Who waits?")
    other: str | None = target()

    def people(self, *roles: Part) -> list[str]:
        """Only the one who waits is the actor, so a player may swap with anyone."""
        return self.who[:1] * ("actor" in roles) + self.others * ("target" in roles)

    @property
    def others(self) -> list[str]:
        return [*self.who[1:], *filter(None, [self.other])]

    def describe(self, title: str) -> str:
        return f"have {self.who[0]} swap cards with {listed(self.others) or 'someone'}"


def _card_to_give(who: Character, after: int = 0) -> int:
    if not who.initiative:
        raise Refusal(f"{who.name} holds no card. Say 'draw initiative' first.")
    if not who.cards_left:
        raise Refusal(f"{who.name} has already acted this round, so can't swap.")
    return next((card for card in who.cards_left if card > after), who.cards_left[0])


@move("initiative", "swapping cards", says="{who} swaps cards with {foe}")
def swap_cards(scene: Play, request: Swapping) -> None:
    one = scene.sheet(request.who[0])
    given = _card_to_give(one)
    names = request.others or [scene.need("other", f"Whose card does {one.name} take?", "person")]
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
        panels=order.panels(scene),
    )
    scene.order_moved = True


@move("initiative", "waiting", says="{who} waits")
def wait(scene: Play, request: Swapping) -> None:
    swap_cards(scene, request)
