"""The default model names each column of numbers that it passes over, and says why."""

import datetime as dt

import pytest

from normaleq import InputError, fit

A, Y = [3, 5, 4, 8, 9], [2, 5, 7, 8, 12]


def told(result, code):
    return [notice for notice in result.report["notices"] if notice["code"] == code]


@pytest.mark.parametrize(
    ("name", "cells", "why"),
    [
        ("k", [1, 2, 3, 4, 5], "counts the rows"),
        ("Id", [7, 2, 9, 4, 1], "identifier"),
        ("on", [True, False, True, True, False], "true and false"),
        ("size", ["250K", "1.1M", "3K", "5K", "9K"], "“250K”"),
        ("dose", ["1", "2", "low", "high", "none at all"], "“low”"),
        ("ones", [1] * 5, "intercept"),
        ("day", [dt.date(2024, 1, day) for day in (1, 3, 4, 9, 11)], "dates"),
    ],
)
def test_a_column_that_is_passed_over_is_named(name, cells, why):
    table = {name: cells, "a": A, "y": Y}
    (notice,) = told(fit(table), "unused_column")
    assert notice["text"].startswith(f"{name} is not in the model")
    assert why in notice["text"]
    assert name in fit(table, **notice["choices"][0]["options"]).report["model"]
    assert told(fit(table, "a ~ y"), "unused_column") == []


def test_beside_one_other_column_an_id_is_a_variable():
    assert fit({"Vgs": A, "Id": Y}).report["model"] == "Id ~ Vgs"


def test_a_model_of_the_mean_alone_is_explained():
    (notice,) = told(fit({"name": list("abcde"), "y": Y}), "unused_column")
    assert "only column of numbers" in notice["text"]


def test_a_column_that_typos_made_text_is_named_wherever_it_is_used():
    table = {"x": ["1", "2x", "3..", "4y", "5"], "y": Y}
    (notice,) = told(fit(table, "y ~ x"), "text_column")
    assert "“2x”" in notice["text"]
    assert fit(table, "y ~ x", **notice["choices"][0]["options"]).rows == [1, 5]
    with pytest.raises(InputError, match=r"(?s)“2x”.*types=\{'x': 'number'\}"):
        fit(table, "x ~ y")


def test_a_question_about_a_column_is_asked_under_a_dot_too():
    with pytest.raises(InputError, match="differ only in capitals"):
        fit({"g": ["a", "A", "b", "b", "a"], "y": Y}, "y ~ .")
