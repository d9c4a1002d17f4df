"""Speeds, running and sprinting, and the super sprint."""

from __future__ import annotations

from assistant.games.agama.engine import tables
from assistant.games.agama.engine.effort import purpose_of
from assistant.games.agama.engine.rolling import Plan, awake, drain_pow, plan_check, roll
from assistant.games.agama.engine.tree import Success
from assistant.games.agama.moves.checks import Exertion
from assistant.games.agama.moves.time import Lasting, span
from assistant.games.agama.narration.harm import tallies
from assistant.games.agama.narration.rolls import level, roll_text, roll_why, tell_check_odds, tone_of
from assistant.games.agama.sheet import Character
from assistant.games.agama.state import Play
from assistant.games.kit import Refusal, Why, actors, circumstances, counted, flag, listed, move, number, term, turns
from assistant.games.kit.wording import joined

_DRAINS_EVERY = {"running": tables.MINUTE, "sprinting": tables.ROUND_SECONDS}
_PACE_VERBS = {"running": "run", "sprinting": "sprint"}
_SPRINT_CHECKS = ["spirit", "vitality"]


class Moving(Lasting):
    who: list[str] = actors()
    locomotion: str = term("locomotion", default="walk")
    pace: str | None = term("pace")

    def describe(self, title: str) -> str:
        return f"{listed(self.who)} {self.pace or 'running'}{f' for {self.length}' if self.length else ''}"


class Pacing(Moving):
    circles: bool = flag("pacing")
    speed: int | None = number("at_speed")


def _speed(sheet: Character, locomotion: str, times: int = 1) -> tuple[int, str]:
    """Steps a round, and the arithmetic."""
    if locomotion not in sheet.speeds:
        raise Refusal(f"{sheet.name} has no {locomotion} speed. Say '{sheet.name} has {locomotion} 4' to give one.")
    base, slowed = sheet.speeds[locomotion], sheet.speed(locomotion)
    penalty = f", slowed to {slowed} by {sum(sheet.whole_modifiers().values()):+d}d" if slowed < base else ""
    return slowed * times, f"{locomotion.capitalize()} {base}{penalty}{f', x{times}' if times > 1 else ''}."


def _speed_why(arithmetic: str, pace: str | None) -> list[Why]:
    steps = [Why(f"Each die of whole penalty takes a tenth off a speed. {arithmetic}", "speed")]
    return steps + [Why("Running doubles a speed, and sprinting triples it.", "running")] * bool(pace)


@move("look", "a look at a speed", says="how fast can {who} walk?", by="anyone", looks=True)
def speed(scene: Play, request: Pacing) -> None:
    seconds = request.seconds(scene)
    for sheet in map(scene.sheet, request.who):
        times = tables.PACE_SPEED.get(request.pace or "", 1)
        steps, arithmetic = (request.speed, "") if request.speed else _speed(sheet, request.locomotion, times)
        verb = "move" if request.speed else _PACE_VERBS.get(request.pace or "", request.locomotion)
        headline = f"{sheet.name} can {verb} {counted(steps, 'step')} a round"
        if seconds and seconds != tables.ROUND_SECONDS:
            headline += f", so {counted(steps * seconds // tables.ROUND_SECONDS, 'step')} in {span(seconds)}"
        circle = tables.steps_per_circle(steps)
        if request.circles:
            headline += f", {circle} on each circle of the table"
        scene.tell(
            {"kind": "speed", "who": sheet.name, "total": steps, "per_circle": circle},
            f"{headline}.",
            joined(arithmetic, f"That is about {counted(steps, 'mile')} an hour."),
            why=_speed_why(arithmetic, request.pace),
            private=sheet.side == "foes",
        )


def _keep_pace(scene: Play, name: str, pace: str) -> None:
    circumstances.end(scene, name, *tables.PACE_DICE)
    circumstances.put(scene, name, pace, until="fight")


