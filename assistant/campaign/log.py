"""An evening's rulings as Markdown."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import date, datetime, timedelta, timezone
from functools import cache, partial
from itertools import takewhile
from typing import Any, NamedTuple

from assistant.campaign.faults import readable
from assistant.campaign.journal import Entry
from assistant.campaign.recap import Reading, Recap
from assistant.campaign.store import Campaign
from assistant.errors import HenchmanError
from assistant.games.kit import counted, listed
from assistant.reply import Reply

BREAK = timedelta(hours=6)
"""A pause that ends an evening. Midnight does not."""

SESSION_END = "session end"
_LOOK_UPS = {
    "recap",
    "notes",
    "foes",
    "tables",
    "why",
    "help",
    "rule",
    "sheet",
    "spotlight",
    "undo",
    "redo",
    "repeat",
    "odds",
}
_MARKUP = re.compile(r"[\\`*_\[\]<>|~&]|^[#+=-]|(?<=^\d)[.)](?= )")
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")

View = Callable[[Entry], Reply | None]
"""What a reader may see of a turn."""


Turns = list[tuple[Entry, Reply]]


class Evening(NamedTuple):
    start: datetime
    end: datetime
    first: int  # the ids of its turns
    last: int


def evenings(campaign: Campaign) -> list[Evening]:
    """In the order that they were played, in local time."""
    found: list[Evening] = []
    for id, moment in _steadied(campaign.journal.times()):
        if len(found) > 1 and abs(moment - found[-2].end) < BREAK <= abs(moment - found[-1].end):
            found.pop()  # the clock was wrong, and is right again
        if found and abs(moment - found[-1].end) < BREAK:
            found[-1] = found[-1]._replace(end=moment, last=id)
        else:
            found.append(Evening(moment, moment, id, id))
    return [evening._replace(start=evening.start.astimezone(), end=evening.end.astimezone()) for evening in found]


def _steadied(times: list[tuple[int, datetime]]) -> Iterator[tuple[int, datetime]]:
    """A turn from the future was stamped by a wrong clock, and goes with the turns beside it."""
    latest = datetime.now(timezone.utc) + BREAK
    steady = next((moment for _, moment in times if moment < latest), None)
    for id, moment in times:
        steady = moment if moment < latest else steady
        yield id, steady or moment


def write_log(campaign: Campaign, day: date | None = None, players_view: View | None = None) -> str:
    """The play that began on that day, or else the last evening that had any rulings."""
    played = evenings(campaign)
    that_day = [evening for evening in played if evening.start.date() == day]
    wanted = played if day is None else [that_day[0]._replace(last=that_day[-1].last)] if that_day else []
    with readable(campaign.path, "a turn"):
        for evening in reversed(wanted):
            if turns := _rulings(_standing(campaign, evening), players_view):
                return _markdown(campaign, evening, turns if day else _last_session(turns), for_dm=players_view is None)
    if day is None or not played:
        raise HenchmanError(f"{campaign.path.stem} has no rulings yet.")
    days = sorted({evening.start.date() for evening in played})
    raise HenchmanError(f"{campaign.path.stem} has no rulings from {day}. It was last used on {listed(days[-5:])}.")


def last_recap(campaign: Campaign, view: View | None = None, *, closed_too: bool = True) -> Recap | None:
    """Of the session that `write_log` would give. Without `closed_too`, only of one that is still being played."""
    return last_recaps(campaign, [view], closed_too=closed_too)[0]


def last_recaps(campaign: Campaign, views: Sequence[View | None], *, closed_too: bool = True) -> list[Recap | None]:
    """One for each reader, from one reading of the journal."""
    played, standing = evenings(campaign), cache(partial(_standing, campaign))
    readings: dict[str, Reading] = {}

    def recap(view: View | None) -> Recap | None:
        for evening in reversed(played):
            if turns := _last_session(_rulings(standing(evening), view)):
                if not closed_too:
                    turns = list(takewhile(lambda turn: not closes(turn[1].rulings), reversed(turns)))[::-1]
                return _recap_of(campaign, turns, readings, for_dm=view is None)
        return None

    return [recap(view) for view in views]


def closes(rulings: list[dict[str, Any]]) -> bool:
    return any(ruling["kind"] == SESSION_END for ruling in rulings)


def _last_session(turns: Turns) -> Turns:
    """Bookkeeping after a session's end still belongs to it: the next begins with play, or has an end of its own."""
    ends = [place + 1 for place, (_, reply) in enumerate(turns) if closes(reply.rulings)]
    kinds = {ruling["kind"] for _, reply in turns[max(ends, default=0) :] for ruling in reply.rulings}
    return turns[max(ends[:-1] if kinds <= {"edit", "counter", "note", "xp"} else ends, default=0) :]


