"""Events and mappings, which are finitely many. A part has each of them where they are few."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from qifproof.coq.conditions import Conditions
from qifproof.coq.expressions import domain_definition
from qifproof.coq.numbers import Numbers
from qifproof.coq.scripts import TRIVIAL, Known, Proof, Rewrite, lemma, under
from qifproof.coq.terms import (
    EXTREMA,
    FALSE,
    ONE,
    TRUE,
    ZERO,
    Term,
    bind,
    body_of,
    fresh,
    instantiated,
    replaced,
    shape_of,
    term,
)
from qifproof.expansion.forms import MAX_UNROLLED
from qifproof.lemmas.domains import events, mappings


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


class Enumerating(Numbers):
    """Its normal forms have a case for each element of a small domain, as a part has."""

    def written_out(self, binder: Term) -> Iterator[Rewrite]:
        quantifier = body_of(binder) if binder.op in EXTREMA else binder
        if not (elements := _elements(quantifier)) or _cases(binder) > MAX_UNROLLED:
            return
        variable, restricted = quantifier.args
        inside, *rest = restricted.args
        domain, listed, complete = listing_of(self.conditions, variable, inside)
        members = term("and", *(instantiated(domain, x) for x in elements), TRUE)
        are_members = self.conditions.derived(TRIVIAL, members)

        def at_each(body: Term) -> list[Term]:
            return [replaced(body, {variable: x}) for x in elements]

        if binder.op not in EXTREMA:
            body = term("and", *rest)
            op, end = ("and", TRUE) if binder.op == "for_all" else ("or", FALSE)
            result, predicate = term(op, *at_each(body), end), bind("fun", [variable], body)
            proof: Proof = f"{binder.op}_listed", domain, listed, complete, predicate, are_members
            yield Rewrite(result, lemma(term("iff", binder, result), proof))
        elif len(rest) == 1:
            _, body = rest[0].args
            result = term("max" if binder.op == "supremum" else "min", *at_each(body))
            function, others = bind("fun", [variable], body), ("List.tl", listed)
            proof = f"{binder.op}_listed", domain, elements[0], others, function, complete
            yield Rewrite(result, lemma(term("eq", binder, result), (*proof, are_members)))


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
    """In the order of theory/expansion.v. There are none unless they are few."""
    shape = _shape_if_finite(quantifier)
    if shape is None or _count(quantifier) > MAX_UNROLLED:
        return []
    size, *columns = shape
    values = [ZERO, ONE]
    if columns:
        places = range(*columns)
        values = [term("listed", *(ONE if y == z else ZERO for z in places)) for y in places]
    return [term("listed", *entries) for entries in product(values, repeat=size)]
