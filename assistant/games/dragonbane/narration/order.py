"""Wording for the initiative cards."""

from assistant.games.dragonbane.engine import deck
from assistant.games.dragonbane.sheet import Character
from assistant.games.dragonbane.state import Play
from assistant.games.kit import Panel, Why, listed

RULE = Why("Each fighter draws a card from 1 to 10, and the lowest acts first.", "initiative")
SPOKEN = 6  # of the order, aloud


def panels(scene: Play) -> list[Panel]:
    if not (cards := deck.order(scene)):
        return []
    names = [f"{name} (done)" if used else name for _, name, used in cards]
    marked = next((place for place, (_, _, used) in enumerate(cards) if not used), None)
    title = f"Initiative, round {max(1, scene.state.round)}"
    return [Panel(title, [str(card) for card, _, _ in cards], [names], marked=marked)]


def tell_order(scene: Play, opening: str = "") -> None:
    cards = deck.order(scene)
    names = [name for _, name, _ in cards]
    why = [RULE]
    if fierce := [name for name in dict.fromkeys(names) if names.count(name) > 1]:
        why.append(Why(f"There is a card for each point of ferocity, so {listed(fierce)} drew more.", "monsters"))
    headline = f"{opening}{names[0]} {scene.vary('goes first', 'leads', 'is first to act')}."
    scene.tell(
        {"kind": "initiative", "round": scene.state.round, "order": names},
        headline,
        f"Cards: {', '.join(f'{name} ({card})' for card, name, _ in cards)}.",
        speech=f"{headline} Then {listed(names[1:SPOKEN])}." if names[1:] else headline,
        why=why,
        panels=panels(scene),
    )
    scene.told[-1].dice = []  # they picked places in the deck, and their faces are not the cards


def tell_hand(scene: Play, who: Character) -> None:
    scene.tell(
        {"kind": "initiative", "who": who.name, "cards": who.initiative},
        f"{who.name} holds {'cards' if who.initiative[1:] else 'card'} {listed(who.initiative)}.",
        why=[RULE],
    )
    scene.told[-1].dice = []
