"""Draws a reply: the outcome in its colour, the arithmetic under it, then any odds, sheets and tables."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from rich import box
from rich.columns import Columns
from rich.console import Console, Group, RenderableType
from rich.padding import Padding
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from assistant.frontends.cli.output import console, plain
from assistant.games.kit.wording import capitalised, percent
from assistant.reply import Reply

Data = Mapping[str, Any]

# The terminal's own named colours, which suit both a light and a dark theme.
TONES = {"good": "green", "mixed": "yellow", "bad": "red", "plain": ""}
STATUSES = {"asked": "cyan", "refused": "yellow"}
BAR_WIDTH, METER_WIDTH, CARD_WIDTH, SHEET_WIDTH, WIDEST = 30, 10, 38, 78, 120
MOST_DICE, LONGEST_BOLD = 24, 150


def print_reply(reply: Reply, screen: Console | None = None) -> None:
    """A pipe gets the reply's text and no more."""
    screen = screen or console()
    if screen.is_terminal:
        screen.print(drawn(reply, screen.width), width=min(screen.width, WIDEST))
    else:
        print(plain(reply.text), file=screen.file, flush=True)


def drawn(reply: Reply, width: int = 80) -> RenderableType:
    if reply.status != "done" or not reply.parts:
        return _text(reply.text, STATUSES.get(reply.status, ""))
    screen = [Text("Behind the screen:", "magenta")] if any(ruling.get("secret") for ruling in reply.rulings) else []
    return Group(*screen, *(piece for part in reply.parts for piece in _part(part, width)))


def _text(value: object, style: str = "") -> Text:
    return Text(plain(value), style=style)


def _part(part: Data, width: int) -> Iterator[RenderableType]:
    headline = _text(part["headline"])
    if len(headline) <= LONGEST_BOLD:  # a paragraph in bold is hard to read
        headline.stylize(f"bold {TONES.get(part.get('tone', ''), '')}")
    if 0 < len(part.get("dice") or ()) <= MOST_DICE:
        headline.append(" ")
        for die in part["dice"]:
            headline.append(" ").append(f"d{die['sides']}", "dim")
            headline.append(f"[{die['face']}]", "bold" if die.get("counted", True) else "dim")
    if headline:
        yield headline
    if detail := _not_drawn(part):
        yield _text(detail)
    if part.get("bars"):
        yield Padding(_odds(part["bars"], min(BAR_WIDTH, width // 3)), (0, 2), expand=False)
    if cards := part.get("cards"):
        yield card(cards[0], whole=True) if len(cards) == 1 else Columns([card(each) for each in cards], padding=0)
    for panel in part.get("panels") or ():
        yield _panel(panel)


def _not_drawn(part: Data) -> str:
    """The detail, less what the bars or the card are about to show."""
    detail: str = part.get("detail") or ""
    if bars := part.get("bars"):
        outcomes = ", ".join(f"{bar['label']} {percent(bar['chance'])}" for bar in bars)
        detail = detail.removeprefix(f"{capitalised(outcomes)}.").strip()
    if len(part.get("cards") or ()) == 1:
        rows = {f"{label}: {value}".casefold() for label, value in part["cards"][0]["rows"]}
        detail = "\n".join(line for line in detail.splitlines() if line.casefold() not in rows)
    return detail


def _bar(share: float, width: int, style: str) -> Text:
    """Never quite empty or quite full unless it really is."""
    filled = round(min(max(share, 0), 1) * width)
    if 0 < share < 1:
        filled = min(max(filled, 1), width - 1)
    return Text.assemble(("█" * filled, style), ("·" * (width - filled), "dim"))


def _odds(bars: Sequence[Data], width: int) -> Table:
    chart = Table.grid(padding=(0, 1))
    chart.add_column()
    chart.add_column(no_wrap=True)
    chart.add_column(justify="right", no_wrap=True)
    for bar in bars:
        style = TONES.get(bar.get("tone", "")) or "cyan"
        chart.add_row(_text(bar["label"]), _bar(bar["chance"], width, style), _text(percent(bar["chance"])))
    return chart


def _meters(meters: Sequence[Data]) -> Table:
    grid = Table.grid(padding=(0, 1))
    for meter in meters:
        share = meter["value"] / meter["maximum"] if meter["maximum"] > 0 else 0
        left = 1 - share if meter.get("fills") else share
        style = "green" if left > 0.5 else "yellow" if left > 0.25 else "red"
        figures = _text(f"{meter['value']}/{meter['maximum']}")
        grid.add_row(_text(meter["label"], "dim"), _bar(share, METER_WIDTH, style), figures)
    return grid


def card(character: Data, *, whole: bool = False) -> Panel:
    """A glance, or with `whole` the rest of the sheet too."""
    body: list[RenderableType] = []
    if character.get("note"):
        body.append(_text(character["note"], "italic"))
    if character.get("meters"):
        body.append(_meters(character["meters"]))
    if facts := character.get("facts"):
        body.append(Text("  ").join(Text.assemble(_text(f"{name} ", "dim"), _text(value)) for name, value in facts))
    if character.get("conditions"):
        body.append(_text(", ".join(character["conditions"]), "yellow"))
    rows = character.get("rows") if whole else None
    if rows:
        grid = Table.grid(padding=(0, 2))
        for label, value in rows:
            grid.add_row(_text(label, "dim"), _text(value))
        body += [Text(), grid] if body else [grid]
    border = "dim" if character.get("down") else "red" if character.get("side") == "foes" else "blue"
    title = _text(character["name"], "bold")
    width = SHEET_WIDTH if rows else CARD_WIDTH
    return Panel(Group(*body), title=title, title_align="left", border_style=border, width=width)


def _panel(panel: Data) -> RenderableType:
    table = Table(box=box.ROUNDED, border_style="dim", show_header=any(panel["columns"]))
    for place, column in enumerate(panel["columns"]):
        style = "bold cyan" if place == panel.get("marked") else ""
        table.add_column(_text(column), style=style, header_style=style or "bold", overflow="fold")
    for row in panel["rows"]:
        table.add_row(*map(_text, row))
    return Group(_text(panel["title"], "dim"), table)
