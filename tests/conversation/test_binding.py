"""The one binder, on turns that come already marked, so that no reading is in the way."""

import pytest

from assistant.conversation.talk import Asker
from assistant.conversation.turn import take_turn
from assistant.language import corpus
from assistant.language.slots import heard_in
from assistant.training.casting import sentence_of


@pytest.fixture
def say(table):
    def marked(written, *confidences):
        line, seat = corpus.parse(written), table._host._seat
        sentence = sentence_of(line.text, seat.campaign.game, seat.roster())
        marks = line.marks(sentence.words)
        marks = [m._replace(confidence=sure) for m, sure in zip(marks, confidences or [1] * len(marks), strict=True)]
        return take_turn(seat, heard_in(sentence, marks), Asker(overheard="overheard" in line.context), line.text)

    return marked


def rollers(reply):
    return [(ruling["who"], ruling.get("against")) for ruling in reply.rulings if "dice" in ruling]


def test_a_group_is_dealt_out_among_its_targets(say):
    reply = say(
        "{attack: the [orcs](who) attack}: {attack: [one](who) on [Megan](target)}, "
        "{attack: the [other](who) on the [wizard](target)}"
    )
    assert rollers(reply) == [("Orc 1", "Megan"), ("Orc 2", "Zitto")]


def test_a_modifier_is_only_for_the_one_that_it_was_said_of(say, dice):
    dice.next(d20=[2, 2, 2], d6=[1, 1, 1])
    plain = {r["who"]: r["strength"] for r in say("{check: [everyone](who) roll [luck](tested)}").rulings}
    dice.next(d20=[2, 2, 2], d6=[1, 1, 1])
    reply = say("{check: [everyone](who) roll [luck](tested)}, {modify: [hard](option) for [Ralph](who)}")
    assert {r["who"]: r["strength"] - plain[r["who"]] for r in reply.rulings} == {"Megan": 0, "Ralph": -4, "Zitto": 0}


def test_a_figure_with_no_place_stops_the_whole_turn(say, table):
    reply = say(
        "{damage: [Megan](who) takes [2](amount)}, {damage: [Ralph](who) takes [3](amount) and [5](amount) wibbles}"
    )
    assert (reply.status, "'5 wibbles'" in reply.text, table.sheet("Megan")["wear"]) == ("asked", True, 0)


@pytest.mark.parametrize(("confidence", "status"), [(0.9, "done"), (0.45, "asked"), (0.1, "refused")])
def test_it_acts_only_when_sure(say, confidence, status):
    assert say("{damage: [Ralph](who) takes [3](amount)}", confidence).status == status


def test_story_that_might_have_been_a_request_is_named_and_lends_its_subject(say):
    reply = say("{flee: [Zitto](who) darts off}, so {check: [luck](tested) check}", 0.3, 0.9)
    assert (rollers(reply), "I took 'Zitto darts off' for story" in reply.text) == ([("Zitto", None)], True)


def test_a_price_with_no_goods_is_paid(say, table):
    say("{give: [Megan](who) has [20](amount) [silver](thing)}")
    say("{buy: [Megan](who) stands a round for [5 silver](price)}")
    assert table.sheet("Megan")["counters"] == {"silver": 15}


def test_a_bare_figure_is_for_the_field_before(say, table):
    say("{set: [Megan](who) is on [5](value) [wear](field)}, {set: [Ralph](who) on [7](value)}")
    assert [table.sheet(name)["wear"] for name in ("Megan", "Ralph")] == [5, 7]


def test_a_hero_whom_the_reader_passed_over_is_not_taken_for_the_one_before(say, table):
    say("{damage: [Megan](who) takes [2](amount)}, {damage: Ralph takes [3](amount)}")
    assert [table.sheet(name)["wear"] for name in ("Megan", "Ralph")] == [2, 3]
    reply = say("{check: [Megan](who) rolls [luck](tested)}, {save: and [spirit](tested) for the wizard}")
    assert (reply.status, reply.choices) == ("asked", ["Megan", "Zitto"])


