"""What every request about things shares: whose they are, how many, and how a change is told."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from typing import ClassVar, TypeVar

from assistant.games.common import belongings
from assistant.games.common.belongings import STASH, Goods, stash_of
from assistant.games.common.supplies import amount_of, coin_of, counter_name, how_many, listed_as, pronouns_of
from assistant.games.kit import (
    Item,
    Refusal,
    Request,
    Sheet,
    Why,
    actors,
    amount,
    dice,
    flag,
    listed,
    number,
    referred,
    term,
    terms,
    text,
    thing_name,
)
from assistant.games.kit.fields import only, ranked
from assistant.games.kit.gear import Geared, Thing
from assistant.games.kit.nouns import head_of, singular
from assistant.games.kit.scene import AnyScene

D = TypeVar("D", bound="Dealing")
TOGETHER = ("party", "we", "they")
LOOK_BACK = 3  # requests, for what "it" is
NO_SHEET = ("stranger", STASH)  # whom a request about things may name, beside characters
TOLERATES = (*NO_SHEET, "apiece", "time", "condition")


G = TypeVar("G", bound="Getting")


class Dealing(Request):
    """Some of one thing, and whose it is."""

    deed: ClassVar[str] = "has"

    who: list[str] = actors("")
    whose: str | None = referred("who")
    said: str | None = text("who")
    thing: str | None = text("thing")
    feet: int | None = number("thing_length")
    count: str | None = ranked(amount(dice=True), last=False)
    portion: str | None = term("portion")
    each: bool = flag("apiece")
    determiner: str | None = only("thing", term("determiner"))
    bonus: int = ranked(amount(role="bonus", default=0), last=False)

    def completed(self: D, scene: AnyScene) -> D:
        who, whose, said, determiner = self.who, self.whose, self.said, self.determiner
        before = scene.steps[-1].request if scene.steps else {}
        if whose is None and before.get("whose") in (STASH, *TOGETHER):  # the next item of a list
            whose, said = before["whose"], before.get("said")
        if whose == STASH:
            who = []
        elif self.whose == "stranger":
            who = scene.need("owner", f"I don't know anyone called {self.said}. Who do you mean?", "people")
        elif not who or (self.whose is None and not scene.actors and self.not_for(scene.sheet(who[0]))):
            if not scene.cast.names:
                raise Refusal("There is nobody at the table yet. Start with 'add Brunna', or import a sheet file.")
            who = scene.need("owner", "Whose is it?", "people", [sheet.name for sheet in scene.sheets("party")])
        thing = self.thing
        pronouns = pronouns_of(scene.game)
        if pronouns & {thing.lower(), f"the {thing.lower()}"} if thing else self.is_of_last_thing:  # "he drinks it"
            steps = islice(scene.earlier(), LOOK_BACK if thing else 1)
            thing = next((step.request["thing"] for step in steps if step.request.get("thing")), None)
            determiner = "the"
        thing = thing or (None if self.portion else scene.need("thing", "What thing is that?", "text"))
        return self.copy(update={"who": who, "whose": whose, "said": said, "thing": thing, "determiner": determiner})

    @property
    def is_of_last_thing(self) -> bool:
        """With no thing named: "he hands it over". Nobody gets or buys the last thing over again."""
        return not (self.count or self.portion or self.deed in ("has", "gets", "buys"))

    def not_for(self, spotlit: Sheet) -> bool:
        """Loot and shopping never fall on a foe who was not named."""
        return spotlit.side != "party"

    def is_joint(self, scene: AnyScene) -> bool:
        """Whether it was said of the party as one, and not of each of them."""
        together = self.whose in TOGETHER and len(self.who) > 1 and not self.each
        singly = any(f" {phrase} " in f" {self.said} ".lower() for phrase in listed_as(scene.game, "apiece"))
        return together and not singly and all(scene.sheet(who).side == "party" for who in self.who)

    def owners(self, scene: AnyScene) -> list[Sheet]:
        return [scene.sheet(name) for name in self.who] or [stash_of(scene)]

    def counted(self, scene: AnyScene) -> int | None:
        if self.count is None:
            return None
        if self.count.startswith("-") and self.deed != Losing.deed:
            raise Refusal("I count in whole numbers, from 0 up. Say 'gains' or 'spends' for a change.")
        plain = self.count.lstrip("-").isdigit()
        return abs(int(self.count)) if plain else max(0, scene.dice.total(self.count, "counter").total)

    def taken(self, scene: AnyScene, sheet: Sheet) -> Goods:
        """Off that sheet. "Her arrows" are all of them and "a copper" is one, but "some gold" is asked about."""
        count, portion = self.counted(scene), self.portion
        if count == 0:  # "is out of arrows"
            count, portion = None, "all"
        elif count is None and not portion and self.determiner == "a":
            count = 1
        elif count is None and not portion and self.determiner not in ("own", "the"):
            found = belongings.find(scene, sheet, self.name)
            if isinstance(found, str) and (singular(self.name) != self.name or coin_of(scene.game, found)):
                count = max(0, scene.need("count", f"{how_many(found)} {sheet.name} has {sheet.counters[found]:,}."))
        return belongings.withdraw(scene, sheet, self.name, count, portion)

    @property
    def name(self) -> str:
        said = (self.thing or "").partition(" of ")[2] if self.feet else ""  # "fifty feet of rope"
        return thing_name(re.sub(r"\s*\+\s*\d+$|^\+\d+\s*", "", said or self.thing or ""))

    @property
    def goods(self) -> str:
        return " ".join(filter(None, [self.count or self.portion, self.thing]))

    def describe(self, title: str) -> str:
        return f"{'each of ' * (len(self.who) > 1)}{listed(self.who) or 'the stash'} {self.deed} {self.goods}"


class Getting(Dealing, Geared):
    deed: ClassVar[str] = "gets"

    weight: int = number("thing_weight", default=0)
    ways: list[str] = terms("getting")
    worth: int | None = number("worth")
    heals_dice: str | None = dice("remedy")
    heals_points: int | None = number("remedy")

    def completed(self: G, scene: AnyScene) -> G:
        """The name of a coin or a supply may be a weapon's trait too: "silver", "bolts"."""
        request = super().completed(scene)
        if not request.thing:
            return request
        coin, _, rest = request.name.partition(" ")
        if rest and coin_of(scene.game, coin) and (request.count or "1") != "1" and singular(rest) == rest:
            request = request.copy(update={"thing": coin})  # "a 50 silver reward", but "2 silver cups"
        plain = counter_name(scene, request.name) and not re.search(r"\d", str(request.given))
        return request.copy(update={"figures": None}) if plain else request

    def not_for(self, spotlit: Sheet) -> bool:
        return super().not_for(spotlit) and not self.given

    def item(self, scene: AnyScene, count: int | None) -> Item:
        name = self.name
        one_each = len(self.who) > 1 or any(
            who[-1].isdigit() or who in scene.drafts for who in self.who if who in scene.newcomers
        )
        if count is None and one_each and head_of(name) not in listed_as(scene.game, "pair"):
            name = name if counter_name(scene, name) else singular(name)
        written = re.search(r"\+\s*(\d+)", self.thing or "")
        return Item.construct(
            name=name,
            count=1 if count is None else count,
            bonus=int(written[1]) if written else self.bonus,
            weight=self.weight,
            note=f"{self.feet} feet" if self.feet else f"worth {self.worth:,}" if self.worth else "",
            figures=self.given,
        )


