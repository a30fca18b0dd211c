"""A claim as the statement of a theorem."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import count, groupby
from typing import NamedTuple

from qifproof.coq import nodes
from qifproof.coq.expressions import Expressions, membership
from qifproof.coq.function_variables import convexity_hypotheses, function_variable
from qifproof.coq.laws import on_axis
from qifproof.coq.names import comment, spelled, unused
from qifproof.coq.numbers import Numbers
from qifproof.coq.printing import BINDER, CONJUNCTION, DISJUNCTION, NO_NAMES, Text
from qifproof.coq.reading import (
    IN_PLACE,
    StatementPrinter,
    definition_lines,
    definitions_in,
    with_callees,
)
from qifproof.coq.terms import (
    REAL,
    SORTS,
    TRUE,
    Definition,
    Term,
    Unexportable,
    shape_of,
    size_of,
    spelled_out,
    subterms,
    term,
)
from qifproof.kernel.laws import RandomVariable
from qifproof.lemmas.tracing import Trace
from qifproof.lemmas.variables import Variable
from qifproof.logic.recording import Entry
from qifproof.logic.statement import DEFINEDNESS, HYPOTHESES
from qifproof.notation.names import Local, as_authored, own_locals

# Coq compares two terms part by part, however many of those are shared.
MAX_EXTENT = 1_000_000
# A subterm gets a `let` if its text is longer than this.
_LONG_IF_AUTHOR_NAMED_IT, _LONG_IF_REPEATED = 12, 40
_NEVER_ABBREVIATED = ("pairs", "position", "pair", "tuples", "natural", *SORTS, *IN_PLACE)


class Clause(NamedTuple):
    """A step that the theorem states. A division or a new table leaves an `implicit` one."""

    kind: str
    condition: Term
    implicit: bool = False


def nested(clauses: Sequence[Clause]) -> Term:
    """As in A → B ∧ (C → D): each obligation follows from the hypotheses before it."""
    if not clauses:
        return TRUE
    *earlier, last = clauses
    whole = term("implies", last.condition, TRUE) if last.kind in HYPOTHESES else last.condition
    for clause in reversed(earlier):
        whole = term("implies" if clause.kind in HYPOTHESES else "and", clause.condition, whole)
    return whole


class _Let(NamedTuple):
    name: str
    value: Text


class _Group(NamedTuple):
    """Consecutive clauses that are alike, and so share a line."""

    kind: str
    implicit: bool
    conditions: list[Term]


class Theorem:
    """Its `clauses` are the `domains` of its variables, and then its `steps`, by trace entry.

    Those are spelled out, for proofs. Its text has notations and the author's own definitions, and
    it `needs` some of the prelude's. Before the clauses, it says that its functions are convex.
    """

    def __init__(self, traced: Trace, numbers: Numbers) -> None:
        own = [traced.variables.each[name] for name in traced.claim.domains]
        domains = [each.domain for each in own]
        named = (size for each in domains for size in each.factors if isinstance(size, str))
        self.sizes = list(map(size_of, dict.fromkeys(named)))
        self.variables = list(map(_parameter, own))
        memberships = map(membership, domains, self.variables)
        self._shown = [Clause("domain", each) for each in memberships if each is not TRUE]
        self.domains = list(map(_spelled_out, self._shown))
        convexity = convexity_hypotheses(self.variables)
        self._shown[:0] = [Clause("domain", hypothesis.args[0]) for hypothesis in convexity]

        expressions = Expressions({}, numbers, run=traced.variables)
        for variable, parameter in zip(own, self.variables, strict=True):
            expressions.declare(variable, parameter)
        self.steps: dict[Entry, Clause] = {}
        for entry in traced.entries:
            if entry.kind not in ("domain", "use"):
                clause = Clause(entry.kind, expressions(entry.condition), entry.implicit)
                if not _is_trivial(clause):
                    self._shown.append(clause)
                    self.steps[entry] = _spelled_out(clause)
        self.clauses = [*self.domains, *self.steps.values()]
        if any(clause.condition.extent > MAX_EXTENT for clause in self.clauses):
            raise Unexportable(
                f"written out, a step is past the limit of {MAX_EXTENT:,} operations"
            )

        called = with_callees(definitions_in(clause.condition for clause in self._shown))
        self.needs = [each for each in called if not each.is_own]
        self._functions = _own_names(called, spelled(traced.claim.id))
        random = {
            on_axis(law, place): label
            for law, domain in zip(self.variables, domains, strict=True)
            for place, label in enumerate(domain.labels)
        }
        laws = {variable.args[0] for variable in random}
        printer = StatementPrinter(self.sizes, self.variables, self._functions, random, laws)
        self._printer = printer
        self._lets = [_Let(printer.names[each], printer.written(each, NO_NAMES)) for each in random]
        # In reverse, so that a term with several names keeps the first.
        authored = reversed(as_authored(traced))
        locals_by_term = {expressions.translated(local.value): local for local in authored}
        for name, value in own_locals(traced).items():
            if isinstance(value, RandomVariable) and (law := expressions.translated(value.law)):
                locals_by_term[on_axis(law, value.place)] = Local(name, value, own=True)
        self._lets += self._abbreviations(locals_by_term)

    def _abbreviations(self, locals_by_term: Mapping[Term | None, Local]) -> Iterator[_Let]:
        """The lemma's own names, and a name for each long subterm that is repeated."""
        roots = [clause.condition for clause in self._shown]
        parts, printer, numbers = subterms(roots), self._printer, count(1)
        uses = Counter([*roots, *(arg for part in parts for arg in part.args)])
        for part in parts:
            if part.free or part in printer.names or part.op in _NEVER_ABBREVIATED:
                continue
            local = locals_by_term.get(part)
            if part.op == "on_axis":
                value = printer(part)
                yield _Let(printer.name(part, local.name if local else f"X{part.label}"), value)
                continue
            if local is not None and local.own:
                longest = _LONG_IF_AUTHOR_NAMED_IT
            elif uses[part] > 1:
                longest = _LONG_IF_REPEATED
            else:
                continue
            value = printer(part)
            if len(value.text) > longest:
                stem = {(): "t", (REAL,): "f"}.get(shape_of(part), "table")
                preferred = f"{stem}{next(numbers)}" if local is None else local.name
                yield _Let(printer.name(part, preferred), value)

    def definitions(self) -> Iterator[str]:
        """The lines that define the author's functions."""
        for definition in self._functions:
            yield from definition_lines(definition, self._functions)

    def lines(self) -> Iterator[str]:
        """The statement as text. It says what `nested` makes of the clauses."""
        declared = self._printer.declared()
        if self.sizes:
            declared.insert(0, f"({' '.join(self._printer.names[n] for n in self.sizes)} : size)")
        if declared:
            yield f"forall {' '.join(declared)},"
        for let in self._lets:
            yield f"let {let.name} := {let.value.text} in"
        yield from self._clause_lines()

    def _clause_lines(self) -> Iterator[str]:
        alike = groupby(self._shown, lambda clause: (clause.kind, clause.implicit))
        groups = [
            _Group(kind, implicit, [clause.condition for clause in clauses])
            for (kind, implicit), clauses in alike
        ]
        open_brackets, after_obligation = 0, False
        for group in groups:
            texts = [self._printer(condition) for condition in group.conditions]
            if group.kind in HYPOTHESES:
                line = " ".join(f"{text.within(DISJUNCTION)} ->" for text in texts)
                if after_obligation:
                    line = f"({line}"
                    open_brackets += 1
            else:
                is_last = group is groups[-1]
                level = CONJUNCTION - 1
                if is_last and len(texts) == 1:
                    level = CONJUNCTION if after_obligation else BINDER
                line = " /\\ ".join(text.within(level) for text in texts)
                line += ")" * open_brackets if is_last else " /\\"
                if group.implicit:
                    about = "defined" if group.kind == DEFINEDNESS else "a valid table"
                    line = f"{comment(about)} {line}"
            yield line
            after_obligation = group.kind not in HYPOTHESES


def _parameter(variable: Variable) -> Term:
    if interval := variable.domain.interval:
        return function_variable(variable.name, interval)
    if variable.domain.whole:
        return term("whole", label=variable.name)
    return nodes.variable(variable.parameter)


def _spelled_out(clause: Clause) -> Clause:
    return clause._replace(condition=spelled_out(clause.condition))


def _own_names(definitions: Sequence[Definition], theorem: str) -> dict[Definition, str]:
    """For those of the author. They share a file with the theorem, and so cannot take its name."""
    names: dict[Definition, str] = {}
    for definition in definitions:
        if definition.is_own:
            taken = {theorem, f"{theorem}_is_false", *names.values()}
            names[definition] = unused(definition.name, taken)
    return names


def _is_trivial(clause: Clause) -> bool:
    """Whether it is an implicit bound between constants, as that an entry 1/2 is at least 0."""
    if not clause.implicit or clause.condition.op != "ge":
        return False
    left, right = clause.condition.args
    return left.op == right.op == "const" and left.label >= right.label
