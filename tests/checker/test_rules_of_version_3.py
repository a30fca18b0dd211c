"""Mixtures, quotients, infeasible cores and recalls, used rightly and then misused.

The unknowns are x (0), y (1) and z (2), so the first new one is 3.
"""

import pytest

from qifproof.checker import rules
from qifproof.checker.facts import Junction, Sign
from qifproof.checker.polynomials import Rejected, read_polynomial
from qifproof.checker.proofs import Introduced, Mixture, Quotient, Scope

ONE, MINUS_ONE = {"": 1}, {"": -1}
X, MINUS_X, Y, MINUS_Y, Z = {"0": 1}, {"0": -1}, {"1": 1}, {"1": -1}, {"2": 1}


def fact(data):
    op, operand = data
    if op in ("and", "or"):
        return Junction(op, tuple(map(fact, operand)))
    return Sign(read_polynomial(operand), op)


def refute(facts, proof):
    scope = Scope(introduced=Introduced(3))
    for step in rules.read(list(map(fact, facts)), proof, scope).identities():
        rules.identity(step)


def either(*facts):
    return ["or", facts]


def both(*facts):
    return ["and", facts]


def identity(*products, modulo=()):
    return [{"identity": products, "modulo": modulo}]


def adding(*positions, modulo=()):
    return identity(*((1, [position]) for position in positions), modulo=modulo)


def cases(position, *proofs):
    return [{"cases": position, "each": proofs}]


def have(polynomial, relation, by):
    return [{"have": polynomial, "is": relation, "by": by}]


def mix(position):
    return [{"mix": position}]


def quotient(numerator, over):
    return [{"quotient": numerator, "over": over}]


def absurd(facts, by):
    return [{"absurd": facts, "by": by}]


def recall(number, renaming, *positions):
    return [{"recall": number, "renaming": renaming, "facts": positions}]


X_POSITIVE, X_NEGATIVE, X_ZERO = [">", X], [">", MINUS_X], ["=", X]
X_AT_LEAST_0, X_AT_MOST_0 = [">=", X], [">=", MINUS_X]
Y_POSITIVE, Y_NEGATIVE, Y_ZERO = [">", Y], [">", MINUS_Y], ["=", Y]
Y_AT_LEAST_0, Y_AT_MOST_0 = [">=", Y], [">=", MINUS_Y]
X_BELOW_Y, X_FROM_Y_UP = [">", {"1": 1, "0": -1}], [">=", {"0": 1, "1": -1}]
Z_IS_X, Z_IS_Y = ["=", {"2": 1, "0": -1}], ["=", {"2": 1, "1": -1}]

NO_SIGN = absurd([X_POSITIVE, X_AT_MOST_0], adding(0, 1))
NO_ORDER = absurd([X_BELOW_Y, X_FROM_Y_UP], adding(0, 1))
NO_CASE = absurd(
    [either(X_POSITIVE, X_NEGATIVE), X_ZERO],
    cases(0, adding(2, modulo=[[1, MINUS_ONE]]), adding(2, modulo=[[1, ONE]])),
)

