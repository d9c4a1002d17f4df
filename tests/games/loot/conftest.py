from pathlib import Path

import pytest
import yaml

from assistant.games.loot.sheet import LootSheet

PARTY = Path(__file__).parents[2] / "acceptance" / "parties" / "loot.yml"


@pytest.fixture
def hero():
    """A sample character's sheet, with any fields replaced."""
    characters = {fields["name"]: fields for fields in yaml.safe_load(PARTY.read_text())["characters"]}
    return lambda name, **changes: LootSheet(**{**characters[name], **changes})
