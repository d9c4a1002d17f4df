"""Turns that hold more than they seem to: each was once carried out wrongly, or only in part."""


def said(table, text):
    reply = table.say(text)
    assert reply.status == "done", reply.text
    return reply


def test_a_stat_block_is_no_roll(table):
    said(table, "The boss is Grukk, a big ogre with 40 hit points, AC 12, stun 15, and a club, hit 14, 2d8 blunt")
    grukk = table.sheet("Grukk")
    assert [grukk[field] for field in ("side", "size", "hp", "ac", "stun")] == ["foes", "big", 40, 12, 15]
    assert [(a["name"], a["hit"], a["damage"], a["type"]) for a in grukk["attacks"]] == [("club", 14, "2d8", "blunt")]


def test_a_scroll_s_reader_takes_none_of_its_damage(table):
    reply = said(table, "Zitto reads a fireball scroll: 4d6 fire damage to all the orcs")
    assert {change["who"] for change in reply.changes} == {"Orc 1", "Orc 2"}


def test_each_attacker_has_a_target_of_its_own(table):
    reply = said(table, "One orc goes for Megan, and the last one attacks the wizard")
    assert [(r["who"], r["against"]) for r in reply.rulings] == [("Orc 1", "Megan"), ("Orc 2", "Zitto")]


def test_the_number_in_a_name_is_no_count_of_attacks(table):
    assert len(said(table, "Orc 2 attacks Ralph").rulings) == 1


def test_plain_dice_after_a_check_are_rolled_too(table):
    assert [r["kind"] for r in said(table, "roll wisdom for Megan, then roll a d20").rulings] == ["check", "roll"]


def test_regeneration_heals(seat, dice):
    table = seat(changes={"Giant": {"wear": 9}})
    dice.next(d6=[4])
    said(table, "The giant regenerates d6")
    assert table.sheet("Giant")["wear"] == 5


def test_several_spells_are_all_learnt(table):
    said(table, "Zitto knows gust of wind, pillar and spark")
    assert [attack["name"] for attack in table.sheet("Zitto")["attacks"]][-3:] == ["gust of wind", "pillar", "spark"]


def test_another_game_s_skill_rolls_its_ability_and_poison_damage_calls_no_save(table):
    reply = said(table, "Ralph, athletics, and Megan, stealth, and Zitto takes 2 poison")
    assert [r.get("tested", r.get("damage")) for r in reply.rulings] == ["muscle", "dexterity", 2]
