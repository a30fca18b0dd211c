"""Quantifiers, suprema and powers on numbers, and the slips that tracing refuses."""

from fractions import Fraction

import pytest

from qifproof import (
    Channel,
    Prior,
    QifproofError,
    channels,
    distributions,
    entropy,
    events,
    for_all,
    for_some,
    infimum,
    lemma,
    log,
    mappings,
    naturals,
    parallel,
    parallel_power,
    reals,
    refines,
    shannon_capacity,
    sum_over,
    supremum,
    tensor,
    tensor_power,
    total_variation,
)
from qifproof.checker.certificate import check_proofs
from qifproof.checker.polynomials import Rejected
from qifproof.lemmas.tracing import trace

P, Q = Prior(["1/2", "1/3", "1/6"]), Prior(["1/4", "1/4", "1/2"])
NOISY, IDENTITY = Channel([["3/4", "1/4"], ["1/4", "3/4"]]), Channel([[1, 0], [0, 1]])


def difference(event):
    return sum_over(P.axes[0], lambda x: event[x] * (P[x] - Q[x]))


def test_a_finite_domain_is_gone_through():
    assert supremum(events(3), difference) == total_variation(P, Q)
    assert infimum(events(P.axes[0]), difference) == -total_variation(P, Q)
    assert supremum(events(3), difference, where=lambda s: s[2] == 1) == 0
    assert for_all(mappings(2, 3), lambda f: sum(f.entries) == 2)
    assert not for_some((events(2), events(2)), lambda s, t: s[0] + t[1] == 3)


def test_a_supremum_of_nothing_is_undefined():
    with pytest.raises(ZeroDivisionError):
        supremum(events(2), lambda s: s[0], where=lambda s: s[0] == 2)


@pytest.mark.parametrize(
    ("call", "reason"),
    [
        (lambda: for_all(reals(0, 1), lambda x: x <= 1), "infinitely many"),
        (lambda: supremum(distributions(2), entropy), "infinitely many"),
        (lambda: for_some(naturals(), lambda n: n == 3), "infinitely many"),
        (lambda: for_all(events(40), lambda s: s[0] <= 1), "more than 100,000"),
        (lambda: for_all(events("n"), lambda s: s[0] <= 1), "every size 'n'"),
        (lambda: shannon_capacity(Channel([[1, 0], ["1/2", "1/2"]])), "no closed form"),
        (lambda: tensor_power(P, Fraction(3, 2)), "a whole constant"),
        (lambda: tensor_power(P, 60), "past the limit"),
        (lambda: tensor_power(P, 10**9), "past the limit"),
        (lambda: tensor_power([1, 0], 2), "takes a table"),
        (lambda: parallel_power(P, 2), "expected a Channel"),
        (lambda: naturals(-1), "from 0 up"),
        (lambda: supremum(3, entropy), "takes a domain and a function"),
        (lambda: for_all(events(2), lambda s, t: True), "takes a domain and a function"),
    ],
)
def test_what_cannot_be_computed_exactly_is_refused_with_the_reason(call, reason):
    with pytest.raises(QifproofError, match=reason):
        call()


def test_refinement_is_decided():
    assert refines(IDENTITY, NOISY) is True
    assert refines(NOISY, IDENTITY) is False


def test_shannon_capacity_is_exact_where_a_uniform_prior_attains_it():
    assert shannon_capacity(NOISY) == log(2) - entropy(NOISY[0])
    with_a_useless_row = Channel([[1, 0], [0, 1], ["1/2", "1/2"]])
    assert shannon_capacity(with_a_useless_row, base=2) == 1


def test_powers_are_repeated_products():
    assert tensor_power(P, 1) == P
    assert tensor_power(P, 3) == tensor(tensor(P, P), P)
    assert parallel_power(NOISY, 2) == parallel(NOISY, NOISY)
    with pytest.raises(ZeroDivisionError):
        tensor_power(P, 0)


def test_a_lemma_on_numbers_knows_what_its_sizes_stand_for():
    @lemma(p=distributions("n"))
    def within_one(p):
        return for_all(events("n"), lambda s: sum_over(p.axes[0], lambda x: s[x] * p[x]) < 1)

    assert within_one(P) is False


