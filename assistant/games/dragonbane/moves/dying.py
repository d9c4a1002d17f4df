"""Death rolls, rallying the dying, and saving their lives."""

from __future__ import annotations

from assistant.games.dragonbane import odds
from assistant.games.dragonbane.engine import deck, rolls, wounds
from assistant.games.dragonbane.engine.calls import Rolled
from assistant.games.dragonbane.engine.rolls import ReadOut, Roll, Trial
from assistant.games.dragonbane.moves import history
from assistant.games.dragonbane.narration import rolls as narration
from assistant.games.dragonbane.sheet import Character
from assistant.games.dragonbane.state import Play
from assistant.games.kit import Refusal, Why, actor, actors, counted, flag, listed, move, percent, target

_COUNTS = {"dragon": (2, 0), "success": (1, 0), "failure": (0, 1), "demon": (0, 2)}
_RULE = Why("Three successes end dying and three failures kill. A dragon or a demon counts twice.", "dying")


def the_dying(scene: Play) -> list[str]:
    return [who.name for who in scene.having("dying")]


class DeathRoll(Rolled):
    who: list[str] = actors(optional=True)
    survival: bool = flag("survives")  # for the odds

    def completed(self, scene: Play) -> DeathRoll:
        """With no name, it is for whoever is dying."""
        dying = the_dying(scene)
        who = self.who or [name for name in history.in_view(scene) if name in dying] or dying
        if not who:
            raise Refusal("Nobody is dying.")
        if not self.who and who[1:]:
            who = scene.need("who", f"For {listed(who, 'or')}?", "people", who)
        return self.copy(update={"who": who})

    def describe(self, title: str) -> str:
        return f"a death roll for {listed(self.who)}"


def _trials(scene: Play, request: DeathRoll) -> list[Trial]:
    asked = [scene.sheet(name) for name in request.who]
    if not (dying := [who for who in asked if who.has("dying")]):
        state = "is not dying" if asked[0].alive else "is already dead"
        raise Refusal(f"{asked[0].name} {state}, so makes no death roll." if len(asked) == 1 else "Nobody is dying.")
    return [rolls.trial(who, "constitution", request) for who in dying]


def _tally(who: Character) -> str:
    return f"{counted(who.death_successes, 'success')} and {counted(who.death_failures, 'failure')}"


@move("check", "a death roll", says="death roll for {who}", tolerates=["tested", "condition"])
def death_roll(scene: Play, request: DeathRoll) -> None:
    read_out = ReadOut(request.rolled)
    for test in _trials(scene, request):
        _count(scene, rolls.roll(scene, test, read_out), read_out)
    read_out.finish()


def _count(scene: Play, roll: Roll, read_out: ReadOut) -> None:
    who, (good, bad) = roll.trial.who, _COUNTS[roll.outcome]
    who.death_successes, who.death_failures = min(3, who.death_successes + good), min(3, who.death_failures + bad)
    dice, detail = roll.dice, ""
    if who.death_failures == 3:
        who.die()
        event = f"That is three failures. {who.name} is dead."
    elif who.death_successes == 3:
        (face,) = scene.dice.pool([6], f"recovery {who.name}", read_out.take([6]))
        event = f"{who.name} pulls through, and comes round with {wounds.restore(who, face)} HP."
        dice, detail = [*dice, (6, face)], f"That is three successes, and the d6 shows {face}."
    else:
        verb = scene.vary("holds on", "clings to life") if good else scene.vary("is slipping away", "is fading")
        event = f"{who.name} {verb}: {_tally(who)}."
    narration.tell_roll(scene, roll, "death", event, detail, why=[_RULE], dice=dice)


