"""Damage that the DM states: final, or against armor, for one or for all in an area."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, Literal

from assistant.games.kit.old import (
    Refusal,
    Request,
    Said,
    Why,
    amount,
    flag,
    listed,
    move,
    number,
    reads,
    term,
    victims,
)
from assistant.games.kit.old.referring import groups

from .amounts import Portion, further_portions, kind_of, read_figure
from .evasion import Evasion, evading
from .harm import Blow, total, wound
from .people import ALL, among, singled_out, without
from .sheet import Character
from .state import Play
from .wounds import tell_wound

DAMAGE_PER_STEP = 5
RADII = {"dinky": 0, "small": 1, "medium": 3, "large": 6, "big": 12, "huge": 24, "massive": 48}
NARRATION = ["difficulty", "harder", "light", "running", "modifier", "cover", "distance", "surprised"]


def _without_scenery(said: Said) -> Said:
    """Once "you take 9" has its subject, only someone addressed can replace it: not "as the giant swings"."""
    verb, every = said.verb, groups(said)
    if not (verb and verb.kind == "suffer" and any(g.end <= verb.start and said.in_core(g.first) for g in every)):
        return said
    later = [g for g in every if g.start > verb.start and not g.alone]
    scenery = [m for g in later if g.lead or said.piece_of(g.first) != said.piece_of(verb) for m in g.members]
    return replace(said, mentions=[mention for mention in said.mentions if mention not in scenery])


def sufferers(question: str, *, done_to: Iterable[str] = (), either: Iterable[str] = ()) -> Any:
    """As `victims`, but never the one that it comes from."""
    read = victims(done_to=done_to, either=either).extra["spec"].read
    return reads(
        lambda said, scene: read(_without_scenery(without(said, ["from", "by", "of"])), scene),
        question=question,
        expects="people",
        role="actor",
    )


def _read_armor(said: Said, _: Play) -> str | None:
    """ "Takes" is final; "is hit" and anything in an area meet armor first."""
    if stated := said.take("armor_counts"):
        return str(stated[-1].value)
    if said.verb and said.verb.kind == "suffer":
        return "none"
    struck_for = any(said.low(m.start - 1) == "for" for m in said.find("number", "dice"))  # "it nails her for 6"
    return "full" if struck_for or said.find("hits", "area", "edge") else None


def _read_amount(said: Said, scene: Play) -> str | None:
    figure = read_figure(said, scene)
    if reduced := said.find("reduced_to"):
        return str(said.number_in(reduced[-1]))
    return "0" if figure is None and said.find("tear_count") else figure


def _read_effects(said: Said, _: Play) -> list[str] | None:
    """As in "takes 6 and is knocked prone", when that is no request of its own."""
    named = {said.piece_of(m) for m in said.find("person") if m.names}
    return [
        str(said.use(m)[0].value)
        for m in said.find("condition")
        if said.verb and said.piece_of(m) == said.piece_of(said.verb) + 1 and said.piece_of(m) not in named
        if "and" in said.before(m, 4) and not any(w.plain for w in said.words if w.piece == said.piece_of(m))
        if m.value not in ("dead", "unconscious", "burning", "poisoned")  # the rules decide those
    ] or None


class Damage(Request):
    edge: list[str] = singled_out("edge")
    who: list[str] = sufferers("Who takes it?", done_to=["hits", "deal", "strike"])
    further: list[Portion] = further_portions()
    type: str | None = kind_of("damage_type")
    element: str | None = kind_of("element")
    tear: int = number("tear_count", default=0)
    reduced: bool = flag("reduced_to")
    halved: bool = flag("halved")
    scar: bool = flag("scarring")
    armor: Literal["full", "half", "none"] = reads(_read_armor, "armor_counts", "hits", default="none")
    behind: bool = flag("behind")
    area: bool = flag("area")
    missile: str | None = term("missile")
    middle: bool = flag("middle")
    evasion: Evasion | None = evading()
    effects: list[str] = reads(_read_effects, default=[])
    fudged: list[str] = []  # whose dodge or edge save, once for each reroll
    amount: str = reads(_read_amount, "number", question="How much damage?", expects="amount", last=True)

    def describe(self, title: str) -> str:
        what = " ".join(filter(None, [self.amount, self.type or self.element, "damage"]))
        return f"{what} to {listed(self.who or []) or 'someone'}{'' if self.armor == 'none' else ', less armor'}"

    def blow(self, who: Character, figure: int) -> Blow:
        style = "" if self.area or self.edge or self.armor == "none" else self.missile or "melee"
        figure //= 2 if self.halved else 1
        return Blow(
            *(figure, self.type, self.armor, self.behind, self.element),
            scar=self.scar,
            style=style,
            tear=self.tear,
            middle=self.middle and (who.side == "foes" or self.amount.isdecimal()),  # else it is for the dice alone
        )


def living(scene: Play, names: list[str]) -> list[Character]:
    sheets = [scene.sheet(name) for name in names]
    if not any(who.alive for who in sheets):
        raise Refusal(f"{listed(names)} {'is' if len(names) == 1 else 'are'} already dead.")
    return [who for who in sheets if who.alive]


def figure_of(scene: Play, notation: str, purpose: str, *, middle: bool = False) -> tuple[int, str]:
    """A stated amount, and how the dice made it."""
    figure = total(scene, notation, purpose, middle=middle)
    return figure, "" if notation.isdecimal() else f"{notation} comes to {figure}."


@move(
    "damage",
    "damage",
    called_by=[
        *(f"suffer+{kind}" for kind in ("number", "dice", "damage_type", "element", "unit")),
        *(f"{verb}+{kind}" for verb in ("hits", "deal") for kind in ("number", "dice", "damage_type")),
        *(
            "strike+number",
            "edge",
            "area+number",
            "area+dice",
            "damage_type+number",
            "damage_type+dice",
            "harm_word+number",
        ),
    ],
    says="{who} takes 8 sharp",
    by="dm",
    absorbs=["attack", "fall", "roll_dice"],
    tolerates=NARRATION,
)
def damage(scene: Play, request: Damage) -> None:
    names = [name for name in scene.cast.names if name in request.who or name in request.edge]
    shared = request.area or request.edge
    figure, how = figure_of(scene, request.amount, "damage", middle=request.middle) if shared else (0, "")
    for who in living(scene, names):
        if not shared:
            figure, how = figure_of(scene, request.amount, f"damage {who.name}", middle=request.middle)
        blow = request.blow(who, figure)
        at_edge = among(who.name, request.edge) and (ALL not in request.edge or who.name in request.who)
        if evasion := Evasion(way="edge") if at_edge else request.evasion:
            evaded = evasion.attempt(scene, who, blow.amount, unaware=request.behind)
            evaded.tell(scene)
            blow = replace(blow, amount=evaded.amount, armor="full" if at_edge else blow.armor)
        tell_wound(scene, wound(scene, who, blow), detail=how)
        if effects := [effect for effect in request.effects if who.awake and not who.has(effect)]:
            who.gain(*effects)
            scene.remind(f"{who.name} is {listed(effects)}.")
        for portion in request.further if who.alive else ():
            more, rolled = figure_of(scene, portion.amount, f"more damage {who.name}")
            tell_wound(scene, wound(scene, who, Blow(more, portion.type, element=portion.element)), "more", rolled)


class Radius(Request):
    size: str | None = term("area_size")
    damage: int | None = amount()


@move(
    "look", "an area's radius", called_by=["radius"], by="anyone", looks=True, says="what radius is a 30 damage blast?"
)
def radius(scene: Play, request: Radius) -> None:
    if request.size:
        steps, working = RADII[request.size], f"That is the radius of a {request.size} area."
    else:
        harm = request.damage if request.damage is not None else scene.need("damage", "How much damage does it do?")
        steps, working = harm // DAMAGE_PER_STEP, f"{harm} damage divided by {DAMAGE_PER_STEP}, rounded down."
    headline = f"The radius is {steps} step{'s' * (steps != 1)}."
    scene.tell({"kind": "calc", "total": steps}, headline, working, why=[Why(working, "area-attacks")])
