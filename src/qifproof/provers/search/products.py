"""The leaf provers that try every product of a case's facts up to some degree, after Handelman."""

import itertools
import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from qifproof.checker.polynomials import Monomial
from qifproof.provers.linear_programs import STRICT, Column, weights_for, with_whole_weights
from qifproof.provers.search.algebra import rational
from qifproof.provers.search.case import Case
from qifproof.provers.search.forms import Form, FormMultiple, FormProduct
from qifproof.provers.search.monomials import UNIT, Coded, times
from qifproof.provers.search.refutations import Refutation
from qifproof.provers.search.samples import Mask
from qifproof.provers.work import RanOut, Work

_MOST_COLUMNS, _LEAST_DEGREE, _MOST_EXTRA_DEGREES = 50_000, 2, 4
_WORK_A_COLUMN = 25  # an estimate, by which a program that is too dear is not begun
_WORK_A_PRODUCT, _WORK_A_MULTIPLICATION, _TERMS_A_UNIT = 3, 2, 4


class _Shifted(NamedTuple):
    """An equation times a monomial."""

    equation: Form
    monomial: Monomial


# What a column stands for: a product of inequalities, or a multiple of an equation.
_Origin = tuple[Form, ...] | _Shifted


class _Factor(NamedTuple):
    """An inequality that counts for so much `degree`, and the samples at which it is not 0."""

    form: Form
    degree: int
    nonzero: Mask


def linear(case: Case, work: Work) -> Refutation | None:
    """Some facts sum to a contradiction."""
    if case.contradiction:
        return case.contradiction()
    return _combine(case, case.forms, None, work)


def products(case: Case, work: Work) -> Refutation | None:
    """Some products of facts, of no higher degree than the goal, sum to a contradiction."""
    return _up_to(case, 0, work)


def higher_products(case: Case, work: Work) -> Refutation | None:
    """As `products`, up to a few degrees higher."""
    return _up_to(case, _MOST_EXTRA_DEGREES, work)


def _up_to(case: Case, extra_degrees: int, work: Work) -> Refutation | None:
    lowest = max([_LEAST_DEGREE, *(form.poly.degree for form in case.goals)])
    for limit in range(lowest, lowest + extra_degrees + 1):
        forms = [form for form in case.forms if form.poly.degree <= limit]
        if (columns := _count_columns(forms, limit)) > _MOST_COLUMNS:
            return None
        if columns * _WORK_A_COLUMN > work.left:
            raise RanOut
        if refutation := _combine(case, forms, limit, work):
            return refutation
    return None


def _count_columns(forms: Sequence[Form], limit: int) -> int:
    of_degree = [1] + [0] * limit  # how many products of inequalities have each degree
    for degree in (form.poly.degree for form in forms if form.relation != "="):
        for total in range(degree, limit + 1):
            of_degree[total] += of_degree[total - degree]
    unknowns = len(_unknowns(forms))
    rooms = [limit - form.poly.degree for form in forms if form.relation == "="]
    return sum(of_degree) + sum(math.comb(unknowns + room, room) for room in rooms)


def _combine(case: Case, forms: Sequence[Form], limit: int | None, work: Work) -> Refutation | None:
    """An identity over products up to degree `limit`; with None, over the forms themselves."""
    problem, key = case.problem, (frozenset((f.poly, f.relation) for f in forms), limit)
    if key in problem.failed_products:
        return None
    columns = [*_products(case, forms, limit, work), *_multiples(case, forms, limit)]
    if (solution := weights_for(columns, work)) is None:
        problem.failed_products.add(key)
        return None
    products, multiples = [], []
    for origin, weight in with_whole_weights(solution):
        if isinstance(origin, _Shifted):
            multiplier = problem.algebra.read({origin.monomial: weight})
            multiples.append(FormMultiple(origin.equation, multiplier))
        else:
            products.append(FormProduct(rational(weight), origin))
    return case.rewriter.identity(products, multiples, case.substitutions)


def _products(
    case: Case, forms: Sequence[Form], limit: int | None, work: Work
) -> Iterator[Column[_Origin]]:
    bounds = [form for form in forms if form.relation != "="]
    if limit is None:
        return _vanishing_products(case, [_Factor(form, 1, 0) for form in bounds], 1, 0, work)
    samples = case.problem.samples
    tight = samples.all
    for form in forms:
        tight &= samples.signs(form.poly).holds_weakly(form.relation)
    factors = [_Factor(f, f.poly.degree, tight & ~samples.signs(f.poly).zero) for f in bounds]
    return _vanishing_products(case, factors, limit, tight, work)


def _vanishing_products(
    case: Case, factors: Sequence[_Factor], limit: int, tight: Mask, work: Work
) -> Iterator[Column[_Origin]]:
    """The products up to the limit that are 0 at the tight samples, as those in an identity are."""
    # A product so far, its factors, the first factor that may follow, the degree that is left,
    # and the tight samples at which it is not 0.
    pending: list[tuple[Coded, tuple[Form, ...], int, int, Mask]]
    pending = [({UNIT: 1}, (), 0, limit, tight)]
    while pending:
        product, chosen, start, room, nonzero = pending.pop()
        if not nonzero:
            is_strict = all(form.relation == ">" for form in chosen)
            yield Column(product | {STRICT: 1} if is_strict else product, False, chosen)
        spent = _WORK_A_PRODUCT
        if room:
            for index, (form, degree, own_nonzero) in enumerate(factors[start:], start):
                still_nonzero = nonzero & own_nonzero
                if degree < room or (degree == room and not still_nonzero):
                    coded = case.problem.codes.of(form.poly)
                    spent += _WORK_A_MULTIPLICATION + len(product) * len(coded) // _TERMS_A_UNIT
                    longer = times(product, coded)
                    pending.append((longer, (*chosen, form), index, room - degree, still_nonzero))
        work.spend(spent)


def _multiples(case: Case, forms: Sequence[Form], limit: int | None) -> Iterator[Column[_Origin]]:
    codes, unknowns = case.problem.codes, _unknowns(forms)
    for equation in (form for form in forms if form.relation == "="):
        room = 0 if limit is None else limit - equation.poly.degree
        for degree in range(room + 1):
            for monomial in itertools.combinations_with_replacement(unknowns, degree):
                shift = codes.monomial(monomial)
                entries = {m * shift: c for m, c in codes.of(equation.poly).items()}
                yield Column(entries, True, _Shifted(equation, monomial))


def _unknowns(forms: Sequence[Form]) -> list[int]:
    return sorted(frozenset().union(*(form.poly.unknowns for form in forms)))
