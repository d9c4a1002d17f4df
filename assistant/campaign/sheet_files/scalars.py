"""Single values as people write them: "+2", "12.0", "Yes", "She/Her"."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from decimal import Decimal, InvalidOperation
from typing import Any

from assistant.campaign.sheet_files.fields import folded
from assistant.campaign.sheet_files.problems import Problem, shown, suggestion
from assistant.games.kit import listed
from assistant.games.kit.sheet import MAX_NUMBER

MAX_TEXT = 2000

_TRUTHS = dict.fromkeys(["true", "yes", "y", "on", "x", "1", "1.0", "✓", "✔"], True)
_TRUTHS |= dict.fromkeys(["false", "no", "n", "off", "0", "0.0"], False)
_OTHER_WORDS = {
    "he": ["him", "he him", "he him his", "male", "m"],
    "she": ["her", "she her", "she her hers", "female", "f"],
    "they": ["them", "they them", "they them theirs"],
    "it": ["its", "it its"],
    "party": ["pc", "ally", "allies", "hero", "heroes", "friend"],
    "foes": ["foe", "enemy", "enemies", "monster", "monsters"],
}
_DASHES = str.maketrans("−–", "--")
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}(?P<gap>[,. '’_])\d{3}(?:(?P=gap)\d{3})*(?P<decimals>[.,]\d\d?)?")


def text(value: Any) -> str:
    if isinstance(value, dict | list):
        raise Problem(f"I expected one value, not {shown(value)}.")
    written = str(value).lower() if isinstance(value, bool) else str(value)
    written = " ".join(written.replace("\u200b", "").split())
    if len(written) > MAX_TEXT:
        raise Problem(f"it is over {MAX_TEXT:,} characters long, which is the limit.")
    if not written.isprintable() and any(unicodedata.category(letter) in ("Cc", "Cs") for letter in written):
        raise Problem(f"{shown(written)} holds a control character.")
    return written


def notation(value: Any) -> str:
    """For dice, where a plain number may stand too."""
    return re.sub(r"^([+-]?\d+)[.,]0+$", r"\1", text(value).translate(_DASHES))


def number(value: Any) -> Decimal:
    written = re.sub(r"^([+-]) ", r"\1", text(value).translate(_DASHES))
    if grouped := _THOUSANDS.fullmatch(written):
        if grouped["gap"] == "." and written.count(".") == 1 and not grouped["decimals"]:
            raise Problem(f"{shown(value)} could be thousands or a decimal. Write it with no point.")
        written = written[: grouped.start("decimals")] if grouped["decimals"] else written
        written = written.replace(grouped["gap"], "") + (grouped["decimals"] or "")
    try:
        amount = Decimal(written.replace(",", "."))
        if not amount.is_finite():
            raise InvalidOperation
    except InvalidOperation:
        raise Problem(f"{shown(value)} is not a number.") from None
    if amount.copy_abs() > MAX_NUMBER:
        raise Problem(f"{shown(value)} is past {MAX_NUMBER:,}, which is the limit.")
    return amount


def whole_number(value: Any) -> int:
    amount = number(value)
    if amount != amount.to_integral_value():
        raise Problem(f"{shown(value)} is not a whole number.")
    return int(amount)


def truth(value: Any) -> bool:
    if (written := text(value).lower()) not in _TRUTHS:
        raise Problem(f"{shown(value)} is neither yes nor no.")
    return _TRUTHS[written]


def choice(value: Any, choices: Sequence[Any]) -> Any:
    written = text(value)
    for option in choices:
        if written == str(option):
            return option
    for option in choices:
        if folded(written) in (folded(str(option)), *_OTHER_WORDS.get(option, ())) and isinstance(option, str):
            return option
    if all(isinstance(option, int) for option in choices) and (amount := whole_number(value)) in choices:
        return amount
    names = [str(option) for option in choices if option != ""]
    raise Problem(f"{shown(value)} is not one of {listed(names, 'or')}.{suggestion(written, names)}")
