"""The divine wind, resurrection, and the other wonders that mojo buys."""

from __future__ import annotations

from typing import NamedTuple, TypeVar

from assistant.games.dragonhead.engine.harm import recover
from assistant.games.dragonhead.moves.pools import DM, Pooled, pay
from assistant.games.dragonhead.moves.rolls import able
from assistant.games.dragonhead.narration.harm import mended, recovery_line, recovery_steps
from assistant.games.dragonhead.state import Play
from assistant.games.kit import Refusal, Stated, Why, flag, listed, move, number, stated, targets, term
from assistant.games.kit.fields import only
from assistant.games.kit.wording import agreeing

S = TypeVar("S", bound="Spend")

WIND, RESURRECTION = 2, 7


class Miracle(NamedTuple):
    cost: int
    title: str
    effect: str


MIRACLES = {
    "premonition": Miracle(3, "a premonition", "Someone saw this coming. What did they do about it beforehand?"),
    "gift": Miracle(5, "a gift of the gods", "The party finds something it badly needs, short of winning the day."),
    "dream": Miracle(9, "a dream sequence", "All since the last sleep was a nightmare."),
    "act": Miracle(12, "an act of god", "Disaster strikes, just where the party needs it. Describe it."),
}


class Spend(Pooled):
    offered: int | None = number("coins_of_mojo", role="amount")

    def completed(self: S, scene: Play) -> S:
        """Until the DM has a pool, "I" is more likely someone playing alone."""
        if self.by_dm or (DM in scene.state.mojo and self.dm_speaks(scene)):
            return self.copy(update={"who": [], "by_dm": True})
        return self.copy(update={"who": self.who or scene.need("who", "Whose mojo?", "people")})

    @property
    def payers(self) -> list[str]:
        return [DM] if self.by_dm else self.who


class Wish(Spend):
    wish: str = term("miracle", "Which miracle: a premonition, a gift of the gods, a dream sequence or an act of god?")
    whom: list[str] = targets()


@move("spend", "a miracle", tolerates=["rise"], says="{who} spends mojo on a premonition")
def miracle(scene: Play, request: Wish) -> None:
    wish = MIRACLES[request.wish]
    pay(scene, request.payers, wish.cost, wish.title, "mojo-miracles", result=request.wish)
    scene.remind(wish.effect.replace("Someone", listed(request.whom)) if request.whom else wish.effect)
    if request.wish == "dream":
        _wake_from_it(scene)


def _wake_from_it(scene: Play) -> None:
    for name, health in scene.state.dawn.items():
        scene.replace(scene.sheet(name).copy(update=health.dump()))
        scene.state.poisons.pop(name, None)
    if woken := list(scene.state.dawn):
        scene.remind(f"{listed(woken)} {agreeing('wake', woken)} as fit as that morning. Gear and XP stay as they are.")
    else:
        scene.remind("I have seen no night's sleep to go back to, so the sheets are for you to set.")


class Blessing(Spend):
    whom: list[str] = targets()
    everyone: bool = only("target", flag("party"))  # the one who pays too
    rolled: Stated = stated()


@move("spend", "a divine wind", tolerates=["rise"], says="{who} spends mojo on a divine wind")
def divine_wind(scene: Play, request: Blessing) -> None:
    names = request.whom or request.who or scene.need("whom", "Who does the wind heal?", "people")
    names = [who.name for who in scene.sheets("party")] if request.everyone else names
    living = list(able(scene, sorted(names, key=scene.cast.names.index), save=True))
    if not (worn := [who for who in living if who.wear]):
        raise Refusal(f"{listed(names)} {agreeing('have', names)} no wear to blow away, so keep the mojo.")
    pay(scene, request.payers, WIND + len(worn) - 1, "a divine wind", "divine-wind")
    for place, who in enumerate(worn):
        face = scene.dice.pool([20], f"wind {who.name}", request.rolled[place : place + 1])[0]
        recovery = recover(who, face)
        scene.tell(
            {"kind": "heal", "who": who.name, "total": recovery.wear},
            f"{who.name} {mended(recovery)}.",
            f"The d20 shows {face}. {recovery_line(recovery)}",
            why=[Why(f"The wind takes away 1d20 wear, and no tear: {face}.", "divine-wind"), *recovery_steps(recovery)],
            tone="good",
        )


@move("spend", "a resurrection", tolerates=["stranger", "rise"], says="{who} spends mojo to resurrect the fallen")
def resurrect(scene: Play, request: Blessing) -> None:
    dead = [who.name for who in scene.sheets(dead=True) if not who.alive]
    if living := [name for name in request.whom if name not in dead]:
        raise Refusal(f"{living[0]} is not dead, so keep the mojo.")
    if not dead:
        raise Refusal("Nobody is dead, so keep the mojo.")
    likely = [name for name in dead if name in request.who] or [n for n in dead if scene.sheet(n).side == "party"]
    for name in request.whom or [scene.pick("whom", "Who comes back", {name: name for name in likely or dead})]:
        pay(scene, request.payers, RESURRECTION, "a resurrection", "mojo-miracles")
        who = scene.sheet(name)
        who.wear, who.tear, who.scars, who.conditions = 0, 0, min(who.scars, who.hp or who.scars), []
        scene.state.poisons.pop(name, None)
        why = [Why("Resurrection clears wear, tear and conditions, and earns no XP.", "mojo-miracles")]
        headline = f"{name} is alive again and whole, with no idea why."
        scene.tell({"kind": "heal", "who": name}, headline, why=why, tone="good")
