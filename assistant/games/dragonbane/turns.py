"""Whose card is up, and flipping it."""

from assistant.games.dragonbane.sheet import Character, Play
from assistant.games.kit import Panel, listed


def use_turn(who: Character) -> None:
    """Turns are counted only for those who hold cards."""
    if who.initiative:
        who.turns_used += 1


def order(scene: Play) -> list[tuple[int, Character]]:
    """Every card that the living hold, lowest first."""
    return sorted(((card, who) for who in scene.sheets() for card in who.initiative), key=lambda held: held[0])


def still_to_act(scene: Play) -> list[tuple[int, Character]]:
    return [(card, who) for card, who in order(scene) if card in who.cards_left]


def listing(cards: list[tuple[int, Character]]) -> str:
    """As in "Oswin (1), Troll (2)"."""
    return ", ".join(f"{who.name} ({card})" for card, who in cards)


def upkeep(scene: Play) -> None:
    if dying := [who.name for who in scene.sheets() if who.has("dying")]:
        scene.remind(f"A death roll is due each round for {listed(dying)}.")


def remind_next(scene: Play, acted: Character) -> None:
    """Say who follows. Anyone with a lower card still face up has been passed over, and is not nagged about."""
    if not acted.initiative:
        return
    if not any(who.side == "foes" for _, who in order(scene)) and scene.sheets("foes", dead=True):
        scene.remind("No foe is left in the fight.")
    elif acted.turns_used > len(acted.initiative):
        scene.remind(f"{acted.name} had no turn left this round.")
    else:
        played = sorted(acted.initiative)[max(0, acted.turns_used - 1)]
        waiting = still_to_act(scene)
        following = [who for card, who in waiting if card >= played] or [who for _, who in waiting]
        scene.remind(f"{following[0].name} is next." if following else "That ends the round.")


def panels(scene: Play) -> list[Panel]:
    if not (cards := order(scene)):
        return []
    waiting = [place for place, (card, who) in enumerate(cards) if card in who.cards_left]
    names = [who.name if place in waiting else f"{who.name} (done)" for place, (_, who) in enumerate(cards)]
    title = f"Initiative, round {max(1, scene.state.round)}"
    return [Panel(title, [str(card) for card, _ in cards], [names], marked=next(iter(waiting), None))]
