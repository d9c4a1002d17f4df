"""What the whole table may see and hear of a turn. The players' view and the spoken reply are both made here.

Each is built up from what is known to be public. What no rule below lets through stays on the DM's screen.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from assistant.conversation.talk import Talk, request_of
from assistant.games.kit import Why, listed, turns
from assistant.games.kit.records import SHEET, Diff
from assistant.games.kit.telling import Told
from assistant.reply import Reply

SECRET_SPEECH = "Done, behind the screen."
ON_SCREEN, MORE_ON_SCREEN = "It is on your screen.", "There is more on your screen."
QUESTION_ON_SCREEN, REFUSAL_ON_SCREEN = "I have a question, on your screen.", "I can't. The reason is on your screen."
_COVERS = {"note": "Noted.", "edit": "Done.", "timer": "Done."}  # by ruling, for a turn with nothing to say aloud

_OPEN_KEYS = {"kind", "who", "against", "tested", "outcome"}
_OWN_KEYS = _OPEN_KEYS | {"strength", "damage"}  # of a hero's roll against a foe
_STOCKING = {"give", "lose", "set", "buy", "sell", "unequip", "learn", "forget"}  # verbs for what someone has
_COUNTING = {"end_turn", "next_round", "spotlight"}
_OPEN_KINDS = {"timers"}  # lists in which each line says for itself who may see it


class Audience:
    """The table, for one finished turn."""

    def __init__(self, talk: Talk, diff: Diff) -> None:
        self.talk = talk
        self.party, self.foes = _sides(talk, diff)
        self.secret = any(told.secret for told in talk.told)
        self._sorts = {name.rstrip(" 0123456789").casefold() for name in self.foes}
        self._foe_asked = any(not self.foes.isdisjoint(_texts(asked.request)) for asked in talk.asked)
        self._foe_changed = any(SHEET + name in diff for name in self.foes)
        self._noted = _new_notes(diff)
        # The DM has just told the table that a turn is over, so there is nothing to add unless something came of it.
        quiet = talk.asker.overheard and not (talk.dice.rolled or any(key.startswith(SHEET) for key in diff))
        self._only_keeps_count = quiet and bool(talk.verbs) and _COUNTING.issuperset(talk.verbs)
        self.views = self._views()

    @property
    def shown(self) -> list[Told]:
        return [view for view in self.views if view and (view.ruling or view.headline or view.detail or view.panels)]

    def changes(self, changes: Sequence[dict[str, Any]]) -> list[dict[str, Any]]:
        """Those to the party's sheets, and to what the table holds in common."""
        seen = (change for change in changes if self.shown and change["who"] not in self.foes)
        return [change for change in seen if not _holds_notes(change)]

    def speech(self) -> str:
        if self.secret:
            return SECRET_SPEECH
        if self._only_keeps_count:
            return ""
        spoken = " ".join(view.speech for view in self.views if view).strip()
        kept = [told for told, view in zip(self.talk.told, self.views, strict=True) if not view and told.speech.strip()]
        if not kept or self.talk.role != "dm":
            return spoken
        if spoken:
            return f"{spoken} {MORE_ON_SCREEN}"
        return _COVERS.get(_kind(kept[0]), ON_SCREEN)

    def _views(self) -> list[Told | None]:
        told = self.talk.told
        if self.secret:
            return [None] * len(told)
        if any(each.ruling and {"lesson", "example"} & each.ruling.keys() for each in told):  # from a scratch table
            return [None if each.private else each for each in told]
        views = [self._view(each) for each in told]
        ruled = [view or _kind(each) in _OPEN_KINDS for each, view in zip(told, views, strict=True) if each.ruling]
        if ruled and not any(ruled):  # an aside to what is hidden is hidden with it
            return [each.for_table for each in told]
        return views

    def _view(self, told: Told) -> Told | None:
        if told.private or told.for_table:
            return told.for_table
        if any(note in f"{told.headline} {told.detail} {told.speech}" for note in self._noted):
            return None
        if told.about and self.party.isdisjoint(told.about) and self._stocks(told):
            return None
        about_foe = self._foe_asked or any(name not in self.party for name in told.about)
        supposed = _kind(told) == "rule" and "topic" not in self.talk.notes
        if supposed or _kind(told) == "odds" or any(asked.odds for asked in self.talk.asked):
            # What might happen is worked out from the sheets, so even its outcome gives them away.
            unknown = supposed and not told.about and self.talk.role == "dm"
            if about_foe or unknown or self.names_a_foe(f"{told.headline} {told.detail}"):
                return None
        cards, panels = [c for c in told.cards if c.side == "party"], [p for p in told.panels if p.public]
        told = replace(told, cards=cards, panels=panels)
        if _kind(told) == "rule" and not supposed:  # the book's own words, but for the sentence to try
            return replace(told, detail="") if self.talk.role == "dm" and self.names_a_foe(told.detail) else told
        workings = " ".join([told.detail, told.speech * (told.speech != told.headline), *(w.text for w in told.why)])
        if about_foe or (self._foe_changed and not told.about) or self.names_a_foe(workings):
            return self._outcome(told)
        return told

    def _stocks(self, told: Told) -> bool:
        """What a foe owns or knows stays hidden until they use it."""
        moves = self.talk.game.moves
        steps = (step for step in self.talk.steps if step.move in moves and _STOCKING & {*moves[step.move].verbs})
        return any(ruling is told.ruling for step in steps for ruling in step.rulings)

    def _outcome(self, told: Told) -> Told:
        """The headline, which a game keeps free of a foe's figures, and the dice that a hero rolled for it."""
        ruling = told.ruling or {}
        own = ruling.get("who") in self.party
        kept = {key: value for key, value in ruling.items() if key in (_OWN_KEYS if own else _OPEN_KEYS)}
        dice = self._own_dice(told) if own else []
        steps = []
        if dice:
            kept["dice"] = [[die["sides"], die["face"]] for die in dice]
            faces = listed(f"{die['face']} on a d{die['sides']}" for die in dice[:20])
            strength = f", for a strength of {kept['strength']}" if "strength" in kept else ""
            steps = [Why(f"{ruling['who']} rolled {faces}{strength}."), Why("The rest is on a sheet of the DM's.")]
        speech = told.headline if told.speech.strip() else told.speech
        shown = Told(kept or None, told.headline, "", speech, steps, told.tone, dice)
        return replace(shown, cards=told.cards, panels=told.panels, about=told.about)

    def _own_dice(self, told: Told) -> list[dict[str, Any]]:
        """Not the damage, since what got through would then tell the foe's armour."""
        first = next(iter(told.purposes), "")
        if first.partition(" ")[0] not in self.talk.game.own_dice or self.names_a_foe(first):
            return []
        return [die for die, purpose in zip(told.dice, told.purposes, strict=False) if purpose == first]

    def names_a_foe(self, text: str) -> bool:
        text = text.casefold()
        return any(sort in text and re.search(rf"(?<!\w){re.escape(sort)}s?(?!\w)", text) for sort in self._sorts)

    def warning(self, diff: Diff) -> str:
        """Secrecy cannot hide what is on a hero's card, or who is still to go in a fight."""
        come = [name for name in sorted(self.foes) if SHEET + name in diff and not diff[SHEET + name][0]]
        if self.secret and come and self.talk.game.order.public and turns.round_of(self.talk):
            return f"The players can see {listed(come[:12])} in the turn order. To keep a surprise, prep it for later."
        seen = [name for name in sorted(self.party) if SHEET + name in diff] if self.secret else []
        return f"The players can still see that change, on the sheet of {listed(seen[:12])}." if seen else ""


