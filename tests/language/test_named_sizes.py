"""A lemma on named sizes says what its function says on numbers, and at each fixed size."""

import itertools
import random
import re
from fractions import Fraction

import pytest

import qifproof
from qifproof import (
    QifproofError,
    channels,
    distributions,
    gains,
    joints,
    lemma,
    reals,
    stratified_joints,
    vectors,
)
from qifproof.checker.points import evaluate, first_failure
from qifproof.lemmas.tracing import trace
from qifproof.logic.instances import at_sizes
from qifproof.provers.sampling.points import draw

DOMAINS = {
    "p": distributions("n"),
    "q": distributions("n"),
    "c": channels("n", "m"),
    "d": channels("n", 2),
    "e": channels(2, "m"),
    "r": channels("m", "n"),
    "j": joints("n", "m"),
    "g": gains("m", "n"),
    "s": stratified_joints("m", "n", "m"),
    "u": stratified_joints(2, "n", "m"),
    "v": vectors("n", low=-1),
    "k": reals(1),
    "t": reals(0, 1),
}
NAMES = {name: getattr(qifproof, name) for name in qifproof.__all__}
MEASURES = """
    vulnerability(p, g)
    g_flow(j, g)
    g_flow(j, g, additive=True, max_case=True)
    bayes_flow(j.T) + bayes_flow(j, max_case=True)
    bayes_flow(Joint.from_channel(p, c @ r), additive=True)
    capacity(j) + 3 * capacity(j.T, additive=True)
    lift(j)
    parity_gap(j)
    parity_gap(d) + parity_gap(e, outcome=0)
    sum_over(c.axes[1], lambda y: parity_gap(c, outcome=y))
    equal_opportunity_gap(s)
    equalized_odds_gap(s) + sufficiency_gap(u, combine="sum")
    conditional_parity_gap(u, combine="mean") + sufficiency_gap(s, combine="mean")
    max_over(s.axes[0], lambda level: lift(s.given(level))) + lift(s.marginal)
    bayes_flow(u.confusion(0)) + vulnerability(u.T.weights)
    sum_over(j.axes[1], lambda y: j.hyper.outer[y] * vulnerability(j.hyper.inners[y]) ** 2)
    vulnerability(j.hyper.inners[argmax_over(j.axes[1], lambda y: j[0, y])])
    vulnerability(Joint.from_channel(p, d).hyper.inners[argmax_over(d.axes[1], lambda y: d[0, y])])
    ldp_ratio(c)
    ldp_ratio(randomized_response(p.axes[0], k))
    capacity(randomized_response(p.axes[0].size, k) @ c)
    where(is_ldp(c, k), 1, 0) + where(is_ldp(e, k, delta=t), 2, 0)
    bayes_security(c) + 2 * dobrushin(e) + 4 * dobrushin(d)
    total_variation(p, Prior.uniform(p.axes[0])) + hockey_stick(p, q, k)
    chi_squared(p, q)
    where(is_dominated(p, q), 1, 0) + where(is_dominated(v, p), 2, 0)
    where(is_dominated(j, Joint.from_channel(p, c)), 1, 0)
    Vector.from_function(*p.axes, lambda x: v[x] * p[x])[argmax_over(v.axes[0], lambda x: v[x])]
    total_variation(e[0], pushforward(p, c))
    bayes_flow(Joint.from_counts(c)) + lift(StratifiedJoint.from_counts([c, c]).marginal)
    bayes_flow(Joint.from_counts(g))
    Prior.from_function(p.axes[0], lambda x: p[x] ** 2 / sum_over(p.axes, lambda z: p[z] ** 2))[0]
    vulnerability(p, Gain.from_function(*p.axes * 2, lambda w, x: where(w == x, k, -q[w])))
    capacity(Channel.from_function(*c.axes[::-1], lambda y, x: c[x, y]))
    capacity(Channel([p, q])) + capacity(mix(t, c, c @ r @ c))
    capacity(parallel(c, d)) + dobrushin(parallel(d, c))
    capacity(tensor(d, e)) + tensor(e, d).axes[0].size
    where(is_ldp(tensor(e, d), k), 1, 0)
    vulnerability(pushforward(tensor(p, q), tensor(d, d)))
    parallel(d, c)[0, argmax_over(parallel(d, c).axes[1], lambda y: parallel(d, c)[0, y] * (t - 1))]
    tensor(p, q)[argmax_over(tensor(q, p).axes[0], lambda x: tensor(q, p)[x])]
    q[argmax_over(p.axes[0], lambda x: p[x])] + min_over(c.axes, lambda x, y: c[x, y])
    sum_over(c.axes[1], lambda y: p[argmax_over(c.axes[0], lambda x: c[x, y])])
    where(argmax_over(p.axes[0], lambda x: p[x]) == argmax_over(q.axes[0], lambda x: q[x]), 1, 0)
    where(argmax_over(e.axes[0], lambda x: e[x, 0]) != 0, 1 / e.axes[1].size, 1 / e.axes[0].size)
    where(for_some(p.axes * 2, lambda x, z: all_of(x != z, p[x] == q[z])), 1, 0)
    where(p == q, 1, 0)
    where(all_of(is_distribution(c), c.axes[0].size >= c.axes[1].size), 1, 0)
"""


