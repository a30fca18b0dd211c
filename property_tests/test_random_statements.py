"""On random statements, the provers agree with each other and with exact evaluation."""

import itertools
import operator
import random
from collections import Counter
from contextlib import suppress
from fractions import Fraction

from following import follow, holds, unknowns_at

from qifproof import (
    all_of,
    any_of,
    assume,
    iff,
    implies,
    lemma,
    maximum,
    minimum,
    not_,
    ratio,
    reals,
    require,
    where,
)
from qifproof.checker import rules
from qifproof.checker.certificate import check
from qifproof.checker.facts import Sign, Translation, leaves
from qifproof.checker.points import first_failure
from qifproof.checker.polynomials import Rejected
from qifproof.checker.proofs import Introduced, Scope
from qifproof.lemmas.tracing import trace
from qifproof.provers.encoding import certificate_data, point_data, polynomial_data
from qifproof.provers.sampling.testing import outcome_at, outcome_of
from qifproof.provers.smt.queries import DIRECT, GUIDED
from qifproof.provers.smt.script import build_script
from qifproof.verification import workers
from qifproof.verification.exploring import PROVER, Points
from qifproof.verification.runner import Options, verify_claims
from qifproof.verification.solving import SOLVERS, Solver
from qifproof.verification.workers import Stop, WorkerFailure

VALUES = [Fraction(value) for value in ("-1", "0", "1/2", "1", "2")]
GRID = list(itertools.product(VALUES, repeat=2))
DOMAINS = [reals(), reals(0), reals(0, 1), reals(-1, 2), reals(0, 2, exclusive=True)]
RELATIONS = [operator.le, operator.lt, operator.ge, operator.gt, operator.eq, operator.ne]
UNARY = [abs, operator.neg, lambda a: a**2]
BINARY = [operator.add, operator.sub, operator.mul, operator.truediv, maximum, minimum]
# With the right relation these are laws; with a neighbouring one they just fail.
NEAR_LAWS = [
    lambda a, b: (maximum(a, b) + minimum(a, b), a + b),
    lambda a, b: (abs(a + b), abs(a) + abs(b)),
    lambda a, b: (2 * a * b, a**2 + b**2),
    lambda a, b: (a / b * b, a),
    lambda a, b: (ratio(a, b, if_zero=0) * b, a),
    lambda a, b: (where(a < b, a, b), minimum(a, b)),
    lambda a, b: (minimum(a, b), a),
]
SECONDS, PATIENCE = 1.0, 60


def random_claim(seed):
    """The function draws the same statement each time, whether it runs on terms or on numbers."""

    def statement(x, y):
        draw = random.Random(f"statement {seed}")

        def term(depth):
            roll = draw.randrange(100)
            if depth == 0 or roll < 20:
                return draw.choice([x, y, x, y, draw.choice(VALUES)])
            if roll < 35:
                return draw.choice(UNARY)(term(depth - 1))
            if roll < 42:
                return ratio(term(depth - 1), term(depth - 1), if_zero=term(0))
            if roll < 49:
                return where(comparison(0), term(depth - 1), term(depth - 1))
            return draw.choice(BINARY)(term(depth - 1), term(depth - 1))

        def comparison(depth):
            return draw.choice(RELATIONS)(term(depth), term(min(depth, 1)))

        def near_law():
            relation = draw.choice([operator.le, operator.le, *RELATIONS])
            return relation(*draw.choice(NEAR_LAWS)(term(1), term(1)))

        for _ in range(draw.randrange(3)):
            draw.choice([assume, assume, assume, assume, require])(comparison(1))
        roll = draw.randrange(100)
        if roll < 40:
            return near_law()
        if roll < 70:
            return comparison(2)
        connective = draw.choice([all_of, any_of, implies, iff, lambda a, b: not_(all_of(a, b))])
        return connective(comparison(1), draw.choice([near_law, lambda: comparison(1)])())

    statement.__name__ = f"random_{seed}"
    x, y = random.Random(f"domains {seed}").choices(DOMAINS, k=2)
    return lemma(x=x, y=y)(statement).claims[0]


def evaluated(claim, points):
    """The step at which each point of the domains stops, once the function itself agrees."""
    statement, steps = trace(claim).statement, {}
    for point in points:
        if all(d.contains([v]) for d, v in zip(claim.domains.values(), point, strict=True)):
            steps[point] = first_failure(statement, point)
            assert outcome_of(claim, point) == outcome_at(statement, steps[point]), (claim, point)
    return steps


def accepted_proofs(statement, holding, seconds, stop):
    """A proof of every obligation, which the checker has accepted; or None."""
    with suppress(WorkerFailure):
        job = (PROVER, "find_proofs", statement, holding, seconds)
        proofs = workers.run(*job, seconds=PATIENCE, stop=stop)[0].proofs
        if len(proofs) == len(statement.obligations):
            certificate = certificate_data(statement, example=point_data(holding[0]), proofs=proofs)
            assert check(statement, certificate) == "proved"
            return proofs
    return None


