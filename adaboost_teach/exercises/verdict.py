"""A check's answer: a status and a sentence."""

from dataclasses import dataclass
from html import escape
from typing import Any

from ..document import lang
from ..language import Message, later, tr
from ..words import sentences

MIME = "application/vnd.adaboost-teach.verdict.v1+json"
LOOKS = {
    "correct": (later("✓ Correct."), "0,158,115"),
    "wrong": (later("✗ Not yet."), "213,94,0"),
    "error": (later("! Your code raised an error."), "213,94,0"),
    "not attempted": ("○", "128,128,128"),
}


@dataclass(frozen=True, repr=False)
class Verdict:
    """True if correct. `status` is "correct", "wrong", "error" or "not attempted"."""

    status: str
    message: str = ""
    mistake: str = ""  # the known mistake that it was, named by its sentence in English
    exercise: str = ""

    def __post_init__(self) -> None:
        object.__setattr__(self, "message", said(self.message))
        object.__setattr__(self, "mistake", str(self.mistake))

    def __bool__(self) -> bool:
        return self.status == "correct"

    def __repr__(self) -> str:
        return sentences(said(LOOKS[self.status][0]), self.message)

    def _repr_mimebundle_(self, **_: Any) -> dict[str, Any]:
        """Saved with the notebook, for `progress` and `grade` to read."""
        return {MIME: {"exercise": self.exercise, "status": self.status, "mistake": self.mistake}}

    def _repr_html_(self) -> str:
        opening, colour = LOOKS[self.status]
        style = (
            f"border-left:4px solid rgb({colour});background-color:rgba({colour},0.12);"
            "padding:0.4em 0.8em;white-space:pre-wrap"
        )
        words = f"<b>{said(opening)}</b> {escape(self.message)}"
        return f'<div style="{style}"{lang()}>{words}</div>'


def not_attempted() -> Verdict:
    return Verdict("not attempted", tr("This exercise is not attempted: replace the ... above."))


def said(sentence: str) -> str:
    """The course's sentences are made with `later`, and translated. A lecturer's own are not."""
    return tr(sentence) if isinstance(sentence, Message) else sentence
