"""Symbolic numbers and conditions, which a lemma computes with while it is traced."""

from __future__ import annotations

import numbers
import sys
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import reduce
from operator import add, mul
from typing import Any, NamedTuple, NoReturn, Self

from qifproof.logic.functions import ABBREVIATIONS, FUNCTIONS
from qifproof.logic.instances import MAX_OPERATIONS
from qifproof.logic.irrationals import Sum
from qifproof.logic.operators import BINDERS
from qifproof.logic.reals import Real, argument_of
from qifproof.logic.recording import Entry, active_recording, caller, is_called_by_author, misuse
from qifproof.logic.statement import DEFINEDNESS, StepKind

MAX_DEGREE = 100
MAX_CONSTANT_BITS = 4096
MAX_COMPUTED_BITS = 100_000
TOO_LONG = f"this would be a constant past the limit of {MAX_COMPUTED_BITS:,} bits"
NO_LENGTH = (
    "a named size stands for every size, so it has no length, and nothing can loop over it. With "
    "(xs,) = prior.axes, write sum_over(xs, lambda x: prior[x]) for `sum`, max_over for `max`, "
    "for_all for a loop, and xs.size for `len`; or give the lemma sizes=[2, 3]"
)
NONZERO_DIVISOR = "the divisor is not zero"
OUR_FUNCTIONS = (
    f"qifproof has exact functions of its own ({', '.join(sorted(FUNCTIONS))}); import them from "
    "there, and write log(x, base=2) for log2(x)"
)
_LEAVES = ("var", "at", "size", "bound", "first", "same", "argmax_over")
_BINDING = {*BINDERS, "let"}
_MULTIPLYING = {"mul", "div", "ratio", *ABBREVIATIONS}
_CLOSED = frozenset[int]()


class Call(NamedTuple):
    """How a value was written, such as `bayes_flow(joint, additive=True)`. Only for display."""

    function: Callable[..., Any]
    args: tuple[Any, ...]
    options: Mapping[str, Any]


def refusal(message: str) -> Callable[..., NoReturn]:
    def method(*_: object) -> NoReturn:
        raise misuse(message)

    return method


def _meant(value: float | Fraction) -> Fraction:
    return (
        Fraction(value).limit_denominator(10**6) if -(10**12) < value < 10**12 else Fraction(1, 3)
    )


def float_message(value: object) -> str:
    guess = _meant(value) if isinstance(value, float) else Fraction(1, 3)
    if guess == 0 != value:
        guess = Fraction(str(value))
    return (
        f"{value} is a float, and floats are not exact; write "
        f"Fraction({guess.numerator}, {guess.denominator}) (in Python, 1/3 is a float too)"
    ) + f"; {OUR_FUNCTIONS}" * (isinstance(value, float) and float(guess) != value)


def _is_rounded(constant: Fraction) -> bool:
    """Whether it is the float nearest to a simple fraction, as `Fraction(1/3)` is."""
    if constant.denominator <= 10**6 or constant.denominator.bit_count() > 1:
        return False
    return float(_meant(constant)) == constant


def bits_of(constant: Fraction) -> int:
    return max(abs(constant.numerator), constant.denominator).bit_length()


def _bits_within(constant: Expression) -> int:
    """About how long it is. It is worked out only if the lengths of its parts say too long."""
    op, lengths = constant.op, [arg.bits for arg in constant.args]
    if op == "const":
        return bits_of(constant.value)
    bits = sum(lengths) if op in ("mul", "div", "ratio") else max(lengths, default=0)
    bits *= constant.value if op == "pow" else 1
    if bits > MAX_COMPUTED_BITS:
        from qifproof.logic.expressions import length_of

        # A power cancels nothing, so its base tells.
        part, times = (constant.args[0], constant.value) if op == "pow" else (constant, 1)
        bits = times * (length_of(part) or bits)
    if bits > MAX_COMPUTED_BITS:
        raise misuse(TOO_LONG)
    return bits


