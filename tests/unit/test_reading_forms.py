"""The forms in which a table arrives: separators, printouts, matrices and sideways tables."""

import pytest
from reading_helpers import contents, expected, read

from normaleq.errors import InputError
from normaleq.reading import Options, read_bytes, read_matrix

XY = "x = 1 2 3 | y = 2 4.5 7"
WORDY = [(200, "1,2"), (20_000, "2,4.5"), (3000, "3,7")]


@pytest.mark.parametrize(
    "text",
    [
        "x,y\n1,2\n2,4.5\n3,7\n",
        "x,y\r\n1,2\r\n2,4.5\r\n3,7",
        "x,y\r1,2\r2,4.5\r3,7\r",
        "x,y\r\r\n1,2\r\r\n2,4.5\r\r\n3,7\r\r\n",
        "x\ty\n1\t2\n2\t4.5\n3\t7",
        "x;y\n1;2\n2;4,5\n3;7",
        "x|y\n1|2\n2|4.5\n3|7",
        "x , y\n 1 , 2\n 2 , 4.5\n 3 , 7 ",
        '"x","y"\n"1","2"\n"2","4,5"\n"3","7"',
        "x,y,\n1,2,\n2,4.5,\n3,7,",
        "x,y\n1,2,\n2,4.5,\n3,7,",
        "sep=;\nx;y\n1;2\n2;4.5\n3;7",
        "x y\n1 2\n2 4,5\n3 7",
        "  x     y\n  1     2\n  2   4.5\n  3     7",
        "x\t\ty\n1\t2\n2\t\t4.5\n3\t\t\t7",
        "# x y\n1 2\n2 4.5\n3 7",
        "## x y\n## 1 2\n## 2 4.5\n## 3 7",
        "1,2\n2,4.5\n3,7",
        "1 2\n2 4,5\n3 7",
        "Intro\n\n| **x** | y |\n|:--|--:|\n| 1 | 2 |\n| 2 | 4.5 |\n| 3 | 7 |\n\nMore text.",
        "+---+-----+\n| x | y |\n+---+-----+\n| 1 | 2 |\n| 2 | 4.5 |\n| 3 | 7 |\n+---+-----+",
        "\\begin{tabular}{cc}\n$x$ & y \\\\ \\hline\n1&2 \\\\\n2&4.5 \\\\\n3&7\n\\end{tabular}",
        "[[1, 2], [2, 4.5], [3, 7]]",
        "[1 2; 2 4.5; 3 7]",
        "[[1.  2. ]\n [2.  4.5]\n [3.  7. ]]",
        "(1, 2), (2, 4.5) and (3, 7).",
        "(x, y)\n(1,2)\n(2,4.5)\n(3,7)",
        "{(1; 2), (2; 4,5), (3; 7)}",
        "x = [1, 2, 3]\ny = np.array([2, 4.5, 7])",
        "x <- c(1,2,3)\ny <- c(2,4.5,7)",
        "x: 1, 2, 3\ny: 2, 4.5, 7",
        "x 1 2 3\ny 2 4.5 7",
        "x 1 2 3\ny 2 4,5 7",
        "x 1, 2, 3\ny 2, 4.5, 7",
        "% some remark\n% another\n1 2\n2 4.5\n3 7",
        "Results\n1 2\n2 4.5\n3 7",
        "x,1,2,3\ny,2,4.5,7",
        "1 2 3\n2 4.5 7",
        "| x | 1 | 2 | 3 |\n|---|---|---|---|\n| y | 2 | 4.5 | 7 |",
        "- 1, 2\n- 2, 4.5\n- 3, 7",
        "x, y\n• 1, 2\n• 2, 4.5\n• 3, 7",
        "1. (1, 2)\n2. (2, 4.5)\n3. (3, 7)",
        '[{"x": 1, "y": 2},\n {"y": 4.5, "x": 2}, {"x": 3, "y": 7e0}]',
        "Table 1: three points\nx 1 2 3\ny 2 4.5 7",
    ],
)
def test_one_table_in_many_forms(text):
    assert contents(read(text)) == expected(XY)


@pytest.mark.parametrize(
    "text",
    [
        "    x   y\n1   1   2\n2   2 4.5\n3   3   7",
        "   x    y\n0  1  2.0\n1  2  4.5\n2  3  7.0\n\n[3 rows x 2 columns]",
        "# A tibble: 3 × 2\n      x     y\n  <dbl> <dbl>\n1     1   2\n2     2   4.5\n3     3   7",
        "               x   y\nMazda RX4      1   2\nMazda RX4 Wag  2 4.5\nDatsun 710     3   7",
        '"x" "y"\n"1" 1 2\n"2" 2 4.5\n"3" 3 7',
        "> df\n  x   y\n1 1   2\n2 2 4.5\n3 3   7\n> ",
        '"x" "y"\n"0.5" 1 2\n"1.5" 2 4.5\n"2.5" 3 7',
        "x y\n0.5 1 2\n1.5 2 4.5\n2.5 3 7",
        '"x","y"\n"11",1,2\n"12",2,4.5\n"17",3,7',
        "x\ty\n2019\t1\t2\n2020\t2\t4.5\n2021\t3\t7",
        ",x,y\n0,1,2\n1,2,4.5\n2,3,7",
        "rownames,x,y\n1,1,2\n2,2,4.5\n3,3,7",
        "StudentID,x,y\n407,1,2\n112,2,4.5\n300,3,7",
        "i 1 2 3\nx 1 2 3\ny 2 4.5 7",
        "  1 2 3\nx 1 2 3\ny 2 4.5 7",
        "Person\t1\t2\t3\nx\t1\t2\t3\ny\t2\t4.5\t7",
    ],
)
def test_an_index_is_a_label(text):
    table = read(text)
    assert [column.is_label for column in table.columns] == [True, False, False]
    assert dict(list(contents(table).items())[1:]) == expected(XY)


