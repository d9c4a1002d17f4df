import tracemalloc
from functools import cache

import numpy as np
import pytest

from assistant.voice.activity import Endpointer
from assistant.voice.audio import RATE, silence
from benchmarks.voice_sounds import VOICES, babble, clatter, music, speak, with_noise


@cache
def words():
    speech = speak("Ralph takes three sharp.")
    loud = np.flatnonzero(np.abs(speech) > 0.01)
    return speech[loud[0] : loud[-1]]


def utterances(*parts, endpointer=None, block=1000):
    endpointer = endpointer or Endpointer()
    audio = np.concatenate(parts)
    pauses = [pause for at in range(0, len(audio), block) for pause in endpointer.feed(audio[at : at + block])]
    return [pause.utterance for pause in pauses if pause.final]


@pytest.mark.parametrize(("gap", "count"), [(0.3, 1), (0.89, 1), (1.2, 2)])
def test_only_a_long_pause_ends_an_utterance(gap, count):
    assert len(utterances(silence(1), words(), silence(gap), words(), silence(1.5))) == count


@pytest.mark.parametrize(("gap", "count"), [(1.0, 1), (1.6, 2)])
def test_a_pause_may_be_longer_in_a_noisy_room(gap, count):
    speech = np.concatenate([words(), silence(gap), words()])
    assert len(utterances(with_noise(speech, music(9, np.random.default_rng(1)), 12, lead_in=2))) == count


def test_the_size_of_the_blocks_makes_no_difference():
    audio = [silence(1), words(), silence(1.5)]
    [small], [large] = utterances(*audio, block=77), utterances(*audio, block=50_000)
    assert np.array_equal(small.samples, large.samples)
    assert small.start == pytest.approx(1, abs=0.2)


@pytest.mark.parametrize("noise", [clatter, music])
def test_dice_and_music_are_not_speech(noise):
    assert utterances(noise(5, np.random.default_rng(1)), silence(1.5)) == []


def test_speech_ends_although_the_babble_goes_on():
    room = babble(8, np.random.default_rng(1), VOICES[:1])
    [*_, last] = utterances(with_noise(words(), room, 18, lead_in=2))
    assert len(last.samples) < 5 * RATE


def test_a_crowd_is_muddy_and_one_voice_over_it_is_not():
    room = babble(6, np.random.default_rng(1), VOICES[:1])
    [crowd] = utterances(silence(1), room[: 3 * RATE], silence(1.5))
    [*_, speaker] = utterances(with_noise(words(), room, 15, lead_in=2))
    assert (crowd.muddy, speaker.muddy) == (True, False)


def test_endless_talk_is_cut_and_marked():
    first, _ = utterances(*[words(), silence(0.02)] * (1 + 32 * RATE // len(words())), silence(1.5))
    assert len(first.samples) == 28 * RATE
    assert first.clipped


def test_an_interruption_drops_what_came_before_and_marks_what_runs_out_of_it():
    endpointer = Endpointer()
    assert utterances(silence(1), words(), endpointer=endpointer) == []
    endpointer.interrupt()
    cut, whole = utterances(words()[RATE // 4 :], silence(1.5), words(), silence(1.5), endpointer=endpointer)
    assert (cut.clipped, whole.clipped) == (True, False)
    assert len(cut.samples) < len(whole.samples)


def test_push_to_talk_waits_through_any_pause():
    endpointer = Endpointer(until_flushed=True)
    assert utterances(words(), silence(2), words(), endpointer=endpointer) == []
    assert len(endpointer.flush().utterance.samples) > 2 * len(words()) + RATE


def test_a_minute_of_audio_leaves_nothing_behind():
    endpointer = Endpointer()
    stretch = np.concatenate([words(), silence(8)])
    tracemalloc.start()
    for _ in range(6):
        assert len(utterances(stretch, endpointer=endpointer)) == 1
    kept, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert kept < stretch.nbytes + 200_000
