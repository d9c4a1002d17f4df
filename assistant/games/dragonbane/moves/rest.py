"""The three rests, tending, and a rest that is spoiled."""

from __future__ import annotations

from typing import Any

from assistant.games.dragonbane.engine import deck, rolls, tables, wounds
from assistant.games.dragonbane.engine.calls import Rolled
from assistant.games.dragonbane.engine.rolls import ReadOut
from assistant.games.dragonbane.moves import dying, history
from assistant.games.dragonbane.narration import rolls as narration
from assistant.games.dragonbane.sheet import Character
from assistant.games.dragonbane.state import Play
from assistant.games.kit import (
    Refusal,
    Request,
    Why,
    actors,
    flag,
    listed,
    move,
    pass_time,
    person,
    target,
    term,
    terms,
    turns,
)
from assistant.games.kit.fields import Part
from assistant.games.kit.wording import few

_RULES = {
    "round": Why("A round rest gives back d6 WP, once a shift.", "round-rest"),
    "stretch": Why("A stretch rest gives back d6 HP and d6 WP, and lifts one condition, once a shift.", "stretch-rest"),
    "shift": Why("A shift rest gives back all HP and WP, and lifts all six conditions.", "shift-rest"),
}


class Rest(Rolled):
    who: list[str] = actors(optional=True)
    carer: str | None = person()
    patient: str | None = target()
    length: str | None = term("span", verbs={"sleep": "shift"})
    lifts: list[str] = terms("condition")
    together: bool = flag("together")
    unsafe: bool = flag("unsafe")

    def completed(self, scene: Play) -> Rest:
        """With no name, "let's rest" and a shift rest are everyone's, and any other is the spotlight's."""
        party = history.party(scene)
        meant = [name for name in history.in_view(scene) if name in party and name != self.carer]
        shared = scene.role == "dm" and (self.together or self.length == "shift" or not meant)
        who = self.who or ([] if self.patient and not self.together else party if shared else meant)
        return self.copy(update={"who": list(dict.fromkeys([*who, *filter(None, [self.patient])]))})

    def describe(self, title: str) -> str:
        return f"a {self.length or 'stretch'} rest for {listed(self.who)}"


def _why_not(who: Character, length: str, carer: str | None) -> str:
    if who.has("dead", "dying"):
        return f"{who.name} is {'dying, and needs healing before any' if who.alive else 'dead, and past'} rest."
    if who.name == carer:
        return f"{who.name} is tending, so gets no rest."
    return f"{who.name} has had a {length} rest this shift." if getattr(who, f"{length}_rest_used", False) else ""


def _to_lift(scene: Play, request: Rest, who: Character) -> list[str]:
    held = [name for name in who.conditions if name in tables.SIX_CONDITIONS]
    options = {name: name for name in [name for name in held if name in request.lifts] or held}
    return [scene.pick(f"lift {who.name}", f"Which condition does {who.name} shake off", options)] if held else []


def _tend(scene: Play, request: Rest, resters: list[Character], read_out: ReadOut) -> str | None:
    """The carer's roll, and whom it helps if it succeeds."""
    if not request.carer:
        return None
    carer, names = scene.sheet(request.carer), {who.name: who.name for who in resters}
    rolls.require_able(carer)
    patient = request.patient or scene.pick("patient", f"Whom does {carer.name} tend", names)
    if patient not in names:
        raise Refusal(_why_not(scene.sheet(patient), "stretch", carer.name))
    roll = rolls.roll(scene, rolls.trial(carer, "healing", request), read_out, request.pushes.get(carer.name))
    event = f"{carer.name} tends {patient} well." if roll.succeeded else f"{carer.name}'s care doesn't help {patient}."
    why = [Why("A carer's good healing roll makes it 2d6 HP.", "stretch-rest")]
    narration.tell_roll(scene, roll, "check", event, narration.push_offer(roll), why=why, against=patient)
    return patient if roll.succeeded else None


