"""What the record of a function says."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, Literal

from qifproof.logic.functions.patterns import Pattern
from qifproof.logic.irrationals import AtomKind

Curvature = Literal["convex", "concave"]
Sign = Literal["not negative", "positive"]
_ARITHMETIC = ("var", "const", "add", "mul", "le", "lt", "eq", "and", "or")


@dataclass(frozen=True)
class Law:
    """For all real A, B, ... that meet the `premise`, the `result` holds. The checker trusts it.

    Certificates cite it by its `name`, which is also that of its proof in coq/theory/. A printed
    proof gives the `reason`. The search puts in a `standing` law wherever the function occurs, and
    the others only where it needs them. It tries an `early` one before it tries doing without.
    The `algebraic` ones are the laws of exponents, by which it brings powers to a normal form.
    One that is `for_intervals` needs a well-chosen argument, so only provers/intervals/ cites it.
    """

    name: str
    reason: str
    result: Pattern
    premise: Pattern | None = None
    standing: bool = False
    early: bool = False
    algebraic: bool = False
    for_intervals: bool = False

    @property
    def parts(self) -> list[Pattern]:
        sides = [self.result] if self.premise is None else [self.premise, self.result]
        return [part for side in sides for part in side.parts()]

    @property
    def arity(self) -> int:
        return 1 + max(int(part.value) for part in self.parts if part.op == "var")

    @property
    def triggers(self) -> list[Pattern]:
        """The calls of functions that settle its variables. Every variable needs one."""
        calls = [part for part in self.parts if part.op not in _ARITHMETIC and _is_plain(part)]
        calls.sort(key=lambda call: -len(list(call.parts())))
        chosen: list[Pattern] = []
        for variable in sorted({part.value for part in self.parts if part.op == "var"}):
            wanted = Pattern("var", value=variable)
            if not any(wanted in call.parts() for call in chosen):
                chosen.append(next(call for call in calls if wanted in call.parts()))
        return chosen


def _is_plain(part: Pattern) -> bool:
    """Whether it is made of variables and calls alone."""
    return all(each.op == "var" or each.op not in _ARITHMETIC for each in part.parts())


@dataclass(frozen=True)
class Shape:
    """A function has this `curvature` in its argument at `place`, if the others meet `given`.

    That holds where the argument has the sign `on`. There it rises if `direction` is 1, and falls
    if that is −1. It is trusted, and proved in coq/theory/ under its `name`.
    """

    name: str
    curvature: Curvature
    direction: int = 0
    on: Sign | None = None
    given: Pattern | None = None
    place: int = 0


@dataclass(frozen=True)
class Domain:
    """Where a function is defined: at the arguments that meet one of the `alternatives`.

    An alternative is a condition, or a tuple of conditions that must all hold.
    """

    alternatives: Callable[..., Sequence[Any]]
    description: str


@dataclass(frozen=True)
class InCoq:
    """Its `name` there, and the file of coq/theory/ that proves its laws.

    That file also defines `enclosed_NAME`, which bounds it between two rationals. `bounds` computes
    the same at a given precision, or None, so that the export can ask for one that suffices.
    `values` has the lemma for each rational argument at which the export needs its exact value.
    """

    name: str
    theory: str
    bounds: Callable[[Fraction, Fraction, int], tuple[Fraction, Fraction] | None] | None = None
    values: Mapping[int, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Function:
    """A real function of `arity` numbers. Outside its `domain`, an obligation fails.

    noun        what messages call its values
    glossary    what the report says that it means, unless its sign is known to all
    exact       its exact values, bounds on them, and its sign in print
    floats      it on arrays, given NumPy. That only suggests points, and may be rough at an edge
    least       the lower end of its domain, if it has one
    sign        that all its values have, if they have one
    shapes      where it is convex or concave
    increasing  whether it is strictly so on its domain. That only guides the search
    smt         a condition in SMT-LIB on a constant and the argument, which exactly its value
                meets. Without one, a solver takes it for any number
    """

    noun: str
    glossary: str
    exact: AtomKind
    floats: Callable[..., Any]
    coq: InCoq
    arity: int = 1
    domain: Domain | None = None
    least: int | None = None
    sign: Sign | None = None
    shapes: Sequence[Shape] = ()
    increasing: bool = False
    smt: Callable[[str, str], str] | None = None
    laws: Sequence[Law] = ()

    @property
    def name(self) -> str:
        return self.exact.name

    @property
    def value(self) -> Callable[..., Any]:
        return self.exact.value


@dataclass(frozen=True)
class Abbreviation:
    """A function that a statement has as its `definition`. The report glosses it as `heading`."""

    name: str
    heading: str
    glossary: str
    definition: Pattern
    value: Callable[..., Any]
    domain: Domain | None = None
