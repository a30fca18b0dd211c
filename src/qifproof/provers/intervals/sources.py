"""The facts that laws and enclosures give, and the entries by which a certificate gets them."""

from collections.abc import Hashable
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from qifproof.checker.citing import statement_of_law
from qifproof.checker.facts import Fact, Junction, Sign
from qifproof.checker.points import is_true_of_constants
from qifproof.checker.polynomials import Rejected
from qifproof.logic.functions import PRIMITIVES
from qifproof.logic.instances import instance
from qifproof.logic.reals import Undecided
from qifproof.logic.statement import Step
from qifproof.provers.intervals.derivations import Known, keys_added_by
from qifproof.provers.intervals.estimates import Estimates, as_a_fraction
from qifproof.provers.intervals.laws import comparisons_in
from qifproof.provers.intervals.terms import Terms
from qifproof.provers.logarithms.bounds import LawData

_WORK_TO_CITE_A_NODE, _WORK_TO_ENCLOSE = 60, 600


class Source(NamedTuple):
    """A comparison, which is part of a fact that the proof may cite."""

    sign: Sign
    fact: Fact


class Instance(NamedTuple):
    """The `comparison`-th of the result of the law that has this name, at these nodes."""

    law: str
    arguments: tuple[int, ...]
    comparison: int


class Enclosure(NamedTuple):
    """value < constant, or > if `side` is −1. If that is 0, the constant is value·times."""

    constant: int
    side: int
    value: Fraction
    times: int | None = None


class Sources:
    """`entries` has the entry for each fact, by the fact's key."""

    def __init__(self, terms: Terms) -> None:
        self._terms, self.entries = terms, dict[Hashable, LawData]()
        self._found: dict[Instance | Enclosure, Source | None] = {}
        self._rational: dict[int, Known | None] = {}

    def of(self, origin: Instance | Enclosure) -> Source | None:
        if origin not in self._found:
            self._found[origin] = (
                self._cited(origin) if isinstance(origin, Instance) else self._enclosed(origin)
            )
        return self._found[origin]

    def rational_value(self, unknown: int, estimates: Estimates) -> Known | None:
        """value − unknown = 0, if it is a function's value such as log 1."""
        terms = self._terms
        if unknown not in self._rational:
            equation = None
            if terms.op(unknown) in PRIMITIVES and terms.is_constant(unknown):
                value = as_a_fraction(estimates.constant(unknown))
                if value is not None and (source := self.of(Enclosure(unknown, 0, value))):
                    equation = Known.given(terms, source.sign)
            self._rational[unknown] = equation
        return self._rational[unknown]

    def _cited(self, origin: Instance) -> Source:
        terms, theorem = self._terms, statement_of_law(origin.law)
        terms.spend(_WORK_TO_CITE_A_NODE * len(theorem.nodes))
        whole = instance(terms.table, (), Step("use", 0, theorem, origin.arguments))
        terms.catch_up()
        entry: LawData = {"cite": origin.law, "at": list(origin.arguments)}
        fact = result = terms.holds[whole]
        if len(theorem.steps) > 1:
            entry["conditional"] = True
            assert isinstance(fact, Junction)
            _, result = fact.parts
        self.entries |= dict.fromkeys(keys_added_by(fact), entry)
        return Source([sign for sign, _ in comparisons_in(result)][origin.comparison], fact)

    def _enclosed(self, origin: Enclosure) -> Source | None:
        terms, (constant, side, value, times) = self._terms, origin
        terms.spend(_WORK_TO_ENCLOSE)
        number = terms.node("const", value=value)
        if times is not None:
            number = terms.node("mul", number, times)
        ordered = (number, constant) if side > 0 else (constant, number)
        condition = terms.node("lt" if side else "eq", *ordered)
        with suppress(Rejected, Undecided):
            sign = terms.holds[condition]
            if isinstance(sign, Sign) and is_true_of_constants(terms.table.nodes, condition):
                self.entries |= {key: {"enclosure": condition} for key in keys_added_by(sign)}
                return Source(sign, sign)
        return None
