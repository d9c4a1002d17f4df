"""Arrows, gold and whatever else a character keeps count of."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from assistant.games.common.notebook.dealing import read_deal
from assistant.games.common.notebook.goods import ALL, Goods, amount_of, name_at, read_goods
from assistant.games.common.nouns import singular
from assistant.games.kit.old import Refusal, Request, Said, Scene, Sheet, Why, listed, move, reads
from assistant.games.kit.old.referring import default_actor, groups, names_of

AnyScene = Scene[Any, Any]
MAX_COUNTERS = 50  # on a sheet
_DEEDS = {"set": "has", "gain": "gains", "spend": "spends", "give": "gives", "split": "splits"}


def _read_how(said: Said, scene: AnyScene) -> str | None:
    return read_deal(said, scene).how if said.take("stock_verb") else None


class Counting(Request):
    who: list[str] = reads(
        lambda said, scene: read_deal(said, scene).who, question="Whose is it?", expects="people", role="actor"
    )
    to: list[str] = reads(lambda said, scene: read_deal(said, scene).to, role="target", default=[])
    how: str = reads(_read_how, "stock_verb", default="set")
    goods: list[Goods] = reads(read_goods, "supply", default=[])

    def describe(self, title: str) -> str:
        goods = " for ".join(filter(None, (listed(g for g in self.goods if g.price == p) for p in (False, True))))
        if self.how == "split":
            return f"split {goods} among {listed(self.to)}"
        to = f" to {'each of ' * (len(self.to) > 1)}{listed(self.to)}" if self.to else ""
        return f"keep count: {'each of ' * (len(self.who) > 1)}{listed(self.who)} {_DEEDS[self.how]} {goods}{to}"

    @staticmethod
    def amended(old: Mapping[str, Any], new: dict[str, Any], said: Said) -> dict[str, Any]:
        """A correction may give only the number: "make that 15"."""
        if "goods" not in new and len(old["goods"]) == 1 and (counts := said.unused("number", "dice")):
            return new | {"goods": [old["goods"][0] | {"count": str(said.use(counts[0])[0].value)}]}
        return new


@move(
    "edit",
    "a counter",
    called_by=["stock_verb+supply", "stock_verb+number", "supply+number"],
    says="{who} has 20 arrows",
    overheard=False,
)
def counter(scene: AnyScene, request: Counting) -> None:
    if not request.goods:
        raise Refusal("How many, and of what? Say it like 'she finds 30 gold' or 'he uses an arrow'.")
    gains = request.how in ("set", "gain") or not request.who or any(goods.price for goods in request.goods)
    if scene.role != "dm" and gains:
        raise Refusal("Adding to a counter is for the DM. You can spend or give away your own.")
    if request.how == "split":
        for goods in request.goods:
            _split(scene, request, goods)
        return
    for sheet in map(scene.sheet, request.who):
        for goods in request.goods:
            if goods.price and len(request.goods) > 1:
                _change(scene, sheet, goods, "spend" if request.how == "gain" else "price")
            elif request.how == "give":
                _give(scene, sheet, goods, request.to)
            else:
                _change(scene, sheet, goods, "spend" if goods.price else request.how)


def _own_name(scene: AnyScene, sheet: Sheet, name: str) -> str:
    """That counter as this sheet has it: "arrows" will do for its only "silver arrows"."""
    fitting = [held for held in sheet.counters if held.endswith(f" {name}")]
    return name if name in sheet.counters or not fitting else scene.pick(name, "Which", {n: n for n in fitting})


def _check_not_kept(sheet: Sheet, name: str) -> None:
    kept = {singular(word.lower()) for words in sheet.words().values() for word in words}
    if name not in sheet.counters and singular(name) in kept:
        raise Refusal(f"{sheet.name}'s {singular(name)} has its own place on the sheet, so I keep no counter for it.")


def _count(scene: AnyScene, goods: Goods, held: int | None = None) -> int:
    if goods.count != ALL:
        return int(goods.count) if goods.count.isdigit() else max(0, scene.dice.total(goods.count, "counter").total)
    if held is None:
        raise Refusal(f"How many {goods.name} is that? Say it again with the number.")
    return held


def _add(sheet: Sheet, name: str, count: int) -> None:
    _check_not_kept(sheet, name)
    held = sheet.counters.get(name, 0)
    if held + count < 0 or (count <= 0 and name not in sheet.counters):
        hint = f" Say '{sheet.name} has 10 {name}' to start counting." * (name not in sheet.counters)
        raise Refusal(f"{sheet.name} has {'only ' * bool(held)}{amount_of(held, name)}, so nothing has changed.{hint}")
    if name not in sheet.counters and len(sheet.counters) >= MAX_COUNTERS:
        raise Refusal(f"A sheet holds at most {MAX_COUNTERS} counters.")
    sheet.counters[name] = held + count


def _change(scene: AnyScene, sheet: Sheet, goods: Goods, how: str) -> None:
    name = _own_name(scene, sheet, goods.name) if how == "spend" else goods.name
    held = sheet.counters.get(name, 0)
    count = _count(scene, goods, held if how == "spend" else None)
    if how == "set" and not count:
        _check_not_kept(sheet, name)
        sheet.counters[name] = 0
    else:
        _add(sheet, name, {"set": count - held, "spend": -count}.get(how, count))
    now = sheet.counters[name]
    if how == "set":
        headline, working = f"{sheet.name} has {amount_of(now, name)}.", f"That was {held:,}." * bool(held)
    else:
        standing = f": {now:,} left" if how == "spend" else f", and now has {now:,}"
        standing = "" if sheet.side != "party" else standing if now else ": none left"
        headline = f"{sheet.name} {'is down' if how == 'spend' else 'gains'} {amount_of(count, name)}{standing}."
        working = f"{held:,} {'-' if how == 'spend' else '+'} {count:,} = {now:,}."
    scene.tell(
        {"kind": "counter", "who": sheet.name, "counter": name, "total": now},
        headline,
        working if how == "set" or sheet.side != "party" else "",
        why=[Why(working)] * bool(working),
        private=how == "set" and sheet.side != "party",
    )


def _give(scene: AnyScene, giver: Sheet, goods: Goods, names: list[str]) -> None:
    name = _own_name(scene, giver, goods.name)
    count = _count(scene, goods, giver.counters.get(name, 0))
    if not (takers := [scene.sheet(taker) for taker in names if taker != giver.name]):
        raise Refusal(f"{giver.name} has that already. Who should get it?")
    _add(giver, name, -count * len(takers))
    for taker in takers:
        _add(taker, name, count)
        scene.tell(
            {"kind": "counter", "who": giver.name, "against": taker.name, "counter": name, "total": count},
            f"{taker.name} gets {amount_of(count, name)} from {giver.name}.",
            f"{giver.name} has {giver.counters[name]:,} left, and {taker.name} has {taker.counters[name]:,}.",
        )


def _split(scene: AnyScene, request: Counting, goods: Goods) -> None:
    giver = scene.sheet(request.who[0]) if request.who else None
    if not (takers := [scene.sheet(name) for name in request.to]):
        raise Refusal("There is nobody to share it among. Add someone first.")
    name = _own_name(scene, giver, goods.name) if giver else goods.name
    count = _count(scene, goods, giver.counters.get(name, 0) if giver else None)
    share, left = divmod(count, len(takers))
    if not share:
        raise Refusal(
            f"{amount_of(count, name).capitalize()} won't go round {len(takers)}. Give it to someone instead."
        )
    if giver:
        _add(giver, name, -count)
        giver.counters[name] += left
    for taker in takers:
        _add(taker, name, share)
    rest = f"{left:,} left over{f', which {giver.name} keeps' if giver else ''}" if left else "nothing left over"
    scene.tell(
        {"kind": "counter", "counter": name, "total": share, "remainder": left},
        f"{amount_of(share, name)} each for {listed(request.to)}, with {rest}.",
        f"Now {listed(f'{taker.name} has {taker.counters[name]:,}' for taker in takers)}.",
        why=[Why(f"{count:,} among {len(takers)} is {share:,} each, with {rest}.")],
        private=any(sheet.side != "party" for sheet in takers),
    )


def _read_holders(said: Said, scene: AnyScene) -> list[str] | None:
    found = [group for group in groups(said) if said.low(group.start) not in ("me", "us")]
    if not found and any(word.low in ("who", "anyone", "anybody") for word in said.words):
        return [sheet.name for sheet in scene.sheets("party")]
    return names_of(found[-1], said, scene) if found else default_actor(scene)


def _read_asked(said: Said, scene: AnyScene) -> str | None:
    cues = [i + 1 for i, word in enumerate(said.words) if word.low in ("many", "much", "any")]
    places = [*cues, *(m.end - 1 for m in said.find("supply"))]
    return next(filter(None, (name_at(said, scene, place)[0] for place in places)), None)


class Stock(Request):
    who: list[str] = reads(_read_holders, question="Whose?", expects="people", role="other")
    name: str | None = reads(_read_asked, "supply")


@move(
    "look",
    "a look at a counter",
    called_by=["supply"],
    says="how many arrows has {who} got?",
    by="anyone",
    looks=True,
    overheard=False,
)
def read_counter(scene: AnyScene, request: Stock) -> None:
    total = 0
    for sheet in map(scene.sheet, request.who):
        name = request.name or ""
        held = {n: count for n, count in sheet.counters.items() if f" {n}".endswith(f" {name}")}
        if not held and name in ("", "money", "ammo", "ammunition", "coins"):
            held = sheet.counters
        if not held:
            _check_not_kept(sheet, name)
        total += held.get(name, 0)
        scene.tell(
            {"kind": "sheet", "who": sheet.name, "counter": name or None, "total": held.get(name, 0)},
            f"{sheet.name} has {listed(amount_of(count, n) for n, count in held.items()) or f'no {name}'}."
            if held or name
            else f"{sheet.name} has no counters.",
            private=sheet.side != "party",
        )
    if len(request.who) > 1 and total:
        foes = any(scene.sheet(who).side != "party" for who in request.who)
        scene.remind(f"That is {total:,} in all.", private=foes)
