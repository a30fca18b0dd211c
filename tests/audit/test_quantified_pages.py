"""A claim with quantifiers is one entry of the report, with its parts and their proofs."""

import re

import pytest

CLAIMS = '''
from qifproof import *

@lemma(x=reals(0, 1))
def has_a_complement(x):
    """Some y in [0, 1] has x + y = 1."""
    return for_some(reals(0, 1), lambda y: all_of(y == 1 - x, x + y == 1))

@lemma(x=reals(0, 1), expect="refuted")
def is_below_all(x):
    """x is below every y in [0, 1]."""
    return for_all(reals(0, 1), lambda y: x <= y)

@lemma(p=distributions("m"), n=naturals(1))
def entropy_adds_up(p, n):
    return entropy(tensor_power(p, n)) <= n * entropy(p)
'''


@pytest.fixture(scope="module")
def page(run, tmp_path_factory):
    folder = tmp_path_factory.mktemp("quantified")
    (folder / "claims.py").write_text(CLAIMS, encoding="utf-8")
    assert run("report", folder / "claims.py", "-o", folder / "site", "--quick").exit_code == 0
    return lambda name: (folder / "site" / name).read_text(encoding="utf-8")


def test_each_part_has_its_statement_and_proof(page):
    shown = page("claims/entropy_adds_up.html")
    parts = shown.partition("<h2>Checks")[0].split('<section class="part"')[1:]
    assert len(parts) >= 2
    for part in parts:
        assert all(each in part for each in ("proved</span>", '"formulas"', "Every step"))
    assert "gave the verdict, from the certificate of each part" in shown
    assert 'claims/entropy_is_additive.html"' in shown


def test_the_reference_has_one_entry_for_the_whole(page):
    topic = page("reference/claims.html")
    ids = re.findall(r'<article class="theorem" id="(\w+)"', topic)
    assert ids == ["has_a_complement", "is_below_all", "entropy_adds_up"]
    assert "<h4>Part 2" in topic.partition('id="entropy_adds_up"')[2]
    assert "use(entropy_adds_up, p=p, n=n)" in topic


def test_a_refuted_one_has_its_counterexample(page):
    shown = page("claims/is_below_all.html")
    assert "<mi>x</mi>" in shown.partition("<h2>Counterexample")[2].partition("</section>")[0]
    assert "Use it" not in shown
