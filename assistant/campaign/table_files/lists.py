"""A table written as a list: with rolls, with bullets or with nothing before each line."""

from __future__ import annotations

import re
from itertools import pairwise

from assistant.campaign.sheet_files.fields import folded
from assistant.campaign.sheet_files.problems import Problem, shown
from assistant.campaign.table_files.layout import DICE, Layout, is_heading, is_sentence
from assistant.campaign.table_files.ranges import DASH, DATE, OPEN, RANGE, Entry

Line = tuple[int, str]

BULLET = re.compile(r"\s*[-*+•‣◦·]\s+")
NUMBERED = re.compile(rf"[*_]*({DATE}|{RANGE})(?![\w%])[*_]*(\s*(?:[.:),;|=]|{DASH}\s)[*_]*\s*|\s+|$)(.*)", re.I)
_ARTICLE = re.compile(r"(an?|the|some|\d\w*) ", re.IGNORECASE)


def is_roll(numbered: re.Match[str]) -> bool:
    """ "3. Wolves" and "1-3 Wolves" begin with a roll, where "3 wolves" may begin with a count."""
    return bool(numbered[2].strip() or "\t" in numbered[2] or re.search(rf"{DASH}|{OPEN}", numbered[1]))


def from_list(lines: list[Line], file_name: str = "") -> Layout:
    bulleted = {number for number, line in lines if BULLET.match(line)}
    texts = [(number, BULLET.sub("", line, 1) if number in bulleted else line) for number, line in lines]
    matches = {number: match for number, line in texts if (match := NUMBERED.fullmatch(line.strip()))}
    numbered, note = sum(map(is_roll, matches.values())) * 2 >= len(texts), ""
    if not numbered and not bulleted and len(matches) >= max(2, len(texts) * 0.6):
        firsts = [int(re.findall(r"\d+", match[1])[0][:6]) or 100 for match in matches.values()]
        numbered = all(before < after for before, after in pairwise(firsts))
        if not numbered or not any(map(is_roll, matches.values())):
            row, match = next(iter(matches.items()))
            taken = "a roll. For counts, put '- ' before each line" if numbered else "a count. For rolls, write '1.'"
            note = f"I took the {match[1]} in row {row} ({shown(match[0])}) for {taken}."
    starts = set(matches) if numbered else bulleted
    if not starts:
        layout = _from_bare_lines(texts, file_name)
        layout.note = note or layout.note
        return layout
    first = min(starts)
    above = [line for number, line in texts if number < first]
    layout = Layout(above[0] if above and above[0].endswith(":") else "", above[::-1], note=note)
    for number, line in texts[len(above) :]:
        if number in starts:
            rolls, text = (matches[number][1], matches[number][3]) if numbered else ("", line)
            layout.entries.append(Entry(number, rolls, text))
        elif line[0].isspace() or (numbered and number in bulleted and layout.entries[-1].line not in bulleted):
            layout.entries[-1] = layout.entries[-1]._replace(text=f"{layout.entries[-1].text} {line.strip()}")
        elif numbered:
            layout.entries.append(Entry(number, "", line))
        else:
            raise Problem(f"row {number} ({shown(line)}) has no bullet, though other rows do. Add one, or indent it.")
    if all(entry.rolls == "1" for entry in layout.entries):  # Markdown numbers these by itself
        layout.entries = [entry._replace(rolls="") for entry in layout.entries]
    return layout


def _from_bare_lines(lines: list[Line], file_name: str) -> Layout:
    entries = [Entry(number, "", line.strip()) for number, line in lines]
    gaps = [place for place, (before, after) in enumerate(pairwise(entries), 1) if after.line - before.line > 1]
    # A title, and perhaps a sentence about the table, may stand apart above rows that are close together.
    apart = gaps[-1] if gaps and gaps[-1] <= 2 and len(entries) > 2 * gaps[-1] else 0
    if apart == 2 and (not is_sentence(entries[1].text) or is_sentence(entries[2].text)):
        apart = 0
    above = apart + (len(entries) > apart + 1 and _is_header(entries[apart:], file_name))
    header = [entry.text for entry in entries[:above]]
    named = [text for text in header if not is_sentence(text) and (apart or text.endswith(":") or DICE.search(text))]
    title = next((text for text in named if not is_heading(text)), "")
    note = f"I took row {entries[0].line} ({shown(header[0])}) for a title." if header else ""
    return Layout(title, header[::-1], entries[above:], note=note)


def _is_header(entries: list[Entry], file_name: str) -> bool:
    first, *others = [entry.text for entry in entries]
    if first.endswith(":") or re.search(rf"\({DICE.pattern}\)$", first, re.IGNORECASE):
        return True
    if len(others) < 2 or (is_heading(first) and not DICE.fullmatch(first) and any(map(is_heading, others))):
        return False
    words = set(folded(first).split())
    if (
        is_heading(first)
        or words == set(folded(file_name).split()) - {"table"}
        or (words & {"table", "encounters"} and not _ARTICLE.match(first))
    ):
        return True
    unlike = (is_sentence, _ARTICLE.match)
    return len(words) <= 2 and len(others) > 2 and any(all(map(test, others)) and not test(first) for test in unlike)
