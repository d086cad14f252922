"""The three kinds of check. Each knows the right result, and the results of the usual mistakes."""

import copy
import inspect
import traceback
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ..keyboard import advice, as_typed
from ..language import later, tr
from ..words import listed, sentences
from .comparing import as_number, brief, contrast, drifted, exactly, plain, rounded, same
from .verdict import Verdict, not_attempted, said

Check = Callable[[Any], Verdict]


@dataclass(frozen=True)
class Value:
    """A number, a word or a list of them. `mistakes` maps a sentence to the result it explains.

    An int is a count and must be exact. Other numbers may be typed as fractions, or rounded.
    """

    right: Any
    mistakes: Mapping[str, Any] = field(default_factory=dict)
    praise: str = ""
    hinted: bool = True  # whether there is a hint to send the learner to

    def __call__(self, answer: Any) -> Verdict:
        if answer is None or _unfinished(answer):
            return not_attempted()
        answer = self._unwrapped(answer)
        # A closer match with a mistake comes before a looser match with the right answer.
        for close in (exactly, rounded, drifted):
            if same(answer, self.right, close):
                return Verdict("correct", self.praise)
            for sentence, result in self.mistakes.items():
                if same(answer, result, close):
                    return Verdict("wrong", sentence, sentence)
        return Verdict("wrong", self._advice(answer))

    def _unwrapped(self, answer: Any) -> Any:
        """NumPy leaves a number in an array of one, and a row of them in a table of one."""
        if hasattr(answer, "shape"):
            return np.squeeze(np.asarray(answer)).tolist()
        if isinstance(answer, list | tuple):
            return [self._unwrapped(part) for part in answer]
        return answer

    def _advice(self, answer: Any) -> str:
        given, right = as_number(answer), as_number(plain(self.right))
        if isinstance(rights := plain(self.right), list):
            if not isinstance(answer, list) or len(answer) != len(rights):
                return tr("Give {n} values, in the order asked for.", n=len(rights))
            k = next(k for k, part in enumerate(answer) if not same(part, rights[k], drifted))
            return self._unknown_word(answer[k], rights[k]) or tr(
                "Look again at value {k} of your {n}: it is not {given}.",
                k=k + 1,
                n=len(rights),
                given=brief(answer[k], 10),
            )
        if unknown := self._unknown_word(answer, self.right):
            return unknown
        if right is not None and given is None:
            return tr("Give one number, such as 0.25 or 1/4.")
        if given and same(given / 100, self.right, drifted):
            return tr(
                "If you mean {given}%, give it as a share: {share:.4g}.",
                given=brief(answer),
                share=given / 100,
            )
        if right and given and not isinstance(self.right, int) and abs(given / right - 1) < 0.1:
            return tr(
                "{given} is near. Check the method, and keep four decimals as you go.",
                given=brief(answer),
            )
        if not self.hinted:
            return tr("It is not {given}.", given=brief(answer, 10))
        return tr("It is not {given}. The hint may help.", given=brief(answer, 10))

    def _unknown_word(self, given: Any, right: Any) -> str:
        """A word that the check does not know may be the right one, misspelt or translated."""
        known = sorted(_words([self.right, *self.mistakes.values()]))
        if not isinstance(right, str) or any(same(given, word) for word in known):
            return ""
        if len(known) > 1:  # to name the only word would give the answer away
            return tr(
                "Use only these words, spelt as here: {words}.", words=listed(map(repr, known))
            )
        if right.isascii() and not as_typed(str(given)).isascii():
            return tr("Answer in English.")
        return ""


@dataclass(frozen=True)
class Choice:
    """A letter. `replies` has a sentence for every option, the right one included."""

    right: str
    replies: Mapping[str, str]

    def __call__(self, answer: Any) -> Verdict:
        if answer is None:
            return not_attempted()
        letter = as_typed(str(answer)).strip(" ().").lower()
        if letter not in self.replies:
            return Verdict(
                "wrong",
                tr("Answer with one of {letters}.", letters=listed(map(repr, self.replies))),
            )
        reply = self.replies[letter]
        return Verdict("correct", reply) if letter == self.right else Verdict("wrong", reply, reply)


@dataclass(frozen=True)
class Function:
    """Tried on each tuple of `cases`. `mistakes` maps a sentence to a faulty version."""

    right: Callable[..., Any]
    cases: Sequence[tuple[Any, ...]]
    mistakes: Mapping[str, Any] = field(default_factory=dict)
    praise: str = ""

    def __call__(self, answer: Any) -> Verdict:
        if not callable(answer):
            return Verdict(
                "wrong", tr("Pass the function itself, without brackets after its name.")
            )
        results = []
        for case in self.cases:
            try:
                results.append(_call(answer, case))
            except Exception as problem:
                return self._blame(problem, case)
            if _unfinished(results[-1]):
                return not_attempted()
        for case, result in zip(self.cases, results, strict=True):
            if not same(result, expected := _call(self.right, case)):
                theirs, ours = contrast(result, expected)
                example = tr(
                    "With {inputs} it gives {theirs}, not {ours}.",
                    inputs=self._inputs(case),
                    theirs=theirs,
                    ours=ours,
                )
                mistake = self._diagnose(results) or ""
                return Verdict("wrong", mistake or example, mistake)
        passed = tr("It passes all {n} trials.", n=len(self.cases))
        return Verdict("correct", sentences(passed, said(self.praise)))

    def _diagnose(self, results: list[Any]) -> str | None:
        if all(result is None for result in results):
            return later("Your function returns nothing. Is a `return` missing?")
        for sentence, faulty in self.mistakes.items():
            if same(results, [_call(faulty, case) for case in self.cases]):
                return sentence
        return None

    def _inputs(self, case: tuple[Any, ...]) -> str:
        names = inspect.signature(self.right).parameters
        return ", ".join(f"{name} = {brief(v)}" for name, v in zip(names, case, strict=False))

    def _blame(self, problem: Exception, case: tuple[Any, ...]) -> Verdict:
        """Show the learner's own line, and none of ours."""
        if "ellipsis" in str(problem):  # arithmetic on a ... that is still to be filled in
            return not_attempted()
        frames = traceback.extract_tb(problem.__traceback__)[2:]  # past __call__ and _call
        theirs = [
            f for f in frames if f.filename == frames[0].filename or "ipykernel" in f.filename
        ]
        inputs = self._inputs(case)
        where = tr("It happened, with {inputs}.", inputs=inputs)
        if theirs:
            where = tr(
                "It happened in {name}, at `{line}`, with {inputs}.",
                name=theirs[-1].name,
                line=theirs[-1].line,
                inputs=inputs,
            )
        lines = [f"{type(problem).__name__}: {problem}", where, advice(problem)]
        return Verdict("error", "\n".join(filter(None, lines)))


def _call(function: Callable[..., Any], case: tuple[Any, ...]) -> Any:
    with np.errstate(all="ignore"):  # a wrong result says more than a warning about it
        return function(*copy.deepcopy(case))  # copies, in case the function changes its input


def _words(value: Any) -> set[str]:
    if isinstance(value := plain(value), list):
        return {word for part in value for word in _words(part)}
    return {value} if isinstance(value, str) else set()


def _unfinished(value: Any) -> bool:
    return value is ... or (isinstance(value, list | tuple) and any(map(_unfinished, value)))
