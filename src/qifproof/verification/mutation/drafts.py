"""A claim with some changes, as a claim of its own. Its function runs on numbers and on terms."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, cast

from qifproof.checker.points import first_failure
from qifproof.lemmas.domains import Domain
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.tracing import Trace, trace
from qifproof.logic.expressions import GUARDED, Expression, Formula, parts_first, replaced
from qifproof.logic.instances import PastLimit, at_sizes
from qifproof.logic.lowering import Lowering
from qifproof.logic.operations import Condition
from qifproof.logic.operators import PARTIAL
from qifproof.logic.reals import Undecided
from qifproof.logic.recording import Entry
from qifproof.logic.statement import DEFINEDNESS, Statement, Step
from qifproof.verification.mutation.changes import Assumption, Change, NewDomain, Rewrite, sampled
from qifproof.verification.mutation.rerunning import follow, values_at


@dataclass(frozen=True, eq=False)
class Draft:
    traced: Trace
    changes: tuple[Change, ...] = ()

    def plus(self, *changes: Change) -> Draft:
        return Draft(self.traced, self.changes + changes)

    def at(self, sizes: Mapping[str, int]) -> Draft:
        """With these numbers for some of the named sizes."""
        given: Any = {name: name for name in self.traced.claim.sizes} | dict(sizes)
        domains = self.domains.items()
        return self.plus(*(NewDomain("size", name, old.at(given), "") for name, old in domains))

    def concluding(self, condition: Expression) -> Draft:
        """Another question about the same inputs."""
        last = len(self.traced.entries) - 1
        return self.plus(Rewrite("bound", last, self.conclusion, condition))

    @property
    def conclusion(self) -> Formula:
        return cast(Formula, self.rewritten[-1].condition)

    @cached_property
    def domains(self) -> dict[str, Domain]:
        new = {c.variable: c.domain for c in self.changes if isinstance(c, NewDomain)}
        return {**self.traced.claim.domains, **new}

    @cached_property
    def rewritten(self) -> list[Entry]:
        """The trace's entries, each in its place."""
        entries = list(self.traced.entries)
        for change in self.changes:
            if isinstance(change, Rewrite):
                entry = entries[change.entry]
                entries[change.entry] = _with(entry, change.before, change.after)
                guards = _guards(cast(Formula, entry.condition))
                for old, new in (pair for pair in change.inner if pair[0] in guards):
                    entries = [_with(e, old, new) if e.kind == DEFINEDNESS else e for e in entries]
        return entries

    @cached_property
    def entries(self) -> list[Entry]:
        """A bound that was replaced takes along the obligations that it is defined."""
        bounds = [c.before for c in self.changes if isinstance(c, Rewrite) and c.kind == "bound"]
        stated = (e.condition for e in self.rewritten if e.condition is not None and not e.implicit)
        gone = _guarded(bounds) - _guarded(stated) if bounds else set()
        entries = []
        for index, entry in enumerate(self.rewritten):
            for change in self.changes:
                if isinstance(change, Assumption) and change.entry == index:
                    added = "the added hypothesis holds"
                    entries.append(Entry("assume", change.condition, added, entry.location))
            if entry.kind != DEFINEDNESS or gone.isdisjoint(cast(Formula, entry.condition).args):
                entries.append(entry)
        return entries

    def statement(self, *asked: Expression) -> Statement:
        """To evaluate, in the first domains. What is `asked` follows as steps that cannot fail."""
        lowering = Lowering(self.traced.log, self.traced.claim.sizes)
        stated = [(e.kind, e.condition) for e in self.entries if e.condition is not None]
        steps = [Step(kind, lowering.position(condition)) for kind, condition in stated]
        steps += [Step("use", lowering.position(each)) for each in asked]
        return Statement(self.traced.claim.parameters, tuple(lowering.table.nodes), tuple(steps))

    def claim(self, label: str) -> Claim:
        traced, entries = self.traced, self.entries

        def function(**given: Any) -> Condition:
            return follow(entries, values_at(traced, given))

        variant = "-".join(filter(None, (traced.claim.variant, label)))
        changed = replace(
            traced.claim,
            variant=variant,
            function=function,
            domains=self.domains,
            sources=(),
            expect="proved",
        )
        broken = self.changes and changed.by and _breaks_its_hints(trace(changed))
        return replace(changed, by=None) if broken else changed


def _with(entry: Entry, old: Expression, new: Expression) -> Entry:
    condition = replaced(cast(Formula, entry.condition), old, new)
    return replace(entry, condition=cast(Formula, condition))


def _guards(condition: Expression) -> set[Expression]:
    """The parts of each `where=` in it."""
    restricted = (part for part in parts_first(condition) if part.value is GUARDED)
    return {part for each in restricted for part in parts_first(each.args[0])}


def _guarded(roots: Iterable[Expression]) -> set[Expression]:
    """The divisors, the arguments of logarithms and roots, and the bases of powers."""
    parts = (part for root in roots for part in parts_first(root))
    return {part.args[0 if part.op == "power" else -1] for part in parts if part.op in PARTIAL}


def _breaks_its_hints(traced: Trace) -> bool:
    """A hint may rest on what the change took away, and would then stand in the way of a proof."""
    statement = traced.statement
    hints = range(len(statement.steps) - 1, len(statement.argued.steps) - 1)
    with suppress(PastLimit, Undecided):
        for sizes, point in sampled(traced):
            if first_failure(at_sizes(statement.argued, sizes), point) in hints:
                return True
    return False
