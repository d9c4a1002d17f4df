"""script/run, in a copy of the scripts, with a stand-in for uv that notes what it is asked to install."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
import tomli
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[1]

UV = """#!/usr/bin/env bash
case "$*" in
    *--help) echo --excludes ;;
    venv*) mkdir -p .venv/bin && touch .venv/bin/python &&
        printf '#!/bin/sh\\nprintf "%%s|" "$@"' >.venv/bin/henchman &&
        printf '#!/bin/sh\\necho $RASA_TELEMETRY_ENABLED $SANIC_HOST "$@"' >.venv/bin/rasa && chmod +x .venv/bin/* ;;
    *) echo "$*" >>installs && echo chatter && [[ ! -e offline ]] ;;
esac
"""


@pytest.fixture
def clone(tmp_path):
    folder = tmp_path / "a clone"
    shutil.copytree(ROOT / "script", folder / "script")
    for name in ("pyproject.toml", "requirements.lock"):
        shutil.copy(ROOT / name, folder)
    (tmp_path / "uv").write_text(UV)
    (tmp_path / "uv").chmod(0o755)
    return folder


def run(clone, script, *arguments):
    """Gives the process, and the installs that it made."""
    (clone / "installs").write_text("")
    environment = {"PATH": f"{clone.parent}{os.pathsep}{os.environ['PATH']}", "HOME": str(clone.parent)}
    done = subprocess.run([clone / "script" / script, *arguments], env=environment, capture_output=True, text=True)
    return done, (clone / "installs").read_text()


def test_the_first_run_installs_the_least_and_the_second_nothing(clone):
    done, installs = run(clone, "run", "--campaign", "discord", "say", "listen to me")
    assert done.stdout == "--campaign|discord|say|listen to me|"
    assert "--excludes" in installs
    assert "--extra" not in installs
    done, installs = run(clone, "run")
    assert (done.returncode, done.stderr, installs) == (0, "", "")


def test_a_command_brings_its_extra_once(clone):
    run(clone, "run")
    assert "--extra discord" in run(clone, "run", "--game", "loot", "discord")[1]
    assert run(clone, "run", "discord")[1] == ""


def test_setup_installs_all_of_rasa_and_leaves_nothing_for_later(clone):
    assert "--excludes" not in run(clone, "setup")[1]
    assert run(clone, "run", "serve")[1] == ""
    assert "no part called 'vocie'" in run(clone, "setup", "vocie")[0].stderr


def test_rasas_command_stays_on_loopback_with_telemetry_off(clone):
    assert run(clone, "rasa", "run")[0].stdout == "false 127.0.0.1 run --interface 127.0.0.1\n"
    assert run(clone, "rasa", "run", "actions")[0].stdout == "false 127.0.0.1 run actions\n"
    assert "enabled: false" in (clone.parent / ".config" / "rasa" / "global.yml").read_text()


def test_a_new_lock_a_move_or_a_failed_install_is_installed_again(clone):
    (clone / "offline").touch()
    done, _ = run(clone, "run")
    assert (done.returncode, done.stdout) == (1, "")
    (clone / "offline").unlink()
    assert run(clone, "run")[1]
    (clone / "requirements.lock").write_text("")
    assert run(clone, "run")[1]
    assert run(clone.rename(clone.with_name("moved")), "run")[1]


def test_the_lock_meets_every_requirement_and_names_no_address():
    project = tomli.loads((ROOT / "pyproject.toml").read_text())["project"]
    lock = (ROOT / "requirements.lock").read_text()
    pins = re.findall(r"^([\w.-]+)==(\S+)", lock, re.MULTILINE)
    extras = [line for lines in project["optional-dependencies"].values() for line in lines]
    for wanted in map(Requirement, project["dependencies"] + extras):
        fitting = [pin for name, pin in pins if name == canonicalize_name(wanted.name) and pin in wanted.specifier]
        assert fitting, f"{wanted} is not locked: run script/lock"
    assert "://" not in lock