@pytest.mark.parametrize("name", ["x", "year", "t", "day", "n", "acid"])
def test_a_variable_that_counts_up_is_data(name):
    table = read(f"{name},a,b\n1,5,2\n2,3,4\n3,9,7")
    assert not any(column.is_label for column in table.columns)


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        ("H (cm) 147 155 163\nW (kg) 51 57 58", "H (cm) = 147 155 163 | W (kg) = 51 57 58"),
        (
            "Arm span 147 155 163\nBody mass 51 57 58",
            "Arm span = 147 155 163 | Body mass = 51 57 58",
        ),
        ("H,1,2,3,4\nsex,M,F,M,F\nW,5,7,8,9", "H = 1 2 3 4 | sex = M F M F | W = 5 7 8 9"),
        ("Month Jan Feb Mar\nT 1 2 5\nS 5 6 9", "Month = Jan Feb Mar | T = 1 2 5 | S = 5 6 9"),
        ("n,x\nAl,1\nBo,2\nCy,", "n = Al Bo Cy | x = 1 2 _"),
        ('x,y\n"1,200",3.125\n"2,400",4.250', "x = 1200 2400 | y = 3.125 4.25"),
        ("Pupil A B C\nH 1 2 3\nW 5 6 9", "Pupil = A B C | H = 1 2 3 | W = 5 6 9"),
        ("Block,A,B,C\nI,3,5,9\nII,7,4,8", "Block = I II | A = 3 7 | B = 5 4 | C = 9 8"),
        ('"y"\n"1" 5\n"2" 8', "column1 = 1 2 | y = 5 8"),
        ('n\tx\na\t1\n"\t2\nb\t3\n"\t4\n"\t5', "n = a a b b b | x = 1 2 3 4 5"),
        ('n,x\na,1\n",2\nb,3\n",4', "n = a a b b | x = 1 2 3 4"),
        ('n\tx\n"Big\t1\nb\t2\n12"\t3', 'n = "Big b 12" | x = 1 2 3'),
        ('[{"a": 1.234, "g": "u"}, {"a": null, "b": 5}]', "a = 1.234 _ | g = u _ | b = _ 5"),
        ("Al,1,2\nBo,3,4\nCy,5,7", "label = Al Bo Cy | x = 1 3 5 | y = 2 4 7"),
        ("shop,Q1,Q2,Q3\nA,1,2,3\nB,4,5,7", "shop = A B | Q1 = 1 4 | Q2 = 2 5 | Q3 = 3 7"),
        ("X = [[1,1],[1,3]]\ny = [3,7]", "X1 = 1 1 | X2 = 1 3 | y = 3 7"),
        ("(5),3\n(6),4", "x = -5 -6 | y = 3 4"),
        ("a    b    c\n1    2    3\n4         6\n7    8    9", "a = 1 4 7 | b = 2 _ 8 | c = 3 6 9"),
        ("Arm span   Body mass\n147   51\n155   57", "Arm span = 147 155 | Body mass = 51 57"),
        ("H (cm) W (kg)\n147 51\n155 57", "H (cm) = 147 155 | W (kg) = 51 57"),
        ("price   n\n1 200   35\n2 400   36", "price = 1200 2400 | n = 35 36"),
        ("city pop\nNew York 8\nRome 3\nOslo 1", "city = New_York Rome Oslo | pop = 8 3 1"),
        ("            a\ndate\n2020-01-01  1\n2020-01-03  3", "date = 0 2 | a = 1 3"),
        ("d y\n2024-01-01 10:00 1\n2024-01-01 11:00 2", "d = 10 11 | y = 1 2"),
        ("n,x\n5'10\",1\n6'1\",3", "n = 5'10\" 6'1\" | x = 1 3"),
        ('n, x\n"a, ""b""", 1\n"c", 3', 'n = a,_"b" c | x = 1 3'),
    ],
)
def test_particular_tables(text, columns):
    assert contents(read(text)) == expected(columns)


def test_a_quoted_cell_may_hold_a_line_end():
    assert contents(read('n,x\n"a\nb",1\nc,2'))["n"] == ["a\nb", "c"]


