"""Proving every obligation of a statement, with ever more effort until the work runs out."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import partial

from qifproof.checker.facts import Fact, Sign, leaves
from qifproof.checker.rules import assuming
from qifproof.lemmas.domains import Domain
from qifproof.logic.operators import IRRATIONAL
from qifproof.logic.statement import Statement, mentions
from qifproof.provers.general.prover import general_proofs
from qifproof.provers.intervals.prover import is_in_few_variables, proofs_by_intervals
from qifproof.provers.logarithms.prover import proofs_by_laws
from qifproof.provers.outcome import Added, Found, OpenCase
from qifproof.provers.search import formulations
from qifproof.provers.search.case import Case
from qifproof.provers.search.compaction import Compactor
from qifproof.provers.search.conjectures import Conjectures, Unproved
from qifproof.provers.search.conjuncts import conjuncts
from qifproof.provers.search.mixtures import Mixtures
from qifproof.provers.search.problem import Given, Problem
from qifproof.provers.search.products import higher_products, linear, products
from qifproof.provers.search.refutations import Refutation
from qifproof.provers.search.splitter import Effort, LeafProvers, Splitter
from qifproof.provers.search.squares import squares
from qifproof.provers.search.symmetry import ClosedCases
from qifproof.provers.search.witnesses import Witnesses
from qifproof.provers.work import RanOut, Work
from qifproof.provers.writing import FixedSizeWriter

_FIRST_EFFORT, _GROWTH = Effort(for_each_case=8_000, at_most=150_000), 3
# The work for one round, and for one conjecture, as multiples of the most that a leaf prover gets.
_A_ROUND, _A_CONJECTURE = 6, 0.5
_WORK_WITHOUT_DEFINITIONS = 100_000
_SHARE_OF_A_SHORT_ROUND = 0.25  # that one attempt of a leaf prover may take
_WORK_BEFORE_INTERVALS, _SHARE_BEFORE_INTERVALS, _SHARE_OF_INTERVALS = 400_000, 0.2, 0.6


def first_principles(
    statement: Statement,
    samples: Sequence[Sequence[Fraction]],
    work: Work,
    domains: Sequence[Domain],
) -> Found:
    """A proof for each obligation in turn, from the definitions and the laws of functions.

    The `domains` of its variables help to choose among the laws of logarithms.
    """
    prove = general_proofs if statement.sizes else partial(_fixed_proofs, samples)
    if mentions(statement, *IRRATIONAL):
        by_laws = partial(proofs_by_laws, statement, domains, samples, search=prove)
        return _by_laws_or_intervals(statement, by_laws, work)
    return prove(statement, work, Added())


def _by_laws_or_intervals(
    statement: Statement, by_laws: Callable[[Work], Found], work: Work
) -> Found:
    """A proof by a few laws is the shorter, so it gets a quick try before one by intervals."""
    is_an_identity = statement.nodes[statement.steps[-1].condition].op == "eq"
    if not is_in_few_variables(statement) or (is_an_identity and mentions(statement, "power")):
        return by_laws(work)
    quick = work.share(min(_WORK_BEFORE_INTERVALS, work.left * _SHARE_BEFORE_INTERVALS))
    if (found := by_laws(quick)).open is None:
        return found
    if proofs := proofs_by_intervals(statement, work.share(work.left * _SHARE_OF_INTERVALS)):
        return Found(proofs)
    return by_laws(work) if quick.left <= 0 else found


def _fixed_proofs(
    samples: Sequence[Sequence[Fraction]], statement: Statement, work: Work, added: Added
) -> Found:
    problem = Problem(statement, samples)
    witnesses, closed_cases = Witnesses(problem), ClosedCases(problem)
    compactor = Compactor(closed_cases)
    writer = FixedSizeWriter(compactor.key, first_new_unknown=len(statement.nodes))
    proofs: list[object] = []
    for index, known, fails in problem.translation.obligations():
        if not added.begin(index, work):
            proofs.append(None)
            continue
        closed_cases.begin(known)
        given = problem.given_before(index, added.serves)
        obligation = _Obligation(problem, given, closed_cases, witnesses, work)
        result = obligation.refute(leaves([fails], "and"))
        if isinstance(result, OpenCase):
            return Found(proofs, result)
        proof, facts = problem.derived.self_contained(result).proof, assuming(known, fails)
        proofs.append(writer.data(compactor.compacted(proof, facts), facts))
    return Found(proofs)


class _Obligation:
    """The search for the proof of one obligation. `given` are the steps before it."""

    def __init__(
        self,
        problem: Problem,
        given: Sequence[Given],
        closed_cases: ClosedCases,
        witnesses: Witnesses,
        work: Work,
    ) -> None:
        self._problem, self._given, self._work = problem, given, work
        self._closed_cases, self._witnesses = closed_cases, witnesses

    def refute(self, denied: Sequence[Fact]) -> Refutation | OpenCase:
        """Refute the facts that deny the obligation, or one conjunct of it."""
        given = [*self._given, *(Given(fact, "goal") for fact in denied)]
        parts = conjuncts(self._problem, denied)
        is_conjunction = parts is not None and parts.disjunction in denied
        if not is_conjunction:
            case = formulations.without_definitions(self._problem, given)
            if case and (refutation := self._short_round(case, _WORK_WITHOUT_DEFINITIONS)):
                return refutation
        if parts is None:
            return self._in_rounds(tuple(denied), given)
        each = []
        for denial in parts.denials:
            result = self.refute(denial)
            if isinstance(result, OpenCase):
                return result
            each.append(result)
        return self._problem.derived.by_cases(parts.disjunction, each)

    def _leaf_provers(self, conjectures: Conjectures) -> LeafProvers:
        """The leaf provers, in the order in which they are tried."""
        mixtures = Mixtures(self._problem, self._witnesses, conjectures).mixtures
        return LeafProvers(
            quick=[self._closed_cases.symmetry, linear],
            costly=[products, mixtures],
            last=[higher_products, squares, mixtures],
        )

    def _in_rounds(self, denied: tuple[Fact, ...], given: Sequence[Given]) -> Refutation | OpenCase:
        """Iterative deepening. A round recalls the cases that earlier ones closed."""
        problem, effort = self._problem, _FIRST_EFFORT
        case = formulations.with_definitions(problem, given)
        opaque_may_help = True
        while True:
            conjectures = Conjectures(problem, partial(self._prove_conjecture, effort))
            provers, units = self._leaf_provers(conjectures), _A_ROUND * effort.at_most
            if opaque_may_help and (
                opaque := formulations.with_opaque_quotients(problem, given, conjectures)
            ):
                splitter = self._splitter(provers, effort, units / 2)
                with suppress(RanOut, Unproved):
                    if refutation := splitter.refute(opaque):
                        problem.derived.prove_cited(refutation)
                        return refutation
                    opaque_may_help = splitter.cut_short
            splitter = self._splitter(provers, effort, units)
            with suppress(RanOut):
                if refutation := splitter.refute(case):
                    return refutation
                if not splitter.cut_short:
                    return OpenCase(ran_out=False, denied=denied, assumed=splitter.assumed)
            # Once each case may have all the work that is left, a further round would be the same.
            if self._work.left < 0 or effort.for_each_case > _GROWTH * self._work.whole.left:
                return OpenCase(ran_out=True, denied=denied, assumed=splitter.assumed)
            effort = effort.times(_GROWTH)

    def _splitter(self, provers: LeafProvers, effort: Effort, units: float) -> Splitter:
        return Splitter(self._problem, provers, self._closed_cases, effort, self._work.share(units))

    def _short_round(self, case: Case, units: float) -> Refutation | None:
        """One round, with the leaf provers that need no conjecture."""
        provers = LeafProvers(
            quick=[self._closed_cases.symmetry, linear], costly=[products], last=[higher_products]
        )
        effort = _FIRST_EFFORT._replace(at_most=_SHARE_OF_A_SHORT_ROUND * units)
        with suppress(RanOut):
            return self._splitter(provers, effort, units).refute(case)
        return None

    def _prove_conjecture(self, effort: Effort, conjecture: Sign) -> Refutation | None:
        given = [Given(step.fact, "aside") for step in self._given]
        given.append(Given(conjecture.negation, "goal"))
        case = formulations.with_definitions(self._problem, given)
        return self._short_round(case, _A_CONJECTURE * effort.at_most)
