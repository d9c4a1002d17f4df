"""A fight's start and end, whose turn it is, and who leaves it."""

from __future__ import annotations

from assistant.games.kit import Refusal, Request, Why, actors, counted, fight_in, listed, move, target, term, turns
from assistant.games.kit.released import one_or_more
from assistant.games.kit.scene import AnyScene
from assistant.games.kit.sheet import FLED
from assistant.games.kit.wording import agreeing, capitalised, few, joined


def _no_fight(scene: AnyScene) -> str:
    """In the game's own words, since not every game rolls initiative."""
    return (
        f"No fight is on. Say '{scene.game.moves.get('initiative', initiative).says or initiative.says}' to start one."
    )


class Opening(Request):
    who: list[str] = actors(optional=True)
    beside: str | None = target()
    leads: str | None = term("leading")

    def describe(self, title: str) -> str:
        return f"have {listed(self.who)} go with {self.beside}" if self.leads == "with" else "roll initiative"


@move("initiative", "initiative", says="roll initiative", by="dm")
def initiative(scene: AnyScene, request: Opening) -> None:
    """For a game with no rule of its own: a coin's toss between the sides."""
    if request.leads == "with" and request.who and request.beside:
        share_initiative(scene, request.who, request.beside)
        return
    if not turns.fighters(scene):
        raise Refusal("There is nobody at the table to fight. Add some characters first.")
    number = turns.initiative(scene)
    if request.leads and request.who:
        first, working = scene.sheet(request.who[0]).side, ""
    else:
        face = scene.dice.roll(6, "initiative")
        first, working = ("party", "foes")[face % 2], f"A d6 shows {face}: even is the party, and odd the foes."
    fight_in(scene).first = first
    scene.tell(
        {"kind": "initiative", "outcome": first, "round": number},
        f"Round {number}. {capitalised(turns.SIDES[first])} {'goes' if first == 'party' else 'go'} first.",
        working,
        why=[Why(working or "You said who goes first.")],
    )


def share_initiative(scene: AnyScene, names: list[str], leader: str) -> None:
    turns.share(scene, names, leader)
    scene.tell({"kind": "initiative"}, f"{few(names)} {agreeing('go', names)} when {leader} does.")


class Fighters(Request):
    who: list[str] = actors(optional=True)


@move("look", "the turn order", says="whose turn is it?", by="anyone", looks=True, tolerates=["stranger"])
def whose_turn(scene: AnyScene, request: Fighters) -> None:
    if not (now := turns.standing(scene)):
        scene.tell({"kind": "initiative", "acting": []}, _no_fight(scene))
        return
    states = {"already acted": now.done, "yet to act": now.up + now.later, "no way to act": now.unable}
    asked = [(state, [name for name in request.who if name in names]) for state, names in states.items()]
    answers = [f"{few(names)} {agreeing('have', names)} {state}." for state, names in asked if names]
    up = f"{few(now.up, 'or')} is up." if len(now.up) < 4 else f"Any of {few(now.up)} may go."
    scene.tell(
        {"kind": "initiative", "round": now.round, "who": now.up[0] if len(now.up) == 1 else None, "acting": now.up},
        joined(
            *answers,
            f"Round {now.round}: {up}" if now.up else f"Everyone has acted in round {now.round}.",
            f"Then {few(now.later)}." if now.later and not answers else "",
            str(now) if now.beaten else "",
        ),
        panels=turns.panels(scene),
    )


class Finishing(Fighters):
    _upgrade = one_or_more("who")

    def completed(self, scene: AnyScene) -> Finishing:
        """A bare "next" is for whoever has just acted, or else is up."""
        now = turns.standing(scene)
        if self.who or not now:
            return self
        spotlit = [name for name in now.up if name == scene.stage.spotlight]
        own = [name for name in now.up if name in scene.played()]
        return self.copy(update={"who": own[:1] or scene.stage.acted or spotlit or now.up[:1]})

    def describe(self, title: str) -> str:
        return f"end {listed(self.who)}'s turn" if self.who else "go on to whoever is next"


@move("initiative", "the end of a turn", says="that ends {who}'s turn", tolerates=["stranger"])
def end_turn(scene: AnyScene, request: Finishing) -> None:
    if not (now := turns.standing(scene)):
        scene.tell({"kind": "initiative"}, _no_fight(scene))
        return
    if not now.up and not now.beaten and (scene.role == "dm" and not (request.who and scene.up)):
        scene.tell({"kind": "initiative", "round": now.round + 1}, f"Round {now.round + 1}.")
        turns.next_round(scene)
        return
    over = f"{few(request.who)} {agreeing('are', request.who)} done." if request.who else "Nobody is left to go."
    scene.tell({"kind": "initiative", "who": request.who[0] if len(request.who) == 1 else None}, over)
    for name in request.who:
        if name not in scene.stage.acted and scene.game.order.turns_left(scene, name) > 0:
            turns.end_turn(scene, name)
    scene.stage.acted, scene.order_moved = [], True


@move("initiative", "the end of the fight", says="the fight is over", by="dm", tolerates=["stranger"])
def end_fight(scene: AnyScene, request: Request) -> None:
    rounds = turns.round_of(scene)
    lasted = f", after {counted(rounds, 'round')}" if rounds else ""
    scene.tell({"kind": "initiative"}, f"The fight is over{lasted}.")
    turns.end_fight(scene)


class Flight(Request):
    who: list[str] = actors("Who flees?")

    def describe(self, title: str) -> str:
        return f"have {listed(self.who)} flee the fight"


@move("edit", "fleeing", says="{foe} flees", by="dm", overheard=False)
def flee(scene: AnyScene, request: Flight) -> None:
    fight = fight_in(scene)
    for sheet in map(scene.sheet, request.who):
        if not sheet.alive:
            raise Refusal(f"{sheet.name} is dead, and can't flee.")
        if sheet.side == "foes":
            sheet.gain(FLED)
            scene.tell(
                {"kind": "flee", "who": sheet.name}, f"{sheet.name} flees, and is out of the fight.", tone="good"
            )
            continue
        headline = f"{sheet.name} runs, but is in the party and stays in play."
        if turns.round_of(scene):
            fight.out = list(dict.fromkeys([*fight.out, sheet.name]))
            headline = f"{sheet.name} runs, and is out of this fight."
        scene.tell({"kind": "flee", "who": sheet.name}, headline)
    scene.order_moved = True
