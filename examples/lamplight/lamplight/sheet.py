"""An explorer's sheet."""

from pydantic import Field

from assistant.games.kit import Card, Meter, Sheet, signed

KNACKS = ("nerve", "wits", "grace")
MOST_DREAD = 6
MOST_OIL = 3


class Explorer(Sheet):
    nerve: int = Field(0, ge=-2, le=3)
    wits: int = Field(0, ge=-2, le=3)
    grace: int = Field(0, ge=-2, le=3)
    dread: int = Field(0, ge=0, le=MOST_DREAD)
    oil: int = Field(MOST_OIL, ge=0, le=MOST_OIL)

    def knack(self, name: str) -> int:
        return int(getattr(self, name))

    def card(self) -> Card:
        return Card(
            self.name,
            self.side,
            meters=[Meter("dread", self.dread, MOST_DREAD, fills=True), Meter("oil", self.oil, MOST_OIL)],
            facts=[(name, signed(self.knack(name))) for name in KNACKS],
            conditions=list(self.conditions),
            down=self.has("lost", "dead"),
        )

    def fresh(self) -> "Explorer":
        return super().fresh().copy(update={"dread": 0, "oil": MOST_OIL})
