"""The judge's second thoughts on a roll, and trading dice in a group. Both replay it on the same dice."""

from __future__ import annotations

from typing import Any

from assistant.games.kit import Past, Refusal, Request, actors, amount, flag, listed, move, targets, term
from assistant.games.loot.engine.blows import LANDED
from assistant.games.loot.moves.attacks import attack, defend, defender_in, hit
from assistant.games.loot.moves.checks import check
from assistant.games.loot.moves.rolls import Call, Swap
from assistant.games.loot.moves.slots import ask_slot, named_slots, real_slot
from assistant.games.loot.narration import harm
from assistant.games.loot.state import Play

Ruling = dict[str, Any]


class Overrule(Request):
    who: list[str] = actors(optional=True)
    against: list[str] = targets()
    verdict: str | None = term("verdict")
    face: int | None = amount(role="face")
    slots: list[int] = named_slots()
    other_die: bool = flag("other_die")
    place: int | str | None = term("which_roll")

    @property
    def about(self) -> list[str]:
        return self.who + self.against

    def describe(self, title: str) -> str:
        ruling = self.verdict or (harm.slots(self.slots) if self.slots else f"the {self.face or 'other die'}")
        return f"{title}: {ruling}"


def _rolls(past: Past[Any]) -> list[Ruling]:
    return [ruling for ruling in past.rulings if "slot" in ruling and "outcome" in ruling]


def _people(ruling: Ruling) -> set[str]:
    return {ruling[key] for key in ("who", "against") if key in ruling}


def _last_roll(scene: Play, about: list[str]) -> Past[Any]:
    def fits(past: Past[Any]) -> bool:
        return any(not about or _people(ruling) & set(about) for ruling in _rolls(past))

    past = scene.last(check, attack, defend, hit, where=fits)
    if past is None:
        raise Refusal(f"There is no recent roll{f' for {listed(about)}' if about else ''} to change.")
    return past


def _faces(ruling: Ruling) -> list[int]:
    """Its slot dice, without any parry dice."""
    dice = ruling.get("dice", []) if ruling["kind"] != "damage" else []
    return [face for sides, face in dice if sides == dice[0][0]]


def _which(scene: Play, rolls: list[Ruling], request: Overrule) -> int:
    places = [place for place, roll in enumerate(rolls) if not request.about or _people(roll) & set(request.about)]
    if request.place:
        places = places[-1:] if request.place == "last" else places[int(request.place) - 1 :][:1] or places
    if request.face:
        places = [place for place in places if request.face in _faces(rolls[place])] or places
    if request.verdict:
        places = [place for place in places if rolls[place]["outcome"] != request.verdict] or places
    names = [roll["who"] if roll["kind"] == "check" else defender_in(roll) for roll in rolls]
    alike = len({names[place] for place in places}) < len(places)
    labels = {f"blow {place + 1} (slot {rolls[place]['slot']})" if alike else names[place]: place for place in places}
    return scene.pick("roll", "Which roll", labels)


@move(
    "revisit",
    "overruling the last roll",
    says="No, that fails",
    by="dm",
    tolerates=["stranger"],
)
def overrule(scene: Play, request: Overrule) -> None:
    if _amend_latest(scene, request):
        return
    past = _last_roll(scene, request.about)
    if not (past.latest or request.about):
        whose = listed(sorted({name for ruling in _rolls(past) for name in _people(ruling)}))
        if not scene.need("older", f"Things have moved on since the last roll, for {whose}. Change that one?", "yes"):
            raise Refusal("All right. Nothing has changed.")
    place = _which(scene, _rolls(past), request)
    roll = _rolls(past)[place]
    call = (_on_check if roll["kind"] == "check" else _on_blow)(scene, roll, request, past.request.call_on(place))
    scene.replay(past, calls={**past.request.calls, place: call})


def _amend_latest(scene: Play, request: Overrule) -> bool:
    """ "No, slot 4" and "no, it fails" can also be about a wound, an item or an interrupt that was just stated."""
    past = scene.last()
    if past is None or past.move in (check, attack, defend, hit):
        return False
    if request.about and not set(request.about) & set(past.request.people("actor", "target")):
        return False
    fields = type(past.request).__fields__
    if "worked" in fields and request.verdict:
        scene.replay(past, worked=request.verdict in ("success", "hit", *LANDED))
    elif "state" in fields and request.verdict in ("open wound", "treated wound"):
        scene.replay(past, state=request.verdict.split()[0], slots=request.slots or past.request.slots)
    elif request.verdict or not request.slots:
        return False
    elif len(getattr(past.request, "goods", ())) == 1:
        scene.replay(past, goods=[past.request.goods[0].copy(update={"slots": request.slots})])
    elif "slots" in fields:
        scene.replay(past, slots=request.slots)
    else:
        return False
    return True