def cross_examine(claim):
    """Every prover works on the claim, even when it is known to be false. Yields what happened."""
    traced, stop = trace(claim), Stop()
    statement, points = traced.statement, Points(traced, PATIENCE, stop)
    steps = evaluated(claim, GRID)
    holding = [point for point, step in steps.items() if step is None]
    failing = set(steps.values())
    # On a false statement the search uses all the time that it is given.
    seconds = SECONDS if failing.isdisjoint(statement.obligations) else SECONDS / 20
    proofs = accepted_proofs(statement, holding, seconds, stop) if holding else None
    closed = set(statement.obligations if proofs else ())
    for name, route in itertools.product(SOLVERS, [DIRECT, GUIDED] if proofs else [DIRECT]):
        solver = Solver(name, statement, PATIENCE, stop)
        script = build_script(statement, dict.fromkeys(statement.obligations, route), proofs)
        if solver.attempt(script, SECONDS) and not solver.satisfied:
            yield f"{name} undecided"
        closed.update(solver.closed)
        for step, answer in solver.satisfied.items():
            assert points.add_model(answer.model, step), (claim, name, answer)
            failing.add(step)
            if all(isinstance(value, Fraction) for value in answer.model):
                assert evaluated(claim, [answer.model]) == {answer.model: step}
    assert not closed & failing, claim
    if failing.intersection(statement.obligations):
        yield outcome_at(statement, min(failing.intersection(statement.obligations)))
    elif closed.issuperset(statement.obligations):
        yield "certified" if proofs else "true by a solver" if holding else "true or vacuous"
    else:
        yield "open"


def test_no_obligation_is_both_closed_and_failing(cases):
    count, tally, disagreements = cases(100), Counter(), []
    for seed in range(count):
        try:
            tally.update(cross_examine(random_claim(seed)))
        except (AssertionError, Rejected) as disagreement:
            disagreements.append(f"seed {seed}: {disagreement}")
    print(f"\n{count} random statements: {dict(tally.most_common())}")
    assert not disagreements, "\n".join(disagreements)
    assert all(tally[kind] >= count // 50 for kind in ("certified", "refuted", "undefined"))


def test_verdicts_agree_with_exact_evaluation():
    claims = [random_claim(-seed) for seed in range(1, 31)]
    results = verify_claims(claims, Options(timeout=5))
    for claim, result in zip(claims, results, strict=True):
        statement = trace(claim).statement
        outcomes = {outcome_at(statement, step) for step in evaluated(claim, GRID).values()}
        assert result.verdict != "conflict", (claim, result.notes)
        allowed = {"proved": {"holds", "excluded"}, "vacuous": {"excluded"}}
        assert outcomes <= allowed.get(result.verdict, outcomes), claim
    assert {"proved", "refuted"} <= {result.verdict for result in results}


def near_copy(fact, renaming, draw):
    """The fact as JSON, with other unknowns. Now and then it says something else."""
    odd = draw.random() < 0.08
    if not isinstance(fact, Sign):
        parts = [near_copy(part, renaming, draw) for part in fact.parts]
        draw.shuffle(parts)
        others = [["and", parts], ["or", parts], [fact.op, parts[1:]]]
        return draw.choice(others) if odd else [fact.op, parts]
    sign = draw.choice([1, -1]) if odd or fact.relation == "=" else 1
    polynomial = {tuple(map(renaming.get, m)): sign * c for m, c in fact.polynomial.items()}
    return [draw.choice([">", ">=", "="]) if odd else fact.relation, polynomial_data(polynomial)]


def random_proof(facts, unknowns, draw):
    """Mixtures and quotients, then the recall of a copy of some facts. Its identity is empty."""
    scope, proof, empty = Scope(introduced=Introduced(unknowns)), [], [{"identity": []}]
    for _ in range(draw.randrange(6)):
        position, unknown = draw.randrange(len(facts)), draw.randrange(unknowns + 2)
        quotient = {"quotient": {str(unknown): 1, "": draw.randrange(2)}, "over": position}
        step = draw.choice([{"mix": position}, quotient])
        with suppress(Rejected):
            [read] = rules.read(facts, [step, *empty], scope).steps
            facts, unknowns = rules.assuming(facts, read.result), scope.introduced.unknowns
            proof.append(step)
    cited = draw.choices(range(len(facts)), k=3)
    there = dict(enumerate(draw.sample(range(unknowns), unknowns)))
    back = {new: old for old, new in there.items()}
    # That makes two unknowns one, which matters only if the copy has the first.
    back[draw.randrange(unknowns)] = draw.randrange(unknowns)
    absurd = {"absurd": [near_copy(facts[k], there, draw) for k in cited], "by": empty}
    return [*proof, absurd, {"recall": 0, "renaming": list(back.items()), "facts": cited}]


def test_no_rule_of_version_3_loses_a_solution(cases):
    count, passed = cases(150), Counter()
    for seed in range(count):
        statement, draw = trace(random_claim(seed)).statement, random.Random(seed)
        translation, values = Translation(statement), unknowns_at(statement, draw.choice(GRID))
        conditions = [*translation.holds.values(), *translation.fails.values()]
        true = [fact for fact in conditions if holds(fact, values)]
        facts = leaves([*translation.definitions.values(), *true], "and")
        for _ in range(5 if facts else 0):
            data = random_proof(facts, len(values), draw)
            try:
                proof = rules.read(facts, data, Scope(introduced=Introduced(len(values))))
            except Rejected as rejection:
                passed[str(rejection).partition(":")[0] + " refused"] += 1
            else:
                assert follow(facts, proof, values, passed) is proof.last.core.by.last
    print(f"\n{count} random statements: {dict(passed.most_common())}")
    assert all(passed[k] > count // 10 for k in ("Mixture", "Quotient", "Recall", "recall refused"))
