"""A dragon's other effects, taken in place of the usual one."""

from typing import Any

from assistant.games.dragonbane.attacks import Attack, attack
from assistant.games.dragonbane.magic import cast
from assistant.games.dragonbane.reactions import open_blow, retell
from assistant.games.dragonbane.sheet import Play
from assistant.games.dragonbane.spells import Cast
from assistant.games.kit.old import Past, Refusal, Request, Said, move, reads

_ONLY_FOR = {
    "pierce": "Only a dragon with a piercing weapon can ignore armor.",
    "double": "That spell has no damage to double.",
    "range": "Only a dragon on a spell can double its range.",
    "free": "Only a dragon on a spell can make it free.",
}


def _dragon(scene: Play) -> tuple[Past[Any], dict[str, Any]] | None:
    past = open_blow(scene)
    found = [ruling for ruling in past.rulings if "effects" in ruling] if past else []
    return (past, found[-1]) if past and found else None


def _read_caller(said: Said, scene: Play) -> str:
    said.use(*said.find("person"))
    if not (dragon := _dragon(scene)):
        raise Refusal("That is a dragon's effect: choose it straight after an attack or spell rolls one.")
    return str(dragon[1]["who"])


def _read_effect(said: Said, _: Play) -> str | None:
    return "pierce" if said.take("no_armor") else next((str(m.value) for m in said.take("effect")), None)


class Effect(Request):
    who: str = reads(_read_caller, role="actor")
    effect: str = reads(_read_effect, "effect", "no_armor", question="Which effect?", expects="effect")


@move("attack", "a dragon's effect", called_by=["effect", "no_armor"], says="ignore armor instead")
def dragon_effect(scene: Play, request: Effect) -> None:
    if not (dragon := _dragon(scene)):
        raise Refusal("There is no dragon waiting for its effect.")
    past, ruling = dragon
    if request.effect == past.request.effect:
        scene.tell(None, "That is already the dragon's effect.")
    elif request.effect in ruling["effects"]:
        scene.replay(past, effect=request.effect)
    else:
        raise Refusal(_ONLY_FOR[request.effect])


@move(
    "attack",
    "a free attack",
    called_by=["free_attack"],
    says="{who} makes a free attack on {foe}",
    absorbs=["attack", "defend"],
)
def free_attack(scene: Play, request: Attack) -> None:
    """It uses no turn. Straight after the attacker's dragon, it takes the place of the double dice."""
    dragon = _dragon(scene)
    if dragon and dragon[0].move is attack and request.who == [dragon[1]["who"]]:
        past, ruling = dragon
        if "extra" not in ruling["effects"]:
            raise Refusal("Only a dragon in melee gives a free attack.")
        if ruling["against"] in request.at:
            raise Refusal(f"The dragon's free attack must be on someone other than {ruling['against']}.")
        request = request.copy(update={"weapon": request.weapon or past.request.weapon, "style": "melee"})
        retell(scene, past, effect="extra")
    scene.perform(attack, request.copy(update={"free": True}))


@move("cast", "a second spell", called_by=["second_spell"], says="second spell", absorbs=["cast"])
def second_spell(scene: Play, request: Cast) -> None:
    dragon = _dragon(scene)
    if not (dragon and dragon[0].move is cast and dragon[1]["who"] == request.who):
        scene.perform(cast, request)  # it is only another spell
        return
    retell(scene, dragon[0], lambda _: False, effect="spell")
    scene.remind(f"{request.who} pays for the {dragon[1]['spell']} after all.")
    scene.perform(cast, request.copy(update={"second": True}))