def plain_speech(talk: Talk, reply: Reply) -> str:
    """A question or a refusal is said aloud only where it can have nothing of the DM's in it."""
    if talk.role != "dm" or _is_harmless(talk, reply):
        return reply.speech
    return QUESTION_ON_SCREEN if reply.status == "asked" else REFUSAL_ON_SCREEN


def _is_harmless(talk: Talk, reply: Reply) -> bool:
    move = talk.in_hand
    if talk.secret or any(told.secret for told in talk.told):
        return False
    if move and move.by == "dm" and not move.overheard:  # the notebook's work, which is never said to the table
        return False
    recent = [entry for entry in talk.campaign.journal.latest("live", "look", "undone") if entry.status == "done"]
    hidden = [entry for entry in recent if entry.data.get("players", True) is None]
    if any(f"'{request_of(entry)}'" in reply.text for entry in hidden):
        return False
    latest = [entry for entry in recent if entry.data.get("asked")][:1]
    if move and move.intent == "revisit" and any(entry in hidden for entry in latest):
        return False
    echoes = reply.status == "asked" and move is not None and move.intent not in ("edit", "revisit")
    audience = Audience(talk, {})
    belongings = move is not None and bool({*_STOCKING, "use", "equip", "hand", "inventory"} & {*move.verbs})
    if belongings and audience.names_a_foe(f"{reply.heard} {reply.text}"):
        return False
    bare = reply.text
    for name in sorted(audience.foes, key=len, reverse=True):
        bare = bare.replace(name, "")
    return echoes or not (audience.names_a_foe(f"{reply.heard} {reply.text}") and re.search(r"\d", bare))


def public_sheet(record: dict[str, Any]) -> dict[str, Any]:
    """A hero's, without the DM's notes on it."""
    about = {key: value for key, value in record.get("described_as", {}).items() if key != "notes"}
    return {key: about if key == "described_as" else value for key, value in record.items()}


def _new_notes(diff: Diff) -> set[str]:
    """Those written on a sheet in this turn, or struck from one."""
    noted: set[str] = set()
    for ends in (ends for key, ends in diff.items() if key.startswith(SHEET)):
        before, after = (set((record or {}).get("described_as", {}).get("notes", [])) for record in ends)
        noted |= before ^ after
    return noted


def _holds_notes(change: dict[str, Any]) -> bool:
    whole = change["field"] == "described_as" and any("notes" in (change[end] or {}) for end in ("from", "to"))
    return whole or change["field"] == "described_as.notes"


def _kind(told: Told) -> str:
    return str((told.ruling or {}).get("kind", ""))


def _texts(value: Any) -> Iterator[str]:
    """Every string in a request, however deep."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in [*value, *value.values()] if isinstance(value, dict) else value:
            yield from _texts(item)


def _sides(talk: Talk, diff: Diff) -> tuple[set[str], set[str]]:
    """With those who left in this turn. Whoever was a foe at either end of it is one."""
    sides = [(person.name, person.side) for person in talk.people()]
    sides += [(r["name"], r["side"]) for key, ends in diff.items() if key.startswith(SHEET) for r in ends if r]
    foes = {name for name, side in sides if side != "party"}
    return {name for name, _ in sides} - foes, foes
