"""A maximum in normal form: flat, in order, and without the arguments that never decide it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import TYPE_CHECKING

from qifproof.checker.polynomials import add, constant, multiply, subtract
from qifproof.coq.algebra import Signed, by_ring, expanded, product_of, sum_of, weight, written
from qifproof.coq.scripts import Proof, Rewrite, congruence, from_the_right, lemma
from qifproof.coq.terms import Term, term

if TYPE_CHECKING:
    from qifproof.coq.numbers import Numbers


def negated(minimum: Term) -> Rewrite:
    """min(a, b) as −max(−a, −b)."""
    if minimum.op != "min":
        return Rewrite(term("neg", term("neg", minimum)), ("negated_twice", minimum))
    parts = list(map(negated, minimum.args))
    result = term("neg", term("max", *(part.term.args[0] for part in parts)))
    return Rewrite(result, from_the_right(("min_as_max",), [part.equation for part in parts]))


def with_leaves(tree: Term, rewritten: Callable[[Term], Rewrite]) -> Rewrite:
    if tree.op != "max":
        return rewritten(tree)
    return congruence(tree, [with_leaves(arg, rewritten) for arg in tree.args])


def _leaves(tree: Term) -> Iterator[Term]:
    return (
        (leaf for arg in tree.args for leaf in _leaves(arg)) if tree.op == "max" else iter([tree])
    )


def _within(tree: Term, leaf: Term) -> Proof:
    """leaf ≤ tree."""
    if tree is leaf:
        return "itself"
    place = next(k for k, arg in enumerate(tree.args) if leaf in _leaves(arg))
    proof = _within(tree.args[place], leaf)
    proof = ("in_left", proof) if place < len(tree.args) - 1 else proof
    for _ in range(place):
        proof = "in_right", proof
    return proof


def _below(tree: Term, of_leaf: Callable[[Term], Proof]) -> Proof:
    if tree.op != "max":
        return of_leaf(tree)
    return from_the_right(("max_below",), [_below(arg, of_leaf) for arg in tree.args])


def simplified(tree: Term, numbers: Numbers) -> Rewrite:
    """For one whose leaves are normal."""
    kept, beaten = sorted(set(_leaves(tree))), dict[Term, tuple[Term, Proof]]()
    for leaf in list(kept):
        each = ((rival, _at_most(leaf, rival, numbers)) for rival in kept if rival is not leaf)
        for rival, proof in each:
            if proof:
                beaten[leaf] = rival, proof
                kept.remove(leaf)
                break
    if (result := term("max", *kept)) is tree:
        return Rewrite(tree)

    def in_result(leaf: Term) -> Proof:
        if leaf not in beaten:
            return _within(result, leaf)
        return "through", beaten[leaf][1], in_result(beaten[leaf][0])

    both = _below(tree, in_result), _below(result, lambda leaf: _within(tree, leaf))
    return Rewrite(result, lemma(term("eq", tree, result), ("both_ways", *both)))


def _at_most(low: Term, high: Term, numbers: Numbers) -> Proof | None:
    """As in checker/specializing.py: a maximum is at least the mean of any of its arguments."""
    gap, addends = subtract(expanded(high), expanded(low)), list[Signed]()
    rest = gap
    for monomial, c in gap.items():
        if len(monomial) == 1 and (top := monomial[0]).op == "max" and c > 0:
            chosen = [a for a in top.args if expanded(a).keys() & gap.keys()] or top.args
            share = Fraction(c) / len(chosen)
            for arg in chosen:
                above = "gap_of", lemma(term("le", arg, top), _within(top, arg))
                addends.append(product_of([weight(share), Signed(term("sub", top, arg), above)]))
                rest = add([rest, multiply([constant(share), expanded(term("sub", arg, top))])])
    if rest:
        if not (positive := numbers.positive(written(rest))):
            return None
        addends.append(Signed(written(rest), positive, strict=True))
    total = sum_of(addends)
    proof = total.rewritten(by_ring(total.term, term("sub", high, low))).weak
    return lemma(term("le", low, high), ("le_by_gap", proof))
