"""A maximum in normal form: flat, in order, and without the arguments that another dominates.

A nest of maxima is a tree, whose leaves are the arguments that are no maxima.
"""

from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from qifproof.checker.polynomials import add, constant, multiply, subtract
from qifproof.coq.algebra import Signed, by_ring, expanded, product_of, sum_of, weight, written
from qifproof.coq.scripts import Lemma, Proof, Rewrite, congruence, fold_right, lemma
from qifproof.coq.terms import WIDEST, Term, leaves, term

ProvePositive = Callable[[Term], Proof | None]


class _Path(NamedTuple):
    """A way down a tree: the rule for each step, and the subtrees from the first to the last."""

    rules: tuple[str, ...]
    subtrees: tuple[Term, ...]

    def extended(self, rule: str, subtree: Term) -> "_Path":
        return _Path((*self.rules, rule), (*self.subtrees, subtree))


class _Domination(NamedTuple):
    """A leaf is at most its `rival`."""

    rival: Term
    proof: Proof


def minimum_as_maximum(tree: Term) -> Rewrite:
    """min(a, b) as −max(−a, −b). The result is a negation for a leaf too: a is −(−a)."""
    if tree.op != "min":
        return Rewrite(term("neg", term("neg", tree)), ("negated_twice", tree))
    parts = [minimum_as_maximum(arg) for arg in tree.args]
    result = term("neg", term("max", *(part.term.args[0] for part in parts)))
    return Rewrite(result, fold_right("min_as_max", [part.equation for part in parts]))


def with_leaves(tree: Term, rewrite: Callable[[Term], Rewrite]) -> Rewrite:
    """The tree with each leaf rewritten."""
    if tree.op != "max":
        return rewrite(tree)
    return congruence(tree, [with_leaves(arg, rewrite) for arg in tree.args])


def simplified(tree: Term, positive: ProvePositive) -> Rewrite:
    """The normal form of a tree whose leaves are normal. Each is shown to be at most the other."""
    kept = sorted(set(leaves(tree, "max")))
    dominated: dict[Term, _Domination] = {}
    for leaf in list(kept):
        for rival in kept:
            if rival is not leaf and (proof := _at_most(leaf, rival, positive)):
                dominated[leaf] = _Domination(rival, proof)
                kept.remove(leaf)
                break
    result = term("max", *kept)
    if result is tree:
        return Rewrite(tree)

    in_tree, in_result = _paths_to_leaves(tree), _paths_to_leaves(result)

    def below_result(leaf: Term) -> Proof:
        if leaf in dominated:
            return "through", dominated[leaf].proof, below_result(dominated[leaf].rival)
        return _along(in_result[leaf])

    def below_tree(leaf: Term) -> Proof:
        return _along(in_tree[leaf])

    both = "both_ways", _bounded(tree, below_result), _bounded(result, below_tree)
    return Rewrite(result, lemma(term("eq", tree, result), both))


def _paths_to_leaves(tree: Term) -> dict[Term, _Path]:
    """In Coq a maximum has two arguments: the first, and the maximum of the others."""
    paths: dict[Term, _Path] = {}
    pending = [_Path((), (tree,))]
    while pending:
        path = pending.pop()
        end = path.subtrees[-1]
        if end.op == "max":
            first, *others = end.args
            pending.append(path.extended("in_left", first))
            pending.append(path.extended("in_right", term("max", *others)))
        else:
            paths[end] = path
    return paths


def _along(path: _Path) -> Proof:
    """That the path's end is at most its start. Long paths share their beginnings, as lemmas."""
    if len(path.rules) <= WIDEST:
        proof: Proof = "itself"
        for rule in reversed(path.rules):
            proof = rule, proof
        return proof
    cut = (len(path.rules) - 1) // WIDEST * WIDEST
    beginning = _Path(path.rules[:cut], path.subtrees[: cut + 1])
    rest = _Path(path.rules[cut:], path.subtrees[cut:])
    return "through", _lemma_along(rest), _lemma_along(beginning)


def _lemma_along(path: _Path) -> Lemma:
    return lemma(term("le", path.subtrees[-1], path.subtrees[0]), _along(path))


def _bounded(tree: Term, leaf_is_bounded: Callable[[Term], Proof]) -> Proof:
    """That the tree is at most some bound, since each leaf is."""
    if tree.op != "max":
        return leaf_is_bounded(tree)
    return fold_right("max_below", [_bounded(arg, leaf_is_bounded) for arg in tree.args])


def _at_most(low: Term, high: Term, positive: ProvePositive) -> Proof | None:
    """As in checker/specializing.py: a maximum is at least the mean of any of its arguments."""
    gap = subtract(expanded(high), expanded(low))
    # The gap is the sum of the addends, which are at least 0, and the rest.
    addends: list[Signed] = []
    rest = gap
    for monomial, c in gap.items():
        if len(monomial) != 1 or monomial[0].op != "max" or c <= 0:
            continue
        [maximum] = monomial
        in_gap = [arg for arg in maximum.args if expanded(arg).keys() & gap.keys()]
        averaged = in_gap if in_gap else maximum.args
        share = Fraction(c) / len(averaged)
        for arg in averaged:
            below = _lemma_along(_paths_to_leaves(maximum)[arg])
            excess = Signed(term("sub", maximum, arg), ("gap_of", below))
            addends.append(product_of([weight(share), excess]))
            rest = add([rest, multiply([constant(share), expanded(term("sub", arg, maximum))])])
    if rest:
        rest_is_positive = positive(written(rest))
        if rest_is_positive is None:
            return None
        addends.append(Signed(written(rest), rest_is_positive, strict=True))
    total = sum_of(addends)
    proof = total.rewritten(by_ring(total.term, term("sub", high, low))).weak
    return lemma(term("le", low, high), ("le_by_gap", proof))
