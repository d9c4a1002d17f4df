"""Poison, venom and antidotes."""

from __future__ import annotations

from fractions import Fraction

from assistant.games.dragonhead.engine import house
from assistant.games.dragonhead.engine.risk import Clash, Part, Plan, clash, successes
from assistant.games.dragonhead.engine.tables import SIZES, STEP
from assistant.games.dragonhead.moves.deeds import Deed, strength
from assistant.games.dragonhead.moves.rolls import better
from assistant.games.dragonhead.moves.together import chance_to_beat, tell_joint
from assistant.games.dragonhead.narration.rolls import (
    clash_step,
    idle_dice,
    roll_keys,
    roll_steps,
    tell_roll,
    tie_line,
    working,
)
from assistant.games.dragonhead.odds import strengths
from assistant.games.dragonhead.sheet import Character
from assistant.games.dragonhead.state import Dose, Play
from assistant.games.kit import Refusal, Why, actors, circumstances, counted, listed, move, start_timer, target, term
from assistant.games.kit.wording import joined

ANTIDOTE_SECONDS = 600


class Poison(Deed):
    TESTED, SAVE = "constitution", True
    who: list[str] = actors("Who is poisoned?")
    kind: str = term("poison_kind", default="deadly")
    dose: str = term("size", default="medium")
    against: int | None = strength()

    def potency(self, scene: Play) -> int:
        return int(scene.need("potency", "What is the poison's strength?")) if self.against is None else self.against

    def planned(self, scene: Play, who: Character) -> Plan:
        dose = Part(f"{self.dose} dose", SIZES[self.dose].rank - who.body.rank)
        return self.plan(scene, who, self.TESTED, save=True, steps=[dose])


@move("check", "a poison", tolerates=["element", "dose"], by="dm", says="{who} drinks a strength 14 paralytic poison")
def poison(scene: Play, request: Poison) -> None:
    potency = request.potency(scene)
    for who in request.doers(scene):
        roll = request.roll(scene, request.planned(scene, who))
        result = clash(scene.dice, potency, roll.strength)
        if result.successes:
            headline, effect = _take_hold(scene, who, request.kind, result)
        else:
            headline, effect = f"{who.name} {scene.vary('resists', 'shakes off')} the poison", ""
        keys = {"strength": roll.strength, "target": potency, "successes": result.successes}
        scene.tell(
            {
                "kind": "save",
                **roll_keys(scene, roll),
                **keys,
                "outcome": "poisoned" if result.successes else "resisted",
            },
            f"{headline}: {roll.strength} against the poison's {potency}.",
            joined(f"{working(roll).capitalize()}.", tie_line(result), effect),
            why=[*roll_steps(roll), clash_step(result, "poison"), *([Why(effect, "poison")] if effect else [])],
            tone="bad" if result.successes else "good",
            dropped=idle_dice(roll),
        )
        if result.successes and request.kind == "deadly":
            scene.remind(f"An antidote within ten minutes can still save {who.him}.")


def _take_hold(scene: Play, who: Character, kind: str, result: Clash) -> tuple[str, str]:
    """Marks the sheet. Gives the outcome and its arithmetic."""
    won, dice = result.successes, house.setting(scene, "poison-deadly" if kind == "deadly" else "poison-other")
    rolls = [scene.dice.total(dice.dice, f"poison {who.name}").total for _ in range(1 if kind == "deadly" else won)]
    hours = rolls[0] - won if kind == "deadly" else max(1, sum(rolls))
    scene.state.poisons[who.name] = Dose(
        strength=result.offence, killed=hours < 1, fatal_at=hours * 3600 if kind == "deadly" and hours > 0 else None
    )
    if kind != "deadly":
        condition = "paralyzed" if kind == "paralytic" else "poisoned"
        who.gain(condition)
        start_timer(scene, minutes=hours * 60, who=who.name, condition=condition)
        effect = f"{counted(won, 'success')}, at {dice.dice} hours each{dice.note}: {listed(rolls)}."
        return f"{who.name} is {condition} for {counted(hours, 'hour')}", effect
    effect = f"{dice.dice} hours{dice.note} shows {rolls[0]}, less {won} for the poison's successes."
    if hours < 1:
        who.conditions = ["dead"]
        return f"{who.name} is dead at once", effect
    who.gain("poisoned")
    return f"{who.name} is poisoned, with {counted(hours, 'hour')} to live", effect


