"""What a recap counts, and what is said once. Typed requests only."""

import pytest

from assistant.campaign.log import last_recap


def story(evening):
    return {title: text for title, text in last_recap(evening.host.campaign).lines() if text}


def test_starting_gear_is_no_gain_and_what_was_found_and_spent_is_both(evening):
    evening.order("add", names=["Osric"])
    evening.order("give", who=["Osric"], thing="lantern")
    evening.order("give", who=["Osric"], thing="gold", count="20", ways=["has"])
    evening.order("give", who=["Ralph"], thing="mirror", ways=["has"])
    evening.order("give", who=["Megan"], thing="silver", count="30", ways=["gains"])
    evening.order("lose", who=["Megan"], thing="silver", count="30")
    evening.order("lose", who=["Osric"], thing="gold", count="5")
    assert story(evening) == {"Gained": "30 silver.", "Spent or lost": "30 silver and 5 gold."}
    assert "silver 0" not in evening.order("where_were_we").text


def test_the_hurt_are_heroes_as_they_stand_now(evening_of):
    evening = evening_of("dragonhead")
    for name in ("Ralph", "Megan", "Goblin"):
        evening.host.edit(name, {"hp": 20})
        evening.order("damage", who=[name], amount="6")
    evening.order("sleep", who=["Megan"])
    evening.order("damage", who=["Megan"], amount="2")
    evening.order("sleep", who=["Ralph"])
    assert story(evening) == {"Foes hurt": "Goblin (wear 6).", "Hurt": "Megan (wear 2)."}


def test_the_session_s_end_does_not_repeat_a_recap(evening):
    evening.order("give", who=["Megan"], thing="gold", count="30", ways=["gains"])
    assert "Gained" in evening.order("where_were_we").text
    text = evening.order("end_session").text
    assert "That's the session." in text and "Gained" not in text and "Foes on the table" not in text
    assert "Gained" in evening.order("where_were_we").text


@pytest.mark.parametrize(
    ("numbers", "said"),
    [
        ([2, 1, 3], "Orc 1, Orc 2, Orc 3"),
        ([4, 2, 1, 3], "Orc 1 to Orc 4"),
        ([5, 4, 2, 1], "Orc 1, Orc 2, Orc 4, Orc 5"),
    ],
)
def test_all_who_leave_the_table_share_a_sentence(evening_of, numbers, said):
    evening = evening_of("dragonhead")
    evening.order("add", names=["orcs"], count="5")
    parties = [[f"Orc {number}" for number in numbers], ["Goblin"]]
    reply = evening.host.do([{"move": "remove", "request": {"who": who}} for who in parties])
    assert reply.text == f"{said} and Goblin are off the table."


def test_a_group_s_shift_rest_is_one_sentence(evening_of):
    reply = evening_of("dragonbane").order("rest", who=["Ralph", "Megan", "Zitto"], length="shift")
    assert reply.text == "Ralph, Megan and Zitto rest for a shift, and are back to full HP and WP."


def test_an_encounter_s_note_is_given_to_the_dm_alone(evening):
    evening.order("remember_foe", encounter="Mill Ambush", names=["wolves"], count="2", note="the miller is in on it")
    for move in ("list_foes", "start_encounter"):
        reply = evening.order(move, encounter="Mill Ambush")
        assert "miller is in on it" in reply.text and "miller" not in reply.speech
    assert "miller" not in evening.seen_by_players()
