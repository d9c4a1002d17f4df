"""Holds the reader's marks to what a request can be. Word by word, it may cut a name or a request in two."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import dropwhile, groupby, pairwise

from assistant.games.kit.fields import FIELD
from assistant.language.frames import PEOPLE
from assistant.language.marks import Marked, Span
from assistant.language.matches import Sentence, longest

# A request has one of each of these, so two requests with none in common are halves of one.
_SINGLE = {"thing", "name", "tested", "target", "amount", "condition", "time", "text", "price"}
_ITEMISED = {"give", "buy", "sell", "hand", "lose", "equip", "unequip", "use", "learn", "forget"}  # a request a thing
_ROLLED = {"check", "save", "attack", "cast", "initiative"}  # "a check for Pip, and Orla with a boon" is two
_PERSONAL = {"check", "save", "attack", "cast", "damage", "heal", "set", "look"}  # a request for each who differs
_STATED = {"condition", "lift", "equip", "learn", "set", "rest", "sleep"}
_NEAR = 4  # words between the halves of a request, and thrice that if one half could not stand alone


def coherent(marks: Sequence[Marked], sentence: Sentence) -> list[Marked]:
    whole: list[Marked] = []
    for marked in (_with_subject(each._replace(spans=_snapped(each, sentence)), sentence) for each in marks):
        if whole and _are_one_group(whole[-1], marked, sentence):
            whole[-1] = whole[-1]._replace(end=marked.end, spans=(*whole[-1].spans, *marked.spans))
        else:
            whole.append(_joined(whole.pop(), marked) if whole and _are_halves(whole[-1], marked, sentence) else marked)
    if whole and whole[-1].verb == "correct" and len(sentence.words) - whole[-1].end < _NEAR:
        whole[-1] = whole[-1]._replace(end=len(sentence.words))  # so few words after a correction are no story
    parts = [part for marked in whole for part in _cut(marked, _repeats(marked) or _items(marked, sentence))]
    parts = [each for part in parts for each in _with_one_singled_out(part, sentence)]
    return [each for part in parts for own in _with_figures_apart(part, sentence) for each in _with_gear_apart(own)]


def _snapped(marked: Marked, sentence: Sentence) -> tuple[Span, ...]:
    """A name, a thing or a field's name of several words is one slot, with its first word's role.

    A figure's name that stands just before a value is its field, dice just before a newcomer are how many, and whoever
    a newcomer is played by is a name.
    """
    spans: list[Span] = []
    for span in marked.spans:
        last = spans[-1] if spans else None
        touching = last and (last.role, last.end) == (span.role, span.start) and span.role in ("thing", "name", *PEOPLE)
        named = any(m.names and m.start == span.start for m in sentence.matches)
        spans.append(spans.pop()._replace(end=span.end) if touching and not named else span)
    for match in longest(m for m in sentence.matches if m.end - m.start > 1 and (m.names or m.kind == FIELD)):
        within = [span for span in spans if span.start < match.end and match.start < span.end]
        roles = PEOPLE if match.names else {"field"}
        if within and match.end <= marked.end and not match.literal and all(span.role in roles for span in within):
            start, end = max(marked.start, min(match.start, within[0].start)), max(match.end, within[-1].end)
            spans = [*(span for span in spans if span not in within), within[0]._replace(start=start, end=end)]
            spans.sort(key=lambda span: span.start)
    headed = marked.verb == "set" and {span.role for span in spans} == {"who", "value"}  # "mojo for tonight: Pip 7"
    for match in longest(m for m in sentence.matches if m.kind == FIELD and marked.verb in ("add", "prep", "set")):
        free = marked.start <= match.start and not any(s.start < match.end and match.start < s.end for s in spans)
        before = [span.role for span in spans if span.end <= match.start][-1:]
        beside = before not in (["field"], ["thing"]) and ("value", match.end) in [span[:2] for span in spans]
        if free and (beside or (headed and not before)):
            spans = sorted([*spans, Span("field", match.start, match.end)], key=lambda span: span.start)
    played = (m for m in sentence.matches if m.kind == "played_by" and marked.verb in ("add", "roll_up"))
    for at in (m.end if m.value == "last" else m.start - 1 for m in played):
        free = marked.start <= at < marked.end and not any(span.start <= at < span.end for span in spans)
        if free and sentence.written(at, at + 1).istitle() and not _is_pronoun(Span("", at, at + 1), sentence):
            spans = sorted([*spans, Span("name", at, at + 1)], key=lambda span: span.start)
    if marked.verb in ("add", "prep") and not any(span.role == "amount" for span in spans):
        before_names = [span.start - 1 for span in spans if span.role == "name" and span.start > marked.start]
        dice = [at for at in before_names if sentence.words[at].kind == "dice" and all(s.end != at + 1 for s in spans)]
        spans = sorted([*spans, *(Span("amount", at, at + 1) for at in dice[:1])], key=lambda span: span.start)
    for span in spans[:]:  # the "of" of "all of Wren's" is nobody
        linking = all(
            any(m.kind == "someone" and m.start == place for m in sentence.matches) for place in range(*span[1:3])
        )
        if span.role in PEOPLE and linking and not any(word.kind for word in sentence.words[span.start : span.end]):
            spans.remove(span)
    return tuple(spans)


def _with_subject(marked: Marked, sentence: Sentence) -> Marked:
    """The pronoun that opens a statement about a sheet is whose it is."""
    subject = Span("who", marked.start, marked.start + 1)
    taken = any(span.role in PEOPLE or span.start == marked.start for span in marked.spans)
    if marked.verb not in _STATED or taken or not _is_pronoun(subject, sentence, ("he", "she", "they")):
        return marked
    return marked._replace(spans=(subject, *marked.spans))


def _are_one_group(first: Marked, second: Marked, sentence: Sentence) -> bool:
    """Harm with no amount, or a request with nothing but people, cut off in the middle of "Pip and Orla"."""
    if not (first.verb == second.verb and first.spans and second.spans):
        return False
    one, other, roles = first.spans[-1], second.spans[0], {span.role for span in first.spans}
    link = sentence.written(one.end, max(one.end + 1, other.start)) if one.role == other.role == "who" else ""
    if first.verb in ("damage", "heal"):
        return link == "and" and "amount" not in roles
    return link in ("and", ",", ", and") and roles == {"who"} and first.verb not in _ROLLED


def _are_halves(first: Marked, second: Marked, sentence: Sentence) -> bool:
    ours, theirs = ({span.role for span in each.spans} for each in (first, second))
    lacking = ours == {"who"} and first.verb in ("check", "save", "cast")
    lacking |= theirs == {"target"} and "target" not in ours
    if (first.verb, first.mood) != (second.verb, second.mood) or second.start - first.end > _NEAR * (1 + 2 * lacking):
        return False
    if first.verb in ("add", "prep"):
        played = {m.end for m in sentence.matches if (m.kind, m.value) == ("played_by", "last")}
        return not any(span.role in ("name", "amount", "who") and span.start not in played for span in second.spans)
    if first.verb == "attack" and theirs == {"target"} <= ours and _is_pronoun(second.spans[0], sentence):
        return not any(word.low.isalpha() for word in sentence.words[second.spans[0].end :][:1])  # as "again" would be
    before, after = ([span for span in each.spans if span.role == "who"] for each in (first, second))
    said = {sentence.written(*span[1:3]).lower() for span in (*before, *after)}
    pronoun = any(_is_pronoun(span, sentence) for span in after)
    if first.verb in ("rest", "sleep") and ours == {"who"} and _is_pronoun(before[0], sentence, ["they"]):
        return True  # "they find a dry spot, and the party rests"
    if "face" in theirs - ours and theirs <= {"who", "face"} and (pronoun or not after):
        return True  # "her dice came up 9"
    same = not (before and after) or len(said) == 1 or (pronoun and len(after) == 1 and "target" not in ours)
    return (
        same and not ours & theirs & _SINGLE and not ("field" in ours and "value" in theirs and "field" not in theirs)
    )


def _is_pronoun(span: Span, sentence: Sentence, among: Sequence[str] = ("he", "she", "it", "they", "you")) -> bool:
    return any(m.value in among and (m.start, m.end) == span[1:3] for m in sentence.matches)


def _joined(first: Marked, second: Marked) -> Marked:
    named = {span.role for span in first.spans} & {"who", "target"}
    spans = (*first.spans, *(span for span in second.spans if span.role not in named))
    return first._replace(end=second.end, spans=spans, confidence=max(first.confidence, second.confidence))


def _repeats(marked: Marked) -> list[int]:
    """Where the same two roles come round again: "muscle for Pip, luck for Orla"."""
    for role in ("tested", "target", "amount", "field") if marked.verb in _PERSONAL else ():
        spans = [span for span in marked.spans if span.role in ("who", role)]
        runs = [next(run) for _, run in groupby(spans, key=lambda span: span.role)]
        if len(runs) > 3 and len(runs) % 2 == 0:
            return [run.start for run in runs[2::2]]
    return []


def _items(marked: Marked, sentence: Sentence) -> list[int]:
    """After the last comma or "and" before each further thing."""
    things = [span for span in marked.spans if span.role == "thing"] if marked.verb in _ITEMISED else []
    cuts = []
    for before, thing in pairwise(things):
        breaks = [
            place + 1 for place in range(before.end, thing.start) if sentence.words[place].low in (",", "and", ";")
        ]
        counts = [span.start for span in marked.spans if span.role == "amount" and span.end == thing.start > before.end]
        known = any(m.start == thing.start and m.kind in sentence.lexicon.fields for m in sentence.matches)  # its skill
        cuts += [] if known else breaks[-1:] or counts
    return cuts


def _cut(marked: Marked, cuts: Sequence[int]) -> Iterator[Marked]:
    for start, end in pairwise([marked.start, *cuts, marked.end]):
        yield marked._replace(start=start, end=end, spans=tuple(s for s in marked.spans if start <= s.start < end))


def _with_one_singled_out(marked: Marked, sentence: Sentence) -> list[Marked]:
    """One of a group who is named again, with only options, has a modifier of their own."""
    people = [span for span in marked.spans if span.role == "who"]
    said = [sentence.written(span.start, span.end).lower() for span in people]
    if marked.verb not in _PERSONAL or len(set(said)) < 2 or said[-1] not in said[:-1]:
        return [marked]
    group, one = _cut(marked, [people[-1].start])
    return [group, one._replace(verb="modify")] if {span.role for span in one.spans[1:]} == {"option"} else [marked]


def _with_figures_apart(marked: Marked, sentence: Sentence) -> Iterator[Marked]:
    """A figure of the sheet's, said before any thing, is the owner's own: "they have 7 hit points and a knife"."""
    first = next((span for span in marked.spans if span.role == "thing"), None) if marked.verb == "give" else None
    before = [span for span in marked.spans if first and span.end <= first.start and span.role in ("field", "value")]
    named = any(m.kind == FIELD and m.start == span.start for span in before for m in sentence.matches)
    if named and len({span.role for span in before}) == 2 and first and first.start - before[-1].end > 1:
        own, rest = _cut(marked, [before[-1].end])
        yield from (own._replace(verb="set"), rest)
    elif later := _own_figure_after(marked, sentence):
        rest, own = _cut(marked, [later])
        yield from (rest, own._replace(verb="set"))
    else:
        yield marked


def _own_figure_after(marked: Marked, sentence: Sentence) -> int:
    """So is one that is called theirs, after a thing's figures: "Pip is a level 4 thief, and her hit points are 9"."""
    theirs = {m.end for m in sentence.matches if m.kind == "person" and m.value in ("he", "she", "they")}
    figures = {m.start for m in sentence.matches if m.kind == FIELD}
    for place, span in enumerate(marked.spans if marked.verb in ("give", "set", "learn") else ()):
        before, after = ({each.role for each in part} for part in (marked.spans[:place], marked.spans[place:]))
        if (
            span.role == "field"
            and span.start in theirs & figures
            and {"thing", "value"} <= before
            and "value" in after
        ):
            return span.start - 1
    return 0


def _with_gear_apart(marked: Marked) -> Iterator[Marked]:
    """A thing with figures, among a newcomer's own, is given to them."""
    gear: list[list[Span]] = []
    # Before any name, the thing of a `prep` is its encounter.
    own = dropwhile(lambda span: marked.verb == "prep" and span.role != "name", marked.spans)
    for before, span in pairwise(own if marked.verb in ("add", "prep") else ()):
        if before.role == "thing" and span.role == "value":
            gear.append([before, span])
        elif gear and gear[-1][-1] == before and span.role in ("value", "option"):
            gear[-1].append(span)
    given = [span for spans in gear for span in spans]
    yield marked._replace(spans=tuple(span._replace(role="void") if span in given else span for span in marked.spans))
    for spans in gear:
        yield marked._replace(verb="give", start=spans[0].start, end=spans[-1].end, spans=tuple(spans))