def test_how_stated_damage_came_about_is_story(say, table):
    reply = say("{damage: [Ralph](who) takes [3](amount)} as {attack: [it](who) raps him with a [ladle](thing)}")
    assert (reply.status, rollers(reply), table.sheet("Ralph")["wear"]) == ("done", [], 3)


def test_an_ordinal_is_no_count(say, table):
    assert [change["who"] for change in say("{add: a [third](amount) [orc](name) arrives}").changes] == ["Orc 3"]


def test_a_sum_may_name_what_it_is_paid_for(say, table):
    say("{give: [Megan](who) gets the [40](amount) [gold prize](thing)} {give: and [2](amount) [gold cups](thing)}")
    assert table.sheet("Megan")["counters"] == {"gold": 40}


def test_things_counted_are_no_healing(say):
    assert say("{heal: [Ralph](who) gets [2](amount) of his [darts](thing) back}").status == "asked"


def test_they_are_the_newcomers_for_gear_and_the_party_for_rewards(say, table):
    say("{add: add [two](amount) [cultists](name)}")
    assert {
        change["who"] for change in say("{give: [they](who) have [3](amount) [torches](thing) [each](option)}").changes
    } == {"Cultist 1", "Cultist 2"}
    say("{roll: roll a [d6](amount)}")
    assert {change["who"] for change in say("{xp: give [them all](who) [50](amount) xp}").changes} == {
        "Megan",
        "Ralph",
        "Zitto",
    }


@pytest.mark.parametrize(
    ("who", "hurt"), [("you", ["Ralph"]), ("Megan", ["Megan"]), ("it", []), ("he", []), ("troll", [])]
)
def test_overheard_harm_must_say_whose_it_is(say, who, hurt):
    say("{spotlight: [Ralph](who) is up}")
    assert [change["who"] for change in say(f"@overheard {{damage: [3](amount) to [{who}](who)}}").changes] == hurt


def test_a_kind_beside_one_of_its_names_is_that_one(say):
    reply = say(
        "{contest: [Zitto](who) creeps by [Orc 2](target), "
        "his [dexterity](tested) against the [orc](target)'s [wisdom](their)}"
    )
    assert rollers(reply)[0] == ("Zitto", "Orc 2")


def test_a_bystander_may_be_called_he_as_well(say):
    reply = say(
        "{contest: [Megan](who) lies to the [monk](target), [charisma](tested) against [his](target) [wisdom 9](their)}"
    )
    assert (reply.status, "the monk" in reply.text) == ("done", True)


def test_one_more_of_several_who_are_alike_needs_no_question(say, table):
    say("{copy: a further [orc](who) turns up}")
    assert table.sheet("Orc 3")["hp"] == table.sheet("Orc 2")["hp"]


def test_more_of_a_sort_that_is_only_in_the_bestiary_come_from_there(say, table):
    say("{prep: keep a [ghoul](name) for later, [17](value) [hp](field)}")
    say("{copy: [2](amount) of those [ghouls](who)}")
    assert [table.sheet(f"Ghoul {number}")["hp"] for number in (1, 2)] == [17, 17]


def test_each_after_newcomers_is_each_of_them(say, table):
    reply = say("{add: add [two](amount) [imps](name)}, {give: [each](who) with a [net](thing)}")
    assert {change["who"] for change in reply.changes} == {"Imp 1", "Imp 2"}
    assert [item["name"] for item in table.sheet("Imp 2")["carried_items"]] == ["net"]


def test_a_heading_gives_its_side_to_the_whole_list(say, table):
    say("{add: [Monsters](option): [two](amount) [imps](name)}, and {add: [Vosk](name)}")
    say("{add: the [boss](option) is [Hurn](name)}, and {add: add [Tilly](name)}")
    assert [table.sheet(name)["side"] for name in ("Vosk", "Hurn", "Tilly")] == ["foes", "foes", "party"]


