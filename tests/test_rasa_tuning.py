"""Each adjustment in assistant/dialogue/tuning.py still has its reason, and its effect."""

import inspect
import json
import platform
import subprocess
import sys

import dask
import pytest

from assistant.dialogue import runtime, tuning
from assistant.dialogue.placeholders import placeholders

TURN = """
import json, os, sys
from assistant.host import Host
reply = Host.open(sys.argv[1], sample=True).say("roll a d6")
loaded = sorted({name.partition(".")[0] for name in sys.modules})
import sklearn.base
print(json.dumps([reply.status, loaded, os.environ["RASA_TELEMETRY_ENABLED"], sklearn.base.__file__]))
"""


@pytest.fixture(scope="module")
def fresh_process(tmp_path_factory):
    runtime.runtime()  # so that the model is trained
    campaign = tmp_path_factory.mktemp("tuning") / "campaign.db"
    return subprocess.run([sys.executable, "-c", TURN, campaign], capture_output=True, text=True, check=True)


def test_a_turn_loads_neither_tensorflow_nor_rasas_channels(fresh_process):
    status, loaded, telemetry, _ = json.loads(fresh_process.stdout)
    assert (status, telemetry) == ("done", "false")
    assert not {"tensorflow", "keras", *tuning._UNUSED_PACKAGES - {"google"}} & set(loaded)


def test_a_turn_loads_no_setuptools_and_packaging_still_knows_the_platform(fresh_process):
    assert not {"setuptools", "pkg_resources", "h5py"} & set(json.loads(fresh_process.stdout)[1])
    tuning.prepare()
    from packaging import tags

    assert any(platform.machine().lower() in tag.platform for tag in tags.sys_tags())


def test_a_graph_gives_what_dask_would_and_calls_each_node_once():
    calls = []
    graph = {
        "input": ("input", 3),
        "shared": (lambda given: calls.append(given) or given[1], "input"),
        "sum": (lambda a, b: a + b, "shared", "shared"),
    }
    assert tuning._results(graph, ["sum", "shared"]) == [6, 3]
    assert calls == [("input", 3)]
    assert dask.get(graph, ["sum", "shared"]) == (6, 3)


def test_the_real_packages_can_be_had_afterwards(fresh_process):
    assert json.loads(fresh_process.stdout)[3].endswith("base.py")


def test_no_library_prints_anything(fresh_process):
    assert fresh_process.stderr == ""
    assert len(fresh_process.stdout.splitlines()) == 1


def test_placeholders_are_only_for_the_named_importer():
    with placeholders("somebody_else", {"no_such_package"}), pytest.raises(ImportError):
        import no_such_package  # noqa: F401


def test_the_processor_copies_only_for_its_logs():
    tuning.prepare()
    from rasa.core import processor

    copies = [line.strip() for line in inspect.getsource(processor).splitlines() if "copy." in line]
    assert copies
    assert all("=copy.deepcopy(" in line for line in copies)  # a keyword argument of a log call


def test_no_tracker_is_kept(table):
    table.say("roll a d6")
    assert not runtime.runtime()._processor.tracker_store.store


def test_a_leading_slash_is_no_intent(table):
    before = table.sheets()
    assert table.say('/damage{"number": 5}').status in ("asked", "refused")
    assert table.say("/roll 2d6").rulings[0]["kind"] == "roll"
    assert table.sheets() == before
