"""What general lemmas, polynomials and facts come to at fixed sizes, by trying every index."""

import itertools
import math
import operator
import sys
from collections import defaultdict
from fractions import Fraction
from functools import cache

import qifproof
from qifproof.checker.facts import Every, Sign
from qifproof.checker.families import Families
from qifproof.checker.sums import BOUND, SAME, is_variable
from qifproof.lemmas.steps import HypothesisNotMet
from qifproof.logic.operations import RequirementError
from qifproof.logic.recording import active_recording
from qifproof.provers.jobs import find_proofs

LARGEST = 4
RELATIONS = {">": operator.gt, ">=": operator.ge, "=": operator.eq}
FAILURES = {"refuted", "undefined"}
_VALUES = [Fraction(value) for value in ("-1", "0", "0", "1/2", "1", "1", "2")]


class Source:
    """A lemma file that defines `stated`. On numbers, `use` notes whether its lemma is right."""

    def __init__(self, text):
        names = {name: getattr(qifproof, name) for name in qifproof.__all__ if name in text}
        names |= {"__name__": "lemmas", "Fraction": Fraction, "use": self._use}
        exec(compile(text, "lemmas.py", "exec"), names)
        self.text, self.uses_hold = text, True
        [self.claim] = names["stated"].claims
        self.used = names["used"].claims if "used" in names else ()

    def _use(self, used, **arguments):
        qifproof.use(used, **arguments)
        if not active_recording():
            [claim], sizes, point = used.claims, {}, []
            for name, domain in claim.domains.items():
                sizes |= zip(domain.sizes, getattr(arguments[name], "shape", ()), strict=True)
                point += getattr(arguments[name], "entries", [arguments[name]])
            fixed = claim.at([sizes[name] for name in claim.sizes])
            self.uses_hold &= outcome_on(fixed, point) not in FAILURES


def outcome_on(claim, point):
    """What the function of a claim of fixed size does on these numbers."""
    arguments = claim.arguments(point)
    if not all(domain.contains(arguments[name]) for name, domain in claim.domains.items()):
        return "excluded"
    try:
        return "holds" if claim.function(**arguments) else "refuted"
    except HypothesisNotMet:
        return "excluded"
    except ZeroDivisionError:
        return "undefined"
    except RequirementError:
        return "refuted"


def random_point(claim, draw):
    """It lies in the domains, and has many zeros and ties."""
    point = []
    for domain in claim.domains.values():
        low, high = domain.low, domain.high
        values = [v for v in _VALUES if (low is None or v >= low) and (high is None or v <= high)]
        values = [v for v in values if not domain.exclusive or v not in (low, high)]
        entries = draw.choices(values, k=domain.count)
        for run in domain.simplices:
            if not any(entries[k] for k in run):
                entries[draw.choice(run)] = Fraction(1)
            whole = sum(entries[k] for k in run)
            entries[run.start : run.stop] = [entries[k] / whole for k in run]
        point += entries
    return point


def trials(claim, draw, count):
    """The sizes, a point and the outcome there: first at each size for all names, then mixed."""
    for trial in range(count):
        mixed = tuple(draw.randint(1, LARGEST) for _ in claim.sizes)
        sizes = (trial + 1,) * len(mixed) if trial < LARGEST else mixed
        point = random_point(fixed := claim.at(sizes), draw)
        yield sizes, point, outcome_on(fixed, point)


def searched(statement, seconds):
    """The search raises the limit on recursion, which other tests should not inherit."""
    limit = sys.getrecursionlimit()
    try:
        return find_proofs(statement, [], seconds).proofs
    finally:
        sys.setrecursionlimit(limit)


