"""A seal shows every edit, survives a checkout, and leaves a file readable in its format."""

import ast
import io
import json
import random
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from matplotlib.figure import Figure
from matplotlib.image import imread

from qifproof.files import picture
from qifproof.seals import seal_of, sealed, unsealed

SAMPLES = Path(__file__).with_name("outputs")
TEXTS = ["", ".py", ".txt", ".html", ".md", ".css", ".js", ".smt2", ".v"]
SUFFIXES = [*TEXTS, ".json", ".svg", ".pdf", ".png"]
AWKWARD = "a--->b\n*) */ \"'\\ é"


def content(suffix):
    if suffix in TEXTS:
        return "one\n\ntwo α\n".encode()
    if suffix == ".json":
        return b'{\n"a": {"b": [1]}\n}\n'
    return picture(Figure(figsize=(0.2, 0.2), facecolor="teal"), suffix, dpi=50)


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_any_changed_byte_shows(suffix):
    data, rng = content(suffix), random.Random(0)
    whole = sealed(data, name := f"file{suffix}")
    assert seal_of(data) is None and unsealed(whole) == data
    assert seal_of(whole).intact and seal_of(whole).names(name)
    for place in rng.sample(range(len(whole)), 60):
        seal = seal_of(whole[:place] + b"\1" + whole[place:])
        assert not (seal and seal.intact and seal.names(name))
    assert not seal_of(whole + b"more\n").intact


@pytest.mark.parametrize("suffix", [*TEXTS, ".json", ".svg"])
def test_line_ends_and_a_byte_order_mark_are_no_edit(suffix):
    whole = sealed(content(suffix), f"file{suffix}")
    assert seal_of(b"\xef\xbb\xbf" + whole.replace(b"\n", b"\r\n")).intact


def test_a_quoted_seal_is_content():
    inner = sealed(b"x = 1\n", "inner.py")
    outer = sealed(inner, "outer.py")
    assert (seal_of(outer).names("outer.py"), unsealed(outer)) == (True, inner)


def test_readers_pass_over_a_seal_whatever_the_name():
    assert ast.dump(ast.parse(sealed(b"x", f"{AWKWARD}.py"))) == ast.dump(ast.parse("x"))
    assert json.loads(sealed(content(".json"), f"{AWKWARD}.json")).keys() == {"a", "seal"}
    assert ElementTree.fromstring(sealed(content(".svg"), f"{AWKWARD}.svg")).tag.endswith("svg")
    png = content(".png")
    assert (imread(io.BytesIO(sealed(png, f"{AWKWARD}.png"))) == imread(io.BytesIO(png))).all()
    pdf = sealed(content(".pdf"), f"{AWKWARD}.pdf")
    assert pdf[int(re.search(rb"\nstartxref\n(\d+)\n%%EOF\n\Z", pdf)[1]) :].startswith(b"xref")
    assert sealed(b"", f"{AWKWARD}.v").count(b"*)") == 1


def test_the_stored_samples_are_intact():
    files = [file for file in (SAMPLES / "version_2").rglob("*") if file.is_file()]
    written = [file for file in files if file.name not in ("lemmas.py", ".qifproof-export.json")]
    written += [SAMPLES / "version_1/region.txt", SAMPLES / "version_1/smt/lemmas/bound.smt2"]
    assert len(written) == 14 and all(seal_of(file.read_bytes()).intact for file in written)
