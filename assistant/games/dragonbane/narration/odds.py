"""The exact odds of a blow: that it lands, that it hurts, and that it fells."""

from collections.abc import Sequence
from fractions import Fraction

from assistant.games.dragonbane import odds
from assistant.games.dragonbane.engine import blows
from assistant.games.dragonbane.engine.blows import Blow
from assistant.games.dragonbane.engine.calls import Defended
from assistant.games.dragonbane.engine.rolls import Trial
from assistant.games.dragonbane.narration import rolls as narration
from assistant.games.dragonbane.sheet import Character
from assistant.games.dragonbane.state import Play
from assistant.games.kit import Bar, Notation, Refusal, Tone
from assistant.games.kit.wording import joined

MAX_SPREAD = 600  # the sides of all of a blow's dice together
_TONES: dict[str, Tone] = {"miss": "bad", "defended": "bad", "no damage": "mixed", "wound": "good", "0 HP": "good"}


def _losses(blow: Blow, target: Character) -> dict[int, Fraction]:
    """The chance of each number of hit points lost."""
    parts = [Notation.parse(notation) for _, notation in blow.parts]
    if sum(sum(part.sizes) for part in parts) > MAX_SPREAD:
        raise Refusal(f"That is too many dice for exact odds: their sides may add up to {MAX_SPREAD} at most.")
    total = Notation.parse("0").distribution()
    for part in parts:
        total += part.distribution().clip(0, None)
    lost = (total - blow.armor_of(target)).clip(0, None)
    return {points: Fraction(ways, lost.denominator()) for points, ways in lost.items()}


def tell_blow_odds(
    scene: Play,
    request: Defended,
    target: Character,
    landings: Sequence[tuple[Fraction, Blow]],
    test: Trial | None = None,
    *,
    to_fell: bool = False,
) -> None:
    """`landings` has each blow that may hit, with its chance. What they leave of 1 is a miss."""
    results = dict.fromkeys(_TONES, Fraction(0))
    results["miss"] = 1 - sum((chance for chance, _ in landings), Fraction(0))
    defence, average = request.defence_of(target.name), Fraction(0)
    for chance, blow in landings:
        if defence and not blow.forbids(defence):
            stopped = chance * odds.success(blows.guard(scene, target, defence, blow).trial.chances())
            results["defended"] += stopped
            chance -= stopped
        for points, share in _losses(blow, target).items():
            results["no damage" if not points else "wound" if points < target.hp else "0 HP"] += chance * share
            average += chance * share * points
    attacker = landings[0][1].attacker
    name = attacker.name if attacker else "the blow"
    options = [f" through a {defence.how}" if defence else "", ", pushing if need be," if request.will_push else ""]
    scene.tell_odds(
        f"that {name} {'fells' if to_fell else 'hits'} {target.name}{''.join(options)}",
        float(results["0 HP"] if to_fell else 1 - results["miss"] - results["defended"]),
        [Bar(label, float(chance), _TONES[label]) for label, chance in results.items() if chance],
        joined(f"{narration.setup(test)}." if test else "", f"Damage averages {float(average):.1f} a try."),
        who=name,
        against=target.name,
        tested=test.tested if test else None,
    )
