"""A whole Shannon-type claim: its parts, its cases and its contradictions."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from qifproof.checker.arguments import lemmas_cited
from qifproof.kernel.random_variables import H, I
from qifproof.lemmas.marginals import Marginals
from qifproof.lemmas.tracing import Trace
from qifproof.logic.reals import Undecided
from qifproof.logic.statement import NodeTable
from qifproof.notation import random_variables
from qifproof.notation.glossary import Definition
from qifproof.notation.layout import Line, row, sentence, width
from qifproof.notation.proofs.grounds import Grounds, Kind, said
from qifproof.notation.shannon.chains import Chains, Known, since
from qifproof.notation.shannon.conditions import Condition, Conditions
from qifproof.notation.shannon.forms import as_quantity
from qifproof.notation.shannon.inequalities import Inequalities, inequalities_in
from qifproof.notation.shannon.sums import Side, form_of
from qifproof.notation.statements import statement

# How deeply cases are nested, and how many chains are tried in all.
_MOST_SPLITS, _MOST_CHAINS = 3, 400
# In characters. A longer hypothesis is not repeated in a reason.
_LONGEST_REASON = 44
Lines = list[Line]


class _TooHard(Exception):
    """The general printer must take over."""


def shannon_proof(
    traced: Trace, proofs: Any, *, full: bool = False
) -> tuple[Lines, list[Definition]] | None:
    """Its lines and their symbols. None if it takes more than Shannon's inequalities."""
    domains = traced.claim.domains.values()
    law = next((number for number, domain in enumerate(domains) if domain.labels), None)
    if law is None:
        return None
    inequalities = inequalities_in(traced.statement, law, proofs)
    if inequalities is None and (traced.uses or any(lemmas_cited(proofs))):
        return None
    marginals = Marginals(NodeTable(traced.statement.argued.nodes), traced.statement, law)
    with suppress(_TooHard, Undecided, RecursionError):
        return _Proof(traced, Conditions(traced, marginals), inequalities, full).written()
    return None


