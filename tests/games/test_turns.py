"""The turn tracker and its shared moves, on a game with no rules of its own."""

import pytest

from assistant.dice import Dice
from assistant.games.kit import Game, Order, Request, Scene, Sheet, actors, circumstances, move, summed_up, turns


class Swing(Request):
    who: list[str] = actors()


@move("attack", "a swing")
def swing(scene, request: Swing) -> None:
    turns.act(scene, *request.who)


class Logged(Order):
    def round_ends(self, scene):
        scene.remind("Upkeep.")


GAME = Game("plain", "Plain", "assistant.games.common", Sheet, order=Logged())


class Fight:
    def __init__(self):
        self.stored, self.turn = {}, 0
        scene = self.scene()
        for name in ("Ana", "Bo", "Orc 1", "Orc 2"):
            scene.add(Sheet(name=name, side="foes" if "Orc" in name else "party"))
        self.keep(scene)

    def scene(self):
        self.turn += 1
        return Scene(GAME, self.stored, Dice(lambda sides: 2), turn=self.turn)

    def keep(self, scene):
        turns.conclude(scene)
        self.stored = self.stored | {key: after for key, (_, after) in scene.records.diff().items()}
        return " ".join(told.headline for told in scene.told)

    def do(self, *names, **request):
        scene = self.scene()
        for called in ({"swing": swing, **GAME.moves}[name] for name in names):
            scene.perform(called, called.request.parse_obj(request).completed(scene))
        return self.keep(scene)

    @property
    def now(self):
        return turns.standing(self.scene())

    def holds(self, name, label):
        return circumstances.holds(self.scene(), name, label)


@pytest.fixture
def fight():
    fight = Fight()
    assert fight.do("initiative") == "Round 1. The party goes first. Ana or Bo is next."
    return fight


def test_each_action_says_who_is_next(fight):
    assert fight.do("swing", who=["Ana"]) == "Bo is next."
    assert fight.do("swing", who=["Bo"]) == "Orc 1 or Orc 2 is next."
    assert fight.do("whose_turn", who=["Bo"]) == "Bo has already acted. Round 1: Orc 1 or Orc 2 is up."
    assert fight.do("swing", who=["Orc 1", "Orc 2"]) == "That ends the round."


def test_the_next_action_opens_a_new_round(fight):
    fight.do("swing", who=["Ana", "Bo", "Orc 1", "Orc 2"])
    assert fight.do("swing", who=["Bo"]) == "Round 2. Upkeep. Ana is next."


def test_it_warns_and_does_not_forbid(fight):
    assert "Orc 1 went ahead of Ana and Bo" in fight.do("swing", who=["Orc 1"])
    assert "Orc 1 had already acted" in fight.do("swing", who=["Orc 1"])
    fight.do("condition", who=["Bo"], gained=["asleep"])
    assert (fight.now.up, fight.now.unable) == (["Ana"], ["Bo"])
    assert "Bo was asleep" in fight.do("swing", who=["Bo"])


def test_next_after_an_action_costs_nobody_a_turn(fight):
    fight.do("swing", who=["Ana"])
    fight.do("end_turn")
    assert fight.now.up == ["Bo"]
    fight.do("end_turn")
    assert fight.now.up == ["Orc 1", "Orc 2"]


@pytest.mark.parametrize("said", [("next_round", "initiative"), ("initiative", "next_round"), ("initiative",)])
def test_a_new_round_with_initiative_is_one_round(fight, said):
    assert fight.do(*said).count("Upkeep.") == 1
    assert fight.now.round == 2


def test_foes_join_share_flee_and_surrender(fight):
    scene = fight.scene()
    scene.add(Sheet(name="Wolf", side="foes"))
    fight.keep(scene)
    assert fight.now.later == ["Orc 1", "Orc 2", "Wolf"]
    fight.do("initiative", who=["Wolf"], beside="Ana", leads="with")
    assert fight.now.up == ["Ana", "Bo", "Wolf"]
    fight.do("flee", who=["Wolf", "Orc 1"])
    assert fight.do("condition", who=["Orc 2"], gained=["surrendered"]).endswith("No foe is left in the fight.")


@pytest.mark.parametrize(
    ("until", "outlasts", "ends"),
    [
        ("round", ["swing"], ["next_round"]),
        ("next round", ["next_round"], ["next_round"]),
        ("turn", [], ["swing"]),
        ("pause", [], ["swing"]),
        ("fight", ["next_round", "swing"], ["end_fight"]),
    ],
)
def test_a_condition_ends_at_its_moment(fight, until, outlasts, ends):
    def play(names):
        return "".join(fight.do(name, **{"who": ["Ana"]} if name == "swing" else {}) for name in names)

    fight.do("condition", who=["Ana"], gained=["blind"], length={"parts": [], "until": until})
    play(outlasts)
    assert fight.holds("Ana", "blind")
    assert "Ana is no longer blind." in play(ends)
    assert not fight.holds("Ana", "blind")


def test_cover_is_on_the_card_and_not_the_sheet(fight):
    fight.do("condition", who=["Orc 1"], gained=["half cover"])
    fight.do("condition", who=["Orc 1"], gained=["full cover"])
    scene = fight.scene()
    assert scene.sheet("Orc 1").conditions == []
    assert circumstances.on_card(scene, scene.sheet("Orc 1").card()).conditions == ["full cover"]


def test_the_end_of_a_fight_leaves_only_the_light(fight):
    fight.do("setting", light="dark")
    fight.do("condition", who=["Orc 1"], gained=["half cover"])
    scene = fight.scene()
    scene.name_group(["Orc 1", "Orc 2"])
    fight.keep(scene)
    fight.do("end_fight")
    scene = fight.scene()
    assert (fight.now, scene.fighting, scene.stage.group) == (None, False, [])
    assert (circumstances.setting(scene), circumstances.on(scene, "Orc 1")) == ({"light": "dark"}, {})


def test_a_group_is_summed_up_and_only_that_is_spoken():
    scene = Fight().scene()
    with summed_up(scene) as summary:
        for name, outcome in {"Ana": "made it", "Bo": "failed", "Orc 1": "made it"}.items():
            scene.tell({"kind": "check"}, f"{name} {outcome}.")
            summary.outcomes[name] = outcome
    assert "".join(told.speech for told in scene.told).strip() == "Ana and Orc 1 made it; Bo failed."
    assert len(scene.told) == 4
