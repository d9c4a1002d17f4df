"""Foes that are kept for another fight, and those that run from this one."""

from __future__ import annotations

from typing import Any

from assistant.games.common.nouns import singular
from assistant.games.kit.old import Model, Refusal, Request, Said, Scene, Sheet, listed, move, reads
from assistant.games.kit.old.referring import groups, names_of
from assistant.games.kit.sheet import MAX_NAME
from assistant.games.kit.wording import with_article

AnyScene = Scene[Any, Any]
FOE = "foe:"
_AROUND_A_SORT = {"as", "a", "an", "the", "my", "our", "standard", "for", "later", "next", "time", "please", "reuse"}
_AROUND_A_SORT |= {"template", "type", "from", "now", "on", "future", "fights", ",", ".", "!", "?"}
_NOT_YET = {"try", "tries", "trying", "wants", "want", "about", "attempts", "starts", "begins", "ready", "whether"}


class Bestiary(Model):
    sorts: list[str] = []  # each has a record of its own


def remembered(scene: AnyScene, sort: str) -> Sheet | None:
    record = scene.records.peek(FOE + sort.casefold()) or scene.records.peek(FOE + singular(sort.casefold()))
    return scene.game.sheet.parse_obj(record) if record else None


def _read_model(said: Said, scene: AnyScene) -> str | None:
    names = names_of(found[0], said, scene) if (found := [g for g in groups(said) if g.how not in ("you", "i")]) else []
    return names[0] if names else None


def _read_sort(said: Said, _: AnyScene) -> str | None:
    start = next((i for i, word in enumerate(said.words) if word.low == "as"), len(said.words))
    return " ".join(word.text.lower() for word in said.words[start:] if word.low not in _AROUND_A_SORT) or None


class Keeping(Request):
    who: str = reads(_read_model, question="Whom should I remember?", expects="person", role="other")
    sort: str = reads(_read_sort, default="")

    def describe(self, title: str) -> str:
        return f"remember {self.who}{f' as {with_article(self.sort)}' if self.sort else ''}, to add again later"


@move(
    "other",
    "remembering a foe",
    called_by=["keep_as"],
    says="remember {foe} as a raider",
    by="dm",
    whole=True,
    overheard=False,
)
def remember_foe(scene: AnyScene, request: Keeping) -> None:
    sort = (request.sort or request.who.rstrip(" 0123456789")).casefold()
    if len(sort) > MAX_NAME - 5 or not sort.isprintable() or not any(letter.isalpha() for letter in sort):
        raise Refusal(f"That name needs a letter, and at most {MAX_NAME - 5} characters.")
    bestiary = scene.records.open("bestiary", Bestiary)
    replaced = "That replaces the one I had. " * (sort in bestiary.sorts)
    bestiary.sorts = sorted({*bestiary.sorts, sort})
    scene.records.put(FOE + sort, scene.sheet(request.who).fresh().dump())
    scene.tell(
        {"kind": "edit", "who": request.who},
        f"I'll remember {request.who} as {with_article(sort)}.",
        f"{replaced}Say 'add {with_article(sort)}' for a fresh one, in any fight.",
        private=True,
    )


@move("other", "a look at the remembered foes", called_by=["kept_foes"], by="dm", looks=True, overheard=False)
def list_foes(scene: AnyScene, request: Request) -> None:
    sorts = scene.records.open("bestiary", Bestiary).sorts
    text = f"I remember: {listed(sorts)}." if sorts else "I remember no foes yet. Try 'remember Orc 1 as an orc'."
    scene.tell({"kind": "foes"}, text, private=True)


def _read_intent(said: Said, scene: AnyScene) -> None:
    if said.verb and _NOT_YET & set(said.before(said.verb, 3)):
        scene.doubt()
    said.use(*(m for m in said.mentions if said.verb and said.verb.holds(m)))
