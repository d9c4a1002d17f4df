import re

from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.frontends.discord.wording import escaped, formatted, messages, shortened


def test_markup_links_and_pings_become_plain_text():
    assert escaped("**a** ||b|| [c](d) <#1> @here") == "\\*\\*a\\*\\* \\|\\|b\\|\\| \\[c](d) \\<#1> @\u200bhere"
    assert escaped("# big\n> quote\n-# small") == "\\# big\n\\> quote\n\\-# small"
    assert escaped("hard -4, risk +3") == "hard -4, risk +3"


def test_a_speaker_is_shown_by_name_and_the_outcome_in_bold():
    assert formatted("Made it.\nPlayed by discord:42.", ["Made it."]) == "**Made it.**\nPlayed by <@42>."


def test_a_label_is_shortened_without_splitting_a_character():
    assert shortened("🐉" * 50, 80) == "🐉" * 39 + "…"


@settings(deadline=None)
@given(st.text("ab *\\\n🐉", min_size=1, max_size=30), st.integers(1, 2500))
def test_messages_fit_lose_nothing_and_keep_their_escapes(piece, times):
    text = piece * times
    sent = list(messages(escaped(text)))
    assert all(0 < len(each.encode("utf-16-le")) <= 4000 for each in sent)
    read = "".join(re.sub(r"\\(.)", r"\1", each) for each in sent)
    assert "".join(read.split()) == "".join(text.split())
