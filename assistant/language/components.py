"""The Rasa pipeline that config.yml lists: tokens, then entities, then requests and an intent."""

from __future__ import annotations

from collections import defaultdict
from typing import Any

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.nlu.classifiers.classifier import IntentClassifier
from rasa.nlu.tokenizers.tokenizer import Token as RasaToken
from rasa.nlu.tokenizers.tokenizer import Tokenizer
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from assistant.conversation import seats
from assistant.conversation.catalog import intent_of, moves_for
from assistant.conversation.heard import MAX_TEXT, Heard
from assistant.language.classifier import Classifier
from assistant.language.clauses import Cutter
from assistant.language.dictation import dictation
from assistant.language.guessing import Guesser
from assistant.language.lexicon import lexicon
from assistant.language.mentions import Finder
from assistant.language.names import names_in
from assistant.language.repairs import repaired
from assistant.language.teaching import taught
from assistant.language.tokens import split

_Kind = DefaultV1Recipe.ComponentType
_TOKENS, _FOUND = "henchman_tokens", "henchman_found"


@DefaultV1Recipe.register(_Kind.MESSAGE_TOKENIZER, is_trainable=False)
class SpacyWords(Tokenizer):
    """spaCy's tokenizer with rules for dice and signs. It needs no trained package."""

    @staticmethod
    def get_default_config() -> dict[str, Any]:
        return {"intent_tokenization_flag": False, "intent_split_symbol": "_", "token_pattern": None}

    def tokenize(self, message: Message, attribute: str) -> list[RasaToken]:
        tokens = split(message.get(attribute)[:MAX_TEXT])
        message.set(_TOKENS, tokens)
        return [RasaToken(token.low, token.start, token.end) for token in tokens]

    def process_training_data(self, training_data: TrainingData) -> TrainingData:
        return training_data  # RequestClassifier tokenizes only the games whose examples changed


@DefaultV1Recipe.register(_Kind.ENTITY_EXTRACTOR, is_trainable=False)
class MentionFinder(GraphComponent):
    """Names, numbers, dice and game words, from the campaign that this conversation is about."""

    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> MentionFinder:
        return cls()

    def process(self, messages: list[Message], tracker: DialogueStateTracker) -> list[Message]:
        game, roster = seats.vocabulary_for(tracker.sender_id)
        finder = Finder(lexicon(game), names_in(roster))
        for message in messages:
            text = message.get("text") or ""
            reading = finder.read(finder.mark(message.get(_TOKENS) or [], text), text)
            message.set(_FOUND, (game, finder, reading))
        return messages


@DefaultV1Recipe.register(_Kind.INTENT_CLASSIFIER, is_trainable=True)
class RequestClassifier(GraphComponent, IntentClassifier):
    """One classifier for each game names each request's move. The first request's verb is the turn's intent."""

    def __init__(self, storage: ModelStorage, resource: Resource, saved: dict[str, bytes]) -> None:
        self._storage, self._resource, self._saved = storage, resource, saved
        self._classifiers: dict[str, Classifier] = {}

    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> RequestClassifier:
        return cls(model_storage, resource, {})

    @classmethod
    def load(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **kwargs: Any,
    ) -> RequestClassifier:
        with model_storage.read_from(resource) as folder:
            return cls(model_storage, resource, {path.stem: path.read_bytes() for path in folder.glob("*.npz")})

    def train(self, training_data: TrainingData) -> Resource:
        by_game: dict[str, list[tuple[str, str]]] = defaultdict(list)
        for example in training_data.intent_examples:
            about = example.get("metadata", {}).get("example", {})
            if "game" in about:
                by_game[about["game"]].append((example.get("text"), about["move"]))
        with self._storage.write_to(self._resource) as folder:
            for name, saved in taught(by_game).items():
                (folder / f"{name}.npz").write_bytes(saved)
        return self._resource

    def process(self, messages: list[Message]) -> list[Message]:
        for message in messages:
            game, finder, reading = message.get(_FOUND)
            if game.name not in self._classifiers:
                self._classifiers[game.name] = Classifier.from_bytes(self._saved[game.name])
            guesser = Guesser(self._classifiers[game.name], moves_for(game), finder)
            if dictated := dictation(reading, guesser.moves):
                before, last = dictated
                clauses = [*(clause for clause in Cutter(guesser, before).clauses() if clause.called), last]
            else:
                reading = repaired(reading, guesser)
                clauses = Cutter(guesser, reading).clauses()
            heard = Heard(reading.text, reading.words, reading.mentions, clauses)
            intent = {"name": intent_of(game, heard.clauses[0].move), "confidence": heard.clauses[0].confidence}
            message.set("intent", intent, add_to_output=True)
            message.set("entities", heard.to_entities(), add_to_output=True)
        return messages
