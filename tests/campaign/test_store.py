from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta, timezone

import pytest

from assistant import HenchmanError, games
from assistant.campaign import journal
from assistant.campaign.store import Campaign, Entry


@pytest.fixture
def campaign(tmp_path):
    with Campaign.open(tmp_path / "new.db") as campaign:
        yield campaign


def ids(entries):
    return [entry.id for entry in entries]


def test_a_new_campaign_is_empty_and_keeps_its_game(tmp_path):
    path = tmp_path / "a folder" / "what? #1 100%.db"
    with Campaign.open(path, "Dragon") as campaign:
        assert (campaign.created, campaign.records(), campaign.revision()) == (True, {}, 0)
    with Campaign.open(path) as campaign:
        assert (campaign.created, campaign.game.name) == (False, "dragon")
    assert [file.name for file in path.parent.iterdir()] == [path.name]


def test_another_game_is_refused_by_name(path):
    with pytest.raises(HenchmanError, match=f"{games.DEFAULT}, not loot"):
        Campaign.open(path, "loot")


def test_an_unknown_game_makes_no_file(tmp_path):
    with pytest.raises(HenchmanError, match="no game called"):
        Campaign.open(tmp_path / "new.db", "chess")
    assert not (tmp_path / "new.db").exists()


@pytest.mark.parametrize("bad", ["", "a\0b", None, "x" * 5000])
def test_an_impossible_path_is_an_error_of_ours(bad):
    with pytest.raises(HenchmanError):
        Campaign.open(bad)


def test_a_turn_that_raises_leaves_nothing(campaign):
    campaign.write({"kept": (None, 1)})
    with pytest.raises(KeyboardInterrupt), campaign.turn():
        campaign.write({"kept": (1, None), "new": (None, 2)})
        campaign.journal.append(Entry())
        campaign.set_question("", {"text": "Who?"})
        inside = campaign.generation
        raise KeyboardInterrupt
    assert (campaign.records(), campaign.revision(), campaign.question("")) == ({"kept": 1}, 0, None)
    assert campaign.generation != inside


def test_an_inner_turn_can_fail_alone(campaign):
    with campaign.turn():
        campaign.write({"outer": (None, 1)})
        with pytest.raises(ValueError), campaign.turn():
            campaign.write({"inner": (None, 2)})
            raise ValueError
    assert campaign.records() == {"outer": 1}


def test_generation_moves_only_with_the_records(campaign):
    first = campaign.generation
    campaign.journal.append(Entry())
    assert campaign.generation == first
    with Campaign.open(campaign.path) as other:
        other.write({"a": (None, {1: (2, 3)})})
        assert other.records() == campaign.records() == {"a": {"1": [2, 3]}}
    assert campaign.generation != first


def test_threads_lose_no_turn(campaign):
    def count(_):
        with campaign.turn():
            campaign.write({"n": (None, campaign.records().get("n", 0) + 1)})

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(count, range(40)))
    assert campaign.records()["n"] == 40


def test_a_question_may_hold_a_model(campaign):
    sheet = campaign.game.sheet(name="Ann")
    campaign.set_question("", {"given": [sheet]})
    assert campaign.question("") == {"given": [sheet.dump()]}


def test_each_speaker_has_their_own_question(campaign):
    campaign.set_question("ann", {"text": "Who?"})
    campaign.set_question("bo", {"text": "How much?"})
    campaign.set_question("ann", None)
    assert (campaign.question("ann"), campaign.question("bo")) == (None, {"text": "How much?"})


@pytest.mark.parametrize("text", ["'); drop table journal; --", "100% _?* \0 😀", "007"])
def test_an_entry_comes_back_as_it_went_in(campaign, text):
    entry = Entry(speaker=text, heard=text, request_id=text, diff={text: (None, {"hp": 1})}, reply={"text": text})
    campaign.journal.append(entry)
    assert campaign.journal.by_request(text) == entry
    assert campaign.journal.by_request("7") is None


def test_undecodable_input_can_be_journalled(campaign):
    campaign.journal.append(Entry(heard="caf\udce9", request_id="\udce9", reply={"heard": "caf\udce9"}))
    assert campaign.journal.by_request("\udce9").reply == {"heard": "caf\udce9"}


def test_redo_takes_the_earliest_undone_until_something_new_is_done(campaign):
    log = campaign.journal
    for state in ["live", "undone", "look", "undone", "look"]:
        log.append(Entry(state=state))
    assert log.next_to_redo().id == 2
    log.set_state(2, "live")
    assert log.next_to_redo().id == 4
    log.append(Entry(state="live"))
    assert log.next_to_redo() is None
    assert ids(log.latest("dropped")) == [4]
    assert ids(log.latest("live", "look", limit=4)) == [6, 5, 3, 2]
    assert ids(log.latest(limit=2)) == [6, 5]
    assert (ids(log.after(1, 2)), ids(log.after(4, 10**30)), log.after(0, -1)) == ([5, 6], [5, 6], [])


def test_since_reads_past_a_page_of_equal_times(campaign, monkeypatch):
    monkeypatch.setattr(journal, "PAGE", 2)
    noon = datetime(2030, 1, 1, 12, tzinfo=timezone.utc)
    for hours in [-1, 0, 0, 0, 1]:
        campaign.journal.append(Entry(at=journal.stamp(noon + timedelta(hours=hours))))
    assert ids(campaign.journal.since(noon.astimezone(timezone(timedelta(hours=-5))))) == [2, 3, 4, 5]


def test_no_journal_query_works_harder_in_a_long_campaign(campaign):
    def steps_after(turns):
        log, steps = campaign.journal, []
        with campaign.turn():
            for n in range(turns):
                log.append(Entry(at="2020", state="live" if n % 2 else "look", request_id=f"{turns}-{n}"))
        campaign._daily.wait()
        campaign._connection.db.conn.set_progress_handler(lambda: steps.append(1), 1)
        list(log.latest("live", "look", "undone", limit=5))
        log.next_to_redo(), log.by_request("none"), log.after(0, 5), list(log.since("2999")), campaign.revision()
        log.append(Entry(state="live"))
        campaign._connection.db.conn.set_progress_handler(None, 1)
        return len(steps)

    assert 1.5 * steps_after(20) > steps_after(2000)
