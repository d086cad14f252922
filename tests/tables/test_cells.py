"""Small files with one oddity each: the right values, or a message with the cause and the line."""

import datetime
import io
import zipfile

import numpy as np
import pandas as pd
import pytest
from openpyxl import Workbook

from adaboost_teach import read_table
from adaboost_teach.tables import find_column, limits, load

ROWS = "".join(f"{i * 1.5},{'ab'[i % 2]}\n" for i in range(12))
NUMBERS = [[i * 1.5, i * 7, "ab"[i % 2]] for i in range(12)]


def read(text, **options):
    return load("t.csv", text if isinstance(text, bytes) else text.encode(), **options)


def column(cells, separator="\t", **options):
    lines = [f"{cell}{separator}{'ab'[i % 2]}" for i, cell in enumerate(cells)]
    table = read("\n".join([f"x{separator}y", *lines]), **options)
    return table.frame["x"].astype(object).where(table.frame["x"].notna(), None).tolist()


def workbook(rows):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    return book


def saved(book):
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    ("encoding", "names", "words"),
    [
        ("cp1252", "Größe,Alter", "groß klein"),
        ("cp1252", "année,région", "été Zürich"),
        ("gbk", "性别,年龄", "男 女"),
        ("shift_jis", "性別,年齢", "男性 女性"),
        ("euc_kr", "성별,나이", "남자 여자"),
        ("big5", "性別,年齡", "男 女"),
        ("cp1251", "пол,возраст", "муж жен"),
        ("cp1250", "płeć,wiek", "mężczyzna kobieta"),
        ("utf-8", "name,x", "阿德利企鹅 café±µ"),
        ("utf-16", "name,x", "Muñoz Smith"),
    ],
)
def test_encodings(encoding, names, words):
    rows = "".join(f"{word},{20 + i}\n" for i, word in enumerate(words.split() * 10))
    table = read(f"{names}\n{rows}".encode(encoding))
    assert list(table.frame) == names.split(",")
    assert table.frame.iloc[:2, 0].tolist() == words.split()
    doubts = [note for note in table.notes if "encoding option" in note]
    assert [names.split(",")[0] in note for note in doubts] == [True] * ("utf" not in encoding)


def test_a_letter_far_down_a_long_file_decides_the_encoding():
    assert read("name,x\n" + "Smith,1\n" * 30_000 + "Muñoz,2\n").frame["name"].iloc[-1] == "Muñoz"


def test_an_encoding_can_be_given(tmp_path):
    (tmp_path / "t.csv").write_text("имя,x\nИван,1\n", encoding="cp1251")
    frame = read_table(tmp_path / "t.csv", "cp1251")
    assert frame["имя"].tolist() == ["Иван"]
    assert "cp1251" in frame.attrs["notes"][0]


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        (["1,234.5", "12", "-1e3"], [1234.5, 12, -1000]),
        (["1.234,5", "12", "0,5"], [1234.5, 12, 0.5]),
        (["1\xa0234,5", "−2", "１２"], [1234.5, -2, 12]),
        (["1.234", "2.500"], [1.234, 2.5]),
        (["0,125", "2,500"], [0.125, 2.5]),
        (["$1,200.50", "-$3"], [1200.5, -3]),
        (["39.1 mm", "40mm", "0"], [39.1, 40, 0]),
        (["(1431)", "1431-", "12", "(1,200.50)"], [-1431, -1431, 12, -1200.5]),
        (["1E2", "2E3"], ["1E2", "2E3"]),
        (["1E2", "2.5", "3E-2"], [100, 2.5, 0.03]),
        (['"Big" one', "small"], ["Big one", "small"]),
        (["1", "?", "n/a", "", "-", "#DIV/0!", "2"], [1, None, None, None, None, None, 2]),
        (["１．５", "无", "/", "？", "——", "2"], [1.5, None, None, None, None, 2]),
        (["是", "否\u3000", "？", "无"], ["是", "否", None, "无"]),
        (["02139", "10001"], ["02139", "10001"]),
        (["1_000", "2_000"], ["1_000", "2_000"]),
        (["1", "2", "3+"] * 3, ["1", "2", "3+"] * 3),
        (["none", "None ", "none", "NA", "foul"], ["none", "none", "none", None, "foul"]),
        (["EU", "NA", "AS"], ["EU", "NA", "AS"]),
        (["yes", "Yes", "YES", "yes", "no"], ["yes"] * 4 + ["no"]),
        (["AA", "Aa", "aa"] * 3, ["AA", "Aa", "aa"] * 3),
        (["caf\xe9", "cafe\u0301"], ["caf\xe9"] * 2),
    ],
)
def test_what_cells_mean(cells, values):
    assert column(cells) == values


