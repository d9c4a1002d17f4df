"""What every request for a roll shares: changes to the pool, and paying for it in phases."""

from collections.abc import Sequence
from dataclasses import replace

from assistant.games.dragon.engine import prices
from assistant.games.dragon.engine.pools import LOWEST_TARGET, Pool, gather
from assistant.games.dragon.engine.prices import Price
from assistant.games.dragon.narration.rolls import dice
from assistant.games.dragon.order import catch_up
from assistant.games.dragon.sheet import Character
from assistant.games.dragon.state import Play
from assistant.games.kit import Refusal, Request, flag, number, tally, term, terms, turns
from assistant.games.kit.fields import numbers, spare, unclaimed

ASIDES = ["break_hold", "diced", "point_blank"]  # said of an action, and true without being said


class Paid(Request):
    trade: bool = flag("trade")
    given_up: list[int] = numbers("given_up")


class Pooled(Request):
    """What changes a pool."""

    bonus: int = tally("bonus_dice", role="bonus")
    difficulty: int = tally("difficulty")
    named_difficulty: int | None = number("bare_difficulty")  # "difficulty 2" moves the target; 8 can only name it
    set_target: int | None = number("target_number")

    @property
    def harder(self) -> int:
        named = self.named_difficulty or 0
        return self.difficulty + named * (named < LOWEST_TARGET)

    @property
    def target_number(self) -> int | None:
        named = self.named_difficulty or 0
        return named if self.set_target is None and named >= LOWEST_TARGET else self.set_target


class Skilled(Request):
    skills: list[str] = unclaimed(terms("skill"))
    new_skills: list[str] = spare("tested")  # on no sheet, so that the reply can say that they did not count

    @property
    def all_skills(self) -> list[str]:
        return [skill.lower() for skill in (*self.skills, *self.new_skills)]


class Rolled(Paid, Pooled):
    free: bool = flag("free")
    vague: str | None = term("vague")  # a word for which the rules have no figure

    def pool(self, who: Character, stat: str, skills: Sequence[str], *, harder: int = 0) -> Pool:
        pool = gather(who, stat, skills, bonus=self.bonus, difficulty=self.harder + harder)
        if pool.size < 1:
            raise Refusal(f"That leaves {who.name} nothing to roll: {stat.title()} is only {dice(pool.base)}.")
        return replace(pool, set_target=self.target_number)

    def pay(self, scene: Play, who: Character, *stats: str) -> Price | None:
        left_out = f"I left out '{self.vague}': give difficulty as a number, like plus 1."
        if self.vague and not (self.harder or self.bonus or self.target_number):
            scene.remind_once(left_out)
        if self.free:
            return None
        return charge(scene, who, stats, trade=self.trade, named=self.given_up)


def scored() -> int | None:
    """Successes that were counted at the table."""
    field: int | None = number("scored")
    return field


def charge(
    scene: Play,
    who: Character,
    stats: Sequence[str],
    *,
    defending: bool = False,
    trade: bool = False,
    named: Sequence[int] = (),
) -> Price | None:
    """Take the phases for an action, from someone whose phases are being counted."""
    if not (defending or trade or named):
        catch_up(scene, who)
    turns.act(scene, who.name, free=True)
    if not scene.state.counts(who):
        return None
    cost = prices.price(who, scene.state, stats, defending=defending, trade=trade, named=named)
    prices.pay(who, scene.state, cost)
    if not defending:
        turns.join(scene, [who.name])
        scene.state.of(who).went, scene.stage.acted = True, [who.name]
        scene.afterwards.append(lambda: turns.end_turn(scene, who.name))
    return cost
