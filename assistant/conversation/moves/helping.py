"""Help, greetings, and what to say when a sentence was not understood."""

from __future__ import annotations

from typing import Any

from assistant.conversation.catalog import MODIFY, REPLIES, moves_for
from assistant.conversation.talk import Talk
from assistant.games.kit import Move, Request, Scene, flag, move, terms
from assistant.language.frames import Frame

_HEADINGS = {
    "Rolls": ("check", "roll"),
    "Fights": ("initiative", "attack", "defend", "cast"),
    "Harm and rest": ("damage", "heal", "rest"),
    "Time": ("time",),
    "Sheets": ("look", "edit", "spotlight"),
    "Second thoughts": ("revisit",),
    "Rules": ("ask_rule",),
    "More": ("spend", "other"),
}
BRIEF, FULL = 2, 24  # sentences under a heading


def samples(scene: Scene[Any, Any], *intents: str) -> list[str]:
    """Sentences that work here, with this campaign's names, by intent; the plainest first."""
    people = [person for person in scene.people() if person.alive]
    party = [p.name for p in people if p.side == "party"]
    own = [p.name for p in people if scene.is_speaker(p.player)]
    who = next((name for name in [*own, scene.stage.spotlight, *party] if name in party), "Brunna")
    foe = next(
        (p.name for p in people if p.side == "foes"), next((name for name in party if name != who), "the goblin")
    )
    moves = [m for m in moves_for(scene.game).values() if m.says and (scene.role == "dm" or m.by != "dm")]
    order = intents or [intent for some in _HEADINGS.values() for intent in some]
    moves = sorted((m for m in moves if m.intent in order), key=lambda m: (_rarity(m), order.index(m.intent)))
    return [m.says.replace("{who}", who).replace("{foe}", foe) for m in moves]


def _rarity(move: Move[Any]) -> int:
    return 0 if move.name in (move.intent, "add", "undo", "why", "rule", "roll_dice") else 1


class Help(Request):
    about: list[str] = terms("help_heading")


@move("help", "help", by="anyone", looks=True, overheard=False)
def help(talk: Talk, request: Help) -> None:
    headings = request.about[:1]
    if not talk.cast.names:
        first = samples(talk, "edit")[:1]
        talk.remind(f"Nobody is at the table yet. Start with '{first[0]}', or import a sheet file." if first else "")
    lines = [
        f"{heading}: " + "; ".join(f'"{sentence}"' for sentence in found[: FULL if headings else BRIEF])
        for heading in headings or _HEADINGS
        if (found := samples(talk, *_HEADINGS[heading]))
    ]
    more = [] if headings else ['For more, say "help with fights", or any of these headings.']
    talk.tell(
        {"kind": "help"},
        f"Tell me what happens in {talk.game.title}, in your own words. For example:",
        "\n".join(lines + more),
        speech=f"Tell me what happens, in your own words. Try: {samples(talk, 'check', 'roll')[0]}. Or ask a rule.",
    )


class Greeting(Request):
    thanks: bool = flag("thanks")


@move("help", "a greeting", by="anyone", looks=True, overheard=False)
def greet(talk: Talk, request: Greeting) -> None:
    greeting = (
        talk.vary("At your service.", "Any time.") if request.thanks else "Ready when you are. Say 'help' for ideas."
    )
    talk.tell({"kind": "help"}, greeting)


def no_such_move(talk: Talk, frame: Frame) -> str:
    if frame.verb == MODIFY:
        return "Which roll is that for? Say it with the roll, or as a correction: 'no, that should have had ...'."
    return (
        f"{talk.game.title} has no rule of its own for that, so nothing has changed. Call for a check, or say 'help'."
    )


def not_understood(talk: Talk) -> str:
    if any(frame.verb in REPLIES for frame in talk.heard.frames):
        return "I have no question open. Give me the whole request, or say 'help'."
    example = samples(talk, "check", "roll")[0] if talk.cast.names else "add Brunna"
    return f"I didn't hear a request in that, so nothing has changed. Try '{example}', or say 'help'."
