"""What has been prepared: bringing it on, putting it away, listing it and deleting it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from assistant.games.common import library, offstage
from assistant.games.common.edits import as_name
from assistant.games.common.newcomers import TOLERATES, Addition, made, numbered, welcome
from assistant.games.common.notes import notes
from assistant.games.common.offstage import DRAFT, Encounter, Squad
from assistant.games.common.readback import base_of, read_back, roll_call
from assistant.games.common.supplies import listed_as
from assistant.games.kit import Refusal, Request, Sheet, actors, counted, flag, listed, move, referred, text
from assistant.games.kit.nouns import fitting, is_same, plural, singular
from assistant.games.kit.scene import AnyScene
from assistant.games.kit.wording import agreeing, capitalised

MAX_LISTED = 40


def _just_saved(scene: AnyScene) -> str:
    """The monster that went into the bestiary a moment ago."""
    steps = (step for step in scene.earlier() if DRAFT not in str(step.request.get("who")))  # past its gear
    saved = next(steps, None)
    if not saved or saved.move != "remember_foe" or saved.request["encounter"]:
        return ""
    return next((singular(name) for name in saved.request["names"] if offstage.entry(scene, singular(name))), "")


def _say(scene: AnyScene, headline: str, detail: str = "") -> None:
    scene.tell({"kind": "edit"}, headline, detail, private=True)


class Prepared(Request):
    encounter: str | None = text("thing")
    sort: str | None = text("name")
    said: str | None = text("who")
    in_library: bool = flag("library")

    @property
    def words(self) -> str:
        return self.encounter or self.sort or self.said or ""

    def describe(self, title: str) -> str:
        return f"{title}: {listed(filter(None, [self.sort, self.encounter, self.said]), 'in') or 'the last one'}"


def encounter_meant(scene: AnyScene, said: str, *, away_first: bool = False, latest: bool = False) -> Encounter:
    every = offstage.encounters(scene)
    if not every:
        raise Refusal("You have no encounter prepared. Try 'prep an encounter called the barrow: four goblins'.")
    unnamed = [each for each in every if each.away and away_first][-1:] or [e for e in every if not e.started] or every
    unnamed = unnamed[-1:] if latest else unnamed
    if not (found := offstage.encounters_meant(scene, said) if said else unnamed):
        raise Refusal(f"You have no '{said[:40]}' prepared, only {listed(each.name for each in every[:12])}.")
    return scene.pick("encounter", "Which one", {each.name: each for each in found})


def is_waiting(scene: AnyScene, said: str, *, loosely: bool) -> bool:
    """Whether that is an encounter that has yet to start, or if `loosely`, the last words of one monster's name."""
    encounter = offstage.encounter_called(scene, said)
    waiting = bool(encounter and encounter.foes and not encounter.started)
    return waiting or (loosely and len(fitting(said, offstage.sorts(scene), loosely=False)) == 1)


class Start(Prepared):
    whose: str | None = referred("who")

    def describe(self, title: str) -> str:
        return f"bring {self.words or 'what you prepared'} to the table"


@move("edit", "starting an encounter", says="start the barrow fight", by="dm", tolerates=TOLERATES, overheard=False)
def start_encounter(scene: AnyScene, request: Start) -> None:
    scene.file_drafts()
    said = "" if request.whose in ("he", "she", "it", "they", "foes") else request.words
    said = _just_saved(scene) if said.lower() in ("", *listed_as(scene.game, "last_prepared")) else said
    if not (said or offstage.encounters(scene)) and "initiative" in scene.verbs and scene.sheets("foes"):
        return  # their coming was only story
    is_encounter = bool(said and offstage.encounters_meant(scene, said))
    if not is_encounter and len(sorts := fitting(said, offstage.sorts(scene), loosely=False)) == 1:
        said = sorts[0] if singular(said) == said else plural(sorts[0])
    if not is_encounter and offstage.remembered(scene, said):
        count = None if singular(said) == said else str(scene.need("count", f"How many {said}?", "amount"))
        encounter = Encounter(
            name=said, foes=[Squad(sheet={"name": as_name(singular(said))}, count=count or "1", by_name=True)]
        )
    else:
        encounter = encounter_meant(scene, said, away_first=True)
        offstage.store(scene, encounter.copy(update={"started": True}), delete=encounter.away)
    if not encounter.foes:
        raise Refusal(f"Nobody is in {encounter.name} yet. Say 'prep four goblins for {encounter.name}'.")
    names = [name for squad in encounter.foes for name in _bring_on(scene, squad, as_they_were=encounter.away)]
    welcome(scene, names)
    for note in encounter.notes:
        scene.remind(capitalised(note), private=True)


