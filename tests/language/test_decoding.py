"""From made-up scores to requests and slots, with no model."""

import numpy as np
import pytest

from assistant.language.decoding import Scores, Verbs, decode
from assistant.language.frames import ROLES
from assistant.language.habits import Habits, habits_of

LABELS = ["check", "save", "damage", "grapple"]
VERBS = Verbs(
    {"check": "check", "save": "check", "damage": "damage"},
    {"check": frozenset({"who", "bonus", "secret"}), "damage": frozenset({"who", "amount"})},
)
USUAL = [[("check", ["who"])], [("check", ["who"])] * 2, [("damage", ["who", "amount"])]] * 100
OUT, BEGINS, GOES_ON = [0.98, 0.01, 0.01], [0.01, 0.98, 0.01], [0.01, 0.01, 0.98]
WHO = {0: {"who": 1}}


def decoded(edges, verb, roles=None, taught=()):
    """`roles` has, by a word's place, the chance that each role begins there. Habits come from `taught`."""
    role = np.zeros((len(edges), 1 + 2 * len(ROLES)))
    for place, chances in (roles or {}).items():
        for name, chance in chances.items():
            role[place, 1 + 2 * ROLES.index(name)] = chance
    role[:, 0] = 1 - role.sum(axis=1)
    verbs = np.tile([verb.get(label, 0.0) for label in LABELS], (len(edges), 1))
    scores = Scores(np.array(edges), verbs, np.tile([1.0, 0, 0, 0, 0], (len(edges), 1)), role)
    habits = habits_of(taught, LABELS)
    return decode(scores, LABELS, habits if taught else Habits(*map(np.zeros_like, habits)), VERBS)


def test_one_doubtful_word_does_not_split_a_request():
    (marked,) = decoded([OUT, BEGINS, [0.55, 0.01, 0.44], GOES_ON, OUT], {"check": 1})
    assert (marked.start, marked.end) == (1, 4)


def test_a_fragment_with_no_slot_is_no_request_and_one_with_a_slot_is():
    assert len(decoded([BEGINS, GOES_ON, BEGINS], {"check": 1}, {0: {"who": 1}}, USUAL)) == 1
    assert len(decoded([BEGINS, GOES_ON, BEGINS], {"check": 1}, {0: {"who": 1}, 2: {"who": 1}}, USUAL)) == 2


def test_a_doubtful_word_takes_the_role_that_its_verb_always_has():
    roles = {0: {"who": 1}, 1: {"amount": 0.35}}
    found = (decoded([BEGINS, GOES_ON], {"damage": 1}, roles, taught)[0].spans for taught in ((), USUAL))
    assert [[span.role for span in spans] for spans in found] == [["who"], ["who", "amount"]]


def test_a_doubtful_verb_is_the_one_that_has_such_slots():
    verb, roles = {"check": 0.6, "damage": 0.4}, {0: {"who": 1}, 1: {"amount": 1}}
    assert decoded([BEGINS, GOES_ON], verb, roles, USUAL)[0].verb == "damage"
    assert decoded([BEGINS], {"check": 0.4, "damage": 0.6}, {0: {"who": 1}}, USUAL)[0].verb == "check"


def test_verbs_of_one_move_add_up_and_others_do_not():
    alike, unlike = (decoded([BEGINS], {"check": 0.55, other: 0.45}, WHO)[0] for other in ("save", "damage"))
    assert (alike.confidence, unlike.confidence) == pytest.approx((0.99, 0.545), abs=0.01)


def test_a_verb_that_the_game_lacks_lends_no_confidence_to_another():
    (unsure,), (foreign,) = (decoded([BEGINS], {"grapple": odds, "check": 1 - odds}, WHO) for odds in (0.7, 0.9))
    assert (unsure.verb, round(unsure.confidence, 1), foreign.verb) == ("check", 0.3, "grapple")


@pytest.mark.parametrize(("verb", "role"), [("check", "bonus"), ("damage", "amount")])
def test_a_role_is_one_that_the_move_declares(verb, role):
    (marked,) = decoded([BEGINS], {verb: 1}, {0: {"amount": 0.5, "bonus": 0.5}})
    assert marked.spans[0].role == role


def test_in_doubt_it_is_secret():
    assert decoded([BEGINS], {"check": 1}, {0: {"secret": 0.3}})[0].spans[0].role == "secret"


def test_one_sure_word_is_a_request_however_rare_its_shape():
    assert [each.verb for each in decoded([BEGINS], {"check": 1}, taught=USUAL)] == ["check"]
    assert not decoded([[0.3, 0.69, 0.01]], {"check": 1}, taught=USUAL)
