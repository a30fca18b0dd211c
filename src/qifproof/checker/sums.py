"""Sums over named sizes, in a normal form in which linearity and exchanging sums are equality.

An index is a variable (kind, axis, number), or a symbol applied to indices: (symbol, index, ...).
A factor is a real symbol so applied, or (SAME, i, j), which is 1 if i = j and otherwise 0.
An unknown of a polynomial is (axes, factors): their product, summed over a BOUND variable on each
axis. So ((), (factor,)) is a plain factor, and ((axis,), ()) is the size of that axis.

BOUND variables are numbered anew in each unknown, and occur nowhere else. So no index that is put
for a variable can be captured.
"""

import itertools
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any

from qifproof.checker.polynomials import Monomial, Polynomial, add, insist

Term = tuple[Any, ...]

# A proof's variables are FREE, and those of the statement's facts are STATED.
SAME, STATED, BOUND, FREE = range(-4, 0)
MAX_BOUND = 20
MAX_EXTENT = 200
_RENAMINGS = 120


def is_variable(term: Term) -> bool:
    return bool(SAME < term[0] < 0)


def axis_of_variable(variable: Term) -> int:
    _, axis, _ = variable
    return int(axis)


def symbol_of(term: Term) -> int:
    """Of a factor, or of an index that is no variable."""
    symbol: int = term[0]
    return symbol


def indices_of(term: Term) -> tuple[Term, ...]:
    """Those to which its symbol is applied."""
    return term[1:]


@lru_cache(maxsize=100_000)
def variables_in(term: Term) -> frozenset[Term]:
    return (
        frozenset([term]) if is_variable(term) else frozenset().union(*map(variables_in, term[1:]))
    )


@lru_cache(maxsize=100_000)
def extent(term: Term) -> int:
    """How many symbols and variables it has. Each substitution could square that."""
    return 1 if is_variable(term) else 1 + sum(map(extent, term[1:]))


def replaced(term: Term, mapping: Mapping[Term, Term]) -> Term:
    """All at once: nothing is replaced within a replacement."""
    if (image := mapping.get(term)) is not None or SAME < term[0] < 0:
        return image or term
    args = [replaced(arg, mapping) for arg in term[1:]]
    return (term[0], *(sorted(args) if term[0] == SAME else args))


@lru_cache(maxsize=100_000)
def opened(monomial: Monomial) -> tuple[tuple[Term, ...], tuple[Term, ...]]:
    """The monomial as one sum: its variables, renamed apart, and its factors."""
    variables: list[Term] = []
    factors: list[Term] = []
    for axes, own in monomial:
        apart = {(BOUND, a, k): (BOUND, a, len(variables) + k) for k, a in enumerate(axes)}
        factors += [replaced(factor, apart) for factor in own] if apart and variables else own
        variables += apart.values()
    return tuple(variables), tuple(factors)


@lru_cache(maxsize=200_000)
def normal(variables: tuple[Term, ...], factors: tuple[Term, ...]) -> Monomial:
    """The product of the factors, summed over the variables."""
    insist(len(variables) <= MAX_BOUND, "limit: a sum has too many indices")
    insist(all(extent(f) <= MAX_EXTENT for f in factors), "limit: an index is too long")
    for place, (symbol, *indices) in enumerate(factors):
        if symbol == SAME:
            rest = factors[:place] + factors[place + 1 :]
            if indices[0] == indices[1] or factors[place] in rest:
                return normal(variables, rest)
            # Σ_i [i = k]·f(i) = f(k), provided that k does not depend on i.
            for i, k in (indices, indices[::-1]):
                if i in variables and i not in variables_in(k):
                    others = tuple(v for v in variables if v != i)
                    return normal(others, tuple(replaced(factor, {i: k}) for factor in rest))
    # Factors that share no variable belong to different sums.
    groups = [({variable}, list[Term]()) for variable in variables]
    for factor in factors:
        own, merged, apart = variables_in(factor), (set[Term](), [factor]), []
        for group in groups:
            if own.isdisjoint(group[0]):
                apart.append(group)
            else:
                merged[0].update(group[0])
                merged[1].extend(group[1])
        groups = [*apart, merged]
    return tuple(sorted(_least(frozenset(bound), tuple(sorted(own))) for bound, own in groups))


