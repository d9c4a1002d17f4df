"""Who gains and who loses, in a sentence about counters."""

from __future__ import annotations

from typing import Any, NamedTuple

from assistant.games.kit.old import Mention, Said, Scene
from assistant.games.kit.old.referring import NAMED, Group, default_actor, groups, names_of

AnyScene = Scene[Any, Any]
_EACH = {"each", "apiece", "everyone", "everybody"}
_TOGETHER = {"party", "we", "they", "group", "players"}


class Deal(NamedTuple):
    how: str  # "set", "gain", "spend", "give" or "split"
    who: list[str] | None  # whose counter it is; for "give" and "split", who pays
    to: list[str]


def _verb(said: Said) -> Mention | None:
    """The one that says the most: "found", in "has found"."""
    verbs = [m for m in said.find("stock_verb") if said.in_core(m)] or said.find("stock_verb")
    ranked = sorted(verbs, key=lambda m: (m.value != "split", m.value == "set"))
    return ranked[0] if ranked else None


def read_deal(said: Said, scene: AnyScene) -> Deal:
    verb, lows = _verb(said), {word.low for word in said.words}
    how, place = (str(verb.value), verb.start) if verb else ("set", 0)
    if not verb and "'s" not in lows:
        scene.doubt()
    if how == "set" and lows & {"more", "extra", "fewer", "less"} and "no" not in lows:
        how = "gain" if lows & {"more", "extra"} else "spend"
    people = [g for g in groups(said) if g.how != "it" or g.end == place]
    subject = next((g for g in reversed(people) if g.end <= place and not g.lead), None)
    later = [g for g in people if g.start >= place and (g.how in NAMED or not g.possessive)]
    source = next((g for g in later if g.lead == "from" or said.low(g.start - 1) == "off"), None)
    other = next((g for g in later if g is not source), None)
    reader = _People(said, scene, subject)

    if how == "split":
        return reader.sharing([g for g in later if not g.possessive])
    if how == "give":
        return reader.giving(other, pays=said.low(place).startswith("pa"))
    if how in ("gain", "take") and source and source.how != "stranger":
        losers = names_of(source, said, scene)
        takers = reader.known_subject(besides=losers or [])
        return Deal("give", losers, takers) if takers else Deal("spend", losers, [])
    if how == "take":
        how = "gain"
        if "from" not in lows:
            scene.doubt()  # "takes two arrows" is more often a wound
    owner = subject if subject and not (subject.how in ("stranger", "it") and later) else other or source or subject
    if subject and owner is subject and other and other.how != "stranger" and (other.lead or how != "set"):
        scene.doubt()  # "Megan buys Ralph 20 arrows"
    names = names_of(owner, said, scene) if owner else default_actor(scene)
    words = {said.low(i) for i in range(owner.start, owner.end)} if owner else set()
    if how == "gain" and names and len(names) > 1 and not lows & _EACH:
        jointly = words & _TOGETHER or (owner is subject and owner and len(owner.members) > 1)
        if jointly and scene.pick("each", "How is that shared", {"each": False, "split": True}):
            return Deal("split", [], names)
    elif names and len(names) > 1 and words & _TOGETHER and not lows & _EACH:
        scene.doubt()
    return Deal(how, names, [])


class _People:
    def __init__(self, said: Said, scene: AnyScene, subject: Group | None) -> None:
        self.said, self.scene, self.subject = said, scene, subject

    def known_subject(self, besides: list[str]) -> list[str]:
        """Nobody, if it is someone with no sheet or the DM."""
        subject, scene = self.subject, self.scene
        if subject is None or (subject.how == "i" and scene.role == "dm"):
            return [] if scene.role == "dm" else default_actor(scene) or []
        return [] if subject.how == "stranger" else names_of(subject, self.said, scene, besides=besides) or []

    def giving(self, taker: Group | None, *, pays: bool) -> Deal:
        said, scene = self.said, self.scene
        givers = self.known_subject([])
        if self.subject is None and said.low(said.core[0]) in ("and", "then"):
            givers = scene.actors
        if taker and taker.how not in ("stranger", "i"):
            takers = names_of(taker, said, scene, besides=givers)
            if takers and len(takers) > 1 and not _EACH & {word.low for word in said.words}:
                scene.doubt()
            if not takers:
                return Deal("give", givers, list(scene.need("taker", "Who gets it?", "people")))
            return Deal("give", givers, takers) if givers else Deal("gain", takers, [])
        if (taker and said.quote(taker.first)[0].isupper()) or not (pays or self.subject):
            scene.doubt()  # it may be a misspelt friend
        if self.subject and self.subject.how == "stranger":
            return Deal("spend", names_of(self.subject, said, scene), [])
        return Deal("spend", givers or default_actor(scene), [])

    def sharing(self, among: list[Group]) -> Deal:
        said, scene = self.said, self.scene
        takers = [name for group in among for name in names_of(group, said, scene) or []]
        subjects = self.known_subject([])
        if not takers or (among[0].lead == "with" and subjects):
            takers = [*subjects, *takers] if takers or len(subjects) > 1 else [s.name for s in scene.sheets("party")]
        own = len(subjects) == 1 and (
            scene.role != "dm"
            or any(g.possessive for g in groups(said))
            or scene.need("own", f"Does that come out of what {subjects[0]} holds?", "yes")
        )
        return Deal("split", subjects if own else [], sorted(set(takers), key=scene.cast.names.index))
