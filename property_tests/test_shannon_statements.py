"""Random claims on entropies: each gets a certificate, or is shown not to be of Shannon's type."""

import json
import random
from fractions import Fraction
from functools import cache

from qifproof import all_of, any_of, assume, bundled, iff, implies, lemma, maximum, minimum, not_
from qifproof.checker.certificate import check_proofs
from qifproof.lemmas.mentions import mentions_in
from qifproof.lemmas.tracing import trace
from qifproof.provers.citing.basis import BASIS
from qifproof.provers.citing.index import Background, Stages
from qifproof.provers.jobs import find_proofs
from qifproof.provers.sampling.testing import in_turn, run_examples
from qifproof.rv import H, I, independent, is_function, markov_chain, random_variables
from qifproof.verification.replay import Replay

NAMES = "ABCDE"


@cache
def basis():
    return Replay().theorems([bundled(name).claims[0] for name in BASIS], 30)


class Writer:
    def __init__(self, seed, variables):
        self.chance, self.variables = random.Random(seed), variables
        self.base = self.chance.choice([None, None, None, 2])

    def group(self, least=1):
        return self.chance.sample(self.variables, self.chance.choice([least, 1, 1, 2]))

    def quantity(self):
        if self.chance.random() < 0.3:
            return H(self.group(), given=self.group(0), base=self.base)
        return I(self.group(), self.group(), given=self.group(0), base=self.base)

    def side(self):
        weights = (
            Fraction(self.chance.choice([1, 1, 2, 3]), self.chance.choice([1, 2])) for _ in "ab"
        )
        first, second = (weight * self.quantity() for weight in weights)
        return self.chance.choice(
            [first, first + second, minimum(first, second), maximum(first, second)]
        )

    def relation(self):
        kind, apart = self.chance.randrange(5), self.chance.sample(self.variables, 3)
        if kind == 0:
            return markov_chain(*apart)
        if kind == 1:
            return is_function(self.group(), of=self.group())
        if kind == 2:
            return independent(self.group(), self.group(), given=self.group(0))
        return independent(*apart[:2], given=apart[2:] if kind == 3 else None)

    def condition(self):
        kind = self.chance.randrange(8)
        if kind < 3:
            return self.side() <= self.side() + self.side()
        if kind < 5:
            return self.relation()
        if kind == 5:
            return any_of(not_(self.relation()), self.side() == self.side())
        connective = self.chance.choice([implies, implies, iff, all_of])
        return connective(self.relation(), self.relation())

    def claim(self):
        for _ in range(self.chance.randrange(4)):
            assume(self.relation())
        return self.condition()


def outcome(seed):
    chance = random.Random(-seed)
    sizes = chance.choice([list("nmlrs"), list("nnnnn"), ["n", 2, "m", 2, "n"], [2, 2, 3, 2, 2]])
    domains = dict(zip(NAMES, map(random_variables, sizes), strict=True))
    count = chance.choice([3, 3, 4, 5])
    [claim] = lemma(**domains)(
        lambda A, B, C, D, E: Writer(seed, [A, B, C, D, E][:count]).claim()
    ).claims
    traced = trace(claim)
    background = Background(mentions_in(traced), stages=Stages(0))
    found = find_proofs(traced.statement, (), 30, traced.domains, background)
    if found.open:
        assert found.open.is_beyond_shannon, seed
        return "beyond"
    check_proofs(traced.statement, json.loads(json.dumps(found.proofs)), basis())
    anchors = {(2,) * len(claim.sizes): ()}
    tested = run_examples(traced, anchors, examples=6, driver=in_turn)
    assert not (tested.failing or tested.mismatch), seed
    return "proved"


def test_each_is_certified_or_has_a_polymatroid_against_it(cases):
    assert set(map(outcome, range(cases(40)))) == {"proved", "beyond"}
