"""Fights, time and gear, on typed requests."""

import pytest


@pytest.fixture
def table(seat):
    return seat("loot")


@pytest.fixture
def fight(table, do):
    do(table, "start_fight", who=["Wren"], how=["first"])
    return table


def together(table, *orders):
    return table._host.do([{"move": move, "request": request} for move, request in orders])


def days(count):
    return {"parts": [[str(count), 86400]]}


def test_tasks_done_at_the_same_time_share_one_try(table, dice):
    dice.next(d10=[5, 5])
    reply = together(table, ("time_passes", {"who": ["Wren", "Brom"]}), ("time_passes", {"who": ["Odo"]}))
    assert [(ruling["trys"], ruling["dice"]) for ruling in reply.rulings] == [(1, [[10, 5]])]


def test_a_task_that_comes_afterwards_takes_its_own_try(table):
    reply = together(table, ("time_passes", {"who": ["Wren"]}), ("time_passes", {"who": ["Odo"], "later": True}))
    assert reply.rulings[-1]["trys"] == 2


def test_noise_made_alongside_counts_on_the_shared_die(table, dice):
    dice.next(d10=[1])
    reply = together(table, ("time_passes", {"who": ["Wren"]}), ("time_passes", {"who": ["Odo"], "alerts": ["sound"]}))
    assert (reply.rulings[-1]["outcome"], reply.rulings[-1]["trys"]) == ("encounter", 1)


def test_in_the_dark_only_those_with_a_light_work_at_once(table, do):
    tasks = [("time_passes", {"who": [name], "tasks": ["True"]}) for name in ("Wren", "Odo")]
    do(table, "setting", light="dark")
    do(table, "light", who=["Wren"], thing="torch")
    reply = together(table, *tasks)
    assert reply.rulings[-1]["trys"] == 2 and "Odo has no light" in reply.text
    do(table, "light", who=["Odo"], thing="candle")
    assert together(table, *tasks).rulings[-1]["trys"] == 3


def test_one_torch_of_several_is_lit(table, do):
    do(table, "give", who=["Odo"], thing="torches", count="3")
    do(table, "light", who=["Odo"], thing="torch")
    slots = table.sheet("Odo")["slots"]
    assert [slots["10"], slots["11"]] == [
        {"item": "torch", "traits": [], "count": 2},
        {"item": "torch", "traits": ["lit"]},
    ]


@pytest.mark.parametrize(("slot", "outcome"), [(5, "open wound"), (1, "blocked")])
def test_a_helmet_protects_only_on_the_head(table, do, dice, slot, outcome):
    do(table, "give", who=["Odo"], thing="helmet", figures={"slots": [slot]})
    dice.next(d12=[slot])
    assert do(table, "attack", who=["Goblin 1"], at=["Odo"]).rulings[0]["outcome"] == outcome


def test_what_the_pack_cannot_hold_takes_a_free_slot(table, do):
    do(table, "give", who=["Wren"], thing="idol")
    assert table.sheet("Wren")["slots"]["5"]["item"] == "idol"


def test_a_second_action_is_carried_out_with_a_warning(fight, do):
    assert "Mind you" not in do(fight, "attack", who=["Wren"], at=["Goblin 1"]).text
    assert "Wren has acted" in do(fight, "whose_turn").text
    again = do(fight, "attack", who=["Wren"], at=["Goblin 1"])
    assert again.rulings[0]["kind"] == "attack" and "already acted" in again.text


@pytest.mark.parametrize(("face", "up"), [(3, ["Wren", "Brom"]), (9, ["Odo"])])
def test_the_blow_decides_an_interrupt(fight, dice, face, up):
    dice.next(d12=[face])
    reply = together(fight, ("interrupt", {"who": "Goblin 1", "whom": "Odo"}), ("attack", {"who": ["Goblin 1"]}))
    assert reply.rulings[-1]["acting"] == up


def test_overruling_the_blow_redoes_the_interrupt(fight, do, dice):
    dice.next(d12=[3])
    together(fight, ("interrupt", {"who": "Goblin 1", "whom": "Odo"}), ("attack", {"who": ["Goblin 1"]}))
    assert do(fight, "overrule", verdict="miss").rulings[-1]["acting"] == ["Odo"]
    assert fight.sheet("Odo")["open_wounds"] == []


@pytest.mark.parametrize("lasting", [False, True])
def test_cover_gives_the_defender_the_better_of_two_dice(table, do, dice, lasting):
    if lasting:
        do(table, "condition", who=["Wren"], gained=["half cover"])
    dice.next(d12=[3, 9])
    reply = do(table, "attack", who=["Goblin 2"], at=["Wren"], styles=["throw"], cover=not lasting)
    assert reply.rulings[0]["outcome"] == "no wound" and "Wren has cover" in reply.text