def _recover(scene: Play, who: Character, length: str, dice: dict[str, int], lifted: list[str], faces: ReadOut) -> None:
    """`dice` is the number of d6 for each pool. With none, it is filled."""
    gains, sums = {}, []
    for pool, count in dice.items():
        rolled = scene.dice.pool([6] * count, f"rest {pool} {who.name}", faces.take([6] * count), partial=True)
        gains[pool] = wounds.restore(who, sum(rolled) or getattr(who, f"max_{pool}"), pool)
        sums += [f"{pool.upper()} {count}d6 ({', '.join(map(str, rolled))})"] * bool(rolled)
    who.lose(*lifted)
    regained = listed(f"{points} {pool.upper()}" for pool, points in gains.items() if points)
    results = [f"regains {regained}"] * bool(regained) + [f"is no longer {listed(lifted, 'or')}"] * bool(lifted)
    now = listed(narration.pool_left(who, pool) for pool in dice)
    scene.tell(
        {"kind": "rest", "who": who.name, "length": length, "lifted": lifted or None, **gains},
        f"{who.name} {', and '.join(results) or 'rests, with nothing to regain'}.",
        f"Rolled {listed(sums)}: now {now}." if sums else "",
        why=[_RULES[length]],
        tone="good",
    )


@move(
    "rest",
    "a rest",
    verbs=["rest", "sleep"],
    says="we take a stretch rest",
    tolerates=["tested", "bandages", "pool", "pool_word", "apiece"],
)
def rest(scene: Play, request: Rest) -> None:
    question = "Which rest: round, stretch or shift?"
    length = request.length or ("stretch" if request.carer else scene.need("span", question, "span"))
    if request.carer and length != "stretch":
        raise Refusal("Tending only helps during a stretch rest.")
    if request.unsafe and length == "shift":
        raise Refusal("A shift rest needs a safe place, with no enemies near. A stretch rest is possible there.")
    everyone = [scene.sheet(name) for name in scene.cast.names if name in request.who]
    excuses = {who.name: _why_not(who, length, request.carer) for who in everyone}
    if not (resters := [who for who in everyone if not excuses[who.name]]):
        raise Refusal(" ".join(excuses.values()) or "There is nobody to rest. Add the party first.")
    held = {name for who in resters for name in who.conditions if name in tables.SIX_CONDITIONS}
    if strays := [name for name in request.lifts if name in tables.SIX_CONDITIONS and name not in held]:
        raise Refusal(f"Nobody who is resting is {listed(strays, 'or')}, so the rest can't lift that.")
    lifts = {who.name: _to_lift(scene, request, who) if length == "stretch" else [] for who in resters}
    read_out = ReadOut(request.rolled)
    if length == "round":
        deck.act(scene, *(who.name for who in resters))
    tended, first = _tend(scene, request, resters, read_out), len(scene.told)
    for who in resters:
        if length == "shift":
            _recover(scene, who, length, {"hp": 0, "wp": 0}, list(filter(who.has, tables.SIX_CONDITIONS)), read_out)
            who.round_rest_used = who.stretch_rest_used = False
        else:
            dice = {"hp": 1 + (who.name == tended), "wp": 1} if length == "stretch" else {"wp": 1}
            _recover(scene, who, length, dice, lifts[who.name], read_out)
            setattr(who, f"{length}_rest_used", True)
    if length == "shift" and len(resters) > 1:
        narration.sum_up_night(scene, [who.name for who in resters], first)
    read_out.finish()
    for excuse in filter(None, excuses.values()):
        scene.remind(excuse)
    _take_its_time(scene, length)


def _take_its_time(scene: Play, length: str) -> None:
    """Rests that are called one after another are taken side by side."""
    past = scene.last(where=lambda past: bool(past.rulings))
    if length == "round" or (past and any(ruling.get("length") == length for ruling in past.rulings)):
        return
    if turns.round_of(scene):
        turns.end_fight(scene)
    pass_time(scene, minutes=tables.MINUTES[length])
    if length == "shift":
        scene.state.minutes = 0


