import pytest

from assistant.errors import HenchmanError
from assistant.voice.wake import WakeWord


@pytest.mark.parametrize(
    ("heard", "request_"),
    [
        ("Henchman, Ralph takes 3.", "Ralph takes 3."),
        ("Henchman. Ralph takes 3.", "Ralph takes 3."),
        ("Okay, henchmen, Ralph takes 3.", "Ralph takes 3."),
        ("Hench man, undo", "undo"),
        ("Entchman, a luck save", "a luck save"),
        ("Henchman a luck save", "a luck save"),
        ("Henchman, 3 to Ralph", "3 to Ralph"),
        ("Ralph takes 3, Henchman.", "Ralph takes 3"),
        ("Ralph takes 3. Henchman.", "Ralph takes 3"),
        ("Megan tries harder. On a luck check. Henchman.", "Megan tries harder. On a luck check"),
        ("The floor gives way. Henchman, Ralph takes 3.", "Ralph takes 3."),
        ("Henchman, Ralph attacks the henchman.", "Ralph attacks the henchman."),
        ("Henchman?", ""),
        ("Hey Henchman.", ""),
        ("Henchman. Henchman, undo.", "undo."),
        ("Ralph takes 3.", None),
        ("The henchman takes 3.", None),
        ("Ralph attacks his henchman.", None),
        ("Ralph attacks the evil henchman.", None),
        ("Henchman's sword hits Ralph for 3.", None),
        ("Watchman takes 3.", None),
        ("Frenchman takes 3.", None),
        ("Then Megan takes 3.", None),
    ],
)
def test_the_wake_word_comes_first_or_last(heard, request_):
    assert WakeWord("Henchman").request_in(heard) == request_


def test_another_wake_word_replaces_it():
    wake = WakeWord("Old Tom")
    assert wake.request_in("Old Tom, Ralph rests") == "Ralph rests"
    assert wake.request_in("Henchman, Ralph rests") is None


def test_a_short_wake_word_must_sound_exact():
    assert WakeWord("Max").request_in("Macs, roll luck") == "roll luck"
    assert WakeWord("Max").request_in("Makes a luck check") is None


def test_a_character_called_henchman_does_not_wake_it():
    wake, names = WakeWord("Henchman"), ["Henchman 1", "Ralph"]
    assert wake.request_in("Henchman 1 takes 3", names) is None
    assert wake.request_in("Henchman, Henchman 1 takes 3", names) == "Henchman 1 takes 3"


def test_a_wake_word_must_be_sayable():
    with pytest.raises(HenchmanError, match="no letters"):
        WakeWord("?!")


@pytest.mark.parametrize(
    ("heard", "restored"),
    [
        ("enchantment, Ralph rests.", "Henchman, Ralph rests."),
        ("Ralph rests, andchman.", "Ralph rests, Henchman."),
        ("Ralph rests.", "Henchman, Ralph rests."),
        ("Hench night.", "Henchman."),
    ],
)
def test_a_garbled_wake_word_is_offered_for_whisper_to_judge(heard, restored):
    assert restored in WakeWord("Henchman").restorations(heard)
