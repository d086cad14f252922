"""The textbook's ten points, worked twice: exactly, and rounding as the book does."""

from dataclasses import dataclass

from ..datasets.small import ten_points
from ..document import Block, Document, Heading, Shown
from ..language import tr, tr_in
from . import working
from .calculation import by_hand
from .steps import Calculation

BOOK_PLACES = (5, 4)  # the book keeps 5 decimals of each weight after round 1, and 4 after round 2


@dataclass(frozen=True, repr=False)
class WorkedExample(Shown):
    """Both calculations. Shown whole, they stand side by side."""

    exact: Calculation
    book: Calculation

    def summary(self) -> Document:
        """One line for each round, the final classifier, and why the two differ."""
        return Document([*working.summary(self._runs()), self._reason()])

    def blocks(self) -> list[Block]:
        return [
            Heading(tr("AdaBoost on ten points")),
            tr(
                "Example 8.1 of Li Hang's Statistical Learning Methods. “exact” keeps "
                "fractions; “book” rounds the weights after each round, as the book does."
            ),
            *working.all_rounds(self._runs()),
            self._reason(),
        ]

    def _runs(self) -> dict[str, Calculation]:
        return {tr_in("version", "exact"): self.exact, tr_in("version", "book"): self.book}

    def _reason(self) -> str:
        exact, book = self.exact[-1], self.book[-1]
        i, count = exact.missed[0], len(exact.missed)
        return tr(
            "The book has {book_alpha:.4f} where exact arithmetic has {alpha:.4f} because it "
            "writes the weight {w} as {book_w:.4f}, which makes the last error "
            "{count} × {book_w:.4f} = {book_e:.4f} and not {e} = {decimal:.4f}.",
            book_alpha=book.alpha,
            alpha=exact.alpha,
            w=exact.weights_before[i],
            book_w=float(book.weights_before[i]),
            count=count,
            book_e=float(book.error),
            e=exact.error,
            decimal=float(exact.error),
        )


def worked_example() -> WorkedExample:
    """The ten points, step by step, with the book's rounding beside the exact values."""
    X, y = ten_points()
    return WorkedExample(by_hand(X, y), by_hand(X, y, places=BOOK_PLACES))
