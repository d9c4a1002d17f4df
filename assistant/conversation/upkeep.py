"""Changes that come from a file or a form, and not from talk. Each is a turn that can be undone."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from assistant.campaign.store import Campaign
from assistant.conversation.recording import record_done
from assistant.conversation.talk import Asker, Talk
from assistant.errors import Refusal
from assistant.games.kit import Sheet, listed
from assistant.reply import Reply


def change(campaign: Campaign, heard: str, deed: Callable[[Talk], None], asker: Asker | None = None) -> Reply:
    with campaign.turn():
        talk = Talk(campaign, asker or Asker())
        deed(talk)
        talk.undoable = True
        return record_done(talk, heard)


def add_sheets(talk: Talk, sheets: Sequence[Sheet], *, replace: bool = False) -> None:
    known = {name.casefold(): name for name in talk.cast.names}
    for sheet in sheets:
        if sheet.name.casefold() not in known:
            talk.add(sheet)
        elif replace:
            talk.replace(sheet.copy(update={"name": known[sheet.name.casefold()]}))
        else:
            raise Refusal(f"{sheet.name} is already in this campaign. Import with --replace to overwrite that sheet.")
    names = [sheet.name for sheet in sheets]
    who = listed(names) if len(names) <= 12 else f"{len(names):,} characters"
    talk.tell({"kind": "edit"}, f"Brought in {who}.", private=any(sheet.side != "party" for sheet in sheets))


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
