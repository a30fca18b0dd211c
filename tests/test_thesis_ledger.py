"""The audit of the bundled library, against statuses worked out apart from it."""

import json
import re
import subprocess
import sys
from collections import Counter
from fractions import Fraction
from pathlib import Path

import pytest

from qifproof import Channel, Joint, Prior, StratifiedJoint, bayes_flow, capacity
from qifproof.lemmas.library import LIBRARY
from qifproof.lemmas.loading import load_module, select
from qifproof.notation.headlines import title

THESIS = {
    "holds": """
        definition-4 theorem-1 theorem-2 theorem-3-bound theorem-3-cases theorem-3-derivatives
        theorem-4 corollary-1 lemma-1 lemma-2 lemma-3 lemma-4 lemma-5 lemma-6 lemma-7 lemma-8
        lemma-11 lemma-12 lemma-13 lemma-14 lemma-15 lemma-16 lemma-17 lemma-18 lemma-19
        table-5.1-average table-6.2 table-6.5 example-3 example-4 duality no-trade-off half-range
        high-flow-forces-flow no-zeros-gives-dp equal-opportunity-transfer equalized-odds-null
        conditional-parity-null dominance unequal-classes-small-flow average-closed-forms
        symmetric-density table-6.4-other-columns
    """,
    "remark": """
        no-flow-means-parity bayes-flow-equals-parity equalized-odds-summed-gap
        unequal-groups-no-flow capacity-ignores-prior low-flow-forces-low-flow
        properties-carry-over more-private-is-more-fair pareto-reading table-6.4
    """,
    "flawed-proof": "lemma-10 theorem-3-signs",
    "needs-condition": "definition-9 lemma-9 closed-forms table-6.3",
    "false": """
        theorem-3-attained conjecture-1 table-5.1-max-multiplicative table-5.1-max-additive
        table-5.1-capacity-multiplicative table-5.1-capacity-additive definition-24 equation-5.1
        joint-determines-channel flows-never-bound-each-other flow-in-open-interval
        zero-entry-breaks-dp sum-or-average direct-capacity-is-parity
    """,
    "reproduced": "grid-size grid-third table-7.4 points-in-region",
    "not-reproduced": "table-7.1 table-7.2 table-7.3",
}
EXCERPT = {
    "holds": "parity-level odds-definitions-agree parity-forces-unequal-errors",
    "false": "parity-equalises-accuracy",
}
EXPECTED = {
    key: status
    for work in (THESIS, EXCERPT)
    for status, keys in work.items()
    for key in keys.split()
}
# These depend on the stored runs, so a new run may decide them either way.
FROM_THE_RUNS = ["correlations", "baseline-correlation", "dataset-order", "naive-bayes-never-more"]
READ_FROM_THE_RUNS = ["reverse-capacity-is-steady", "direct-capacity-is-steady"]
SQUARES = """
    table-5.1-max-multiplicative table-5.1-max-additive table-5.1-capacity-multiplicative
    flows-never-bound-each-other
"""
WEIGHTS = {
    "substantive": "conjecture-1 theorem-3-attained table-5.1-capacity-additive definition-24",
    "boundary": f"""
        joint-determines-channel flow-in-open-interval zero-entry-breaks-dp {SQUARES}
        definition-9 lemma-9 closed-forms table-6.3 theorem-3-signs
    """,
    "misprint": """
        equation-5.1 sum-or-average direct-capacity-is-parity
        parity-equalises-accuracy lemma-10 table-7.3
    """,
}


@pytest.fixture(scope="module")
def rows():
    command = [sys.executable, "-m", "qifproof", "audit", "--json"]
    run = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=900)
    assert run.stdout, run.stderr
    return json.loads(run.stdout)["rows"]


