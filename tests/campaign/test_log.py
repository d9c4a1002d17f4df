import time
from datetime import date, datetime, timedelta
from functools import partial

import pytest

from assistant import HenchmanError
from assistant.campaign.journal import stamp
from assistant.campaign.log import write_log
from assistant.campaign.store import Campaign, Entry
from assistant.conversation.recording import reply_for
from assistant.host import Host
from assistant.reply import Reply


@pytest.fixture
def played(tmp_path):
    """Play a game's sample party. A turn is a sentence, and then its dice."""
    hosts, faces = [], []

    def play(game, *turns):
        hosts.append(Host.open(tmp_path / "friday.db", game, lambda sides: faces.pop(0) if faces else 1, sample=True))
        for sentence, *faces[:] in turns:
            assert hosts[-1].say(sentence).status == "done", sentence
        return hosts[-1].campaign

    yield play
    for host in hosts:
        host.close()


def recap(text):
    return dict(line[4:].split(":** ") for line in text.splitlines() if ":** " in line)


def test_the_recap_has_harm_falls_and_the_best_and_worst_rolls(played):
    campaign = played(
        "dragonbane",
        ("Tilda rolls sneaking", 9),
        ("Brenna rolls evade", 1),
        ("Oswin rolls awareness", 20),
        ("Tilda rolls bows", 17),
        ("Tilda takes 5 damage, ignoring armor",),
        ("Brenna takes 9 damage, ignoring armor",),
        ("undo",),
        ("Tilda takes 7 damage, ignoring armor",),
        ("show Tilda's sheet",),
    )
    text = write_log(campaign)
    found = recap(text)
    assert (found["Hurt"], found["Fell"]) == ("Tilda (down 12 HP).", "Tilda.")
    assert "Brenna" in found["Best roll"] and "Oswin" in found["Worst roll"]
    assert "*Tilda rolls sneaking*" in text
    assert not any(gone in text for gone in ["takes 9", "undo", "show Tilda"])


def test_the_players_log_has_no_secrets(played):
    campaign = played("dragonhead", ("roll a d100", 37), ("secretly roll a d1000", 864))
    assert "864" in write_log(campaign) and "(secret)" in write_log(campaign)
    shared = write_log(campaign, players_view=partial(reply_for, "player"))
    assert "37" in shared and "864" not in shared


def note(campaign, moment, heard):
    reply = Reply("done", heard, "Seven.", rulings=[{"kind": "roll"}])
    campaign.journal.append(Entry(at=stamp(moment), state="live", reply=reply.to_dict()))


def test_an_evening_runs_past_local_midnight_and_ends_at_a_long_pause(tmp_path, monkeypatch):
    with monkeypatch.context() as patch, Campaign.open(tmp_path / "friday.db") as campaign:
        with pytest.raises(HenchmanError, match="no rulings yet"):
            write_log(campaign)
        patch.setenv("TZ", "WEST+8")
        time.tzset()
        for hours, heard in [(0, "first"), (3, "late"), (7 * 24, "next week")]:
            note(campaign, datetime(2030, 3, 1, 22) + timedelta(hours=hours), heard)
        first, last = write_log(campaign, date(2030, 3, 1)), write_log(campaign)
        with pytest.raises(HenchmanError, match="2030-03-01 and 2030-03-08"):
            write_log(campaign, date(2030, 3, 2))
    time.tzset()
    assert first.startswith("# friday, Friday 1 March 2030") and "from 22:00 to 01:00" in first
    assert "next week" in last and "late" not in last and "next week" not in first


def test_what_was_said_stays_text(tmp_path):
    with Campaign.open(tmp_path / "friday.db") as campaign:
        note(campaign, datetime.now(), "<b>hi</b>\n# [a](b) *c* \x1b[2J")
        assert r"*\<b\>hi\</b\> # \[a\](b) \*c\* \[2J*" in write_log(campaign)
