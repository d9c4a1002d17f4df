import asyncio
import functools
import logging
import threading

import discord
import pytest
import yaml

from assistant import HenchmanError, Table
from assistant.host import Host

DM, PLAYER, GUEST = 1, 2, 3
TABLE, OTHER, THREAD, UNCACHED_THREAD, DIRECT = 11, 12, 13, 14, 15

SHEETS = b"""
game: dragonhead
characters:
  - {name: Ralph, pronoun: he, hit_points: 10, abilities: {luck: 10}}
  - {name: Megan, pronoun: she, hit_points: 10, abilities: {luck: 10}}
  - {name: Ogre, pronoun: it, side: foes, hit_points: 777}
  - {name: Red Imp, pronoun: it, side: foes, hit_points: 10, abilities: {luck: 10}}
  - {name: Blue Imp, pronoun: it, side: foes, hit_points: 10, abilities: {luck: 10}}
"""


def run(test):
    @functools.wraps(test)
    def in_a_loop(**fixtures):
        asyncio.run(test(**fixtures))

    return in_a_loop


async def begin(server):
    await server.slash(DM, "start", game="dragonhead")
    imported = await server.slash(DM, "import", file=("party.yml", SHEETS))
    assert "Ogre" in imported.private
    assert imported.public == ""
    await server.slash(PLAYER, "claim", character="megan")


async def sheets(server, where=TABLE):
    exported = await server.slash(DM, "export", where)
    assert exported.posts[0].channel is None
    return {sheet["name"]: sheet for sheet in yaml.safe_load(exported.posts[0].file)["characters"]}


@run
async def test_the_headline_sentence_is_answered_in_the_channel(connect):
    async with connect() as server:
        assert "/start" in (await server.say(DM, "roll a d6")).private
        assert "Dragonhead begins" in (await server.slash(DM, "start", sample=True)).public
        said = await server.say(DM, "give me a hard dexterity check, he tries harder")
        assert said.public.startswith(f"> <@{DM}> give me a hard dexterity check")
        assert "strength" in said.public
        assert said.private == ""
        assert sum(sheet.get("wear", 0) for sheet in (await sheets(server)).values()) >= 1


@run
async def test_it_asks_for_no_privileged_intent(connect):
    async with connect() as server:
        intents = discord.Intents._from_value(server.intents)
        assert intents.guild_messages
        assert not (intents.message_content or intents.members or intents.presences)


@run
async def test_a_player_acts_only_for_the_character_that_they_claimed(connect):
    async with connect() as server:
        await begin(server)
        assert "Megan" in (await server.mention(PLAYER, "I try harder on a luck check")).public
        assert (await server.say(PLAYER, "Ralph tries harder on a luck check")).public == ""
        assert (await server.say(PLAYER, "undo")).public == ""
        assert "already played" in (await server.slash(GUEST, "claim", character="Megan")).private
        assert "Nobody in the party" in (await server.slash(GUEST, "claim", character="Ogre")).private
        now = await sheets(server)
        assert (now["Megan"]["wear"], now["Ralph"].get("wear", 0)) == (1, 0)
        assert f"<@{GUEST}> plays Megan" in (await server.slash(DM, "claim", character="Megan", player=GUEST)).public


@run
async def test_only_a_dm_can_do_a_dms_work(connect):
    async with connect() as server:
        await begin(server)
        for name, options in {
            "dm": {"person": PLAYER},
            "secret": {"text": "roll a d20"},
            "export": {},
            "import": {"file": ("more.yml", SHEETS)},
            "claim": {"character": "Ralph", "player": GUEST},
        }.items():
            assert "Only a DM" in (await server.slash(PLAYER, name, **options)).private
        assert "already has a campaign" in (await server.slash(PLAYER, "start")).private
        assert "needs a DM" in (await server.slash(DM, "dm", person=DM, remove=True)).private
        await server.slash(DM, "dm", person=PLAYER)
        assert "777" in (await server.say(PLAYER, "show me the Ogre")).private
        await server.slash(DM, "dm", person=PLAYER, remove=True)
        assert "777" not in (await server.say(PLAYER, "show me the Ogre")).private


