"""The plans for one obligation: laws and steps to put before it, so that a search can prove it.

In a plan by Gibbs's inequality, each inequality with logarithms gives way to a stronger one that
has none. The obligation, so changed, is shown first. With the laws, it implies the obligation.
"""

import itertools
from collections.abc import Iterator, Sequence
from functools import cached_property

from qifproof.checker.sums import factors_in, symbol_of
from qifproof.logic.operators import IRRATIONAL
from qifproof.logic.statement import OBLIGATIONS, beneath, mentions
from qifproof.provers.logarithms.bounds import LawData
from qifproof.provers.logarithms.exponents import Exponents
from qifproof.provers.logarithms.inequalities import Inequalities, Inequality
from qifproof.provers.logarithms.probing import Probe
from qifproof.provers.logarithms.selection import needed
from qifproof.provers.logarithms.standing import (
    congruences,
    early_laws,
    matching_laws,
    means,
    offers_of_laws,
)
from qifproof.provers.logarithms.strengthening import Strengthener, Stronger
from qifproof.provers.logarithms.terms import Terms

Plan = list[LawData]
_MOST_GIBBS_PLANS, _MOST_RANKS = 5, 12


class _Options:
    """The stronger conditions for one inequality. Each is computed when it is first needed."""

    def __init__(self, further: Iterator[Stronger]) -> None:
        self._known, self._further = list[Stronger](), further

    def at(self, rank: int) -> Stronger | None:
        """The one of this rank, or the last if there are fewer."""
        self._known += itertools.islice(self._further, max(0, rank + 1 - len(self._known)))
        return self._known[min(rank, len(self._known) - 1)] if self._known else None


class Planner:
    """For one step of the statement."""

    def __init__(self, terms: Terms, probe: Probe, step: int) -> None:
        self._terms, self._probe, self._step, self._add = terms, probe, step, terms.table.add
        self._goal = terms.statement.steps[step].condition
        earlier = terms.statement.steps[:step]
        self._premises = [s.condition for s in earlier if probe.has_log(s.condition)]
        self._assumed = [s.condition for s in earlier if s.kind not in (*OBLIGATIONS, "use")]
        self._inequalities = Inequalities(terms, probe)
        self._strengthener = Strengthener(terms, probe, self._inequalities, step, self._premises)
        self._options: dict[Inequality, _Options] = {}

    def plans(self) -> Iterator[Plan]:
        """The likeliest first. There is at least one, which may be to add nothing."""
        has_powers = mentions(self._terms.statement, "exp", "power")
        if has_powers:
            yield from [[]] if self._has_no_new_call() else []
            yield from self._selected()
            # Under sums, an equation between powers is costly, and is seldom what a step needs.
            yield from [self._algebra] if not self._terms.statement.sizes and self._algebra else []
        by_gibbs = itertools.islice(self._gibbs_plans(), _MOST_GIBBS_PLANS)
        if not self._may_follow_from_the_premises():
            yield from itertools.islice(by_gibbs, 1)
        if by_means := means(self._terms, self._probe, self._step):
            yield by_means
        if early := early_laws(self._terms, self._probe, self._step):
            yield early
        yield []
        yield from by_gibbs
        if not has_powers:
            yield from self._selected()
        elif self._terms.statement.sizes and self._algebra:
            yield self._algebra
        algebra, further = (self._algebra, self._exponents.calls) if has_powers else ([], [])
        for plan in matching_laws(self._terms, self._probe, self._step, further):
            yield [*algebra, *(law for law in plan if law not in algebra)]

    @cached_property
    def _exponents(self) -> Exponents:
        return Exponents(self._terms, self._probe, self._step)

    @cached_property
    def _algebra(self) -> Plan:
        return self._exponents.laws and [*self._exponents.laws, *self._exponents.signs()]

    def _selected(self) -> Iterator[Plan]:
        """At a fixed size, the first few laws that z3 finds enough."""
        if not self._terms.statement.sizes:
            offers = offers_of_laws(self._terms, self._probe, self._step, self._exponents.calls)
            plain = congruences(self._terms, self._probe, self._step)
            sets = itertools.chain([plain], ([*self._algebra, *laws] for laws in offers))
            cores = (needed(self._terms, self._step, laws) for laws in sets)
            yield from itertools.islice((core for core in cores if core is not None), 1)

    def _has_no_new_call(self) -> bool:
        """Whether hypotheses and middle steps speak of each function's value that the goal has."""
        nodes, earlier = self._terms.table.nodes, self._terms.statement.steps[: self._step]
        shown = beneath(
            nodes, (step.condition for step in earlier if step.kind in ("assume", "require"))
        )
        calls = {node for node in beneath(nodes, [self._goal]) if nodes[node].op in IRRATIONAL}
        return bool(calls) and calls.issubset(shown)

    def _may_follow_from_the_premises(self) -> bool:
        """Whether this is the conclusion, and earlier steps speak of all its logarithms."""
        is_last = self._step == len(self._terms.statement.steps) - 1
        return is_last and self._logs_in([self._goal]) <= self._logs_in(self._premises)

    def _logs_in(self, conditions: Sequence[int]) -> set[int]:
        polynomials = (each.polynomial for each in self._inequalities.found_in(conditions))
        symbols = map(symbol_of, factors_in(polynomials))
        return {symbol for symbol in symbols if self._terms.symbol(symbol).kind == "log"}

    def _gibbs_plans(self) -> Iterator[Plan]:
        """Those whose stronger condition holds at the samples."""
        strengthener, seen = self._strengthener, []
        for target in self._targets():
            given = strengthener.given if target == self._goal else strengthener.given_without_logs
            for rank in range(_MOST_RANKS):
                condition, laws = self._strengthened(target, rank)
                plan = [*laws, {"show": condition}]
                if plan in seen:
                    break
                seen.append(plan)
                if condition != target and self._probe.holds(condition)[given].all():
                    yield plan

    def _targets(self) -> list[int]:
        """The goal; and, if it needs the hypotheses with logarithms, that they imply it."""
        targets = [self._goal] if self._probe.has_log(self._goal) else []
        assumed = list(filter(self._probe.has_log, self._assumed))
        if assumed:
            holds = self._probe.holds(self._goal)
            if not holds[self._strengthener.given_without_logs].all():
                denied = (self._add("not", condition) for condition in assumed)
                targets.append(self._add("or", *denied, self._goal))
        return targets

    def _strengthened(self, target: int, rank: int) -> Stronger:
        """The target, with the option of this rank for each of its inequalities."""
        laws: list[LawData] = []

        def replace(inequality: Inequality) -> int:
            if inequality not in self._options:
                self._options[inequality] = _Options(self._strengthener.options(inequality))
            option = self._options[inequality].at(rank)
            if option is None:
                return inequality.stated
            for law in option.laws:
                if law not in laws:
                    laws.append(law)
            return option.condition

        return Stronger(self._inequalities.replaced_in(target, replace), laws)
