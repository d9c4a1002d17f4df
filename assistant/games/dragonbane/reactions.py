"""Second thoughts about the latest roll: a late dodge or parry, and a push. Both replay it."""

from collections.abc import Callable
from typing import Any

from assistant.dice import Die
from assistant.games.dragonbane import rolls, tables
from assistant.games.dragonbane.requests import Defence, Defended, Pushed, Rolled
from assistant.games.dragonbane.sheet import Character, Play
from assistant.games.kit.old import Past, Refusal, Request, Said, Stated, listed, move, reads, stated, term, terms
from assistant.games.kit.old.grammar import actor_group
from assistant.games.kit.old.people import find_actors

Ruling = dict[str, Any]


def retell(
    scene: Play,
    past: Past[Any],
    news: Callable[[Ruling], bool] = lambda _: True,
    reroll: Callable[[Die], bool] | None = None,
    **changes: Any,
) -> None:
    """Replay it, and tell only the rulings that are `news` and have changed."""
    first = len(scene.told)
    scene.replay(past, reroll=reroll, **changes)
    changed = [told for told in scene.told[first:] if told.ruling not in past.rulings]
    scene.told[first:] = [told for told in changed if not told.ruling or news(told.ruling)]


def _victim(ruling: Ruling) -> str | None:
    """Whom that ruling's blow was aimed at."""
    return ruling.get({"attack": "against", "cast": "against", "damage": "who"}.get(ruling["kind"], ""))


def _struck(past: Past[Any]) -> list[str]:
    hits = [r for r in past.rulings if "damage" in r and tables.succeeded(r.get("outcome", "success"))]
    return list(dict.fromkeys(filter(None, map(_victim, hits))))


def open_blow(scene: Play) -> Past[Any] | None:
    """The attack that can still be answered: the very last thing done."""
    past = scene.last()
    return past if past and past.latest and isinstance(past.request, Defended) else None


def undefended(past: Past[Any]) -> list[str]:
    tried = [ruling["who"] for ruling in past.rulings if ruling["kind"] == "defend"]
    return [name for name in _struck(past) if name not in tried]


def _read_defenders(said: Said, scene: Play) -> list[str] | None:
    """With no name, it is whoever was just hit, although the attacker has the spotlight."""
    past, group = open_blow(scene), actor_group(said)
    aimed_at = (undefended(past) or list(filter(None, map(_victim, past.rulings)))) if past else []
    if aimed_at and (group is None or group.how in ("he", "she", "it", "they", "you")):
        fitting = [name for name in aimed_at if group and scene.sheet(name).pronoun == group.how] or aimed_at
        said.use(*(group.members if group else []))
        if len(fitting) == 1 or (group and group.how == "they"):
            return fitting
        return list(scene.need("defender", f"Who defends: {listed(fitting, 'or')}?", "people", fitting))
    return find_actors(said, scene)


def _read_guard(said: Said, _: Play) -> str | None:
    said.use(*said.find("person", "skill", "monster_attack"))  # whose blow it is, and what the roll is against
    held = [m for m in said.take("shield", "weapon") if said.before(m) not in (["'s"], ["the"]) or m.kind == "shield"]
    return next(("shield" if m.kind == "shield" else str(m.value) for m in held), None)


class Defend(Rolled):
    who: list[str] = reads(_read_defenders, question="Who defends?", expects="people", role="actor")
    how: str = term("defence", "A dodge or a parry?")
    weapon: str | None = reads(_read_guard, "shield", "weapon")

    def describe(self, title: str) -> str:
        return f"a {self.how} for {listed(self.who)}"

    def defence(self, name: str, faces: Stated) -> Defence:
        fields = self.dict(include={"how", "weapon", "boons", "banes"})
        return Defence(by=[name], rolled=faces, **fields)


def _require_open(past: Past[Any] | None, name: str, how: str) -> Past[Any]:
    if past and name in undefended(past):
        return past
    if past and name in _struck(past):
        raise Refusal(f"{name} has already tried to stop that attack, and gets only one defence.")
    if past and any(_victim(ruling) == name and "damage" in ruling for ruling in past.rulings):
        raise Refusal(f"That missed {name}, so there is no need to {how}.")
    other = f" For a hazard, say '{name} rolls evade'." if how == "dodge" else ""
    raise Refusal(f"{name} has nothing to {how}: it must come with the attack, or straight after it.{other}")


