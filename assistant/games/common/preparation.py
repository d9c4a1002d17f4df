"""Describing monsters for later, into the bestiary or an encounter."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import pydantic

from assistant.games.common import belongings, offstage
from assistant.games.common.edits import as_name, is_dice
from assistant.games.common.encounters import encounter_meant, sheet_of
from assistant.games.common.newcomers import TOLERATES, Addition, made, sorts_in
from assistant.games.common.offstage import Encounter, Squad
from assistant.games.common.readback import base_of, read_back
from assistant.games.common.supplies import listed_as
from assistant.games.kit import Sheet, actors, listed, move, text
from assistant.games.kit.nouns import fitting, is_same, plural, singular
from assistant.games.kit.scene import AnyScene
from assistant.games.kit.wording import capitalised, joined, with_article


class Preparation(Addition):
    encounter: str | None = text("thing")
    like: list[str] = actors(optional=True)
    said: str | None = text("who")
    note: str | None = text("text")

    @pydantic.root_validator(pre=True)
    def _released_sort(cls, given: dict[str, Any]) -> dict[str, Any]:
        return (
            {"like": [given["who"]], "names": [given["sort"]] if given.get("sort") else []} if "who" in given else given
        )

    def completed(self, scene: AnyScene) -> Any:
        """Beside the foes' own names, a "they" is those foes, and nobody at the table to copy."""
        spoken_of = self.names and (self.said or "").lower() in listed_as(scene.game, "referring")
        request = self.copy(update={"like": []} if spoken_of else {})
        if self.encounter and self.encounter.lower() in listed_as(scene.game, "last_prepared"):
            request.encounter = encounter_meant(scene, "", latest=True).name
        return Addition.completed(request, scene)

    def unnamed(self, scene: AnyScene) -> list[str]:
        if self.said and not self.like:
            return [self.said]
        return [] if self.like or self.encounter else super().unnamed(scene)

    def describe(self, title: str) -> str:
        who = joined(self.count or "", listed(self.names or self.like))
        return f"prepare {listed(filter(None, [who, self.encounter]), 'for')}, for later"


def _telling(scene: AnyScene, key: str) -> Callable[[str, str], None]:
    """One entry in the reply for each encounter, however many requests went into it."""
    ruling = {"kind": "edit", "prepared": key}
    if not any(told.ruling and told.ruling.get("prepared") == key for told in scene.told):
        scene.tell(ruling, "", private=True)
    told = next(told for told in scene.told if told.ruling and told.ruling.get("prepared") == key)

    def tell(headline: str, line: str) -> None:
        told.headline = told.speech = headline
        told.detail = "\n".join(filter(None, [told.detail, line]))

    return tell


def _account(scene: AnyScene, sheet: Sheet) -> str:
    notes = sheet.described_as.notes if scene.pasted else []
    return joined(
        read_back(scene.game, sheet), f"I found no place for this, and noted it: {'; '.join(notes)}" * bool(notes)
    )


def _in_bestiary(scene: AnyScene, *, proper: bool = False) -> Callable[[Sheet], None]:
    def file(sheet: Sheet) -> None:
        name = sheet.name if proper else with_article(sheet.name.lower())
        offstage.keep(scene, sheet.name, sheet)
        headline = f"{capitalised(name)} is in your bestiary. Say 'add {name}' in any fight."
        _telling(scene, sheet.name)(headline, _account(scene, sheet))

    return file


def _in_encounter(scene: AnyScene, title: str, squad: Squad) -> Callable[[Sheet], None]:
    def file(sheet: Sheet) -> None:
        encounter = offstage.encounter_called(scene, title) or Encounter(name=title)
        new = squad.copy(update={"sheet": sheet.dump(), "by_name": squad.by_name and sheet.dump() == squad.sheet})
        places = [place for place, each in enumerate(encounter.foes) if is_same(each.name, sheet.name)]
        if places:
            encounter.foes[places[0]] = new
        else:
            encounter.foes.append(new)
        offstage.store(scene, encounter)
        account = _account(scene, sheet)
        _telling(scene, encounter.name)(f"Prepared {encounter}.", f"{sheet.name}: {account}" * bool(account))

    return file


