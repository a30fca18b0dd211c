"""A sequent without quantifiers, as an ordinary claim.

A whole variable becomes a real one, and an n-th power becomes any table of its kind on an axis of
any size. So the part says more than the sequent does.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from qifproof.expansion.sequents import Sequent, Taken
from qifproof.expansion.witnesses import terms_of
from qifproof.kernel.matrices import Gain, Joint, Prior, StratifiedJoint, Vector
from qifproof.kernel.tables import Table
from qifproof.lemmas.domains import Domain, vectors
from qifproof.lemmas.laws import packed
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.restating import Restating
from qifproof.lemmas.size_names import sizes_of
from qifproof.lemmas.steps import assume
from qifproof.lemmas.variables import Variable, grouped, unused
from qifproof.logic.expressions import Expression, parts_first
from qifproof.logic.operations import Condition, oblige
from qifproof.logic.recording import Entry, active_recording

# The kind that has the same entries, with an axis for each factor.
_UNGROUPED = {
    (Prior, 2): Joint,
    (Prior, 3): StratifiedJoint,
    (Joint, 3): StratifiedJoint,
    (Vector, 2): Gain,
}


@dataclass(frozen=True, eq=False)
class Part:
    """It is the function of its claim. The `steps` are in the terms of the sequent's world."""

    sequent: Sequent
    steps: Sequence[Entry]

    def claim(self, label: str) -> Claim:
        whole = self.sequent.world.traced.claim
        variant = "-".join(filter(None, (whole.variant, label)))
        return Claim(
            whole.name,
            variant,
            self,
            whole.definition,
            self.domains,
            whole.location,
            may_be_trivial=True,
            whole=whole,
        )

    @property
    def story(self) -> str:
        """Where it stands in the expansion."""
        return " ".join(self.sequent.story)

    @cached_property
    def _occurring(self) -> tuple[dict[str, Variable], set[str]]:
        """The variables and the sizes in its steps."""
        table, variables, sizes = self.sequent.world.variables, dict[str, Variable](), set[str]()
        seen: set[Expression] = set()
        for root in (term for step in self.steps for term in terms_of(step)):
            for part in list(parts_first(root, skip=seen)):
                seen.add(part)
                if owner := table.owner(part):
                    variables[owner[0].name] = owner[0]
                elif part.op in ("size", "first", "bound"):
                    sizes.add(part.value)
                elif isinstance(part.value, Expression):
                    sizes.add(part.value.value)
        return variables, sizes

    @cached_property
    def variables(self) -> dict[str, Variable]:
        """By their names in the part: the lemma's own, those that occur, and the powers."""
        sequent, (occurring, sizes) = self.sequent, self._occurring
        own, world = sequent.world.traced.claim.domains, sequent.world.variables
        each = [
            variable
            for variable in sequent.variables
            if variable.name in own or variable.name in occurring or variable.new_sizes
        ]
        powers = (variable for variable in occurring.values() if variable.power)
        each += [power for power in powers if world.free_in(power.value) <= sequent.scope]
        # A claim's sizes are those of its variables, so an axis without one gets one.
        carried = {size for variable in each for size in variable.domain.factors}
        for size in sorted(sizes & world.powers_of_axes.keys() - carried):
            with sequent.world.active():
                each.append(world.add("u", vectors(size)))
        named: dict[str, Variable] = {}
        for variable in each:
            name = variable.name if variable.name in own else self._unused(variable.written, named)
            named[name] = variable
        return named

    def _unused(self, name: str, taken: Mapping[str, Any]) -> str:
        claim = self.sequent.world.traced.claim
        labels = [label for domain in claim.domains.values() for label in domain.labels]
        kept = [each.name for each in self.sequent.variables if each.name in claim.domains]
        return unused(name, taken, labels, kept, claim.sizes)

    @cached_property
    def sizes(self) -> dict[str, str]:
        """The name that each named size of the world has in the part."""
        world, names = self.sequent.world, dict[str, str]()
        for size in (s for each in self.variables.values() for s in each.domain.factors):
            if isinstance(size, str) and size not in names:
                taken = dict.fromkeys([*names.values(), *self.variables])
                is_own = size in world.traced.claim.sizes
                names[size] = size if is_own else self._unused(world.variables.sizes[size], taken)
        return names

    @cached_property
    def domains(self) -> dict[str, Domain]:
        return {name: self._as_declared(each.domain) for name, each in self.variables.items()}

    def _as_declared(self, domain: Domain) -> Domain:
        sizes = tuple(self.sizes.get(str(size), size) for size in domain.factors)
        kind = domain.kind
        if kind and domain.has_a_product:
            kind = _UNGROUPED.get((kind, len(sizes)), Table)
        return replace(domain, kind=kind, sizes=sizes, whole=False)

    def __call__(self, **given: Any) -> Condition:
        again = self._restating(given)
        *earlier, goal = self.steps
        log = active_recording()
        for entry in earlier:
            if log:
                log.entries += again.step(entry)
            elif entry.kind == "assume":
                assume(again.term(entry.condition))  # type: ignore[arg-type]
            elif entry.condition is not None:
                oblige(entry.kind, again.term(entry.condition), entry.description)
        if log:
            log.table_of_variables.witnesses += self._witnesses(again)
        return again.term(goal.condition)  # type: ignore[arg-type, no-any-return]

    def _restating(self, given: Mapping[str, Any]) -> Restating:
        tables = packed(self.domains, given)
        known = sizes_of(self.domains, tables)
        axes = {size: known[name] for size, name in self.sizes.items()}
        values = {label: given[label] for each in self.domains.values() for label in each.labels}
        for name, variable in self.variables.items():
            value, domain = tables[name], variable.domain
            if domain.has_a_product:
                own = iter(value.axes)
                groups = [[next(own) for _ in axis.factors] for axis in domain.axes]
                value = domain.table(grouped(value, groups))
                if self.domains[name].kind is Table and domain.sums_to_one:
                    assume(domain.on(value.axes).contains(value))
            values[variable.name] = value
        return Restating(self.sequent.world.variables, values, axes, unrolls=True)

    @property
    def witnesses(self) -> list[Taken]:
        return [each for each in self.sequent.taken if each.name and each.words is not None]

    def _witnesses(self, again: Restating) -> Iterator[tuple[str, Any]]:
        for name, value, _ in self.witnesses:
            if (restated := again.value_if_in_scope(value)) is not None:
                yield name, restated
