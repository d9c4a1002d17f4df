"""An evening's rulings as Markdown."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from datetime import date, datetime, timedelta, timezone
from typing import NamedTuple

from assistant.campaign.faults import readable
from assistant.campaign.journal import Entry
from assistant.campaign.recap import Recap
from assistant.campaign.store import Campaign
from assistant.errors import HenchmanError
from assistant.games.kit import counted, listed
from assistant.reply import Reply

BREAK = timedelta(hours=6)
"""A pause that ends an evening. Midnight does not."""

_LOOK_UPS = {"why", "help", "rule", "sheet", "spotlight", "undo", "redo", "repeat", "odds"}
_MARKUP = re.compile(r"[\\`*_\[\]<>|~&]|^[#+=-]|(?<=^\d)[.)](?= )")
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")

View = Callable[[Entry], Reply | None]
"""What a reader may see of a turn."""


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
            if turns := list(_rulings(campaign, evening, players_view)):
                return _markdown(campaign, evening, turns, for_dm=players_view is None)
    if day is None or not played:
        raise HenchmanError(f"{campaign.path.stem} has no rulings yet.")
    days = sorted({evening.start.date() for evening in played})
    raise HenchmanError(f"{campaign.path.stem} has no rulings from {day}. It was last used on {listed(days[-5:])}.")


def _rulings(campaign: Campaign, evening: Evening, view: View | None) -> Iterator[tuple[Entry, Reply]]:
    for entry in campaign.journal.between(evening.first, evening.last):
        if entry.status == "done" and entry.state in ("live", "look"):
            reply = view(entry) if view else Reply(**entry.reply)
            if reply and any(ruling["kind"] not in _LOOK_UPS for ruling in reply.rulings):
                yield entry, reply


def _markdown(campaign: Campaign, evening: Evening, turns: list[tuple[Entry, Reply]], *, for_dm: bool) -> str:
    sheets = [sheet for entry, _ in turns for change in entry.diff.values() for sheet in change]
    sheets += campaign.records().values()
    party = {sheet["name"] for sheet in sheets if isinstance(sheet, dict) and sheet.get("side") == "party"}
    recap = Recap(campaign.game, party, with_foes=for_dm)
    for entry, reply in turns:
        recap.add(reply, entry.diff)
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
    hurt = [
        f"{name} ({', '.join(f'{label} {amount}' for label, amount in harm.items())})"
        for name, harm in sorted(recap.harm.items(), key=lambda item: item[0] not in recap.party)
    ]
    fallen = [f"{name} (died)" if died else name for name, died in recap.fallen.items()]
    yield f"- **Hurt:** {_text(listed(hurt)) or 'nobody'}."
    yield f"- **Fell:** {_text(listed(fallen)) or 'nobody'}."
    if recap.rolls:
        best, worst = max(recap.rolls), min(recap.rolls)
        yield f"- **Best roll:** {_text(best.headline)}"
        if worst.merit < best.merit:
            yield f"- **Worst roll:** {_text(worst.headline)}"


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
