"""One operation as a layout, with the brackets that it needs."""

import inspect
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from qifproof.lemmas.laws import as_declared
from qifproof.lemmas.lemma import Claim
from qifproof.logic.expressions import GUARDED
from qifproof.logic.functions import FUNCTIONS
from qifproof.logic.functions.convex import COEFFICIENTS
from qifproof.logic.operators import BINDERS, OPERATORS, PARTIAL
from qifproof.logic.quantifiers import OVER_DOMAINS
from qifproof.notation import measures, random_variables
from qifproof.notation.calls import is_method, symbols_for, variables_in
from qifproof.notation.domains import quantifier
from qifproof.notation.graph import Callee, Graph, Written
from qifproof.notation.indices import WHOLE_AXIS, binding, dimensions, entry, family
from qifproof.notation.layout import (
    COMMA,
    EQUALS,
    MINUS,
    Atom,
    Choice,
    Fenced,
    Layout,
    Quotient,
    Radical,
    Script,
    in_script,
    infix,
    is_tall,
    joined,
    number,
    parts_of,
    row,
    table,
    to_the,
    width,
    words,
)
from qifproof.notation.pieces import Binds, Piece, Restriction, as_factor, named, sign_of
from qifproof.notation.relations import condition
from qifproof.notation.symbols import Symbols

# A formula applied to constants is full of these, which are left out where they do nothing.
_ZERO, _ONE = number(0), number(1)
_RESTRICTS = {
    "where": ("sum_over",),
    "among": ("max_over", "min_over"),
    "implies": ("for_all",),
    "and": ("for_some",),
}
# In characters. No line can break inside a fraction.
_WIDEST_NUMERATOR = 48
_WIDEST_EXPONENT = 16


def plain(value: object) -> Layout:
    """A small expression or table in full, outside any claim."""
    symbols = symbols_for(dict.fromkeys(variables_in(value), ()), [value])
    graph, pieces = Graph(symbols.functions), list[Piece]()
    root = graph.add(value)
    for node in graph.nodes:
        pieces.append(compose(node, [pieces[part] for part in node.parts], symbols))
    return pieces[root].layout


def compose(node: Written, parts: Sequence[Piece], symbols: Symbols) -> Piece:
    """The node, given its parts."""
    divides = node.op == "div" and not _is_nonzero_number(parts[1].layout)
    may_fail = (
        divides if node.op == "div" else node.op in ("call", "mean", "among", "apply", *PARTIAL)
    )
    partial = may_fail or any(part.partial for part in parts)
    piece = _composed(node, parts, symbols)
    piece = piece._replace(partial=partial, restriction=_restriction(node, parts))
    return _collected(node.op, piece, parts, symbols) if node.op in ("add", "sub") else piece


def _restriction(node: Written, parts: Sequence[Piece]) -> Restriction | None:
    if node.op in ("and", "or") and len(parts) == 1:
        return parts[0].restriction
    if node.op != "among" and node.label is not GUARDED:
        return None
    guard, body = parts[:2]
    return Restriction(_RESTRICTS[node.op], guard.within(Binds.JUNCTION).layout, body)


def _collected(op: str, piece: Piece, parts: Sequence[Piece], symbols: Symbols) -> Piece:
    """Like terms are added up only where a substitution made them alike: x + x stays."""
    addends = [
        (-coefficient if op == "sub" and place else coefficient, term)
        for place, part in enumerate(parts)
        for coefficient, term in part.addends or [(Fraction(1), part)]
    ]
    totals: dict[Layout | None, tuple[Fraction, Piece | None]] = {}
    for coefficient, term in addends:
        key = term and term.layout
        totals[key] = coefficient + totals.get(key, (0,))[0], term
    substituted = any(part.substituted for part in parts)
    if substituted and len(totals) < len(addends) and not piece.partial:
        addends = [addend for addend in totals.values() if addend[0]] or [(Fraction(0), None)]
        piece = _scaled(*addends[0], symbols)
        for coefficient, term in addends[1:]:
            more = Written("add" if coefficient > 0 else "sub")
            piece = _composed(more, [piece, _scaled(abs(coefficient), term, symbols)], symbols)
    return piece._replace(addends=tuple(addends), substituted=substituted)


