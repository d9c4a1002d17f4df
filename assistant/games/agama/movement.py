"""Speeds, running and sprinting, and the super sprint."""

from __future__ import annotations

from assistant.games.agama import tables
from assistant.games.agama.checks import Exertion, tell_check_odds
from assistant.games.agama.clock import span
from assistant.games.agama.effort import attribute, purpose_of
from assistant.games.agama.harm import tallies
from assistant.games.agama.narration import level, roll_text, roll_why, sentences, tone_of
from assistant.games.agama.rolling import Plan, drain_pow, plan_check, require_awake, roll
from assistant.games.agama.sheet import Character
from assistant.games.agama.state import AgamaScene
from assistant.games.agama.tree import Success
from assistant.games.kit.old import Refusal, Request, Why, actors, counted, flag, listed, move, number, tally, term

_DRAINS_EVERY = {"running": tables.MINUTE, "sprinting": tables.ROUND_SECONDS}
_PACE_VERBS = {"running": "run", "sprinting": "sprint"}
_SPRINT_CHECKS = ["spirit", "vitality"]


class Moving(Request):
    who: list[str] = actors()
    locomotion: str = term("locomotion", default="walk")
    pace: str | None = term("pace")
    seconds: int = tally("span")

    def describe(self, title: str) -> str:
        return f"{listed(self.who)} {self.pace or 'moving'}{f' for {span(self.seconds)}' if self.seconds > 0 else ''}"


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


@move(
    "look",
    "a look at a speed",
    called_by=["how_fast", "pacing"],
    says="how fast can {who} walk?",
    by="anyone",
    looks=True,
)
def speed(scene: AgamaScene, request: Pacing) -> None:
    for sheet in map(scene.sheet, request.who):
        times = tables.PACE_SPEED.get(request.pace or "", 1)
        steps, arithmetic = (request.speed, "") if request.speed else _speed(sheet, request.locomotion, times)
        verb = "move" if request.speed else _PACE_VERBS.get(request.pace or "", request.locomotion)
        headline = f"{sheet.name} can {verb} {counted(steps, 'step')} a round"
        if request.seconds > 0:
            headline += f", so {steps * request.seconds // tables.ROUND_SECONDS:,} in {span(request.seconds)}"
        circle = tables.steps_per_circle(steps)
        if request.circles:
            headline += f", {circle} on each circle of the table"
        scene.tell(
            {"kind": "speed", "who": sheet.name, "total": steps, "per_circle": circle},
            f"{headline}.",
            sentences(arithmetic, f"That is about {counted(steps, 'mile')} an hour."),
            why=_speed_why(arithmetic, request.pace),
            private=sheet.side == "foes",
        )


@move("other", "running", called_by=["pace"], says="{who} sprints for three rounds")
def run(scene: AgamaScene, request: Moving) -> None:
    pace = request.pace or "running"
    if request.seconds < 0:
        raise Refusal("A duration can't be less than nothing.")
    for sheet in map(scene.sheet, request.who):
        require_awake(sheet)
        steps, arithmetic = _speed(sheet, request.locomotion, tables.PACE_SPEED[pace])
        drain = tables.own_points(request.seconds // _DRAINS_EVERY[pace], sheet.size)
        sheet.mark(damage=drain)
        moving = f"{sheet.name} is {pace}" + (f" at {counted(steps, 'step')} a round" if sheet.side == "party" else "")
        period = "minute" if pace == "running" else "round"
        rule = f"{pace.capitalize()} is {tables.PACE_DICE[pace]:+d}d on a check, and drains a hit point a {period}."
        cost = f"Over {span(request.seconds)} that costs {counted(drain, 'hit point')}." if drain else ""
        scene.tell(
            {"kind": "speed", "who": sheet.name, "total": steps, "damage": drain if request.seconds else None},
            sentences(f"{moving}.", cost, f"{sheet.name} blacks out." if drain and sheet.blacked_out else ""),
            sentences(arithmetic, tallies(sheet, wounds=False) if drain else rule),
            why=[*_speed_why(arithmetic, pace), Why(f"{rule} Above medium size, the drain is multiplied.", "running")],
        )


class SuperSprint(Exertion):
    tested: str | None = attribute()
    locomotion: str = term("locomotion", default="walk")

    def plan(self, scene: AgamaScene, name: str) -> Plan:
        sheet = scene.sheet(name)
        require_awake(sheet)
        if self.tested not in (None, *_SPRINT_CHECKS):
            raise Refusal(f"A super sprint checks spirit or vitality, not {self.tested}.")
        self.require_one_reader()
        return plan_check(scene, sheet, self.tested or sheet.best_of(_SPRINT_CHECKS), self.copy(update={"pace": None}))


@move(
    "check",
    "a super sprint",
    called_by=["super_sprint"],
    says="{who} super sprints",
    absorbs=["check", "run", "spend_pow", "spend_mojo"],
)
def super_sprint(scene: AgamaScene, request: SuperSprint) -> None:
    for place, name in enumerate(request.who):
        plan = request.plan(scene, name)
        cost = f"It cost {drain_pow(plan.sheet, 1, 'super sprint')}."
        rolled = roll(scene, plan, purpose_of(place))
        success, times = rolled.success, tables.super_sprint_times(rolled.success)
        steps, arithmetic = _speed(plan.sheet, request.locomotion, times)
        result = f"{scene.vary('tears off', 'bolts', 'streaks away')} at {counted(steps, 'step')} a round"
        if not success.succeeded:
            plan.sheet.gain("prone")
            result, arithmetic = "falls and twists an ankle" if success is Success.CRITICAL else "falls flat", ""
        rule = Why(f"On a super sprint that {f'multiplies speed by {times}' if times else 'is a fall'}.", "running")
        scene.tell(
            rolled.ruling("speed", total=steps),
            f"{name} {result}: {level(success)}.",
            sentences(roll_text(rolled), arithmetic, cost),
            why=[*roll_why(rolled), rule],
            tone=tone_of(success),
            dropped=rolled.dropped,
        )


@super_sprint.odds
def super_sprint_odds(scene: AgamaScene, request: SuperSprint) -> None:
    for name in request.who:
        tell_check_odds(scene, request.plan(scene, name), request.check_name("super sprint"))