@death_roll.odds
def death_odds(scene: Play, request: DeathRoll) -> None:
    if request.will_push:
        raise Refusal("A death roll can't be pushed.")
    for test in _trials(scene, request):
        who, outcomes = test.who, test.chances()
        once = float(odds.success(outcomes))
        lives = float(odds.survival(test.level, test.edge, who.death_successes, who.death_failures))
        facts = f"{narration.setup(test)}, with {_tally(who)} so far."
        if request.survival:
            detail = f"{facts} Each roll is {percent(once)}."
            scene.tell_odds(f"that {who.name} pulls through unaided", lives, detail=detail, who=who.name)
        else:
            detail = f"{facts} Pulling through unaided is {percent(lives)}."
            what = f"that {who.name} makes the next death roll"
            scene.tell_odds(what, once, narration.bars(outcomes), detail, who=who.name, tested=test.tested)


class Rally(Rolled):
    who: str = actor("Who does the rallying?")
    at: str | None = target()

    def describe(self, title: str) -> str:
        return f"{self.who} rallying {self.at or ''}".strip()


def _rallying(scene: Play, request: Rally) -> tuple[Trial, Character]:
    who, name = scene.sheet(request.who), request.at
    if not name and not who.has("dying") and (dying := the_dying(scene)):
        name = scene.pick("at", "Rallying whom", {name: name for name in dying})
    elif not name and not who.has("dying"):
        raise Refusal("Nobody is dying, so there is nobody to rally.")
    fallen = scene.sheet(name or who.name)
    wounds.require_alive(fallen)
    if not fallen.has("dying") or fallen.has("rallied"):
        raise Refusal(f"{fallen.name} is {'already rallied' if fallen.has('rallied') else 'not dying'}.")
    if fallen is who:
        return rolls.trial(who, "willpower", request, banes=["rallying alone"]), fallen
    rolls.require_able(who)
    return rolls.trial(who, "persuasion", request), fallen


@move("check", "a rally", says="{who} tries to rally", tolerates=["tested", "condition"])
def rally(scene: Play, request: Rally) -> None:
    test, fallen = _rallying(scene, request)
    read_out = ReadOut(request.rolled)
    deck.act(scene, request.who)
    roll = rolls.roll(scene, test, read_out, request.pushes.get(request.who))
    read_out.finish()
    whom = "" if fallen is test.who else f" {fallen.name}"
    event, detail = f"{request.who} fails to rally{whom}.", narration.push_offer(roll)
    if roll.succeeded:
        fallen.gain("rallied")
        event = f"{request.who} rallies{whom}, {'who' if whom else 'and'} can act again."
        detail = "Death rolls go on."
    why = [Why("A rally takes an ally's persuasion, or your own willpower with a bane.", "dying")]
    narration.tell_roll(scene, roll, "check", event, detail, why=why, against=fallen.name)


@rally.odds
def rally_odds(scene: Play, request: Rally) -> None:
    test, fallen = _rallying(scene, request)
    narration.tell_odds(
        scene, test, "rallies" if fallen is test.who else f"rallies {fallen.name}", push=request.will_push
    )


def save_life(scene: Play, called: Rolled, name: str, patient: str, *, unbandaged: bool) -> None:
    """A house rule: a good healing roll does what three good death rolls would."""
    healer, fallen, read_out = scene.sheet(name), scene.sheet(patient), ReadOut(called.rolled)
    rolls.require_able(healer)
    deck.act(scene, name)
    test = rolls.trial(healer, "healing", called, banes=["no bandages"] * (unbandaged and not called.banes))
    roll = rolls.roll(scene, test, read_out, called.pushes.get(name))
    event, faces = f"{name} can't stop the bleeding: {patient} is still dying.", roll.dice
    if roll.succeeded:
        (face,) = scene.dice.pool([6], f"recovery {patient}", read_out.take([6]))
        event = f"{name} saves {patient}, who comes round with {wounds.restore(fallen, face)} HP."
        faces = [*faces, (6, face)]
    read_out.finish()
    why = [Why("By Henchman's house rule, a good healing roll ends dying and brings back d6 HP.", "dying")]
    narration.tell_roll(scene, roll, "check", event, narration.push_offer(roll), why=why, against=patient, dice=faces)
