"""`--no-skips`, so that CI cannot pass by skipping the tests that need a browser, a speech engine or a model."""

import pytest


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="Fail if any test is skipped.")


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if session.config.getoption("--no-skips") and (skipped := reporter.stats.get("skipped")):
        for report in skipped:
            reporter.write_line(f"\nSkipped, against --no-skips: {report.nodeid}: {report.longrepr[2]}", red=True)
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
