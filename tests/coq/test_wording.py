"""Theorems keep the notation of random variables, and an author's own definitions."""

import itertools
import re

import pytest

from qifproof import all_of, distributions, for_all, joints, lemma, named, reals, verify
from qifproof.coq.project import Project
from qifproof.rv import H, I, Law, P, law, markov_chain, random_variables

from .drawn import drawn_theorem, theorem_of


@pytest.fixture(scope="module")
def files(sample):
    return sample.files()


def said(stated):
    """The definitions, and the last line of the statement."""
    theorem = theorem_of(stated)
    return " ".join(" ".join(theorem.definitions()).split()), list(theorem.lines())[-1]


def test_random_variables_are_the_axes_of_one_law(files, statement):
    assert statement(files["information_is_entropy_lost.v"]) == (
        "forall (n m : size) (P : Law(n, m)), let X := on_axis P 0 in let Y := on_axis P 1 in "
        "is_law P -> I(X;Y) = H(X) - H(X | Y)"
    )


@pytest.mark.parametrize(
    ("module", "ending"),
    [
        ("a_pair_loses_entropy_alike", "I(Z;Y, X) = H(Z) - H(Z | X, Y)"),
        ("chain_rule_in_bits", "H(X, Y) / ln 2 = H(X) / ln 2 + H(Y | X) / ln 2"),
        ("a_chain_is_an_independence", "X → Y → Z -> X ⊥ Z | Y"),
        (
            "a_condition_lowers_information",
            "X ⊥ Y -> is_function_of Z (X, Y) -> I(X;Y | Z) <= I(X;Y))",
        ),
        ("two_variables_agree_or_differ", "P(X == Y) + P(X != Y) = 1"),
        ("a_law_of_pairs_is_a_distribution", "is_distribution_of_joint law(Z, (Y, X))"),
        ("the_mean_is_linear", "E(fun x : n => 2 * v x; X) = 2 * E(fun x : n => v x; X)"),
        ("any_letter_is_a_name", "H(S, O) - H(O) <= H(S | O) + P * H(R', E, Law) ^ 2"),
        (
            "an_event_has_a_probability",
            "is_event e -> sum_where (fun x : n => e x = 1) (fun x : n => p x) <= 1",
        ),
        (
            "the_support_has_positive_extremes",
            "max_where (fun x : n => p x > 0) (fun x : n => 1) = 1",
        ),
        ("a_mapping_is_its_square", "is_mapping f -> forall (x : n) (y : m), f x y ^ 2 = f x y"),
        ("equalized_odds_is_symmetric", "equalized_odds S Yhat Y /\\ base_rate Y >= 0"),
        ("namesakes_stay_apart", "collision p <= 1 /\\ collision' p /\\ x + x = entropy' x"),
    ],
)
def test_a_theorem_reads_like_its_lemma(files, statement, module, ending):
    assert statement(files[f"{module}.v"]).endswith(ending)


@pytest.mark.parametrize("seed", range(8))
def test_groups_keep_their_notation_at_named_fixed_and_mixed_sizes(seed):
    # A divisor is written out, and gets a `let` if it is long.
    lines = (line for line in drawn_theorem(seed).lines() if not line.startswith(("(*", "let t")))
    text = " ".join(lines)
    assert not re.search(r"sum_over|xlogy|forall \w|P [#xyzw]", text)


def test_ten_variables_of_one_size_keep_their_names():
    @lemma(**{name: random_variables("n") for name in "ABCDEFGJKL"})
    def long(A, B, C, D, E, F, G, J, K, L):
        return all_of(markov_chain(A, B, C, D, E, F, G, J, K, L), I(A, L) <= H(E))

    assert said(long)[1] == "A → B → C → D → E → F → G → J → K → L /\\ I(A;L) <= H(E)"


def test_the_variables_of_a_table_are_defined_though_no_lemma_has_a_law():
    @lemma(joint=joints(2, 2))
    def both_is_rarer(joint):
        X, Y = Law(joint).variables
        return P(X == 0, Y == 1) <= P(X == 0)

    [claim] = both_is_rarer.claims
    project = Project({claim: verify(claim).evidence.certificate})
    project.add(claim)
    assert "Notation on_axis" in project.sources()["Prelude.v"]


def test_a_table_whose_axis_is_no_product_in_coq_is_written_out():
    @lemma(X=random_variables(2), Y=random_variables(2))
    def merged(X, Y):
        return H(*Law(law((X, Y))).variables) >= 0

    assert "[P #0 #0; P #0 #1; P #1 #0; P #1 #1]" in " ".join(theorem_of(merged).lines())


def test_a_definition_stands_before_the_theorem_that_names_it(files, statement):
    text = files["separation_holds_in_a_stratum.v"]
    assert "-> separation law ->" in statement(text)
    assert "\nDefinition separation (law : fixed 2 -> fixed 2 -> fixed 2 -> R) :=" in text
    assert "separation" not in files["Prelude.v"]


def test_a_definition_names_the_one_that_it_calls(files):
    text = files["a_collision_is_no_certainty.v"]
    assert "Definition power_k_2 {n : size} (p : n -> R) (x : n) := p x ^ 2.\n" in text
    assert "(p : n -> R) := sum_over (fun x : n => power_k_2 p x).\n" in text


def test_a_definition_on_random_variables_serves_for_tuples():
    @named
    def leakage(X, Y):
        return H(X) - H(X, given=Y)

    @lemma(X=random_variables("n"), Y=random_variables(2), Z=random_variables("m"))
    def more(X, Y, Z):
        return leakage(X, Y) <= leakage(X, (Y, Z))

    definitions, claim = said(more)
    assert claim == "leakage X Y <= leakage X (Y, Z)"
    assert definitions.endswith("(Y : random_variable P m) := H(X) - H(X | Y).")


def test_a_function_that_closes_over_a_variable_or_a_size_is_unfolded():
    @lemma(x=reals(), p=distributions("n"))
    def closing(x, p):
        outer = x
        shifted = named(lambda x: x + outer)
        bounded = named(lambda q: for_all(p.axes, lambda _: q[0] <= 1))
        return all_of(shifted(x) >= x, bounded(p))

    assert said(closing) == ("", "x + x >= x /\\ (forall x' : n, p #0 <= 1)")


def test_a_function_that_is_not_pure_is_unfolded():
    calls = itertools.count()

    @named
    def drifting(x):
        return x + next(calls)

    definitions, claim = said(lemma(x=reals())(lambda x: drifting(x) >= x))
    assert (definitions, bool(re.fullmatch(r"x \+ \d+ >= x", claim))) == ("", True)


def test_an_option_stays_part_of_a_name():
    @named
    def scaled(x, how):
        return 2 * x

    stated = lemma(x=reals())(lambda x: scaled(x, "a. Axiom b") == x + x)
    name = "scaled_how_a__Axiom_b"
    assert said(stated) == (f"Definition {name} (x : R) := 2 * x.", f"{name} x = x + x")
