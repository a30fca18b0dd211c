"""The checker accepts no certificate of a false statement.

A random document would fail on its format. Each forgery here starts from the proof of a true
claim, is addressed to a false variant of that claim, and is then damaged in a few places.
"""

import copy
import json
import random
from collections import Counter
from contextlib import suppress
from pathlib import Path

import pytest
from following import follow, unknowns_at
from forging import damage, near_misses, rejecting_rule

from qifproof import (
    all_of,
    any_of,
    assume,
    bayes_flow,
    implies,
    joints,
    lemma,
    maximum,
    minimum,
    ratio,
    reals,
    verify,
    where,
)
from qifproof.checker import rules
from qifproof.checker.arguments import Argument
from qifproof.checker.points import first_failure
from qifproof.checker.polynomials import Rejected
from qifproof.lemmas.loading import select
from qifproof.lemmas.tracing import trace
from qifproof.provers.encoding import certificate_data, point_data
from qifproof.provers.sampling.points import sample
from qifproof.provers.sampling.testing import outcome_of
from qifproof.verification import store
from qifproof.verification.mutation.variants import variants


def guarded_quotient(x, y):
    assume(x > 0)
    return x / (x + y) <= 1


def flow_is_capped(joint):
    alpha = bayes_flow(joint)
    return bayes_flow(joint.T) * (alpha + 1) <= 3 * alpha


on_unit_square = lemma(x=reals(0, 1), y=reals(0, 1))
TIGHT = [
    on_unit_square(lambda x, y: 4 * x * (1 - x) <= 1),
    on_unit_square(lambda x, y: 2 * x * y <= x**2 + y**2),
    on_unit_square(lambda x, y: x + y - 1 <= x * y),
    on_unit_square(lambda x, y: abs(x - y) + minimum(x, y) <= maximum(x, y)),
    on_unit_square(lambda x, y: ratio(minimum(x, y), y, if_zero=1) <= 1),
    on_unit_square(lambda x, y: where(x < y, y - x, 2 * x - y) >= 0),
    on_unit_square(lambda x, y: implies(x + y > 1, all_of(x > 0, y > 0))),
    on_unit_square(lambda x, y: any_of(2 * x <= 1, x * y >= y / 2)),
    on_unit_square(guarded_quotient),
    lemma(joint=joints(2, 2))(flow_is_capped),
]
SAMPLES = Path(__file__).parent.parent / "tests" / "checker" / "certificates_3"


@pytest.fixture(scope="module")
def forgeries():
    """Pairs of a false statement and a certificate that is right but for its proofs."""
    found = []
    for true in TIGHT:
        proofs = verify(true, timeout=120).evidence.certificate["proofs"]
        for _, claim in variants(true.claims[0]):
            statement = trace(claim).statement
            points = sample(statement, list(claim.domains.values()), 150)
            by_outcome = {outcome_of(claim, point): point for point in points}
            if "holds" in by_outcome and by_outcome.keys() & {"refuted", "undefined"}:
                example = point_data(by_outcome["holds"])
                found.append(
                    (statement, certificate_data(statement, example=example, proofs=proofs))
                )
        found += (forgery[:2] for forgery in readdressed(true.claims[0], proofs))
    return found


def test_no_forgery_is_accepted(forgeries, cases):
    count, reasons = cases(1000), Counter()
    for seed in range(count):
        statement, certificate = forgeries[seed % len(forgeries)]
        forged, draw = copy.deepcopy(certificate), random.Random(seed)
        # The first round leaves each proof intact: it then fails by the narrowest margin.
        for _ in range(draw.randint(1, 3) if seed >= len(forgeries) else 0):
            damage(forged["proofs"], draw)
        reasons[rejecting_rule(statement, forged)] += 1
    print(
        f"\n{count} forgeries for {len(forgeries)} false statements: {dict(reasons.most_common())}"
    )
    assert len(forgeries) >= 2 * len(TIGHT)
    assert reasons["identity"] > count // 3, "most forgeries should get as far as the algebra"


def readdressed(claim, proofs):
    """A false statement, a certificate that is right but for its proofs, and counterexamples."""
    points = sample(trace(claim).statement, list(claim.domains.values()), 30)
    for statement in near_misses(trace(claim).statement):
        steps = {point: first_failure(statement, point) for point in points}
        holding = [point for point, step in steps.items() if step is None]
        failing = [pair for pair in steps.items() if pair[1] in statement.obligations]
        if holding and failing:
            example = point_data(holding[0])
            yield statement, certificate_data(statement, example=example, proofs=proofs), failing


@pytest.fixture(scope="module")
def forgeries_of_version_3():
    found = []
    for claim in select([str(SAMPLES)]):
        proofs = json.loads(store.certificate_path(claim).read_bytes())["proofs"]
        found += readdressed(claim, proofs)
    return found


def proof_read(statement, proofs, step):
    """The facts at that step and their proof, if it keeps every rule but that of identities."""
    with suppress(Rejected, AttributeError, IndexError, KeyError, TypeError, ValueError):
        argument = Argument(statement, proofs)
        both = zip(argument.translation.obligations(), argument.obligations(), strict=True)
        return next(([*known, fails], by) for (k, known, fails), (*_, by) in both if k == step)
    return None


def test_a_counterexample_finds_the_fault_in_a_forgery_of_version_3(forgeries_of_version_3, cases):
    count, passed, reasons = cases(500), Counter(), Counter()
    for seed in range(count):
        draw = random.Random(seed)
        statement, certificate, failing = draw.choice(forgeries_of_version_3)
        forged, (point, step) = copy.deepcopy(certificate), draw.choice(failing)
        for _ in range(draw.randrange(3)):
            damage(forged["proofs"], draw)
        reasons[rejecting_rule(statement, forged)] += 1
        if read := proof_read(statement, forged["proofs"], step):
            arrived = follow(*read, unknowns_at(statement, point), passed)
            with pytest.raises(Rejected):
                rules.identity(arrived)
    print(
        f"\n{count} forgeries for {len(forgeries_of_version_3)} false statements: {dict(reasons)}"
    )
    print(f"counterexamples passed {dict(passed)}")
    assert min(reasons["recall"], reasons["identity"]) > count // 5
    assert all(passed[rule] for rule in ("Mixture", "InfeasibleCore", "Identity"))
