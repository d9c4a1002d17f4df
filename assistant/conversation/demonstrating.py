"""A topic's sentences to try, put in this campaign's names and played out at a scratch table."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from assistant.conversation.rehearsing import played, scratch_table
from assistant.conversation.talk import Asker, Talk
from assistant.errors import Refusal
from assistant.games.kit import Sheet
from assistant.reply import Reply
from assistant.tutor import recasting
from assistant.tutor.topics import Topic

TRIES = 8
EXTRAS = 12  # characters copied to a scratch table beside those named, for "everyone" and "the orcs"


@dataclass(frozen=True)
class Example:
    turns: list[str]
    sheets: list[Sheet]
    lead: str
    own: bool  # the lead's sheet is the campaign's


def worked_example(talk: Talk, topic: Topic) -> tuple[Example, list[Reply]]:
    """With the asker's own sheet where that works, and else with the sample party's."""
    if talk.relay is None:
        raise Refusal("I can't work an example through from here. Say the rule's sentence yourself to see it.")
    for example in _examples(talk, topic):
        for tries_left in reversed(range(TRIES)):
            with scratch_table(talk.game, example.sheets, example.lead) as seat:
                replies = played(talk.relay, seat, example.turns, Asker())
            if not replies:
                break
            if not (tries_left and _ends_in_a_miss(replies[-1])):
                return example, replies
    raise Refusal(f"My example of {topic.title} didn't work out on those dice. Say 'show me' to roll it again.")


def _ends_in_a_miss(reply: Reply) -> bool:
    """Which shows nothing of a parry, or of whatever else was to follow the blow."""
    return any(ruling["kind"] == "attack" and ruling.get("damage") == 0 for ruling in reply.rulings[-1:])


def _examples(talk: Talk, topic: Topic) -> Iterator[Example]:
    """The foes are always the sample ones, so that an example gives away nothing of the DM's."""
    sample = talk.game.sample_party()
    parts = recasting.named_in(topic.try_saying, sample)
    hero = next((who for who in (*parts, *sample) if who.side == "party"), sample[0])
    if lead := _lead(talk):
        own = talk.sheet(lead)
        namesake = next((sheet for sheet in sample if sheet.name.casefold() == lead.casefold()), hero)
        # A sample character with the asker's name takes the hero's, which has come free.
        swapped = [sheet.copy(update={"name": hero.name}) if sheet is namesake else sheet for sheet in sample]
        others = [new for old, new in zip(sample, swapped, strict=True) if old is not hero]
        casting: dict[str, recasting.Someone] = {
            old.name: new for old, new in zip(sample, swapped, strict=True) if old is namesake
        }
        turns = [recasting.recast(turn, parts, casting | {hero.name: own}) for turn in topic.try_saying]
        yield Example(turns, [own, *others], lead, own=True)
    yield Example(list(topic.try_saying), sample, hero.name, own=False)


def try_saying(talk: Talk, topic: Topic) -> str:
    """An invitation, but only to say what would really work for this speaker with these sheets."""
    parts = recasting.named_in(topic.try_saying, talk.game.sample_party())
    people, lead = [person for person in talk.people() if person.alive], _lead(talk)
    castings = [recasting.cast(parts, people, name) for name in (lead, "")]
    for turns in dict.fromkeys(tuple(recasting.recast(t, parts, c) for t in topic.try_saying) for c in castings):
        needed = [who.name for casting in castings for who in casting.values()] + [lead] * bool(lead)
        names = dict.fromkeys([*needed, *(person.name for person in people[:EXTRAS])])
        if talk.relay and names:
            with scratch_table(talk.game, map(talk.sheet, names), lead or next(iter(names))) as seat:
                if played(talk.relay, seat, turns, Asker(talk.speaker, talk.role)):
                    return f"Try saying {_quoted(turns)}."
    return f"With the sample party, the DM might say {_quoted(topic.try_saying)}."


def _quoted(turns: tuple[str, ...]) -> str:
    return ", then ".join(f'"{turn}"' for turn in turns)


def _lead(talk: Talk) -> str:
    """The asker's own character, else the one in the spotlight, else anyone in the party."""
    party = [person for person in talk.people() if person.alive and person.side == "party"]
    own = [p.name for p in party if talk.is_speaker(p.player)]
    lit = [p.name for p in party if p.name == talk.stage.spotlight]
    return next(iter([*(name for name in lit if name in own), *own, *lit, *(p.name for p in party)]), "")
