"""Numbers, dates and categories, in short columns and in long ones, which take another path."""

from fractions import Fraction

import pytest
from reading_helpers import WRONG, cells, column_of, contents, read, values

from normaleq.cli import as_arguments
from normaleq.table import GOOD


@pytest.fixture(params=[1, 150], ids=["short", "long"])
def times(request):
    return request.param


@pytest.mark.parametrize(
    ("texts", "wanted", "unit"),
    [
        (["-.31", "3504.", "+4", "007", "−3"], "-0.31 3504 4 7 -3", ""),
        (["1.5e3", "2E-2", "1.0D+02", "1.5×10^3", "2×10⁻²"], "1500 0.02 100 1500 0.02", ""),
        (["１５５", "２．５", "٣"], "155 2.5 3", ""),
        (["1\x002", *"3" * 40], "!" + " 3" * 40, ""),
        (["1e300", "-1e-300", "0"], "1e300 -1e-300 0", ""),
        (["1/3", "-2 1/2", "¾", "1½", "0.1"], "1/3 -5/2 3/4 3/2 0.1", ""),
        (["(5)", "(1,200.50)", "7-", "1,23,456"], "-5 -1200.5 -7 123456", ""),
        (["1.234,5", "12.345", "0,25"], "1234.5 12345 0.25", ""),
        (["1 234,5", "1\u00a0000", "2'500"], "1234.5 1000 2500", ""),
        (["0,123", "1,345"], "0.123 1.345", ""),
        (["1,234,567", "1,345"], "1234567 1345", ""),
        (["950", "1,345"], "950 1345", ""),
        (["1.234", "2.345"], "1.234 2.345", ""),
        (["1.5", "2,5", "3.5", "1,234"], "1.5 2.5 3.5 !", ""),
        (["23.2%", "-15 %", "4"], "23.2 -15 4", "%"),
        (["$1,234", "-$5", "$-6", "($7)", "$ (8)", "$ -"], "1234 -5 -6 -7 -8 _", "$"),
        (["12,50 €", "€3", "4"], "12.5 3 4", "€"),
        (["$5", "€6", "$7"], "5 ! 7", "$"),
        (["5 kg", "300 g", "7kg"], "5 ! 7", "kg"),
        (["20", "30", "25%"], "20 30 !", ""),
        (["$250K", "$1.1M", "$2bn", "$900"], "250000 1100000 2e9 900", "$"),
        (["$1,000.00", "$101,2000.00", "$0,123.00"], "1000 ! !", "$"),
        (["1", "", "NA", "n/a", "?", "***", "#DIV/0!", "-", "NaN", "None"], "1" + " _" * 9, ""),
        (["1", "inf", "-Inf", "1/0", "2", "3×11^2"], "1 ! ! ! 2 !", ""),
        (["500", "Closed"], "500 !", ""),
        (["9" * 100, "-0." + "0" * 50 + "1"], "9" * 100 + " -1e-51", ""),
    ],
)
def test_numbers(texts, wanted, unit, times):
    column = column_of(texts * times)
    assert (column.kind, column.unit, column.refusal) == ("number", unit, None)
    assert values(column) == cells(wanted) * times


@pytest.mark.parametrize(
    ("texts", "precision"),
    [
        (["1", "2.0", "1e3"], 0),
        (["1767225600000000001", "5"], 0),
        (["0.30000000000000004", "1767225600000000001"], 17),
        (["1.234567890123456789e-01", "2"], 19),
        (["0.123456789012345000", "2"], 15),
    ],
)
def test_precision_counts_significant_digits_of_fractional_cells(texts, precision, times):
    assert column_of(texts * times).numbers.precision == precision


def test_trailing_zeros_are_not_precision(times):
    assert 1 <= column_of(["0.500000000000000000000", "2.25"] * times).numbers.precision <= 14


