"""Stat rolls, with extra movement and bare pools."""

from dataclasses import replace

from assistant.games.dragon import odds
from assistant.games.dragon.engine.pools import Pool, Roll, gather, throw
from assistant.games.dragon.engine.prices import Price
from assistant.games.dragon.engine.stats import HEXES_A_SUCCESS, USUAL_STAT
from assistant.games.dragon.moves.rolls import ASIDES, Rolled, Skilled, scored
from assistant.games.dragon.narration import rolls as narration
from assistant.games.dragon.sheet import MAX_SKILL, MAX_STAT, Character
from assistant.games.dragon.state import Play
from assistant.games.kit import (
    Bar,
    Refusal,
    Stated,
    Why,
    actors,
    amount,
    counted,
    flag,
    listed,
    move,
    number,
    stated,
    summed_up,
    target,
    term,
    terms,
    theirs,
)
from assistant.games.kit.wording import joined

MOVING_STATS = ("strength", "energy")


class Check(Skilled, Rolled):
    who: list[str] = actors("Who is rolling?")
    stat: str | None = term("stat", also=["primary"])
    scored: int | None = scored()
    needed: int | None = number("needed", role="goal")
    sprint: bool = flag("extra_movement")
    rolled: Stated = stated()

    def describe(self, title: str) -> str:
        skills = f" with {listed(skill.title() for skill in self.all_skills)}" if self.all_skills else ""
        return f"a roll{f' of {self.stat.title()}' if self.stat else ''}{skills} for {listed(self.who or [])}"

    def pool_for(self, scene: Play, who: Character) -> Pool:
        stat = self.stat or (max(MOVING_STATS, key=who.stat) if self.sprint else None)
        skills = self.all_skills
        stat = stat or next((USUAL_STAT[skill] for skill in skills if skill in USUAL_STAT), None)
        skill = f" goes with {skills[0].title()}" if skills else " is it"
        stat = stat or scene.need("stat", f"Which stat{skill}? Wit, Strength, Dexterity or another?", "stat")
        if self.sprint and stat not in MOVING_STATS:
            raise Refusal(f"Extra movement is rolled on Strength or Energy, not {stat.title()}.")
        return self.pool(who, stat, skills)


@move(
    "check",
    "a roll",
    verbs=["check", "save", "escape"],
    says="{who} rolls Wit with Perception",
    tolerates=[*ASIDES, "defense", "weapon", "unskilled"],
)
def check(scene: Play, request: Check) -> None:
    rollers = [scene.sheet(name) for name in request.who]
    if len(rollers) > 1 and (request.rolled or request.scored is not None):
        raise Refusal("Read out one character's dice at a time.")
    able = [who for who in rollers if who.standing] or rollers
    needed = request.needed or 1
    with summed_up(scene) as summary:
        for who in able:
            who.must_stand("roll")
            pool = request.pool_for(scene, who)
            cost = request.pay(scene, who, pool.stat)
            roll = throw(scene.dice, pool, "check", request.rolled, request.scored)
            tell_check(scene, who, roll, cost, needed=needed, sprint=request.sprint, brief=len(able) > 1)
            if not request.sprint:
                summary.outcomes[who.name] = "made it" if roll.successes >= needed else "failed"
    if fallen := [who.name for who in rollers if who not in able]:
        scene.remind(f"No roll for {listed(fallen)}: out cold.")


def tell_check(
    scene: Play,
    who: Character,
    roll: Roll,
    cost: Price | None,
    *,
    needed: int = 1,
    sprint: bool = False,
    brief: bool = False,
) -> None:
    passed, got = roll.successes >= needed, narration.successes(roll.successes)
    hexes = HEXES_A_SUCCESS * roll.successes if sprint else None
    name, stat = who.name, roll.pool.stat.title()
    steps = narration.roll_steps(roll)
    detail = narration.roll_line(roll)
    if hexes is not None:
        headline = f"{name} gains {counted(hexes, 'hex')}, with {got}." if hexes else f"{name} gains no extra ground."
        detail += f" With a move of {who.move}, that is {who.move + hexes} in all."
        steps.append(Why(f"Each success is {HEXES_A_SUCCESS} more hexes: {hexes}.", "movement"))
    else:
        verdict = scene.vary("makes", "passes") if passed else scene.vary("fails", "misses")
        if not passed and roll.successes and roll.successes == needed - 1:
            verdict = "just misses"
        elif roll.successes >= needed + 3:
            verdict = "sails through"
        bar = f", needing {needed}" if needed > 1 else ""
        headline = f"{name} {verdict} the {stat} roll: {got}{bar}."
        steps.append(Why(f"It took {narration.successes(needed)} to pass.", "dice-pools"))
    outcome = "success" if passed else "fail"
    scene.tell(
        {"kind": "check", "who": name, **narration.roll_keys(roll), "outcome": outcome, "hexes": hexes},
        headline,
        joined(detail, narration.price_line(who, cost)),
        speech=f"{name}, {got}." if brief and not sprint else joined(headline, narration.price_aloud(who, cost)),
        why=[*narration.price_steps(who, cost), *steps],
        tone="good" if passed else "bad",
        dropped=narration.failed_dice(roll),
    )