def test_the_decimal_mark_comes_from_other_columns_or_from_the_user():
    assert read("a;b\n3.750;1,5\n4.100;2\n").frame["a"].tolist() == [3750, 4100]
    assert read("a;b\n3.750;1.5\n4.100;2\n").frame["a"].tolist() == [3.75, 4.1]
    assert column(["1,234", "5"], decimal=",") == [1.234, 5]
    assert column(["1,234", "5"], decimal=".") == [1234, 5]


def test_a_stray_word_can_be_called_missing_or_its_column_dropped():
    text = f"x,y\n{ROWS}broken,a\n"
    assert np.isnan(read(text, missing="broken").frame["x"][14])
    assert list(read(text, drop=["X"]).frame) == ["y"]


def test_a_number_called_missing_is_matched_by_its_value_or_reported():
    table = read("x,y\n1.5,a\n-999.0,b\n2,a\n", missing=["-999", "-99"])
    assert table.frame["x"].isna().tolist() == [False, True, False]
    assert table.notes == [
        'In "x", read "-999.0" on line 3 as missing.',
        'No cell matches "-99", named as missing.',
    ]
    book = workbook([["x", "y"], [1.5, "a"], [-99.999, "b"]])
    assert read(saved(book), missing="-99.999").frame["x"].isna().tolist() == [False, True]


def test_a_file_of_spaces_and_no_header():
    table = read(" 1.5   20\ta \n12.5  3 b\n", separator="space", header=False)
    assert table.frame.to_numpy().tolist() == [[1.5, 20, "a"], [12.5, 3, "b"]]
    assert find_column(table.frame, "3") == "column 3"
    assert list(read(ROWS.replace("\n", ",\n"), header=False).frame) == ["column 1", "column 2"]


def test_full_width_commas_divide_cells_unless_they_are_in_a_sentence():
    assert read(f"x,y\n{ROWS}".replace(",", "，")).frame.equals(read(f"x,y\n{ROWS}").frame)
    assert list(read("x,甲，乙\n" + "1,好，很好\n2,差，很差\n" * 3).frame) == ["x", "甲，乙"]


def test_a_units_row_of_dashes_and_blanks_is_no_data():
    assert len(read(f"x,y\n-,\n{ROWS}").frame) == 12


def test_quotes_are_read_as_pandas_reads_them():
    text = 'x,y\n"pipe 5"" , long",1\n"Big" one,2\n5" nail,3\n'
    assert read(text).frame["x"].tolist() == pd.read_csv(io.StringIO(text))["x"].tolist()


