"""A game's words, read from its vocabulary files.

    names:                  # things with names. The key is a phrase too, and the classifier sees only the kind.
      ability:
        muscle: strength; str
        luck:
    terms:                  # other phrases. Only those listed count.
      effort:               # with a value for each
        1: try harder
        2: try [his|her] hardest
      behind: from behind; in the back      # or with none: the value is True
      steps: |                              # "#" is a number, "%" dice, "@" a character, <kind> a phrase of that kind
        # (steps|paces)
        range [of] #
    modifiers: [effort, behind]     # kinds that are never dropped in silence: unused, they are asked about
    everyday: [difficulty]          # kinds that also turn up in narration ("the heavy door"), where they don't count
    loose: [question]               # kinds of small words, which neither hide other phrases nor are hidden
    ordinary: [stock_verb]          # loose kinds whose words still count as plain talk ("finds", "hand")
    own: [reaper roll]              # phrases that other games refuse, unless they have the words themselves

Phrases are separated by semicolons or lines; under "|", YAML has no traps. Words match in any case and regular
inflection (try, tries, trying, tried). A phrase hides the shorter ones inside it: always if it is plain words, and only
from the moves that read its kind if it has a placeholder. Phrases of the same length don't hide each other.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from assistant.games.kit import templates
from assistant.yamlfile import read_yaml as read_yaml

NESTED = re.compile(r"<(\w+)>")


def lines(entry: str | list[Any] | None) -> list[str]:
    """Phrases or templates, given as a list or as text with semicolons or line breaks between them."""
    items = re.split(r"[;\n]", entry) if isinstance(entry, str) else entry or []
    return [phrase for item in items if (phrase := str(item).strip())]


def data_files(folder: Path, name: str) -> list[Path]:
    """NAME.yml, and NAME/*.yml for what has outgrown one file."""
    return sorted([*folder.glob(f"{name}.yml"), *folder.glob(f"{name}/*.yml")])


@dataclass
class Vocabulary:
    templates: dict[str, list[tuple[Any, str]]] = field(default_factory=dict)  # by kind: (value, template)
    named: set[str] = field(default_factory=set)
    modifiers: set[str] = field(default_factory=set)
    everyday: set[str] = field(default_factory=set)
    loose: set[str] = field(default_factory=set)
    ordinary: set[str] = field(default_factory=set)
    own: list[str] = field(default_factory=list)

    @classmethod
    def read(cls, paths: Iterable[Path]) -> Vocabulary:
        """Later files add to the kinds of earlier ones."""
        vocabulary = cls()
        for path in paths:
            data = read_yaml(path)
            if unknown := set(data) - {"names", "terms", "modifiers", "everyday", "loose", "ordinary", "own"}:
                raise ValueError(f"{path}: unknown sections {sorted(unknown)}")
            for kind, names in data.get("names", {}).items():
                vocabulary.named.add(kind)
                earlier = set(vocabulary.values(kind))
                for name, others in (names if isinstance(names, dict) else dict.fromkeys(lines(names))).items():
                    vocabulary._take_over(set(lines(others)) & earlier, name)
                    vocabulary._add(kind, name, [name.rpartition(".")[2].replace("_", " "), *lines(others)])
            for kind, terms in data.get("terms", {}).items():
                for value, phrases in (terms if isinstance(terms, dict) else {True: terms}).items():
                    vocabulary._add(kind, value, lines(phrases))
            vocabulary.modifiers.update(data.get("modifiers", []))
            vocabulary.everyday.update(data.get("everyday", []))
            vocabulary.loose.update(data.get("loose", []), data.get("ordinary", []))
            vocabulary.ordinary.update(data.get("ordinary", []))
            vocabulary.own += lines(data.get("own"))
        return vocabulary

    def _take_over(self, names: set[str], name: str) -> None:
        """A shared name that a game lists as its own synonym is that game's name for it, with all its phrases."""
        for entries in self.templates.values() if names else ():
            entries[:] = [(name if value in names else value, phrase) for value, phrase in entries]

    def _add(self, kind: str, value: Any, phrases: list[str]) -> None:
        self.templates.setdefault(kind, []).extend((value, phrase) for phrase in phrases)

    def values(self, kind: str) -> list[Any]:
        return list(dict.fromkeys(value for value, _ in self.templates.get(kind, [])))

    def phrases(self, kind: str) -> Iterator[tuple[Any, str]]:
        """Each (value, phrase) of a kind. Words that came from a nested <kind> are marked with a leading "~"."""
        for value, template in self.templates.get(kind, []):
            for phrase in templates.expand(NESTED.sub(self._alternatives, template)):
                yield value, phrase

    def _alternatives(self, nested: re.Match[str]) -> str:
        if nested[1] not in self.templates:
            raise ValueError(f"the vocabulary has no kind {nested[0]}")
        phrases = (phrase.replace("~", "").split() for _, phrase in self.phrases(nested[1]))
        return "(" + "|".join(" ".join(f"~{word}" for word in words) for words in phrases) + ")"
