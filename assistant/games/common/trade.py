"""Buying, selling, handing over and sharing out: both sides change, or neither."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, ClassVar

from assistant.games.common import belongings
from assistant.games.common.belongings import STASH, Goods, stash_of
from assistant.games.common.dealing import NO_SHEET, TOLERATES, Dealing, Getting, Giving, holder, pass_on, tell_change
from assistant.games.common.gear import give, provide
from assistant.games.common.supplies import ANY_COIN, amount_of, coin_of, counter_meant, counter_name, how_many, purse
from assistant.games.kit import (
    Item,
    Model,
    Refusal,
    Request,
    Sheet,
    Why,
    actors,
    amount,
    circumstances,
    flag,
    group,
    listed,
    move,
    number,
    referred,
    targets,
    terms,
    text,
)
from assistant.games.kit.fields import amounts, only, ranked
from assistant.games.kit.scene import AnyScene


class Price(Request):
    """As in "3 gold" and "2 gold and 5 silver"."""

    counts: list[str] = amounts("price")
    coins: list[str] = only("price", terms("coin"))
    supplies: list[str] = only("price", terms("supply"))
    each: bool = only("price", flag("apiece"))
    said: list[str] = text("price", many=True)

    @property
    def kinds(self) -> list[str]:
        return self.coins or self.supplies or [ANY_COIN]

    def lots(self, scene: AnyScene, sheet: Sheet, pieces: int) -> Iterator[tuple[str, int]]:
        """Each counter, with how many of it. With no coin named, it is the one that they have."""
        counts, kinds = self.counts or ["1"], self.kinds
        if len(counts) > len(kinds) or len(self.coins) > len(counts):
            raise Refusal("Give a number for each coin of the price, like 'for 2 gold and 5 silver'.")
        for count, said in zip(counts, kinds, strict=False):
            one = int(count) if count.isdigit() else max(0, scene.dice.total(count, "counter").total)
            known = counter_meant(scene, sheet, said) or (said == ANY_COIN and counter_name(scene, "gold"))
            yield known or counter_name(scene, said) or said, one * (pieces if self.each else 1)


class Buying(Getting):
    deed: ClassVar[str] = "buys"

    price: Price | None = group(Price)
    sellers: list[str] = targets()

    def completed(self, scene: AnyScene) -> Buying:
        if self.price and self.whose == "name" and len(self.who) > 1 and not self.each:
            scene.doubt()  # one each, or one between them?
        return super().completed(scene)

    def describe(self, title: str) -> str:
        return super().describe(title) + (f" for {listed(self.price.said)}" if self.price else "")


@move("edit", "a purchase", says="{who} buys a rope for 2 gold", by="dm", tolerates=TOLERATES, overheard=False)
def buy(scene: AnyScene, request: Buying) -> None:
    coin = request.price.kinds[0] if request.price else ANY_COIN
    jointly = request.is_joint(scene)
    for sheet in (
        [holder(scene, request, coin) if request.price else stash_of(scene)] if jointly else request.owners(scene)
    ):
        count = request.counted(scene)
        seller = next((s for s in map(scene.sheet, request.sellers) if s is not sheet), None)
        if seller and belongings.find(scene, seller, request.name):
            pass_on(scene, seller, sheet, belongings.withdraw(scene, seller, request.name, count, request.portion))
        else:
            provide(scene, sheet, request.copy(update={"ways": ["gains"], "determiner": "a"}), count)
        for name, total in request.price.lots(scene, sheet, count or 1) if request.price else ():
            paid = belongings.withdraw(scene, sheet, name, total)
            tell_change(scene, sheet, paid, "pays")
            if seller:
                belongings.deposit(scene, seller, paid)


class Selling(Dealing):
    deed: ClassVar[str] = "sells"

    price: Price | None = group(Price)
    buyers: list[str] = targets()

    def describe(self, title: str) -> str:
        return super().describe(title) + (f" for {listed(self.price.said)}" if self.price else "")


@move("edit", "a sale", by="dm", tolerates=TOLERATES, overheard=False)
def sell(scene: AnyScene, request: Selling) -> None:
    sheet = holder(scene, request)
    buyer = next((each for each in map(scene.sheet, request.buyers) if each is not sheet), None)
    goods = request.taken(scene, sheet)
    tell_change(scene, sheet, goods, "sells")
    if buyer:
        belongings.deposit(scene, buyer, goods)
    for name, total in request.price.lots(scene, buyer or sheet, goods.item.count) if request.price else ():
        paid = belongings.withdraw(scene, buyer, name, total) if buyer else _coins(name, total)
        belongings.deposit(scene, sheet, paid)
        tell_change(scene, sheet, paid, "gains")


def _coins(name: str, count: int) -> Goods:
    return Goods(Item.construct(name=name, count=count), counted=True)


class Handing(Getting):
    deed: ClassVar[str] = "hands over"

    to: list[str] = targets()
    to_whom: str | None = referred("target")
    stranger: str | None = text("target")

    def not_for(self, spotlit: Sheet) -> bool:
        return False

    def completed(self, scene: AnyScene) -> Handing:
        to = self.to if self.to or self.to_whom in NO_SHEET else scene.need("taker", "Who gets it?", "people")
        sale = next((step.request for step in scene.steps[-1:] if step.move == "sell"), {})
        if not self.thing and (price := Selling.parse_obj(sale).price if sale else None) and len(price.counts) == 1:
            return self._of_the_price(price).completed(scene)  # "sells it for 60, and gives half to Orla"
        if self.whose == "stranger" or (self.whose == "i" and scene.role == "dm" and self.determiner != "own"):
            return self.copy(update={"who": [], "to": to, "whose": "stranger"})
        if self.whose is None and scene.steps and scene.steps[-1].request.get("whose") in NO_SHEET:
            return self.copy(update={"who": [], "to": to, "whose": scene.steps[-1].request["whose"]})
        return super().completed(scene).copy(update={"to": to})

    def _of_the_price(self, price: Price) -> Handing:
        whole = price.counts[0]
        part = str(int(whole) // 2) if self.portion == "half" and whole.isdigit() else whole
        return self.copy(update={"thing": price.kinds[0], "count": self.count or part, "portion": None})

    def describe(self, title: str) -> str:
        return f"{super().describe(title)} to {'each of ' * (len(self.to) > 1)}{listed(self.to) or self.stranger}"


@move("edit", "handing over", says="{who} puts 10 gold in the stash", tolerates=TOLERATES, overheard=False)
def hand(scene: AnyScene, request: Handing) -> None:
    takers = [scene.sheet(name) for name in request.to] or [stash_of(scene)] * (request.to_whom == STASH)
    if request.whose == "stranger":
        if scene.role != "dm" or not takers:
            raise Refusal(f"I don't know anyone called {request.said}. New things are for the DM to give.")
        for taker in takers:
            provide(scene, taker, request.copy(update={"ways": ["gains"]}), request.counted(scene))
        return
    if scene.role != "dm" and not request.who:
        raise Refusal("Taking from the stash is for the DM to allow.")
    each_gives = len(request.who) > 1 and (request.count or not request.thing or coin_of(scene.game, request.name))
    for giver in request.owners(scene) if each_gives else [holder(scene, request)]:
        if scene.role != "dm" and not scene.is_speaker(giver.player):
            raise Refusal(f"Taking from {giver.name} is for the DM to allow.")
        others = [taker for taker in takers if taker is not giver]
        if takers and not others and not each_gives:
            raise Refusal(f"{giver.name} has that already. Who should get it?")
        for taker in others if takers else [None]:
            for goods in _handed(scene, giver, request):
                if taker:
                    pass_on(scene, giver, taker, goods)
                else:
                    tell_change(scene, giver, goods, "hands over")


def _handed(scene: AnyScene, giver: Sheet, request: Handing) -> list[Goods]:
    """A foe's pockets are seldom on their sheet, so what the DM says is taken from one need not be."""
    if not request.thing:
        return belongings.everything(scene, giver)
    if giver.side != "party" and not belongings.find(scene, giver, request.name):
        count = request.counted(scene)
        if count is None and coin_of(scene.game, request.name):
            count = max(0, scene.need("count", how_many(request.name)))
        return [belongings.as_goods(scene, request.item(scene, count), numbered=count is not None)]
    goods = request.taken(scene, giver)
    return [goods._replace(item=goods.item.copy(update={"figures": {**goods.item.figures, **request.given}}))]


