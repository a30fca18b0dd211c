"""A part of an exact region says which it is, and names the others, wherever it is shown."""

import json
import re

import pytest

import qifproof as q
from qifproof.lemmas.loading import select

REGIONS = '''
from qifproof import Prior, Work, all_of, bundled, distributions, exact_region, joints, lemma, use

PAPER = Work("Made Up 2025")
SHARE = {"of": lambda prior: [prior[0]], "over": distributions(2)}


def coin(t):
    return Prior([t, 1 - t])


@exact_region(
    **SHARE,
    witness=[(lambda t: 2 * t <= 1, coin), (lambda t: 2 * t >= 1, coin)],
    source=[PAPER.reads("Lemma 1"), PAPER.reads("Lemma 2", part="bound")],
)
def shares(t):
    """A share fills the unit interval.

    Both ends count.
    """
    return all_of(t >= 0, t <= 1)


@exact_region(**SHARE, witness=coin, source=PAPER.states("Lemma 3"))
def small_shares(t):
    return all_of(t >= 0, 2 * t <= 1)


@lemma(joint=joints(2, 2))
def uses_one_part(joint):
    use(bundled("average_additive_region")["bound"], joint=joint)
    return joint[0, 0] <= 1
'''
WHOLE = "A share fills the unit interval."
COVERED = (
    "Every point of the region lies in one of its pieces. "
    f"This is part 4 of 4 of the theorem: {WHOLE}"
)
BOUND = f"No value lies outside the region. This is part 1 of 4 of the theorem: {WHOLE}"
OTHERS = "The other parts are `shares[bound]`, `shares[attained-1]` and `shares[attained-2]`."


@pytest.fixture(scope="module")
def file(run, tmp_path_factory):
    path = tmp_path_factory.mktemp("regions") / "regions.py"
    path.write_text(REGIONS, encoding="utf-8")
    run("verify", path)
    return path


def unwrapped(text):
    return " ".join(text.split())


def test_show(run, file):
    shown = unwrapped(run("show", file, "shares[covered]").stdout)
    assert f"{COVERED} Both ends count. {OTHERS}" in shown
    shown = unwrapped(run("show", file, "shares[attained-2]", "--latex").stdout)
    assert "Every point in piece 2 of the region is attained. This is part 3 of 4" in shown
    assert r"\texttt{shares[covered]}" in shown


def test_list(run, file):
    listed = run("list", file, "covered").stdout
    assert listed.splitlines()[1:] == [f"    {COVERED}", f"    {OTHERS}"]
    _, attained = json.loads(run("list", file, "small", "--json").stdout)["claims"]
    said = "Every point of the region is attained. This is part 2 of 2 of `small_shares`."
    assert (attained["doc"], attained["other_parts"]) == (said, ["small_shares[bound]"])


def test_the_audit_has_the_whole_headline_only_where_all_parts_are_cited(run, file, tmp_path):
    printed = run("audit", file, "--errata", errata := tmp_path / "errata.md").stdout
    assert f"lemma-1: True under this reading: {WHOLE}\n" in printed
    assert f"lemma-2: True under this reading: {BOUND} The other parts are `shares[" in printed
    failing = "part 1 of 2 of `small_shares`. The other part is `small_shares[attained]`."
    assert failing in errata.read_text(encoding="utf-8")


def test_a_notebook(file):
    [claim] = select([str(file), "shares[covered]"])
    for shown in claim, q.verify(claim):
        words = "".join(re.findall(r"\\text\{([^}]*)\}", shown._repr_latex_()))
        assert f"{COVERED} {OTHERS.replace('`', '')}" in words


def test_the_coq_file(run, file, tmp_path):
    run("export", file, "shares", "--coq", "-o", tmp_path / "coq")
    source = unwrapped((tmp_path / "coq" / "shares_covered.v").read_text(encoding="utf-8"))
    assert f"(* shares[covered]: {COVERED} Both ends count. *) (* {OTHERS} *)" in source


def test_the_report(run, file, tmp_path):
    run("report", file, "-o", tmp_path, "--quick")

    def page(name):
        return (tmp_path / name).read_text(encoding="utf-8")

    def links(name):
        return re.findall(r'href="[./]*claims/([^"]*)\.html"', page(name))

    assert COVERED in page("claims/shares.covered.html")
    assert links("claims/shares.covered.html") == [
        *("shares.bound", "shares.attained-1", "shares.attained-2")
    ]
    assert "outside the region</a> (refuted)" in page("claims/small_shares.attained.html")
    # A region is one entry. It has the whole headline only if the report has all its parts.
    assert page("claims.html").count(f">{WHOLE}<") == 1
    lone = page("claims.html").partition('id="theorem-average_additive_region"')[2]
    assert lone.partition("<p>")[2].startswith("No value lies outside the region. This is part 1")
    headlines = re.findall(r'<span class="about">(.*?)</span>', page("index.html"))
    assert headlines[0] == WHOLE
    assert headlines[1].startswith(BOUND)
    assert "This is part 1 of 2" in headlines[2]
    # A part that has no page is named, and not linked.
    assert "[attained]." in page("claims/average_additive_region.bound.html")
    assert "average_additive_region.attained" not in links("claims.html")