@pytest.mark.parametrize(
    ("domains", "body", "fix"),
    [
        ("x=reals()", "for_all(reals(), lambda y: assume(y > x))", "cannot be inside a lambda"),
        (
            "x=reals()",
            "all_of(for_all(reals(), lambda y: (kept.append(y), y == y)[1]), kept[-1] > x)",
            "belongs to its lambda",
        ),
        ("x=reals()", "for_all(convex_functions(), lambda f: f(x) == f(x))", "numbers or tables"),
        ("x=reals(1)", "entropy(tensor_power(Prior([1]), x)) == 0", "from naturals()"),
        ("x=naturals(2)", "entropy(tensor_power(Prior([1]), x - 1)) == 0", "with n and n + 1"),
        ("x=naturals(1)", "entropy(tensor_power(Prior([1]), 2 * x)) == 0", "from naturals()"),
        ("x=channels('n', 'm')", "for_some(channels('k', 'm'), lambda r: x @ r == x)", "one name"),
        ("x=reals()", "for_all(reals(), lambda y: use(other, y=y))", "Move it to `by`"),
    ],
)
def test_a_slip_is_refused_with_its_fix(refusal, domains, body, fix):
    before = "kept = []\n@lemma(y=reals())\ndef other(y): return y * y >= 0\n"
    assert fix in refusal(f"{before}@lemma({domains})\ndef claim(x): return {body}  # here")


@pytest.mark.parametrize(
    ("by", "fix"), [("lambda x, z: z", "the parameter z"), ("lambda x: {'z': x}", "for 'z'")]
)
def test_by_names_only_variables_that_there_are(refusal, by, fix):
    claim = "def claim(x): return for_some(reals(), lambda y: y > x)"
    assert fix in refusal(f"@lemma(x=reals(), by={by})  # here\n{claim}")


def test_powers_with_other_exponents_share_no_axis():
    @lemma(p=distributions("m"), n=naturals(1), k=naturals(1))
    def apart(p, n, k):
        return total_variation(tensor_power(p, n), tensor_power(p, k)) == 0

    with pytest.raises(QifproofError):
        trace(apart.claims[0])


def test_two_powers_are_one_variable_only_if_their_bases_are_the_same():
    @lemma(p=distributions("m"), q=distributions("m"), c=channels("m", "m"), n=naturals(1))
    def several(p, q, c, n):
        tables = [p, q, p, Prior.from_function(p.axes[0], lambda x: q[x]), Prior(c[0])]
        return sum(entropy(tensor_power(each, n)) for each in tables) >= 0

    variables = trace(several.claims[0]).variables
    assert sum(bool(each.power) for each in variables.each.values()) == 3
    assert len(variables.powers_of_axes) == 1


def digest(function, **domains):
    return trace(lemma(**domains)(function).claims[0]).statement.digest


def test_the_digest_tells_quantifiers_and_domains_apart():
    unit = reals(0, 1)
    each = [
        digest(lambda: for_all(unit, lambda x: for_some(unit, lambda y: x <= y))),
        digest(lambda: for_some(unit, lambda x: for_all(unit, lambda y: x <= y))),
        digest(lambda: for_some(unit, lambda y: for_all(unit, lambda x: x <= y))),
        digest(lambda: for_all(reals(0, 2), lambda x: for_some(unit, lambda y: x <= y))),
        digest(lambda n: n * n >= n, n=naturals()),
        digest(lambda n: n * n >= n, n=reals(0)),
    ]
    assert len(set(each)) == len(each)


@pytest.mark.parametrize(
    "stated",
    [
        lemma(x=reals())(lambda x: for_some(reals(), lambda y: y > x)),
        lemma(n=naturals())(lambda n: n >= 0),
    ],
)
def test_the_checker_refuses_the_statement_itself(stated):
    with pytest.raises(Rejected, match="unknown operation"):
        check_proofs(trace(stated.claims[0]).statement, [{}])
