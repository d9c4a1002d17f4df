"""Views of a campaign for the front ends. Nothing here changes it."""

from __future__ import annotations

from dataclasses import asdict
from typing import Any

from assistant.campaign.store import Campaign
from assistant.conversation import binding, judging
from assistant.conversation.catalog import moves_for
from assistant.conversation.heard import Clause, Heard
from assistant.conversation.recording import reply_for
from assistant.conversation.roster import Roster
from assistant.conversation.talk import Talk
from assistant.errors import Refusal
from assistant.games.common.looking import panels
from assistant.games.kit import Game
from assistant.games.kit.scene import Question

SEARCHED_FOR_MISSES = 2000  # turns


def overview(talk: Talk) -> dict[str, Any]:
    dm = talk.role == "dm"
    sheets = talk.sheets(None if dm else "party", dead=True)
    return {
        "game": talk.game.name,
        "title": talk.game.title,
        "spotlight": next((sheet.name for sheet in sheets if sheet.name == talk.stage.spotlight), ""),
        "cards": [asdict(sheet.card()) for sheet in sheets],
        "panels": [asdict(panel) for panel in panels(talk) if dm or panel.public],
    }


def history(campaign: Campaign, role: str, after: int, limit: int) -> list[dict[str, Any]]:
    return [
        {
            "id": entry.id,
            "speaker": entry.speaker,
            "undone": entry.state in ("undone", "dropped"),
            "reply": reply.to_dict(),
        }
        for entry in campaign.journal.after(after, limit)
        if (reply := reply_for(role, entry))
    ]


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
    vocabulary = game.vocabulary
    main = [move for move in game.own_moves.values() if move.intent in ("check", "damage")]
    often = {kind for move in main for kind in move.read_kinds}
    kinds = sorted(vocabulary.named, key=lambda kind: (kind not in often, len(vocabulary.values(kind)) > 12, kind))
    names = [str(value).rpartition(".")[2].replace("_", " ") for kind in kinds for value in vocabulary.values(kind)]
    terms = [
        phrase.replace("~", "")
        for kind in sorted(set(vocabulary.templates) - vocabulary.named - vocabulary.loose)
        for phrase in dict(reversed(list(vocabulary.phrases(kind)))).values()
        if not set(phrase) & set("#%@")
    ]
    return list(dict.fromkeys([*names, *(name for _, name in roster.words), *terms]))


def gauge(talk: Talk, heard: Heard) -> float:
    return min(_gauge(talk, heard, clause) for clause in heard.clauses)


def _gauge(talk: Talk, heard: Heard, clause: Clause) -> float:
    move = moves_for(talk.game).get(clause.move)
    if move is None:
        return 0.0
    said = binding.as_seen_by(move, heard.said(clause))
    score = clause.confidence * (1 if judging.is_sure(clause, move) else 0.6)
    talk.doubtful = False
    try:
        binding.bind(move, said, talk)
    except (Question, Refusal):
        score *= 0.7
    if move.whole:
        return score
    unknown = sum(word.plain for word in said.words[said.core[0] : said.core[1]])
    unused = 0 if move.intent == "revisit" else len(binding.left_over(move, said, talk))
    return float(score * 0.9 ** (unknown + unused + talk.doubtful) * 0.98 ** sum(word.plain for word in said.words))
