"""The initiative cards: dealing them, and who holds which."""

from collections.abc import Collection

from assistant.games.dragonbane.engine import tables
from assistant.games.dragonbane.state import Play
from assistant.games.kit import turns
from assistant.games.kit.records import SHEET


def hand(scene: Play, name: str) -> tuple[list[int], int]:
    """Their cards, lowest first, and how many turns they have used. No sheet is opened, which is slow in a crowd."""
    record = scene.records.figures(SHEET + name)
    return sorted(record["initiative"]), record["turns_used"]


def hold(scene: Play, name: str, cards: list[int]) -> None:
    scene.records.patch(SHEET + name, initiative=sorted(cards), turns_used=0)


def holders(scene: Play) -> list[str]:
    return [name for name in scene.cast.names if hand(scene, name)[0]]


def order(scene: Play) -> list[tuple[int, str, bool]]:
    """Each card in play, lowest first, with its holder and whether it has been used."""
    hands = {name: hand(scene, name) for name in turns.fighters(scene)}
    cards = [(card, name, place < used) for name, (held, used) in hands.items() for place, card in enumerate(held)]
    return sorted(cards, key=lambda held: held[0])


def deal(scene: Play, names: list[str]) -> None:
    """From the cards that nobody else holds."""
    held = {card for other in turns.fighters(scene) if other not in names for card in hand(scene, other)[0]}
    deck = [card for card in range(1, tables.DECK + 1) if card not in held]
    for name in names:
        cards = []
        for _ in range(scene.records.figures(SHEET + name)["ferocity"]):
            deck = deck or list(range(1, tables.DECK + 1))
            cards.append(deck.pop(scene.dice.roll(len(deck), "card") - 1))
        hold(scene, name, cards)


def collect(scene: Play, but: Collection[str] = ()) -> None:
    for name in holders(scene):
        if name not in but:
            hold(scene, name, [])


def act(scene: Play, *names: str, reaction: bool = False, free: bool = False) -> None:
    """Turns are counted only for those who hold cards."""
    holding = [name for name in names if not free and hand(scene, name)[0]]
    if holding:
        turns.act(scene, *holding, reaction=reaction)
    turns.act(scene, *(name for name in names if name not in holding), free=True)
