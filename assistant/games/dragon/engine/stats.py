"""The fifteen substats, and how they group into primaries and categories."""

PRIMARIES = {
    "body": ("strength", "resistance", "health"),
    "reflexes": ("accuracy", "dexterity", "energy"),
    "mind": ("intelligence", "wit", "resolve"),
    "social": ("charisma", "grace", "status"),
    "tao": ("yang", "yin", "chi"),
}
CATEGORIES = {"body": "physical", "reflexes": "physical", "mind": "mental", "social": "mental", "tao": "spiritual"}
PRIMARY_OF = {substat: primary for primary, substats in PRIMARIES.items() for substat in substats}
STARTING = {substat: 0 if primary == "tao" else 3 for substat, primary in PRIMARY_OF.items()}
USUAL_STAT = {"perception": "wit", "dodge": "dexterity", "seduction": "charisma", "first aid": "intelligence"}
HEXES_A_SUCCESS = 2


def category(stat: str) -> str:
    """Physical, mental or spiritual, for a substat or a primary."""
    return CATEGORIES[PRIMARY_OF.get(stat, stat)]
