"""Finding the table among titles, comments, units and notes."""

import pytest
from reading_helpers import contents, expected, read

from normaleq.errors import InputError

AB = "a = 1 2 4 | b = 2 5 4"
ROWS = "1,2\n2,5\n4,4"
NAMED = "n,a,b\nAl,1,2\nBo,2,5\nCy,4,4"


@pytest.mark.parametrize(
    ("text", "note"),
    [
        (f"My data\na,b\n{ROWS}", "titles: line 1"),
        (f"Sales in 2020, by region\na,b\n{ROWS}", "titles: line 1"),
        (f"Year,2020\nn,3\n\na,b\n{ROWS}", "lines 1 and 2"),
        (f"Author:,Bo\nDate:,2020-01-01\na,b\n{ROWS}", "titles: lines 1 and 2"),
        ("Title,,\n,,\n,a,b\n,1,2\n,,\n,2,5\n,4,4\n,,", "titles: line 1"),
        ("Heights of 3 people\na b\n1 2\n2 5\n4 4\nSource: a book, page 12", "line 6"),
        (f'# a "remark\n# 5,6\na,b\n{ROWS}', ""),
        ("a,b\n1,2\n# 9,9\n2,5\n4,4", "comments: line 3"),
        ("a,b\n1,2\na,b\n2,5\n4,4", "repeats of the header: line 3"),
        ("a,b\n\n1,2\n\n2,5\n\n4,4", ""),
        (f"a,b\n{ROWS}\n\nc,d\n7,8", "outside the main table: lines 6 and 7"),
        (f"a,b\n{ROWS}\nSource: IMF, 2016", "notes under the table: line 5"),
        (f"a,b\n{ROWS}\n\n* provisional\nSee page 4", "lines 6 and 7"),
        (f"a,b\nwidth,depth\n{ROWS}", "further lines of the header: line 2"),
        ("a,,b\n1,,2\n2,,5\n4,,4", ""),
    ],
)
def test_what_is_not_data_is_set_aside_and_mentioned(text, note):
    table = read(text)
    assert contents(table) == expected(AB)
    assert note in " ".join(table.notes)


@pytest.mark.parametrize("units", ["cm,kg", "(cm),(kg)", "[cm],[kg]"])
def test_a_units_row(units):
    table = read(f"a,b\n{units}\n{ROWS}")
    assert contents(table) == expected(AB)
    assert [column.unit for column in table.columns] == ["cm", "kg"]


@pytest.mark.parametrize("lines", ["V,mA", "U,I\nV,mA", "V,mA\nAvg,Smp"])
def test_units_among_other_lines_of_a_header(lines):
    table = read(f"a,b\n{lines}\n{ROWS}")
    assert (contents(table), [c.unit for c in table.columns]) == (expected(AB), ["V", "mA"])


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("x,x,\n1,2,3\n4,5,7", ["x", "x_2", "column3"]),
        ("x,x,x_2\n1,2,3\n4,5,7", ["x", "x_3", "x_2"]),
        ("x,unused,y\n1,,2\n3,,4", ["x", "unused", "y"]),
        ("#,x,y\n1,5,6\n2,7,9", ["#", "x", "y"]),
        ('"two\nlines", b \n1,2\n3,4', ["two lines", "b"]),
        ("2019,2020\n1.5,2.5\n3,4", ["2019", "2020"]),
        ("Land,2019,2020\nA,1,2\nB,3,4\nC,4,4", ["Land", "2019", "2020"]),
        ("dose,10,20\n1,1.5,2\n2,3,4\n3,4,4", ["dose", "10", "20"]),
        (",0,1\na,1.5,2.5\nb,2.5,1.2", ["column1", "0", "1"]),
        ("Arm span,Body mass\na,m\ncm,kg\n1,2\n3,4", ["Arm span", "Body mass"]),
        (
            "Id,Age,Rate us,\n,Reply,Speed,Price\n1,3,4,5\n2,4,3,2",
            ["Id", "Age Reply", "Rate us Speed", "Rate us Price"],
        ),
        ("Physics lab, week 3\nx,y\n1,2\n3,4", ["x", "y"]),
        ('Name,Q1\nYour name,How old?\n"{""Id"":1}","{""Id"":2}"\nAl,2\nBo,4', ["Name", "Q1"]),
        ("A,A,B,B\nt,x,t,x\n1,2,3,4\n2,3,4,6", ["A t", "A x", "B t", "B x"]),
        ("A,,B,\nt,x,t,x\ns,m,s,m\n1,2,3,4\n2,3,4,6", ["A t", "A x", "B t", "B x"]),
        (",A,,B,\nn,t,x,t,x\n5,1,2,3,4\n7,2,3,4,6", ["n", "A t", "A x", "B t", "B x"]),
        ("0,1\n0.5,1.65\n1.5,4.48\n2.5,12.2", ["x", "y"]),
        ("1800,2000\n2500,3000\n3100,3900", ["x", "y"]),
        ("Al,1990\nBo,1600\nCy,1500", ["label", "y"]),
        ("1990,5\n1991,6\n1992,9", ["x", "y"]),
        ("1,2,3\n4,5,6\n7,8,8\n1,1,1", ["x1", "x2", "y"]),
    ],
)
def test_names(text, names):
    assert [column.name for column in read(text).columns] == names


