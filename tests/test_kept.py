"""What is kept beside the models is the same as what would be made, and goes when its inputs change."""

import subprocess
import sys

import pytest
from spellchecker import SpellChecker

from assistant import games
from assistant.language import kept, lexicon, typos


@pytest.fixture
def models(tmp_path, monkeypatch):
    monkeypatch.setattr(kept, "models_folder", lambda: tmp_path / "models")
    return tmp_path / "models"


def test_a_changed_input_is_made_again_and_replaces_the_old(models, tmp_path):
    source = tmp_path / "words.yml"
    source.write_text("sword")
    kept.Kept("things", "dragonhead", [source]).write(b"another's")
    kept.Kept("things", "dragon", [source]).write(b"first")
    assert kept.Kept("things", "dragon", [source]).read() == b"first"
    source.write_text("spear")
    assert kept.Kept("things", "dragon", [source]).read() is None
    kept.Kept("things", "dragon", [source]).write(b"second")
    assert {path.read_bytes() for path in (models / "things").iterdir()} == {b"another's", b"second"}


def test_a_folder_that_cannot_be_written_costs_only_time(models):
    models.write_text("a file, where the folder should be")
    assert kept.Kept("things", "dragon", []).write(b"made") == b"made"


def test_a_kept_lexicon_is_the_same_and_a_cut_one_is_made_again(models):
    game = games.find(next(iter(games.folders())))
    made = lexicon.Lexicon(game).phrases.entries
    assert lexicon.Lexicon(game).phrases.entries == made
    (path,) = (models / "lexicons").iterdir()
    path.write_bytes(path.read_bytes()[:1000])
    assert lexicon.Lexicon(game).phrases.entries == made


def test_the_kept_dictionary_agrees_with_the_spelling_checker():
    words, checker = ["a", "began", "Began", "zygote", "dextrity", "zzzzz", ""], SpellChecker(distance=1)
    assert list(map(typos.is_english, words)) == [word in checker for word in words]


def test_a_start_imports_no_other_game(tmp_path):
    code = """
import sys
from assistant import games
from assistant.host import Host
Host.open(sys.argv[1], sample=True).say("roll a d6")
print(*(name for name in games.folders() if f"assistant.games.{name}" in sys.modules))
"""
    run = subprocess.run([sys.executable, "-c", code, tmp_path / "c.db"], capture_output=True, text=True, check=True)
    assert run.stdout.split() == [games.DEFAULT]
