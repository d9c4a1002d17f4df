"""How a fight opens, and who goes first when two actions race."""

from __future__ import annotations

from itertools import islice

from assistant.games.agama import odds
from assistant.games.agama.moves.contests import Opposed, oppose, race_headline, race_why, tell_opposed_odds
from assistant.games.agama.state import Play
from assistant.games.common.fights import Opening, share_initiative
from assistant.games.kit import Refusal, Why, fight_in, flag, move, term, turns

_NO_INITIATIVE = Why("Agama has no initiative roll. Everyone takes one action a round, in any order.", "rounds")


@move("initiative", "the start of a fight", says="a fight breaks out", by="dm", tolerates=["stranger"])
def initiative(scene: Play, request: Opening) -> None:
    if request.leads == "with" and request.who and request.beside:
        share_initiative(scene, request.who, request.beside)
        return
    if not turns.fighters(scene):
        raise Refusal("There is nobody at the table to fight. Add some characters first.")
    number, fight = turns.round_of(scene) or turns.initiative(scene), fight_in(scene)
    fight.first = scene.sheet(request.who[0]).side if request.leads and request.who else fight.first or "party"
    leaders = "the party goes" if fight.first == "party" else "the foes go"
    scene.tell(
        {"kind": "initiative", "outcome": fight.first, "round": number},
        f"Round {number}. There is no initiative roll: {leaders} first.",
        why=[_NO_INITIATIVE],
    )
    scene.order_moved = True


class Race(Opposed):
    """With nobody named, it compares the last two rolls."""

    asked: bool = flag("goes_first")
    leads: str | None = term("leading")

    def completed(self, scene: Play) -> Race:
        request: Race = self.paired() if len(self.who) == 2 else self
        return request

    @property
    def is_race(self) -> bool:
        """Else it is only the start of a fight, with some of the fighters named."""
        between = len(self.who) == 1 and len(self.against) == 1
        rolled = self.tested or self.using or self.rival
        return bool(
            self.who and (self.against or self.rival) and (rolled or (between and (self.asked or not self.leads)))
        )


def _last_two_rolls(scene: Play, request: Race) -> dict[str, int]:
    """The snap strengths of the last two requests, if two characters rolled them and nothing new is asked for."""
    steps = [step for step in islice(scene.earlier(), 2) if not step.secret]
    rolls = [step.rulings[0] for step in steps[::-1] if step.move in ("check", "attack") and len(step.rulings) == 1]
    snaps = {r["who"]: r.get("snap_strength", r["strength"] + scene.sheet(r["who"]).snap) for r in rolls}
    fits = len(snaps) == 2 and not (request.tested or request.using) and {*request.who, *request.against} <= set(snaps)
    return snaps if fits else {}


@move(
    "initiative",
    "a race to act first",
    verbs=["initiative"],
    when=["goes_first", "who+target", "who+tested"],
    says="{who} and {foe} both roll reflex, who goes first?",
)
def who_first(scene: Play, request: Race) -> None:
    if snaps := _last_two_rolls(scene, request):
        (who, strength), (against, target) = snaps.items()
        outcome = odds.verdict(strength, target)
        scene.tell(
            {
                "kind": "contest",
                "who": who,
                "against": against,
                "strength": strength,
                "target": target,
                "outcome": outcome,
            },
            race_headline((who, against), strength, target),
            "Those are the last two rolls, with snap added.",
            why=[race_why(strength, target)],
        )
    elif request.is_race:
        oppose(scene, request, race=True)
    elif scene.role == "dm":
        leads = None if request.asked else request.leads
        initiative(scene, Opening(who=request.who, beside=next(iter(request.against), None), leads=leads))
    else:
        raise Refusal("Agama has no initiative roll. Say who is racing whom, and snap will settle it.")


@who_first.odds
def who_first_odds(scene: Play, request: Race) -> None:
    if not request.is_race:
        raise Refusal("Agama has no initiative roll. Say who is racing whom, and I can give the odds.")
    tell_opposed_odds(scene, request, race=True)
