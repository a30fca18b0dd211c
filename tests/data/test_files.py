"""Files as people save them: the same result as a clean one, or a message that names the cause."""

import errno
from itertools import permutations
from pathlib import Path

import duckdb
import pandas as pd
import polars as pl
import pytest

from qifproof import QifproofError, measure

CLEAN = "g,p,w\nBogotá,y,0.1\nBogotá,y,0.2\nBogotá,n,1.5\nOslo,y,2\nOslo,n,0.25\n"
COUNTS = [["3/2", "3/10"], ["1/4", "2"]]
WEIGHT = "--weight", "w"

FORMS = {
    "clean": CLEAN,
    "tabs": CLEAN.replace(",", "\t"),
    "bars": CLEAN.replace(",", "|"),
    "semicolons": CLEAN.replace(",", ";"),
    "decimal commas": CLEAN.replace(",", ";").replace(".", ","),
    "exponents": CLEAN.replace("0.25", "25E-2"),
    "a fraction": CLEAN.replace("0.25", "1/4"),
    "byte order mark": "\ufeff" + CLEAN,
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "no last line end": CLEAN.rstrip(),
    "upper case names": CLEAN.replace("g,p,w", "G,P,W"),
    "a very long value": CLEAN.replace("\n", ",\n").replace("1.5,", "1.5," + "x" * 200_000),
    "a NUL in another column": CLEAN.replace("\n", ",\n").replace("1.5,", "1.5,a\0b"),
    "title": "Loans, 2024\n" + CLEAN,
    "padded title and gap": "Loans,,\n\n,,\n" + CLEAN,
    "title on two lines": '"Loans\n2024",,\n' + CLEAN,
    "title and CRLF": ("\ufeff\nLoans\n\n" + CLEAN).replace("\n", "\r\n"),
    "empty rows": CLEAN.replace("\n", "\n\n,,\n  \n"),
    "stray spaces": CLEAN.replace(",", " , ").replace("\n", " \n"),
    "one stray space": CLEAN.replace("Oslo,y", "Oslo ,y"),
    "quotes": '"' + CLEAN.replace(",", '","').replace("\n", '"\n"')[:-1],
    "empty rows of any width": CLEAN.replace("\n", '\n,\n,,,,,\n""," ",""\n'),
    "a column twice": "".join(f"{line},{line.split(',')[1]}\n" for line in CLEAN.splitlines()),
    "trailing delimiters": CLEAN.replace("\n", ",\n"),
}


@pytest.mark.parametrize("form", FORMS)
def test_the_form_of_a_file_does_not_change_its_counts(form, report):
    found = report(FORMS[form], *WEIGHT)
    assert (found["groups"], found["classes"]) == ([["Bogotá"], ["Oslo"]], ["n", "y"])
    assert (found["counts"], found["rows"]) == (COUNTS, 5)


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le"])
def test_another_encoding_must_be_named(encoding, report, refusal):
    assert "--encoding" in refusal(CLEAN.encode(encoding), *WEIGHT)
    assert report(CLEAN.encode(encoding), *WEIGHT, "--encoding", encoding)["counts"] == COUNTS


@pytest.mark.parametrize("line", [0, 1, 5])
@pytest.mark.parametrize(("usual", "odd"), list(permutations(["\n", "\r\n", "\r"], 2)))
def test_mixed_line_ends_lose_no_row(line, usual, odd, report):
    rows = enumerate(CLEAN.splitlines())
    text = "".join(row + (odd if k == line else usual) for k, row in rows)
    assert report(text, *WEIGHT)["counts"] == COUNTS


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("line", range(7))
def test_a_blank_line_loses_no_row(line, end, report):
    rows = CLEAN.splitlines()
    rows.insert(line, "")
    assert report(end.join(rows) + end, *WEIGHT)["counts"] == COUNTS


def save(frame, kind):
    path = Path(f"data.{kind}")
    if kind == "parquet":
        frame.write_parquet(path)
    else:
        frame.write_csv(path, separator={"csv": ",", "tsv": "\t"}[kind])
    return path


@pytest.mark.parametrize("kind", ["csv", "tsv", "parquet"])
def test_a_name_matches_in_any_case_unless_that_is_ambiguous(kind, report, refusal):
    path = save(pl.DataFrame({"Sex": ["a"], "SEX": ["b"], "Größe\xa0cm": ["c"], "P": [1]}), kind)
    for name, group in {"Sex": "a", "SEX": "b", "GRO\u0308SSE CM": "c"}.items():
        assert report(path, columns=("--group", name, "--prediction", "p"))["groups"] == [[group]]
    assert "columns 'Sex', 'SEX'" in refusal(path, columns=("--group", "sex", "--prediction", "p"))


