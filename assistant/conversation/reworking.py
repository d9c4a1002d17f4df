"""Works the words of a correction, or of "same for Zitto", into an earlier turn's requests."""

from __future__ import annotations

import math
import re
from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime, timezone
from typing import Any

from assistant.conversation import confidence
from assistant.conversation.binding import Binding, built
from assistant.conversation.catalog import moves_for
from assistant.conversation.references import NAMED
from assistant.conversation.talk import Asked, Talk
from assistant.errors import Refusal
from assistant.games.common.names import renamed
from assistant.games.common.newcomers import Addition
from assistant.games.common.trade import Buying, Selling
from assistant.games.kit import Request, listed
from assistant.games.kit.nouns import head_of, singular
from assistant.language.frames import FIGURES, TEXT, Frame, Slot

FRESH = 30  # seconds


def _is_fresh(talk: Talk) -> bool:
    """Overheard, "no, that was Megan" is about our last ruling only if that has just been given."""
    latest = next(talk.campaign.journal.latest("live", "look", limit=1))
    given = datetime.fromisoformat(latest.at.replace("Z", "+00:00"))
    return (datetime.now(timezone.utc) - given).total_seconds() < FRESH and bool(
        latest.data.get("dice") or latest.reply["changes"]
    )


def reworked(talk: Talk, earlier: list[Asked], *, correcting: bool) -> list[Asked]:
    """The requests, with the new words worked into the one that they fit best."""
    moves, frame, text = moves_for(talk.game), talk.frame, talk.heard.text
    named = set(frame.names()) - {name for slot in frame.slots if slot.role == "except" for name in slot.names}
    tries = []
    for place, asked in enumerate(earlier):
        move = moves[asked.move]
        old = built(move, asked.request)
        binding = Binding(move, _as_before(frame, old), talk)
        values = _merged(old.dump(), binding.details())
        values |= _lone_figure(old.dump(), binding)
        wrong = {name for slot in frame.slots if slot.role == "except" for name in slot.names}
        already = (named | wrong) & set(old.people("actor", "target"))
        fit = -len(binding.left_over()), _is_spoken_of(old, text), len(already), len(values), place
        tries.append((fit, binding, old.dump(), values))
    (_, singled_out, *_, place), binding, before, values = max(tries, key=lambda each: each[0])
    move = binding.move
    if move.request.amended is not Request.amended:
        values = move.request.amended(before, values, binding.bridge.said)
        binding.use(*binding.bridge.exchange(binding.used))
    values |= recast(binding, before)
    left = binding.left_over()
    if left and not values:
        raise Refusal(
            f"I can't work {confidence.quoted(left, text)} into {move.title}. Say 'undo', then the whole request."
        )
    values |= _substituted(before | values, binding)
    request = built(move, before | values)
    if named and not any(f"{name!r}" in repr(request.dump()) for name in named):
        raise Refusal(f"I can't tell where {listed(sorted(named), 'or')} comes in. Say the whole request.")
    # A thing or a condition that the request does not hold shows that some other turn is meant.
    said = repr(request.dump()).lower()
    things = [s for s in frame.find(TEXT) if s.role == "thing" and not any(map(s.overlaps, binding.used))]
    strays = [slot for slot in things[:1] if slot.text.lower() not in said]
    strays += [s for s in frame.find("condition") if s not in binding.used and str(s.value) not in said][:1]
    left += strays if correcting and not left else []
    if left or talk.doubtful:
        if talk.asker.overheard and not talk.asker.doubtful:
            raise confidence.NotForUs
        question = confidence.confirmation(move, request, left, text)
        if not talk.need("amended", f"{'Change it to this? ' if correcting else ''}{question}", "yes"):
            raise Refusal("All right. Nothing has changed.")
    if talk.asker.overheard and not (values and (talk.asked or _is_fresh(talk))):
        raise confidence.NotForUs
    if request.dump() == before:
        return earlier
    changed = earlier if singled_out else _with_same_actor(talk, earlier, built(move, before), request)
    return [replace(each, request=request.dump()) if n == place else each for n, each in enumerate(changed)]


def _is_spoken_of(request: Request, text: str) -> bool:
    """As the bolts are, of a list of gear, in "make that thirty bolts"."""
    things = (getattr(request, name) for name, spec in request.specs().items() if "thing" in spec.slots)
    said = {singular(word) for word in re.findall(r"\w+", text.lower())}
    return any(isinstance(thing, str) and head_of(thing) in said for thing in things)