def test_a_blow_told_before_stated_damage_is_only_its_cause(say, table):
    reply = say("{grapple: a beam catches [Ralph](target)}, {damage: [he](who) takes [3](amount)}", 0.7, 0.9)
    assert (rollers(reply), [change["who"] for change in reply.changes]) == ([], ["Ralph"])


@pytest.mark.parametrize(("target", "kinds"), [("Megan", ["damage", "attack"]), ("Giant", ["damage"])])
def test_a_blow_after_stated_damage_counts_if_it_is_at_somebody_else(say, target, kinds):
    reply = say(f"{{damage: [Giant](who) takes [7](amount)}}, {{attack: [it](who) hits [{target}](target)}}", 1, 0.98)
    assert [ruling["kind"] for ruling in reply.rulings] == kinds


def test_words_with_no_slot_beside_a_clear_request_are_story(say, table):
    reply = say("{condition: The idol hums}. {condition: [Ralph](who) is [prone](condition)}", 0.75, 0.9)
    assert (reply.status, table.sheet("Ralph")["conditions"]) == ("done", ["prone"])


def test_coins_taken_out_of_something_are_added(say, table):
    say("{give: [Ralph](who) has [5](amount) [gold](thing)}")
    say("{give: [Ralph](who) coaxes [18](amount) [gold](thing) out of the bowl}")
    assert table.sheet("Ralph")["counters"]["gold"] == 23


def test_an_overheard_end_of_turn_is_counted_in_silence(say, table, dice):
    say("{initiative: roll initiative}")
    overheard = say("@overheard {end_turn: that ends [Ralph](who)'s turn}")
    assert (overheard.status, overheard.speech, "Ralph is done" in overheard.text) == ("done", "", True)
    assert "Megan is done" in say("{end_turn: that ends [Megan](who)'s turn}").speech


def test_what_a_find_is_worth_is_not_paid(say, table):
    say("{give: [Ralph](who) has [20](amount) [silver](thing)}")
    say("{buy: [Ralph](who) finds a [brooch](thing) worth [15 silver](price)}")
    assert (table.sheet("Ralph")["counters"]["silver"], "brooch" in str(table.sheet("Ralph"))) == (20, True)


def test_the_dice_of_one_thing_are_not_its_count(say):
    reply = say("{give: [Zitto](who) gets a [shield](thing), [1d4](amount)}")
    assert reply.text.startswith("Zitto gets a shield.")


def test_it_is_the_thing_of_the_turn_before(say, table):
    say("{give: [Ralph](who) finds [2](amount) [potions](thing)}")
    say("{use: [Ralph](who) drinks [it](thing)}")
    assert table.sheet("Ralph")["counters"]["potions"] == 1


def test_they_in_an_encounter_are_its_own_foes(say):
    reply = say("{prep: prepare [Ford](thing) with [three](amount) [imps](name), [they](who) hide in the reeds}")
    assert reply.text.startswith("Prepared Ford: 3 imps.")


def test_a_correction_about_some_other_thing_is_asked_about(say, table):
    say("{damage: [Ralph](who) takes [3](amount)}")
    reply = say("{correct: actually the [lantern](thing) was [4](amount)}")
    assert (reply.status, table.sheet("Ralph")["wear"]) == ("asked", 3)


def test_one_may_drink_another_s_potion(say, table):
    say("{give: [Megan](who) has [2](amount) [potions](thing)}, {damage: [Ralph](who) takes [5](amount)}")
    say("{use: [Ralph](who) drinks one of [Megan](other)'s [potions](thing)} and {heal: heals [4](amount)}")
    assert (table.sheet("Megan")["counters"]["potions"], table.sheet("Ralph")["wear"]) == (1, 1)


def test_a_figure_of_the_sheet_is_not_lost_in_a_change_to_a_thing(say):
    reply = say("{set: [Ralph](who) took [Toughness](thing), so [luck](field) is [14](value)}")
    assert (reply.status, reply.changes) == ("asked", [])


def test_a_question_about_dice_rolls_none(say):
    reply = say("{roll: how do I roll [d100](amount)}?")
    assert [ruling["kind"] for ruling in reply.rulings] == ["rule"]


