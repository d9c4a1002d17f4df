"""Changing and listing the house rules by talking."""

from __future__ import annotations

from assistant.games.kit.old import Notation, Refusal, Request, Said, Why, counted, flag, listed, move, reads
from assistant.games.kit.wording import capitalised

from .. import house
from ..state import Play

TABLE = "dice-table"
_FIRE, _DIRECTION, _FALL = "fire burn flame", "direction", "fall plummet"
# A setting is meant when each of its groups has a word that starts one of the DM's. The most groups win.
_CUES = {
    "rest": ["rest"],
    "convalescence": ["convalesc week long"],
    "scarring": ["scar", "scar"],
    "initiative": ["init"],
    "competition-tie": ["tie competition"],
    "direction": [_DIRECTION],
    "direction-corridor": [_DIRECTION, "corridor hall passage tunnel"],
    "direction-junction": [_DIRECTION, "junction intersection"],
    **{f"burst-{size}": ["burst", size] for size in ("light", "small", "medium", "large", "heavy")},
    **{f"fire-{fail}": [_FIRE, fail] for fail in ("half", "full", "crash")},
    **{push: [push.rstrip("e")] for push in ("trip", "tackle", "throw")},
    "flying-fall": [_FALL],
    "flying-fall-high": [_FALL, "high over above"],
    "poison-deadly": ["poison venom", "dead lethal kill die"],
    "poison-other": ["poison venom paraly", "other paraly last"],
    "identify-time": ["identif", "time minute take"],
    "identify-cost": ["identif", "cost silver fee price"],
    "silent-reaction": ["reaction"],
    "class-cost": ["class level"],
    "walk": ["walk move"],
}
_NUMBERS = ("class-cost", "walk")


def _read_settings(said: Said, _: Play) -> list[str] | None:
    """The settings that fit best: several if the DM said only "bursts"."""
    said.use(*(m for m in said.mentions if m.kind not in ("number", "dice") and not said.inside(m, "number", "dice")))
    if said.find("dice_table"):
        return [f"{TABLE} {said.use(number)[0].value}" for number in said.find("number")[:1]] or None
    met = {
        name: [any(word.low.startswith(tuple(group.split())) for word in said.words) for group in groups]
        for name, groups in _CUES.items()
    }
    if whole := {name: len(groups) for name, groups in met.items() if all(groups)}:
        return [name for name, size in whole.items() if size == max(whole.values())]
    return [name for name, groups in met.items() if groups[0]] or None


def _read_value(said: Said, _: Play) -> str | None:
    found = said.find("dice") or said.unused("number")
    said.use(*said.find("number"), *said.find("dice"), *said.find("xp_amount", "feet", "level"))
    kept = [m for m in found if not {"not", "of"} & set(said.before(m, 2)) or "instead" not in said.before(m, 3)]
    kept = [m for m in kept if not {"not", "from"} & set(said.before(m))]
    return str((kept or found)[0].value) if found else None


class HouseRule(Request):
    settings: list[str] = reads(_read_settings, "dice_table", default=[])
    restore: bool = flag("restore")
    value: str | None = reads(_read_value, "dice", "number", last=True)

    def describe(self, title: str) -> str:
        return f"{title} for {listed(self.settings, 'or')}{f': {self.value}' if self.value else ''}"


def _setting(scene: Play, name: str) -> house.Setting:
    return house.as_dice(scene, int(name.split()[1])) if name.startswith(TABLE) else house.setting(scene, name)


@move(
    "edit",
    "a house rule",
    called_by=["house_rule", "from_now_on", "setting_die"],
    by="dm",
    whole=True,
    says="house rule: rests recover 1d8",
)
def house_rule(scene: Play, request: HouseRule) -> None:
    why = [Why("Our copy of the book lost these dice, so each campaign may choose its own.", "house-rules")]
    if request.restore:
        names = [name for name in scene.state.house if name in (request.settings or [name])]
        if not names:
            raise Refusal(
                "That house rule is at its default already." if request.settings else "None has been changed."
            )
        scene.state.house = {name: dice for name, dice in scene.state.house.items() if name not in names}
        back = listed(f"{_setting(scene, name).title} is {_setting(scene, name).dice}" for name in names)
        scene.tell({"kind": "edit"}, f"Back to the default house rule: {back}.", why=why)
        return
    if not request.settings:
        raise Refusal(
            "I can change only the dice that our copy lost. Say 'list the house rules', or take a note of it."
        )
    name = scene.pick("setting", "Which one", {_setting(scene, name).title: name for name in request.settings})
    was = _setting(scene, name)
    value = Notation.parse(request.value or str(scene.need("value", f"What should it be, for {was.title}?", "amount")))
    if value.best < 1 or (name in _NUMBERS and value.sizes) or (name == "competition-tie" and not value.sizes):
        wanted = "a number" if name in _NUMBERS else "dice"
        raise Refusal(f"{capitalised(was.title)} needs {wanted} that can come to 1 or more, such as {was.dice}.")
    scene.state.house[name] = text = value.text if value.sizes else str(value.best)
    ruling = {"kind": "edit", "setting": name, "result": text}
    scene.tell(ruling, f"New house rule: {was.title} is now {text}.", f"It was {was.dice}.", why=why)


class Listing(Request):
    settings: list[str] = reads(_read_settings, "dice_table", default=[])


@move("look", "the house rules", called_by=["house_rule"], by="anyone", looks=True, says="list the house rules")
def list_house_rules(scene: Play, request: Listing) -> None:
    changed = scene.state.house
    names = request.settings or list(dict.fromkeys([*changed, *house.SETTINGS]))
    lines = {name: f"{_setting(scene, name).dice} for {_setting(scene, name).title}" for name in names}
    ruling = {"kind": "sheet", "house": {name: _setting(scene, name).dice for name in names}}
    if request.settings:
        scene.tell(ruling, f"The house rule is {listed(lines.values())}.")
        return
    own = listed(lines[name] for name in changed)
    headline = (
        f"You have changed {counted(len(changed), 'house rule')}: {own}."
        if own
        else "Every house rule is at its default."
    )
    defaults = "; ".join(
        f"{name.replace('-', ' ')} {_setting(scene, name).dice}" for name in names if name not in changed
    )
    scene.tell(ruling, headline, f"Defaults: {defaults}. Say 'house rule: rests recover 1d8' to change one.")
