"""Skills and shticks that the DM names for the first time, or takes away."""

from assistant.games.kit.old import Refusal, Request, Said, actor, actors, amount, counted, flag, listed, move, reads

from .sheet import MAX_SKILL
from .turn import Fight

APPLIED_SHTICKS = ("parry ranged", "split same target", "split three ways")
_SMALL_WORDS = {"a", "an", "the", "new", "called", "named", "of", "in", "at", "for", "to", ":", ",", "his", "her"}


def _past_small_words(said: Said, place: int) -> int:
    while said.low(place) in _SMALL_WORDS:
        place += 1
    return place


def _read_skill(said: Said, _: Fight) -> str | None:
    """A known skill, or the new words beside "skill", "learns" or "points in"."""
    if known := said.take("skill"):
        return str(known[0].value).lower()
    for cue in said.find("skill_word"):
        start = cue.start
        while start and said.words[start - 1].plain:
            start -= 1
        if start < cue.start:
            return said.written(start, cue.start).lower()
    cues = sorted(said.find("skill_word", "learns", "forgets"), key=lambda cue: -cue.start)
    return next(filter(None, (said.plain_from(_past_small_words(said, cue.end)) for cue in cues)), None)


def _read_change(said: Said, _: Fight) -> int | None:
    """1 for "up by 2" and -1 for "down by 2", where the number is not the new total."""
    if any(said.before(number) in (["by"], ["up"], ["down"]) for number in said.find("number")):
        return next((int(mention.value) for mention in said.find("raise")), 1)
    return None


class Lesson(Request):
    who: list[str] = actors("Whose skill is it?")
    skill: str = reads(_read_skill, "skill", question="Which skill?")
    forget: bool = flag("forgets")
    change: int = reads(_read_change, default=0)
    points: int | None = amount()


@move("edit", "a skill", called_by=["learns", "skill_word", "forgets+skill"], says="{who} learns Tracking 2", by="dm")
def learn(scene: Fight, request: Lesson) -> None:
    skill, points = request.skill.lower()[:60], request.points
    for who in map(scene.sheet, request.who):
        if request.forget:
            if who.skills.pop(skill, None) is None:
                raise Refusal(f"{who.name} has no {skill.title()} skill to lose.")
            scene.tell({"kind": "edit", "who": who.name}, f"{who.name} no longer has {skill.title()}.")
            continue
        if points is None:
            points = scene.need("points", f"How many points in {skill.title()}? Even 0 makes the target 7.")
        total = who.skills.get(skill, 0) + request.change * points if request.change else points
        if not 0 <= total <= MAX_SKILL:
            raise Refusal(f"A skill has from 0 to {MAX_SKILL} points.")
        who.skills[skill] = total
        scene.tell(
            {"kind": "edit", "who": who.name},
            f"{who.name} has {skill.title()}, with {counted(total, 'point')}.",
            private=who.side == "foes",
        )


def _read_shtick(said: Said, _: Fight) -> str | None:
    """A known shtick, or all the words after "shtick", or those between "the" and it."""
    known = said.find("shtick")
    said.use(*(m for m in said.mentions if m.kind != "person"))
    if known:
        return str(known[0].value)
    for cue in said.find("shtick_word"):
        start = _past_small_words(said, cue.end)
        if after := said.written(start).strip(".!?\"'“” ") if start < len(said.words) else "":
            return after.lower()
        articles = [place for place in range(cue.start - 1) if said.low(place) in ("a", "an", "the", "his", "her")]
        if articles:
            return said.written(articles[-1] + 1, cue.start).lower()
    return None


class Trick(Request):
    who: str = actor("Whose shtick is it?")
    forget: bool = flag("forgets")
    shtick: str = reads(_read_shtick, "shtick", question="What is the shtick called?")


@move(
    "edit",
    "a shtick",
    called_by=["shtick_word", "shtick"],
    says="give {who} the shtick parry ranged",
    by="dm",
    whole=True,
)
def grant_shtick(scene: Fight, request: Trick) -> None:
    who, name = scene.sheet(request.who), request.shtick.lower()[:120]
    if request.forget and not who.has_shtick(name):
        raise Refusal(f"{who.name} has no shtick called {name}.")
    who.shticks = [shtick for shtick in who.shticks if shtick.lower() != name] + [name] * (not request.forget)
    yours = f"That one is yours to judge: I apply only {listed(APPLIED_SHTICKS)}."
    scene.tell(
        {"kind": "edit", "who": who.name},
        f"{who.name} {'loses' if request.forget else 'has'} the shtick {name}.",
        "" if request.forget or name in APPLIED_SHTICKS else yours,
        private=who.side == "foes",
    )