class Giving(Getting):
    def completed(self, scene: AnyScene) -> Giving:
        request, before = super().completed(scene), scene.steps[-1:]
        if not self.ways and self.whose is None and before and before[0].move == "give":  # the next item of a list
            request.ways, request.each = before[0].request["ways"], self.each or before[0].request["each"]
        return request

    def describe(self, title: str) -> str:
        return super().describe(title).replace(" gets ", " has " if self.ways == ["has"] else " gets ")


class Losing(Dealing):
    deed: ClassVar[str] = "parts with"

    def not_for(self, spotlit: Sheet) -> bool:
        return False


def holder(scene: AnyScene, request: Dealing, name: str = "") -> Sheet:
    """Of several who were named together, or of the whole party if nobody was, the one who has it."""
    owners, name = request.owners(scene), name or (request.thing and request.name) or ""
    if not name or (len(owners) == 1 and (request.whose or belongings.find(scene, owners[0], name))):
        return owners[0]
    if request.is_joint(scene) and belongings.has(scene, stash_of(scene), name):
        return stash_of(scene)
    among = [*(owners if request.whose else scene.sheets("party")), stash_of(scene)]
    having = {sheet.name: sheet for sheet in among if belongings.has(scene, sheet, name)}
    return scene.pick("holder", f"Whose {name}", having) if having else owners[0]


