"""One pool shared between two actions."""

from dataclasses import replace
from typing import Any, Literal

from assistant.games.kit.old import Mention, Model, Refusal, Said, Why, listed, move, number, reads
from assistant.games.kit.old.grammar import actor_group
from assistant.games.kit.old.referring import NAMED, Group, names_of

from . import narration
from .acting import charge, overlap
from .aiming import ATTACK_VERBS, Attack
from .blows import Blow, strike, tell_blow_odds
from .checks import tell_check, tell_pool_odds
from .defense import DEFENSE_KINDS, Defense, defense_pool, read_defenders, read_defense, tell_defense
from .pools import Pool, divide, gather, throw
from .sheet import Character
from .turn import Fight, Guard

_OWN_ACTION_LEADS = {"to", "and", "for", "on", "a", "between", "dice", "pool"}


class Part(Model):
    action: Literal["attack", "check", "dodge", "parry", "defend"]
    against: str = ""
    stat: str = ""
    skills: list[str] = []
    dice: int | None = None


def _own_defenses(said: Said) -> list[Mention]:
    """The "dodge" of "splits to attack and dodge", as against that of "who dodges"."""
    return [m for m in said.find("defense") if said.low(m.start - 1) in _OWN_ACTION_LEADS]


def _read_their_defense(said: Said, scene: Fight) -> Defense | None:
    own = _own_defenses(said)
    said.mentions = [replace(m, kind="own_defense") if m in own else m for m in said.mentions]
    return read_defense(said, scene)


def _read_parts(said: Said, scene: Fight) -> list[Part] | None:
    """One part for each target, stat or defense named, in order."""
    acting = actor_group(said)
    attacks = said.find(*ATTACK_VERBS)
    cues = sorted([*attacks, *said.find("own_defense")], key=lambda m: m.start)
    placed: list[tuple[int, Part]] = []
    for person in said.find("person"):
        if person.value not in NAMED or (acting and person in acting.members):
            continue
        cue = next((m for m in reversed(cues) if m.start < person.start), None)
        action: Any = cue.value if cue and cue.kind == "own_defense" else "attack"
        defending = any(m.start - person.end in (0, 1) and said.low(person.end) != "who" for m in said.find("defense"))
        for name in names_of(Group([person]), said, scene, besides=said.actors) or []:
            if not (defending and any(part.against == name for _, part in placed)):
                placed.append((person.start, Part(action=action, against=name)))
    for cue in said.take("own_defense"):
        if not any(place > cue.start and part.action == cue.value for place, part in placed):
            placed.append((cue.start, Part(action=cue.value)))
    if attacks and not any(part.action == "attack" for _, part in placed):
        placed.append(
            (attacks[0].start, Part(action="attack", against=scene.need("whom", "Who is the target?", "person")))
        )
    implied = {"accuracy" if part.action == "attack" else "dexterity" for _, part in placed}
    placed += [(m.start, Part(action="check", stat=m.value)) for m in said.take("stat") if m.value not in implied]
    placed.sort(key=lambda entry: entry[0])
    if said.take("twice") and len(placed) == 1:
        placed.append((placed[0][0], placed[0][1].copy()))
    _attach_skills(said, placed)
    _attach_shares(said, placed)
    return [part for _, part in placed] or None


def _attach_skills(said: Said, placed: list[tuple[int, Part]]) -> None:
    taken = said.find("weapon", "defense", "own_defense", *ATTACK_VERBS)
    for skill in said.take("skill"):
        if placed and not any(overlap(skill, other) for other in taken):
            before = [part for place, part in placed if place < skill.start]
            (before[-1] if before else placed[0][1]).skills.append(str(skill.value).lower())


def _attach_shares(said: Said, placed: list[tuple[int, Part]]) -> None:
    """Numbers in a row go to the parts in order. Any other goes to the part that it leads, or else follows."""
    phrases = [m for m in said.mentions if m.literal and m.kind in said.wanted]
    numbers = [m for m in said.unused("number") if not any(phrase.holds(m) for phrase in phrases)]
    if not placed or not numbers or len(numbers) > len(placed):
        return
    for index, mention in enumerate(said.use(*numbers)):
        after = [part for place, part in placed if place > mention.start]
        part = placed[index][1] if len(numbers) == len(placed) else after[0] if after else placed[-1][1]
        part.dice = mention.value


def _read_defenders(said: Said, _: Fight) -> dict[str, str] | None:
    named = [name for m in said.used if m.kind == "person" for name in m.names if name not in said.actors]
    return read_defenders(said, list(dict.fromkeys(named)), said.actors) or None


class Split(Attack):
    defense: Defense | None = reads(_read_their_defense, *DEFENSE_KINDS)
    at: list[str] = reads(lambda said, scene: None, role="target", default=[])
    defenders: dict[str, str] = {}
    stat: str = "accuracy"
    skills: list[str] = []
    ways: int | None = number("ways")
    parts: list[Part] = reads(_read_parts, "stat", "skill", "twice", *ATTACK_VERBS, default=[])
    defending: dict[str, str] = reads(_read_defenders, default={})

    def describe(self, title: str) -> str:
        return f"{title} for {listed(self.who or [])}"

    def settled(self, scene: Fight) -> tuple[Attack, Character, list[Part]]:
        if len(self.who) > 1:
            raise Refusal("Split one character's dice at a time.")
        who, parts = scene.sheet(self.who[0]), self.parts
        _check_count(who, self.ways or 0)
        if len(parts) < 2:
            question = "Which targets?" if not parts else "Who is the other target?"
            parts = [*parts, *(Part(action="attack", against=name) for name in scene.need("more", question, "people"))]
        if len(parts) < 2:
            raise Refusal("A split takes two actions, such as attacks on two targets.")
        return self.copy(update={"defenders": self.defending | self.defenders}), who, parts


