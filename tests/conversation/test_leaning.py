"""Turns that lean on the one before, or leave words out."""

import pytest


def play(table, *turns):
    for words in turns:
        reply = table.say(words)
        assert reply.status == "done", (words, reply.text)
    return reply


def rollers(reply):
    return [ruling["who"] for ruling in reply.rulings]


def test_she_is_the_newcomer_though_another_hero_is_a_she(table):
    play(table, "add Pipkin", "her dexterity is 15")
    assert table.sheet("Pipkin")["abilities"]["dexterity"] == 15


def test_the_attacker_is_not_the_target_who_was_named_first(table):
    [ruling] = play(table, "over to Ralph", "hammer on the giant, and he tries harder").rulings
    assert (ruling["who"], ruling["against"]) == ("Ralph", "Giant")


def test_the_other_two_are_heroes_after_a_hero(table):
    assert rollers(play(table, "Megan makes a luck save", "same for the other two")) == ["Ralph", "Zitto"]


def test_the_other_one_is_of_the_attackers_sort(table):
    [ruling] = play(table, "Orc 1 attacks Megan", "and so does the other one").rulings
    assert (ruling["who"], ruling["against"]) == ("Orc 2", "Megan")


def test_loot_is_split_among_heroes_however_they_are_counted(table):
    play(table, "split 60 gold between the three of them")
    assert [each["name"] for each in table.sheets() if each["counters"].get("gold")] == ["Megan", "Ralph", "Zitto"]


def test_a_look_is_repeated_for_someone_else(table):
    assert "13" in play(table, "what's Ralph's AC?", "and Megan's?").text


@pytest.mark.parametrize("lifting", ["that orc isn't blind any more", "Orc 2 can rub that out"])
def test_a_condition_ends_for_the_one_who_has_it(table, lifting):
    play(table, "Orc 2 is blind", "Megan makes a luck save", lifting)
    assert table.sheet("Orc 2")["conditions"] == []


@pytest.mark.parametrize(
    ("words", "hurt"),
    [
        ("o2 takes 3", ["Orc 2"]),
        ("h1 takes 3", ["Hobgoblin 1"]),
        ("the hobs take 3", ["Hobgoblin 1", "Hobgoblin 2"]),
        ("giant -3 hp", ["Giant"]),
    ],
)
def test_shorthand(table, words, hurt):
    play(table, "add two hobgoblins with 9 hit points", words)
    assert [each["name"] for each in table.sheets() if each["wear"] == 3] == hurt


def test_shorthand_that_fits_two_sorts_is_asked_about(table):
    play(table, "add two ogres")
    assert table.say("o2 takes 3").status == "asked"


@pytest.mark.parametrize(("words", "count"), [("two of those burst in", 2), ("bring the spider on", 1)])
def test_a_saved_monster_comes_on(table, words, count):
    play(table, "save a giant spider for later, 22 hit points", words)
    assert [each["hp"] for each in table.sheets() if "Giant Spider" in each["name"]] == [22] * count


def test_more_of_those_are_foes_just_added(table):
    play(table, "add a wolf with 7 hit points", "two of those burst in")
    assert [each["hp"] for each in table.sheets() if "Wolf" in each["name"]] == [7, 7, 7]


@pytest.mark.parametrize("words", ["he hands it over to Zitto", "he sells the thing for 25 gold"])
def test_it_is_the_last_thing_found(table, words):
    play(table, "Ralph finds a silver goblet", words)
    assert "goblet" not in str(table.sheet("Ralph"))


def test_each_covers_everyone_in_the_list(table):
    play(table, "add Hob, Agnes and Tolliver, 12 hit points each")
    assert [table.sheet(name)["hp"] for name in ("Hob", "Agnes", "Tolliver")] == [12, 12, 12]


def holders(table, word):
    return [sheet["name"] for sheet in table.sheets() if word in str(sheet)]


