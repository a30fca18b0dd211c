"""The conjunct and the case that a search left open, in the lemma's own terms."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from qifproof.checker.facts import Fact, Sign, Translation, leaves
from qifproof.checker.polynomials import Polynomial
from qifproof.lemmas.tracing import Trace
from qifproof.logic.expressions import Expression
from qifproof.logic.lowering import Lowering
from qifproof.logic.statement import NodeTable
from qifproof.notation.algebra import RELATIONS, Algebra
from qifproof.notation.layout import Layout, row
from qifproof.notation.pieces import Piece, sign_of
from qifproof.notation.statements import Statement
from qifproof.notation.text import text
from qifproof.verification.open_parts import Nearest, OpenPart, content

# In characters: one formula, and a list of them.
_LONGEST_FORMULA, _LONGEST_LIST = 160, 240


def notes(traced: Trace, part: OpenPart) -> Iterator[str]:
    if traced.statement.sizes:
        return
    terms = _Terms(traced)
    goal = terms.goal(part)
    case = _case([text(terms.fact(fact)) for fact in leaves(part.case.assumed, "and")])
    yield f"Left to prove: {_cut(text(goal))}{case}."
    if definitions := _listed(list(map(text, terms.new_definitions()))):
        yield f"Here {definitions}."
    if part.nearest:
        yield _nearest(terms, part.nearest)


class _Terms(Algebra):
    """An unknown or a fact that the lemma wrote is printed as it was written."""

    def __init__(self, traced: Trace) -> None:
        # A writer of its own, since what it names here must not change the claim's printed form.
        self.statement = Statement(traced)
        self._writer, argued = self.statement.writer, traced.statement.argued
        super().__init__(self._writer.symbols)
        self._translation, self._defined = Translation(argued), set[int]()
        # The trace has no positions for the hints.
        lowering = Lowering(traced.log, ())
        lowering.table = NodeTable(argued.nodes)
        for entry in traced.argued_entries:
            if entry.condition is not None:
                lowering.position(entry.condition)
        self._written = {node: expression for expression, node in lowering.positions.items()}
        holds = self._translation.holds
        self._conditions = {content([holds[n]]): e for n, e in self._written.items() if n in holds}

    def goal(self, part: OpenPart) -> Layout:
        if part.conjunct in self._written:
            return self._as_written(self._written[part.conjunct]).layout
        if len(denied := part.case.denied) == 1 and isinstance(denied[0], Sign):
            return self.fact(denied[0].negation)
        assert part.obligation.condition is not None
        return self._as_written(part.obligation.condition).layout

    def fact(self, fact: Fact, depth: int = 0) -> Layout:
        written = self._conditions.get(content([fact])) if isinstance(fact, Sign) else None
        return super().fact(fact, depth) if written is None else self._as_written(written).layout

    def sign(self, fact: Sign) -> Layout:
        """With no minus sign. An equation starts with its latest unknown, which it is about."""
        left: Polynomial = {monomial: c for monomial, c in fact.polynomial.items() if c > 0}
        right: Polynomial = {monomial: -c for monomial, c in fact.polynomial.items() if c < 0}
        if fact.relation == "=" and _latest(right) > _latest(left):
            left, right = right, left
        relation = sign_of(RELATIONS[fact.relation])
        return row(self.polynomial(left).layout, relation, self.polynomial(right).layout)

    def unknown(self, unknown: int) -> Piece:
        if unknown in self._written:
            return self._as_written(self._written[unknown])
        # It is part of a lemma that is used.
        translation = self._translation
        op, args, _ = translation.statement.nodes[unknown]
        parts = (
            self.polynomial(translation.value[arg])
            if arg in translation.value
            else Piece(self.fact(translation.holds[arg]))
            for arg in args
        )
        return self.apply(op, *parts)

    def _as_written(self, expression: Expression) -> Piece:
        self._pending += [line for _, line in self._writer.definitions(expression, self._defined)]
        return self._writer.piece(expression)


def _latest(polynomial: Polynomial) -> int:
    return max((unknown for monomial in polynomial for unknown in monomial), default=-1)


def _nearest(terms: _Terms, nearest: Nearest) -> str:
    at = ", ".join(map(text, terms.statement.values(nearest.values, briefly=True)))
    slack = nearest.slack
    short = len(str(slack)) < 16 and isinstance(slack, Fraction)
    shown = str(slack) if short or not slack or abs(slack) > 1e300 else f"≈{float(slack):.3g}"
    return f"The sample nearest to equality has slack {_cut(shown)}: {_cut(at, _LONGEST_LIST)}."


def _cut(formula: str, longest: int = _LONGEST_FORMULA) -> str:
    """Both ends stay, since each shows a side of a comparison."""
    half = longest // 2
    return formula if len(formula) <= longest else f"{formula[:half]} … {formula[-half:]}"


def _case(conditions: Sequence[str]) -> str:
    """The two ends of a long polynomial would say nothing, so such a condition is only counted."""
    if short := [condition for condition in conditions if len(condition) <= _LONGEST_FORMULA]:
        return f", in the case {_listed(short, omitted=len(conditions) - len(short))}"
    return ", in a case that is too long to print" * bool(conditions)


def _listed(formulas: Sequence[str], omitted: int = 0) -> str:
    shown: list[str] = []
    for formula in map(_cut, formulas):
        if shown and sum(map(len, shown)) + len(formula) > _LONGEST_LIST:
            break
        shown.append(formula)
    omitted += len(formulas) - len(shown)
    return ", ".join(shown) + f", and {omitted} more" * bool(omitted)
