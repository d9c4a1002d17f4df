"""Rounds and longer stretches: what ends, bleeds and fades as time goes by."""

from __future__ import annotations

from assistant.games.agama.harm import tallies
from assistant.games.agama.narration import sentences
from assistant.games.agama.sheet import Character
from assistant.games.agama.state import AgamaScene
from assistant.games.agama.tables import DAY, HOUR, MINUTE, ROUND_SECONDS, WEEK
from assistant.games.kit.old import Panel, Refusal, Request, Why, counted, listed, move, number, pass_time, tally
from assistant.games.kit.timers import running

DELIRIUM_FADES = 3 * HOUR
MAX_SECONDS = 520 * WEEK
_UNITS = {"week": WEEK, "day": DAY, "hour": HOUR, "minute": MINUTE, "round": ROUND_SECONDS}


def span(seconds: int) -> str:
    """As in "1 hour and 30 minutes"."""
    parts = []
    for unit, length in _UNITS.items():
        count, seconds = divmod(seconds, length)
        parts += [counted(count, unit)] if count else []
    return listed(parts) or "no time"


def _ticks(scene: AgamaScene, sheet: Character, clock: str, seconds: int, period: int, *, running: bool) -> int:
    """How many periods end in these seconds. The remainder is kept for as long as the clock runs."""
    if not running:
        if sheet.name in scene.state.lingering:
            scene.state.on(sheet.name).clocks.pop(clock, None)
        return 0
    clocks = scene.state.on(sheet.name).clocks
    ticks, clocks[clock] = divmod(clocks.get(clock, 0) + seconds, period)
    return ticks


def fade(scene: AgamaScene, sheet: Character, seconds: int, *, days: int | None = None) -> str:
    """Let delirium, zeal and angst wear down, and say what changed. A night counts as one of the `days`."""
    before = sheet.whole_modifiers()
    doses = scene.state.on(sheet.name).doses if sheet.name in scene.state.lingering else []
    loose = max(0, sheet.delirium - sum(dose.dice for dose in doses))
    loose -= _ticks(scene, sheet, "delirium", seconds, DELIRIUM_FADES, running=loose > 0)
    for dose in doses:
        dose.seconds -= seconds
    doses[:] = [dose for dose in doses if dose.seconds > 0 and sheet.delirium]
    sheet.delirium = min(sheet.delirium, max(0, loose) + sum(dose.dice for dose in doses))
    for mood in ("zeal", "angst"):
        held = getattr(sheet, mood)
        ticks = _ticks(scene, sheet, mood, seconds, DAY, running=held > 0 and days is None)
        setattr(sheet, mood, max(0, held - (ticks if days is None else days)))
    now = sheet.whole_modifiers()
    changes = [
        f"{name} {f'fades to {now[name]:+d}d' if name in now else 'is gone'}"
        for name, dice in before.items()
        if now.get(name) != dice
    ]
    return f"{sheet.name}'s {listed(changes)}." if changes else ""