@lru_cache(maxsize=200_000)
def _least(variables: frozenset[Term], factors: tuple[Term, ...]) -> Any:
    """The unknown under the least of some renamings. Any of them would have the same value."""

    def renamed(order: Sequence[Term]) -> Any:
        names = {variable: (BOUND, variable[1], k) for k, variable in enumerate(order)}
        return tuple(v[1] for v in order), tuple(sorted(replaced(f, names) for f in factors))

    def role(variable: Term) -> Any:
        blurred = {other: (BOUND, other[1], int(other == variable)) for other in variables}
        return sorted(replaced(f, blurred) for f in factors if variable in variables_in(f))

    if len(variables) < 2:
        return renamed(list(variables))
    return min(map(renamed, _orders_by(role, variables)))


def _orders_by(role: Callable[[Term], Any], terms: Iterable[Term]) -> Iterator[tuple[Term, ...]]:
    """Those in which the terms are sorted by their roles."""
    by_role = itertools.groupby(sorted((role(t), t) for t in terms), lambda pair: pair[0])
    ties = [_orders([term for _, term in tie]) for _, tie in by_role]
    return (sum(order, ()) for order in itertools.islice(itertools.product(*ties), _RENAMINGS))


def _orders(terms: Sequence[Term]) -> Iterator[tuple[Term, ...]]:
    return itertools.islice(itertools.permutations(terms), _RENAMINGS)


def applied(factor: Term) -> Polynomial:
    return {normal((), (replaced(factor, {}),)): 1}


def size(axis: int) -> Polynomial:
    return {(((axis,), ()),): 1}


def substituted(polynomial: Polynomial, mapping: Mapping[Term, Term]) -> Polynomial:
    """The mapping is of indices without BOUND variables, to such indices."""
    return add(
        {normal(bound, tuple(replaced(factor, mapping) for factor in factors)): coefficient}
        for monomial, coefficient in polynomial.items()
        for bound, factors in [opened(monomial)]
    )


def summed(polynomial: Polynomial, variables: Sequence[Term]) -> Polynomial:
    """The sum over these variables, which are distinct and not BOUND."""
    return add(
        {normal((*bound, *variables), factors): coefficient}
        for monomial, coefficient in polynomial.items()
        for bound, factors in [opened(monomial)]
    )


def factors_in(polynomials: Iterable[Polynomial]) -> Iterator[Term]:
    return (f for p in polynomials for monomial in p for _, factors in monomial for f in factors)


def abstracted(
    polynomials: Sequence[Polynomial],
    axis_of: Any,
    inner: Term | None = None,
    *,
    by_role: bool = False,
) -> Iterator[tuple[tuple[Term, ...], list[Polynomial]]]:
    """Ways to see the polynomials as a function: its arguments, and their values on `parameter`s.

    The arguments are the largest indices that are free of BOUND variables and of `inner`, which
    becomes the parameter after them. They are taken in each order, or else `by_role`, which still
    finds one form where there are too many orders to try. Any order would have the same value.
    """
    found, pending = set(), [index for factor in factors_in(polynomials) for index in factor[1:]]
    while pending:
        index = pending.pop()
        if all(v[0] != BOUND and v != inner for v in variables_in(index)):
            found.add(index)
        elif not is_variable(index):
            pending += index[1:]

    def role(index: Term) -> Any:
        """Where it stands among the indices of each factor."""
        factors = factors_in(polynomials)
        return sorted((f[0], place) for f in factors for place, i in enumerate(f) if i == index)

    for order in _orders_by(role, found) if by_role else _orders(sorted(found)):
        indices = (*order, inner) if inner else order
        names = {index: parameter(axis_of(index), k) for k, index in enumerate(indices)}
        yield order, [substituted(polynomial, names) for polynomial in polynomials]


def parameter(axis: int, number: int) -> Term:
    return STATED, axis, -1 - number
