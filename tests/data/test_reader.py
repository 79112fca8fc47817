import random

import pandas as pd
import pytest
from pandas.testing import assert_frame_equal

from lessons_lib.data import load_table, read_table
from lessons_lib.data.reader.cells import MAX_BYTES, MAX_CELLS, MAX_COLUMNS

CLEAN = "bird,mass,eggs\nwren,9.5,6\nrobin,18.25,5\nmésange,11,9\n"
BIRDS = pd.DataFrame(
    {"bird": ["wren", "robin", "mésange"], "mass": [9.5, 18.25, 11], "eggs": [6, 5, 9]}
)


def read(text, **options):
    """The columns as lists, with None for a blank, and the notes after the first as one text."""
    table, notes = read_table(text.encode(), "test.csv", **options)
    return table.astype(object).where(table.notna(), None).to_dict("list"), "\n".join(notes[1:])


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be"]
)
@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encodings_separators_and_line_ends(encoding, separator, line_end):
    content = CLEAN.replace(",", separator).replace("\n", line_end).encode(encoding)
    assert_frame_equal(read_table(memoryview(content), "birds.csv").table, BIRDS)


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("cp1252", "Größe München Köln Düsseldorf Nürnberg"),
        ("cp1252", "département Isère Rhône Hérault Vendée"),
        ("cp1252", "população Brasília Belém Maceió Goiânia"),
        ("cp1252", "innbyggere Tromsø Bodø Ålesund Bærum"),
        ("cp1252", "name José Ann O’Neil Carl"),
        ("cp1250", "ludność Łódź Kraków Gdańsk Wrocław"),
        ("cp1251", "город Москва Казань Самара Пермь"),
        ("cp1253", "πόλη Αθήνα Πάτρα Λάρισα Βόλος"),
        ("cp1254", "şehir İstanbul Eskişehir Muğla Diyarbakır"),
        ("cp1255", "עיר ירושלים חיפה אילת נתניה"),
        ("gbk", "城市 北京 上海 广州 深圳"),
        ("cp932", "都市 東京 さいたま 大阪 京都"),
        ("cp949", "도시 서울 부산 대구 인천"),
    ],
    ids=lambda value: value if value.isascii() else "",
)
def test_a_windows_file_is_read_and_its_note_quotes_a_word(encoding, words):
    name, *cells = words.split()
    content = f"{name};n\n" + "".join(f"{cell};{7 * len(cell)}\n" for cell in cells)
    table, notes = read_table(content.encode(encoding), "short.csv")
    assert table[name].tolist() == cells
    assert repr(next(word for word in words.split() if not word.isascii())) in notes[1]


def test_an_accent_far_down_the_file():
    content = ("a,b\n" + f"{'x' * 100},1\n" * 3000 + "é,2\n").encode("cp1252")
    assert read_table(content, "long.csv").table["a"].iloc[-1] == "é"


def test_an_encoding_can_be_named():
    table, notes = read_table("город;n\nМосква;1\n".encode("koi8-r"), "a.csv", encoding="koi8-r")
    assert table["город"].tolist() == ["Москва"] and len(notes) == 1


@pytest.mark.parametrize(
    ("text", "note"),
    [
        (CLEAN.replace(",", " , "), ""),
        (CLEAN.replace("wren", ' "wren" '), ""),
        (CLEAN.replace("é", "e\u0301"), ""),
        (CLEAN.replace("9.5", "９．５"), ""),
        (CLEAN + "\n,,\n", ""),
        (CLEAN.replace(",", ";").replace(".", ","), "decimal marks"),
        (CLEAN.replace("9.5", '"9,5"').replace("18.25", '"18,25"'), "decimal marks"),
        ("Garden birds\n" + CLEAN, "1 line above the table, starting with 'Garden birds'"),
        ("Garden birds,,\n,,\n" + CLEAN, "1 line above"),
        ("Birds, by mass\nRows,3\n\n" + CLEAN, "2 lines above"),
        (",measured,\n" + CLEAN, "1 line above"),
        ("sep=;\n" + CLEAN.replace(",", ";"), "1 line above"),
        (CLEAN + "\nSource: my garden\n", "1 line below"),
        (CLEAN + "______\nSource: my garden\n", "2 lines below"),
        (CLEAN + "\nCounted by Ann, in May\n", "1 line below"),
        (f"```\n{CLEAN}```\n", "1 line above"),
        (CLEAN.replace("wren", "Kind,Mass in g,Eggs laid\n{a},{b},{c}\nwren"), "2 rows of units"),
        (CLEAN.replace("wren", ",each,each\nwren"), "units"),
        (CLEAN + "Total,38.75,20\n", "totals: see line 5"),
        (CLEAN.replace("robin", "\n,,\nrobin"), "2 blank rows"),
        (CLEAN.replace("\n", "\n\n"), "3 blank rows"),
        (CLEAN.replace("\n", ",\n"), "1 column with no name"),
        (CLEAN.replace("wren", ",-,-\nwren"), "units"),
        (CLEAN.replace("wren", ",(g),\nwren"), "units"),
        (CLEAN.replace("robin", "bird,mass,eggs\nrobin"), "repeated column names"),
    ],
)
def test_untidy_files_equal_the_clean_one(text, note):
    table, notes = read_table(text.encode(), "birds.csv")
    assert_frame_equal(table, BIRDS)
    assert note in notes[1] if note else len(notes) == 1