def test_a_missed_shot_names_bystanders_and_a_stray_hit_rolls_its_slot(table, do, dice):
    dice.next(d12=[12, 1])
    assert "might hit" in do(table, "attack", who=["Odo"], at=["Goblin 1"], aimed=True).text
    assert do(table, "hit", who=["Goblin 2"], stray=True, styles=["shot"]).rulings[0]["outcome"] == "blocked"


def test_an_open_wound_may_damage_the_item(table, do):
    assert "tabard may be damaged" in do(table, "hit", who=["Brom"], slots=[3]).text
    do(table, "describe_item", who=["Brom"], items=["tabard"], gained=["damaged"])
    assert "damaged" in table.sheet("Brom")["slots"]["3"]["traits"]


def test_one_of_several_may_evade_just_after_the_roll(table, do, dice):
    dice.next(d12=[3, 3])
    do(table, "attack", who=["Worm"], at=["Wren", "Brom"], styles=["blast"])
    do(table, "defend", who=["Wren"], reactions=["evade"])
    assert [table.sheet(name)["open_wounds"] for name in ("Wren", "Brom")] == [[], [3]]
    assert dice.unscripted == []


def test_a_grab_lasts_until_it_is_escaped(table, do, dice):
    dice.next(d12=[3, 9, 4, 9])
    do(table, "attack", who=["Goblin 1"], at=["Wren"], grabbing=True)
    assert "was grabbed" in do(table, "attack", who=["Wren"], at=["Goblin 1"]).text
    do(table, "check", who=["Wren"], escaping=True)
    assert "grabbed" not in do(table, "attack", who=["Wren"], at=["Goblin 1"]).text


def test_days_pass_without_dice_and_hunger_adds_up_to_weeks(table, do):
    assert do(table, "time_passes", lasting=days(3)).rulings == [
        {"kind": "time", "outcome": "quiet", "trys": 720, "seconds": 3 * 86400}
    ]
    do(table, "time_passes", lasting=days(4), lacks=["food"])
    assert table.sheet("Wren")["malnourishment"] == []
    do(table, "afflict", who=["Wren"], lasting=days(3), lacks=["food"])
    assert [table.sheet(name)["malnourishment"] for name in ("Wren", "Odo")] == [[3], []]


def test_a_night_that_would_kill_is_asked_about(seat, do):
    table = seat("loot", {"Odo": {"open_wounds": [4], "bleeding": [4]}})
    assert do(table, "rest", overnight=True).status == "asked"
    assert table.sheet("Odo")["bleeding"] == [4]


def test_the_unconscious_get_no_turn_but_bleed_with_the_round(seat, do):
    table = seat("loot", {"Odo": {"conditions": ["unconscious"], "open_wounds": [4], "bleeding": [4]}})
    assert do(table, "start_fight", who=["Wren"], how=["first"]).rulings[0]["acting"] == ["Wren", "Brom"]
    do(table, "end_turn", who=["Wren", "Brom"])
    assert table.sheet("Odo")["bleeding"] == [4]
    assert do(table, "end_turn", who=["Goblin 1", "Goblin 2", "Worm"]).rulings[-1]["round"] == 2
    assert table.sheet("Odo")["bleeding"] == [4, 3]


def test_three_rounds_of_four_heroes_and_six_foes_need_no_book_keeping(seat, do, dice):
    table = seat("loot", party=None)
    heroes, foes = ["Ash", "Bryn", "Cole", "Dara"], [f"Rat {number}" for number in range(1, 7)]
    do(table, "add", names=heroes)
    do(table, "add", names=["rats"], count="6")
    do(table, "start_fight", who=heroes, how=["first"])
    dice.next(d12=[5, 9, 9, 9, 5, *[9] * 25], d10=[5])
    for number in (1, 2, 3):
        for attackers, targets in ((heroes, foes[:4]), (foes, heroes[:1])):
            reply = together(table, ("attack", {"who": attackers, "at": targets}), ("end_turn", {}))
            assert reply.status == "done" and "Mind you" not in reply.text
        assert reply.rulings[-1]["round"] == number + 1
    assert [table.sheet(name)["bleeding"] for name in ("Rat 1", "Ash")] == [[5, 4, 3, 2], [5, 4, 3]]
    table.say("undo")
    assert (do(table, "whose_turn").rulings[0]["round"], table.sheet("Rat 1")["bleeding"]) == (3, [5, 4, 3])


def test_a_weapons_bonus_counts_as_an_advantage(table, do, dice):
    do(table, "equip", who=["Odo"], thing="sword +1")
    dice.next(d12=[9, 3])
    assert do(table, "attack", who=["Odo"], at=["Goblin 1"]).rulings[0]["slot"] == 3
