"""From made-up scores to requests and slots, with no model."""

import numpy as np
import pytest

from assistant.language.decoding import Scores, Verbs, decode
from assistant.language.frames import ROLES

LABELS = ["check", "save", "damage", "grapple"]
VERBS = Verbs(
    {"check": "check", "save": "check", "damage": "damage"},
    {"check": frozenset({"who", "bonus", "secret"}), "damage": frozenset({"who", "amount"})},
)
OUT, BEGINS, GOES_ON = [0.98, 0.01, 0.01], [0.01, 0.98, 0.01], [0.01, 0.01, 0.98]


def decoded(edges, verb, roles=None):
    """`roles` has, by a word's place, the chance that each role begins there."""
    role = np.zeros((len(edges), 1 + 2 * len(ROLES)))
    for place, chances in (roles or {}).items():
        for name, chance in chances.items():
            role[place, 1 + 2 * ROLES.index(name)] = chance
    role[:, 0] = 1 - role.sum(axis=1)
    verbs = np.tile([verb.get(label, 0.0) for label in LABELS], (len(edges), 1))
    return decode(Scores(np.array(edges), verbs, np.tile([1.0, 0, 0, 0, 0], (len(edges), 1)), role), LABELS, VERBS)


def test_one_doubtful_word_does_not_split_a_request():
    (marked,) = decoded([OUT, BEGINS, [0.55, 0.01, 0.44], GOES_ON, OUT], {"check": 1})
    assert (marked.start, marked.end) == (1, 4)


def test_a_fragment_with_no_slot_joins_its_neighbour_and_one_with_a_slot_does_not():
    assert len(decoded([BEGINS, GOES_ON, BEGINS], {"check": 1}, {0: {"who": 1}})) == 1
    assert len(decoded([BEGINS, GOES_ON, BEGINS], {"check": 1}, {0: {"who": 1}, 2: {"who": 1}})) == 2


def test_verbs_of_one_move_add_up_and_others_do_not():
    alike, unlike = (decoded([BEGINS], {"check": 0.55, other: 0.45})[0] for other in ("save", "damage"))
    assert (alike.confidence, unlike.confidence) == pytest.approx((0.99, 0.545), abs=0.01)


def test_a_verb_that_the_game_lacks_lends_no_confidence_to_another():
    (unsure,), (foreign,) = (decoded([BEGINS], {"grapple": chance, "check": 1 - chance}) for chance in (0.7, 0.9))
    assert (unsure.verb, round(unsure.confidence, 1), foreign.verb) == ("check", 0.3, "grapple")


@pytest.mark.parametrize(("verb", "role"), [("check", "bonus"), ("damage", "amount")])
def test_a_role_is_one_that_the_move_declares(verb, role):
    (marked,) = decoded([BEGINS], {verb: 1}, {0: {"amount": 0.5, "bonus": 0.5}})
    assert marked.spans[0].role == role


def test_in_doubt_it_is_secret():
    assert decoded([BEGINS], {"check": 1}, {0: {"secret": 0.3}})[0].spans[0].role == "secret"
