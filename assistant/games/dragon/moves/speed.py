"""Rolling speed, and choosing rounds after a yahtzee."""

from typing import Any

from assistant.games.dragon.engine.speed import is_yahtzee, phases_won, speed_dice
from assistant.games.dragon.engine.stats import PRIMARY_OF, category
from assistant.games.dragon.narration import rolls as narration
from assistant.games.dragon.narration import rounds as calling
from assistant.games.dragon.sheet import ROUNDS, Character
from assistant.games.dragon.state import Fighter, Play
from assistant.games.kit import (
    Refusal,
    Request,
    Stated,
    Why,
    actor,
    actors,
    counted,
    fight_in,
    flag,
    listed,
    move,
    stated,
    term,
    turns,
)
from assistant.games.kit.fields import numbers
from assistant.games.kit.wording import joined


class Picking(Request):
    primary: str | None = term("primary")
    substat: str | None = term("stat")

    def completed(self, scene: Play) -> Any:
        if self.substat and not self.primary:
            whole = PRIMARY_OF[self.substat].title()
            raise Refusal(f"Speed takes a primary stat, and {self.substat.title()} is a part of {whole}.")
        return self


class Speed(Picking):
    who: list[str] = actors(optional=True)
    both_sides: bool = flag("all", "both_sides")
    everyone: bool = flag("party", "we", "they", "you")
    rolled: Stated = stated()

    def describe(self, title: str) -> str:
        return f"{title} for {listed(self.who) or 'both sides'}"


@move(
    "initiative",
    "a speed roll",
    verbs=["initiative"],
    says="{who} rolls speed on Reflexes",
    tolerates=["skill", "leading", "stranger"],
)
def speed(scene: Play, request: Speed) -> None:
    turn = scene.state
    # The cry that starts a fight is for the foes too, though it is the party who are told to roll.
    cry = request.everyone and len(request.who) > 1 and not (turn.number or request.primary) and scene.role == "dm"
    if request.both_sides or cry or not (names := request.who or _unnamed(scene, request)):
        if scene.role != "dm":
            raise Refusal("Only the DM rolls speed for everyone. Name your own character.")
        if not any(step.move in ("new_turn", "next_round") for step in scene.steps) or not turn.number:
            begin_turn(scene, request.primary)
        return
    if len(names) > 1 and request.rolled:
        raise Refusal("Read out one character's dice at a time.")
    rollers = [scene.sheet(name) for name in names]
    rollers = [who for who in rollers if who.standing] or rollers
    again = [who for who in rollers if turn.counts(who) and (turn.round > 1 or turn.has_acted(who))]
    if again and any(turn.later(who) for who in scene.sheets()):
        question = f"{again[0].name} has already rolled speed, and round {turn.round} is under way. Start a new turn?"
        if scene.role != "dm" or not scene.need("new turn", question, "yes"):
            raise Refusal(f"Speed is rolled once a turn, so {again[0].name}'s stands.")
    if again or not turn.number:
        _clear_turn(scene)
    for who in rollers:
        roll_speed(scene, who, request.primary, request.rolled, brief=len(rollers) > 1)


def _spotlit(scene: Play) -> list[str]:
    return scene.actors or scene.played()[:1] or [name for name in [scene.stage.spotlight] if scene.knows(name)]


def _unnamed(scene: Play, request: Speed) -> list[str]:
    """With no name, it is for one character if it must be, then for any who have just joined, and else for all."""
    if request.primary or request.rolled or scene.role != "dm":
        return _spotlit(scene)[:1] or [scene.need("who", "Whose speed is that?", "person")]
    under_way = any(scene.state.later(who) for who in calling.fighters(scene))
    return [who.name for who in scene.sheets() if under_way and who.standing and not scene.state.counts(who)]


def _clear_turn(scene: Play) -> None:
    """Start a turn in which nobody has rolled yet. A held phase outlasts the old one."""
    turn = scene.state
    if turn.number:
        turns.end_rounds(scene, ROUNDS + 1 - turn.round)
    fight_in(scene).over = False
    held = {}
    for who in scene.sheets(dead=True):
        who.phases = []
        if who.held:
            held[who.name] = Fighter(trigger=turn.of(who).trigger)
    turn.number, turn.round, turn.sub_round, turn.fighters = turn.number + 1, 1, 0, held


def begin_turn(scene: Play, primary: str | None = None) -> None:
    standing = [who for who in scene.sheets() if who.standing and who.name not in fight_in(scene).out]
    if not standing:
        raise Refusal("Nobody is on their feet to roll speed. Add or heal someone first.")
    _clear_turn(scene)
    scene.tell(None, f"Turn {scene.state.number}.")
    for who in standing:
        if who.stat(primary or who.speed):
            roll_speed(scene, who, primary, brief=True)
        else:
            scene.remind(f"{who.name} has no {(primary or who.speed).title()}: name another speed.", private=True)
    calling.call_round(scene, grid=True)


