"""A dragon's other effects, taken in place of the usual one."""

from __future__ import annotations

from typing import Any

from assistant.games.dragonbane.engine.spells import Cast
from assistant.games.dragonbane.moves.attacks import Attack, attack
from assistant.games.dragonbane.moves.history import open_blows, retell
from assistant.games.dragonbane.moves.magic import cast
from assistant.games.dragonbane.state import Play
from assistant.games.kit import Past, Refusal, Request, actor, move, term

_ONLY_FOR = {
    "pierce": "Only a dragon with a piercing weapon can ignore armor.",
    "double": "That spell has no damage to double.",
    "range": "Only a dragon on a spell can double its range.",
    "free": "Only a dragon on a spell can make it free.",
}


def _dragon(scene: Play) -> tuple[Past[Any], dict[str, Any]] | None:
    found = ((past, ruling) for past in open_blows(scene) for ruling in reversed(past.rulings) if "effects" in ruling)
    return next(found, None)


class Effect(Request):
    who: str = actor(optional=True)
    effect: str = term("effect", "Which effect?")

    def completed(self, scene: Play) -> Effect:
        if not (dragon := _dragon(scene)):
            raise Refusal("That is a dragon's effect: choose it straight after an attack or spell rolls one.")
        return self.copy(update={"who": dragon[1]["who"]})

    def describe(self, title: str) -> str:
        return f"change what {self.who}'s dragon does"


@move("attack", "a dragon's effect", says="ignore armor instead", tolerates=["no_armor", "scale", "face"])
def dragon_effect(scene: Play, request: Effect) -> None:
    if not (dragon := _dragon(scene)):
        raise Refusal("There is no dragon waiting for its effect.")
    past, ruling = dragon
    if request.effect == past.request.effect:
        scene.tell(None, "So it stands: that is what the dragon did.")
    elif request.effect in ruling["effects"]:
        scene.replay(past, effect=request.effect)
    else:
        raise Refusal(_ONLY_FOR.get(request.effect, "Say whom the extra attack or the second spell is for."))


@move("attack", "a free attack", says="{who} makes a free attack on {foe}", tolerates=attack.tolerates)
def free_attack(scene: Play, request: Attack) -> None:
    """It uses no turn. Straight after the attacker's dragon, it takes the place of the double dice."""
    dragon = _dragon(scene)
    if dragon and dragon[0].move is attack and request.who == [dragon[1]["who"]]:
        past, ruling = dragon
        if "extra" not in ruling["effects"]:
            raise Refusal("Only a dragon in melee gives a free attack.")
        if ruling["against"] in request.at:
            raise Refusal(f"The dragon's free attack must be on someone other than {ruling['against']}.")
        request = request.copy(update={"weapon": request.weapon or past.request.weapon, "styles": ["melee"]})
        retell(scene, past, effect="extra")
    scene.perform(attack, request.copy(update={"free": True}))


@move("cast", "a second spell", says="second spell", tolerates=cast.tolerates)
def second_spell(scene: Play, request: Cast) -> None:
    dragon = _dragon(scene)
    if not (dragon and dragon[0].move is cast and dragon[1]["who"] == request.who):
        scene.perform(cast, request)  # it is only another spell
        return
    retell(scene, dragon[0], lambda _: False, effect="spell")
    scene.remind(f"{request.who} pays for the {dragon[1]['spell']} after all.")
    scene.perform(cast, request.copy(update={"second": True}))
