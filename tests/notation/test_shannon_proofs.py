"""A proof from Shannon's inequalities reads as a paper's, and each of its lines is true."""

import random
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from pathlib import Path

import pytest

import qifproof as q
from qifproof import rv
from qifproof.checker.points import first_failure
from qifproof.lemmas.loading import select
from qifproof.lemmas.tracing import trace
from qifproof.logic.instances import at_sizes
from qifproof.notation.layout import Row, infix, parts_of
from qifproof.notation.proofs.derivation import derivation
from qifproof.notation.shannon.proofs import shannon_proof
from qifproof.notation.text import proof_lines, text

from .proof_reader import FalseLine, Page

CLAIMS = {c.id: c for c in select([str(Path(__file__).with_name("shannon_claims.py"))])}
SIZES, LAWS = (2, 3, 2), 60


@cache
def certificate_of(name):
    return q.verify(CLAIMS[name]).evidence.certificate


def lines_of(name, full=False):
    return derivation(trace(CLAIMS[name]), certificate_of(name), full=full).lines


def random_law(rng):
    """Each variable is a function of some of three biased bits, so independences are common."""
    seen = [rng.sample(range(3), rng.randint(0, 2)) for _ in SIZES]
    values = [[rng.randrange(size) for _ in range(4)] for size in SIZES]
    masses = Counter()
    for bits in product((0, 1), repeat=3):
        codes = (sum(bits[k] << place for place, k in enumerate(own)) for own in seen)
        outcome = tuple(own[code] for own, code in zip(values, codes, strict=True))
        masses[outcome] += Fraction(2 ** sum(bits), 27)
    return [Fraction(masses[outcome]) for outcome in product(*map(range, SIZES))]


def check(name, lines):
    """How many lines were found to hold, on laws that meet the hypotheses."""
    claim, rng, checked = CLAIMS[name], random.Random(0), 0
    sizes = SIZES[: len(claim.sizes)]
    fixed, stated = claim.at(sizes), at_sizes(trace(claim).statement, sizes)
    for _ in range(LAWS):
        entries = random_law(rng) + [Fraction(1, 2)] * ("rate" in claim.domains)
        if first_failure(stated, entries) is None:
            page = Page(fixed.arguments(entries) | dict(zip("nml", SIZES, strict=True)), {}, rng)
            page.read([line for line in lines if line.lead != "To show that"])
            checked += page.checked
    return checked


@pytest.mark.parametrize("name", sorted(CLAIMS.keys() - {"impossibility"}))
def test_each_line_holds_on_laws(name):
    assert check(name, lines_of(name))
    assert name == "with_another_measure" or check(name, lines_of(name, full=True))


@pytest.mark.parametrize("name", ["processing", "han", "in_bits"])
def test_a_line_with_its_relation_reversed_is_noticed(name):
    first, *rest = lines_of(name)
    parts = (infix("≥") if part == infix("≤") else part for part in parts_of(first.formula))
    with pytest.raises(FalseLine):
        check(name, [first._replace(formula=Row(tuple(parts))), *rest])


@pytest.mark.parametrize("name", CLAIMS)
def test_no_sum_and_no_side_condition_on_marginals_is_printed(name):
    said = "\n".join(proof_lines(lines_of(name)))
    assert "Σ" not in said
    assert "marginal" not in said


def test_data_processing_is_three_lines():
    assert list(proof_lines(lines_of("processing"))) == [
        "I(X;Z) ≤ I(X;Z) + I(X;Y | Z)   (as information is not negative)",
        "       = I(X;Y) + I(X;Z | Y)   (by the chain rule)",
        "       = I(X;Y)   (as X → Y → Z)",
    ]


def test_the_chain_rule_is_not_proved_by_the_chain_rule():
    assert list(proof_lines(lines_of("chain_rule"))) == [
        "I(X;Y,Z) = H(X) + H(Y,Z) − H(X,Y,Z)   (by definition)",
        "         = I(X;Y) + I(X;Z | Y)   (by definition)",
    ]


def test_an_independence_is_an_information_of_zero():
    first, *_, vanishes, last = proof_lines(lines_of("contraction"))
    assert first.startswith("I(Y;X) ≤ ")
    assert vanishes.strip() == "= 0   (as X ⊥ Y | Z and Y ⊥ Z)"
    assert last == "So Y ⊥ X"


def test_an_impossibility_ends_in_a_contradiction():
    first, *_, found, last = proof_lines(lines_of("impossibility"))
    assert first == "Suppose X ⊥ Z ∧ X ⊥ Y | Z"
    assert (found, last) == ("So X ⊥ Y", "This contradicts ¬(X ⊥ Y)")


def test_the_symbols_that_only_the_proof_has_are_defined():
    proof = derivation(trace(CLAIMS["processing"]), certificate_of("processing"))
    assert [text(each.symbol) for each in proof.symbols] == ["I(X;Y | Z)"]


def test_a_cited_lemma_is_at_groups_of_random_variables():
    said = " ".join(proof_lines(lines_of("with_another_measure", full=True)))
    assert "conditional_information_is_not_negative(X, Y = Z, Z = Y)" in said


def test_the_inequalities_of_another_proof_prove_nothing_false():
    @q.lemma(**dict(zip("XYZ", map(rv.random_variables, "nml"), strict=True)))
    def reversed_processing(X, Y, Z):
        q.assume(rv.markov_chain(X, Y, Z))
        return rv.I(X, Y) <= rv.I(X, Z)

    traced = trace(reversed_processing.claims[0])
    assert shannon_proof(traced, certificate_of("processing")["proofs"]) is None


def test_an_impossibility_speaks_of_informations():
    @q.lemma(S=rv.random_variables("n"), Y=rv.random_variables(2), R=rv.random_variables("l"))
    def impossible(S, Y, R):
        q.assume(q.not_(rv.independent(S, Y)), q.not_(rv.independent(R, Y)))
        return q.not_(q.all_of(rv.independent(R, S), rv.independent(R, S, given=Y)))

    [claim] = impossible.claims
    proof = derivation(trace(claim), q.verify(claim).evidence.certificate)
    said = " ".join(proof_lines(proof.lines))
    assert "I(S;R) ≠ 0 ∨ I(S;R | Y) ≠ 0" in said
    assert "zero_information" not in said
