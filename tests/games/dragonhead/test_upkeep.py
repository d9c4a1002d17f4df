"""What a fight does by itself, and what lasts. Typed requests only; the numbers are lines of the rulebook."""

import pytest

HIT, MISS = {"d20": [2], "d6": [1]}, {"d20": [3], "d6": [6]}


@pytest.fixture
def play(do, dice):
    """play(table, move, faces, **request) insists that it is done."""

    def played(table, move, faces=None, /, **request):
        dice.next(**faces or {})
        reply = do(table, move, **request)
        assert reply.status == "done", reply.text
        return reply

    return played


def blow(reply):
    return next(ruling for ruling in reply.rulings if ruling["kind"] in ("attack", "cast"))


def armed(who, **attack):
    return {who: {"attacks": [{"hit": 14, "damage": "1d8", "type": "sharp", **attack}]}}


def conditions(table, name):
    return table.sheet(name)["conditions"]


def test_a_second_action_is_warned_of_and_whose_turn_it_is_is_known(table, play):
    play(table, "initiative", {"d6": [2]})
    assert "already" not in play(table, "attack", MISS, who=["Megan"], at=["Giant"]).text
    assert play(table, "whose_turn").rulings[0]["acting"] == ["Ralph", "Zitto"]
    assert "already acted" in play(table, "attack", MISS, who=["Megan"], at=["Giant"], ways=["kick"]).text


def test_swing_initiative_goes_back_and_forth(table, play):
    play(table, "initiative", {"d6": [2]}, swing=True)
    play(table, "attack", MISS, who=["Megan"], at=["Giant"])
    assert play(table, "whose_turn").rulings[0]["acting"] == ["Orc 1", "Orc 2", "Giant"]


@pytest.mark.parametrize(("acted", "rounds"), [(False, 1), (True, 2)])
def test_a_stun_ends_with_the_round_whose_action_it_cost(table, play, acted, rounds):
    play(table, "initiative", {"d6": [1]})
    if acted:
        play(table, "attack", MISS, who=["Orc 1"], at=["Megan"])
    play(table, "damage", who=["Orc 1"], amount=str(table.sheet("Orc 1")["stun"]))
    for _ in range(rounds):
        assert conditions(table, "Orc 1") == ["stunned"]
        play(table, "next_round")
    assert conditions(table, "Orc 1") == []


def test_a_stun_does_not_outlast_a_night(seat, play):
    table = seat(changes={"Ralph": {"conditions": ["stunned"]}})
    play(table, "sleep", who=["Ralph"])
    assert conditions(table, "Ralph") == []


def test_the_grappled_are_warned_of_and_the_stunned_let_go(table, play):
    play(table, "grapple", {"d20": [2, 3], "d6": [6, 6]}, who=["Ralph"], whom="Orc 2")
    assert "was grappled" in play(table, "attack", MISS, who=["Orc 2"], at=["Megan"]).text
    play(table, "damage", who=["Ralph"], amount=str(table.sheet("Ralph")["stun"]))
    assert (conditions(table, "Ralph"), conditions(table, "Orc 2")) == (["stunned"], [])


def test_the_ambushed_defend_with_dc_for_a_round(table, play):
    play(table, "ambush", {"d20": [2, 3], "d6": [6, 6]}, who=["Zitto"], prey=["Orc 1"])
    attack = {"who": ["Zitto"], "at": ["Orc 1"]}
    assert blow(play(table, "attack", {"d20": [1], "d6": [6]}, **attack))["target"] == table.sheet("Orc 1")["dc"]
    play(table, "next_round")
    assert blow(play(table, "attack", MISS, **attack))["target"] == table.sheet("Orc 1")["ac"]


def test_the_routed_defend_with_dc(table, play):
    play(table, "morale", MISS, who=["Orc 1"])
    assert blow(play(table, "attack", MISS, who=["Zitto"], at=["Orc 1"]))["target"] == table.sheet("Orc 1")["dc"]


