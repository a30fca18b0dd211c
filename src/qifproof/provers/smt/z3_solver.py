"""z3, as a worker runs it."""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

import z3

from qifproof.provers.smt.direct import unknown
from qifproof.provers.smt.portfolio import OVERRUN, Answer, RealRoot, Turn, answer_sections
from qifproof.provers.smt.queries import Section

_UNITS_A_SECOND = 4_000_000
_MOST_UNITS, _NO_LIMIT = 2**32 - 1, 0  # z3's limit is an unsigned integer of 32 bits.
_TIME_OUT = ("timeout", "canceled", "max. resource limit exceeded")
_DIGITS_OF_A_ROOT = 40


def solve(
    prelude: str, sections: Sequence[Section], variables: int, seconds: float
) -> list[Answer]:
    return answer_sections(lambda: _Z3(prelude, variables), sections, seconds)


class _Z3:
    # Where nlsat succeeds, it mostly does so at once.
    schedule: Sequence[Turn] = (Turn("nlsat", 1 / 4), Turn("core", 1), Turn("nlsat", 3 / 4))

    def __init__(self, prelude: str, variables: int) -> None:
        # A context of its own, so that an answer does not depend on earlier claims.
        self._context = context = z3.Context()
        self._variables = [z3.Real(unknown(index), context) for index in range(variables)]
        self._parser = z3.ParserContext(context)
        self._parser.from_string(prelude)
        simplify = z3.Tactic("simplify", context)
        # This writes each polynomial as a sum of monomials, however long that gets.
        expand = z3.With(simplify, som=True, som_blowup=10**9, arith_lhs=True, sort_sums=True)
        core = z3.Tactic("smt", context)
        linear_core = z3.With(z3.Tactic("smt", context), **{"arith.nl": False})
        self._tactics = {
            "nlsat": z3.Tactic("qfnra-nlsat", context),
            "core": z3.Then(expand, core, ctx=context),
        }
        self._linear = z3.Then(expand, linear_core, ctx=context)

    def define(self, definitions: str) -> None:
        self._parser.from_string(definitions)

    def check_linearly(self, condition: str) -> Answer:
        solver = self._linear.solver()
        solver.add(self._parser.from_string(f"(assert {condition})"))
        return Answer("unsat" if solver.check() == z3.unsat else "unknown")

    def check(self, condition: str, configuration: str, seconds: float) -> Answer:
        solver, units = self._tactics[configuration].solver(), math.ceil(seconds * _UNITS_A_SECOND)
        solver.set("rlimit", units if units <= _MOST_UNITS else _NO_LIMIT)
        solver.set("timeout", math.ceil(OVERRUN * seconds * 1000))
        solver.add(self._parser.from_string(f"(assert {condition})"))
        result = solver.check()
        if result == z3.unsat:
            return Answer("unsat")
        if result == z3.sat:
            values = (solver.model().eval(x, model_completion=True) for x in self._variables)
            return Answer("sat", tuple(map(_number, values)))
        reason = solver.reason_unknown()
        return Answer("unknown", reason="out of time" if reason in _TIME_OUT else reason)


def _number(value: Any) -> Fraction | RealRoot:
    if not z3.is_algebraic_value(value):
        return Fraction(value.as_fraction())
    near = value.approx(_DIGITS_OF_A_ROOT).as_fraction()
    margin = Fraction(10, 10**_DIGITS_OF_A_ROOT)  # ten times the error that z3 allows itself
    return RealRoot(tuple(c.as_fraction() for c in value.poly()), near - margin, near + margin)