def _chosen_face(scene: Play, roll: Ruling, request: Overrule, face: int | None) -> int | None:
    faces = _faces(roll)
    if request.other_die:
        others = {str(other): other for other in faces if other != roll.get("face", roll["slot"])}
        if not others:
            raise Refusal("That roll has no other number to choose.")
        return scene.pick("face", "Which die", others)
    if face is not None and face not in faces:
        raise Refusal(
            f"No die shows {face}: that roll was {listed(faces)}. To use another number, undo and read it out."
        )
    return face


def _on_check(scene: Play, roll: Ruling, request: Overrule, earlier: Call) -> Call:
    face = _chosen_face(scene, roll, request, request.face or next(iter(request.slots), None))
    opposite = "fail" if roll["outcome"] == "success" else "success"
    verdict = request.verdict or (None if face else opposite)
    if verdict not in (None, "success", "fail"):
        raise Refusal("The last roll was a check, so it can only succeed or fail.")
    top_face = scene.sheet(roll["who"]).die
    if verdict == "success" and (face or roll["slot"]) == top_face:
        raise Refusal(
            f"A roll of {top_face} always fails, and not even the judge can change that. Roll again if you like."
        )
    return Call(face=face or earlier.face, outcome=verdict)


def _on_blow(scene: Play, roll: Ruling, request: Overrule, earlier: Call) -> Call:
    defender = scene.sheet(defender_in(roll))
    slot, face = next(iter(request.slots), None), request.face
    if face and face not in _faces(roll) and not slot:
        slot, face = face, None
    face = _chosen_face(scene, roll, request, face)
    verdict = request.verdict
    if verdict in ("success", "fail"):
        lands = roll["outcome"] not in LANDED  # with nobody named, "it fails" can only be meant to turn the result
        if len(request.about) == 1:
            lands = (verdict == "success") != (request.about == [defender.name])
        verdict = "hit" if lands else "miss"
    if verdict == "hit":
        verdict = None if slot else "grabbed" if roll["attack"] == "grab" else "open wound"
    elif not (verdict or slot or face):
        outcomes = ["miss", "blocked", "parried", "treated wound", "open wound"]
        verdict = scene.pick("verdict", "What happens instead", {outcome: outcome for outcome in outcomes})
    if verdict in LANDED and verdict != "grabbed" and not slot and roll["slot"] not in defender.body + defender.grips:
        slot = ask_slot(scene, defender, "Which slot does it hit")
    kept = None if face else earlier.slot
    return Call(face=face or earlier.face, slot=real_slot(defender, slot) if slot else kept, outcome=verdict)


class SwapDice(Request):
    who: list[str] = actors(optional=True)
    others: list[str] = targets()


@move(
    "revisit",
    "swapping dice",
    says="{who} swaps dice with the next player",
    tolerates=["the_die"],
)
def swap_dice(scene: Play, request: SwapDice) -> None:
    past = scene.last(check, attack, defend, where=lambda past: len({r.get("who") for r in _rolls(past)}) > 1)
    if past is None:
        raise Refusal("Dice are swapped within a group roll, and there has been none. Try 'everyone sneak'.")
    rolls = _rolls(past)
    rollers = [roll.get("who", "") for roll in rolls]
    pair = list(dict.fromkeys(request.who + request.others)) or (
        list(dict.fromkeys(rollers)) if len(rollers) == 2 else []
    )
    while len(pair) < 2:
        question = f"Who does {pair[0]} swap with?" if pair else "Which two swap dice?"
        pair += scene.need(f"swap:{len(pair)}", question, "people")
    if len(pair) > 2 or pair[0] == pair[1]:
        raise Refusal("A swap is between two characters. Name just those two.")
    if absent := [name for name in pair if name not in rollers]:
        raise Refusal(f"{listed(absent)} had no die in that roll.")
    one, other = rollers.index(pair[0]), rollers.index(pair[1])
    if spent := [rollers[place] for swap in past.request.swaps for place in swap.rolls if place in (one, other)]:
        raise Refusal(
            f"Each character may swap only once, and {listed(spent)} already did. Undo that swap to try another."
        )
    if rolls[one]["dice"][0][0] != rolls[other]["dice"][0][0]:
        raise Refusal("Those two rolled dice of different sizes, which can't be swapped.")
    given, taken = (rolls[place].get("face") or rolls[place]["slot"] for place in (one, other))
    calls = {place: call for place, call in past.request.calls.items() if place not in (one, other)}
    scene.replay(past, swaps=[*past.request.swaps, Swap(rolls=(one, other), faces=(given, taken))], calls=calls)
