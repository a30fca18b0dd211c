"""A claim of fixed size, stated again with names for its sizes."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from qifproof.checker.embedded import is_name
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.tracing import Trace, trace_once
from qifproof.logic.recording import Entry
from qifproof.logic.statement import DEFINEDNESS, Size, Statement

Shapes = tuple[tuple[Size, ...], ...]  # one for each variable
_SAYS = {DEFINEDNESS: "each term is defined", "require": "the required condition holds"}


def namings(claim: Claim) -> Iterator[Shapes]:
    """The names that its lemma gave, or one for each number; then the same with the 2s fixed."""
    fixed = tuple(domain.shape for domain in claim.domains.values())
    declared = claim.declared_shapes or fixed
    given = {size for shape in declared for size in shape if isinstance(size, str)}
    free = (name for name in _letters() if name not in given and name not in claim.domains)
    names: dict[Size, str] = {name: name for name in given if is_name(name)}

    def name_of(size: Size) -> str:
        return names.get(size) or names.setdefault(size, next(free))

    def shapes(least: int, *, only_given: bool) -> Shapes:
        # The table of a convex function has no size of the claim's.
        return tuple(
            numbers
            if domain.interval
            else tuple(
                n if n < least or (only_given and size not in given) else name_of(size)
                for size, n in zip(sizes, numbers, strict=True)
            )
            for domain, sizes, numbers in zip(claim.domains.values(), declared, fixed, strict=True)
        )

    found = shapes(1, only_given=True), shapes(2, only_given=False), shapes(3, only_given=False)
    return (each for each in dict.fromkeys(found) if each != fixed)


def retraces(claim: Claim, shapes: Shapes) -> Iterator[Trace]:
    """Its trace on these shapes, if it has one. Hints may be written for the fixed size alone."""
    named = with_shapes(claim, shapes)
    claims = [named, replace(named, by=None)] if named.by else [named]
    return filter(None, map(trace_once, claims))


def trace_for(claim: Claim, general: Statement) -> Trace:
    """One to print a certificate's general statement by, with the author's names if it can be."""
    shapes, conditions = general.shapes, [step.condition for step in general.steps]
    for traced in retraces(claim, shapes):
        said = traced.statement.argued
        if (said.nodes, [step.condition for step in said.steps]) == (general.nodes, conditions):
            return traced
    # The lemma was rewritten since. It says the same at its own size, so the certificate stands.
    bare = trace_once(replace(with_shapes(claim, shapes), function=lambda **_: True, by=None))
    assert bare
    rest = (Entry(s.kind, None, _SAYS.get(s.kind, "a step"), claim.location) for s in general.steps)
    return replace(bare, entries=bare.entries[-1:], hints=tuple(rest)[:-1], positions={})


def with_shapes(claim: Claim, shapes: Shapes) -> Claim:
    pairs = zip(claim.domains.items(), shapes, strict=True)
    return replace(claim, domains={n: replace(d, sizes=shape) for (n, d), shape in pairs})


def _letters() -> Iterator[str]:
    yield from "nml"
    yield from (f"n{number}" for number in count(1))
