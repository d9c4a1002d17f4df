"""Changes that come from a file, a form or a button, and not from talk. Each is a turn."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from assistant.campaign.store import Campaign
from assistant.conversation.moves import undoing
from assistant.conversation.recording import record_done
from assistant.conversation.talk import Asker, Talk
from assistant.dice import Roller
from assistant.errors import HenchmanError, Refusal
from assistant.games.kit import Sheet, listed
from assistant.reply import Reply


class Stale(HenchmanError):
    """A button was pressed for a turn that has passed."""


def last_change(campaign: Campaign) -> int:
    return campaign.journal.last_live()


def check_current(campaign: Campaign, turn: int | None, request_id: str | None = None) -> None:
    """`turn` is the last change that the screen had seen. A request that is sent again still gets its first reply."""
    if turn not in (None, last_change(campaign)) and not (request_id and campaign.journal.by_request(request_id)):
        raise Stale("The table has moved on since then, so that was not done. Have a look, and tap again.")


def change(campaign: Campaign, heard: str, deed: Callable[[Talk], None], roll: Roller | None = None) -> Reply:
    with campaign.turn():
        talk = Talk(campaign, Asker(), roll)
        deed(talk)
        talk.undoable = True
        return record_done(talk, heard)


def undo(campaign: Campaign, turn: int) -> Reply:
    """Only if that turn is the one that "undo" would take back."""
    with campaign.turn():
        entry, talk = next(campaign.journal.latest("live", limit=1), None), Talk(campaign, Asker())
        if entry is None or entry.id != turn:
            raise Stale("That is no longer the last change, so nothing was undone.")
        undoing.undo_entry(talk, entry)
        return record_done(talk, "undo")


def redo(campaign: Campaign, turn: int) -> Reply:
    with campaign.turn():
        entry, talk = campaign.journal.next_to_redo(), Talk(campaign, Asker())
        if entry is None or entry.id != turn:
            raise Stale("That is no longer the next thing to redo, so nothing was done.")
        undoing.redo_entry(talk, entry)
        return record_done(talk, "redo")


def change_seat(campaign: Campaign, speaker: str, name: str | None, *, only: bool) -> Reply:
    """Seat a player at a party character, or at none. With `only`, they leave any other. Undo passes over it."""
    with campaign.turn():
        talk = Talk(campaign, Asker(speaker, "player"))
        taken = talk.sheet(name) if name else None
        if taken and taken.side != "party":
            raise Refusal(f"{taken.name} is not in the party.")
        if taken and taken.player and not talk.is_speaker(taken.player):
            raise Refusal(f"{taken.name} is already played by {taken.player}. The DM can change that.")
        for sheet in talk.sheets("party", dead=True):
            if only and sheet.name != name and talk.is_speaker(sheet.player):
                sheet.player = ""
                talk.tell({"kind": "edit", "who": sheet.name}, f"{speaker} no longer plays {sheet.name}.")
        if taken:
            taken.player = speaker
            talk.tell({"kind": "edit", "who": taken.name}, f"{speaker} plays {taken.name}.")
        if not talk.told:
            raise Refusal(f"{speaker} has no character to give up.")
        return record_done(talk, f"{speaker} claims {name}" if name else f"{speaker} leaves the table", lasting=True)


def add_sheets(talk: Talk, sheets: Sequence[Sheet], *, replace: bool = False) -> None:
    known = {name.casefold(): name for name in talk.cast.names}
    unseated = []
    for sheet in sheets:
        if sheet.name.casefold() not in known:
            talk.add(sheet)
        elif replace:
            old = talk.sheet(known[sheet.name.casefold()])
            if old.player and sheet.player and old.player.casefold() != sheet.player.casefold():
                unseated.append(f"{old.name} is now played by {sheet.player}, and not by {old.player}.")
            talk.replace(sheet.copy(update={"name": old.name, "player": sheet.player or old.player}))
        else:
            raise Refusal(f"{sheet.name} is already in this campaign. Import with --replace to overwrite that sheet.")
    names = [sheet.name for sheet in sheets]
    who = listed(names) if len(names) <= 12 else f"{len(names):,} characters"
    foes = any(sheet.side != "party" for sheet in sheets)
    talk.tell({"kind": "edit"}, f"Brought in {who}.", " ".join(unseated), private=foes)


def seat_sample_party(campaign: Campaign) -> None:
    """Into a campaign where nothing has happened yet. There is no turn to undo."""
    with campaign.turn():
        if campaign.revision() or campaign.records().get("cast"):
            return
        talk = Talk(campaign, Asker())
        party = campaign.game.sample_party()
        add_sheets(talk, party)
        first = next((sheet for sheet in party if sheet.pronoun == "he" and sheet.side == "party"), party[0])
        talk.stage.spotlight, talk.stage.recent = first.name, [first.name]
        campaign.write(talk.records.diff())
