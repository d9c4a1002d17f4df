"""Getting, losing, using and wearing things."""

from __future__ import annotations

import re
from collections.abc import Mapping
from itertools import islice
from typing import Any, ClassVar, TypeVar

from assistant.games.common import belongings, remedies
from assistant.games.common.belongings import STASH, Goods, stash_of
from assistant.games.common.supplies import amount_of, change_count, coin_of, counter_name, how_many, listed_as
from assistant.games.kit import (
    Item,
    Refusal,
    Request,
    Sheet,
    Why,
    actors,
    amount,
    by_verb,
    dice,
    flag,
    gear,
    listed,
    move,
    number,
    person,
    referred,
    targets,
    term,
    terms,
    text,
    thing_name,
)
from assistant.games.kit.fields import only, ranked
from assistant.games.kit.gear import Geared, How, Thing
from assistant.games.kit.nouns import fitting, head_of, is_same, singular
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
        pronouns = listed_as(scene.game, "back").keys() | listed_as(scene.game, "referring").keys()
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


def _changed(old: Item, new: Item, count: int | None) -> Item:
    said = {key: value for key in ("bonus", "weight", "note") if (value := getattr(new, key))}
    return old.copy(update={**said, "count": count or old.count, "figures": {**old.figures, **new.figures}})


def _own(scene: AnyScene, sheet: Sheet, request: Getting, item: Item, *, states: bool) -> Thing | None:
    """The thing that they already have, if these words are about that one and not about another like it."""
    if isinstance(sheet, belongings.Stash):
        return None
    if request.determiner == "own" or (request.determiner is None and states and item.figures):
        return gear.find_thing(scene, sheet, item.name, loosely=False)
    new = "gains" in request.ways or (not scene.game.outfit.stacks and (request.determiner == "a" or request.count))
    about_it = states or item.figures or item.bonus or item.weight or request.determiner == "the"
    same = (thing for thing in belongings.things_of(scene.game, sheet) if is_same(thing.item.name, item.name))
    return next(same, None) if about_it and not new else None


def provide(scene: AnyScene, sheet: Sheet, request: Getting, count: int | None, *, states: bool = False) -> None:
    """With `states`, the count is how many they have, and not how many more."""
    item = request.item(scene, count)
    goods = belongings.as_goods(scene, item, numbered=count is not None)
    if (
        goods.counted
        and count is None
        and request.determiner != "a"
        and (singular(item.name) != item.name or coin_of(scene.game, item.name))
    ):
        if sheet.name in scene.newcomers:
            goods = Goods(item)
        else:
            goods.item.count = max(0, scene.need("count", how_many(goods.item.name)))
    name = goods.item.name
    if goods.counted and states:
        was = sheet.counters.get(name, 0)
        now = change_count(sheet, name, goods.item.count - was)
        ruling = {"kind": "counter", "who": sheet.name if request.who else None, "counter": name, "total": now}
        detail = f"That was {was:,}." * bool(was)
        scene.tell(ruling, f"{sheet.name} has {amount_of(now, name)}.", detail, private=sheet.side != "party")
    elif count == 0 and not goods.counted:
        tell_change(scene, sheet, belongings.withdraw(scene, sheet, name, None, "all"), "no longer has")
    elif not goods.counted and (own := _own(scene, sheet, request, goods.item, states=states)):
        how: How = "get" if own.held or item.figures or not own.item.figures else "unequip"
        thing = gear.update(scene, sheet, own, _changed(own.item, item, count), how)
        tell_change(scene, sheet, Goods(thing.item), "has", thing)
    else:
        goods = goods._replace(item=belongings.with_known_figures(scene, goods.item))
        placed = belongings.deposit(scene, sheet, goods, spare="gains" in request.ways)
        tell_change(scene, sheet, goods, "gains" if goods.counted else "has" if states else "gets", placed)
    if heals := request.heals_dice or request.heals_points:
        remedies.remember(scene, name, str(heals))


@move("edit", "something gained", says="{who} finds 20 arrows", by="dm", tolerates=TOLERATES, overheard=False)
def give(scene: AnyScene, request: Giving) -> None:
    if request.is_joint(scene) and not request.given:
        request = request.copy(update={"who": []})
    for sheet in request.owners(scene):
        if source := _finder(scene, request, sheet):
            pass_on(scene, source, sheet, belongings.withdraw(scene, source, request.name, request.counted(scene)))
        else:
            provide(scene, sheet, request, request.counted(scene), states=request.ways == ["has"])


def _finder(scene: AnyScene, request: Giving, taker: Sheet) -> Sheet | None:
    """Who has "the ring" that somebody now takes: the stash, or a hero who has only just found it."""
    if request.determiner != "the" or len(request.who) != 1 or request.given or taker.side != "party":
        return None
    finds = [step.request for step in islice(scene.earlier(), LOOK_BACK) if step.move == "give"]
    names = [name for each in finds if fitting(request.name, [each.get("thing") or ""]) for name in each["who"]]
    holders = [stash_of(scene), *(scene.sheet(name) for name in names if scene.knows(name) and name != taker.name)]
    return next((sheet for sheet in holders if belongings.has(scene, sheet, request.name)), None)


class Restating(Getting):
    deed: ClassVar[str] = "has"

    value: int | None = amount(role="value")
    direction: int = by_verb({"raise": 1, "lower": -1}, default=0)
    outright: bool = ranked(flag("outright"), last=True)

    def not_for(self, spotlit: Sheet) -> bool:
        return False


