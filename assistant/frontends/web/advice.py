"""What is wrong with a file, for someone who is at the page."""

import re

# The readers advise the terminal's user. The page has a control for each of these.
_ON_THE_PAGE = {
    r"Import with --replace to overwrite (that sheet|it)": r"Tick “Replace” to overwrite \1",
    r"with --name": "in the Name box",
    r"`henchman export --template` writes a file to fill in": "Export this party to see what a file looks like",
    r", character \d+ \((.+?)\):": r", \1:",
}
_PLACE = re.compile(r"(?<=: )(\w+(?:\.\w+)*)(?=: )")


def for_the_page(message: str) -> str:
    for advice, instead in _ON_THE_PAGE.items():
        message = re.sub(advice, instead, message)
    return _PLACE.sub(lambda place: re.sub(r"[._]", " ", place[0]), message)