def test_a_name_inside_a_nested_parquet_column_is_not_a_column(report):
    frame = pl.DataFrame({"s": [{"g": "x", "q": [{"p": 0}]}], "l": [[2]], "G": ["a"], "p": [1]})
    found = report(save(frame, "parquet"))
    assert (found["groups"], found["classes"]) == ([["a"]], ["1"])


def test_a_full_temporary_folder_is_named(refusal, monkeypatch):
    def open_unless_copy(path, *arguments, **keywords):
        if path.name == "rows.csv":
            raise OSError(errno.ENOSPC, "No space left on device")
        return real(path, *arguments, **keywords)

    real = Path.open
    monkeypatch.setattr(Path, "open", open_unless_copy)
    assert "(No space left on device); set TMPDIR" in refusal(CLEAN)


@pytest.mark.parametrize("kind", [pl.Float64, pl.Float32, pl.Decimal(9, 2), pl.String])
def test_parquet_gives_the_same_counts(kind, report):
    frame = pl.read_csv(CLEAN.encode(), infer_schema=False)
    frame.with_columns(pl.col("w").cast(kind)).write_parquet("data.parquet")
    assert report(Path("data.parquet"), *WEIGHT)["counts"] == COUNTS


def test_nulls_and_nans_in_parquet_are_missing(report):
    frame = pl.DataFrame({"g": ["a", None, "b", "b"], "p": [1.0, 0.0, float("nan"), 0.0]})
    frame.write_parquet("data.parquet")
    found = report(Path("data.parquet"))
    assert (found["missing"], found["rows_used"]) == ({"g": 1, "p": 1}, 2)
    assert found["classes"] == ["0", "1"]


def test_missing_values_are_counted(report):
    found = report("g,p,w\na,1,1\n,1,1\nb,NA,1\nb,0,NA\nb,0,\nb,0,1\n", *WEIGHT, "--missing", "NA")
    assert found["missing"] == {"g": 1, "p": 1, "w": 2}
    assert (found["rows"], found["rows_used"]) == (6, 2)


def test_values_are_not_read_as_numbers_or_comments(report):
    found = report("g,p\n01,1\n1,0\n#2,0\nNA,1\n")
    assert found["groups"] == [["01"], ["1"], ["#2"], ["NA"]]


def test_long_weights_are_exact(report):
    weight = "0." + "1" * 40
    assert report(f"g,p,w\na,1,{weight}\n", *WEIGHT)["counts"] == [[f"{'1' * 40}/{10**40}"]]


def test_several_group_columns_intersect(report):
    found = report("g,h,p\na,bc,1\nab,c,0\na,c,0\n", "--group", "h")
    assert found["groups"] == [["a", "bc"], ["a", "c"], ["ab", "c"]]


@pytest.mark.parametrize("name", ['x"; DROP VIEW source; --', "it's", "[bold]g", "2024", "*", "c1"])
@pytest.mark.parametrize("write", [pl.DataFrame.write_csv, pl.DataFrame.write_parquet])
def test_column_names_and_values_stay_text(name, write, run):
    path = Path("it's [1].data")
    write(pl.DataFrame({"p": ["1", "0"], name: ["[red]a", "b\x1b[2J"]}), path)
    output = run(path, columns=("--group", name, "--prediction", "p")).stdout
    assert name in output
    assert "[red]a" in output
    assert "\x1b" not in output


def test_an_ambiguous_comma_needs_the_decimal_option(report, refusal):
    text = "g;p;w\na;1;1,200\nb;0;950\n"
    assert "decimals or thousands" in refusal(text, *WEIGHT)
    assert report(text, *WEIGHT, "--decimal", ",")["counts"][0] == ["0", "6/5"]