@pytest.mark.parametrize(
    "above",
    [
        [["continuous", "continuous", "discrete"], [None, None, "class"]],
        [["c", "c", "d"], ["meta", None, "class"]],
    ],
)
def test_oranges_types_and_roles_are_no_data(above):
    table = read(saved(workbook([["a", "b", "y"], *above, *NUMBERS])))
    assert table.frame.to_numpy().tolist() == NUMBERS
    words = [["pq"[i % 2], "rst"[i % 3], "uv"[i // 6]] for i in range(12)]
    table = read(saved(workbook([["a", "b", "y"], *above, *words])))
    assert table.frame.to_numpy().tolist() == words


@pytest.mark.parametrize("merged", [["A1:B1", "C1:D1"], ["A1:B1", "C1:D1", "E1:E2"]])
def test_years_under_merged_names_are_no_data(merged):
    rows = [[a, b, a + 1, b + 1, y] for a, b, y in NUMBERS]
    book = workbook([["Sales", None, "Costs", None, "y"], [2019, 2020, 2019, 2020], *rows])
    for cells in merged:
        book.active.merge_cells(cells)
    table = read(saved(book))
    assert table.frame.to_numpy().tolist() == rows
    assert "Skipped line 2" in table.notes[0]


@pytest.mark.parametrize(
    "foot",
    [
        [[], ["Summary"], ["Min", 0, 0], ["Max", 16.5, 77]],
        [["Summary", "Min", 0], ["Summary", "Max", 77]],
        [["Min", 0, 0], ["Max", 16.5, 77]],
    ],
)
def test_a_summary_is_no_data_but_max_may_be_a_person(foot):
    rows = [[f"n{i}", a, b] for i, (a, b, _) in enumerate(NUMBERS)]
    assert read(saved(workbook([["who", "a", "b"], *rows, *foot]))).frame.shape == (12, 3)
    assert len(read(saved(workbook([["who", "a", "b"], *rows, ["Max", 1, 2]]))).frame) == 13


def test_a_workbooks_durations_odd_names_and_other_sheets():
    laps = [datetime.timedelta(hours=30), datetime.time(0, 1, 30)]
    book = workbook([["lap", 1.234, "y"], [laps[0], 1, "a"], [laps[1], 2.345, "b"]])
    book.create_sheet("Wide")["ZZZ1"] = 1
    frame = read(saved(book)).frame
    assert frame.to_dict("list") == {"lap": [108_000, 90], "1.234": [1, 2.345], "y": ["a", "b"]}
    with pytest.raises(ValueError, match="18,278 columns"):
        read(saved(book), sheet="Wide")


@pytest.mark.filterwarnings("error")
def test_a_date_after_9999_is_read_without_a_panic_or_a_warning():
    book = workbook([["when", "y"], [3e6, "a"], [4e6, "b"]])
    book.active["A2"].number_format = book.active["A3"].number_format = "yyyy-mm-dd"
    assert read(saved(book)).frame["when"].tolist() == [3e6, 4e6]


def test_lines_are_the_files_own():
    table = read('Title\r\n\r\nx,y\r\nmm,\r\n1,"a\r\nb"\r\n\r\n2,c\r\n,\r\n#DIV/0!,d\r\n3,e\r\n')
    assert table.frame.index.tolist() == [5, 8, 10, 11]
    for words in ("line 1, above the header", "line 4, which belongs", '"#DIV/0!" on line 10'):
        assert any(words in note for note in table.notes)


@pytest.mark.parametrize("last", ["99,\n", "Total,\n", "合计,\n", "合  计：,7\n"])
def test_totals_are_no_data(last):
    table = read(f"x,y\n{ROWS}{last}")
    assert len(table.frame) == 12
    assert "Skipped line 14" in table.notes[-1] and "total" in table.notes[-1]


def test_the_header_is_found_among_look_alikes():
    rows = "".join(f"n{i},{i * 2},{i}\n" for i in range(20))
    assert list(read(f"Rows,20\n\nname,x,y\n{rows}").frame) == ["name", "x", "y"]
    assert list(read("a,b\n\n" + "".join(f"n{i},m{i}\n" for i in range(9))).frame) == ["a", "b"]
    assert len(read(f"name,x,y\n{rows}Total,380,190\n{rows}Sum 41,3,4\n").frame) == 41


def test_rows_that_only_resemble_totals_or_headers_are_data():
    assert len(read("x,y\n" + "good,1\naverage,2\n" * 5).frame) == 10
    assert (
        len(
            read(
                "film,x,y\n"
                + "".join(f"f{r}\n" for r in ["1,2,a", "2,3,a"] * 3)
                + "Total Recall,4,a"
            ).frame
        )
        == 7
    )
    assert list(read("2023,2024,kind\n" + "1,2,a\n3,4,b\n" * 4).frame) == ["2023", "2024", "kind"]
    assert list(read(",x,y\n" + "".join(f"{i},5,a\n" for i in range(9))).frame) == [
        "column 1",
        "x",
        "y",
    ]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "empty"),
        ("x,y\n", "no rows"),
        ("Just some\nlines of prose.\n", "not a table"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)) * 9, "not a table"),
        (b"%PDF-1.4\n1,2\n3,4\n", "a PDF"),
        (b"\x1f\x8b\x08\x00", "unpack it"),
        ('[{"x":1,"y":"a"}]', "JSON"),
        (f"x,y\nabsent,a\n{ROWS}EX,b\n", '"absent" and "EX", first in line 2'),
        (b"PK\x03\x04 broken", "cannot be opened"),
        (b"\xd0\xcf\x11\xe0 broken", "cannot be opened"),
        ("Dear all,\nhere it is.\nOne, two, three\nand four.\nYours\n", "not a table"),
        (ROWS, "no header: line 1"),
        (f"7,rare\n{ROWS}", "no header: line 1"),
        ("x,y\n" + "12%,a\n" * 9 + "0.5,b\n", '"0.5", first in line 11'),
        (f"x,x\n{ROWS}", 'columns 1 and 2 have the same name, "x"'),
        (f"x,y\nabout 3,a\n{ROWS}", '"about 3", first in line 2'),
        (f"x,y\n{ROWS}inf,a\n", '"inf", first in line 14'),
        (f"x,y\n{ROWS}1e999,a\n", "line 14 is too big"),
        (f"x,y\n{ROWS}2 kg,a\n", '"2 kg", first in line 14'),
        (f'x,y\n{ROWS}"2,5",a\n', '"2,5" on line 14'),
        (f"x,y\n{ROWS}1,234,a\n{ROWS}", "line 14 has 3"),
        (f"x,y\n{ROWS}7\n{ROWS}", "line 14 has 1"),
        (f'x,y\n{ROWS}1,"a\n{ROWS}', "quotation mark on line 14"),
        (f'x,y\n{ROWS}1,"a\n{ROWS}2,"b"\n', "quotation mark on line 14"),
        ('x,y\n5,a\n"1,234",b\n', '"x", "1,234" on line 3.*decimal'),
        ("x;y\n1.234;a\n5;b\n", '"x", "1.234" on line 2.*decimal'),
        ("x,y\n901,a\n1.200,b\n", '"1.200" on line 3.*decimal option'),
        ("x,y\n950,a\n1.2k,b\n14k,a\n", '"950", first in line 2'),
        ("x,y\n950,a\n800,a\n700,a\n1.2万,b\n14万,a\n3亿,b\n", '"1.2万".*first in line 5'),
        ('[\n  {\n    "x": 1,\n    "y": "a"\n  }\n]', "JSON"),
        (
            f"% made by us\n@relation r\n@attribute x real\n@attribute y {{a,b}}\n@data\n{ROWS}",
            "ARFF",
        ),
        (ROWS.replace(",", "  "), 'separator option to "space"'),
        (ROWS, "--no-header"),
    ],
)
def test_refusals_name_the_cause(text, words):
    with pytest.raises(ValueError, match=f"^Cannot read t.csv. .*{words}"):
        read(text)


