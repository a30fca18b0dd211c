"""`qifproof mutate`, and the variants that it verifies."""

import json
import random
from fractions import Fraction

import pytest

from qifproof import (
    Joint,
    Prior,
    all_of,
    argmax_over,
    assume,
    bayes_flow,
    channels,
    distributions,
    for_all,
    iff,
    implies,
    joints,
    lemma,
    not_,
    parallel,
    reals,
    require,
    sum_over,
    use,
    vulnerability,
    where,
)
from qifproof.lemmas.tracing import trace
from qifproof.provers.sampling.points import draw
from qifproof.provers.sampling.testing import disagreement, run_examples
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


@lemma(prior=distributions("n"))
def some_guess_succeeds(prior):
    return vulnerability(prior) > 0


def hint(prior, channel):
    require(vulnerability(prior) <= 1)


@lemma(prior=distributions("n"), channel=channels("n", 2, full_support=True), by=hint)
def every_binder(prior, channel):
    (xs,), both = prior.axes, parallel(channel, channel)
    assume(xs.size >= 2, for_all(xs, lambda x: all_of(prior[x] < 1, channel[x, 0] > 0)))
    for_all(xs, lambda x: use(some_guess_succeeds, prior=Prior(both[x])))
    use(some_guess_succeeds, prior=prior)
    best = argmax_over(xs, lambda x: prior[x])
    rest = sum_over(xs, lambda x: where(x == best, 0, prior[x] / channel[x, 1]))
    return for_all(xs, lambda x: implies(x != 0, prior[x] <= prior[best] + 2 * rest))


def test_a_variant_on_named_sizes_does_on_numbers_what_its_trace_says():
    found, rng = variants(every_binder.claims[0]), random.Random(0)
    assert {variant.change.kind for variant in found} == {"hypothesis", "strictness", "constant"}
    for variant in found:
        general = trace(variant.claim)
        assert [step.kind for step in general.statement.steps].count("use") == 2
        assert len(general.statement.hints) == 1
        for size in 1, 2, 3:
            domains = list(variant.claim.at([size]).domains.values())
            for point in (draw(domains, rng.randrange) for _ in range(3)):
                assert disagreement(general, point, (size,)) is None
        assert trace(variant.claim.at([3])).statement.variables[2] == "prior[2]"


def test_a_variant_keeps_only_hints_that_still_hold():
    @lemma(x=reals(), by=lambda x: require(x > 0))
    def hinted(x):
        assume(x >= 1)
        return x * x + 1 >= x

    kept = {(v.change.kind, v.claim.by is not None) for v in variants(hinted.claims[0])}
    assert kept == {("hypothesis", False), ("strictness", True), ("constant", True)}


def test_variants_of_claims_for_every_size(qifproof, write):
    write("""
        from qifproof import *

        def hint(prior):
            require(vulnerability(prior) <= 1)

        @lemma(prior=distributions("n"), by=hint)
        def below_one(prior):
            (xs,) = prior.axes
            assume(xs.size >= 2, for_all(xs, lambda x: prior[x] >= 0))
            return for_all(xs, lambda x: prior[x] <= 1)
    """)
    done = qifproof("mutate", "lemmas.py", "--json")
    [claim] = json.loads(done.stdout)["claims"]
    verdicts = {v["change"].partition("  (was")[0]: v["verdict"] for v in claim["variants"]}
    assert done.exit_code == 0
    assert verdicts == {
        "without n ≥ 2": "proved",
        "n ≥ 1": "proved",
        "without ∀x<n: prior[x] ≥ 0": "proved",
        "∀x<n: prior[x] ≥ −1/100": "proved",
        "∀x<n: prior[x] < 1": "refuted",
        "∀x<n: prior[x] ≤ 99/100": "refuted",
    }
