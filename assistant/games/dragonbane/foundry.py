"""Turns an actor exported from Foundry VTT's Dragonbane system into a sheet, in the sheet file's shape."""

import re
from collections.abc import Mapping
from typing import Any

from assistant.games.dragonbane.engine import tables
from assistant.games.kit import Notation, Refusal, listed

Json = Mapping[str, Any]

# The system ships in English and Swedish. Skills in other languages keep their own names.
SWEDISH_SKILLS = {
    "armborst": "crossbows",
    "bestiologi": "beast lore",
    "bluffa": "bluffing",
    "fingerfärdighet": "sleight of hand",
    "finna dolda ting": "spot hidden",
    "främmande språk": "languages",
    "hammare": "hammers",
    "hantverk": "crafting",
    "hoppa & klättra": "acrobatics",
    "jakt & fiske": "hunting & fishing",
    "kniv": "knives",
    "köpslå": "bartering",
    "läkekonst": "healing",
    "myter & legender": "myths & legends",
    "pilbåge": "bows",
    "rida": "riding",
    "simma": "swimming",
    "sjökunnighet": "seamanship",
    "slagsmål": "brawling",
    "slunga": "slings",
    "smyga": "sneaking",
    "spjut": "spears",
    "stav": "staves",
    "svärd": "swords",
    "undvika": "evade",
    "uppträda": "performance",
    "upptäcka fara": "awareness",
    "vildmarksvana": "bushcraft",
    "yxa": "axes",
    "övertala": "persuasion",
}
COINS = {"gc": "gold", "sc": "silver", "cc": "copper"}
DAMAGE_TYPES = ("slashing", "bludgeoning", "piercing")
SHORTEST_RANGE = 10  # metres. Foundry gives melee weapons a `range` too, which is their reach.
USUAL_REACH = 2
MOVEMENT_BY_AGILITY = {6: -4, 9: -2, 12: 0, 15: 2}  # up to each score; past the last it is +4
CARRIED_FEATURES = {*DAMAGE_TYPES, "thrown", "shield", "noDamageBonus", "unarmed"}
CARRIED_ITEMS = {"skill", "spell", "weapon", "armor", "helmet"}
RAISED = ("hitPoints", "willPoints", "movement")  # what an ability can add 2 to


def foreign_sheet(data: Any) -> dict[str, Any] | None:
    """None for anything but a Foundry actor."""
    system = _part(data, "system") if isinstance(data, Mapping) else {}
    return _actor(data) if "hitPoints" in system and data.get("type") in ("character", "npc", "monster") else None


def foreign_losses(data: Any) -> list[str]:
    """What an actor has that its sheet has not."""
    if not (sheet := foreign_sheet(data)):
        return []
    system, attributes = data["system"], sheet.get("attributes", {})
    others: dict[str, list[str]] = {}
    for item in _items(data):
        is_spare = item.get("type") in ("armor", "helmet") and not _part(item, "system").get("worn")
        if is_spare or item.get("type") not in CARRIED_ITEMS:
            if item.get("type") != "kin" and _part(item, "system").get("secondaryAttribute") not in RAISED:
                others.setdefault(f"{'spare ' * is_spare}{item.get('type')}", []).append(str(item.get("name")))
        elif bonuses := _part(item, "system").get("bonuses"):
            others.setdefault("extra armor", []).append(f"{item.get('name')} against {listed(bonuses)}")
    lost = [f"{kind} ({', '.join(dict.fromkeys(names))})" for kind, names in others.items()]
    lost += [f"kin ({kin.get('name')}), but for its movement" for kin in _items(data, "kin")]
    lost += [loss for item in _items(data, "weapon") if (loss := _weapon_loss(item, sheet, attributes))]
    effects = [effect for owner in (data, *_items(data)) for effect in owner.get("effects") or []]
    names = [
        str(e.get("name")) for e in effects if isinstance(e, Mapping) and not (e.get("disabled") or e.get("statuses"))
    ]
    lost += [f"effects ({', '.join(dict.fromkeys(names))})"] * bool(names)
    return lost + ["the attack table"] * (data["type"] == "monster") + ["traits"] * bool(system.get("traits"))


def _weapon_loss(item: Json, sheet: Json, attributes: Json) -> str:
    weapon, name = _part(item, "system"), str(item.get("name"))
    features = weapon.get("features") or []
    if "shield" in features:
        return f"attacks with {name}" if weapon.get("worn") else f"spare shield ({name})"
    if all(attack["name"] != name.lower() for attack in sheet["attacks"]):
        return f"{name}, which has no damage"
    lost = [str(feature) for feature in features if feature not in CARRIED_FEATURES]
    reach = _metres(weapon.get("range"), attributes)
    if reach is None:
        lost.append(f"range {weapon['range']}")
    elif USUAL_REACH < reach < SHORTEST_RANGE and "thrown" not in features:
        lost.append(f"reach {reach} m")
    return f"{name}'s {listed(lost)}" if lost else ""


