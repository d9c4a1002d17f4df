"""A new character, said back in a DM's words."""

from __future__ import annotations

from collections.abc import Sequence

from assistant.games.common.belongings import carried, tangible
from assistant.games.kit import Game, Meter, Sheet, listed
from assistant.games.kit.wording import capitalised, joined, with_article


def base_of(name: str) -> str:
    """The "Orc" of "Orc 2"."""
    base, _, tag = name.rpartition(" ")
    return base if base and tag.isdecimal() else name


def roll_call(names: Sequence[str]) -> str:
    alike = len(names) > 3 and len(set(map(base_of, names))) == 1
    return f"{names[0]} to {names[-1]}" if alike else listed(names)


def kin_and_class(sheet: Sheet) -> str:
    """As in "level 3 elf wizard", of what the game's own fields don't hold."""
    about = sheet.described_as
    return joined(f"level {about.level}" * (about.level is not None), about.kin, about.calling)


def _limit(sheet: Sheet, meter: Meter) -> str:
    """A meter that fills up is spoken of by its limit, which most games call hit points."""
    if meter.fills and meter.maximum == sheet.look_up("hp"):
        return f"{meter.maximum} hit points"
    return f"{meter.label} {'up to ' * meter.fills}{meter.maximum}"


def read_back(game: Game, sheet: Sheet) -> str:
    """All that sets it apart from a blank sheet, and what it still lacks."""
    card, blank = sheet.card(), game.sheet.create(sheet.name, {"side": sheet.side}).card()
    things = {name for item, held in tangible(game, sheet) for name in (item.name, held and held.name) if name}
    things |= {"attacks", "weapons", "armour"} if things else set()
    rows = [
        f"{label}: {text}"
        for label, text in card.rows
        if (label, text) not in blank.rows and label.lower() not in things and game.outfit.stacks
    ]
    about = kin_and_class(sheet)
    meters = [meter for meter in card.meters if not (meter.fills and meter in blank.meters)]
    figures = list(dict.fromkeys(_limit(sheet, meter) for meter in meters))
    figures += [
        *(f"{label} {text}" for label, text in card.facts if (label, text) not in blank.facts),
        *card.conditions,
    ]
    gear, needs = carried(game, sheet), game.needs(sheet)
    plain = {f"{held.name} ({held.summary})" for _, held in tangible(game, sheet) if held and held.summary in figures}
    gear = [each for each in gear if each.removeprefix("a ") not in plain]  # nameless armour is among the figures
    sentences = [
        ", ".join(
            filter(None, [with_article(about) if about else "", card.note * (card.note != blank.note), *figures])
        ),
        *rows,
        f"with {listed(gear)}" * bool(gear),
        f"played by {sheet.player}" * bool(sheet.player),
        f"I'll ask for {listed(needs)} when a roll needs {'them' if len(needs) > 1 else 'it'}" * bool(needs),
    ]
    return " ".join(f"{capitalised(sentence)}." for sentence in sentences if sentence)