def test_all_that_the_party_finds_is_found_once(table):
    play(table, "they find 60 silver, two healing potions and a garnet ring")
    assert holders(table, "garnet") == holders(table, "potion") == []
    play(table, "Megan takes the ring and Ralph takes the potions")
    assert (holders(table, "garnet"), table.sheet("Ralph")["counters"]) == (["Megan"], {"healing potions": 2})


def test_what_lies_in_a_chest_goes_to_whoever_takes_it(table):
    play(table, "in the chest there's 35 gold and a ruby ring, Megan takes the gold and Zitto gets the ring")
    assert (holders(table, "ruby"), holders(table, "gold"), table.sheet("Megan")["counters"]) == (
        ["Zitto"],
        ["Megan"],
        {"gold": 35},
    )


def test_a_potion_heals_what_was_said_when_it_was_found(table, dice):
    play(table, "Ralph takes 6 blunt", "Ralph finds two healing potions that heal 1d4")
    assert table.sheet("Ralph")["wear"] == 6
    dice.next(d4=[3])
    play(table, "Ralph drinks a potion")
    assert table.sheet("Ralph")["wear"] == 3
    play(table, "Ralph drinks a potion, it heals 1")
    assert (table.sheet("Ralph")["wear"], dice.rolled) == (2, [4])


def test_a_price_in_silver_makes_nothing_silvered(table):
    reply = play(table, "Ralph has 40 silver", "Ralph buys a warhammer for 25 silver, hit 14, 1d12 blunt")
    assert "silvered" not in reply.text


def test_a_length_is_no_part_of_a_name(table):
    assert "a rope" in play(table, "Megan carries fifty feet of rope").text


def test_undo_is_of_the_last_change_once_other_talk_has_followed_a_question(table):
    play(table, "Ralph takes 4 sharp")
    assert table.say("Megan takes damage").status == "asked"
    play(table, "what's Ralph's AC?", "undo")
    assert table.sheet("Ralph")["wear"] == 0


def carried(table, name):
    return [item["name"] for item in table.sheet(name).get("carried_items", [])]


def test_the_same_for_another_is_the_whole_list(table):
    play(table, "Ralph gets a rope and a lantern", "same for Zitto")
    assert carried(table, "Ralph") == carried(table, "Zitto") == ["rope", "lantern"]


def test_another_name_takes_over_the_whole_list(table):
    play(table, "Ralph gets a rope and a lantern", "no, that was Megan")
    assert (carried(table, "Ralph"), carried(table, "Megan")) == ([], ["rope", "lantern"])


def test_another_name_for_one_thing_takes_only_that(table):
    play(table, "Ralph gets a rope and a lantern", "no, the rope goes to Megan")
    assert (carried(table, "Ralph"), carried(table, "Megan")) == (["lantern"], ["rope"])


def test_a_count_is_corrected_for_the_thing_that_is_named(table):
    play(table, "Ralph has 20 bolts and a crowbar", "no, make that 30 bolts")
    assert (table.sheet("Ralph")["counters"]["bolts"], carried(table, "Ralph")) == (30, ["crowbar"])


def test_so_much_each_is_for_the_last_group_and_not_the_spotlight(table):
    before = play(table, "over to Ralph") and table.sheet("Ralph")
    play(table, "add 2 rats, 4 hp", "6 hp each")
    assert [table.sheet(name)["hp"] for name in ("Rat 1", "Rat 2")] == [6, 6]
    assert table.sheet("Ralph") == before


def test_all_three_each_get_it(table):
    play(table, "all three heroes start with 10 gold")
    assert [table.sheet(name)["counters"]["gold"] for name in ("Megan", "Ralph", "Zitto")] == [10, 10, 10]


def test_a_name_may_be_clipped(table):
    play(table, "Meg takes 3")
    assert table.sheet("Megan")["wear"] == 3


def test_a_noun_is_no_clipped_name(table):
    assert table.say("the meg takes 3").status == "asked"


def test_an_ending_that_fits_no_condition_asks_about_the_only_one(table, do):
    do(table, "condition", who=["Zitto"], gained=["prone"])
    reply = do(table, "condition", who=["Zitto"], verb="loses", own=["scrambles"])
    assert (reply.status, reply.text) == ("asked", "Mark Zitto as no longer prone?")
    play(table, "yes")
    assert table.sheet("Zitto")["conditions"] == []


