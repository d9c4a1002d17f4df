"""Wording that every kind of roll shares."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

from assistant.games.dragonbane import odds
from assistant.games.dragonbane.engine import tables
from assistant.games.dragonbane.engine.rolls import CALLED, Roll, Trial, why_no_push
from assistant.games.dragonbane.sheet import Character
from assistant.games.dragonbane.state import Play
from assistant.games.kit import Bar, Tone, Why, listed, percent
from assistant.games.kit.wording import capitalised, few, joined

TONES: dict[str, Tone] = {"dragon": "good", "success": "good", "failure": "bad", "demon": "bad"}
IN_BRIEF = {"dragon": "rolled a dragon", "success": "made it", "failure": "failed", "demon": "rolled a demon"}
CRIES = {"dragon": "A dragon!", "demon": "A demon!"}


def pool_left(who: Character, pool: str = "hp") -> str:
    return f"{getattr(who, pool)} of {getattr(who, f'max_{pool}')} {pool.upper()}"


def edges(test: Trial) -> str:
    """As in "a boon and 2 banes (dazed, armor)"."""
    parts = []
    for word, reasons in (("boon", test.boons), ("bane", test.banes)):
        named = ", ".join(reason for reason in dict.fromkeys(reasons) if reason != CALLED)
        if reasons:
            many = f"a {word}" if len(reasons) == 1 else f"{len(reasons)} {word}s"
            parts.append(f"{many} ({named}{', your call' * (CALLED in reasons)})" if named else many)
    return listed(parts)


def _untrained(test: Trial) -> bool:
    own = test.level == test.who.level(test.tested)
    return own and test.tested in tables.SKILLS and not test.who.skills.get(test.tested)


def setup(test: Trial) -> str:
    """As in "Sneaking 5 (untrained) with a bane (armor)"."""
    untrained = _untrained(test)
    level = f"{capitalised(test.tested)} {test.level}{' (untrained)' if untrained else ''}"
    return f"{level} with {edges(test)}" if test.boons or test.banes else level


def arithmetic(roll: Roll) -> str:
    kept = f", keeping {roll.kept}" if len(roll.faces) > 1 else ""
    marked = f"{capitalised(roll.trial.tested)} is marked for advancement." if roll.marked else ""
    return joined(f"{setup(roll.trial)}: rolled {listed(roll.faces)}{kept}.", marked)


def headline(roll: Roll, event: str) -> str:
    """The event, with a dragon or demon before it and the price of a push after."""
    price = f"Pushing leaves {roll.trial.who.him} {roll.condition}." if roll.condition else ""
    return joined(CRIES.get(roll.outcome, ""), event, price)


def spoken(roll: Roll, text: str) -> str:
    """The die first, as a player would call it, and the banes that nobody asked for."""
    unasked = [reason for reason in dict.fromkeys(roll.trial.banes) if reason != CALLED]
    banes = f", with a bane for {listed(unasked)}" if unasked else ""
    return f"{roll.kept}{banes}. {text}"


def push_offer(roll: Roll) -> str:
    who = roll.trial.who
    return f"{who.name} can push." if roll.outcome == "failure" and not roll.condition and not why_no_push(who) else ""


def mishap(scene: Play, roll: Roll, kind: str) -> None:
    if roll.outcome == "demon" and not scene.offer_table("mishap"):
        scene.remind(f"That calls for the {kind} mishap table.")


def explained(roll: Roll) -> list[Why]:
    test, who = roll.trial, roll.trial.who
    attribute = who.attribute_of(test.tested) or ""
    if _untrained(test):
        source = f"{tables.ATTRIBUTES[attribute]} {who.score(attribute)}" if attribute in who.attributes else "no score"
        steps = [Why(f"{who.name} is untrained in {test.tested}: base chance {test.level}, from {source}.", "skills")]
    else:
        steps = [Why(f"{who.name} has {test.tested} {test.level}, and must roll that or under.", "rolling")]
    if (condition := tables.CONDITION_OF.get(attribute)) in test.banes:
        steps.append(Why(f"Being {condition} puts a bane on {tables.ATTRIBUTES[attribute]} rolls.", "conditions"))
    if "armor" in test.banes:
        steps.append(Why(f"{who.name}'s armor puts a bane on {test.tested}.", "armor"))
    if test.edge:
        end = "lowest" if test.edge > 0 else "highest"
        steps.append(Why(f"With {edges(test)}, the {end} of {listed(roll.faces)} counts.", "boons-and-banes"))
    elif test.boons:
        steps.append(Why(f"{capitalised(edges(test))} cancel out, which leaves one die.", "boons-and-banes"))
    steps.append(
        {
            "dragon": Why("A 1 is a dragon, the best success.", "dragon"),
            "success": Why(f"{roll.kept} is not above {test.level}: a success.", "rolling"),
            "failure": Why(f"{roll.kept} is above {test.level}: a failure.", "rolling"),
            "demon": Why("A 20 is a demon, which always fails and can't be pushed.", "demon"),
        }[roll.outcome]
    )
    if roll.condition:
        steps.append(Why(f"A pushed roll stands, and {who.name} is {roll.condition} from now on.", "pushing"))
    if roll.marked:
        steps.append(Why(f"A {roll.outcome} marks {test.tested} for advancement.", "advancement"))
    return steps


def tell_roll(
    scene: Play, roll: Roll, kind: str, event: str, detail: str = "", *, why: Sequence[Why] = (), **ruling: Any
) -> None:
    """Tell of a roll that has no dice but its d20s."""
    text = headline(roll, event)
    scene.tell(
        roll.ruling(kind, **ruling),
        text,
        joined(arithmetic(roll), detail),
        speech=spoken(roll, text),
        why=[*explained(roll), *why],
        tone=TONES[roll.outcome],
        dropped=roll.dropped,
    )


def bars(chances: Mapping[str, Fraction]) -> list[Bar]:
    return [Bar(outcome, float(chance), TONES[outcome]) for outcome, chance in chances.items()]


def tell_odds(scene: Play, test: Trial, what: str, *, push: bool = False, detail: str = "", **ruling: Any) -> None:
    """The odds of one roll, and what a push would make of them."""
    outcomes = test.chances(push=push)
    with_push = ""
    if not push and not why_no_push(test.who):
        with_push = f"Pushing a failure would make it {percent(float(odds.success(test.chances(push=True))))}."
    scene.tell_odds(
        f"that {test.who.name} {what}{', pushing if need be,' if push else ''}",
        float(odds.success(outcomes)),
        bars(outcomes),
        joined(f"{setup(test)}.", detail, with_push),
        who=test.who.name,
        tested=test.tested,
        target=test.level,
        **ruling,
    )


def sum_up_night(scene: Play, names: list[str], first: int) -> None:
    """One sentence for a group's shift rest, over the results told from `first` on. The unharmed need no line."""
    for told in scene.told[first:]:
        told.speech = " "
        if told.ruling and not (told.ruling["hp"] or told.ruling["wp"] or told.ruling.get("lifted")):
            told.headline = ""
    scene.tell(None, f"{few(names)} rest for a shift, and are back to full HP and WP.")
    scene.told.insert(first, scene.told.pop())
