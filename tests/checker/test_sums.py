"""Each rule for named sizes, used rightly and then misused. The axes are n (0) and m (1).

The facts of each misuse have a solution at some size, or the step is ill-formed.
"""

import pytest

from qifproof.checker import rules
from qifproof.checker.budget import MAX_WORK, Budget
from qifproof.checker.facts import Junction, Sign, every
from qifproof.checker.families import Symbol
from qifproof.checker.polynomials import Rejected, read_polynomial
from qifproof.checker.proofs import Scope
from qifproof.checker.sums import FREE, MAX_BOUND, STATED, parameter, substituted

N, M = 0, 1


def symbol(*axes, axis=None):
    return Symbol("entry", tuple(parameter(a, k) for k, a in enumerate(axes)), axis=axis)


SYMBOLS = {
    "first": symbol(axis=N),
    "first of m": symbol(axis=M),
    "a": symbol(axis=N),
    "w": symbol(N, axis=N),
    "v": symbol(N, N, axis=N),
    "f": symbol(N),
    "g": symbol(M),
    "h": symbol(N, N),
}
FIRST, FIRST_OF_M, A = [0], [1], [2]
w, v, f, g, h = (lambda *indices, number=number: [number, *indices] for number in range(3, 8))
SCOPE = Scope(tuple(SYMBOLS.values()))


def refute(facts, proof):
    scope = Scope(SCOPE.symbols, budget=Budget(MAX_WORK))
    for step in rules.read(facts, proof, scope).identities():
        rules.identity(step, scope)


def term(coefficient, *factors, over=()):
    return [coefficient, list(over), *factors]


def sign(relation, *terms, within=()):
    """Variable k is on axis `within[k]`, and those that a term is summed over come next."""
    scope, variables = SCOPE.opening(within)
    stated = {variable: (STATED, *variable[1:]) for variable in variables}
    return Sign(substituted(scope.polynomial(terms), stated), relation)


def for_all(axes, relation, *terms):
    variables = [(STATED, axis, k) for k, axis in enumerate(axes)]
    return every(variables, sign(relation, *terms, within=axes))


def identity(*products, modulo=()):
    return [{"identity": list(products), "modulo": list(modulo)}]


def adding(*citations):
    return identity(*([1, [citation]] for citation in citations))


def summed(axes, *body):
    return {"sum": axes, "of": list(body)}


def have(axes, relation, terms, by):
    return [{"for": axes, "have": terms, "is": relation, "by": by}]


def replace(old, new, since, within):
    return [{"replace": old, "with": new, "since": since, "in": within}]


def same(i, j):
    return ["=", i, j]


F_POSITIVE, F_AT_LEAST_0 = (for_all([N], relation, term(1, f(0))) for relation in (">", ">="))
F_AT_MOST_0 = for_all([N], ">=", term(-1, f(0)))
H_AT_LEAST_0 = for_all([N, N], ">=", term(1, h(0, 1)))
DIAGONAL_AT_LEAST_0 = for_all([N], ">=", term(1, h(0, 0)))
SUM_NEGATIVE, SUM_AT_MOST_0 = (sign(r, term(-1, f(0), over=[N])) for r in (">", ">="))
F_OF_A_NEGATIVE, F_OF_FIRST_AT_LEAST_0 = sign(">", term(-1, f(A))), sign(">=", term(1, f(FIRST)))
A_IS_FIRST = sign("=", term(1, same(A, FIRST)), term(-1))
AT_MOST_1 = for_all([N, N], ">=", term(1), term(-1, same(0, 1)))
SUMMING = identity(summed([N], 1, [[0, 0]]), [1, [1]])
X, Y = (STATED, N, 0), (STATED, N, 1)
# For each x, f(x) > 0 or h(x, y) > 0 for all y.
NESTED = every(
    [X],
    Junction(
        "or",
        (
            sign(">", term(1, f(0)), within=[N]),
            every([Y], sign(">", term(1, h(0, 1)), within=[N, N])),
        ),
    ),
)


def nested_cases(x, y):
    return [{"cases": [0, x], "each": [adding(3, [1, x]), adding([3, y], 2)]}]


def contradiction(*terms):
    """The sum of the terms is positive. Only if it is 0 in normal form does that refute itself."""
    return [sign(">", *terms)], adding(0)


