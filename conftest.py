"""Options for script/test. With `--no-skips`, CI cannot pass by skipping tests that need a browser or a model."""

import pytest

# Installs, stock Rasa, voice, plug-ins that are fitted, other processes, and long random play.
SLOW = (
    *("test_install", "test_stock_rasa", "voice", "test_plugins", "test_keyboard", "test_commands", "test_faults"),
    *("test_any_text", "test_random_play", "test_secrets"),
)


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="Fail if any test is skipped.")
    parser.addoption("--quick", action="store_true", help="Leave out the browser, voice and other slow tests.")
    parser.addoption("--labels", action="store_true", help="Read sentences by their corpus labels, not by the weights.")


def pytest_ignore_collect(collection_path, config):
    return True if config.getoption("--quick") and collection_path.name.startswith(SLOW) else None


def pytest_collection_modifyitems(config, items):
    if config.getoption("--quick"):
        items[:] = [item for item in items if "launch" not in item.fixturenames]  # that starts a browser


def pytest_configure(config):
    if config.getoption("--labels"):
        from assistant.dialogue import tuning

        tuning.prepare()
        from assistant.dialogue.components import read_with, trained_marks
        from assistant.training.labels import LabelReader

        read_with(LabelReader(trained_marks))


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if session.config.getoption("--no-skips") and (skipped := reporter.stats.get("skipped")):
        for report in skipped:
            reporter.write_line(f"\nSkipped, against --no-skips: {report.nodeid}: {report.longrepr[2]}", red=True)
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
