"""Checks: what a face of the die means on a given sheet, and which of several dice counts."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal

from assistant.games.loot.engine.effects import Effect, mark
from assistant.games.loot.engine.spreading import worsen
from assistant.games.loot.engine.wounds import disturb
from assistant.games.loot.sheet import AFFLICTIONS, LootSheet

Tested = Literal["inventory", "terrain", "stealth", "smuggling", "disguise", "corruption"]
MOST_EXTRA_DICE = 2


@dataclass(frozen=True)
class Trial:
    """What a check asks of the slot that it lands on."""

    tested: Tested = "inventory"
    senses: tuple[str, ...] = ("hearing",)
    bad_traits: tuple[str, ...] = ()
    bad_slots: tuple[int, ...] = ()
    needed_traits: tuple[str, ...] = ()  # if any are given, only an item with one of them succeeds
    hidden_in: tuple[int, ...] = ()  # the slots of a smuggled item


@dataclass(frozen=True)
class Verdict:
    slot: int
    item: str | None
    flaw: str | None = None  # why it fails: a trait, a list of marks, or one of the words in `flaw_in`

    @property
    def success(self) -> bool:
        return self.flaw is None

    @property
    def rank(self) -> int:
        """Lower is better for the roller."""
        return 0 if self.success else 2 if self.flaw in ("open wound", "treated wound") else 1


def net_edge(advantages: int, disadvantages: int) -> int:
    """Extra dice: above zero the roller's best counts, and below it the worst."""
    return max(-MOST_EXTRA_DICE, min(MOST_EXTRA_DICE, advantages - disadvantages))


def counting_die(ranks: list[int], edge: int) -> int:
    """The place of the die that counts, where a lower rank is better. Of equals, the first rolled."""
    return ranks.index(min(ranks) if edge >= 0 else max(ranks))


def noise_in(sheet: LootSheet, slot: int) -> str | None:
    if sheet.holds(slot, "noisy"):
        return "noisy"
    if not sheet.holds(slot, "rigid"):
        return None
    if sheet.holds(slot, "bundled"):
        return "rattles"
    return "clanks" if clanks_against(sheet, slot) else None


def clanks_against(sheet: LootSheet, slot: int) -> int | None:
    """A neighbouring slot that holds another rigid item."""
    others = [other for other in (slot - 1, slot + 1) if other not in sheet.filled_by(slot)]
    return next((other for other in others if sheet.holds(other, "rigid")), None)


def _own_flaw(sheet: LootSheet, slot: int, trial: Trial) -> str | None:
    """The test that belongs to this kind of check."""
    if trial.tested == "terrain":
        if sheet.holds(slot, "heavy"):
            return "heavy"
        return next((field for field in ("marked", *AFFLICTIONS) if slot in sheet.marks(field)), None)
    if trial.tested == "stealth":
        if "smell" in trial.senses and sheet.holds(slot, "smelly"):
            return "smelly"
        return noise_in(sheet, slot) if "hearing" in trial.senses else None
    if trial.tested == "corruption" and slot in sheet.corruption:
        return "corruption"
    return "contraband" if slot in trial.hidden_in else None


def flaw_in(sheet: LootSheet, slot: int, trial: Trial) -> str | None:
    if slot not in sheet.all_slots:
        return "top face"
    if sheet.is_wounded(slot):
        return "open wound" if slot in sheet.open_wounds else "treated wound"
    if flaw := _own_flaw(sheet, slot, trial):
        return flaw
    if slot in trial.bad_slots:
        return "named slot"
    for trait in trial.bad_traits:
        if sheet.holds(slot, trait) or (trait == "noisy" and noise_in(sheet, slot)):
            return trait
    if trial.needed_traits and not sheet.holds(slot, *trial.needed_traits):
        return "lacking"
    return None


def judge(sheet: LootSheet, slot: int, trial: Trial) -> Verdict:
    item = sheet.item_at(slot)
    return Verdict(slot, item.item if item else None, flaw_in(sheet, slot, trial))


def overruled(verdict: Verdict, *, success: bool) -> Verdict:
    return replace(verdict, flaw=None if success else verdict.flaw or "judge")


def apply_verdict(sheet: LootSheet, verdict: Verdict, trial: Trial) -> list[Effect]:
    if verdict.success:
        return mark(sheet, "marked", verdict.slot) if trial.tested == "terrain" else []
    effects = disturb(sheet, verdict.slot)
    if trial.tested == "corruption" and sheet.corruption:
        effects += worsen(sheet, "corruption")
    return effects