SOUND = {
    "instance": ([F_AT_LEAST_0, F_OF_A_NEGATIVE], adding([0, A], 1)),
    "instance at a witness": (
        [H_AT_LEAST_0, sign(">", term(-1, h(A, w(A))))],
        adding([0, A, w(A)], 1),
    ),
    "sum": ([F_AT_LEAST_0, SUM_NEGATIVE], SUMMING),
    "a sum of positive terms is positive": ([F_POSITIVE, SUM_AT_MOST_0], SUMMING),
    "an axis is not empty": (
        [sign(">=", term(-1, over=[M]))],
        identity(summed([M], 1, []), [1, [0]]),
    ),
    "summed square": (
        [sign(">", term(-1, f(0), f(0), over=[N]))],
        identity(summed([N], 1, [], [term(1, f(0))]), [1, [0]]),
    ),
    "summed equality": (
        [for_all([N], "=", term(1, f(0))), sign(">", term(1, f(0), h(0, 0), over=[N]))],
        identity([1, [1]], modulo=[summed([N], [0, 0], [term(-1, h(0, 0))])]),
    ),
    "an index is put under a sum without capture": (
        [
            for_all([N], ">=", term(1, h(0, 1), over=[N])),
            sign(">", term(-1, f(0), h(0, 1), over=[N, N])),
            F_AT_LEAST_0,
        ],
        identity(summed([N], 1, [[0, 0], [2, 0]]), [1, [1]]),
    ),
    "a sum is at least one of its terms": (
        [F_AT_LEAST_0, AT_MOST_1, sign(">", term(1, f(A)), term(-1, f(0), over=[N]))],
        identity(summed([N], 1, [[0, 0], [1, 0, A]]), [1, [2]]),
    ),
    "exchange": contradiction(term(1, h(0, 1), over=[N, N]), term(-1, h(1, 0), over=[N, N])),
    "exchange across axes": contradiction(
        term(1, f(0), g(1), over=[N, M]), term(-1, g(0), f(1), over=[M, N])
    ),
    "one term of a sum": contradiction(term(1, same(0, A), f(0), over=[N]), term(-1, f(A))),
    "one term, at another variable": contradiction(
        term(1, same(0, w(1)), h(0, 1), over=[N, N]), term(-1, h(w(0), 0), over=[N])
    ),
    "sameness is symmetric and idempotent": contradiction(
        term(1, same(A, FIRST), same(FIRST, A)), term(-1, same(A, FIRST), same(A, A))
    ),
    "a product is in normal form without a sum too": (
        [sign(">", term(1, same(A, FIRST))), sign(">=", term(-1, same(A, FIRST)))],
        identity([1, [0, 0]], [1, [1]]),
    ),
    "have for all": (
        [H_AT_LEAST_0, sign(">", term(-1, h(0, 0), over=[N]))],
        have([N], ">=", [term(1, h(0, 0))], adding([0, 0, 0], 2))
        + identity(summed([N], 1, [[2, 0]]), [1, [1]]),
    ),
    "have within have": (
        [H_AT_LEAST_0, sign(">", term(-1, h(A, 0), over=[N]))],
        have(
            [N],
            ">=",
            [term(1, h(0, 1), over=[N])],
            have([N], ">=", [term(1, h(0, 1))], adding([0, 0, 1], 3))
            + identity(summed([N], 1, [[3, 1]]), [1, [2]]),
        )
        + adding([2, A], 1),
    ),
    "cases of an instance": (
        [NESTED, F_AT_MOST_0, sign(">=", term(-1, h(A, FIRST)))],
        nested_cases(A, FIRST),
    ),
    "replace": (
        [A_IS_FIRST, F_OF_A_NEGATIVE, F_OF_FIRST_AT_LEAST_0],
        replace(A, FIRST, 0, 1) + adding(2, 3),
    ),
    "replace within an index": (
        [A_IS_FIRST, sign(">", term(-1, f(w(A)))), sign(">=", term(1, f(w(FIRST))))],
        replace(FIRST, A, 0, 2) + adding(1, 3),
    ),
}

