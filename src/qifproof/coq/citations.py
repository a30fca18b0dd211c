"""Instances of theorems, as `use` and the rule of checker/citing.py put them into a proof."""

from collections.abc import Sequence
from typing import NamedTuple

from qifproof.coq.conditions import Conditions
from qifproof.coq.nodes import Nodes
from qifproof.coq.scripts import Known, Lemma, Proof, lemma, together, under
from qifproof.coq.tables import tabulated
from qifproof.coq.terms import REAL, Term, bind, fresh, made_term, replaced, size_of
from qifproof.coq.theorems import Clause, nested
from qifproof.logic.functions.record import Law
from qifproof.logic.statement import HYPOTHESES, Step


class Citable(NamedTuple):
    """A theorem in Coq: for all `sizes` and `variables`, its `clauses` hold by this `proof`."""

    sizes: Sequence[Term]
    variables: Sequence[Term]
    clauses: Sequence[Clause]
    proof: Proof

    def at(self, arguments: Sequence[Term]) -> "Citable":
        """With these for its sizes, and then for its variables."""
        mapping = dict(zip((*self.sizes, *self.variables), arguments, strict=True))
        clauses = [c._replace(condition=replaced(c.condition, mapping)) for c in self.clauses]
        return Citable((), (), clauses, (self.proof, *arguments) if arguments else self.proof)


def _of_law(law: Law, arguments: Sequence[Term]) -> Citable:
    """Its proof in theory/ may state it in any words from which linear arithmetic gets these."""

    def clauses(values: Sequence[Term]) -> list[Clause]:
        parts = (("assume", law.premise), ("conclusion", law.result))
        return [Clause(k, p.built(made_term, values)) for k, p in parts if p is not None]

    variables: list[Term] = []
    for _ in arguments:
        variables.append(fresh(REAL, variables))
    general = Lemma(nested(clauses(variables)), [("by_law", (law.name, *variables))])
    return Citable((), (), clauses(arguments), (under(variables, general), *arguments))


def _instance(step: Step, nodes: Nodes, theorem: Citable | Law) -> tuple[list[Term], Citable]:
    """An index for each axis that the step is within, and the theorem at the step's arguments."""
    within: list[Term] = []
    for size in step.within:
        within.append(fresh(size_of(size), within))
    if isinstance(theorem, Law):
        return within, _of_law(theorem, [nodes(node, within[::-1]) for node in step.arguments])
    sizes = dict(zip(theorem.sizes, (size_of(*factors) for factors in step.axes), strict=True))
    entries = iter(step.arguments)
    tables = [
        tabulated(
            [sizes.get(size, size) for size in variable.args],
            lambda named: nodes(next(entries), [*within, *named][::-1]),
            within,
        )
        for variable in theorem.variables
    ]
    return within, theorem.at([*sizes.values(), *tables])


def used(step: Step, nodes: Nodes, theorem: Citable | Law) -> Known:
    """All that the theorem says of the arguments, with its hypotheses as conditions."""
    within, instance = _instance(step, nodes, theorem)
    whole = bind("for_all", within, nested(instance.clauses))
    return Known(whole, lemma(whole, under(within, instance.proof)))


def cited(
    step: Step, nodes: Nodes, theorem: Citable | Law, premise: Known, conditions: Conditions
) -> Known:
    """The theorem's obligations at the arguments. Its hypotheses follow from the `premise`."""
    within, instance = _instance(step, nodes, theorem)
    remaining, results = instance.proof, list[Known]()
    for count, clause in enumerate(instance.clauses, start=1):
        if clause.kind in HYPOTHESES:
            everywhere = conditions.derived(premise, bind("for_all", within, clause.condition))
            remaining = remaining, (everywhere, *within)
        elif count == len(instance.clauses):
            results.append(Known(clause.condition, remaining))
        else:
            results.append(Known(clause.condition, ("proj1", remaining)))
            remaining = "proj2", remaining
    result = together(results)
    return Known(bind("for_all", within, result.condition), under(within, result.proof))
