"""Stating a lemma: the decorator, and the claims that it makes."""

from __future__ import annotations

import inspect
import itertools
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, Literal, NamedTuple, cast

from qifproof.errors import QifproofError
from qifproof.lemmas.declarations import announce
from qifproof.lemmas.domains import Domain
from qifproof.lemmas.laws import as_declared, unpacked, with_one_law
from qifproof.lemmas.size_names import sizes_of, with_sizes
from qifproof.lemmas.sources import Source
from qifproof.lemmas.surroundings import Binding, bindings, surroundings_of
from qifproof.logic.axes import Axis
from qifproof.logic.exponents import exact_powers
from qifproof.logic.instances import MAX_VARIABLES, limit_passed
from qifproof.logic.operations import Condition
from qifproof.logic.recording import adding_no_hypothesis
from qifproof.logic.runs import Location, caller
from qifproof.logic.statement import Parameter, Size
from qifproof.notebooks import Displayed

_CALLED_LEMMA = (
    "calling another lemma would make {assumption} a hypothesis of this one; "
    "write use(other, x=...) to rely on it, or move its condition to a plain function"
)

READ_SIZE = "read the size from a table, as in (xs,) = prior.axes and then xs.size"

Expectation = Literal["proved", "refuted", "undefined"]
Sources = str | Source | Sequence[str | Source]


class RegionPart(NamedTuple):
    """What one claim of an exact region `states`, and the `variants` of all its claims in order."""

    states: str
    variants: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Claim(Displayed):
    """One statement to verify: a lemma at one size or at all, or one part of an exact region.

    `definition` is the function that the author wrote; `function` is the one to run. `by` takes
    the same arguments, and the middle steps that it takes are hints. `declared_shapes` are those
    of its variables before the lemma's `sizes` filled in their names. Claims that are made later
    have a greater `serial`. In `domains`, its random variables are one variable: their law. A
    claim with quantifiers is expanded into others, of which it is the `whole`.
    """

    name: str
    variant: str | None
    function: Callable[..., Condition]
    definition: Callable[..., Any]
    domains: Mapping[str, Domain]
    location: Location
    sources: tuple[Source, ...] = ()
    expect: Expectation = "proved"
    slow: bool = False
    may_be_trivial: bool = False
    by: Callable[..., object] | None = None
    declared_shapes: tuple[tuple[Size, ...], ...] = ()
    part: RegionPart | None = None
    whole: Claim | None = None
    bindings: tuple[Binding, ...] = field(init=False)
    serial: int = field(init=False, default_factory=itertools.count().__next__)

    def __post_init__(self) -> None:
        object.__setattr__(self, "bindings", bindings(surroundings_of(self.function)))
        if self.whole:
            object.__setattr__(self, "serial", self.whole.serial)

    @property
    def id(self) -> str:
        return f"{self.name}[{self.variant}]" if self.variant else self.name

    @property
    def doc(self) -> str:
        """Its docstring. A part of a region first says which it is, since it proves only that."""
        if self.whole:
            return str(getattr(self.function, "story", ""))
        whole = inspect.getdoc(self.definition) or ""
        if not self.part:
            return whole
        number, count = self.part.variants.index(self.variant) + 1, len(self.part.variants)
        theorem = f"the theorem: {whole}" if whole else f"`{self.name}`."
        return f"{self.part.states} This is part {number} of {count} of {theorem}"

    @property
    def other_parts(self) -> list[str]:
        """The ids of the claims that make up an exact region together with this one."""
        variants = self.part.variants if self.part else ()
        return [f"{self.name}[{variant}]" for variant in variants if variant != self.variant]

    @property
    def parameters(self) -> tuple[Parameter, ...]:
        return tuple(Parameter(name, domain.sizes) for name, domain in self.domains.items())

    @property
    def sizes(self) -> tuple[str, ...]:
        """The named ones, in order of appearance. The claim is about all their values."""
        return _named_sizes(self.domains)

    @property
    def has_a_law(self) -> bool:
        return any(domain.labels for domain in self.domains.values())

    def at(self, sizes: Sequence[int]) -> Claim:
        """The claim with these numbers for its named sizes."""
        given = dict(zip(self.sizes, sizes, strict=True))
        domains = {name: domain.at(given) for name, domain in self.domains.items()}
        return replace(self, domains=domains, by=None) if given else self

    def arguments(self, entries: Sequence[Any]) -> dict[str, Any]:
        """The lemma's arguments, from the entries of all its variables in order."""
        return unpacked(self.domains, self.tables(entries))

    def tables(self, entries: Sequence[Any]) -> dict[str, Any]:
        """The same for each of its `domains`, so with the law in place of any random variables."""
        remaining = iter(entries)
        return {
            name: domain.build([next(remaining) for _ in range(domain.count)])
            for name, domain in self.domains.items()
        }

    def sizes_at(self, arguments: Mapping[str, Any]) -> dict[str, Axis]:
        """What the names that its lemma gave to its sizes stand for, with these arguments."""
        shapes = self.declared_shapes or [each.sizes for each in self.domains.values()]
        pairs = zip(self.domains.items(), shapes, strict=True)
        declared = {name: replace(domain, sizes=shape) for (name, domain), shape in pairs}
        return sizes_of(as_declared(declared), arguments)

    def run(self, *args: Any, **kwargs: Any) -> Condition:
        """Its function, in which a quantifier's domain may have the names of its sizes."""

        def sizes() -> Mapping[str, Axis]:
            return self.sizes_at(inspect.signature(self.function).bind(*args, **kwargs).arguments)

        with with_sizes(sizes), exact_powers():
            return self.function(*args, **kwargs)

    def __call__(self, *args: Any, **kwargs: Any) -> Condition:
        with adding_no_hypothesis(_CALLED_LEMMA):
            return self.run(*args, **kwargs)

    def __repr__(self) -> str:
        return f"<claim {self.id}>"