def claim_of(text):
    used = {name: domain for name, domain in DOMAINS.items() if re.search(rf"\b{name}\b", text)}
    return lemma(**used, value=reals())(
        eval(f"lambda {', '.join(used)}, value: {text}", NAMES)
    ).claims[0]


@pytest.mark.parametrize("measure", [line.strip() for line in MEASURES.strip().splitlines()])
def test_a_measure_is_the_same_on_numbers_at_a_fixed_size_and_at_every_size(measure):
    claim, rng = claim_of(f"({measure}) == value"), random.Random(0)
    function = eval(f"lambda {', '.join(claim.domains)}: {measure}", NAMES)
    general, defined = trace(claim), 0
    assert not general.remarks
    for sizes in itertools.product((1, 2, 3), repeat=len(claim.sizes)):
        fixed = claim.at(sizes)
        statements = [at_sizes(general.statement, sizes)]
        if sizes in ((1,), (2,), (3,), (1, 1), (2, 3), (3, 2)):
            statements.append(trace(fixed).statement)
        for _ in range(5):
            *point, _ = draw(list(fixed.domains.values()), rng.randrange)
            try:
                value = function(**fixed.arguments([*point, 0]))
            except (ZeroDivisionError, QifproofError):
                value = None
            defined += value is not None
            for statement in statements:
                failed = first_failure(statement, [*point, value or Fraction(0)])
                if value is None:
                    assert statement.steps[failed].kind in ("division", "require")
                else:
                    assert failed is None
                    assert not evaluate(statement, [*point, value + 1])[
                        statement.steps[-1].condition
                    ]
    assert defined


@pytest.mark.parametrize(
    "condition",
    [
        "for_all(p.axes * 2, lambda x, z: implies(x != z, p[x] + p[z] <= value))",
        "for_all(p.axes * 2, lambda x, z: any_of(x == z, p[x] <= value))",
        "sum_over(p.axes, lambda x: where(x == 0, 0, where(p[x] > value, 1, 0))) <= value",
        "implies(argmax_over(p.axes[0], lambda x: p[x]) == 0, p[0] >= value)",
        "implies(p.axes[0].size >= 2, p[0] <= value)",
        "assume(p.axes[0].size != 2) or p[0] <= value",
    ],
)
def test_comparing_indices_and_sizes_draws_no_remark(condition):
    claim = claim_of(condition)
    for each in claim, claim.at([1]), claim.at([3]):
        assert trace(each).remarks == ()


def test_a_real_variable_with_the_name_of_a_size_draws_a_remark():
    @lemma(c=channels("n", "m"), n=reals(1), m=distributions("n"))
    def claim(c, n, m):
        return c[0, 0] * m[0] <= n

    [remark] = trace(claim.claims[0]).remarks
    assert "The variable n is unrelated to the size n" in str(remark)


def test_on_a_fixed_axis_python_may_compare_indices():
    claim = claim_of(
        "sum_over(e.axes[:1] * 2, lambda x, z: e[x, 0] if x < z or x == 1 else 0) <= value"
    )
    assert trace(claim).remarks == ()
