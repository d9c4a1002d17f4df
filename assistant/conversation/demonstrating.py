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

TRIES = 40  # so that a blow which lands one time in three is all but sure to be shown
STAND_INS = ("Hero", "Comrade", "Sidekick")  # where the table has too few names of its own
EXTRAS = 12  # characters copied to a scratch table beside those named, for "everyone" and "the orcs"


@dataclass(frozen=True)
class Example:
    turns: list[str]
    sheets: list[Sheet]
    lead: str
    own: bool  # the lead's sheet is the campaign's


def worked_example(talk: Talk, topic: Topic) -> tuple[Example, list[Reply]]:
    """With the asker's own sheet where that works, and else with the sample party's figures."""
    if talk.relay is None:
        raise Refusal("I can't work an example through from here. Say the rule's sentence yourself to see it.")
    house = {name: getattr(talk.state, name) for name in talk.game.house_rules}
    for example in _examples(talk, topic):
        for tries_left in reversed(range(TRIES)):
            with scratch_table(talk.game, example.sheets, example.lead, house) as seat:
                replies = played(talk.relay, seat, example.turns, Asker())
            if not replies:
                break
            if not (tries_left and _has_a_miss(replies)):
                return example, replies
    raise Refusal(f"My example of {topic.title} didn't work out on those dice. Say 'show me' to roll it again.")


def _has_a_miss(replies: list[Reply]) -> bool:
    """Which shows nothing of a parry, or of whatever else was to follow the blow."""
    outcomes = [
        ruling.get("outcome", "") for reply in replies for ruling in reply.rulings if ruling["kind"] == "attack"
    ]
    return any(word in outcome for outcome in outcomes for word in ("miss", "fail", "demon"))


def _examples(talk: Talk, topic: Topic) -> Iterator[Example]:
    """The heroes bear this table's names. The foes are always the sample ones, so as to give nothing away."""
    sample = talk.game.sample_party()
    parts = recasting.named_in(topic.try_saying, sample)
    heroes = list(dict.fromkeys(who.name for who in (*parts, *sample) if who.side == "party"))
    foes = [sheet for sheet in sample if sheet.name not in heroes]
    lead = _lead(talk)
    party = [person.name for person in talk.people() if person.alive and person.side == "party"]
    taken = {foe.name.casefold() for foe in foes}
    names = [name for name in dict.fromkeys([lead, *party, *STAND_INS]) if name and name.casefold() not in taken]
    by_name = {sheet.name: sheet for sheet in sample}
    casting = {old: by_name[old].copy(update={"name": new}) for old, new in zip(heroes, names, strict=False)}
    for sheet in casting.values():
        sheet.pronoun = talk.sheet(sheet.name).pronoun if sheet.name in party else sheet.pronoun
    castings = [casting | {heroes[0]: talk.sheet(lead)}] if heroes and names[0] == lead else []
    for each in (*castings, casting):
        turns = [recasting.recast(turn, parts, each) for turn in topic.try_saying]
        sheets = [*each.values(), *foes]
        yield Example(turns, sheets, sheets[0].name, own=each is not casting)


def try_saying(talk: Talk, topic: Topic) -> str:
    """An invitation, but only to say what would really work for this speaker with these sheets. Else none."""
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
    return "" if parts else f"The DM might say {_quoted(topic.try_saying)}."


def _quoted(turns: tuple[str, ...]) -> str:
    return ", then ".join(f'"{turn}"' for turn in turns)


def _lead(talk: Talk) -> str:
    """The asker's own character, else the one in the spotlight, else anyone in the party."""
    party = [person for person in talk.people() if person.alive and person.side == "party"]
    own = [p.name for p in party if talk.is_speaker(p.player)]
    lit = [p.name for p in party if p.name == talk.stage.spotlight]
    return next(iter([*(name for name in lit if name in own), *own, *lit, *(p.name for p in party)]), "")