def run_course(scene: Play, seconds: int) -> None:
    for name, dose in list(scene.state.poisons.items()):
        dose.age += seconds
        if not circumstances.holds(scene, name, "poisoned", "paralyzed", "dead"):
            del scene.state.poisons[name]
        elif dose.fatal_at and dose.age >= dose.fatal_at and (who := scene.sheet(name)).alive:
            who.conditions = ["dead"]
            why = [Why("A deadly poison kills when its hours run out.", "poison")]
            scene.tell({"kind": "damage", "who": name, "damage": 0}, f"{name} dies of the poison.", why=why, tone="bad")


@poison.odds
def _poison_odds(scene: Play, request: Poison) -> None:
    potency = {request.potency(scene): Fraction(1)}
    for who in request.doers(scene):
        chance = chance_to_beat(strengths(request.planned(scene, who)), potency)
        scene.tell_odds(f"that {who.name} resists the poison", chance, who=who.name, tested="constitution")


def envenom(scene: Play, who: Character, aspect: str, size: str) -> None:
    """The dose that an attack's poison aspect ("paralytic 14") delivers, once it has done tear."""
    words = aspect.split()
    potency = next((int(word) for word in words if word.isdecimal()), None)
    dose = next((word for word in words if word in SIZES), size)
    kind = next((word for word in words if word.isalpha() and word not in {*SIZES, "poison"}), "deadly")
    if who.alive:
        poison(scene, Poison(who=[who.name], kind=kind, dose=dose, against=potency))


class Antidote(Deed):
    who: list[str] = actors(optional=True)
    whom: str | None = target()
    against: int = strength(question="What is the antidote's strength?")

    def completed(self, scene: Play) -> Antidote:
        """Where a third person tends, the one that it was said of is the patient."""
        if self.singled:
            return self.copy(
                update={"who": [self.singled], "whom": self.whom or next(iter(self.who), None), "singled": None}
            )
        return self.copy(update={"who": self.who or [scene.need("carer", "Who gives the antidote?", "person")]})

    def tested(self, who: Character) -> str:
        return better(who, self.ability, "intellect", "wisdom")

    def patient(self, scene: Play) -> tuple[Character, Dose]:
        doses = scene.state.poisons
        ill = [
            who.name
            for who in scene.sheets(dead=True)
            if who.has("poisoned", "paralyzed") or (not who.alive and who.name in doses and doses[who.name].killed)
        ]
        if not ill or (self.whom and self.whom not in ill):
            raise Refusal(f"{f'{self.whom} has no' if self.whom else 'Nobody has any'} poison to cure.")
        name = self.whom or scene.pick("patient", "Who gets the antidote", {name: name for name in ill})
        if name in doses and doses[name].age > ANTIDOTE_SECONDS:
            raise Refusal(f"It is too late for {name}: an antidote works only within ten minutes of the poisoning.")
        return scene.sheet(name), doses.get(name) or Dose(strength=scene.need("poison", "How strong was the poison?"))


@move("heal", "an antidote", says="{who} gives a strength 15 antidote")
def antidote(scene: Play, request: Antidote) -> None:
    patient, dose = request.patient(scene)
    for who, roll in request.rolls(scene):
        tell_roll(scene, roll, f"{who.name} {'gets the antidote down' if roll.successes else 'botches the dose'}.")
        if not roll.successes:
            continue
        skill = STEP * (roll.successes - 1)
        result = clash(scene.dice, request.against + skill, dose.strength)
        cured = "is cured" if patient.alive else "comes back from the brink"
        if result.successes:
            _cure(scene, patient)
        detail = f"Antidote {request.against}, +{skill} for the extra successes." if skill else ""
        why = [Why("An antidote has to beat the poison, and gains 4 for each success after the first.", "poison")]
        headline = f"{patient.name} {cured}" if result.successes else "The poison is too strong for it"
        tell_joint(scene, who.name, result, headline, detail, why, against=patient.name)
        return


def _cure(scene: Play, who: Character) -> None:
    who.lose("poisoned", "paralyzed", "dead")
    who.settle()
    scene.state.poisons.pop(who.name, None)


@antidote.odds
def _antidote_odds(scene: Play, request: Antidote) -> None:
    patient, dose = request.patient(scene)
    for who in request.doers(scene):
        chance = sum(
            float(chance)
            * chance_to_beat({request.against + STEP * (won - 1): Fraction(1)}, {dose.strength: Fraction(1)})
            for rolled, chance in strengths(request.planned(scene, who)).items()
            if (won := successes(rolled))
        )
        scene.tell_odds(f"that {who.name} cures {patient.name}", chance, who=who.name, against=patient.name)