def _bleed(scene: AgamaScene, sheet: Character, seconds: int) -> None:
    minutes = _ticks(scene, sheet, "bleeding", seconds, MINUTE, running=sheet.bleeding > 0)
    if not minutes:
        return
    if sheet.hp:
        minutes = min(minutes, max(1, -((sheet.hp_damage - sheet.hp) // sheet.bleeding)))
    lost = minutes * sheet.bleeding
    sheet.mark(damage=lost)
    if sheet.blacked_out:
        sheet.gain("dead")
    scene.tell(
        {"kind": "damage", "who": sheet.name, "damage": lost},
        f"{sheet.name} bleeds for {lost} damage." if sheet.alive else f"{sheet.name} bleeds to death.",
        sentences(f"{sheet.bleeding} a minute for {counted(minutes, 'minute')}.", tallies(sheet, wounds=False)),
        why=[Why(f"{sheet.name} has {sheet.bleeding} wounds too many, and loses that much a minute.", "wounds")],
        tone="bad",
    )


def _elapse(scene: AgamaScene, seconds: int, headline: str) -> None:
    if not 0 < seconds <= MAX_SECONDS:
        raise Refusal("Time only goes forward, by a round at least and ten years at most. 'Undo' takes it back.")
    sheets, brief = scene.sheets(), seconds < MINUTE
    stunned = [sheet.name for sheet in sheets if sheet.has("stunned") and brief]
    lost = f"{listed(stunned)} {'loses an action' if len(stunned) == 1 else 'lose an action each'} to the stun."
    scene.state.round = scene.state.round + max(1, seconds // ROUND_SECONDS) if brief else 1
    scene.tell(
        {"kind": "time", "seconds": seconds, "round": scene.state.round if brief else None},
        sentences(headline, lost if stunned else ""),
        why=[Why("Stuns, dodges and parry points end with the round.", "rounds")],
    )
    timed = running(scene)  # a stun that the DM gave a length outlasts the round
    for sheet in sheets:
        sheet.end_round()
        sheet.gain(*(timer.condition for timer in timed if timer.who == sheet.name and timer.condition))
        _bleed(scene, sheet, seconds)
        if sheet.alive and (faded := fade(scene, sheet, seconds)):
            scene.remind(faded, private=sheet.side == "foes")
    minutes, rest = divmod(seconds, MINUTE)
    pass_time(scene, minutes=minutes, rounds=rest // ROUND_SECONDS)
    upkeep(scene)


def _ongoing(scene: AgamaScene, sheet: Character) -> list[str]:
    """What goes on by itself, or needs a roll, each round."""
    lingering = scene.state.lingering.get(sheet.name)
    notes = {
        f"burns{f' for {lingering.burn}' if lingering and lingering.burn else ''}": sheet.has("burning"),
        "may try to break free": sheet.has("grabbed") and not sheet.has("unconscious"),
        "is due a recovery check": sheet.has("unconscious") and sheet.blacked_out and sheet.side == "party",
        "is bleeding to death": sheet.bleeding > 0 and sheet.side == "party",
        "is still on the ground": sheet.has("prone") and not sheet.has("unconscious"),
    }
    return [note for note, holds in notes.items() if holds]


def upkeep(scene: AgamaScene) -> None:
    by_note: dict[str, list[str]] = {}
    for sheet in scene.sheets():
        if notes := _ongoing(scene, sheet):
            by_note.setdefault(listed(notes), []).append(sheet.name)
    for note, names in list(by_note.items())[:6]:
        scene.remind(f"{names[0]} {note}." if len(names) == 1 else f"Each of {listed(names[:8])} {note}.")


def panels(scene: AgamaScene) -> list[Panel]:
    rows = [[sheet.name, listed(notes)] for sheet in scene.sheets() if (notes := _ongoing(scene, sheet))]
    if not rows and scene.state.round == 1:
        return []
    return [Panel(f"Round {scene.state.round}", ["Who", "Each round"], rows)]


class Onward(Request):
    round: int | None = number("round_number")


@move("time", "the next round", called_by=["next_round", "round_number"], says="next round", by="dm")
def next_round(scene: AgamaScene, request: Onward) -> None:
    if request.round is not None:
        scene.state.round = max(1, request.round) - 1
    _elapse(scene, ROUND_SECONDS, f"Round {scene.state.round + 1}.")


class Passing(Request):
    seconds: int = tally("span")

    def describe(self, title: str) -> str:
        return f"{span(self.seconds)} passing" if self.seconds > 0 else title


@move("time", "time passing", called_by=["span+passes"], says="a minute passes", by="dm")
def time_passes(scene: AgamaScene, request: Passing) -> None:
    _elapse(
        scene,
        request.seconds,
        f"{scene.vary('The clock moves on by', 'Time moves on by')} {span(max(0, request.seconds))}.",
    )


@move("time", "the end of the fight", called_by=["fight_over"], says="the fight is over", by="dm")
def end_fight(scene: AgamaScene, _: Request) -> None:
    for sheet in scene.sheets():
        sheet.end_round()
    scene.state.round = 1
    toll = [
        tallies(sheet, wounds=bool(sheet.wounds)) for sheet in scene.sheets("party") if sheet.hp_damage or sheet.wounds
    ]
    why = [Why("Rounds are counted only in an encounter.", "rounds")]
    scene.tell({"kind": "time"}, "The fight is over.", sentences(*toll[:8]) or "Nobody in the party is hurt.", why=why)
    upkeep(scene)