@run
async def test_the_channel_never_sees_a_foes_sheet_or_a_secret_roll(connect):
    async with connect() as server:
        await begin(server)
        for text in ("show me the Ogre", "the Ogre takes 3 damage", "set the Ogre's hit points to 778"):
            said = await server.say(DM, text)
            assert "77" in said.private
            assert "77" not in said.public
        for rolled in (await server.slash(DM, "secret", text="roll 3d6"), await server.say(DM, "secretly roll 3d6")):
            assert "3d6" in rolled.private
            assert "3d6" not in rolled.public
        assert "3d6" not in (await server.mention(PLAYER, "say that again")).public
        assert "3d6" not in (await server.mention(PLAYER, "why?")).public
        assert "3d6" not in (await server.say(DM, "why?")).public


@run
async def test_a_secret_roll_stays_secret_through_a_question(connect):
    async with connect() as server:
        await begin(server)
        asked = await server.slash(DM, "secret", text="the imp makes a luck check")
        pressed = await server.press(DM, asked.buttons["Red Imp"])
        await server.slash(DM, "secret", text="the imp makes a luck check")
        typed = await server.say(DM, "Blue Imp")
        assert ("strength" in pressed.private, "strength" in typed.private) == (True, True)
        assert asked.public + pressed.public + typed.public == ""


@run
async def test_what_a_mention_cannot_show_waits_behind_a_button(connect):
    async with connect() as server:
        await begin(server)
        asked = await server.mention(DM, "show me the Ogre")
        assert "777" not in asked.public
        assert "someone else" in (await server.press(PLAYER, asked.buttons["Show the DM"])).private
        shown = await server.press(DM, asked.buttons["Show the DM"])
        assert "777" in shown.private
        assert shown.public == ""


@run
async def test_a_question_has_buttons_and_belongs_to_its_speaker(connect):
    async with connect() as server:
        await begin(server)
        asked = await server.say(DM, "the imp tries harder on a luck check")
        assert set(asked.buttons) == {"Red Imp", "Blue Imp"}
        await server.say(PLAYER, "I make a luck check")
        assert "someone else" in (await server.press(PLAYER, asked.buttons["Red Imp"])).private
        await server.press(DM, asked.buttons["Blue Imp"])
        assert "has passed" in (await server.press(DM, asked.buttons["Red Imp"])).private
        now = await sheets(server)
        assert (now["Blue Imp"]["wear"], now["Red Imp"].get("wear", 0)) == (1, 0)


@run
async def test_a_thread_shares_its_channels_campaign_and_another_channel_does_not(connect):
    async with connect() as server:
        await begin(server)
        await server.say(PLAYER, "I try harder on a luck check", THREAD)
        said = await server.mention(PLAYER, "I try harder on a luck check", UNCACHED_THREAD)
        assert said.posts[0].channel == UNCACHED_THREAD
        assert (await sheets(server))["Megan"]["wear"] == 2
        await server.slash(DM, "start", OTHER)
        assert await sheets(server, OTHER) == {}


@run
async def test_it_answers_only_people_who_address_it(connect):
    async with connect() as server:
        await begin(server)
        assert (await server.write(DM, "Ralph takes 3")).posts == []
        assert (await server.mention(4000, "roll a d6")).posts == []  # another bot
        assert "/start" in (await server.write(DM, "roll a d6", DIRECT)).public


@run
async def test_an_event_that_comes_twice_is_one_turn(connect):
    async with connect() as server:
        await begin(server)
        message = server.message(PLAYER, TABLE, f"<@{server.bot.user.id}> I try harder on a luck check")
        await server.play("MESSAGE_CREATE", message)
        await server.play("MESSAGE_CREATE", message)
        assert (await sheets(server))["Megan"]["wear"] == 1


@run
async def test_roles_and_sheets_survive_a_restart(connect):
    async with connect() as server:
        await begin(server)
    async with connect() as server:
        assert "Megan" in (await server.say(PLAYER, "I make a luck check")).public
        assert "777" in (await server.say(DM, "show me the Ogre")).private


