"""On random claims over finite domains, the expansion agrees with brute force.

Each part is decided by going through all its inputs, so only the expansion is under test.
"""

import itertools
import operator
import random
from collections import Counter
from fractions import Fraction

import pytest

import qifproof as q
from qifproof.expansion import forms
from qifproof.lemmas.tracing import trace
from qifproof.provers.encoding import point_data
from qifproof.provers.sampling.points import failed_obligation
from qifproof.verification.counterexamples import describe
from qifproof.verification.limits import Allowance
from qifproof.verification.quantified import Quantified
from qifproof.verification.results import PASSING, Result
from qifproof.verification.workers import Stop

EVENTS = list(itertools.product((0, 1), repeat=2))
MAPPINGS = list(itertools.product(((1, 0), (0, 1)), repeat=2))
DOMAINS = {"event": (q.events(2), EVENTS), "mapping": (q.mappings(2, 2), MAPPINGS)}
RELATIONS = [operator.le, operator.lt, operator.ge, operator.gt, operator.eq, operator.ne]
ARITHMETIC = [operator.add, operator.sub, operator.mul]
# Every term is a whole number in this range, so a part's real variables need no other value.
WHOLE_VALUES = range(-4, 5)


def term(chance, scope, depth):
    roll = chance.random()
    if depth and roll < 0.3:
        kind = chance.choice(list(DOMAINS))
        inner = [*scope, kind]
        guard = comparison(chance, inner, 0) if chance.random() < 0.3 else None
        body = chance.choice(ARITHMETIC), entry(chance, inner, last=True), entry(chance, inner)
        if depth > 1 and chance.random() < 0.2:
            body = operator.sub, entry(chance, inner, last=True), term(chance, inner, 1)
        return chance.choice(["supremum", "infimum"]), kind, guard, body
    if roll < 0.45:
        return chance.choice(ARITHMETIC), term(chance, scope, depth > 0), entry(chance, scope)
    return entry(chance, scope) if roll < 0.85 else ("constant", chance.randrange(3))


def entry(chance, scope, last=False):
    place = len(scope) - 1 if last or chance.random() < 0.5 else chance.randrange(len(scope))
    return "entry", place, *(chance.randrange(2) for _ in range(1 + (scope[place] == "mapping")))


def comparison(chance, scope, depth):
    left = term(chance, scope, depth)
    if not depth and chance.random() < 0.06:
        left = "quotient", left, entry(chance, scope)
    return chance.choice(RELATIONS), left, term(chance, scope, depth > 1)


def formula(chance, scope, depth):
    roll = chance.random()
    if depth and roll < 0.5:
        kind = chance.choice(list(DOMAINS))
        inner = [*scope, kind]
        guard = formula(chance, inner, depth > 2) if chance.random() < 0.25 else None
        return (
            chance.choice(["for_all", "for_some"]),
            kind,
            guard,
            formula(chance, inner, depth - 1),
        )
    if depth and roll < 0.58:
        return "not_", formula(chance, scope, depth - 1)
    if depth and roll < 0.8:
        connective = chance.choice(["all_of", "any_of", "implies", "iff"])
        return connective, formula(chance, scope, depth - 1), formula(chance, scope, depth - 1)
    return comparison(chance, scope, min(depth, 2))


def by_brute_force(tree, values):
    op, *args = tree
    if op == "constant":
        return args[0]
    if op == "entry":
        row = values[args[0]][args[1]]
        return row[args[2]] if args[2:] else row
    if op in ("for_all", "for_some", "supremum", "infimum"):
        kind, guard, body = args
        inner = ([*values, element] for element in DOMAINS[kind][1])
        found = [by_brute_force(body, v) for v in inner if not guard or by_brute_force(guard, v)]
        if not found and op in ("supremum", "infimum"):
            raise ZeroDivisionError
        return {"for_all": all, "for_some": any, "supremum": max, "infimum": min}[op](found)
    meanings = {
        "quotient": Fraction,
        "not_": operator.not_,
        "all_of": operator.and_,
        "any_of": operator.or_,
        "implies": operator.le,
        "iff": operator.eq,
    }
    return meanings.get(op, op)(*(by_brute_force(arg, values) for arg in args))


