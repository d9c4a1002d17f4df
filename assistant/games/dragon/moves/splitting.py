"""One pool shared between two actions."""

from dataclasses import replace
from typing import Literal

from assistant.games.dragon.engine.pools import Pool, divide, gather, throw
from assistant.games.dragon.moves.aiming import Attack
from assistant.games.dragon.moves.blows import Blow, strike, tell_blow_odds
from assistant.games.dragon.moves.checks import tell_check, tell_pool_odds
from assistant.games.dragon.moves.defence import Defense, defense_pool, tell_defense
from assistant.games.dragon.moves.rolls import ASIDES, Skilled, charge
from assistant.games.dragon.narration import rolls as narration
from assistant.games.dragon.sheet import Character
from assistant.games.dragon.state import Guard, Play
from assistant.games.kit import Refusal, Why, amount, flag, groups, listed, move, number, target, targets, term
from assistant.games.kit.fields import unclaimed


class Part(Skilled):
    action: Literal["attack", "check", "dodge", "parry", "defend"] = term("part")
    how: str | None = term("defense")
    against: str | None = target()
    stat: str | None = term("stat")
    evenly: bool = flag("evenly")  # which is how it goes with no number
    dice: int | None = amount()


class Split(Attack):
    at: list[str] = targets()
    stat: str = "accuracy"
    parts: list[Part] = groups(Part, "part", leading=True)
    other_stat: str | None = unclaimed(term("stat"))
    own_defense: str | None = unclaimed(term("defense"))
    ways: int | None = number("ways", role="amount")
    defending: dict[str, str] = {}

    def describe(self, title: str) -> str:
        return f"{title} for {listed(self.who or [])}"

    def settled(self, scene: Play) -> tuple[Attack, Character, list[Part]]:
        if len(self.who) > 1:
            raise Refusal("Split one character's dice at a time.")
        who, parts = scene.sheet(self.who[0]), list(self.parts)
        _check_count(who, self.ways or 0)
        aimed = [part.against for part in parts]
        parts += [Part(action="attack", against=name) for name in self.at if name not in aimed]
        parts += [Part(action="check", stat=self.other_stat, skills=self.all_skills)] if self.other_stat else []
        parts += [Part(action="defend", how=self.own_defense)] if self.own_defense else []
        if len(parts) == 1 and parts[0].action == "attack" and (self.twice or self.ways == 2):
            parts *= 2
        for place, part in enumerate(parts):
            if part.action == "attack" and not part.against:
                parts[place] = part.copy(update={"against": scene.need("whom", "Who is the target?", "person")})
            elif part.action == "check" and not part.stat:
                parts[place] = part.copy(update={"stat": scene.need("stat", "Which stat is the other roll?", "stat")})
        if len(parts) < 2:
            question = "Which targets?" if not parts else "Who is the other target?"
            parts = [*parts, *(Part(action="attack", against=name) for name in scene.need("more", question, "people"))]
        if len(parts) < 2:
            raise Refusal("A split takes two actions, such as attacks on two targets.")
        return (
            self.copy(update={"defenders": self.defending | self.defenders, "skills": [], "new_skills": []}),
            who,
            parts,
        )


@move(
    "attack",
    "a split pool",
    says="{who} splits the dice between {foe} and a Wit roll",
    tolerates=ASIDES,
    gathers=["attack", "check", "defend"],
)
def split(scene: Play, request: Split) -> None:
    resolve(scene, *request.settled(scene))


@split.odds
def split_odds(scene: Play, request: Split) -> None:
    tell_odds(scene, *request.settled(scene))


def _check_count(who: Character, ways: int) -> None:
    most = 3 if who.has_shtick("split three ways") else 2
    if ways > most:
        without = " without the shtick 'split three ways'" if most == 2 else ""
        raise Refusal(f"{who.name} can split a pool only {most} ways{without}.")


def _shared_out(
    scene: Play, request: Attack, who: Character, parts: list[Part]
) -> list[tuple[Part, Pool, Blow | None]]:
    """Each part with its share of the smallest stat, and all of its own skill."""
    who.must_stand("act")
    _check_count(who, len(parts))
    aims = [(part.action == "attack", part.against) for part in parts if part.against]
    if len(set(aims)) < len(aims) and not who.has_shtick("split same target"):
        raise Refusal(f"{who.name} can't split dice against one target without the shtick 'split same target'.")
    blows = [request.blow(scene, who, part.against or "") if part.action == "attack" else None for part in parts]
    pools = [
        blow.pool if blow else _other_pool(scene, request, who, part) for part, blow in zip(parts, blows, strict=True)
    ]
    total = min(pool.size for pool in pools)
    shares = divide(total, [part.dice for part in parts])
    if sum(shares) != total or min(shares) < 1:
        raise Refusal(f"{who.name} has {narration.dice(total)} to share out, and each action needs at least one.")
    shared = []
    for part, pool, blow, share in zip(parts, pools, blows, shares, strict=True):
        skilled = gather(who, pool.stat, [*pool.skills, *pool.lacking, *part.all_skills])
        cut = replace(skilled, base=share, difficulty=pool.difficulty, set_target=pool.set_target)
        shared.append((part, cut, replace(blow, pool=cut) if blow else None))
    return shared


def _other_pool(scene: Play, request: Attack, who: Character, part: Part) -> Pool:
    if part.action == "check":
        return request.pool(who, part.stat or "", part.all_skills)
    return request.pool(who, "dexterity", defense_pool(scene, who, Defense(how=part.how or part.action))[1].skills)


def resolve(scene: Play, request: Attack, who: Character, parts: list[Part]) -> None:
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
                scene.state.of(who).guards.append(Guard(how=how, successes=roll.successes, against=part.against or ""))
            note = f"That stands against {part.against or 'the next attack'} this round."
            tell_defense(scene, who, how, roll, None, note * waits)


def tell_odds(scene: Play, request: Attack, who: Character, parts: list[Part]) -> None:
    for _, pool, blow in _shared_out(scene, request, who, parts):
        if blow:
            tell_blow_odds(scene, blow.prepare(scene, paying=False))
        else:
            tell_pool_odds(scene, who.name, pool)
