"""Events and mappings, which are finitely many. A part has each of them where they are few."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from qifproof.coq.conditions import Conditions
from qifproof.coq.contexts import Context
from qifproof.coq.expressions import domain_definition
from qifproof.coq.numbers import Numbers
from qifproof.coq.scripts import TRIVIAL, Known, Proof, Rewrite, lemma, under
from qifproof.coq.terms import (
    EXTREMA,
    FALSE,
    ONE,
    REAL,
    TRUE,
    ZERO,
    Term,
    bind,
    body_of,
    fresh,
    instantiated,
    replaced,
    shape_of,
    subterms,
    term,
)
from qifproof.expansion.forms import MAX_UNROLLED
from qifproof.lemmas.domains import events, mappings

_BEST = {"supremum": "max", "infimum": "min"}


class Listing(NamedTuple):
    """The `domain` as a predicate, a list in Coq, and the proof that it has all the elements."""

    domain: Term
    elements: Proof
    is_complete: Proof


def listing_of(conditions: Conditions, variable: Term, inside: Term) -> Listing:
    """`inside` says that the variable is an event, or a mapping."""
    shape = shape_of(variable)
    x = fresh(shape[0], [variable])
    indices = [x, *(fresh(size, [x]) for size in shape[1:])]
    entry = term("at", variable, *indices)
    enough = bind("for_all", indices, term("eq", term("mul", entry, entry), entry))
    if shape[1:]:
        rows = bind("for_all", [x], term("eq", bind("sum_over", indices[1:], entry), ONE))
        enough = term("and", enough, rows)
    noun = "mappings" if shape[1:] else "events"
    among = f"among_{noun}", variable, conditions.derived(Known(inside, "h_0"), enough)
    complete = under([variable], ("fun", ("h_0 :", inside), "=>", among))
    return Listing(bind("fun", [variable], inside), (f"all_{noun}", *shape), complete)


class _Cases:
    """The `elements` that a quantifier has, and the conditions that follow its domain's."""

    def __init__(self, conditions: Conditions, quantifier: Term) -> None:
        self._variable, restricted = quantifier.args
        inside, *self.rest = restricted.args
        self.elements = _elements(quantifier)
        self.listing = listing_of(conditions, self._variable, inside)
        members = term("and", *self.at_each(inside), TRUE)
        self.are_members = conditions.derived(TRIVIAL, members)

    def at_each(self, body: Term) -> list[Term]:
        return [replaced(body, {self._variable: x}) for x in self.elements]

    def function(self, body: Term) -> Term:
        return bind("fun", [self._variable], body)

    @property
    def for_an_extremum(self) -> tuple[Proof, ...]:
        """The first arguments of a rule for one."""
        domain, listed, complete = self.listing
        return domain, self.elements[0], ("List.tl", listed), complete, self.are_members


class Enumerating(Numbers):
    """Its normal forms have a case for each element of a small domain, as a part has."""

    def written_out(self, binder: Term) -> Iterator[Rewrite]:
        if not _has_few_cases(binder) or _is_guarded_extremum(binder):
            return
        cases, rule = _Cases(self.conditions, _quantifier_of(binder)), f"{binder.op}_listed"
        if binder.op in EXTREMA:
            _, body = cases.rest[0].args
            result = term(_BEST[binder.op], *cases.at_each(body))
            proof = rule, *cases.for_an_extremum, cases.function(body)
            yield Rewrite(result, lemma(term("eq", binder, result), proof))
        else:
            body = term("and", *cases.rest)
            op, end = ("and", TRUE) if binder.op == "for_all" else ("or", FALSE)
            result = term(op, *cases.at_each(body), end)
            proof = rule, *cases.listing, cases.function(body), cases.are_members
            yield Rewrite(result, lemma(term("iff", binder, result), proof))


