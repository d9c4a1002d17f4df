import pytest

from assistant.voice.phrasing import EDGE, Phrasing, Runs, Shapes

NAMES = ["Ralph", "Orc 1", "Orc 2", "Fire Giant"]


def test_names_numbers_and_dice_are_each_counted_alike():
    shapes = Shapes(NAMES)("Ralph's axe hits orc two, and the giant takes 2d6+1.")
    assert shapes == ["@", "'s", "axe", "hits", "@", "#", "and", "the", "@", "takes", "%", "plus", "#"]


@pytest.mark.parametrize("before", [(EDGE, EDGE), ("@", "takes"), ("takes", "?"), ("heals", "heals")])
def test_the_chances_after_any_words_add_up_to_about_one(before):
    lines = [line.split() for line in ["@ takes # sharp", "@ heals #", "the @ takes #", "@ takes a nap"] * 5]
    runs = Runs.counted([*lines, ["@", "takes", "umbrage"], ["@", "sulks"]])
    words = [run for run in runs.chances if " " not in run]
    assert sum(runs.chance(*before, word) for word in words) == pytest.approx(1, abs=0.03)


def test_a_campaigns_own_word_is_likelier_than_a_strange_one():
    plain, ours = (Phrasing(NAMES, words).ease("Ralph attacks with his zweihook") for words in ([], ["zweihook"]))
    assert ours > plain + 3


def test_a_part_changes_the_ease_as_much_as_it_does_in_the_whole():
    phrasing, before, after = Phrasing(NAMES, []), "and then Orc 1 takes 4", "damage from the trap"
    part = phrasing.ease_between(before, "sharp", after) - phrasing.ease_between(before, "shark", after)
    assert part == pytest.approx(phrasing.ease(f"{before} sharp {after}") - phrasing.ease(f"{before} shark {after}"))
    assert part > 5
