"""`qifproof mutate`, and the variants that it verifies."""

import json
from fractions import Fraction

import pytest

from qifproof import Joint, assume, bayes_flow, iff, implies, joints, lemma, not_, reals, use, where
from qifproof.lemmas.tracing import trace
from qifproof.provers.sampling.testing import run_examples
from qifproof.verification.mutation.variants import variants
from qifproof.verification.runner import Options, verify_claims

LEMMAS = """
    @lemma(p=reals())
    def tight(p):
        return p * (1 - p) <= Fraction(1, 4)

    @lemma(x=reals(), y=reals())
    def loose(x, y):
        assume(x > 0, y >= 0)
        return x / x <= 2

    @lemma(x=reals(0, 1), expect="refuted")
    def misprint(x):
        return x > 0
"""


def test_survivors_show_a_needless_hypothesis_and_a_loose_bound(qifproof, write, tmp_path):
    write(LEMMAS)
    done = qifproof("mutate", "lemmas.py", "--json")
    tight, loose, misprint = (
        {
            variant["change"].partition("  (was")[0]: variant["verdict"]
            for variant in claim["variants"]
        }
        for claim in json.loads(done.stdout)["claims"]
    )
    assert done.exit_code == 0
    assert tight["p(1 − p) < 1/4"] == tight["p(1 − p) ≤ 99/400"] == "refuted"
    assert "p(1 − p) ≤ 101/400" not in tight
    assert loose == {
        "without x > 0": "undefined",
        "x ≥ 0": "undefined",
        "x > −1/100": "undefined",
        "without y ≥ 0": "proved",
        "y ≥ −1/100": "proved",
        "x/x < 2": "proved",
        "x/x ≤ 99/50": "proved",
    }
    assert misprint == {}
    assert [path.name for path in tmp_path.iterdir()] == ["lemmas.py"]


def test_a_person_is_told_what_a_survivor_means(qifproof, write):
    write(LEMMAS)
    output = qifproof("mutate", "lemmas.py", "loose", "misprint").stdout
    for text in "the hypothesis is needless", "at x = 0", "misprint is refuted, so it has no":
        assert text in output
    assert output.endswith("7 variants: 4 survived, 3 undefined\n")


def test_a_variant_both_proved_and_refuted_fails_the_run(qifproof, write, mock_solvers):
    write(LEMMAS)
    mock_solvers(z3="always_unsat")
    done = qifproof("mutate", "lemmas.py", "loose")
    assert done.exit_code == 1
    assert "3 conflict" in done.stdout


def test_a_claim_that_is_not_as_expected_fails_the_run(qifproof, write):
    write(LEMMAS.replace(', expect="refuted"', ""))
    assert qifproof("mutate", "lemmas.py", "misprint").exit_code == 1


@lemma(x=reals(0, 1, exclusive=True))
def shrinks(x):
    return x * x < x


@lemma(joint=joints(2, 2, full_support=True), x=reals(0, 1))
def everything(joint, x):
    use(shrinks, x=joint[0, 0])
    assume(not_(x <= 0))
    built = Joint([[x / 2, 0], [0, 1 - x / 2]])
    flow = where(x >= 1, abs(-bayes_flow(built)), bayes_flow(joint.T)) ** 2
    return implies(x < 1, iff(flow / x >= 1, x > 0))


@pytest.mark.parametrize("variant", variants(everything.claims[0]), ids=lambda v: v.claim.variant)
def test_a_variant_does_on_numbers_what_its_trace_says(variant):
    tested = run_examples(trace(variant.claim), examples=15)
    assert tested.mismatch is None
    assert tested.holding or tested.failing


def test_no_prover_proves_a_refuted_variant():
    claims = [variant.claim for variant in variants(shrinks.claims[0])]
    results = verify_claims(claims, Options(timeout=10, exhaustive=True))
    assert [result.verdict for result in results] == ["refuted"] * 3
    assert all(result.checks["sympy"] == "unknown" for result in results)


def test_a_condition_is_dropped_only_where_it_is_assumed():
    @lemma(x=reals())
    def repeats_itself(x):
        assume(positive := x > 0)
        return positive

    dropped = next(v for v in variants(repeats_itself.claims[0]) if v.change.kind == "hypothesis")
    assert dropped.claim(x=Fraction(-1)) is False
