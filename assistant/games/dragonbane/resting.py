"""The three rests, tending, and the passing of stretches and shifts."""

from typing import Any

from assistant.games.dragonbane import narration, rolls, tables, wounds
from assistant.games.dragonbane.requests import Rolled
from assistant.games.dragonbane.rolls import ReadOut
from assistant.games.dragonbane.sheet import Character, Play
from assistant.games.kit.old import Refusal, Request, Said, Why, counted, listed, move, pass_time, reads, term, terms
from assistant.games.kit.old.people import find_actors
from assistant.games.kit.old.referring import Group, default_actor, groups, names_of
from assistant.games.kit.wording import capitalised

_RULES = {
    "round": Why("A round rest gives back d6 WP, once a shift.", "round-rest"),
    "stretch": Why("A stretch rest gives back d6 HP and d6 WP, and lifts one condition, once a shift.", "stretch-rest"),
    "shift": Why("A shift rest gives back all HP and WP, and lifts all six conditions.", "shift-rest"),
}


def _care(said: Said) -> tuple[Group | None, Group | None]:
    """The words for the carer and the patient: "Oswin tends to her", "Brenna is tended by Oswin"."""
    if not (verbs := said.take("tends")):
        return None, None
    people = [group for group in groups(said) if group.how not in ("party", "we", "it")]
    before = next((g for g in people[::-1] if g.end <= verbs[0].start), None)
    after = next((g for g in people if g.start >= verbs[0].start), None)
    return (after, before) if after and after.lead in ("by", "from") else (before, after)


def _read_carer(said: Said, scene: Play) -> str | None:
    carer, _ = _care(said)
    if names := carer and names_of(Group(carer.members[-1:]), said, scene):
        return names[0]
    return str(scene.need("carer", "Who does the tending?", "person")) if said.find("tends") else None


def _read_patient(said: Said, scene: Play) -> str | None:
    _, patient = _care(said)
    names = patient and names_of(patient, said, scene, besides=[_read_carer(said, scene) or ""], role="patient")
    return scene.pick("patient", "A carer can tend only one. Which", {name: name for name in names}) if names else None


def _read_resters(said: Said, scene: Play) -> list[str] | None:
    if not said.find("tends"):
        # "Let's rest" and a bare "shift rest" are everyone's. Any other rest with no name is the spotlight's.
        named = any(group.how not in ("we", "it") for group in groups(said))
        shared = any(word.low in ("let", "we", "us", "time") for word in said.words)
        shared = shared or any(span.value == "shift" for span in said.find("span"))
        if not named and scene.role == "dm" and (shared or not default_actor(scene)):
            return _party(scene)
        return find_actors(said, scene)
    others = [group for group in groups(said) if group not in _care(said) and group.how != "it"]
    names = [name for group in others for name in names_of(group, said, scene) or []]
    return list(dict.fromkeys([*names, *filter(None, [_read_patient(said, scene)])])) or None


def _party(scene: Play) -> list[str]:
    return [who.name for who in scene.people() if who.alive and who.side == "party"]


class Rest(Rolled):
    who: list[str] = reads(_read_resters, question="Who rests?", expects="people", role="actor")
    carer: str | None = reads(_read_carer, "tends", role="other")
    patient: str | None = reads(_read_patient, "tends", role="other")
    length: str | None = term("span")
    lifts: list[str] = terms("condition")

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
        {"kind": "rest", "who": who.name, "length": length, **gains},
        f"{who.name} {', and '.join(results) or 'rests, with nothing to regain'}.",
        f"Rolled {listed(sums)}: now {now}." if sums else "",
        why=[_RULES[length]],
        tone="good",
    )


