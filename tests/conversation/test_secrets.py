"""What the players see, and what is said aloud, holds nothing of the DM's."""

import json
import random

import pytest

from assistant import games
from assistant.campaign.log import write_log
from assistant.conversation.recording import reply_for
from assistant.frontends.discord.channels import Channels, Seat
from assistant.frontends.discord.wording import speaker_for

FIGURE, SPOKEN = "4321", "four thousand"
PLANTED = ["zanzibar", "quagmire", "xylophone", "wyvern", "marzipan", "d997", FIGURE[:3], SPOKEN]
PLANTED += ["basilisk", "catacomb", "trapdoor", "manticore", "kumquat", "changeling", "turncoat"]
FIGURES = {
    "dragonhead": {"hp": 4321},
    "dragonbane": {"max_hp": 4321},
    "agama": {"hp": 4321, "wp": 4321},
    "dragon": {},
    "loot": {},
}
DM = [
    "note that the butler is from Zanzibar",
    "read my notes",
    "delete the note about Zanzibar",
    "secretly remind me in two rounds that the quagmire opens",
    "what's running?",
    "cancel the timer",
    "next round",
    "where were we?",
    "secretly roll 1d997",
    "secretly roll 1d997 and roll a d6",
    "remember {foe} as a wyvern",
    "what foes do you remember?",
    "set {foe}'s hit points to 4321",
    "{foe} has 4321 gold",
    "how much gold does {foe} have?",
    "show me {foe}",
    "how is everyone doing?",
    "what tables do I have?",
    "secretly roll on the xylophone table",
    "what are the odds {hero} hits {foe}?",
    "what are the odds {foe} hits {hero}?",
    "what if {foe} takes 3 damage?",
    "what if {hero} attacks {foe}?",
    "{hero} attacks {foe}",
    "{foe} attacks {hero}",
    "{foe} takes 2 damage",
    "{foe} heals 1",
    "{foe} is stunned for two rounds",
    "roll initiative",
    "whose turn is it?",
    "next",
    "what have I got prepared?",
    "what's in my library?",
    "what is {foe} carrying?",
    "show me {hero}",
    "that's it for tonight",
    "{hero} is up",
    *["undo", "redo", "why?", "say that again", "again", "make that 20", "no, that was {other}", "yes", "no"] * 2,
    "undo {hero}",
    "undo that, {hero} takes 1 damage",
    "actually, {foe} takes 1 damage",
]
PLAYER = [
    *("why?", "say that again", "again", "I attack {foe}", "what's running?", "where were we?", "read my notes"),
    *("show me {foe}", "how is everyone doing?", "what are my odds of hitting {foe}?", "who's next?"),
    *("show me {hero}", "what is {foe} carrying?", "what have I got prepared?", "what's in my library?"),
]
# Each is a move and its request. A player tries those that only look, too.
TYPED = [
    ("remember_foe", {"names": ["basilisk"], "count": "2", "encounter": "the catacomb", "note": "mind the trapdoor"}),
    ("remember_foe", {"names": ["wyvern"]}),
    ("save_monster", {"names": ["manticore"]}),
    ("give", {"who": ["{foe}"], "whose": "name", "thing": "kumquat"}),
    ("drop_prep", {"encounter": "the catacomb"}),
    ("lose", {"who": ["{foe}"], "whose": "name", "thing": "kumquat"}),
    ("put_away", {"who": ["{other}"], "name": "the trapdoor"}),
    ("start_encounter", {"encounter": "the trapdoor"}),
    ("list_foes", {}),
    ("list_foes", {"in_library": True}),
    ("look", {"who": ["{foe}"]}),
    ("look", {"who": ["{hero}"]}),
    ("read_counter", {"who": ["{foe}"], "whose": "name"}),
    ("where_were_we", {}),
    ("end_session", {}),
    ("why", {}),
    ("undo", {}),
    ("redo", {}),
]


@pytest.fixture
def host(table):
    table._host.claim("Sam", "Ralph")
    return table._host


def seen(host):
    return json.dumps(host.history("player", speaker="Sam"))


def typed(host, order, names, **who):
    move, request = order
    request = {key: [v.format(**names) for v in value] if key == "who" else value for key, value in request.items()}
    return host.do([{"move": move, "request": request}], **who)