def tell_change(scene: AnyScene, sheet: Sheet, goods: Goods, deed: str, thing: Thing | None = None) -> None:
    """As in "Pip finds 20 arrows, and now has 35" and "Pip drops the rope"."""
    name, hidden = goods.item.name, sheet.side != "party"
    who = None if isinstance(sheet, belongings.Stash) else sheet.name
    if goods.counted:
        now = sheet.counters[name]
        standing = f", and now has {now:,}" if deed in ("gains", "buys") else f": {now or 'none'} left"
        standing = "" if hidden or (now == goods.item.count and deed in ("gains", "buys")) else standing
        headline = f"{sheet.name} {deed} {belongings.told(scene.game, goods)}{standing}."
        ruling = {"kind": "counter", "who": who, "counter": name, "total": now}
        working = f"{sheet.name} now has {amount_of(now, name)}."
        scene.tell(ruling, headline, working * hidden, why=[Why(working)])
        return
    what = belongings.told(scene.game, goods, article="a" if deed in ("gains", "buys", "has", "gets") else "the")
    summary = thing.held.summary if thing and thing.held else ""
    detail = f"{thing.item.name.capitalize()}: {summary}." if thing and summary else ""
    scene.tell({"kind": "edit", "who": who}, f"{sheet.name} {deed} {what}.", detail, private=hidden and deed == "has")


@contextmanager
def told_once(scene: AnyScene, names: Sequence[str]) -> Iterator[None]:
    """Where the same is told of each of several, one sentence names them all."""
    first = len(scene.told)
    yield
    told = scene.told[first:]
    if len(told) != len(names) or len(names) < 2:
        return
    rests = {(each.headline.removeprefix(name), each.private) for each, name in zip(told, names, strict=True)}
    if len(rests) == 1 and not any(each.detail or each.speech.strip() not in ("", each.headline) for each in told):
        for each in told:
            each.headline, each.speech = "", " "
        told[0].headline = told[0].speech = f"Each of {listed(names)}{rests.pop()[0]}"


def pass_on(scene: AnyScene, giver: Sheet, taker: Sheet, goods: Goods) -> None:
    belongings.deposit(scene, taker, goods)
    who, against = (None if isinstance(sheet, belongings.Stash) else sheet.name for sheet in (giver, taker))
    name, count = goods.item.name, goods.item.count
    ruling = {"kind": "counter", "counter": name, "total": count} if goods.counted else {"kind": "edit"}
    left, now = (sheet.counters.get(name, 0) for sheet in (giver, taker))
    source = giver.name if who else "the stash"
    scene.tell(
        {**ruling, "who": who, "against": against},
        f"{taker.name} gets {belongings.told(scene.game, goods, article='the')} from {source}.",
        f"{giver.name} has {left:,} left, and {against or 'the stash'} has {now:,}." if goods.counted else "",
    )
