"""Real audio, through the real models, to real rulings."""

import numpy as np
import pytest

from assistant import HenchmanError, Table, voice
from assistant.voice.audio import RATE, silence
from assistant.voice.transcriber import Transcriber
from benchmarks.voice_sounds import VOICES, babble, clatter, music, pcm, speak, with_noise, write_wav


def tell(listener, text):
    return listener.feed(np.concatenate([silence(0.5), speak(text), silence(2)]))


def wear(host, name):
    return host.sheet(name)["wear"]


def test_a_file_gives_one_reply_for_each_utterance(campaign, tmp_path):
    check = speak("Hard dexterity check for Ralph.")
    blow = speak("Orc two takes eight sharp.")
    noisy = with_noise(blow, clatter(len(blow) / RATE + 1, np.random.default_rng(1)), 15, lead_in=1)
    with Table.open(campaign, roll=lambda sides: 2) as table:
        first, second = table.hear(write_wav(tmp_path / "talk.wav", check, silence(1), noisy))
        assert first.rulings[0].items() >= {"who": "Ralph", "tested": "dexterity", "strength": 10}.items()
        assert second.status == "done"
        assert (table.sheet("Orc 2")["wear"], table.sheet("Orc 2")["tear"]) == (8, 4)


@pytest.mark.parametrize(("sign", "total"), [("plus", 7), ("minus", 1)])
def test_the_sign_of_a_modifier_is_kept(host, tmp_path, sign, total):
    [reply] = voice.hear(host, write_wav(tmp_path / "dice.wav", speak(f"I need two d ten {sign} three.")))
    assert reply.rulings[0]["total"] == total


def test_noise_does_nothing(host, tmp_path):
    random = np.random.default_rng(2)
    noises = [silence(2), clatter(3, random), music(3, random), babble(4, random, VOICES[:1])]
    assert voice.hear(host, write_wav(tmp_path / "noise.wav", *noises)) == []


def test_a_stranger_is_not_mended_into_a_hero(host, tmp_path):
    before = host.sheets()
    [reply] = voice.hear(host, write_wav(tmp_path / "talk.wav", speak("Alfred takes five sharp.")))
    assert reply.status != "done"
    assert host.sheets() == before


def test_a_request_needs_the_wake_word_and_its_undo_does_not(host):
    listener = voice.open_listener(host)
    assert [heard.reply for heard in tell(listener, "Megan takes five sharp.")] == [None]
    tell(listener, "Megan takes five sharp, Henchman.")
    assert wear(host, "Megan") == 5
    tell(listener, "Undo that.")
    assert wear(host, "Megan") == 0


def test_an_undo_long_after_the_ruling_needs_the_wake_word(host):
    listener = voice.open_listener(host)
    tell(listener, "Henchman, Megan takes five sharp.")
    listener.feed(silence(15))
    assert [heard.reply for heard in tell(listener, "Undo that.")] == [None]
    assert wear(host, "Megan") == 5


def test_the_wake_word_alone_and_a_question_each_open_its_ears(host):
    listener = voice.open_listener(host)
    tell(listener, "Henchman.")
    assert listener.attentive
    [question] = tell(listener, "Ralph makes a hard check.")
    assert question.reply.status == "asked"
    [answer] = tell(listener, "Dexterity.")
    assert answer.reply.rulings[0]["strength"] == 10
    assert not listener.attentive


def test_it_waits_longer_for_a_request_that_sounds_unfinished(host):
    listener = voice.open_listener(host)
    clip = np.concatenate([speak("Henchman, Megan."), silence(1.1), speak("Give me a wisdom check."), silence(1.4)])
    [heard] = [each for at in range(0, len(clip), 1600) for each in listener.feed(clip[at : at + 1600])]
    assert [(ruling["who"], ruling["tested"]) for ruling in heard.reply.rulings] == [("Megan", "wisdom")]


def test_it_waits_longer_after_a_few_words_that_may_get_their_wake_word(host):
    listener = voice.open_listener(host)
    clip = np.concatenate([speak("Three damage."), silence(1.1), speak("To Ralph, Henchman."), silence(2)])
    for at in range(0, len(clip), 1600):
        listener.feed(clip[at : at + 1600])
    assert wear(host, "Ralph") == 3


