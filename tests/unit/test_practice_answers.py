"""Reading and judging one typed number."""

from fractions import Fraction

import pytest

from normaleq.teaching.answers import AnswerKey, check

SLOPE = Fraction(1121, 1768)  # 0.634049773755656…


@pytest.mark.parametrize(
    ("text", "exact"),
    [
        *((text, SLOPE) for text in ("1121/1768", "2242 / 3536", "0.63", ".634", "0,634")),
        *((text, SLOPE) for text in ("0.63405", "≈ 0.6340", "6.34E-1", "0.6340497737556563")),
        *((text, Fraction(-7, 3)) for text in ("−7/3", "7/-3", "-2 1/3", "- 2.33", "-3.5/1.5")),
        *((text, Fraction(134532)) for text in ("134532", "134,532", "134 532", "+134532.0")),
        ("1,234", Fraction(1234)),
        ("1,234", Fraction(1234, 1000)),
        ("65.2575", Fraction(14422, 221)),  # From the equation as the page shows it.
        *((text, Fraction(3, 4)) for text in ("¾", "7.5×10^-1", "0.75 kg", "3 ÷ 4")),
        *((text, Fraction(6383, 100)) for text in ("63.83 kg", "63.83kg", "W = 63.83 kg")),
        *((text, SLOPE) for text in ("0.634 kg/cm", "0.634 kg per cm", "0.634 kg·cm⁻¹")),
        *((text, Fraction(21, 2)) for text in ("10.5 kg²", "10.5 kg^2", "21/2 = 10.5")),
        ("1.1", Fraction("1.0986")),
        ("0.13", Fraction(1, 8)),
        ("0.5", Fraction(1, 2)),
        ("-0", Fraction(0)),
    ],
)
def test_right(text, exact):
    assert check(text, AnswerKey(exact)).status == "right"


@pytest.mark.parametrize(
    ("text", "exact", "status", "said"),
    [
        ("0.6", SLOPE, "close", "three significant digits"),
        ("65", Fraction(65258, 1000), "close", "three significant digits"),
        ("0.666", Fraction(2, 3), "close", "last digit"),
        ("0.631", SLOPE, "close", "rounded too early"),
        ("6.501", Fraction(13, 2), "wrong", ""),
        ("-0.634", SLOPE, "wrong", "sign"),
        ("0.65", SLOPE, "wrong", ""),
        ("1", SLOPE, "wrong", ""),
        ("0", Fraction(1, 300), "wrong", ""),
        ("0.00", Fraction(1, 300), "wrong", ""),
        ("0.001", Fraction(0), "wrong", ""),
        ("5/8", SLOPE, "wrong", ""),
        ("134531", Fraction(134532), "wrong", ""),
        ("123456789013", Fraction(123456789012), "wrong", ""),
        (" ", SLOPE, "blank", ""),
    ],
)
def test_not_right(text, exact, status, said):
    verdict = check(text, AnswerKey(exact))
    assert verdict.status == status
    assert said in verdict.message if said else not verdict.message


@pytest.mark.parametrize(
    "text",
    ["abc", "1/0", "1//2", "2+3", "1e9999", "nan", "9" * 61, "1.2.3", "25%", "2 x", "1,2,3", "-"],
)
def test_what_is_not_one_number_gets_advice(text):
    verdict = check(text, AnswerKey(Fraction(1)))
    assert (verdict.status, "such as" in verdict.message) == ("unreadable", True)


@pytest.mark.parametrize("text", ["2 pi", "2 million kg", "2²", "kg", "2 kg/x", "2 ="])
def test_only_a_unit_is_passed_over(text):
    assert check(text, AnswerKey(Fraction(2))).status == "unreadable"


def test_a_sum_is_given_in_full_unless_it_never_ends():
    assert check("12.3", AnswerKey(Fraction("12.345"), in_full=True)).status == "close"
    assert check("12.345", AnswerKey(Fraction("12.345"), in_full=True)).status == "right"
    assert check("0.333", AnswerKey(Fraction(1, 3), in_full=True)).status == "right"
