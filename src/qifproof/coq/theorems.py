"""A claim as the statement of a theorem."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import count, groupby
from typing import NamedTuple

from qifproof.coq import nodes
from qifproof.coq.names import comment, unused
from qifproof.coq.numbers import Numbers
from qifproof.coq.printing import Names, Printer, Text
from qifproof.coq.tables import shape_of
from qifproof.coq.terms import TRUE, Term, Unexportable, size_of, subterms, term
from qifproof.coq.wording import Wording, membership
from qifproof.lemmas.tracing import Trace
from qifproof.logic.recording import Entry
from qifproof.logic.statement import DEFINEDNESS, HYPOTHESES
from qifproof.notation.names import Local, as_authored

# Coq compares two terms part by part, however many of those are shared.
MAX_EXTENT = 1_000_000
_LETTERS = "xyzwijuv"
_SHORT_NAME, _LONG_PART = 12, 40


class Clause(NamedTuple):
    """A step that the theorem states. An `implicit` one is of a divisor, or of a table built."""

    kind: str
    condition: Term
    implicit: bool = False


def nested(clauses: Sequence[Clause]) -> Term:
    """Each obligation follows from the hypotheses before it."""
    whole = None
    for kind, condition, _ in reversed(clauses):
        if kind in HYPOTHESES:
            whole = term("implies", condition, whole or TRUE)
        else:
            whole = term("and", condition, whole) if whole else condition
    return whole or TRUE


class Reading(Printer):
    """For people: indices get letters, and #0 is the first."""

    def __init__(self, sizes: Sequence[Term], parameters: Sequence[Term]) -> None:
        self.sizes, self.parameters = sizes, parameters
        super().__init__({})
        for each in (*parameters, *sizes):
            self.name(each, each.label)

    def name(self, whole: Term, wish: str) -> str:
        return self.names.setdefault(whole, unused(wish, self.names.values()))

    def letter(self, variable: Term, bound: Names) -> str:
        """One for each named size, and the others in turn."""
        taken, size = {*self.names.values(), *bound.values()}, variable.args[0]
        own = _LETTERS[self.sizes.index(size) % len(_LETTERS)] if size in self.sizes else ""
        return unused(own or next((c for c in _LETTERS if c not in taken), "i"), taken)

    def index(self, term: Term, bound: Names) -> str:
        return f"#{term.label}" if term.op == "position" else super().index(term, bound)

    def declared(self) -> list[str]:
        """The parameters with their types."""
        each = groupby(self.parameters, self.type_of)
        return [f"({' '.join(self.names[p] for p in same)} : {kind})" for kind, same in each]


class Theorem:
    """`steps` has the clause for each entry of the trace that it states, after the `domains`."""

    def __init__(self, traced: Trace, numbers: Numbers) -> None:
        statement, domains = traced.statement, traced.claim.domains.values()
        self.sizes = [size_of(name) for name in statement.sizes]
        self.variables = list(map(nodes.variable, statement.parameters))
        named = dict(zip(statement.variables, nodes.variables(statement), strict=True))
        word = Wording(named, numbers)
        self.parameters = [*self.sizes, *self.variables]
        inside = map(membership, domains, self.variables)
        self.domains = [Clause("domain", each) for each in inside if each is not TRUE]
        self.steps: dict[Entry, Clause] = {
            entry: clause
            for entry in traced.entries
            if entry.kind not in ("domain", "use")
            for clause in [Clause(entry.kind, word(entry.condition), entry.implicit)]
            if not _goes_without_saying(clause)
        }
        self.clauses = [*self.domains, *self.steps.values()]
        if any(clause.condition.extent > MAX_EXTENT for clause in self.clauses):
            raise Unexportable(
                f"written out, a step is past the limit of {MAX_EXTENT:,} operations"
            )
        self.reading = Reading(self.sizes, self.variables)
        wishes = {word.known(local.value): local for local in reversed(as_authored(traced))}
        self._lets = list(self._abbreviations(wishes))

    def _abbreviations(self, wishes: Mapping[Term | None, Local]) -> Iterator[tuple[str, Text]]:
        """The lemma's own names, and one for each long part that is repeated."""
        roots = [clause.condition for clause in self.clauses]
        parts, reading, numbers = subterms(roots), self.reading, count(1)
        uses = Counter([*roots, *(arg for part in parts for arg in part.args)])
        for part in parts:
            if part.free or part in reading.names or part.op in ("pairs", "position", "pair"):
                continue
            wish = wishes.get(part)
            own = wish is not None and wish.own
            if not own and uses[part] < 2:
                continue
            if len((text := reading(part)).text) > (_SHORT_NAME if own else _LONG_PART):
                name = wish.name if wish else f"{'table' if shape_of(part) else 't'}{next(numbers)}"
                yield reading.name(part, name), text

    def lines(self) -> Iterable[str]:
        reading, closing = self.reading, 0
        sizes = [f"({' '.join(reading.names[n] for n in self.sizes)} : size)"] * bool(self.sizes)
        if declared := sizes + reading.declared():
            yield f"forall {' '.join(declared)},"
        yield from (f"let {name} := {text.text} in" for name, text in self._lets)
        runs = [
            (*key, list(run)) for key, run in groupby(self.clauses, lambda c: (c.kind, c.implicit))
        ]
        for place, (kind, implicit, run) in enumerate(runs):
            if kind in HYPOTHESES:
                opening = place > 0 and runs[place - 1][0] not in HYPOTHESES
                closing += opening
                yield "(" * opening + " ".join(f"{reading(c.condition).within(85)} ->" for c in run)
                continue
            last = place == len(runs) - 1
            alone = last and len(run) == 1
            level = (200 if not place or runs[place - 1][0] in HYPOTHESES else 80) if alone else 79
            line = " /\\ ".join(reading(clause.condition).within(level) for clause in run)
            line += ")" * closing if last else " /\\"
            about = "defined" if kind == DEFINEDNESS else "a valid table"
            yield f"{comment(about)} {line}" if implicit else line


def _goes_without_saying(clause: Clause) -> bool:
    """That an entry such as 1/2 is at least 0."""
    op, args = clause.condition.op, clause.condition.args
    plain = clause.implicit and op == "ge" and all(arg.op == "const" for arg in args)
    return plain and args[0].label >= args[1].label