@pytest.mark.parametrize(
    ("text", "expected", "note"),
    [
        ("1,2\n3,4\n", {"column 1": [1, 3], "column 2": [2, 4]}, "looks like data"),
        ("1,\n3,4\n5,6\n", {"column 1": [1, 3, 5], "column 2": [None, 4, 6]}, "looks like data"),
        (
            "a,y\nb,n\na,y\nb,y\na,n\n",
            {"column 1": list("ababa"), "column 2": list("ynyyn")},
            "looks like data",
        ),
        ("land,2019,2020\nx,1,2\n", {"land": ["x"], "2019": [1], "2020": [2]}, ""),
        (",a\n0,5\n1,6\n", {"column 1": [0, 1], "a": [5, 6]}, "empty or repeated"),
        ("a,a,a (2)\n1,2,3\n", {"a": [1], "a (3)": [2], "a (2)": [3]}, "empty or repeated"),
        (
            "a,,c\nx,y,z\np,q,r\n",
            {"a": ["x", "p"], "column 2": ["y", "q"], "c": ["z", "r"]},
            "empty or repeated",
        ),
        ("a,b\n1,2,\n3,4,\n", {"a": [1, 3], "b": [2, 4]}, ""),
        ("a;b;c\n1;7;\n5;9\n", {"a": [1, 5], "b": [7, 9], "c": [None, None]}, "1 short row"),
        ("a, kg;b, m\n8,5;1,25\n6,5;1,5\n", {"a, kg": [8.5, 6.5], "b, m": [1.25, 1.5]}, "decimal"),
        ("a,b\n1,x;y\n5,y;z\n", {"a": [1, 5], "b": ["x;y", "y;z"]}, ""),
        ("n;a\n1;7\n5;9\nThe end\n", {"n": [1, 5], "a": [7, 9]}, "1 line below"),
        ("n,a\nBo,7\nAl,9\nAnn Lee,\n", {"n": ["Bo", "Al", "Ann Lee"], "a": [7, 9, None]}, ""),
        (
            "n,a,b\nAnn,ill,ill\nBo,1,2\nAl,7,9\n",
            {"n": ["Ann", "Bo", "Al"], "a": ["ill", "1", "7"], "b": ["ill", "2", "9"]},
            "'ill' on line 2",
        ),
        ('a,b\n"x,\n""y""",1\n', {"a": ['x,\n"y"'], "b": [1]}, "several lines"),
        ("name\nAnn Lee\nBo Li\n", {"name": ["Ann Lee", "Bo Li"]}, ""),
        ("a,b\nx,1\n\ny,ill\nz,3\n", {"a": list("xyz"), "b": ["1", "ill", "3"]}, "'ill' on line 4"),
        ("a,b\nx,ill\ny,2\nz,3\n", {"a": list("xyz"), "b": ["ill", "2", "3"]}, "'ill' on line 2"),
        ("a,b\ngood,1\naverage,2\n", {"a": ["good", "average"], "b": [1, 2]}, "kept as data"),
        (
            "a,b\nBP,1\nEni,2\nTotal,4\n",
            {"a": ["BP", "Eni", "Total"], "b": [1, 2, 4]},
            "kept as data",
        ),
        ("a,b\nx,1\n\ny,\n", {"a": ["x", "y"], "b": [1, None]}, "1 blank row"),
    ],
)
def test_layouts(text, expected, note):
    columns, notes = read(text)
    assert columns == expected
    assert note in notes if note else not notes


@pytest.mark.parametrize(
    ("cells", "expected", "note"),
    [
        (["1", "?", "NA", "***", "None", "?"], [1, None, None, None, None, None], "'?' (2 cells)"),
        (["None", "Some", "NA", "-"], ["None", "Some", None, "-"], "'NA' (1 cell)"),
        (["None", "None"], ["None", "None"], ""),
        (["NA", "EU", "US"], ["NA", "EU", "US"], ""),
        (["007", "12"], ["007", "12"], "'007' on line 2 starts with a zero"),
        (["9007199254740993", "1"], ["9007199254740993", "1"], "too many digits"),
        (["9007199254740991", "1"], [9007199254740991, 1], ""),
        (["-.5", "1e3", "−2", "+4."], [-0.5, 1000, -2, 4], ""),
        (["1.234,5", "2.000"], [1234.5, 2000], "thousands"),
        (["1,234.5", "2,000"], [1234.5, 2000], "thousands"),
        (["1\xa0234,5", "0,125"], [1234.5, 0.125], "decimal marks"),
        (["$3", "-$4.5"], [3, -4.5], "has $ signs"),
        (["$9.50", "($4.25)", "(3)"], [9.5, -4.25, -3], "'($4.25)' on line 3 was read as -4.25"),
        (["12%", "0.12"], ["12%", "0.12"], "stayed text"),
        (["12%", "7.5 %"], [12, 7.5], "has % signs"),
        (["$3", "£4"], ["$3", "£4"], "stayed text"),
        (["3 kg", "4 kg"], ["3 kg", "4 kg"], "stayed text"),
        (["1.5", "2.5", "3,5"], ["1.5", "2.5", "3,5"], "'3,5' on line 4"),
        (["1", "inf"], [1, float("inf")], "infinities: 'inf' on line 3"),
        (["31.01.2024", "01.02.2024"], ["31.01.2024", "01.02.2024"], ""),
        (["Leeds", "leeds"], ["Leeds", "leeds"], "different from 'Leeds'"),
    ],
)
def test_columns(cells, expected, note):
    columns, notes = read("row;x\n" + "".join(f"{row};{cell}\n" for row, cell in enumerate(cells)))
    assert columns["x"] == expected
    assert note in notes if note else not notes


