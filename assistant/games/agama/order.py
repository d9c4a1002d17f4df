"""The order of a fight, and what ends, burns, bleeds and fades by itself as time goes by."""

from __future__ import annotations

from functools import partial

from assistant.games.agama.engine import tables
from assistant.games.agama.engine.effort import Effort
from assistant.games.agama.engine.harm import Serving, strike
from assistant.games.agama.engine.rolling import drain_pow, plan_check
from assistant.games.agama.engine.tables import DAY, HOUR, MINUTE, PACE_DICE, ROUND_SECONDS, WEEK
from assistant.games.agama.moves.grabs import struggle_unasked
from assistant.games.agama.moves.harm import break_off, shatter
from assistant.games.agama.moves.healing import heal_by_check
from assistant.games.agama.moves.loading import finish_reloading, is_busy, work_on
from assistant.games.agama.moves.saves import doom
from assistant.games.agama.narration.harm import tallies, tell_harm
from assistant.games.agama.sheet import Character
from assistant.games.agama.state import ACID, FLANKED, FROZEN, Play
from assistant.games.kit import Order, Why, circumstances, counted, fight_in, listed, turns
from assistant.games.kit.order import Standing
from assistant.games.kit.timers import running, timers, untimed
from assistant.games.kit.wording import agreeing, few, joined

DELIRIUM_FADES = 3 * HOUR
MAX_TRIES = 30  # to come round, in one stretch of time


class Rounds(Order):
    """One action each, in any order. The party is only called on first."""

    helpless = (*Order.helpless, "stunned")
    hindered = (*Order.hindered, "grabbed")
    circumstances = {**Order.circumstances, **dict.fromkeys([*PACE_DICE, FLANKED], "fight"), FROZEN: "", ACID: ""}

    def queue(self, scene: Play, waiting: list[str]) -> list[list[str]]:
        return [[name for side in super().queue(scene, waiting) for name in side]]

    def call(self, scene: Play, standing: Standing) -> str:
        if standing.beaten or not standing.up:
            return str(standing)
        sides = {person.name: person.side for person in scene.people()}
        return f"Still to act: {few([name for name in standing.up if sides[name] == sides[standing.up[0]]])}."

    def round_ends(self, scene: Play) -> None:
        for sheet in _with(scene, "parry", "dodge"):
            sheet.drop_guard()
        _shake_off_stuns(scene, self)
        moment = f"after round {turns.round_of(scene)}"
        for name in turns.fighters(scene):
            if circumstances.holds(scene, name, "grabbed", FROZEN):
                struggle_unasked(scene, scene.sheet(name), moment)
            if circumstances.on(scene, name):
                work_on(scene, name)
                _tire(scene, name)
                _corrode(scene, name)
        for sheet in scene.having("burning"):
            _burn(scene, sheet)

    def round_opens(self, scene: Play) -> None:
        for name in turns.fighters(scene):
            if is_busy(scene, name):
                self.spend(scene, name)

    def time_passes(self, scene: Play, seconds: int) -> None:
        _let_poison_kill(scene, seconds)
        if seconds > ROUND_SECONDS:
            _settle(scene)
        if seconds >= turns.LULL:
            _outlast(scene)
        if seconds >= WEEK:
            _offer_recuperation(scene)
        for sheet in _with(scene, "wounds", "delirium", "zeal", "angst"):
            if sheet.name not in scene.state.resting:
                _bleed(scene, sheet, seconds)
                if sheet.alive and (faded := fade(scene, sheet, seconds)):
                    scene.remind(faded, private=sheet.side == "foes")
        for sheet in scene.having("unconscious"):
            if sheet.side == "party" and sheet.name not in scene.state.resting:
                _come_round(scene, sheet, seconds)

    def fight_ends(self, scene: Play) -> None:
        _settle(scene)
        for lingering in scene.state.lingering.values():
            lingering.used = {}
        hurt = [sheet for sheet in _with(scene, "hp_damage", "wounds") if sheet.side == "party"]
        if hurt:
            scene.tell(None, joined(*(tallies(sheet, wounds=bool(sheet.wounds)) for sheet in hurt[:8])), speech=" ")

    def condition_changes(self, scene: Play, name: str, gained: list[str], lost: list[str]) -> None:
        if {"stunned", "unconscious", "dead"} & set(gained):
            shatter(scene, scene.sheet(name))
        if "running" in gained or "running" in lost:
            circumstances.end(scene, name, "sprinting")
        if "poisoned" in lost:
            timers(scene).running = [timer for timer in running(scene) if timer.label != doom(name)]
        if lingering := scene.state.lingering.get(name):
            if "burning" in lost:
                lingering.burn, lingering.flames = "", 0
            if "grabbed" in lost:
                lingering.grab, lingering.holder = 0, ""


