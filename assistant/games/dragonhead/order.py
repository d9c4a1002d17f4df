"""The order of a round, and what goes on by itself from one to the next."""

from __future__ import annotations

from dataclasses import replace

from assistant.games.dragonhead.engine.harm import CASTING
from assistant.games.dragonhead.moves.ammunition import RELOADING, load_all
from assistant.games.dragonhead.moves.attacks import finish_casting
from assistant.games.dragonhead.moves.fire import scorch
from assistant.games.dragonhead.moves.morale import FLIGHTS
from assistant.games.dragonhead.moves.poison import run_course
from assistant.games.dragonhead.moves.rest import Rest, rest_once
from assistant.games.dragonhead.moves.turns import roll_for_sides
from assistant.games.dragonhead.sheet import RESTS_A_DAY
from assistant.games.dragonhead.state import Play
from assistant.games.kit import Order, Panel, circumstances, fight_in
from assistant.games.kit.order import Standing
from assistant.games.kit.records import SHEET
from assistant.games.kit.sheet import GONE
from assistant.games.kit.timers import running, untimed

MINUTE, NIGHT = 60, 8 * 3600


class Sides(Order):
    """The side that won the round's initiative and then the other, or by turns with swing initiative."""

    helpless = (*Order.helpless, "stunned")
    hindered = (*Order.hindered, "grappling", RELOADING)

    def round(self, scene: Play) -> int:
        return scene.state.round

    def set_round(self, scene: Play, number: int) -> None:
        scene.state.round = number

    def queue(self, scene: Play, waiting: list[str]) -> list[list[str]]:
        leading = {person.name for person in scene.people() if person.side == (scene.state.first or "party")}
        sides = [[name for name in waiting if name in leading], [name for name in waiting if name not in leading]]
        lead = sum(1 if name in leading else -1 for name in fight_in(scene).turns)
        return sides[::-1] if scene.state.swing and lead > 0 else sides

    def panels(self, scene: Play, standing: Standing) -> list[Panel]:
        panel, parries = standing.panel(), scene.state.parries.items()
        rows = [[f"{name}'s parry points", str(parry.points)] for name, parry in parries if parry.points]
        return [replace(panel, rows=[*panel.rows, *rows])]

    def turn_ends(self, scene: Play, name: str) -> None:
        finish_casting(scene, name)
        # A stun that they had before their one turn cost that turn, even if the DM had them act in it.
        came_stunned = "stunned" in scene.records.peek(SHEET + name)["conditions"]
        if came_stunned and self.turns_left(scene, name) == 0 and name in untimed(scene, "stunned"):
            circumstances.lasts(scene, name, "stunned", "round")

    def round_ends(self, scene: Play) -> None:
        scene.state.parries.clear()
        scene.state.dodges.clear()
        _forget_the_gone(scene, "round")
        for name in untimed(scene, "stunned"):  # it ends with the round whose action it cost
            circumstances.lasts(scene, name, "stunned", "round" if self.turns_left(scene, name) > 0 else "next round")
        for who in scene.having("burning"):
            scorch(scene, who)

    def round_opens(self, scene: Play) -> None:
        roll_for_sides(scene)

    def time_passes(self, scene: Play, seconds: int) -> None:
        run_course(scene, seconds)
        _come_round(scene, seconds)
        if seconds >= MINUTE:
            load_all(scene, natural=seconds >= NIGHT)
            circumstances.expire(scene, "round", "next round")
            self._shake_off_stuns(scene)

    def fight_ends(self, scene: Play) -> None:
        state = scene.state
        state.first, state.parries, state.dodges = "", {}, {}
        load_all(scene, natural=False)
        self._shake_off_stuns(scene)
        _forget_the_gone(scene, *circumstances.BRIEF, "fight")
        for person in scene.people():
            circumstances.end(scene, person.name, CASTING)
            if person.side == "foes":  # they have run off, which is not to have rallied
                circumstances.end(scene, person.name, *FLIGHTS.values())

    @staticmethod
    def _shake_off_stuns(scene: Play) -> None:
        timed = {timer.who for timer in running(scene) if timer.condition == "stunned"}
        if names := [who.name for who in scene.having("stunned") if who.name not in timed]:
            for name in names:
                circumstances.end(scene, name, "stunned")
            scene.remind(circumstances.no_longer(names, "stunned"))


def _forget_the_gone(scene: Play, *moments: str) -> None:
    """What ends now for those who have left the fight ends without a word."""
    for name, label, ending in circumstances.endings(scene):
        if ending.until in moments and label not in GONE and circumstances.holds(scene, name, *GONE):
            circumstances.end(scene, name, label)


def _come_round(scene: Play, seconds: int) -> None:
    """A hero who was worn unconscious rests by the minute, unless a rest is what is taking the time."""
    fallen = [who for who in scene.having("unconscious") if who.worn_out and who.side == "party"]
    if any(step.move in ("rest", "sleep") for step in scene.steps):
        return
    lain = scene.state.out_cold
    scene.state.out_cold = {who.name: (lain.get(who.name, 0) + seconds) % MINUTE for who in fallen}
    for who in fallen:
        for _ in range(min((lain.get(who.name, 0) + seconds) // MINUTE, RESTS_A_DAY - who.rests)):
            if not who.awake:
                rest_once(scene, Rest(who=[who.name]), who)