def test_a_weapon_in_each_hand_is_two_attacks(table, play):
    play(table, "give", who=["Megan"], thing="dagger", figures={"hit": 12, "damage": "1d4"})
    reply = play(table, "attack", who=["Megan"], at=["Giant"], weapons=["sword", "dagger"])
    assert [ruling["weapon"] for ruling in reply.rulings] == ["sword", "dagger"]


def test_running_hardens_the_attack_that_follows(table, play):
    play(table, "move_roll", who=["Megan"], runs=True)
    assert blow(play(table, "attack", HIT, who=["Megan"], at=["Giant"]))["strength"] == 11


def test_cover_and_darkness_last(table, play):
    play(table, "condition", who=["Giant"], gained=["full cover"])
    assert [blow(play(table, "attack", HIT, who=["Megan"], at=["Giant"]))["strength"] for _ in range(2)] == [7, 7]
    look = {"who": ["Zitto"], "ability": "wisdom"}
    lit = play(table, "check", HIT, **look).rulings[0]["strength"]
    play(table, "setting", light="dark")
    assert play(table, "check", HIT, **look).rulings[0]["strength"] == lit - 8
    assert play(table, "check", HIT, **look, save=True).rulings[0]["strength"] == lit
    play(table, "use_item", who=["Megan"], thing="torch", source=True)
    assert play(table, "check", HIT, **look).rulings[0]["strength"] == lit


def test_a_shot_spends_a_bolt_and_the_crossbow_needs_loading(seat, play):
    table = seat(changes={"Ralph": {"counters": {"bolts": 5}}})
    shot = {"who": ["Ralph"], "at": ["Giant"], "ways": ["shoot"]}
    assert "not been reloaded" not in play(table, "attack", MISS, **shot).text
    assert "not been reloaded" in play(table, "attack", MISS, **shot).text
    play(table, "reload", who=["Ralph"])
    assert "not been reloaded" not in play(table, "attack", MISS, **shot).text
    assert table.sheet("Ralph")["counters"] == {"bolts": 2}


def test_a_one_shot_weapon_is_used_up(seat, play):
    table = seat(changes=armed("Ralph", name="bomb", aspects=["1shot"]))
    play(table, "attack", MISS, who=["Ralph"], at=["Giant"])
    assert table.sheet("Ralph")["attacks"] == []


def test_a_bow_with_no_range_shoots(seat, play):
    table = seat(changes=armed("Megan", name="short bow"))
    assert blow(play(table, "attack", MISS, who=["Megan"], at=["Giant"], ways=["shoot"]))["weapon"] == "short bow"


def test_a_shield_that_bashes_stops_nothing_that_round(seat, play, dice):
    table = seat(changes=armed("Megan", name="shield bash"))
    play(table, "initiative", {"d6": [2]})
    play(table, "attack", MISS, who=["Megan"], at=["Orc 2"], weapon="shield")
    play(table, "damage", {"d4": [1]}, who=["Megan"], amount="3", armor="full")
    assert (table.sheet("Megan")["wear"], dice.unscripted) == (2, [])


def test_a_dodge_covers_the_round(table, play):
    play(table, "initiative", {"d6": [2]})
    play(table, "dodge", HIT, who=["Zitto"], amount="2")
    assert play(table, "damage", who=["Zitto"], amount="4", armor="full").rulings[0]["damage"] == 2
    play(table, "next_round")
    assert play(table, "damage", who=["Zitto"], amount="2", armor="full").rulings[0]["damage"] == 2


def test_a_spell_for_the_encounter_holds_until_the_fight_ends(seat, play):
    table = seat(changes=armed("Zitto", name="sleep", damage=None, spell_level=1, aspects=["dur enc"]))
    play(table, "cast", HIT, who=["Zitto"], at=["Orc 1"], weapon="sleep")
    assert "was asleep" in play(table, "attack", MISS, who=["Orc 1"], at=["Megan"]).text
    assert "no longer asleep" in play(table, "end_fight").text
    assert "asleep" not in play(table, "whats_running").text


