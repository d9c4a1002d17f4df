"""Rasa's message processor, with the custom actions called in this process."""

from __future__ import annotations

import threading
import warnings
from collections.abc import Coroutine
from contextlib import AbstractContextManager
from typing import Any, TypeVar

from assistant.dialogue import tuning
from assistant.dialogue.training import trained_model

V = TypeVar("V")

_lock = threading.RLock()  # neither Rasa's graph nor spaCy promises to be safe across threads
_runtime: Runtime | None = None


class Runtime:
    def __init__(self) -> None:
        model = trained_model()
        tuning.prepare()
        tuning.trust_the_model()
        with warnings.catch_warnings(record=True):
            from rasa.core.lock_store import InMemoryLockStore
            from rasa.core.nlg import TemplatedNaturalLanguageGenerator
            from rasa.core.processor import MessageProcessor
            from rasa.core.tracker_store import InMemoryTrackerStore
            from rasa.utils.endpoints import EndpointConfig
            from rasa_sdk.executor import ActionExecutor

            self._executor = ActionExecutor()
            self._executor.register_package("actions")
            endpoint = EndpointConfig(enable_selective_domain=True)
            endpoint.request = self._run_action
            # The campaign is the only memory. A stored tracker would be replayed whole on every turn.
            trackers = InMemoryTrackerStore(None)
            trackers.save = self._forget
            generator = TemplatedNaturalLanguageGenerator({})
            self._processor = MessageProcessor(model, trackers, InMemoryLockStore(), generator, endpoint)
            trackers.domain = self._processor.domain
        self._failure: Exception | None = None

    async def _forget(self, tracker: Any) -> None:
        pass

    async def _run_action(self, json: dict[str, Any], **_: Any) -> Any:
        try:
            return await self._executor.run(json)
        except Exception as error:
            self._failure = error  # Rasa would log it and carry on
            raise

    def handle(self, conversation: str, text: str, metadata: dict[str, Any]) -> dict[str, Any]:
        """One turn. Gives the reply that the action sent."""
        with _lock:
            self._failure = None
            messages = _finish(self._processor.handle_message(_message(conversation, text, metadata)))
            if self._failure:
                raise self._failure
        reply: dict[str, Any] = next(message["custom"] for message in messages if "custom" in message)
        return reply

    def entities(self, conversation: str, text: str, metadata: dict[str, Any]) -> list[dict[str, Any]]:
        """What the pipeline makes of it, with nothing done."""
        with _lock:
            return list(_finish(self._processor.parse_message(_message(conversation, text, metadata)))["entities"])


def _message(conversation: str, text: str, metadata: dict[str, Any]) -> Any:
    from rasa.core.channels.channel import UserMessage

    # Rasa reads a leading slash as an intent's name, and passes over an empty message.
    return UserMessage(
        text.replace("/", ",", 1) if text.lstrip().startswith("/") else text.strip() or ".",
        None,
        conversation,
        metadata=metadata,
    )


def _finish(coroutine: Coroutine[Any, Any, V]) -> V:
    """Nothing in a turn waits on an event loop, so it needs none, and cannot clash with the caller's."""
    try:
        coroutine.send(None)
    except StopIteration as done:
        return done.value  # type: ignore[no-any-return]
    coroutine.close()
    raise RuntimeError("Rasa waited on an event loop")


def held() -> AbstractContextManager[Any]:
    """Keeps other threads' turns out, for several in a row."""
    return _lock


def runtime() -> Runtime:
    """Loaded once, and shared by all tables."""
    global _runtime
    with _lock:
        _runtime = _runtime or Runtime()
        return _runtime
