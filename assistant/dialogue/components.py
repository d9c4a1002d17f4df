"""The Rasa pipeline that config.yml lists: tokens, the lexicon's matches, then the reader's frames and an intent."""

from __future__ import annotations

from typing import Any, Protocol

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
from assistant.language.decoding import Verbs
from assistant.language.frames import MAX_TEXT
from assistant.language.lexicon import lexicon
from assistant.language.marks import Context, Marked
from assistant.language.matches import Finder, Sentence
from assistant.language.names import names_in
from assistant.language.reader import Reader
from assistant.language.slots import heard_in
from assistant.language.tokens import split

_Kind = DefaultV1Recipe.ComponentType
_TOKENS, _FOUND = "henchman_tokens", "henchman_found"


class Marker(Protocol):
    def marks(self, sentence: Sentence, context: Context, verbs: Verbs) -> list[Marked]: ...


_reader: Marker | None = None


def read_with(reader: Marker) -> None:
    """In place of the shipped weights, for working on the corpus."""
    global _reader
    _reader = reader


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
        global _reader
        _reader = _reader or Reader()
        for message in messages:
            game, sentence, context = message.get(_FOUND)
            heard = heard_in(sentence, _reader.marks(sentence, context, Verbs(kin_of(game), roles_for(game))))
            first = heard.frames[0] if heard.frames else None
            name, confidence = (intent_of(game, first.verb), first.confidence) if first else ("chatter", 1.0)
            message.set("intent", {"name": name, "confidence": confidence}, add_to_output=True)
            message.set("entities", heard.to_entities(), add_to_output=True)
        return messages