@pytest.mark.parametrize(
    ("text", "message", "options", "expected"),
    [
        ("a;x\nb;1.234\n", "'1.234' on line 2 could mean 1.234 or 1234", {"decimal": ","}, [1234]),
        ("a\tx\nb\t1,234\n", "decimal=", {"decimal": ","}, [1.234]),
        ('a,x\nb,"1,234"\n', "decimal=", {"decimal": "."}, [1234]),
        ("x\n1,5\n2,5\n", "one number or two", {"decimal": ","}, [1.5, 2.5]),
        ("x,5\n1,2\n3,4\n", "names or data", {"header": True}, [1, 3]),
        ("x\ny\nx\n", "names or data", {"header": True}, ["y", "x"]),
        ("x,1,2,3\na,5,7,2\n", "names or data", {"header": True}, ["a"]),
        ("p,q\nx,y,z\na,b,c\n", "skip=1", {"skip": 1}, ["a"]),
    ],
)
def test_an_ambiguous_file_names_the_option_that_settles_it(text, message, options, expected):
    with pytest.raises(ValueError, match=message):
        read(text)
    assert read(text, **options)[0]["x"] == expected


def test_the_rest_of_the_file_settles_a_decimal_mark():
    assert read("a;x\n1,5;1.234\n")[0]["x"] == [1234]
    assert read("a;x\n1.5;1.234\n")[0]["x"] == [1.234]
    assert read("a,x\n1,1.234\n")[0]["x"] == [1.234]


def test_your_own_missing_markers_replace_the_usual_ones():
    assert read("a,x\nNA,-999\nb,2\n", missing=["-999"])[0] == {"a": ["NA", "b"], "x": [None, 2]}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \n,,\n", "empty"),
        (b"a,b\n", "no rows"),
        (b"a,b\n1,2\n3,4,5\n6,7\n", "Line 3 .* 3 cells"),
        (b"a;b\n1;2\n3,4\n", "Line 3 .* 1 cell"),
        (b"a,b\n1,2\n3,4\n5,6,7\n", "Line 4 .* 3 cells.* holds it.$"),
        (b'a,b\n1,"x\n2,y\n', "Line 2 opens a quote"),
        (b'a,b\n1,"x\n' + b"2,y\n" * 50_000, "Line 2 .* quote"),
        (random.Random(0).randbytes(2000), "not a CSV, TSV or xlsx"),
        (b"PK\x03\x04 cut short", "damaged"),
        (b"x," * MAX_COLUMNS + b"x\n", "limit"),
        ((b"1," * 999 + b"1\n") * (MAX_CELLS // 1000 + 1), "limit"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_bad_files(content, message):
    with pytest.raises(ValueError, match=f"^bad.csv: .*{message}"):
        read_table(content, "bad.csv")


@pytest.mark.parametrize(
    "options",
    [
        {"separator": ";;"},
        {"decimal": "point"},
        {"skip": -1},
        {"skip": 9},
        {"header": 0},
        {"encoding": "x"},
    ],
)
def test_bad_options(options):
    with pytest.raises(ValueError, match=next(iter(options))):
        read(CLEAN, **options)


@pytest.mark.filterwarnings("error")
def test_load_table_prints_only_when_there_is_something_to_say(tmp_path, capsys):
    path = tmp_path / "birds.csv"
    path.write_text(CLEAN, encoding="utf-8")
    assert_frame_equal(load_table(str(path)), BIRDS)
    assert capsys.readouterr() == ("", "")
    path.write_text("Garden birds\n" + CLEAN, encoding="utf-8")
    assert_frame_equal(load_table(path), BIRDS)
    printed = capsys.readouterr()
    assert "'Garden birds'" in printed.out and str(tmp_path) not in printed.out and not printed.err


def test_load_table_refuses_what_it_cannot_open(tmp_path):
    with pytest.raises(ValueError, match=r"Cannot open .*nowhere\.csv"):
        load_table(tmp_path / "nowhere.csv")
    with pytest.raises(TypeError, match="path"):
        load_table(3)
    with (tmp_path / "huge.csv").open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    with pytest.raises(ValueError, match="limit of 50 MB"):
        load_table(tmp_path / "huge.csv")
