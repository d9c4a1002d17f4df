"""Getting, losing, using and wearing things."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import islice, takewhile
from typing import Any, ClassVar

from assistant.games.common import belongings, remedies
from assistant.games.common.belongings import Goods, stash_of
from assistant.games.common.dealing import (
    LOOK_BACK,
    TOLERATES,
    Getting,
    Giving,
    Losing,
    holder,
    pass_on,
    tell_change,
    told_once,
)
from assistant.games.common.edits import is_dice
from assistant.games.common.supplies import amount_of, change_count, coin_of, counter_name, how_many, listed_as
from assistant.games.kit import (
    Item,
    Refusal,
    Sheet,
    amount,
    by_verb,
    flag,
    gear,
    move,
    person,
    targets,
)
from assistant.games.kit.fields import ranked
from assistant.games.kit.gear import How, Thing
from assistant.games.kit.nouns import fitting, head_of, is_same, singular
from assistant.games.kit.scene import AnyScene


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
    if not request.thing:
        _take_the_find(scene, request)
        return
    if request.is_joint(scene) and not request.given:
        request = request.copy(update={"who": []})
    states = request.ways == ["has"] and not is_dice(request.count)  # what is rolled for is found
    with told_once(scene, request.who):
        for sheet in request.owners(scene):
            if source := _finder(scene, request, sheet):
                pass_on(scene, source, sheet, belongings.withdraw(scene, source, request.name, request.counted(scene)))
            else:
                provide(scene, sheet, request, request.counted(scene), states=states)


def _take_the_find(scene: AnyScene, request: Giving) -> None:
    """As in "Pip pockets all of it", of what has just gone into the stash."""
    finds = list(takewhile(lambda step: step.move == "give", scene.earlier()))[: LOOK_BACK + 1]
    stash = stash_of(scene)
    things = dict.fromkeys(Giving.parse_obj(step.request).name for step in reversed(finds))
    held = [name for name in things if name and belongings.has(scene, stash, name)]
    if not held or len(request.who) != 1:
        raise Refusal("Say which things, and who takes them.")
    for name in held:
        pass_on(scene, stash, scene.sheet(request.who[0]), belongings.withdraw(scene, stash, name, None, "all"))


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
        several = isinstance(found, Thing) and not found.item.figures and singular(request.name) != request.name
        if (
            (counts or several)
            and count is None
            and len(figures := [n for n in request.given.values() if type(n) is int]) == 1
        ):
            count, request = abs(figures[0]), request.copy(update={"figures": None})  # these have no figures
        if request.direction < 0 and not request.outright:
            tell_change(scene, sheet, belongings.withdraw(scene, sheet, request.name, count), "is down")
        else:
            provide(scene, sheet, request, count, states=request.outright or not request.direction)


def own_weapon(released: Mapping[str, Any]) -> dict[str, Any]:
    """For `Game.retired`: a request with a `who` and a `weapon`, as a Dealing."""
    who = released.get("who", [])
    owners = [who] if isinstance(who, str) else who
    return {"who": owners, "whose": "name", "thing": released.get("weapon"), "determiner": "own"}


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
    deed: ClassVar[str] = "uses"

    lender: str | None = person()
    on: list[str] = targets()


@move("edit", "using something", says="{who} drinks a potion", tolerates=(*TOLERATES, "target"), overheard=False)
def use(scene: AnyScene, request: Using) -> None:
    """What the DM says is used needs no entry on the sheet, so that its stated effect still applies."""
    with told_once(scene, request.who):
        for user in request.owners(scene):
            _use(scene, request, user)


def _use(scene: AnyScene, request: Using, user: Sheet) -> None:
    stash = stash_of(scene)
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
