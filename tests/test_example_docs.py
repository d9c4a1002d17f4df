import re
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_the_walk_through_quotes_the_example_as_it_is():
    files = [path for path in (ROOT / "examples").rglob("*") if path.suffix in (".py", ".yml", ".toml", ".txt")]
    source = "\n".join(path.read_text(encoding="utf-8") for path in files)
    page = (ROOT / "docs" / "adding-a-game.md").read_text(encoding="utf-8")
    quotes = re.findall(r"```(?:python|yaml|toml|text)\n(.*?)```", page, re.DOTALL)
    assert quotes
    assert [quote for quote in quotes if quote not in source] == []
