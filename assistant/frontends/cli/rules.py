"""The `rules` command. It needs neither a campaign nor the language model."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated

import typer

from assistant import games
from assistant.errors import HenchmanError
from assistant.frontends.cli.options import CampaignOption, GameOption, JsonOption, existing_path, report_plugins
from assistant.frontends.cli.output import command_name, console, note, plain, print_json, print_table

if TYPE_CHECKING:
    from assistant.games.kit import Game
    from assistant.tutor.topics import Topic

PAGE_WIDTH = 90


def rules(
    question: Annotated[
        list[str] | None, typer.Argument(metavar="[QUESTION]", help="A question in your own words, or a topic.")
    ] = None,
    campaign: CampaignOption = None,
    game: GameOption = None,
    as_json: JsonOption = False,
) -> None:
    """Explain a rule, or list a game's topics."""
    from assistant.tutor.search import find
    from assistant.tutor.topics import load_topics

    played = _game_meant(campaign, game)
    report_plugins()
    topics = load_topics(played.folder / "rules")
    if not (asked := " ".join(question or ()).strip()):
        if as_json:
            print_json([{"id": topic.id, "title": topic.title} for topic in topics.values()])
        else:
            _list(played, topics)
        return
    topic = topics.get(asked.lower())
    if topic is None:
        found = find(played.folder / "rules", asked)
        if (topic := found.topic) is None:
            nearest = f" The nearest: {', '.join(each.title for each in found.nearest)}." if found.nearest else ""
            raise HenchmanError(f"I know no {played.title} rule for that.{nearest}")
    if as_json:
        print_json({key: getattr(topic, key) for key in ("id", "title", "answer", "detail", "try_saying", "related")})
    else:
        _explain(topic, topics)


def _game_meant(campaign: str | None, game: str | None) -> Game:
    from assistant.campaign import shelf

    if game is not None:
        return games.find(game)
    if campaign is None:
        last = shelf.last_used()
        return games.find((last and shelf.describe(last).game) or games.DEFAULT)
    described = shelf.describe(existing_path(campaign, game))
    if described.problem:
        raise HenchmanError(described.problem)
    return games.find(described.game)


def _list(game: Game, topics: Mapping[str, Topic]) -> None:
    from rich.columns import Columns
    from rich.text import Text

    screen = console()
    if screen.is_terminal:
        screen.print(f"{game.title}: {len(topics)} topics", style="bold")
        titles = sorted((plain(topic.title) for topic in topics.values()), key=str.casefold)
        screen.print(Columns(map(Text, titles), padding=(0, 3), column_first=True))
    else:
        print_table(["Topic", "Title"], [[topic.id, topic.title] for topic in topics.values()])
    note(f'Ask with: {command_name()} rules --game {game.name} "{next(iter(topics.values())).title.lower()}"')


def _explain(topic: Topic, topics: Mapping[str, Topic]) -> None:
    from rich.text import Text

    lines = [
        Text(plain(topic.title), "bold"),
        Text(plain(f"{topic.answer}\n\n{topic.detail}\n")),
        Text.assemble(("Try: ", "dim"), Text(", then: ", "dim").join(Text(plain(t), "cyan") for t in topic.try_saying)),
    ]
    if topic.related:
        lines.append(Text.assemble(("See also: ", "dim"), plain(", ".join(topics[t].title for t in topic.related))))
    screen = console()
    for line in lines:
        screen.print(line, width=min(screen.width, PAGE_WIDTH), soft_wrap=not screen.is_terminal)
