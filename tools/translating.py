"""A lesson's cells in another language: its prose, its comments and its strings, but no code.

`translate(words, context)` is asked for each piece. A piece of prose is a paragraph, a list or a
table's row, and has no context. A string that is a name, and not for reading, translates as itself.
"""

import re
import unicodedata

from adaboost_teach.exercises.wording import reworded

COMMENT, STRING = "comment", "string"
FENCE = re.compile(r"^( *```\w*\n.*?\n *```)$", re.DOTALL | re.MULTILINE)
FORMULA = re.compile(r"\$\$.*?\$\$|(?<!\\)\$[^$\n]+\$", re.DOTALL)
TEXT = re.compile(r"\\text\{([^{}]*)\}")
PLACEHOLDER = re.compile(r"(?<!\{)\{([^{}]+(?:\{[^{}]*\}[^{}]*)*)\}")
BOLD = re.compile(r"`[^`\n]*`|\*\*((?:`[^`\n]*`|[^`\n])+?)\*\*")


def has_words(text):
    return re.search("[A-Za-z]{2}", text) is not None


def markdown(text, translate):
    parts = FENCE.split(text)
    return "".join((_fenced if k % 2 else _prose)(part, translate) for k, part in enumerate(parts))


def code(text, translate):
    def comment(words, line):
        return translate(words, COMMENT) if has_words(words) else words

    def string(words, line):
        if has_words(PLACEHOLDER.sub("", words).replace("\\n", "")):
            words = translate(words, STRING, line)
        return PLACEHOLDER.sub(lambda found: _inside(found[0], string, line), words)

    return reworded(text, comment, string)


def _inside(placeholder, string, line):
    """As in f"{errors['test']}", whose key must go the way of the dictionary's."""
    return re.sub("'([^']*)'", lambda found: f"'{string(found[1], line)}'", placeholder)


def _fenced(block, translate):
    opening, _, rest = block.partition("\n")
    body, _, closing = rest.rpartition("\n")
    if opening.endswith("python"):
        body = code(body, translate)
    elif has_words(body) and opening.endswith(("```", "text")):
        body = translate(body, None)
    return f"{opening}\n{body}\n{closing}"


def _prose(text, translate):
    def piece(found):
        seen = FORMULA.sub(lambda formula: " ".join(TEXT.findall(formula[0])), found[0])
        is_prose = has_words(seen) or seen.endswith(".")  # a full stop is translated too
        return firmly_bold(translate(found[0], None)) if is_prose else found[0]

    return re.sub(r"^\|.*|^.+(?:\n.+)*", piece, text, flags=re.MULTILINE)


def firmly_bold(text):
    """Markdown shows the stars of **一句。**下一句: punctuation inside, and no space outside."""

    def bold(found):
        outside = f" {text} "[found.start()] + f" {text} "[found.end() + 1]
        edges = zip(found[1][0] + found[1][-1], outside, strict=True) if found[1] else ()
        stuck = any(unicodedata.category(i)[0] in "PS" and not o.isspace() for i, o in edges)
        return f"<strong>{found[1]}</strong>" if stuck else found[0]

    return BOLD.sub(bold, text)


def facts(text, context):
    """What a translation must keep: its formulas, code, links, placeholders and numbers."""
    found = {}

    def take(name, pattern, tidy=str):
        nonlocal text
        found[name] = {tidy(match) for match in re.findall(pattern, text)}
        text = re.sub(pattern, " ", text)

    if context is None:
        take("links", r"(?<=\])\((?:[^()\s]|\([^()\s]*\))+\)")
        text = re.sub(r" --lang \w+", "", text)  # a translated command names its language
        take("code", r"`[^`\n]+`", lambda span: re.sub('".*?"', '""', span))
        take("formulas", FORMULA, lambda tex: re.sub(r"\s", "", TEXT.sub("", tex)))
        found["shape"] = re.findall(r"^(?:#+|>|-|\d+\.) ", text, re.MULTILINE)
        found["columns"] = text.count("|") if text.startswith("|") else 0
    else:  # padding may differ, since a Chinese character is twice as wide
        take("placeholders", PLACEHOLDER, lambda p: re.sub(r":(.?[<>^])?\d*", ":", p).rstrip(":"))
    take("numbers", r"\d+(?:,\d{3})*(?:\.\d+)?", lambda number: number.replace(",", ""))
    return found


def differences(english, translation, context):
    ours, theirs = facts(english, context), facts(translation, context)
    return [f"{k}: {ours[k]} became {theirs[k]}" for k in ours if ours[k] != theirs[k]]
