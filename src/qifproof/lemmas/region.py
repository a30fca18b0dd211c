"""Stating that some measures take exactly the values in a region."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from qifproof.errors import QifproofError
from qifproof.kernel.laws import Law
from qifproof.kernel.matrices import expect
from qifproof.lemmas.domains import Domain, reals
from qifproof.lemmas.lemma import (
    Claim,
    Lemma,
    RegionPart,
    Sources,
    as_sources,
    check_domains,
    declare,
)
from qifproof.lemmas.steps import assume
from qifproof.logic.operations import Condition, Scalar, all_of, any_of, require
from qifproof.logic.recording import adding_no_hypothesis
from qifproof.logic.runs import caller, misuse

Predicate = Callable[..., Condition]
Builder = Callable[..., Any]

_NARROWED = (
    "{assumption} would leave out part of the region, which then is not exact; "
    "give the witness a piece for each case, or use ratio() or where()"
)


def _unconditional(function: Builder, *args: Any) -> Any:
    with adding_no_hypothesis(_NARROWED):
        return function(*args)


def _parts(witness: Builder | Sequence[object]) -> dict[str, str]:
    """What each claim of a region states, by its variant."""
    bound = {"bound": "No value lies outside the region."}
    if callable(witness):
        return bound | {"attained": "Every point of the region is attained."}
    pieces = {
        f"attained-{number}": f"Every point in piece {number} of the region is attained."
        for number in range(1, len(witness) + 1)
    }
    return bound | pieces | {"covered": "Every point of the region lies in one of its pieces."}


def exact_region(
    *,
    of: Callable[..., Sequence[Scalar]],
    over: Domain,
    witness: Builder | Sequence[tuple[Predicate, Builder]],
    source: Sources = (),
    slow: bool = False,
) -> Callable[[Predicate], Lemma]:
    """State that `of(x)`, for x in `over`, takes exactly the values that the function accepts.

    `witness(*point)` builds an x with those values. It may be a list of pairs (guard, builder),
    one for each piece of the region. The claims are `name[bound]` (nothing lies outside),
    `name[attained]` or `name[attained-1]`, ..., and for pieces `name[covered]`.
    """
    location, sources = caller(), as_sources(source)
    variable = next(iter(inspect.signature(of).parameters), "")
    check_domains(of, {variable: over})
    if over.kind is None or over.kind is Law or any(isinstance(size, str) for size in over.sizes):
        raise QifproofError("`over` is a domain of one fixed size, such as joints(2, 2)")
    kind = over.kind
    witness = witness if callable(witness) else list(witness)
    parts = _parts(witness)

    def decorate(region: Predicate) -> Lemma:
        coordinates = {name: reals() for name in inspect.signature(region).parameters}
        inside: Predicate = partial(_unconditional, region)
        measures = partial(_unconditional, of)

        def bound(**given: Any) -> Condition:
            return inside(*measures(given[variable]))

        def attained_by(build: Builder, guard: Predicate | None) -> Predicate:
            def attained(**given: Scalar) -> Condition:
                point = [given[name] for name in coordinates]
                assume(inside(*point))
                if guard:
                    assume(_unconditional(guard, *point))
                built = expect(kind, _unconditional(build, *point))
                if built.shape != over.shape:
                    raise misuse(f"the witness has shape {built.shape}, not {over.shape}")
                # Building a table proves the rest of its domain.
                if over.exclusive or not over.simplices:
                    require(over.contains(built), "the witness lies in the domain")
                return all_of(*(a == b for a, b in zip(measures(built), point, strict=True)))

            return attained

        def claim(half: str, variant: str, body: Predicate, domains: Mapping[str, Domain]) -> Claim:
            cited = tuple(source for source in sources if source.part in (None, half))
            name, part = region.__name__, RegionPart(parts[variant], tuple(parts))
            return Claim(
                name, variant, body, region, domains, location, cited, slow=slow, part=part
            )

        claims = [claim("bound", "bound", bound, {variable: over})]
        if callable(witness):
            claims.append(claim("attained", "attained", attained_by(witness, None), coordinates))
            return declare(region, claims)

        def covered(**given: Scalar) -> Condition:
            point = [given[name] for name in coordinates]
            assume(inside(*point))
            return any_of(*(_unconditional(guard, *point) for guard, _ in witness))

        for number, (guard, build) in enumerate(witness, start=1):
            body = attained_by(build, guard)
            claims.append(claim("attained", f"attained-{number}", body, coordinates))
        # The last guard may simply be True.
        cover = replace(claim("attained", "covered", covered, coordinates), may_be_trivial=True)
        return declare(region, [*claims, cover])

    return decorate
