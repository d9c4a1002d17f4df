"""Readers for how much damage or healing there is, and of what kind."""

from __future__ import annotations

from typing import Any

from assistant.games.kit.old import Mention, Model, Refusal, Said, amount, reads

from .state import Play

_LINKS = {"point", "points", "pts", "of", "more", "extra", "additional"}
_DETERMINERS = {"a", "an", "the", "his", "her", "its", "their", "your", "that", "this"}


class Portion(Model):
    amount: str
    type: str | None = None
    element: str | None = None

    def __str__(self) -> str:
        return f"{self.amount} {self.type or self.element or ''}".strip()


def _figure_before(said: Said, kind: Mention) -> Mention | None:
    place = kind.start
    while said.low(place - 1) in _LINKS:
        place -= 1
    return next((m for m in said.find("number", "dice") if m.end == place), None)


def _describes_damage(said: Said, kind: Mention) -> bool:
    """ "Sharp" in "8 sharp" and "it's sharp damage", but not in "the sharp rocks"."""
    if _figure_before(said, kind) or said.low(kind.end) in ("damage", "dmg", "instead"):
        return True
    scenery = kind.end < len(said.words) and said.words[kind.end].plain
    return said.in_core(kind) and not scenery and said.low(kind.start - 1) not in _DETERMINERS


def kind_of(kind: str) -> Any:
    """A field for a "damage_type" or an "element"."""

    def read(said: Said, scene: Play) -> str | None:
        found = [mention for mention in said.unused(kind) if _describes_damage(said, mention)]
        found = [mention for mention in found if _figure_before(said, mention)] or found
        options = {str(mention.value): str(mention.value) for mention in said.use(*found)}
        return scene.pick(kind, "Which kind of damage", options) if options else None

    return reads(read, kind, expects=kind)


def read_figure(said: Said, scene: Play) -> str | None:
    """The number or the dice that no other field used."""
    figure: str | None = amount(dice=True).extra["spec"].read(said, scene)
    if any(m.value == -1 and said.quote(m).lstrip("-").strip().endswith(figure or "?") for m in said.find("modifier")):
        raise Refusal("That amount can't be negative. Say what they take, or what they heal.")
    return figure


def read_incoming(said: Said, _: Play) -> str | None:
    """The damage beside a roll. One that is plainly damage ("it's a 14 blunt blast") is never taken for a die."""
    figures = (_figure_before(said, m) for m in said.find("damage_type", "element", "unit", "area"))
    return next((str(said.use(figure)[0].value) for figure in figures if figure), None)


def further_portions() -> Any:
    """A field for all but the first of "5 sharp and 3 fire". Declare it before the others."""

    def read(said: Said, _: Play) -> list[Portion] | None:
        pairs = [(figure, m) for m in said.find("damage_type", "element") if (figure := _figure_before(said, m))]
        portions = []
        for figure, kind in pairs[1:]:
            if {"and", "plus", ","} & set(said.before(figure, 3)):
                said.use(figure, kind, *(m for m in said.find("modifier") if m.holds(figure)))
                key = "type" if kind.kind == "damage_type" else "element"
                portions.append(Portion(amount=str(figure.value), **{key: kind.value}))
        return portions or None

    return reads(read, "damage_type", "element", default=[])
