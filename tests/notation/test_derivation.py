"""A printed proof reads like a paper's. test_proof_lines.py checks that its lines are true."""

import json
import re
from pathlib import Path

import pytest

import qifproof as q
from qifproof.lemmas.loading import select
from qifproof.lemmas.tracing import trace
from qifproof.notation.proofs.derivation import derivation
from qifproof.notation.text import text
from qifproof.notebooks import Displayed
from qifproof.verification import store
from qifproof.verification.replay import Replay

WITNESSED = select([str(Path(__file__).parents[1] / "checker" / "version_3" / "witnessed.py")])
PRIORS, CHANNELS = q.distributions("n"), q.channels("n", "m")


def lines_of(claim, certificate, full=False):
    return [
        f"{line.lead} {text(line.formula).strip()}".strip()
        + (f" | {text(line.reason)}" if line.reason else "")
        for line in derivation(trace(claim), certificate, full=full).lines
    ]


def bundled(name, full=False):
    [claim] = select([name])
    return lines_of(claim, Replay()(claim).certificate, full)


def proved(stated, full=False):
    result = q.verify(stated)
    assert result.certified
    return lines_of(result.claim, result.evidence.certificate, full)


def test_gibbs_inequality_says_what_it_is_applied_to():
    assert bundled("data_processing_for_information")[:5] == [
        "Let w(x,y,z) = π[x]·C[x,y]·processing[y,z]",
        "Let v(x,y,z) = π[x]·processing[y,z]·(C · processing)[x,z]·(π · C)[y]"
        "/(π · (C · processing))[z]",
        "I(π ▷ C) − I(π ▷ (C · processing)) = Σ_{x,y,z} w(x,y,z)·log(w(x,y,z)/v(x,y,z))"
        " | by the rules of logarithms",
        "≥ (Σ_{x,y,z} w(x,y,z)) − Σ_{x,y,z} v(x,y,z) | by Gibbs's inequality for w and v",
        "= 0 | as w and v both sum to 1",
    ]


def test_a_used_lemma_is_named_with_its_arguments():
    first, last, _ = bundled("pinsker_inequality")
    assert "by pinsker_for_one_term(w = 1, a = p[x], b = q[x], t = TV(p, q)) for each x" in first
    assert last.startswith("2·TV(p, q)² ≤ KL(p ‖ q) | by (1) summed over x")


@pytest.mark.parametrize("full", [False, True])
def test_the_authors_names_stay_whole(full):
    page = "\n".join(bundled("upper_curve_flows", full))
    assert "β ≤ 3α/(α + 1)" in page
    assert "max(a, c) = a" in page
    assert not re.search("u[₀-₉]|ratio|whatever", page)


def test_a_symbol_that_only_the_proof_has_is_defined():
    [claim] = select(["santhi_vardy_bound"])
    symbols = derivation(trace(claim), Replay()(claim).certificate).symbols
    assert {text(each.symbol) for each in symbols} == {"prior(J)", "Jᵀ"}


def test_a_reciprocal_is_a_fraction():
    assert bundled("entropy_is_from_zero_to_log_n")[0] == "Let w(x) = π[x] and v(x) = 1/n"


@pytest.mark.parametrize("name", ["miracle", "vulnerability_is_convex", "ldp_caps_total_variation"])
def test_a_refutation_that_uses_the_denial_once_is_direct(name):
    lines = bundled(name)
    assert not [
        line for line in lines if line.startswith(("Suppose", "That is impossible", "Case"))
    ]
    assert all(" | " in line for line in lines if not line.startswith(("Let", "The side")))


def test_side_conditions_take_one_line_unless_all_is_asked_for():
    assert [line for line in bundled("miracle") if "ide condition" in line] == [
        "The side conditions are routine"
    ]
    assert any(line.startswith("Side condition:") for line in bundled("miracle", full=True))


