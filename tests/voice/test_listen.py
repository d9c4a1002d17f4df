"""`henchman listen`, with a stand-in for the sound card."""

import builtins
import io
import json
import sys
from itertools import count

import numpy as np
import pytest
from rich.console import Console

from assistant import HenchmanError, Reply, extras, voice
from assistant.frontends.listen.command import listen
from assistant.frontends.listen.keys import TalkButton
from assistant.frontends.listen.loop import HandsFree
from assistant.frontends.listen.screen import Screen, State
from assistant.voice.audio import silence
from assistant.voice.devices import Microphone, find_microphone
from assistant.voice.listener import Heard
from assistant.voice.playback import LONGEST_SPEECH, Loudspeaker, briefly
from benchmarks.voice_sounds import speak, write_wav


class Parrot:
    """A voice whose every reply is a request, so that hearing itself would show on a sheet."""

    rate = voice.open_voice().rate

    def sentences(self, text):
        return voice.open_voice().sentences("Well now. Henchman, Megan takes five sharp.")


def run(listener, script, loudspeaker=None, **options):
    """Listens on the stand-in microphone. `script` yields the keys pressed at each turn of the loop; then Q is."""
    output = io.StringIO()
    turns = count()

    def keys():
        assert next(turns) < 5000, "the script is stuck"
        return next(script, "q")

    screen = Screen(Console(file=output), "Henchman")
    with (
        HandsFree(listener, screen, loudspeaker, keys, **options) as hands_free,
        Microphone(find_microphone(None)) as microphone,
    ):
        hands_free.listen(microphone)
    return output.getvalue()


def until(condition):
    while not condition():
        yield ""


def test_it_answers_aloud_and_does_not_obey_its_own_voice(host, sound_card):
    loudspeaker = Loudspeaker(Parrot(), sound_card.RATE, pytest.fail)

    def script():
        sound_card.sound(speak("Henchman, Ralph takes three sharp."), silence(1))
        yield from until(lambda: sound_card.played and not loudspeaker.busy)
        sound_card.sound(silence(2))
        yield from until(lambda: not sound_card.air)
        yield from ["", ""]

    shown = run(voice.open_listener(host), script(), loudspeaker)
    assert "> Ralph takes 3 sharp" in shown
    assert sound_card.played > 2 * sound_card.RATE
    assert (host.sheet("Ralph")["wear"], host.sheet("Megan")["wear"]) == (3, 0)


def test_a_key_stops_it_talking(host, sound_card):
    loudspeaker = Loudspeaker(Parrot(), sound_card.RATE, pytest.fail)
    sound_card.on_write = lambda: loudspeaker._stopping.wait(30)

    def script():
        loudspeaker.say("anything")
        yield from until(lambda: sound_card.played)
        yield "x"
        yield from until(lambda: not loudspeaker.busy)

    run(voice.open_listener(host), script(), loudspeaker)
    assert sound_card.played == sound_card.RATE // 20


def test_with_a_headset_talking_stops_it_and_is_heard(host, sound_card):
    loudspeaker = Loudspeaker(Parrot(), sound_card.RATE, pytest.fail)
    sound_card.on_write = lambda: loudspeaker._stopping.wait(30)
    sound_card.echoes = False

    def script():
        loudspeaker.say("anything")
        yield from until(lambda: sound_card.played)
        sound_card.sound(speak("Henchman, Ralph takes three sharp."))
        yield from until(lambda: not loudspeaker.busy)
        assert sound_card.played == sound_card.RATE // 20
        sound_card.sound(silence(1))
        yield from until(lambda: host.sheet("Ralph")["wear"])

    run(voice.open_listener(host), script(), loudspeaker, headset=True)
    assert host.sheet("Ralph")["wear"] == 3


def test_a_long_reply_is_spoken_in_brief_with_its_closing_question():
    hits = " ".join(f"Goblin {number} takes 4, and is still standing." for number in range(1, 30))
    spoken = briefly(f"{hits} Who is next?")
    assert spoken.startswith("Goblin 1 takes 4")
    assert spoken.endswith("standing. The rest is on the screen. Who is next?")
    assert len(spoken) < LONGEST_SPEECH + 30
    assert briefly("Ralph makes it. Megan is up.") == "Ralph makes it. Megan is up."


