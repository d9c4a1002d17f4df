import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import yaml

from assistant.tutor import embedding, meaning, wording
from assistant.tutor.search import find, prepare
from assistant.tutor.topics import TopicError, load_topics

ROOT = Path(__file__).parents[2]
FOLDERS = {folder.parent.name: folder for folder in sorted(ROOT.glob("assistant/games/*/rules"))}
DRAGONHEAD = FOLDERS["dragonhead"]


def answer(folder, question):
    topic = find(folder, question).topic
    return topic and topic.id


def entry(title, **fields):
    return {"title": title, "answer": f"{title} takes a roll.", "detail": "Ask the DM.", "try": "roll 1d6", **fields}


SWIM = entry("Swimming", asks=["can I cross the river?", "how do I swim a lake?", "can I stay afloat in deep water?"])
FISH = entry("Fishing", asks=["can I land a trout?", "how do I catch fish?", "can I use a rod to get us food?"])


def write_rules(folder, name="rules.yml", **topics):
    folder.mkdir(exist_ok=True)
    (folder / name).write_text(yaml.safe_dump(topics))
    return folder


@pytest.fixture
def no_model(monkeypatch, tmp_path):
    """Dragonhead's rules, in a folder that has not been indexed yet, on a machine without the model."""
    monkeypatch.setattr(embedding, "load_embedder", lambda: None)
    return shutil.copytree(DRAGONHEAD, tmp_path / "rules")


@pytest.fixture
def vectors(monkeypatch, tmp_path):
    monkeypatch.setattr(meaning, "cache_folder", lambda: tmp_path)
    return tmp_path / "topic-vectors"


def run_python(*lines, **environment):
    start = ["import os, sys, pathlib", "from assistant.tutor.search import find", "rules = pathlib.Path(sys.argv[1])"]
    command = [sys.executable, "-c", "\n".join([*start, *lines]), DRAGONHEAD]
    return subprocess.run(command, cwd=ROOT, env=os.environ | environment, capture_output=True, text=True, check=True)


@pytest.mark.parametrize("game", FOLDERS)
def test_every_name_finds_its_own_topic(game):
    for topic in load_topics(FOLDERS[game]).values():
        for name in topic.names:
            assert answer(FOLDERS[game], f"How does {name} work?") == topic.id, name


@pytest.mark.parametrize(
    ("question", "topic"),
    [
        ("What's a slacker roll?", "risk-dice"),
        ("Okay, can you explain saving throws again?", "saving-throws"),
        ("what are the rules for ambushes", "surprise"),
        ("how do I parry?", "parrying"),
        ("how does grapling work", "grappling"),
        ("MOJO", "mojo"),
    ],
)
def test_a_named_topic_needs_no_model(no_model, question, topic):
    found = find(no_model, question)
    assert (found.topic.id, found.close, found.score, found.words_only) == (topic, None, 1.0, False)


@pytest.mark.parametrize(
    ("game", "question", "topic"),
    [
        ("dragonhead", "can I push myself a bit on this?", "try-hard"),
        ("dragonhead", "what happens when I run out of hit points?", "wear-and-tear"),
        ("dragonhead", "I'm engulfed in flames, help", "fire"),
        ("dragonhead", "what's the downside of trying harder", "try-hard"),
        ("dragonbane", "can I push myself a bit on this?", "pushing"),
        ("dragonbane", "what happens when I run out of hit points?", "dying"),
        ("agama", "I got bitten by a viper", "poison"),
    ],
)
def test_a_question_is_found_by_meaning_in_its_own_game(game, question, topic):
    assert answer(FOLDERS[game], question) == topic


@pytest.mark.parametrize(
    ("game", "question"),
    [
        ("dragonhead", "how do boons and banes work?"),
        ("dragonhead", "what's a proficiency bonus?"),
        ("dragonhead", "what are the rules for naval combat?"),
        ("dragonhead", "should we order pizza?"),
        ("dragonbane", "what is mojo?"),
        ("dragonbane", "how much can I carry?"),
        ("agama", "what's the capital of France?"),
    ],
)
def test_what_a_game_lacks_has_no_topic(game, question):
    found = find(FOLDERS[game], question)
    assert (found.topic, found.close, len(found.nearest)) == (None, None, 3)


def test_a_near_second_is_offered_and_a_distant_one_is_not():
    found = find(DRAGONHEAD, "should I dodge or parry?")
    assert {found.topic.id, found.close.id} == {"dodging", "parrying"}
    found = find(DRAGONHEAD, "which side gets to act first in a battle?")
    assert (found.topic.id, found.close) == ("initiative", None)


