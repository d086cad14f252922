"""The most that is read. Each limit is far above what a course would bring."""

from ..language import tr

MOST_BYTES = 10**9
MOST_UNPACKED = 5 * 10**8  # a workbook is a zip file, and may hold far more than its size suggests
MOST_COLUMNS = 2_000
MOST_CELLS = 50_000_000


def check_shape(rows: int, columns: int) -> None:
    if columns > MOST_COLUMNS:
        raise ValueError(
            tr("It has {n:,} columns, and the limit is {most:,}.", n=columns, most=MOST_COLUMNS)
        )
    if rows * columns > MOST_CELLS:
        raise ValueError(
            tr(
                "By line {n:,} it is too large: the limit is {most:,} cells.",
                n=rows,
                most=MOST_CELLS,
            )
        )
