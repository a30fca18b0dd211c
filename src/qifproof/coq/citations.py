"""Instances of theorems, as `use` and the rule of checker/citing.py put them into a proof."""

from collections.abc import Sequence
from typing import NamedTuple

from qifproof.coq.conditions import Conditions
from qifproof.coq.convexity import Convex, convex_formula
from qifproof.coq.function_variables import convexity_hypothesis, interval_of, interval_term
from qifproof.coq.nodes import Nodes, variables_in
from qifproof.coq.scripts import Known, Lemma, Proof, lemma, together, under
from qifproof.coq.tables import tabulated
from qifproof.coq.terms import (
    REAL,
    TRUE,
    ZERO,
    Term,
    Unexportable,
    bind,
    fresh,
    function_with,
    made_term,
    replaced,
    size_of,
    subterms,
)
from qifproof.coq.theorems import Clause, nested
from qifproof.logic.functions.convex import JENSEN, LINES
from qifproof.logic.functions.patterns import Pattern, constant
from qifproof.logic.functions.record import Law
from qifproof.logic.statement import HYPOTHESES, Statement, Step
from qifproof.logic.substitution import count_of_parameters


class Citable(NamedTuple):
    """A theorem in Coq: for all `sizes` and `variables`, its `clauses` hold by this `proof`.

    Before the clauses, it assumes of each variable that is a function that it is convex.
    """

    sizes: Sequence[Term]
    variables: Sequence[Term]
    clauses: Sequence[Clause]
    proof: Proof

    def at(self, arguments: Sequence[Term], convexity: Sequence[Proof] = ()) -> "Citable":
        """With these for its sizes, and then for its variables, whose functions are so convex."""
        mapping = dict(zip((*self.sizes, *self.variables), arguments, strict=True))
        clauses = [c._replace(condition=replaced(c.condition, mapping)) for c in self.clauses]
        proof = (self.proof, *arguments, *convexity) if arguments else self.proof
        return Citable((), (), clauses, proof)


def in_the_checkers_words(statement: Statement, variables: Sequence[Term], proof: Proof) -> Citable:
    nodes = Nodes(statement, variables)
    clauses = [Clause(step.kind, nodes(step.condition)) for step in statement.steps]
    return Citable(nodes.sizes, variables, clauses, proof)


def jensen(statement: Statement) -> Citable:
    """Jensen's law, as checker/citing.py states it for some interval."""
    *_, function = variables = variables_in(statement)
    proof = JENSEN, interval_term(interval_of(function))
    return in_the_checkers_words(statement, variables, proof)


def of_law(law: Law, arguments: Sequence[Term]) -> Citable:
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
        return within, of_law(theorem, [nodes(node, within[::-1]) for node in step.arguments])
    sizes = dict(zip(theorem.sizes, (size_of(*factors) for factors in step.axes), strict=True))
    entries, arguments, functions = iter(step.arguments), [*sizes.values()], list[Convex]()

    def next_entry(named: Sequence[Term] = ()) -> Term:
        return nodes(next(entries), [*within, *named][::-1])

    origin = step.lemma.origin if step.lemma else None
    formulas = origin.formulas if origin else [None for _ in theorem.variables]
    for variable, formula in zip(theorem.variables, formulas, strict=True):
        if variable.op == "function":
            count = 2 * LINES if formula is None else count_of_parameters(formula)
            numbers = [next_entry() for _ in range(count)]
            functions.append(_function_for(theorem, variable, formula, numbers))
            arguments.append(functions[-1].function)
        elif formula is None:
            shape = [sizes.get(size, size) for size in variable.args]
            arguments.append(tabulated(shape, next_entry, within))
        else:  # It is a table that the theorem never calls.
            for _ in range(count_of_parameters(formula)):
                next_entry()
            arguments.append(tabulated(variable.args, lambda _: ZERO))
    return within, _at_functions(theorem, arguments, functions)


def _function_for(
    theorem: Citable, variable: Term, formula: Pattern | None, numbers: Sequence[Term]
) -> Convex:
    """`numbers` are the parameters of the formula, or else the table of another variable."""
    interval = interval_of(variable)
    if variable not in subterms(clause.condition for clause in theorem.clauses):
        # The checker then asks nothing of what is given, so it need not be convex.
        return convex_formula(constant(0), (), interval)
    if formula is not None:
        return convex_formula(formula, numbers, interval)
    if interval_of(function := function_with(numbers)) != interval:
        raise Unexportable("it cites a theorem at a convex function on another interval")
    return Convex(function, TRUE, ("fun _ : True =>", convexity_hypothesis(function)))


def _at_functions(
    theorem: Citable, arguments: Sequence[Term], functions: Sequence[Convex]
) -> Citable:
    """What a function needs in order to be convex is a first hypothesis, as in the checker."""
    named = [(f"h_{k}", each) for k, each in enumerate(functions)]
    convexity = [(each.proof, "I" if each.condition is TRUE else name) for name, each in named]
    _, _, clauses, proof = theorem.at(arguments, convexity)
    for name, (_, condition, _) in reversed(named):
        if condition is not TRUE:
            clauses = [Clause("assume", condition), *clauses]
            proof = "fun", (name, ":", condition), "=>", proof
    return Citable((), (), clauses, proof)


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
