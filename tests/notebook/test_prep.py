"""Preparing foes, the library, pasted stat blocks, tables by talking and the session's end."""

from assistant.campaign.log import write_log
from assistant.frontends.discord.channels import Channels, Seat
from assistant.host import Host


def cast(evening):
    return [sheet["name"] for sheet in evening.host.sheets()]


def test_an_encounter_waits_offstage_until_it_is_started(evening):
    before = evening.host.sheets()
    reply = evening.do("prep an encounter called the barrow: three wights with rusty keys, and Grukk, an ogre")
    assert (evening.host.sheets(), reply.changes) == (before, [])
    assert "wight" not in evening.seen_by_players() and not evening.host.prepared("player")["encounters"]
    evening.restart()
    assert [foe["count"] for foe in evening.host.prepared()["encounters"][0]["foes"]] == ["3", "1"]
    evening.order("start_encounter", encounter="barrow fight")
    assert cast(evening)[4:] == ["Wight 1", "Wight 2", "Wight 3", "Grukk"]
    assert "rusty key" in str(evening.host.sheet("Wight 2")) and "key" not in str(evening.host.sheet("Grukk"))
    evening.order("undo")
    assert evening.host.sheets() == before


def test_foes_who_are_put_away_come_back_as_they_were(evening):
    evening.host.edit("Goblin", {"conditions": ["drunk"]})
    goblin = evening.host.sheet("Goblin")
    evening.order("put_away")
    assert "Goblin" not in cast(evening)
    evening.order("start_encounter")
    assert (evening.host.sheet("Goblin"), evening.host.prepared()["encounters"]) == (goblin, [])


def test_the_bestiary_goes_out_to_a_file_and_back(evening):
    evening.order("remember_foe", names=["bog wight"], determiners=["a"], traits=[{"name": "undead"}])
    kept, file = evening.host.prepared()["bestiary"], evening.folder / "bestiary.yml"
    file.write_text(evening.host.export_bestiary())
    evening.order("drop_prep", sort="wight")
    assert evening.host.prepared()["bestiary"] == []
    evening.host.load_bestiary(file)
    assert (evening.host.prepared()["bestiary"], len(cast(evening))) == (kept, 4)


def test_the_library_serves_another_campaign_and_no_other_owner(evening):
    evening.order("save_monster", names=["bog wight"], traits=[{"name": "undead"}])
    other = Host.open(evening.folder / "other.db", evening.game)
    other.do([{"move": "add", "request": {"names": ["bog wights"], "count": "2"}}])
    assert other.sheet("Bog Wight 2")["described_as"] == {"kin": "undead"}
    assert other.do([{"move": "list_foes"}], role="player", speaker="Sam").status == "refused"
    other.use_library_of("someone else")
    assert other.prepared()["library"]["monster"] == []
    other.close()
    evening.order("undo")
    assert evening.host.prepared()["library"]["monster"] == []


def test_a_weapon_in_the_library_brings_its_figures(evening_of):
    evening = evening_of("dragon")
    evening.order("save_to_library", thing="meteor hammer", figures={"multiplier": 4})
    evening.order("give", who=["Megan"], thing="meteor hammer")
    assert [(w["name"], w["multiplier"]) for w in evening.host.sheet("Megan")["weapons"]] == [("meteor hammer", 4)]


def test_a_character_in_one_breath_is_read_back_once(evening):
    reply = evening.do("add Tansy, a halfling cook, she has a ladle and 12 gold")
    assert reply.parts[0]["headline"] == "Tansy joins the party." and len(reply.parts) == 2
    assert all(word in reply.text for word in ("halfling", "cook", "ladle", "12 gold"))
    assert (evening.host.sheet("Tansy")["pronoun"], evening.counters("Tansy")) == ("she", {"gold": 12})


def test_what_a_stat_block_cannot_place_is_noted_for_the_dm(evening_of):
    evening = evening_of("dragonhead")
    reply = evening.do("**Cave Lurker**, monster\nHP 42 / Swagger 15 / AC lots\nIt rusts in the rain.")
    sheet = evening.host.sheet("Cave Lurker")
    assert (sheet["hp"], sheet["described_as"]["notes"]) == (42, ["Swagger 15", "AC lots", "It rusts in the rain"])
    assert "Swagger 15" in reply.text and "swagger" not in evening.seen_by_players()


def test_a_stat_block_that_makes_no_sense_adds_nobody(evening_of):
    evening = evening_of("dragonbane")
    assert (evening.say("Blorp\nZing 4\nZang 9").status, len(cast(evening))) == ("refused", 4)


