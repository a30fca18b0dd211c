"""On random lemmas for every size, the checker's facts and verdicts agree with brute force."""

import random
from collections import Counter

import pytest
from brute_force import (
    FAILURES,
    LARGEST,
    Model,
    Source,
    Witnessed,
    outcome_on,
    random_point,
    searched,
    trials,
)
from general_lemmas import random_source

from qifproof.checker.certificate import certify, check
from qifproof.checker.points import evaluate, first_failure
from qifproof.lemmas.tracing import trace
from qifproof.logic.instances import at_sizes
from qifproof.provers.encoding import certificate_data, point_data
from qifproof.provers.sampling.testing import outcome_at

SECONDS = 0.1
TRIALS, TRIALS_IF_CERTIFIED = 6, 24

# What a short run would seldom draw. The lemma `used` holds at some points and fails at others.
FILE = """
@lemma(r=reals(), g=gains("a", "b"))
def used(r, g):
    rows, columns = g.axes
    return for_some(rows, lambda w: for_all(columns, lambda x: g[w, x] <= r + g[0, 0]))

@lemma(h=gains("n", "n"), g=gains("n", "m"), p=gains(1, 2))
def stated(h, g, p):
    (ns, ms), pair = g.axes, p.axes[1]
    return {}
"""
RARE = {
    "a product of sums under a sum": "sum_over(ns, lambda x: "
    "sum_over(ns, lambda y: h[x, y]) * sum_over(ns, lambda y: h[y, x])) >= 4",
    "fixed points of a witness": "1 == sum_over(ns, lambda x: "
    "where(x == argmax_over(ns, lambda y: h[x, y]), 1, 0))",
    "a witness for each index": "for_all(ns, lambda x: for_some(ns, lambda y: x == y))",
    "a witness of a witness": "for_all(ms, lambda z: for_some(ns, lambda x: "
    "for_some(ns, lambda y: h[x, y] == g[argmax_over(ns, lambda w: h[w, x]), z])))",
    "a maximum and a minimum of one function": "max_over(ns, lambda x: h[x, 0]) "
    "<= min_over(ns, lambda x: h[x, 0]) + 1",
    "a fixed index under a named one": "for_all(ns, lambda x: for_some(pair, lambda t: t != 0))",
    "ties": "argmax_over(ns, lambda x: h[x, 0]) == argmax_over(ns, lambda x: h[0, x])",
    "a use under a binder": "0 == sum_over(ns, lambda x: use(used, r=h[x, 0], g=g) or 0)",
    "a use under two": "0 == sum_over((ns, ms), lambda x, z: use(used, r=g[x, z] + 1, "
    "g=Gain.from_function(ms, ns, lambda w, y: g[y, w] * h[x, y])) or 0)",
    "a use on a transpose": "use(used, r=0, g=Gain.from_function(ns, ns, lambda w, x: h[x, w])) "
    "or p[0, 0] == p[0, 0]",
    "a use on products": "use(used, r=0, g=tensor(tensor(g, p), h)) or p[0, 0] == p[0, 0]",
    "a use at a fixed size": "use(used, r=0, "
    "g=Gain.from_function(pair, ms, lambda w, x: p[0, w] * g[0, x])) or p[0, 0] == p[0, 0]",
}


def compare_with_instance(source, statement, sizes, point, outcome):
    """The truth of each step of the statement at these sizes, once the function agrees."""
    fixed = at_sizes(statement, sizes)
    values = evaluate(fixed, point)
    assert outcome_at(fixed, first_failure(fixed, point)) == outcome, "the instance differs"
    if outcome == "holds":
        uses = (values[step.condition] for step in fixed.steps if step.kind == "use")
        assert all(uses) == source.uses_hold, "a use says something else than its lemma"
    return [values[step.condition] for step in fixed.steps]


def compare_with_facts(families, sizes, point, truths):
    model = Model(families, sizes, point)
    for step, truth in zip(families.statement.steps, truths, strict=True):
        for asserted in True, False:
            fact = families.fact(step.condition, (), asserted)
            assert model.holds(fact, {}) == (asserted == truth), f"a {step.kind} is mistranslated"
    for number, definition in list(families.definitions.items()):
        assert model.holds(definition, {}), f"{families.symbols[number]} is wrongly defined"


def is_certified(claim, tried, draw, proved):
    """The search works on false claims too. If the checker accepts, no further trial fails."""
    statement = trace(claim).statement
    example = next(((s, point) for s, point, outcome in tried if outcome == "holds"), None)
    false = any(outcome in FAILURES for _, _, outcome in tried)
    proofs = searched(statement, SECONDS / 5 if false else SECONDS) if example else []
    if len(proofs) < len(statement.obligations):
        return False
    data = point_data(example[1]) | {"sizes": list(example[0])}
    theorem = certify(statement, certificate_data(statement, example=data, proofs=proofs), proved)
    for sizes, point, outcome in [*tried, *trials(claim, draw, TRIALS_IF_CERTIFIED)]:
        assert outcome not in FAILURES, f"certified, but {outcome} at {sizes}, {point}"
    proved.add(theorem)
    return True


def cross_examine(source, draw):
    """Yields what happened."""
    claim, tried = source.claim, []
    statement = trace(claim).statement
    families = Witnessed(statement)
    compared = {draw.randrange(1, LARGEST), draw.randrange(TRIALS)}
    for trial, (sizes, point, outcome) in enumerate(trials(claim, draw, TRIALS)):
        tried.append((sizes, point, outcome))
        if trial in compared:
            truths = compare_with_instance(source, statement, sizes, point, outcome)
            compare_with_facts(families, sizes, point, truths)
        if trial == min(compared):
            direct = trace(claim.at(sizes)).statement
            compare_with_instance(source, direct, (), point, outcome)
        source.uses_hold = True
    proved = set()
    in_turn = [*((used, list(trials(used, draw, TRIALS))) for used in source.used), (claim, tried)]
    if all(is_certified(*each, draw, proved) for each in in_turn):
        yield "certified with a use" if source.used else "certified"
        return
    for sizes, point, outcome in tried:
        if outcome in FAILURES:
            data = point_data(point) | {"sizes": list(sizes)}
            assert check(statement, certificate_data(statement, counterexample=data)) == outcome
            yield outcome
            return
    yield "open" if any(outcome == "holds" for _, _, outcome in tried) else "no example"


@pytest.mark.parametrize("name", RARE)
def test_rare_shapes_are_translated_rightly(name):
    source, draw = Source(FILE.format(RARE[name])), random.Random(name)
    statement = trace(source.claim).statement
    families = Witnessed(statement)
    for sizes in [(1, 2), (2, 1), (2, 2), (3, 1)] * 2:
        source.uses_hold, point = True, random_point(fixed := source.claim.at(sizes), draw)
        truths = compare_with_instance(source, statement, sizes, point, outcome_on(fixed, point))
        compare_with_facts(families, sizes, point, truths)


def test_facts_and_certificates_agree_with_brute_force(cases):
    count, tally, disagreements = cases(40), Counter(), []
    for seed in range(count):
        try:
            tally.update(cross_examine(Source(text := random_source(seed)), random.Random(seed)))
        except Exception as disagreement:
            disagreements.append(f"seed {seed}: {disagreement!r}\n{text}")
    print(f"\n{count} random general statements: {dict(tally.most_common())}")
    assert not disagreements, "\n".join(disagreements)
    assert all(tally[kind] >= count // 20 for kind in ("certified", "refuted"))
