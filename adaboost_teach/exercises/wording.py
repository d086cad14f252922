"""The words inside Python code, so that they can be translated and the code left as it is."""

import io
import re
import tokenize
from collections.abc import Callable, Iterator

Reword = Callable[[str, str], str]  # from some words, and the line that they start on
STRING = re.compile(r"""(\w*)("{3}|'{3}|"|')(.*)\2""", re.DOTALL)
COMMENT = re.compile(r"# (.*)")


def reworded(code: str, comment: Reword, string: Reword = lambda words, line: words) -> str:
    """The code with each comment and docstring, and each other string, passed through a function.

    A comment or a docstring of several lines is one piece, without its indentation.
    """
    parts, done = [], 0
    for start, end in _spans(code):
        before = code[code.rfind("\n", 0, start) + 1 : start]
        line, text = (before + code[start:].partition("\n")[0]).strip(), code[start:end]
        if found := STRING.fullmatch(text):
            prefix, quotes, words = found.groups()
            if len(quotes) == 3 and not before.strip():
                words = comment(words.replace(f"\n{before}", "\n").strip(), line)
                words = re.sub(r"\n(?=.)", f"\n{before}", words) + f"\n{before}" * ("\n" in words)
            else:
                words = string(words, line)
            text = f"{prefix}{quotes}{words}{quotes}"
        else:
            words = comment("\n".join(COMMENT.findall(text)), line)
            text = "# " + words.replace("\n", f"\n{' ' * len(before)}# ")
        parts += [code[done:start], text]
        done = end
    return "".join(parts) + code[done:]


def _spans(code: str) -> Iterator[tuple[int, int]]:
    """Where each string and each run of comments starts and ends."""
    starts = [0, 0, *(found.end() for found in re.finditer("\n", code)), len(code)]
    opened: list[int] = []  # from Python 3.12, an f-string comes as several tokens
    done = 0
    for token in tokenize.generate_tokens(io.StringIO(code).readline):
        kind = tokenize.tok_name[token.type]
        start, end = (starts[row] + column for row, column in (token.start, token.end))
        if kind == "FSTRING_START":
            opened.append(start)
        elif kind == "FSTRING_END":
            start, kind = opened.pop(), "STRING"
        elif kind == "COMMENT" and token.line.lstrip().startswith("# "):
            end += len(re.split(r"\n(?! *# )", code[end:], maxsplit=1)[0])
        if start >= done and not opened and (kind == "STRING" or token.string.startswith("# ")):
            done = end
            yield start, end
