"""What has to be made ready before an attack: ammunition, reloading, a rate of fire and a spell's time."""

from __future__ import annotations

from assistant.games.agama.engine.gear import Action, Weapon
from assistant.games.agama.engine.swings import Swing
from assistant.games.agama.engine.wielding import own_weapon
from assistant.games.agama.sheet import Character
from assistant.games.agama.state import CASTING, RELOADING, Play
from assistant.games.common.supplies import spend_shots
from assistant.games.kit import Notation, Request, Why, actors, circumstances, counted, listed, move, owned, turns


def _unloaded(weapon: str) -> str:
    return f"{weapon} unloaded"


def fire(scene: Play, swing: Swing) -> None:
    """Spend the shots of an attack that has been told, and warn of any that it did not have."""
    sheet = swing.sheet
    shots = sum(Notation.parse(swing.burst).sizes) or 1 if swing.burst else 1
    for weapon in swing.weapons:
        _spend_counted(scene, sheet, weapon, shots)
        _keep_rate(scene, sheet, weapon)
        if not weapon.shots:
            continue
        fired = scene.state.on(sheet.name).fired
        was_empty = fired.get(weapon.name, 0) >= weapon.shots
        fired[weapon.name] = min(weapon.shots, fired.get(weapon.name, 0) + shots)
        why = [Why(f"The {weapon.name} has {counted(weapon.shots, 'shot')} between reloadings.", "ammo")]
        if was_empty:
            scene.tell(None, f"Mind you, {sheet.name}'s {weapon.name} was not loaded.", why=why)
        elif fired[weapon.name] == weapon.shots:
            circumstances.put(scene, sheet.name, _unloaded(weapon.name))
            scene.tell(None, f"{sheet.name}'s {weapon.name} is empty.", why=why)


def _spend_counted(scene: Play, sheet: Character, weapon: Weapon, shots: int) -> None:
    if name := next((name for name in sheet.counters if name.removesuffix("s").endswith(weapon.ammunition)), None):
        text = spend_shots(sheet, name, shots)
        why = [Why("Ammunition that a sheet counts is spent as it is shot.", "ammo")]
        scene.tell(None, text, speech=" " if sheet.counters[name] > 3 else "", why=why, private=sheet.side == "foes")


def _keep_rate(scene: Play, sheet: Character, weapon: Weapon) -> None:
    every, now = weapon.rounds_between_uses, turns.round_of(scene)
    if every < 2 or not now:
        return
    used = scene.state.on(sheet.name).used
    if now < used.get(weapon.name, -every) + every:
        text = f"Mind you, the {weapon.name} was not ready until round {used[weapon.name] + every}."
        scene.tell(None, text, why=[Why(f"Its rate of fire is once in {every} rounds.", "ammo")])
    used[weapon.name] = now


def _load(scene: Play, name: str, weapon: str) -> None:
    scene.state.on(name).fired.pop(weapon, None)
    circumstances.end(scene, name, _unloaded(weapon))


def refill(scene: Play, sheet: Character, halves: int) -> None:
    """A body's own ammunition comes back as pow does."""
    fired = scene.state.lingering[sheet.name].fired if sheet.name in scene.state.lingering else {}
    for weapon in sheet.attacks:
        if weapon.name in fired and not weapon.tagged("reload") and (regained := weapon.shots * halves // 2):
            left = fired[weapon.name] - regained
            _load(scene, sheet.name, weapon.name)
            fired.update({weapon.name: left} if left > 0 else {})


class Reloading(Request):
    who: list[str] = actors()
    weapon: str | None = owned("weapon")

    def describe(self, title: str) -> str:
        return f"{listed(self.who)} reloading"


@move("other", "reloading", says="{who} reloads", tolerates=["time"])
def reload(scene: Play, request: Reloading) -> None:
    for sheet in map(scene.sheet, request.who):
        fired = scene.state.on(sheet.name).fired
        loadable = sorted((w for w in sheet.attacks if w.shots or w.is_missile), key=lambda w: w.name not in fired)
        weapon = (own_weapon(scene, sheet, request.weapon) if request.weapon else None) or next(iter(loadable), None)
        if not weapon:
            note = "Nothing on the sheet counts its shots."
            scene.tell({"kind": "reload", "who": sheet.name}, f"{sheet.name} reloads.", note)
            continue
        rounds = weapon.figure("reload") * (weapon.name in fired and bool(turns.round_of(scene)))
        headline = f"{sheet.name}'s {weapon.name} is loaded."
        if rounds:
            turns.act(scene, sheet.name)
        if rounds > 1:
            left = circumstances.on(scene, sheet.name).get(RELOADING, [weapon.name, rounds])[1]
            circumstances.put(scene, sheet.name, RELOADING, [weapon.name, left])
            headline = f"{sheet.name} is reloading the {weapon.name}, with {counted(left, 'round')} to go."
        else:
            _load(scene, sheet.name, weapon.name)
        why = Why("Reloading takes the rounds in a weapon's reload tag. With none, it is part of the attack.", "ammo")
        scene.tell({"kind": "reload", "who": sheet.name}, headline, why=[why])


def prepares(scene: Play, sheet: Character, action: Action) -> bool:
    """Whether this only begins an action that takes several rounds. Called for again, it goes off."""
    rounds, begun = action.figure("time"), circumstances.on(scene, sheet.name).get(CASTING)
    if rounds < 2 or not turns.round_of(scene):
        return False
    why = [Why(f"It takes {rounds} unbroken rounds, and a stun loses it.", "spell-tags")]
    if begun and begun[0] == action.name:
        circumstances.end(scene, sheet.name, CASTING)
        if begun[1] > 1:
            scene.tell(None, f"Mind you, the {action.name} needed {counted(begun[1] - 1, 'round')} more.", why=why)
        return False
    circumstances.put(scene, sheet.name, CASTING, [action.name, rounds], until="fight")
    ready = turns.round_of(scene) + rounds - 1
    ruling = {"kind": "cast", "who": sheet.name, "outcome": "begun"}
    scene.tell(ruling, f"{sheet.name} begins the {action.name}, which can go off in round {ready}.", why=why)
    return True


def work_on(scene: Play, name: str) -> None:
    """A round of reloading or casting has gone by."""
    busy = circumstances.on(scene, name)
    if RELOADING in busy:
        weapon, left = busy[RELOADING]
        circumstances.put(scene, name, RELOADING, [weapon, left - 1])
        if left == 1:
            finish_reloading(scene, name)
    if CASTING in busy and busy[CASTING][1] > 1:
        spell, left = busy[CASTING]
        circumstances.put(scene, name, CASTING, [spell, left - 1], until="fight")
        if left == 2:
            scene.remind(f"{name}'s {spell} is ready to go off.")


def finish_reloading(scene: Play, name: str) -> None:
    if weapon := circumstances.on(scene, name).get(RELOADING, [""])[0]:
        circumstances.end(scene, name, RELOADING)
        _load(scene, name, weapon)
        scene.remind(f"{name}'s {weapon} is loaded.")


def is_busy(scene: Play, name: str) -> bool:
    """Whether this round's action goes on something begun earlier."""
    busy = circumstances.on(scene, name)
    return RELOADING in busy or (CASTING in busy and busy[CASTING][1] > 1)