@pytest.mark.parametrize("stunned", [False, True])
def test_a_slow_spell_goes_off_a_round_later_unless_the_caster_is_stunned(seat, play, stunned):
    table = seat(changes=armed("Zitto", name="fireball", spell_level=3, aspects=["time 1"]))
    play(table, "initiative", {"d6": [2]})
    assert "strength" not in blow(play(table, "cast", who=["Zitto"], at=["Giant"], weapon="fireball"))
    if stunned:
        play(table, "damage", who=["Zitto"], amount=str(table.sheet("Zitto")["stun"]))
    play(table, "next_round")
    rulings = play(table, "end_turn", HIT, who=["Zitto"]).rulings
    assert [ruling["strength"] for ruling in rulings if ruling["kind"] == "cast"] == [15] * (not stunned)


def test_fire_burns_at_the_round_s_end_and_is_undone_with_it(seat, play):
    table = seat(changes={"Ralph": {"conditions": ["burning"]}})
    play(table, "next_round", {"d6": [3]})
    assert table.sheet("Ralph")["wear"] == 3
    play(table, "undo")
    assert table.sheet("Ralph")["wear"] == 0


def test_the_unconscious_rest_as_time_passes(seat, play):
    table = seat(changes={"Zitto": {"wear": 10, "conditions": ["unconscious"]}})
    play(table, "time_passes", {"d20": [2], "d6": [1, 4]}, length={"parts": [["10", 60]]})
    assert [table.sheet("Zitto")[field] for field in ("wear", "rests", "conditions")] == [6, 1, []]


def test_an_antidote_can_come_too_late_and_poison_kills(table, play, do):
    play(table, "poison", {"d20": [2], "d6": [1, 6]}, who=["Megan"], against=14)
    play(table, "time_passes", length={"parts": [["2", 3600]]})
    assert "too late" in do(table, "antidote", who=["Zitto"], whom="Megan", against=30).text
    play(table, "time_passes", length={"parts": [["4", 3600]]})
    assert conditions(table, "Megan") == ["dead"]


def test_a_dream_sequence_goes_back_to_the_last_sleep(table, play):
    play(table, "sleep")
    play(table, "damage", who=["Zitto"], amount="30", type="piercing")
    play(table, "miracle", who=["Megan"], wish="dream")
    assert [table.sheet("Zitto")[field] for field in ("wear", "tear", "conditions")] == [0, 0, []]


def test_a_fast_crawl_rolls_twice_on_the_dm_s_encounter_table(table, play):
    play(table, "make_table", table="encounter", texts=["wolves", "rats", "nothing"])
    reply = play(table, "crawl", {"d3": [3, 2]}, who=["Ralph"], speed="fast")
    assert reply.rulings[-1]["entry"] == "rats"


def test_the_marching_order_is_kept(table, play):
    play(table, "marching_order", order=["Zitto", "Ralph"])
    assert "Zitto, Ralph and Megan" in play(table, "marching_order").text


@pytest.mark.parametrize(
    ("how", "wear"), [({"halved": True}, 1), ({"doubled": True}, 6), ({"modifier": -1}, 2), ({"reduced_to": 1}, 1)]
)
def test_damage_as_it_is_said(table, play, how, wear):
    assert play(table, "damage", who=["Giant"], amount="3", **how).rulings[0]["damage"] == wear


def test_a_save_for_half_is_each_one_s_own_on_one_roll_of_the_damage(table, play):
    faces = {"d8": [6], "d20": [2, 3], "d6": [6, 6]}
    play(table, "damage", faces, who=["Megan", "Ralph"], amount="1d8", saves=True, ability="dexterity")
    assert [table.sheet(name)["wear"] for name in ("Megan", "Ralph")] == [3, 6]


