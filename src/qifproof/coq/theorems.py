"""A claim as the statement of a theorem."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import count, groupby
from typing import NamedTuple

from qifproof.coq import nodes
from qifproof.coq.domains import membership
from qifproof.coq.expressions import Expressions
from qifproof.coq.names import comment, unused
from qifproof.coq.numbers import Numbers
from qifproof.coq.printing import BINDER, CONJUNCTION, DISJUNCTION, Names, Printer, Text
from qifproof.coq.tables import shape_of
from qifproof.coq.terms import TRUE, Term, Unexportable, size_of, sort_of, subterms, term
from qifproof.lemmas.tracing import Trace
from qifproof.logic.recording import Entry
from qifproof.logic.statement import DEFINEDNESS, HYPOTHESES
from qifproof.notation.names import Local, as_authored

# Coq compares two terms part by part, however many of those are shared.
MAX_EXTENT = 1_000_000
_LETTERS = "xyzwijuv"
# A subterm gets a `let` if its text is longer than this.
_LONG_IF_AUTHOR_NAMED_IT, _LONG_IF_REPEATED = 12, 40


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


class StatementPrinter(Printer):
    """Prints for people: indices get letters, and #0 is the first index."""

    def __init__(self, sizes: Sequence[Term], parameters: Sequence[Term]) -> None:
        self.sizes, self.parameters = sizes, parameters
        super().__init__({})
        for each in (*parameters, *sizes):
            self.name(each, each.label)

    def name(self, whole: Term, preferred: str) -> str:
        """Gives the term a name, unless it has one, and returns its name."""
        return self.names.setdefault(whole, unused(preferred, self.names.values()))

    def letter(self, variable: Term, bound: Names) -> str:
        """Each named size has its own letter. An index of any other takes the first free one."""
        taken, size = {*self.names.values(), *bound.values()}, sort_of(variable)
        if size in self.sizes:
            preferred = _LETTERS[self.sizes.index(size) % len(_LETTERS)]
        else:
            preferred = next((letter for letter in _LETTERS if letter not in taken), "i")
        return unused(preferred, taken)

    def index(self, term: Term, bound: Names) -> str:
        return f"#{term.label}" if term.op == "position" else super().index(term, bound)

    def declared(self) -> list[str]:
        """The parameters with their types."""
        groups = groupby(self.parameters, self.type_of)
        return [f"({' '.join(self.names[p] for p in same)} : {kind})" for kind, same in groups]


class _Let(NamedTuple):
    name: str
    value: Text


class _Group(NamedTuple):
    """Consecutive clauses that are alike, and so share a line."""

    kind: str
    implicit: bool
    conditions: list[Term]


class Theorem:
    """Its `clauses` are the `domains` of its variables, and then its `steps`, by trace entry."""

    def __init__(self, traced: Trace, numbers: Numbers) -> None:
        statement = traced.statement
        self.sizes = [size_of(name) for name in statement.sizes]
        self.variables = list(map(nodes.variable, statement.parameters))
        self.parameters = [*self.sizes, *self.variables]
        memberships = map(membership, traced.claim.domains.values(), self.variables)
        self.domains = [Clause("domain", each) for each in memberships if each is not TRUE]

        by_name = dict(zip(statement.variables, nodes.variables(statement), strict=True))
        expressions = Expressions(by_name, numbers)
        self.steps: dict[Entry, Clause] = {}
        for entry in traced.entries:
            if entry.kind not in ("domain", "use"):
                clause = Clause(entry.kind, expressions(entry.condition), entry.implicit)
                if not _is_trivial(clause):
                    self.steps[entry] = clause
        self.clauses = [*self.domains, *self.steps.values()]
        if any(clause.condition.extent > MAX_EXTENT for clause in self.clauses):
            raise Unexportable(
                f"written out, a step is past the limit of {MAX_EXTENT:,} operations"
            )

        self._printer = StatementPrinter(self.sizes, self.variables)
        # In reverse, so that a term with several names keeps the first.
        authored = reversed(as_authored(traced))
        locals_by_term = {expressions.translated(local.value): local for local in authored}
        self._lets = list(self._abbreviations(locals_by_term))

    def _abbreviations(self, locals_by_term: Mapping[Term | None, Local]) -> Iterator[_Let]:
        """The lemma's own names, and a name for each long subterm that is repeated."""
        roots = [clause.condition for clause in self.clauses]
        parts, printer, numbers = subterms(roots), self._printer, count(1)
        uses = Counter([*roots, *(arg for part in parts for arg in part.args)])
        for part in parts:
            if part.free or part in printer.names or part.op in ("pairs", "position", "pair"):
                continue
            local = locals_by_term.get(part)
            if local is not None and local.own:
                longest = _LONG_IF_AUTHOR_NAMED_IT
            elif uses[part] > 1:
                longest = _LONG_IF_REPEATED
            else:
                continue
            value = printer(part)
            if len(value.text) > longest:
                stem = "table" if shape_of(part) else "t"
                preferred = f"{stem}{next(numbers)}" if local is None else local.name
                yield _Let(printer.name(part, preferred), value)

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
        alike = groupby(self.clauses, lambda clause: (clause.kind, clause.implicit))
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


def _is_trivial(clause: Clause) -> bool:
    """Whether it is an implicit bound between constants, as that an entry 1/2 is at least 0."""
    if not clause.implicit or clause.condition.op != "ge":
        return False
    left, right = clause.condition.args
    return left.op == right.op == "const" and left.label >= right.label
