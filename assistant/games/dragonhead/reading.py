"""Readers for what can be said about a roll: bonuses, risk dice, stated scores, and whose they are."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from assistant.games.kit.old import Mention, Model, Notation, Refusal, Said, listed, reads

from .state import Play
from .tables import RISK_DICE

_OWNERS = {"his", "her", "its", "their", "your", "my", "'s"}
_ADDING = {"with", "add", "adds", "adding", "plus", "using", "use", "uses", "half", "counting", "including", "apply"}
_COUNTING = {"counts", "helps", "applies"}
_LABELLING = (["on", "the"], ["on", "a"], ["on", "his"], ["on", "her"])


class Bonus(Model):
    """A class or skill that the DM allowed."""

    kind: str  # "class", "skill", or "" when only the sheet can tell
    name: str = ""  # empty for "her class bonus"
    half: bool = False

    def __str__(self) -> str:
        return f"{'half ' * self.half}{self.name or self.kind} bonus"


def read_bonuses(said: Said, _: Play) -> list[Bonus] | None:
    """Naming the activity ("she is climbing") is no claim to the skill: it takes "with", "her" or "bonus"."""
    found: list[Bonus] = []
    words = said.find("bonus_word")
    for mention in said.find("class", "skill"):
        follows = [word for word in words if word.start == mention.end]
        if follows or _claimed(said, mention) or any(m.start == mention.end for m in said.find("check_word")):
            said.use(mention, *follows)
            found.append(Bonus(kind=mention.kind, name=str(mention.value).lower(), half=_halved(said, mention)))
    for word in words:
        if word in said.used:
            continue
        before = said.words[word.start - 1] if word.start else None
        if before and before.plain and _OWNERS & set(said.before(word, 2)):
            found.append(Bonus(kind="", name=before.low, half=_halved(said, said.use(word)[0])))
        elif word.value != "any" and (word.end - word.start > 1 or _claimed(said, word)):
            found.append(Bonus(kind=word.value, half=_halved(said, said.use(word)[0])))
    return found or None


def _claimed(said: Said, mention: Mention) -> bool:
    return said.low(mention.start - 1) in _OWNERS | _ADDING or said.low(mention.end) in _COUNTING


def _halved(said: Said, mention: Mention) -> bool:
    """As in "half of her warlord bonus", or "her warlord bonus at half"."""
    for half in said.unused("half"):
        leads = 0 <= mention.start - half.end <= 3 and not {"and", ","} & set(
            said.after(half, mention.start - half.end)
        )
        trails = 0 <= half.start - mention.end <= 3 and said.low(half.end) not in _OWNERS | {"of", "the"}
        if leads or (trails and not any(m.start == half.end for m in said.find("class", "skill", "bonus_word"))):
            said.use(half)
            return True
    return False


def read_risk(said: Said, _: Play) -> list[int] | None:
    named = [sides for mention in said.take("risk") for sides in (RISK_DICE if mention.value == "reaper" else [4])]
    cues = said.take("risking") or said.find("die_role")
    elsewhere = [m for m in said.mentions if m.literal and m.kind in said.wanted and m.kind != "risking"]
    sizes: list[int] = []
    for mention in said.unused("dice"):
        if said.before(mention, 2) in _LABELLING or any(outer.holds(mention) for outer in elsewhere):
            continue
        notation = Notation.parse(str(mention.value))
        offered = sizes or {"with", "using", "use", "uses"} & set(said.before(mention, 2))
        if notation.sizes == [20] and not cues:
            said.use(mention)  # "roll a d20 for dexterity" names the sign die
        elif (cues or offered) and not any(m.start == mention.end for m in said.find("damage_type", "unit")):
            sizes += notation.sizes
            said.use(mention)
    if wrong := [f"d{sides}" for sides in sizes if sides not in RISK_DICE]:
        raise Refusal(f"A {wrong[0]} can't be a risk die. Pick from {listed(f'd{sides}' for sides in RISK_DICE)}.")
    if len(set(sizes)) < len(sizes):
        raise Refusal("Each size of risk die can be rolled only once. Try different ones, like a d8 and a d10.")
    return sorted({*named, *sizes}) or None


def read_ability(said: Said, scene: Play) -> str | None:
    """Abilities are everyday words too ("the spirit howls"), so the one beside "check" or "save" comes first."""
    found = said.find("ability")
    rolls = said.find("check_word", "save_word")
    beside = [m for m in found if any(m.end == roll.start for roll in rolls)]
    found = beside or [m for m in found if said.in_core(m)] or found
    options = {str(mention.value): str(mention.value) for mention in said.use(*found)}
    return scene.pick("ability", "Which ability", options) if options else None


def saving() -> Any:
    """A field for whether it is a save, even where a longer phrase hides the word: "wisdom save against fear"."""

    def read(said: Said, _: Play) -> bool | None:
        after_ability = any(said.low(m.end) in ("save", "saves", "saving") for m in said.find("ability"))
        return bool(said.take("save_word")) or after_ability or None

    return reads(read, "save_word", default=False)


def sides(said: Said, scene: Play, *, opposed: bool = False) -> tuple[Said, Said]:
    """What is said of the actor, and what of the opponent. Both mark the words that they use on `said`."""
    places = _opposing(said, scene) if opposed or "versus" in said.wanted else set()
    ours = [m for m in said.mentions if m.start not in places]
    return replace(said, mentions=ours), replace(said, mentions=[m for m in said.mentions if m.start in places])


def _opposing(said: Said, scene: Play) -> set[int]:
    """From "against" to the opponent's ability, and any later stretch that opens with "who" or with them."""
    versus = next(iter(said.find("versus")), None)
    pivot = versus or said.verb
    if pivot is None:
        return set()
    later = [
        m for m in said.find("ability", "score") if m.start > pivot.start and said.piece_of(m) == said.piece_of(pivot)
    ]
    end = max((m.end for m in later if m.start < later[0].end), default=0)
    places = set(range(pivot.start + 1, end) if versus else ())
    named = [m for m in said.find("person") if m.names]
    actor = next((m for m in named if m.start < pivot.start), None)
    opponent = next((m for m in named if m.start > pivot.start), None)
    for piece in range(said.piece_of(pivot) + 1, said.words[-1].piece + 1):
        stretch = [i for i, word in enumerate(said.words) if word.piece == piece]
        subject = next((m for m in said.find("person") if m.start in stretch[:3]), None)
        theirs = _could_be(scene, subject, opponent) and not _could_be(scene, subject, actor)
        if theirs or any(said.low(i) in ("who", "which", "whose") for i in stretch[:2]):
            places.update(stretch)
    return places


def _could_be(scene: Play, subject: Mention | None, named: Mention | None) -> bool:
    if not (subject and named):
        return False
    return any(
        name in subject.names or (scene.knows(name) and scene.sheet(name).pronoun == subject.value)
        for name in named.names
    )


def ours(field: Any, *, always: bool = False) -> Any:
    """That field, read without what is said of an opponent who rolls, or with `always`, of any target."""
    reader = field.extra["spec"]
    return reads(
        lambda said, scene: reader.read(sides(said, scene, opposed=always and said.two_sided)[0], scene),
        *reader.kinds,
        question=reader.question,
        expects=reader.expects,
        default=field.default,
        last=reader.last,
    )
