"""Part of an animation, for a lesson that wants only what its paragraph is about."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ..language import tr
from ..settings import is_count, require
from .scene import Scene

LEAST_HEIGHT = 210


class Excerpt(NamedTuple):
    only: int | None
    panels: Sequence[str] | None
    start: int | Sequence[int | str] | None

    @property
    def opening(self) -> tuple:
        """The round, and the name of its step or None."""
        return tuple(self.start) if isinstance(self.start, tuple | list) else (self.start, None)

    def of(self, scene: Scene) -> Scene:
        if self.start is not None or self.panels is not None:  # the still is the opening frame
            scene = replace(scene, strip=[], moments=())
        if self.only is not None:
            scene = _one_round(scene, self.only)
        if self.panels is not None:
            scene = _some_panels(scene, self.panels)
        require(len(self.opening) == 2, "start", tr("a round, or a round and its step"), self.start)
        if (step := self.opening[1]) is not None:
            scene = replace(scene, step=scene.find(1, step))
        return scene


def _one_round(scene: Scene, m: int) -> Scene:
    wanted = tr("a round from {first} to {last}", first=1, last=scene.rounds)
    require(is_count(m) and m <= scene.rounds, "only", wanted, m)
    scene = replace(scene.only(m), strip=[])
    if not scene.steps:
        return scene
    before, after = scene.find(1, "α"), scene.find(1, "normalise")
    moments = [(tr("Round {m}: before", m=m), before), (tr("Round {m}: after", m=m), after)]
    is_table = scene.panels[0].needs  # which marks the old weights on the new, in one picture
    return replace(scene, moments=moments, strip=[] if is_table else ["weights"])


def _some_panels(scene: Scene, names: Sequence[str]) -> Scene:
    known = [panel.name for panel in scene.panels]
    wanted = tr("a list from {names}", names=known)
    require(len(names) and set(names) <= set(known), "panels", wanted, names)
    scene = scene.keeping(names)
    return replace(
        scene, heights=[max(h, LEAST_HEIGHT / len(scene.heights)) for h in scene.heights]
    )
