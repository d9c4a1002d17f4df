"""Making a character one question at a time, for a beginner."""

from __future__ import annotations

from assistant.games.common.edits import Describing, Trait, as_name
from assistant.games.common.newcomers import made, welcome
from assistant.games.common.supplies import listed_as
from assistant.games.kit import move
from assistant.games.kit.scene import AnyScene


@move("edit", "making a character", says="help me make a character", by="dm", tolerates=["stranger"], overheard=False)
def walkthrough(scene: AnyScene, request: Describing) -> None:
    asked = "Let's make a character. Say 'never mind' to stop at any point. What are they called?"
    name = as_name(request.names[0] if request.names else scene.need("name", asked, "text"))
    made(scene, name, {})  # a bad name is refused before any more is asked
    if not request.traits:
        question = f"What kin and class is {name}, such as 'elf ranger'? Or say 'skip'."
        words = [
            word
            for word in str(scene.need("kin", question, "text", ["skip"])).lower().split()
            if word not in ("a", "an")
        ]
        if (said := " ".join(words)) not in listed_as(scene.game, "skipping"):
            request = request.copy(update={"traits": [Trait(name=said)]})
    sheet = made(scene, name, request.edits(scene))
    scene.game.walkthrough(scene, scene.add(sheet))
    welcome(scene, [sheet.name])
    scene.remind(f"Add gear by saying so, like '{name} has a rope and 10 gold'.")
