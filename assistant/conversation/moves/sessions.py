"""The end of an evening, and picking the game up again. Both tell the recap that `henchman log` prints."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from assistant.campaign import log
from assistant.campaign.recap import Recap
from assistant.conversation import recording
from assistant.conversation.talk import Talk
from assistant.games.common.notes import notes, tell_notes
from assistant.games.common.sheets import card_of
from assistant.games.common.timers import visible
from assistant.games.kit import Request, Sheet, listed, move
from assistant.games.kit.timers import remind_of

MAX_TIMERS, MAX_NOTES, MAX_FOES = 6, 3, 8


def _story(recap: Recap | None) -> dict[str, str]:
    return {title: text for title, text in recap.lines() if text and "roll" not in title} if recap else {}


def _tell_story(talk: Talk, *, closed_too: bool) -> None:
    """What players saw is told to all, and the rest to the DM alone."""
    views = [partial(recording.reply_for, "player"), *[None] * (talk.role == "dm")]
    recaps = log.last_recaps(talk.campaign, views, closed_too=closed_too)
    public, whole = _story(recaps[0]), _story(recaps[-1])
    if lines := [f"{title}: {text}" for title, text in whole.items() if public.get(title) == text]:
        talk.tell(None, "\n".join(lines))
    if lines := [f"{title}: {text}" for title, text in whole.items() if public.get(title) != text]:
        talk.tell(None, "\n".join(lines), speech=" ", private=True)


def _tell_running(talk: Talk) -> None:
    if foes := [person.name for person in talk.people() if person.alive and person.side == "foes"]:
        shown = [*foes[:MAX_FOES], f"{len(foes) - MAX_FOES} more"] if len(foes) > MAX_FOES else foes
        talk.tell(None, f"Foes on the table: {listed(shown)}.", speech=" ", private=True)
    for timer in visible(talk)[:MAX_TIMERS]:
        remind_of(talk, timer, aloud=timer.public)


def _just_recapped(talk: Talk) -> set[str]:
    """The lines of a recap that was given in this turn or the one before, and need not be given again."""
    if any(told.ruling and told.ruling["kind"] == "recap" for told in talk.told):
        return {line for told in talk.told for line in told.headline.splitlines()}
    last = next((entry for entry in talk.entries("live", "look") if entry.status == "done"), None)
    if last and any(ruling["kind"] == "recap" for ruling in last.reply["rulings"]):
        return set(last.reply["text"].splitlines())
    return set()


def _glance(sheet: Sheet) -> str:
    """Without the supplies that have run out."""
    card = card_of(sheet)
    facts = [(label, text) for label, text in card.facts if sheet.counters.get(label) != 0]
    return replace(card, facts=facts).glance() or "nothing to report"


@move("other", "the end of the session", says="that's it for tonight", by="dm", overheard=False)
def end_session(talk: Talk, request: Request) -> None:
    latest = next(talk.entries("live"), None)
    again = latest is not None and log.closes(latest.reply["rulings"])
    recapped = _just_recapped(talk)
    talk.tell({"kind": "recap" if again else log.SESSION_END}, "That's the session.")
    if not again:
        talk.game.session_end(talk)
    first = len(talk.told)
    _tell_story(talk, closed_too=again)
    _tell_running(talk)
    talk.told[first:] = [told for told in talk.told[first:] if not recapped.issuperset(told.headline.splitlines())]


@move("look", "where we were", verbs=["recap"], says="where were we?", by="anyone", looks=True, overheard=False)
def where_were_we(talk: Talk, request: Request) -> None:
    if any(step.move == end_session.name for step in talk.steps):
        return
    party = talk.sheets("party", dead=True)
    talk.tell({"kind": "recap"}, "Here is where we left off." if party else "Nobody is in the party yet.")
    _tell_story(talk, closed_too=True)
    if party:
        states = [f"{sheet.name} is {listed(sheet.conditions)}." for sheet in party if sheet.conditions]
        glances = "\n".join(f"{sheet.name}: {_glance(sheet)}." for sheet in party)
        talk.tell(None, glances, speech=" ".join(states[:4]) or " ", panels=talk.game.panels(talk))
    _tell_running(talk)
    told = " ".join(each.headline for each in talk.told)
    if last := [note for note in list(notes(talk).values())[-MAX_NOTES:] if note not in told]:
        tell_notes(talk, "Your last notes:", last)
