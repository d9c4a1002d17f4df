"""How a sheet is shown."""

from __future__ import annotations

from typing import TYPE_CHECKING

from assistant.games.kit import Card, Meter

if TYPE_CHECKING:
    from assistant.games.dragonbane.sheet import Character


def card_of(who: Character) -> Card:
    facts = {
        "armor": who.armor,
        "card": " and ".join(f"{c}{'' if c in who.cards_left else ' (used)'}" for c in sorted(who.initiative)),
        "death rolls": who.has("dying") and f"{who.death_successes} made, {who.death_failures} failed",
        "broken": ", ".join(who.broken),
    }
    rests = [name for name in ("round", "stretch") if getattr(who, f"{name}_rest_used")]
    rows = {
        "Attributes": ", ".join(f"{short.upper()} {score}" for short, score in who.attributes.items()),
        "Skills": ", ".join(f"{skill} {level}" for skill, level in who.skills.items()),
        "Damage bonus": ", ".join(f"{a.upper()} {who.bonus(a)}" for a in ("str", "agl") if who.bonus(a)),
        "Movement": who.movement,
        "Weapons": "; ".join(f"{weapon.name} ({weapon.summary()})" for weapon in who.attacks),
        "Shield": who.shield and f"durability {who.shield}",
        "Armor banes": ", ".join(who.armor_banes),
        "Spells": "; ".join(f"{spell.name} ({spell.summary()})" for spell in who.spells),
        "Metal": who.metal and who.spells and "worn or at hand, so no magic",
        "Ferocity": who.is_monster and who.ferocity,
        "Attack table": "; ".join(
            f"{min(a.faces, default=n)} {a.name} ({a.summary()})" for n, a in enumerate(who.monster_attacks, 1)
        ),
        "Sheathed": ", ".join(who.sheathed),
        "Abilities": ", ".join(f"{name} ({cost} WP)" if cost else name for name, cost in who.abilities.items()),
        "Size": who.size,
        "Age": who.age,
        "Regenerates": who.regeneration,
        "Marks": ", ".join(who.marks),
        "Rests used": ", ".join(rests),
    }
    pools = [Meter("HP", who.hp, who.max_hp), Meter("WP", who.wp, who.max_wp)]
    return Card(
        who.name,
        who.side,
        note="monster" if who.is_monster else "",
        meters=[meter for meter in pools if meter.maximum],
        facts=[(label, str(text)) for label, text in facts.items() if text],
        conditions=list(who.conditions),
        rows=[(label, str(text)) for label, text in rows.items() if text],
        down=not who.can_act,
    )
