"""Healing by a stated amount."""

from __future__ import annotations

from assistant.games.dragonhead.engine.harm import recover, tear_from
from assistant.games.dragonhead.moves.harm import figure_of
from assistant.games.dragonhead.moves.rolls import SCENERY, able
from assistant.games.dragonhead.narration.harm import mended, tell_recovery
from assistant.games.dragonhead.state import Play
from assistant.games.kit import Request, actors, amount, counted, flag, listed, move, tally, term
from assistant.games.kit.wording import joined


class Heal(Request):
    who: list[str] = actors("Who is healed?")
    type: str | None = term("damage_type")
    as_tear: bool = flag("tear_word")
    as_wear: bool = flag("wear_word")
    fully: str | None = term("fully")
    downtime: bool = flag("downtime")
    modifier: int = tally(role="bonus")
    amount: str | None = amount(dice=True)
    tear: int = 0  # beside the wear, as earlier releases kept it

    def completed(self, scene: Play) -> Heal:
        if self.amount is not None or self.fully:
            return self
        return self.copy(update={"amount": scene.need("amount", "How much healing?", "amount")})

    def describe(self, title: str) -> str:
        what = "fully" if self.fully else joined("by", self.amount or "", self.type or "", "tear" * self.as_tear)
        return f"healing {listed(self.who or [])} {what}"


@move("heal", "healing", says="{who} heals 8 sharp", by="dm", tolerates=(*SCENERY, "unit", "magical"))
def heal(scene: Play, request: Heal) -> None:
    for who in able(scene, request.who, save=True):
        figure, working = figure_of(scene, request.amount or "0", f"healing {who.name}")
        figure = max(0, figure + request.modifier)
        wear, tear = (0, figure) if request.as_tear else (figure, tear_from(figure, request.type) + request.tear)
        if request.fully and not figure:
            only_wear = request.fully == "wear" or (request.as_wear and not request.as_tear)
            wear, tear = who.wear * (request.as_wear or not request.as_tear), who.tear * (not only_wear)
        elif request.type:
            working = joined(working, f"{wear} {request.type} mends up to {wear} wear and {tear} tear.")
        elif who.tear and not tear:
            working = joined(working, "With no damage type, it mends only wear.")
        recovery = recover(who, wear, tear, downtime=request.downtime)
        helped = recovery.wear or recovery.tear or recovery.scars
        headline = f"{who.name} {mended(recovery) if helped else 'has nothing that this can heal'}."
        tell_recovery(scene, "heal", recovery, headline, working, "magical-healing")
        if recovery.tear and scene.state.round:
            scene.remind(f"The pain of it costs {who.name} {counted(recovery.tear, 'round')}.")