def _scaled(coefficient: Fraction, term: Piece | None, symbols: Symbols) -> Piece:
    if term and coefficient == -1:
        return _composed(Written("neg"), [term], symbols)
    factor = _composed(Written("const", coefficient), (), symbols)
    return _product(factor, term, symbols) if term else factor


def _is_nonzero_number(layout: Layout) -> bool:
    return isinstance(layout, Atom) and layout.kind == "number" and layout != _ZERO


def _composed(node: Written, parts: Sequence[Piece], symbols: Symbols) -> Piece:
    layouts = [part.layout for part in parts]
    match node.op:
        case "var":
            return named(symbols[node.label])
        case "const":
            whole = node.label.denominator == 1
            binds = Binds.NEGATIVE if node.label < 0 else Binds.ATOM if whole else Binds.QUOTIENT
            return Piece(number(node.label), binds, ends_plain=whole, addends=((node.label, None),))
        case "add":
            return _sum(parts)
        case "sub" if layouts[1] == _ZERO:
            return parts[0]
        case "sub" if layouts[0] == _ZERO:
            return _composed(Written("neg"), parts[1:], symbols)
        case "sub":
            left, right = parts[0].followed().within(Binds.SUM), parts[1].within(Binds.PRODUCT)
            return Piece(row(left.layout, sign_of("sub"), right.layout), Binds.SUM)
        case "neg":
            inner = parts[0].within(Binds.PRODUCT)
            plain = inner.ends_plain and inner.binds != Binds.QUOTIENT
            return Piece(row(MINUS, inner.layout), Binds.NEGATIVE, ends_plain=plain)
        case "mul":
            return _product(parts[0], parts[1], symbols)
        case "div":
            return _quotient(parts[0], parts[1], symbols)
        case "pow":
            return _raised(parts[0], str(node.label))
        case "power":
            return _power(parts[0], parts[1])
        case "exp" if _fits_above(layouts[0]) and symbols.has_euler:
            return _power(named(Atom("name", "e")), parts[0])
        case "apply":
            return Piece(row(layouts[0], Fenced(layouts[1])))
        case "convex":
            return _convex(parts[0], parts[COEFFICIENTS], symbols)
        case "lambda":
            return Piece(row(_parameters(layouts[:-1]), infix("↦"), layouts[-1]), Binds.IMPLICATION)
        case "pairs":
            pairs = (_parameters(list(map(number, pair))) for pair in node.label)
            return Piece(Fenced(joined(COMMA, pairs), "{}"))
        case "abs":
            return Piece(Fenced(layouts[0], "||"))
        case "where":
            return Piece(Choice(layouts[1], layouts[0], layouts[2]))
        case "among":
            return Piece(Fenced(row(layouts[1], words(" if "), layouts[0])))
        case "random":
            return random_variables.variable(symbols[node.label])
        case "event":
            return random_variables.event(node.label, *parts)
        case "group":
            return random_variables.group(parts)
        case "mass":
            return Piece(symbols.mass(node.label, layouts))
        case "mean":
            return random_variables.mean(node.label, parts, symbols)
        case "call" if node.label.function in random_variables.FUNCTIONS:
            return random_variables.called(node.label.function, node.label.options, parts, symbols)
        case "ratio" if symbols.field:
            return _applied("ratio", [layouts[0], row(layouts[1], words("; "), layouts[2])])
        case "ratio":
            return _applied("ratio", [*layouts[:2], _option("if_zero", layouts[2])])
        case "max" | "min":
            return _applied(node.op, layouts)
        case op if op in FUNCTIONS:
            return _function(OPERATORS[op].sign, layouts)
        case "call":
            return _call(node.label, parts, symbols)
        case "table":
            return Piece(table(node.label, layouts))
        case "list":
            return Piece(Fenced(joined(COMMA, layouts), "[]"))
        case "literal":
            return Piece(words(node.label))
        case "size":
            return named(symbols.sizes[node.label])
        case "axis":
            return Piece(dimensions(node.label, symbols))
        case "first" | "all":
            return Piece(_ZERO if node.op == "first" else WHOLE_AXIS)
        case "at":
            return Piece(entry(layouts[0], layouts[1:]))
        case "family":
            return family(node.label, parts, symbols)
        case op if op in OVER_DOMAINS:
            return quantifier(op, node.label, parts, symbols)
        case op if op in BINDERS:
            return binding(op, parts[:1], parts[1])
    return condition(node.op, parts)