class Expression:
    """An operation on other expressions. `value` is a constant, an exponent, a name or a `Call`.

    A binder's `value` is its index. `let(body, i, ...)` is the body with i, ... for the indices
    in its `value`, and `named(body)` is the body.

    Its degree is 0 only if it has no variable, and then `bits` is about the length of its value.
    `free` has the ids of the indices that it does not bind, and `log` is that of the run that made
    it.
    """

    __slots__ = ("args", "bits", "degree", "free", "log", "op", "value")
    __array_ufunc__ = None

    def __init__(self, op: str, *args: Expression, value: Any = None) -> None:
        self.op, self.args, self.value = op, args, value
        degrees = [arg.degree for arg in args]
        self.degree: int = 1 if op in _LEAVES else max(degrees) if args else 0
        self.free: frozenset[int] = frozenset([id(self)]) if op == "bound" else _CLOSED
        for arg in args[op in _BINDING :]:
            if arg.free:
                self.free |= arg.free
        if op in _BINDING:
            self.free |= args[0].free.difference(map(id, value if op == "let" else [value]))
            self.degree = max(self.degree, 1)
        if op in _MULTIPLYING:
            self.degree = max(self.degree, sum(degrees[:2]))
        elif op == "pow":
            self.degree *= value or 1
        if self.degree > MAX_DEGREE:
            raise misuse(f"this term has degree {self.degree}, past the limit of {MAX_DEGREE}")
        self.log = log = active_recording()
        self.bits: int = 0 if self.degree else _bits_within(self)
        if log:
            log.size += 1
            location = caller()
            if type(self) is Formula:
                log.conditions.append((self, location))
            if log.size > MAX_OPERATIONS:
                raise misuse(f"this claim is past the limit of {MAX_OPERATIONS:,} operations")

    def under(self, op: str, value: Any = None) -> Expression:
        """An operation on this alone, which gives the same sort of thing."""
        return type(self)(op, self, value=value)

    def __repr__(self) -> str:
        return f"<{type(self).__name__.lower()} {self.value if not self.args else self.op}>"

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def _sympy_(self) -> NoReturn:
        """Asked so, sympy leaves `Rational(1, 3) * x` to the term."""
        raise sys.modules["sympy"].SympifyError(self)

    def __hash__(self) -> int:
        # A set would tell terms apart by identity, so `x in {0, 1}` would be false for every x.
        if active_recording():
            raise misuse(
                "a term cannot be looked up in a set, a dict or a cache; "
                "write any_of(x == 0, x == 1) for `x in {0, 1}`"
            )
        return id(self) >> 4

    __bool__ = refusal(
        "Python asked whether a symbolic value is true, which would drop part of the statement. "
        "Write all_of(a, b) for `a and b`, any_of(a, b) for `a or b`, not_(a) for `not a`, "
        "where(c, x, y) or implies(c, a) for `if`, all_of(a <= b, b <= c) for `a <= b <= c`, "
        "maximum and minimum for max and min, and assume(c) for `assert c`"
    )
    __and__ = __rand__ = refusal("write all_of(a, b) in place of a & b")
    __or__ = __ror__ = refusal("write any_of(a, b) in place of a | b")
    __xor__ = __rxor__ = refusal("write x**2 for a power, and not_(iff(a, b)) for exclusive or")
    __invert__ = refusal("write not_(a) in place of ~a: in Python, ~True is -2")

    def __index__(self, *_: object) -> NoReturn:
        if "size" in (self.op, *(arg.op for arg in self.args)):
            raise misuse(NO_LENGTH)
        self.__float__()

    def __float__(self) -> NoReturn:
        raise misuse(
            f"a term cannot be rounded, used as an index or passed to `math`; {OUR_FUNCTIONS}"
        )

    __int__ = __round__ = __floor__ = __ceil__ = __trunc__ = __index__


