import io
from dataclasses import asdict

import pytest
from prompt_toolkit.document import Document
from rich.console import Console

from assistant import Reply
from assistant.frontends.cli.prompt import Phrases
from assistant.frontends.cli.render import print_reply
from assistant.games.kit import Bar, Card, Meter, Panel


def shown(terminal=True, width=100, status="done", **part):
    screen = Console(file=io.StringIO(), force_terminal=terminal, color_system=None, width=width)
    part = {"headline": "So."} | {k: list(map(asdict, v)) if isinstance(v, list) else v for k, v in part.items()}
    print_reply(Reply(status, "", text=part["headline"], parts=[part]), screen)
    return screen.file.getvalue()


def test_odds_are_bars_that_never_overstate_a_certainty():
    lines = shown(bars=[Bar("hit", 0.5), Bar("graze", 0.499), Bar("fumble", 0.001), Bar("miracle", 0)]).splitlines()
    assert [line.count("█") for line in lines[1:]] == [15, 15, 1, 0]
    assert "under 1%" in lines[3]


def test_what_is_drawn_is_not_also_spelt_out():
    out = shown(detail="Hit 50%, miss 50%. In the dark.", bars=[Bar("hit", 0.5), Bar("miss", 0.5)])
    assert (out.count("50%"), "In the dark." in out) == (2, True)
    out = shown(detail="Gear: rope\nShe is burning.", cards=[Card("Ada", "party", rows=[("gear", "rope")])])
    assert (out.count("rope"), "She is burning." in out) == (1, True)


def test_one_card_is_the_whole_sheet_and_several_are_a_glance():
    card = Card("Ada", "party", meters=[Meter("wear", 3, 10), Meter("mojo", 0, 0)], rows=[("gear", "rope")])
    assert all(text in shown(cards=[card]) for text in ("Ada", "███······· 3/10", "rope"))
    assert "rope" not in shown(cards=[card, card])


@pytest.mark.parametrize("status", ["done", "refused"])
@pytest.mark.parametrize("terminal", [True, False])
def test_text_is_never_markup_or_an_escape_code(terminal, status):
    name = "[/red]:cat:\x1b[2J\x9b\r"
    card = Card(name, "foes", name, [Meter(name, 1, 2)], [(name, name)], [name], [(name, name)])
    panel = Panel(name, [name], [[name]])
    out = shown(terminal, status=status, headline=name, detail=name, bars=[Bar(name, 1)], cards=[card], panels=[panel])
    assert "[/red]:cat:" in out
    assert not set(out) & set("\x1b\x9b\r")


def test_a_narrow_terminal_is_not_overrun():
    card = Card("Ada", "party", meters=[Meter("wear", 3, 10)], rows=[("gear", "rope " * 30)])
    out = shown(width=30, cards=[card], bars=[Bar("a long outcome", 0.5)], panels=[Panel("t", ["a" * 50], [["b"]])])
    assert max(map(len, out.splitlines())) <= 30
    assert "50%" in out


def test_a_pipe_gets_only_the_text():
    assert shown(terminal=False, bars=[Bar("hit", 0.5)]) == "So.\n"


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("hit ra", [("Ralph", -2), ("rapier", -2)]),
        ("with his short b", [("short bow", -7)]),
        ("heal Orc ", [("Orc 1", -4)]),
        ("zz", []),
        ("", [("yes", 0)]),
    ],
)
def test_completion_finishes_names_and_phrases(typed, offered):
    completer = Phrases(lambda: ["Ralph", "Brunna", "Orc 1", "rapier", "short bow", "ralph"], lambda: ["yes"])
    assert [(c.text, c.start_position) for c in completer.get_completions(Document(typed), None)] == offered
