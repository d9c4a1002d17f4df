"""What someone carries, how many they have, and who has a thing."""

from __future__ import annotations

from assistant.games.common import belongings
from assistant.games.common.belongings import STASH, stash_of
from assistant.games.common.supplies import ANY_COIN, amount_of, coin_of, counter_name, listed_as, purse
from assistant.games.kit import Request, Sheet, actors, flag, listed, move, referred, text, weight_of
from assistant.games.kit.nouns import fitting, singular
from assistant.games.kit.scene import AnyScene


class Stock(Request):
    who: list[str] = actors("")
    whose: str | None = referred("who")
    name: str | None = text("thing")
    anyone: bool = flag("anyone")

    def completed(self, scene: AnyScene) -> Stock:
        everyone = self.whose is None and (self.anyone or not self.who)
        party = [sheet.name for sheet in scene.sheets("party", dead=True)]
        who = [] if self.whose == STASH else party if everyone else self.who
        return self.copy(update={"who": who, "whose": "party" if everyone else self.whose})


def _matching(scene: AnyScene, sheet: Sheet, said: str) -> tuple[list[str], int]:
    """All that the words fit, and how many those come to."""
    game, coin = scene.game, coin_of(scene.game, said)
    if singular(said) in listed_as(game, "any_gear"):
        return belongings.carried(game, sheet), 0
    things = belongings.things_of(game, sheet)
    if coin:
        names = purse(game, sheet) if coin == ANY_COIN else [n for n in sheet.counters if coin_of(game, n) == coin]
    else:
        every = [*sheet.counters, *(name for item, held in things for name in (item.name, held and held.name) if name)]
        names = [name for name in every if fitting(said, [name])]
    counts = {name: count for name, count in sheet.counters.items() if name in names and count}
    things = [thing for thing in things if thing.item.name in names or (thing.held and thing.held.name in names)]
    found = [
        *(amount_of(count, name) for name, count in counts.items()),
        *(belongings.described(game, t) for t in things),
    ]
    return found, sum(counts.values()) + sum(thing.item.count for thing in things) if len(found) == 1 else 0


@move(
    "look",
    "a look at what is carried",
    verbs=["inventory"],
    says="what is {who} carrying?",
    by="anyone",
    looks=True,
    tolerates=[STASH, "amount"],
    overheard=False,
)
def read_counter(scene: AnyScene, request: Stock) -> None:
    said = (request.name or "").lower()
    name = said and (counter_name(scene, said) or said)
    owners = [scene.sheet(who) for who in request.who]
    owners += [stash_of(scene)] * (not owners or request.whose in ("party", "we", "they"))
    found = [
        (sheet, *(_matching(scene, sheet, said) if said else (belongings.carried(scene.game, sheet), 0)))
        for sheet in owners
    ]
    if len(owners) > 1 and not (found := [each for each in found if each[1]]):
        scene.tell(
            {"kind": "sheet", "counter": name or None, "total": 0},
            f"Nobody has {f'any {name}' if name else 'anything'}.",
        )
    for sheet, things, total in found:
        weight = 0 if said else weight_of(sheet)
        scene.tell(
            {
                "kind": "sheet",
                "who": sheet.name if scene.knows(sheet.name) else None,
                "counter": name or None,
                "total": total,
            },
            f"{sheet.name} has {listed(things) or (f'no {name}' if name else 'nothing')}.",
            f"What has a weight comes to {weight:g}." * bool(weight),
            private=sheet.side != "party",
        )
    if len(found) > 1 and all(total for *_, total in found):
        foes = any(sheet.side != "party" for sheet in owners)
        scene.remind(f"That is {sum(total for *_, total in found):,} in all.", private=foes)
