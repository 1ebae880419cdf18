"""Input that is past a limit or is no table gets a cause and a remedy."""

import pytest
from reading_helpers import read

from normaleq import limits
from normaleq.errors import InputError
from normaleq.reading import Options, read_bytes, read_path

PROSE = """Dear Bob,
I have 3 cats, 2 dogs and a fish.
In 2020 we moved to a new house, which was nice.
Best wishes, Al"""


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \n\n", "empty"),
        (b"x,y\n", "no rows"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "an image"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF", "an image"),
        (b"%PDF-1.7\n1 0 obj\n2 0 obj", "PDF"),
        (b"\x1f\x8b\x08\0\0\0", "compressed"),
        (bytes(range(256)) * 8, "binary"),
        (b'{"x": [1, 3], "y": [2, 4]}', "JSON that is no array of records"),
        (b'[{"x": 1, "y": 2},\n{"x": 3 "y": 4}]', "JSON cannot be read.*line 2"),
        (b"name,n,sales\nAnn,3,2,500\nBob,1,4,100", "“500” is extra"),
        (b"g,size\na,250K\nb,1.1M", "in “size”, cells such as “250K” are not numbers"),
        (b"<!DOCTYPE html>\n<p>1,2</p>", "HTML"),
        (PROSE.encode(), "not a table"),
        (b"The quick brown fox\njumps over 2 lazy dogs\nand runs 5 miles home now", "not a table"),
        (b"a,b\nc,d\ne,f", "without a column of numbers"),
        (b"x,y\n1,2\n3,4,5\n6,7", "Line 3 has 3 cells"),
        (b"x,y\n1,5,2\n2,5,3", "Line 2 has 3 cells"),
        (b"n,x,note\nSmith, J,4,ok\nLee,5,ok\nKim,6,ok", "Line 2 has 4 cells"),
        (b"a b c\n10 2 3\n4 66\n7 8 900", "Line 3 has 2 cells"),
        (b"H 147 155 163\nW 51 57", "“W” has 3 cells"),
        (b"x = [1, 2, 3]\ny = [4, 5]", "“y” has 2 values"),
        (b'x,y\n1,"2\n3,4\n5,6', "line 2 is never closed"),
        (b'n,x\n"a,1\n"b",3\n"c",5', "line 2 is never closed"),
        (b"    a  b\n0   1  2\n..  .. ..\n99  5  6", "incomplete"),
        (b"  a b\n1 1 2\n2 3 4\n  c\n1 5\n2 6", "starts again"),
        (b"x\n1,234\n2,345", "one number or two"),
        (b"x,y\n1,2\n1e301,3", "Row 2 of “x”.*±300"),
        (b"x,y\n1,2\n1e-99999999999999999999,3", "±300"),
        (b"x,y\n1,2\n3," + b"1" * 101, "100 digits"),
        pytest.param(b"x,y\n1,2\n3," + b"1" * 100_000, "100 digits", id="huge cell"),
        pytest.param(b"x,y\n" + b"1,2\n" * 9000 + b"1e999,2", "Row 9,001", id="far down"),
        pytest.param(PROSE.encode() * 50_000, "not a table", id="long prose"),
        pytest.param((b"1," * 20_000 + b"1\n") * 50, "20,001 columns", id="wide"),
    ],
)
def test_refused_files(data, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        read_bytes(data)
    assert refusal.value.remedy
    assert "--" not in str(refusal.value.to_dict())


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"separator": "ab"}, "cannot separate"),
        ({"decimal": ";"}, "decimal mark"),
        ({"header": -1}, "not a line number"),
        ({"header": 9}, "no names on line 9"),
        ({"orientation": "up"}, "orientation"),
        ({"types": {"x": "float"}}, "type"),
        ({"types": {"z": "text"}}, "no column “z”"),
        ({"missing": {"x": "none"}}, "is not a number"),
        ({"sheet": "one"}, "not a workbook"),
    ],
)
def test_refused_options(options, cause):
    with pytest.raises(InputError, match=cause):
        read("x,y\n1,2\n3,4", **options)


def test_a_number_past_a_limit_can_be_text():
    assert read("x,y\n12e456,1\n3,2", types={"x": "text"}).columns[0].kind == "text"


def test_paths(tmp_path, monkeypatch):
    path = tmp_path / "data.csv"
    with pytest.raises(InputError, match="Cannot open"):
        read_path(path)
    path.write_text("x,y\n1,2\n3,4\n")
    assert read_path(str(path), Options(separator="comma")).table.row_count == 2
    monkeypatch.setattr(limits, "FILE_BYTES", 8)
    with pytest.raises(InputError, match="over the limit"):
        read_path(path)
