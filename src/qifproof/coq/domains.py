"""That a variable lies in its domain, as a term."""

from dataclasses import replace
from functools import cache

from qifproof.coq.expressions import Expressions
from qifproof.coq.laws import IS_LAW
from qifproof.coq.numbers import Numbers
from qifproof.coq.signatures import KINDS
from qifproof.coq.terms import TRUE, Definition, Term, size_of, term, unfolded
from qifproof.kernel.laws import Law
from qifproof.kernel.matrices import Channel
from qifproof.lemmas.domains import Domain
from qifproof.logic import terms as traced_terms
from qifproof.logic.recording import recording


def membership(domain: Domain, variable: Term) -> Term:
    """Plain bounds are written out, and any other condition has a name."""
    if domain.low is None and domain.high is None:
        return TRUE
    if domain.kind is Law:
        return IS_LAW(variable)
    call = term("call", *variable.args, variable, label=domain_definition(domain))
    return call if domain.sums_to_one or domain.zero_or_one else unfolded(call)


@cache
def domain_definition(domain: Domain) -> Definition:
    """The condition for a domain of that kind and with those bounds, on every size."""
    sizes = tuple("nml"[: len(domain.sizes)])
    if domain.sizes != sizes:
        return domain_definition(replace(domain, sizes=sizes))
    label = _noun(domain)
    variable = term("name", *map(size_of, sizes), label=label)
    with recording():
        condition = domain.contains(domain.of_variable(traced_terms.Term("var", value=label)))
    body = Expressions({label: variable}, Numbers())(condition)
    name = f"is_{label}_without_zeros" if domain.exclusive else f"is_{label}"
    return Definition(name, variable.args, (variable,), body, "")


def _noun(domain: Domain) -> str:
    if domain.zero_or_one:
        return "mapping" if domain.kind is Channel else "event"
    return KINDS[domain.kind] if domain.kind else "x"
