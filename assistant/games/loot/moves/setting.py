"""The light, and background noise, which both last until the DM ends them."""

from __future__ import annotations

from assistant.games.common import setting as shared
from assistant.games.kit import circumstances, denied, flag, move
from assistant.games.loot.state import Play


class Surroundings(shared.Setting):
    din: bool = flag("din")
    hush: bool = flag("hush")
    no_din: bool = denied(flag("din"))

    def describe(self, title: str) -> str:
        return super().describe(title) if self.light else f"make it {'noisy' if self.din else 'quiet'} from now on"


@move("edit", "the light or the noise", says="it is pitch dark in here", by="dm", overheard=False)
def setting(scene: Play, request: Surroundings) -> None:
    noise = request.din or request.hush or request.no_din
    if request.light or not noise:
        shared.setting(scene, request)
    if request.din:
        circumstances.setting(scene)["noise"] = "loud"
        scene.tell({"kind": "setting", "noise": "loud"}, "The noise helps anyone who sneaks, until you say otherwise.")
    elif noise:
        circumstances.setting(scene).pop("noise", None)
        scene.tell({"kind": "setting", "noise": "quiet"}, "It is quiet again.")