class Interpretation:
    """`meaning(symbol, *indices)` is a symbol's value. `at` has the values of free variables."""

    def __init__(self, sizes, meaning):
        self.sizes, self.meaning = sizes, meaning

    def assignments(self, variables, at):
        for choice in itertools.product(*(range(self.sizes[v[1]]) for v in variables)):
            yield at | dict(zip(variables, choice, strict=True))

    def term(self, term, at):
        if is_variable(term):
            return at[term]
        indices = [self.term(index, at) for index in term[1:]]
        return int(indices[0] == indices[1]) if term[0] == SAME else self.meaning(term[0], *indices)

    def sum(self, variables, factors, at):
        each = self.assignments(variables, at)
        return sum(math.prod(self.term(factor, inner) for factor in factors) for inner in each)

    def value(self, polynomial, at):
        def unknown(axes, factors):
            return self.sum([(BOUND, axis, k) for k, axis in enumerate(axes)], factors, at)

        return sum(c * math.prod(itertools.starmap(unknown, m)) for m, c in polynomial.items())

    def holds(self, fact, at):
        if isinstance(fact, Sign):
            return RELATIONS[fact.relation](self.value(fact.polynomial, at), 0)
        if isinstance(fact, Every):
            return all(self.holds(fact.body, each) for each in self.assignments(fact.over, at))
        return (all if fact.op == "and" else any)(self.holds(part, at) for part in fact.parts)


class Witnessed(Families):
    """`shows[s]` has what symbol s of kind `some` is to show: a condition, where, and its truth."""

    def __init__(self, statement):
        self.shows = {}
        super().__init__(statement)

    def _fact(self, node, indices, truth):
        op, args, _ = self.statement.nodes[node]
        if op == ("for_some" if truth else "for_all"):
            self.shows[len(self.symbols)] = args[0], indices, truth
        return super()._fact(node, indices, truth)


class Model(Interpretation):
    """Each symbol with the meaning that `Symbol` describes, at a point."""

    def __init__(self, families, sizes, point):
        super().__init__(sizes, cache(self._meaning))
        self.families, self._entries, entries = families, {}, iter(point)
        self._variable = cache(lambda number: families.variable(families.symbols[number].axis))
        named = dict(zip(families.statement.sizes, sizes, strict=True))
        for variable, shape in enumerate(families.statement.shapes):
            for indices in itertools.product(*(range(named.get(size, size)) for size in shape)):
                # Those on fixed axes come first, as in a symbol.
                order = sorted(range(len(shape)), key=lambda k, shape=shape: shape[k] in named)
                self._entries[(variable, *(indices[k] for k in order))] = next(entries)

    def _options(self, number, indices):
        """The values that a maximum or a minimum is of."""
        kind, parameters, arguments, detail, _ = self.families.symbols[number]
        at = dict(zip(parameters, indices, strict=True))
        inner = self.assignments(detail if kind.endswith("over") else (), at)
        return [self.value(argument, each) for each in inner for argument in arguments]

    def _meaning(self, number, *indices):
        kind, parameters, _, detail, _ = self.families.symbols[number]
        if kind in ("entry", "first"):
            return self._entries[(*detail, *indices)] if kind == "entry" else 0
        if kind in ("best", "share"):
            first = self._options(detail[0], indices).index(self.meaning(detail[0], *indices))
            return first if kind == "best" else int(first == detail[1])
        if kind == "some":
            return self._witness(number, defaultdict(int, zip(parameters, indices, strict=True)))
        values = self._options(number, indices)
        if kind == "reciprocal":
            return 1 / Fraction(values[0]) if values[0] else 0
        if kind in RELATIONS:
            return int(RELATIONS[kind](values[0], 0))
        return {"max": max, "min": min}[kind[:3]](values)

    def _witness(self, number, at):
        """A wrong choice could make a true fact seem false, but never hide a wrong one."""
        (body, around, truth), x = self.families.shows[number], self._variable(number)
        condition = self.families.number(body, (x, *around))
        shown = (a[x] for a in self.assignments([x], at) if self.value(condition, a) == truth)
        return next(shown, 0)
