"""Where the search for a certificate stopped, and the sample nearest to equality there."""

from collections.abc import Hashable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple

from qifproof.checker.facts import Fact, Sign, Translation, leaves
from qifproof.checker.polynomials import Rejected
from qifproof.kernel.tables import Table
from qifproof.lemmas.tracing import Trace
from qifproof.logic.reals import Undecided
from qifproof.logic.recording import Entry
from qifproof.logic.statement import beneath
from qifproof.provers.outcome import OpenCase
from qifproof.verification.exploring import Points


class Nearest(NamedTuple):
    """`values` has each variable as the lemma receives it. At `slack` 0 the two sides are equal."""

    values: Mapping[str, Any]
    slack: Fraction


@dataclass(frozen=True)
class OpenPart:
    """`conjunct` is the node of the statement with its hints that `case` denies, if one is."""

    obligation: Entry
    case: OpenCase
    conjunct: int | None = None
    nearest: Nearest | None = None

    @property
    def reason(self) -> str:
        return why_open(self.case)


def why_open(case: OpenCase) -> str:
    return "ran out of work" if case.ran_out else "tried everything"


def as_json(value: Any) -> Any:
    """Exact numbers as strings, and tables as nested lists."""
    if isinstance(value, Mapping):
        return {name: as_json(each) for name, each in value.items()}
    value = value.items if isinstance(value, Table) else value
    return list(map(as_json, value)) if isinstance(value, tuple) else str(value)


def content(facts: Iterable[Fact]) -> Hashable:
    """Equal for equal conjunctions. Facts themselves compare by identity, which a worker loses."""
    known: dict[Fact, Hashable] = {}

    def of(fact: Fact) -> Hashable:
        if fact not in known and isinstance(fact, Sign):
            known[fact] = fact.relation, frozenset(fact.polynomial.items())
        elif fact not in known and not isinstance(fact, Sign):
            known[fact] = fact.op, frozenset(map(of, fact.parts))
        return known[fact]

    return frozenset(map(of, leaves(facts, "and")))


def open_part(traced: Trace, step: int, case: OpenCase, points: Points) -> OpenPart:
    """`step` is one of the statement with its hints."""
    argued, obligation = traced.statement.argued, traced.argued_entries[step]
    conjunct, nearest, whole = None, None, argued.steps[step].condition
    if not argued.sizes:
        # Past the checker's limits on polynomials or numbers, there is less to say.
        with suppress(Rejected, Undecided):
            conjunct = _denied_under(whole, Translation(argued), case) if case.denied else None
            if found := points.nearest(whole if conjunct is None else conjunct):
                nearest = Nearest(traced.claim.arguments(found[0]), found[1])
    return OpenPart(obligation, case, conjunct, nearest)


def _denied_under(whole: int, translation: Translation, case: OpenCase) -> int | None:
    """The outermost such part. It may be one of the two inequalities of an equation."""
    denied, fails = content(case.denied), translation.fails
    for node in reversed(beneath(translation.statement.nodes, [whole])):
        equation = translation.statement.nodes[node].op == "eq"
        ways = [fails[node], *leaves([fails[node]], "or") * equation] if node in fails else []
        if any(content([way]) == denied for way in ways):
            return node
    return None
