"""Random comparisons of measures, true and false, put to the search for citations."""

import random
from fractions import Fraction

import pytest

import qifproof
from qifproof import channels, distributions, lemma
from qifproof.checker.certificate import check_proofs
from qifproof.checker.points import first_failure
from qifproof.lemmas.tracing import trace
from qifproof.logic.instances import at_sizes
from qifproof.provers.citing import strategy
from qifproof.provers.jobs import find_proofs
from qifproof.provers.sampling.points import sample
from qifproof.verification.citations import Known
from qifproof.verification.replay import Replay

NAMES = {name: getattr(qifproof, name) for name in qifproof.__all__}
PAIRS = ["p, q", "q, p", "pushforward(p, c), pushforward(q, c)"]
MEASURES = [
    *("total_variation({})", "total_variation({}) ** 2", "squared_hellinger({})"),
    *("kl_divergence({})", "chi_squared({})", "log(1 + chi_squared({}))"),
]
COUNT = 12


def random_claim(seed, size):
    chance = random.Random(seed)
    low, high = (
        MEASURES[k].format(chance.choice(PAIRS)) for k in sorted(chance.sample(range(6), 2))
    )
    times = chance.choice([Fraction(1, 2), 1, 2, 4])
    function = eval(f"lambda p, q, c: {low} <= times * {high}", NAMES | {"times": times})
    full = distributions(size, full_support=True)
    [claim] = lemma(p=full, q=full, c=channels(size, "m" if size == "n" else 2))(function).claims
    return claim


@pytest.fixture
def certificates_are_written(monkeypatch):
    """A derivation that cannot be written would lose its proof without a word."""

    def written(*arguments):
        proofs = original(*arguments)
        assert proofs is not None
        return proofs

    original = strategy.written
    monkeypatch.setattr(strategy, "written", written)


@pytest.mark.parametrize("size", ["n", 2])
def test_what_it_proves_is_accepted_and_true(size, certificates_are_written):
    replay, proved = Replay(), 0
    for seed in range(COUNT):
        claim = random_claim(seed, size)
        traced, sizes = trace(claim), (3,) * len(claim.sizes)
        instance = at_sizes(traced.statement, sizes)
        points = sample(instance, list(claim.at(sizes).domains.values()), 30)
        is_false = any(first_failure(instance, point) is not None for point in points)
        known = Known(claim, [], lambda cited: replay.theorems([cited], 30))
        domains, seconds = list(claim.domains.values()), 0.3 if is_false else 1.5
        found = find_proofs(traced.statement, (), seconds, domains, known.background(traced))
        if not found.open:
            assert not is_false
            assert known.supports(found.proofs)
            check_proofs(traced.statement, found.proofs, known.theorems)
            proved += 1
    assert proved >= COUNT / 6