@move(
    "attack",
    "a split pool",
    called_by=["split"],
    says="{who} splits the dice between {foe} and a Wit roll",
    absorbs=["attack", "check", "defend", "trade_phases"],
    tolerates=["break_hold", "diced"],
)
def split(scene: Fight, request: Split) -> None:
    resolve(scene, *request.settled(scene))


@split.odds
def split_odds(scene: Fight, request: Split) -> None:
    tell_odds(scene, *request.settled(scene))


def _check_count(who: Character, ways: int) -> None:
    most = 3 if who.has_shtick("split three ways") else 2
    if ways > most:
        without = " without the shtick 'split three ways'" if most == 2 else ""
        raise Refusal(f"{who.name} can split a pool only {most} ways{without}.")


def _shared_out(
    scene: Fight, request: Attack, who: Character, parts: list[Part]
) -> list[tuple[Part, Pool, Blow | None]]:
    """Each part with its share of the smallest stat, and all of its own skill."""
    who.must_stand("act")
    _check_count(who, len(parts))
    aims = [(part.action == "attack", part.against) for part in parts if part.against]
    if len(set(aims)) < len(aims) and not who.has_shtick("split same target"):
        raise Refusal(f"{who.name} can't split dice against one target without the shtick 'split same target'.")
    blows = [request.blow(scene, who, part.against) if part.action == "attack" else None for part in parts]
    pools = [
        blow.pool if blow else _other_pool(scene, request, who, part) for part, blow in zip(parts, blows, strict=True)
    ]
    total = min(pool.size for pool in pools)
    shares = divide(total, [part.dice for part in parts])
    if sum(shares) != total or min(shares) < 1:
        raise Refusal(f"{who.name} has {narration.dice(total)} to share out, and each action needs at least one.")
    shared = []
    for part, pool, blow, share in zip(parts, pools, blows, shares, strict=True):
        skilled = gather(who, pool.stat, [*pool.skills, *pool.lacking, *part.skills])
        cut = replace(skilled, base=share, difficulty=pool.difficulty, set_target=pool.set_target)
        shared.append((part, cut, replace(blow, pool=cut) if blow else None))
    return shared


def _other_pool(scene: Fight, request: Attack, who: Character, part: Part) -> Pool:
    if part.action == "check":
        return request.pool(who, part.stat, part.skills)
    return request.pool(who, "dexterity", defense_pool(scene, who, Defense(how=part.action))[1].skills)


def resolve(scene: Fight, request: Attack, who: Character, parts: list[Part]) -> None:
    if request.scored is not None:
        raise Refusal("For a split, read out the dice themselves, or let me roll.")
    shared = _shared_out(scene, request, who, parts)
    stats = [pool.stat for _, pool, _ in shared]
    if all(part.action not in ("attack", "check") for part in parts) and not request.free:
        cost = charge(scene, who, stats, defending=True, named=request.given_up)
    else:
        cost = request.pay(scene, who, *stats)
    sizes = [pool.size for _, pool, _ in shared]
    if request.rolled and len(request.rolled) != sum(sizes):
        raise Refusal(f"That split takes {narration.dice(sum(sizes))}, and I heard {len(request.rolled)}.")
    scene.tell(
        None,
        f"{who.name} splits {narration.dice(sum(sizes))}, {listed(sizes)}.",
        narration.price_line(who, cost),
        why=[
            *narration.price_steps(who, cost),
            Why(f"A split shares out the smallest pool, {sum(sizes)}; each part keeps its skill.", "splitting-dice"),
        ],
        private=who.side == "foes",
    )
    faces, met = list(request.rolled), set()
    for part, pool, blow in shared:
        stated, faces = faces[: pool.size], faces[pool.size :]
        if blow:
            blow.defense = None if part.against in met else blow.defense
            met.add(part.against)
            strike(scene, blow.prepare(scene), None, stated)
        elif part.action == "check":
            tell_check(scene, who, throw(scene.dice, pool, "check", stated), None)
        else:
            roll, how = throw(scene.dice, pool, "defense", stated), "dodge" if "dodge" in pool.skills else "parry"
            if waits := cost is not None and roll.successes > 0:
                scene.state.of(who).guards.append(Guard(how=how, successes=roll.successes, against=part.against))
            note = f"That stands against {part.against or 'the next attack'} this round."
            tell_defense(scene, who, how, roll, None, note * waits)


def tell_odds(scene: Fight, request: Attack, who: Character, parts: list[Part]) -> None:
    for _, pool, blow in _shared_out(scene, request, who, parts):
        if blow:
            tell_blow_odds(scene, blow.prepare(scene, paying=False))
        else:
            tell_pool_odds(scene, who.name, pool)
