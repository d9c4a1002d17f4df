"""What every request for a roll shares: changes to the pool, and paying for it in phases."""

from collections.abc import Sequence
from dataclasses import replace

from assistant.games.kit.old import Mention, Refusal, Request, Said, flag, number, reads, tally

from . import prices
from .narration import dice
from .pools import LOWEST_TARGET, Pool, gather
from .prices import Price
from .sheet import Character
from .turn import Fight

_LIST_WORDS = {"his", "her", "its", "their", "my", "your", "the", "and", ",", "&", "in", "of", "round", "rounds"}
_PHASE_WORDS = {"phase", "phases", "action", "actions", "later", "future", "last", "next", "remaining"}
_SKILL_LEADS = {"with", "using"}


def overlap(one: Mention, other: Mention) -> bool:
    return one.start < other.end and other.start < one.end


def _read_given_up(said: Said, _: Fight) -> list[int] | None:
    """The rounds in "trades in her 3 and her 7". In "trades in two phases", the number only counts them."""
    numbers = {mention.start: mention for mention in said.unused("number")}
    rounds: list[Mention] = []
    for cue in said.find("trade", "abort"):
        place = cue.end
        while place in numbers or said.low(place) in _LIST_WORDS | _PHASE_WORDS:
            if mention := numbers.get(place):
                said.use(mention)
                counts = said.low(place + 1) in _PHASE_WORDS - {"phase"} | {"of"} or place == cue.end
                if not counts or place + 2 in numbers or (mention.value > 3 and place == cue.end):
                    rounds.append(mention)
            place += 1
    return [mention.value for mention in rounds] or None


def _read_difficulty(said: Said, _: Fight) -> int | None:
    """ "Difficulty 2" moves the target. "Difficulty 8" can only name it, and is left for `_read_target`."""
    moved = [mention.value * (said.number_in(mention) or 0) for mention in said.take("difficulty")]
    bare = [(mention, said.number_in(mention) or 0) for mention in said.find("bare_difficulty")]
    moved += [amount for mention, amount in bare if amount < LOWEST_TARGET and said.use(mention)]
    return sum(moved) if moved else None


def _read_target(said: Said, _: Fight) -> int | None:
    found = said.use(*said.unused("target_number", "bare_difficulty")[:1])
    return said.number_in(found[0]) if found else None


def read_skills(said: Said, _: Fight) -> list[str] | None:
    """The skills named, with any unknown word after "with", so that the reply can say that it did not count."""
    names = [
        str(mention.value).lower() for mention in said.take("skill") if mention.value != "check"
    ]  # of "death check"
    leads = [place + 1 for place in range(*said.core) if said.low(place) in _SKILL_LEADS]
    return [*names, *filter(None, map(said.plain_from, leads))] or None


class Paid(Request):
    trade: bool = flag("trade")
    given_up: list[int] = reads(_read_given_up, "trade", "abort", default=[])


class Rolled(Paid):
    free: bool = flag("free")
    bonus: int = tally("bonus_dice")
    difficulty: int = reads(_read_difficulty, "difficulty", "bare_difficulty", default=0)
    set_target: int | None = reads(_read_target, "target_number")

    def pool(self, who: Character, stat: str, skills: Sequence[str], *, harder: int = 0) -> Pool:
        pool = gather(who, stat, skills, bonus=self.bonus, difficulty=self.difficulty + harder)
        if pool.size < 1:
            raise Refusal(f"That leaves {who.name} nothing to roll: {stat.title()} is only {dice(pool.base)}.")
        return replace(pool, set_target=self.set_target)

    def pay(self, scene: Fight, who: Character, *stats: str) -> Price | None:
        return None if self.free else charge(scene, who, stats, trade=self.trade, named=self.given_up)


def scored() -> int | None:
    """Successes that were counted at the table."""
    field: int | None = number("scored")
    return field


def charge(
    scene: Fight,
    who: Character,
    stats: Sequence[str],
    *,
    defending: bool = False,
    trade: bool = False,
    named: Sequence[int] = (),
) -> Price | None:
    """Take the phases for an action, from someone whose phases are being counted."""
    if not scene.state.counts(who):
        return None
    cost = prices.price(who, scene.state, stats, defending=defending, trade=trade, named=named)
    prices.pay(who, scene.state, cost)
    return cost
