"""Labels follow a line's words into what a recogniser made of them."""

import pytest

from assistant.language import corpus
from assistant.training.transcripts import relabelled

LINE = corpus.parse("so {damage: [Pip](who) takes [four](amount) [blunt](option) from the beam}")


@pytest.mark.parametrize(
    ("heard", "written"),
    [
        (
            "So, Pip takes 4 plant from the beam.",
            "So, {damage: [Pip](who) takes [4](amount) [plant](option) from the beam}.",
        ),
        (
            "Pip takes 4 blunt from the bee hymn",
            "{damage: [Pip](who) takes [4](amount) [blunt](option) from the bee hymn}",
        ),
        ("So, Pip takes 4 blunt, from the beam.", None),
        ("So Pip takes 40 blunt from the beam", None),
        ("So Pip takes 4 from the beam", None),
    ],
    ids=["a slip in a slot", "words lost and split", "no slip", "another figure", "a slot lost"],
)
def test_a_transcript_is_kept_if_it_differs_and_means_the_same(heard, written):
    assert relabelled(LINE, heard) == written
