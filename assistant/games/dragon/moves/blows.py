"""One blow from start to finish: the weapon, the defense, the damage and its telling."""

from dataclasses import dataclass

from assistant.games.common.supplies import spend_missile
from assistant.games.dragon import odds
from assistant.games.dragon.engine.pools import Pool, Roll, range_difficulty, throw
from assistant.games.dragon.engine.prices import Price
from assistant.games.dragon.engine.weapons import Weapon
from assistant.games.dragon.moves.defence import Defense, defense_pool, pay_for_defense, tell_defense
from assistant.games.dragon.moves.harm import after_wound
from assistant.games.dragon.narration import rolls as narration
from assistant.games.dragon.sheet import Character
from assistant.games.dragon.state import Guard, Play
from assistant.games.kit import Bar, Refusal, Stated, Why, circumstances, listed
from assistant.games.kit.wording import joined


@dataclass
class Blow:
    """An attack that is ready to roll. `prepare` checks and pays for its defense."""

    who: Character
    victim: Character
    weapon: Weapon
    pool: Pool
    cover: int = 0
    hexes: int | None = None
    defense: Defense | None = None
    how: str = ""
    defense_pool: Pool | None = None
    defense_cost: Price | None = None

    def prepare(self, scene: Play, *, paying: bool = True) -> "Blow":
        if self.victim is self.who:
            raise Refusal(f"{self.who.name} can't be {self.who.his} own target. Who is the attack aimed at?")
        if self.cover < 0:
            raise Refusal("Cover can't be less than 0.")
        if self.defense and not self.guard(scene):
            self.how, self.defense_pool = defense_pool(scene, self.victim, self.defense, ranged=self.weapon.ranged)
            self.defense_cost = pay_for_defense(scene, self.victim, self.defense) if paying else None
        return self

    def guard(self, scene: Play) -> Guard | None:
        """A defense that the victim has already rolled this round, if it can meet this attack."""
        fighter = scene.state.fighters.get(self.victim.name)
        parryable = not self.weapon.ranged or self.victim.has_shtick("parry ranged")
        guards = fighter.guards if fighter and self.victim.standing else []
        return next((g for g in guards if g.against in ("", self.who.name) and (g.how == "dodge" or parryable)), None)

    @property
    def strength(self) -> int:
        return 0 if self.weapon.ranged else self.who.stat("strength")

    def damage(self, net: int) -> int:
        return max(0, net * self.weapon.multiplier + self.strength - self.victim.stat("resistance")) if net else 0


def strike(scene: Play, blow: Blow, cost: Price | None, rolled: Stated | None = None, scored: int | None = None) -> int:
    """Gives the damage done."""
    roll = throw(scene.dice, blow.pool, "attack", rolled, scored)
    defense_roll, stopped, how = None, 0, blow.how
    if guard := blow.guard(scene):
        scene.state.of(blow.victim).guards.remove(guard)
        stopped, how = guard.successes, guard.how
    elif blow.defense and blow.defense_pool:
        defense_roll = throw(scene.dice, blow.defense_pool, "defense", blow.defense.rolled, blow.defense.scored)
        stopped = defense_roll.successes
    net = max(0, roll.successes - stopped - blow.cover)
    for label in [label for label in circumstances.on(scene, blow.victim.name) if label.endswith("cover")]:
        circumstances.put(scene, blow.victim.name, label, blow.cover, until="fight")
    blow.victim.hp -= blow.damage(net)
    _tell_blow(scene, blow, roll, cost, net, {how: stopped, "cover": blow.cover})
    if defense_roll:
        tell_defense(scene, blow.victim, how, defense_roll, blow.defense_cost)
    after_wound(scene, blow.victim, blow.damage(net))
    spend_missile(scene, blow.who, blow.weapon.name)
    return blow.damage(net)