def test_a_question_asked_again_says_sorry_once(say):
    say("{time_passes: time passes}")
    replies = [say("{answer: [wibble](option)}").text for _ in range(2)]
    assert replies == ["Sorry, I didn't follow. How long passes?"] * 2


def test_a_doubtful_note_beside_a_clear_call_is_story(say):
    reply = say("{check: [Ralph](who) rolls [luck](tested)} {note: as [the roof comes down](text)}", 0.95, 0.3)
    assert [ruling["kind"] for ruling in reply.rulings] == ["check"]


def test_clearing_them_all_away_never_means_the_heroes(say, table):
    say("{remove: clear them [all](who) away}")
    assert [sheet["name"] for sheet in table.sheets()] == ["Megan", "Ralph", "Zitto"]


def test_a_doubtful_sleep_in_a_story_is_not_slept(say, table):
    say("{damage: [Ralph](who) takes [3](amount)}")
    say("{sleep: the [party](who) sets off into the old barrow}, {check: [Megan](who) rolls [luck](tested)}", 0.42, 0.9)
    assert table.sheet("Ralph")["wear"] == 3


def test_the_odds_of_the_last_roll_roll_nothing(say, dice):
    say("{check: [Ralph](who) rolls [luck](tested)}")
    dice.next()
    assert [ruling["kind"] for ruling in say("{again odds: what were the odds on that}?").rulings] == ["odds"]
    say("{damage: [Ralph](who) takes [3](amount)}")
    assert (say("{again odds: what were the odds on that}?").status, dice.rolled) == ("refused", [])


def test_a_note_in_the_same_breath_stays_with_its_encounter(say):
    say("{prep: prep the [mill](thing): [two](amount) [wolves](name)}. {note: Note: [flour everywhere](text)}")
    assert "Flour everywhere" in say("{start_encounter: start the [mill](thing)}").text


LANTERN = "{buy: [Megan](who) buys a [lantern](thing) for [25 iron](price)}"


def carried(table, name):
    return {item["name"]: item.get("count", 1) for item in table.sheet(name).get("carried_items", [])}


@pytest.mark.parametrize(("figure", "lanterns", "left"), [(20, 1, 30), (2, 2, 25)])
def test_a_bare_figure_corrects_the_price_or_the_count_that_it_is_nearer(say, table, figure, lanterns, left):
    say("{give: [Megan](who) has [50](amount) [iron](thing)}")
    say(LANTERN)
    say(f"{{correct: sorry, that was [{figure}](amount)}}")
    assert (carried(table, "Megan")["lantern"], table.sheet("Megan")["counters"]["iron"]) == (lanterns, left)


def test_a_turn_can_be_corrected_any_number_of_times(say, table):
    say("{damage: [Ralph](who) takes [1](amount)}")
    for amount in range(2, 7):
        say(f"{{correct: no, [{amount}](amount)}}")
        assert table.sheet("Ralph")["wear"] == amount


@pytest.mark.parametrize(
    "turns",
    [
        [LANTERN, "{correct: sorry, it was only [20](amount)}"],
        ["{correct: it was [Orc 2](who) who surrendered}"],
    ],
    ids=["after a refusal", "about a condition"],
)
def test_a_correction_that_may_be_of_another_turn_is_confirmed(say, table, turns):
    say("{damage: [Ralph](who) takes [3](amount)}")
    before = table.sheets()
    assert ([say(turn).status for turn in turns][-1], table.sheets()) == ("asked", before)


def test_a_number_that_plain_things_are_set_to_is_how_many(say, table):
    say("{give: [Megan](who) has [3](amount) [lanterns](thing)}")
    say("{set: set [Megan](who)'s [lanterns](thing) to [1](value)}")
    assert sum(carried(table, "Megan").values()) == 1