def _is_fallen_foe(scene: AnyScene, name: str) -> bool:
    sheet = scene.sheet(name)
    return sheet.side == "foes" and (not sheet.alive or circumstances.holds(scene, name, *scene.game.order.helpless))


class Sharing(Request):
    who: list[str] = actors(optional=True)
    whose: str | None = referred("who")
    to: list[str] = targets()
    thing: str | None = text("thing")
    ways: int | None = number("ways")
    count: str | None = ranked(amount(dice=True), last=False)

    def completed(self, scene: AnyScene) -> Sharing:
        """Where several are said to split it, they are those who get it."""
        several = len(self.who) > 1
        fallen = all(_is_fallen_foe(scene, name) for name in self.to)  # "search the orcs, and split what they had"
        to = self.to * (not fallen) or (self.who if several else [sheet.name for sheet in scene.sheets("party")])
        if self.ways and self.ways != len(to):
            to = scene.need("among", f"Among which {self.ways}?", "people", to)
        if len(self.who) == 1 and self.who[0] not in to and len(to) == 1:
            to = [*self.who, *to]
        return self.copy(update={"who": [] if several else self.who, "to": to})

    def describe(self, title: str) -> str:
        return f"split {' '.join(filter(None, [self.count, self.thing])) or 'the coins'} among {listed(self.to)}"


