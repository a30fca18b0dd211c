"""Proving each obligation in turn, with ever more effort until the work runs out."""

from collections.abc import Sequence
from contextlib import suppress

from qifproof.checker.facts import Fact, leaves
from qifproof.checker.families import Families
from qifproof.checker.proofs import Proof
from qifproof.checker.rules import assuming
from qifproof.checker.sums import symbol_of
from qifproof.logic.statement import DEFINEDNESS, OBLIGATIONS, Statement, mentions
from qifproof.provers.general.cases import CaseSearch, Effort, refute_quickly
from qifproof.provers.general.conjectures import add_conjectures
from qifproof.provers.general.context import Context, Topic
from qifproof.provers.general.knowledge import Shared
from qifproof.provers.general.squares import Square, add_square, squares_in
from qifproof.provers.general.symbols import TRUTH_VALUES, factors_of, symbols_of
from qifproof.provers.outcome import Added, Found, OpenCase
from qifproof.provers.work import RanOut, Work
from qifproof.provers.writing import NamedSizeWriter

# Large programs take turns with deep splits.
_EFFORTS = [
    Effort(products=300, splits=0),
    Effort(products=100, splits=1),
    Effort(products=900, splits=1),
    Effort(products=100, splits=4),
    Effort(products=2000, splits=1),
    Effort(products=5000, splits=1),
    Effort(products=600, splits=6),
    Effort(products=20_000, splits=1),
]


def general_proofs(statement: Statement, work: Work, added: Added) -> Found:
    """A proof for each obligation in turn. The list ends early at the first one left open."""
    families, writer = Families(statement), NamedSizeWriter()
    context = Context(Shared(families, work))
    facts_at = {index: assuming(known, fails) for index, known, fails in families.obligations()}
    holds = [families.holds[step.condition] for step in statement.steps]
    squares = list(squares_in(statement))
    proofs: list[object] = []
    with suppress(RanOut):
        for axis in range(len(statement.sizes)):
            _define(context, axis)
        for index, step in enumerate(statement.steps):
            if step.kind != "law":
                for symbol in sorted(symbols_of(holds[index])):
                    _define(context, symbol)
            if step.kind in OBLIGATIONS and not added.begin(index, work):
                proofs.append(None)
            elif step.kind in OBLIGATIONS:
                serving = (k for k, served in added.serves.items() if served == index)
                own = [holds[k] for k in serving if k < index]
                proof = _prove(context, families.fails[step.condition], own, squares)
                if proof is None:
                    return Found(proofs, OpenCase(ran_out=False))
                proofs.append(writer.data(proof, facts_at[index]))
            if index not in added.serves:
                context.assume(holds[index], "equation" if step.kind == "domain" else "hypothesis")
            if step.kind == DEFINEDNESS and mentions(statement, "log"):
                # No alternative of "x is 0 or y is positive" would always hold.
                parts = leaves([holds[index]], "and")
                clauses = (clause for clause in context.clauses if clause.fact in parts)
                context.done.settled.update(Topic("clause", clause) for clause in clauses)
        return Found(proofs)
    return Found(proofs, OpenCase(ran_out=True))


def _prove(
    context: Context, fails: Fact, hypotheses: Sequence[Fact], squares: Sequence[Square]
) -> Proof | None:
    """Refute that an obligation fails. The `hypotheses` are for this obligation alone."""
    add_conjectures(context, refute_quickly, retry=True)
    denied = context.case(fails)
    for fact in hypotheses:
        denied.assume(fact, "hypothesis")
    for square in squares:
        add_square(denied, square)
    search = CaseSearch(denied)
    for effort in _EFFORTS:
        if proof := search.refutation(effort):
            return context.with_derivations(proof)
    return None


def _define(context: Context, number: int) -> None:
    """Assume the definition of a symbol, after those of the symbols in it."""
    families = context.families
    symbol = families.symbols[number]
    if symbol.kind in ("best", "share"):
        number, *_ = symbol.detail  # These are defined together with their maximum.
    if number not in families.definitions or number in context.defined:
        return
    context.defined += (number,)
    for inner in sorted(symbols_of(families.definitions[number])):
        _define(context, inner)
    is_rewritten = symbol.kind in ("reciprocal", *TRUTH_VALUES)
    for fact in leaves([families.definitions[number]], "and"):
        gives_value = not is_rewritten and number in map(symbol_of, factors_of(fact))
        context.assume(fact, "definition" if gives_value else "equation", number)