@move("other", "running", says="{who} sprints for three rounds", tolerates=["try_hard"])
def run(scene: Play, request: Moving) -> None:
    """For a stated time it costs its hit points at once. Else it goes on until it is ended."""
    pace, seconds = request.pace or "running", request.seconds(scene)
    period = "minute" if pace == "running" else "round"
    rule = f"{pace.capitalize()} is {tables.PACE_DICE[pace]:+d}d on a check, and drains a hit point a {period}."
    for sheet in map(scene.sheet, awake(scene, request.who)):
        known = request.locomotion in sheet.speeds
        steps, arithmetic = _speed(sheet, request.locomotion, tables.PACE_SPEED[pace]) if known else (None, "")
        drain = tables.own_points(seconds // _DRAINS_EVERY[pace], sheet.size)
        sheet.mark(damage=drain)
        if not seconds:
            _keep_pace(scene, sheet.name, pace)
        rate = f" at {counted(steps, 'step')} a round" if steps and sheet.side == "party" else ""
        cost = f"Over {span(seconds)} that costs {counted(drain, 'hit point')}." if drain else ""
        blackout = f"{sheet.name} blacks out." if drain and sheet.blacked_out else ""
        scene.tell(
            {"kind": "speed", "who": sheet.name, "total": steps, "damage": drain if seconds else None},
            joined(f"{sheet.name} is {pace}{rate}.", cost, blackout),
            joined(arithmetic, tallies(sheet, wounds=False) if drain else rule),
            why=[*_speed_why(arithmetic, pace), Why(f"{rule} Above medium size, the drain is multiplied.", "running")],
        )


class SuperSprint(Exertion):
    tested: str | None = term("ability")
    locomotion: str = term("locomotion", default="walk")

    def plan(self, scene: Play, name: str) -> Plan:
        sheet = scene.sheet(name)
        if self.tested not in (None, *_SPRINT_CHECKS):
            raise Refusal(f"A super sprint checks spirit or vitality, not {self.tested}.")
        self.require_one_reader()
        effort = self.copy(update={"pace": "super sprinting"})  # so a run that leads up to it costs no dice
        return plan_check(scene, sheet, self.tested or sheet.best_of(_SPRINT_CHECKS), effort, own=self.own)

    def describe(self, title: str) -> str:
        return f"{title} for {listed(self.who)}{self.manner()}"


@move("check", "a super sprint", says="{who} super sprints", tolerates=["pow_spent"])
def super_sprint(scene: Play, request: SuperSprint) -> None:
    names = awake(scene, request.who)
    turns.act(scene, *names)
    for place, name in enumerate(names):
        plan = request.plan(scene, name)
        cost = f"It cost {drain_pow(plan.sheet, 1, 'super sprint')}."
        rolled = roll(scene, plan, purpose_of(place))
        success, times = rolled.success, tables.super_sprint_times(rolled.success)
        known = request.locomotion in plan.sheet.speeds
        steps, arithmetic = _speed(plan.sheet, request.locomotion, times) if known else (None, "")
        rate = f"{counted(steps, 'step')} a round" if steps else f"{times} times {plan.sheet.his} speed"
        result = f"{scene.vary('tears off', 'bolts', 'streaks away')} at {rate}"
        if not success.succeeded:
            plan.sheet.gain("prone")
            result, arithmetic = "falls and twists an ankle" if success is Success.CRITICAL else "falls flat", ""
        rule = Why(f"On a super sprint that {f'multiplies speed by {times}' if times else 'is a fall'}.", "running")
        scene.tell(
            rolled.ruling("speed", total=steps),
            f"{name} {result}: {level(success)}.",
            joined(roll_text(rolled), arithmetic, cost),
            why=[*roll_why(rolled), rule],
            tone=tone_of(success),
            dropped=rolled.dropped,
        )


@super_sprint.odds
def super_sprint_odds(scene: Play, request: SuperSprint) -> None:
    for name in request.who:
        tell_check_odds(scene, request.plan(scene, name), request.check_name("super sprint"))
