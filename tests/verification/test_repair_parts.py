"""The parts of `repair` that need no prover: recovering formulas, and writing lemmas again."""

import math
import random
from dataclasses import replace
from fractions import Fraction

import pytest

from qifproof import lemma, reals
from qifproof.checker.points import evaluate, first_failure
from qifproof.lemmas.loading import select
from qifproof.lemmas.tracing import trace
from qifproof.logic.instances import at_sizes
from qifproof.logic.irrationals import Undecided
from qifproof.logic.terms import Term
from qifproof.notation.python import plain
from qifproof.provers.sampling.points import draw
from qifproof.repairs import recovery
from qifproof.repairs.source import LemmaFile
from qifproof.verification.mutation.drafts import Draft
from qifproof.verification.mutation.obligations import is_stated
from qifproof.verification.mutation.rerunning import follow, values_at


@lemma(k=reals())
def of_k(k):
    return k <= k


def recovered(function, count=14):
    points = [1 + Fraction(n * n, 8) for n in range(1, count + 1)]
    samples = [((k,), function(float(k))) for k in points]
    guess = next(recovery.guesses(samples, recovery.CLOSE, logarithms=True), None)
    return guess and plain(trace(of_k.claims[0]), guess.term([Term("var", value="k")]))


@pytest.mark.parametrize(
    "formula",
    [
        "(k - 1)/(k + 1)",
        "7*k/(k + 6)",
        "k**2/(k**2 + 1)",
        "(k**3 - 2)/(5*k**2 + k)",
        "3/7",
        "log(2*k/(k + 1))",
        "sqrt(2*k)",
        "(sqrt(k) - 1)/(sqrt(k) + 1)",
        "minimum(k/2, 4)",
    ],
)
def test_a_formula_is_recovered_from_its_values(formula):
    names = {"log": math.log, "sqrt": math.sqrt, "minimum": min}
    assert recovered(lambda k: eval(formula, names | {"k": k})) == formula


def test_values_that_follow_no_formula_give_none():
    assert recovered(math.sin) is None


@pytest.mark.parametrize("value", [2 * 3**0.5 / 9, 3 - 8**0.5, -(2 ** (1 / 3)), 2**0.5 + 3**0.5])
def test_a_root_of_low_degree_is_isolated(value):
    root = recovery.root_near(value)
    assert root.low < value < root.high
    at_ends = [sum(c * x**k for (k,), c in root.polynomial.items()) for x in (root.low, root.high)]
    assert at_ends[0] * at_ends[1] < 0 and root.rising == (at_ends[1] > 0)


@pytest.mark.parametrize("value", [math.pi, 1 / math.e, math.log(3), 2 ** (1 / 7)])
def test_other_numbers_are_no_such_root(value):
    assert recovery.root_near(value) is None


def outcome(statement, point):
    try:
        step = first_failure(statement, point)
        conclusion = evaluate(statement, point)[statement.steps[-1].condition]
    except Undecided:  # A tie of two reals, which both statements must then meet.
        return None
    return step is not None and statement.steps[step].kind, conclusion


def as_stated(claim):
    """The digest of its stated steps, with the bound variables in the order in which they occur."""
    traced = trace(claim)
    steps = list(filter(is_stated, traced.entries))
    again = replace(
        claim, function=lambda **given: follow(steps, values_at(traced, given)), by=None
    )
    return trace(again).statement.digest


def test_each_lemma_of_the_library_says_the_same_when_it_is_written_again(tmp_path):
    firsts = {claim.name: claim for claim in reversed(select([]))}
    file, choose = LemmaFile("The library again."), random.Random(0).randrange
    names = {file.add(Draft(trace(c)), "again", 'a "doc" \\'): c for c in firsts.values()}
    (path := tmp_path / "again.py").write_text(file.text(), encoding="utf-8")
    written = select([str(path)])
    assert [claim.name for claim in written] == list(names)
    for again in written:
        claim, sizes = names[again.name], (2,) * len(again.sizes)
        assert again.doc == 'a "doc" \\' and again.domains == claim.domains
        assert bool(again.by) == bool(claim.by)
        if trace(claim).is_quantified:
            assert as_stated(again) == as_stated(claim), claim.id
            assert len(trace(again).variables.witnesses) == len(trace(claim).variables.witnesses)
            continue
        ours, theirs = (at_sizes(trace(each).statement, sizes) for each in (again, claim))
        for _ in range(4):
            point = draw(list(claim.at(sizes).domains.values()), choose)
            assert outcome(ours, point) == outcome(theirs, point), claim.id
