"""What an evening came to: who was fought, hurt and felled, the loot, the notes, and the party's best and worst rolls.

It knows no game. Harm is read from the meters on a character's card, and a roll's merit from its tone and its figure.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from assistant.games.common.belongings import STASH, Stash, tangible
from assistant.games.common.notes import NOTE
from assistant.games.common.supplies import amount_of
from assistant.games.kit import Card, Game, Sheet, listed
from assistant.games.kit.nouns import plural
from assistant.games.kit.records import SHEET, Diff
from assistant.reply import Reply

_TONES = {"bad": -1, "mixed": 0, "plain": 0, "good": 1}
_ROLLED = ("attack", "cast", "defend")  # a weapon that is first named in one of these was theirs all along
_BOOKKEEPING = {"edit", "create", "counter", "note", "xp"}  # kinds of ruling


class Roll(NamedTuple):
    merit: tuple[int, int]
    headline: str


Things = list[tuple[str, int]]


class Reading(NamedTuple):
    sheet: Sheet
    card: Card
    things: Things


@dataclass
class Recap:
    game: Game
    party: set[str]
    with_foes: bool = True  # whether their harm may be shown
    readings: dict[str, Reading] = field(default_factory=dict)  # of sheets, which recaps of one evening can share
    harm: dict[str, dict[str, None]] = field(default_factory=dict)  # by name, the meters that were harmed
    cards: dict[str, Card] = field(default_factory=dict)  # the latest of each who is still at the table
    fallen: dict[str, bool] = field(default_factory=dict)  # whether they died
    rolls: list[Roll] = field(default_factory=list)
    fought: dict[str, None] = field(default_factory=dict)
    gained: Counter[str] = field(default_factory=Counter)
    spent: Counter[str] = field(default_factory=Counter)
    outfitting: set[str] = field(default_factory=set)  # the sheets that were made since anything was last played
    notes: dict[str, str] = field(default_factory=dict)

    def lines(self) -> Iterator[tuple[str, str]]:
        """Each heading with its text, which is empty if there is nothing to say."""
        hurt = {name: f"{name} ({wounds})" for name in self.harm if (wounds := self._unhealed(name))}
        fell = {name: f"{name} (died)" if died else name for name, died in self.fallen.items()}
        lists = {
            "Fought": list(self.fought),
            "Foes felled": [text for name, text in fell.items() if name not in self.party],
            "Foes hurt": [text for name, text in hurt.items() if name not in self.party and name not in fell],
            "Hurt": [text for name, text in hurt.items() if name in self.party],
            "Fell": [text for name, text in fell.items() if name in self.party],
            "Gained": [amount_of(count, name) for name, count in self.gained.items()],
            "Spent or lost": [amount_of(count, name) for name, count in self.spent.items()],
        }
        yield from ((title, f"{listed(items)}." if items else "") for title, items in lists.items())
        yield "Notes", " / ".join(filter(None, self.notes.values()))
        if self.rolls:
            best, worst = max(self.rolls), min(self.rolls)
            yield "Best roll", best.headline
            yield "Worst roll", worst.headline * (worst.merit < best.merit)

    def _unhealed(self, name: str) -> str:
        """As the meters that were harmed stand now."""
        if not (card := self.cards.get(name)) or "dead" in card.conditions:
            return ""
        return ", ".join(
            f"{meter.label} {meter.value}" if meter.fills else f"down {meter.maximum - meter.value} {meter.label}"
            for meter in card.meters
            if meter.label in self.harm[name] and (meter.value > 0 if meter.fills else meter.value < meter.maximum)
        )

    def add(self, reply: Reply, diff: Diff, steps: Sequence[Mapping[str, Any]] = ()) -> None:
        """A turn, with its steps as the journal has them."""
        loot: Counter[str] = Counter()  # netted over the turn, so that what only changes hands is neither
        self.rolls += self._rolls(reply)
        edited = all(ruling["kind"] == "edit" for ruling in reply.rulings)
        blows = (ruling for ruling in reply.rulings if ruling["kind"] == "attack")
        met = (ruling.get(side) for ruling in blows for side in ("who", "against"))
        self.fought |= dict.fromkeys(name for name in met if isinstance(name, str) and name not in self.party)
        for key, (before, after) in diff.items():
            if key.startswith(NOTE) and self.with_foes:
                self.notes[key] = after["text"] if after else ""
            if key == STASH:
                loot.update(self._loot(key, before, after, steps))
            if key.startswith(SHEET) and not before:
                self.outfitting.add(key)
            if key.startswith(SHEET) and not after:
                self.cards.pop(key.removeprefix(SHEET), None)
            if not (key.startswith(SHEET) and before and after):
                continue
            if before | (order := {name: after.get(name) for name in self.game.order.on_sheets}) == after | order:
                continue
            if not self.with_foes and not any(change["who"] == after["name"] for change in reply.changes):
                continue
            was, now = self._read(before), self._read(after)
            if now.sheet.side == was.sheet.side == "party":
                loot.update(self._loot(key, before, after, steps))
            self.cards[now.sheet.name] = now.card
            if not edited and (harm := _harm(was.card, now.card)):
                self.harm.setdefault(now.sheet.name, {}).update(dict.fromkeys(harm))
            if (now.card.down and not was.card.down) or (was.sheet.alive and not now.sheet.alive):
                self.fallen[now.sheet.name] = not now.sheet.alive
        self.gained += +loot
        self.spent += -loot
        if any(ruling["kind"] not in _BOOKKEEPING for ruling in reply.rulings):
            self.outfitting.clear()

    def _read(self, record: dict[str, Any]) -> Reading:
        """Once, though one turn's end is the next one's start."""
        if (key := repr(record)) not in self.readings:
            sheet = self.game.sheet.parse_obj(record)
            self.readings[key] = Reading(sheet, sheet.card(), self._things(sheet))
        return self.readings[key]

    def _things(self, sheet: Sheet) -> Things:
        return [*sheet.counters.items(), *((plural(item.name), item.count) for item, _ in tangible(self.game, sheet))]

    def _loot(self, key: str, before: Any, after: Any, steps: Sequence[Mapping[str, Any]]) -> Counter[str]:
        """What one owner has more and less of, leaving out what was only written down for the first time."""
        loot = self._change(key, before, after)
        stated = [step["diff"][key] for step in steps if key in step["diff"] and self._only_states(step, key)]
        for was, now in stated if steps else [(before, after)]:  # with no steps, it is a form or an import
            counted = {} if key in self.outfitting else (was or {}).get("counters", {})
            loot.subtract({name: by for name, by in self._change(key, was, now).items() if name not in counted})
        return loot

    def _only_states(self, step: Mapping[str, Any], key: str) -> bool:
        move, ways = self.game.moves.get(step["move"]), step["request"].get("ways")
        if step["move"] == "give":
            return ways == ["has"] or (key in self.outfitting and ways != ["gains"])
        was, now = step["diff"][key]
        if move and (move.intent in _ROLLED or {"equip", "set", "walkthrough"} & {*move.verbs}):
            return bool(was and now and +self._change(key, was, now))
        return False

    def _change(self, key: str, before: Any, after: Any) -> Counter[str]:
        change: Counter[str] = Counter()
        for record, sign in ((before, -1), (after, 1)):
            if record:
                things = self._things(Stash.parse_obj(record)) if key == STASH else self._read(record).things
                for name, count in things:
                    change[name] += sign * count
        return change

    def _rolls(self, reply: Reply) -> Iterator[Roll]:
        # A ruling and its wording share their dice, and come in the same order.
        parts = [part for part in reply.parts if part["dice"]]
        rolled = [ruling for ruling in reply.rulings if ruling.get("dice")]
        for ruling, part in zip(rolled, parts, strict=False):
            if ruling.get("who") in self.party and "outcome" in ruling and part["tone"] != "plain":
                yield Roll((_TONES[part["tone"]], _figure(ruling, part)), part["headline"])


def _harm(was: Card, now: Card) -> dict[str, int]:
    """Meters that fill are harm. Of those that drain, the first is life, and the rest are only spent."""
    before = {meter.label: meter.value for meter in was.meters}
    worse = {
        meter.label: (meter.value - before[meter.label]) * (1 if meter.fills else -1)
        for place, meter in enumerate(now.meters)
        if meter.label in before and (meter.fills or place == 0)
    }
    return {label: amount for label, amount in worse.items() if amount > 0}


def _figure(ruling: dict[str, Any], part: dict[str, Any]) -> int:
    """Higher is better. Where there is only a target, the die was to be rolled under it."""
    for key in ("strength", "successes"):
        if isinstance(ruling.get(key), int):
            return int(ruling[key])
    counted = [die["face"] for die in part["dice"] if die["counted"]]
    return -counted[0] if counted and "target" in ruling else 0