NOT_0, WRONG_AXIS, NOT_IN_SCOPE = "sum is not 0", "not on the right axis", "not in scope"
UNSOUND = {
    "instance at another index": ([F_AT_LEAST_0, F_OF_A_NEGATIVE], adding([0, FIRST], 1), NOT_0),
    "instance on another axis": (
        [F_AT_LEAST_0, F_OF_A_NEGATIVE],
        adding([0, FIRST_OF_M], 1),
        WRONG_AXIS,
    ),
    "instance at a number": ([F_AT_LEAST_0, F_OF_A_NEGATIVE], adding([0, f(A)], 1), WRONG_AXIS),
    "no index": ([F_AT_LEAST_0, F_OF_A_NEGATIVE], adding(0, 1), "not one for each variable"),
    "an index too many": ([F_OF_A_NEGATIVE], adding([0, A]), "not one for each variable"),
    "a witness without its index": ([F_AT_LEAST_0], adding([0, w()]), "not one for each"),
    "a witness of another axis's index": ([F_AT_LEAST_0], adding([0, w(FIRST_OF_M)]), WRONG_AXIS),
    "no such symbol": ([F_AT_LEAST_0], adding([0, [len(SYMBOLS)]]), "no such symbol"),
    "a variable written as a term": ([F_AT_LEAST_0], adding([0, [FREE, N, 0]]), "no such symbol"),
    "a variable that nothing opened": ([F_POSITIVE, F_AT_MOST_0], adding([0, 0]), NOT_IN_SCOPE),
    "a variable counted from the end": (
        [F_POSITIVE, SUM_AT_MOST_0],
        identity(summed([N], 1, [[0, -1]]), [1, [1]]),
        NOT_IN_SCOPE,
    ),
    "a variable of the product before": (
        [F_POSITIVE, F_AT_MOST_0],
        identity(summed([N], 1, [[0, 0]]), [1, [[1, 0]]]),
        NOT_IN_SCOPE,
    ),
    "the diagonal for all pairs": (
        [DIAGONAL_AT_LEAST_0, sign(">", term(-1, h(0, 1), over=[N, N]))],
        identity(summed([N, N], 1, [[0, 0]]), [1, [1]]),
        NOT_0,
    ),
    "a sum with a term that is only at least 0": (
        [F_AT_LEAST_0, SUM_AT_MOST_0],
        SUMMING,
        "no product is strictly positive",
    ),
    "a summed square as positive": (
        [sign(">=", term(-1, f(0), f(0), over=[N]))],
        identity(summed([N], 1, [], [term(1, f(0))]), [1, [0]]),
        "no product is strictly positive",
    ),
    "a negative weight under a sum": (
        [F_POSITIVE, sign(">", term(1, f(0), over=[N]))],
        identity(summed([N], -1, [[0, 0]]), [1, [1]]),
        "weight is not positive",
    ),
    "a sum over another axis": (
        [F_POSITIVE, SUM_AT_MOST_0],
        identity(summed([M], 1, [[0, 0]]), [1, [1]]),
        WRONG_AXIS,
    ),
    "a sum over no axis of the claim": ([F_POSITIVE], identity(summed([2], 1, [])), "no such axis"),
    "a sum over None": ([F_POSITIVE], identity(summed([None], 1, [])), "no such axis"),
    "a sum over True": ([F_POSITIVE], identity(summed([True], 1, [])), "no such axis"),
    "a sum of a constant as the constant": (*contradiction(term(1, over=[N]), term(-1)), NOT_0),
    "one size for another": (*contradiction(term(1, over=[N]), term(-1, over=[M])), NOT_0),
    "a size for its square": (*contradiction(term(1, over=[N, N]), term(-1, over=[N])), NOT_0),
    "the square of a sum as the sum of squares": (
        [sign(">", term(-1, f(0), f(0), over=[N]), term(1, f(0), f(1), over=[N, N]))],
        identity([1, [0]]),
        NOT_0,
    ),
    "a product of two sums, with one index captured": (
        [
            sign(">", term(1, f(0), over=[N])),
            sign(">", term(1, h(0, 0), over=[N])),
            sign(">=", term(-1, f(0), h(0, 0), over=[N])),
        ],
        identity([1, [0, 1]], [1, [2]]),
        NOT_0,
    ),
    "a product of two sums, captured as it is summed": (
        [
            for_all([N], ">", term(1, h(0, 1), over=[N])),
            for_all([N], ">", term(1, h(1, 0), over=[N])),
            sign(">=", term(-1, h(0, 1), h(1, 0), over=[N, N])),
        ],
        identity(summed([N], 1, [[0, 0], [1, 0]]), [1, [2]]),
        NOT_0,
    ),
    "an index captured by the sum that it is put under": (
        [
            for_all([N], ">=", term(1, h(0, 1), over=[N])),
            sign(">", term(-1, h(0, 0), over=[N, N])),
        ],
        SUMMING,
        NOT_0,
    ),
    "a transpose": (
        *contradiction(term(1, f(0), h(0, 1), over=[N, N]), term(-1, f(0), h(1, 0), over=[N, N])),
        NOT_0,
    ),
    "fixed points counted as one": (
        *contradiction(term(1, same(0, w(0)), over=[N]), term(-1)),
        NOT_0,
    ),
    "a witness solved for its index": (
        *contradiction(term(1, same(w(0), A), over=[N]), term(-1)),
        NOT_0,
    ),
    "two indices taken to differ": (*contradiction(term(1, same(A, FIRST))), NOT_0),
    "two indices taken to be the same": (*contradiction(term(-1, same(A, FIRST)), term(1)), NOT_0),
    "indices of two axes compared": (
        [F_POSITIVE],
        identity([1, [], [term(1, same(FIRST, FIRST_OF_M))]]),
        WRONG_AXIS,
    ),
    "an index as a factor": ([F_POSITIVE], identity([1, [], [term(1, A)]]), "index is no number"),
    "have for all, from one index": (
        [F_OF_FIRST_AT_LEAST_0, F_OF_A_NEGATIVE],
        have([N], ">=", [term(1, f(0))], adding(0, 2)) + adding([2, A], 1),
        NOT_0,
    ),
    # With f(x) < 0 assumed, the inner step would generalise it if its variable were x again.
    "have for all, of a variable that is in use": (
        [F_OF_FIRST_AT_LEAST_0, F_OF_A_NEGATIVE],
        have(
            [N],
            ">=",
            [term(1, f(0))],
            have([N], ">", [term(-1, f(1))], adding(2, 3)) + adding([3, FIRST], 0),
        )
        + adding([2, A], 1),
        NOT_0,
    ),
    "have for all, citing the outer variable as its own": (
        [F_OF_FIRST_AT_LEAST_0, F_OF_A_NEGATIVE],
        have(
            [N],
            ">=",
            [term(1, f(0))],
            have([N], ">", [term(-1, f(0))], adding(2, 3)) + adding([3, FIRST], 0),
        )
        + adding([2, A], 1),
        "not one for each variable",
    ),
    "a sum over a variable that is in use": (
        [sign(">=", term(1, f(0), over=[N])), F_OF_A_NEGATIVE],
        have([N], ">=", [term(1, f(0))], identity(summed([N], 1, [2]), [1, [0]]))
        + adding([2, A], 1),
        NOT_0,
    ),
    "two new variables as one": (
        [DIAGONAL_AT_LEAST_0, sign(">", term(-1, h(A, FIRST)))],
        have([N, N], ">=", [term(1, h(0, 1))], adding([0, 0], 2)) + adding([2, A, FIRST], 1),
        NOT_0,
    ),
    "a variable after its have": (
        [F_POSITIVE, F_AT_MOST_0],
        have([N], ">=", [term(1, f(0))], adding([0, 0], [1, 0])) + adding([0, 0], [1, 0]),
        NOT_IN_SCOPE,
    ),
    "a have without its variables": (
        [F_POSITIVE],
        have([], ">=", [term(1, f(0))], adding([0, 0], 1)) + adding(1),
        NOT_IN_SCOPE,
    ),
    "cases at one index, closed at another": (
        [NESTED, F_AT_MOST_0, sign(">=", term(-1, h(A, FIRST)))],
        nested_cases(FIRST, A),
        NOT_0,
    ),
    "cases for all indices at once": (
        [NESTED],
        [{"cases": 0, "each": [adding(1), adding(1)]}],
        "not one for each variable",
    ),
    "a quantified case as a sign": (
        [NESTED, F_AT_MOST_0],
        [{"cases": [0, A], "each": [adding(2, [1, A]), adding(2)]}],
        "not one for each variable",
    ),
    "replace, since they differ": (
        [sign("=", term(1, same(A, FIRST))), F_OF_A_NEGATIVE, F_OF_FIRST_AT_LEAST_0],
        replace(A, FIRST, 0, 1) + adding(2, 3),
        "the indices may differ",
    ),
    "replace, since of two others": (
        [A_IS_FIRST, F_OF_A_NEGATIVE, sign(">=", term(1, f(w(A))))],
        replace(A, w(A), 0, 1) + adding(2, 3),
        "the indices may differ",
    ),
    "replace, since an inequality": (
        [sign(">=", term(-1, same(A, FIRST)), term(1)), F_OF_A_NEGATIVE, F_OF_FIRST_AT_LEAST_0],
        replace(A, FIRST, 0, 1) + adding(2, 3),
        "not of the form p = 0",
    ),
    "replace, since 0 = 0": (
        [sign("="), F_OF_A_NEGATIVE, F_OF_FIRST_AT_LEAST_0],
        replace(A, FIRST, 0, 1) + adding(2, 3),
        "the indices may differ",
    ),
    "replace across axes": ([A_IS_FIRST], replace(A, FIRST_OF_M, 0, 0) + adding(1), WRONG_AXIS),
    "replace a number": ([A_IS_FIRST], replace(f(A), f(FIRST), 0, 0) + adding(1), WRONG_AXIS),
}


