"""The end of an evening, and picking the game up again. Both tell the recap that `henchman log` prints."""

from __future__ import annotations

from functools import partial

from assistant.campaign import log
from assistant.campaign.recap import Recap
from assistant.conversation import recording
from assistant.conversation.talk import Talk
from assistant.games.common.notes import notes, tell_notes
from assistant.games.common.sheets import card_of
from assistant.games.common.timers import visible
from assistant.games.kit import Request, listed, move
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


@move("other", "the end of the session", says="that's it for tonight", by="dm", overheard=False)
def end_session(talk: Talk, request: Request) -> None:
    latest = next(talk.entries("live"), None)
    again = latest is not None and log.closes(latest.reply["rulings"])
    talk.tell({"kind": "recap" if again else log.SESSION_END}, "That's the session.")
    if not again:
        talk.game.session_end(talk)
    _tell_story(talk, closed_too=again)
    _tell_running(talk)


@move("look", "where we were", verbs=["recap"], says="where were we?", by="anyone", looks=True, overheard=False)
def where_were_we(talk: Talk, request: Request) -> None:
    if any(step.move == end_session.name for step in talk.steps):
        return
    party = talk.sheets("party", dead=True)
    talk.tell({"kind": "recap"}, "Here is where we left off." if party else "Nobody is in the party yet.")
    _tell_story(talk, closed_too=True)
    if party:
        states = [f"{sheet.name} is {listed(sheet.conditions)}." for sheet in party if sheet.conditions]
        glances = "\n".join(f"{sheet.name}: {card_of(sheet).glance() or 'nothing to report'}." for sheet in party)
        talk.tell(None, glances, speech=" ".join(states[:4]) or " ", panels=talk.game.panels(talk))
    _tell_running(talk)
    told = " ".join(each.headline for each in talk.told)
    if last := [note for note in list(notes(talk).values())[-MAX_NOTES:] if note not in told]:
        tell_notes(talk, "Your last notes:", last)
