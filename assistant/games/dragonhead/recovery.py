"""Rests, sleep and healing by a stated amount."""

from __future__ import annotations

from assistant.games.kit.old import (
    Refusal,
    Request,
    Said,
    Why,
    actors,
    counted,
    flag,
    listed,
    move,
    number,
    pass_time,
    reads,
)
from assistant.games.kit.wording import joined

from .amounts import kind_of, read_figure
from .chances import tell_check_odds
from .damage import NARRATION, figure_of, sufferers
from .harm import Recovery, recover, tear_from, total
from .house import setting
from .narration import tell_roll
from .people import among, singled_out
from .risk import Plan
from .rolling import Rolled, able
from .sheet import RESTS_A_DAY, Character
from .state import Play
from .wounds import mended, recovery_line, recovery_steps

EASY_RESTS, NORMAL_RESTS = 3, 7
NIGHT_MINUTES = 8 * 60


def _let_time_pass(scene: Play, names: list[str], minutes: int) -> None:
    """Only when the whole party stops: one member's rest says nothing of the clock."""
    if {who.name for who in scene.sheets("party")} <= set(names):
        scene.state.end_fight()
        pass_time(scene, minutes=minutes)


class Rest(Rolled):
    who: list[str] = actors("Who is resting?")
    downtime: bool = flag("downtime")

    def planned(self, scene: Play, who: Character) -> Plan:
        usual = "easy" if who.rests < EASY_RESTS else "normal" if who.rests < NORMAL_RESTS else "hard"
        return self.plan(scene, who, "constitution", save=True, usual=usual)

    def rested_out(self, scene: Play) -> list[str]:
        spent = [name for name in self.who if scene.sheet(name).rests >= RESTS_A_DAY]
        if spent == self.who:
            raise Refusal(f"No more rests for {listed(spent)}: {RESTS_A_DAY} a day is the limit. Sleep clears them.")
        return spent


@move("rest", "a rest", called_by=["rest_word"], says="{who} takes a rest", absorbs=["check"])
def rest(scene: Play, request: Rest) -> None:
    spent = request.rested_out(scene)
    die = setting(scene, "rest")
    for who in able(scene, [name for name in request.who if name not in spent], save=True):
        roll = request.roll(scene, request.planned(scene, who))
        who.rests += 1
        rolls = [total(scene, die.dice, f"recovery {who.name}", middle=request.middle) for _ in range(roll.successes)]
        recovery = recover(who, int(sum(rolls) * who.body.damage), downtime=request.downtime)
        scaled = f", times {float(who.body.damage):g} for size" if who.body.damage != 1 else ""
        working = f"{die.dice} a success{die.note}: {listed(rolls)}{scaled}." if rolls else ""
        if recovery.wear:
            headline = f"{who.name} {scene.vary('rests', 'takes a breather', 'sits a minute')} and {mended(recovery)}."
        else:
            headline = f"{who.name} rests, {'but is no better for it' if who.wear else 'with no wear to recover'}."
        count = f"That was rest {who.rests} of {RESTS_A_DAY}."
        tell_roll(
            *(scene, roll, headline, joined(working, recovery_line(recovery), count)),
            speech=headline if len(request.who) > 1 else "",
            why=[
                Why(joined(working, count, "Three are easy, four normal, three hard."), "resting"),
                *recovery_steps(recovery),
            ],
            kind="rest",
            total=recovery.wear,
        )
    if spent:
        scene.remind(f"No more rests today for {listed(spent)}.")
    _let_time_pass(scene, request.who, 1)


@rest.odds
def rest_odds(scene: Play, request: Rest) -> None:
    spent = request.rested_out(scene)
    for who in able(scene, [name for name in request.who if name not in spent], save=True):
        tell_check_odds(scene, request.planned(scene, who), f"gains from {who.his} next rest")


