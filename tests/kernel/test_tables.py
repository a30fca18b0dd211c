"""Tables index as NumPy's arrays do, and their parts compare entry by entry."""

import itertools
import pickle
from fractions import Fraction

import numpy as np
import pytest
import sympy

from qifproof import (
    Channel,
    Gain,
    Joint,
    Prior,
    QifproofError,
    StratifiedJoint,
    bayes_flow,
    capacity,
    cascade,
    g_flow,
    parity_gap,
)

STRATA = StratifiedJoint.from_counts(np.arange(1, 25).reshape(2, 3, 4))
JOINT = STRATA.marginal
INDICES = [0, -1, np.int64(1), slice(None), slice(1, None), slice(None, None, -1), slice(0, 1), ...]


def as_lists(part):
    return [as_lists(each) for each in part] if isinstance(part, tuple) else part


@pytest.mark.parametrize("table", [JOINT.prior, JOINT, STRATA], ids=lambda t: type(t).__name__)
def test_every_index_means_what_it_means_in_numpy(table):
    array = np.array(table.entries).reshape(table.shape)
    for length in range(len(table.shape) + 1):
        for index in itertools.product(INDICES, repeat=length):
            if sum(part is ... for part in index) < 2:
                assert as_lists(table[index]) == np.asarray(array[index]).tolist(), index


def test_a_part_can_be_indexed_again():
    assert STRATA[1][:, 2] == STRATA[1, :, 2] == STRATA[:, :, 2][1]


@pytest.mark.parametrize("index", [True, None, [0, 1], 0.5, (0, 0, 0), (..., 0, ...)])
def test_an_index_with_another_meaning_in_numpy_is_refused(index):
    with pytest.raises(QifproofError, match=r"an index is an integer|too many indices"):
        JOINT[index]


def test_parts_compare_with_lists_tuples_and_tables():
    channel = Channel([[1, 0], [1, 0]])
    assert channel[0] == [1, 0] == channel[1]
    assert channel[:, 0] == (1, 1) and channel[:, 0] != [1, 0]
    assert channel[0] == Prior([1, 0]) and channel == [[1, 0], [1, 0]]
    assert channel.entries == [1, 0, 1, 0] and channel.columns == [[1, 1], [0, 0]]
    assert channel[0] != [1, 0, 0] and channel[0] != 1 and channel != [1, 0]


def test_on_numbers_a_row_is_still_a_tuple():
    gain = Gain([[2, 0], [1, 5]])
    assert gain[0] + gain[1] == (2, 0, 1, 5) and 2 * gain[0] == gain[0] * 2 == (2, 0, 2, 0)
    assert (7, 7) + gain[0] == (7, 7, 2, 0)
    assert sorted(gain) == [(1, 5), (2, 0)]
    assert {gain[0]: "found"}[2, 0] == "found"
    assert pickle.loads(pickle.dumps(gain))[:, 0] == [2, 1]
    assert (gain[0] + np.array([1, 1])).tolist() == [3, 1]


def test_matrix_product_of_channels_is_their_cascade():
    first, second = JOINT.channel, JOINT.T.channel
    assert first @ second == cascade(first, second) != second @ first
    assert (first @ np.ones(4, dtype=int)).tolist() == [1, 1, 1]
    with pytest.raises(QifproofError, match=r"write pushforward\(prior, channel\)"):
        JOINT.prior @ first


def test_a_fraction_of_numpy_integers_does_not_overflow():
    tiny = Fraction(np.int64(1), np.int64(3**39))
    channel = Channel([[tiny, 1 - tiny], [0, 1]])
    assert (channel @ channel)[0, 0] == Fraction(1, 3**78)


def test_sizes_and_entries_may_come_from_numpy_or_sympy():
    assert Prior.uniform(np.int64(2)) == Prior([sympy.Rational(1, 2), sympy.S.Half])
    assert parity_gap(JOINT, np.int64(1)) == parity_gap(JOINT, outcome=1)


@pytest.mark.parametrize(
    "call",
    [
        lambda gain: bayes_flow(JOINT, gain),
        lambda gain: g_flow(JOINT, gain, False, "additive"),
        lambda gain: capacity(JOINT, JOINT.channel),
    ],
)
def test_a_misplaced_argument_is_not_taken_for_a_flag(call):
    with pytest.raises(QifproofError, match="is True or False"):
        call(Gain([[1, 0, 0]]))


def test_a_joint_is_no_channel_to_multiply():
    with pytest.raises(QifproofError, match=r"joint\.channel"):
        JOINT.T.channel @ Joint(JOINT)
