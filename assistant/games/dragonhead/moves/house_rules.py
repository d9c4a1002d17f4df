"""Changing and listing the house rules by talking."""

from __future__ import annotations

from assistant.games.dragonhead.engine import house
from assistant.games.dragonhead.state import Play
from assistant.games.kit import (
    Notation,
    Refusal,
    Request,
    Why,
    amount,
    counted,
    dice,
    flag,
    listed,
    move,
    number,
    terms,
)
from assistant.games.kit.released import released
from assistant.games.kit.wording import capitalised

TABLE = "dice-table"
# A setting is meant when each of its groups has a word that starts one of the DM's. The most groups win.
_NUMBERS = ("class-cost", "walk")


class Listing(Request):
    value: str | None = dice(role="value")
    figure: int | None = number("xp_amount", role="value")
    words: list[str] = terms("house")  # each a part of a setting's name
    row: int | None = amount()
    named: list[str] = []

    _upgrade = released(settings=lambda names: {"named": names})

    @property
    def settings(self) -> list[str]:
        """Those that fit best: several, if the DM said only "bursts"."""
        if self.named or TABLE in self.words:
            return self.named or [f"{TABLE} {self.row}"] * (self.row is not None)
        fits = {
            name: (len(set(parts) & set(self.words)), -len(parts))
            for name in house.SETTINGS
            if (parts := name.split("-"))[0] in self.words
        }
        return [name for name, fit in fits.items() if fit == max(fits.values())]


class HouseRule(Listing):
    restore: bool = flag("restore")

    def describe(self, title: str) -> str:
        return f"{title} for {listed(self.settings, 'or')}{f': {self.value}' if self.value else ''}"


def _setting(scene: Play, name: str) -> house.Setting:
    return house.as_dice(scene, int(name.split()[1])) if name.startswith(TABLE) else house.setting(scene, name)


@move("edit", "a house rule", tolerates=["light", "difficulty"], by="dm", says="house rule: rests recover 1d8")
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
    was, said = _setting(scene, name), request.value or request.figure
    value = Notation.parse(
        str(scene.need("value", f"What should it be, for {was.title}?", "amount") if said is None else said)
    )
    if value.best < 1 or (name in _NUMBERS and value.sizes) or (name == "competition-tie" and not value.sizes):
        wanted = "a number" if name in _NUMBERS else "dice"
        raise Refusal(f"{capitalised(was.title)} needs {wanted} that can come to 1 or more, such as {was.dice}.")
    scene.state.house[name] = text = value.text if value.sizes else str(value.best)
    ruling = {"kind": "edit", "setting": name, "result": text}
    scene.tell(ruling, f"New house rule: {was.title} is now {text}.", f"It was {was.dice}.", why=why)


@move("look", "the house rules", by="anyone", looks=True, says="list the house rules")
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