def _sum(parts: Sequence[Piece]) -> Piece:
    parts = [part for part in parts if part.layout != _ZERO] or parts[:1]
    if len(parts) == 1:
        return parts[0]
    addends = [*(part.followed() for part in parts[:-1]), parts[-1]]
    first, *rest = (part.within(Binds.SUM).layout for part in addends)
    later = (Fenced(addend) if parts_of(addend)[0] == MINUS else addend for addend in rest)
    return Piece(joined(sign_of("add"), [first, *later]), Binds.SUM)


def _product(left: Piece, right: Piece, symbols: Symbols) -> Piece:
    for one, other in (left, right), (right, left):
        # 0·(1/x) is not 0: it is undefined where x = 0.
        if one.layout == _ONE or (one.layout == _ZERO and not other.partial):
            return (one if one.layout == _ZERO else other)._replace(substituted=True)
    if left.layout == right.layout and left.binds == Binds.ATOM:
        return _raised(left, "2")
    left, right = left.followed().within(Binds.NEGATIVE), right.within(Binds.PRODUCT)
    plain = left.ends_plain and right.starts_plain and left.layout != _ZERO
    dot = (
        [] if plain and not symbols.run_together(left.layout, right.layout) else [Atom("mark", "·")]
    )
    first, second = as_factor(left.layout), as_factor(right.layout)
    binds = min(left.binds, Binds.PRODUCT)
    return Piece(row(first, *dot, second), binds, left.starts_plain, right.ends_plain)


def _quotient(top: Piece, bottom: Piece, symbols: Symbols) -> Piece:
    if bottom.layout == _ONE:
        return top
    if width(top.layout) > _WIDEST_NUMERATOR and width(bottom.layout) < 4:
        return _product(_quotient(Piece(_ONE), bottom, symbols), top, symbols)
    above = _inline(top, top.binds < Binds.PRODUCT or top.binds == Binds.QUOTIENT or top.ends_open)
    below = _inline(bottom, bottom.binds < Binds.POWER)
    return Piece(Quotient(above, below), Binds.QUOTIENT)


def _inline(part: Piece, bracketed: bool) -> Layout:
    return Fenced(part.layout, inline_only=True) if bracketed else part.layout


def _raised(base: Piece, exponent: str) -> Piece:
    base = base.within(Binds.ATOM)
    layout = Script(base.layout, Atom("number", exponent), raised=True)
    return base._replace(layout=layout, binds=Binds.POWER, addends=())


def _power(base: Piece, exponent: Piece) -> Piece:
    """A factor after it needs a dot, or it would be read as part of the exponent."""
    base = base.within(Binds.ATOM)
    return Piece(to_the(base.layout, exponent.layout), Binds.POWER, base.starts_plain)


def _convex(t: Piece, coefficients: Sequence[Piece], symbols: Symbols) -> Piece:
    """As a certificate has it. Each coefficient of a variable f is written as f."""
    if {each.layout for each in coefficients} in ({name} for name in symbols.convex_functions):
        return _composed(Written("apply"), [coefficients[0], t], symbols)
    pairs = zip(coefficients[::2], coefficients[1::2], strict=True)
    lines = (_sum([_product(slope, t, symbols), height]).layout for slope, height in pairs)
    return _applied("max", list(dict.fromkeys(lines)))


