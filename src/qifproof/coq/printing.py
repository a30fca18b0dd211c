"""Terms as Coq's text, with the brackets that they need."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from qifproof.coq.terms import ONE, Definition, Term, body_of, range_of, size_bound_by, sort_of
from qifproof.logic.functions import ABBREVIATIONS, PRIMITIVES
from qifproof.logic.functions.convex import CONVEX, Interval

# Coq's precedence levels. The higher the level, the more loosely a term binds.
ATOM, ARGUMENT, APPLICATION, POWER, PRODUCT, NEGATIVE, SUM = 0, 9, 10, 30, 40, 45, 50
RELATION, NEGATION, CONJUNCTION, DISJUNCTION, IFF, IMPLICATION, BINDER = 70, 75, 80, 85, 95, 99, 200


class Text(NamedTuple):
    text: str
    level: int = ATOM

    @property
    def is_atomic(self) -> bool:
        return self.level == ATOM

    def within(self, level: int) -> str:
        """For a place that takes terms up to that level."""
        return self.text if self.level <= level else f"({self.text})"


class _Infix(NamedTuple):
    """The level of the whole, and the highest that its `first` and `last` operands may have."""

    sign: str
    level: int
    first: int
    last: int


class _Binder(NamedTuple):
    keyword: str
    separator: str


Names = Mapping[Term, str]
NO_NAMES: Names = {}

_RELATIONS = {"le": "<=", "lt": "<", "ge": ">=", "gt": ">", "eq": "=", "ne": "<>"}
_INFIX = {
    "mul": _Infix("*", PRODUCT, PRODUCT, PRODUCT - 1),
    "div": _Infix("/", PRODUCT, PRODUCT, PRODUCT - 1),
    "add": _Infix("+", SUM, SUM, SUM - 1),
    "sub": _Infix("-", SUM, SUM, SUM - 1),
    **{op: _Infix(sign, RELATION, RELATION - 1, RELATION - 1) for op, sign in _RELATIONS.items()},
    "and": _Infix("/\\", CONJUNCTION, CONJUNCTION - 1, CONJUNCTION),
    "or": _Infix("\\/", DISJUNCTION, CONJUNCTION - 1, DISJUNCTION),
    "iff": _Infix("<->", IFF, CONJUNCTION - 1, CONJUNCTION - 1),
    # Its conclusion may be a binder without brackets, so the whole binds as loosely as one.
    "implies": _Infix("->", BINDER, DISJUNCTION, BINDER),
}
FUNCTIONS = {
    **{op: op for op in ("ratio", "pairs", "fst", "snd", "below_ln", *ABBREVIATIONS)},
    **{"max": "Rmax", "min": "Rmin", "abs": "Rabs", "inverse": "Rinv"},
    **{"tuples": "tuples", "real_of": "INR"},
    **{name: function.coq.name for name, function in PRIMITIVES.items() if function is not CONVEX},
}
_BINDERS = {
    "fun": _Binder("fun", " =>"),
    "for_all": _Binder("forall", ","),
    "for_some": _Binder("exists", ","),
}


class Printer(ABC):
    """`names` are those of the claim's sizes and variables, and `bound` those of the indices."""

    def __init__(self, names: dict[Term, str]) -> None:
        self.names = names

    @abstractmethod
    def letter(self, variable: Term, bound: Names) -> str:
        """The name for a bound variable."""

    def type_of(self, parameter: Term) -> str:
        """Of a size, an index, a function, a hypothesis, or a table of any rank."""
        if parameter.op == "size":
            return "size"
        if parameter.op == "whole":
            return "nat"
        if parameter.op == "function":
            return "R -> R"
        types = [self(size).text for size in parameter.args]
        if parameter.op in ("name", "relation"):
            types.append("R" if parameter.op == "name" else "Prop")
        return " -> ".join(types)

    def __call__(self, term: Term, bound: Names = NO_NAMES) -> Text:
        if term in self.names:
            return Text(self.names[term])
        if term in bound:
            return Text(bound[term])
        return self.written(term, bound)

    def written(self, term: Term, bound: Names) -> Text:
        """The term's outermost operation written out, even if the term has a name."""
        op, args, label = term.op, term.args, term.label

        def part(arg: Term, level: int = ARGUMENT) -> str:
            return self(arg, bound).within(level)

        match op:
            case "const":
                return _constant(label)
            case "real":
                return Text("R")
            case "tables":
                types = [*(part(size, APPLICATION) for size in args), "R"]
                return Text(" -> ".join(types), IMPLICATION if args else ATOM)
            case "sizes" | "naturals":
                return Text("size" if op == "sizes" else "nat")
            case "natural":
                return Text(f"({label} + {part(args[0])})%nat" if args else f"{label}%nat")
            case "copies":
                return _applied(label, *map(part, args))
            case "variable":
                return Text(self.letter(term, bound))
            case "fixed":
                return _applied("fixed", str(label))
            case "position":
                return _applied("position", part(args[0]), str(label))
            case "and" | "or" if not args:
                return Text("True" if op == "and" else "False")
            case "max" | "min" if len(args) > 2:
                *earlier, final = map(part, args)
                nested = " (".join(f"{FUNCTIONS[op]} {each}" for each in earlier)
                return Text(f"{nested} {final}{')' * (len(earlier) - 1)}", APPLICATION)
            case "neg" if args[0].op == "const":
                # Without brackets, Coq would read one negative literal.
                return Text(f"- ({self(args[0], bound).text})", NEGATIVE)
            case "neg":
                return Text(f"- {part(args[0], POWER)}", NEGATIVE)
            case "not":
                return Text(f"~ {part(args[0], APPLICATION)}", NEGATION)
            case "pow":
                return Text(f"{part(args[0], APPLICATION)} ^ {label}", POWER)
            case "where":
                condition, then, otherwise = (part(arg, IMPLICATION) for arg in args)
                return Text(f"If {condition} then {then} else {otherwise}", BINDER)
            case "pair":
                return Text(f"({', '.join(part(arg, IMPLICATION) for arg in args)})")
            case "listed":
                return Text(f"[{'; '.join(part(arg, IMPLICATION) for arg in args)}]")
            case "same":
                return self._same(args[0], args[1], bound)
            case "at":
                table, *indices = args
                return _applied(part(table, APPLICATION), *(self.index(i, bound) for i in indices))
            case "apply":
                return _applied(*map(part, args))
            case "declared":
                return _applied(label, *map(part, args))
            case "interval":
                return _interval(label)
            case "coefficient":
                return Text("0")  # Nothing is known of it, so it may be any number.
            case "call":
                return self._call(label, args, bound)
            case "share":
                cases = "".join(f"(cons {part(arg)} " for arg in args) + "nil" + ")" * len(args)
                return _applied("share", cases, str(label))
            case "shared" | "symbol":
                return self(args[0], bound)
            case "sum_over" if body_of(term) is ONE:
                return _applied("count", part(size_bound_by(term)))
        if op in FUNCTIONS:
            return _applied(FUNCTIONS[op], *map(part, args))
        if op in _INFIX:
            infix = _INFIX[op]
            between = [min(infix.first, infix.last)] * (len(args) - 2)
            operands = map(part, args, [infix.first, *between, infix.last])
            return Text(f" {infix.sign} ".join(operands), infix.level)
        return self._binder(term, bound)

    def index(self, term: Term, bound: Names) -> str:
        """An index in a place where Coq knows its size already."""
        return self(term, bound).within(ARGUMENT)

    def function_name(self, definition: Definition) -> str:
        return definition.name

    def _call(self, definition: Definition, args: Sequence[Term], bound: Names) -> Text:
        """Leaves out the sizes that Coq infers."""
        sizes, arguments = args[: len(definition.sizes)], args[len(definition.sizes) :]
        explicit = [
            size
            for parameter, size in zip(definition.sizes, sizes, strict=True)
            if not definition.is_inferred(parameter)
        ]
        name = self.function_name(definition)
        return _applied(name, *(self.index(a, bound) for a in (*explicit, *arguments)))

    def _same(self, one: Term, other: Term, bound: Names) -> Text:
        """The equation gives its type where Coq could not infer that from the left side."""
        if one.op not in ("position", "pair", "fst", "snd", "where"):
            return Text(f"{self(one, bound).text} = {self.index(other, bound)}", RELATION)
        size, left, right = (self(t, bound).within(ARGUMENT) for t in (range_of(one), one, other))
        return _applied("@eq", f"(index {size})", left, right)

    def _binder(self, term: Term, bound: Names) -> Text:
        """Nested binders of Coq's own share a keyword. Any other is applied to a `fun`."""
        op, is_coqs = term.op, term.op in _BINDERS
        declared: list[str] = []
        while True:
            variable, term = term.args
            bound = {**bound, variable: self.letter(variable, bound)}
            declared.append(f"{bound[variable]} : {self(sort_of(variable), bound).text}")
            if not is_coqs or term.op != op or term in self.names:
                break
        head = declared[0] if len(declared) == 1 else " ".join(f"({each})" for each in declared)
        binder = _BINDERS[op if is_coqs else "fun"]
        text = f"{binder.keyword} {head}{binder.separator} {self(term, bound).text}"
        return Text(text, BINDER) if is_coqs else _applied(op, f"({text})")


def _applied(function: str, *arguments: str) -> Text:
    return Text(" ".join([function, *arguments]), APPLICATION)


def _interval(interval: Interval) -> Text:
    ends = [_constant(end).within(ARGUMENT) for end in interval if end is not None]
    if len(ends) == 1:
        return _applied("at_most" if interval.low is None else "at_least", *ends)
    return _applied("between", *ends) if ends else Text("all_reals")


def _constant(value: Fraction) -> Text:
    if value < 0:
        return Text(str(value), SUM)
    return Text(str(value), PRODUCT if value.denominator > 1 else ATOM)
