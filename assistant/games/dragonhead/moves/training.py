"""Writing a class, a skill or a spell on a sheet with no XP spent, and taking one off."""

from __future__ import annotations

from assistant.games.common.supplies import listed_as
from assistant.games.dragonhead.engine.arms import find_attack, usual_hit
from assistant.games.dragonhead.engine.growth import check_room_for
from assistant.games.dragonhead.engine.tables import RACES
from assistant.games.dragonhead.outfit import Figures, write
from assistant.games.dragonhead.sheet import Character
from assistant.games.dragonhead.state import Play
from assistant.games.kit import (
    Refusal,
    Request,
    Why,
    actor,
    actors,
    amount,
    flag,
    listed,
    move,
    signed,
    terms,
    text,
    thing_name,
)
from assistant.games.kit.nouns import singular
from assistant.games.kit.released import released
from assistant.games.kit.wording import with_article

MOST_ENTRIES = 40


class Training(Figures):
    who: list[str] = actors()
    name: str = text("thing", "What is it called?")
    said_as: list[str] = terms("learning")
    bonus: int | None = amount(role="bonus")
    is_class: bool = False

    def describe(self, title: str) -> str:
        return f"teach {listed(self.who)} {self.name}"

    def sort(self, scene: Play, who: Character) -> str:
        """Whether it is a class, a skill, a spell or a monster's attack."""
        name, game = thing_name(self.name), scene.game
        if self.is_class or name in who.classes or name in listed_as(game, "class") or name in RACES:
            return "class"
        if "spell" in self.said_as or any(attack.name == name and attack.is_spell for attack in who.attacks):
            return "spell"
        if self.hit is not None or self.damage:
            return "attack" if self.level is None and who.side == "foes" else "spell"
        rated = self.flat is not None or self.bonus is not None
        if rated or "skill" in self.said_as or name in who.skills or singular(name) in listed_as(game, "skill"):
            return "skill"
        if "class" in self.said_as:
            return "class"
        mundane = who.classes and set(who.classes) <= set(listed_as(game, "mundane"))
        return "skill" if mundane and self.level is None else "spell"


@move(
    "edit",
    "a class, skill or spell",
    verbs=["learn"],
    says="{who} is a level 3 ranger",
    by="dm",
    overheard=False,
    tolerates=["modifier", "evenly"],
)
def train(scene: Play, request: Training) -> None:
    name = thing_name(request.name)
    for who in map(scene.sheet, request.who):
        sort = request.sort(scene, who)
        if sort in ("spell", "attack"):
            _memorise(scene, who, name, request, spell=sort == "spell")
            continue
        entries = who.classes if sort == "class" else who.skills
        if name not in entries and len(entries) >= MOST_ENTRIES:
            raise Refusal(f"{who.name} has {MOST_ENTRIES} of those already, which is my limit.")
        rank = next((n for n in (request.level, request.flat, request.bonus) if n is not None), None)
        if sort == "class":
            check_room_for(who, name)
            entries[name] = max(1, entries.get(name, 0) + 1 if rank is None else rank)
            headline = f"is a level {entries[name]} {name}"
        else:
            entries[name] = entries.get(name, 0) if rank is None else rank
            headline = f"has the {name} skill at {signed(entries[name])}"
        scene.tell_edit(who, f"{who.name} {headline}.")


@move(
    "edit",
    "a spell's figures",
    verbs=["set", "give"],
    when=["spell+hit_score", "spell+damage_type", "level+thing"],
    by="dm",
    overheard=False,
)
def set_spell(scene: Play, request: Training) -> None:
    train(scene, request)


def _memorise(scene: Play, who: Character, name: str, request: Training, *, spell: bool) -> None:
    attack = request.attack(name, next((each for each in who.attacks if each.name == name), None))
    if spell and attack.spell_level is None:
        attack.spell_level = 1
    attack.hit = usual_hit(who, attack) if attack.hit is None else attack.hit
    write(who, attack)
    who.forgotten = [lost for lost in who.forgotten if lost != name]
    scene.tell_edit(who, f"{who.name} knows {name}.", f"{attack.summary().capitalize()}.")
    held = sum(each.spell_level or 0 for each in who.attacks)
    if spell and who.side == "party" and who.spell_limit is not None and held > who.spell_limit:
        scene.remind(f"Mind you, that is {held} spell levels, and {who.his} limit is {who.spell_limit}.")


class Forgetting(Request):
    who: str = actor()
    name: str = text("thing", default="")
    for_good: bool = flag("erasing")
    further: list[str] = []  # earlier releases kept a list of spells in the one request

    _upgrade = released(spells=lambda spells: {"name": next(iter(spells), ""), "further": spells[1:]})

    def completed(self, scene: Play) -> Forgetting:
        return self.copy(update={"name": self.name or scene.need("name", "Which spell, class or skill?", "text")})

    def describe(self, title: str) -> str:
        return f"have {self.who} lose {self.name}"


@move("edit", "dropping a class, skill or spell", verbs=["forget"], by="dm", overheard=False)
def forget_spell(scene: Play, request: Forgetting) -> None:
    """A spell is only forgotten until it is studied, unless it is struck off."""
    who, name = scene.sheet(request.who), thing_name(request.name)
    if name in {*who.classes, *who.skills} or not (attack := find_attack(scene, who, name)):
        drop_training(scene, request)
    elif attack.is_spell and not request.for_good:
        who.forgotten = list(dict.fromkeys([*who.forgotten, attack.name]))
        scene.tell_edit(who, f"{who.name} has forgotten {attack.name}.", tone="bad")
    else:
        who.attacks.remove(attack)
        who.forgotten = [lost for lost in who.forgotten if lost != attack.name]
        scene.tell_edit(who, f"{who.name} no longer has {attack.name}.")
    for other in request.further:
        forget_spell(scene, Forgetting(who=who.name, name=other))


@move("edit", "dropping a class or skill", verbs=["forget"], when=["released"], by="dm")
def drop_training(scene: Play, request: Forgetting) -> None:
    who, name = scene.sheet(request.who), thing_name(request.name)
    if name not in {*who.classes, *who.skills}:
        raise Refusal(f"{who.name} has no {name} to drop.")
    if name in RACES and name in who.classes:
        raise Refusal(f"{who.name} was born {with_article(name)}, and a race can't be dropped.")
    if list(who.classes) == [name]:
        raise Refusal(f"{who.name} has to keep at least one class.")
    for figures in (who.classes, who.skills, who.spent):
        figures.pop(name, None)
    why = [Why("A calling or skill can be dropped, but nothing is refunded.", "advancement")]
    scene.tell_edit(who, f"{who.name} drops {name}. The XP in it is gone.", why=why)
