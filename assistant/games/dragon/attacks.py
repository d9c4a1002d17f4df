"""Attacks, and defenses that are declared apart from one."""

from assistant.games.kit.old import (
    Mention,
    Past,
    Refusal,
    Said,
    Stated,
    actor,
    move,
    reads,
    stated,
)
from assistant.games.kit.old.people import find_targets

from . import splitting
from .acting import Rolled, scored
from .aiming import ATTACK_VERBS, Attack
from .blows import strike, tell_blow_odds
from .checks import tell_pool_odds
from .defense import DEFENSE_KINDS, Defense, defense_pool, pay_for_defense, tell_defense
from .pools import throw
from .sheet import Character
from .turn import Fight, Guard


@move(
    "attack",
    "an attack",
    called_by=ATTACK_VERBS,
    says="{who} attacks {foe}",
    absorbs=["defend", "check", "trade_phases", "disarm"],
    tolerates=["break_hold", "diced"],
)
def attack(scene: Fight, request: Attack) -> None:
    if len(request.who) > 1 and (request.rolled or request.scored is not None):
        raise Refusal("Read out one attacker's dice at a time.")
    attackers = [scene.sheet(name) for name in request.who]
    if len(attackers) > 1 and len(request.at) > 1:
        raise Refusal("Tell me who attacks whom, one target at a time.")
    for who in [who for who in attackers if who.standing] or attackers:
        if len(request.at) > 1 or request.twice:
            splitting.resolve(scene, request, who, _as_parts(request))
            continue
        blow = request.blow(scene, who, request.at[0])
        cost = request.pay(scene, who, request.stat)
        if who is not attackers[0] and blow.defense and not _can_defend_again(scene, blow.victim):
            blow.defense = None
        strike(scene, blow.prepare(scene), cost, request.rolled, request.scored)


def _can_defend_again(scene: Fight, who: Character) -> bool:
    if who.standing and scene.state.has_acted(who):
        scene.remind(f"{who.name}'s defense meets only the first attack.")
    return who.standing and not scene.state.has_acted(who)


def _as_parts(request: Attack) -> list[splitting.Part]:
    return [splitting.Part(action="attack", against=name) for name in request.at * (2 if request.twice else 1)]


@attack.odds
def attack_odds(scene: Fight, request: Attack) -> None:
    if len(request.who) == 1 and (len(request.at) > 1 or request.twice):
        splitting.tell_odds(scene, request, scene.sheet(request.who[0]), _as_parts(request))
        return
    for blow in request.blows(scene):
        tell_blow_odds(scene, blow.prepare(scene, paying=False))


def _read_how(said: Said, _: Fight) -> str | None:
    said.take("abort", "skill", "stat")
    return next((str(m.value) for m in said.take("defense") if m.value != "defend"), None)


def _read_own_weapon(said: Said, _: Fight) -> str | None:
    """In "parries the bandit's club with her sword", the sword."""
    found = [m for m in said.take("weapon") if {"with", "using"} & set(said.before(m, 2))]
    return str(found[0].value).lower() if found else None


def _blow_named(said: Said) -> tuple[Mention, Mention] | None:
    """The attacker and the target, in "Mei hits the Warlord if he dodges"."""
    named = [m for m in said.find("person") if m.value == "name" and said.verb and m.start < said.verb.start]
    between = len(named) > 1 and any(named[0].start < m.start < named[1].start for m in said.find(*ATTACK_VERBS))
    return (named[0], named[1]) if between else None


def _read_attacker(said: Said, scene: Fight) -> str | None:
    names = pair[0].names if (pair := _blow_named(said)) else find_targets(said, scene)
    return names[0] if names and len(names) == 1 else None


def _read_defender(said: Said, scene: Fight) -> str | None:
    """ "He dodges", just after an attack, is its target, even one whose sheet says "it"."""
    past, people = scene.last(attack), said.find("person")
    if pair := _blow_named(said):
        said.actors = list(said.use(*people)[people.index(pair[1])].names)
        return said.actors[0]
    if past and past.latest and len(past.request.at) == 1 and not any(m.names for m in people):
        victim = scene.sheet(past.request.at[0])
        if not people or (people[0].value in ("he", "she", "it") and victim.pronoun in (people[0].value, "it", "they")):
            said.use(*people[:1])
            said.actors = [victim.name]
            return victim.name
    name: str | None = actor().extra["spec"].read(said, scene)
    return name


class Defend(Rolled):
    who: str = reads(_read_defender, question="Who is defending?", expects="person", role="actor")
    attacker: str | None = reads(_read_attacker, expects="person", role="target")
    how: str = reads(_read_how, *DEFENSE_KINDS, "skill", "stat", default="defend")
    weapon: str | None = reads(_read_own_weapon, "weapon")
    scored: int | None = scored()
    rolled: Stated = stated()

    def describe(self, title: str) -> str:
        return f"{title if self.how == 'defend' else f'a {self.how}'} for {self.who}"

    def declared(self) -> Defense:
        return Defense.parse_obj(self.dict(include=set(Defense.__fields__)))


@move("defend", "a defense", called_by=DEFENSE_KINDS, says="{who} dodges", tolerates=["break_hold", "diced"])
def defend(scene: Fight, request: Defend) -> None:
    """Said just after an attack, it meets that attack, on the same dice."""
    if past := _attack_to_meet(scene, request):
        defenders = past.request.defenders | {request.who: request.how}
        scene.replay(past, defense=request.declared(), defenders=defenders)
        return
    who = scene.sheet(request.who)
    how, pool = defense_pool(scene, who, request.declared())
    cost = pay_for_defense(scene, who, request.declared())
    roll = throw(scene.dice, pool, "defense", request.rolled, request.scored)
    waits = cost is not None and roll.successes > 0
    if waits:
        scene.state.of(who).guards.append(Guard(how=how, successes=roll.successes, against=request.attacker or ""))
    tell_defense(scene, who, how, roll, cost, "That stands against the next attack this round." * waits)


def _attack_to_meet(scene: Fight, request: Defend) -> Past[Attack] | None:
    """The latest attack on them, if it went undefended and only other attacks have come since."""

    def on_them(past: Past[Attack]) -> bool:
        return any(r["kind"] == "attack" and r["against"] == request.who for r in past.rulings) and (
            request.attacker in (None, *past.request.who)
        )

    past = scene.last(attack, splitting.split, where=on_them)
    if past is None or any(r["kind"] == "defend" and r["who"] == request.who for r in past.rulings):
        return None
    for step in scene.earlier():
        if step == past.step:
            return past
        if step.move not in ("attack", "split", "defend", "spotlight"):
            break
    return None


@defend.odds
def defend_odds(scene: Fight, request: Defend) -> None:
    who = scene.sheet(request.who)
    if request.attacker:
        blow = Attack(who=[request.attacker], at=[who.name], defense=request.declared()).blow(
            scene, scene.sheet(request.attacker), who.name
        )
        tell_blow_odds(scene, blow.prepare(scene, paying=False), for_victim=True)
    else:
        tell_pool_odds(scene, who.name, defense_pool(scene, who, request.declared())[1], request.scored or 1)