def without_guarded_extrema(context: Context, goal: Term) -> Term:
    """Writes out those of the goal and of the facts, and gives the new goal.

    Such a one is the best of its cases only if some case meets the guard, so it has no normal form.
    """
    roots = [goal, *context.facts]
    in_scope = frozenset[Term]().union(*(root.free for root in roots))
    for extremum in subterms(roots):
        is_suitable = _is_guarded_extremum(extremum) and extremum.free <= in_scope
        if not (is_suitable and (equation := _as_its_cases(context, extremum))):
            continue
        for fact, proof in list(context.facts.items()):
            if predicate := _as_a_predicate(fact, extremum):
                rewritten = "eq_ind _", predicate, proof, "_", equation.equation
                context.learn(Known(instantiated(predicate, equation.term), rewritten))
        if predicate := _as_a_predicate(goal, extremum):
            context.script.append(("refine", ("eq_ind_r", predicate, "_", equation.equation)))
            goal = instantiated(predicate, equation.term)
    return goal


def has_a_guarded_extremum(condition: Term) -> bool:
    return any(map(_is_guarded_extremum, subterms([condition])))


def _as_its_cases(context: Context, extremum: Term) -> Rewrite | None:
    cases, (variable, restricted) = (
        _Cases(context.conditions, body_of(extremum)),
        body_of(extremum).args,
    )
    inside, guard, is_value = restricted.args
    if not (is_met := context.existence(bind("for_some", [variable], term("and", inside, guard)))):
        return None
    body, [worst] = is_value.args[1], set(_BEST.values()) - {_BEST[extremum.op]}
    elsewhere = term(worst, *cases.at_each(body))
    result = term(_BEST[extremum.op], *cases.at_each(term("where", guard, body, elsewhere)))
    functions = cases.function(guard), cases.function(body)
    return Rewrite(
        result, (f"{extremum.op}_where", *cases.for_an_extremum, *functions, is_met.proof)
    )


def _as_a_predicate(condition: Term, number: Term) -> Term | None:
    """Of that number, if it occurs."""
    hole = fresh(REAL, condition.free)
    abstracted = replaced(condition, {number: hole})
    return bind("fun", [hole], abstracted) if hole in abstracted.free else None


def _quantifier_of(binder: Term) -> Term:
    return body_of(binder) if binder.op in EXTREMA else binder


def _has_few_cases(binder: Term) -> bool:
    return _shape_if_finite(_quantifier_of(binder)) is not None and _cases(binder) <= MAX_UNROLLED


def _is_guarded_extremum(part: Term) -> bool:
    """Over a small domain. Its set has the domain, the guard, and the equation for a value."""
    return part.op in EXTREMA and _has_few_cases(part) and len(body_of(body_of(part)).args) == 3


def _shape_if_finite(quantifier: Term) -> list[int] | None:
    """That of its variable, if it is over the events or the mappings of a fixed size."""
    joined_by = {"for_all": "implies", "for_some": "and"}.get(quantifier.op)
    if joined_by is None or body_of(quantifier).op != joined_by or not body_of(quantifier).args:
        return None
    variable, inside = quantifier.args[0], body_of(quantifier).args[0]
    finite = domain_definition(events("n")), domain_definition(mappings("n", "m"))
    if inside.op != "call" or inside.label not in finite or inside.args[-1] is not variable:
        return None
    shape = shape_of(variable)
    return [size.label for size in shape] if all(size.op == "fixed" for size in shape) else None


def _count(quantifier: Term) -> int:
    match _shape_if_finite(quantifier):
        case [size]:
            return int(2**size)
        case [rows, columns]:
            return int(columns**rows)
    return 1


@lru_cache(maxsize=10_000)
def _cases(whole: Term) -> int:
    """How many there are, with those of the quantifiers inside it."""
    return _count(whole) * max(map(_cases, whole.args), default=1)


def _elements(quantifier: Term) -> list[Term]:
    """In the order of theory/expansion.v."""
    size, *columns = (each.label for each in shape_of(quantifier.args[0]))
    values = [ZERO, ONE]
    if columns:
        places = range(*columns)
        values = [term("listed", *(ONE if y == z else ZERO for z in places)) for y in places]
    return [term("listed", *entries) for entries in product(values, repeat=size)]
