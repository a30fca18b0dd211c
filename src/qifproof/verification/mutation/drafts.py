"""A claim with some changes, as a claim of its own. Its function runs on numbers and on terms."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, cast

from qifproof.checker.points import first_failure
from qifproof.lemmas.domains import Domain
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.tracing import LemmaError, Trace, trace
from qifproof.lemmas.variables import Variable
from qifproof.logic.expressions import Expression, Formula, replaced
from qifproof.logic.instances import PastLimit, at_sizes
from qifproof.logic.lowering import Lowering
from qifproof.logic.operations import Condition
from qifproof.logic.quantifiers import quantified
from qifproof.logic.reals import Undecided
from qifproof.logic.recording import Entry
from qifproof.logic.statement import DEFINEDNESS, Statement, Step
from qifproof.verification.mutation.changes import (
    Assumption,
    Change,
    NewDomain,
    Rewrite,
    quantifiers_in,
)
from qifproof.verification.mutation.obligations import (
    after_rewriting,
    of_a_new_bound,
    partial_arguments,
)
from qifproof.verification.mutation.rerunning import follow, values_at
from qifproof.verification.mutation.samples import sampled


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
        own = self.traced.claim.domains
        return {name: self._new_domains.get(name, domain) for name, domain in own.items()}

    @cached_property
    def _new_domains(self) -> dict[str, Domain]:
        return {c.variable: c.domain for c in self.changes if isinstance(c, NewDomain)}

    @cached_property
    def rewritten(self) -> list[Entry]:
        """The trace's entries, each in its place."""
        entries = list(self.traced.entries)
        for change in self.changes:
            if isinstance(change, Rewrite):
                entries = after_rewriting(entries, change)
        for name, domain in self._new_domains.items():
            if name not in self.domains:
                variable = replace(self.traced.variables.each[name], domain=domain)
                entries = [_binding(entry, variable) for entry in entries]
        return entries

    @cached_property
    def entries(self) -> list[Entry]:
        """A bound takes along the obligations that it is defined, and a new one brings its own."""
        bounds = [c for c in self.changes if isinstance(c, Rewrite) and c.kind == "bound"]
        stated = (e.condition for e in self.rewritten if e.condition is not None and not e.implicit)
        gone = partial_arguments(bound.before for bound in bounds)
        gone -= partial_arguments(stated if gone else ())
        entries = []
        for index, entry in enumerate(self.rewritten):
            for change in self.changes:
                if isinstance(change, Assumption) and change.entry == index:
                    added = "the added hypothesis holds"
                    entries.append(Entry("assume", change.condition, added, entry.location))
            for bound in (bound for bound in bounds if bound.entry == index):
                entries += of_a_new_bound(self.traced, bound)
            if entry.kind != DEFINEDNESS or gone.isdisjoint(cast(Formula, entry.condition).args):
                entries.append(entry)
        return entries

    def statement(self, *asked: Expression) -> Statement:
        """To evaluate, in the first domains. What is `asked` follows as steps that cannot fail.

        A claim with quantifiers has no such statement.
        """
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
        broken = changed.by and _breaks_its_hints(changed)
        return replace(changed, by=None) if broken else changed


def _binding(entry: Entry, variable: Variable) -> Entry:
    """With this for the variable of its name, in each quantifier over that."""
    if (condition := entry.condition) is None:
        return entry
    for part in quantifiers_in(condition):
        if part.value.name == variable.name:
            new = quantified(part)._replace(variable=variable).expression
            condition = cast(Formula, replaced(condition, part, new))
    return entry if condition is entry.condition else replace(entry, condition=condition)


def _breaks_its_hints(claim: Claim) -> bool:
    """A hint may rest on what the change took away, and would then stand in the way of a proof."""
    try:
        traced = trace(claim)
    except LemmaError:
        return True  # It names the variable of a quantifier that is gone.
    if traced.is_quantified:
        return False  # A plan takes only the hints that it can use.
    statement = traced.statement
    hints = range(len(statement.steps) - 1, len(statement.argued.steps) - 1)
    with suppress(PastLimit, Undecided):
        for sizes, point in sampled(traced):
            if first_failure(at_sizes(statement.argued, sizes), point) in hints:
                return True
    return False
