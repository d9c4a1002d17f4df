import huggingface_hub
import pytest

from assistant import voice
from assistant.errors import HenchmanError
from assistant.voice.downloads import fetch
from assistant.voice.models import whisper_folder
from assistant.voice.transcriber import Transcriber
from benchmarks.voice_sounds import speak


@pytest.fixture
def no_network(monkeypatch):
    def fail(*arguments, **options):
        raise ConnectionError

    monkeypatch.setattr(huggingface_hub, "hf_hub_download", fail)


def test_a_checkpoint_folder_is_converted_and_then_transcribes(tmp_path, monkeypatch):
    monkeypatch.setattr("assistant.voice.models.cache_folder", lambda: tmp_path)
    for filename in ("config.json", "generation_config.json", "tokenizer.json", "model.safetensors"):
        checkpoint = fetch("openai/whisper-base", filename).parent
    ready = whisper_folder(str(checkpoint))
    assert ready.parent == tmp_path / "whisper"
    transcript = Transcriber(str(ready)).transcribe(speak("The giant opens the door."), "A story.")
    assert "opens the door" in transcript.text.lower()
    assert transcript.fit(transcript.text) > transcript.fit("The giant closes the door.") + 5


def test_a_model_that_is_here_needs_no_connection(request):
    ready = whisper_folder("base"), fetch("openai/whisper-base", "config.json")
    request.getfixturevalue("no_network")
    assert (whisper_folder("base"), fetch("openai/whisper-base", "config.json")) == ready


def test_a_failed_download_says_what_to_do(no_network):
    with pytest.raises(HenchmanError, match=r"Could not download openai/whisper-vast .* your connection"):
        whisper_folder("vast")


def test_a_folder_without_a_model_is_refused(tmp_path):
    with pytest.raises(HenchmanError, match="holds no Whisper model"):
        whisper_folder(str(tmp_path))


def test_a_broken_model_is_refused_and_leaves_nothing_in_the_cache(tmp_path, monkeypatch):
    monkeypatch.setattr("assistant.voice.models.cache_folder", lambda: tmp_path / "cache")
    (tmp_path / "model.safetensors").write_text("half a download")
    with pytest.raises(HenchmanError, match="Could not prepare"):
        whisper_folder(str(tmp_path))
    assert [path for path in (tmp_path / "cache/whisper").iterdir() if path.is_dir()] == []


def test_an_unknown_voice_is_refused():
    with pytest.raises(HenchmanError, match="There is no voice Gandalf"):
        voice.open_voice("Gandalf")


def test_a_reply_is_made_a_sentence_at_a_time():
    speaker = voice.open_voice()
    first, second = (len(sound) / 2 / speaker.rate for sound in speaker.sentences("Eleven. Ralph almost makes it."))
    assert 0.4 < first < second