def test_a_figure_that_was_just_looked_at_can_be_changed(table):
    play(table, "Ralph takes 3", "what is the giant's AC?", "make that 5")
    assert (table.sheet("Giant")["ac"], table.sheet("Ralph")["wear"]) == (5, 3)


@pytest.mark.parametrize(
    ("words", "made"), [("make that 11", {"Spider": 11}), ("make that 2", {"Spider 1": 16, "Spider 2": 16})]
)
def test_a_bare_number_corrects_the_figure_that_it_is_nearest_to(table, words, made):
    play(table, "add a spider with 16 hp", words)
    assert {sheet["name"]: sheet["hp"] for sheet in table.sheets() if "Spider" in sheet["name"]} == made


def test_the_orc_that_strikes_back_is_the_one_that_was_struck(table, dice):
    [ruling] = play(table, "Zitto attacks orc 2", "the orc attacks Zitto").rulings
    assert (ruling["who"], ruling["against"]) == ("Orc 2", "Zitto")


def test_one_whose_odds_were_given_then_tries_it(table):
    [ruling] = play(table, "what are Zitto's chances on a muscle check?", "he goes for it, roll it").rulings
    assert (ruling["kind"], ruling["who"]) == ("check", "Zitto")


def test_a_call_is_for_the_hero_of_its_story_and_not_the_spotlight(table):
    assert rollers(play(table, "over to Ralph", "Zitto squints at the runes. Give me an intellect check")) == ["Zitto"]


def test_owners_may_come_after_their_things(table):
    play(table, "a tent to Ralph, a map and a compass to Zitto")
    assert (carried(table, "Ralph"), carried(table, "Zitto")) == (["tent"], ["map", "compass"])


def test_each_has_a_difficulty_of_their_own(table):
    lines = play(table, "muscle checks: easy for Ralph, hard for Zitto").text.splitlines()
    assert [("easy" in line, "hard" in line) for line in lines if line.startswith("Muscle")] == [(1, 0), (0, 1)]


def test_each_of_the_heroes_is_not_the_last_group(table):
    play(table, "add 2 rats, 4 hp", "give each of the heroes 6 silver")
    assert [sheet["name"] for sheet in table.sheets() if sheet["counters"]] == ["Megan", "Ralph", "Zitto"]


def test_one_who_is_added_by_name_may_be_waiting_offstage(table):
    play(table, "Giant takes 7", "put the giant away until later", "add Giant")
    assert (table.sheet("Giant")["side"], table.sheet("Giant")["wear"]) == ("foes", 7)


def test_that_one_is_the_encounter_last_prepared(table, do):
    do(table, "remember_foe", encounter="crypt", names=["skeleton"], count="2")
    do(table, "remember_foe", encounter="barrow", names=["goblin"], count="4")
    reply = do(table, "remember_foe", encounter="that one", names=["wolf"], count="2")
    assert reply.text.startswith("Prepared barrow: 4 goblins and 2 wolves.")


def test_what_is_brought_on_unnamed_is_the_monster_just_saved(table, do):
    do(table, "remember_foe", names=["cave bear"], figures={"hp": 30})
    do(table, "start_encounter")
    assert table.sheet("Cave Bear")["hp"] == 30


def test_a_remedy_heals_the_one_that_it_is_used_on(table):
    play(table, "Ralph takes 5", "Megan takes 5", "Ralph finds two healing potions that heal 1d4")
    play(table, "Ralph uses a healing potion on Megan, it heals 3")
    assert [table.sheet(name)["wear"] for name in ("Ralph", "Megan")] == [5, 2]


def test_the_last_turn_and_the_next_round_in_one_breath_are_one_round(seat, do):
    table = seat("loot")
    do(table, "start_fight", who=["Goblin 1"], how=["first"])
    do(table, "end_turn", who=["Goblin 1", "Goblin 2", "Worm", "Brom", "Odo"])
    do(table, "attack", who=["Wren"], at=["Worm"])
    text = play(table, "Wren is done. Next round").text
    assert ("round 2" in text.lower(), "round 3" in text.lower()) == (True, False)