# One test, so that parallel runs audit the library once.
def test_every_passage_has_its_expected_status(rows):
    derived = {row["key"]: row["status"] for row in rows}
    assert len(derived) == len(rows)
    assert {derived.pop(key) for key in FROM_THE_RUNS} <= {"reproduced", "not-reproduced"}
    assert {derived.pop(key) for key in READ_FROM_THE_RUNS} <= {"reproduced", "remark"}
    assert derived == EXPECTED
    weights = {key: weight for weight, keys in WEIGHTS.items() for key in keys.split()}
    assert {row["key"]: row["weight"] for row in rows if row["weight"]} == weights
    findings = Counter(row["finding"] for row in rows if row["finding"])
    assert {row["key"] for row in rows if findings[row["finding"]] > 1} == set(SQUARES.split())
    assert len(findings) == findings.total() - 3
    keys = list(derived)
    in_order = ["definition-24", "equation-5.1", "lemma-1", "conjecture-1", "lemma-9", "lemma-10"]
    assert sorted(in_order, key=keys.index) == in_order
    # The README names each of these.
    readme = (Path(__file__).parents[1] / "README.md").read_text(encoding="utf-8")
    named = re.findall(r"^(?:- )?\*\*(\w+ [\d.]+)", readme, re.M)
    assert sorted(named) == sorted(r["passage"] for r in rows if r["weight"] == "substantive")
    # What is printed for every size is proved for every size.
    assert not [row["key"] for row in rows if "only at" in " ".join(row["remarks"])]
    # A note marks a claim left undecided, or a false passage without a proved correction.
    assert {row["key"]: row["notes"] for row in rows if row["notes"]} == {}


def counts(*rows):
    return Joint.from_counts(rows)


HALF = Fraction(1, 2)
UNIFORM, NOISY = Prior.uniform(2), Channel([["3/4", "1/4"], ["1/4", "3/4"]])
PREDICTS_THE_GROUP = StratifiedJoint([[["1/4", 0], [0, "1/4"]]] * 2)
CONSTANT_WHILE_LABEL_IS_GROUP = StratifiedJoint([[[HALF, 0], [0, 0]], [[0, 0], [HALF, 0]]])
COUNTEREXAMPLES = {
    "additive_capacity_region_as_printed": [counts([1, 0], [0, 1])],
    "direct_max_case_vulnerability_as_printed": [UNIFORM, Channel([UNIFORM, UNIFORM])],
    "zero_entry_breaks_privacy_as_printed": [counts([1, 0], [1, 0]), Fraction(1)],
    "no_flow_means_parity_as_printed": [counts([0, 1], [1, 1])],
    "summed_gap_is_capacity_as_printed": [PREDICTS_THE_GROUP],
    "unequal_groups_have_no_flow_as_printed": [counts([1, 0], [0, 9])],
    "capacity_ignores_the_prior_as_printed": [UNIFORM, Prior(["0.1", "0.9"]), NOISY],
    "direct_capacity_is_parity_gap_as_printed": [counts([0, 1], [2, 1])],
    "parity_equalises_accuracy_as_printed": [CONSTANT_WHILE_LABEL_IS_GROUP],
}


@pytest.mark.parametrize("name", COUNTEREXAMPLES)
def test_a_known_counterexample_refutes_the_printed_claim(name):
    (claim,) = select([name])
    assert claim(*COUNTEREXAMPLES[name]) is False


def test_the_figures_that_the_errata_quote():
    skewed = counts([1, 0], [0, 9])
    assert bayes_flow(skewed) == bayes_flow(skewed.T) == Fraction(10, 9)
    assert capacity(Joint.from_channel(UNIFORM, NOISY).T) == 1 + HALF
    assert capacity(Joint.from_channel(Prior(["0.1", "0.9"]), NOISY).T) == 1 + Fraction(3, 14)
    rows = load_module(LIBRARY / "thesis/conjecture.py").conjectured_rows
    assert rows(Fraction(3, 2), Fraction(4, 3), 0)[1][0] == Fraction(-1, 11)


def test_the_conjecture_needs_the_new_lower_limit_and_not_the_new_upper_one():
    conjecture = load_module(LIBRARY / "thesis/conjecture.py")
    alpha, beta = Fraction(3, 2), Fraction(4, 3)
    least, printed = conjecture.least_b(alpha, beta), conjecture.printed_limit(alpha, beta)
    assert 0 < least < printed < conjecture.greatest_b(alpha, beta)
    for b in least, printed:
        joint = Joint(conjecture.conjectured_rows(alpha, beta, b))
        assert (bayes_flow(joint), bayes_flow(joint.T)) == (alpha, beta)


def test_the_headline_of_a_false_claim_does_not_comment_on_it():
    """It stands beside "refuted", so it states the claim. Why that fails goes further down."""
    comment = re.compile(r"\b(fails?|is false|does not carry|the proof (uses|passes)|^It can)\b")
    headlines = [title(claim) for claim in select([], slow=True) if claim.expect != "proved"]
    assert headlines
    assert not list(filter(comment.search, headlines))
