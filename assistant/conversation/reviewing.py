"""Views of a campaign for the front ends. Nothing here changes it."""

from __future__ import annotations

import math
import re
from collections import Counter
from contextlib import suppress
from dataclasses import asdict
from functools import cache
from typing import Any

from assistant.campaign.store import Campaign
from assistant.conversation import answers, binding, judging
from assistant.conversation.answers import Open
from assistant.conversation.catalog import moves_for
from assistant.conversation.heard import Clause, Heard
from assistant.conversation.recording import reply_for
from assistant.conversation.roster import Roster
from assistant.conversation.talk import Talk
from assistant.errors import Refusal
from assistant.games.common.looking import card_of, panels
from assistant.games.kit import Game, Move, Said, templates
from assistant.games.kit.scene import Question

SEARCHED_FOR_MISSES = 2000  # turns
SEARCHED_FOR_PLAYERS = 10_000
COMMON_MOVE, NAMED = 10, 2  # how much more often those moves, and things with names, are spoken of
_OPTIONAL = re.compile(r"\[[^\[\]]*\]")
_SAYABLE = re.compile(r"[a-z'-]+( [a-z'-]+)?")


def overview(talk: Talk) -> dict[str, Any]:
    dm = talk.role == "dm"
    sheets = talk.sheets(None if dm else "party", dead=True)
    return {
        "game": talk.game.name,
        "title": talk.game.title,
        "spotlight": next((sheet.name for sheet in sheets if sheet.name == talk.stage.spotlight), ""),
        "cards": [asdict(card_of(sheet)) for sheet in sheets],
        "players": {sheet.name: sheet.player for sheet in sheets if sheet.player},
        "panels": [asdict(panel) for panel in panels(talk) if dm or panel.public],
    }


def history(campaign: Campaign, role: str, after: int, limit: int, speaker: str = "") -> list[dict[str, Any]]:
    """The last `limit` turns that this role may see. A player's questions and refusals are for that `speaker` alone."""
    live = next(campaign.journal.latest("live", limit=1), None)
    limit = min(max(limit, 0), 2**62)
    turns: list[dict[str, Any]] = []
    for entry in campaign.journal.latest(limit=limit if role == "dm" else max(limit, SEARCHED_FOR_PLAYERS)):
        if entry.id <= after or len(turns) >= limit:
            break
        mine = role == "dm" or entry.status == "done" or entry.speaker.casefold() == speaker.casefold()
        if mine and (reply := reply_for(role, entry)):
            turns.append(
                {
                    "id": entry.id,
                    "speaker": entry.speaker,
                    "role": entry.role,
                    "undone": entry.state in ("undone", "dropped"),
                    "can_undo": role == "dm" and live is not None and live.id == entry.id,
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
        weights.update(dict.fromkeys(move.kinds, COMMON_MOVE if move.name in ("check", "damage", "attack") else 1))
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


def gauge(talk: Talk, heard: Heard, waiting: Open | None = None) -> float:
    """As requests or as the answer to the open question, whichever is better."""
    requests = math.prod(_as_request(talk, heard, clause) for clause in heard.clauses)
    requests *= 0.96 ** sum(word.plain for word in heard.words)
    return max(requests, _as_answer(talk, heard.said(), waiting) if waiting else 0.0)


def _as_answer(talk: Talk, said: Said, waiting: Open) -> float:
    with suppress(Question, Refusal):
        if answers.cancels(said, waiting) or answers.read(said, waiting, talk) is not None:
            return 1.0 if waiting.expects == "text" else 0.9 ** sum(word.plain for word in said.words)
    return 0.0


def _as_request(talk: Talk, heard: Heard, clause: Clause) -> float:
    move = moves_for(talk.game).get(clause.move)
    if move is None:
        return 0.0
    said = binding.as_seen_by(move, heard.said(clause))
    score = clause.confidence * (1 if judging.is_sure(clause, move, said) or clause.mood != "plain" else 0.6)
    talk.doubtful = False
    try:
        binding.bind(move, said, talk)
    except (Question, Refusal):
        score *= 0.7
    if move.whole:
        return score
    unknown = sum(word.plain for word in said.words[said.core[0] : said.core[1]])
    unused = 0 if move.intent == "revisit" else len(binding.left_over(move, said, talk)) + _strays(talk, move, said)
    return float(score * 0.92 ** (unknown + unused + talk.doubtful))


def _strays(talk: Talk, move: Move[Any], said: Said) -> int:
    """How many things and characters are named that the move has no use for."""
    understood = [*said.used, *(mention for mention in said.mentions if mention.kind in move.kinds - {"person"})]
    return len(
        {
            mention.start
            for mention in said.mentions
            if (mention.kind in talk.game.vocabulary.named or (mention.kind == "person" and mention.names))
            and not any(other.start < mention.end and mention.start < other.end for other in understood)
        }
    )