@pytest.mark.parametrize(("taking", "keys"), [("[all](amount) of it", 1), ("the [coins](thing)", 0)])
def test_a_find_is_taken_without_naming_it_again(say, table, taking, keys):
    find = "{give: they find [7](amount) [copper](thing)} and {give: a [key](thing)}."
    say(f"{find} {{give: [Ralph](who) takes {taking}}}")
    assert (table.sheet("Ralph")["counters"], carried(table, "Ralph").get("key", 0)) == ({"copper": 7}, keys)


def test_half_of_what_a_sale_fetched_is_handed_on(say, table):
    say("{give: [Zitto](who) has [100](amount) [iron](thing)} and {give: a [ring](thing)}")
    say("{sell: [he](who) sells the [ring](thing) for [60 iron](price)}, {hand: [half](amount) to [Megan](target)}")
    assert [table.sheet(name)["counters"]["iron"] for name in ("Zitto", "Megan")] == [130, 30]


def test_healing_may_be_listed_before_the_one_who_gets_it(say):
    say("{check: the [giant](who) rolls [luck](tested)}")
    reply = say("{heal: take [4](amount) [wear](option)} and {heal: [1](amount) [tear](option) off [Megan](who)}")
    assert {ruling["who"] for ruling in reply.rulings} == {"Megan"}


def test_a_grapple_that_is_told_with_two_verbs_is_rolled_once(say):
    reply = say("{grapple: [Orc 1](who) grabs [Ralph](target)} and {grapple: drags [him](target) down}")
    assert len(reply.rulings) == 1


def test_someone_is_known_by_their_state_or_their_player(say, table):
    say("{condition: [Orc 2](who) is [stunned](condition)}")
    say("{set: [Tom](name) [plays](field) [Ralph](who)}")
    assert rollers(say("{attack: [Tom](who) hits the [stunned one](target)}")) == [("Ralph", "Orc 2")]
    assert say("@overheard {damage: [Tom](who) takes [2](amount)}").status == "ignored"


def test_he_may_be_the_foe_who_has_just_rolled_alone(say):
    say("{check: [Ralph](who) rolls [luck](tested)}")
    say("{morale: [Orc 1](who) checks morale}")
    assert say("{condition: [he](who) [surrenders](condition)}").choices == ["Orc 1", "Ralph"]


@pytest.mark.parametrize("verb", ["add", "roll_up"])
@pytest.mark.parametrize(
    "words",
    ["[Tom](name) plays [Pip](name)", "[Pip](name) is [Tom](name)'s character"],
)
def test_a_newcomers_player_is_told_from_the_newcomer(say, table, verb, words):
    say(f"{{{verb}: {words}, a [thief](trait), [d8](value) [hit die](field)}}")
    assert table.sheet("Pip")["player"] == "Tom"


def test_a_sheet_with_no_abilities_is_rolled_up_once(say, table):
    say("{add: [Oriel](name), a [wizard](trait), [d6](value) [hit die](field)}")
    statuses = [say("{roll_up: roll [Oriel](name)'s abilities}").status for _ in range(2)]
    assert (statuses, len(table.sheet("Oriel")["abilities"])) == (["done", "refused"], 9)


def test_a_level_is_told_beside_other_figures(say):
    assert "level is 4" in say("{look: what [level](field) is [Zitto](who), and how much [XP](field) has he}").text


@pytest.mark.parametrize(("words", "status"), [("plus 4 because he's bigger", "done"), ("plus 4", "asked")])
def test_the_defenders_bonus_is_never_given_to_the_attacker(say, words, status):
    reply = say(f"{{attack: the [giant](who) hits [Megan](target), she gets [{words}](their)}}")
    assert (reply.status, "modifier +4" in reply.text, "4 for size" in reply.text) == (status, False, status == "done")


@pytest.mark.parametrize(("words", "secret"), [("[spot hidden](tested) roll", False), ("hidden roll", True)])
def test_a_skills_own_name_asks_for_no_secrecy(table, words, secret):
    line, seat = corpus.parse(f"{{check: a {words}}}"), table._host._seat
    sentence = sentence_of(line.text, seat.campaign.game, seat.roster())
    assert heard_in(sentence, line.marks(sentence.words)).frames[0].has("secret") is secret
