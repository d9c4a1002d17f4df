"""A real server on loopback, with dice that the test loads, and real Chromium to look at it."""

import os
import shutil
import threading
from contextlib import ExitStack
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect, sync_playwright

from assistant.campaign import shelf
from assistant.frontends.web.access import Access
from assistant.frontends.web.room import Room
from assistant.frontends.web.server import LOOPBACK, Server, take_port
from assistant.host import Host

PARTIES = Path(__file__).parents[1] / "acceptance" / "parties"
PATIENCE_MS = 30_000


class Served:
    def __init__(self, access, game="dragonhead", sample=False):
        self.access = access
        self.faces = []
        self.path = shelf.locate("friday")
        self.room = Room(Host.open(self.path, game=game, roll=self.roll, sample=sample), self.roll)
        if not sample:
            self.room.host.load(PARTIES / f"{game}.yml")
        self.room.warm_up()
        self.port = 0
        self.start()
        self.url = f"http://{LOOPBACK}:{self.port}"
        self.dm, self.player = (self.client(access.keys.get(role)) for role in ("dm", "player"))

    def roll(self, sides):
        return self.faces.pop(0) if self.faces else min(2, sides)

    def client(self, key=None):
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        return httpx.Client(base_url=self.url, headers=headers, timeout=PATIENCE_MS / 1000, trust_env=False)

    def link(self, role="dm"):
        return self.access.link(LOOPBACK, self.port, role)

    def say(self, text, **more):
        return self.dm.post("/api/say", json={"text": text, **more}).json()

    def sheet(self, name):
        return next(sheet for sheet in self.dm.get("/api/sheets").json() if sheet["name"] == name)

    def start(self):
        listening = take_port(LOOPBACK, self.port)
        self.port = listening.getsockname()[1]
        self.room.closing = False
        self.server = Server(self.room, self.access)
        self.thread = threading.Thread(target=self.server.run, args=([listening],), daemon=True)
        self.thread.start()

    def stop(self):
        self.server.should_exit = True
        self.thread.join()

    def close(self):
        self.dm.close()
        self.player.close()
        self.stop()
        self.room.close()


@pytest.fixture
def serve():
    with ExitStack() as stack:

        def start(access=None, **options):
            served = Served(access or Access(), **options)
            stack.callback(served.close)
            return served

        yield start


@pytest.fixture
def served(serve):
    return serve()


@pytest.fixture
def shared(serve):
    """With the keys of --share, but still on loopback."""
    return serve(Access.shared())


# Playwright holds this thread's event loop while it runs, so it must not outlast a module.
@pytest.fixture(scope="module")
def launch():
    names = [os.environ.get("HENCHMAN_CHROMIUM", "chromium"), "chromium-browser", "google-chrome"]
    chromium = next(filter(None, map(shutil.which, names)), None)
    if chromium is None:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("The browser tests need Chromium. Install it, or set HENCHMAN_CHROMIUM to its path.")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield lambda *flags: playwright.chromium.launch(executable_path=chromium, args=["--disable-quic", *flags])


@pytest.fixture(scope="module")
def browser(launch):
    return launch()


@pytest.fixture
def visit(browser):
    """Opens a page in a browser profile of its own. A script error or a breach of the policy fails the test."""
    contexts, faults = [], []

    def open_page(url, browser=browser, **options):
        contexts.append(browser.new_context(**{"viewport": {"width": 1366, "height": 768}, **options}))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        page.goto(url)
        page.locator("#campaign-name:not(:empty), .locked").first.wait_for()
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