def _tell_blow(scene: Play, blow: Blow, roll: Roll, cost: Price | None, net: int, against: dict[str, int]) -> None:
    who, victim, weapon, dealt = blow.who, blow.victim, blow.weapon, blow.damage(net)
    less = listed(
        f"{count} for {'cover' if how == 'cover' else f'the {how}'}" for how, count in against.items() if count
    )
    tally = narration.successes(roll.successes).capitalize() + (
        f" less {less} leaves {net}" if less and roll.successes else ""
    )
    plus = f", plus Strength {blow.strength}" if blow.strength else ""
    sums = f"{tally}, x{weapon.multiplier} for the {weapon.name}{plus}, less Resistance {victim.stat('resistance')}."
    steps = narration.price_steps(who, cost)
    if blow.hexes is not None and weapon.ranged:
        steps.append(
            Why(f"At {blow.hexes} hexes, range adds {range_difficulty(blow.hexes)} to the difficulty.", "range")
        )
    steps += narration.roll_steps(roll)
    steps.append(Why(f"{sums} That is {dealt} damage." if net else f"{tally}, so it is a miss.", "damage"))
    headline = _headline(scene, blow, roll, net)
    scene.tell(
        {
            "kind": "attack",
            "who": who.name,
            "against": victim.name,
            "weapon": weapon.name,
            **narration.roll_keys(roll),
            "net": net,
            "damage": dealt,
            "outcome": "hit" if net else "miss",
        },
        headline,
        joined(
            narration.hp_line(victim) if dealt else "",
            narration.roll_line(roll),
            sums if net else f"{tally}." * bool(roll.successes),
            narration.price_line(who, cost),
        ),
        speech=joined(headline, narration.hp_aloud(victim) if dealt else "", narration.price_aloud(who, cost)),
        why=steps,
        tone="good" if dealt else "mixed" if net else "bad",
        dropped=narration.failed_dice(roll),
    )


def _headline(scene: Play, blow: Blow, roll: Roll, net: int) -> str:
    who, victim, weapon = blow.who.name, blow.victim.name, blow.weapon
    if not roll.successes:
        wide = (
            f"{who}'s shot flies wide of {victim}."
            if weapon.ranged
            else f"{who} swings at {victim} and finds only air."
        )
        return scene.vary(f"{who} misses {victim}.", wide)
    if not net:
        return scene.vary(
            f"{who} can't get through to {victim}: a miss.", f"{who}'s attack is foiled, and misses {victim}."
        )
    if not (dealt := blow.damage(net)):
        return f"{who} hits {victim}, but it does no damage."
    verbs = ["hits", "strikes", "catches"]
    if net >= 5:
        verbs = ["drills", "nails"] if weapon.ranged else ["tears into", "lays into"]
    return f"{who} {scene.vary(*verbs)} {victim} for {dealt} damage."


def tell_blow_odds(scene: Play, blow: Blow, *, for_victim: bool = False) -> None:
    guard = blow.guard(scene)
    spread = odds.net_successes(blow.pool, blow.defense_pool, blow.cover + (guard.successes if guard else 0))
    shares = {"miss": 0.0, "no damage": 0.0, "wound": 0.0, "takedown": 0.0}
    for net, chance in spread.items():
        dealt = blow.damage(net)
        felled = dealt > blow.victim.hp >= 0
        shares["takedown" if felled else "wound" if dealt else "no damage" if net else "miss"] += float(chance)
    # The split of a hit draws on the victim's sheet, so a player is given only hit or miss.
    if scene.role != "dm":
        shares = {"miss": shares["miss"], "hit": 1 - shares["miss"]}
    bars = [
        Bar(label, share, "bad" if label == "miss" else "mixed" if label == "no damage" else "good")
        for label, share in shares.items()
        if share
    ]
    average = float(sum(blow.damage(net) * chance for net, chance in spread.items()))
    hit = f"that {blow.who.name} hits {blow.victim.name}" + (f" through a {blow.how}" if blow.how else "")
    scene.tell_odds(
        f"that {blow.victim.name}'s {blow.how} stops {blow.who.name}" if for_victim else hit,
        shares["miss"] if for_victim else odds.at_least(spread, 1),
        bars,
        f"Average damage {average:.1f}. {narration.pool_line(blow.pool)}.",
        who=blow.who.name,
        against=blow.victim.name,
    )
