"""Inequalities in a few variables: each is certified, and its false neighbour is not."""

import inspect
import json
from fractions import Fraction

import pytest

from qifproof import (
    all_of,
    assume,
    distributions,
    exp,
    lemma,
    log,
    maximum,
    reals,
    sqrt,
    sum_over,
    verify,
    xlogy,
)
from qifproof.checker.certificate import check_proofs
from qifproof.lemmas.tracing import trace
from qifproof.provers.intervals.prover import proofs_by_intervals
from qifproof.provers.jobs import find_proofs
from qifproof.provers.work import Work

ANY, UNIT, FROM_0 = reals(), reals(0, 1), reals(0)
POSITIVE, INSIDE = reals(0, exclusive=True), reals(0, 1, exclusive=True)
THIRD, MORE = Fraction(1, 3), Fraction(1001, 1000)
X, XY = {"x": FROM_0}, {"x": POSITIVE, "y": POSITIVE}


def entropy(p):
    return -xlogy(p, p) - xlogy(1 - p, 1 - p)


def divergence(p, q):
    return xlogy(p, p / q) + xlogy(1 - p, (1 - p) / (1 - q))


# The domains, and the two sides of ≤. The claim fails once its left side is scaled by `worse`.
INEQUALITIES = {
    "a squared logarithm": (X, lambda x: (log(1 + x) ** 2, x), Fraction(155, 100)),
    "a logarithm and a root": (X, lambda x: (log(1 + x), sqrt(x)), Fraction(5, 4)),
    "a root in a quotient": (X, lambda x: (log(1 + x), x / sqrt(1 + x)), MORE),
    "a root times a logarithm": (
        {"x": POSITIVE},
        lambda x: (-sqrt(x) * log(x), Fraction(3, 4)),
        Fraction(102, 100),
    ),
    "tight at 1/e": ({"x": POSITIVE}, lambda x: (-x * log(x), 1 / exp(1)), MORE),
    "least inside the range of a call": (
        {"x": POSITIVE},
        lambda x: (log(x), log(x) ** 2 + THIRD),
        Fraction(12, 10),
    ),
    "a half-line to the left": ({"x": reals(None, 1)}, lambda x: (exp(x), 1 + x + x**2), MORE),
    "the whole line": ({"x": ANY}, lambda x: (exp(x) + exp(-x), 2 * exp(x**2 / 2)), MORE),
    "exp outgrows a power": (X, lambda x: (x**10, 10**6 * exp(x)), 3),
    "Bennett": (X, lambda x: (x**2 / (2 + 2 * x / 3), (1 + x) * log(1 + x) - x), MORE),
    "Chernoff": ({"x": UNIT}, lambda x: (exp(x + x**2 / 3), (1 + x) ** (1 + x)), MORE),
    "log 0 at the ends": ({"p": UNIT}, lambda p: (4 * p * (1 - p) * log(2), entropy(p)), MORE),
    "Pinsker": ({"p": UNIT, "q": INSIDE}, lambda p, q: (2 * (p - q) ** 2, divergence(p, q)), MORE),
    "Hellinger and Jeffreys": (
        XY,
        lambda x, y: (4 * (sqrt(x) - sqrt(y)) ** 2, (x - y) * (log(x) - log(y))),
        MORE,
    ),
    "a maximum": (
        XY,
        lambda x, y: ((x - y) ** 2 / (2 * maximum(x, y)), x * log(x / y) - x + y),
        MORE,
    ),
    "tight on a curve": (
        {"x": POSITIVE, "y": ANY},
        lambda x, y: (x * y + x, x * log(x) + exp(y)),
        MORE,
    ),
    "convexity": ({"t": UNIT, "x": ANY}, lambda t, x: (exp(t * x), 1 - t + t * exp(x)), MORE),
    "a cube root": (X, lambda x: (x**THIRD, (x + 2) / 3), MORE),
    "any exponent": ({"x": POSITIVE, "a": POSITIVE}, lambda x, a: (a * log(x) + 1, x**a), MORE),
    "three variables": (
        {"x": FROM_0, "y": FROM_0, "a": INSIDE},
        lambda x, y, a: ((x + y) ** a, x**a + y**a),
        MORE,
    ),
}


