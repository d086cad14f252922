"""What a column of text holds: numbers or categories, and where its gaps are."""

import re
from collections import Counter, defaultdict
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from ..language import later, tr
from .numerals import CURRENCY, PATTERNS, possible_marks, split_unit, to_floats
from .words import at, folded, listed, quoted, tidy

GAPS = {"", "?", "？", "NA", "na", "N/A", "n/a", "N/a", "NaN", "nan", "NULL", "null", "<NA>"}
ERRORS = {"#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!"}
# These mean "no value" only among numbers: "none" and "-" are good categories.
NUMBER_GAPS = {"-", "--", "–", "—", "", "?", "na", "n/a", "n.a", "nan", "null", "none", "missing"}
NUMBER_GAPS |= {"/", "——", "无", "暂无", "缺失"}
CODE = re.compile(r"0\d+|\d{16,}")  # a postcode, or too many digits for a float to keep
FEW = 10  # up to this many different numbers may be the steps of a scale, such as 1, 2, 3+


class Habits(NamedTuple):
    """How a whole file writes its cells."""

    separator: str | None
    marks: set[str]  # the decimal marks that its columns show
    decimal: str | None  # the one that the user names
    missing: list[str]  # the user's own words for a gap


class Column:
    """A column by its distinct texts: row i holds texts[codes[i]]. Changes go into `notes`."""

    def __init__(self, name: str, cells: np.ndarray, lines: np.ndarray, habits: Habits) -> None:
        self.name, self.lines, self.habits = quoted(name), lines, habits
        self.notes: list[str] = []
        self.codes, self.texts = pd.factorize(cells.astype(object))
        self.counts = np.bincount(self.codes)
        gaps = {*GAPS, *ERRORS, *habits.missing}
        self.unit, self.other_units = "", 0
        bare = possible_marks([text for text in self.texts if text not in gaps])
        if not bare:  # only then is it worth looking at each text
            self.texts = np.array([tidy(text) for text in self.texts], dtype=object)
        self.gap = np.fromiter(map(gaps.__contains__, self.texts), bool)
        self.numbers: Any = self.texts.copy() if bare else self._find_numbers()
        self.numbers[self.gap] = None
        self.is_number = self.numbers.astype(bool)
        self.matched = set(self.texts[self.gap])  # the words for a gap that were met

    def _find_numbers(self) -> np.ndarray:
        """For each text, its number if it has the column's usual unit, and otherwise None."""
        found = {i: two for i in np.flatnonzero(~self.gap) if (two := split_unit(self.texts[i]))}
        units = Counter({"": 0})
        for i, (_, unit) in found.items():
            units[unit] += self.counts[i]
        self.unit, self.other_units = units.most_common(1)[0][0], len(+units) - 1
        numbers = np.full(len(self.texts), None)
        for i, (number, unit) in found.items():
            # Beside 1.2k or 12%, a bare 950 may be on either scale.
            if unit == self.unit or (not unit and (self.unit in CURRENCY or number == "0")):
                numbers[i] = number
        return numbers

    def values(self, numeric: bool | None = None) -> np.ndarray:
        """Numbers or categories, as the cells suggest unless told, with NaN in the gaps."""
        if numeric is None:
            numeric = bool(self.is_number.any()) and self._holds_numbers(self._words())
        self.numeric = numeric
        if numeric and len(words := self._words()):
            first, strays = words[:1], listed(map(quoted, self.texts[words]), 5)
            problem = later(
                "Column {column} holds numbers, but not like the rest in {cells}, first in "
                "{lines}: fix that, name it in the missing option, or drop the column."
            )
            raise ValueError(self._about(problem, first, cells=strays))
        values = self._floats() if self.numeric else self._categories()
        if len(marked := np.flatnonzero(pd.isna(values) & ~np.isin(self.texts, list(GAPS)))):
            marks = listed(dict.fromkeys(map(quoted, self.texts[marked])))
            note = later("In {column}, read {cells} on {lines} as missing.")
            self.notes.append(self._about(note, marked, cells=marks))
        return values[self.codes]

    def _words(self) -> np.ndarray:
        """The places of the texts that are neither numbers nor, among numbers, gaps."""
        others = np.flatnonzero(~self.is_number & ~self.gap)
        return others[[folded(self.texts[i]) not in NUMBER_GAPS for i in others]]

    def _holds_numbers(self, words: np.ndarray) -> bool:
        """True even with a few words among them, so that those are refused and never guessed."""
        numbers, rows = self.texts[self.is_number], self.counts[self.is_number].sum()
        if not len(words):
            powers = all(re.fullmatch(r"\d+E\d+", text) for text in numbers)  # as in 1E2 and 2E3
            if code := numbers[0] if powers else next(filter(CODE.fullmatch, numbers), None):
                note = later("Read {column} as text, for codes such as {cell}.")
                self.notes.append(self._about(note, cell=quoted(code)))
            return not code
        scale = len(numbers) <= FEW and self.counts[words].min() >= 3
        stray = self.counts[words].sum() <= max(1, rows / 9) and rows > 1
        mixed_units = self.other_units <= 3 and all(map(split_unit, self.texts[words]))
        if not scale and (stray or mixed_units or len(numbers) > FEW >= len(words)):
            return True
        if rows > self.counts[words].sum() / 4:
            note = later("Read {column} as text, for words such as {cell} on {lines}.")
            self.notes.append(self._about(note, words[:1]))
        return False

    def _floats(self) -> np.ndarray:
        places, numbers = np.flatnonzero(self.is_number), self.numbers[self.is_number].tolist()
        mark = self._decimal_mark(places, numbers)
        values = np.full(len(self.texts), np.nan)
        values[places] = to_floats(numbers, mark)
        if len(huge := np.flatnonzero(np.isinf(values))):
            raise ValueError(
                self._about(later("The number in {column} on {lines} is too big."), huge)
            )
        for text in self.habits.missing:  # -999 also stands for -999.0
            if marks := possible_marks([text]):
                same = values == to_floats([text], mark if mark in marks else marks)
                values[same] = np.nan
                self.matched |= {text} if same.any() else set()
        plain = re.compile(rf"[-+\d{mark}]+(e.+|E-.+)?")
        if odd := [i for i in places[:1000] if not plain.fullmatch(self.texts[i].strip())]:
            note = later("In {column}, read {cell} as {value:.15g}, and so on.")
            self.notes.append(self._about(note, odd[:1], value=values[odd[0]]))
        whole = (values % 1 == 0).all() and np.abs(values).max() < 2**53
        return values.astype(np.int64) if whole else values

    def _decimal_mark(self, places: np.ndarray, numbers: list[str]) -> str:
        """Where 1,234 or 1.234 leaves it open, the user decides, or else the other columns."""
        marks, (separator, shown, given, _) = possible_marks(numbers), self.habits
        # Between commas, a quoted "1,5" may be a list and no evidence.
        usual = given or (min(shown) if len(shown) == 1 and separator not in shown else None)
        if not marks:
            i = next(i for i in places if not PATTERNS[usual or "."].fullmatch(self.numbers[i]))
            problem = later(
                "In {column}, {cell} on {lines} has another decimal mark than other numbers: "
                "write them all one way."
            )
            raise ValueError(self._about(problem, [i]))
        if len(marks) == 1 or not (open_ := [i for i in places if {*",."} & {*self.numbers[i]}]):
            return marks[0]
        # 1.200 is an ordinary decimal, unless it stands beside 901 or in a continental file.
        if usual or (all("." in n for n in numbers) and separator != ";" and "," not in shown):
            return usual or "."
        problem = later(
            "In {column}, {cell} on {lines} may have a thousands separator or a decimal mark: "
            'set the decimal option to "." or ",".'
        )
        raise ValueError(self._about(problem, open_[:1]))

    def _categories(self) -> np.ndarray:
        filled = self.texts[~self.gap]
        if len(filled) and all(len(text) == 2 and text.isupper() for text in filled):
            self.gap &= self.texts != "NA"  # among EU and AS, it is North America
        spellings: dict[str, list[int]] = defaultdict(list)
        for i in np.flatnonzero(~self.gap).tolist():
            spellings[folded(self.texts[i])].append(i)
        merged: dict[str, str] = {}
        for places in (places for places in spellings.values() if len(places) > 1):
            counts: Counter[str] = Counter()
            for i in places:  # texts that differed only in their spaces are now the same
                counts[self.texts[i]] += self.counts[i]
            if len(counts) == 1:
                continue
            (usual, most), *rest = counts.most_common()
            code = len(usual) <= 4 and folded(usual) not in ("yes", "no", "true", "male")
            if code and rest[0][1] >= max(3, most / 5):  # genotypes AA, Aa and aa are not slips
                note = later("In {column}, kept {cells} apart.")
                self.notes.append(self._about(note, cells=listed(map(quoted, counts))))
            else:
                merged |= {text: usual for text, _ in rest}
        if merged:
            places = [i for i, text in enumerate(self.texts) if text in merged]
            pairs = listed((f"{quoted(a)} → {quoted(b)}" for a, b in merged.items()), 4)
            note = later("In {column}, changed the spelling on {lines}: {pairs}.")
            self.notes.append(self._about(note, places, pairs=pairs))
        values = np.array([merged.get(text, text) for text in self.texts], dtype=object)
        values[self.gap] = np.nan
        return values

    def _about(self, message: str, places: Any = (), **values: Any) -> str:
        """Fill in this {column}, the {lines} that hold some of its texts, and the first {cell}."""
        if len(places):
            lines = self.lines[np.isin(self.codes, places)]
            values |= {"lines": at(lines), "cell": quoted(self.texts[places[0]])}
        return tr(message, column=self.name, **values)