@dataclass(frozen=True, eq=False)
class Lemma(Displayed):
    """What `@lemma` makes of a function. `lemma["2x3"]` is its claim at one size."""

    function: Callable[..., Condition]
    claims: tuple[Claim, ...]

    @property
    def name(self) -> str:
        return self.claims[0].name

    @property
    def location(self) -> Location:
        return self.claims[0].location

    def __getitem__(self, variant: str) -> Claim:
        for claim in self.claims:
            if claim.variant == variant:
                return claim
        known = ", ".join(claim.id for claim in self.claims)
        raise QifproofError(f"{self.name} has no claim [{variant}]; it has {known}")

    def __call__(self, *args: Any, **kwargs: Any) -> Condition:
        with adding_no_hypothesis(_CALLED_LEMMA):
            if self.function is self.claims[0].function:
                return self.claims[0].run(*args, **kwargs)
            with exact_powers():
                return self.function(*args, **kwargs)

    def __repr__(self) -> str:
        return f"<lemma {self.name}>"


def declare(function: Callable[..., Condition], claims: Sequence[Claim]) -> Lemma:
    for claim in claims:
        _check_limits(claim)
    return announce(Lemma(function, tuple(claims)))


def _check_limits(claim: Claim) -> None:
    """Each claim needs an example, in which a random variable of a named size has two values."""
    for law in (domain for domain in claim.domains.values() if domain.labels):
        example = law.at(dict.fromkeys(claim.sizes, 2))
        if limit := limit_passed([example.shape]):
            named = "give their sizes names, or " * (max(example.shape) > 2)
            raise QifproofError(
                f"the {len(law.labels)} random variables of {claim.id} have at least "
                f"{example.count:,} joint values, past the limit of {limit}; "
                f"{named}make one variable of those that always occur together"
            )
    smallest = claim.at([1] * len(claim.sizes)).domains.values()
    if limit_passed([domain.shape for domain in smallest]):
        count = sum(domain.count for domain in smallest)
        raise QifproofError(
            f"{claim.id} has {count} real variables, past the limit of {MAX_VARIABLES}; "
            'state it at a smaller size, or name a size, as in joints("n", "m"), for every size'
        )


def as_sources(source: Sources) -> tuple[Source, ...]:
    given = source if isinstance(source, list | tuple) else [source]
    if not all(isinstance(item, str | Source) for item in given):
        raise QifproofError('a source is text, or a passage such as WORK.states("Lemma 1")')
    return tuple(item if isinstance(item, Source) else Source(None, str(item)) for item in given)


