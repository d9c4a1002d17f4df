"""What the requests for a roll have in common, and how it is read from what was said."""

from collections.abc import Mapping
from typing import Any, Literal

from assistant.games.dragonbane import tables
from assistant.games.dragonbane.sheet import Play
from assistant.games.kit.old import Mention, Model, Request, Said, Stated, flag, reads, stated

TESTED = ("skill", "attribute", "skill_verb")
EDGES = ("boon", "bane")


class Pushed(Model):
    """A push, with the boons and banes of the roll that it redoes."""

    condition: str
    boons: list[str]
    banes: list[str]
    rolled: Stated = []


class Defence(Model):
    how: Literal["dodge", "parry"]
    by: list[str] = []  # with nobody named, it is every target's
    weapon: str | None = None
    boons: int = 0
    banes: int = 0
    rolled: Stated = []


def count(said: Said, mentions: list[Mention]) -> int:
    """How many boons or banes these phrases come to."""
    numbers = (said.number_in(mention) for mention in said.use(*mentions))
    return sum(int(mention.value) if n is None else n for mention, n in zip(mentions, numbers, strict=True))


def own_part(said: Said, *kinds: str) -> list[Mention]:
    """The mentions that belong to the actor: those before a defender's or an opponent's part of the sentence."""
    others = said.find(*(kind for kind in ("defence", "versus") if kind in said.wanted))
    if "versus" in said.wanted:
        first = next((mention.end for mention in said.find(*TESTED)), 0)
        others = [mention for mention in others if mention.start >= first]
    elif said.verb:
        others = [mention for mention in others if mention.start > said.verb.start]
    end = others[0].start if others else len(said.words)
    return [mention for mention in said.find(*kinds) if mention.start < end]


def tested_in(said: Said) -> list[Mention]:
    """The skills and attributes named, one for each place. A verb such as "sneaks" counts only when there is none."""
    found = said.find("skill", "attribute") or said.find("skill_verb")
    return list({mention.start: mention for mention in found}.values())


def tested_name(mention: Mention) -> str:
    return tables.ATTRIBUTES[mention.value] if mention.kind == "attribute" else str(mention.value)


def tested(question: str = "") -> Any:
    def read(said: Said, scene: Play) -> str | None:
        found = tested_in(said)
        said.take(*TESTED)
        names = [tested_name(mention) for mention in [m for m in found if said.in_core(m)] or found]
        return scene.pick("tested", "Which roll", {name: name for name in names}) if names else None

    return reads(read, *TESTED, question=question, expects="skill")


def _edge(kind: str) -> Any:
    return reads(lambda said, _: count(said, own_part(said, kind)) or None, kind, default=0)


def _read_defences(said: Said, _: Any) -> list[Defence] | None:
    verbs = [verb for verb in said.find("defence") if said.verb and verb.start > said.verb.start]
    ends = [verb.start for verb in verbs[1:]] + [len(said.words)]
    return [_defence(said, verb, end) for verb, end in zip(said.use(*verbs), ends, strict=False)] or None


def _defence(said: Said, verb: Mention, end: int) -> Defence:
    def within(*kinds: str) -> list[Mention]:
        return [mention for mention in said.unused(*kinds) if verb.start <= mention.start < end]

    named = [m for m in said.find("person") if m.value == "name" and m.end == verb.start]
    weapons = said.use(*within("shield", "weapon"))
    boons, banes = count(said, within("boon")), count(said, within("bane"))
    faces = said.use(*within("number")) if within("read_out") else []
    return Defence(
        how=verb.value,
        by=[name for mention in said.use(*named) for name in mention.names],
        weapon=next(("shield" if m.kind == "shield" else m.value for m in weapons), None),
        boons=boons,
        banes=banes,
        rolled=[(0, face.value) for face in faces],
    )


class Rolled(Request):
    """Anything that rolls a d20."""

    boons: int = _edge("boon")
    banes: int = _edge("bane")
    rolled: Stated = stated()
    will_push: bool = flag("if_pushed")  # for the odds
    pushes: dict[str, Pushed] = {}  # by who pushed

    @staticmethod
    def amended(old: Mapping[str, Any], new: dict[str, Any], said: Said) -> dict[str, Any]:
        """As a correction, "it was a bane" replaces a boon, and "I forgot a bane" adds to what was there."""
        edges = {name: new.get(name, 0) for name in ("boons", "banes")}
        if not any(edges.values()):
            return new
        adds = any(word.low in ("forgot", "too", "also", "well", "another", "more", "add") for word in said.words)
        return new | {name: count + old[name] * adds for name, count in edges.items()}


class Defended(Rolled):
    """Anything that can be dodged or parried."""

    defences: list[Defence] = reads(_read_defences, "defence", "shield", default=[])

    def defence_of(self, name: str) -> Defence | None:
        return next((defence for defence in self.defences if name in defence.by or not defence.by), None)
