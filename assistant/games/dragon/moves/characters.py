"""Skills and shticks that the DM names for the first time, or takes away."""

from assistant.games.dragon.engine.stats import PRIMARIES
from assistant.games.dragon.sheet import MAX_SKILL, MAX_STAT, Character
from assistant.games.dragon.state import Play
from assistant.games.kit import Refusal, Request, actors, amount, counted, flag, listed, move, text
from assistant.games.kit.released import one_or_more

APPLIED_SHTICKS = ("parry ranged", "split same target", "split three ways")


class Lesson(Request):
    who: list[str] = actors("Whose skill is it?")
    skill: str = text("thing", "Which skill?", kinds=["skill"])
    forget: bool = flag(verbs=["forget"])
    change: int = 0  # 1 or -1 where the points are a rise or a fall, and not the new total
    points: int | None = amount(role="value")

    def describe(self, title: str) -> str:
        return f"have {listed(self.who)} {'lose' if self.forget else 'learn'} {self.skill.title()}"


@move("edit", "a skill", verbs=["learn", "forget"], says="{who} learns Tracking 2", by="dm", tolerates=["field"])
def learn(scene: Play, request: Lesson) -> None:
    skill, points = request.skill.lower()[:60], request.points
    if points is None and not request.forget and _follows_a_shtick(scene, skill):
        grant_shtick(scene, Trick(who=request.who, shtick=skill))
        return
    for who in map(scene.sheet, request.who):
        if request.forget:
            if who.skills.pop(skill, None) is None:
                raise Refusal(f"{who.name} has no {skill.title()} skill to lose.")
            scene.tell_edit(who, f"{who.name} no longer has {skill.title()}.")
            continue
        known = who.skills.get(skill, 0)
        total = known if points is None else known + request.change * points if request.change else points
        if not 0 <= total <= MAX_SKILL:
            raise Refusal(f"A skill has from 0 to {MAX_SKILL} points.")
        who.skills[skill] = total
        scene.tell_edit(
            who,
            f"{who.name} has {skill.title()}, with {counted(total, 'point')}.",
            "Even with none, the target is 7." * (not total),
            private=who.side == "foes",
        )


def _follows_a_shtick(scene: Play, name: str) -> bool:
    """As the next item of "shticks: light step, iron shirt"."""
    shticks = [step for step in scene.steps if step.move == "grant_shtick"]
    return bool(shticks) and name not in scene.game.vocabulary.values("skill")


class Trick(Request):
    who: list[str] = actors("Whose shtick is it?")
    forget: bool = flag(verbs=["forget"])
    shtick: str = text("thing", "What is the shtick called?", kinds=["shtick"])

    _upgrade = one_or_more("who")

    def describe(self, title: str) -> str:
        return f"have {listed(self.who)} {'lose' if self.forget else 'gain'} the shtick {self.shtick}"


@move(
    "edit",
    "a shtick",
    verbs=["learn", "forget"],
    when=["shtick_word", "shtick"],
    says="give {who} the shtick parry ranged",
    by="dm",
)
def grant_shtick(scene: Play, request: Trick) -> None:
    for who in map(scene.sheet, request.who):
        _change_shtick(scene, who, request)


def _change_shtick(scene: Play, who: Character, request: Trick) -> None:
    name = request.shtick.lower()[:120]
    if request.forget and not who.has_shtick(name):
        raise Refusal(f"{who.name} has no shtick called {name}.")
    who.shticks = [shtick for shtick in who.shticks if shtick.lower() != name] + [name] * (not request.forget)
    yours = f"That one is yours to judge: I apply only {listed(APPLIED_SHTICKS)}."
    scene.tell_edit(
        who,
        f"{who.name} {'loses' if request.forget else 'has'} the shtick {name}.",
        "" if request.forget or name in APPLIED_SHTICKS else yours,
        private=who.side == "foes",
    )


def walkthrough(scene: Play, who: Character) -> None:
    """Our copy of the rules has no way to make a character, so this asks for each primary."""
    stats = {}
    for primary, substats in PRIMARIES.items():
        usual = who.stat(primary)
        question = f"What is {who.name}'s {primary.title()}, which covers {listed(substats)}? It starts at {usual}."
        stats[primary] = scene.need(primary, question, "number", [str(usual)])
        if not 0 <= stats[primary] <= MAX_STAT:
            raise Refusal(f"A stat runs from 0 to {MAX_STAT}, so I made nobody. Start again when you like.")
    scene.replace(who.edited(stats))
    scene.closing.append(
        lambda: scene.remind(f"A skill makes successes likelier. Add one like '{who.name} learns Dodge 1'.")
    )