class Formula(Expression):
    """A symbolic condition."""

    __slots__ = ()
    __hash__ = Expression.__hash__

    def __bool__(self) -> NoReturn:
        if sys._getframe(1).f_globals.get("__name__", "").startswith("sympy."):
            raise misuse(
                "sympy negates == to get !=; put the term first, as in x != Rational(1, 3)"
            )
        super().__bool__()

    __eq__ = __ne__ = refusal("compare two conditions with iff(a, b), not with == or !=")
    __le__ = __lt__ = __ge__ = __gt__ = refusal("conditions have no order; write implies(a, b)")
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = refusal(
        "a condition is not a number; write where(condition, 1, 0)"
    )


class Settled(Formula):
    """How fixed indices or sizes compare. That Python knows it is no mistake of the author's."""

    __slots__ = ()

    def __init__(self, truth: bool) -> None:
        super().__init__("and" if truth else "or")

    def under(self, op: str, value: Any = None) -> Formula:
        return Formula(op, self, value=value)

    def __bool__(self) -> bool:  # type: ignore[override]
        return self.op == "and"


class IndexTerm(Expression):
    """An index on a named size: `bound` or `first`, with the name as value, or `argmax_over`."""

    __slots__ = ()


def record(kind: StepKind, condition: Formula, description: str, *, implicit: bool = False) -> None:
    """Log a step. Inside a binder's function, it is about every index."""
    log = active_recording()
    if log is None:
        raise misuse("a term was used after its lemma returned; do not keep terms in globals")
    if kind == "assume" and log.depth:
        raise misuse("assume() cannot be inside a lambda; write assume(for_all(xs, lambda x: ...))")
    for index in reversed(log.binding):
        if id(index) in condition.free:
            condition = Formula("for_all", condition, value=index)
    entry = Entry(kind, condition, description, caller(), is_called_by_author(), implicit)
    log.entries.append(entry)


def _operator(op: str, *, swapped: bool = False) -> Callable[[Term, Operand], Term]:
    def method(self: Term, other: Operand) -> Term:
        left, right = (as_term(other), self) if swapped else (self, as_term(other))
        if op == "div" and not (right.op == "const" and right.value != 0):
            record(DEFINEDNESS, right != 0, NONZERO_DIVISOR, implicit=True)
        return Term(op, left, right)

    return method


def _comparison(op: str) -> Callable[[Term, object], Formula]:
    return lambda self, other: Formula(op, self, as_term(other))


class Term(Expression):
    """A symbolic real number."""

    __slots__ = ()
    __hash__ = Expression.__hash__
    __add__, __radd__ = _operator("add"), _operator("add", swapped=True)
    __sub__, __rsub__ = _operator("sub"), _operator("sub", swapped=True)
    __mul__, __rmul__ = _operator("mul"), _operator("mul", swapped=True)
    __truediv__, __rtruediv__ = _operator("div"), _operator("div", swapped=True)
    __le__, __lt__ = _comparison("le"), _comparison("lt")
    __ge__, __gt__ = _comparison("ge"), _comparison("gt")
    __eq__, __ne__ = _comparison("eq"), _comparison("ne")  # type: ignore[assignment]
    __floordiv__ = __rfloordiv__ = __mod__ = __rmod__ = __divmod__ = __rdivmod__ = refusal(
        "terms are real numbers, without // or %; write / for exact division"
    )
    __rpow__ = refusal("an exponent must be a natural number; use a variable k in place of e**ε")

    def __pow__(self, exponent: int | Fraction) -> Term:
        power = rational(exponent) if isinstance(exponent, numbers.Rational) else None
        if power is None or power.denominator != 1 or not 0 <= power <= MAX_DEGREE:
            raise misuse(
                f"an exponent must be a natural number, within the degree limit of {MAX_DEGREE}; "
                "write 1 / x for x**-1, and sqrt(x) for a square root"
            )
        return Term("pow", self, value=int(power))

    def __neg__(self) -> Term:
        return Term("neg", self)

    def __pos__(self) -> Term:
        return self

    def __abs__(self) -> Term:
        return Term("abs", self)


