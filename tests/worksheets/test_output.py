import pytest

from adaboost_teach import output

FILES = {"a.html": "<p>α</p>\n", "b.css": "p {}"}


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def test_its_own_files_are_replaced_and_others_left_alone(tmp_path):
    (tmp_path / "notes.txt").write_bytes(b"mine")
    output.write(tmp_path, FILES)
    output.write(tmp_path, {"a.html": "new", "b.css": "newer"})
    found = contents(tmp_path)
    assert sorted(found) == ["a.html", "b.css", "notes.txt"]
    assert found["a.html"].startswith(b"new\n<!--") and found["b.css"].startswith(b"newer\n/*")
    assert found["notes.txt"] == b"mine"


@pytest.mark.parametrize(
    "edit",
    [lambda old: b"mine", lambda old: b"", lambda old: b"a" + old, lambda old: old + b"a {}\n"],
    ids=["foreign", "empty", "edited", "added to"],
)
def test_one_file_in_the_way_stops_all_writing(edit, tmp_path):
    output.write(tmp_path, FILES)
    (tmp_path / "b.css").write_bytes(edit((tmp_path / "b.css").read_bytes()))
    before = contents(tmp_path)
    with pytest.raises(ValueError, match=r"Nothing was written: .*b\.css was edited"):
        output.write(tmp_path, {"a.html": "new", "c.html": "new", "b.css": "new"})
    assert contents(tmp_path) == before


def test_a_folder_a_link_or_a_file_in_the_wrong_place_is_refused(tmp_path):
    (tmp_path / "a.html").mkdir()
    (tmp_path / "b.css").symlink_to(tmp_path / "elsewhere")
    with pytest.raises(ValueError, match="2 files"):
        output.write(tmp_path, FILES)
    (tmp_path / "file").touch()
    with pytest.raises(ValueError, match="is a file"):
        output.write(tmp_path / "file", FILES)
