"""The normal form of checker/sums.py, with a proof each time that it is taken."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from qifproof.checker import sums
from qifproof.checker.polynomials import Monomial, Polynomial
from qifproof.checker.sums import (
    BOUND,
    SAME,
    axis_of_variable,
    indices_of,
    normal,
    opened,
    replaced,
    symbol_of,
    variables_in,
)
from qifproof.coq import terms
from qifproof.coq.algebra import Addend, by_linearity, by_ring, expanded, scaled, times
from qifproof.coq.scripts import Lemma, Proof, Rewrite, Script, joined
from qifproof.coq.symbols import Factor, Index, Symbols
from qifproof.coq.terms import ZERO, Term, bind, number, term

Factors = tuple[Factor, ...]
Renaming = dict[Index, Index]


class _Collapse(NamedTuple):
    """The sifting property of Kronecker's delta: Σ_i [i = k]·rest is the rest, with k for i."""

    i: Index
    k: Index
    rest: Factors


def summed(symbols: Symbols, body: Term, polynomial: Polynomial, over: Sequence[Index]) -> Rewrite:
    """From the sum of a body that `ring` turns into the polynomial, to a sum of normal monomials.

    Like terms are not yet collected.
    """
    parts = {monomial: _normal(symbols, monomial, over, {}) for monomial in sorted(polynomial)}
    if not over and all(part.proof is None for part in parts.values()):
        return Rewrite(body)
    addends = [Addend(number(polynomial[each]), symbols.monomial(each)) for each in parts]
    linear = by_linearity(symbols.variables(over), body, addends)
    if not parts:
        return linear
    multiples = [_multiple(number(polynomial[monomial]), part) for monomial, part in parts.items()]
    return linear.then(joined("add", multiples))


def substituted(
    symbols: Symbols, polynomial: Polynomial, mapping: Mapping[Index, Index]
) -> Rewrite:
    """From the polynomial with those indices written in, to the checker's normal form of that."""
    addends = []
    for monomial, coefficient in sorted(polynomial.items()):
        part = _normal(symbols, monomial, (), mapping)
        if coefficient == 1 or not monomial:
            addends.append(Rewrite(scaled(coefficient, part.term), part.proof))
        else:
            addends.append(_multiple(number(coefficient), part))
    uncollected = joined("add", addends) if addends else Rewrite(ZERO)
    result = symbols.polynomial(sums.substituted(polynomial, mapping))
    return uncollected.then(by_ring(uncollected.term, result))


def _multiple(coefficient: Term, part: Rewrite) -> Rewrite:
    return joined("mul", [Rewrite(coefficient), part])


def _normal(
    symbols: Symbols, monomial: Monomial, over: Sequence[Index], mapping: Mapping[Index, Index]
) -> Rewrite:
    """From a monomial, with indices written in and summed `over` variables, to its normal form.

    Each summed variable either collapses or is matched with one of the normal form. The proof
    takes the matched ones off both sides, and then makes the collapses.
    """
    bound, factors = opened(monomial)
    factors = tuple(replaced(factor, mapping) for factor in factors)
    target = normal((*bound, *over), factors)
    images = {symbols.index(old): symbols.index(new) for old, new in mapping.items()}
    body = terms.replaced(symbols.monomial(monomial), images)
    start, end = bind("sum_over", symbols.variables(over), body), symbols.monomial(target)
    if expanded(start) == expanded(end):
        return Rewrite(start)

    collapses, remaining = _collapses((*bound, *over), factors)
    collapsed = {collapse.i for collapse in collapses}
    kept = [variable for variable in (*over, *bound) if variable not in collapsed]
    left, right = _Binders(monomial, over), _Binders(target, ())
    script: Script = []
    for ours, theirs in _matching(kept, remaining, target).items():
        proof: Proof = "peel", left.extract(ours), right.extract(theirs), "_"
        script.append(("refine", proof, "; intro", symbols.variable(ours)))
    for collapse in reversed(collapses):
        x = symbols.variable(collapse.i)
        rest = bind("fun", [x], times(map(symbols.factor, collapse.rest)))
        proof = "collapse", symbols.index(collapse.k), rest, left.extract(collapse.i), "_ _"
        script.append(("refine", proof, "; [indices | intro", x, "]"))
    script.append(("indices",))
    return Rewrite(end, Lemma(term("eq", start, end), script))


def _collapses(variables: Sequence[Index], factors: Factors) -> tuple[list[_Collapse], Factors]:
    """The collapses that the checker's `normal` makes, in its order, and the factors left."""
    for place, factor in enumerate(factors):
        if symbol_of(factor) != SAME:
            continue
        rest = factors[:place] + factors[place + 1 :]
        one, other = indices_of(factor)
        if one == other or factor in rest:
            return _collapses(variables, rest)
        for i, k in (one, other), (other, one):
            if i in variables and i not in variables_in(k):
                others = [variable for variable in variables if variable != i]
                later, remaining = _collapses(others, tuple(replaced(f, {i: k}) for f in rest))
                return [_Collapse(i, k, rest), *later], remaining
    return [], factors


def _matching(variables: Sequence[Index], factors: Factors, target: Monomial) -> Renaming:
    """A renaming of the variables that turns the factors into the target's, by backtracking."""
    target_variables, target_factors = opened(target)

    def extensions(renaming: Renaming) -> Iterator[Renaming]:
        pending = variables[len(renaming) :]
        unmatched = [image for image in target_variables if image not in renaming.values()]
        if _masked(factors, renaming, pending) != _masked(target_factors, {}, unmatched):
            return
        if not pending:
            yield renaming
            return
        variable = pending[0]
        for image in unmatched:
            if axis_of_variable(image) == axis_of_variable(variable):
                yield from extensions(renaming | {variable: image})

    return next(extensions({}))


def _masked(
    factors: Sequence[Factor], renaming: Renaming, hidden: Sequence[Index]
) -> Counter[Factor]:
    """With one blank for the hidden variables of each axis, so that a wrong match shows at once."""
    blanks: Renaming = {each: (BOUND, axis_of_variable(each), -1) for each in hidden}
    return Counter(replaced(factor, renaming | blanks) for factor in factors)


class _Binders:
    """The variables that are still summed over: around a monomial, or within its unknowns."""

    def __init__(self, monomial: Monomial, over: Sequence[Index]) -> None:
        bound, _ = opened(monomial)
        variables = iter(bound)
        self._around = list(over)
        self._within = [[next(variables) for _ in axes] for axes, _ in monomial]

    def extract(self, variable: Index) -> Proof:
        """The proof that the variable's sum can be moved outermost. It is then no longer listed."""
        path: list[str] = []
        binders = self._around
        if variable not in binders:
            path += ["out_under"] * len(self._around)
            place = next(k for k, within in enumerate(self._within) if variable in within)
            binders = self._within[place]
            # A product nests to the left, so each later unknown is a step to the left.
            path += ["out_left"] * (len(self._within) - 1 - place)
            if place > 0:
                path.append("out_right")
        path += ["out_under"] * binders.index(variable)
        binders.remove(variable)
        proof: Proof = "out_here"
        for step in reversed(path):
            if step == "out_under":
                proof = "fun _ =>", proof
            proof = step, proof
        return proof
