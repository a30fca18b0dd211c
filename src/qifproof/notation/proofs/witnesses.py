"""The rules of fixed sizes alone: the unknowns that a proof makes, and symmetry."""

from functools import cache, partial

from qifproof.checker.facts import leaves, unknowns_in
from qifproof.checker.proofs import Mixture, Quotient, Recall
from qifproof.notation.layout import COMMA, Layout, joined, listed, row, sentence, words
from qifproof.notation.pieces import Piece
from qifproof.notation.proofs.notation import Notation


def introduce(notation: Notation, step: Mixture | Quotient) -> None:
    """Its unknowns are defined once a line mentions one."""

    @cache
    def names() -> list[Piece]:
        if isinstance(step, Quotient):
            parts = map(notation.values.plain, (step.numerator, step.divisor.fact.polynomial))
            quotient = notation.apply("div", *map(notation.polynomial, parts))
            name = notation.at(notation.symbols.fresh("s"))
            notation.define(name.layout, quotient)
            return [name]
        cases = joined(words("; "), map(notation.case, leaves([step.disjunction.fact], "or")))
        shares = [notation.at(notation.symbols.fresh("θ")) for _ in step.shares]
        rule = sentence(" be 1 for the first that holds, and else 0, of ")
        notation.vocabulary.definitions.append(
            row(joined(COMMA, (share.layout for share in shares)), rule, cases)
        )
        return shares

    def name_at(place: int) -> Piece:
        return names()[place]

    for place, unknown in enumerate(step.shares if isinstance(step, Mixture) else [step.unknown]):
        notation.introduce(unknown, partial(name_at, place))


def symmetry(notation: Notation, first: Recall, later: Recall, *, full: bool) -> Layout | None:
    """The renaming that takes one use of an infeasible core to another. None if there is none.

    Unless it is `full`, what becomes of the variables says enough.
    """
    unknowns = unknowns_in(later.core.facts)
    pairs = {(first.renaming.get(u, u), later.renaming.get(u, u)) for u in unknowns}
    if len(images := dict(pairs)) < len(pairs):
        return None
    moved = {u: v for u, v in sorted(pairs) if u != v}
    variables = {u: v for u, v in moved.items() if u < len(notation.values.statement.variables)}
    shown = moved if full or not variables else variables
    is_mutual = all(images.get(v, u) == u for u, v in moved.items())
    if is_mutual and len({*moved.values()}) == len(moved):
        lead, link = ", exchanging ", " with "
        changes = sorted({(min(pair), max(pair)) for pair in shown.items()})
    else:
        lead, link, changes = ", putting ", " for ", [(v, u) for u, v in shown.items()]

    def name(unknown: int) -> Layout:
        return notation.polynomial(notation.values.plain({(unknown,): 1})).layout

    each = [row(name(one), words(link), name(other)) for one, other in changes]
    return row(words(lead), listed(each)) if each else row()
