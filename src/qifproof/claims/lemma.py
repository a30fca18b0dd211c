"""Stating a lemma: the decorator, hypotheses, and the use of other lemmas."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from qifproof.arithmetic.operations import Condition, decided, exact
from qifproof.arithmetic.recording import (
    Entry,
    Location,
    active_recording,
    adding_no_hypothesis,
    caller,
    record,
    remark,
    slip,
)
from qifproof.arithmetic.terms import Call, as_bool, as_formula, as_term
from qifproof.claims.bytecode import outer_values
from qifproof.claims.declarations import announce
from qifproof.claims.domains import Domain
from qifproof.claims.sources import Source
from qifproof.errors import QifproofError

MAX_VARIABLES = 200

_CALLED_LEMMA = (
    "calling another lemma would make {assumption} a hypothesis of this one; "
    "write use(other, x=...) to rely on it, or move its condition to a plain function"
)

Expectation = Literal["proved", "refuted", "undefined"]
Sources = str | Source | Sequence[str | Source]


class HypothesisNotMet(BaseException):
    """An `assume` failed on numbers. Not an `Exception`, so a lemma's `except` lets it pass."""


@dataclass(frozen=True, eq=False)
class Claim:
    """One statement to verify: a lemma at one size, or one part of an exact region.

    `definition` is the function that the author wrote; `function` is the one to run.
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
    outer_values: Mapping[str, object] = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "outer_values", outer_values(self.definition))

    @property
    def id(self) -> str:
        return f"{self.name}[{self.variant}]" if self.variant else self.name

    @property
    def doc(self) -> str:
        return inspect.getdoc(self.definition) or ""

    def arguments(self, entries: Sequence[Any]) -> dict[str, Any]:
        """The lemma's arguments, from the entries of all its variables in order."""
        remaining = iter(entries)
        return {
            name: domain.build([next(remaining) for _ in range(domain.count)])
            for name, domain in self.domains.items()
        }

    def __call__(self, *args: Any, **kwargs: Any) -> Condition:
        with adding_no_hypothesis(_CALLED_LEMMA):
            return self.function(*args, **kwargs)

    def __repr__(self) -> str:
        return f"<claim {self.id}>"

    def _repr_latex_(self) -> str:
        return Lemma(self.definition, (self,))._repr_latex_()


@dataclass(frozen=True, eq=False)
class Lemma:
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
            return self.function(*args, **kwargs)

    def __repr__(self) -> str:
        return f"<lemma {self.name}>"

    def _repr_latex_(self) -> str:
        from qifproof.claims.tracing import trace, trace_afresh
        from qifproof.notation.notebook import claim_lines, display

        trace_afresh(self.claims)
        return display(claim_lines(trace(claim)) for claim in self.claims)


def declare(function: Callable[..., Condition], claims: Sequence[Claim]) -> Lemma:
    for claim in claims:
        count = sum(domain.count for domain in claim.domains.values())
        if count > MAX_VARIABLES:
            raise QifproofError(
                f"{claim.id} has {count} real variables, past the limit of {MAX_VARIABLES}; "
                "state it at a smaller size"
            )
    return announce(Lemma(function, tuple(claims)))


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
        raise QifproofError(f"{function.__name__} needs a domain: add {missing[0]}=reals(...)")
    if extra := [name for name in domains if name not in parameters]:
        raise QifproofError(f"{function.__name__} has no parameter {extra[0]}; add or drop it")


def _at_each_size(
    domains: Mapping[str, Domain], sizes: Any
) -> dict[str | None, Mapping[str, Domain]]:
    names = list({s: None for d in domains.values() for s in d.sizes if isinstance(s, str)})
    given = sizes if isinstance(sizes, Iterable) else [sizes] * bool(sizes)
    rows = [tuple(size) if isinstance(size, Iterable) else (size,) for size in given]
    if not names and not rows:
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
    on record; `sizes`, the values of sizes named in the domains; `slow`, true to verify it only
    on request.
    """
    if misplaced:
        raise QifproofError("give each variable a domain by name, as in @lemma(x=reals(0, 1))")

    def option(name: str, default: Any) -> Any:
        return default if isinstance(domains.get(name), Domain) else domains.pop(name, default)

    sources, sizes = as_sources(option("source", ())), option("sizes", ())
    expect, slow = option("expect", "proved"), bool(option("slow", False))
    if expect not in ("proved", "refuted", "undefined"):
        raise QifproofError(f'expect is "proved", "refuted" or "undefined", not {expect!r}')
    location = caller()

    def decorate(function: Callable[..., Condition]) -> Lemma:
        check_domains(function, domains)
        name = function.__name__
        claims = [
            Claim(name, variant, function, function, sized, location, sources, expect, slow)
            for variant, sized in _at_each_size(domains, sizes).items()
        ]
        return declare(function, claims)

    return decorate


def assume(*conditions: Condition) -> None:
    """Add hypotheses. They hold from this line on, so they guard no earlier division."""
    if text := decided("assume", conditions):
        remark(text)
    for condition in conditions:
        if active_recording():
            record("assume", as_formula(condition), "the hypothesis holds")
        elif not as_bool(condition):
            raise HypothesisNotMet("these numbers do not meet an assume() of the lemma")


def _fits(claim: Claim, arguments: Mapping[str, Any]) -> bool:
    return claim.domains.keys() == arguments.keys() and all(
        domain.shape == getattr(arguments[name], "shape", ())
        for name, domain in claim.domains.items()
    )


def use(proved: Lemma | Claim, /, **arguments: Any) -> None:
    """Add what another lemma says of these arguments: if its hypotheses hold, so does the rest.

    That lemma is verified first, and must be proved with a certificate.
    """
    if not isinstance(proved, Lemma | Claim):
        raise slip("use() takes a lemma and its arguments, as in use(other, joint=joint.T)")
    candidates = proved.claims if isinstance(proved, Lemma) else (proved,)
    claim = next((claim for claim in candidates if _fits(claim, arguments)), None)
    if claim is None:
        wanted = " or ".join(
            str({name: domain.shape for name, domain in claim.domains.items()})
            for claim in candidates
        )
        raise slip(f"{proved.name} is stated for arguments with the names and shapes {wanted}")
    if log := active_recording():
        entries = [
            as_term(entry)
            for name, domain in claim.domains.items()
            for entry in (arguments[name].entries if domain.kind else [exact(arguments[name])])
        ]
        call = Call(claim, (), arguments)
        log.entries.append(Entry("use", None, f"by {claim.id}", caller(), call, tuple(entries)))