class Tending(Rest):
    resting: bool = flag("resting")
    unbandaged: bool = flag("no_bandages")

    def completed(self, scene: Play) -> Tending:
        """With one name and someone dying, that is the carer."""
        fallen, who, carer = dying.the_dying(scene), self.who, self.carer
        if not carer and len(who) == 1 and (self.patient or (fallen and who[0] not in fallen)):
            carer, who = who[0], []
        carer = carer or scene.need("carer", "Who does the tending?", "person")
        names = [self.patient] if self.patient else who or fallen or [scene.need("patient", "Who is tended?", "person")]
        patient = scene.pick("patient", "A carer can tend only one. Which", {name: name for name in names})
        return self.copy(update={"who": list(dict.fromkeys([*who, patient])), "carer": carer, "patient": patient})

    def people(self, *roles: Part) -> list[str]:
        """It is the carer who acts."""
        parts = {"actor": self.carer, "target": self.patient}
        return [name for role, name in parts.items() if name and role in roles]

    def describe(self, title: str) -> str:
        return f"have {self.carer} tend {self.patient}"


@move("rest", "tending", says="{who} tends the wounded", tolerates=["tested", "bandages"])
def tend(scene: Play, request: Tending) -> None:
    """It saves the dying. For anyone else it is part of a stretch rest, which is spent, so that is confirmed."""
    carer, patient = str(request.carer), str(request.patient)
    if scene.sheet(patient).has("dying"):
        dying.save_life(scene, request, carer, patient, unbandaged=request.unbandaged)
        return
    rolls.require_able(scene.sheet(carer))
    called: dict[str, Any] = request.dict(include={"carer", "patient", "rolled", "afterthought"}) | {
        "edges": request.edges
    }
    past = scene.last(rest)
    if past and past.latest and past.request.length == "stretch" and patient in past.request.who:
        if past.step.id.startswith(f"{scene.turn}."):  # "we rest, while Oswin tends her" is told once
            excuses = [_why_not(scene.sheet(name), "stretch", None) for name in past.request.who]
            scene.told[:] = [
                told for told in scene.told if told.ruling not in past.rulings and told.headline not in excuses
            ]
        scene.replay(past, **called)
        return
    question = f"A stretch rest for {patient}, with {carer} tending?"
    if not (request.length == "stretch" or request.resting or scene.need("rest", question, "yes")):
        raise Refusal(f"No rest, then. For the roll alone, say '{carer} rolls healing'.")
    scene.perform(rest, Rest(who=request.who, length="stretch", lifts=request.lifts, **called))


class Spoiling(Request):
    who: list[str] = actors(optional=True)

    def describe(self, title: str) -> str:
        return f"take back what {listed(self.who) or 'everyone'} got from the last rest"


@move("rest", "a spoiled rest", says="the rest is interrupted", by="dm", tolerates=["time", "option", "stranger"])
def spoil_rest(scene: Play, request: Spoiling) -> None:
    past = scene.last(rest)
    rested = [ruling["who"] for ruling in past.rulings if ruling["kind"] == "rest"] if past else []
    losers = [name for name in rested if name in request.who or not request.who]
    if not (past and losers):
        scene.tell({"kind": "edit"}, f"No rest for {few(request.who) or 'the party'}, then. Nothing had been regained.")
        return
    others = [name for name in rested if name not in losers]
    why = [Why("A rest that is interrupted has no effect, and can be taken again.", "resting")]
    if others:
        care = {"carer": None, "patient": None} if past.request.patient in losers else {}
        history.retell(scene, past, lambda _: False, who=others, lifts=[], **care)
    else:
        scene.rewind(past)
    scene.tell({"kind": "edit"}, f"The rest is spoiled, and does nothing for {few(losers)}.", why=why, tone="bad")