@pytest.mark.parametrize(
    ("texts", "wanted", "unit"),
    [
        (["2024-02-28", "2024/3/1", "2024-02-30"], "0 2 !", "days since 2024-02-28"),
        (["01/02/2024", "01/13/2024"], "0 11", "days since 2024-01-02"),
        (["01/02/24", "13/02/24"], "0 12", "days since 2024-02-01"),
        (["01.02.2024", "03.02.2024"], "0 2", "days since 2024-02-01"),
        (["Jan 5, 2024", "7 février 2024", "1-Mar-24"], "0 33 56", "days since 2024-01-05"),
        (["1969-12", "Feb 1970", "1970Q2"], "0 62 121", "days since 1969-12-01"),
        (["2024-01-01 06:00", "2024-01-02"], "6 24", "hours since 2024-01-01"),
        (["2024-01-01T00:00:00.25", "2024-01-01T00:01"], "0.25 60", "seconds since 2024-01-01"),
        (
            ["2024-03-10T01:00:00-05:00", "2024-03-10 03:00 EDT", "2024-03-10T08:00Z"],
            "6 7 8",
            "hours since 2024-03-10 UTC",
        ),
        (["12:05 AM", "1:15 pm", "09:30", "9:75"], "5 795 570 !", "minutes since 00:00"),
        (["5-Jan", "12-Jan", "2-Mar"], "0 7 56", "days since 5 Jan"),
        (["Feb 3", "Feb 29", "Mar 1"], "0 26 27", "days since 3 Feb"),
        (["1:23.45", "0:59.5"], "83.45 59.5", "seconds"),
        (["-0:00:01.5", "125:00:00"], "-1.5 450000", "seconds since 00:00"),
        (["11:34", "2018/10/15", "2018/10/12"], "! 3 0", "days since 2018-10-12"),
    ],
)
def test_dates(texts, wanted, unit, times):
    column = column_of(texts * times)
    assert (column.kind, column.unit, column.refusal) == ("date", unit, None)
    assert values(column) == cells(wanted) * times


def test_nanoseconds_over_a_century_stay_exact():
    column = column_of(["1900-01-01", "2000-01-01 00:00:00.000000001"])
    assert values(column)[1] == 36524 * 86400 + Fraction(1, 10**9)
    assert values(column.read(["1899-12-31 23:59:58.75"])) == [Fraction(-5, 4)]


def test_dates_without_a_year():
    assert values(column_of(["20-Dec", "27-Dec", "3-Jan"])) == [0, 7, 14]
    assert values(column_of(["3-Jan", "27-Dec", "20-Dec"])) == [14, 7, 0]
    (answer,) = column_of(["Jan 15", "Feb 12"]).as_numbers()
    assert values(column_of(["Jan 15", "Feb 12"], **answer["options"])) == [0, 28]
    fractions = column_of(["1/2", "1/9", "1/16"])
    assert values(fractions) == cells("1/2 1/9 1/16")
    answer = fractions.notices[0]["choices"][0]["options"]
    assert values(column_of(["1/2", "1/9", "1/16"], **answer)) == [0, 7, 14]


@pytest.mark.parametrize("code", ["-999", "9999", "-99.99", "99"])
def test_a_code_for_missing_values_is_named_and_can_be_declared(code, times):
    texts = ["2.5", code, "4", "8.25", code] * times
    (said,) = column_of(texts).notices
    assert code in said["text"]
    column = column_of(texts, **said["choices"][0]["options"])
    assert (values(column), column.notices) == (cells("2.5 _ 4 8.25 _") * times, ())


def test_a_number_of_nines_among_its_like_is_no_code():
    assert column_of(["499", "999", "799", "999", "199"]).notices == ()


@pytest.mark.parametrize("count", [12, 700, 701, 3000])
@pytest.mark.parametrize("place", [0, 0.37, 1])
def test_one_cell_anywhere_has_the_same_effect(count, place):
    def column(usual, rare):
        texts = [usual[row % len(usual)] for row in range(count)]
        texts.insert(int(place * count), rare)
        return column_of(texts)

    assert "NA" in values(column(["EU", "NA"], "AS"))
    assert "NA" not in values(column(["EU", "NA", "AS"], "Other"))
    assert Fraction("1.25") in values(column(["1,250"], "0,125"))
    assert values(column([""], "2024-03-05")).count(0) == 1
    assert column(["Male", "Female"], "male").refusal.choices
    assert column(["01/02/2024", "03/02/2024"], "02/13/2024").settings["dates"] == "mdy"


def test_compact_dates_are_dates_when_the_user_says_so():
    assert values(column_of(["20240228", "20240301"], types={"x": "date"})) == [0, 2]
    assert values(column_of(["Jan-24", "Feb-24"], types={"x": "date"})) == [0, 31]


