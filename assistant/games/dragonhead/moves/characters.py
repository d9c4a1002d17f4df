"""Rolling up a character."""

from __future__ import annotations

from typing import Any

import pydantic

from assistant.games.common.edits import as_name
from assistant.games.dragonhead.engine import formulas, house
from assistant.games.dragonhead.engine.formulas import MAX_RANK, SKILL_XP, doubled, modifier, sturdiness
from assistant.games.dragonhead.engine.tables import ABILITIES, SIZES
from assistant.games.dragonhead.sheet import Character
from assistant.games.dragonhead.state import Play
from assistant.games.kit import (
    DiceText,
    Notation,
    Refusal,
    Request,
    Why,
    actor,
    dice,
    flag,
    listed,
    move,
    number,
    signed,
    term,
    terms,
    text,
)
from assistant.games.kit.fields import ranked
from assistant.games.kit.wording import with_article

POOR_SCORE = 7  # or less may be rerolled
HIT_DIE = "What is the class's hit die? Our copy has no class list."


class RollUp(Request):
    name: str = text("name", "What is the new character called?")
    player: str | None = ranked(text("name"), last=True)
    played: bool = flag("played_by")
    calling: str = text("trait")
    level: int = number("level", default=1)
    combat_bonus: int = number("combat_bonus", default=0)
    hit_die: str = dice()
    size: str = term("size", default="medium")
    pronoun: str = term("pronoun", default="they")
    called: list[str] = terms("called")
    side: str = term("side", default="party")
    rerolls: list[str] = []  # poor abilities, in the order that they were tried again

    @pydantic.validator("name")
    def _capitalised(cls, name: str) -> str:
        return name.title() if name.islower() else name

    def completed(self, scene: Play) -> RollUp:
        """With no pronoun stated, it is the one that the DM used of them."""
        given = {name: value for name, value in self.dump().items() if value != self.__fields__[name].default}
        values = _known_of(blank) if (blank := _blank(scene, self.name)) else {}
        values |= {"pronoun": self.called[0]} if len(self.called) == 1 else {}
        request = self.copy(update=values | given)
        if request.player and not request.played:
            raise Refusal(f"I roll up one at a time. Say 'roll up {request.name}' first.")
        request.calling = request.calling or scene.need("field:calling", "Which class?", "text")
        request.hit_die = request.hit_die or scene.need("field:hit_die", HIT_DIE, "dice")
        return request

    def describe(self, title: str) -> str:
        return f"rolling up {self.name}, {with_article(self.calling)}"


def _blank(scene: Play, name: str) -> Character | None:
    """Somebody who has been added by name, and has no abilities yet."""
    sheets = (sheet for sheet in scene.sheets() if sheet.name.casefold() == name.casefold())
    if (sheet := next(sheets, None)) and sheet.abilities:
        raise Refusal(f"There is already someone called {sheet.name}. Pick another name, or change that sheet.")
    return sheet


def _known_of(who: Character) -> dict[str, Any]:
    calling, level = next(iter(who.classes.items()), (who.described_as.calling, who.described_as.level))
    return {"calling": calling, "level": level or 1, "hit_die": who.hit_die, "size": who.size}


def _fill_in(who: Character, rolled: Character) -> Character:
    for field in ("abilities", "classes", "skills", "spent", "hit_die", "hp", "stun", "ac", "dc", "move"):
        setattr(who, field, getattr(rolled, field))
    return who


def _scores(scene: Play, rerolls: list[str]) -> dict[str, int]:
    scores = {ability: scene.dice.total("3d6", ability).total for ability in ABILITIES}
    for attempt, poor in enumerate(rerolls):
        for ability in (max(scores, key=scores.__getitem__), poor):
            scores[ability] = scene.dice.total("3d6", f"reroll {attempt} {ability}").total
    return scores


