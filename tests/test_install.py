"""Henchman as a package, installed outside the checkout, and a sixth game installed beside it."""

import json
import os
import shlex
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from uv import find_uv_bin

ROOT = Path(__file__).parents[1]
HEADLINE = "give me a hard dexterity check, he tries harder"


class Install:
    def __init__(self, folder, source, cache, *options):
        self.folder, self.bin = folder, folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
        kept = {k: v for k, v in os.environ.items() if not k.startswith(("HENCHMAN_", "PYTHON", "VIRTUAL_ENV"))}
        own = {"HENCHMAN_HOME": str(folder / "home"), "HENCHMAN_CACHE": str(cache)}
        self.environment = kept | own
        self.run(find_uv_bin(), "venv", "--python", sys.executable, "venv")
        self.add(source, "--constraints", ROOT / "requirements.lock", *options)

    def run(self, *command, typed="", code=0):
        done = subprocess.run(
            command, input=typed, cwd=self.folder, env=self.environment, capture_output=True, text=True, timeout=1200
        )
        assert done.returncode == code, done.stdout + done.stderr
        return done

    def add(self, *arguments):
        self.run(find_uv_bin(), "pip", "install", "--python", "venv", *arguments)

    def henchman(self, *arguments, **options):
        return self.run(self.bin / "henchman", *arguments, **options)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("built")
    subprocess.run([find_uv_bin(), "build", "--quiet", "--python", sys.executable, "-o", folder, ROOT], check=True)
    return folder


@pytest.fixture(scope="module")
def from_wheel(built, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    yield Install(folder, next(built.glob("*.whl")), built / "cache")
    shutil.rmtree(folder)


def assert_rules_on_the_headline(install):
    done = install.henchman("say", HEADLINE, "--game", "dragonhead", "--json")
    reply = json.loads(done.stdout)
    assert (reply["status"], reply["rulings"][0]["tested"]) == ("done", "dexterity")
    assert "wear" in [change["field"] for change in reply["changes"]]
    assert "warning" not in done.stderr.lower()


def test_the_wheel_holds_every_file_of_the_packages_and_rasas_project(built):
    held = set(zipfile.ZipFile(next(built.glob("*.whl"))).namelist())

    def files(*folders):
        paths = (path for folder in folders for path in (ROOT / folder).rglob("*") if path.is_file())
        return {path.relative_to(ROOT).as_posix() for path in paths if "__pycache__" not in path.parts}

    project = {
        f"assistant/project/{name}"
        for name in {"config.yml", "domain.yml", *files("data", "models/reader", "models/rasa", "models/phrasing")}
    }
    assert (files("assistant", "actions") | project) - held == set()


def test_a_wheel_answers_with_no_training(from_wheel, built):
    assert_rules_on_the_headline(from_wheel)
    assert not list((built / "cache" / "models").glob("*.tar.gz"))
    assert from_wheel.henchman("--version").stdout.startswith("henchman 0.")


def test_the_command_for_a_missing_extra_really_adds_it(from_wheel):
    command = shlex.split(from_wheel.henchman("discord", code=1).stderr.partition("Add it with: ")[2])
    assert (command[0], command[-1].endswith(".whl[discord]")) == ("uv", True)
    from_wheel.run(find_uv_bin(), *command[1:])
    assert ["ok", "Extra: discord", "installed"] in [
        list(each.values()) for each in json.loads(from_wheel.henchman("doctor", "--json").stdout)
    ]


def test_a_git_url_installs_and_answers(built, tmp_path):
    shutil.unpack_archive(next(built.glob("*.tar.gz")), tmp_path / "source")
    repository = next((tmp_path / "source").iterdir())
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "--message", "Everything"]):
        identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com"]
        subprocess.run(["git", *identity, *step], cwd=repository, check=True, capture_output=True)
    # The wheel's install has all of Rasa's dependencies. This one also shows that script/run's are enough.
    lean = ("--excludes", ROOT / "script" / "unused.txt")
    install = Install(tmp_path, f"git+{repository.as_uri()}", tmp_path / "cache", *lean)
    assert_rules_on_the_headline(install)
    assert f"'henchman[voice] @ git+{repository.as_uri()}@" in install.henchman("doctor").stdout
    shutil.rmtree(tmp_path / "venv")


def test_a_sixth_game_is_installed_and_played_beside_a_broken_one(from_wheel):
    from_wheel.add(ROOT / "examples" / "lamplight")
    broken = next(from_wheel.folder.glob("venv/**/site-packages")) / "broken-1.dist-info"
    broken.mkdir()
    (broken / "METADATA").write_text("Metadata-Version: 2.1\nName: broken\nVersion: 1\n")
    (broken / "entry_points.txt").write_text("[henchman.games]\nbroken = no_such_module:GAME\n")
    turns = [
        "Odile burns oil on a wits check",
        "what are the odds that Barnaby makes a courage check?",
        "Barnaby rolled 2 and 3 on his nerve check",
        "Barnaby suffers 7 dread",
        "Barnaby tests grace",
        "we make camp",
        "add Wren, she has wits 3",
        "how does dread work?",
    ]
    try:
        done = from_wheel.henchman("--game", "lamplight", "--json", typed="\n".join(turns))
    finally:
        shutil.rmtree(broken)
    check, odds, stated, fright, lost, camp, added, rule = map(json.loads, done.stdout.splitlines())
    assert check["rulings"][0]["total"] == sum(face for _, face in check["rulings"][0]["dice"]) + 2 + 2
    assert check["changes"] == [{"who": "Odile", "field": "oil", "from": 3, "to": 2}]
    assert odds["rulings"][0]["chance"] == pytest.approx(26 / 36)
    assert (stated["rulings"][0]["total"], stated["rulings"][0]["outcome"]) == (7, "failure")
    assert {"who": "Barnaby", "field": "dread", "from": 0, "to": 6} in fright["changes"]
    assert (lost["status"], "lost to the dark" in lost["text"]) == ("refused", True)
    assert {"who": "Barnaby", "field": "dread", "from": 6, "to": 4} in camp["changes"]
    assert (added["status"], rule["rulings"][0]["topic"]) == ("done", "dread")
    assert "The plug-in broken failed to load" in done.stderr
    assert_rules_on_the_headline(from_wheel)