def _with(scene: Play, *figures: str) -> list[Character]:
    """The living who have any of these. No other sheet is opened, so that a big fight stays quick."""
    return [scene.sheet(each.name) for each in scene.people() if each.alive and scene.has_any(each.name, *figures)]


def _shake_off_stuns(scene: Play, order: Order) -> None:
    """A stun costs the next action. For whoever had already taken this round's, that is the next round's."""
    outcomes: dict[str, list[str]] = {}
    for sheet in map(scene.sheet, untimed(scene, "stunned")):
        name, lingering = sheet.name, scene.state.lingering.get(sheet.name)
        owing = order.turns_left(scene, name) <= 0 and not (lingering and lingering.robbed)
        sheet.lose("stunned")
        if lingering:
            lingering.robbed = False
        if owing:
            circumstances.put(scene, name, "stunned", until="next round")
        outcomes.setdefault("this round's action" if owing else "", []).append(name)
    for cost, names in outcomes.items():
        one = len(names) == 1
        text = (
            f"{'loses' if one else 'lose'} {cost} to the stun"
            if cost
            else f"{'is' if one else 'are'} no longer stunned"
        )
        scene.tell(None, f"{few(names)} {text}.", why=[Why("A stun costs the next action.", "stun")])


def _settle(scene: Play) -> None:
    """What lasts only for moments is over."""
    for sheet in map(scene.sheet, untimed(scene, "stunned")):
        sheet.lose("stunned")
    for sheet in _with(scene, "parry", "dodge"):
        sheet.drop_guard()
    for name in scene.cast.names:
        finish_reloading(scene, name)
        circumstances.end(scene, name, *PACE_DICE)
        while ACID in circumstances.on(scene, name):
            _corrode(scene, name)
    scene.afterwards.append(partial(_warn_of_lingering, scene))  # by then, the same move may have ended it


def _lingering(scene: Play) -> dict[str, list[str]]:
    """Who is in each state that the book runs round by round, unless the DM gave it a length."""
    frozen = [each.name for each in scene.people() if each.alive and FROZEN in circumstances.on(scene, each.name)]
    states = {"burning": untimed(scene, "burning"), "grabbed": untimed(scene, "grabbed"), FROZEN: frozen}
    return {state: names for state, names in states.items() if names}


def _warn_of_lingering(scene: Play) -> None:
    for state, names in _lingering(scene).items():
        until = "the flames are put out, and I count their damage only by the round" * (state == "burning")
        scene.remind_once(f"{few(names)} {agreeing('are', names)} still {state}, until {until or 'freed'}.")


def _outlast(scene: Play) -> None:
    for state, names in _lingering(scene).items():
        for name in names:
            circumstances.end(scene, name, state)
            scene.game.order.condition_changes(scene, name, [], [state])
        unpaid = " Any more damage from the flames is yours to give." * (state == "burning")
        scene.remind(f"By now {circumstances.no_longer(names, state)}{unpaid}")


def _offer_recuperation(scene: Play) -> None:
    wounded = [sheet for sheet in _with(scene, "wounds") if sheet.side == "party" and sheet.wounds > sheet.necrotic]
    if names := [sheet.name for sheet in wounded if sheet.name not in scene.state.resting and not sheet.bleeding]:
        scene.remind(f"Wounds heal only with rest. If {few(names)} rested, undo this and say 'a week of rest'.")


def _tire(scene: Play, name: str) -> None:
    if not circumstances.holds(scene, name, "sprinting"):
        return
    sheet = scene.sheet(name)
    drain = tables.own_points(1, sheet.size)
    sheet.mark(damage=drain)
    if sheet.blacked_out:
        shatter(scene, sheet)
    scene.tell(
        {"kind": "damage", "who": name, "damage": drain},
        joined(f"Sprinting costs {name} {counted(drain, 'hit point')}.", f"{name} blacks out." * sheet.blacked_out),
        tallies(sheet, wounds=False),
        why=[Why("A sprint drains a hit point each round, times any size above medium.", "running")],
    )


