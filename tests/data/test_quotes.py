"""Quotes in CSV and TSV: the right rows, or a message with the option that gives them."""

import pytest

DELIMITERS = pytest.mark.parametrize("delimiter", [",", "\t"])
STRAY = {
    "text last": 'g,p,t\nf,1,"ok then\nm,0,no\nf,0,a 12"\nm,1,x\n',
    "text first": 't,g,p\n"ok then,f,1\nno,m,0\na 12",f,0\nx,m,1\n',
    "text between": 'g,t,p\nf,"ok then,1\nm,no,0\nf,a 12",0\nm,x,1\n',
    "two rows, no last line end": 'g,p,t\nm,0,no\nm,1,x\nf,1,"ok\nf,0,a 12"',
    "ditto marks": 'g,p,t\nf,1,x\nm,0,"\nf,0,"\nm,1,x\n',
    "blank lines and CR": 'g,p,t\rf,1,"ok\r\rm,0,no\r\nf,0,a 12"\nm,1,x\n',
    "never closed": 'g,p,t\nf,1,"ok\nm,0,no\nf,0,x\nm,1,x\n',
    "closed too early": 'g,p,t\nf,1,"ok" she said\nm,0,no\nf,0,x\nm,1,x\n',
    "closed in another column": 'g,t,u,p\nf,"x,x,1\nm,x,x",0\nf,x,x,0\nm,x,x,1\n',
    "closed before an empty field": 'g,p,t,u\nf,1,,"x\nf,0,x",\nm,0,,\nm,1,,\n',
    "opened in the header": 'g,p,"t\nf,1,ok\nm,0,12"\nf,0,x\nm,1,x\n',
}


@DELIMITERS
@pytest.mark.parametrize("form", STRAY)
def test_stray_quotes_are_refused_until_they_are_called_plain(form, delimiter, refusal, report):
    text = STRAY[form].replace(",", delimiter)
    assert "--quotes none" in refusal(text)
    found = report(text, "--quotes", "none")
    assert (found["counts"], found["warnings"]) == ([["1", "1"], ["1", "1"]], [])


@pytest.mark.parametrize(
    "text", ['g,p,t\nf,1,"ok, then\nf,0,so, so"\n', 't,g,p\n"ok, then,f,1\nso, so",f,0\n']
)
def test_delimiters_in_the_text_do_not_hide_merged_rows(text, refusal):
    assert "look like rows" in refusal(text)


def test_several_open_quotes_name_the_option(refusal):
    assert "--quotes none" in refusal('g,p,t,u\nf,0,,"x\nm,0,,\nm,0,"x,"\nm,1,"x,x\n')


def test_an_open_quote_in_the_header_is_refused_whatever_the_option(refusal):
    assert "--quotes none" in refusal('g,p,"t\n' + "f,1,x\n" * 99, "--quotes", "double")


@pytest.mark.parametrize("closing", ["", 'm,1,x"\n'])
def test_a_stray_quote_in_a_large_file_names_the_option(closing, refusal):
    text = 'g,p,t\nm,0,x\nf,1,"ok\n' + f"m,0,{'x' * 1000}\n" * 3000 + closing
    assert "--quotes none" in refusal(text)


@DELIMITERS
@pytest.mark.parametrize(
    "value", ["two\nlines", "a gap\r\n\r\nbetween", 'she said ""no"",\nand, then, well, left', "\n"]
)
@pytest.mark.parametrize("layout", ["{g},{p},{t}\n", "{t},{g},{p}\n", "{g},{t},{p}\n"])
def test_a_value_may_span_lines(layout, value, delimiter, report):
    rows = [("g", "p", '"free\ntext"'), ("f", 1, f'"{value}"'), ("m", 0, "x")]
    text = "".join(layout.replace(",", delimiter).format(g=g, p=p, t=t) for g, p, t in rows)
    found = report(text)
    assert (found["counts"], found["warnings"]) == ([["0", "1"], ["1", "0"]], [])


def test_a_value_that_does_hold_rows_can_be_confirmed(report):
    found = report(STRAY["text last"], "--quotes", "double")
    assert (found["rows"], found["warnings"]) == (2, [])


def test_lines_with_only_the_shape_of_a_row_are_pointed_out(report):
    found = report('g,p,t\nf,1,"Bought:\neggs, milk, tea"\nm,1,x\nf,0,x\nm,0,x\n')
    (warning,) = found["warnings"]
    assert found["rows"] == 4
    assert all(part in warning for part in ("eggs, milk, tea", "--quotes none", "--quotes double"))


def test_a_short_line_with_one_known_value_is_pointed_out(report):
    (warning,) = report('g,p,t,u\nf,1,,"x\nf,0,x"\nm,1,,\n')["warnings"]
    assert "'f,0,x'" in warning


@DELIMITERS
@pytest.mark.parametrize("value", [r"a \"b\", c", r"12\"", "two\n" + r"\"lines\""])
def test_backslash_quotes_are_refused_until_they_are_named(value, delimiter, refusal, report):
    text = f'g,p\n"{value}",1\nz,0\n'.replace(",", delimiter)
    assert "--quotes backslash" in refusal(text)
    group = value.replace("\\", "").replace(",", delimiter)
    assert report(text, "--quotes", "backslash")["groups"] == [[group], ["z"]]


def test_a_quoted_file_that_is_called_plain_is_refused(refusal):
    assert "leave out --quotes none" in refusal('g,p\n"a,b",1\n', "--quotes", "none")
