"""What can be asked for: a check, a fright and a night in camp."""

from itertools import product

from assistant.games.kit import (
    Bar,
    Refusal,
    Request,
    Scene,
    State,
    Stated,
    Why,
    actor,
    actors,
    amount,
    flag,
    move,
    signed,
    stated,
    term,
)

from .sheet import MOST_DREAD, Explorer

Cave = Scene[Explorer, State]

TARGET = 8
OIL_BONUS = 2
CAMP_RELIEF = 2


class Check(Request):
    who: str = actor()
    knack: str = term("knack", "Which knack: nerve, wits or grace?")
    burns: bool = flag("burn")
    rolled: Stated = stated()


def bonus(explorer: Explorer, request: Check) -> int:
    if explorer.has("lost"):
        raise Refusal(f"{explorer.name} is lost to the dark until the party makes camp.")
    if request.burns and not explorer.oil:
        raise Refusal(f"{explorer.name} has no oil left to burn.")
    return explorer.knack(request.knack) + OIL_BONUS * request.burns


@move("check", "a check", says="{who} makes a nerve check")
def check(scene: Cave, request: Check) -> None:
    explorer = scene.sheet(request.who)
    added = bonus(explorer, request)
    first, second = scene.dice.pool([6, 6], "check", request.rolled)
    total = first + second + added
    made = total >= TARGET
    explorer.oil -= request.burns
    verb = scene.vary("makes it", "pulls it off") if made else scene.vary("falters", "comes up short")
    sums = f"Rolled {first} and {second}, {request.knack} {signed(explorer.knack(request.knack))}"
    oil = f", oil {signed(OIL_BONUS)} ({explorer.oil} left)" if request.burns else ""
    outcome = "success" if made else "failure"
    scene.tell(
        {"kind": "check", "who": explorer.name, "tested": request.knack, "total": total, "outcome": outcome},
        f"{explorer.name} {verb}: a {outcome} on {request.knack}, with {total}.",
        f"{sums}{oil}, against {TARGET}.",
        why=[Why(f"{sums}{oil} makes {total}, and a check needs {TARGET}.", "checks")],
        tone="good" if made else "bad",
    )


@check.odds
def check_odds(scene: Cave, request: Check) -> None:
    added = bonus(scene.sheet(request.who), request)
    chance = sum(sum(faces) + added >= TARGET for faces in product(range(1, 7), repeat=2)) / 36
    bars = [Bar("success", chance, "good"), Bar("failure", 1 - chance, "bad")]
    scene.tell_odds(f"that {request.who} makes a {request.knack} check", chance, bars, who=request.who)


class Fright(Request):
    who: list[str] = actors("Who takes the dread?")
    dread: int = amount("How much dread?")


@move("damage", "dread", verbs=["damage"], says="{who} takes 2 dread", by="dm")
def fright(scene: Cave, request: Fright) -> None:
    if request.dread < 1:
        raise Refusal("Dread comes in whole points, one at the least.")
    for explorer in map(scene.sheet, request.who):
        explorer.dread = min(explorer.dread + request.dread, MOST_DREAD)
        if explorer.dread == MOST_DREAD:
            explorer.gain("lost")
        scene.tell(
            {"kind": "damage", "who": explorer.name, "damage": request.dread},
            f"{explorer.name} takes {request.dread} dread{', and is lost to the dark' * explorer.has('lost')}.",
            f"Dread {explorer.dread} of {MOST_DREAD}.",
            why=[Why(f"At {MOST_DREAD} dread, an explorer is lost.", "dread")],
            tone="bad",
        )


class Camp(Request):
    who: list[str] = actors("Who makes camp?")


@move("rest", "a night in camp", says="everyone makes camp", by="dm")
def camp(scene: Cave, request: Camp) -> None:
    for explorer in map(scene.sheet, request.who):
        explorer.dread = max(explorer.dread - CAMP_RELIEF, 0)
        explorer.lose("lost")
        scene.tell(
            {"kind": "rest", "who": explorer.name},
            f"{explorer.name} sleeps by the fire.",
            f"Dread {explorer.dread} of {MOST_DREAD}.",
            why=[Why(f"A night in camp takes away {CAMP_RELIEF} dread.", "camp")],
            tone="good",
        )
