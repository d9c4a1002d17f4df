"""A Rasa importer that gives Rasa's own tools the corpus, each line under its first request's intent."""

from __future__ import annotations

from functools import cache

from rasa.shared.importers.rasa import RasaFileImporter
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from assistant import games
from assistant.conversation.catalog import intent_of
from assistant.language import corpus

PER_INTENT = 40  # Rasa learns nothing from them, and takes seconds over each thousand


@cache
def _examples() -> TrainingData:
    game = games.find(next(iter(games.folders())))
    texts: dict[str, list[str]] = {}
    for line in corpus.lines_for(game.name):
        intent = intent_of(game, line.requests[0].verb) if line.requests else "chatter"
        if not any(line.text in same for same in texts.values()) and len(texts.setdefault(intent, [])) < PER_INTENT:
            texts[intent].append(line.text)
    return TrainingData([Message({"text": text, "intent": intent}) for intent, same in texts.items() for text in same])


class CorpusImporter(RasaFileImporter):
    def get_nlu_data(self, language: str | None = "en") -> TrainingData:
        return _examples()
