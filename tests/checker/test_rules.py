"""Each rule of proof, used rightly and then misused. The unknowns are x (0) and y (1)."""

import pytest

from qifproof.checker import rules
from qifproof.checker.facts import Junction, Sign
from qifproof.checker.polynomials import Rejected, read_polynomial
from qifproof.checker.proofs import Scope

X, MINUS_X, Y = {"0": 1}, {"0": -1}, {"1": 1}


def refute(facts, proof):
    for step in rules.read(facts, proof, Scope()).identities():
        rules.identity(step)


def sign(polynomial, relation):
    return Sign(read_polynomial(polynomial), relation)


def either(*facts):
    return Junction("or", facts)


def both(*facts):
    return Junction("and", facts)


def identity(*products, modulo=()):
    return [{"identity": [list(product) for product in products], "modulo": list(modulo)}]


def adding(*positions):
    return identity(*((1, [position]) for position in positions))


def cases(position, *proofs):
    return [{"cases": position, "each": list(proofs)}]


def have(polynomial, relation, by):
    return [{"have": polynomial, "is": relation, "by": by}]


X_POSITIVE, X_NEGATIVE = sign(X, ">"), sign(MINUS_X, ">")
X_AT_LEAST_0, X_AT_MOST_0, X_ZERO = sign(X, ">="), sign(MINUS_X, ">="), sign(X, "=")

SOUND = {
    "sum": ([X_POSITIVE, X_AT_MOST_0], adding(0, 1)),
    "fractional weight": ([sign({"0": 2}, ">"), X_AT_MOST_0], identity(("1/2", [0]), (1, [1]))),
    "product": (
        [X_POSITIVE, sign(Y, ">"), sign({"0 1": -1}, ">=")],
        identity((1, [0, 1]), (1, [2])),
    ),
    "empty product": ([sign({"": -1}, ">=")], identity((1, []), (1, [0]))),
    "square": ([sign({"0 0": -1}, ">")], identity((1, [0]), (1, [], X))),
    "equality": ([X_ZERO, sign({"0 1": 1}, ">")], identity((1, [1]), modulo=[[0, {"1": -1}]])),
    "cases": (
        [either(X_POSITIVE, X_NEGATIVE), X_AT_LEAST_0, X_AT_MOST_0],
        cases(0, adding(3, 2), adding(3, 1)),
    ),
    "conjunction in a case": ([either(both(X_POSITIVE, X_AT_MOST_0))], cases(0, adding(1, 2))),
    "empty disjunction": ([either()], cases(0)),
    "have": ([X_POSITIVE, X_NEGATIVE], have(X, ">=", adding(0, 2)) + adding(1, 2)),
    "have an equality": (
        [X_AT_LEAST_0, X_AT_MOST_0, sign({"0 0": 1}, ">")],
        have(X, "=", cases(3, adding(4, 1), adding(4, 0)))
        + identity((1, [2]), modulo=[[3, MINUS_X]]),
    ),
}

