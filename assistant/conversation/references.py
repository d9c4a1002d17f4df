"""From the ways of referring to people ("the orcs", "she", "the last one") to their names."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import islice
from typing import TYPE_CHECKING, Any

from assistant.errors import Refusal
from assistant.games.common import offstage
from assistant.games.common.supplies import listed_as
from assistant.games.kit import Game, circumstances, listed
from assistant.games.kit.nouns import fitting, singular
from assistant.games.kit.scene import MAX_CHOICES
from assistant.language.frames import Frame, Slot
from assistant.language.stems import stem

if TYPE_CHECKING:
    from assistant.conversation.talk import Talk

NAMED = {"name", "either", "each", "some", "party", "foes", "all", "stranger"}
_HOMELY = {"give", "buy", "sell", "share", "xp", "rest", "sleep", "time_passes", "crawl"}  # not for foes unless named
_BEING_MADE = 12  # requests that may go into describing a newcomer
_WAKING = {"attack", "cast", "flee", "grapple", "check", "contest", "morale"}  # beyond one who is out cold
_AIMED = {"attack", "contest", "grapple", "hand"}  # whoever does one of these is not its target


def default_actor(talk: Talk) -> list[str] | None:
    """Who is meant when nobody is named."""
    spotlight = [talk.stage.spotlight] if talk.knows(talk.stage.spotlight) else None
    return list(filter(talk.knows, talk.actors)) or (_own(talk) if talk.role != "dm" else None) or spotlight


def side_of(talk: Talk, side: str | None) -> list[str]:
    return [person.name for person in talk.people() if person.alive and side in (None, person.side)]


def _own(talk: Talk) -> list[str] | None:
    own = [person.name for person in talk.people() if talk.is_speaker(person.player)]
    if len(own) > 1:
        return [talk.stage.spotlight] if talk.stage.spotlight in own else _ask(talk, "own", "Which of yours", own)
    return own or None


def _ask(talk: Talk, key: str, question: str, names: Sequence[str]) -> list[str]:
    options = listed(names, "or") if len(names) <= MAX_CHOICES else f"{', '.join(names[:MAX_CHOICES])} or another"
    return list(talk.need(key, f"{question}: {options}?", "people", names))


@cache
def _states_by_stem(game: Game) -> dict[str, list[str]]:
    states: dict[str, list[str]] = {}
    for kind in ("condition", "state"):
        for phrase, state in listed_as(game, kind).items():
            states.setdefault(stem(phrase), []).append(state)
    return states


def harm_of(sheet: Any) -> float:
    meters = [meter for meter in sheet.card().meters if meter.maximum]
    return float(sum(m.value / m.maximum if m.fills else 1 - m.value / m.maximum for m in meters))


class References:
    """For one request. `among` is who a question offered, if this is its answer."""

    def __init__(self, talk: Talk, frame: Frame, among: Sequence[str] = ()) -> None:
        self.talk, self.frame, self.among = talk, frame, list(among)

    def names(self, slots: Sequence[Slot], besides: Sequence[str] = ()) -> list[str] | None:
        """Asks where two fit equally. None if a pronoun fits nobody."""
        named = [slot for slot in slots if slot.value in NAMED]
        # Beside a name, "you" is that same person, unless they are listed together.
        slots = [s for s in slots if s in named or not named or any(self._listed(s, other) for other in named)]
        outright = {name for slot in slots if slot.value == "name" for name in slot.names}
        # And "the orc", beside Orc 1, is Orc 1.
        slots = [s for s in slots if s.value != "either" or s.pick or s.number or outright.isdisjoint(s.names)]
        names: list[str] = []
        for slot in slots:
            if (found := self._of(slot, besides)) is None:
                return None
            names += found
        if len(names) > 1 or any(slot.value != "name" for slot in slots):
            names = self.without_exceptions(names)
        if not names:
            raise Refusal(f"There is nobody at the table for '{slots[0].text}' just now. Add someone, or give a name.")
        return list(dict.fromkeys(names))

    def met(self, slot: Slot) -> Slot:
        """The words were read before this turn's newcomers had names to be known by."""
        talk = self.talk
        if slot.kind != "person" or not (talk.newcomers if slot.value == "stranger" else talk.drafts):
            return slot
        if slot.value in ("it", "they", "he", "she") and slot.role == "who":
            return replace(slot, names=tuple(talk.actors))
        names = tuple(fitting(slot.text, talk.newcomers if slot.value == "stranger" else talk.drafts))
        how = "name" if len(names) == 1 else "each" if singular(slot.text) != slot.text else "either"
        return replace(slot, value=how, names=names) if names else slot

    def led_up_to(self) -> list[str]:
        """For a request that names nobody: the one who was given the potion, or the only hero in a call's story."""
        talk = self.talk
        if self._is_a_remedy():
            return talk.struck[-1:]
        told = list({name for slot in talk.heard.named if slot.end <= self.frame.start for name in slot.names})
        called = (
            self.frame.verb in ("check", "save") and talk.role == "dm" and not (talk.asker.overheard or talk.actors)
        )
        return told if called and len(told) == 1 and told[0] in side_of(talk, "party") else []

    def _is_a_remedy(self) -> bool:
        return self.frame.verb == "heal" and any(each.verb == "use" for each in self.talk.frames)

    def without_exceptions(self, names: Sequence[str]) -> list[str]:
        slots = [slot for slot in self.frame.find("person") if slot.role == "except" and slot.value != "stranger"]
        left_out = {name for slot in slots for name in self._of(slot, ()) or []}
        return [name for name in names if name not in left_out]

    def _listed(self, one: Slot, other: Slot) -> bool:
        between = self.talk.heard.text[min(one.end, other.end) : max(one.start, other.start)]
        return between.split()[:1] in (["and"], ["&"]) and len(between.split()) < 3 and one.start < other.start

    def _of(self, slot: Slot, besides: Sequence[str]) -> list[str] | None:
        talk, how, key = self.talk, slot.value, f"{slot.role}:{slot.start}"
        if how == "name" or (slot.names and set(slot.names) <= set(talk.drafts)):
            return [talk.sheet(name).name for name in slot.names]
        if how == "stranger" and (meant := self._described(slot, key, besides)):
            return meant
        if how == "stranger":
            if talk.role == "dm" and any(each.away for each in offstage.encounters_meant(talk, slot.text)):
                raise Refusal(f"That one is offstage. Say 'bring back the {slot.text}' first.")
            question = f"I don't know anyone called {slot.text}. Who do you mean? Or add them first, by name."
            return list(talk.need(key, question, "people"))
        if how in ("either", "each", "some") or slot.pick not in (None, "all") or (slot.number and how != "party"):
            pool = [name for name in self._pool(slot, besides) if name not in besides]
            return self._avenger(slot, pool) or self._picked(slot, self._able(slot, pool), key)
        if self.among and how in ("they", "party", "all"):
            return self.among if how == "they" or len(self.among) < 4 else side_of(talk, None if how == "all" else how)
        if how == "foes" and self.frame.verb == "remove":  # the fallen too
            return [person.name for person in talk.people() if person.side == "foes"]
        if how in ("party", "we", "foes", "all"):
            return [name for name in side_of(talk, {"we": "party", "all": None}.get(how, how)) if name not in besides]
        if how == "i":
            return _own(talk) or default_actor(talk)
        if slot.text.lower().endswith(("self", "selves")) and besides:
            return list(besides)
        if how == "you":
            return self._addressed(slot, besides)
        if how == "they":
            return self._they(slot, besides)
        if how == "it" and self._is_a_remedy():
            return self.led_up_to() or default_actor(talk)  # "it" is the potion
        aimed = self.frame.find("person") if slot.role == "who" and self.frame.verb in _AIMED else []
        targets = [each.names[0] for each in aimed if (each.role, each.value) == ("target", "name")]
        reflexive = slot.role != "who" or slot.text.lower().endswith("self")
        helpers = [] if reflexive else [s for s in self.frame.find("person") if (s.role, s.value) == ("other", "name")]
        others = [each.names[0] for each in helpers if each.start < slot.start]  # "Pip patches him up"
        return self._by_pronoun(slot, [*besides, *targets, *others], key)

    def _described(self, slot: Slot, key: str, besides: Sequence[str]) -> list[str]:
        """By their player, as in "Tom spends a mojo", or by their state alone: "the stunned one"."""
        talk, said = self.talk, slot.text.casefold()
        living = [person for person in talk.people() if person.alive and person.name not in besides]
        names = [person.name for person in living if (person.player or "").casefold() == said]
        if not names and said.split()[1:] == ["one"] and (states := self._states_in(slot)):
            names = [person.name for person in living if circumstances.holds(talk, person.name, *states)]
        if talk.asker.overheard:  # where a player's name is far likelier to mean the player
            return []
        return _ask(talk, key, "Which one", names) if len(names) > 1 else names

    def _states_in(self, slot: Slot) -> list[str]:
        states = _states_by_stem(self.talk.game)
        return [state for word in slot.text.lower().split() for state in states.get(stem(word), [])]

    def _avenger(self, slot: Slot, pool: list[str]) -> list[str]:
        """Straight after a blow at Orc 2, "the orc" that attacks whoever struck it is that one."""
        if (self.frame.verb, slot.role, slot.value, slot.pick, slot.number) != ("attack", "who", "either", None, None):
            return []
        aimed = [each for each in self.frame.find("person") if each.role == "target"]
        for ruling in (ruling for step in islice(self.talk.earlier(), 1) for ruling in step.rulings):
            back = any(each.value in ("he", "she") or each.names == (ruling.get("who"),) for each in aimed)
            if back and ruling["kind"] == "attack" and ruling.get("against") in pool:
                return [ruling["against"]]
        return []

    def _able(self, slot: Slot, pool: list[str]) -> list[str]:
        """One who is asleep acts only if named outright, and a condition ends for one who has it."""
        if slot.role == "who" and self.frame.verb == "lift" and not isinstance(slot.pick, int):
            labels = [str(each.value) for each in self.frame.find("condition", "ends_condition", "state")]
            return [name for name in pool if circumstances.holds(self.talk, name, *labels)] or pool
        states = self._states_in(slot)
        if such := [name for name in pool if states and circumstances.holds(self.talk, name, *states)]:
            return such  # "the sleeping goblin"
        acts = self.frame.verb in _WAKING or any(s.value == "surrendered" for s in self.frame.slots)
        if slot.role != "who" or not acts or isinstance(slot.pick, int):
            return pool
        helpless = self.talk.game.order.helpless
        return [name for name in pool if not circumstances.holds(self.talk, name, *helpless)] or pool

    def _addressed(self, slot: Slot, besides: Sequence[str]) -> list[str] | None:
        """The DM says "you" to a hero, even while a foe has the spotlight."""
        talk = self.talk
        party = side_of(talk, "party")
        meant = [name for name in default_actor(talk) or [] if name not in besides]
        if meant and (talk.sheet(meant[0]).side == "party" or not party):
            return meant
        named = [each.names[0] for each in reversed(talk.heard.named) if each.value == "name"]
        return [name for name in [*named, *talk.stage.recent[:2]] if name in party and name not in besides][:1] or None

    def _pool(self, slot: Slot, besides: Sequence[str]) -> list[str]:
        """Those from whom it picks: the living, if any are."""
        talk, living = self.talk, side_of(self.talk, None)
        if slot.names:
            names = [name for name in slot.names if name in self.among] or list(slot.names)
            return [name for name in names if name in living] or [name for name in names if talk.knows(name)]
        if slot.value in ("party", "foes"):
            return side_of(talk, slot.value)
        if self.among:
            return self.among
        if slot.pick == "all" or (slot.value == "they" and slot.number == len(self._they(slot, besides) or [])):
            return self._they(slot, besides) or []
        earlier = [each.names for each in talk.heard.named if each.end <= slot.start and len(each.names) > 1]
        all_heroes = self.frame.verb in _HOMELY and slot.number == len(side_of(talk, "party"))
        if (all_heroes or not (earlier or self._just_added())) and self._counts_heroes(slot):
            return side_of(talk, "party")
        foes = side_of(talk, "foes")
        kin = [_kin(name, foes) for name in [*talk.acted[-1:], *talk.stage.recent] if name in foes]
        pools = [*reversed(earlier), *kin[: bool(talk.acted)], talk.stage.group, *kin[:1], foes]
        return next((found for pool in pools if (found := [n for n in pool if n in living and n not in besides])), [])

    def _counts_heroes(self, slot: Slot) -> bool:
        """As in "the four of them", and in "the other two" after one of three heroes has rolled."""
        talk, verb, party = self.talk, self.frame.verb, side_of(self.talk, "party")
        if verb in _HOMELY:
            return bool(party) and not set(talk.acted) - set(party)
        if slot.role != "who" or verb not in ("again", "check", "save") or talk.stage.spotlight not in party:
            return False
        if slot.pick in ("other", "rest"):
            return slot.number == len(party) - 1 or (slot.pick == "rest" and not slot.number)
        return slot.number == len(party) != len(side_of(talk, "foes"))

    def _picked(self, slot: Slot, pool: list[str], key: str) -> list[str]:
        talk, pick, count = self.talk, slot.pick, slot.number
        if self.among and count and slot.value == "some" and not pick:
            pick, count = count, None  # "two", to "which orc?"
        busy = talk.acted if slot.role == "who" else talk.struck
        free = [name for name in pool if name not in busy] or pool
        if isinstance(pick, int):
            tagged = [name for name in slot.names or pool if name.endswith(f" {pick}") and name in pool]
            pool = free[:count] if count else tagged or pool[pick - 1 : pick]
        elif pick == "last":
            pool = free[-(count or 1) :]
        elif pick in ("other", "rest"):
            latest = [name for name in talk.stage.recent if name in pool][: not set(busy) & set(pool)]
            pool = [name for name in free if name not in latest or (pick == "rest" and not self.among)] or free
            pool = pool[:count] if count else pool[:1] if pick == "other" and slot.value != "each" and busy else pool
        elif pick == "same":
            pool = [name for name in talk.stage.recent if name in pool][:1] or pool
        elif pick in ("hurt", "whole") and pool:
            harm = {name: harm_of(talk.sheet(name)) for name in pool}
            most = (max if pick == "hurt" else min)(harm.values())
            several = slot.value == "each" and pick == "hurt"
            pool = [name for name in pool if (harm[name] > 0 if several else harm[name] == most)]
        elif count and count < len(pool):
            # Which of them act makes no odds, but which of them suffer does.
            acts = slot.role == "who" and self.frame.verb not in ("damage", "heal", "condition", "lift")
            alike = len({harm_of(talk.sheet(name)) for name in free}) == 1
            if (count == 1 and not (acts or busy)) or not (acts or alike):
                return _ask(talk, key, "Which one" if count == 1 else f"Which {count}", free)
            pool = free[:count]
        if self.frame.verb == "copy" and not pick:  # they are all alike
            return pool[-1:]
        several = slot.value == "each" or pick in ("rest", "all") or (count or 0) > 1
        return pool if several or len(pool) < 2 else _ask(talk, key, "Which one", pool)

    def _just_added(self) -> bool:
        """Whether the last group to be named has only now come to the table."""
        talk = self.talk
        fresh = bool(talk.stage.group) and talk.stage.group_named >= talk.turn - 1
        return fresh and any(step.move in ("add", "copy") for step in islice(talk.earlier(), 1))

    def _earlier(self, slot: Slot) -> list[Slot]:
        """Those named before it in this turn, the latest first."""
        return [each for each in reversed(self.talk.heard.named) if each.end <= slot.start]

    def _they(self, slot: Slot, besides: Sequence[str]) -> list[str] | None:
        talk, stage = self.talk, self.talk.stage
        living = [name for name in side_of(talk, None) if name not in besides]
        party = [name for name in side_of(talk, "party") if name not in besides]
        group = [name for name in stage.group if name in living]
        earlier = [each for each in self._earlier(slot) if set(each.names) & set(living)]
        if group and stage.group_named == talk.turn:
            return group
        if earlier and earlier[0].value == "each":
            return [name for name in earlier[0].names if name in living]
        if len(singles := list(dict.fromkeys(each.names[0] for each in earlier if each.value == "name"))) > 1:
            return [name for name in singles if talk.sheet(name).side == talk.sheet(singles[0]).side]
        if singles and talk.sheet(singles[0]).pronoun == "they":
            return singles
        if "both" in slot.text.lower():
            recent = [name for name in stage.recent[:2] if name in party]
            return next((pair for pair in (group, party, recent) if len(pair) == 2), None)
        fresh = stage.group_named >= talk.turn - 1
        if group and self._just_added():
            return group  # what they carry is no loot
        homely = self.frame.verb in _HOMELY
        spoils = homely and talk.fighting and bool(party) and not set(group) <= set(party)
        if group and not spoils and (fresh or (talk.fighting and not homely)):
            return group
        latest = next((name for name in stage.recent[:1] if name in living), None)
        if latest and talk.sheet(latest).pronoun == "they" and self.frame.verb not in _HOMELY:
            return [latest]
        if self.frame.verb in ("remove", "put_away") or (besides and talk.sheet(besides[0]).side == "party"):
            return side_of(talk, "foes") or None
        talk.doubtful |= bool(latest and latest not in party and self.frame.verb not in _HOMELY and talk.fighting)
        return party or None

    def _by_pronoun(self, slot: Slot, besides: Sequence[str], key: str) -> list[str] | None:
        """A sheet says "they" when nobody gave a pronoun, so "he" or "she" may mean that character."""
        talk, how = self.talk, slot.value
        people = {
            p.name: p for p in talk.people() if p.name not in besides and (not self.among or p.name in self.among)
        }

        def fits(name: str, *, loosely: bool) -> bool:
            person = people.get(name)
            if person is None:
                return False
            if how == "it":
                return person.pronoun == "it" or (loosely and person.side != "party")
            return person.pronoun == how or (
                loosely and (person.pronoun == "they" or (person.side != "party" and person.pronoun == "it"))
            )

        earlier = [each.names[0] for each in self._earlier(slot) if each.value == "name"]
        unsexed = [name for name in earlier if fits(name, loosely=True) and people[name].pronoun == "they"]
        if found := [name for name in earlier if fits(name, loosely=False) or name in unsexed]:
            return found[:1]
        if found := [name for name in earlier[:1] if fits(name, loosely=True)]:
            return found
        if len(talk.actors) == 1 and fits(talk.actors[0], loosely=True):
            return talk.actors
        recent = [name for name in talk.stage.recent if name in people]
        if recent and how != "it" and people[recent[0]].pronoun in ("they", "it") and self._is_new(recent[0]):
            return recent[:1]
        fitting = [name for name in recent if fits(name, loosely=False)][:1]
        fitting = fitting or [name for name, person in people.items() if person.pronoun == how and person.alive]
        latest = [name for name in recent[:1] if name not in fitting and fits(name, loosely=True)]
        alone = latest and slot.role == "who" and self._last_ruled_on() == set(latest)  # "he", of a goblin
        fitting = [*(name for name in latest if people[name].pronoun == "they" or alone or not fitting), *fitting]
        return _ask(talk, key, "Who do you mean", fitting) if len(fitting) > 1 else fitting or None

    def _last_ruled_on(self) -> set[str]:
        rulings = (ruling for step in islice(self.talk.earlier(), 1) for ruling in step.rulings)
        return {name for ruling in rulings for name in (ruling.get("who"), ruling.get("against")) if name}

    def _is_new(self, name: str) -> bool:
        """They were just added, and nobody else has been spoken of since."""
        for step in islice(self.talk.earlier(), _BEING_MADE):
            if {ruling.get("who") for ruling in step.rulings} - {name, None}:
                return False
            if step.move == "add":
                return True
        return False


def _kin(name: str, foes: Sequence[str]) -> list[str]:
    base = name.rstrip("0123456789 ")
    return [foe for foe in foes if foe.rstrip("0123456789 ") == base]