@move("edit", "sharing out", says="split 90 gold among the party", tolerates=(*TOLERATES, "portion"), overheard=False)
def share(scene: AnyScene, request: Sharing) -> None:
    if not request.to:
        raise Refusal("There is nobody to share it among. Add someone first.")
    if scene.role != "dm" and not request.who:
        raise Refusal("Sharing out new things is for the DM. You can split your own.")
    giver = scene.sheet(request.who[0]) if request.who else stash_of(scene)
    count = Dealing(count=request.count).counted(scene)
    name = Dealing(thing=request.thing).name if request.thing else None
    found = belongings.find(scene, giver, name) if name else None
    if name and (found or request.who or request.whose == STASH) and _has(giver, found, count, request):
        lots = [belongings.withdraw(scene, giver, name, count, "all")]
    elif name or count:
        count = count or scene.need("count", how_many(name or "gold"))
        lots = [belongings.as_goods(scene, Item.construct(name=name or "gold", count=count), numbered=True)]
    elif not (lots := [belongings.withdraw(scene, giver, coin, None) for coin in purse(scene.game, giver)]):
        raise Refusal(f"{giver.name} has no coins to share. Say how many, and of what.")
    for goods in lots:
        _deal(scene, giver, goods, request.to)


def _has(giver: Sheet, found: Any, count: int | None, request: Sharing) -> bool:
    """Loot of no stated source comes out of the stash only if the stash holds that much."""
    held = giver.counters[found] if isinstance(found, str) else found.item.count if found else 0
    return bool(request.who or request.whose == STASH) or held >= (count or 1)


def _deal(scene: AnyScene, giver: Sheet, goods: Goods, names: list[str]) -> None:
    takers, name, count = [scene.sheet(name) for name in names], goods.item.name, goods.item.count
    each, left = divmod(count, len(takers))
    if not each:
        raise Refusal(f"{amount_of(count, name)} won't go round {len(takers)}. Give it to someone instead.")
    for sheet, some in [*((taker, each) for taker in takers), (giver, left)]:
        if some:
            belongings.deposit(scene, sheet, goods._replace(item=goods.item.copy(update={"count": some})))
    keeper = "in the stash" if isinstance(giver, belongings.Stash) else f"which {giver.name} keeps"
    rest = f"{left:,} left over, {keeper}" if left else "nothing left over"
    scene.tell(
        {"kind": "counter", "counter": name, "total": each, "remainder": left},
        f"{amount_of(each, name)} each for {listed(names)}, with {rest}.",
        f"Now {listed(f'{taker.name} has {taker.counters[name]:,}' for taker in takers)}." if goods.counted else "",
        why=[Why(f"{count:,} among {len(takers)} is {each:,} each, with {rest}.")],
        private=any(sheet.side != "party" for sheet in takers),
    )


class Lot(Model):
    name: str
    count: str
    price: bool = False


class Counting(Request):
    """A change to counters, as Henchman 0.1 journalled it."""

    who: list[str] = actors()
    to: list[str] = targets()
    how: str = "set"
    goods: list[Lot] = []


@move("edit", "a counter", verbs=["give"], when=["released"], by="dm", overheard=False)
def counter(scene: AnyScene, request: Counting) -> None:
    for lot in request.goods:
        given: dict[str, Any] = {
            "who": request.who,
            "thing": lot.name,
            "count": None if lot.count == "all" else lot.count,
        }
        how = {"gain": "spend", "spend": "gain"}.get(request.how, "spend") if lot.price else request.how
        if how == "split":
            share(scene, Sharing(**given, to=request.to))
        elif how in ("give", "spend"):
            hand(scene, Handing(**given, whose="name", to=request.to, portion="all"))
        else:
            give(scene, Giving(**given, ways=["has"] * (how == "set")))
