"""A lab in a notebook: its scene in the player, under its settings as ipywidgets."""

from dataclasses import replace
from typing import Any
from uuid import uuid4

import anywidget
import ipywidgets
import traitlets

from ..words import sentences
from . import controls, page
from .lab import WIDGET_MARK, Lab
from .scene import pack


class View(anywidget.AnyWidget):
    """`round` is the scrubber's place, from 1, and `controls` holds the ipywidgets by name.

    Any other name, such as `save_html` or `model`, is the lab's.
    """

    _esm = page.MODULE
    _css = page.STYLE
    _id = traitlets.Unicode().tag(sync=True)  # for `revive` in widget.js
    _packed = traitlets.Bytes().tag(sync=True)
    _inputs = traitlets.Dict().tag(sync=True, **ipywidgets.widget_serialization)
    round = traitlets.CInt(1).tag(sync=True)

    def __init__(self, lab: Lab) -> None:
        self.lab, self._following = lab, False
        self.controls = {name: self._control(name) for name in lab.settings}
        shown = {name: self.controls[name] for name, s in lab.settings.items() if s.shown}
        own = uuid4().hex
        super().__init__(
            model_id=own, _id=own, _inputs=shown, _packed=self._pack(), round=lab.round
        )
        self.on_msg(lambda _, message, buffers: lab.edit(**message))
        lab.listener = self._follow

    def _control(self, name: str) -> Any:
        control = controls.control(self.lab.settings[name])
        if isinstance(control, ipywidgets.Button):
            control.on_click(lambda _: self.lab.press(name))
        else:
            control.observe(lambda change: self._set(name, change.new), "value")
        return control

    def _set(self, name: str, value: Any) -> None:
        if not self._following:
            self.lab.set(name, value)

    def _follow(self) -> None:
        self._following = True  # these changes come from the lab, and must not go back to it
        try:
            for name, setting in self.lab.settings.items():
                controls.follow(self.controls[name], setting)
        finally:
            self._following = False
        with self.hold_sync():
            self._packed, self.round = self._pack(), self.lab.round

    def _pack(self) -> bytes:
        scene = self.lab.scene
        return pack(replace(scene, note=sentences(scene.note, self.lab.hint)))

    @traitlets.validate("round")
    def _within_the_scene(self, proposal: Any) -> int:
        self.lab.round = max(1, min(proposal["value"], self.lab.scene.rounds))
        return self.lab.round

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or name == "lab":
            raise AttributeError(name)
        return getattr(self.lab, name)

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *(name for name in dir(self.lab) if name[0] != "_")]

    def close(self) -> None:
        for control in self.controls.values():
            control.close()
        super().close()

    def __repr__(self) -> str:
        return repr(self.lab)

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        from .still import png

        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        return data | {"image/png": png(self.lab.figure())}, metadata | WIDGET_MARK
