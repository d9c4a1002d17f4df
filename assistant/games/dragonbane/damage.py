"""Damage, healing and willpower points that the DM calls outright."""

from assistant.games.dragonbane import blows, narration, wounds
from assistant.games.dragonbane.blow_narration import tell_blow
from assistant.games.dragonbane.blows import Blow
from assistant.games.dragonbane.requests import Defended
from assistant.games.dragonbane.rolls import ReadOut
from assistant.games.dragonbane.sheet import Play
from assistant.games.kit.old import Refusal, Request, Said, Why, amount, flag, listed, move, reads, victims
from assistant.games.kit.old.people import find_actors
from assistant.games.kit.old.referring import groups, names_of
from assistant.games.kit.wording import joined


def _read_armor(said: Said, _: Play) -> bool | None:
    """Whether armor counts: it does for "is hit for", and not for "takes", unless the DM says otherwise."""
    if said.take("no_armor"):
        return None
    return bool(said.take("less_armor") or (said.verb and said.verb.kind in ("hits", "takes_hit"))) or None


class Harm(Defended):
    who: list[str] = victims("Who takes it?", done_to=["hits", "deals"])
    armor: bool = reads(_read_armor, "no_armor", "less_armor", default=False)
    points: str = amount("How much damage?", dice=True)

    def describe(self, title: str) -> str:
        return f"{self.points} damage to {listed(self.who)}{', less armor' if self.armor else ''}"


@move(
    "damage",
    "damage",
    called_by=["deals", "suffers", "takes_hit", "hits", "takes", "damage_word"],
    says="{who} is hit for 8",
    tolerates=["damage_type", "dealt"],
    by="dm",
    absorbs=["defend"],
)
def damage(scene: Play, request: Harm) -> None:
    targets = [scene.sheet(name) for name in request.who]
    for target in targets:
        wounds.require_alive(target)
    _require_positive(request.points)
    if request.boons or request.banes:
        raise Refusal("Boons and banes go on d20 rolls, not on damage.")
    blow = Blow("blow", None, [("damage", request.points)], ignores_armor=not request.armor)
    read_out = ReadOut(request.rolled)
    guarding = blows.guards(scene, request, blow, targets)
    rolled, impacts = blows.land(scene, request, blow, targets, guarding, read_out)
    read_out.finish()
    tell_blow(scene, blow, rolled, impacts, {"kind": "damage"})


def _require_positive(points: str) -> None:
    if points == "0" or points.startswith("-"):
        raise Refusal("That takes a number above zero.")


def _roll(scene: Play, points: str) -> tuple[int, str]:
    """An amount, and how it came about if dice were rolled."""
    _require_positive(points)
    total, faces = scene.dice.total(points, "amount")
    return max(0, total), f"{points} rolled {listed(faces)}." if faces else ""


def _read_pools(said: Said, _: Play) -> list[str] | None:
    named = [str(m.value) for m in said.take("field") if m.value in ("hp", "wp")]
    named += ["wp" for mention in said.take("attribute") if mention.value == "wil"]
    return list(dict.fromkeys(named)) or None


class Healing(Request):
    who: list[str] = victims("Who is healed?", either=["heals"])
    pools: list[str] = reads(_read_pools, "field", "attribute", default=["hp"])
    fully: bool = flag("fully")
    points: str | None = amount(dice=True)

    def describe(self, title: str) -> str:
        return f"{self.points or 'all'} {listed(self.pools).upper()} back for {listed(self.who)}"


@move("heal", "healing", called_by=["heals", "regains", "fully"], says="{who} heals 3", by="dm")
def heal(scene: Play, request: Healing) -> None:
    points, rolled = None, ""
    if request.points or not request.fully:
        points, rolled = _roll(scene, request.points or scene.need("points", "How many points?", "amount"))
    for who, pool in ((scene.sheet(name), pool) for name in request.who for pool in request.pools):
        was_dying = who.has("dying")
        gained = wounds.restore(who, getattr(who, f"max_{pool}") if points is None else points, pool)
        event = f"{who.name} regains {gained} {pool.upper()}" if gained else f"{who.name} needs no {pool.upper()}"
        saved = ", and is no longer dying" if was_dying and not who.has("dying") else ""
        why = [Why(f"{pool.upper()} come back only as far as their maximum.", "resting")]
        scene.tell(
            {"kind": "heal", "who": who.name, "total": gained, "pool": pool},
            f"{event}{saved}.",
            joined(rolled, f"Now {narration.pool_left(who, pool)}."),
            why=why + [Why("Any healing ends dying, and clears the death rolls.", "dying")] * bool(saved),
            tone="good",
        )


def _read_spenders(said: Said, scene: Play) -> list[str] | None:
    """In "the ghost drains 4 WP from Tilda" and "it costs Tilda 4", it is not the subject."""
    later = [group for group in groups(said) if said.verb and group.start > said.verb.start and group.first.names]
    if losers := [g for g in later if g.lead == "from" or said.before(g.first)[-1] in ("off", "drains", "costs")]:
        subject = any(group.first.names and group not in later for group in groups(said))
        if said.find("drains") or not subject:
            return names_of(losers[0], said, scene)
    return find_actors(said, scene)


class Spending(Request):
    who: list[str] = reads(_read_spenders, question="Whose willpower points?", expects="people", role="actor")
    drained: bool = flag("drains", "takes")
    pools: list[str] = reads(_read_pools, "field", "attribute", default=["wp"])
    points: str = amount("How many willpower points?", dice=True)

    def describe(self, title: str) -> str:
        return f"{self.points} WP from {listed(self.who)}"


@move(
    "spend",
    "spending willpower",
    called_by=["spends", "drains", "wp_spent", "takes+field=wp", "takes+attribute=wil"],
    says="{who} spends 3 willpower points",
)
def spend(scene: Play, request: Spending) -> None:
    if request.pools == ["hp"]:
        scene.perform(damage, Harm(who=request.who, points=request.points))
        return
    points, rolled = _roll(scene, request.points)
    for who in map(scene.sheet, request.who):
        wounds.require_alive(who)
        if not request.drained and points > who.wp:
            raise Refusal(f"{who.name} has only {who.wp} WP, and can't spend {points}.")
        lost = min(points, who.wp)
        who.wp -= lost
        verb = "loses" if request.drained else "spends"
        scene.tell(
            {"kind": "spend", "who": who.name, "total": lost},
            f"{who.name} {verb} {lost} WP{'' if who.wp else ', and has none left'}.",
            joined(rolled, f"Now {narration.pool_left(who, 'wp')}."),
            why=[Why("Willpower points stop at zero, which does no harm.", "willpower-points")],
        )
