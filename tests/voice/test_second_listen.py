"""When the larger model is called on, and whose words are taken. The models here only recite."""

import numpy as np
import pytest

from assistant import voice
from assistant.voice.audio import silence
from assistant.voice.listener import Listener
from assistant.voice.settings import Mode, larger_model
from assistant.voice.transcript import Transcript
from benchmarks.voice_sounds import speak


class Reciter:
    def __init__(self, text, sureness=-0.1, finished=True):
        self.calls = 0
        self.transcript = Transcript(text, [], sureness, finished, lambda words: -50.0 * (words != text), list)

    def transcribe(self, samples, prompt):
        self.calls += 1
        return self.transcript


def hear(host, first, larger, mode=Mode.DIRECT):
    listener = Listener(host, first, mode=mode, wake_word="Henchman", larger=larger)
    listener.feed(np.concatenate([speak("Ralph takes three sharp."), silence(2)]))
    return host.sheet("Ralph")["wear"]


@pytest.mark.parametrize(
    "first",
    [Reciter("Ralph takes damage."), Reciter("Ralph takes 2 sharp.", -0.4), Reciter("Ralph, Ralph,", finished=False)],
)
def test_the_larger_model_mends_what_is_lacking_shaky_or_a_loop(host, first):
    assert hear(host, first, Reciter("Ralph takes 3 sharp.")) == 3


def test_a_clear_request_is_heard_once(host):
    larger = Reciter("Ralph takes 2 sharp.")
    assert (hear(host, Reciter("Ralph takes 3 sharp."), larger), larger.calls) == (3, 0)


def test_overheard_talk_is_heard_once(host):
    larger = Reciter("Ralph takes 3 sharp.")
    assert (hear(host, Reciter("Pass the lemonade.", -0.4), larger, Mode.OPEN), larger.calls) == (0, 0)


def test_the_first_words_stand_if_the_second_make_less_sense(host):
    assert hear(host, Reciter("Ralph takes 3 sharp.", -0.4), Reciter("Lemonade, please.")) == 3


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