def _actor(actor: Json) -> dict[str, Any]:
    """The sheet for one actor. Values that are no numbers are passed on, for the sheet's own checks to name."""
    system = actor["system"]
    sheet: dict[str, Any] = {"name": actor.get("name"), "side": "party" if actor["type"] == "character" else "foes"}
    if actor["type"] == "character":
        sheet |= _character(actor)
    else:
        sheet |= _points(system, "hp", _base(system.get("hitPoints"), "max"))
        sheet["conditions"] = ["dead"] if sheet["hp"] == 0 else []
    if actor["type"] == "npc":
        sheet |= _points(system, "wp", _base(system.get("willPoints"), "max"))
        bonuses = {short: _dice(_base(_part(system, "damageBonus").get(short))) for short in ("str", "agl")}
        sheet["damage_bonus"] = {short: dice for short, dice in bonuses.items() if dice}
    sheet |= _skills(actor, sheet.get("attributes", {})) | _gear(actor, sheet.get("attributes", {}))
    if actor["type"] == "monster":
        sheet["armor"] += _whole(system.get("armor"))
        sheet["monster"] = True
        sheet["ferocity"] = _base(system.get("ferocity")) or 1
    sheet["movement"] = _movement(actor, sheet.get("attributes", {}))
    sheet["spells"] = [_spell(item) for item in _items(actor, "spell")]
    purse = _part(system, "currency")
    sheet["counters"] = {name: purse[coin] for coin, name in COINS.items() if purse.get(coin)}
    return {field: value for field, value in sheet.items() if value is not None}


def _character(actor: Json) -> dict[str, Any]:
    system = actor["system"]
    scores = {short: _base(_part(system, "attributes").get(short)) for short in tables.ATTRIBUTES}
    sheet: dict[str, Any] = {"attributes": {short: score for short, score in scores.items() if score is not None}}
    sheet |= _points(system, "hp", _whole(scores["con"], 10) + _raised(actor, "hitPoints"))
    sheet |= _points(system, "wp", _whole(scores["wil"], 10) + _raised(actor, "willPoints"))
    held = _part(system, "conditions")
    sheet["conditions"] = [name for short, name in tables.CONDITION_OF.items() if _part(held, short).get("value")]
    if sheet["hp"] == 0:
        rolls = _part(system, "deathRolls")
        sheet["death_successes"] = _whole(rolls.get("successes"))
        sheet["death_failures"] = _whole(rolls.get("failures"))
        sheet["conditions"] += ["dead"] if sheet["death_failures"] >= 3 else ["dying", "prone"]
    sheet["round_rest_used"] = system.get("canRestRound") is False
    sheet["stretch_rest_used"] = system.get("canRestStretch") is False
    return sheet


def _raised(actor: Json, figure: str) -> int:
    return 2 * sum(_part(item, "system").get("secondaryAttribute") == figure for item in _items(actor, "ability"))


def _points(system: Json, field: str, maximum: Any) -> dict[str, Any]:
    """Hit points or willpower points. Foundry works the maximum out in memory, so the file's means nothing."""
    stored = _part(system, "hitPoints" if field == "hp" else "willPoints")
    if not isinstance(maximum, int) or not isinstance(left := stored.get("value", maximum), int):
        return {field: stored.get("value"), f"max_{field}": maximum}
    return {field: max(0, min(left, maximum)), f"max_{field}": maximum}


def _skills(actor: Json, attributes: Json) -> dict[str, Any]:
    levels, own, marks = {}, {}, []
    for item in _items(actor, "skill"):
        name, skill = _skill_name(item.get("name")), _part(item, "system")
        attribute = str(skill.get("attribute", "")).lower()
        level = skill.get("value") or 0
        if skill.get("skillType") in ("core", "weapon") and attribute in attributes:
            untrained = tables.base_chance(_whole(attributes[attribute]))
            if isinstance(level, int) and level <= untrained:
                level = 0 if name in tables.SKILLS else untrained
        if level:
            levels[name] = level
            if name not in tables.SKILLS and attribute in tables.ATTRIBUTES:
                own[name] = attribute
        if skill.get("advance") and (level or name in tables.SKILLS):
            marks.append(name)
    return {"skills": levels, "skill_attributes": own, "marks": marks}