def statement_of(claims):
    [claim] = claims.claims
    return trace(claim).statement


def comparing(domains, sides, factor):
    def claim(**values):
        left, right = sides(**values)
        return factor * left <= right

    claim.__signature__ = inspect.signature(sides)
    return statement_of(lemma(**domains)(claim))


def certified(statement, seconds=3):
    """The proofs, once the checker has accepted them. None if there are none."""
    if proofs := proofs_by_intervals(statement.argued, Work.worth(seconds)):
        check_proofs(statement, json.loads(json.dumps(proofs)))
    return proofs


@pytest.mark.parametrize("name", INEQUALITIES)
def test_an_inequality_is_certified(name):
    domains, sides, _ = INEQUALITIES[name]
    assert certified(comparing(domains, sides, 1))


@pytest.mark.parametrize("name", INEQUALITIES)
def test_its_false_neighbour_is_given_up_early(name):
    work = Work.worth(30)
    assert proofs_by_intervals(comparing(*INEQUALITIES[name]), work) is None
    assert work.spent < Work.worth(1).left


@pytest.mark.parametrize(("domain", "holds"), [(POSITIVE, True), (FROM_0, False)])
def test_a_strict_inequality_needs_its_edge_excluded(domain, holds):
    @lemma(x=domain)
    def strict(x):
        return log(1 + x) < sqrt(x)

    assert bool(certified(statement_of(strict))) == holds


@pytest.mark.parametrize(("domain", "holds"), [(POSITIVE, True), (FROM_0, False)])
def test_each_term_is_shown_to_be_defined(domain, holds):
    @lemma(x=domain)
    def defined(x):
        return sqrt(x) * log(x) >= -1

    assert bool(certified(statement_of(defined))) == holds


def test_hypotheses_may_be_equations_curved_or_of_no_account():
    @lemma(epsilon=FROM_0, k=ANY, x=POSITIVE, y=POSITIVE, other=distributions(5))
    def among_others(epsilon, k, x, y, other):
        assume(k == exp(epsilon), x * y >= 1, other[0] <= other[1])
        return all_of((k - 1) / (k + 1) <= epsilon / 2, log(x) + log(y) >= 0)

    assert certified(statement_of(among_others))


def test_a_point_that_a_hypothesis_excludes_is_its_own_case():
    @lemma(x=POSITIVE)
    def but_for_1(x):
        assume(x != 1)
        return log(x) / (x - 1) < 1 / sqrt(x)

    assert certified(statement_of(but_for_1))


def test_a_middle_step_is_proved_too():
    def steps(x):
        return log(1 + x) <= sqrt(x)

    @lemma(x=FROM_0, by=steps)
    def with_a_step(x):
        return log(1 + x) ** 2 <= x

    assert certified(statement_of(with_a_step))


def test_the_search_gives_the_same_proof_each_time():
    domains, sides, _ = INEQUALITIES["a root times a logarithm"]
    assert certified(comparing(domains, sides, 1)) == certified(comparing(domains, sides, 1))


def test_a_claim_that_gibbs_inequality_settles_keeps_that_proof():
    @lemma(x=POSITIVE)
    def tangent(x):
        return log(x) <= x - 1

    laws = find_proofs(statement_of(tangent), (), 5, [POSITIVE]).proofs["laws"]
    assert any("gibbs" in law for law in laws)


def test_all_four_checks_and_the_printer_take_such_a_proof(qifproof, write):
    path = write("""
        @lemma(x=reals(0, exclusive=True))
        def root_times_logarithm(x):
            return sqrt(x) * log(x) >= -1
    """)
    verified = qifproof("verify", "--strict", str(path))
    assert (verified.exit_code, "1 proved" in verified.output) == (0, True)
    assert "log lies below" in " ".join(qifproof("show", str(path)).output.split())


def test_a_sum_reduces_to_its_terms():
    @lemma(prior=distributions("n"))
    def summed(prior):
        return sum_over(prior.axes[0], lambda x: log(1 + prior[x]) ** 2) <= 1

    assert verify(summed).verdict == "proved"
