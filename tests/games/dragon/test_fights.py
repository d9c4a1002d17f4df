"""Dragon's phases in play, on typed requests."""

import pytest

from assistant.games.dragon.sheet import Character


@pytest.fixture
def duel(seat):
    return seat("dragon", {"Mei": {"phases": [1, 4]}, "Bao": {"phases": [1]}, "Warlord": {"phases": [1, 6]}})


def test_one_diceless_action_within_a_phase_before_the_diced_one(duel, do, dice):
    assert "Mind you" not in do(duel, "stride", who=["Mei"], hexes=5).text
    assert "second diceless action" in do(duel, "stride", who=["Mei"], hexes=5).text
    dice.next(d10=[1] * 4)
    do(duel, "attack", who=["Bao"], at=["Warlord"])
    assert "comes before the diced one" in do(duel, "stride", who=["Bao"], hexes=2).text
    do(duel, "next_round")
    assert "Bao has no phase in round 2" in do(duel, "stride", who=["Bao"], hexes=5).text


def test_good_guys_who_wait_go_late(duel, do):
    assert do(duel, "whos_up").text.startswith("Good guys in 1: Mei and Bao. Bad guys in 1: Warlord.")
    assert do(duel, "spend_phase", who=["Bao"]).text.endswith("Good guys in 1: Mei.")
    assert do(duel, "spend_phase", who=["Warlord"]).text.endswith("Late 1: Mei.")
    assert do(duel, "whos_up").text.startswith("Late 1: Mei.")


def test_next_goes_by_sub_round_and_never_past_the_turn(duel, do):
    calls = [do(duel, "end_turn").text.partition("\n")[0] for _ in range(6)]
    assert calls[:4] == [
        "Bad guys in 1: Warlord. Late 1: Mei and Bao.",
        "Late 1: Mei and Bao.",
        "Good guys in 4: Mei.",
        "Bad guys in 6: Warlord.",
    ]
    assert all("say 'new turn'" in call for call in calls[4:])


@pytest.mark.parametrize(("first_phase", "kept"), [(1, False), (3, True)])
def test_a_hold_outlasts_the_turn_until_the_next_phase(duel, do, dice, first_phase, kept):
    do(duel, "hold", who=["Bao"], trigger="for the door")
    assert do(duel, "look_at_hold", who=["Bao"]).text == "Bao is holding for the door."
    dice.next(d10=[2, 3, 4, 5, first_phase, 8, 9, *[6, 7] * 4])
    do(duel, "new_turn")
    assert duel.sheet("Bao")["held"] is kept
    do(duel, "next_round", round=3)
    assert duel.sheet("Bao")["held"] is False


def test_a_bonus_phase_can_be_declined(duel, do):
    do(duel, "next_round", round=4)
    do(duel, "offer_phase", who="Mei", to=["Warlord"])
    assert duel.sheet("Warlord")["phases"] == [4, 6]
    do(duel, "decline")
    assert duel.sheet("Warlord")["phases"] == [6]
    assert do(duel, "decline", who=["Warlord"]).status == "refused"


def test_cover_lasts_and_is_asked_about_once(seat, do, dice):
    table = seat("dragon")
    do(table, "condition", who=["Bandit 1"], gained=["half cover"])
    dice.next(d10=[9] * 10)
    nets = [
        do(table, "attack", who=["Jin"], at=["Bandit 1"], **cover).rulings[0]["net"] for cover in ({"cover": 2}, {})
    ]
    assert nets == [3, 3]


def test_damage_as_it_is_said(seat, do):
    table = seat("dragon")
    do(table, "damage", who=["Bao"], points="9", bonus=-1, scale="halved")
    assert table.sheet("Bao")["hp"] == 41


def test_a_newcomers_stated_hit_points_are_all_they_have():
    thug = Character.create("Thug", {"stats.health": 7, "stats.energy": 7, "hp": 30})
    assert (thug.hp, thug.full_hp, thug.edited({"hp": 5}).fresh().hp) == (30, 30, 30)


def test_three_rounds_of_four_heroes_and_six_foes_need_no_book_keeping(seat, do, dice):
    def fighter(side):
        return {"side": side, "skills": {"brawling": 0}}

    table = seat("dragon", {"Lin": fighter("party"), **{f"Thug {n}": fighter("foes") for n in (1, 2, 3)}})
    party, foes = ["Mei", "Bao", "Jin", "Lin"], ["Bandit 1", "Bandit 2", "Warlord", "Thug 1", "Thug 2", "Thug 3"]
    speeds = {"Mei": [2, 5, 7, 7], "Bao": [2, 5, 7], "Jin": [2, 9], "Lin": [5, 7]}
    speeds |= {name: [2, 7] if name in foes[:3] else [5, 7] for name in foes}
    dice.next(d10=[face for sheet in table.sheets() for face in speeds[sheet["name"]]])
    replies = [do(table, "new_turn")]
    blows = [
        ("Mei", "Bandit 1"), ("Bao", "Bandit 2"), ("Jin", "Warlord"), (foes[:3], "Bao"),
        ("Mei", "Bandit 1"), ("Bao", "Bandit 2"), (foes[3:], "Bao"), ("Lin", "Thug 1"),
        ("Mei", "Warlord"), ("Bao", "Thug 2"), ("Lin", "Thug 3"), (foes[1:], "Bao"),
    ]  # fmt: skip
    for who, at in blows:
        dice.next(d10=[8, 1] * 20)
        replies.append(do(table, "attack", who=who if isinstance(who, list) else [who], at=[at]))
    assert [reply.text for reply in replies if reply.status != "done" or "Mind you" in reply.text] == []
    assert [replies[place].text.partition("\n")[0] for place in (1, 5, 9)] == ["Round 2.", "Round 5.", "Round 7."]
    assert replies[7].text.endswith("Late 5: Lin.")
    assert table.sheet("Bandit 1")["hp"] == 4
    assert [table.sheet(name)["phases"] for name in party] == [[]] * 4


def test_a_counted_arrow_is_spent(seat, do):
    table = seat("dragon", {"Jin": {"counters": {"arrows": 12}}})
    reply = do(table, "attack", who=["Jin"], at=["Bandit 1"], weapon="bow")
    assert (table.sheet("Jin")["counters"], "11 arrows left" in reply.text) == ({"arrows": 11}, True)
