"""cvc5, as a worker runs it."""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

import cvc5

from qifproof.provers.smt.direct import unknown
from qifproof.provers.smt.forking import within
from qifproof.provers.smt.portfolio import OVERRUN, Answer, RealRoot, Turn, answer_sections
from qifproof.provers.smt.queries import Section

_UNITS_A_SECOND = 110_000
_TIME_OUT = ("timeout", "resourceout")
_LINEAR = {
    "incremental": "true",
    "nl-cov": "false",
    "nl-ext": "none",
    "simplification": "none",
    "arith-rewrite-equalities": "true",
    "decision": "justification",
}
_OPTIONS = {
    "linearization": {"nl-cov": "false", "nl-ext": "full", "nl-ext-tplanes": "true"},
    "coverings": {"nl-cov": "true", "nl-ext": "none"},
}


def solve(
    prelude: str, sections: Sequence[Section], variables: int, seconds: float
) -> list[Answer]:
    return answer_sections(lambda: _Cvc5(prelude, variables), sections, seconds)


class _Cvc5:
    """One solver parses, and answers the linear queries, which share most of their terms.

    Any other query goes to a new solver, which may then simplify freely.
    """

    schedule: Sequence[Turn] = (Turn("linearization", 1), Turn("coverings", 1))

    def __init__(self, prelude: str, variables: int) -> None:
        self._terms = cvc5.TermManager()
        self._reader = cvc5.Solver(self._terms)
        for option, value in _LINEAR.items():
            self._reader.setOption(option, value)
        self._symbols = cvc5.SymbolManager(self._terms)
        self.define(f"(set-logic QF_NRA)\n{prelude}\n")
        declared = {term.getSymbol(): term for term in self._symbols.getDeclaredTerms()}
        self._variables = [declared[unknown(index)] for index in range(variables)]

    def _parser(self, text: str) -> Any:
        parser = cvc5.InputParser(self._reader, self._symbols)
        parser.setStringInput(cvc5.InputLanguage.SMT_LIB_2_6, text, "script")
        return parser

    def define(self, definitions: str) -> None:
        parser = self._parser(definitions)
        while not (command := parser.nextCommand()).isNull():
            if complaint := command.invoke(self._reader, self._symbols):
                raise ValueError(complaint)

    def check_linearly(self, condition: str) -> Answer:
        self._reader.push()
        self._reader.assertFormula(self._parser(condition).nextTerm())
        is_unsat = self._reader.checkSat().isUnsat()
        self._reader.pop()
        return Answer("unsat" if is_unsat else "unknown")

    def check(self, condition: str, configuration: str, seconds: float) -> Answer:
        if configuration != "coverings":
            return self._check(condition, configuration, seconds)
        # Cylindrical algebraic coverings ignore the limits during algebra that can take minutes.
        answer = within(seconds, lambda: self._check(condition, configuration, seconds))
        return Answer("unknown", reason="out of time") if answer is None else answer

    def _check(self, condition: str, configuration: str, seconds: float) -> Answer:
        unfolded = self._reader.simplify(self._parser(condition).nextTerm(), True)
        solver = cvc5.Solver(self._terms)
        common = {
            "incremental": "false",
            "produce-models": "true",
            "rlimit-per": str(math.ceil(seconds * _UNITS_A_SECOND)),
            "tlimit-per": str(math.ceil(OVERRUN * seconds * 1000)),
        }
        for option, value in (common | _OPTIONS[configuration]).items():
            solver.setOption(option, value)
        solver.setLogic("QF_NRA")
        solver.assertFormula(unfolded)
        result = solver.checkSat()
        if result.isUnsat():
            return Answer("unsat")
        if result.isSat():
            return Answer("sat", tuple(self._number(solver.getValue(x)) for x in self._variables))
        reason = result.getUnknownExplanation().name.lower()
        return Answer("unknown", reason="out of time" if reason in _TIME_OUT else reason)

    def _number(self, value: Any) -> Fraction | RealRoot:
        if not value.isRealAlgebraicNumber():
            return Fraction(value.getRealValue())
        x = self._terms.mkVar(self._terms.getRealSort(), "x")
        powers = _coefficients(value.getRealAlgebraicNumberDefiningPolynomial(x))
        return RealRoot(
            tuple(powers.get(power, Fraction(0)) for power in range(max(powers) + 1)),
            value.getRealAlgebraicNumberLowerBound().getRealValue(),
            value.getRealAlgebraicNumberUpperBound().getRealValue(),
        )


def _coefficients(polynomial: Any) -> dict[int, Fraction]:
    """The coefficient of each power, in a sum of monomials in one variable."""
    if polynomial.getNumChildren() == 0:
        constant = polynomial.getKind() != cvc5.Kind.VARIABLE
        return {0: polynomial.getRealValue()} if constant else {1: Fraction(1)}
    terms = [term for part in polynomial for term in _coefficients(part).items()]
    if polynomial.getKind() == cvc5.Kind.ADD:
        return dict(terms)
    # Otherwise it is a product of numbers and of the variable.
    degree = sum(power for power, _ in terms)
    return {degree: math.prod((coefficient for _, coefficient in terms), start=Fraction(1))}
