"""Terms as Coq's text, with the brackets that they need."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import NamedTuple

from qifproof.coq.terms import ONE, Term, range_of


class Text(NamedTuple):
    """`level` is Coq's: the higher, the more loosely it binds."""

    text: str
    level: int = 0

    def within(self, level: int) -> str:
        return self.text if self.level <= level else f"({self.text})"


Names = Mapping[Term, str]
NONE: Names = {}

# The sign, and the levels of the whole, of the first operand and of the last.
_INFIX = {
    "mul": ("*", 40, 40, 39),
    "div": ("/", 40, 40, 39),
    "add": ("+", 50, 50, 49),
    "sub": ("-", 50, 50, 49),
    **{
        op: (sign, 70, 69, 69)
        for op, sign in {
            "le": "<=",
            "lt": "<",
            "ge": ">=",
            "gt": ">",
            "eq": "=",
            "ne": "<>",
        }.items()
    },
    "and": ("/\\", 80, 79, 80),
    "or": ("\\/", 85, 79, 85),
    "iff": ("<->", 95, 79, 79),
    "implies": ("->", 99, 85, 200),
}
FUNCTIONS = {
    **{op: op for op in ("ratio", "xlogy", "sqrt", "pairs", "fst", "snd", "below_ln")},
    **{"max": "Rmax", "min": "Rmin", "abs": "Rabs", "log": "ln", "inverse": "Rinv"},
}
_BINDERS = {"fun": ("fun", " =>"), "for_all": ("forall", ","), "for_some": ("exists", ",")}


class Printer(ABC):
    """`names` are those of the claim's sizes and variables, and `bound` those of the indices."""

    def __init__(self, names: dict[Term, str]) -> None:
        self.names = names

    @abstractmethod
    def letter(self, variable: Term, bound: Names) -> str: ...

    def type_of(self, parameter: Term) -> str:
        sizes = [self(size).text for size in parameter.args]
        return (
            "size"
            if parameter.op == "size"
            else " -> ".join(sizes + ["R"] * (parameter.op == "name"))
        )

    def __call__(self, term: Term, bound: Names = NONE) -> Text:
        if term in self.names or term in bound:
            return Text(self.names.get(term) or bound[term])
        return self.written(term, bound)

    def written(self, term: Term, bound: Names) -> Text:
        op, args, label = term.op, term.args, term.label

        def part(arg: Term, level: int) -> str:
            return self(arg, bound).within(level)

        def applied(head: str, *operands: Term) -> Text:
            return Text(" ".join([head, *(part(operand, 9) for operand in operands)]), 10)

        match op:
            case "const":
                return Text(str(label), 50 if label < 0 else 40 * (label.denominator > 1))
            case "real":
                return Text("R")
            case "variable":
                return Text(self.letter(term, bound))
            case "fixed":
                return Text(f"fixed {label}", 10)
            case "position":
                return Text(f"position {part(args[0], 9)} {label}", 10)
            case "and" | "or" if not args:
                return Text("True" if op == "and" else "False")
            case "max" | "min" if len(args) > 2:
                *earlier, final = (part(arg, 9) for arg in args)
                nested = " (".join(f"{FUNCTIONS[op]} {each}" for each in earlier)
                return Text(f"{nested} {final}{')' * (len(earlier) - 1)}", 10)
            case "neg":
                return Text(f"- {part(args[0], -1 if args[0].op == 'const' else 30)}", 45)
            case "not":
                return Text(f"~ {part(args[0], 10)}", 75)
            case "pow":
                return Text(f"{part(args[0], 10)} ^ {label}", 30)
            case "where":
                condition, then, otherwise = (part(arg, 99) for arg in args)
                return Text(f"If {condition} then {then} else {otherwise}", 200)
            case "pair":
                return Text(f"({part(args[0], 99)}, {part(args[1], 99)})")
            case "listed":
                return Text(f"[{'; '.join(part(arg, 99) for arg in args)}]")
            case "same":
                return self.same(args[0], args[1], bound)
            case "at":
                return Text(
                    " ".join([part(args[0], 10), *(self.index(i, bound) for i in args[1:])]), 10
                )
            case "call":
                count = len(label.sizes)
                sizes = zip(label.sizes, args, strict=False)
                explicit = [size for own, size in sizes if not label.is_inferred(own)]
                operands = (self.index(arg, bound) for arg in (*explicit, *args[count:]))
                return Text(" ".join([label.name, *operands]), 10)
            case "share":
                return Text(f"share {self.listing(args, bound)} {label}", 10)
            case "shared" | "symbol":
                return self(args[0], bound)
            case "sum_over" if args[1] is ONE:
                return applied("count", args[0].args[0])
        if op in FUNCTIONS:
            return applied(FUNCTIONS[op], *args)
        if op in _INFIX:
            sign, level, first, last = _INFIX[op]
            levels = [first, *[min(first, last)] * (len(args) - 2), last]
            return Text(f" {sign} ".join(map(part, args, levels)), 200 if last > 99 else level)
        return self._binder(term, bound)

    def index(self, term: Term, bound: Names) -> str:
        """Where Coq knows its size already."""
        return self(term, bound).within(9)

    def same(self, one: Term, other: Term, bound: Names) -> Text:
        if one.op not in ("position", "pair", "fst", "snd", "where"):
            return Text(f"{self(one, bound).text} = {self.index(other, bound)}", 70)
        each = (self(part, bound).within(9) for part in (range_of(one), one, other))
        return Text("@eq (index {}) {} {}".format(*each), 10)

    def listing(self, items: tuple[Term, ...], bound: Names) -> str:
        return (
            "".join(f"(cons {self(i, bound).within(9)} " for i in items) + "nil" + ")" * len(items)
        )

    def _binder(self, term: Term, bound: Names) -> Text:
        keyword, separator = _BINDERS.get(term.op, _BINDERS["fun"])
        op, declared = term.op, list[str]()
        while term.op == op and term not in self.names and not (declared and op not in _BINDERS):
            variable, term = term.args
            bound = {**bound, variable: self.letter(variable, bound)}
            declared.append(f"{bound[variable]} : {self(variable.args[0]).text}")
        head = declared[0] if len(declared) == 1 else " ".join(f"({each})" for each in declared)
        text = f"{keyword} {head}{separator} {self(term, bound).text}"
        return Text(text, 200) if op in _BINDERS else Text(f"{op} ({text})", 10)