@pytest.mark.parametrize(
    "question", ["", "  ?! ", '"', "\x00\ud800", "id: NEAR(zq* ^xv)", "🎲 骰子", pytest.param("zq " * 5000, id="long")]
)
def test_text_that_asks_nothing_finds_nothing(question):
    assert answer(DRAGONHEAD, question) is None


def test_search_operators_are_only_words(no_model):
    assert answer(no_model, 'antidote" NOT (venom*') == "poison"


def test_any_thread_may_ask():
    assert prepare(DRAGONHEAD)
    with ThreadPoolExecutor(3) as pool:
        assert set(pool.map(answer, [DRAGONHEAD] * 6, ["how long does snake venom take?"] * 6)) == {"poison"}


def test_without_the_model_words_still_find_a_rule(no_model):
    found = find(no_model, "how long does it take to reload a crossbow?")
    assert (found.topic.id, found.words_only) == ("ranged-attacks", True)
    assert answer(no_model, "are there rules for knitting?") is None
    assert not prepare(no_model)


def test_a_failed_download_is_reported_once(tmp_path):
    done = run_python(
        "from assistant.tutor import embedding",
        "embedding.cache_folder = lambda: pathlib.Path(os.environ['HF_HOME'])",
        "print([find(rules, 'a snake bit me').words_only for _ in range(2)])",
        HF_HUB_OFFLINE="1",
        HF_HOME=str(tmp_path),
    )
    assert done.stdout.strip() == "[True, True]"
    assert done.stderr.count("by their words alone") == 1


def test_only_what_a_question_needs_is_imported():
    assert prepare(DRAGONHEAD)
    loaded = "print(sorted({'onnxruntime', 'huggingface_hub'} & set(sys.modules)))"
    done = run_python("find(rules, 'what is mojo?')", loaded, "find(rules, 'a snake bit me')", loaded)
    assert done.stdout.splitlines() == ["[]", "['onnxruntime']"]
    assert "happens once" not in done.stderr


def test_vectors_are_kept_until_the_rules_change(tmp_path, vectors):
    prepare(write_rules(tmp_path / "first", swim=SWIM))
    (kept,) = vectors.iterdir()
    written = kept.stat().st_mtime_ns
    prepare(write_rules(tmp_path / "same", swim=SWIM))
    assert [path.stat().st_mtime_ns for path in vectors.iterdir()] == [written]

    edited = write_rules(tmp_path / "edited", swim=SWIM, fish=FISH)
    assert answer(edited, "can I catch some fish for supper?") == "fish"
    assert len(list(vectors.iterdir())) == 2


def test_damaged_vectors_are_made_again(tmp_path, vectors):
    prepare(write_rules(tmp_path / "first", swim=SWIM))
    (kept,) = vectors.iterdir()
    kept.write_bytes(kept.read_bytes()[:200])
    assert answer(write_rules(tmp_path / "again", swim=SWIM), "can I swim across the river?") == "swim"


@pytest.mark.parametrize(
    ("question", "subject"),
    [
        ("Hey Henchman, how does the sign die work again?", "sign die"),
        ("is there a rule about falling", "falling"),
        ("what does HD stand for?", "hd"),
        ("can I climb it?", None),
    ],
)
def test_the_subject_is_taken_out_of_its_frame(question, subject):
    assert wording.subject(question) == subject


def test_a_topic_is_read_whole(tmp_path):
    swim = entry("Swimming", names=["swim", 20], related=["dive"], **{"try": "Ralph dives | Ralph swims"})
    topic = load_topics(write_rules(tmp_path, swim=swim, dive=entry("Diving")))["swim"]
    assert (topic.title, topic.names, topic.related) == ("Swimming", ("swim", "20"), ("dive",))
    assert topic.try_saying == ("Ralph dives", "Ralph swims")


@pytest.mark.parametrize(
    ("topics", "fault"),
    [
        ({}, "holds no rule topics"),
        ({"swim": "wet"}, "swim must be a mapping"),
        ({"swim": entry("Swimming", answer=None)}, "swim needs some text as its answer"),
        ({"swim": entry("Swimming", asks=[{"so": "how?"}])}, "swim needs a list of text as its asks"),
        ({"swim": entry("Swimming", related=["dive"])}, "related to dive, which is not a topic"),
    ],
)
def test_a_faulty_rules_file_names_its_fault(tmp_path, topics, fault):
    with pytest.raises(TopicError, match=fault):
        load_topics(write_rules(tmp_path, **topics))


def test_a_topic_may_be_in_only_one_file(tmp_path):
    write_rules(tmp_path, "a.yml", swim=entry("Swimming"))
    with pytest.raises(TopicError, match=r"b\.yml: the topic swim is also in another file"):
        load_topics(write_rules(tmp_path, "b.yml", swim=entry("Swimming")))
