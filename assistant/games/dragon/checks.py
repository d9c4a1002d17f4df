"""Stat rolls, with extra movement and bare pools."""

from assistant.games.kit.old import (
    Bar,
    Refusal,
    Request,
    Said,
    Stated,
    Why,
    actor,
    actors,
    counted,
    flag,
    listed,
    move,
    number,
    reads,
    stated,
)
from assistant.games.kit.wording import joined

from . import chances, narration
from .acting import Rolled, read_skills, scored
from .pools import Pool, Roll, throw
from .prices import Price
from .sheet import MAX_SKILL, MAX_STAT, Character
from .turn import Fight

HEXES_A_SUCCESS = 2
MOVING_STATS = ("strength", "energy")


def _read_stat(said: Said, scene: Fight) -> str | None:
    """A substat is preferred, since "mind" and "body" are everyday words too."""
    found = said.find("stat") or said.find("primary")
    found = [mention for mention in found if said.in_core(mention)] or found
    options = {str(mention.value).title(): str(mention.value) for mention in said.use(*found)}
    return scene.pick("stat", "Which stat", options) if options else None


def _read_vague(said: Said, _: Fight) -> str | None:
    return next((said.quote(mention).lower() for mention in said.take("vague") if said.in_core(mention)), None)


class Check(Rolled):
    who: list[str] = actors("Who is rolling?")
    stat: str | None = reads(_read_stat, "stat", "primary", expects="stat")
    skills: list[str] = reads(read_skills, "skill", default=[])
    scored: int | None = scored()
    needed: int | None = number("needed")
    sprint: bool = flag("extra_movement")
    vague: str | None = reads(_read_vague, "vague")
    rolled: Stated = stated()

    def describe(self, title: str) -> str:
        skills = f" with {listed(skill.title() for skill in self.skills)}" if self.skills else ""
        return f"a roll{f' of {self.stat.title()}' if self.stat else ''}{skills} for {listed(self.who or [])}"

    def pool_for(self, scene: Fight, who: Character) -> Pool:
        stat = self.stat or (max(MOVING_STATS, key=who.stat) if self.sprint else None)
        skill = f" goes with {self.skills[0].title()}" if self.skills else " is it"
        stat = stat or scene.need("stat", f"Which stat{skill}? Wit, Strength, Dexterity or another?", "stat")
        if self.sprint and stat not in MOVING_STATS:
            raise Refusal(f"Extra movement is rolled on Strength or Energy, not {stat.title()}.")
        return self.pool(who, stat, self.skills)


@move(
    "check",
    "a roll",
    called_by=["roll_word+stat", "roll_word+primary", "roll_word+skill", "extra_movement", "check_word", "stat"],
    says="{who} rolls Wit with Perception",
    absorbs=["walk"],
    tolerates=["diced", "break_hold", "defense", "weapon"],
)
def check(scene: Fight, request: Check) -> None:
    rollers = [scene.sheet(name) for name in request.who]
    if len(rollers) > 1 and (request.rolled or request.scored is not None):
        raise Refusal("Read out one character's dice at a time.")
    able = [who for who in rollers if who.standing] or rollers
    for who in able:
        who.must_stand("roll")
        pool = request.pool_for(scene, who)
        cost = request.pay(scene, who, pool.stat)
        roll = throw(scene.dice, pool, "check", request.rolled, request.scored)
        tell_check(scene, who, roll, cost, needed=request.needed or 1, sprint=request.sprint, brief=len(able) > 1)
    if fallen := [who.name for who in rollers if who not in able]:
        scene.remind(f"No roll for {listed(fallen)}: out cold.")
    if request.vague and not request.difficulty and request.set_target is None:
        scene.remind(f"I left out '{request.vague}': give difficulty as a number, like plus 1.")


def tell_check(
    scene: Fight,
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
def check_odds(scene: Fight, request: Check) -> None:
    for who in map(scene.sheet, request.who):
        tell_pool_odds(scene, who.name, request.pool_for(scene, who), request.needed or request.scored or 1)


def tell_pool_odds(scene: Fight, name: str, pool: Pool, needed: int = 1) -> None:
    spread = chances.successes(pool)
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
        chances.at_least(spread, needed),
        bars,
        f"{narration.pool_line(pool)}.",
        who=name,
        tested=pool.stat,
    )


class BarePool(Rolled):
    size: int = number("pool_size", "How many dice?")
    points: int = number("skill_points", default=0)
    unskilled: bool = flag("unskilled")
    needed: int | None = number("needed")

    def bare(self) -> Pool:
        if not (1 <= self.size <= 2 * MAX_STAT and self.size + self.bonus >= 1 and 0 <= self.points <= MAX_SKILL):
            raise Refusal(f"A pool is 1 to {2 * MAX_STAT} dice, with at most {MAX_SKILL} skill points.")
        return Pool(
            "pool",
            self.size,
            points=self.points,
            bonus=self.bonus,
            difficulty=self.difficulty,
            inherent=not self.unskilled,
            set_target=self.set_target,
        )


@move("roll", "a pool of dice", called_by=["pool_size"], says="roll 6 dice at target 7", by="anyone")
def roll_pool(scene: Fight, request: BarePool) -> None:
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
def pool_odds(scene: Fight, request: BarePool) -> None:
    pool, needed = request.bare(), request.needed or 1
    what = f"of at least {counted(needed, 'success')} on {narration.dice(pool.size)} at target {pool.target}"
    scene.tell_odds(what, chances.at_least(chances.successes(pool), needed))


class Walk(Request):
    who: str = actor()
    hexes: int | None = number("hexes")


@move("other", "a move", called_by=["move_word+hexes", "how_far"], says="how far can {who} move?", looks=True)
def walk(scene: Fight, request: Walk) -> None:
    """There is no map, so this only measures a distance against the character's move."""
    who = scene.sheet(request.who)
    reach = counted(who.move, "hex")
    headline = f"{who.name} can move {reach} in a phase."
    if request.hexes is not None:
        who.must_stand("move")
        headline = f"{who.name} moves {counted(request.hexes, 'hex')}, no roll needed."
        if (short := request.hexes - who.move) > 0:
            needed = narration.successes(-(-short // HEXES_A_SUCCESS))
            headline = f"{who.name} moves only {reach} for free: {request.hexes} takes {needed} of extra movement."
    working = f"Half of Strength {who.stat('strength')} plus Energy {who.stat('energy')}, rounded down, is {who.move}."
    scene.tell(
        {"kind": "sheet", "who": who.name, "hexes": who.move},
        headline,
        "" if request.hexes else working,
        why=[Why(working, "movement")],
        private=who.side == "foes",
    )
