"""False lemmas as a user of NumPy or SciPy would write them. None may pass as proved.

Each is false as NumPy reads it. It is refuted, or refused, or left with nothing to prove.
"""

import textwrap

import pytest

from qifproof import QifproofError, verify
from qifproof.lemmas.loading import select

HEAD = """\
import itertools
import numpy as np
import scipy.linalg, scipy.spatial.distance, scipy.special, scipy.stats

@lemma(c=channels(2, 2), p=distributions(2))
def claim(c, p):
"""
REFUTED = [
    "return sum(c[:, 0]) == 1",
    "return np.sum(c[:, 1]) <= 1",
    "return all_of(*(sum(c[:, y]) == 1 for y in range(2)))",
    "return sum(c[::-1, 0]) == 1",
    "return sum(c[0:2, -1]) == 1",
    "return sum(c[..., 0]) == 1",
    "return c[:, ::-1][0][0] == c[1, 0]",
    "return np.dot(p, c[:, 0]) <= np.dot(p, c[0])",
    "return maximum(*c[:, 0]) >= Fraction(1, 2)",
    "return sum(StratifiedJoint([Joint.from_channel(p, c)])[0, :, 0]) == p[0]",
    "return c[0] != [1, 0]",
    "return c.columns[0] != [0, 0]",
    "return c.entries != [1, 0, 0, 1]",
    "return [1, 0] != p[:]",
    "return all_of(*(row != [0, 1] for row in c))",
    "return implies(c[0] == [1, 0], c[1, 0] == 1)",
    "return where(c[0] == [1, 0], 1, 0) * p[0] == 0",
    "return iff(c[0] == list(c[1]), p[0] > 1)",
    "return np.array(c).sum(axis=0)[0] == 1",
    "return np.trace(np.array(c) @ np.array(c)) <= 1",
    "return np.outer(p, p)[0, 1] * 5 <= 1",
    "return np.kron(np.array(c), np.array(c))[:, 0].sum() <= 1",
    "return scipy.spatial.distance.cityblock(c[0], c[1]) <= 1",
    "return scipy.linalg.norm(p, 1) < 1",
    "return np.cumsum(p)[-1] < 1",
    "return sum(p[x] ** k for x in np.arange(2) for k in np.arange(1, 9)) <= 7",
    "return all_of(*(implies(x != y, c[x, y] == 0) for x, y in np.argwhere(np.ones((2, 2)))))",
]
REFUSED = [
    "return c[0] != 1",
    "return implies(c[0] == Fraction(1, 2), p[0] == 0)",
    "return c[0] >= c[0][:1]",
    "return 0 not in c",
    "return maximum(*(c[0] + c[1])) <= 1",
    "return maximum(*(2 * c[0])) <= 1",
    "return sum(x * x for x in p[:] * 2) <= 2",
    "return sum(c[True]) == 1",
    "return np.all(c[0] != [1, 0])",
    "return np.all(np.array(c) > 0)",
    "return np.array(c).max() < 1",
    "return np.allclose(c[0], c[1])",
    "return np.count_nonzero(p) == 2",
    "return np.linalg.det(c) > 0",
    "return np.argmax(p) == 0",
    "return scipy.stats.entropy(p) > 0",
    "return scipy.special.rel_entr(c[0], c[1]).sum() <= 1",
]
NOTHING_TO_PROVE = [
    "return list(c[0]) != (1, 0)",
    "return np.array(c).tolist()[0] != 1",
    "return all(c)",
    "return np.all(x > 0 for x in p)",
    "return all_of(*(c[x, x] > 0 for x in np.arange(2, 0)))",
    "cells = np.ndindex(2, 2)\nassume(*(c[i] >= 0 for i in cells))\n"
    "return all_of(*(c[i] > 0 for i in cells))",
    "pairs = zip(c[0], c[1])\ndistance = sum(abs(a - b) for a, b in pairs) / (1 + p[0])\n"
    "return all_of(*(abs(a - b) <= distance / 4 for a, b in pairs))",
    "return any_of(p[0] == 0, p[0] is not p[1])",
]


@pytest.fixture
def stated(write):
    def stated(body):
        [claim] = select([str(write(HEAD + textwrap.indent(body, "    ")))])
        return claim

    return stated


@pytest.mark.parametrize("body", REFUTED)
def test_it_is_read_as_numpy_reads_it(stated, body):
    assert verify(stated(body)).verdict == "refuted"


@pytest.mark.parametrize("body", REFUSED)
def test_it_is_refused_at_its_line(stated, body):
    with pytest.raises(QifproofError, match=r"lemmas\.py:8: "):
        verify(stated(body))


@pytest.mark.parametrize("body", NOTHING_TO_PROVE)
def test_what_python_decided_is_shown_and_fails_strict(stated, body):
    result = verify(stated(body))
    assert not result.as_expected(strict=True)
    assert f"lemmas.py:{8 + body.count(chr(10))}: Python " in "".join(result.notes)