def _corrode(scene: Play, name: str) -> None:
    if not (acid := circumstances.on(scene, name).get(ACID)):
        return
    points, damage_type = acid if isinstance(acid, list) else (0, None)
    sheet = scene.sheet(name)
    if points > tables.ACID_WEAKENS and sheet.alive and not sheet.blacked_out:
        circumstances.put(scene, name, ACID, [points - tables.ACID_WEAKENS, damage_type])
    else:
        circumstances.end(scene, name, ACID)
    if points and sheet.alive:
        harm = strike(sheet, [Serving(points, damage_type)], None)
        tell_harm(scene, harm, cause="the acid", why=[Why("Acid bites again each round, 2 weaker.", "special-damage")])
        break_off(scene, harm)


def _burn(scene: Play, sheet: Character) -> None:
    lingering = scene.state.lingering.get(sheet.name)
    if not (lingering and lingering.flames):
        share = f", for {lingering.burn} of the blow that lit the fire" if lingering and lingering.burn else ""
        scene.remind(f"{sheet.name} is still burning{share}.")
        return
    harm = strike(sheet, [Serving(lingering.flames)], None)
    why = Why(f"By the save, the flames do {lingering.burn} each round until they are put out.", "fire")
    tell_harm(scene, harm, cause="the flames", why=[why])
    break_off(scene, harm)


def _let_poison_kill(scene: Play, seconds: int) -> None:
    for timer in running(scene):
        if timer.label == doom(timer.who) and timer.seconds <= seconds and scene.knows(timer.who):
            timers(scene).running.remove(timer)
            circumstances.end(scene, timer.who, "poisoned")
            scene.sheet(timer.who).gain("dead")
            why = Why("A failed save against poison is death, once its time runs out.", "poison")
            ruling = {"kind": "edit", "who": timer.who, "outcome": "dead"}
            scene.tell(ruling, f"The poison kills {timer.who}.", why=[why], tone="bad")


def _come_round(scene: Play, sheet: Character, seconds: int) -> None:
    """A recovery check each round while the pow lasts, and then one a minute."""
    if not sheet.pool("vitality"):
        if sheet.blacked_out:
            scene.remind(f"{sheet.name} is due a recovery check.")
        return
    for count in range(MAX_TRIES):
        if not (sheet.alive and sheet.blacked_out) or seconds < ROUND_SECONDS:
            return
        if sheet.pow_left:
            seconds, cost = seconds - ROUND_SECONDS, f"It cost {drain_pow(sheet, 1, 'recover')}."
        else:
            waited, cost = min(seconds, MINUTE), "With no pow, it is one try a minute."
            seconds -= waited
            if not _ticks(scene, sheet, "recovery", waited, MINUTE, running=True):
                return
        purpose = f"{sheet.name} coming round {fight_in(scene).round}.{count}"
        heal_by_check(scene, plan_check(scene, sheet, "vitality", Effort()), purpose, "hit points", cost)


def _ticks(scene: Play, sheet: Character, clock: str, seconds: int, period: int, *, running: bool) -> int:
    """How many periods end in these seconds. The remainder is kept for as long as the clock runs."""
    if not running:
        if sheet.name in scene.state.lingering:
            scene.state.on(sheet.name).clocks.pop(clock, None)
        return 0
    clocks = scene.state.on(sheet.name).clocks
    ticks, clocks[clock] = divmod(clocks.get(clock, 0) + seconds, period)
    return ticks


def fade(scene: Play, sheet: Character, seconds: int, *, days: int | None = None) -> str:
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


def _bleed(scene: Play, sheet: Character, seconds: int) -> None:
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
        joined(f"{sheet.bleeding} a minute for {counted(minutes, 'minute')}.", tallies(sheet, wounds=False)),
        why=[
            Why(
                f"{sheet.name} has {counted(sheet.bleeding, 'wound')} too many, and loses that much a minute.", "wounds"
            )
        ],
        tone="bad",
    )
