"""Synthetic speech goes through Chromium's fake microphone and the real models."""

import io
import re
import wave

import pytest
from playwright.sync_api import expect

from assistant import voice


@pytest.fixture
def saying(served, launch, visit, tmp_path):
    """A page whose microphone says the sentence once, after a pause; and how long that takes, in milliseconds."""

    def open_page(sentence):
        voice.open_listener(served.room.host)  # so that the recording does not play while a model loads
        path = tmp_path / "microphone.wav"
        with wave.open(io.BytesIO(voice.open_voice().wav(sentence))) as spoken, wave.open(str(path), "wb") as padded:
            padded.setparams(spoken.getparams())
            silence = bytes(2 * spoken.getframerate() * spoken.getsampwidth())
            padded.writeframes(silence + spoken.readframes(spoken.getnframes()) + silence)
            length = 1000 * padded.getnframes() / padded.getframerate()
        browser = launch(
            "--use-fake-device-for-media-stream",
            "--use-fake-ui-for-media-stream",
            f"--use-file-for-fake-audio-capture={path}%noloop",
        )
        return visit(served.link(), browser), length

    return open_page


def test_push_to_talk(served, saying):
    page, length = saying("Ralph, give me a dexterity check.")
    page.get_by_role("button", name="Push to talk").hover()
    page.mouse.down()
    expect(page.locator("#activity")).to_have_text("Listening…")
    page.wait_for_timeout(length)
    page.mouse.up()
    expect(page.locator(".latest.done .headline")).to_contain_text("dexterity check")
    assert served.dm.get("/api/history").json()[-1]["reply"]["rulings"][0]["tested"] == "dexterity"


def test_hands_free_with_the_reply_read_aloud(served, saying):
    page, _ = saying("Henchman, give me a wisdom check for Megan.")
    page.get_by_role("button", name="Read aloud").click()
    with page.expect_response("**/api/speech") as speech:
        page.get_by_role("button", name="Hands-free").click()
    reply = served.dm.get("/api/history").json()[-1]["reply"]
    assert (reply["rulings"][0]["who"], reply["rulings"][0]["tested"]) == ("Megan", "wisdom")
    assert speech.value.request.post_data_json == {"text": re.split(r"(?<=[.!?]) ", reply["speech"])[0]}
    assert speech.value.headers["content-type"] == "audio/wav"


def test_a_page_that_cannot_have_the_microphone_says_why(served, visit):
    page = visit(served.link())
    page.evaluate("Object.defineProperty(window, 'isSecureContext', { value: false })")
    page.get_by_role("button", name="Push to talk").click()
    expect(page.get_by_role("alert")).to_contain_text("only to pages on HTTPS")
    expect(page.get_by_role("button", name="Push to talk")).to_have_attribute("aria-pressed", "false")
