"""The theorem of a part or of a lemma, at the terms that a sequent has for its variables."""

from collections.abc import Mapping, Sequence
from typing import Any

from qifproof.coq.citations import Citable
from qifproof.coq.contexts import Context
from qifproof.coq.elements import power_in_its_domain, some_element
from qifproof.coq.expressions import Expressions
from qifproof.coq.function_variables import convexity_hypotheses
from qifproof.coq.scripts import Known
from qifproof.coq.tables import by_factors
from qifproof.coq.terms import Term, Unexportable, natural, shape_of, spelled_out, term
from qifproof.coq.theorems import nested
from qifproof.expansion.parts import Part
from qifproof.kernel.composition import parallel
from qifproof.lemmas.laws import packed
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.variables import Variable, Variables
from qifproof.logic.operations import exact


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

    def of_part(self, context: Context, part: Part, theorem: Citable) -> Known:
        """The context learns that each power, and each variable that it lacks, is in its domain."""
        values = []
        for variable in part.variables.values():
            whole = self._in_its_domain(context, variable, part)
            if variable.domain.whole:
                whole = term("real_of", whole)
            values.append(by_factors(whole) if variable.domain.has_a_product else whole)
        return _at(theorem, values)

    def _in_its_domain(self, context: Context, variable: Variable, part: Part) -> Term:
        whole = spelled_out(self._expressions.variable(variable))
        if variable in part.sequent.variables:
            return whole
        inside = None
        if variable.power:
            product, base, (exponent, offset) = variable.power
            given = (
                self.value(base, is_whole=False),
                natural(offset, self._expressions.variable(exponent)),
            )
            inside = power_in_its_domain(
                context, variable.domain, *given, is_parallel=product is parallel
            )
        if inside is None:
            # A step that comes before the power's base is known to be valid holds of any table.
            whole, inside = some_element(context, variable.domain, shape_of(whole))
        context.learn(inside)
        return whole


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