@move(
    "edit",
    "rolling up a character",
    tolerates=["hit_die"],
    by="dm",
    says="roll up a fighter called Brunna, d10 hit die",
)
def roll_up(scene: Play, request: RollUp) -> None:
    if not 1 <= request.level <= MAX_RANK:
        raise Refusal(f"I can roll up levels 1 to {MAX_RANK}.")
    if not Notation.parse(request.hit_die).sizes:
        raise Refusal("A hit die is a die, such as a d8.")
    scores, body = _scores(scene, request.rerolls), SIZES[request.size]
    rolled = ", ".join(f"{ability} {score}" for ability, score in scores.items())
    sturdy = sturdiness(scores)
    best = Notation.parse(request.hit_die).best
    if best + sturdy < 1:
        why = [Why(f"The hit die's {best}, {signed(sturdy)} for abilities, is under 1.", "hit-points")]
        headline = f"{request.name} did not survive being rolled up. Try again."
        scene.tell({"kind": "create", "outcome": "died"}, headline, f"{rolled.capitalize()}.", why=why, tone="bad")
        return
    actual = max(1, int((best + sturdy) * body.damage))
    gained = [scene.dice.total(request.hit_die, "hit die").total for _ in range(request.level - 1)]
    sheet, blank = _sheet(scene, request, scores, actual, sum(gained)), _blank(scene, request.name)
    who = _fill_in(blank, sheet) if blank else scene.add(sheet)
    who.player = as_name(request.player) if request.player else who.player
    scene.stage.spotlight, scene.actors = who.name, [who.name]
    scene.stage.recent = list(dict.fromkeys([who.name, *scene.stage.recent]))
    headline = f"Meet {who.name}, a level {request.level} {request.calling} with {who.hp} hit points."
    figures = f"Stun {who.stun}, AC {who.ac}, DC {who.dc}, move {who.move} (house rule)."
    figures += f" Played by {who.player}." * bool(request.player)
    strongest = max(scores, key=scores.__getitem__)
    scene.tell(
        {"kind": "create", "who": who.name},
        headline,
        f"{rolled.capitalize()}. {figures}",
        speech=f"{headline} Best is {strongest}, at {scores[strongest]}.",
        why=[
            Why(f"Each ability is 3d6, in order: {rolled}.", "character-creation"),
            Why(f"The hit die's best, {best}, {signed(sturdy)} for muscle, constitution and spirit.", "hit-points"),
            *([Why(f"Later levels roll the hit die: {listed(gained)}.", "hit-points")] if gained else []),
            Why(f"AC is the combat score and any bonus, DC is luck less 4, and stun is half of {actual}.", "ac-and-dc"),
        ],
        tone="good",
        cards=[who.card()],
    )
    if poor := [ability for ability, score in scores.items() if score <= POOR_SCORE and ability != strongest]:
        scene.remind(
            f"A score of {POOR_SCORE} or less may be rerolled, at the price of rerolling {who.his} best score too "
            f"({strongest} {scores[strongest]}). To do that, say 'reroll {who.name}'s {poor[0]}'."
        )


def _sheet(scene: Play, request: RollUp, scores: dict[str, int], actual: int, gained: int) -> Character:
    body, calling = SIZES[request.size], request.calling.lower()
    walk = int(house.setting(scene, "walk").dice) + modifier(scores["muscle"]) + modifier(scores["dexterity"])
    combat, dc = sum(scores[name] for name in ("muscle", "dexterity", "spirit")) // 3, formulas.dc(scores["luck"])
    class_xp = doubled(int(house.setting(scene, "class-cost").dice), request.level)
    try:
        return Character(
            **{key: getattr(request, key) for key in ("name", "size", "pronoun", "side")},
            abilities={**scores, "muscle": max(1, int(scores["muscle"] * body.mass))},
            classes={calling: request.level},
            skills={"common": 0},
            spent={calling: class_xp, "common": SKILL_XP["common"]},
            hit_die=DiceText(request.hit_die),
            hp=actual + gained,
            stun=max(1, actual // 2),
            ac=max(combat + request.combat_bonus, dc),
            dc=dc,
            move=DiceText(house.as_dice(scene, max(1, int(walk * body.distance))).dice),
        )
    except pydantic.ValidationError:
        raise Refusal("I can't make a sheet of that. Try a shorter name, with letters in it.") from None


class Reroll(Request):
    who: str = actor()
    ability: str = term("ability", "Which ability?")


@move("edit", "rerolling a new character's score", by="dm")
def reroll_score(scene: Play, request: Reroll) -> None:
    past = scene.last(roll_up, where=lambda past: past.request.name == request.who)
    if past is None:
        raise Refusal(f"Scores are rerolled only while rolling up. To reroll a check, {request.who} can spend a mojo.")
    score = scene.sheet(request.who).abilities[request.ability]
    if score > POOR_SCORE * (scene.sheet(request.who).body.mass if request.ability == "muscle" else 1):
        raise Refusal(f"Only a score of {POOR_SCORE} or less may be rerolled, and that {request.ability} is {score}.")
    scene.replay(past, rerolls=[*past.request.rerolls, request.ability])


def walkthrough(scene: Play, who: Character) -> None:
    """The book's steps, for a sheet that has its name and class: nine rolls, the hit die, and what follows."""
    calling, level = next(iter(who.classes.items()), (who.described_as.calling or "adventurer", 1))
    hit_die = scene.need("hit die", f"What is the hit die of {with_article(calling)}? A d8, say.", "dice")
    request = RollUp(name=who.name, calling=calling, level=level or 1, hit_die=hit_die, size=who.size)
    scores = _scores(scene, [])
    actual = max(1, int((Notation.parse(hit_die).best + sturdiness(scores)) * who.body.damage))
    gained = sum(scene.dice.total(hit_die, "hit die").total for _ in range(min(request.level, MAX_RANK) - 1))
    _fill_in(who, _sheet(scene, request, scores, actual, gained))


def class_fields(name: str, rank: int | str | None) -> dict[str, int]:
    return {f"classes.{name}": rank if isinstance(rank, int) else 1}
