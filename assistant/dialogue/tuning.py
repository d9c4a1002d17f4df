"""Every adjustment to Rasa 3.6.21's internals, each with its reason. tests/test_rasa_tuning.py checks them."""

from __future__ import annotations

import logging
import os
import sys
import sysconfig
import types
import warnings
from contextlib import ExitStack
from functools import cache
from typing import Any

from assistant.dialogue.placeholders import placeholders

# These import TensorFlow, which our pipeline never uses: seconds of start-up and some 400 MB.
_UNUSED_MODULES: dict[str, tuple[str, ...]] = {
    "rasa.utils.tensorflow.callback": ("RasaTrainingLogger", "RasaModelCheckpoint"),
    "rasa.utils.tensorflow.data_generator": ("RasaBatchDataGenerator",),
}

# Rasa imports these for its chat channels, stores, servers and plots: half of its start-up. Nothing here calls them.
_UNUSED_PACKAGES = {
    *("aiogram", "fbmessenger", "mattermostwrapper", "rocketchat_API", "slack_sdk", "socketio", "twilio"),
    *("webexteamssdk", "boto3", "pymongo", "sqlalchemy", "apscheduler", "sanic", "jwt", "aiohttp", "questionary"),
    *("sklearn", "matplotlib", "google", "prompt_toolkit", "redis", "aio_pika", "aiormq", "cachecontrol"),
    "dask",
}

# What other libraries import and we never reach: spaCy's command line, TensorFlow's files and a lock on Redis.
_UNUSED_BY = {"spacy": {"spacy.cli"}, "thinc": {"h5py"}, "portalocker": {"portalocker.redis"}}


def _stand_in(name: str, **contents: Any) -> None:
    if name not in sys.modules:
        sys.modules[name] = module = types.ModuleType(name)
        vars(module).update(contents)


@cache
def prepare() -> None:
    """Call before anything imports Rasa."""
    os.environ["RASA_TELEMETRY_ENABLED"] = "false"
    os.environ["SQLALCHEMY_SILENCE_UBER_WARNING"] = "1"
    for name in ("rasa", "rasa_sdk", "matplotlib"):
        logging.getLogger(name).setLevel(logging.CRITICAL + 1)
    for name, classes in _UNUSED_MODULES.items():
        _stand_in(name, **{each: type(each, (), {}) for each in classes})
    with warnings.catch_warnings(record=True), ExitStack() as standing:
        for importer, packages in {"rasa": _UNUSED_PACKAGES, **_UNUSED_BY}.items():
            standing.enter_context(placeholders(importer, packages))
        _spare_setuptools()
        _skip_stock_components()
        _quieten_and_trim()
        _run_graphs_in_order()
        import rasa_sdk.executor  # noqa: F401  (while the placeholders stand)
        import spacy  # noqa: F401


def _spare_setuptools() -> None:
    """The old `packaging` that Rasa pins imports distutils for one function, and so gets the whole of setuptools."""
    with placeholders("packaging", {"distutils"}):
        from packaging import tags
    vars(tags)["distutils"] = types.SimpleNamespace(util=sysconfig)  # which has the same get_platform


def _skip_stock_components() -> None:
    """Rasa imports all its components, DIET among them, to register and to vet them. We use RulePolicy alone."""
    from rasa.engine.graph import GraphComponent
    from rasa.shared.importers.importer import TrainingDataImporter

    def create(cls: Any, config: Any, model_storage: Any, resource: Any, execution_context: Any) -> Any:
        return cls()

    def validate(self: Any, importer: Any) -> Any:
        return importer

    create.__annotations__ = {}
    validate.__annotations__ = {"importer": TrainingDataImporter, "return": TrainingDataImporter}
    name = "rasa.graph_components.validators.default_recipe_validator"
    members = {"create": classmethod(create), "validate": validate, "__module__": name}
    _stand_in(
        name, DefaultV1RecipeValidator=type(GraphComponent)("DefaultV1RecipeValidator", (GraphComponent,), members)
    )
    _stand_in("rasa.engine.recipes.default_components", DEFAULT_COMPONENTS=[])
    import rasa.core.policies.rule_policy  # noqa: F401  (importing it registers it)


def _quieten_and_trim() -> None:
    import structlog
    from rasa.core import processor
    from rasa.core.actions.action import RemoteAction

    # Unconfigured, structlog prints every debug event on standard output.
    if not structlog.is_configured():
        structlog.configure(wrapper_class=structlog.make_filtering_bound_logger(logging.CRITICAL))
    # The processor copies every event for debug logs that are never written.
    processor.copy = types.SimpleNamespace(deepcopy=lambda value: value)
    # Checking our own actions' replies against a JSON schema takes several times as long as the rest of a turn.
    RemoteAction._validate_action_result = lambda self, result: True


def _run_graphs_in_order() -> None:
    """Rasa has Dask schedule its few components on one thread, three times a turn. Calling them is all it takes."""
    from rasa.engine.runner import dask as runner

    runner.dask = types.SimpleNamespace(get=_results)


def _results(graph: dict[str, tuple[Any, ...]], targets: list[str]) -> list[Any]:
    """A node is a function with the names of its arguments, or else a value."""
    done: dict[str, Any] = {}
    return [_result(graph, target, done) for target in targets]


def _result(graph: dict[str, tuple[Any, ...]], name: str, done: dict[str, Any]) -> Any:
    if name not in done:
        call, *needs = node = graph[name]
        done[name] = call(*(_result(graph, need, done) for need in needs)) if callable(call) else node
    return done[name]


def trust_the_model() -> None:
    """For answering only. Training has checked the domain against its schema, and loading would do so again."""
    from rasa.shared.utils import validation

    validation.validate_yaml_schema = lambda *_, **__: None