@pytest.mark.parametrize("full", [False, True])
def test_a_lemma_that_gives_anothers_hypothesis_is_named_before_it(full):
    @q.lemma(c=CHANNELS, d=q.channels("n", "l"), a=q.reals(0), b=q.reals(0))
    def levels_add_up(c, d, a, b):
        q.assume(q.is_ldp(c, epsilon=a), q.is_ldp(d, epsilon=b))
        return q.is_ldp(q.parallel(c, d), epsilon=a + b + 1)

    lines = proved(levels_add_up, full)
    assert any(re.search(r"\| by \w+\(.*\) and \w*ldp_is_monotone\(", line) for line in lines)


def test_a_square_is_shown_as_one():
    @q.lemma(p=q.reals())
    def variance(p):
        return 4 * p * (1 - p) <= 1

    first, second = proved(variance)
    assert re.fullmatch(r"1 − 4p\(1 − p\) = .*\)² \| by algebra", first)
    assert second.startswith("≥ 0")


def test_middle_steps_that_follow_on_make_one_chain():
    def steps(a, b):
        q.require(a * b <= a)
        q.require(a <= q.maximum(a, b))

    @q.lemma(a=q.reals(0, 1), b=q.reals(0, 1), by=steps)
    def product_is_small(a, b):
        return a * b <= q.maximum(a, b)

    nodes = trace(claim := product_is_small.claims[0]).statement.argued
    assert len(nodes.obligations) == 3
    # The facts: max(a, b) ≥ a, ≥ b, is one of them; a ≥ 0, a ≤ 1, b ≥ 0, b ≤ 1; the steps.
    proofs = [[[1, [7]], [1, [3, 6]]], [[1, [8]], [1, [0]]], [[1, [9]], [1, [7]], [1, [8]]]]
    lines = lines_of(claim, {"proofs": [[{"identity": each}] for each in proofs]})
    assert lines == ["ab ≤ a | as b ≤ 1", "≤ max(a, b) | by the definition of max"]


def test_printing_twice_gives_the_same_names():
    assert bundled("dobrushin_contraction") == bundled("dobrushin_contraction")


@pytest.mark.parametrize(
    ("claim", "said"),
    list(zip(WITNESSED, ["be 1 for the first that holds", "Let s₁ = ", "As in "], strict=True)),
)
def test_the_rules_of_fixed_sizes_are_put_in_words(claim, said):
    certificate = json.loads(store.certificate_path(claim).read_bytes())
    assert said in "\n".join(lines_of(claim, certificate, full=True))


@pytest.mark.parametrize(
    ("renaming", "said"),
    [
        ([], "As in case 1"),
        ([[0, 1], [1, 0]], "As in case 1, exchanging a with b"),
        ([[0, 1], [1, 2], [2, 0]], "As in case 1, putting b for a, c for b and a for c"),
    ],
)
def test_only_an_exchange_is_called_one(renaming, said):
    @q.lemma(a=q.reals(), b=q.reals(), c=q.reals())
    def positive_sum(a, b, c):
        q.assume(q.any_of(a > 0, b > 0), a + b + c > 0)
        return a + b + c >= 0

    facts = [[">", {"0": 1, "1": 1, "2": 1}], [">", {"0": -1, "1": -1, "2": -1}]]
    core = {"absurd": facts, "by": [{"identity": [[1, [0]], [1, [1]]]}]}
    each = [[{"recall": 0, "renaming": given, "facts": [1, 2]}] for given in ([], renaming)]
    certificate = {"proofs": [[core, {"cases": 0, "each": each}]]}
    assert lines_of(positive_sum.claims[0], certificate, full=True)[-1] == said


def test_any_condition_is_written_in_the_names_of_the_source():
    @q.lemma(p=PRIORS, r=PRIORS, c=CHANNELS)
    def contraction(p, r, c):
        after = q.total_variation(q.pushforward(p, c), q.pushforward(r, c))
        return after <= q.total_variation(p, r)

    statement = (traced := trace(contraction.claims[0])).statement
    assert Displayed.condition(traced, statement, statement.steps[-1].condition) == (
        "after ≤ total_variation(p, r), "
        "where after = total_variation(pushforward(p, c), pushforward(r, c))"
    )
