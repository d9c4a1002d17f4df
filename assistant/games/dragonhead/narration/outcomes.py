"""The action tables, in our own words. A row is keyed by successes, or by H, F and C for the three failures."""

from __future__ import annotations

from typing import NamedTuple


class Row(NamedTuple):
    result: str  # for the ruling
    text: str  # with {who}, {his} and whatever else the move fills in


Table = dict[int | str, Row]

CLIMB: Table = {
    2: Row("climbed", "{who} swarms up in no time."),
    1: Row("climbed", "{who} makes the climb."),
    "H": Row("try again", "{who} stalls part way, and has to roll again."),
    "F": Row("falls from half way", "{who} slips and falls {half}."),
    "C": Row("falls from the top", "{who} loses {his} grip at the very top and falls {whole}."),
}
JUMP: Table = {
    3: Row("with a flourish", "{who} somersaults across."),
    2: Row("in style", "{who} clears it in style."),
    1: Row("across", "{who} gets across."),
    "H": Row("dangling", "{who} catches the far edge, and is left dangling."),
    "F": Row("falls", "{who} comes up short, and falls."),
}
SLIP: Table = {
    1: Row("thru", "{who} slips past{other}."),
    "H": Row("blocked", "{who} can't get past{other}, and {his} movement ends there."),
    "F": Row("stunned", "{who} collides instead, and is stunned."),
    "C": Row("knocked flat", "{who} bounces off, and is knocked flat."),
}
ACTIVATE: Table = {
    1: Row("works", "The {item} works for {who}."),
    "H": Row("nothing happens", "Nothing happens; {who} can try the {item} again next round."),
    "F": Row("breaks", "The {item} breaks in {who}'s hands, for good."),
    "C": Row("destroyed", "The {item} breaks apart on {who}, destroyed, and its magic goes wrong."),
}
CONSUME: Table = {
    1: Row("works", "The {item} works for {who}, and is used up."),
    "H": Row("dud", "{who}'s {item} is a dud."),
    "C": Row("destroyed", "{who}'s {item} is destroyed, and its magic goes wrong."),
}
IDENTIFY: Table = {
    2: Row("certain", "{who} is certain what it is."),
    1: Row("fairly certain", "{who} is fairly certain what it is."),
    "H": Row("no clue", "{who} has no clue what it is."),
    "F": Row("mistaken", "{who} is mistaken, and takes it for something else."),
    "C": Row("breaks", "{who} fumbles it, and the item breaks."),
}
CATCH_FIRE: Table = {
    1: Row("unharmed", "{who} does not catch fire."),
    "H": Row("fire-half", "{who} is smouldering: burning for {dice} a round{note}."),
    "F": Row("fire-full", "{who} catches fire: burning for {dice} a round{note}."),
    "C": Row("fire-crash", "{who} goes up like a torch: burning for {dice} a round{note}."),
}
PIT: Table = {
    1: Row("clear", "{who} steps clear."),
    "H": Row("dangling", "{who} catches the edge, and is left dangling."),
    "F": Row("falls", "{who} falls in."),
}
REACTION: Table = {
    3: Row("ecstatic", "The reaction{to} is ecstatic: they would bend the rules to help."),
    2: Row("friendly", "The reaction{to} is friendly: a modest favor is within reach."),
    1: Row("indifferent", "The reaction{to} is indifferent: they would rather be left alone."),
    "H": Row("belligerent", "The reaction{to} is belligerent: any sign of weakness starts a fight."),
    "F": Row("attack", "The reaction{to} is to attack, unless that looks suicidal."),
    "C": Row("destroy", "The reaction{to} is hatred: they attack, and mean to destroy."),
}
DISTRACT: Table = {
    1: Row("distracted", "{who} has {mark} distracted: {steps} harder to notice a pickpocket."),
    "H": Row("nothing happens", "{who} gets no attention from {mark}, and nothing changes."),
    "F": Row("suspicious", "{who} only makes {mark} suspicious: noticing a pickpocket is now easy."),
    "C": Row("alerted", "{who} gives the game away: nobody can pick {mark}'s pocket now."),
}
PICK_POCKET: Table = {
    4: Row("days", "{who} lifts it, and {mark} won't notice for days."),
    3: Row("hours", "{who} lifts it, and {mark} won't notice for hours."),
    2: Row("minutes", "{who} lifts it, and {mark} will notice in minutes."),
    1: Row("rounds", "{who} lifts it, but {mark} will notice within rounds."),
    "H": Row("empty-handed", "{who} comes away empty-handed, but unseen."),
    "F": Row("caught", "{who} is caught in the act."),
    "C": Row("surprise attack", "{who} is seen coming, and {mark} gets a surprise attack."),
}
WAGES: dict[int | str, int] = {3: 10, 2: 20, 1: 30, "H": 60, "F": 0}  # iron pieces a day for each level
HIRE: Table = {
    1: Row("hired", "{who} hires {mark} for {pay}."),
    "H": Row("hired dearly", "{who} can have {mark}, but at a steep {pay}."),
    "F": Row("no sale", "{who} is turned down: no sale."),
    "C": Row("insulted", "{who} is turned down, and leaves {mark} insulted."),
}