SOUND = {
    "mixture of equalities": (
        [either(Z_IS_X, Z_IS_Y), X_AT_MOST_0, Y_AT_MOST_0, [">", Z]],
        mix(0)
        + identity(
            (1, [3]), (1, [4, 1]), (1, [5, 2]), modulo=[[6, Z], [7, MINUS_ONE], [8, MINUS_ONE]]
        ),
    ),
    "mixture of a nested disjunction": (
        [either(X_POSITIVE, either(both(X_AT_LEAST_0, either()))), X_NEGATIVE],
        mix(0) + identity((1, [1]), (1, [5]), (1, [6]), modulo=[[4, MINUS_X]]),
    ),
    "mixture of nothing": ([either()], mix(0) + identity((1, []), modulo=[[1, ONE]])),
    "quotient": (
        [X_POSITIVE, [">=", {"0 1": 1}], Y_NEGATIVE],
        quotient(ONE, 0)
        + identity((1, [2]), (1, [0, 1], {"3": 1}), modulo=[[3, {"0 1 3": -1, "1": -1}]]),
    ),
    "recall as it is": ([X_POSITIVE, X_AT_MOST_0], NO_SIGN + recall(0, [], 0, 1)),
    "recall renamed": ([Y_AT_MOST_0, Y_POSITIVE], NO_SIGN + recall(0, [[0, 1]], 1, 0)),
    "recall swapped": (
        [[">", {"0": 1, "1": -1}], [">=", {"1": 1, "0": -1}]],
        NO_ORDER + recall(0, [[0, 1], [1, 0]], 0, 1),
    ),
    "recall with two unknowns made one": (
        [[">", {"2": 2}], [">=", {"2": -2}]],
        absurd([[">", {"0": 1, "1": 1}], [">=", {"0": -1, "1": -1}]], adding(0, 1))
        + recall(0, [[0, 2], [1, 2]], 0, 1),
    ),
    "recall with parts reordered and an equality negated": (
        [either(Y_NEGATIVE, Y_POSITIVE), ["=", MINUS_Y]],
        NO_CASE + recall(0, [[0, 1]], 0, 1),
    ),
    "recall from another case": (
        [either(X_POSITIVE, Y_POSITIVE), X_AT_MOST_0, Y_AT_MOST_0],
        cases(0, NO_SIGN + recall(0, [], 3, 1), recall(0, [[0, 1]], 3, 2)),
    ),
    "recall within an infeasible core, which is numbered after it": (
        [[">", Z], [">=", {"2": -1}]],
        absurd([Y_AT_MOST_0, Y_POSITIVE], NO_SIGN + recall(0, [[0, 1]], 1, 0))
        + recall(1, [[1, 2]], 1, 0),
    ),
}

