"""A maximum in normal form: flat, in order, and without the arguments that never decide it."""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction
from functools import reduce
from typing import TYPE_CHECKING, NamedTuple, cast

from qifproof.checker.polynomials import add, constant, multiply, subtract
from qifproof.coq.algebra import Signed, by_ring, expanded, product_of, sum_of, weight, written
from qifproof.coq.scripts import Proof, Rewrite, congruence, from_the_right, lemma
from qifproof.coq.terms import WIDEST, Term, leaves, term

if TYPE_CHECKING:
    from qifproof.coq.numbers import Numbers


class _Way(NamedTuple):
    """Down through maxima of two: the rule for each step, and each part that it passes."""

    rules: tuple[str, ...]
    parts: tuple[Term, ...]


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


def _ways(tree: Term) -> dict[Term, _Way]:
    """To each leaf."""
    ways, pending = dict[Term, _Way](), [(tree, _Way((), ()))]
    while pending:
        part, (rules, parts) = pending.pop()
        parts += (part,)
        if part.op != "max":
            ways[part] = _Way(rules, parts)
            continue
        sides = ("in_left", part.args[0]), ("in_right", term("max", *part.args[1:]))
        pending += ((side, _Way((*rules, rule), parts)) for rule, side in sides)
    return ways


def _within(way: _Way) -> Proof:
    """That its last part is at most its first. Long ways share their beginnings, as lemmas."""
    rules, parts = way
    if len(rules) <= WIDEST:
        return reduce(lambda proof, rule: (rule, proof), reversed(rules), cast(Proof, "itself"))
    cut = (len(rules) - 1) // WIDEST * WIDEST
    halves = _Way(rules[cut:], parts[cut:]), _Way(rules[:cut], parts[: cut + 1])
    return "through", *(lemma(term("le", h.parts[-1], h.parts[0]), _within(h)) for h in halves)


def _below(tree: Term, of_leaf: Callable[[Term], Proof]) -> Proof:
    if tree.op != "max":
        return of_leaf(tree)
    return from_the_right(("max_below",), [_below(arg, of_leaf) for arg in tree.args])


def simplified(tree: Term, numbers: Numbers) -> Rewrite:
    """For one whose leaves are normal."""
    kept, beaten = sorted(set(leaves(tree, "max"))), dict[Term, tuple[Term, Proof]]()
    for leaf in list(kept):
        each = ((rival, _at_most(leaf, rival, numbers)) for rival in kept if rival is not leaf)
        for rival, proof in each:
            if proof:
                beaten[leaf] = rival, proof
                kept.remove(leaf)
                break
    if (result := term("max", *kept)) is tree:
        return Rewrite(tree)

    ours, theirs = _ways(tree), _ways(result)

    def in_result(leaf: Term) -> Proof:
        if leaf not in beaten:
            return _within(theirs[leaf])
        return "through", beaten[leaf][1], in_result(beaten[leaf][0])

    both = _below(tree, in_result), _below(result, lambda leaf: _within(ours[leaf]))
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
                above = "gap_of", lemma(term("le", arg, top), _within(_ways(top)[arg]))
                addends.append(product_of([weight(share), Signed(term("sub", top, arg), above)]))
                rest = add([rest, multiply([constant(share), expanded(term("sub", arg, top))])])
    if rest:
        if not (positive := numbers.positive(written(rest))):
            return None
        addends.append(Signed(written(rest), positive, strict=True))
    total = sum_of(addends)
    proof = total.rewritten(by_ring(total.term, term("sub", high, low))).weak
    return lemma(term("le", low, high), ("le_by_gap", proof))
