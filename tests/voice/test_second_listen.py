"""When the larger model is called on, and whose words are taken. The models here only recite."""

import numpy as np
import pytest

from assistant import voice
from assistant.voice.audio import silence
from assistant.voice.listener import Listener
from assistant.voice.settings import Mode, larger_model
from assistant.voice.transcript import Token, Transcript
from benchmarks.voice_sounds import speak


class Reciter:
    def __init__(self, text, sureness=-0.1, finished=True, unsure_of="", loss=50.0):
        self.calls = 0
        tokens = [Token(f" {word}", {f" {word}": 0.2 if word == unsure_of else 1.0}) for word in text.split()]
        self.transcript = Transcript(text, tokens, sureness, finished, lambda words: -loss * (words != text))

    def transcribe(self, samples, prompt):
        self.calls += 1
        return self.transcript


def hear(host, first, larger, mode=Mode.DIRECT):
    listener = Listener(host, first, mode=mode, wake_word="Henchman", larger=larger)
    listener.feed(np.concatenate([speak("Ralph takes three sharp."), silence(2)]))
    return host.sheet("Ralph")["wear"]


@pytest.mark.parametrize(
    "first",
    [
        Reciter("Ralph takes damage.", loss=3),
        Reciter("Ralph takes 2 sharp.", unsure_of="2", loss=1),
        Reciter("Ralph, Ralph,", finished=False),
    ],
)
def test_the_larger_model_mends_what_is_lacking_unsure_or_a_loop(host, first):
    assert hear(host, first, Reciter("Ralph takes 3 sharp.")) == 3


def test_a_clear_request_is_heard_once(host):
    larger = Reciter("Ralph takes 2 sharp.")
    assert (hear(host, Reciter("Ralph takes 3 sharp."), larger), larger.calls) == (3, 0)


def test_overheard_talk_is_heard_once(host):
    larger = Reciter("Ralph takes 3 sharp.")
    assert (hear(host, Reciter("Pass the lemonade.", -0.4), larger, Mode.OPEN), larger.calls) == (0, 0)


def test_the_first_words_stand_if_the_second_make_less_sense(host):
    assert hear(host, Reciter("Ralph takes 3 sharp.", unsure_of="3"), Reciter("Lemonade, please.")) == 3


def test_two_hearings_that_each_stand_by_their_word_are_asked_about(host):
    assert hear(host, Reciter("Ralph takes 2 sharp.", unsure_of="2"), Reciter("Ralph takes 3 sharp.")) == 0
    assert sorted(host.question().choices) == ["2", "3"]


def test_a_chosen_model_brings_no_other_download(monkeypatch):
    monkeypatch.delenv("HENCHMAN_WHISPER", raising=False)
    monkeypatch.delenv("HENCHMAN_WHISPER_LARGER", raising=False)
    assert (larger_model(), larger_model("tiny")) == ("small.en", None)
    monkeypatch.setenv("HENCHMAN_WHISPER_LARGER", "none")
    assert larger_model() is None


def test_hearing_works_without_the_larger_model(host, monkeypatch, tmp_path, capsys):
    monkeypatch.setenv("HENCHMAN_WHISPER_LARGER", str(tmp_path / "missing"))
    voice.open_listener(host, mode="direct").feed(np.concatenate([speak("Ralph takes three sharp."), silence(1.2)]))
    assert host.sheet("Ralph")["wear"] == 3
    assert "nothing is listened to twice" in capsys.readouterr().err