def in_the_language(tree, values):
    op, *args = tree
    if op == "constant":
        return args[0] + 0 * values[0][0]
    if op == "entry":
        return values[args[0]][tuple(args[1:])]
    if op in ("for_all", "for_some", "supremum", "infimum"):
        kind, guard, body = args
        where = guard and (lambda x: in_the_language(guard, [*values, x]))
        return getattr(q, op)(
            DOMAINS[kind][0], lambda x: in_the_language(body, [*values, x]), where=where
        )
    meaning = operator.truediv if op == "quotient" else op if callable(op) else getattr(q, op)
    return meaning(*(in_the_language(arg, values) for arg in args))


def claim_and_outcomes(seed):
    chance = random.Random(seed)
    hypothesis = formula(chance, ["event"], 2) if chance.random() < 0.4 else None
    conclusion = formula(chance, ["event"], 3)
    # A hypothesis must not rescue what comes before it.
    earlier = formula(chance, ["event"], 1) if hypothesis and chance.random() < 0.3 else None

    @q.lemma(s=q.events(2))
    def claim(s):
        if earlier:
            q.require(in_the_language(earlier, [s]))
        if hypothesis:
            q.assume(in_the_language(hypothesis, [s]))
        return in_the_language(conclusion, [s])

    def outcome(event):
        try:
            if earlier and not by_brute_force(earlier, [event]):
                return "refuted"
            if hypothesis and not by_brute_force(hypothesis, [event]):
                return "excluded"
            return "holds" if by_brute_force(conclusion, [event]) else "refuted"
        except ZeroDivisionError:
            return "undefined"

    return claim.claims[0], {event: outcome(event) for event in EVENTS}


def all_inputs(domain):
    if domain.kind:
        return [element.entries for element in domain.elements()]
    return [[Fraction(1, 2)]] if domain.exclusive else [[Fraction(n)] for n in WHOLE_VALUES]


def decided(part):
    traced = trace(part)
    for choice in itertools.product(*map(all_inputs, part.domains.values())):
        point = [each for own in choice for each in own]
        if failed_obligation(traced.statement, point) is not None:
            found = describe(traced, point_data(point))
            return Result(part, "refuted", False, PASSING, PASSING, found)
    return Result(part, "proved", True, PASSING, PASSING)


@pytest.mark.parametrize("unrolled", [forms.MAX_UNROLLED, 1], ids=["unrolled", "by the rules"])
def test_verdicts_agree_with_brute_force(cases, monkeypatch, unrolled):
    monkeypatch.setattr(forms, "MAX_UNROLLED", unrolled)
    verdicts = Counter()
    for seed in range(cases(50)):
        claim, outcomes = claim_and_outcomes(seed)
        if not trace(claim).is_quantified:
            continue
        examined = Quantified(
            claim,
            lambda parts, share=1: list(map(decided, parts)),
            lambda lemma: False,
            Allowance(),
            1,
            Stop(),
        )
        result, _ = examined.from_stored(None, searches=True)
        verdicts[result.verdict] += 1
        found, context = set(outcomes.values()), (seed, result.verdict, outcomes, result.notes)
        if result.verdict == "proved":
            assert "holds" in found, context
            assert found <= {"holds", "excluded"}, context
        elif result.verdict in ("refuted", "undefined"):
            assert outcomes[tuple(result.counterexample.values["s"])] == result.verdict, context
        elif result.verdict == "vacuous":
            assert found == {"excluded"}, context
        else:
            assert result.verdict == "unknown", context
    print(dict(verdicts))
    assert min(verdicts["proved"], verdicts["refuted"]) > verdicts["unknown"] / 2, verdicts