def _bring_on(scene: AnyScene, squad: Squad, *, as_they_were: bool) -> list[str]:
    model = sheet_of(scene, squad)
    taken = any(name.casefold() == squad.name.casefold() for name in scene.cast.names)
    count = Addition(count=squad.count).how_many(scene)
    names = list(numbered(scene, base_of(squad.name), count or 1)) if count or taken else [squad.name]
    for name in names:
        scene.add(model.copy(update={"name": name}) if as_they_were else made(scene, name, squad.rolled, model))
        offstage.resume(scene, squad, name)
    return names


class Leaving(Request):
    who: list[str] = actors(optional=True)
    name: str | None = text("thing")

    def completed(self, scene: AnyScene) -> Leaving:
        return self.copy(update={"who": self.who or [sheet.name for sheet in scene.sheets("foes")]})

    def describe(self, title: str) -> str:
        return f"put {listed(self.who)} away until later"


@move("edit", "putting foes away", says="put {foe} away until later", by="dm", overheard=False)
def put_away(scene: AnyScene, request: Leaving) -> None:
    if not request.who:
        raise Refusal("There is no foe on the table to put away.")
    bases = list(dict.fromkeys(map(base_of, request.who)))
    usual = plural(bases[0].lower()) if len(request.who) > len(bases) else request.who[0]
    name = offstage.checked(request.name or usual[: offstage.MAX_SORT - 10])
    if (kept := offstage.encounter_called(scene, name)) and not kept.away:
        kept = offstage.encounter_called(scene, name := f"{name} again")
    encounter = kept or Encounter(name=name, away=True)
    for who in request.who:
        encounter.foes.append(offstage.as_they_are(scene, who))
        scene.remove(who)
    offstage.store(scene, encounter)
    gone = f"{roll_call(request.who)} {agreeing('are', request.who)} offstage."
    _say(scene, gone, f"Say 'bring back {'the ' * name.islower()}{name}' to carry on from here.")


def prepared(scene: AnyScene) -> dict[str, Any]:
    """All of the DM's preparation as plain data, for a screen. A player's is empty."""
    if scene.role != "dm":
        return {"bestiary": [], "encounters": [], "notes": [], "library": {}}

    def about(name: str, sheet: Sheet) -> dict[str, Any]:
        return {"name": name, "summary": read_back(scene.game, sheet), "sheet": sheet.dump()}

    def foes(each: Encounter) -> list[dict[str, Any]]:
        return [about(squad.name, sheet_of(scene, squad)) | {"count": squad.count or "1"} for squad in each.foes]

    return {
        "bestiary": [about(sheet.name, sheet) for sheet in bestiary(scene)],
        "encounters": [each.dump() | {"foes": foes(each)} for each in offstage.encounters(scene)],
        "notes": [{"number": number, "text": words} for number, words in notes(scene).items()],
        "library": {shelf: library.titles(scene, shelf) for shelf in library.SHELVES},
    }


def sheet_of(scene: AnyScene, squad: Squad) -> Sheet:
    return (squad.by_name and offstage.remembered(scene, squad.name)) or scene.game.sheet.parse_obj(squad.sheet)


def bestiary(scene: AnyScene) -> list[Sheet]:
    """Each under the name of its sort."""
    kept = ((sort, offstage.entry(scene, sort)) for sort in offstage.sorts(scene))
    return [s if s.name.casefold() == sort else s.copy(update={"name": as_name(sort)}) for sort, s in kept if s]


def stock_bestiary(scene: AnyScene, sheets: Sequence[Sheet], *, replace: bool = False) -> None:
    """From a sheet file. All are foes."""
    for sheet in sheets:
        if sheet.name.casefold() in offstage.sorts(scene) and not replace:
            raise Refusal(f"{sheet.name} is already in the bestiary. Import with --replace to overwrite it.")
        offstage.keep(scene, sheet.name, sheet.copy(update={"side": "foes"}))
    _say(scene, f"Brought {counted(len(sheets), 'monster')} into the bestiary.")