class _Proof:
    """Without `inequalities`, only an identity is proved: that an independence is an information
    of 0 is one of Shannon's lemmas too.
    """

    def __init__(
        self, traced: Trace, conditions: Conditions, inequalities: Inequalities | None, full: bool
    ) -> None:
        *earlier, last = traced.argued_entries
        stated = (e for e in earlier if e.kind in ("assume", "require") and not e.implicit)
        self._steps = [
            (entry.kind, conditions.read(entry.condition))
            for entry in (*stated, last)
            if entry.condition is not None
        ]
        is_on_entropies = conditions.bases and not any(_has_quantity(c) for _, c in self._steps)
        if not (inequalities or is_on_entropies):
            raise _TooHard
        self._conditions, self._sums, self._tried = conditions, conditions.sums, 0
        self._chains = Chains(conditions, inequalities or Inequalities([], []), full)
        self._has_side_conditions = bool(statement(traced, field=True).side_conditions)

    def written(self) -> tuple[Lines, list[Definition]]:
        lines = [Line("Let", definition) for definition in self._conditions.definitions]
        known: list[Known] = []
        for extreme in self._conditions.extremes.values():
            known += _opened(extreme, said(Kind.LAW, "the definition of max and min"))
        count = 0
        for kind, condition in self._steps:
            if kind == "assume":
                known += _assumed(condition, "the hypothesis")
                continue
            if (proof := self._proof(condition, known)) is None:
                raise _TooHard
            if kind == "require":
                count += 1
                proof = _labelled(label := f"({count})", condition, proof)
                known += _opened(condition, said(Kind.LABEL, label))
            lines += proof
        if self._has_side_conditions:
            lines.append(Line("", sentence("The side conditions are routine")))
        return lines, list(self._symbols())

    def _symbols(self) -> Iterator[Definition]:
        for quantity in filter(None, map(self._sums.quantities.get, self._chains.printed)):
            function = H if quantity.left == quantity.right else I
            if found := random_variables.defined(function, quantity.given > 0, self._sums.symbols):
                yield Definition(*found, function.__name__)

    def _proof(self, goal: Condition, known: Sequence[Known]) -> Lines | None:
        if goal.op == "and":
            return self._each_part(goal, known)
        if goal.op == "or" and goal.parts and any(part.op != "ne" for part in goal.parts):
            *others, last = goal.parts
            premise = self._conditions.junction("and", *(part.denied for part in others))
            proof = self._proof(last, [*known, *_assumed(premise)])
            return proof and [Line("Assume", premise.piece.layout), *proof]
        if goal.op == "other":
            return None
        attempts = (self._by_cases(goal, known, splits) for splits in range(_MOST_SPLITS + 1))
        return next(filter(None, attempts), None)

    def _each_part(self, goal: Condition, known: Sequence[Known]) -> Lines | None:
        lines: Lines = []
        for part in goal.parts:
            if (proof := self._proof(part, known)) is None:
                return None
            # What is assumed for one part is not assumed for the next.
            if proof[0].lead in ("Assume", "Suppose", "Case") and part.op != "and":
                proof = [Line("To show that", part.piece.layout), *_indented(proof)]
            lines += proof
        return [*lines, Line("So", goal.piece.layout)] if goal.is_named else lines or None

    def _by_cases(self, goal: Condition, known: Sequence[Known], splits: int) -> Lines | None:
        """With at most so many cases inside each other."""
        if proof := self._directly(goal, known) or self._contradiction(known):
            return proof
        supposed = [*known, *_assumed(goal.denied)]
        if proof := self._contradiction(supposed):
            return [Line("Suppose", goal.denial.layout), *proof]
        for split in (each for each in known if splits and each.condition.op == "or"):
            others, lines = [each for each in known if each is not split], Lines()
            for case in split.condition.parts:
                proof = self._by_cases(goal, [*others, *_assumed(case, "this case")], splits - 1)
                if proof is None:
                    break
                lines += [Line("Case", case.piece.layout), *_indented(proof)]
            else:
                return lines
        return None

    def _contradiction(self, known: Sequence[Known]) -> Lines | None:
        """What denies an independence is the likeliest to be contradicted."""
        for each in sorted(known, key=lambda each: each.condition.op != "ne"):
            condition, others = each.condition, [other for other in known if other is not each]
            # An independence never contradicts anything but a fact that is tried here too.
            if condition.quantity and condition.op == "eq":
                continue
            if proof := self._directly(condition.denied, others):
                against = row(sentence("This contradicts "), condition.piece.layout)
                return [*proof, Line("", against)]
        return None

    def _directly(self, goal: Condition, known: Sequence[Known]) -> Lines | None:
        if goal.quantity and goal.op == "eq" and not (goal.quantity.left and goal.quantity.right):
            return [Line("", goal.piece.layout, 0, sentence("as one side is given"))]
        if goal.quantity:
            quantities = (self._sums.quantity(goal.quantity, base) for base in self._chains.bases)
            zero = self._sums.side({})
            for quantity in quantities:
                if goal.op == "eq":
                    proof = self._chain(quantity, "le", zero, known)
                else:
                    proof = self._chain(zero, "lt", quantity, known)
                if proof:
                    return [*proof, Line("So", goal.piece.layout)]
            return None
        if not goal.sides:
            return None
        left, right = goal.sides
        if goal.op == "ne":
            proof = self._chain(left, "lt", right, known) or self._chain(right, "lt", left, known)
        elif proof := self._chain(left, goal.op, right, known):
            return [*proof, Line("So", goal.piece.layout)] if goal.is_named else proof
        elif goal.op == "eq" and (one_way := self._chain(left, "le", right, known)):
            proof = self._other_way(left, right, known)
            proof = None if proof is None else [*one_way, *proof]
        return proof and [*proof, Line("So", goal.piece.layout)]

    def _other_way(self, left: Side, right: Side, known: Sequence[Known]) -> Lines | None:
        """That an entropy or an information is not negative goes without saying."""
        if not right.terms and as_quantity(form_of(left.terms)):
            return []
        return self._chain(right, "le", left, known)

    def _chain(self, left: Side, op: str, right: Side, known: Sequence[Known]) -> Lines | None:
        self._tried += 1
        if self._tried > _MOST_CHAINS:
            raise _TooHard
        return self._chains.chain(left, op, right, known)


def _has_quantity(condition: Condition) -> bool:
    return condition.quantity is not None or any(map(_has_quantity, condition.parts))


def _opened(condition: Condition, grounds: Grounds) -> Iterator[Known]:
    if condition.op == "and":
        for part in condition.parts:
            yield from _opened(part, grounds)
    else:
        yield Known(condition, grounds)


def _assumed(condition: Condition, name: str = "the assumption") -> Iterator[Known]:
    """A reason repeats the part that it needs, if that is short."""
    if condition.op == "and" and not condition.is_named:
        for part in condition.parts:
            yield from _assumed(part, name)
    elif width(condition.piece.layout) <= _LONGEST_REASON:
        yield from _opened(condition, since(condition.piece.layout))
    else:
        yield from _opened(condition, said(Kind.GIVEN, name))


def _indented(lines: Lines) -> Lines:
    return [line._replace(depth=line.depth + 1) for line in lines]


def _labelled(label: str, condition: Condition, proof: Lines) -> Lines:
    first, *rest = proof
    if not first.lead and all(line.goes_on for line in rest):
        return [first._replace(lead=label), *rest]
    return [Line(label, condition.piece.layout, 0, sentence("as follows")), *_indented(proof)]