def _gear(actor: Json, attributes: Json) -> dict[str, Any]:
    worn = [item for item in _items(actor, "armor") + _items(actor, "helmet") if _part(item, "system").get("worn")]
    banes = [_skill_name(name) for item in worn for name in str(item["system"].get("banes") or "").split(",")]
    gear: dict[str, Any] = {
        "armor": sum(_whole(item["system"].get("rating")) for item in worn),
        "armor_banes": list(dict.fromkeys(filter(None, banes))),
        "metal": any(tables.is_metal_armor(str(item.get("name"))) for item in worn),
        "attacks": [],
        "broken": [],
    }
    # Weapons at hand come first, since an attack with no weapon named uses the first.
    for item in sorted(_items(actor, "weapon"), key=lambda item: not _part(item, "system").get("worn")):
        weapon, name = _part(item, "system"), str(item.get("name")).lower()
        if "shield" in (weapon.get("features") or []):
            if not weapon.get("worn") or "shield" in gear:
                continue
            name, gear["shield"] = "shield", weapon.get("durability") or None
        elif _dice(weapon.get("damage")) and all(attack["name"] != name for attack in gear["attacks"]):
            attack = _weapon(name, weapon, attributes)
            gear["attacks"].append(attack)
            if weapon.get("worn") and tables.is_metal_weapon(name, attack.get("skill", "")):
                gear["metal"] = True
        else:
            continue
        if weapon.get("broken"):
            gear["broken"].append(name)
    return gear


def _weapon(name: str, weapon: Json, attributes: Json) -> dict[str, Any]:
    features = weapon.get("features") or []
    reach = _metres(weapon.get("range"), attributes) or 0
    attack = {
        "name": name,
        "skill": _skill_name(_part(weapon, "skill").get("name")),
        "damage": _dice(weapon.get("damage")),
        "type": next((kind for kind in DAMAGE_TYPES if kind in features), None),
        "durability": weapon.get("durability"),
        "str": weapon.get("str"),
        "thrown": reach if "thrown" in features else None,
        "range": reach if "thrown" not in features and reach >= SHORTEST_RANGE else None,
        "no_bonus": "noDamageBonus" in features,
    }
    return {field: value for field, value in attack.items() if value}


def _spell(item: Json) -> dict[str, Any]:
    spell = _part(item, "system")
    school = _skill_name(spell.get("school"))
    damage = str(spell.get("damage") or "").strip()
    fields = {
        "name": str(item.get("name")).lower(),
        "school": "general" if school in ("", "dod.spell.general") else school,
        "trick": spell.get("rank") == 0,
        "reaction": spell.get("castingTime") == "reaction",
        "lasts": spell.get("duration") if spell.get("duration") in ("round", "stretch", "shift") else None,
        "heal" if damage.startswith("-") else "damage": _dice(damage),  # Foundry writes healing as negative damage
        "per_level": _dice(spell.get("damagePerPowerlevel")),
    }
    return {field: value for field, value in fields.items() if value}


def _metres(formula: Any, attributes: Json) -> int | None:
    """A range, which is a number or a formula such as "2*@agl". None if it can't be worked out."""

    def score(named: re.Match[str]) -> str:
        return str(_whole(attributes.get(named[1]), 10))

    text = re.sub(rf"@?({'|'.join(tables.ATTRIBUTES)})", score, str(formula or 0).lower()).strip().removesuffix("m")
    try:
        return max(0, Notation.parse(f"floor({text})").best)
    except Refusal:
        return None


def _dice(text: Any) -> str | None:
    dice = str(text or "").lower().replace(" ", "").lstrip("+-").replace("t", "d")  # Swedish dice are "T6"
    if dice in ("", "0", "none"):
        return None
    return f"1{dice}" if dice.startswith("d") else dice


def _skill_name(name: Any) -> str:
    name = tables.skill_name(str(name or ""))
    return SWEDISH_SKILLS.get(name, name)


def _movement(actor: Json, attributes: Json) -> Any:
    """A character's is worked out in memory too."""
    if actor["type"] != "character":
        return _base(actor["system"].get("movement"))
    usual = next((_whole(_part(kin, "system").get("movement"), 10) for kin in _items(actor, "kin")), 10)
    agility = _whole(attributes.get("agl"), 10)
    change = next((change for most, change in MOVEMENT_BY_AGILITY.items() if agility <= most), 4)
    return max(0, usual + change + _raised(actor, "movement"))


def _base(stored: Any, fallback: str = "value") -> Any:
    """A stat's own figure, without effects. Old files have no `base`, or only a bare value."""
    return stored.get("base", stored.get(fallback)) if isinstance(stored, Mapping) else stored


def _whole(value: Any, default: int = 0) -> int:
    return int(float(value)) if re.fullmatch(r"[0-9]{1,6}(\.0+)?", str(value)) else default


def _part(data: Json, key: str) -> Json:
    part = data.get(key)
    return part if isinstance(part, Mapping) else {}


def _items(actor: Json, kind: str | None = None) -> list[Json]:
    items = actor.get("items")
    items = items if isinstance(items, list) else []
    return [item for item in items if isinstance(item, Mapping) and kind in (None, item.get("type"))]
