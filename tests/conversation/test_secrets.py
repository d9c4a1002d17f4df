"""What the players see, and what is said aloud, holds nothing of the DM's."""

import json
import random

import pytest

from assistant import games
from assistant.campaign.log import write_log
from assistant.conversation.recording import reply_for
from assistant.host import Host

FIGURE, SPOKEN = "4321", "four thousand"
PLANTED = ["zanzibar", "quagmire", "xylophone", "wyvern", "marzipan", "d997", FIGURE[:3], SPOKEN]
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
    "{hero} is up",
    *["undo", "redo", "why?", "say that again", "again", "make that 20", "no, that was {other}", "yes", "no"] * 2,
    "undo {hero}",
    "undo that, {hero} takes 1 damage",
    "actually, {foe} takes 1 damage",
]
PLAYER = [
    *("why?", "say that again", "again", "I attack {foe}", "what's running?", "where were we?", "read my notes"),
    *("show me {foe}", "how is everyone doing?", "what are my odds of hitting {foe}?", "who's next?"),
]


@pytest.fixture
def host(table):
    table._host.claim("Sam", "Ralph")
    return table._host


def seen(host):
    return json.dumps(host.history("player", speaker="Sam"))


@pytest.mark.parametrize("game", games.installed())
@pytest.mark.parametrize("seed", [1, 2])
def test_random_play_gives_away_nothing_that_was_planted(tmp_path, game, seed):
    chance = random.Random(f"{game} {seed}")
    host = Host.open(tmp_path / "play.db", game, lambda sides: chance.randint(1, sides), sample=True)
    hero, other, foe = (host.sheets()[place]["name"] for place in (0, -2, -1))
    host.claim("Sam", hero)
    host.edit(foe, {**FIGURES.get(game, {}), "counters.gold": 4321})
    (tmp_path / "xylophone.txt").write_text("1. pink marzipan\n2. more marzipan\n")
    host.load_tables(tmp_path / "xylophone.txt")
    planted_at = host.revision()
    shown_to_dm = ""
    for turn in range(120):
        who = {"speaker": "Sam", "role": "player"} if chance.random() < 0.25 else {}
        words = chance.choice(PLAYER if who else DM).format(hero=hero, foe=foe, other=other)
        if words.startswith("undo") and not any(t["can_undo"] for t in host.history(after=planted_at)):
            continue
        reply = host.say(words, **who)
        shown_to_dm += reply.text.lower()
        public = [reply.to_dict() if who else reply.speech, host.history("player", limit=1, speaker="Sam")]
        public += [host.overview("player", "Sam"), host.sheets("player")]
        text = json.dumps(public).lower()
        assert not [secret for secret in PLANTED if secret in text], (turn, words, reply.text, public[:2])
    log = write_log(host.campaign, None, lambda entry: reply_for("player", entry)).lower()
    assert not [secret for secret in PLANTED if secret in log]
    assert sum(secret in shown_to_dm for secret in PLANTED) >= 3
    host.close()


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
    replies = [host.say(words) for words in ("no, that was Megan", "undo", "redo", "say that again")]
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


def test_a_correction_passes_over_a_look_at_the_timers(host):
    host.say("Ralph takes 3 blunt")
    host.say("what's running?")
    assert host.say("make that 5").status == "done"
    assert host.sheet("Ralph")["wear"] == 5
