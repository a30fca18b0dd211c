"""Shannon's measures on numbers: exact, readable, and equal to SciPy's and libqif's."""

import math
import pickle
import random
import re
from fractions import Fraction

import numpy as np
import pytest
from scipy import special, stats

import qifproof
from qifproof import (
    Channel,
    Joint,
    Prior,
    QifproofError,
    conditional_entropy,
    entropy,
    kl_divergence,
    log,
    mutual_information,
    sqrt,
    xlogy,
)

NAMES = {name: getattr(qifproof, name) for name in qifproof.__all__} | {"F": Fraction, "math": math}
H = entropy(Prior(["1/2", "1/4", "1/4"]))


def distribution(draw, size):
    weights = [draw.choice([0, 1, 1, 2, 5, 97]) for _ in range(size)]
    weights[draw.randrange(size)] += 1
    return [Fraction(weight, sum(weights)) for weight in weights]


def random_case(seed):
    draw = random.Random(seed)
    n, m = draw.randint(1, 5), draw.randint(1, 5)
    return Prior(distribution(draw, n)), Channel(distribution(draw, m) for _ in range(n))


def floats(table):
    return np.array(table.items, dtype=float)


def close(exact, theirs):
    return float(exact) == pytest.approx(theirs, abs=1e-12)


@pytest.mark.parametrize("base", [None, 2, 10])
def test_against_scipy(base):
    for prior, channel in map(random_case, range(60)):
        joint = Joint.from_channel(prior, channel)
        whole, output = floats(joint), floats(joint).sum(axis=0)
        assert close(entropy(prior, base), stats.entropy(floats(prior), base=base))
        pair = stats.entropy(whole.ravel(), base=base)
        assert close(entropy(joint, base), pair)
        assert close(conditional_entropy(joint, base), pair - stats.entropy(output, base=base))
        apart = np.outer(floats(prior), output).ravel()
        assert close(
            mutual_information(joint, base), stats.entropy(whole.ravel(), apart, base=base)
        )
        p, q = channel[0], channel[-1]
        assert not q[0] or close(xlogy(p[0], q[0]), special.xlogy(float(p[0]), float(q[0])))
        if math.isfinite(theirs := stats.entropy(*floats(channel)[[0, -1]], base=base)):
            assert close(kl_divergence(p, q, base), theirs)
        else:
            with pytest.raises(ZeroDivisionError, match="KL is finite"):
                kl_divergence(p, q, base)


def test_against_libqif():
    shannon = pytest.importorskip("qif").measure.shannon
    for prior, channel in map(random_case, range(60)):
        joint, theirs = Joint.from_channel(prior, channel), (floats(prior), floats(channel))
        assert close(entropy(prior, base=2), shannon.prior(theirs[0]))
        assert close(conditional_entropy(joint, base=2), shannon.posterior(*theirs))
        assert close(mutual_information(joint, base=2), shannon.add_leakage(*theirs))


@pytest.mark.parametrize(
    ("call", "text"),
    [
        ("entropy(['1/2', '1/4', '1/4'])", "3/2·log 2 ≈ 1.0397"),
        ("entropy(['1/2', '1/4', '1/4'], base=2)", "3/2"),
        ("entropy([1, 0])", "0"),
        ("entropy(['1/3', '2/3'])", "log 3 − 2/3·log 2 ≈ 0.63651"),
        ("log(F(1, 2))", "−log 2 ≈ −0.69315"),
        ("log(3, base=2)", "log 3/log 2 ≈ 1.5850"),
        ("sqrt(8)", "2·√2 ≈ 2.8284"),
        ("sqrt(F(9, 4))", "3/2"),
        ("xlogy(0, 0)", "0"),
        ("log(1 + sqrt(2))", "log(1 + √2) ≈ 0.88137"),
    ],
)
def test_a_value_prints_as_its_formula_and_first_digits(call, text):
    assert str(eval(call, NAMES)) == text


@pytest.mark.parametrize(
    "truth",
    [
        "log(6) == log(2) + log(3)",
        "log(10**40 + 1) > log(10**40)",
        "log(2**3000 + 1) != 3000 * log(2)",
        "log(8, base=2) == 3",
        "log(17 * 19) - log(19 * 23) == log(F(17, 23))",
        "log(sqrt(2)) == log(2) / 2",
        "sqrt(2) * sqrt(3) == sqrt(6)",
        "sqrt(2) + sqrt(3) < sqrt(10)",
        "F(761, 1000) < log(2) * log(3) < F(762, 1000)",
        "mutual_information(Joint([['1/15', '4/15'], ['2/15', '8/15']])) == 0",
        "log(2) != math.log(2)",
        "-math.inf < log(2) < math.inf",
        "math.floor(log(8 - F(1, 10**30), base=2)) == 2",
        "math.floor(log(8, base=2)) == math.ceil(log(8, base=2)) == 3",
        "int(-log(3)) == -1 and math.ceil(log(3)) == 2",
        "round(log(2), 3) == F(693, 1000) and round(sqrt(3)) == 2",
    ],
)
def test_comparisons_are_exact(truth):
    assert eval(truth, NAMES) is True


def test_a_value_mixes_with_python_as_a_fraction_does():
    assert {H: "found"}[log(8) / 2] == "found"
    assert hash(log(8, base=2)) == hash(3)
    assert pickle.loads(pickle.dumps(H)) == H
    assert f"{H:.2f}" == "1.04"
    assert (float(H) - 1, 2 * float(H), 1 / float(H)) == (H - 1.0, 2.0 * H, 1.0 / H)


def test_a_tiny_value_keeps_its_digits():
    assert float(log(1 + Fraction(1, 10**100))) == 1e-100


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("sqrt(3 + 2 * sqrt(2)) == 1 + sqrt(2)", "agree to 4,096 bits"),
        ("log(2**5000 + 1) > log(2**5000)", "agree to 4,096 bits"),
        ("log(2) ** 10**12", "limit of 200 factors"),
        ("sum(map(log, range(2, 200))) ** 2", "limit of 20,000 terms"),
        ("log(0.5)", "Fraction(1, 2)"),
        ("entropy([1, 0], base=math.e)", "leave it out for base e"),
        ("entropy([1, 1])", "sum to 1, not 2"),
        ("entropy(Channel([[1]]))", "a row such as channel[x]"),
        ("log(Prior([1]))", "take single numbers"),
        ("mutual_information(Channel([[1]]))", "Joint.from_channel(prior, channel)"),
        ("kl_divergence([1, 0], [1, 0, 0])", "2 entries in the first distribution but 3"),
    ],
)
def test_what_is_past_a_limit_or_no_input_is_refused(call, message):
    with pytest.raises(QifproofError, match=re.escape(message)):
        eval(call, NAMES)


def test_nesting_has_a_limit():
    value = Fraction(2)
    with pytest.raises(QifproofError, match="limit of 20 deep"):
        for _ in range(30):
            value = sqrt(value + 1)


@pytest.mark.parametrize(
    "call", ["log(0)", "log(-1)", "log(2, base=1)", "log(2, 0)", "sqrt(-1)", "xlogy(1, 0)"]
)
def test_outside_its_domain_a_function_is_undefined(call):
    with pytest.raises(ZeroDivisionError, match="it is required that"):
        eval(call, NAMES)