def _with_same_actor(talk: Talk, requests: list[Asked], old: Request, new: Request) -> list[Asked]:
    """Where only the one who acts has changed, that goes for all that they did in the turn."""
    before, after = old.dump(), new.dump()
    differing = [spec for name, spec in new.specs().items() if before[name] != after[name]]
    was, now = old.people("actor"), new.people("actor")
    if any("who" not in spec.slots for spec in differing) or not (was and now):
        return requests

    def moved(asked: Asked) -> Asked:
        specs = moves_for(talk.game)[asked.move].request.specs()
        theirs = (name for name, spec in specs.items() if spec.role == "actor")
        fields = {name: asked.request[name] for name in theirs if _as_list(asked.request.get(name)) == was}
        values = {name: now if isinstance(held, list) else now[0] for name, held in fields.items()}
        return replace(asked, request={**asked.request, **values})

    return [moved(asked) for asked in requests]


def _as_before(frame: Frame, old: Request) -> Frame:
    """A bare number is the amount, unless the request was given a score."""
    if _is_nearer_the_price(frame, old):
        return replace(frame, slots=tuple(replace(s, role="price") if s.role == "amount" else s for s in frame.slots))
    scored = any("value" in spec.slots and getattr(old, name) for name, spec in old.specs().items())
    if scored and not frame.has("field", "tested", "name", "thing") and _is_nearer_the_score(frame, old):
        return replace(frame, slots=tuple(replace(s, role="value") if s.role == "amount" else s for s in frame.slots))
    if scored or frame.has("field", "tested"):
        return frame
    return replace(frame, slots=tuple(replace(s, role="amount") if s.role == "value" else s for s in frame.slots))


def _is_nearer_the_price(frame: Frame, old: Request) -> bool:
    """After a lantern for 25, "it was 20" is the price, and "make it 2" is how many."""
    if not (isinstance(old, Buying | Selling) and old.price) or frame.has("price"):
        return False
    said, figures = [s for s in frame.find("number") if s.role == "amount"], [*old.price.counts, old.count or "1"]
    if len(said) != 1 or len(figures) != 2 or not all(map(str.isdigit, figures)):
        return False
    counts_it = any(slot.role == "thing" and 0 < slot.start - said[0].end < 2 for slot in frame.slots)
    price, count = (abs(math.log1p(int(figure)) - math.log1p(abs(said[0].value))) for figure in figures)
    return price < count and not counts_it


def _is_nearer_the_score(frame: Frame, old: Request) -> bool:
    """After "a spider, 16 hit points", 11 is its hit points, and 2 is how many."""
    if not isinstance(old, Addition):
        return False
    said, scores, count = frame.find("number"), list(old.figures.values()), old.count or "1"
    alone = len(said) == len(scores) == 1 and type(scores[0]) is int and count.isdigit()
    return alone and bool(abs(said[0].value - scores[0]) < abs(said[0].value - int(count)))


def _merged(old: Mapping[str, Any], new: Mapping[str, Any]) -> dict[str, Any]:
    """A new detail of a group, or one new figure of several, leaves the others as they were."""
    merged = dict(new)
    for name, value in new.items():
        held = old.get(name)
        if isinstance(held, dict) and isinstance(value, dict):
            if len(held) == len(value) == 1 and None in value.values():  # "no, that was her AC"
                merged[name] = dict(zip(value, held.values(), strict=True))
            else:
                merged[name] = held | _merged(held, value)
        elif isinstance(held, list) and isinstance(value, list) and len(held) == len(value) == 1:
            merged[name] = [_merged({"": held[0]}, {"": value[0]})[""]]
    return merged


def _lone_figure(old: dict[str, Any], binding: Binding) -> dict[str, Any]:
    """A figure that no field took replaces the only one that the request was given, or the one that was taken back."""
    spare = [slot for slot in binding.slots if slot.kind in FIGURES and slot.role and slot not in binding.used]
    fields, specs = binding.move.request.__fields__, binding.move.request.specs()
    shapes = ("number", "amount", "tally", "dice", "figures", "group", "bystander", "faces", "length")
    given = {
        name: old[name] for name, spec in specs.items() if spec.shape in shapes and old[name] != fields[name].default
    }
    places = [(name, path) for name, value in given.items() for path in _figures_in(value)]
    if len(spare) != 1 or len(places) != 1:
        return {}
    name, path = places[0]
    if spare[0].role == "bonus" and specs[name].slots == ("amount",):
        return {}
    return {name: _put(given[name], path, binding.use(spare[0])[0].value)}