Operand = Term | Real | Fraction | int


def kept(value: Any) -> Any:
    """Outside a lemma, a constant that a cache kept from inside one is a number again."""
    if not isinstance(value, Expression) or value.degree or active_recording():
        return value
    from qifproof.logic.expressions import constant_value

    return constant_value(value)


def _or_as_number(name: str, method: Callable[..., Any]) -> Callable[..., Any]:
    def either(self: Term, *others: object) -> Any:
        if (number := kept(self)) is self:
            return method(self, *others)
        return getattr(number, name)(*map(kept, others))

    return either


for _name in (
    *("add", "sub", "mul", "truediv", "radd", "rsub", "rmul", "rtruediv", "pow", "neg", "abs"),
    *("le", "lt", "ge", "gt", "eq", "ne", "bool", "float", "str"),
):
    setattr(Term, f"__{_name}__", _or_as_number(f"__{_name}__", getattr(Term, f"__{_name}__")))


def rational(value: numbers.Rational) -> Fraction:
    """In Python's own integers: NumPy's overflow, even inside a `Fraction`."""
    if type(value.numerator) is type(value.denominator) is int:
        if type(value) is Fraction:
            return value
        if isinstance(value, (int, Fraction)):
            return Fraction(value)
    if log := active_recording():
        log.foreign = True
    return Fraction(int(value.numerator), int(value.denominator))


def is_truth(value: object) -> bool:
    """Python's, NumPy's or sympy's."""
    return type(value).__name__ in ("bool", "BooleanTrue", "BooleanFalse")


def as_term(value: object) -> Term:
    if isinstance(value, Term):
        return value
    if isinstance(value, Formula) or is_truth(value):
        raise misuse("a condition is not a number; write where(condition, 1, 0)")
    if isinstance(value, numbers.Rational):
        constant = rational(value)
        if bits_of(constant) > MAX_CONSTANT_BITS:
            raise misuse(f"this constant is past the limit of {MAX_CONSTANT_BITS} bits")
        if _is_rounded(constant):
            raise misuse(f"this constant was made from a float: {float_message(float(constant))}")
        return Term("const", value=constant)
    if isinstance(value, Real):
        top, bottom = _written(value.top), _written(value.bottom)
        return top if value.bottom == {(): 1} else Term("div", top, bottom)
    if isinstance(value, numbers.Real):
        raise misuse(float_message(value))
    if type(value).__name__ == "Index":
        raise misuse(
            "an index is no number; it reads a table on its axis, and compares by == or !="
        )
    raise misuse(f"expected a term, an integer or a Fraction, not a {type(value).__name__}")


def _written(terms: Sum) -> Term:
    """A constant that was computed outside the lemma, such as log(2)."""
    addends = []
    for product, coefficient in sorted(terms.items()):
        factors = [Term(atom.kind.name, as_term(argument_of(atom))) for atom in product]
        if coefficient != 1 or not factors:
            factors.insert(0, as_term(coefficient))
        addends.append(reduce(mul, factors))
    return reduce(add, addends)


def as_formula(value: object) -> Formula:
    if isinstance(value, Formula):
        return value
    return Formula("and" if as_bool(value) else "or")


def as_bool(value: object) -> bool:
    if is_truth(value := kept(value)):
        return bool(value)
    if isinstance(value, Term | Real | numbers.Number):
        raise misuse("expected a condition, not a number; compare it, and write not_(c) for ~c")
    if value is None:
        raise misuse("expected a condition, not None; is a `return` missing?")
    raise misuse(
        f"expected a condition, not a {type(value).__name__}; "
        "join several with all_of(a, b) or all_of(*conditions)"
    )
