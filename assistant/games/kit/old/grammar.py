"""The grammar that tells who does what to whom."""

from __future__ import annotations

from assistant.games.kit.compat.said import Mention, Said
from assistant.games.kit.old.referring import LEADS, NAMED, Group, groups

_PREPOSITIONS = LEADS - {"for", "from"}  # those two may lead to the actor
_PASSIVE = {"is", "'s", "are", "'re", "gets", "get", "got", "was", "were", "been", "being", "getting", "be"}
THIRD_PERSON = {"he", "she", "it", "they"}


def candidates(said: Said) -> list[Group]:
    """The groups that could be a subject or an object: not "his" or "your", nor one that another field took."""
    return [g for g in groups(said) if not (g.possessive and g.how not in NAMED) and not is_taken(said, g)]


def is_taken(said: Said, group: Group) -> bool:
    return any(outer.holds(group.first) and outer.kind in said.claimed for outer in said.mentions)


def is_passive(said: Said, verb: Mention) -> bool:
    before = said.before(verb, 2)
    if before[:1] == ["'s"] and before[-1] not in ("'s", "also", "now", "just", "then"):
        before = before[1:]  # "the giant's club hits" is a possessive
    return bool(_PASSIVE & {*before, said.low(verb.start)})


def passive_agent(said: Said) -> Group | None:
    """The orc in "Ralph is attacked by the orc", for a move with a target."""
    if not (said.verb and said.two_sided and is_passive(said, said.verb)):
        return None
    return next((g for g in groups(said) if g.lead == "by" and g.start > said.verb.start and g.how in NAMED), None)


def _is_nobody(said: Said, group: Group) -> bool:
    """The "it" of "it would be a hard check"."""
    following = [
        low for low in said.after(group.first, 5) if low not in ("would", "will", "'ll", "'d", "going", "to", "gonna")
    ]
    if group.how == "it" and said.before(group.first) == ["if"] and following[:1] in (["hits"], ["lands"], ["works"]):
        return True
    stated = [low for low in following if low not in ("'s", "is", "was", "be")]
    return (
        group.how == "it"
        and len(stated) < len(following)
        and stated[:1] in (["a"], ["an"], ["your"], ["time"])
        and not said.find("sheet_trait")
    )


def is_purpose(said: Said, group: Group) -> bool:
    """Zitto, in "a muscle check to pull Zitto up"."""
    if not said.verb or said.two_sided or group.start < said.verb.end or group.lead in ("for", "from") or group.alone:
        return False
    between = range(said.verb.end, group.start - 1)
    return (
        any(said.low(i) == "to" and said.words[i + 1].plain for i in between)
        and not group.subject
        and said.low(group.start - 1) != "if"
    )


def _subjects(said: Said, every: list[Group], named: list[Group]) -> list[Group]:
    """The names before the verb, those in its own piece first."""
    verb = said.verb
    if verb is None:
        return named
    before = [g for g in named if g.start <= verb.start]
    beside = [g for g in before if said.piece_of(g.first) == said.piece_of(verb)]
    opening = [g for g in every if g.end <= verb.start and g.subject and (g.first.names or g.how in THIRD_PERSON)]
    if said.two_sided and opening and not any(g.subject or g.start == verb.start for g in beside):
        first = next(i for i, word in enumerate(said.words) if word.piece == said.piece_of(verb))
        if said.piece_of(opening[-1].first) == said.piece_of(verb) or said.low(first) in ("and", "but", "then"):
            return opening[-1:]  # "he drops his shoulder and gets the orc in a grapple"
    within = [g for g in named if verb.start < g.start < verb.end and not (said.two_sided and g.end == verb.end)]
    return beside or before or ([] if said.two_sided and any(g.first.names for g in opening) else within)


def actor_group(said: Said) -> Group | None:
    """The words that say who acts, by the strongest sign that the sentence gives."""
    if agent := passive_agent(said):
        return agent
    verb = said.verb.start if said.verb else said.core[1]
    every = [g for g in groups(said) if not is_taken(said, g) and not _is_nobody(said, g)]
    core = [g for g in every if said.in_core(g.first)]
    known = [g for g in core if g.how in NAMED - {"stranger"}]
    known = [g for g in known if not is_purpose(said, g)]
    subjects = _subjects(said, every, [g for g in known if g.lead not in _PREPOSITIONS])
    beside = [g for g in core if g.how != "it" or not said.verb or said.piece_of(g.first) == said.piece_of(said.verb)]
    pronouns = [g for g in beside if g.how in THIRD_PERSON and g.start < verb and g.subject]
    if any(g.how == "you" and g.lead in ("from", "for") for g in core):
        pronouns = []
    addressed = [g for g in every if g.how in NAMED and (g.alone or said.before(g.first) in (["need"], ["want"]))]
    you = [g for g in core if g.how == "you"]
    narrated = [g for g in every if g.end <= said.core[0] and g.subject and g.how in NAMED | {"he", "she", "they"}]
    listener = any(g.how == "you" and g.end <= said.core[0] for g in every)
    if listener:
        # "The giant roars at you" is about the listener, unless someone is named after that.
        last = max(g.start for g in every if g.how == "you" and g.end <= said.core[0])
        narrated = [g for g in narrated if g.start > last and g.how == "name" and said.low(said.core[0]) == "and"]

    def aimed(group: Group) -> bool:
        """The "for" of "goes for Brenna" belongs to the verb."""
        return said.two_sided and verb < group.start - 1 < (said.verb.end if said.verb else 0)

    ranked = [
        subjects if said.two_sided else subjects[::-1],
        [g for g in core if g.how == "stranger" and g.start < verb and g.subject],
        []
        if pronouns or (said.two_sided and you)
        else [g for g in known if g.lead in ("for", "from") and not aimed(g)],
        [] if pronouns else sorted(addressed, key=lambda g: (g.how == "stranger", abs(g.start - verb))),
        pronouns,
        [g for g in known if g.possessive and (not said.two_sided or len(known) > 1) and g.lead not in _PREPOSITIONS],
        [] if said.two_sided else known,
        [g for g in core if g.how in THIRD_PERSON - {"it"} and g.lead in ("for", "from")],
        [g for g in you if not g.possessive],
        [
            g
            for g in every
            if g.how in NAMED and g.lead in ("for", "from") and not aimed(g) and (not you or g.how != "stranger")
        ],
        [g for g in narrated[::-1] if g.how != "stranger"],
        [g for g in core if g.how in THIRD_PERSON - {"it"} and not said.two_sided and not listener],
        you,
        [g for g in core if g.how == "we" and g.start < verb and said.low(g.end) not in ("need", "'ll", "want")],
        [g for g in core if g.how == "stranger" and not said.two_sided and g.lead not in _PREPOSITIONS],
        [g for g in every if g.how in ("he", "she") and g.subject and not listener],
        [g for g in every if g.how in NAMED - {"stranger"} and g.subject and g.start >= said.core[1]],
        [g for g in core if g.how == "i"],
    ]
    return next((options[0] for options in ranked if options), None)
