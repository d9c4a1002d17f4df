"""A Loot character: eleven slots, what lies in them, and the marks beside them."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import Any, Literal, get_args

from pydantic import Field, root_validator, validator

from assistant.games.kit import Card, Meter, Model, Sheet, counted, listed
from assistant.games.kit.nouns import plural

Affliction = Literal["bleeding", "asphyxiation", "corruption", "exhaustion", "fire", "hypothermia", "malnourishment"]
AFFLICTIONS: tuple[Affliction, ...] = get_args(Affliction)
SLOT_LISTS = ("marked", "open_wounds", "treated_wounds", *AFFLICTIONS)

HUMAN_BODY = [1, 2, 3, 4, 5]
HUMAN_SENSES = ["sight", "hearing"]
GRIPS = (6, 7)
BODY_PARTS = {1: "head", 2: "chest", 3: "belly", 4: "legs", 5: "arms"}


class Item(Model):
    item: str = Field(min_length=1, max_length=60)
    traits: list[str] = []
    count: int = Field(default=1, ge=1)  # of small things that share the slot

    def dict(self, **options: Any) -> Any:
        return {name: value for name, value in super().dict(**options).items() if (name, value) != ("count", 1)}

    @validator("traits", each_item=True)
    def _lower_case(cls, trait: str) -> str:
        return trait.strip().lower()

    def has(self, *traits: str) -> bool:
        """Whether it has any of these traits. Whatever is not heavy is light."""
        return any(trait in self.traits or (trait == "light" and "heavy" not in self.traits) for trait in traits)

    @property
    def is_weapon(self) -> bool:
        return self.has("melee", "thrown", "bow")

    def __str__(self) -> str:
        name = f"{self.count:,} {plural(self.item)}" if self.count > 1 else self.item
        return f"{name} ({', '.join(self.traits)})" if self.traits else name


class LootSheet(Sheet):
    slots: dict[int, Item] = {}
    pack_dropped: bool = False
    zone: str | None = None
    senses: list[str] = HUMAN_SENSES
    die: int = Field(12, ge=2, le=20)
    body: list[int] = Field(HUMAN_BODY, min_items=1)
    # Each of these lists slot numbers, oldest first.
    marked: list[int] = []
    open_wounds: list[int] = []
    treated_wounds: list[int] = []
    bleeding: list[int] = []
    asphyxiation: list[int] = []
    corruption: list[int] = []
    exhaustion: list[int] = []
    fire: list[int] = []
    hypothermia: list[int] = []
    malnourishment: list[int] = []

    @root_validator(skip_on_failure=True)
    def _slots_exist(cls, values: dict[str, Any]) -> dict[str, Any]:
        last = values["die"] - 1
        if values["body"] == HUMAN_BODY:
            values["body"] = HUMAN_BODY[:last]
        for field in ("slots", "body", *SLOT_LISTS):
            numbers = list(values[field])
            if strays := [slot for slot in numbers if not 1 <= slot <= last]:
                raise ValueError(f"{field} has slot {strays[0]}, but the slots run from 1 to {last}")
            if len(set(numbers)) < len(numbers):
                raise ValueError(f"{field} lists a slot twice")
        wounds = values["open_wounds"] + values["treated_wounds"]
        if strays := [slot for slot in wounds if slot not in values["body"]]:
            raise ValueError(f"slot {strays[0]} is not a body slot, so it cannot hold a wound")
        if len(set(wounds)) < len(wounds):
            raise ValueError("a wound cannot be both open and treated")
        return values

    @property
    def all_slots(self) -> range:
        """The top face of the die is no slot: it fails a check and misses a blow."""
        return range(1, self.die)

    @property
    def grips(self) -> list[int]:
        return [slot for slot in GRIPS if slot in self.all_slots and slot not in self.body]

    @property
    def backpack(self) -> list[int]:
        return [slot for slot in self.all_slots if slot not in self.body and slot not in GRIPS]

    @property
    def is_awake(self) -> bool:
        return not self.has("dead", "unconscious")

    @property
    def has_light(self) -> bool:
        return any(self.holds(slot, "lit") for slot in self.all_slots)

    @property
    def steps_to_live(self) -> int | None:
        """On which worsening, counting from the next, the open wounds would kill."""
        if not self.alive or not self.open_wounds:
            return None
        marked, steps = set(self.bleeding), 0
        while True:
            steps += 1
            for source in sorted(self.open_wounds):
                if (slot := self.bleeds_into(source, marked)) is None:
                    return steps
                marked.add(slot)

    def bleeds_into(self, source: int, marked: Collection[int]) -> int | None:
        return max((slot for slot in self.body if slot < source and slot not in marked), default=None)

    def item_at(self, slot: int) -> Item | None:
        """What a roll finds in a slot. A dropped pack's slots count as empty."""
        return None if self.pack_dropped and slot in self.backpack else self.slots.get(slot)

    def holds(self, slot: int, *traits: str) -> bool:
        item = self.item_at(slot)
        return item.has(*traits) if item else "light" in traits

    def filled_by(self, slot: int) -> list[int]:
        """The slots of the item in `slot`: the same name in both grips is one item."""
        names = [self.slots[grip].item.lower() for grip in self.grips if grip in self.slots]
        two_handed = slot in self.grips and len(names) == 2 and names[0] == names[1]
        return self.grips if two_handed else [slot]

    def wields(self, slot: int) -> bool:
        """Whether a slot's item is ready for use: in a grip, and in both if it is bulky."""
        if slot not in self.grips or slot not in self.slots:
            return False
        return not self.holds(slot, "bulky") or len(self.filled_by(slot)) == 2

    def wielded(self, *traits: str) -> list[Item]:
        """The items ready for use that have any of these traits, each once."""
        ready = [slot for slot in self.grips if self.wields(slot) and self.filled_by(slot)[0] == slot]
        return [self.slots[slot] for slot in ready if self.holds(slot, *traits)]

    def is_wounded(self, slot: int) -> bool:
        return slot in self.open_wounds or slot in self.treated_wounds

    def marks(self, field: str) -> list[int]:
        """One of the lists of slot numbers, by its name."""
        found: list[int] = getattr(self, field)
        return found

    def nearest_body_slot(self, slot: int, *, unwounded: bool = False) -> int | None:
        """Of two that are equally near, the higher-numbered."""
        choices = [body for body in self.body if not (unwounded and self.is_wounded(body))]
        return min(choices, key=lambda body: (abs(body - slot), -body), default=None)

    def part(self, slot: int) -> str:
        """What a slot is: "head", "grip", "pack". An odd monster's body has no names."""
        if slot in self.body:
            return BODY_PARTS[slot] if self.body == HUMAN_BODY else "body"
        return "grip" if slot in self.grips else "pack"

    def contents(self, slot: int) -> str:
        """A slot's line on the sheet: its item, its wound and its marks."""
        notes = ["open wound"] * (slot in self.open_wounds) + ["treated wound"] * (slot in self.treated_wounds)
        notes += [field for field in ("marked", *AFFLICTIONS) if slot in self.marks(field)]
        dropped = ", dropped" if slot in self.slots and not self.item_at(slot) else ""
        return f"{self.slots.get(slot, 'empty')}{dropped}" + (f"; {', '.join(notes)}" if notes else "")

    def words(self) -> Mapping[str, list[str]]:
        items = self.slots.values()
        return {
            "item": [item.item for item in items],
            "own_trait": [trait for item in items for trait in item.traits],
            "zone": [self.zone] if self.zone else [],
        }

    def card(self) -> Card:
        lists = [
            (field, sorted(self.marks(field))) for field in ("open_wounds", "treated_wounds", *AFFLICTIONS, "marked")
        ]
        facts = [(field.replace("_", " "), "in " + listed(slots)) for field, slots in lists if slots]
        facts += [("bleeds out", f"in {counted(left, 'turn')}")] if (left := self.steps_to_live) else []
        facts += [("zone", self.zone)] if self.zone else []
        facts += [("pack", "dropped")] if self.pack_dropped else []
        odd = [f"d{self.die}"] * (self.die != 12) + [f"senses: {listed(self.senses) or 'none'}"] * (
            self.senses != HUMAN_SENSES
        )
        return Card(
            self.name,
            self.side,
            note=", ".join(odd),
            meters=[Meter("wounds", len(self.open_wounds + self.treated_wounds), len(self.body), fills=True)],
            facts=facts,
            conditions=list(self.conditions),
            rows=[(f"{slot} {self.part(slot)}", self.contents(slot)) for slot in self.all_slots],
            down=not self.is_awake,
        )

    def fresh(self) -> LootSheet:
        return super().fresh().copy(update={field: [] for field in SLOT_LISTS})
