"""Weapons, shields and metal: putting them on a sheet, breaking, mending and dropping them."""

from assistant.games.dragonbane import arms, tables
from assistant.games.dragonbane.gear import Weapon
from assistant.games.dragonbane.sheet import Character, Play
from assistant.games.kit.old import Refusal, Request, Said, actors, dice, listed, move, number, reads, term, terms
from assistant.games.kit.old.people import find_actors
from assistant.games.kit.old.referring import groups, names_of
from assistant.games.kit.wording import capitalised, with_article

_LEADS = {"a", "an", "the", "his", "her", "its", "their", "my", "new", "called", "named", ":"}


def tell_edit(scene: Play, who: Character, headline: str, detail: str = "") -> None:
    scene.tell({"kind": "edit", "who": who.name}, headline, detail)


def _read_new_weapon(said: Said, _: Play) -> str | None:
    """The whole name, as in "a rusty short sword", whether or not it is a known one."""
    if known := said.find("weapon"):
        start = said.use(known[0])[0].start
        while start and said.words[start - 1].plain and said.low(start - 1) not in _LEADS:
            start -= 1
        said.use(*(m for m in said.find("skill") if known[0].start <= m.start < known[0].end))
        unknown_words = said.written(start, known[0].start) if start < known[0].start else ""
        return f"{unknown_words} {known[0].value}".strip().lower()
    places = [place + 1 for place, word in enumerate(said.words) if word.low in _LEADS]
    return next(filter(None, map(said.plain_from, places)), None)


def _read_skill(said: Said, _: Play) -> str | None:
    return next((str(m.value) for m in said.use(*said.unused("skill"))), None)


class Arming(Request):
    who: list[str] = actors("Whose weapon is it?")
    weapon: str = reads(_read_new_weapon, "weapon", question="Which weapon?")
    skill: str | None = reads(_read_skill, "skill")
    type: str | None = term("damage_type")
    durability: int | None = number("durability")
    strength: int | None = number("needs_strength")
    range: int | None = number("weapon_range")
    damage: str | None = dice()

    def describe(self, title: str) -> str:
        return f"{with_article(self.weapon)} for {listed(self.who)}"


def _built(scene: Play, request: Arming, like: Weapon | None) -> Weapon:
    """What was said, over what is known of a weapon of that name. Our copy of the rules has no weapon table."""
    fields = (like.dict() if like else {}) | request.dict(exclude={"who", "weapon", "range"}, exclude_none=True)
    name = fields["name"] = like.name if like else request.weapon[:60]
    if "damage" not in fields:
        fields["damage"] = scene.need("damage", f"What dice does the {name} roll for damage?", "dice")
    if "skill" not in fields:
        fields["skill"] = tables.weapon_skill(name) or scene.need("skill", f"Which skill does the {name} use?", "skill")
    shoots = fields["skill"] in tables.MISSILE_SKILLS or fields.get("range")
    reach = request.range
    if reach is None and shoots and not fields.get("range"):
        reach = scene.need("range", f"What is the {name}'s range, in meters?")
    if reach is not None:
        fields["range" if shoots else "thrown"] = reach
    if any(isinstance(value, int) and value < 0 for value in fields.values()) or reach == 0:
        raise Refusal("A weapon's range must be above zero, and its other figures can't be negative.")
    return Weapon.parse_obj(fields)


@move(
    "edit",
    "a weapon",
    called_by=["equips+weapon", "equips+dice", "weapon+durability", "weapon+weapon_range", "weapon+dice"],
    says="give {who} a spear, 1d10 damage",
    by="dm",
    absorbs=["any roll", "any check", "damage", "set_field", "attack"],
    tolerates=["attack_verb", "damage_word", "deals", "distance"],
)
def arm(scene: Play, request: Arming) -> None:
    known = {weapon.name: weapon for who in scene.sheets(dead=True) for weapon in who.attacks}
    for who in map(scene.sheet, request.who):
        held = next((weapon for weapon in who.attacks if weapon.name == request.weapon), None)
        weapon = _built(scene, request, held or known.get(request.weapon))
        who.attacks = [weapon if old is held else old for old in who.attacks] if held else [*who.attacks, weapon]
        spoils = bool(who.spells) and not who.metal and tables.is_metal_weapon(weapon.name, weapon.skill)
        if who.name == request.who[-1]:
            have = f"{listed(request.who)} {'each have' if request.who[1:] else 'has'} {with_article(weapon.name)}."
            tell_edit(scene, who, have, f"{capitalised(weapon.summary())}.")
        if spoils:
            scene.remind(f"Metal stops magic: if it stays at hand, say '{who.name} has metal at hand'.")


