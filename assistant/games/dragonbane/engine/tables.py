"""The game's tables, and the arithmetic that needs only numbers and faces."""

from collections.abc import Sequence

ATTRIBUTES = {
    "str": "strength",
    "con": "constitution",
    "agl": "agility",
    "int": "intelligence",
    "wil": "willpower",
    "cha": "charisma",
}
SHORT_ATTRIBUTES = {name: short for short, name in ATTRIBUTES.items()}
CONDITION_OF = {
    "str": "exhausted",
    "con": "sickly",
    "agl": "dazed",
    "int": "angry",
    "wil": "scared",
    "cha": "disheartened",
}
SIX_CONDITIONS = tuple(CONDITION_OF.values())

STRENGTH_WEAPONS = ("axes", "brawling", "hammers", "spears", "swords")
AGILITY_WEAPONS = ("bows", "crossbows", "knives", "slings", "staves")
MISSILE_SKILLS = ("bows", "crossbows", "slings")
SCHOOLS = ("animism", "elementalism", "mentalism")
SKILLS_BY_ATTRIBUTE = {
    "str": ("crafting", *STRENGTH_WEAPONS),
    "agl": (
        *("acrobatics", "evade", "hunting & fishing", "riding", "sleight of hand", "sneaking", "swimming"),
        *AGILITY_WEAPONS,
    ),
    "int": (
        *("awareness", "beast lore", "bushcraft", "healing", "languages", "myths & legends", "seamanship"),
        *("spot hidden", *SCHOOLS),
    ),
    "cha": ("bartering", "bluffing", "performance", "persuasion"),
}
SKILLS = {skill: attribute for attribute, skills in SKILLS_BY_ATTRIBUTE.items() for skill in skills}
# What resists a skill in an opposed roll, when the DM names only one side's. Any other meets itself.
OPPOSED_BY = {"sneaking": "awareness", "sleight of hand": "awareness"}
OPPOSED = {"awareness": "sneaking"}

# The words in a weapon's name that give its skill away. "Crossbow" holds "bow", so the order matters.
WEAPON_WORDS = {
    "crossbows": ("crossbow", "arbalest"),
    "bows": ("bow",),
    "slings": ("sling",),
    "knives": ("knife", "knives", "dagger", "dirk", "stiletto"),
    "swords": ("sword", "scimitar", "sabre", "saber", "rapier", "blade", "cutlass", "falchion", "claymore"),
    "axes": ("axe", "hatchet"),
    "spears": ("spear", "lance", "pike", "halberd", "glaive", "trident", "javelin"),
    "hammers": ("hammer", "mace", "club", "flail", "morningstar", "morning star", "maul", "cudgel"),
    "staves": ("staff", "stave"),
    "brawling": ("fist", "unarmed", "punch", "kick", "bite", "claw", "fang", "talon"),
}
# The last words of names that tell what a thing is.
WEAPON_ENDINGS = ("sword", "bow", "axe", "hammer", "staff", "spear", "knife")
HELMETS = ("helm", "helmet", "coif", "bascinet", "sallet")
SHIELDS = ("shield", "buckler", "targe")
SUITS = ("armor", "armour", "mail", "plate", "leather", "leathers", "chain", "gambeson", "jerkin", "hauberk", "cuirass")
DRAUGHTS = (
    "potion",
    "brew",
    "elixir",
    "tonic",
    "salve",
    "poison",
    "scroll",
    "herb",
    "draught",
    "bomb",
    "flask",
    "vial",
)
HEALING_SPELL_WORDS = ("heal", "cure", "treat", "mend", "sooth")
MAGES = ("mage", "wizard", "sorcerer", "witch", "animist", "elementalist", "mentalist", "druid")
SPELL_CONDITIONS = {"sleep": "asleep"}  # for a spell that was given by its name alone
SWEDISH_METAL = ("nitläder", "brynja", "plåt", "hjälm")  # armor, as Swedish sheets name it

ROUND_SECONDS = 10
STRETCH_MINUTES = 15
SHIFT_MINUTES = 6 * 60
MINUTES = {"round": 0, "stretch": STRETCH_MINUTES, "shift": SHIFT_MINUTES}
BODY_DICE = (4, 6, 8, 10, 12, 20)
MAX_SKILL = 18
HIGHEST_LEVEL = 30  # past any creature, so that a slip such as "strength 170" is caught
MAX_POWER_LEVEL = 3
MELEE_REACH = 2
METERS_A_FOOT = 0.3
# The conditions that stop each requirement of a spell. A focus or an ingredient is the DM's to judge.
SPELL_BARS = {"word": ("gagged", "silenced"), "gesture": ("bound", "restrained", "paralyzed")}
DECK = 10
MONSTER_ENTRIES = 6
UNTRAINED_FOE = 5
MONSTER_ATTRIBUTE = 15


def base_chance(score: int) -> int:
    """The level of an untrained skill, from its attribute's score."""
    return 3 + sum(score > top for top in (5, 8, 12, 15))


def damage_bonus(score: int) -> str | None:
    if score >= 17:
        return "1d6"
    return "1d4" if score >= 13 else None


def skill_name(text: str) -> str:
    """As the tables spell it, from "Myths and Legends" or "spot_hidden"."""
    return " ".join("&" if word == "and" else word for word in text.lower().replace("_", " ").split())


def is_metal_weapon(name: str, skill: str) -> bool:
    """Part metal is enough to stop magic, so bows count for their arrows."""
    wooden = any(word in name.lower() for word in ("club", "cudgel", "wooden", "klubba"))
    return skill in STRENGTH_WEAPONS + AGILITY_WEAPONS and skill not in ("brawling", "slings", "staves") and not wooden


def is_metal_armor(name: str) -> bool:
    return any(
        word in name.lower() for word in ("stud", "scale", "hauberk", "mail", "chain", "plate", "helm", *SWEDISH_METAL)
    )


def weapon_skill(name: str) -> str | None:
    """The skill that a weapon of this name would use, if the name tells."""
    name = name.lower()
    return next((skill for skill, words in WEAPON_WORDS.items() if any(word in name for word in words)), None)


def is_weapon(noun: str) -> bool:
    return noun.endswith(WEAPON_ENDINGS) or any(noun in words for words in WEAPON_WORDS.values())


def dice_count(edge: int) -> int:
    """How many d20s are rolled. The edge is boons less banes."""
    return 1 + abs(edge)


def kept_face(faces: Sequence[int], edge: int) -> int:
    return min(faces) if edge > 0 else max(faces)


def outcome(face: int, level: int) -> str:
    if face == 1:
        return "dragon"
    if face == 20:
        return "demon"
    return "success" if face <= level else "failure"


def succeeded(result: str) -> bool:
    return result in ("dragon", "success")


def spell_cost(power_level: int, *, trick: bool = False) -> int:
    return 1 if trick else 2 * power_level


def monster_entry(face: int, last: int, entries: int = MONSTER_ENTRIES) -> int:
    """The entry that a roll on a monster's table gives: a repeat moves on by one, and wraps round."""
    return face % entries + 1 if face == last else face


def advances(face: int, level: int) -> bool:
    return face > level and level < MAX_SKILL
