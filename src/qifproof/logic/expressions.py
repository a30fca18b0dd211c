"""The expressions that a lemma builds while it is traced, and the ways to walk them."""

from __future__ import annotations

import operator
import sys
from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple, NoReturn, Self

from qifproof.logic.folding import EXACT, Meanings
from qifproof.logic.functions import ABBREVIATIONS, FUNCTIONS
from qifproof.logic.functions.convex import CONVEX
from qifproof.logic.instances import MAX_OPERATIONS
from qifproof.logic.operators import BINDERS
from qifproof.logic.runs import active_run, caller, misuse

MAX_DEGREE = 100
MAX_COMPUTED_BITS = 100_000
TOO_LONG = f"this would be a constant past the limit of {MAX_COMPUTED_BITS:,} bits"
NO_LENGTH = (
    "a named size stands for every size, so it has no length, and nothing can loop over it. With "
    "(xs,) = prior.axes, write sum_over(xs, lambda x: prior[x]) for `sum`, max_over for `max`, "
    "for_all for a loop, and xs.size for `len`; or give the lemma sizes=[2, 3]"
)
_CALLABLE = sorted(FUNCTIONS.keys() - {CONVEX.name})
OUR_FUNCTIONS = (
    f"qifproof has exact functions of its own ({', '.join(_CALLABLE)}); import them from "
    "there, and write log(x, base=2) for log2(x)"
)
# The `value` of a `where`, `implies` or `and` whose second argument counts only under its first.
GUARDED = "guarded"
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
        self.log = log = active_run()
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
        if active_run():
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


def parts_first(
    root: Expression,
    parts: Callable[[Expression], Sequence[Expression]] = lambda expression: expression.args,
    skip: Container[Expression] = (),
) -> Iterator[Expression]:
    """Each expression once, after its parts. A loop, as terms may be deeper than the stack."""
    pending, seen = [(root, False)], set()
    while pending:
        expression, ready = pending.pop()
        if ready:
            yield expression
        elif id(expression) not in seen and expression not in skip:
            seen.add(id(expression))
            pending += [(expression, True), *((p, False) for p in reversed(parts(expression)))]


def replaced(root: Expression, old: Expression, new: Expression) -> Expression:
    changed = {old: new}
    for part in parts_first(root, skip=changed):
        if any(arg in changed for arg in part.args):
            args = [changed.get(arg, arg) for arg in part.args]
            # A changed definition no longer goes by its name.
            unnamed = part.op == "named"
            changed[part] = args[0] if unnamed else type(part)(part.op, *args, value=part.value)
    return changed.get(root, root)


# Unlike a statement's, this division raises an error at 0.
_AS_WRITTEN: Meanings = {**EXACT, "div": operator.truediv, "named": lambda body: body}


def value_of_constant(constant: Expression, known: dict[int, Any] | None = None) -> Any:
    """Of an expression without variables. `known` keeps the values of its parts, by their ids."""
    values = {} if known is None else known

    def unknown_parts(expression: Expression) -> list[Expression]:
        return [arg for arg in expression.args if id(arg) not in values]

    for part in parts_first(constant, unknown_parts):
        args = [values[id(arg)] for arg in part.args]
        if part.op in ("const", "pow"):
            args.append(part.value)
        values[id(part)] = _AS_WRITTEN[part.op](*args)
    return values[id(constant)]


def value_if_constant(number: Any) -> Any:
    """Of a number in a lemma that is being traced. None if it depends on a variable."""
    if isinstance(number, Expression):
        return None if number.degree else value_of_constant(number)
    return number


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
        # A power cancels nothing, so its base tells.
        part, times = (constant.args[0], constant.value) if op == "pow" else (constant, 1)
        bits = times * (_length_of(part) or bits)
    if bits > MAX_COMPUTED_BITS:
        raise misuse(TOO_LONG)
    return bits


def _length_of(constant: Expression) -> int | None:
    """In bits, if it has no function that could make it irrational."""
    if any(part.op in FUNCTIONS for part in parts_first(constant)):
        return None
    return bits_of(Fraction(value_of_constant(constant)))
