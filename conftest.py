"""`--labels`, and `--no-skips`, so that CI cannot pass by skipping the tests that need a browser or a model."""

import pytest


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="Fail if any test is skipped.")
    parser.addoption("--labels", action="store_true", help="Read sentences by their corpus labels, not by the weights.")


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
