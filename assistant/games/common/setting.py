"""What holds for the whole scene until the DM says otherwise."""

from __future__ import annotations

from typing import Any

from assistant.games.kit import Refusal, Request, Scene, circumstances, move, term

_LIGHT = {
    "bright": "The light is good again.",
    "dim": "The light is dim, until you say otherwise.",
    "dark": "It is dark, until you say otherwise.",
}


class Setting(Request):
    light: str | None = term("lighting")

    def describe(self, title: str) -> str:
        return f"make it {self.light} from now on" if self.light else "leave the light as it is"


@move("edit", "the light", says="it is pitch dark in here", by="dm", overheard=False)
def setting(scene: Scene[Any, Any], request: Setting) -> None:
    if request.light not in _LIGHT:
        raise Refusal("Of the scene I keep only the light: dark, dim or good. Say anything else with the roll.")
    held = circumstances.setting(scene)
    headline = _LIGHT[request.light]
    if not held.pop("light", None) and request.light == "bright":
        headline = "" if _just_lit(scene) else "The light is good."
    if request.light != "bright":
        held["light"] = request.light
    scene.tell({"kind": "setting", "light": request.light}, headline)


def _just_lit(scene: Scene[Any, Any]) -> bool:
    """Whether something earlier in this turn, such as a torch, ended the dark, and so has said so."""
    before = (step.diff.get(circumstances.KEY, (None, None))[0] for step in scene.steps)
    return any(record and "light" in record["setting"] for record in before)
