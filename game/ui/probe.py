"""What the window shows, as data, for tests that drive it from outside."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.files import write_text

if TYPE_CHECKING:
    from game.ui.app import App

PROBE_VARIABLE = "BRASSBUTTON_PROBE"  # names the file that follows every frame


def describe(app: "App") -> dict[str, Any]:
    scene = app.scene
    widgets = [
        {
            "label": label,
            "group": widget.label,
            "kind": type(widget).__name__,
            "key": widget.key,
            "rect": list(app.canvas.pixels(box)),
            "enabled": widget.enabled,
            "default": widget.default,
            "focused": widget is scene.focus.focused,
        }
        for widget in scene.focus.widgets
        for label, box in widget.parts().items()
    ]
    return {
        "frame": app.frames,
        "presses": app.controls.presses,
        "scene": type(scene).__name__,
        "stack": [type(each).__name__ for each in app.scenes],
        "size": list(app.canvas.surface.size),
        "widgets": widgets,
        "texts": [text for text in app.canvas.texts if text],
        "state": scene.report(),
    }


def write_probe(app: "App", path: Path) -> None:
    write_text(path, json.dumps(describe(app)))
