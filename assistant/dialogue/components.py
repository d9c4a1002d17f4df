"""The Rasa pipeline that config.yml lists: tokens, the lexicon's matches, then the reader's frames and an intent."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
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

from assistant.conversation.catalog import intent_of, kin_of, roles_for
from assistant.conversation.seats import seat_for
from assistant.conversation.talk import Asker
from assistant.conversation.turn import context_of
from assistant.games.kit import Game
from assistant.language.decoding import Verbs
from assistant.language.frames import MAX_TEXT
from assistant.language.lexicon import lexicon
from assistant.language.marks import Context, Marked
from assistant.language.matches import Finder, Sentence
from assistant.language.names import names_in
from assistant.language.reader import Heads, Reader
from assistant.language.slots import heard_in
from assistant.language.tokens import split

_Kind = DefaultV1Recipe.ComponentType
_TOKENS, _FOUND = "henchman_tokens", "henchman_found"


@cache
def _shipped() -> Reader:
    return Reader()


@cache
def _heads(game: Game) -> Heads | None:
    if f"game:{game.name}" in _shipped().labels["features"]:
        return None
    from assistant.training.adapting import heads_for

    return heads_for(game, _shipped())


def trained_marks(game: Game, sentence: Sentence, context: Context) -> list[Marked]:
    return _shipped().marks(sentence, context, Verbs(kin_of(game), roles_for(game)), _heads(game))


Marker = Callable[[Game, Sentence, Context], list[Marked]]
_marker: Marker = trained_marks


def read_with(marker: Marker) -> None:
    """In place of the shipped weights, for working on the corpus."""
    global _marker
    _marker = marker


class _Untrained(GraphComponent):
    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> _Untrained:
        return cls()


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
        return training_data  # script/train makes the reader, and Rasa trains only its rule


@DefaultV1Recipe.register(_Kind.ENTITY_EXTRACTOR, is_trainable=False)
class LexiconMatcher(_Untrained):
    """Names, numbers, dice and game words, from the campaign that this conversation is about."""

    def process(self, messages: list[Message], tracker: DialogueStateTracker) -> list[Message]:
        seat = seat_for(tracker.sender_id)
        finder = Finder(lexicon(seat.campaign.game), names_in(seat.roster()))
        for message in messages:
            asker = Asker(**(message.get("metadata") or {}).get("asker", {}))
            sentence = finder.read(message.get(_TOKENS) or [], message.get("text") or "")
            message.set(_FOUND, (seat.campaign.game, sentence, context_of(seat, asker)))
        return messages


@DefaultV1Recipe.register(_Kind.INTENT_CLASSIFIER, is_trainable=False)
class FrameReader(_Untrained, IntentClassifier):
    """Each request is a group of entities, and the first one's kind of move is the turn's intent."""

    def process(self, messages: list[Message]) -> list[Message]:
        for message in messages:
            game, sentence, context = message.get(_FOUND)
            heard = heard_in(sentence, _marker(game, sentence, context))
            first = heard.frames[0] if heard.frames else None
            name, confidence = (intent_of(game, first.verb), first.confidence) if first else ("chatter", 1.0)
            message.set("intent", {"name": name, "confidence": confidence}, add_to_output=True)
            message.set("entities", heard.to_entities(), add_to_output=True)
        return messages