def _standing(campaign: Campaign, evening: Evening) -> list[Entry]:
    """A correction stands in for the turn that it corrects, and a replay takes over its changes."""
    entries: dict[int, Entry] = {}
    for entry in campaign.journal.between(evening.first, evening.last):
        if entry.status == "done" and entry.state in ("live", "look"):
            corrected = entry.data.get("replaces", [])
            replayed = [
                int(id.partition(".")[0]) for step in entry.data.get("steps", []) for id in step.get("replaces", [])
            ]
            for id in filter(entries.__contains__, [*corrected, *replayed]):
                earlier = entries[id].diff
                entry.diff |= {
                    key: (before, entry.diff.get(key, (0, after))[1]) for key, (before, after) in earlier.items()
                }
                entries[id] = replace(entries[id], diff={})
                if id in corrected:
                    del entries[id]
            entries[entry.id] = entry
    return list(entries.values())


def _rulings(entries: list[Entry], view: View | None) -> Turns:
    seen = ((entry, view(entry) if view else Reply(**entry.reply)) for entry in entries)
    return [
        (e, reply) for e, reply in seen if reply and any(ruling["kind"] not in _LOOK_UPS for ruling in reply.rulings)
    ]


def _recap_of(campaign: Campaign, turns: Turns, readings: dict[str, Reading], *, for_dm: bool) -> Recap:
    sheets = [sheet for entry, _ in turns for change in entry.diff.values() for sheet in change]
    sheets += campaign.records().values()
    party = {sheet["name"] for sheet in sheets if isinstance(sheet, dict) and sheet.get("side") == "party"}
    recap = Recap(campaign.game, party, with_foes=for_dm, readings=readings)
    for entry, reply in turns:
        recap.add(reply, entry.diff, entry.data.get("steps", []))
    return recap


def _markdown(campaign: Campaign, evening: Evening, turns: Turns, *, for_dm: bool) -> str:
    recap = _recap_of(campaign, turns, {}, for_dm=for_dm)
    rulings = counted(sum(len(reply.rulings) for _, reply in turns), "ruling")
    lines = [
        f"# {_text(campaign.path.stem)}, {evening.start:%A} {evening.start.day} {evening.start:%B %Y}",
        "",
        f"{campaign.game.title}. {rulings}, from {_clock(turns[0][0])} to {_clock(turns[-1][0])}.",
        *("", "## Recap", "", *_recap(recap), "", "## Rulings", ""),
        *(line for entry, reply in turns for line in _turn(entry, reply)),
    ]
    return "\n".join(lines) + "\n"


def _recap(recap: Recap) -> Iterator[str]:
    for title, text in recap.lines():
        if text or title in ("Hurt", "Fell"):
            yield f"- **{title}:** {_text(text) or 'nobody.'}"


def _turn(entry: Entry, reply: Reply) -> Iterator[str]:
    notes = [_text(entry.speaker)] * bool(entry.speaker) + ["secret"] * any(r.get("secret") for r in reply.rulings)
    heard = _text(reply.heard)
    yield f"- **{_clock(entry)}**" + f" ({', '.join(notes)})" * bool(notes) + f" *{heard}*" * bool(heard)
    for part in reply.parts or [{"headline": reply.text, "detail": ""}]:
        if words := _text(f"{part['headline']} {part['detail']}"):
            yield f"  - {words}"


def _clock(entry: Entry) -> str:
    return f"{datetime.fromisoformat(entry.at).astimezone():%H:%M}"


def _text(words: str) -> str:
    """On one line, with nothing that Markdown, a browser or a terminal would act on."""
    return _MARKUP.sub(r"\\\g<0>", _CONTROLS.sub("", " ".join(words.split())))