@move(
    "rest",
    "a rest",
    called_by=["rests"],
    says="we take a stretch rest",
    absorbs=["tend", "check", "heal", "condition", "time_passes"],
    tolerates=["skill", "takes", "heals", "field"],
)
def rest(scene: Play, request: Rest) -> None:
    question = "Which rest: round, stretch or shift?"
    length = request.length or ("stretch" if request.carer else scene.need("span", question, "span"))
    if request.carer and length != "stretch":
        raise Refusal("Tending only helps during a stretch rest.")
    everyone = [who for who in scene.sheets(dead=True) if who.name in request.who]
    excuses = {who.name: _why_not(who, length, request.carer) for who in everyone}
    if not (resters := [who for who in everyone if not excuses[who.name]]):
        raise Refusal(" ".join(excuses.values()) or "There is nobody to rest. Add the party first.")
    held = {name for who in resters for name in who.conditions if name in tables.SIX_CONDITIONS}
    if strays := [name for name in request.lifts if name not in held]:
        raise Refusal(f"A rest can't lift {listed(strays)} here: it must be one of the six conditions, and held.")
    lifts = {who.name: _to_lift(scene, request, who) if length == "stretch" else [] for who in resters}
    read_out = ReadOut(request.rolled)
    tended = _tend(scene, request, resters, read_out)
    for who in resters:
        if length == "shift":
            _recover(scene, who, length, {"hp": 0, "wp": 0}, list(filter(who.has, tables.SIX_CONDITIONS)), read_out)
            who.round_rest_used = who.stretch_rest_used = False
        else:
            dice = {"hp": 1 + (who.name == tended), "wp": 1} if length == "stretch" else {"wp": 1}
            _recover(scene, who, length, dice, lifts[who.name], read_out)
            setattr(who, f"{length}_rest_used", True)
    read_out.finish()
    for excuse in filter(None, excuses.values()):
        scene.remind(excuse)
    _take_its_time(scene, length)


@move("rest", "tending", called_by=["tends"], says="{who} tends the wounded", absorbs=["check"], tolerates=["skill"])
def tend(scene: Play, request: Rest) -> None:
    """Tending is always part of a stretch rest, which is spent, so that is confirmed unless it was said."""
    rolls.require_able(scene.sheet(request.carer or request.who[0]))
    question = f"A stretch rest for {listed(request.who)}, with {request.carer} tending?"
    dying = any(scene.sheet(name).has("dying") for name in request.who)
    if not (request.length or dying or scene.need("rest", question, "yes")):
        raise Refusal(f"No rest, then. For the roll alone, say '{request.carer} rolls healing'.")
    scene.perform(rest, request)


def _take_its_time(scene: Play, length: str) -> None:
    """Rests that are called one after another are taken side by side."""
    past = scene.last(where=lambda past: bool(past.rulings))
    if length == "round" or (past and any(ruling.get("length") == length for ruling in past.rulings)):
        return
    scene.state.minutes = 0 if length == "shift" else scene.state.minutes + tables.STRETCH_MINUTES
    pass_time(scene, minutes=tables.MINUTES[length])


def _read_minutes(said: Said, _: Any) -> int | None:
    spans = said.take("minutes")
    return sum(int(m.value) * (1 if (n := said.number_in(m)) is None else n) for m in spans) if spans else None


class Time(Request):
    minutes: int = reads(_read_minutes, "minutes", question="How many minutes?", expects="number")


def _hours(minutes: int) -> str:
    return listed(counted(n, unit) for n, unit in zip(divmod(minutes, 60), ("hour", "minute"), strict=True) if n)


def _in_words(minutes: int) -> str:
    for unit, size in (("shift", tables.SHIFT_MINUTES), ("hour", 60), ("stretch", tables.STRETCH_MINUTES)):
        if minutes % size == 0:
            return counted(minutes // size, unit) if minutes > size else f"one {unit}"
    return counted(minutes, "minute")


@move("time", "time passing", called_by=["minutes"], says="a shift passes", by="dm", tolerates=["span"])
def time_passes(scene: Play, request: Time) -> None:
    if request.minutes < 1:
        raise Refusal("Time only runs forward. To take something back, say 'undo'.")
    shifts, scene.state.minutes = divmod(scene.state.minutes + request.minutes, tables.SHIFT_MINUTES)
    if not request.minutes % tables.SHIFT_MINUTES:  # counting in whole shifts, the next one starts now
        scene.state.minutes = 0
    for who in scene.sheets() if shifts else []:
        who.round_rest_used = who.stretch_rest_used = False
    span = _in_words(request.minutes)
    scene.tell(
        {"kind": "time", "minutes": request.minutes},
        f"{capitalised(span)} {'pass' if span.endswith('s') else 'passes'}."
        + " Everyone may rest afresh." * bool(shifts),
        f"This shift has {_hours(tables.SHIFT_MINUTES - scene.state.minutes)} to run." * bool(scene.state.minutes),
        why=[Why("A stretch is 15 minutes and a shift 6 hours. Each new shift allows the short rests again.", "time")],
    )
    pass_time(scene, minutes=request.minutes)
