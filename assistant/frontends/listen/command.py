"""The `listen` command."""

from __future__ import annotations

from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from assistant import voice
from assistant.errors import HenchmanError
from assistant.frontends.cli.options import CampaignOption, GameOption, JsonOption, open_host
from assistant.frontends.cli.output import console, plain
from assistant.voice.settings import WAKE_WORD, Mode

if TYPE_CHECKING:
    from assistant.frontends.listen.screen import Screen
    from assistant.voice.playback import Loudspeaker


def listen(
    campaign: CampaignOption = None,
    game: GameOption = None,
    recording: Annotated[
        Path | None, typer.Option("--input", metavar="FILE.wav", help="Listen to a recording, not the microphone.")
    ] = None,
    wake_word: Annotated[
        str, typer.Option(envvar="HENCHMAN_WAKE_WORD", help="What to call it, first or last in a request.")
    ] = WAKE_WORD,
    open_mic: Annotated[bool, typer.Option("--open-mic", help="Pick requests out of all that is said.")] = False,
    push_to_talk: Annotated[bool, typer.Option("--push-to-talk", help="Listen only on the space bar.")] = False,
    quiet: Annotated[bool, typer.Option("--quiet", help="Print replies, and do not speak them.")] = False,
    device: Annotated[str | None, typer.Option(help="The microphone's number, or part of its name.")] = None,
    list_devices: Annotated[bool, typer.Option("--list-devices", help="Show the microphones, and exit.")] = False,
    model: Annotated[str | None, typer.Option(help="A Whisper size (base, small), model name or folder.")] = None,
    voice_name: Annotated[str | None, typer.Option("--voice", help="A Piper voice's name, file or folder.")] = None,
    as_json: JsonOption = False,
    headset: Annotated[bool, typer.Option("--headset", help="Replies go to your ears only: talk to stop one.")] = False,
) -> None:
    """Hands-free: speak across the table, and hear the ruling."""
    if open_mic and push_to_talk:
        raise HenchmanError("Choose either --open-mic or --push-to-talk.")
    voice.require_hearing()

    from assistant.frontends.listen.keys import has_keyboard, keyboard
    from assistant.frontends.listen.loop import HandsFree
    from assistant.frontends.listen.screen import Screen
    from assistant.voice.audio import check_wav, read_wav
    from assistant.voice.devices import Microphone, find_microphone, microphones

    if list_devices:
        for each in microphones():
            typer.echo(f"{each.number:3}  {plain(each.name)}{'  (default)' if each.is_default else ''}")
        return

    # The audio is checked first, so that nobody waits for a download only to be told that there is no microphone.
    source = recording or find_microphone(device)
    if isinstance(source, Path):
        check_wav(source)
    elif push_to_talk and not has_keyboard():
        raise HenchmanError("Push-to-talk needs a keyboard. Run it in a terminal, or leave out --push-to-talk.")

    mode = Mode.OPEN if open_mic else Mode.WAKE
    if push_to_talk:
        mode = Mode.DIRECT if recording else Mode.PUSH  # a recording has no key: each utterance is one press
    screen = Screen(console(), wake_word, as_json=as_json)
    with closing(open_host(campaign, game)) as host:
        listener = voice.open_listener(host, mode=mode, wake_word=wake_word, model=model)
        loudspeaker = None if quiet else _loudspeaker(voice_name, screen)
        listener.warm_up()
        with (
            suppress(KeyboardInterrupt),
            screen,
            keyboard() as keys,
            HandsFree(listener, screen, loudspeaker, keys, headset=headset) as run,
        ):
            if isinstance(source, Path):
                run.play(read_wav(source))
                return
            with Microphone(source) as microphone:
                screen.note(f"Listening on {source.name}. Press Q to leave.")
                run.listen(microphone)


def _loudspeaker(voice_name: str | None, screen: Screen) -> Loudspeaker | None:
    """Without a voice the game still goes on, in print."""
    from assistant.voice.devices import loudspeaker_rate
    from assistant.voice.playback import Loudspeaker

    try:
        rate = loudspeaker_rate()
        return Loudspeaker(voice.open_voice(voice_name), rate, on_failure=screen.note)
    except HenchmanError as error:
        screen.note(str(error))
        return None
