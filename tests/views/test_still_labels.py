"""No label of a still is clipped, overlapped or left out."""

from itertools import combinations

import numpy as np
import pytest
from matplotlib.text import Text

from adaboost_teach.language import speaking
from adaboost_teach.views import still
from adaboost_teach.views.fonts import literal
from adaboost_teach.views.palette import style
from adaboost_teach.views.scene import retimed
from tests.views.gallery import CASES, shown


def drawn(figure):
    """Each text of a figure, and the box of its ink."""
    texts = [*figure.texts]
    for ax in figure.axes:
        texts += [*ax.texts, *ax.get_xticklabels(), *ax.get_yticklabels()]
        texts += [ax.xaxis.label, ax.yaxis.label]
    with style():
        figure.draw_without_rendering()
        return [(t.get_text(), t.get_window_extent().padded(-1)) for t in texts if t.get_text()]


def faults(figure):
    texts, (width, height) = drawn(figure), figure.bbox.size
    found = [t for t, b in texts if b.x0 < 0 or b.y0 < 0 or b.x1 > width or b.y1 > height]
    return found + [(s, t) for (s, a), (t, b) in combinations(texts, 2) if a.overlaps(b)]


def left_out(figure, panels, frame):
    there = {text.get_text() for text in figure.findobj(Text)}
    marks = [m for panel in retimed(panels, frame) for m in panel.marks if m["kind"] == "words"]
    wanted = [np.broadcast_arrays(*np.atleast_1d(m["text"], m["opacity"])) for m in marks]
    return {literal(t) for texts, seen in wanted for t in texts[seen > 0] if t} - there


def check_frames(scene, frames):
    for frame in frames:
        with speaking(scene.language):
            figure = still.whole(scene, frame)
        assert faults(figure) == [], frame
        assert left_out(figure, scene.panels, frame) == set(), frame


@pytest.mark.parametrize("name, code", CASES)
def test_the_still_and_the_last_frame(name, code):
    view = shown(name, code)
    assert faults(view.figure()) == []
    check_frames(view.scene, [len(view.scene.captions) - 1])


@pytest.mark.exhaustive
@pytest.mark.parametrize("name, code", CASES)
def test_every_frame(name, code):
    scene = shown(name, code).scene
    check_frames(scene, range(len(scene.captions)))


@pytest.mark.parametrize("name", ["line", "book"])
def test_a_strip_of_rounds_has_every_number(name):
    view = shown(name)
    figure, panels = view.figure([2, 3]), [view.scene.panels[0], view.scene.panels[2]]
    assert faults(figure) == []
    assert left_out(figure, panels, 13) == left_out(figure, panels, 20) == set()


@pytest.mark.parametrize("name, frame", [("line", 9), ("residuals", 20), ("race", 2)])
def test_a_frame_drawn_over_another_is_the_same_picture(name, frame):
    scene = shown(name).scene
    used = still.whole(scene, 0)
    still._image(used, 600)
    assert still.png(still.whole(scene, frame, used)) == still.png(still.whole(scene, frame))


def test_no_chinese_line_starts_with_punctuation():
    text = "分错的点，权值变大。其余（分对的）变小：w × 0.6547。" * 3
    with style():
        for room in range(120, 200, 7):
            lines = still._wrap(text, 15, room)
            assert "".join(lines).replace(" ", "") == text.replace(" ", "")
            assert not any(line[0] in "，。：）" or line[-1] == "（" for line in lines)
            assert max(still.breadth(line, 15) for line in lines) <= room


def test_the_check_sees_a_clipped_and_an_overlapped_label():
    figure = shown("line").figure(1)
    for x, y, text in [(0.99, 0.5, "clipped"), (0.3, 0.9, "one"), (0.31, 0.9, "two")]:
        figure.text(x, y, text)
    assert faults(figure) == ["clipped", ("one", "two")]