def test_push_to_talk_hears_only_between_two_taps(host, sound_card, monkeypatch):
    monkeypatch.setattr("assistant.frontends.listen.keys.LONGEST_REPEAT_DELAY", 0)

    def script():
        for request in ("Henchman, Megan takes five sharp.", "Ralph takes three sharp."):
            sound_card.sound(silence(0.2), speak(request), silence(1.5))
            yield from until(lambda: not sound_card.air)
            yield from ["", " "]

    run(voice.open_listener(host, mode="push"), script())
    assert (host.sheet("Ralph")["wear"], host.sheet("Megan")["wear"]) == (3, 0)


def test_a_held_space_bar_is_down_until_its_repeats_stop():
    button, states = TalkButton(), []
    for pressed, now in [(True, 0), (False, 0.4), (True, 0.5), (True, 0.55), (False, 0.6), (False, 0.9)]:
        button.update(pressed, now)
        states.append(button.down)
    assert states == [True, True, True, True, True, False]


def test_an_unplugged_microphone_ends_it_without_acting_on_half_a_request(host, sound_card, monkeypatch):
    monkeypatch.setattr("assistant.voice.devices.SECONDS_UNTIL_LOST", 1)
    listener = voice.open_listener(host, mode="open")

    def script():
        sound_card.sound(speak("Ralph takes twenty five sharp."))
        yield from until(lambda: listener.hearing)
        sound_card.unplug()
        yield from until(lambda: False)

    with pytest.raises(HenchmanError, match=r"USB Table Mic has stopped\. Plug it back in"):
        run(listener, script())
    assert host.sheet("Ralph")["wear"] == 0


def test_a_muted_microphone_is_pointed_out(host, sound_card):
    sound_card.sound(np.zeros(16_000 * 7, np.float32))
    assert "The microphone is silent" in run(voice.open_listener(host), until(lambda: not sound_card.air))


def test_a_recording_is_answered_in_print_when_piper_is_missing(campaign, tmp_path, sound_card, monkeypatch, capsys):
    recording = write_wav(tmp_path / "talk.wav", speak("Henchman, Ralph takes three sharp."))
    monkeypatch.setattr(extras, "has", lambda extra: extra != "speak")
    listen(campaign=str(campaign), recording=recording, as_json=True)
    printed = capsys.readouterr()
    assert json.loads(printed.out)["rulings"][0]["damage"] == 3
    assert extras.install_command("speak") in printed.err
    assert not sound_card.played


def test_a_recording_is_waited_for_through_a_pause(campaign, tmp_path, sound_card, capsys):
    parts = speak("Three damage."), silence(1.1), speak("To Ralph, Henchman."), silence(2)
    listen(campaign=str(campaign), recording=write_wav(tmp_path / "talk.wav", *parts), as_json=True, quiet=True)
    [ruling] = json.loads(capsys.readouterr().out)["rulings"]
    assert (ruling["who"], ruling["damage"]) == ("Ralph", 3)


def test_microphones_are_listed_and_chosen(sound_card, capsys):
    listen(list_devices=True)
    assert capsys.readouterr().out == "  1  Webcam\n  2  USB Table Mic  (default)\n"
    assert [find_microphone(wanted).number for wanted in (None, "1", "usb")] == [2, 1, 2]
    with pytest.raises(HenchmanError, match="no microphone '0'"):
        listen(device="0")


def test_no_microphone(sound_card):
    del sound_card.devices[1:]
    with pytest.raises(HenchmanError, match=r"No microphone was found\. Plug one in"):
        listen()


def test_no_portaudio(monkeypatch):
    real_import = builtins.__import__

    def without_portaudio(name, *arguments, **options):
        if name == "sounddevice":
            raise OSError("PortAudio library not found")
        return real_import(name, *arguments, **options)

    monkeypatch.delitem(sys.modules, "sounddevice", raising=False)
    monkeypatch.setattr(builtins, "__import__", without_portaudio)
    with pytest.raises(HenchmanError, match="apt install libportaudio2"):
        listen()


def test_the_screen_shows_the_level_and_keeps_words_as_words():
    output = io.StringIO()
    with Screen(Console(file=output, force_terminal=True, color_system=None), "Igor") as screen:
        screen.status(State.ASLEEP, 0.5)
        screen.show(Heard("[bold]Ralph\x07 rests", Reply("done", "", "[red]Ralph rests.\nHe feels better.")))
    for expected in ("█" * 8 + "░" * 8, "Say “Igor”", "> [bold]Ralph rests", "[red]Ralph rests."):
        assert expected in output.getvalue()
