"""Dragon's order of play, for the turn tracker: ten rounds to a turn, and three sub-rounds to a round."""

from assistant.games.dragon.narration import rounds as calling
from assistant.games.dragon.sheet import ROUNDS, Character
from assistant.games.dragon.state import Play, slate
from assistant.games.kit import Order, Panel, listed, turns
from assistant.games.kit.order import Standing
from assistant.games.kit.records import SHEET


class Phases(Order):
    """The phases are on the sheets, and `charge` spends them. They are counted only for those who rolled speed."""

    on_sheets = ("phases", "held")
    public = False
    rounds_follow = False  # see catch_up

    def round(self, scene: Play) -> int:
        begun = scene.state.number or any(slate(scene, name).phases for name in scene.cast.names)
        return scene.state.round if begun else 0

    def set_round(self, scene: Play, number: int) -> None:
        scene.state.round = min(max(1, number), ROUNDS)

    def turns_left(self, scene: Play, name: str) -> int:
        fighter = scene.state.fighters.get(name)
        return int(scene.state.round in slate(scene, name).phases and not (fighter and fighter.passed))

    def spend(self, scene: Play, name: str) -> None:
        scene.state.of(scene.sheet(name)).passed = True

    def queue(self, scene: Play, waiting: list[str]) -> list[list[str]]:
        return [[name for name in names if name in waiting] for _, names in calling.sub_rounds(scene)]

    def call(self, scene: Play, standing: Standing) -> str:
        if standing.beaten:
            return str(standing)
        if not _contested(scene):
            return ""
        return next((f"{title}: {listed(names)}." for title, names in calling.sub_rounds(scene)), calling.ahead(scene))

    def panels(self, scene: Play, standing: Standing) -> list[Panel]:
        return []  # the game's grids show it

    def fight_ends(self, scene: Play) -> None:
        turn = scene.state
        for who in scene.sheets(dead=True):
            who.phases, who.held = [], False
        turn.number, turn.sub_round, turn.fighters = 0, 0, {}


def _contested(scene: Play) -> bool:
    """Whether both sides' phases are being counted, so that the order is all known."""
    return all(calling.fighters(scene, side) for side in calling.SIDES)


def advance(scene: Play, goal: int) -> list[tuple[str, bool]]:
    """On to that round of this turn. Gives what was lost on the way, each with whether it is for the DM alone."""
    turn, passed = scene.state, goal - scene.state.round
    if not passed:
        return []
    turns.end_rounds(scene, passed)
    lost, unused = [], []
    for who in calling.fighters(scene):
        fighter = turn.of(who)
        if who.held and any(goal - passed < phase <= goal for phase in who.phases):
            scene.sheet(who.name).held, fighter.trigger = False, ""
            lost.append((f"{who.name}'s held phase is lost.", who.side == "foes"))
        if gone := [phase for phase in who.phases if phase < goal]:
            unused.append(f"{who.name}'s {listed(gone)}")
            scene.records.patch(SHEET + who.name, phases=[phase for phase in who.phases if phase >= goal])
            fighter.yahtzee = 0
    for fighter in turn.fighters.values():
        fighter.start_round()
    turn.sub_round = 0
    return lost + [(f"Unused: {'; '.join(unused)}.", True)] * bool(unused)


def catch_up(scene: Play, who: Character) -> None:
    """When a round is spent, an action by someone who goes in the next busy one moves the turn on to that."""
    turn = scene.state
    if not turn.later(who) or who.held or turn.round in who.phases or not _contested(scene):
        return
    coming = calling.next_busy_round(scene)
    if coming in who.phases and coming and not calling.sub_rounds(scene):
        scene.remind(f"Round {coming}.")
        for text, private in advance(scene, coming):
            scene.remind(text, private=private)


def take_diceless(scene: Play, who: Character) -> str:
    """Count a diceless action, and give a warning if the phase does not allow it."""
    turn = scene.state
    catch_up(scene, who)
    turns.act(scene, who.name, free=True)
    if not turn.counts(who):
        return ""
    fighter = turn.of(who)
    moved, fighter.moved = fighter.moved, True
    if fighter.acted:
        return f"Mind you, a diceless action comes before the diced one, and {who.name} has had that."
    if turn.round not in who.phases and not who.held:
        return f"Mind you, {who.name} has no phase in round {turn.round}."
    return f"Mind you, that is {who.his} second diceless action in this phase." * moved
