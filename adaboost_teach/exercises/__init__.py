"""What a lesson needs besides the algorithm: `check` for answers, and `show_source` for code."""

from dataclasses import replace
from importlib import import_module
from typing import Any

from .. import keyboard
from ..language import current, tr
from .checks import Check, Choice, Function, Value
from .source import show_source
from .verdict import Verdict, not_attempted

__all__ = ["Choice", "Function", "Value", "Verdict", "check", "define", "show_source"]

_DEFINED: dict[str, Check] = {}

keyboard.watch()  # whoever imports this is about to type answers


def check(exercise: str, answer: Any) -> Verdict:
    """Judge the answer to an exercise such as "1.2", and name the mistake if it is a known one."""
    judge = _DEFINED.get(exercise) or _shipped(exercise)
    if not judge:
        raise ValueError(
            tr('There is no exercise {exercise!r}. Their names look like "1.2".', exercise=exercise)
        )
    return replace(not_attempted() if answer is ... else judge(answer), exercise=exercise)


def define(exercise: str, judge: Check) -> None:
    """Add an exercise of your own, such as "H.1", judged by a Value, a Choice or a Function."""
    if not isinstance(exercise, str) or not exercise[:1].isalpha() or exercise.startswith("R."):
        raise ValueError(
            tr(
                'Names like {exercise!r} are the course\'s own: use one such as "H.1".',
                exercise=exercise,
            )
        )
    if not callable(judge):
        raise ValueError(
            tr("Wrap the right answer in a check, such as Value({judge!r}).", judge=judge)
        )
    _DEFINED[exercise] = judge


def explanation(exercise: str, mistake: str) -> str:
    """A saved verdict names its mistake in English. This is its sentence in today's language."""
    judge = _shipped(exercise) if mistake and current() != "en" else None
    known = [*getattr(judge, "mistakes", ()), *getattr(judge, "replies", {}).values()]
    return tr(next((sentence for sentence in known if sentence == mistake), mistake))


def _shipped(exercise: str) -> Check | None:
    lesson = str(exercise).partition(".")[0]
    try:
        module = "revision" if lesson == "R" else f"lesson{int(lesson):02}"
        return import_module(f".answers.{module}", __name__).CHECKS.get(exercise)
    except (ValueError, ModuleNotFoundError):
        return None
