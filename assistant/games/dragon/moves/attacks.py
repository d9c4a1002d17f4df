"""Attacks, and defenses that are declared apart from one."""

from assistant.games.dragon.engine.pools import throw
from assistant.games.dragon.moves import splitting
from assistant.games.dragon.moves.aiming import Attack
from assistant.games.dragon.moves.blows import strike, tell_blow_odds
from assistant.games.dragon.moves.checks import tell_pool_odds
from assistant.games.dragon.moves.defence import Defense, defense_pool, pay_for_defense, tell_defense
from assistant.games.dragon.moves.rolls import ASIDES, Rolled, scored
from assistant.games.dragon.sheet import Character
from assistant.games.dragon.state import Guard, Play
from assistant.games.kit import Past, Refusal, Stated, actor, move, owned, stated, summed_up, target, term, terms
from assistant.games.kit.fields import numbers


@move("attack", "an attack", verbs=["attack", "grapple"], says="{who} attacks {foe}", tolerates=ASIDES)
def attack(scene: Play, request: Attack) -> None:
    if len(request.who) > 1 and (request.rolled or request.scored is not None):
        raise Refusal("Read out one attacker's dice at a time.")
    attackers = [scene.sheet(name) for name in request.who]
    attackers = [who for who in attackers if who.standing] or attackers
    with summed_up(scene) as summary:
        for who, names in zip(attackers, _shared_among(len(attackers), request.at), strict=True):
            if len(names) > 1 or request.twice:
                splitting.resolve(scene, request, who, _as_parts(request))
                continue
            blow = request.blow(scene, who, names[0])
            cost = request.pay(scene, who, request.stat)
            if who is not attackers[0] and blow.defense and not _can_defend_again(scene, blow.victim):
                blow.defense = None
            dealt = strike(scene, blow.prepare(scene), cost, request.rolled, request.scored)
            summary.outcomes[who.name] = f"hit {names[0]}" if dealt else "did no harm"


def _shared_among(attackers: int, at: list[str]) -> list[list[str]]:
    """Each attacker's targets: one attacker has them all, and several pair off with as many."""
    if attackers == 1 or len(at) == 1:
        return [at] * attackers
    if attackers != len(at):
        raise Refusal("Tell me who attacks whom, one target at a time.")
    return [[name] for name in at]


def _can_defend_again(scene: Play, who: Character) -> bool:
    if who.standing and scene.state.has_acted(who):
        scene.remind(f"{who.name}'s defense meets only the first attack.")
    return who.standing and not scene.state.has_acted(who)


def _as_parts(request: Attack) -> list[splitting.Part]:
    return [splitting.Part(action="attack", against=name) for name in request.at * (2 if request.twice else 1)]


@attack.odds
def attack_odds(scene: Play, request: Attack) -> None:
    if len(request.who) == 1 and (len(request.at) > 1 or request.twice):
        splitting.tell_odds(scene, request, scene.sheet(request.who[0]), _as_parts(request))
        return
    for blow in request.blows(scene):
        tell_blow_odds(scene, blow.prepare(scene, paying=False))


class Defend(Rolled):
    who: str = actor(optional=True)
    referred: list[str] = terms("person", role="who")
    attacker: str | None = target()
    how: str = term("defense", default="defend")
    weapon: str | None = owned("weapon")
    given_up: list[int] = numbers("given_up", "amount")
    scored: int | None = scored()
    rolled: Stated = stated()

    def completed(self, scene: Play) -> "Defend":
        """ "He dodges", just after an attack, is its target."""
        past, unnamed = scene.last(attack), self.referred in ([], ["he"], ["she"], ["it"], ["you"])
        if past and past.latest and len(past.request.at) == 1 and unnamed and (self.referred or not self.who):
            victim = scene.sheet(past.request.at[0])
            if self.referred in ([], ["you"], [victim.pronoun]) or victim.pronoun in ("it", "they"):
                return self.copy(update={"who": victim.name})
        who = self.who or next(iter(scene.actors), "") or scene.stage.spotlight
        return self.copy(update={"who": who or scene.need("who", "Who is defending?", "person")})

    def describe(self, title: str) -> str:
        return f"{title if self.how == 'defend' else f'a {self.how}'} for {self.who}"

    def declared(self) -> Defense:
        return Defense.parse_obj(self.dict(include=set(Defense.__fields__)) | {"difficulty": self.harder})


@move("defend", "a defense", says="{who} dodges", tolerates=[*ASIDES, "abort", "skill", "stat"])
def defend(scene: Play, request: Defend) -> None:
    """Said just after an attack, it meets that attack, on the same dice."""
    if past := _attack_to_meet(scene, request):
        defenders = past.request.defenders | {request.who: request.how}
        for told in scene.told:  # if it was in this same breath, only the blow as it ends up is told
            if any(told.ruling is ruling for ruling in past.rulings):
                told.ruling, told.headline, told.detail, told.speech, told.why, told.dice = None, "", "", "", [], []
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


def _attack_to_meet(scene: Play, request: Defend) -> Past[Attack] | None:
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
def defend_odds(scene: Play, request: Defend) -> None:
    who = scene.sheet(request.who)
    if request.attacker:
        blow = Attack(who=[request.attacker], at=[who.name], defense=request.declared()).blow(
            scene, scene.sheet(request.attacker), who.name
        )
        tell_blow_odds(scene, blow.prepare(scene, paying=False), for_victim=True)
    else:
        tell_pool_odds(scene, who.name, defense_pool(scene, who, request.declared())[1], request.scored or 1)