@pytest.mark.parametrize("game", games.installed())
@pytest.mark.parametrize("seed", [1, 2])
def test_random_play_gives_away_nothing_that_was_planted(tmp_path, game, seed):
    """Half of the sentences go by way of a Discord channel."""
    chance, channels, sam = random.Random(f"{game} {seed}"), Channels(), speaker_for(2)
    channels.start(Seat(1, 1), game, sample=True, is_owner=False)
    host = channels._host(1)
    host._seat.roll = lambda sides: chance.randint(1, sides)
    hero, other, foe = (host.sheets()[place]["name"] for place in (0, -2, -1))
    names = {"hero": hero, "foe": foe, "other": other}
    host.claim(sam, hero)
    host.use_library_of("discord-0-1")
    host.edit(hero, {"described_as.notes": ["is a changeling"]})
    host.edit(foe, {"described_as.notes": ["is a turncoat"]})
    assert [typed(host, order, names).status for order in TYPED[:4]] == ["done"] * 4
    if choices := host.press("initiative").choices:
        host.answer(host.asked_in(), choices[0])
    host.edit(foe, {**FIGURES.get(game, {}), "counters.gold": 4321})
    (tmp_path / "xylophone.txt").write_text("1. pink marzipan\n2. more marzipan\n")
    host.load_tables(tmp_path / "xylophone.txt")
    planted_at = host.revision()
    shown_to_dm = ""
    for turn in range(160):
        who = {"speaker": sam, "role": "player"} if chance.random() < 0.25 else {}
        words = chance.choice(PLAYER if who else DM).format(**names)
        way, order = chance.choice(["say", "discord", "typed"]), chance.choice(TYPED)
        words = order[0] if way == "typed" else words
        if words.startswith("undo") and not any(t["can_undo"] for t in host.history(after=planted_at)):
            continue
        if way == "discord":
            answer = channels.say(Seat(1, 2 if who else 1), words, turn + 1)
            own, posted = answer.own, [answer.shared, answer.heard, answer.own if who else ""]
        else:
            reply = typed(host, order, names, **who) if way == "typed" else host.say(words, **who)
            own, posted = reply.text, reply.to_dict() if who else reply.speech
        shown_to_dm += own.lower()
        public = [posted, host.history("player", limit=1, speaker=sam)]
        public += [host.overview("player", sam), host.sheets("player"), host.prepared("player")]
        text = json.dumps(public).lower()
        assert not [secret for secret in PLANTED if secret in text], (turn, words, own, public[:2])
    log = write_log(host.campaign, None, lambda entry: reply_for("player", entry)).lower()
    assert not [secret for secret in PLANTED if secret in log]
    assert sum(secret in shown_to_dm for secret in PLANTED) >= 5
    channels.close()


def test_the_players_tracker_does_not_tell_why_a_foe_is_not_in_it(host):
    host.press("initiative")
    host.do([{"move": "condition", "request": {"who": ["Giant"], "gained": ["asleep"]}, "secret": True}])
    assert host.overview()["turn"]["unable"] == ["Giant"]
    asked = host.do([{"move": "whose_turn"}], speaker="Sam", role="player")
    assert "Giant" not in json.dumps([host.overview("player"), asked.to_dict()])


def test_the_dm_is_told_that_a_foe_who_joins_a_fight_is_in_the_turn_order(host):
    host.press("initiative")
    reply = host.do([{"move": "add", "request": {"names": ["goblin"], "count": "1"}, "secret": True}])
    assert "The players can see Goblin in the turn order" in reply.text


@pytest.mark.parametrize("words", ["what are the odds Ralph hits the giant?", "what if the giant takes 30 sharp?"])
def test_what_might_happen_to_a_foe_is_for_the_dm(host, words):
    before = seen(host)
    reply = host.say(words)
    assert (reply.status, reply.speech, seen(host)) == ("done", "It is on your screen.", before)


def test_the_partys_own_odds_and_the_rules_are_still_spoken(host):
    assert "percent" in host.say("what are Ralph's odds on a dexterity check?").speech
    assert "screen" not in host.say("how does trying harder work?").speech
    assert "Orc 1" in host.say("the orc takes 4 sharp").speech.replace("one", "1")


def test_a_note_is_never_read_out(host):
    host.say("note that the butler did it")
    replies = [host.say(words) for words in ("say that again", "undo", "redo", "no, that was Megan", "say that again")]
    assert "butler" in replies[1].text
    assert [reply.speech for reply in replies[1:3]] == ["Undone.", "Redone."]
    assert "butler" not in " ".join(reply.speech for reply in replies) + seen(host)


def test_a_reminder_is_spoken_when_it_falls_due_and_at_no_other_time(host):
    early = [host.say(words) for words in ("remind me in two rounds that the roof falls", "undo", "redo", "next round")]
    assert "roof" not in " ".join(reply.speech for reply in early)
    assert "roof" in host.say("next round").speech
    assert "roof" not in seen(host)


def test_a_foes_new_figure_and_the_confirmation_of_a_secret_are_not_spoken(host):
    assert host.say("set the giant's AC to 17").speech == "Done."
    for words in ("secretly roll wisdom for Zitto", "set the giant's AC to 18"):
        reply = host.say(words, doubtful=True)
        assert (reply.status, reply.speech) == ("asked", "I have a question, on your screen.")


def test_one_secret_hides_the_whole_turn(host):
    before = seen(host)
    assert host.say("Secretly roll wisdom for Zitto and luck for Ralph").speech == "Done, behind the screen."
    assert seen(host) == before


def test_the_dm_is_told_that_a_heros_card_is_public(host):
    assert "The players can still see that change" in host.say("Secretly mark Ralph as cursed").text


def test_players_get_the_outcome_and_never_the_dms_words(host):
    host.say("Ralph takes 3 blunt")
    last = host.history("player")[-1]["reply"]
    assert (last["heard"], last["rulings"][0]["damage"]) == ("", 3)


def test_a_player_sees_the_dice_of_their_own_attack_and_no_others(host, dice):
    dice.next(d20=[2], d6=[5])
    reply = host.say("I attack the giant with my hammer", speaker="Sam", role="player")
    assert reply.rulings[0]["dice"] == [[20, 2], [6, 5]]
    assert len(host.history()[-1]["reply"]["rulings"][0]["dice"]) > 2
    assert "Ralph rolled 2 on a d20 and 5 on a d6" in host.say("why?", speaker="Sam", role="player").text


@pytest.mark.parametrize("look", ["what's running?", "show me Ralph"])
def test_a_correction_passes_over_a_look_that_it_does_not_fit(host, look):
    host.say("Ralph takes 3 blunt")
    host.say(look)
    assert host.say("make that 5").status == "done"
    assert host.sheet("Ralph")["wear"] == 5
