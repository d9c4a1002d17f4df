import pytest


def test_an_evening_of_arrows_and_gold(evening):
    evening.do("Ralph has 20 arrows")
    reply = evening.do("he uses an arrow")
    assert reply.changes == [{"who": "Ralph", "field": "counters.arrows", "from": 20, "to": 19}]
    evening.do("Megan finds 30 gold", "she gives Zitto 10 gold")
    assert "1 left over" in evening.do("split 100 gold among the party").text
    evening.restart()
    assert [evening.counters(name).get("gold") for name in ("Ralph", "Megan", "Zitto", "Goblin")] == [33, 53, 43, None]
    assert "19 arrows" in evening.do("how many arrows has Ralph got?").text
    assert ("arrows", "19") in evening.host.overview()["cards"][0]["facts"]
    evening.do("undo")
    assert evening.counters("Megan") == {"gold": 20}


@pytest.mark.parametrize(
    ("sentence", "ralph", "megan"),
    [
        ("Ralph spends 4 gp on a room", {"gold": 6}, {}),
        ("Ralph pays the ferryman three gold pieces", {"gold": 7}, {}),
        ("Ralph buys 12 arrows for 2 gold", {"gold": 8, "arrows": 12}, {}),
        ("Ralph hands all his gold to Megan", {"gold": 0}, {"gold": 10}),
        ("Megan takes 4 gold from Ralph", {"gold": 6}, {"gold": 4}),
        ("the mayor gives Megan 25 silver", {"gold": 10}, {"silver": 25}),
        ("give Megan 5 gold", {"gold": 10}, {"gold": 5}),
        ("deduct 5 gold from Ralph", {"gold": 5}, {}),
        ("set Ralph's gold to 50", {"gold": 50}, {}),
        ("Ralph has 5 more gold", {"gold": 15}, {}),
        ("Ralph is out of gold", {"gold": 0}, {}),
        ("Megan has 6 bolts and 9 silver", {"gold": 10}, {"bolts": 6, "silver": 9}),
        ("Ralph loses 2 gold and Megan finds 3 gold", {"gold": 8}, {"gold": 3}),
        ("divide 9 gold between Ralph and Megan", {"gold": 14}, {"gold": 4}),
    ],
)
def test_ways_of_saying_it(evening, sentence, ralph, megan):
    evening.do("Ralph has 10 gold", sentence)
    assert (evening.counters("Ralph"), evening.counters("Megan")) == (ralph, megan)


@pytest.mark.parametrize(
    "sentence",
    [
        "Ralph spends 11 gold",
        "Ralph gives Megan 11 gold",
        "Ralph buys 5 arrows for 11 gold",
        "Megan uses an arrow",
        "Ralph has -3 gold",
        "Ralph finds 2.5 gold",
        "Ralph finds 99999999999 gold",
        "Ralph finds a gold ring",
        "Ralph doesn't spend 3 gold",
        "if Ralph spends 3 gold he can have the room",
        "does Ralph have 3 gold?",
        "Gandalf finds 3 gold",
        "the room costs 3 gold",
    ],
)
def test_what_changes_no_counter(evening, sentence):
    evening.do("Ralph has 10 gold")
    evening.say(sentence)
    assert [sheet["counters"] for sheet in evening.host.sheets()] == [{"gold": 10}, {}, {}, {}]


def test_has_found_adds(evening_of):
    evening = evening_of("dragonhead")
    evening.do("Ralph has 10 gold", "Ralph has found 5 gold")
    assert evening.counters("Ralph") == {"gold": 15}


def test_what_is_no_supply_is_an_item_with_a_count(evening_of):
    evening = evening_of("dragonhead")
    evening.do("Ralph has 4 marbles", "Ralph loses a marble", "make that 2")
    assert evening.host.sheet("Ralph")["carried_items"] == [{"name": "marble", "count": 2}]


def test_a_find_by_the_party_goes_into_the_stash(evening):
    assert "stash" in evening.do("the party finds 50 silver").text
    evening.do("split the stash")
    assert evening.counters("Zitto") == {"silver": 16}


def test_a_player_spends_only_their_own(evening):
    evening.do("Ralph has 10 gold", "Megan has 10 gold", "the goblin has 77 gold")
    assert evening.as_player("I give Megan 3 gold").status == "done"
    for sentence in ("Ralph finds 5 gold", "Megan spends 1 gold", "I take 2 gold from Megan", "split 90 gold"):
        assert evening.as_player(sentence).status != "done", sentence
    assert evening.as_player("how much gold does the goblin have?").status == "refused"
    assert (evening.counters("Ralph"), evening.counters("Megan")) == ({"gold": 7}, {"gold": 13})
    assert "77" not in evening.seen_by_players()


@pytest.mark.parametrize(
    ("game", "sentence"),
    [
        ("dragonhead", "Ralph has 3 mojo"),
        ("dragonhead", "Ralph finds 300 XP"),
        ("agama", "Ralph finds 2 mojo"),
        ("dragonbane", "Ralph spends 2 willpower"),
        ("dragon", "Ralph uses 2 phases"),
        ("loot", "Ralph has 10 slots"),
        ("loot", "Ralph has 2 torches"),
    ],
)
def test_a_games_own_resource_is_no_counter(evening_of, game, sentence):
    evening = evening_of(game)
    if evening.say(sentence).status == "asked":
        evening.say("yes")
    assert evening.counters("Ralph") == {}


@pytest.mark.parametrize("sentence", ["Ralph finds a torch", "Ralph picks up a potion"])
def test_gear_still_takes_a_slot(evening_of, sentence):
    evening = evening_of("loot")
    evening.do(sentence)
    assert [slot["item"] for slot in evening.host.sheet("Ralph")["slots"].values()] == sentence.split()[-1:]


def test_overheard_talk_changes_nothing(evening):
    evening.do("Ralph has 20 arrows and 10 gold", "the torch burns for an hour")
    before = evening.host.sheets(), evening.host.overview()["panels"]
    for sentence in (
        "Megan finds 30 gold",
        "Ralph uses an arrow",
        "I'll give you 10 gold for it",
        "how much gold is in the chest?",
        "let's split the gold later",
        "I think I have like 20 arrows left",
        "the pizza gets here in ten minutes",
        "give me five minutes",
        "we've been playing for three hours",
        "a torch burns for an hour, right?",
        "remind me in ten minutes to move my car",
        "I'll get the next round",
        "note that down, it sounds important",
        "where were we?",
    ):
        assert evening.say(sentence, overheard=True).status == "ignored", sentence
    assert (evening.host.sheets(), evening.host.overview()["panels"]) == before