def test_columns_are_found_in_any_case():
    assert find_column(["Body mass", "x", "X"], " body_MASS") == "Body mass"
    assert find_column(["x", "X"], "X") == "X"
    assert find_column(["密度", "好瓜"], "“好瓜”") == "好瓜"
    assert find_column(["x", "x'"], "X'") == "x'"
    with pytest.raises(ValueError, match='no column "z" among "x" and "y"'):
        find_column(["x", "y"], "z")
    with pytest.raises(ValueError, match="very " * 20 + "long"):
        find_column(["very " * 20 + "long"], "z")


def test_a_workbook_keeps_its_row_numbers_and_merged_labels():
    book = Workbook()
    book.active["A1"] = "Read me"
    sheet = book.create_sheet("Data")
    for row in [[], [], ["kind", "x", "z"], ["a", 1.234, "1,5"], [None, 2, "2"], ["b", 3, "3"]]:
        sheet.append(row)
    sheet.merge_cells("A4:A5")
    table = read(saved(book))
    assert table.frame.to_dict("split") == {
        "index": [4, 5, 6],
        "columns": ["kind", "x", "z"],
        "data": [["a", 1.234, 1.5], ["a", 2, 2], ["b", 3, 3]],
    }
    with pytest.raises(ValueError, match='no sheet "Other", only "Sheet" and "Data"'):
        read(saved(book), sheet="Other")


def test_numbers_that_a_workbook_holds_as_text():
    book = Workbook()
    for row in [["a", "b"], ["-", "-"], ["3.700", "1,5"], ["4.100", "2,5"]]:
        book.active.append(row)
    assert read(saved(book)).frame.to_numpy().tolist() == [[3700, 1.5], [4100, 2.5]]


def test_one_far_cell_is_refused_before_room_is_made_for_it():
    book = Workbook()
    book.active["A1"] = book.active["ZZ1000000"] = 1
    with pytest.raises(ValueError, match="limit is 50,000,000 cells"):
        read(saved(book))


def test_a_workbook_that_unpacks_to_too_much_is_refused():
    file = io.BytesIO(saved(Workbook()))
    with zipfile.ZipFile(file, "a") as archive:
        archive.writestr("xl/sharedStrings.xml", b"")
        archive.infolist()[-1].file_size = 3 * 10**9  # as its directory would state it
    with pytest.raises(ValueError, match="unpacks to 3,000 MB"):
        read(file.getvalue())


def test_other_limits(tmp_path, monkeypatch):
    with pytest.raises(ValueError, match="2,001 columns"):
        read(",".join(f"c{j}" for j in range(2001)) + "\n" + "1," * 2000 + "1")
    monkeypatch.setattr(limits, "MOST_BYTES", 10)
    (tmp_path / "t.csv").write_text(f"x,y\n{ROWS}", encoding="utf-8")
    with pytest.raises(ValueError, match="larger than the limit"):
        read_table(tmp_path / "t.csv")
