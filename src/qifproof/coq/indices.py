"""Normal forms of the indices in an entry of a table, or in an equation of indices.

An index that branches on a condition is lifted out, so that the entry or the equation branches.
"""

from collections.abc import Callable, Iterator

from qifproof.coq.scripts import Rewrite, congruence
from qifproof.coq.terms import Term, bind, body_of, fresh, positions, range_of, term, unrolled

Normalize = Callable[[Term], Rewrite]  # From a number to its normal form.


def index_rewrites(whole: Term, normal: Normalize) -> Iterator[Rewrite]:
    """A step for each index of an "at" or a "same" that is a branch or an argmax."""
    for place, index in enumerate(whole.args):
        is_table = whole.op == "at" and place == 0
        if is_table:
            continue
        if index.op == "where":
            yield _lifted(whole, place)
        elif index.op == "argmax_over" and range_of(index).op == "fixed":
            yield Rewrite(_with_index(whole, place, _argmax_as_branches(index)))
        elif index.op == "argmax_over":
            best = congruence(index, [normal(body_of(index))])
            rule = "iff_at" if whole.op == "same" else "eq_at"
            result = _with_index(whole, place, best.term)
            yield best.in_context(rule, _context(whole, place), result)


def _with_index(whole: Term, place: int, index: Term) -> Term:
    return term(whole.op, *whole.args[:place], index, *whole.args[place + 1 :])


def _context(whole: Term, place: int) -> Term:
    """The whole as a function of the index at that place."""
    hole = fresh(range_of(whole.args[place]), whole.free)
    return bind("fun", [hole], _with_index(whole, place, hole))


def _lifted(whole: Term, place: int) -> Rewrite:
    """f(if c then i else j) as: if c then f(i) else f(j)."""
    condition, i, j = whole.args[place].args
    then, otherwise = _with_index(whole, place, i), _with_index(whole, place, j)
    if whole.op == "same":
        rule = "where_as_cases"
        fails = term("not", condition)
        result = term("or", term("and", condition, then), term("and", fails, otherwise))
    else:
        rule = "where_outside"
        result = term("where", condition, then, otherwise)
    return Rewrite(result, (rule, _context(whole, place), condition, i, j))


def _argmax_as_branches(argmax: Term) -> Term:
    """The first index of a fixed size that attains the maximum, as Coq computes it."""
    maximum = term("max_over", *argmax.args)
    *earlier, result = positions(range_of(argmax))
    values = unrolled(argmax)[:-1]
    for index, value in zip(reversed(earlier), reversed(values), strict=True):
        result = term("where", term("le", maximum, value), index, result)
    return result