@check.odds
def check_odds(scene: Play, request: Check) -> None:
    for who in map(scene.sheet, request.who):
        tell_pool_odds(scene, who.name, request.pool_for(scene, who), request.needed or request.scored or 1)


def tell_pool_odds(scene: Play, name: str, pool: Pool, needed: int = 1) -> None:
    spread = odds.successes(pool)
    likely = [won for won, chance in spread.items() if chance >= 0.02]
    low, high = min(likely), max(likely)
    bars = []
    for won in range(low, high + 1):
        tail = [n for n in spread if n == won or n < won == low or n > won == high]
        label = counted(won, "success") + (" or more" if max(tail) > won else " or fewer" if min(tail) < won else "")
        bars.append(Bar(label, float(sum(spread[n] for n in tail)), "good" if won >= needed else "bad"))
    what = f"{name} gets at least {counted(needed, 'success')} on {narration.tested(pool)}"
    scene.tell_odds(
        f"that {what}",
        odds.at_least(spread, needed),
        bars,
        f"{narration.pool_line(pool)}.",
        who=name,
        tested=pool.stat,
    )


class Contest(Check):
    who: list[str] = actors("Who is rolling?")
    against: str = target("Against whom?")
    their_stat: str | None = theirs(term("stat", also=["primary"]))
    their_skills: list[str] = theirs(terms("skill"))
    their_dice: int | None = theirs(amount(role="their"))

    def describe(self, title: str) -> str:
        return f"{super().describe(title)} against {self.against}"


@move("check", "a contest", says="{who} rolls Strength against {foe}", tolerates=ASIDES)
def contest(scene: Play, request: Contest) -> None:
    """Our own ruling: both roll, and the other side's successes come off, as a dodge's do."""
    other = scene.sheet(request.against)
    other.must_stand("resist")
    if not 0 <= (request.their_dice or 0) <= MAX_STAT:
        raise Refusal(f"A stat runs from 0 to {MAX_STAT}.")
    for who in map(scene.sheet, request.who):
        who.must_stand("roll")
        pool = request.pool_for(scene, who)
        cost = request.pay(scene, who, pool.stat)
        roll = throw(scene.dice, pool, "check", request.rolled, request.scored)
        skills = request.their_skills or ([] if request.their_stat else request.all_skills)
        theirs_pool = gather(other, request.their_stat or pool.stat, skills)
        answer = throw(scene.dice, replace(theirs_pool, base=request.their_dice or theirs_pool.base), "contest")
        lead = roll.successes - answer.successes
        winner, loser = (who, other) if lead > 0 else (other, who)
        scene.tell(
            {
                "kind": "contest",
                "who": who.name,
                "against": other.name,
                **narration.roll_keys(roll),
                "dice": [(10, face) for face in (*roll.faces, *answer.faces)],
                "net": lead,
                "outcome": "success" if lead > 0 else "fail" if lead else "tie",
            },
            f"{winner.name} beats {loser.name} by {abs(lead)}." if lead else f"{who.name} and {other.name} are level.",
            joined(narration.roll_line(roll), narration.roll_line(answer), narration.price_line(who, cost)),
            why=[
                *narration.roll_steps(roll),
                *narration.roll_steps(answer),
                Why("By our ruling, more successes wins."),
            ],
            tone="good" if lead > 0 else "bad" if lead else "mixed",
        )


class BarePool(Rolled):
    size: int = number("pool_size", "How many dice?", role="amount")
    points: int = number("skill_points", default=0)
    unskilled: bool = flag("unskilled")
    needed: int | None = number("needed", role="goal")

    def bare(self) -> Pool:
        if not (1 <= self.size <= 2 * MAX_STAT and self.size + self.bonus >= 1 and 0 <= self.points <= MAX_SKILL):
            raise Refusal(f"A pool is 1 to {2 * MAX_STAT} dice, with at most {MAX_SKILL} skill points.")
        return Pool(
            "pool",
            self.size,
            points=self.points,
            bonus=self.bonus,
            difficulty=self.harder,
            inherent=not self.unskilled,
            set_target=self.target_number,
        )


@move("roll", "a pool of dice", says="roll 6 dice at target 7", by="anyone", tolerates=["dice"])
def roll_pool(scene: Play, request: BarePool) -> None:
    """For someone with no sheet."""
    roll = throw(scene.dice, request.bare(), "pool")
    passed = roll.successes >= (request.needed or 1)
    scene.tell(
        {"kind": "check", **narration.roll_keys(roll), "tested": None, "outcome": "success" if passed else "fail"},
        f"That's {narration.successes(roll.successes)}" + (f", needing {request.needed}." if request.needed else "."),
        narration.roll_line(roll),
        why=narration.roll_steps(roll),
        tone="good" if passed else "bad",
        dropped=narration.failed_dice(roll),
    )


@roll_pool.odds
def pool_odds(scene: Play, request: BarePool) -> None:
    pool, needed = request.bare(), request.needed or 1
    what = f"of at least {counted(needed, 'success')} on {narration.dice(pool.size)} at target {pool.target}"
    scene.tell_odds(what, odds.at_least(odds.successes(pool), needed))
