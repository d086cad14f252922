"""What the page asks of Python, and the answers. worker.js carries both, as JSON."""

import json
from collections.abc import Mapping, Sequence
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import replace
from typing import Any

from ...exercises.blanks import filled
from ...exercises.verdict import Verdict
from ...language import speaking, tr
from ...views.lab import IN_A_PAGE, Lab
from . import pasted, showing
from .cells import Printed, Session
from .showing import Output

Request = Mapping[str, Any]


class Kernel:
    """A request holds all that its answer depends on, so a stopped kernel takes nothing with it."""

    def __init__(self) -> None:
        self._session = Session()
        self._labs: dict[Any, tuple[Any, Lab, int]] = {}  # its origin, itself, and actions done

    def ask(self, request: str) -> str:
        asked = json.loads(request)
        with speaking(asked.get("language", "en")):
            return json.dumps(self.answer(asked))

    def answer(self, request: Request) -> list[Output]:
        """`origin` is a cell or a pasted table. With `actions`, it is that one's lab after them."""
        printed, origin, token = Printed(), request["origin"], IN_A_PAGE.set(True)
        try:
            with redirect_stdout(printed), redirect_stderr(printed):
                if "actions" in request:
                    return [showing.lab(self._lab(request["place"], origin, request["actions"]))]
                outputs = [showing.value(v) for v in self._made(request["place"], origin)]
        except BaseException as problem:  # exit() too
            verdict = showing.error(problem, self._session.failures)
            outputs = [showing.verdict(replace(verdict, exercise=origin.get("exercise", "")))]
        finally:
            IN_A_PAGE.reset(token)
        return [showing.text(printed.getvalue().rstrip())] * bool(printed.tell()) + outputs

    def _made(self, place: Any, origin: Request) -> list[Any]:
        values = pasted.worked(**origin["table"]) if "table" in origin else self._run(origin)
        for lab in (value for value in values if isinstance(value, Lab)):
            self._labs[place] = origin, lab, 0
        return values

    def _run(self, origin: Request) -> list[Any]:
        *above, cell = origin["cells"]
        try:
            source = cell if isinstance(cell, str) else filled(cell["code"], cell["blanks"])
        except ValueError as unclear:
            return [Verdict("not attempted", str(unclear))]
        # What is in another exercise's boxes is that one's alone, so it can never hold this one up.
        value = self._session.run([*(c if isinstance(c, str) else "" for c in above), source])
        values = [] if value is None else [value]
        if (exercise := origin.get("exercise")) and not isinstance(value, Verdict):
            advice = tr(
                'For a verdict, the last line must be check("{exercise}", your_answer).',
                exercise=exercise,
            )
            values.append(Verdict("not attempted", advice))
        return values

    def _lab(self, place: Any, origin: Request, actions: Sequence[Request]) -> Lab:
        if self._labs.get(place, [None])[0] != origin or self._labs[place][2] > len(actions):
            self._labs.pop(place, None)
            self._made(place, origin)
        if place not in self._labs:
            raise ValueError(tr("This cell no longer makes a lab. Run it again."))
        _, lab, done = self._labs[place]
        for count, action in enumerate(actions[done:], start=done + 1):
            self._labs[place] = origin, lab, count
            _act(lab, action)
        return lab


def _act(lab: Lab, action: Request) -> None:
    lab.round = min(action["round"], lab.scene.rounds)
    if "edit" in action:
        lab.edit(**action["edit"])
    elif not (values := lab.settings[action["name"]].values):
        lab.press(action["name"])
    elif action["index"] < len(values):  # an earlier action may have taken that option away
        lab.set(action["name"], values[action["index"]])