@pytest.mark.parametrize(
    ("names", "encoding", "language"),
    [
        ("Größe,Höhe", "utf-8-sig", "en-GB"),
        ("Größe,Höhe", "utf-16", "en-GB"),
        ("x,y", "utf-16-le", "en-GB"),
        ("x,y", "utf-16-be", "en-GB"),
        ("x,y", "utf-32", "en-GB"),
        ("Größe,Höhe", "cp1252", "en-GB"),
        ("café,Price £", "cp1252", "en-GB"),
        ("Größe,Höhe", "utf-8", "ja"),
        ("Výška,Hmotnosť", "cp1250", "sk"),
        ("身高,體重", "big5", "zh-Hant-TW"),
        ("Рост,Вес", "cp1251", "ru_RU.UTF-8"),
        ("身長,体重", "cp932", "ja"),
        ("身高,体重", "gb18030", "zh-CN"),
        ("키,몸무게", "cp949", "ko-KR"),
    ],
)
def test_encodings(names, encoding, language):
    table = read_bytes((names + "\r\n147,51.5" * 300).encode(encoding), language=language).table
    assert [column.name for column in table.columns] == names.split(",")
    assert table.row_count == 300


def test_the_encoding_is_an_option_and_is_named():
    data = ("x,y\n" + "1,2\n" * 60_000 + "3,Рост\n").encode("cp1251")
    reading = read_bytes(data, Options(encoding="windows-1251"), language="fr")
    assert reading.table.columns[1].texts([60_000]) == ["Рост"]
    assert "(cp1251)" in reading.table.description
    with pytest.raises(InputError, match="no encoding called 'klingon'"):
        read_bytes(data, Options(encoding="klingon"))


@pytest.mark.parametrize(
    "text",
    [
        "text,x,y\n" + "".join(f"{'lorem ipsum ' * n},{row}\n" for n, row in WORDY),
        "text,x,y\n" + "".join(f'"{"a, b; c " * n}",{row}\n' for n, row in WORDY),
        ",".join([*(f"t{n}" for n in range(50)), "x,y\n"])
        + "".join("some words," * 50 + f"{row}\n" for _, row in WORDY),
    ],
    ids=["long text", "long quoted text", "50 text columns"],
)
def test_much_text_before_the_numbers(text):
    assert dict(list(contents(read(text)).items())[-2:]) == expected(XY)


def test_thousands_of_columns_past_two_megabytes():
    lines = [",".join(f"{row}.{column % 97:02}" for column in range(3000)) for row in range(130)]
    table = read("\n".join([",".join(f"v{n}" for n in range(3000)), *lines]))
    assert (table.row_count, len(table.columns)) == (130, 3000)


def test_options_overrule_what_is_worked_out():
    assert contents(read("a,1,2,3\nb,4,5,6", orientation="columns"))["y"] == [3, 6]
    assert contents(read("a,1\nb,2\nc,3", orientation="rows")) == expected("a = 1 | b = 2 | c = 3")
    assert contents(read("1,2\n3,4\n5,7", header=1)) == expected("1 = 3 5 | 2 = 4 7")
    assert contents(read("2019,2020\n3,4", header=0)) == expected("x = 2019 3 | y = 2020 4")
    assert contents(read("a,b\n0,0\nc,d\n3,4", header=3)) == expected("c = 3 | d = 4")
    assert contents(read("a!b\n1!2", separator="!")) == expected("a = 1 | b = 2")
    assert contents(read("a,b\n01,2\n02,3", types={"a": "text"}))["a"] == ["01", "02"]


def test_the_reading_says_how_it_read_and_reads_the_same_again():
    data = b"Messung\nd;y\n31.01.2024;1,5\n01.02.2024;2"
    reading = read_bytes(data)
    assert reading.table.description == (
        "Read 2 rows and 2 columns from semicolon-separated text, "
        "with names on line 2, decimal commas and dates day first."
    )
    assert reading.options == Options(";", ",", 2, "columns", "dmy")
    assert contents(read_bytes(data, reading.options).table) == contents(reading.table)


@pytest.mark.parametrize(
    "text",
    [
        "[[1,1],[1,3]]",
        "[1 1; 1 3]",
        "[1, 1; 1, 3];",
        "1 1\n1 3\n",
        "1,1\n1,3",
        "A = np.array([[1, 1],\n  [1, 3]])",
        "{{1,1},{1,3}}",
        "\\begin{bmatrix} 1 & 1 \\\\ 1 & 3 \\end{bmatrix}",
    ],
)
def test_typed_matrices(text):
    assert read_matrix(text) == [["1", "1"], ["1", "3"]]


def test_typed_vectors():
    assert read_matrix("3, -7, 1/2") == [["3", "-7", "1/2"]]
    assert read_matrix("[3 7]'") == read_matrix("3;7") == [["3"], ["7"]]


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "empty"), ("[1 2; 3]", "Row 2 has 1 number"), ("[1 a]", "“a”"), ("[[1,2],[3,4]", "")],
)
def test_refused_matrices(text, cause):
    with pytest.raises(InputError, match=cause or "not a number"):
        read_matrix(text)
