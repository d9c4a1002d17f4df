"""Rolling speed, and choosing rounds after a yahtzee."""

from assistant.games.kit.old import (
    Refusal,
    Request,
    Said,
    Stated,
    Why,
    actor,
    actors,
    counted,
    flag,
    listed,
    move,
    pass_time,
    reads,
    stated,
    term,
)
from assistant.games.kit.old.referring import default_actor
from assistant.games.kit.wording import joined

from . import calling, narration
from .sheet import ROUNDS, Character
from .stats import PRIMARY_OF, category
from .turn import Fight, Fighter, is_yahtzee, phases_won, speed_dice


def _read_primary(said: Said, scene: Fight) -> str | None:
    found = [m for m in said.take("primary") if said.in_core(m)] or said.find("primary")
    if not found and (substats := said.take("stat")):
        name = str(substats[0].value)
        raise Refusal(f"Speed takes a primary stat, and {name.title()} is a part of {PRIMARY_OF[name].title()}.")
    return scene.pick("primary", "Which", {str(m.value).title(): str(m.value) for m in found}) if found else None


def _read_both_sides(said: Said, scene: Fight) -> bool | None:
    """A bare "roll initiative" is the cry that starts a fight, whoever is in the spotlight."""
    bare = not said.find("person", "primary", "number") and scene.role == "dm"
    cry = bare and any(said.low(word.start) != "speed" for word in said.find("speed_word"))
    return bool(said.take("both_sides")) or cry or None


class Speed(Request):
    who: list[str] = actors(optional=True)
    both_sides: bool = reads(_read_both_sides, "both_sides", default=False)
    primary: str | None = reads(_read_primary, "primary", "stat")
    rolled: Stated = stated()


@move("initiative", "a speed roll", called_by=["speed_word"], says="{who} rolls speed on Reflexes", tolerates=["skill"])
def speed(scene: Fight, request: Speed) -> None:
    turn = scene.state
    if request.both_sides or not (names := request.who or _unnamed(scene, request)):
        if scene.role != "dm":
            raise Refusal("Only the DM rolls speed for everyone. Name your own character.")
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
    passed = _clear_turn(scene) if again or not turn.number else 0
    for who in rollers:
        roll_speed(scene, who, request.primary, request.rolled, brief=len(rollers) > 1)
    pass_time(scene, rounds=passed)


def _unnamed(scene: Fight, request: Speed) -> list[str]:
    """With no name, it is for the spotlight if that could be meant, and else for the whole table."""
    for name in default_actor(scene) or []:
        if request.primary or request.rolled or scene.role != "dm" or not scene.state.counts(scene.sheet(name)):
            return [name]
    return [scene.need("who", "Whose speed is that?", "person")] if request.primary or request.rolled else []


def _clear_turn(scene: Fight) -> int:
    """Start a turn in which nobody has rolled yet. Gives the rounds that were left of the old one."""
    turn = scene.state
    passed = ROUNDS + 1 - turn.round if turn.number else 0
    for who in scene.sheets(dead=True):
        who.phases, who.held = [], False
    turn.number, turn.round, turn.fighters = turn.number + 1, 1, {}
    return passed


def begin_turn(scene: Fight, primary: str | None = None) -> None:
    standing = [who for who in scene.sheets() if who.standing]
    if not standing:
        raise Refusal("Nobody is on their feet to roll speed. Add or heal someone first.")
    passed = _clear_turn(scene)
    scene.tell(None, f"Turn {scene.state.number}.")
    for who in standing:
        if who.stat(primary or who.speed):
            roll_speed(scene, who, primary, brief=True)
        else:
            scene.remind(f"{who.name} has no {(primary or who.speed).title()}: name another speed.", private=True)
    calling.call_round(scene, grid=True)
    pass_time(scene, rounds=passed)


def roll_speed(
    scene: Fight, who: Character, primary: str | None, rolled: Stated | None = None, *, brief: bool = False
) -> None:
    who.must_stand("roll speed")
    primary, turn = primary or who.speed, scene.state
    if not (count := speed_dice(who.stat(primary))):
        raise Refusal(f"{who.name}'s {primary.title()} is 0, so it can't be rolled for speed. Pick another primary.")
    if rolled and len(rolled) != count:
        raise Refusal(f"{who.name}'s {primary.title()} speed is {narration.dice(count)}, and I heard {len(rolled)}.")
    faces = scene.dice.pool([10] * count, "speed", rolled)
    won, yahtzee = phases_won(faces), is_yahtzee(faces)
    who.speed, who.held = primary, False  # type: ignore[assignment]
    who.phases = [phase for phase in won if phase >= turn.round]
    turn.fighters[who.name] = Fighter(yahtzee=len(won) * yahtzee)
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


@speed.odds
def speed_odds(scene: Fight, request: Speed) -> None:
    for who in map(scene.sheet, request.who or default_actor(scene) or [scene.need("who", "Whose speed?", "person")]):
        count = speed_dice(who.stat(request.primary or who.speed))
        detail = (
            f"With {narration.dice(count)}, any one round comes up {1 - 0.9**count:.0%} of the time, yahtzees aside."
        )
        scene.tell_odds(
            f"that {who.name} rolls a yahtzee", 0.1 ** (count - 1) * (count > 1), detail=detail, who=who.name
        )


class NewTurn(Request):
    both_sides: bool = flag("both_sides")


@move("initiative", "a new turn", called_by=["new_turn"], says="new turn", by="dm", absorbs=["speed", "next_round"])
def new_turn(scene: Fight, _: NewTurn) -> None:
    begin_turn(scene)


class PickSpeed(Request):
    who: list[str] = actors("Whose speed?")
    primary: str = reads(_read_primary, "primary", "stat", question="Which primary stat?", expects="primary")


@move(
    "edit",
    "a choice of speed",
    called_by=["set_speed"],
    says="set {who}'s speed to Body",
    by="dm",
    tolerates=["speed_word"],
)
def pick_speed(scene: Fight, request: PickSpeed) -> None:
    for who in map(scene.sheet, request.who):
        if not who.stat(request.primary):
            raise Refusal(f"{who.name}'s {request.primary.title()} is 0, so it can't be used for speed.")
        scene.replace(who.edited({"speed": request.primary}))
        pool = narration.dice(speed_dice(who.stat(request.primary)))
        scene.tell(
            {"kind": "edit", "who": who.name},
            f"{who.name} uses {request.primary.title()} for speed.",
            f"That is {pool}, and covers {category(request.primary)} rolls.",
        )


def _read_rounds(said: Said, _: Fight) -> list[int] | None:
    return [mention.value for mention in said.take("number")] or None


class Choice(Request):
    who: str = actor()
    dictated: bool | None = term("goes_in")
    rounds: list[int] = reads(_read_rounds, "number", default=[], last=True)


@move(
    "initiative",
    "a choice of rounds",
    called_by=["goes_in", "picks"],
    says="{who} wants 2, 4, 6 and 8",
    tolerates=["round_number"],
)
def choose_phases(scene: Fight, request: Choice) -> None:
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
