"""What is refused in a lemma's code before it runs, and the fixes for errors that it raises."""

import numbers
import re
from collections.abc import Iterator

from qifproof.lemmas.bytecode import first_use, float_literals, identity_tests, outer_values
from qifproof.lemmas.lemma import READ_SIZE, Claim
from qifproof.lemmas.powers import huge_powers
from qifproof.lemmas.surroundings import surroundings_of
from qifproof.logic.expressions import OUR_FUNCTIONS, TOO_LONG
from qifproof.logic.runs import Location
from qifproof.logic.terms import float_message

_ON_TERMS = re.compile("Term.*ufunc|ufunc.*(Term|not supported for the input types)", re.DOTALL)


def faults_in_code(claim: Claim) -> Iterator[tuple[Location, str]]:
    for function in filter(None, (claim.definition, claim.by)):
        code = function.__code__
        for value, location in float_literals(code):
            yield location, float_message(value)
        for location in identity_tests(code) if claim.sizes else ():
            yield location, "`is` does not compare indices or terms; write == or !="
        for name in claim.sizes:
            is_number = isinstance(outer_values(function).get(name), numbers.Number)
            if is_number and (use := first_use(code, name)):
                yield use, f"this {name} is a number from outside, not the size; {READ_SIZE}"
    for function, outer in surroundings_of(claim.function).items():
        for location in huge_powers(function, outer):
            yield location, f"in {claim.id}: {TOO_LONG}"


def with_fix(error: BaseException, claim: Claim) -> BaseException:
    if isinstance(error, NameError) and error.name in claim.sizes:
        error.args = (f"{error}; {READ_SIZE}",)
    elif isinstance(error, TypeError) and "should be Rational" in str(error):
        error.args = ("Fraction() takes only numbers; divide terms with /, as in 1 / xs.size",)
    elif isinstance(error, TypeError) and _ON_TERMS.search(str(error)):
        error.args = (
            f"the functions of NumPy and SciPy work in floats, not on terms; {OUR_FUNCTIONS}",
        )
    return error
