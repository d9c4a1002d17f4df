"""What an action costs in phases."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from assistant.games.dragon.engine.stats import category
from assistant.games.dragon.sheet import Character
from assistant.games.dragon.state import Turn
from assistant.games.kit import Refusal, counted, listed

Source = Literal["phase", "held", "abort", "trade"]
_LATER_PHASES = {"phase": 0, "held": 0, "abort": 1, "trade": 2}


@dataclass(frozen=True)
class Price:
    source: Source  # how the right to act now was come by
    later: tuple[int, ...]  # every later phase given up
    outside: str = ""  # the category rolled, if the speed does not cover it


def price(
    who: Character,
    turn: Turn,
    stats: Sequence[str],
    *,
    defending: bool = False,
    trade: bool = False,
    named: Sequence[int] = (),
) -> Price:
    """The phases that rolling these stats now would take. Refuses if they can't be paid, or weren't offered."""
    if turn.has_acted(who):
        deed = "defend" if defending else "act"
        raise Refusal(f"{who.name} has already acted in round {turn.round}, and can't {deed} again until the next.")
    outside = next((category(stat) for stat in stats if category(stat) != category(who.speed)), "")
    source: Source = "abort" if defending else "trade"
    if turn.round in who.phases or who.held:
        source = "phase" if turn.round in who.phases else "held"
    later, owed = turn.later(who), _LATER_PHASES[source] + bool(outside)
    if len(later) < owed:
        left = f"only {_owned(who, later)} left" if later else "none left"
        raise Refusal(f"{_quote(who, turn, source, outside)}, and {who.name} has {left} this turn.")
    if source == "trade" and not (trade or named):
        raise Refusal(
            f"{_quote(who, turn, source, outside)}, out of {_owned(who, later)}. "
            f"Say that {who.name} trades in phases to do it, or go to round {later[0]}."
        )
    chosen = list(dict.fromkeys([*later[: source == "abort"], *named]))
    chosen = [phase for phase in chosen if not (phase == turn.round and source == "phase")]
    if missing := [phase for phase in chosen if phase not in later]:
        raise Refusal(f"{who.name} has no later phase in {listed(missing, 'or')}: only {listed(later) or 'this one'}.")
    if len(chosen) > owed:
        raise Refusal(f"That costs {who.name} {counted(owed, 'later phase')}, and you named {listed(chosen)}.")
    chosen += [phase for phase in reversed(later) if phase not in chosen]
    return Price(source, tuple(sorted(chosen[:owed])), outside)


def pay(who: Character, turn: Turn, cost: Price) -> None:
    fighter = turn.of(who)
    fighter.acted, fighter.yahtzee = True, 0
    who.phases = [phase for phase in turn.later(who) if phase not in cost.later]
    if cost.source == "held":
        who.held, fighter.trigger = False, ""


def _owned(who: Character, phases: Sequence[int]) -> str:
    return f"{who.his} {listed(phases)}"


def _quote(who: Character, turn: Turn, source: Source, outside: str) -> str:
    owed = counted(_LATER_PHASES[source] + bool(outside), "later phase")
    mismatch = f"{outside} roll on a {who.speed.title()} speed"
    if source in ("phase", "held"):
        return f"A {mismatch} costs {owed} as well"
    deed = "Aborting to defend" if source == "abort" else "Acting now"
    extra = f" (one is for a {mismatch})" if outside else ""
    return f"{who.name} has no phase in round {turn.round}. {deed} costs {owed}{extra}"
