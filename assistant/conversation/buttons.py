"""What a screen's buttons ask for, as typed requests, so that no front end knows a game."""

from __future__ import annotations

from typing import Any

from assistant.conversation import forms
from assistant.conversation.catalog import move_for
from assistant.conversation.talk import Talk
from assistant.conversation.turn import Order
from assistant.dice import Notation
from assistant.errors import Refusal
from assistant.games.common.notes import notes
from assistant.games.kit import Game, Move, circumstances
from assistant.language.frames import Frame

# By button: the verb, its request, and the words for the log. {name} and {value} are the button's own.
_BUTTONS: dict[str, tuple[str, dict[str, Any], str]] = {
    "why": ("why", {}, "why?"),
    "more": ("more", {}, "tell me more"),
    "stop lesson": ("steer_lesson", {"way": "stop"}, "stop the lesson"),
    "initiative": ("initiative", {}, "roll initiative"),
    "next": ("end_turn", {}, "next"),
    "done": ("end_turn", {"who": ["{name}"]}, "{name} is done"),
    "end fight": ("end_fight", {}, "the fight is over"),
    "condition": ("condition", {"who": ["{name}"], "gained": ["{value}"]}, "{name} is {value}"),
    "lift": ("lift", {"who": ["{name}"], "negated": ["{value}"]}, "{name} is no longer {value}"),
    "note": ("note", {"texts": ["{value}"]}, "a note"),
    "start encounter": ("start_encounter", {"encounter": "{name}"}, "start {name}"),
    "drop encounter": ("drop_prep", {"encounter": "{name}"}, "delete {name}"),
    "add monster": ("add", {"names": ["{name}"], "count": "{value}"}, "add {name}: {value}"),
    "drop monster": ("drop_prep", {"sort": "{name}"}, "take {name} out of the bestiary"),
}


def _move(game: Game, verb: str) -> Move[Any] | None:
    return move_for(game, Frame(verb, "plain", 1.0, 0, 0))


def _quick(game: Game) -> dict[str, Any]:
    """A card's harm and healing: the game's own in its sheet.json, or else the amount of its two verbs."""
    buttons = {}
    for label, verb in (("Harm", "damage"), ("Heal", "heal")):
        specs = move.request.specs() if (move := _move(game, verb)) else {}
        if amounts := [name for name, spec in specs.items() if (spec.shape, spec.slots) == ("amount", ("amount",))]:
            buttons[label] = {"verb": verb, "field": amounts[0]}
    return {"figure": "Points, or dice", "buttons": buttons, **forms.layout(game).get("quick", {})}


def offered(talk: Talk, name: str) -> dict[str, Any]:
    """What can be done to that character from their card."""
    quick, has = _quick(talk.game), [*talk.sheet(name).conditions, *circumstances.on(talk, name)]
    known = dict.fromkeys([*map(str, talk.game.vocabulary.values("condition")), *talk.game.order.circumstances])
    return {
        "figure": quick["figure"],
        "buttons": list(quick["buttons"]),
        "has": has,
        "conditions": sorted(label for label in known if label not in has),
    }


def players_end_turns(game: Game) -> bool:
    return (move := _move(game, "end_turn")) is not None and move.by != "dm"


def pressed(talk: Talk, button: str, name: str, value: str) -> tuple[Order, str]:
    """The request, and its words. Who may make it is the move's own business."""
    if button == "delete note":
        places = {str(number): place for place, number in enumerate(notes(talk), 1)}
        if value not in places:
            raise Refusal("That note is already gone.")
        return {"move": "delete_note", "request": {"place": places[value]}}, "delete a note"
    quick = _quick(talk.game)["buttons"].get(button)
    if quick:
        verb, request, words = quick["verb"], dict(quick.get("request", {})), f"{name}: {button.lower()} {value}"
    elif button in _BUTTONS:
        verb, blanks, words = _BUTTONS[button]
        request, words = {key: _filled(each, name, value) for key, each in blanks.items()}, _filled(words, name, value)
    if not ((quick or button in _BUTTONS) and (move := _move(talk.game, verb))):
        raise Refusal(f"{talk.game.title} has no such button.")
    if quick:
        specs = move.request.specs()
        actor = next(field for field, spec in specs.items() if spec.role == "actor")
        for field, given in ((actor, name), (quick["field"], _figure(value))):
            request[field] = [given] if specs[field].many else given
    return {"move": move.name, "request": request}, words


def _filled(blank: Any, name: str, value: str) -> Any:
    if isinstance(blank, list):
        return [_filled(each, name, value) for each in blank]
    return blank.format(name=name, value=value)


def _figure(value: str) -> str:
    if not value:
        raise Refusal("Give a figure first.")
    return Notation.parse(value).text
