"""Dodges and parries: who may make them, and what they cost."""

from assistant.games.dragon.engine.arms import pick_weapon
from assistant.games.dragon.engine.pools import Pool, Roll, gather
from assistant.games.dragon.engine.prices import Price
from assistant.games.dragon.engine.weapons import FIST
from assistant.games.dragon.moves.rolls import charge
from assistant.games.dragon.narration import rolls as narration
from assistant.games.dragon.sheet import Character
from assistant.games.dragon.state import Play
from assistant.games.kit import Refusal, Request, Stated, Why, flag, number, owned, tally, term
from assistant.games.kit.fields import numbers
from assistant.games.kit.wording import joined

_VERBS = {"dodge": "dodges", "parry": "parries"}


class Defense(Request):
    """A declared defense. `how` is "dodge", "parry", or "defend" for whichever is better."""

    how: str = term("defense", default="defend")
    aborts: bool = flag("abort")
    weapon: str | None = owned("weapon")
    bonus: int = tally("bonus_dice")
    difficulty: int = tally("difficulty")
    free: bool = flag("free")
    given_up: list[int] = numbers("given_up")
    scored: int | None = number("scored")
    rolled: Stated = []


def defense_pool(scene: Play, who: Character, defense: Defense, *, ranged: bool = False) -> tuple[str, Pool]:
    """Which defense it is, and its pool. Refuses one that the sheet does not allow."""
    who.must_stand("defend")
    melee = next((weapon for weapon in who.weapons if not weapon.ranged), FIST)
    weapon = pick_weapon(scene, who, defense.weapon) if defense.weapon else melee
    skills = {"dodge": "dodge", "parry": weapon.skill}
    barred = {how: f"without the {skill.title()} skill" for how, skill in skills.items() if skill not in who.skills}
    if weapon.ranged:
        barred["parry"] = f"with a {weapon.name}"
    if ranged and not who.has_shtick("parry ranged"):
        barred["parry"] = "a ranged attack without a shtick for it"
    allowed = [how for how in skills if how not in barred]
    how = (
        defense.how if defense.how in skills else max(allowed or ["dodge"], key=lambda h: who.skills.get(skills[h], 0))
    )
    if how in barred:
        instead = f"{who.name} could {allowed[0]} instead" if allowed else "No other defense is open either"
        raise Refusal(f"{who.name} can't {how} {barred[how]}. {instead}; nothing was rolled.")
    pool = gather(who, "dexterity", [skills[how]], bonus=defense.bonus, difficulty=defense.difficulty)
    if pool.size < 1:
        raise Refusal(f"That leaves {who.name} no dice to {how} with.")
    return how, pool


def pay_for_defense(scene: Play, who: Character, defense: Defense) -> Price | None:
    return None if defense.free else charge(scene, who, ["dexterity"], defending=True, named=defense.given_up)


def tell_defense(scene: Play, who: Character, how: str, roll: Roll, cost: Price | None, note: str = "") -> None:
    headline = f"{who.name} {_VERBS[how]} with {narration.successes(roll.successes)}."
    if not roll.successes:
        headline = f"{who.name}'s {how} comes to nothing."
    scene.tell(
        {"kind": "defend", "who": who.name, "defense": how, **narration.roll_keys(roll)},
        joined(headline, note),
        joined(narration.roll_line(roll), narration.price_line(who, cost)),
        speech=joined(headline, narration.price_aloud(who, cost)),
        why=[
            *narration.price_steps(who, cost),
            *narration.roll_steps(roll),
            Why(f"Each success of a {how} cancels one of the attacker's.", "defending"),
        ],
        tone="good" if roll.successes else "bad",
        dropped=narration.failed_dice(roll),
    )