@move(
    "edit",
    "a change to a thing",
    verbs=["set", "raise", "lower"],
    when=["thing"],
    by="dm",
    tolerates=TOLERATES,
    overheard=False,
)
def set_thing(scene: AnyScene, request: Restating) -> None:
    count = request.counted(scene) if request.value is None else abs(request.value)
    for sheet in request.owners(scene):
        found = belongings.find(scene, sheet, request.name)
        if isinstance(found, Thing):
            request = request.copy(update={"determiner": "own", "ways": []})
        counts = isinstance(found, str) or (found is None and counter_name(scene, request.name))
        if found is None and not counts and request.direction:
            raise Refusal(f"{sheet.name} has no {request.name}, so nothing has changed.")
        if counts and count is None and len(figures := [n for n in request.given.values() if type(n) is int]) == 1:
            count, request = abs(figures[0]), request.copy(update={"figures": None})  # a counter has no figures
        if request.direction < 0 and not request.outright:
            tell_change(scene, sheet, belongings.withdraw(scene, sheet, request.name, count), "is down")
        else:
            provide(scene, sheet, request, count, states=request.outright or not request.direction)


def own_weapon(released: Mapping[str, Any]) -> dict[str, Any]:
    """For `Game.retired`: a request with a `who` and a `weapon`, as a Dealing."""
    who = released.get("who", [])
    owners = [who] if isinstance(who, str) else who
    return {"who": owners, "whose": "name", "thing": released.get("weapon"), "determiner": "own"}


class Losing(Dealing):
    deed: ClassVar[str] = "parts with"

    def not_for(self, spotlit: Sheet) -> bool:
        return False


@move("edit", "something lost", says="{who} spends 5 gold", tolerates=(*TOLERATES, "target"), overheard=False)
def lose(scene: AnyScene, request: Losing) -> None:
    unowned = request.whose is None and not request.count and scene.role == "dm"  # "the rope snaps"
    jointly = request.is_joint(scene) and request.thing and (request.count or not counter_name(scene, request.name))
    for sheet in [holder(scene, request)] if jointly or (unowned and len(request.who) == 1) else request.owners(scene):
        if scene.role != "dm" and not scene.is_speaker(sheet.player):
            raise Refusal(f"Taking from {sheet.name} is for the DM to allow.")
        for goods in [request.taken(scene, sheet)] if request.thing else belongings.everything(scene, sheet):
            tell_change(scene, sheet, goods, "is down" if goods.counted else "no longer has")


class Using(Losing):
    lender: str | None = person()
    on: list[str] = targets()


@move("edit", "using something", says="{who} drinks a potion", tolerates=(*TOLERATES, "target"), overheard=False)
def use(scene: AnyScene, request: Using) -> None:
    """What the DM says is used needs no entry on the sheet, so that its stated effect still applies."""
    stash = stash_of(scene)
    for user in request.owners(scene):
        own = belongings.has(scene, user, request.name) or user.side != "party" or scene.role != "dm"
        sheet = stash if not own and belongings.has(scene, stash, request.name) else user
        if request.lender and scene.role == "dm" and belongings.has(scene, scene.sheet(request.lender), request.name):
            sheet = scene.sheet(request.lender)
        found = belongings.find(scene, sheet, request.name)
        lasting = head_of(request.name) in listed_as(scene.game, "lasting")
        if found is None or (isinstance(found, Thing) and lasting):
            note = f"{sheet.name}'s sheet has none, so there is nothing to cross off." * (found is None)
            scene.tell_edit(sheet, f"{sheet.name} uses the {request.name}.", note)
        else:
            goods = belongings.withdraw(scene, sheet, request.name, request.counted(scene) or 1)
            tell_change(scene, sheet, goods, "is down" if sheet is not user else "uses" if goods.counted else "uses up")
            remedies.apply(scene, goods.item.name, scene.sheet(request.on[0]) if request.on else user)


class Readying(Getting):
    deed: ClassVar[str] = "readies"

    def not_for(self, spotlit: Sheet) -> bool:
        return False


@move("edit", "readying something", says="{who} puts on a helmet", tolerates=TOLERATES, overheard=False)
def equip(scene: AnyScene, request: Readying) -> None:
    for sheet in map(scene.sheet, request.who):
        count = request.counted(scene)
        item = request.item(scene, count)
        own = gear.find_thing(scene, sheet, item.name, loosely=request.determiner != "a")
        if scene.role != "dm" and (not own or item.bonus):
            raise Refusal(f"{sheet.name} has no such {item.name}. New things are for the DM to give.")
        if own:
            thing = gear.update(scene, sheet, own, _changed(own.item, item, None), "equip")
        elif isinstance(counter := belongings.find(scene, sheet, item.name), str) and not item.figures:
            scene.tell_edit(sheet, f"{sheet.name} has the {singular(counter)} ready.")
            continue
        else:
            thing = gear.receive(scene, sheet, belongings.with_known_figures(scene, item), "equip")
        tell_change(scene, sheet, Goods(thing.item), "is using", thing)


class Stowing(Readying):
    deed: ClassVar[str] = "puts away"


@move("edit", "putting something away", tolerates=TOLERATES, overheard=False)
def unequip(scene: AnyScene, request: Stowing) -> None:
    sheets = [scene.sheet(name) for name in request.who]
    for sheet in [each for each in sheets if gear.find_thing(scene, each, request.name)] or sheets:
        if not (own := gear.find_thing(scene, sheet, request.name)):
            raise Refusal(f"{sheet.name} has no {request.name}, so nothing has changed.")
        thing = gear.update(scene, sheet, own, _changed(own.item, request.item(scene, None), None), "unequip")
        tell_change(scene, sheet, Goods(thing.item), "puts away", thing)