@pytest.mark.parametrize(
    ("texts", "wanted"),
    [
        (["None", "Low", " Low ", "NA", "", "?"], "None Low Low _ _ _"),
        (["a", "a\u00a0", "NA\u00a0"], "a a _"),
        (["EU", "NA", "AS"], "EU NA AS"),
        (["M", "NA", "F"], "M _ F"),
        (["1st", "2nd", "3rd"], "1st 2nd 3rd"),
        (["12 High", "3 Mill", "4 Oak"], "12_High 3_Mill 4_Oak"),
        (["40-17-22", "55-20-31"], "40-17-22 55-20-31"),
        (["TRUE", "FALSE"], "TRUE FALSE"),
        (["é" * 50, "b"], "é" * 50 + " b"),
    ],
)
def test_categories(texts, wanted, times):
    column = column_of(texts * times)
    assert column.kind == "text"
    assert values(column) == cells(wanted) * times


@pytest.mark.parametrize(
    ("text", "flag", "answers"),
    [
        ('x,y\n"1,234",1\n"2,345",2', "--decimal", ["1234 2345", "1.234 2.345"]),
        ("x;y\n1.234;1\n2.345;2", "--decimal", ["1234 2345", "1.234 2.345"]),
        ("x\ty\n950\t1\n1.200\t2", "--decimal", ["950 1200", "950 1.2"]),
        ("x,y\n01/02/2024,1\n02/02/2024,2", "--dates", ["0 1", "0 31"]),
        ("x,y\n13/01/2024,1\n01/14/2024,2", "--dates", ["0 !", "! 0"]),
        ("x,y\n23/12/05,1\n24/01/07,2", "--dates ymd", ["0 397", "0 33"]),
        ("x,y\n25:30,1\n9:05,2", "--type x=m:ss", ["1530 545", "1530 545"]),
        ("x,y\n3:47,1\n1:02:30,2", "--type x=h:mm", ["227 3750", "13620 3750"]),
        ("x,y\n10%,1\n0.2,2\n30%,3", "--type x=proportion", ["0.1 0.2 0.3", "10 0.2 30"]),
        ("x,y\n0.1,1\n0.2,2\n30%,3", "--type x=number", ["0.1 0.2 0.3", "0.1 0.2 30"]),
        ("x,y\nAa,1\naa,2\naa,3\nb,4", "--type x=caseless", ["aa aa aa b", "Aa aa aa b"]),
    ],
)
def test_a_two_way_column_asks_and_leaves_the_others_usable(text, flag, answers):
    asked, other = read(text).columns
    assert other.refusal is None
    assert flag in asked.refusal.message(as_arguments)
    assert "--" not in str(asked.refusal.to_dict())
    for choice, answer in zip(asked.refusal.choices, answers, strict=True):
        column = read(text, **choice["options"]).columns[0]
        assert (column.refusal, values(column)) == (None, cells(answer))


def test_a_two_way_column_follows_the_other_columns():
    assert contents(read("x;y\n1.234;2,5\n2.345;3"))["x"] == [1234, 2345]
    assert contents(read("x\ty\n1,234\t2.5\n2,345\t3"))["x"] == [1234, 2345]
    assert contents(read("x;y\n1,234;2,5\n2,345;3"))["x"] == cells("1.234 2.345")
    assert contents(read("x;y\n1,234;2,5\n2.345;3"))["x"] == cells("1.234 2345")
    assert contents(read("x;y\n1,234;0,125\n2,345;3"))["x"] == cells("1.234 2.345")
    both = read("a,b\n01/02/2024,01/20/2024\n02/02/2024,01/21/2024").columns[0]
    assert (both.refusal, values(both)) == (None, [0, 31])


def test_cells_far_down_settle_a_column():
    texts = ["28,801"] * 5000
    texts[4321:4323] = ["34,02", "7,5"]
    column = column_of(texts)
    assert (column.refusal, values(column)[0]) == (None, Fraction("28.801"))
    texts = [""] * 5000
    texts[4321:4323] = ["late", "later"]
    assert column_of(texts).kind == "text"


def test_other_cells_are_read_like_the_column():
    assert values(column_of(["1,5", "2,25"]).read(["2,5", " 1.125", "x"])) == [2.5, 1.125, WRONG]
    assert values(column_of(["5%", "6%"]).read(["7", "8%", "$9"])) == [7, 8, WRONG]
    later = column_of(["13/01/2024", "14/01/2024"]).read(["01/02/2024", "2024-01-12 12:00"])
    assert values(later) == [19, -0.5]
    assert column_of(["a", "b"]).read(["b "]).states[0] == GOOD
