import pytest

from assistant import HenchmanError, games
from assistant.campaign import shelf
from assistant.campaign.store import Campaign


def test_a_name_is_a_file_in_the_folder_in_any_case():
    assert shelf.names() == []
    for name in ["Friday night", "vol. 2"]:
        Campaign.open(shelf.locate(name)).close()
    assert shelf.names() == ["Friday night", "vol. 2"]
    assert shelf.locate(" FRIDAY NIGHT ") == shelf.folder() / "Friday night.db"


@pytest.mark.parametrize("name", ["", "..", ".", ".hidden", "C:evil", "a\0b", "a\x1b[2J", "nul", "x" * 81, "龍" * 90])
def test_an_unfit_name_is_refused(name):
    with pytest.raises(HenchmanError, match="can't be a campaign's name"):
        shelf.locate(name)


def test_a_path_is_taken_from_where_the_user_stands(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert shelf.locate("friday.db") == tmp_path / "friday.db"
    assert shelf.locate("games/friday") == tmp_path / "games" / "friday"


def test_the_last_one_used_is_remembered_while_it_exists(path):
    assert shelf.last_used() is None
    shelf.remember(path)
    assert shelf.last_used() == path
    path.unlink()
    assert (shelf.last_used(), shelf.last_used(even_if_gone=True)) == (None, path)


def test_a_description_says_what_it_can(path):
    with Campaign.open(path) as campaign:
        campaign.write({"sheet:Ann": (None, {})})
    about = shelf.describe(path)
    assert (about.name, about.game, about.characters, about.turns) == ("friday", games.DEFAULT, 1, 1)
    assert about.last_played and not about.problem
    path.write_text("not a campaign" * 20)
    assert "damaged" in shelf.describe(path).problem