class Shielding(Request):
    who: list[str] = actors("Whose shield is it?")
    durability: int | None = number("durability")


@move("edit", "a shield", called_by=["equips+shield", "shield+durability"], says="give {who} a shield", by="dm")
def give_shield(scene: Play, request: Shielding) -> None:
    durability = request.durability or scene.need("durability", "What is the shield's durability?")
    if durability < 1:
        raise Refusal("A shield's durability must be above zero.")
    for who in map(scene.sheet, request.who):
        who.shield, who.broken = durability, [name for name in who.broken if name != "shield"]
        tell_edit(scene, who, f"{who.name} has a shield.", f"Its durability is {durability}.")


def _read_item(said: Said, _: Play) -> str | None:
    said.take("skill")
    return next(("shield" if m.kind == "shield" else str(m.value) for m in said.take("shield", "weapon")), None)


def _read_owner(said: Said, scene: Play) -> str | None:
    """In "the smith mends Brenna's sword", it is not the subject."""
    owner = next((group for group in groups(said) if group.possessive and group.first.names), None)
    names = names_of(owner, said, scene) if owner else find_actors(said, scene)
    return scene.pick("owner", "One at a time. Whose", {name: name for name in names}) if names else None


class Handling(Request):
    who: str = reads(_read_owner, question="Whose is it?", expects="person", role="actor")
    item: str = reads(_read_item, "weapon", "shield", question="Which weapon?", expects="weapon")
    act: str = term("handles", "Is it drawn, dropped, broken or mended?")

    def describe(self, title: str) -> str:
        return f"{self.who}'s {self.item} being {self.act}"


@move(
    "edit",
    "handling a weapon",
    called_by=["handles+weapon", "handles+shield"],
    says="{who}'s shield is repaired",
    tolerates=["heals", "takes"],
)
def handle(scene: Play, request: Handling) -> None:
    who = scene.sheet(request.who)
    if scene.role != "dm" and request.act != "drawn":
        raise Refusal("Only the DM can change what is on a sheet.")
    if request.item == "shield" and not who.shield:
        raise Refusal(f"{who.name} has no shield.")
    weapon = None if request.item == "shield" else arms.named(scene, who, request.item)
    name = weapon.name if weapon else "shield"
    if request.act == "mended" and name not in who.broken:
        raise Refusal(f"{who.name}'s {name} isn't broken.")
    if request.act != "drawn":
        who.broken = [other for other in who.broken if other != name] + [name] * (request.act == "broken")
    others = [other for other in who.attacks if other is not weapon]
    if request.act == "dropped":
        who.attacks, who.shield = others, who.shield if weapon else None
    elif request.act == "drawn" and weapon in who.attacks and weapon:
        who.attacks = [weapon, *others]  # an attack with no weapon named uses the first
    results = {"drawn": "in hand", "dropped": f"off {who.his} sheet", "broken": "broken, and gives a bane"}
    tell_edit(scene, who, f"{who.name}'s {name} is {results.get(request.act, 'whole again')}.")


class Metal(Request):
    who: list[str] = actors()
    metal: bool = term("metal", "Is there metal worn or at hand?")


@move("edit", "metal at hand", called_by=["metal"], says="{who} puts the metal away")
def set_metal(scene: Play, request: Metal) -> None:
    for who in map(scene.sheet, request.who):
        who.metal = request.metal
        state = "has metal at hand, and can't use magic" if who.metal else "is clear of metal, and can use magic"
        tell_edit(scene, who, f"{who.name} {state}.")


class Hampering(Request):
    who: list[str] = actors("Whose armor?")
    skills: list[str] = terms("skill")


@move(
    "edit",
    "armor's banes",
    called_by=["armor_bane"],
    says="{who}'s armor gives a bane on sneaking",
    by="dm",
    absorbs=["check"],
    tolerates=["bane", "field"],
)
def armor_banes(scene: Play, request: Hampering) -> None:
    for who in map(scene.sheet, request.who):
        who.armor_banes = request.skills
        tell_edit(scene, who, f"{who.name}'s armor puts a bane on {listed(request.skills) or 'nothing'}.")