# The facts of each of these have a solution, so no proof of them may pass.
MISUSED = {
    "no strict fact": ([X_AT_LEAST_0, X_AT_MOST_0], adding(0, 1), "no product is strictly"),
    "no product": ([X_POSITIVE], identity(), "no product is strictly"),
    "strict times weak": (
        [sign(Y, ">"), X_AT_LEAST_0, X_AT_MOST_0],
        identity((1, [0, 1]), (1, [0, 2])),
        "no product is strictly",
    ),
    "square as strict": (
        [sign({"0 0": -1}, ">=")],
        identity((1, [], X), (1, [0])),
        "no product is strictly",
    ),
    "strict times the square of 0": ([X_POSITIVE], identity((1, [0], {})), "no product is strict"),
    "equalities alone": ([X_ZERO], identity(modulo=[[0, {}]]), "no product is strictly"),
    "zero weight": ([X_POSITIVE], identity((0, [0])), "weight is not positive"),
    "negative weight": ([X_POSITIVE], identity((1, [0]), (-1, [0])), "weight is not positive"),
    "negative denominator": ([X_POSITIVE], identity((1, [0]), ("1/-1", [0])), "not an exact"),
    "float weight": ([X_POSITIVE], identity((1e-320, [0])), "not an exact number"),
    "sum is not zero": ([X_POSITIVE, sign(Y, ">=")], adding(0, 1), "sum is not 0"),
    "sum is nearly zero": (
        [X_POSITIVE, sign({"0": -1, "": f"1/{10**400}"}, ">=")],
        adding(0, 1),
        "sum is not 0",
    ),
    "inequality as equality": (
        [X_POSITIVE],
        identity((1, [0]), modulo=[[0, {"": -1}]]),
        "not of the form p = 0",
    ),
    "equality as factor": ([X_ZERO, X_AT_MOST_0], adding(0, 1), "not of the form p > or >= 0"),
    "disjunction as factor": ([either(X_POSITIVE, X_ZERO), X_AT_MOST_0], adding(0, 1), "not of"),
    "fact from the future": ([X_POSITIVE], adding(0, 1), "no fact 1"),
    "fact counted from the end": ([X_POSITIVE], adding(-1), "no fact -1"),
    "truth value as position": ([X_POSITIVE, X_POSITIVE], adding(True), "no fact True"),
    "case left out": (
        [either(X_POSITIVE, X_NEGATIVE), X_AT_MOST_0],
        cases(0, adding(2, 1)),
        "do not cover",
    ),
    "nested case left out": (
        [either(X_POSITIVE, either(X_POSITIVE, sign(X, ">"), X_ZERO)), X_AT_MOST_0],
        cases(0, adding(2, 1), adding(2, 1)),
        "do not cover",
    ),
    "case left open": ([either(X_POSITIVE)], cases(0, []), "left open"),
    "cases of a sign": ([X_POSITIVE], cases(0), "no disjunction"),
    "cases of an empty conjunction": ([both()], cases(0), "no disjunction"),
    "fact of another case": (
        [either(X_POSITIVE, X_NEGATIVE), X_AT_MOST_0],
        cases(0, adding(2, 1), adding(2, 3)),
        "no fact 3",
    ),
    "have without a proof": ([X_POSITIVE], have(MINUS_X, ">", []) + adding(0, 1), "left open"),
    "have by itself": (
        [X_POSITIVE],
        have(MINUS_X, ">", adding(0, 1)) + adding(0, 1),
        "sum is not 0",
    ),
    "have strict from weak": (
        [X_AT_LEAST_0, X_AT_MOST_0],
        have(X, ">", adding(0, 2)) + adding(2, 1),
        "no product is strictly",
    ),
    "have an equality from one side": (
        [X_POSITIVE],
        have(X, "=", cases(1, adding(0, 2))) + identity((1, [0]), modulo=[[1, {"": -1}]]),
        "do not cover",
    ),
    "have with another relation": ([X_POSITIVE], have(X, "<", adding(0, 1)) + adding(0), "have:"),
    "negation kept after have": (
        [X_POSITIVE],
        have(X, ">=", adding(0, 1)) + adding(0, 2),
        "no fact 2",
    ),
    "empty proof": ([X_POSITIVE], [], "left open"),
    "no proof": ([X_POSITIVE], None, "left open"),
}


@pytest.mark.parametrize("name", SOUND)
def test_a_sound_proof_passes_and_needs_each_of_its_facts(name):
    facts, proof = SOUND[name]
    refute(facts, proof)
    for dropped in range(len(facts)):
        with pytest.raises(Rejected):
            refute([*facts[:dropped], sign({"": 1}, ">"), *facts[dropped + 1 :]], proof)


@pytest.mark.parametrize("name", MISUSED)
def test_a_misused_rule_is_rejected_by_name(name):
    facts, proof, reason = MISUSED[name]
    with pytest.raises(Rejected, match=reason):
        refute(facts, proof)


def test_monomials_are_read_in_any_order():
    assert read_polynomial({"1 0": 1, "0 1": "-1", "": 0}) == {}


@pytest.mark.parametrize(
    "root",
    [
        {" ".join("0" * 300): 1},
        {str(unknown): 1 for unknown in range(1500)},
    ],
    ids=["degree", "length"],
)
def test_a_product_past_the_limits_is_refused(root):
    with pytest.raises(Rejected, match="limit"):
        refute([X_POSITIVE], identity((1, [0], root)))


def test_a_coefficient_past_the_limit_is_refused():
    with pytest.raises(Rejected, match="limit"):
        refute([sign({"": 2**1000}, ">")], identity((1, [0] * 200)))