REFUSED = {
    "is empty": "",
    "no rows": "g,p,w\n",
    "data.csv repeats its header": CLEAN + CLEAN.upper(),
    "no column 'g'; it has 'sex', 'p', 'w'": "Loans\nsex;p;w\na;1;1\n",
    "2 columns 'p'": "g,p,w,p\na,1,1,0\n",
    "line 7 ('Oslo,y') has fewer fields": CLEAN + "Oslo,y\n",
    "line 7 ('Oslo,y,1,5') has more fields": CLEAN + "Oslo,y,1,5\n",
    "quote that is not closed": CLEAN + '"Oslo,y,1\nOslo,n,1\n',
    "repeats its header": CLEAN + CLEAN,
    "'Lima,y,1' above its header": "Lima,y,1\n" + CLEAN,
    "same decimal mark": CLEAN + 'Oslo,y,"1,5"\n',
    "'1,200.5', which is not a weight": CLEAN + 'Oslo,y,"1,200.5"\n',
    "'5 kg', which is not a weight": CLEAN + "Oslo,y,5 kg\n",
    "negative": CLEAN + "Oslo,y,-1\n",
    "weight above 0": "g,p,w\na,1,0\n",
    "apply a threshold": "g,p,w\n" + "".join(f"a,0.{k:04},1\n" for k in range(5000)),
    "workbook": b"PK\x03\x04 and so on",
    "cannot be read": b"PAR1 cut short",
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_bad_file_is_refused_with_its_cause(cause, refusal):
    assert cause in refusal(REFUSED[cause], *WEIGHT)


@pytest.mark.parametrize(
    ("line", "cause"), [(b"b\n", "line 100002"), (b"Bogot\xe1,1\n", r"Bogot\xe1")]
)
def test_a_bad_line_far_down_is_not_skipped(line, cause, refusal):
    assert cause in refusal(b"g,p\n" + b"a,1\n" * 100_000 + line)


@pytest.mark.parametrize("delimiter", [",", ";", "\t"])
@pytest.mark.parametrize(
    "line", ["Oslo,y,2,500,", 'Oslo,y,2,500,""', "Oslo,y,2,,,,", "Oslo,y,2,,x"]
)
@pytest.mark.parametrize("end", ["", "\n", "\nOslo,n,1,\n"])
def test_a_surplus_field_is_refused_even_if_it_is_empty(line, end, delimiter, refusal):
    text = f"g,p,w,note\nLima,y,3,\n{line}{end}".replace(",", delimiter)
    message = refusal(text, *WEIGHT)
    assert "line 3 (" in message
    assert "more fields than the header's 4" in message


def test_a_duckdb_that_overlooks_surplus_fields_is_refused(refusal, monkeypatch):
    monkeypatch.setattr(duckdb, "__version__", "1.5.0")
    assert "duckdb>=2" in refusal(CLEAN)


@pytest.mark.parametrize("bad", ["b,0", "b,0,,", 'b,0,"open', 'b,0,"shut" early'])
def test_a_line_is_numbered_as_in_an_editor(bad, refusal):
    text = f'Title\n\ng,p,t\na,1,"one\n\n{"x" * 200_000}"\n\n,,\n{bad}\na,1,x\n'
    assert f"line 9 ({bad!r})" in refusal(text)


@pytest.mark.parametrize("size", [2_000_100, 3_000_000, 40_000_000])
@pytest.mark.parametrize(("before", "end"), [(1, ""), (1, "\nb,1,x\n"), (99, ""), (99, "\n")])
def test_an_overlong_line_is_refused(size, before, end, refusal):
    message = refusal("g,p,t\n" + "a,1,x\n" * before + "b,0," + "x" * size + end)
    assert f"line {before + 2} " in message
    assert "longer than 2,000,000 bytes" in message


@pytest.mark.parametrize("lines", [3_000, 40_000])
@pytest.mark.parametrize("end", ["", '"\nb,1,x\n'])
def test_an_overlong_value_of_many_lines_is_refused(lines, end, refusal):
    assert "line 3 (" in refusal('g,p,t\na,1,x\nb,0,"' + ("x" * 999 + "\n") * lines + end)


def test_no_line_inside_a_value_becomes_a_row_in_a_large_file(report):
    value = "\n".join(["z,0," + "x" * 300] * 3)
    found = report("g,p,t\n" + f'a,1,"log\n{value}"\n' * 30_000, "--quotes", "double")
    assert (found["groups"], found["counts"]) == ([["a"]], [["30000"]])


def test_columns_of_one_name_that_differ_are_refused_only_if_asked_for(report, refusal):
    text = "g,p,age,age\n" + "a,1,30,30\n" * 60_000 + "b,0,41,42\n"
    assert report(text)["rows"] == 60_001
    assert "'41' in column 3 and '42' in column 4" in refusal(text, "--given", "age")


def test_a_frame_may_repeat_a_column_if_it_agrees():
    frame = pd.DataFrame([["a", 1, 1, "c"], ["b", 0, 0, "d"]], columns=list("gppg"))
    assert measure(["a", "b"], frame["p"])["parity_gap"] == 1
    with pytest.raises(QifproofError, match="2 columns 'g', which differ"):
        measure(frame["g"], frame["p"])
