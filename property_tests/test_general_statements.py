"""On random lemmas for every size, the checker's facts and verdicts agree with brute force."""

import random
from collections import Counter

from brute_force import FAILURES, LARGEST, Model, Source, Witnessed, searched, trials
from general_lemmas import random_source

from qifproof.checker.certificate import check
from qifproof.checker.points import evaluate, first_failure
from qifproof.lemmas.tracing import trace
from qifproof.logic.instances import at_sizes
from qifproof.provers.encoding import certificate_data, point_data
from qifproof.provers.sampling.testing import outcome_at

SECONDS = 0.1
TRIALS, TRIALS_IF_CERTIFIED = 6, 24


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
    assert (
        check(statement, certificate_data(statement, example=data, proofs=proofs), proved)
        == "proved"
    )
    for sizes, point, outcome in [*tried, *trials(claim, draw, TRIALS_IF_CERTIFIED)]:
        assert outcome not in FAILURES, f"certified, but {outcome} at {sizes}, {point}"
    proved.add(statement.digest)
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