def test_the_gauge_prefers_the_words_that_were_meant(host):
    for meant, misheard in [
        ("Ralph takes 4 blunt", "Ralph takes 4 plump"),
        ("hard dexterity check for Zitto", "heart dexterity check for Zitto"),
        ("Megan takes 2 sharp and Ralph takes 6 blunt", "Megan takes 2 sharp and Ralph takes 6 plump"),
    ]:
        assert host.gauge(meant) > max(0.9, host.gauge(misheard) + 0.03)
    assert {"dex", "blunt", "crossbow"} <= set(host.words())


def test_words_inside_a_games_phrases_can_be_mended_to(seat):
    assert {"boon", "bane", "dazed"} <= set(seat("dragonbane")._host.words())


def test_an_answer_is_understood_only_while_its_question_is_open(host):
    assert host.gauge("Yes.") < 0.5
    host.say("Ralph takes 3 blunt", doubtful=True)
    assert host.gauge("Yes.") == 1
    assert host.gauge("Yes.", "Sam", "player") < 0.5


@pytest.mark.parametrize(("word", "amount"), [("Four.", 4), ("Two.", 2), ("Twenty.", 20)])
def test_a_number_is_expected_after_how_much(host, tmp_path, word, amount):
    host.edit("Giant", {"hp": 99})
    host.say("Giant takes damage")
    voice.hear(host, write_wav(tmp_path / "answer.wav", silence(0.5), speak(word)))
    assert wear(host, "Giant") == amount


def test_other_words_and_noise_are_not_made_into_a_number(host, tmp_path):
    before, random = host.sheets(), np.random.default_rng(3)
    for sound in (speak("Never mind."), speak("Hold on."), speak("Thanks."), clatter(1, random)):
        host.say("Giant takes damage")
        voice.hear(host, write_wav(tmp_path / "answer.wav", silence(0.5), sound))
        assert host.sheets() == before


def test_an_open_microphone_ignores_table_talk_and_keeps_none_of_it(host, campaign):
    listener = voice.open_listener(host, mode="open")
    [talk] = tell(listener, "Could somebody pass the lemonade?")
    assert talk.reply.status == "ignored"
    assert "lemonade" in talk.text
    tell(listener, "Ralph takes three sharp.")
    assert wear(host, "Ralph") == 3
    assert not any(b"lemonade" in file.read_bytes() for file in campaign.parent.rglob("*") if file.is_file())


def test_push_to_talk_takes_odd_sized_pcm_and_ends_on_release(host):
    listener = voice.open_listener(host, mode="push")
    data = pcm(np.concatenate([speak("Ralph takes three sharp."), silence(1.5)]))
    assert not any(listener.feed_pcm(data[at : at + 999]) for at in range(0, len(data), 999))
    listener.flush()
    assert wear(host, "Ralph") == 3


def test_a_request_that_lost_its_start_is_confirmed(host):
    listener = voice.open_listener(host, mode="open")
    listener.interrupt()
    speech = speak("Ralph takes three sharp.")
    [heard] = listener.feed(np.concatenate([speech, silence(1.2)]))
    assert (heard.reply.status, wear(host, "Ralph")) == ("asked", 0)
    tell(listener, "Yes.")
    assert wear(host, "Ralph") == 3


def test_the_words_are_read_during_the_closing_pause_but_acted_on_after_it(host, monkeypatch):
    listener = voice.open_listener(host)
    assert listener.feed(np.concatenate([speak("Henchman, Ralph takes three sharp."), silence(0.4)])) == []
    assert wear(host, "Ralph") == 0
    monkeypatch.delattr(Transcriber, "transcribe")
    listener.feed(silence(1))
    assert wear(host, "Ralph") == 3


def test_a_file_that_is_not_audio_is_refused(campaign):
    with Table.open(campaign) as table, pytest.raises(HenchmanError, match="not WAV audio"):
        table.hear(campaign)
