"""The leaf provers that try every product of a case's facts, up to some degree."""

import itertools
import math
from collections.abc import Iterator, Sequence

from qifproof.provers.programs import STRICT, Column, weights_for
from qifproof.provers.search.algebra import rational
from qifproof.provers.search.case import Case
from qifproof.provers.search.codes import Coded, times
from qifproof.provers.search.forms import Form, Summand
from qifproof.provers.search.proofs import Proof
from qifproof.provers.work import RanOut, Work

_MOST_COLUMNS, _MOST_EXTRA_DEGREES = 50_000, 4
_WORK_A_COLUMN = 25


def linear(case: Case, work: Work) -> Proof | None:
    """Some facts sum to a contradiction."""
    return case.contradiction() if case.contradiction else _combine(case, case.forms, None, work)


def products(case: Case, work: Work) -> Proof | None:
    """Some products of facts do, of no higher degree than the goal."""
    return _up_to(case, 0, work)


def higher_products(case: Case, work: Work) -> Proof | None:
    """Or of a higher one."""
    return _up_to(case, _MOST_EXTRA_DEGREES, work)


def _up_to(case: Case, extra_degrees: int, work: Work) -> Proof | None:
    lowest = max([2, *(form.poly.degree for form in case.goals)])
    for limit in range(lowest, lowest + extra_degrees + 1):
        forms = [form for form in case.forms if form.poly.degree <= limit]
        if (columns := _count(forms, limit)) > _MOST_COLUMNS:
            return None
        if columns * _WORK_A_COLUMN > work.left:
            raise RanOut
        if proof := _combine(case, forms, limit, work):
            return proof
    return None


def _count(forms: Sequence[Form], limit: int) -> int:
    counts = [1] + [0] * limit
    for step in (form.poly.degree for form in forms if form.relation != "="):
        for total in range(step, limit + 1):
            counts[total] += counts[total - step]
    unknowns = len(frozenset().union(*(form.poly.unknowns for form in forms)))
    spare = [limit - form.poly.degree for form in forms if form.relation == "="]
    return sum(counts) + sum(math.comb(unknowns + room, room) for room in spare)


def _combine(case: Case, forms: Sequence[Form], limit: int | None, work: Work) -> Proof | None:
    """An identity over products up to degree `limit`; with None, over the forms themselves."""
    problem, key = case.problem, (frozenset((f.poly, f.relation) for f in forms), limit)
    if key in problem.dead_ends:
        return None
    columns = [*_products(case, forms, limit, work), *_multiples(case, forms, limit)]
    if (weights := weights_for(columns, work)) is None:
        problem.dead_ends.add(key)
        return None
    summands, modulo = [], []
    scale = math.lcm(*(weight.denominator for _, weight in weights))
    for (_, free, origin), weight in weights:
        if free:
            modulo.append((origin[0], problem.algebra.read({origin[1]: weight * scale})))
        else:
            summands.append(Summand(rational(weight * scale), origin))
    return case.rewriter.identity(summands, modulo, case.substitutions)


def _products(case: Case, forms: Sequence[Form], limit: int | None, work: Work) -> Iterator[Column]:
    """Where the facts all but hold, every product in an identity is 0. That rules out most."""
    samples, tight = case.problem.samples, case.problem.samples.all if limit else 0
    for form in forms if limit else ():
        tight &= samples.signs(form.poly).holds("=" if form.relation == "=" else ">=")
    factors = [
        (form, form.poly.degree if limit else 1, tight and ~samples.signs(form.poly).zero)
        for form in forms
        if form.relation != "="
    ]
    pending: list[tuple[int, Coded, tuple[Form, ...], int, int]]
    pending = [(0, {1: 1}, (), limit or 1, tight)]
    while pending:
        start, product, chosen, room, nonzero = pending.pop()
        if not nonzero:
            strict = all(form.relation == ">" for form in chosen)
            yield Column(product | {STRICT: 1} if strict else product, False, chosen)
        spent = 3
        for index, (form, cost, rest) in enumerate(factors[start:] if room else (), start):
            if cost < room or (cost == room and not nonzero & rest):
                coded = case.problem.codes.of(form.poly)
                spent += 2 + len(product) * len(coded) // 4
                pending.append(
                    (index, times(product, coded), (*chosen, form), room - cost, nonzero & rest)
                )
        work.spend(spent)


def _multiples(case: Case, forms: Sequence[Form], limit: int | None) -> Iterator[Column]:
    codes = case.problem.codes
    unknowns = sorted(frozenset().union(*(form.poly.unknowns for form in forms)))
    for form in forms:
        for extra in (
            range(limit - form.poly.degree + 1 if limit else 1) if form.relation == "=" else ()
        ):
            for monomial in itertools.combinations_with_replacement(unknowns, extra):
                shift = codes.monomial(monomial)
                entries = {m * shift: c for m, c in codes.of(form.poly).items()}
                yield Column(entries, True, (form, monomial))
