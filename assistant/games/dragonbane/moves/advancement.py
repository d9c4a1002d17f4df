"""Marked skills, and the rolls that raise them."""

from __future__ import annotations

from assistant.games.dragonbane.engine import tables
from assistant.games.dragonbane.engine.rolls import ReadOut
from assistant.games.dragonbane.moves import history
from assistant.games.dragonbane.sheet import Character
from assistant.games.dragonbane.state import Play
from assistant.games.kit import Refusal, Request, Stated, Why, actors, flag, listed, move, stated, terms

_RULE = Why(f"A marked skill rises by 1 on a d20 above its level, to {tables.MAX_SKILL} at most.", "advancement")


class Advance(Request):
    who: list[str] = actors(optional=True)
    only: list[str] = terms("skill")
    rolled: Stated = stated()

    def completed(self, scene: Play) -> Advance:
        """With no name it is the spotlight, or the whole party if the spotlight has no marks."""
        meant = [name for name in history.in_view(scene) if scene.sheet(name).marks or scene.role != "dm"]
        who = self.who or meant or history.party(scene) or scene.need("who", "Who rolls for advancement?", "people")
        return self.copy(update={"who": who})

    def describe(self, title: str) -> str:
        return f"advancement rolls for {listed(self.who)}"


def _marked(scene: Play, request: Advance) -> list[tuple[Character, str, int]]:
    """Each (character, skill, level) to roll for."""
    learners = [who for who in map(scene.sheet, request.who) if who.alive]
    marks = [(who, skill) for who in learners for skill in who.marks if skill in request.only or not request.only]
    if not marks and scene.role == "dm" and len(learners) == 1:  # a teacher's lesson needs no mark
        marks = [(learners[0], skill) for skill in request.only if learners[0].level(skill)]
    if not marks:
        whose = f"{request.who[0]} has no mark" if len(request.who) == 1 else "Nobody has a mark"
        on = f" on {listed(request.only, 'or')}" if request.only else ""
        raise Refusal(f"{whose}{on}. Dragons and demons earn them, or say 'mark sneaking for {request.who[0]}'.")
    return [(who, skill, who.level(skill) or 0) for who, skill in marks]


@move("check", "advancement", says="roll advancement for {who}")
def advance(scene: Play, request: Advance) -> None:
    read_out = ReadOut(request.rolled)
    for who, skill, level in _marked(scene, request):
        if request.rolled and not read_out.left:
            raise Refusal(f"I heard no die for {who.name}'s {skill}. Read out one for each mark, or let me roll.")
        (face,) = scene.dice.pool([20], f"advance {who.name} {skill}", read_out.take([20]))
        if rose := tables.advances(face, level):
            who.skills[skill] = level + 1
        who.marks = [mark for mark in who.marks if mark != skill]
        facts = {"who": who.name, "tested": skill, "target": level, "total": face}
        scene.tell(
            {"kind": "advance", **facts, "outcome": "success" if rose else "failure"},
            f"{who.name}'s {skill} {'rises to' if rose else 'stays at'} {level + rose}.",
            f"Rolled {face}, " + (f"needing over {level}." if level < tables.MAX_SKILL else "but it can go no higher."),
            why=[_RULE],
            tone="good" if rose else "plain",
        )
    read_out.finish()
    if waiting := [who.name for who in scene.sheets("party") if who.marks]:
        scene.remind(f"Marks are still to roll for {listed(waiting)}.")


@advance.odds
def advance_odds(scene: Play, request: Advance) -> None:
    for who, skill, level in _marked(scene, request):
        chance = sum(tables.advances(face, level) for face in range(1, 21)) / 20
        scene.tell_odds(f"that {who.name}'s {skill} rises from {level}", chance, who=who.name, tested=skill)


class Marking(Request):
    who: list[str] = actors("Whose skill?")
    skills: list[str] = terms("skill")
    erase: bool = flag("unmarks")

    def describe(self, title: str) -> str:
        return f"{'rub out' if self.erase else 'give'} {listed(self.who)}'s mark in {listed(self.skills) or 'a skill'}"


@move("edit", "an advancement mark", says="mark sneaking for {who}", by="dm", tolerates=["amount"])
def mark_skill(scene: Play, request: Marking) -> None:
    skills = request.skills or [scene.need("skill", "Which skill?", "skill")]
    for who in map(scene.sheet, request.who):
        if unknown := [skill for skill in skills if who.level(skill) is None]:
            raise Refusal(f"{who.name} has no training in {listed(unknown)}, so can't mark it.")
        kept = [skill for skill in who.marks if not (request.erase and skill in skills)]
        who.marks = list(dict.fromkeys(kept if request.erase else [*kept, *skills]))
        scene.tell_edit(who, f"{who.name} has {listed(who.marks) or 'nothing'} marked.")
