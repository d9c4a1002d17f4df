"""A Rasa importer that adds every game's examples to the project's own data."""

from __future__ import annotations

from functools import cache

from rasa.shared.importers.rasa import RasaFileImporter
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from assistant import games
from assistant.conversation.catalog import intent_of
from assistant.language.examples import Examples


@cache
def _examples() -> TrainingData:
    return TrainingData(
        [
            Message(
                {
                    "text": text,
                    "intent": intent_of(game, move),
                    "metadata": {"example": {"game": game.name, "move": move}},
                }
            )
            for game in games.installed().values()
            for text, move in Examples(game)
        ]
    )


class GameImporter(RasaFileImporter):
    def get_nlu_data(self, language: str | None = "en") -> TrainingData:
        return _examples()