def test_three_rounds_of_four_heroes_and_six_foes_need_no_book_keeping(seat, play):
    tough = {"hp": 400, "ac": 10, "attacks": [{"name": "club", "hit": 12, "damage": "1d4"}]}
    extra = {"Brunna": tough} | {f"Orc {n}": tough | {"side": "foes"} for n in (3, 4, 5)}
    table = seat(
        changes=extra
        | {name: {"hp": 400, "stun": 200} for name in ("Megan", "Ralph", "Zitto", "Orc 1", "Orc 2", "Giant")}
    )
    heroes, foes = ["Megan", "Ralph", "Zitto", "Brunna"], ["Orc 1", "Orc 2", "Giant", "Orc 3", "Orc 4", "Orc 5"]
    play(table, "initiative", {"d6": [2]})
    for number in (1, 2, 3):
        replies = [play(table, "attack", {"d6": [2]}, who=[hero], at=["Giant"]) for hero in heroes]
        assert play(table, "whose_turn").rulings[0] | {"who": None} == {
            "kind": "initiative", "round": number, "acting": foes, "who": None
        }  # fmt: skip
        replies.append(play(table, "attack", who=foes, at=heroes))
        assert {ruling["against"] for ruling in replies[-1].rulings} == set(heroes)
        assert len(replies[-1].speech) < len(replies[-1].text) / 2
        assert not any("Mind you" in reply.text for reply in replies)


STUNNED = {"Ralph": {"conditions": ["stunned"]}}


@pytest.mark.parametrize(
    ("move", "more"),
    [
        ("climb", {}),
        ("reaction", {}),
        ("check", {"ability": "muscle"}),
        ("move_roll", {}),
        ("rest", {}),
        ("attack", {"at": ["Giant"]}),
    ],
)
def test_outside_a_fight_a_stun_ends_with_the_next_action(seat, play, move, more):
    table = seat(changes=STUNNED)
    assert play(table, move, who=["Ralph"], **more).text.count("Ralph is no longer stunned") == 1
    assert "Ralph" in play(table, "initiative", {"d6": [2]}).text


def test_a_save_or_another_s_action_does_not_end_a_stun(seat, play):
    table = seat(changes=STUNNED)
    play(table, "check", who=["Ralph"], ability="luck", save=True)
    play(table, "morale", who=["Ralph"])
    play(table, "climb", who=["Megan"])
    assert conditions(table, "Ralph") == ["stunned"]


@pytest.mark.parametrize("again", [False, True])
def test_a_stun_costs_one_round_though_the_dm_has_them_act(seat, play, again):
    table = seat(changes={"Orc 1": {"hp": 40}})
    stun = {"who": ["Orc 1"], "amount": str(table.sheet("Orc 1")["stun"])}
    play(table, "initiative", {"d6": [1]})
    play(table, "damage", **stun)
    assert "was stunned" in play(table, "attack", MISS, who=["Orc 1"], at=["Megan"]).text
    if again:
        play(table, "damage", **stun)
    play(table, "next_round")
    assert conditions(table, "Orc 1") == ["stunned"] * again


@pytest.mark.parametrize("flees", [False, True])
def test_the_routed_are_not_said_to_rally_at_a_fight_s_end(table, play, flees):
    play(table, "initiative", {"d6": [1]})
    assert "screaming" in play(table, "morale", {"d20": [1], "d6": [6]}, who=["Orc 1"]).text
    if flees:
        play(table, "move_roll", who=["Orc 1"], runs=True)
        play(table, "flee", who=["Orc 1"])
    assert "no longer" not in play(table, "end_fight").text


def test_a_group_s_night_gives_its_rule_once(seat, play):
    reply = play(seat(changes={"Ralph": {"wear": 5}}), "sleep", who=["Megan", "Ralph", "Zitto"])
    assert reply.text.startswith("Megan, Ralph and Zitto sleep") and reply.text.count("gives back") == 1
    assert "Ralph recovers 5 wear" in reply.text and [ruling["total"] for ruling in reply.rulings] == [0, 5, 0]


def test_the_return_of_light_is_told_once(table, play):
    play(table, "setting", light="dark")
    torch = {"move": "use_item", "request": {"who": ["Ralph"], "thing": "torch", "source": True}}
    text = table._host.do([torch, {"move": "setting", "request": {"light": "bright"}}]).text
    assert "light to see by" in text and "light is good" not in text


def test_only_what_shoots_is_reloaded(table, do):
    assert "not something that can be reloaded" in do(table, "reload", who=["Megan"], weapon="kick").text