def check_domains(function: Callable[..., Any], domains: Mapping[str, object]) -> None:
    if not inspect.isfunction(function):
        raise QifproofError("a lemma is a plain function, under a single @lemma(...)")
    for name, domain in domains.items():
        if not isinstance(domain, Domain):
            raise QifproofError(f"{name} needs a domain such as reals(0, 1) or joints(2, 2)")
    parameters = inspect.signature(function).parameters
    if missing := [name for name in parameters if name not in domains]:
        if any(missing[0] in cast(Domain, domain).sizes for domain in domains.values()):
            raise QifproofError(f"{missing[0]} is a size, and no parameter; {READ_SIZE}")
        raise QifproofError(f"{function.__name__} needs a domain: add {missing[0]}=reals(...)")
    if extra := [name for name in domains if name not in parameters]:
        raise QifproofError(f"{function.__name__} has no parameter {extra[0]}; add or drop it")


def _named_sizes(domains: Mapping[str, Domain]) -> tuple[str, ...]:
    return tuple({s: None for d in domains.values() for s in d.sizes if isinstance(s, str)})


def _check_size_name(name: str) -> None:
    """Nothing ties a named size to what its name suggests."""
    if not name.rstrip("'").isidentifier():
        raise QifproofError(
            f'a size has a plain name such as "n", and {name!r} would be unrelated to the others; '
            "relate two sizes in the lemma, as in assume(ys.size == xs.size + 1)"
        )


def _at_each_size(
    domains: Mapping[str, Domain], sizes: Any
) -> dict[str | None, Mapping[str, Domain]]:
    names = list(_named_sizes(domains))
    given = sizes if isinstance(sizes, Iterable) else [sizes] * bool(sizes)
    rows = [tuple(size) if isinstance(size, Iterable) else (size,) for size in given]
    if sizes is None or not (names or rows):
        for name in names:
            _check_size_name(name)
        return {None: domains}
    if not rows or any(len(row) != len(names) for row in rows):
        raise QifproofError(
            "`sizes` gives a number for each named size, in order of appearance, as in "
            f'joint=joints("n", "m"), sizes=[(2, 3), (3, 3)]; the names here are {names}'
        )
    return {
        "x".join(map(str, row)): {
            name: domain.at(dict(zip(names, row, strict=True))) for name, domain in domains.items()
        }
        for row in rows
    }


def lemma(*misplaced: object, **domains: Any) -> Callable[[Callable[..., Condition]], Lemma]:
    """State that a function returns true for all values of its variables, each given a domain.

    These keywords are options, unless their value is a domain:
    `source`, where the claim comes from; `expect`, "refuted" or "undefined" for a misprint kept
    on record; `sizes`, the values of sizes named in the domains, which otherwise stand for every
    size; `by`, a function of the same variables whose `require` and `use` steps help the proof
    along, and which may return a witness; `slow`, true to verify it only on request.
    """
    if misplaced:
        raise QifproofError("give each variable a domain by name, as in @lemma(x=reals(0, 1))")

    def option(name: str, default: Any) -> Any:
        return default if isinstance(domains.get(name), Domain) else domains.pop(name, default)

    sources, sizes = as_sources(option("source", ())), option("sizes", None)
    by = option("by", None)
    expect, slow = option("expect", "proved"), bool(option("slow", False))
    if expect not in ("proved", "refuted", "undefined"):
        raise QifproofError(f'expect is "proved", "refuted" or "undefined", not {expect!r}')
    location = caller()

    def decorate(function: Callable[..., Condition]) -> Lemma:
        check_domains(function, domains)
        if by is not None:
            if not inspect.isfunction(by):
                raise QifproofError("`by` is a plain function that calls require() or use()")
            # A further parameter may be a variable that a quantifier binds, as tracing will show.
            if not inspect.signature(by).parameters.keys() >= domains.keys():
                check_domains(by, domains)
        name = function.__name__
        shapes = tuple(domain.sizes for domain in with_one_law(domains).values())
        options = partial(Claim, by=by, declared_shapes=shapes)
        each = {variant: with_one_law(at) for variant, at in _at_each_size(domains, sizes).items()}
        claims = [
            options(name, variant, function, function, sized, location, sources, expect, slow)
            for variant, sized in each.items()
        ]
        return declare(function, claims)

    return decorate
