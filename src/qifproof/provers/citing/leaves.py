"""Handing one goal to the searches from first principles, as a lemma of its own."""

import itertools
from collections.abc import Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import Any

import numpy as np

from qifproof.checker.arguments import translated
from qifproof.checker.facts import signs_in
from qifproof.checker.polynomials import Rejected
from qifproof.lemmas.domains import Domain
from qifproof.lemmas.mentions import variables_in
from qifproof.logic.operators import IRRATIONAL
from qifproof.logic.statement import Parameter, Statement, Step
from qifproof.provers.citing.assumption import Tableau
from qifproof.provers.citing.atoms import Atoms
from qifproof.provers.citing.chains import links_for
from qifproof.provers.citing.derivations import Citation, on_the_claims_variables, own_lemma
from qifproof.provers.citing.samples import Samples
from qifproof.provers.citing.terms import Terms
from qifproof.provers.sampling.points import Point, is_allowed, sample
from qifproof.provers.search.prover import first_principles
from qifproof.provers.work import Work

_ANCHORS, _DRAWS, _LARGEST_DENOMINATOR = 24, 30, 200
_WORK_FOR_A_NODE, _WORK_TO_SAMPLE = 25, 10_000


class Leaves:
    """`points` are exact ones that meet the hypotheses of a claim of fixed size."""

    def __init__(self, terms: Terms, domains: Sequence[Domain], points: Sequence[Point]) -> None:
        self._terms, self._domains, self._points = terms, domains, points
        # For each statement, its proofs or else the most work that has failed on it.
        self._proofs: dict[Statement, Any] = {}
        self._failed: dict[Statement, float] = {}

    def _stated(self, given: Sequence[Step], goal: int) -> Statement:
        terms = self._terms
        steps = [*given, Step("conclusion", goal)]
        closed = [Step(step.kind, terms.for_all(step.condition)) for step in steps]
        return on_the_claims_variables(terms, closed)[0]

    def follows(self, goal: int, facts: Sequence[int], *, thorough: bool = False) -> bool:
        """Whether it does so by assumption."""
        if goal in facts:
            return True
        statement = self._stated([Step("assume", fact) for fact in facts], goal)
        self._terms.work.spend(_WORK_FOR_A_NODE * len(statement.nodes))
        with suppress(Rejected):
            translation = translated(statement)
            [(_, known, fails)] = translation.obligations()
            tableau = Tableau(translation, self._terms.work)
            return tableau.proof(known, fails, thorough=thorough) is not None
        return False

    def is_an_identity(self, equation: int) -> bool:
        """Whether the checker reads its two sides as one polynomial."""
        statement = self._stated([], equation)
        self._terms.work.spend(_WORK_FOR_A_NODE * len(statement.nodes))
        [holds] = translated(statement).holds.values()
        return not any(sign.polynomial for sign in signs_in(holds))

    def searched(
        self, statement: Statement, domains: Sequence[Domain], points: Sequence[Point], units: float
    ) -> Any:
        """Its proofs, or None."""
        work = self._terms.work
        if statement not in self._proofs and self._failed.get(statement, 0) < units:
            own = Work(min(units, work.left))
            self._failed[statement] = units
            with suppress(Rejected):
                found = first_principles(statement, points, own, domains)
                if found.open is None:
                    self._proofs[statement] = found.proofs
                elif not found.open.ran_out:
                    self._failed[statement] = float("inf")
            work.spend(own.spent + _WORK_FOR_A_NODE * len(statement.nodes))
        return self._proofs.get(statement)

    def on_the_claim(self, statement: Statement, proofs: Any) -> Citation:
        """A lemma on the claim's own variables, at those."""
        entries = variables_in(self._terms.table, self._terms.statement)
        return own_lemma("step", statement, proofs, list(itertools.chain(*entries)))

    def unfolded(self, goal: int, given: Sequence[Step], units: float) -> Citation | None:
        """With every measure multiplied out."""
        statement = self._stated(given, goal)
        points = [point for point in self._points if is_allowed(statement, point)]
        proofs = self.searched(statement, self._domains, points, units)
        return None if proofs is None else self.on_the_claim(statement, proofs)

    def on_reals(
        self, atoms: Atoms, samples: Samples, goal: int, facts: Sequence[int], units: float
    ) -> Citation | None:
        """With a real variable for each atom, so that the search for fixed sizes can take it."""
        terms = self._terms
        # A function's laws may have a premise, which must be known by the first step that has it.
        facts = sorted(facts, key=lambda f: any(terms.op(n) in IRRATIONAL for n in atoms.parts(f)))
        arguments = atoms.of(goal, *facts)
        variables = {atom: number for number, atom in enumerate(arguments)}
        values = np.array([samples.values(atom)[samples.given] for atom in arguments])
        domains = list(map(_domain, values))
        given = [Step("assume", fact) for fact in facts]
        points = self._points_of(self._on_reals(given, variables, atoms), domains, values, samples)
        chain = links_for(terms, atoms, samples, goal, facts)
        for links in [chain, []] if chain else [[]]:
            steps = [*given, *(Step("require", link) for link in links), Step("conclusion", goal)]
            statement = self._on_reals(steps, variables)
            if (proofs := self.searched(statement, domains, points, units)) is not None:
                return own_lemma("closed", statement, proofs, arguments)
        return None

    def _on_reals(
        self, steps: Sequence[Step], variables: Mapping[int, int], algebraic: Atoms | None = None
    ) -> Statement:
        terms = self._terms
        if algebraic:
            steps = [
                s
                for s in steps
                if all(terms.op(n) != "log" or n in variables for n in algebraic.parts(s.condition))
            ]
        table, numbers = terms.compacted((step.condition for step in steps), variables)
        parameters = tuple(Parameter(f"v{number}") for number in variables.values())
        own = tuple(Step(step.kind, numbers[step.condition]) for step in steps)
        return Statement(parameters, tuple(table.nodes), own)

    def _points_of(
        self, hypotheses: Statement, domains: Sequence[Domain], values: Any, samples: Samples
    ) -> list[Point]:
        """Exact points near the samples, and others beside them, that meet the hypotheses."""
        self._terms.work.spend(_WORK_TO_SAMPLE)
        rows = np.nan_to_num(values.T[:: max(1, len(values.T) // _ANCHORS)])
        near = (
            tuple(Fraction(v).limit_denominator(_LARGEST_DENOMINATOR) for v in row) for row in rows
        )
        with suppress(Rejected):
            anchors = [point for point in near if is_allowed(hypotheses, point)]
            return sample(hypotheses, domains, _DRAWS, anchors)
        return []


def _domain(values: Any) -> Domain:
    """Where to draw an atom. Only the hypotheses say where it lies."""
    low = next((Fraction(end) for end in (1, 0) if (values >= end).all()), None)
    return Domain(None, (), low)
