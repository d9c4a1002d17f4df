"""A campaign for each channel: who may do what in it, and who is shown what. Call it from one thread only."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from assistant import games
from assistant.campaign import shelf
from assistant.errors import HenchmanError
from assistant.frontends.discord import register
from assistant.frontends.discord.register import Registration
from assistant.frontends.discord.wording import speaker_for
from assistant.frontends.uploads import import_upload
from assistant.games.kit.wording import listed
from assistant.host import Host

MOST_OPEN = 32


class Seat(NamedTuple):
    """One person in one channel. They are known by id, since anyone can take any display name."""

    channel: int
    user: int
    server: int = 0  # none, in a direct message


@dataclass(frozen=True)
class Answer:
    own: str  # for whoever spoke
    shared: str = ""  # for the channel, if anything
    heard: str = ""  # as much of the request as the channel may read
    headlines: list[str] = field(default_factory=list)
    choices: list[str] = field(default_factory=list)
    turn: int = 0  # the id of the message or interaction that it answers
    secret: bool = False

    @classmethod
    def to_all(cls, text: str) -> Answer:
        return cls(text, text)


class Channels:
    def __init__(self, game: str | None = None, offered: Path | None = None) -> None:
        self._game, self._offered = game, offered
        self._hosts: dict[int, Host] = {}  # the one used longest ago is first
        self._questions: dict[Seat, Answer] = {}

    def close(self) -> None:
        while self._hosts:
            self._hosts.popitem()[1].close()

    def start(self, seat: Seat, game: str | None, *, sample: bool, is_owner: bool) -> Answer:
        if known := register.read(seat.channel):
            dms = listed(speaker_for(user) for user in known.dms)
            raise HenchmanError(f"This channel already has a campaign, run by {dms}. Use another for a new one.")
        campaign = f"discord-{seat.channel}"
        if is_owner and self._offered and not register.is_taken(str(self._offered)):
            campaign = str(self._offered)
        path = shelf.locate(campaign)
        game = game or (None if path.exists() else self._game or games.DEFAULT)
        host = self._keep(seat.channel, Host.open(path, game, sample=sample))
        register.write(seat.channel, Registration(campaign, [seat.user]))
        party = [sheet["name"] for sheet in host.sheets("player") if sheet["side"] == "party"]
        next_step = f"Players: /claim one of {listed(party[:12], 'or')}." if party else "Next, /import some sheets."
        return Answer.to_all(f"{host.game.title} begins, with {speaker_for(seat.user)} as DM. {next_step}")

    def say(self, seat: Seat, text: str, turn: int, *, secret: bool = False) -> Answer:
        if secret:
            self._require_dm(seat, "roll in secret")
        return self._take(seat, f"secretly, {text}" if secret else text, turn, secret)

    def choose(self, seat: Seat, asked: int, place: int, turn: int) -> Answer:
        """A button answers only the question that it came with, and only once."""
        question = self._questions.get(seat)
        if question is None or question.turn != asked or not 0 <= place < len(question.choices):
            raise HenchmanError("That question has passed. Use /say to carry on.")
        return self._take(seat, question.choices[place], turn, question.secret)

    def _take(self, seat: Seat, text: str, turn: int, secret: bool) -> Answer:
        host, speaker = self._host(seat.channel), speaker_for(seat.user)
        role = "dm" if self.is_dm(seat) else "player"
        host.use_library_of(f"discord-{seat.server}-{seat.user}")  # a DM here may be a player in the next channel
        before = host.revision()
        reply = host.say(text, speaker=speaker, role=role, request_id=f"discord:{turn}")
        headlines = [part["headline"] for part in reply.parts if part.get("tone") != "plain"]
        answer = Answer(reply.text, headlines=headlines, choices=reply.choices, turn=turn, secret=secret)
        # What the channel reads is what the Host would show any player, and is never cut down here.
        seen = [entry["reply"] for entry in host.history("player", after=before) if entry["speaker"] == speaker]
        if seen and reply.status == "done" and not secret:
            # The Host keeps a DM's words from players. Here they were put to the channel, if all of the answer is open.
            heard = reply.heard if seen[-1]["text"] == reply.text else seen[-1]["heard"]
            answer = replace(answer, shared=seen[-1]["text"], heard=heard)
        self._questions.pop(seat, None)
        if reply.choices:
            self._questions[seat] = answer
        return answer

    def claim(self, seat: Seat, name: str, player: int | None) -> Answer:
        """A player can take only a character whom nobody plays. A DM can hand over any of the party."""
        host, speaker = self._host(seat.channel), speaker_for(player or seat.user)
        if player not in (None, seat.user):
            self._require_dm(seat, "give a character to someone else")
        found = next((each for each in self.party(seat) if each.casefold() == name.strip().casefold()), None)
        if found is None:
            raise HenchmanError(f"Nobody in the party is called {name!r}.")
        if host.sheet(found)["player"] != speaker:
            reply = host.edit(found, {"player": speaker}) if self.is_dm(seat) else host.claim(speaker, found)
            if reply.status != "done":
                raise HenchmanError(reply.text)
        return Answer.to_all(f"{speaker} plays {found}.")

    def name_dm(self, seat: Seat, user: int, *, remove: bool) -> Answer:
        known = self._require_dm(seat, "say who is a DM")
        dms = [each for each in known.dms if each != user] + ([] if remove else [user])
        if not dms:
            raise HenchmanError("A campaign needs a DM. Name another one first.")
        register.write(seat.channel, replace(known, dms=dms))
        return Answer.to_all(f"{speaker_for(user)} is {'a player' if remove else 'a DM'} here.")

    def may_import(self, seat: Seat) -> None:
        self._require_dm(seat, "import sheets or tables")

    def load(self, seat: Seat, filename: str, content: bytes, *, overwrite: bool, tables: bool = False) -> Answer:
        """Only the DM is told what was added, since foes may be a surprise."""
        self.may_import(seat)
        names, notes = import_upload(self._host(seat.channel), filename, content, replace=overwrite, tables=tables)
        more = f" and {len(names) - 30} more" if len(names) > 30 else ""
        return Answer("\n".join([f"Imported {', '.join(names[:30]) or 'nobody'}{more}.", *notes[:30]]))

    def export(self, seat: Seat) -> str:
        self._require_dm(seat, "export the sheets")
        return self._host(seat.channel).export("yaml")

    def party(self, seat: Seat) -> list[str]:
        return [sheet["name"] for sheet in self._host(seat.channel).sheets("player") if sheet["side"] == "party"]

    def is_dm(self, seat: Seat) -> bool:
        return seat.user in self._registration(seat.channel).dms

    def _require_dm(self, seat: Seat, to: str) -> Registration:
        known = self._registration(seat.channel)
        if seat.user not in known.dms:
            raise HenchmanError(f"Only a DM can {to}.")
        return known

    def _registration(self, channel: int) -> Registration:
        if known := register.read(channel):
            return known
        raise HenchmanError("This channel has no campaign yet. Whoever uses /start becomes its DM.")

    def _host(self, channel: int) -> Host:
        if host := self._hosts.pop(channel, None):
            return self._keep(channel, host)
        path = shelf.locate(self._registration(channel).campaign)
        if not path.is_file():
            raise HenchmanError(f"This channel's campaign, {path.name}, is missing from the bot's computer.")
        return self._keep(channel, Host.open(path))

    def _keep(self, channel: int, host: Host) -> Host:
        if stale := self._hosts.pop(channel, None):
            stale.close()
        self._hosts[channel] = host
        host.use_library_of(f"discord-{channel}")  # never that of whoever runs the bot
        if len(self._hosts) > MOST_OPEN:
            self._hosts.pop(next(iter(self._hosts))).close()
        return host
