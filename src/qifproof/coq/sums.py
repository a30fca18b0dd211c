"""The normal form of checker/sums.py, with a proof each time that it is taken."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from qifproof.checker import sums
from qifproof.checker.polynomials import Monomial, Polynomial
from qifproof.checker.sums import SAME, normal, opened, replaced, variables_in
from qifproof.coq import terms
from qifproof.coq.algebra import by_ring, expanded, plus, scaled, spread, times
from qifproof.coq.scripts import Lemma, Proof, Rewrite, Script, congruence
from qifproof.coq.terms import Term, bind, number, term

if TYPE_CHECKING:
    from qifproof.coq.symbols import Symbols

Index = sums.Term
Factors = tuple[sums.Term, ...]


class _Collapse(NamedTuple):
    """Σ_i [i = k]·rest is the rest, with k for i."""

    i: Index
    k: Index
    rest: Factors


def summed(words: Symbols, body: Term, polynomial: Polynomial, over: Sequence[Index]) -> Rewrite:
    """The sum of a body that `ring` turns into the polynomial. Like terms are not yet collected."""
    parts = {monomial: _monomial(words, monomial, over, {}) for monomial in sorted(polynomial)}
    if not (over or any(part.proof for part in parts.values())):
        return Rewrite(body)
    addends = [(number(polynomial[monomial]), words.monomial(monomial)) for monomial in parts]
    linear = spread(list(map(words.variable, over)), body, addends)
    if not parts:
        return linear
    each = [
        congruence(term("mul", c, part.term), [Rewrite(c), part])
        for (c, _), part in zip(addends, parts.values(), strict=True)
    ]
    return linear.then(_added(each))


def substituted(words: Symbols, polynomial: Polynomial, mapping: Mapping[Index, Index]) -> Rewrite:
    """From the polynomial with those indices written in, to what the checker makes of that."""
    each = []
    for monomial in sorted(polynomial):
        part, c = _monomial(words, monomial, (), mapping), polynomial[monomial]
        if c == 1 or not monomial:
            each.append(Rewrite(scaled(c, part.term), part.proof))
        else:
            each.append(congruence(term("mul", number(c), part.term), [Rewrite(number(c)), part]))
    normal_parts = _added(each)
    result = words.polynomial(sums.substituted(polynomial, mapping))
    return normal_parts.then(by_ring(normal_parts.term, result))


def _added(parts: Sequence[Rewrite]) -> Rewrite:
    whole = plus(part.term for part in parts)
    return parts[0] if len(parts) == 1 else congruence(whole, parts)


def _monomial(
    words: Symbols, monomial: Monomial, over: Sequence[Index], mapping: Mapping[Index, Index]
) -> Rewrite:
    """Its variables are matched with those of its normal form, and the others collapse."""
    bound, factors = opened(monomial)
    factors = tuple(replaced(factor, mapping) for factor in factors)
    target = normal((*bound, *over), factors)
    images = {words.index(old): words.index(new) for old, new in mapping.items()}
    body = terms.replaced(words.monomial(monomial), images)
    start, end = bind("sum_over", list(map(words.variable, over)), body), words.monomial(target)
    if expanded(start) == expanded(end):
        return Rewrite(start)
    collapses, rest = _collapses((*bound, *over), factors)
    kept = [v for v in (*over, *bound) if all(v != collapse.i for collapse in collapses)]
    ours, theirs = _Places(monomial, over), _Places(target, ())
    script: Script = []
    for own, other in next(_matchings(kept, rest, *opened(target))).items():
        tactic: Proof = "peel", ours.taken(own), theirs.taken(other), "_"
        script.append(("refine", tactic, "; intro", words.variable(own)))
    for i, k, others in reversed(collapses):
        x = words.variable(i)
        product = bind("fun", [x], times(map(words.factor, others)))
        tactic = "collapse", words.index(k), product, ours.taken(i), "_ _"
        script.append(("refine", tactic, "; [indices | intro", x, "]"))
    return Rewrite(end, Lemma(term("eq", start, end), [*script, ("indices",)]))


def _collapses(variables: Sequence[Index], factors: Factors) -> tuple[list[_Collapse], Factors]:
    """Those that `normal` makes, in its order, and the factors that they leave."""
    for place, (symbol, *indices) in enumerate(factors):
        if symbol == SAME:
            rest = factors[:place] + factors[place + 1 :]
            if indices[0] == indices[1] or factors[place] in rest:
                return _collapses(variables, rest)
            for i, k in (indices, indices[::-1]):
                if i in variables and i not in variables_in(k):
                    others = [v for v in variables if v != i]
                    later, left = _collapses(others, tuple(replaced(f, {i: k}) for f in rest))
                    return [_Collapse(i, k, rest), *later], left
    return [], factors


def _matchings(
    ours: Sequence[Index], factors: Factors, theirs: Sequence[Index], targets: Factors
) -> Iterator[dict[Index, Index]]:
    """The renamings of our variables that turn the factors into the targets."""

    def extended(renaming: dict[Index, Index]) -> Iterator[dict[Index, Index]]:
        pending = ours[len(renaming) :]
        images = [replaced(f, renaming) for f in factors if variables_in(f).isdisjoint(pending)]
        if any(images.count(image) != targets.count(image) for image in images):
            return
        if not pending:
            yield renaming
        for other in theirs if pending else ():
            if other[1] == pending[0][1] and other not in renaming.values():
                yield from extended(renaming | {pending[0]: other})

    return extended({})


class _Places:
    """Where the variables stand that are still summed over: around a monomial, or in a factor."""

    def __init__(self, monomial: Monomial, over: Sequence[Index]) -> None:
        variables = iter(opened(monomial)[0])
        self._around = list(over)
        self._factors = [[next(variables) for _ in axes] for axes, _ in monomial]

    def taken(self, variable: Index) -> Proof:
        """The way to bring it to the front."""
        steps = ["out_under"] * len(self._around)
        if variable in self._around:
            steps, own = [], self._around
        else:
            place, own = next((k, f) for k, f in enumerate(self._factors) if variable in f)
            steps += ["out_left"] * (len(self._factors) - 1 - place) + ["out_right"] * (place > 0)
        steps += ["out_under"] * own.index(variable)
        own.remove(variable)
        proof: Proof = "out_here"
        for step in reversed(steps):
            proof = step, ("fun _ =>", proof) if step == "out_under" else proof
        return proof