@move(
    "defend",
    "a dodge or a parry",
    called_by=["defence"],
    says="{who} dodges",
    absorbs=["check"],
    tolerates=["skill", "attack_verb", "monster_attack"],
)
def defend(scene: Play, request: Defend) -> None:
    latest = open_blow(scene)
    names = [name for name in request.who if latest and name in undefended(latest)] or request.who
    past = _require_open(latest, names[0], request.how)
    if request.rolled and len(names) > 1:
        raise Refusal("Read out the dice for one defender at a time.")
    added = [request.defence(name, request.rolled) for name in names]
    earlier = [d for d in past.request.defences if any(r["kind"] == "defend" for r in past.rulings)]
    retell(scene, past, lambda ruling: ruling["kind"] == "defend", defences=[*earlier, *added])


def _d20s(past: Past[Any]) -> list[Ruling]:
    return [ruling for ruling in past.rulings if "boons" in ruling]


def _latest_roll(scene: Play, name: str | None) -> tuple[Past[Any], list[Ruling]]:
    def its_rolls(past: Past[Any]) -> list[Ruling]:
        return [ruling for ruling in _d20s(past) if name in (None, ruling["who"])]

    past = scene.last(where=lambda past: bool(its_rolls(past)))
    if past is None:
        raise Refusal(f"{name} has no roll to push." if name else "There is no roll to push.")
    return past, its_rolls(past)


def _barred(who: Character, ruling: Ruling) -> str:
    """Why that roll can't be pushed, if it can't."""
    reasons = {
        "A death roll can't be pushed.": ruling["kind"] == "death",
        f"{who.name} has pushed that roll already, and the new result stands.": "pushed" in ruling,
        "A demon can't be pushed.": ruling["outcome"] == "demon",
        f"{who.name}'s {ruling['tested']} roll succeeded, so there is nothing to push.": ruling["outcome"] != "failure",
    }
    return next((reason for reason, applies in reasons.items() if applies), rolls.why_no_push(who))


def _read_pusher(said: Said, scene: Play) -> str | None:
    """With no name, it is whoever has just failed."""
    group = actor_group(said)
    if group and group.how not in ("he", "she", "it", "they", "you"):
        named = find_actors(said, scene)
        return scene.pick("pusher", "One at a time. Who pushes", {name: name for name in named}) if named else None
    said.use(*(group.members if group else []))
    _, made = _latest_roll(scene, None)
    fitting = [r for r in made if group and group.how != "it" and scene.sheet(r["who"]).pronoun == group.how]
    if group and group.how in ("he", "she") and not fitting and (named := find_actors(said, scene)):
        return named[0]
    able = [r for r in fitting or made if not _barred(scene.sheet(r["who"]), r)] or (fitting or made)[-1:]
    return scene.pick("pusher", "Who pushes", {r["who"]: str(r["who"]) for r in able})


class Push(Request):
    who: str = reads(_read_pusher, question="Who pushes?", expects="person", role="actor")
    conditions: list[str] = terms("condition")
    rolled: Stated = stated()

    def describe(self, title: str) -> str:
        return f"a push by {self.who}"


def _price(scene: Play, who: Character, named: list[str]) -> str:
    free = [name for name in tables.SIX_CONDITIONS if not who.has(name)]
    for name in named:
        if name not in free:
            trouble = f"{who.name} is already {name}" if name in tables.SIX_CONDITIONS else f"A push can't cost {name}"
            raise Refusal(f"{trouble}. Push again with {listed(free, 'or')}.")
    return scene.pick("condition", f"Which condition does {who.name} take", {name: name for name in named or free})


@move(
    "check",
    "a push",
    called_by=["push"],
    says="push it, dazed",
    absorbs=["check", "condition"],
    tolerates=["skill", "attribute", "attack_verb", "defence", "cast_verb", "spell", "takes"],
)
def push(scene: Play, request: Push) -> None:
    who = scene.sheet(request.who)
    past, made = _latest_roll(scene, who.name)
    ruling = made[-1]
    if reason := _barred(who, ruling):
        raise Refusal(reason)
    if not (past.latest or who.can_act):
        rolls.require_able(who)
    price = _price(scene, who, request.conditions)
    pushed = Pushed(condition=price, boons=ruling["boons"], banes=ruling["banes"], rolled=request.rolled)
    retell(
        scene,
        past,
        lambda told: ruling["kind"] != "defend" or told["kind"] == "defend",
        lambda die: die.purpose == rolls.purpose(who.name),
        pushes=past.request.pushes | {who.name: pushed},
    )