def test_a_counted_arrow_is_spent_in_loot(seat, do):
    table = seat("loot", {"Odo": {"counters": {"arrows": 20}}})
    play(table, "Odo shoots the worm with his bow")
    assert table.sheet("Odo")["counters"]["arrows"] == 19


def test_an_undo_tells_what_holds_again(table, do):
    do(table, "condition", who=["Zitto"], gained=["prone"])
    assert "Zitto: no longer prone." in play(table, "undo").text


def test_a_type_at_the_head_of_a_list_is_everyones(table):
    play(table, "all piercing: Megan takes 3, Ralph takes 5")
    assert [table.sheet(name)["tear"] for name in ("Megan", "Ralph")] == [3, 5]


def test_two_fields_share_the_one_value(seat):
    table = seat(changes={"Megan": {"wear": 8, "tear": 3}})
    play(table, "set Megan's wear and tear to 0")
    assert (table.sheet("Megan")["wear"], table.sheet("Megan")["tear"]) == (0, 0)


def test_the_second_one_is_of_those_just_added(table):
    play(table, "add 2 rats, 4 hp", "the second one has a key")
    assert carried(table, "Rat 2") == ["key"]


def test_a_pasted_coin_and_its_figure_are_a_count(table):
    play(table, "Name: Hesper\nHP: 13\nGold: 18")
    assert table.sheet("Hesper")["counters"] == {"gold": 18}


def test_a_condition_picks_out_one_of_a_kind(table):
    play(table, "orc 2 is asleep", "the sleeping orc takes 2")
    assert [table.sheet(name)["wear"] for name in ("Orc 1", "Orc 2")] == [0, 2]


def test_loot_is_not_shared_among_the_fallen(table, do):
    do(table, "condition", who=["Orc 1", "Orc 2"], gained=["unconscious"])
    do(table, "share", to=["Orc 1", "Orc 2"], thing="gold", count="18")
    assert [sheet["name"] for sheet in table.sheets() if sheet["counters"] == {"gold": 6}] == [
        "Megan",
        "Ralph",
        "Zitto",
    ]


def test_coins_that_are_rolled_for_add_to_the_purse(seat, do, dice):
    table = seat(changes={"Ralph": {"counters": {"gold": 40}}})
    dice.next(d6=[1, 3])
    do(table, "give", who=["Ralph"], thing="gold", count="2d6", ways=["has"])
    assert table.sheet("Ralph")["counters"] == {"gold": 44}


def test_iron_pieces_are_iron_and_are_told_once(table, do):
    reply = do(table, "give", who=["Megan", "Ralph"], thing="iron pieces", count="150", ways=["has"])
    assert (reply.text, table.sheet("Ralph")["counters"]) == ("Each of Megan and Ralph has 150 iron.", {"iron": 150})


def test_a_loss_that_is_said_again_is_taken_once(seat):
    table = seat(changes={"Ralph": {"counters": {"torches": 5}}})
    play(table, "Ralph loses two torches, and he crosses them off")
    assert table.sheet("Ralph")["counters"] == {"torches": 3}


def test_overheard_damage_by_something_of_yours_is_no_harm_to_you(table):
    play(table, "over to Ralph")
    assert table.say("your hammer does 4 damage", overheard=True).changes == []


def test_one_more_is_one_however_many_came_before(table):
    play(table, "add 2 rats, 4 hp", "one more")
    assert [sheet["name"] for sheet in table.sheets() if "Rat" in sheet["name"]] == ["Rat 1", "Rat 2", "Rat 3"]


def test_the_one_who_is_patched_up_is_not_the_healer(seat):
    [ruling] = play(seat("dragon"), "Bao takes 9", "Jin patches him up with first aid").rulings
    assert (ruling["who"], ruling["by"]) == ("Bao", "Jin")
