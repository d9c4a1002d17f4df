"""Views of a campaign for the front ends. Nothing here changes it."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import asdict
from functools import cache
from typing import Any

from assistant.campaign.store import Campaign
from assistant.conversation import buttons, parts
from assistant.conversation.moves.amending import correctable
from assistant.conversation.recording import reply_for
from assistant.conversation.talk import Asked, Asker, Talk
from assistant.games.common.sheets import card_of, panels
from assistant.games.kit import Game, circumstances, templates, turns
from assistant.games.kit.order import Standing
from assistant.language.roster import Roster

SEARCHED_FOR_MISSES = 2000  # turns
SEARCHED_FOR_PLAYERS = 10_000
# How much more often those moves, what they are made with, and things with names, are spoken of.
COMMON_MOVE, SUBJECT, NAMED = 10, 60, 2
_SUBJECTS = ("tested", "ability", "stat", "weapon", "weapons")
_OPTIONAL = re.compile(r"\[[^\[\]]*\]")
_SAYABLE = re.compile(r"[a-z'-]+( [a-z'-]+)?")


def overview(talk: Talk) -> dict[str, Any]:
    dm = talk.role == "dm"
    sheets = talk.sheets(None if dm else "party", dead=True)
    return {
        "game": talk.game.name,
        "title": talk.game.title,
        "spotlight": next((sheet.name for sheet in sheets if sheet.name == talk.stage.spotlight), ""),
        "cards": [asdict(circumstances.on_card(talk, card_of(sheet))) for sheet in sheets],
        "players": {sheet.name: sheet.player for sheet in sheets if sheet.player},
        "panels": [asdict(panel) for panel in panels(talk) if dm or panel.public],
        "turn": _tracker(talk),
        "players_end_turns": buttons.players_end_turns(talk.game),
    }


def _tracker(talk: Talk) -> dict[str, Any] | None:
    """Players see which foes are still to go, where the game lets them, and never why another is not."""
    if not (now := turns.standing(talk)):
        return None
    if talk.role == "dm":
        return asdict(now)
    party = {person.name for person in talk.people() if person.side == "party"}
    hidden = ("done", "unable") if talk.game.order.public else ("up", "later", "done", "unable")
    return asdict(now) | {group: [name for name in getattr(now, group) if name in party] for group in hidden}


def beside_tracker(overview: dict[str, Any]) -> dict[str, Any]:
    """For a screen that draws `turn` itself: without the rows that say the same."""
    if not overview["turn"]:
        return overview
    same = Standing(**overview["turn"]).panel()
    kept = []
    for panel in overview["panels"]:
        if panel["title"] != same.title:
            kept.append(panel)
        elif rows := [row for row in panel["rows"] if row not in same.rows]:
            kept.append(panel | {"title": "This round", "rows": rows})
    return overview | {"panels": kept}


def history(campaign: Campaign, role: str, after: int, limit: int, speaker: str = "") -> list[dict[str, Any]]:
    """The last `limit` turns that this role may see. A player's questions and refusals are for that `speaker` alone."""
    live = next(campaign.journal.latest("live", limit=1), None)
    limit = min(max(limit, 0), 2**62)
    talk = Talk(campaign, Asker(speaker, role))
    changeable = correctable(talk) if role == "dm" else None
    turns: list[dict[str, Any]] = []
    for entry in campaign.journal.latest(limit=limit if role == "dm" else max(limit, SEARCHED_FOR_PLAYERS)):
        if entry.id <= after or len(turns) >= limit:
            break
        mine = role == "dm" or entry.status == "done" or entry.speaker.casefold() == speaker.casefold()
        if mine and (reply := reply_for(role, entry)):
            own = role == "dm" or (entry.role != "dm" and entry.speaker.casefold() == speaker.casefold())
            asked = [Asked(**campaign.game.up_to_date(each)) for each in entry.data.get("asked", []) if own]
            can_change = changeable is not None and changeable.id == entry.id
            turns.append(
                {
                    "id": entry.id,
                    "speaker": entry.speaker,
                    "role": entry.role,
                    "undone": entry.state in ("undone", "dropped"),
                    "can_undo": role == "dm" and live is not None and live.id == entry.id,
                    "can_change": can_change,
                    "understood": parts.understood(talk, asked, changeable=can_change),
                    "reply": reply.to_dict(),
                }
            )
    return turns[::-1]


def last_asked(campaign: Campaign, role: str, speaker: str) -> int | None:
    """The turn in which that speaker was last put a question."""
    for entry in campaign.journal.latest("look", limit=SEARCHED_FOR_MISSES):
        if (entry.status, entry.role, entry.speaker.casefold()) == ("asked", role, speaker.casefold()):
            return entry.id
    return None


def misses(campaign: Campaign, limit: int) -> list[dict[str, Any]]:
    """What was refused, asked about, or undone or corrected at once; the oldest first."""
    entries = campaign.journal.after(0, SEARCHED_FOR_MISSES)
    found = []
    for entry, following in zip(entries, [*entries[1:], None], strict=False):
        regretted = following and (
            entry.id in following.data.get("replaces", [])
            or (entry.state != "look" and any(ruling["kind"] == "undo" for ruling in following.reply["rulings"]))
        )
        if entry.status != "done" or regretted:
            what = "undone" if entry.status == "done" else entry.status
            found.append({"at": entry.at, "heard": entry.heard, "what": what, "text": entry.reply["text"]})
    return found[-limit:]


def words(game: Game, roster: Roster) -> list[str]:
    """Each thing's own name, those likeliest to be said first; then the other ways of saying them."""
    vocabulary = game.vocabulary
    weights: Counter[str] = Counter()
    for move in game.own_moves.values():
        is_common = move.name in ("check", "damage", "attack")
        weights.update(dict.fromkeys(move.kinds, COMMON_MOVE if is_common else 1))
        subjects = (spec for name, spec in move.request.specs().items() if is_common and name in _SUBJECTS)
        weights.update({kind: SUBJECT for spec in subjects for kind in spec.kinds})
    chances: dict[str, float] = {}
    others = []
    for kind in sorted(set(vocabulary.templates) - vocabulary.loose):
        ways: dict[Any, list[str]] = {}
        for value, template in vocabulary.templates[kind]:
            for way in _short_ways(template):
                ways.setdefault(value, []).append(way)
        weight = weights[kind] * (NAMED if kind in vocabulary.named | vocabulary.modifiers else 1)
        on_sheets = [name for its_kind, name in roster.words if its_kind == kind]
        for names, share in ((on_sheets, 1), ([first for first, *_ in ways.values()], 0.5 if on_sheets else 1)):
            for name in names:
                chances[name] = max(chances.get(name, 0), share * weight / max(len(names), 8))
        others += [way for _, *rest in ways.values() for way in rest if kind in vocabulary.named or " " not in way]
    likeliest = sorted(chances, key=chances.__getitem__, reverse=True)
    return list(dict.fromkeys([*likeliest, *(name for _, name in roster.words), *others]))


@cache
def _short_ways(template: str) -> list[str]:
    """Those of one or two words, with all that is optional left out."""
    phrases = templates.expand(_OPTIONAL.sub("", template))
    return [phrase for phrase in phrases if _SAYABLE.fullmatch(phrase)]
