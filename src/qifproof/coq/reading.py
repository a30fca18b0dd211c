"""The printer for what people read: statements and definitions."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import groupby

from qifproof.coq.names import comment, unused
from qifproof.coq.printing import (
    APPLICATION,
    ARGUMENT,
    BINDER,
    NO_NAMES,
    RELATION,
    Names,
    Printer,
    Text,
)
from qifproof.coq.terms import (
    REAL,
    SORTS,
    Definition,
    Term,
    Wording,
    shape_of,
    sort_of,
    subterms,
    term,
)
from qifproof.coq.wrapping import WIDTH

_LETTERS = "xyzwijuv"
_EVENT_SIGNS = {"takes": "=", "avoids": "<>", "equals": "==", "differs": "!="}
# Coq reads these by the notation around them, so none can be taken out and named.
IN_PLACE = ("tuple", "both", *_EVENT_SIGNS)
# The law of a definition's random variables, and its sizes. Coq infers both.
_THEIR_LAW, _ITS_SIZES = term("name", label="the law"), term("size", label="its sizes")


class StatementPrinter(Printer):
    """Indices get letters, and #0 is the first index.

    `functions` has the names of the author's definitions. The terms that are `named` have the first
    choice of a name. The parameters that are `laws` have the type that random variables need.
    """

    def __init__(
        self,
        sizes: Sequence[Term],
        parameters: Sequence[Term],
        functions: Mapping[Definition, str] = {},
        named: Names = NO_NAMES,
        laws: Collection[Term] = (),
    ) -> None:
        self.sizes, self.parameters = sizes, parameters
        self._functions, self._laws = functions, laws
        super().__init__({})
        for each, preferred in named.items():
            self.name(each, preferred)
        for each in (*sorted(parameters, key=laws.__contains__), *sizes):
            self.name(each, each.label)

    def _taken(self) -> set[str]:
        return {*self.names.values(), *self._functions.values()}

    def name(self, whole: Term, preferred: str) -> str:
        """Gives the term a name, unless it has one, and returns its name."""
        return self.names.setdefault(whole, unused(preferred, self._taken()))

    def letter(self, variable: Term, bound: Names) -> str:
        """Each named size has its own letter. An index of any other takes the first free one."""
        taken, size = {*self._taken(), *bound.values()}, sort_of(variable)
        if size is REAL:
            preferred = "t"
        elif size.op in SORTS:
            preferred = size.label
        elif size in self.sizes:
            preferred = _LETTERS[self.sizes.index(size) % len(_LETTERS)]
        else:
            preferred = next((letter for letter in _LETTERS if letter not in taken), "i")
        return unused(preferred, taken)

    def index(self, term: Term, bound: Names) -> str:
        return f"#{term.label}" if term.op == "position" else super().index(term, bound)

    def function_name(self, definition: Definition) -> str:
        return self._functions.get(definition, definition.name)

    def type_of(self, parameter: Term) -> str:
        if parameter in self._laws:
            return self._law_type(parameter)
        if parameter.op == "random":
            [size] = parameter.args
            return f"random_variable {self.names[_THEIR_LAW]} {self(size).within(ARGUMENT)}"
        return super().type_of(parameter)

    def _law_type(self, table: Term) -> str:
        return f"Law({', '.join(self(size).text for size in shape_of(table))})"

    def declared(self) -> list[str]:
        """The parameters with their types."""
        groups = groupby(self.parameters, self.type_of)
        return [f"({' '.join(self.names[p] for p in same)} : {kind})" for kind, same in groups]

    def written(self, term: Term, bound: Names) -> Text:
        op, args = term.op, term.args
        if op == "call" and isinstance(term.label, Wording):
            wording = term.label
            texts = (self._argument(arg, bound, wording.is_bracket) for arg in args)
            return Text(wording.form.format(*texts), wording.level)
        if op == "on_axis":
            table = self(args[0], bound).within(ARGUMENT)
            if args[0] not in self._laws:
                table = f"({table} : {self._law_type(args[0])})"
            return Text(f"on_axis {table} {term.label}", APPLICATION)
        if op == "tuple":
            return Text(f"({self._argument(term, bound, in_bracket=True)})")
        if op in _EVENT_SIGNS:
            variable, other = (self.index(arg, bound) for arg in args)
            return Text(f"{variable} {_EVENT_SIGNS[op]} {other}", RELATION)
        return super().written(term, bound)

    def _argument(self, part: Term, bound: Names, in_bracket: bool) -> str:
        if part.op == "natural" and not part.args:
            return str(part.label)
        if not in_bracket:
            return self(part, bound).within(ARGUMENT)
        if part.op in ("tuple", "both"):
            earlier, last = part.args
            level = ARGUMENT if part.op == "tuple" else RELATION
            return f"{self._argument(earlier, bound, True)}, {self(last, bound).within(level)}"
        return self(part, bound).within(ARGUMENT if part.op == "on_axis" else BINDER)


def definitions_in(terms: Iterable[Term]) -> list[Definition]:
    """Those that the terms call."""
    labels = (part.label for part in subterms(terms) if part.op == "call")
    return [label for label in labels if isinstance(label, Definition)]


def with_callees(definitions: Iterable[Definition]) -> list[Definition]:
    """Each definition once, after those that it calls."""
    ordered: dict[Definition, None] = {}

    def visit(definition: Definition) -> None:
        if definition not in ordered:
            for callee in definitions_in([definition.body]):
                visit(callee)
            ordered[definition] = None

    for definition in definitions:
        visit(definition)
    return list(ordered)


def definition_lines(
    definition: Definition, functions: Mapping[Definition, str] = {}
) -> Iterator[str]:
    """`functions` has the names of the author's definitions."""
    printer = StatementPrinter(definition.sizes, definition.parameters, functions)
    parts = ["Definition", printer.function_name(definition).split(".")[-1]]
    for inferred, sizes in groupby(definition.sizes, definition.is_inferred):
        declared = f"{' '.join(printer.names[size] for size in sizes)} : size"
        parts.append(f"{{{declared}}}" if inferred else f"({declared})")
    if any(parameter.op == "random" for parameter in definition.parameters):
        law, its_sizes = printer.name(_THEIR_LAW, "P"), printer.name(_ITS_SIZES, "sizes")
        parts.append(f"{{{its_sizes}}} {{{law} : Random.table {its_sizes}}}")
    head = " ".join([*parts, *printer.declared(), ":="])
    body = f"{printer(definition.body).text}."
    if definition.about:
        yield comment(definition.about)
    if len(f"  {head} {body}") < WIDTH:  # With the indent that it has in a module.
        yield f"{head} {body}"
    else:
        yield head
        yield f"  {body}"