@pytest.mark.parametrize("name", SOUND)
def test_a_rule_used_rightly_is_accepted_and_needs_each_fact(name):
    facts, proof = SOUND[name]
    refute(facts, proof)
    for place in range(len(facts)):
        with pytest.raises(Rejected):
            refute([*facts[:place], sign(">", term(1)), *facts[place + 1 :]], proof)


@pytest.mark.parametrize("name", UNSOUND)
def test_a_rule_misused_is_rejected(name):
    facts, proof, reason = UNSOUND[name]
    with pytest.raises(Rejected, match=reason):
        refute(facts, proof)


@pytest.mark.parametrize(
    "proof",
    [
        have([N], ">", {"": 1}, adding(0)) + adding(0),
        replace(FIRST, FIRST, 0, 0) + adding(0),
        identity(summed([], 1, [0])),
        identity(summed([N], 1, [0])),
        adding([0]),
    ],
    ids=["for", "replace", "empty sum", "sum", "citation"],
)
def test_version_1_has_none_of_these_rules(proof):
    facts = [Sign(read_polynomial({}), ">")]
    rules.identity(rules.read(facts, adding(0), Scope()).last)
    # `check` reports the second as a malformed certificate.
    with pytest.raises((Rejected, ValueError)):
        rules.read(facts, proof, Scope())


