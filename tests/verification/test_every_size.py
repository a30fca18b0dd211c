"""The four checks on claims about every size, from the command line."""

import json
from pathlib import Path

import pytest

MIRACLE = """
    @lemma(prior=distributions("n"), channel=channels("n", "m"), gain=gains("w", "n", low=0))
    def miracle(prior, channel, gain):
        assume(vulnerability(prior, gain) > 0)
        return g_flow(Joint.from_channel(prior, channel), gain) <= capacity(channel)
"""
ON_A_PRIOR = """
    @lemma(p=distributions("n"){options})
    def claim(p):
        (xs,) = p.axes
        n = xs.size
        {body}
"""


def on_a_prior(body, options=""):
    return ON_A_PRIOR.format(body=body, options=options)


@pytest.fixture
def results(qifproof, write):
    def results(*texts, options=()):
        write(*texts)
        done = qifproof("verify", "lemmas.py", "--json", *options)
        return {claim["id"]: claim for claim in json.loads(done.stdout)["claims"]}

    return results


@pytest.mark.usefixtures("from_first_principles")
def test_a_general_lemma_is_one_claim_through_all_four_checks(qifproof, results):
    found = results(MIRACLE)["miracle"]
    assert (found["verdict"], found["certified"]) == ("proved", True)
    assert found["checks"] == {
        **dict.fromkeys(["sympy", "z3", "cvc5"], "proved"),
        "hypothesis": "passed",
    }
    assert found["solver_sizes"] == {"n": 2, "m": 2, "w": 2}
    assert len(found["held_at"]) > 5
    assert json.loads(Path("symbolic/lemmas/miracle.json").read_text())["version"] == 8
    frozen = qifproof("verify", "lemmas.py", "--strict", "--frozen")
    assert frozen.exit_code == 0, frozen.stdout
    assert "at 2×2×2" in frozen.stdout
    assert qifproof("replay", "lemmas.py").exit_code == 0


def test_evidence_for_one_claim_does_not_serve_a_stronger_one(qifproof, write, results):
    results(on_a_prior("return vulnerability(p) <= 1"))
    write(on_a_prior("return vulnerability(p) < 1"))
    [replayed] = json.loads(qifproof("replay", "lemmas.py", "--json").stdout)["claims"]
    assert replayed["outcome"] == "rejected"


@pytest.mark.parametrize(
    ("body", "verdict", "size"),
    [
        ("return min_over(xs, lambda x: p[x]) < 1", "refuted", 1),
        ("return 1 / (n - 1) > 0", "undefined", 1),
        ("return vulnerability(p) == 1", "refuted", 2),
        ("return 4 * vulnerability(p) >= 1", "refuted", 5),
        ("return n != 7", "refuted", 7),
        ("return 11 * sum_over(xs, lambda x: p[x] ** 2) >= 1", "refuted", 12),
        ("assume(n >= 3); return p[0] <= Fraction(9, 10)", "refuted", 3),
    ],
)
def test_a_false_claim_fails_at_its_smallest_size(results, body, verdict, size):
    found = results(on_a_prior(body))["claim"]
    assert (found["verdict"], found["counterexample_sizes"]) == (verdict, {"n": size})
    assert len(found["counterexample"]["p"]) == size


def test_merging_classes_widens_the_parity_gap_first_at_four(results):
    text = """
        @lemma(c=channels("n", "m"), r=channels("m", "l"))
        def claim(c, r):
            return parity_gap(c @ r) <= parity_gap(c)
    """
    assert results(text)["claim"]["counterexample_sizes"] == {"n": 2, "m": 4, "l": 2}


def test_holding_at_every_size_tried_is_no_proof(results):
    found = results(on_a_prior("return 1000 * vulnerability(p) >= 1"), options=["--timeout", "2"])
    claim = found["claim"]
    assert (claim["verdict"], claim["certified"]) == ("unknown", False)
    assert all({"n": n} in claim["held_at"] for n in range(1, 5))
    assert any("It held on every sample at n = 1 to" in note for note in claim["notes"])


def test_solvers_that_prove_anything_prove_nothing_for_every_size(results, mock_solvers):
    mock_solvers(z3="always_unsat", cvc5="always_unsat")
    found = results(on_a_prior("return n <= 1000"), options=["--timeout", "2"])
    assert found["claim"]["verdict"] == "unknown"


@pytest.mark.parametrize(
    ("hypothesis", "verdict"), [("vulnerability(p) > 1", "vacuous"), ("n >= 1000", "unknown")]
)
def test_only_a_proof_makes_hypotheses_vacuous(results, hypothesis, verdict):
    text = on_a_prior(f"assume({hypothesis}); return p[0] <= 1")
    assert results(text, options=["--timeout", "4"])["claim"]["verdict"] == verdict


def test_the_solvers_go_to_a_size_that_meets_the_hypotheses(results):
    found = results(on_a_prior("assume(n >= 3); return 3 * min_over(xs, lambda x: p[x]) <= 1"))
    assert (found["claim"]["certified"], found["claim"]["solver_sizes"]) == (True, {"n": 3})


@pytest.mark.usefixtures("from_first_principles")
def test_a_stalled_solver_is_guided_through_the_instance(results, mock_solvers):
    mock_solvers(cvc5="needs_a_guide")
    found = results(MIRACLE)["miracle"]
    assert (found["checks"]["cvc5"], found["routes"]["cvc5"]) == ("proved", "guided")


def test_a_false_hint_refutes_nothing(results):
    text = on_a_prior("return p[0] <= 1", ", by=lambda p: 2 * p[0] <= 1")
    found = results(text, options=["--timeout", "2"])["claim"]
    assert found["verdict"] == "unknown"
    assert any("This hint is false" in note for note in found["notes"])


def test_use_at_fixed_named_and_product_sizes(results):
    users = """
        @lemma(p=distributions(5), c=channels(5, 6), g=gains(3, 5, low=0))
        def at_a_fixed_size(p, c, g):
            assume(vulnerability(p, g) > 0)
            use(miracle, prior=p, channel=c, gain=g)
            return g_flow(Joint.from_channel(p, c), g) <= capacity(c)

        @lemma(p=distributions("a"), c=channels("a", "b"), g=gains(2, "a", low=0))
        def twice_observed(p, c, g):
            assume(vulnerability(p, g) > 0)
            use(miracle, prior=p, channel=parallel(c, c), gain=g)
            return g_flow(Joint.from_channel(p, parallel(c, c)), g) <= capacity(parallel(c, c))
    """
    found = results(MIRACLE, users, options=["--timeout", "120"])
    assert [claim["certified"] for claim in found.values()] == [True] * 3


def test_a_general_lemma_that_is_unknown_cannot_be_used(results):
    user = """
        @lemma(q=distributions(2))
        def user(q):
            use(claim, p=q)
            return q[0] <= 1
    """
    found = results(on_a_prior("return n <= 1000"), user, options=["--timeout", "2"])
    assert found["user"]["verdict"] == "unknown"