def _fits_above(exponent: Layout) -> bool:
    """Whether e^x is easier to read than exp(x)."""
    small = in_script(exponent)
    is_raised = any(isinstance(part, Script) and part.raised for part in parts_of(small))
    is_nested = any(isinstance(p, Fenced) and p.fences == "()" for p in parts_of(small))
    is_simple = not (is_raised or is_nested or is_tall(small))
    return is_simple and width(exponent) <= _WIDEST_EXPONENT


def _parameters(layouts: Sequence[Layout]) -> Layout:
    return Fenced(joined(Atom("tight", ","), layouts)) if layouts[1:] else layouts[0]


def _function(sign: str, arguments: Sequence[Layout]) -> Piece:
    if sign == "√":
        return Piece(Radical(arguments[0]), Binds.POWER)
    return _applied(sign, arguments)


def _applied(name: str, arguments: Sequence[Layout]) -> Piece:
    return Piece(row(Atom("name", name), Fenced(joined(COMMA, arguments))))


def _option(name: str, setting: Layout) -> Layout:
    return row(Atom("name", name), EQUALS, setting)


def _call(callee: Callee, parts: Sequence[Piece], symbols: Symbols) -> Piece:
    measure = symbols.measures.get(callee.function)
    if measure and (given := measures.arguments(callee.function, callee.options, parts)):
        return measure.write(given)
    callee, parts = _without_defaults(callee, parts)
    name, arguments = symbols.functions[callee.function], _arguments(callee, parts, symbols)
    if not is_method(callee.function):
        return _applied(name, arguments)
    if name == "T":
        return _raised(parts[0], "T")
    operands = [part.within(Binds.POWER).layout for part in parts]
    if name == "from_channel":
        by_name = dict(zip(callee.options[::-1], operands[::-1], strict=False))
        sides = by_name.get("prior", operands[0]), by_name.get("channel", operands[1])
        return Piece(joined(infix("▷"), sides), Binds.SUM)
    if len(parts) == len(callee.options):
        return _applied(callee.function.__qualname__, arguments)
    # As in the source, which leaves `prior` and `channel` free to name variables.
    member = _applied(name, arguments[1:]).layout if arguments[1:] else Atom("name", name)
    return Piece(row(operands[0], Atom("mark", "."), member), Binds.POWER)


def _without_defaults(callee: Callee, parts: Sequence[Piece]) -> tuple[Callee, Sequence[Piece]]:
    """`gain = None` says nothing."""
    if isinstance(callee.function, Claim):
        return callee, parts
    count, places = len(parts) - len(callee.options), _places(callee.function)
    options = {
        name: setting
        for name, setting in zip(callee.options, parts[count:], strict=True)
        if not measures.is_default(callee.function, name, setting)
    }
    while 0 < count <= len(places):
        if not measures.is_default(callee.function, places[count - 1], parts[count - 1]):
            break
        count -= 1
    return callee._replace(options=tuple(options)), [*parts[:count], *options.values()]


def _arguments(callee: Callee, parts: Sequence[Piece], symbols: Symbols) -> list[Layout]:
    # An equation is bracketed, or it would look like an option.
    layouts = [Fenced(p.layout) if EQUALS in parts_of(p.layout) else p.layout for p in parts]
    count = len(parts) - len(callee.options)
    # A bare True would not say what it switches on.
    if flags := [i for i in range(count) if layouts[i] in (words("True"), words("False"))]:
        for index, name in enumerate(_places(callee.function)[flags[0] : count], flags[0]):
            layouts[index] = _option(name, layouts[index])
    for index, name in enumerate(callee.options, count):
        label = Atom("name", name)
        if layouts[index] == words("True") and name in symbols.flags:
            layouts[index] = label
        elif layouts[index] != label or name not in _places(callee.function)[index : index + 1]:
            layouts[index] = _option(name, layouts[index])
    return layouts


def _places(function: Any) -> list[str]:
    """The parameter that a reader would take each bare argument for."""
    if isinstance(function, Claim):
        return list(as_declared(function.domains))
    parameters = inspect.signature(function).parameters
    return [] if any(p.kind == p.VAR_POSITIONAL for p in parameters.values()) else list(parameters)
