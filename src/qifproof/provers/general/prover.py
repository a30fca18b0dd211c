"""Proving each obligation in turn, with ever more effort until the work runs out."""

from collections.abc import Sequence
from contextlib import suppress

from qifproof.checker.facts import Fact, leaves, signs_in
from qifproof.checker.families import Families
from qifproof.checker.proofs import Proof
from qifproof.checker.rules import assuming
from qifproof.checker.sums import factors_in
from qifproof.logic.statement import DEFINEDNESS, OBLIGATIONS, Statement, mentions
from qifproof.provers.general.atoms import symbols_of
from qifproof.provers.general.cases import Case, Effort, quickly
from qifproof.provers.general.context import Context
from qifproof.provers.general.guesses import Guesses
from qifproof.provers.general.knowledge import Shared
from qifproof.provers.general.squares import Square, add_square, squares_in
from qifproof.provers.general.writing import proof_data
from qifproof.provers.outcome import Added, Found, OpenCase
from qifproof.provers.work import RanOut, Work

EFFORTS = [
    *(Effort(300, 0), Effort(100, 1), Effort(900, 1), Effort(100, 4), Effort(2000, 1)),
    *(Effort(5000, 1), Effort(600, 6), Effort(20_000, 1)),
]


def general_proofs(statement: Statement, work: Work, added: Added) -> Found:
    """A proof for each obligation in turn. The list ends early at the first one left open."""
    families, proofs = Families(statement), list[object]()
    context = Context(Shared(families, work))
    goals = {index: assuming(known, fails) for index, known, fails in families.obligations()}
    squares, serves = list(squares_in(statement)), added.serves
    with suppress(RanOut):
        for axis in range(len(statement.sizes)):
            _define(context, axis)
        for index, step in enumerate(statement.steps):
            holds = families.holds[step.condition]
            for symbol in sorted(symbols_of(holds)) if step.kind != "law" else ():
                _define(context, symbol)
            if step.kind in OBLIGATIONS and not added.begin(index, work):
                proofs.append(None)
            elif step.kind in OBLIGATIONS:
                steps = (statement.steps[k] for k, served in serves.items() if served == index > k)
                helps = [families.holds[each.condition] for each in steps]
                proof = _prove(context, families.fails[step.condition], helps, squares)
                if (proof := context.closed(proof)) is None:
                    return Found(proofs, OpenCase(ran_out=False))
                proofs.append(proof_data(proof, goals[index]))
            if index not in serves:
                context.assume(holds, "equation" if step.kind == "domain" else "hypothesis")
            if step.kind == DEFINEDNESS and mentions(statement, "log"):
                # No alternative of "x is 0 or y is positive" would always hold.
                context.done.update(c for c in context.clauses if c.fact in leaves([holds], "and"))
        return Found(proofs)
    return Found(proofs, OpenCase(ran_out=True))


def _prove(
    context: Context, fails: Fact, helps: Sequence[Fact], squares: Sequence[Square]
) -> Proof | None:
    Guesses(context, quickly).add(retry=True)
    denied = context.case(fails)
    for fact in helps:
        denied.assume(fact, "hypothesis")
    for square in squares:
        add_square(denied, square)
    return next(filter(None, map(Case(denied).refutation, EFFORTS)), None)


def _define(context: Context, number: int) -> None:
    """Bring in what is known of a symbol, after those in its definition."""
    families = context.families
    symbol = families.symbols[number]
    number = symbol.detail[0] if symbol.kind in ("best", "share") else number
    if number in families.definitions and number not in context.defined:
        context.defined += (number,)
        for inner in sorted(symbols_of(families.definitions[number])):
            _define(context, inner)
        for fact in leaves([families.definitions[number]], "and"):
            unfolds = symbol.kind not in ("reciprocal", "=", ">=") and _has_own(fact, number)
            context.assume(fact, "definition" if unfolds else "equation", number)


def _has_own(fact: Fact, symbol: int) -> bool:
    factors = factors_in(sign.polynomial for sign in signs_in(fact))
    return any(factor[0] == symbol for factor in factors)
