"""The notation for readers: the field's symbols, each defined, and no two things alike."""

import itertools
from fractions import Fraction

import pytest

import qifproof as q
from qifproof.lemmas.loading import select
from qifproof.lemmas.tracing import trace
from qifproof.notation import random_variables
from qifproof.notation.calls import kernel_functions
from qifproof.notation.glossary import glossary, has_positions
from qifproof.notation.latex import latex_lines
from qifproof.notation.latex_prose import prose
from qifproof.notation.layout import Line, words
from qifproof.notation.measures import MEASURES
from qifproof.notation.outlines import as_tree
from qifproof.notation.statements import statement
from qifproof.notation.text import text, text_lines

JOINT, STRATA, GAIN = q.joints(2, 2), q.stratified_joints(2, 2, 2), q.gains(2, 2)


def traced(function, **domains):
    return trace(q.lemma(**domains)(function).claims[0])


def claimed(claim, field=True):
    return text(statement(claim, field=field).lines[-1].formula)


def test_every_function_of_the_kernel_has_a_symbol():
    symbols = {*MEASURES, *(function.__qualname__ for function in random_variables.FUNCTIONS)}
    assert symbols == {function.__qualname__ for function in kernel_functions()}


@pytest.mark.parametrize(
    ("function", "expected"),
    [
        (lambda joint, gain: q.vulnerability(joint.prior, None) <= 1, "V(prior(J)) ≤ 1"),
        (lambda joint, gain: q.posterior_vulnerability(joint, gain=gain) <= 1, "V_g[J] ≤ 1"),
        (lambda joint, gain: q.g_flow(joint.T, gain, True, True) <= 1, "ℒ_g^{+,max}(Jᵀ) ≤ 1"),
        (lambda joint, gain: q.capacity(additive=False, system=joint) <= 2, "ℳℒ^×(J) ≤ 2"),
        (lambda joint, gain: q.parity_gap(joint, 0) <= 1, "Δ_SP(J; outcome 0) ≤ 1"),
        (lambda joint, gain: q.entropy(joint.prior, base=2) <= 1, "H(prior(J); base 2) ≤ 1"),
        (lambda joint, gain: q.is_ldp(joint.channel, 2, "1/2"), 'LDP_{2,"1/2"}(channel(J))'),
    ],
)
def test_symbols(function, expected):
    assert claimed(traced(function, joint=JOINT, gain=GAIN)) == expected


def test_measures_that_differ_in_an_option_look_different():
    switches = list(itertools.product((False, True), repeat=2))
    seen = [
        claimed(traced(lambda joint: q.bayes_flow(joint, *each) >= 0, joint=JOINT))  # noqa: B023
        for each in switches
    ]
    gaps = q.conditional_parity_gap, q.equalized_odds_gap, q.sufficiency_gap
    seen += [
        claimed(traced(lambda s: gap(s, combine=how) >= 0, s=STRATA))  # noqa: B023
        for gap, how in itertools.product(gaps, ("max", "sum", "mean"))
    ]
    assert len(set(seen)) == 13


def test_a_letter_that_a_variable_has_is_not_used_for_anything_else():
    claim = traced(
        lambda joint, J, V: q.posterior_vulnerability(joint) <= J + V,
        joint=JOINT,
        J=q.reals(),
        V=q.reals(),
    )
    assert claimed(claim) == "posterior_vulnerability(joint) ≤ J + V"
    assert "posterior_vulnerability" in [text(each.symbol) for each in glossary(claim)]


def test_a_default_is_left_out_in_either_notation():
    claim = traced(lambda joint: q.posterior_vulnerability(joint, gain=None) <= 1, joint=JOINT)
    assert claimed(claim, field=False) == "posterior_vulnerability(joint) ≤ 1"


def test_terms_are_collected_only_where_a_substitution_made_them_alike():
    one, zero = Fraction(1), Fraction(0)
    for function, expected in [
        (lambda b: 4 * b - zero * b >= 0, "4b ≥ 0"),
        (lambda b: -one + b * one + one + b * one - b * one >= 0, "b ≥ 0"),
        (lambda b: b + b - b == b, "b + b − b = b"),
        (lambda b: one * (1 / b) - 1 / b == 0, "1/b − 1/b = 0"),
    ]:
        assert claimed(traced(function, b=q.reals())) == expected


def test_the_library_reads_as_mathematics_and_defines_its_symbols():
    names = [name for name in MEASURES if "_" in name or "." in name]
    for claim in select([], slow=True):
        written = statement(trace(claim), field=True)
        own = [line for line in written.lines if line.lead != "by"]
        printed = "\n".join(text_lines(own))
        assert not [n for n in ("None", "True", "if_zero", "− 0 ") if n in printed], claim.id
        assert not [name for name in names if f" {name}(" in printed], claim.id
        defined = glossary(trace(claim))
        heads = " ".join(text(each.symbol) for each in defined)
        assert all(sign in heads for sign in "ℒΔ▷‖⊗ᵀ𝔻" if sign in printed), claim.id
        assert has_positions(trace(claim)) or "[0," not in printed.partition("assume")[2], claim.id
        assert latex_lines(written.lines).isascii(), claim.id
        assert all(prose(f"{text(d.symbol)} {d.meaning}").isascii() for d in defined), claim.id


def test_a_line_holds_the_deeper_ones_that_follow_it():
    depths = {"(1)": 0, "Case 1:": 1, "a": 2, "Case 2:": 1, "So": 0}
    first, last = as_tree(Line(lead, words(""), depth) for lead, depth in depths.items())
    assert [(part.line.lead, len(part.parts)) for part in first.parts] == [
        ("Case 1:", 1),
        ("Case 2:", 0),
    ]
    assert (last.line.lead, last.parts) == ("So", [])


@pytest.mark.parametrize(
    ("additive", "gains", "outside"),
    [
        (False, "g ≥ 0 and V_g(π) > 0", [[2, -1], [-1, 2]]),
        (True, "g ≤ 1 and V_g(π) ≥ 0", [[4, 0], [0, 4]]),
    ],
)
def test_capacity_is_the_greatest_flow_only_over_a_range_of_gains(additive, gains, outside):
    @q.lemma(joint=q.joints(2, 2))
    def capped(joint):
        return q.capacity(joint, additive=additive) <= 2

    _, defined = glossary(trace(capped.claims[0]))
    assert f"over the gain functions with {gains}." in defined.meaning
    diagonal = q.Joint.from_counts([[1, 0], [0, 1]])
    flow = q.g_flow(diagonal, q.Gain(outside), additive=additive)
    assert flow > q.capacity(diagonal, additive=additive)