def test_a_table_is_made_changed_and_shown_without_a_roll(evening, dice):
    entries = [{"rows": [1, 2, 3, 4]}, {"rows": [5, 6]}]
    evening.order("make_table", table="verdicts", texts=["guilty", "innocent"], entries=entries)
    evening.order("change_row", table="verdicts", texts=["exile"], entries=[{"rows": [4]}])
    shown = evening.order("list_tables", table="verdicts").text
    assert (shown.splitlines()[1:], dice.rolled) == (["1-3: guilty", "4: exile", "5-6: innocent"], [])
    gap = evening.ask("make_table", table="gappy", texts=["a", "b"], entries=[{"rows": [1]}, {"rows": [3]}])
    assert "no entry for 2" in gap.text


def test_the_recap_leaves_out_what_was_corrected_or_undone_as_the_log_does(evening_of):
    evening = evening_of("dragonhead")
    evening.host.edit("Ralph", {"hp": 20})
    evening.do("Ralph takes 3", "make that 2", "Megan finds 30 gold", "Ralph has 20 arrows", "undo")
    evening.order("note", texts=["the miller lies"])
    for text in (
        evening.order("end_session").text,
        evening.do("where were we?").text,
        write_log(evening.host.campaign),
    ):
        assert all(words in text for words in ("Ralph (wear 2)", "30 gold.", "The miller lies")), text
    assert "miller" not in evening.seen_by_players()
    evening.do("Ralph takes 3")
    assert "gold" not in evening.order("end_session").text


def test_a_hero_who_is_not_plainly_named_is_removed_only_with_a_yes(evening):
    evening.order("spotlight", who="Ralph")
    assert (evening.say("he heads off, get rid of him").status, len(cast(evening))) == ("asked", 4)
    evening.do("yes")
    assert "Ralph" not in cast(evening)


def test_a_discord_dm_has_a_library_of_their_own_on_each_server():
    channels, here = Channels("dragonhead"), Seat(channel=1, user=7, server=100)
    others = [Seat(2, 7, 100), Seat(3, 7, 200), Seat(4, 8, 100)]
    for seat in (here, *others):
        channels.start(seat, None, sample=False, is_owner=False)
    channels.say(here, "Save the bog wight to my library.", 1)
    seen = ["bog wight" in channels.say(seat, "What's in my library?", 2).own for seat in others]
    channels.close()
    assert seen == [True, False, False]


def test_foes_who_are_put_away_keep_their_nicknames_and_timers(evening):
    evening.order("nickname", who="Goblin", name="Snag")
    evening.order("condition", who=["Goblin"], gained=["drunk"], length={"parts": [["10", 60]]})
    evening.order("put_away")
    evening.do("an hour passes")
    evening.order("start_encounter")
    records = evening.host.campaign.records()
    assert list(records["cast"]["nicknames"].values()) == ["Goblin"]
    assert [(timer["who"], timer["seconds"]) for timer in records["timers"]["running"]] == [("Goblin", 600)]


def test_dragons_walkthrough_asks_for_each_primary(evening_of):
    evening = evening_of("dragon")
    answers = {"body": 4, "reflexes": 5, "mind": 3, "social": 2, "tao": 0}
    order = {"move": "walkthrough", "request": {"names": ["Lian"], "traits": [{"name": "monk"}]}}
    assert "Body" in evening.host.do([order]).text
    assert evening.host.do([{**order, "answers": answers}]).status == "done"
    stats = evening.host.sheet("Lian")["stats"]
    assert [stats[name] for name in ("health", "energy", "wit", "grace", "chi")] == [4, 5, 3, 2, 0]


def test_a_shield_is_read_back_once(evening_of):
    shield = {"who": ["Hask"], "thing": "shield", "figures": {"ac_bonus": 2}}
    orders = [{"move": "add", "request": {"names": ["Hask"]}}, {"move": "give", "request": shield}]
    assert evening_of("agama").host.do(orders).text.count("shield") == 1


def test_a_kin_taken_for_a_second_name_is_no_second_newcomer(evening):
    evening.order("add", names=["Hilde", "human knight"])
    assert cast(evening)[4:] == ["Hilde"] and "human" in str(evening.host.sheet("Hilde"))


def test_several_of_a_weapon_that_also_names_a_skill(evening_of):
    evening = evening_of("dragon")
    evening.order("give", who=["Ralph"], thing="knives", count="2")
    assert [weapon["name"] for weapon in evening.host.sheet("Ralph")["weapons"]] == ["knife"]