def roll_speed(
    scene: Play, who: Character, primary: str | None, rolled: Stated | None = None, *, brief: bool = False
) -> None:
    who.must_stand("roll speed")
    primary, turn = primary or who.speed, scene.state
    if not (count := speed_dice(who.stat(primary))):
        raise Refusal(f"{who.name}'s {primary.title()} is 0, so it can't be rolled for speed. Pick another primary.")
    if rolled and len(rolled) != count:
        raise Refusal(f"{who.name}'s {primary.title()} speed is {narration.dice(count)}, and I heard {len(rolled)}.")
    faces = scene.dice.pool([10] * count, "speed", rolled)
    won, yahtzee = phases_won(faces), is_yahtzee(faces)
    if yahtzee:
        won = list(range(turn.round, ROUNDS + 1))[: len(won)]
    who.speed = primary  # type: ignore[assignment]
    who.phases = [phase for phase in won if phase >= turn.round]
    lapses = who.held and turn.round in who.phases
    who.held &= not lapses
    turn.fighters[who.name] = Fighter(yahtzee=len(won) * yahtzee, trigger=turn.of(who).trigger * who.held)
    headline = f"{who.name} goes in {listed(won)}."
    if yahtzee:
        headline = f"Yahtzee! {who.name} goes in {listed(won)}, or any {len(won)} rounds you name."
    shown = f"{primary.title()} {who.stat(primary)}: {' '.join(map(str, faces))}."
    late = f"It is round {turn.round}, so the earlier ones are gone." * (who.phases != won)
    scene.tell(
        {
            "kind": "speed",
            "who": who.name,
            "tested": primary,
            "phases": won,
            "outcome": "yahtzee" if yahtzee else "normal",
        },
        headline,
        late if brief else joined(shown, late),
        speech=f"{who.name}: {listed(won)}." if brief and not yahtzee else headline,
        why=[
            Why(
                f"{primary.title()} {who.stat(primary)}, halved and rounded up, is {narration.dice(count)}.",
                "speed",
            ),
            Why(
                f"They show {listed(faces)}. "
                + ("All alike is a yahtzee." if yahtzee else "Each different number is a phase."),
                "speed",
            ),
        ],
        tone="good" if yahtzee else "plain",
        dropped=[place for place, face in enumerate(faces) if face in faces[:place] and not yahtzee],
        private=who.side == "foes",
    )
    if lapses:
        scene.remind(f"{who.name}'s held phase is lost.", private=who.side == "foes")


@speed.odds
def speed_odds(scene: Play, request: Speed) -> None:
    for who in map(scene.sheet, request.who or _spotlit(scene) or [scene.need("who", "Whose speed?", "person")]):
        count = speed_dice(who.stat(request.primary or who.speed))
        detail = (
            f"With {narration.dice(count)}, any one round comes up {1 - 0.9**count:.0%} of the time, yahtzees aside."
        )
        scene.tell_odds(
            f"that {who.name} rolls a yahtzee", 0.1 ** (count - 1) * (count > 1), detail=detail, who=who.name
        )


class NewTurn(Request):
    both_sides: bool = flag("both_sides")


@move("initiative", "a new turn", says="new turn", by="dm")
def new_turn(scene: Play, _: NewTurn) -> None:
    if (
        not any(told.ruling and told.ruling["kind"] == "initiative" for told in scene.told[-1:])
        or scene.state.round > 1
    ):
        begin_turn(scene)


class PickSpeed(Picking):
    who: list[str] = actors("Whose speed?")
    primary: str = term("primary", "Which primary stat?")


@move("edit", "a choice of speed", says="set {who}'s speed to Body", by="dm")
def pick_speed(scene: Play, request: PickSpeed) -> None:
    """In the same breath as another's speed roll, it is rolled too."""
    rolled = [step.request["who"] for step in scene.steps[-2:-1] if step.move == "speed"]
    if rolled and rolled[0] and not any(scene.state.counts(scene.sheet(name)) for name in request.who):
        scene.perform(speed, Speed(who=request.who, primary=request.primary))
        return
    for who in map(scene.sheet, request.who):
        if not who.stat(request.primary):
            raise Refusal(f"{who.name}'s {request.primary.title()} is 0, so it can't be used for speed.")
        scene.replace(who.edited({"speed": request.primary}))
        pool = narration.dice(speed_dice(who.stat(request.primary)))
        scene.tell_edit(
            who,
            f"{who.name} uses {request.primary.title()} for speed.",
            f"That is {pool}, and covers {category(request.primary)} rolls.",
        )


class Choice(Request):
    who: str = actor()
    dictated: bool | None = term("goes_in")
    rounds: list[int] = numbers("given_up", "amount")

    def describe(self, title: str) -> str:
        return f"have {self.who} go in {listed(self.rounds)}"


@move("initiative", "a choice of rounds", says="{who} wants 2, 4, 6 and 8")
def choose_phases(scene: Play, request: Choice) -> None:
    """After a yahtzee, or for someone who rolled speed at the table."""
    who, turn = scene.sheet(request.who), scene.state
    who.must_stand("take phases")
    rounds = sorted(set(request.rounds))
    if not rounds or not all(turn.round <= phase <= ROUNDS for phase in rounds):
        raise Refusal(f"Name rounds from {turn.round} to {ROUNDS}, as in '{who.name} goes in 6 and 9'.")
    allowed = turn.of(who).yahtzee if turn.counts(who) else 0
    if not allowed and not (request.dictated and scene.role == "dm"):
        raise Refusal(
            f"Only a yahtzee lets {who.name} pick rounds, before acting. "
            f"To overrule: '{who.name} goes in {listed(rounds)}'."
        )
    if allowed and len(rounds) > allowed:
        raise Refusal(f"{who.name}'s yahtzee is worth {counted(allowed, 'round')}, and that is {len(rounds)}.")
    turn.of(who)
    who.phases = rounds
    spare = f"The yahtzee was good for {allowed}." if len(rounds) < allowed else ""
    scene.tell(
        {
            "kind": "speed",
            "who": who.name,
            "tested": who.speed,
            "phases": rounds,
            "outcome": "yahtzee" if allowed else "normal",
        },
        f"{who.name} goes in {listed(rounds)}.",
        spare,
        why=[Why("A yahtzee may be any rounds, one for each die." if allowed else "You named the rounds.", "speed")],
        private=who.side == "foes",
    )
