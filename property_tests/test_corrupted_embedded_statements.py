"""A general statement that the checker takes to imply a claim does so, however it was damaged."""

import random
from collections import Counter
from contextlib import suppress

from brute_force import Source, random_point
from general_lemmas import random_source

from qifproof.checker.embedded import embedded
from qifproof.checker.points import evaluate, first_failure
from qifproof.checker.polynomials import Rejected
from qifproof.checker.specializing import steps_needed
from qifproof.lemmas.tracing import trace
from qifproof.logic.instances import at_sizes
from qifproof.logic.statement import OBLIGATIONS
from qifproof.provers.encoding import statement_data

ALIKE = [
    ["add", "mul", "max", "min"],
    ["le", "lt", "eq", "div"],
    ["and", "or", "not"],
    ["sum_over", "max_over", "min_over"],
    ["for_all", "for_some"],
]
DAMAGES, POINTS = 12, 8


def damaged(data, draw):
    nodes, steps = [list(node) for node in data["nodes"]], list(data["steps"])
    node, how = draw.choice(nodes), draw.randrange(5)
    if how == 0:
        node[0] = draw.choice(next((ops for ops in ALIKE if node[0] in ops), node[:1]))
    elif how == 1:
        node[1] = draw.randrange(3)
    elif how == 2:
        node[2:] = reversed(node[2:])
    elif how == 3 and node[2:]:
        node[draw.randrange(2, len(node))] = draw.randint(0, max(node[2:]))
    else:
        place = draw.randrange(len(steps))
        steps.insert(draw.randrange(len(steps)), ["assume", steps[place][1]])
    return data | {"nodes": nodes, "steps": steps}


def fails_an_obligation(statement, point):
    step = first_failure(statement, point)
    return step is not None and statement.steps[step].kind in OBLIGATIONS


def outcomes(seed):
    draw, claim = random.Random(seed), Source(random_source(seed)).claim
    fixed = claim.at([draw.randint(1, 3) for _ in claim.sizes])
    claimed = trace(fixed).statement
    data = statement_data(trace(claim).statement, claimed)
    embedded(claimed, data)  # Whatever is traced is well formed.
    failing = []
    for point in (random_point(fixed, draw) for _ in range(POINTS)):
        values = evaluate(claimed, point)
        used = all(values[step.condition] for step in claimed.steps if step.kind == "use")
        failing += [point] * (used and fails_an_obligation(claimed, point))
    for each in data, *(damaged(data, draw) for _ in range(DAMAGES)):
        outcome = "rejected"
        with suppress(Rejected):
            general, sizes = embedded(claimed, each)
            steps_needed(claimed, general, sizes)
            instance, outcome = at_sizes(general, sizes), "false" if failing else "not known false"
            assert all(fails_an_obligation(instance, point) for point in failing), (seed, each)
        yield outcome


def test_where_the_claim_fails_so_does_the_general_statement(cases):
    tally = Counter(outcome for seed in range(cases(40)) for outcome in outcomes(seed))
    print(f"\n{tally.total()} general statements: {dict(tally)}")
    assert tally["false"]
    assert tally["rejected"]