def _figures_in(value: Any) -> list[tuple[Any, ...]]:
    """The path to each number or dice expression."""
    if isinstance(value, dict | list):
        items = value.items() if isinstance(value, dict) else enumerate(value)
        return [(key, *path) for key, item in items for path in _figures_in(item)]
    return [()] if value and (type(value) is int or (isinstance(value, str) and value[0].isdigit())) else []


def _put(value: Any, path: tuple[Any, ...], figure: Any) -> Any:
    if not path:
        return str(figure) if isinstance(value, str) else figure
    changed = value.copy()
    changed[path[0]] = _put(value[path[0]], path[1:], figure)
    return changed


def _substituted(request: dict[str, Any], binding: Binding) -> dict[str, Any]:
    """Where a request keeps its people deep inside, a new name takes the place of the one on the same side."""
    talk, people = binding.talk, binding.frame.find("person")
    held = [name for name in talk.cast.names if repr(name) in repr(request)]
    named = [s for s in people if s.value == "name" and s.role != "except" and s not in binding.used]
    named = [slot for slot in named if slot.names[0] not in held]
    if len(named) != 1 or not held:
        return {}
    new = binding.use(*named)[0].names[0]
    wrong = [name for slot in people if slot.role == "except" for name in slot.names if name in held]
    alike = wrong or [name for name in held if talk.sheet(name).side == talk.sheet(new).side] or held
    old = talk.pick("in place of", f"{new} in place of whom", {name: name for name in alike})
    return {field: renamed(value, old, new) for field, value in request.items() if repr(old) in repr(value)}


def recast(binding: Binding, old: Mapping[str, Any] | None) -> dict[str, Any]:
    """The request's fields for characters, where these words name others."""
    specs, people = reversed(binding.move.request.specs().items()), binding.frame.find("person")
    fields = {spec.role: (name, spec) for name, spec in specs if spec.role in ("actor", "target")}
    held = {role: _as_list((old or {}).get(name)) for role, (name, _) in fields.items()}
    wrong = {name for slot in people if slot.role == "except" for name in slot.names}
    values: dict[str, Any] = {}
    both = binding.frame.has("who") and binding.frame.has("target")
    for said_as in ("who", "target"):
        slots = [slot for slot in people if slot.role == said_as and slot.value in NAMED]
        if not (slots and fields) or (old is None and len(fields) > 1):
            continue
        unsure = any(slot.value in ("either", "some") for slot in slots)
        names = binding.references.names(binding.use(*slots), [n for ns in held.values() for n in ns] * unsure)
        if not names or (any(names == ns for ns in held.values()) and not wrong and not both):
            continue
        role = _role_for(slots[0], names, held, wrong, binding.talk, as_said=both)
        name, spec = fields[role]
        if wrong & set(held[role]):
            names = [kept for kept in held[role] if kept not in wrong] + names
        if len(names) > 1 and not spec.many:
            raise Refusal(f"One at a time for {binding.move.title}.")
        values[name] = list(dict.fromkeys(names)) if spec.many or isinstance((old or {}).get(name), list) else names[0]
    if not values and wrong:  # "not Pip, she isn't there"
        rest = {
            role: [name for name in names if name not in wrong] for role, names in held.items() if wrong & set(names)
        }
        values = {fields[role][0]: names for role, names in rest.items() if names}
    return values


def _role_for(
    slot: Slot, names: list[str], held: dict[Any, list[str]], wrong: set[str], talk: Talk, *, as_said: bool
) -> Any:
    """The words of a correction seldom tell an attacker from a target, but their sides do."""
    if len(held) == 1:
        return next(iter(held))
    if replaced := [role for role, old in held.items() if wrong & set(old)]:
        return replaced[0]
    if slot.role == "target" or as_said or not held["target"]:
        return "target" if slot.role == "target" else "actor"
    side = talk.sheet(names[0]).side
    alike = [role for role, old in held.items() if old and talk.knows(old[0]) and talk.sheet(old[0]).side == side]
    options = {old[0]: role for role, old in held.items() if old and (role in alike or not alike)}
    return talk.pick("in place of", f"{names[0]} in place of whom", options)


def _as_list(value: Any) -> list[str]:
    return value if isinstance(value, list) else [value] if value else []