def tree(depth, leaf):
    return v(tree(depth - 1, leaf), tree(depth - 1, leaf)) if depth else leaf


def chain(length):
    return w(chain(length - 1)) if length else A


def wide(count, start=0):
    return [term(1, h(chain(k % 20), chain(start + k // 20))) for k in range(count)]


def squaring(*terms):
    return identity([1, [], list(terms)])


UNPROVED = identity()
DOUBLING = have([], "=", [term(1, same(A, v(A, A))), term(-1)], UNPROVED)
TOO_MUCH = {
    "bound indices": (squaring(term(1, over=[N] * (MAX_BOUND + 1))), "too many indices"),
    "bound indices of a product": (
        identity(summed([N], 1, [], [term(1, over=[N] * (MAX_BOUND // 2 + 1))])),
        "too many indices",
    ),
    "variables": (have([N] * 100_000, ">", [], UNPROVED) + UNPROVED, "too many variables"),
    "an index that sums make exponentially long": (
        squaring(term(1, *(same(k, tree(3, k + 1)) for k in range(11)), f(0), over=[N] * 12)),
        "index is too long",
    ),
    "an index that replacing makes exponentially long": (
        DOUBLING
        + [replace(A, v(A, A), 1, position)[0] for position in (0, *range(2, 50))]
        + UNPROVED,
        "index is too long",
    ),
    "factors": (squaring(term(1, *[f(A)] * 10_000)), "too much work"),
    "terms of a product": (
        identity(summed([N], 1, [], wide(35), wide(35, 2))),
        "too much work",
    ),
    "steps": (have([], ">", [], UNPROVED) * 10_000 + UNPROVED, "too much work"),
    "instances of a long fact": (
        have([N], ">", [term(1, f(0), each[2]) for each in wide(200)], UNPROVED)
        + identity([1, [[1, chain(50)]] * 1000]),
        "too much work",
    ),
}


@pytest.mark.parametrize("name", TOO_MUCH)
def test_a_proof_past_a_limit_is_rejected_before_the_work_is_done(name):
    proof, reason = TOO_MUCH[name]
    with pytest.raises(Rejected, match=f"limit: .*{reason}"):
        refute([F_OF_A_NEGATIVE], proof)
