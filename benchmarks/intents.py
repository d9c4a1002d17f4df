"""Unseen sentences with the intent that each should get. As a program, prints Henchman's intents for them."""

from __future__ import annotations

import json
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from assistant import Table, games
from assistant.conversation.catalog import intent_of
from assistant.dialogue.runtime import runtime
from assistant.language.frames import Heard
from benchmarks.conversations import load_party, read

# The intents that lead to each kind of ruling. Kinds that any of several verbs can give, such as odds, are not scored.
INTENTS = {
    **{kind: {kind} for kind in ("check", "attack", "defend", "cast", "damage", "heal", "rest", "initiative")},
    **{kind: {kind} for kind in ("spend", "roll", "edit", "spotlight", "help")},
    "save": {"check"},
    "contest": {"check", "attack"},  # a grapple is an attack that ends in a contest
    "sheet": {"look"},
    "rule": {"ask_rule"},
}


def labelled(folder: Path) -> dict[str, set[str]]:
    """Each different first turn that is one request, or is talk to be ignored."""
    if not (found := dict(_labelled(folder))):
        raise SystemExit(f"There are no {games.DEFAULT} conversations in {folder}.")
    return found


def _labelled(folder: Path) -> Iterator[tuple[str, set[str]]]:
    for path in sorted(folder.glob(f"{games.DEFAULT}*.yml")):
        for case in read(path)["cases"]:
            turn = case["turns"][0]
            if turn.get("status") == "ignored":
                yield turn["say"], {"chatter"}
            elif intents := INTENTS.get(turn.get("ruling", {}).get("kind")):
                yield turn["say"], intents


def main() -> None:
    game = games.find(games.DEFAULT)
    with tempfile.TemporaryDirectory() as folder, Table.open(Path(folder, "c.db"), game.name) as table:
        load_party(table, game.name, None, Path(folder, "party.json"))
        conversation = table._host._seat.conversation
        heard = {
            text: Heard.from_entities(text, runtime().entities(conversation, text, {}))
            for text in labelled(Path(sys.argv[1]))
        }
    print(
        json.dumps({text: intent_of(game, each.frames[0].verb if each.frames else "") for text, each in heard.items()})
    )


if __name__ == "__main__":
    main()