DIFFERENT = "not those of the infeasible core"
# The facts of each of these have a solution, so no proof of them may pass.
MISUSED = {
    "share as strict": (
        [either(X_ZERO, [">=", MINUS_ONE])],
        mix(0) + adding(2, 5),
        "no product is strictly",
    ),
    "strict alternative kept strict": (
        [either(X_POSITIVE, Y_POSITIVE), X_ZERO],
        mix(0) + adding(5, modulo=[[1, {"3": -1}]]),
        "no product is strictly",
    ),
    "weak alternative as an equality": (
        [either(X_AT_LEAST_0), X_POSITIVE],
        mix(0) + adding(1, modulo=[[4, MINUS_ONE], [3, X]]),
        "not of the form p = 0",
    ),
    "alternative without its share": (
        [either(X_AT_LEAST_0, Y_ZERO), X_NEGATIVE],
        mix(0) + adding(1, 5),
        "sum is not 0",
    ),
    "disjunction within an alternative kept": (
        [either(both(either(X_AT_LEAST_0, Y_ZERO))), X_NEGATIVE],
        mix(0) + adding(1, 4, modulo=[[3, MINUS_X]]),
        "no fact 4",
    ),
    "conjunction mixed as a disjunction": (
        [both()],
        mix(0) + identity((1, []), modulo=[[1, ONE]]),
        "not of the form p = 0",
    ),
    "share is an old unknown": (
        [either(X_ZERO), [">", {"2": -1}]],
        mix(0) + adding(1, 2),
        "sum is not 0",
    ),
    "share named before its mixture": (
        [either(X_ZERO), X_POSITIVE],
        have({"3": -1}, ">", identity()) + mix(0) + identity(),
        "no such unknown",
    ),
    "mixture of no fact": ([either(X_ZERO)], mix(1) + identity(), "no fact 1"),
    "mixture counted from the end": ([either(X_ZERO)], mix(-1) + identity(), "no fact -1"),
    "mixture of a truth value": ([either(X_ZERO)], mix(False) + identity(), "no fact False"),
    "mixture kept after have": (
        [either(X_POSITIVE)],
        have(X, ">=", mix(1) + cases(0, adding(5, 1))) + adding(3),
        "no fact 3",
    ),
    "quotient over a weak fact": (
        [X_AT_LEAST_0, X_ZERO],
        quotient(ONE, 0) + identity((1, []), modulo=[[2, ONE], [1, {"3": -1}]]),
        "not known to be positive",
    ),
    "quotient over an equality": (
        [X_ZERO],
        quotient(ONE, 0) + identity((1, []), modulo=[[1, ONE], [0, {"3": -1}]]),
        "not known to be positive",
    ),
    "quotient over a disjunction": (
        [either(X_POSITIVE, X_ZERO)],
        quotient(ONE, 0) + identity(),
        "not known to be positive",
    ),
    "quotient over no fact": ([X_POSITIVE], quotient(ONE, 1) + identity(), "no fact 1"),
    "quotient from the end": ([X_POSITIVE], quotient(ONE, -1) + identity(), "no fact -1"),
    "quotient over a truth value": ([X_POSITIVE], quotient(X, False) + identity(), "no fact False"),
    "quotient of itself": (
        [X_POSITIVE],
        quotient({"0 3": 1, "": 1}, 0) + identity((1, []), modulo=[[1, ONE]]),
        "no such unknown",
    ),
    "quotient of a later one": (
        [[">", ONE]],
        quotient({"4": 1, "": 1}, 0)
        + quotient({"3": 1}, 0)
        + identity((1, []), modulo=[[1, ONE], [2, ONE]]),
        "no such unknown",
    ),
    "two quotients with one unknown": (
        [X_POSITIVE],
        quotient(ONE, 0) + quotient({}, 0) + identity((1, []), modulo=[[1, ONE], [2, MINUS_ONE]]),
        "sum is not 0",
    ),
    "quotient is an old unknown": (
        [[">", ONE], [">", Z]],
        quotient({}, 0) + adding(1, modulo=[[2, MINUS_ONE]]),
        "sum is not 0",
    ),
    "core without a proof": (
        [X_POSITIVE],
        absurd([X_POSITIVE], []) + recall(0, [], 0),
        "left open",
    ),
    "core with a wrong identity": (
        [X_POSITIVE],
        absurd([X_POSITIVE], adding(0)) + recall(0, [], 0),
        "sum is not 0",
    ),
    "wrong core in another case": (
        [either(X_POSITIVE, Y_POSITIVE), X_AT_MOST_0],
        cases(0, absurd([Y_POSITIVE], adding(0)) + adding(2, 1), recall(0, [], 2)),
        "sum is not 0",
    ),
    "core that leans on an outer fact": (
        [X_AT_MOST_0, Y_POSITIVE],
        absurd([X_POSITIVE], adding(0, 2)) + recall(0, [[0, 1]], 1),
        "no fact 2",
    ),
    "core that recalls itself": (
        [X_POSITIVE],
        absurd([X_POSITIVE], recall(0, [], 0)) + recall(0, [], 0),
        "no such infeasible core",
    ),
    "absurd facts kept": ([X_POSITIVE], NO_SIGN + adding(1, 2), "no fact 1"),
    "core with another relation": (
        [X_POSITIVE],
        absurd([["<", X]], identity()) + identity(),
        "absurd: the relation",
    ),
    "core about its own quotient": (
        [X_POSITIVE, Y_POSITIVE],
        absurd(
            [X_POSITIVE, [">", {"3": 1}]],
            quotient({}, 0) + identity((1, [0, 1]), modulo=[[2, MINUS_ONE]]),
        )
        + recall(0, [[3, 1]], 0, 1),
        "no such unknown",
    ),
    "recall of nothing": ([X_POSITIVE], recall(0, []), "no such infeasible core"),
    "recall from the end": (
        [X_POSITIVE],
        NO_SIGN + recall(-1, [], 0, 0),
        "no such infeasible core",
    ),
    "recall of a truth value": (
        [X_POSITIVE],
        NO_SIGN + recall(False, [], 0, 0),
        "no such infeasible",
    ),
    "recall with no facts": ([X_POSITIVE], NO_SIGN + recall(0, []), DIFFERENT),
    "recall with a fact missing": ([X_POSITIVE], NO_SIGN + recall(0, [], 0), DIFFERENT),
    "recall with a fact twice": ([X_POSITIVE], NO_SIGN + recall(0, [], 0, 0), DIFFERENT),
    "recall of a fact from the end": ([X_POSITIVE], NO_SIGN + recall(0, [], 0, -1), "no fact -1"),
    "recall under two renamings": (
        [X_POSITIVE, Y_AT_MOST_0],
        NO_SIGN + recall(0, [[0, 0], [0, 1]], 0, 1),
        DIFFERENT,
    ),
    "recall renamed backwards": (
        [X_POSITIVE, Y_AT_MOST_0],
        NO_SIGN + recall(0, [[1, 0]], 0, 1),
        DIFFERENT,
    ),
    "recall that loses a merged term": (
        [[">", Z], [">=", {"2": 2}]],
        absurd([[">", {"0": -2, "1": 1}], [">=", {"1": -1, "0": 2}]], adding(0, 1))
        + recall(0, [[0, 2], [1, 2]], 0, 1),
        DIFFERENT,
    ),
    "recall that loses a power": (
        [X_NEGATIVE],
        absurd([[">", {"1 1": -1}]], identity((1, [0]), (1, [], Y))) + recall(0, [[1, 0]], 0),
        DIFFERENT,
    ),
    "recall of a sign by a disjunction that has it": (
        [either(X_POSITIVE, Y_ZERO), X_AT_MOST_0],
        NO_SIGN + recall(0, [], 0, 1),
        DIFFERENT,
    ),
    "recall of strict by weak": (
        [X_AT_LEAST_0, X_AT_MOST_0],
        NO_SIGN + recall(0, [], 0, 1),
        DIFFERENT,
    ),
    "recall of an inequality negated": (
        [X_POSITIVE, X_AT_LEAST_0],
        NO_SIGN + recall(0, [], 0, 1),
        DIFFERENT,
    ),
    "recall of an equality by an inequality": (
        [either(X_POSITIVE, X_NEGATIVE), X_AT_LEAST_0],
        NO_CASE + recall(0, [], 0, 1),
        DIFFERENT,
    ),
    "recall of a wider disjunction": (
        [either(X_POSITIVE, X_NEGATIVE, Y_ZERO), X_ZERO],
        NO_CASE + recall(0, [], 0, 1),
        DIFFERENT,
    ),
    "recall of another disjunction": (
        [either(X_POSITIVE, Y_NEGATIVE), X_ZERO],
        NO_CASE + recall(0, [], 0, 1),
        DIFFERENT,
    ),
    "recall of a conjunction by a disjunction": (
        [either(either(X_POSITIVE, X_AT_MOST_0))],
        absurd([either(both(X_POSITIVE, X_AT_MOST_0))], cases(0, adding(1, 2))) + recall(0, [], 0),
        DIFFERENT,
    ),
    "recall of falsity by truth": (
        [both()],
        absurd([either()], cases(0)) + recall(0, [], 0),
        DIFFERENT,
    ),
    **{
        f"recall renaming {pair}": ([X_POSITIVE], NO_SIGN + recall(0, [pair], 0, 0), "no such unk")
        for pair in ([0, 3], [3, 0], [0, -1], [0, True], [0, 1.0], ["0", 1])
    },
}


@pytest.mark.parametrize("name", SOUND)
def test_a_sound_proof_passes_and_needs_each_of_its_facts(name):
    facts, proof = SOUND[name]
    refute(facts, proof)
    for dropped in range(len(facts)):
        with pytest.raises(Rejected):
            refute([*facts[:dropped], [">", ONE], *facts[dropped + 1 :]], proof)


@pytest.mark.parametrize("name", MISUSED)
def test_a_misused_rule_is_rejected_by_name(name):
    facts, proof, reason = MISUSED[name]
    with pytest.raises(Rejected, match=reason):
        refute(facts, proof)


def test_no_unknown_is_new_twice_even_in_another_case_or_an_core():
    halves = mix(0) + identity()
    proof = absurd([either(X_ZERO, Y_ZERO)], halves) + quotient(X, 1) + cases(0, halves, halves)
    facts = [fact(either(X_ZERO, Y_ZERO)), fact([">", Z])]
    parts = list(rules.read(facts, proof, Scope(introduced=Introduced(3))).parts())
    assert [list(p.shares) for p in parts if isinstance(p, Mixture)] == [[3, 4], [6, 7], [8, 9]]
    assert [p.unknown for p in parts if isinstance(p, Quotient)] == [5]
