"""Dragonbane's order of play: a card each, dealt afresh every round, and each round's upkeep."""

from __future__ import annotations

from assistant.games.dragonbane.engine import deck, tables, wounds
from assistant.games.dragonbane.narration import order
from assistant.games.dragonbane.narration import rolls as narration
from assistant.games.dragonbane.sheet import Character
from assistant.games.dragonbane.state import Play
from assistant.games.kit import Order, Panel, Why, circumstances, fight_in, listed, turns
from assistant.games.kit.order import Standing
from assistant.games.kit.records import SHEET


class Cards(Order):
    """The count is kept on the sheets, as cards and turns used."""

    hindered = (*Order.hindered, "bound")
    on_sheets = ("initiative", "turns_used")

    def round(self, scene: Play) -> int:
        return scene.state.round or int(bool(deck.holders(scene)))

    def set_round(self, scene: Play, number: int) -> None:
        scene.state.round = number

    def turns_left(self, scene: Play, name: str) -> int:
        cards, used = deck.hand(scene, name)
        down = "dying" in scene.conditions_of(name) and not circumstances.holds(scene, name, "rallied")
        return 0 if down else len(cards) - used

    def spend(self, scene: Play, name: str) -> None:
        super().spend(scene, name)
        scene.sheet(name).turns_used += 1

    def queue(self, scene: Play, waiting: list[str]) -> list[list[str]]:
        groups: dict[int, list[str]] = {}
        for card, name, used in deck.order(scene):
            if name in waiting and not used:
                groups.setdefault(card, []).append(name)
        return list(groups.values())

    def call(self, scene: Play, standing: Standing) -> str:
        """A deal has just said who leads."""
        dealt = [told for told in scene.told if told.ruling][-1:]
        return "" if dealt and "order" in (dealt[0].ruling or {}) else str(standing)

    def panels(self, scene: Play, standing: Standing) -> list[Panel]:
        return order.panels(scene)

    def joins(self, scene: Play, name: str) -> None:
        if scene.knows(name) and not (who := scene.sheet(name)).initiative:
            deck.deal(scene, [name])
            order.tell_hand(scene, who)

    def round_ends(self, scene: Play) -> None:
        for name in turns.fighters(scene):
            if scene.records.peek(SHEET + name).get("regeneration"):
                _regenerate(scene, scene.sheet(name))

    def round_opens(self, scene: Play) -> None:
        if deal_round(scene):
            order.tell_order(scene)
        _remind_of_dying(scene)

    def time_passes(self, scene: Play, seconds: int) -> None:
        shifts, scene.state.minutes = divmod(scene.state.minutes + seconds // 60, tables.SHIFT_MINUTES)
        for who in scene.sheets() if shifts else []:
            who.round_rest_used = who.stretch_rest_used = False

    def fight_ends(self, scene: Play) -> None:
        deck.collect(scene)
        scene.state.bystanders = []
        _remind_of_dying(scene)


def _regenerate(scene: Play, who: Character) -> None:
    if who.hp < who.max_hp:
        total, _ = scene.dice.total(str(who.regeneration), f"regeneration {who.name}")
        gained = wounds.restore(who, total)
        scene.tell(
            {"kind": "heal", "who": who.name, "total": gained, "pool": "hp"},
            f"{who.name} regenerates {gained} HP.",
            f"Now {narration.pool_left(who)}.",
            why=[Why(f"The sheet has {who.name} regain {who.regeneration} HP at the end of each round.", "monsters")],
        )


def _remind_of_dying(scene: Play) -> None:
    if dying := [who.name for who in scene.having("dying")]:
        scene.remind(f"A death roll is due each round for {listed(dying)}.")


def deal_round(scene: Play) -> bool:
    fighters = [name for name in turns.fighters(scene) if name not in scene.state.bystanders]
    deck.collect(scene, but=fighters)
    deck.deal(scene, fighters)
    for name, leader in fight_in(scene).follows.items():
        if scene.sheet(leader).initiative and scene.sheet(name).initiative:
            scene.sheet(name).initiative = scene.sheet(leader).initiative[:1]
    return bool(fighters)
