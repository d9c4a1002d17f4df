"""Rests and sleep."""

from __future__ import annotations

from assistant.games.dragonhead.engine.harm import Recovery, recover, total
from assistant.games.dragonhead.engine.house import setting
from assistant.games.dragonhead.engine.risk import Plan
from assistant.games.dragonhead.moves.rolls import SCENERY, Rolled, able, or_party, shake_off_stun
from assistant.games.dragonhead.narration.harm import mended, recovery_line, recovery_steps, tell_recovery
from assistant.games.dragonhead.narration.odds import tell_check_odds
from assistant.games.dragonhead.narration.rolls import tell_roll
from assistant.games.dragonhead.sheet import RESTS_A_DAY, Character
from assistant.games.dragonhead.state import Health, Play, this_turn
from assistant.games.kit import (
    Length,
    Refusal,
    Request,
    Why,
    actors,
    circumstances,
    flag,
    length,
    listed,
    move,
    pass_time,
    turns,
)
from assistant.games.kit.released import released
from assistant.games.kit.wording import agreeing, few, joined

EASY_RESTS, NORMAL_RESTS = 3, 7
NIGHT_MINUTES = 8 * 60


def _let_time_pass(scene: Play, move: str, names: list[str], seconds: int) -> None:
    """Only once the whole party has stopped: one member's rest says nothing of the clock."""
    party = {who.name for who in scene.sheets("party")}
    already = {name for request in this_turn(scene, move) for name in request["who"]}
    if party - already and party <= already | set(names):
        turns.end_fight(scene)
        pass_time(scene, seconds=seconds)


class Rest(Rolled):
    who: list[str] = actors(optional=True)
    downtime: bool = flag("downtime")
    lasts: Length | None = length()

    def completed(self, scene: Play) -> Rest:
        return self.copy(update={"who": or_party(scene, self.who)})

    def describe(self, title: str) -> str:
        return f"a rest for {listed(self.who)}"

    def planned(self, scene: Play, who: Character) -> Plan:
        usual = "easy" if who.rests < EASY_RESTS else "normal" if who.rests < NORMAL_RESTS else "hard"
        return self.plan(scene, who, "constitution", save=True, usual=usual)

    def rested_out(self, scene: Play) -> list[str]:
        spent = [name for name in self.who if scene.sheet(name).rests >= RESTS_A_DAY]
        if spent == self.who:
            raise Refusal(f"No more rests for {listed(spent)}: {RESTS_A_DAY} a day is the limit. Sleep clears them.")
        return spent


def rest_once(scene: Play, request: Rest, who: Character) -> None:
    die = setting(scene, "rest")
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


@move("rest", "a rest", tolerates=["evenly", "shelter"], says="{who} takes a rest")
def rest(scene: Play, request: Rest) -> None:
    spent = request.rested_out(scene)
    for who in able(scene, [name for name in request.who if name not in spent], save=True):
        shake_off_stun(scene, who.name)
        rest_once(scene, request, who)
    if spent:
        scene.remind(f"No more rests today for {listed(spent)}.")
    _let_time_pass(scene, "rest", request.who, max(60, request.lasts.rolled(scene).seconds if request.lasts else 0))


@rest.odds
def rest_odds(scene: Play, request: Rest) -> None:
    spent = request.rested_out(scene)
    for who in able(scene, [name for name in request.who if name not in spent], save=True):
        tell_check_odds(scene, request.planned(scene, who), f"gains from {who.his} next rest")


class Sleep(Request):
    who: list[str] = actors(optional=True)
    in_armor: bool = flag("in_armor")
    unsafe: bool = flag("unsafe")
    downtime: bool = flag("downtime")
    lasts: Length | None = length()

    _upgrade = released(
        hours=lambda hours: {"lasts": {"parts": [(str(hours), 3600)]}} if hours else {},
        armored=lambda names: {"in_armor": bool(names)},
    )

    def completed(self, scene: Play) -> Sleep:
        return self.copy(update={"who": or_party(scene, self.who)})

    def describe(self, title: str) -> str:
        return f"a night's sleep for {listed(self.who)}"

    def troubles(self, who: Character) -> list[str]:
        armored = self.in_armor and (who.armor or len(self.who) == 1) and "dwarf" not in who.class_and_kin()
        return ["in armor"] * bool(armored) + ["somewhere unsafe"] * self.unsafe


def _tell_nights(scene: Play, nights: dict[tuple[str, ...], list[Recovery]], order: list[str]) -> None:
    """The rule is said once for all who slept alike, and each one's figures stand beneath it."""
    everyone = sorted((each for alike in nights.values() for each in alike), key=lambda r: order.index(r.who.name))
    rules: dict[str, list[Why]] = {}
    for troubles, alike in nights.items():
        halves, names = 2 - len(troubles), [each.who.name for each in alike]
        verb, how = (("get", "no real sleep"), ("sleep", "badly"), ("sleep", scene.vary("soundly", "well")))[halves]
        slept = f"{few(names)} {agreeing(verb, names)} {how}"
        share = ("nothing", "half the wear and half the rests", "all wear and every rest")[halves]
        rule = f"{joined('A night', listed(troubles))} gives back {share}."
        if len(everyone) == 1:
            gain = f" and {mended(alike[0])}" if alike[0].wear else ""
            tell_recovery(scene, "rest", alike[0], f"{slept}{gain}.", rule, "sleep")
            return
        scene.tell(None, f"{slept}.", rule)
        rules[names[0]] = [Why(rule, "sleep")]
    for each in everyone:
        scene.tell(
            {"kind": "rest", "who": each.who.name, "total": each.wear},
            f"{each.who.name} {mended(each) if each.wear or each.who.wear else 'has no wear to recover'}.",
            recovery_line(each),
            speech="" if each.woke else " ",
            why=[*rules.get(each.who.name, []), *recovery_steps(each)],
            tone="good" if each.wear else "plain",
        )


@move(
    "rest",
    "a night's sleep",
    tolerates=(*SCENERY, "shelter", "time", "you"),
    verbs=["sleep", "rest"],
    when=["long_rest"],
    says="the party sleeps",
    by="dm",
)
def sleep(scene: Play, request: Sleep) -> None:
    seconds = request.lasts.rolled(scene).seconds if request.lasts and request.lasts.parts else NIGHT_MINUTES * 60
    if seconds < NIGHT_MINUTES * 60:
        raise Refusal("It takes eight hours of sleep to recover. For anything shorter, take a rest.")
    nights: dict[tuple[str, ...], list[Recovery]] = {}  # by what troubled them
    for who in able(scene, request.who, save=True):
        troubles = request.troubles(who)
        circumstances.end(scene, who.name, "stunned", "prone", "asleep")
        halves = 2 - len(troubles)
        who.rests -= who.rests * halves // 2
        recovery = recover(who, who.wear * halves // 2, downtime=request.downtime)
        if who.side == "party":
            scene.state.dawn[who.name] = Health(**who.dict(include=set(Health.__fields__)))
        nights.setdefault(tuple(troubles), []).append(recovery)
    _tell_nights(scene, nights, request.who)
    _let_time_pass(scene, "sleep", request.who, seconds)
