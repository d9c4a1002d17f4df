"""Lamplight: explorers in the dark, with two dice, three knacks and never enough oil."""

from assistant.games.kit import Game

from .sheet import Explorer

GAME = Game(
    name="lamplight",
    title="Lamplight",
    package=__name__,
    sheet=Explorer,
    fields={"knack": "{}", "field": "{}"},
    first_scene=[
        ("The stair ends at a rope bridge. Two dice and a knack must reach 8.", "Odile makes a nerve check"),
        ("Something breathes on the far side. A brighter lamp helps.", "Odile burns oil on a wits check"),
        ("It has far too many hands.", "Odile takes 2 dread"),
        ("Back up the stair, and bar the door.", "Everyone makes camp"),
    ],
)
