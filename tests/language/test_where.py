"""`where=` on sums, extremes and quantifiers, and the domains of zeros and ones."""

import itertools
from fractions import Fraction

import pytest

from qifproof import (
    Prior,
    distributions,
    events,
    for_all,
    for_some,
    lemma,
    log,
    mappings,
    max_over,
    min_over,
    require,
    sum_over,
    vectors,
)
from qifproof.checker.points import first_failure
from qifproof.lemmas.tracing import trace
from qifproof.logic.instances import at_sizes
from qifproof.provers.sampling.points import sample
from qifproof.provers.sampling.testing import outcome_at, outcome_of
from qifproof.verification.mutation.rerunning import follow, values_at


def test_on_numbers_the_other_indices_are_never_run():
    p = Prior(["1/4", 0, "3/4"])

    def occurs(x):
        return p[x] > 0

    assert sum_over(p.axes, lambda x: 1 / p[x], where=occurs) == Fraction(16, 3)
    assert max_over(p.axes, lambda x: -1 / p[x], where=occurs) == Fraction(-4, 3)
    assert min_over(p.axes, lambda x: p[x], where=occurs) == Fraction(1, 4)
    assert for_all(p.axes, lambda x: log(p[x]) < 0, where=occurs) is True
    assert for_some(p.axes, lambda x: p[x] == 0, where=occurs) is False


def test_over_no_index():
    axes, never = Prior([1]).axes, lambda x: False
    assert sum_over(axes, lambda x: 1, where=never) == 0
    assert for_all(axes, never, where=never) is True
    assert for_some(axes, lambda x: True, where=never) is False
    with pytest.raises(ZeroDivisionError, match="some index"):
        max_over(axes, lambda x: 1, where=never)


def positive(v):
    return lambda x: v[x] > 0


def with_steps(v):
    for_all(v.axes, lambda x: require(v[x] > 1), where=positive(v))
    return v[0] > 0


BODIES = {
    "sum": lambda v: sum_over(v.axes, lambda x: 1 / v[x], where=positive(v)) <= 1,
    "wrong guard": lambda v: sum_over(v.axes, lambda x: 1 / v[x], where=lambda x: v[x] < 1) <= 0,
    "negative maximum": lambda v: (
        max_over(v.axes, lambda x: -1 / v[x], where=positive(v)) < -Fraction(1, 2)
    ),
    "positive minimum": lambda v: min_over(v.axes, lambda x: v[x], where=positive(v)) > 1,
    "all": lambda v: for_all(v.axes, lambda x: log(v[x]) > 0, where=positive(v)),
    "some": lambda v: for_some(v.axes, lambda x: 1 / v[x] < 1, where=positive(v)),
    "other indices": lambda v: for_all(
        v.axes, lambda x: max_over(v.axes, lambda z: v[z], where=lambda z: z != x) >= v[x]
    ),
    "nested": lambda v: for_all(
        v.axes,
        lambda x: sum_over(v.axes, lambda z: 1 / (v[z] * v[x]), where=positive(v)) < 1,
        where=positive(v),
    ),
    "steps": with_steps,
}


@pytest.mark.parametrize("name", BODIES)
def test_the_function_its_traces_and_its_rerun_agree_everywhere(name):
    body, outcomes = BODIES[name], set()
    [general] = lemma(v=vectors("n"))(lambda v: body(v)).claims
    for size in 1, 2, 3:
        fixed = general.at([size])
        statements = at_sizes(trace(general).statement, (size,)), trace(fixed).statement
        for point in itertools.product(map(Fraction, (-1, 0, 1, 2)), repeat=size):
            outcome = outcome_of(fixed, point)
            outcomes.add(outcome)
            for statement in statements:
                assert outcome_at(statement, first_failure(statement, point)) == outcome
            if outcome == "holds":
                values = values_at(trace(general), fixed.arguments(point))
                assert follow(trace(general).entries, values) is True
    assert len(outcomes) > 1 and not trace(general).remarks


def test_a_constant_that_python_cannot_divide_is_undefined_only_where_it_counts():
    @lemma(p=distributions(2))
    def reciprocals(p):
        return sum_over(p.axes, lambda x: Fraction(1, int(x)), where=positive(p)) == 1

    statement = trace(reciprocals.claims[0]).statement
    points = [(Fraction(0), Fraction(1)), (Fraction(1), Fraction(0))]
    outcomes = [outcome_at(statement, first_failure(statement, point)) for point in points]
    assert outcomes == ["holds", "undefined"]


@pytest.mark.parametrize(("domain", "count"), [(events(3), 8), (mappings(2, 3), 9)])
def test_events_and_mappings_are_just_the_tables_of_zeros_and_ones(domain, count):
    grid = itertools.product(map(Fraction, ("0", "1/2", "1")), repeat=domain.count)
    inside = {point for point in grid if domain.contains(domain.build(point))}
    [claim] = lemma(t=domain)(lambda t: t.entries[0] <= 1).claims
    assert len(inside) == count
    assert set(sample(trace(claim).statement, [domain], 200)) == inside


def test_a_guard_that_is_no_function_is_refused(refusal):
    text = """
        @lemma(p=distributions("n"))
        def slip(p):
            return sum_over(p.axes, lambda x: p[x], where=p[0] > 0) <= 1  # here
    """
    assert "where=lambda x" in refusal(text)