@pytest.mark.parametrize(
    ("rows", "columns"),
    [
        ("abc,2\n3,4\n5,6", "x = ! 3 5 | y = 2 4 6"),
        ("1,\n3,4\n5,6", "x = 1 3 5 | y = _ 4 6"),
        ("NA,NA\n3,4\n5,6", "x = _ 3 5 | y = _ 4 6"),
        ("1,2\nno,data\n5,6", "x = 1 ! 5 | y = 2 ! 6"),
        ("1,2\n3,4\n5,oops", "x = 1 3 5 | y = 2 4 !"),
        ("1,2\n3\n6,7", "x = 1 3 6 | y = 2 _ 7"),
        ("1,2\n#N/A,3\n6,7", "x = 1 _ 6 | y = 2 3 7"),
    ],
)
def test_a_faulty_row_stays_in_the_table(rows, columns):
    assert contents(read(f"x,y\n{rows}")) == expected(columns)


@pytest.mark.parametrize("place", [0, 2, 3])
@pytest.mark.parametrize(
    "label", ["#2 seed", "#1", "*Texas", "Copyright", "Source: IMF", "Note on the last one here"]
)
def test_a_line_with_a_number_in_each_numeric_column_is_a_row(label, place):
    rows = NAMED.split("\n")
    rows.insert(place + 1, f"{label},9,9")
    assert contents(read("\n".join(rows)))["n"][place] == label


def test_notes_and_repeats_in_a_long_table():
    rows = [f"r{n},{n % 13},{n % 7}.5" for n in range(30_000)]
    rows[20_000:20_000] = ["n,a,b", "# a remark, of sorts, here", "#7,1,1"]
    assert read("\n".join(["Title", "n,a,b", *rows, "", "Source: none"])).row_count == 30_001


def test_numbers_in_only_a_few_rows_of_a_long_table():
    rows = [f"r{n},{n if 1000 < n < 1004 else ''}" for n in range(5000)]
    table = read("\n".join(["A title", "n,a", *rows]))
    assert ([column.name for column in table.columns], table.row_count) == (["n", "a"], 5000)


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        ("1,2,3\n1.5,2.5,3.1\n2.5,1.2,4.4", ["x1 = 1 1.5 2.5", "1 = 1.5 2.5"]),
        ("1995,2000\n2500,3100\n2700,3300", ["x = 1995 2500 2700", "1995 = 2500 2700"]),
        (f"a,b\n{ROWS}\n\nRun 2\nc,d\n7,8\n9,9", ["a = 1 2 4", "c = 7 9"]),
        (f"a,b\n{ROWS}\n\na,b\n7,8\n9,9", ["a = 1 2 4", "a = 7 9", "a = 1 2 4 7 9"]),
        (f"{ROWS}\n\nc,d\n7,8\n9,9", ["x = 1 2 4", "c = 7 9"]),
        ("Shop,A,B,C\nprice,1,2,3\nsold,5,4,2", ["Shop = price sold", "Shop = A B C"]),
        ("a,b\nAnn,3,500\nBo,4,100", ["column1 = Ann Bo"]),
    ],
)
def test_a_layout_that_reads_two_ways_is_asked_about(text, answers):
    with pytest.raises(InputError) as refusal:
        read(text)
    for choice, answer in zip(refusal.value.choices, answers, strict=True):
        assert expected(answer).items() <= contents(read(text, **choice["options"])).items()


def test_the_other_tables_of_a_file_stay_on_offer():
    text = f"a,b\n{ROWS}\n\nc,d\n7,8\n9,9"
    (other,) = read(text, header=6).other_tables
    assert contents(read(text, **other["options"])) == expected(AB)