@move(
    "edit",
    "preparing foes",
    verbs=["prep"],
    says="prep an encounter called the barrow: four goblins",
    by="dm",
    tolerates=TOLERATES,
    overheard=False,
)
def remember_foe(scene: AnyScene, request: Preparation) -> None:
    scene.file_drafts()
    title = offstage.checked(request.encounter) if request.encounter else ""
    if request.like:
        title = _copy_from_table(scene, request, title)
    elif request.names:
        title = _describe(scene, request, title)
    if title and (request.note or not (request.like or request.names)):
        encounter = offstage.encounter_called(scene, title) or Encounter(name=title)
        encounter.notes += filter(None, [request.note])
        offstage.store(scene, encounter)
        _telling(scene, encounter.name)(f"Prepared {encounter}.", request.note or "")


def _describe(scene: AnyScene, request: Preparation, title: str) -> str:
    """Several of a sort with no encounter named are one, under their own name."""
    once = request.copy(update={"count": request.count and (request.count if request.count.isdigit() else "2")})
    for base, count, figures, model in sorts_in(scene, once):
        base, many = offstage.checked(base), (count or 1) > 1
        title = title or plural(base.lower()) * many
        before = [s for s in getattr(offstage.encounter_called(scene, title), "foes", []) if is_same(s.name, base)]
        model = scene.game.sheet.parse_obj(before[0].sheet) if before else model
        sheet = made(scene, base, figures if model else {"side": "foes"} | figures, model)
        if not title:
            offstage.draft(scene, sheet, _in_bestiary(scene, proper=count is None))
            continue
        number = request.count if request.count and is_dice(request.count) else str(count) if count else None
        if before and request.more:
            number = _sum(before[0].count or "1", number or "1")
        elif before and not request.count:
            number = before[0].count
        rolled = {path: v for path, v in figures.items() if is_dice(v) and isinstance(sheet.look_up(path), int)}
        by_name = not request.figures and not request.traits and (not before or before[0].by_name)
        squad = Squad(sheet=sheet.dump(), count=number, by_name=by_name, rolled=rolled)
        offstage.draft(scene, sheet, _in_encounter(scene, title, squad))
    return title


def _sum(one: str, other: str) -> str:
    return str(int(one) + int(other)) if one.isdigit() and other.isdigit() else f"{one}+{other}"


def _copy_from_table(scene: AnyScene, request: Preparation, title: str) -> str:
    bases: dict[str, list[str]] = {}
    for name in request.like:
        bases.setdefault(base_of(name), []).append(name)
    for base, names in bases.items():
        name = offstage.checked(as_name(singular(request.names[0])) if request.names and len(bases) == 1 else base)
        model = scene.sheet(names[0])
        sheet = made(scene, name, request.edits(scene, model), model)
        if title:
            count = request.count or (str(len(names)) if names[0] != base or model.pronoun == "it" else None)
            offstage.draft(scene, sheet, _in_encounter(scene, title, Squad(sheet=sheet.dump(), count=count)))
        else:
            offstage.draft(scene, sheet, _in_bestiary(scene))
    return title


def reopen(scene: AnyScene, said: str, having: Sequence[str] = ()) -> bool:
    """Make a prepared creature of that name the one whom this turn describes, if it has those things."""
    if having and (known := offstage.remembered(scene, said)):
        own = [thing.item.name for thing in belongings.things_of(scene.game, known)]
        own += [*known.counters, *(name for names in known.words().values() for name in names)]
        if not all(fitting(thing, own) for thing in having):
            return False
    for encounter in reversed(offstage.encounters(scene)):
        for squad in encounter.foes:
            if not encounter.away and fitting(said, [squad.name], loosely=False) and not offstage.entry(scene, said):
                sheet = sheet_of(scene, squad)
                offstage.draft(
                    scene, sheet.copy(update={"name": squad.name}), _in_encounter(scene, encounter.name, squad)
                )
                return True
    for sort in fitting(said, offstage.sorts(scene), loosely=False)[:1]:
        if kept := offstage.entry(scene, sort):
            offstage.draft(scene, kept.copy(update={"name": as_name(sort)}), _in_bestiary(scene))
            return True
    return False