def _tell_recovery(scene: Play, kind: str, recovery: Recovery, headline: str, working: str, topic: str) -> None:
    scene.tell(
        {"kind": kind, "who": recovery.who.name, "total": recovery.wear},
        headline,
        joined(working, recovery_line(recovery)),
        why=[Why(working or headline, topic), *recovery_steps(recovery)],
        tone="good" if recovery.wear or recovery.tear or recovery.scars else "plain",
    )


class Sleep(Request):
    who: list[str] = actors("Who is sleeping?")
    armored: list[str] = singled_out("in_armor")
    unsafe: bool = flag("unsafe")
    downtime: bool = flag("downtime")
    hours: int | None = number("sleep_hours")

    def troubles(self, who: Character) -> list[str]:
        wears = who.armor or who.name in self.armored or len(self.who) == 1
        armored = among(who.name, self.armored) and wears and "dwarf" not in who.classes
        return ["in armor"] * bool(armored) + ["somewhere unsafe"] * self.unsafe


@move(
    "rest",
    "a night's sleep",
    called_by=["sleep_word"],
    says="the party sleeps",
    by="dm",
    absorbs=["rest", "wait"],
    tolerates=NARRATION,
)
def sleep(scene: Play, request: Sleep) -> None:
    if request.hours is not None and request.hours * 60 < NIGHT_MINUTES:
        raise Refusal("It takes eight hours of sleep to recover. For anything shorter, take a rest.")
    for who in able(scene, request.who, save=True):
        troubles = request.troubles(who)
        halves = 2 - len(troubles)
        who.rests -= who.rests * halves // 2
        recovery = recover(who, who.wear * halves // 2, downtime=request.downtime)
        slept = ("gets no real sleep", "sleeps badly", scene.vary("sleeps soundly", "sleeps well"))[halves]
        share = ("nothing", "half the wear and half the rests", "all wear and every rest")[halves]
        _tell_recovery(
            *(scene, "rest", recovery, f"{who.name} {slept}{f' and {mended(recovery)}' if recovery.wear else ''}."),
            *(f"{joined('A night', listed(troubles))} gives back {share}.", "sleep"),
        )
    _let_time_pass(scene, request.who, (request.hours or 8) * 60)


def _read_healing(said: Said, scene: Play) -> str | None:
    figure = read_figure(said, scene)
    return "0" if figure is None and said.find("fully", "tear_count") else figure


class Heal(Request):
    who: list[str] = sufferers("Who is healed?", either=["heal_word"])
    type: str | None = kind_of("damage_type")
    tear: int = number("tear_count", default=0)
    fully: str | None = reads(lambda said, _: next((m.value for m in said.take("fully")), None), "fully")
    downtime: bool = flag("downtime")
    amount: str = reads(_read_healing, "number", "fully", question="How much healing?", expects="amount", last=True)

    def describe(self, title: str) -> str:
        what = "fully" if self.fully else " ".join(filter(None, ["by", self.amount, self.type]))
        return f"healing {listed(self.who or [])} {what}"


@move(
    "heal",
    "healing",
    called_by=["heal_word"],
    says="{who} heals 8 sharp",
    by="dm",
    absorbs=["cast", "roll_dice"],
    tolerates=NARRATION,
)
def heal(scene: Play, request: Heal) -> None:
    for who in able(scene, request.who, save=True):
        wear, working = figure_of(scene, request.amount, f"healing {who.name}")
        tear = tear_from(wear, request.type) + request.tear
        if request.type:
            working = joined(working, f"{wear} {request.type} mends up to {wear} wear and {tear} tear.")
        elif request.fully:
            wear, tear = who.wear, who.tear if request.fully == "all" else 0
        elif who.tear and not tear:
            working = joined(working, "With no damage type, it mends only wear.")
        recovery = recover(who, wear, tear, downtime=request.downtime)
        helped = recovery.wear or recovery.tear or recovery.scars
        headline = f"{who.name} {mended(recovery) if helped else 'has nothing that this can heal'}."
        _tell_recovery(scene, "heal", recovery, headline, working, "magical-healing")
        if recovery.tear and scene.state.round:
            scene.remind(f"The pain of it costs {who.name} {counted(recovery.tear, 'round')}.")