def _some(names: Sequence[str]) -> str:
    return listed([*names[:MAX_LISTED], *[f"{len(names) - MAX_LISTED:,} more"] * (len(names) > MAX_LISTED)])


@move(
    "other",
    "a look at what is prepared",
    verbs=["list_prep"],
    says="what have I got prepared?",
    by="dm",
    looks=True,
    overheard=False,
)
def list_foes(scene: AnyScene, request: Prepared) -> None:
    scene.file_drafts()
    said, game = request.words, scene.game
    shelved = sorted({title for shelf in library.SHELVES for title in library.titles(scene, shelf)})
    kept = (
        said and not (request.encounter and offstage.encounters_meant(scene, said)) and offstage.remembered(scene, said)
    )
    if kept:
        lines = [
            f"{as_name(singular(said))}: {read_back(game, kept) or 'a name, and no figures yet.'}",
            *kept.described_as.notes,
        ]
    elif said and (found := offstage.encounters_meant(scene, said)):
        lines = [f"{capitalised(str(each))}." for each in found]
        lines += [
            f"{s.name}: {text}" for each in found for s in each.foes if (text := read_back(game, sheet_of(scene, s)))
        ]
        lines += [note for each in found for note in each.notes]
    else:
        lines = [f"You have no '{said[:40]}' prepared."] * bool(said and not fitting(said, shelved))
        if not request.in_library:
            lines += [f"{capitalised(str(each))}." for each in offstage.encounters(scene)[-MAX_LISTED:]]
            lines += [f"In the bestiary: {_some(offstage.sorts(scene))}."] * bool(offstage.sorts(scene))
        lines += [f"In your library: {_some(shelved)}."] * bool(shelved)
        empty = "Your library is empty." if request.in_library else "Nothing is prepared yet."
        lines = lines or [
            f"{empty} Try 'save a troll {'to my library' if request.in_library else 'for later'}, 30 hit points'."
        ]
    scene.tell({"kind": "foes"}, lines[0], "\n".join(lines[1:]), private=True)


@move("edit", "deleting from your prep", by="dm", tolerates=TOLERATES, overheard=False)
def drop_prep(scene: AnyScene, request: Prepared) -> None:
    scene.file_drafts()
    sort = request.sort or request.said
    said = sort or request.encounter or ""
    sorts = {name: name for name in fitting(said, offstage.sorts(scene))}
    shelved = {title: shelf for shelf in library.SHELVES for title in fitting(said, library.titles(scene, shelf))}
    in_encounter = bool(said and offstage.encounters_meant(scene, said))
    if request.in_library or (shelved and not sorts and not in_encounter):
        if not shelved:
            raise Refusal(f"Your library has no '{said[:40]}'.")
        title = scene.pick("title", "Which one", {title: title for title in shelved})
        for shelf in library.SHELVES:
            if library.look_up(scene, shelf, title):
                library.shelve(scene, shelf, title, None)
        _say(scene, f"The {title} is out of your library.")
    elif sorts and (not request.encounter if sort else not in_encounter):
        offstage.keep(scene, chosen := scene.pick("sort", "Which one", sorts), None)
        _say(scene, f"The {chosen} is out of your bestiary.")
    else:
        _drop_from(scene, encounter_meant(scene, request.encounter or said), sort)


def _drop_from(scene: AnyScene, encounter: Encounter, sort: str | None) -> None:
    names = fitting(sort or "", [squad.name for squad in encounter.foes])
    if sort and not names and not is_same(offstage.key_of(sort), offstage.key_of(encounter.name)):
        raise Refusal(f"There is no {singular(sort)} in {encounter}.")
    if names:
        name = scene.pick("foe", "Which one", {name: name for name in names})
        encounter.foes = [squad for squad in encounter.foes if squad.name != name]
    offstage.store(scene, encounter, delete=not names)
    _say(scene, f"That leaves {encounter}." if names else f"{capitalised(encounter.name)} is deleted.")
