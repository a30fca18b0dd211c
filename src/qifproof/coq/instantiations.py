"""The theorem of a part or of a lemma, at the terms that a sequent has for its variables."""

from collections.abc import Mapping, Sequence
from typing import Any

from qifproof.coq.citations import Citable
from qifproof.coq.contexts import Context
from qifproof.coq.elements import power_in_its_domain, some_element
from qifproof.coq.expressions import Expressions
from qifproof.coq.finite_domains import has_a_guarded_extremum
from qifproof.coq.function_variables import convexity_hypotheses
from qifproof.coq.scripts import Known, Proof
from qifproof.coq.tables import by_factors
from qifproof.coq.terms import Term, Unexportable, natural, shape_of, spelled_out, term
from qifproof.coq.theorems import nested
from qifproof.expansion.parts import Part
from qifproof.kernel.composition import parallel
from qifproof.lemmas.laws import packed
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.variables import Variable, Variables
from qifproof.logic.operations import exact

_INVALID_BASE = (
    "no step says that the base of one of its powers is a valid table; make that base a variable, "
    "or build it with a constructor such as Prior()"
)

_NESTED_GUARD = (
    "it has a supremum or an infimum with `where`, over a few events or mappings, inside another "
    "quantifier; state it on a named size"
)


class Instantiations:
    """`expressions` translates those of the world that has these `variables`."""

    def __init__(self, expressions: Expressions, variables: Variables) -> None:
        self._expressions, self._variables = expressions, variables

    def value(self, given: Any, *, is_whole: bool) -> Term:
        """Of a number or a table."""
        if is_whole:
            return self._expressions.natural(exact(given))
        return spelled_out(self._expressions.table(given))

    def of_lemma(self, lemma: Claim, theorem: Citable, arguments: Mapping[str, Any]) -> Known:
        given = packed(lemma.domains, arguments)
        values = [
            self._function(given[name])
            if domain.interval
            else self.value(given[name], is_whole=domain.whole)
            for name, domain in lemma.domains.items()
        ]
        return _at(theorem, values)

    def _function(self, given: Any) -> Term:
        for variable in self._variables.each.values():
            if variable.value is given:
                return self._expressions.variable(variable)
        raise Unexportable("it uses a lemma with quantifiers at a function that is no variable")

    def by_part(self, context: Context, part: Part, theorem: Citable, goal: Term) -> Proof:
        """The proof of one of its obligations, from the facts."""
        values, stand_ins = list[Term](), list[Variable]()
        for variable in part.variables.values():
            whole = spelled_out(self._expressions.variable(variable))
            if variable not in part.sequent.variables:
                if not (inside := self._in_its_domain(context, variable)):
                    # An obligation that comes before this variable holds whatever its value is.
                    whole, inside = some_element(context, variable.domain, shape_of(whole))
                    stand_ins.append(variable)
                context.learn(inside)
            if variable.domain.whole:
                whole = term("real_of", whole)
            values.append(by_factors(whole) if variable.domain.has_a_product else whole)
        try:
            return context.from_sources(goal, [_at(theorem, values)]).proof
        except Unexportable:
            if any(variable.power for variable in stand_ins):
                raise Unexportable(_INVALID_BASE) from None
            if has_a_guarded_extremum(goal):
                raise Unexportable(_NESTED_GUARD) from None
            raise

    def _in_its_domain(self, context: Context, variable: Variable) -> Known | None:
        """If it is a power, and its base is known to be valid."""
        if not variable.power:
            return None
        product, base, (exponent, offset) = variable.power
        count = natural(offset, self._expressions.variable(exponent))
        table, is_parallel = self.value(base, is_whole=False), product is parallel
        return power_in_its_domain(context, variable.domain, table, count, is_parallel=is_parallel)


def _at(theorem: Citable, values: Sequence[Term]) -> Known:
    """The sizes are those of the values."""
    sizes = {
        size: actual
        for variable, value in zip(theorem.variables, values, strict=True)
        if variable.op == "name"
        for size, actual in zip(variable.args, shape_of(value), strict=True)
    }
    arguments = [*(sizes[size] for size in theorem.sizes), *values]
    instance = theorem.at(arguments, convexity_hypotheses(values))
    return Known(nested(instance.clauses), instance.proof)