@run
async def test_names_cannot_ping_or_format_and_long_replies_are_split(connect):
    crowd = [
        {"name": f"@everyone *_*_*_*_*_*_*_*_*_*_*_*_*_*_*_*_*_*_*_* {n}", "abilities": {"luck": 10}} for n in range(40)
    ]
    async with connect() as server:
        await server.slash(DM, "start")
        file = yaml.safe_dump({"game": "dragonhead", "characters": crowd}).encode()
        imported = await server.slash(DM, "import", file=("crowd.yml", file))
        assert len(imported.posts) > 1
        rolled = await server.say(DM, "everyone makes a luck check")
        assert "everyone \\*\\_" in rolled.public
        assert "@everyone" not in imported.private + rolled.public


@run
async def test_a_bad_attachment_is_named_and_changes_nothing(connect):
    async with connect() as server:
        await server.slash(DM, "start")
        refused = await server.slash(DM, "import", file=("broken.yml", b"characters: [{name: Ada, wear: lots}]"))
        assert "broken.yml" in refused.private
        assert "tmp" not in refused.private
        assert "too big" in (await server.slash(DM, "import", file=("big.yml", b" " * 2_000_001))).private
        assert await sheets(server) == {}


@run
async def test_it_suggests_games_and_the_party_but_no_foes(connect):
    async with connect() as server:
        assert await server.suggest(PLAYER, "claim", "character", "") == []
        await begin(server)
        assert await server.suggest(PLAYER, "claim", "character", "") == ["Ralph", "Megan"]
        assert await server.suggest(PLAYER, "start", "game", "head") == ["dragonhead"]


@run
async def test_a_ruling_reaches_the_speaker_even_where_the_bot_cannot_post(connect):
    async with connect() as server:
        await begin(server)
        server.muted.add(TABLE)
        said = await server.say(PLAYER, "I make a luck check")
        assert "Megan" in said.private
        assert "permission" in said.private


@run
async def test_interactions_are_acknowledged_while_a_turn_is_stuck(connect, monkeypatch):
    release, say = threading.Event(), Host.say
    monkeypatch.setattr(Host, "say", lambda *args, **options: release.wait(60) and say(*args, **options))
    async with connect() as server:
        await begin(server)
        before = len(server.acknowledged)
        turns = asyncio.gather(server.say(DM, "roll a d6"), server.say(PLAYER, "roll a d8"))
        while len(server.acknowledged) < before + 2 and not turns.done():
            await asyncio.sleep(0.01)
        assert len(server.thinking) == 2
        release.set()
        await turns


@run
async def test_the_campaign_on_the_command_line_goes_to_the_owners_first_channel(connect, tmp_path):
    (tmp_path / "party.yml").write_bytes(SHEETS)
    with Table.open(tmp_path / "friday.db", "dragonhead") as table:
        table.load(tmp_path / "party.yml")
    async with connect(offered=tmp_path / "friday.db") as server:
        assert "Ralph" not in (await server.slash(GUEST, "start", OTHER)).public
        assert "Ralph or Megan" in (await server.slash(DM, "start")).public


@run
async def test_a_bad_token_is_a_clear_error_and_is_never_shown(connect, caplog, capsys):
    caplog.set_level(logging.DEBUG)
    with pytest.raises(HenchmanError, match="refused the token") as raised:
        async with connect(token="not.the.token"):
            pass
    assert "not.the.token" not in str(raised.value) + caplog.text + "".join(capsys.readouterr())


@run
async def test_an_answer_given_with_reply_is_heard(connect):
    async with connect() as server:
        await begin(server)
        assert "d6" in (await server.reply(PLAYER, "roll a d6")).public
        assert (await server.reply(PLAYER, "roll a d6", to=GUEST)).posts == []


@run
async def test_the_dm_imports_random_tables(connect):
    async with connect() as server:
        await begin(server)
        file = ("Weather.txt", b"Rain\nFog")
        assert "Only a DM" in (await server.slash(PLAYER, "tables", file=file)).private
        assert "Imported weather" in (await server.slash(DM, "tables", file=file)).private
