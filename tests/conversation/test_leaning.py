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
