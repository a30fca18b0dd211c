"""The kernel as a library: what it takes, how it prints, and how it refuses."""

import copy
import pickle
import re
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest

import qifproof
from qifproof import Channel, Gain, Joint, Prior, QifproofError, StratifiedJoint

JOINT = Joint([["1/2", "1/4"], [0, "1/4"]])
IDENTITY = Channel([[1, 0], [0, 1]])
ONE_STRATUM_EMPTY = StratifiedJoint.from_counts([[[1, 1], [1, 1]], [[0, 0], [0, 0]]])
NAMES = {name: getattr(qifproof, name) for name in qifproof.__all__}
NAMES |= {"joint": JOINT, "identity": IDENTITY, "strata": ONE_STRATUM_EMPTY}


@pytest.mark.parametrize("quarter", ["1/4", "0.25", " 25e-2 ", Decimal("0.25"), Fraction(1, 4)])
def test_exact_spellings_agree(quarter):
    assert Prior([quarter, "3/4"]).items == (Fraction(1, 4), Fraction(3, 4))


def test_counts_may_be_a_numpy_array_and_do_not_overflow():
    assert Joint.from_counts(np.array([[2, 1], [0, 1]]) * 2**61) == JOINT


def test_indexing_and_parts():
    assert (JOINT[0, 1], JOINT.T[0, 1], JOINT.shape) == (Fraction(1, 4), 0, (2, 2))
    assert JOINT.prior == Prior(["3/4", "1/4"])
    assert JOINT.channel == Channel([["2/3", "1/3"], [0, 1]])
    assert JOINT.hyper == (Prior.uniform(2), (Prior([1, 0]), Prior.uniform(2)))


@pytest.mark.parametrize(
    "text",
    [
        "Prior(['1/3', '2/3'])",
        "Joint([['1/2', '1/4'], [0, '1/4']])",
        "Channel([[1, 0], ['1/2', '1/2']])",
        "Gain([[-10, '-1/2']])",
        "StratifiedJoint([[['1/2']], [['1/2']]])",
        "Hyper(outer=Prior([1]), inners=(Prior(['1/2', '1/2']),))",
    ],
)
def test_a_repr_is_the_call_that_builds_the_value(text):
    assert repr(eval(text, NAMES)) == text


@pytest.mark.parametrize(
    "through", [copy.copy, lambda j: pickle.loads(pickle.dumps(j)), repr, hash]
)
def test_a_joint_is_the_same_however_it_was_built(through):
    assert through(Joint.from_channel(JOINT.prior, JOINT.channel)) == through(JOINT)


def test_tables_differ_by_entries_and_by_shape():
    assert JOINT != JOINT.T
    assert Gain([[1, 2]]) != Gain([[1], [2]])


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("Prior([0.25, 0.75])", "0.25 is a float, and floats are not exact; write Fraction(1, 4)"),
        ("Prior(['0,5', '0,5'])", "'0,5' is not a number"),
        ("Prior(['1/0'])", "'1/0' is not a number"),
        ("Prior([True])", "not a bool"),
        ("Prior([])", "expected a non-empty list"),
        ("Prior('1')", "expected a non-empty list"),
        ("Prior({0: '1/2', 1: '1/2'})", "expected a non-empty list"),
        ("Prior(['0.33', '0.33', '0.33'])", "the entries of the prior sum to 1, not 99/100"),
        ("Joint(['1/2', '1/2'])", "expected a non-empty list"),
        ("Joint([[1, 0], [0]])", "rows must be equally long, but have [2, 1] entries"),
        ("Joint([[3, 1], [2, 2]])", "sum to 1, not 8 (for counts, use Joint.from_counts)"),
        ("Joint([[1, '-1/2'], ['1/2', 0]])", "entry [0, 1] of the joint is at least 0, not -1/2"),
        ("Joint.from_counts([[0, 0]])", "the counts have a positive sum"),
        ("Joint.from_counts([[2, -1]])", "entry [0, 1] of the joint is at least 0"),
        ("Channel([[1, 0], [1, 1]])", "the entries of row 1 of the channel sum to 1, not 2"),
        ("StratifiedJoint([[[1]], [[0, 0]]])", "the same numbers of rows and columns"),
        ("Joint.from_channel(Prior.uniform(3), identity)", "3 entries in the prior but 2 rows"),
        ("cascade(identity, Channel([[1]]))", "2 outputs of the first channel but 1 inputs"),
        ("parallel(identity, Channel([[1]]))", "2 inputs of the left channel but 1"),
        ("g_flow(joint, Gain([[1, 2, 3]]))", "2 secrets but 3 columns in the gain function"),
        ("g_flow(joint, [[1, 0]])", "expected a Gain, not a list; write Gain(...)"),
        ("bayes_flow([[1]])", "expected a Joint, not a list; write Joint(...)"),
        ("bayes_flow(identity)", "write Joint.from_channel(prior, channel)"),
        ("bayes_flow(strata)", "write joint.marginal"),
        ("vulnerability(joint)", "write joint.prior"),
        ("ldp_ratio(joint)", "write joint.channel"),
        ("parity_gap(joint, outcome=2)", "outcome is an index from 0 to 1, not 2"),
        ("equal_opportunity_gap(strata, positive='yes')", "positive is an index from 0 to 1"),
        ("strata.given(2)", "stratum is an index from 0 to 1, not 2"),
        ("equalized_odds_gap(StratifiedJoint([[[1]]]), combine='min')", '"max", "sum" or "mean"'),
    ],
)
def test_bad_input_is_refused_with_its_cause(call, message):
    with pytest.raises(QifproofError, match=re.escape(message)):
        eval(call, NAMES)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("parity_gap(Joint([[1, 0], [0, 0]]))", "a group has probability 0"),
        ("Joint([[1, 0], [0, 0]]).channel", "a group has probability 0"),
        ("equalized_odds_gap(strata)", "a group has probability 0"),
        ("strata.given(1)", "stratum 1 has probability 0"),
        ("g_flow(joint, Gain([[0, 0]]))", "the prior vulnerability is 0"),
        ("ldp_ratio(identity)", "ε is infinite"),
    ],
)
def test_an_undefined_measure_says_why(call, message):
    with pytest.raises(ZeroDivisionError, match=message):
        eval(call, NAMES)
