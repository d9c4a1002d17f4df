"""Dodges and parries: reading them, who may make them, and what they cost."""

from assistant.games.kit.old import Mention, Model, Refusal, Said, Stated, Why
from assistant.games.kit.wording import joined

from . import narration
from .acting import Rolled, charge
from .arms import pick_weapon
from .pools import Pool, Roll, gather
from .prices import Price
from .sheet import Character
from .turn import Fight
from .weapons import FIST

_VERBS = {"dodge": "dodges", "parry": "parries"}


class Defense(Model):
    """A declared defense. `how` is "dodge", "parry", or "defend" for whichever is better."""

    how: str
    weapon: str | None = None
    bonus: int = 0
    difficulty: int = 0
    free: bool = False
    given_up: list[int] = []
    scored: int | None = None
    rolled: Stated = []


DEFENSE_KINDS = ("defense", "abort")
_SHARED_KINDS = ("weapon", "skill", "stat", "bonus_dice", "difficulty", "free", "scored", "trade")


def read_defense(said: Said, scene: Fight) -> Defense | None:
    """The defense in "..., who parries with her staff". Its words are taken out of the attacker's sight."""
    words = said.find(*DEFENSE_KINDS)
    said.use(*words, *said.find("defense", denied=True))
    if not words:
        return None
    pieces = {said.piece_of(word) for word in words}
    early = said.verb is not None and words[0].start < said.verb.start
    trades = [
        m.start for m in said.find("trade") if said.piece_of(m) in pieces and said.verb and m.start > said.verb.start
    ]
    start, end = min([words[0].start, *trades]), said.verb.start if early and said.verb else len(said.words)
    theirs = [m for m in said.mentions if start <= m.start < end and m.kind != "person"]
    own = Said(
        said.words,
        [m for m in theirs if m.kind == "number" or said.piece_of(m) in pieces or m.kind == "scored"],
        said.text,
    )
    readers = Rolled.specs()
    values = {name: readers[name].read(own, scene) for name in ("bonus", "difficulty", "free", "given_up")}
    values["weapon"] = next((str(m.value).lower() for m in own.take("weapon")), None)
    values["scored"] = next((own.number_in(m) for m in own.take("scored")), None)
    own.take(*_SHARED_KINDS)
    cues = [m for m in theirs if m.kind == "read_out"]
    phrases = [m for m in theirs if m.literal and m.kind in said.wanted]
    faces = [
        m for m in own.unused("number") if cues and m.start >= cues[0].end and not any(p.holds(m) for p in phrases)
    ]
    values["rolled"] = [(0, m.value) for m in own.use(*faces)]
    said.used += own.used
    said.mentions = [m for m in said.mentions if m not in own.used or m.kind == "defense"]
    return Defense(how=how_of(words), **{name: value for name, value in values.items() if value is not None})


def how_of(words: list[Mention]) -> str:
    return next((str(word.value) for word in words if word.value in _VERBS), "defend")


def read_defenders(said: Said, victims: list[str], attackers: list[str]) -> dict[str, str]:
    """Who defends and how, by the subject of each defense word. "Who" is the name just before it."""
    declared: dict[str, str] = {}
    for word in said.find("defense") or [m for m in said.used if m.kind == "abort"]:
        before = [m for m in said.find("person") if m.end <= word.start and m.names]
        between = {said.low(place) for place in range(before[-1].end if before else 0, word.start)}
        names = victims
        if before and len(victims) > 1 and not between & {"both", "they", "all", "each"}:
            names = [name for name in before[-1].names if name in victims] or victims
        elif before and not between & {"who", "he", "she", "they", "it", "but", "and", ","}:
            names = [name for name in before[-1].names if name in victims] or list(before[-1].names)
            said.use(before[-1])
        if others := [name for name in names if name not in victims]:
            reason = "is the one attacking" if others[0] in attackers else "is not the target"
            raise Refusal(f"{others[0]} {reason}, so has nothing to defend against.")
        declared |= dict.fromkeys(names, how_of([word]))
    return declared


def defense_pool(scene: Fight, who: Character, defense: Defense, *, ranged: bool = False) -> tuple[str, Pool]:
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


def pay_for_defense(scene: Fight, who: Character, defense: Defense) -> Price | None:
    return None if defense.free else charge(scene, who, ["dexterity"], defending=True, named=defense.given_up)


def tell_defense(scene: Fight, who: Character, how: str, roll: Roll, cost: Price | None, note: str = "") -> None:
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
