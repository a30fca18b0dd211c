"""A claim's expressions as Python again. The kernel's measures keep their names; the rest unfolds.

Nothing rests on this text: a lemma that is written with it is verified like any other.
"""

import inspect
import itertools
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import Any, NamedTuple

import qifproof
from qifproof import rv
from qifproof.kernel.laws import Event, RandomVariable
from qifproof.kernel.parts import Family, each_entry, is_named
from qifproof.kernel.tables import Table
from qifproof.lemmas.copies import as_written
from qifproof.lemmas.domains import Domain
from qifproof.lemmas.laws import as_declared
from qifproof.lemmas.tracing import Trace
from qifproof.lemmas.variables import Variable
from qifproof.logic.axes import Axis, Index
from qifproof.logic.expressions import GUARDED, Call, Expression, Settled, parts_first
from qifproof.logic.functions.convex import CONVEX
from qifproof.logic.observed import Observed
from qifproof.logic.operators import BINDERS, PARTIAL
from qifproof.logic.quantifiers import OVER_DOMAINS, Quantified, quantified
from qifproof.logic.statement import Size
from qifproof.notation.calls import is_kernel, is_method
from qifproof.notation.graph import call_of, is_group
from qifproof.notation.lambdas import ARGUMENT, Lambda, Pairs, function_called, greatest_line, read
from qifproof.notation.python_code import ATOM, COMPARISON, PRODUCT, SIGN, Code, arithmetic
from qifproof.notation.python_domains import as_call
from qifproof.notation.python_laws import Mean, events_of, mean_in
from qifproof.verification.mutation.rerunning import QUANTIFIERS, bound_variables

_FUNCTIONS = {"max": "maximum", "min": "minimum", "and": "all_of", "or": "any_of", "not": "not_"}
# What `where=` puts around the body of each binder.
_RESTRICTING = {
    **dict.fromkeys(["sum_over", "max_over", "min_over"], "where"),
    "for_all": "implies",
    "for_some": "and",
}
_LONGEST = 72  # A longer part gets a line of its own.


class Unwritable(Exception):
    """No public function builds this value, such as a table on pairs of indices."""


class _Names(NamedTuple):
    """The text for each index by its id, and the number of lambdas around.

    What `is_guarded` may be undefined elsewhere, so it cannot move to a line of its own.
    `variables` has the text for each variable that a quantifier around it binds, by its name.
    """

    indices: Mapping[int, str] = {}
    depth: int = 0
    is_guarded: bool = False
    variables: Mapping[str, str] = {}


class Python:
    """Writes the steps of one function. `lines` are the assignments that they have needed so far.

    A value among the `names` is written by its name. Unless those are `defined`, it is first
    assigned. A `plain` expression is for a reader or a parser of mathematics, as in 1/2 + 1/n.
    The function's further `parameters` are variables of quantifiers, as a lemma's `by` takes them.
    """

    def __init__(
        self,
        traced: Trace,
        names: Mapping[str, Any] = {},
        *,
        defined: bool,
        plain: bool = False,
        parameters: Sequence[str] = (),
    ) -> None:
        self.lines: list[str] = []
        self.imports: set[str] = set()
        self._domains, self._plain = as_declared(traced.claim.domains), plain
        self._laws = {name: d.labels for name, d in traced.claim.domains.items() if d.labels}
        self._equations = {id(each.entrywise): each for each in traced.log.equations}
        self._variables, bound = traced.variables, bound_variables(traced)
        self._bound_names = {each.name for each in bound}
        given = {each.written: each.name for each in reversed(bound) if each.written in parameters}
        self._outermost = _Names(variables={name: text for text, name in given.items()})
        own = {*self._domains, *(each.written for each in bound)}
        self._taken = {*own, *names}
        self._shadowed = self._taken if defined else own
        usable = {
            name: value
            for name, value in names.items()
            if name not in (*own, *qifproof.__all__, "Fraction", "abs", "_")
            if not (self._laws and name in rv.__all__)
        }
        self._wished = {id(v): n for n, v in usable.items() if isinstance(v, Expression | Table)}
        self._axes = {v.factors: n for n, v in usable.items() if isinstance(v, Axis)}
        self._assigned: dict[str, str] = {}
        self._defined = defined
        # The value is kept so that its id is not reused.
        self._closed: dict[int, tuple[object, Code]] = {}

    def __call__(self, value: object) -> str:
        try:
            return self._code(value, self._outermost, whole=True).text
        except RecursionError:
            raise Unwritable from None

    def public(self, name: str) -> str:
        hidden, module = name in self._shadowed, "qifproof.rv" if name in rv.__all__ else "qifproof"
        self.imports.add(module if hidden else name)
        return f"{module}.{name}" if hidden else name

    def positive(self, table: Table) -> str:
        """The arguments of an `assume` that says that no entry of the table is 0."""
        name, count = self(table), len(table.axes)
        letters = [self._letter(depth) for depth in range(count)]
        if not is_named(table):
            return f"*({letters[0]} > 0 for {letters[0]} in {name}{'.entries' * (count > 1)})"
        axes, indices = [self(axis) for axis in table.axes], ", ".join(letters)
        over = axes[0] if count == 1 else f"({', '.join(axes)})"
        return f"{self.public('for_all')}({over}, lambda {indices}: {name}[{indices}] > 0)"

    def use(self, lemma: str, arguments: Mapping[str, Any], within: Sequence[Expression]) -> str:
        def call(scope: _Names) -> str:
            given = (f"{name}={self._code(value, scope).text}" for name, value in arguments.items())
            return f"{self.public('use')}({', '.join([lemma, *given])})"

        scope = self._outermost
        return self._bound("for_all", within, scope, call) if within else call(scope)

    def domain(self, domain: Domain) -> str:
        """That of one of a lemma's own variables."""
        return self._domain(domain, list(map(self, domain.sizes)))

    def _domain(self, domain: Domain, sizes: Sequence[str]) -> str:
        name, arguments = as_call(domain, sizes, self)
        return f"{self.public(name)}({', '.join(arguments)})"

    def _code(self, value: Any, scope: _Names, *, whole: bool = False) -> Code:
        if id(value) in self._closed:
            return self._closed[id(value)][1]
        name = self._wished.get(id(value))
        code = Code(name) if name and self._defined else self._written(value, scope)
        is_movable = isinstance(value, Expression | Table) and not scope.is_guarded
        if (
            is_movable
            and not (scope.indices and _is_open(value))
            and self._is_outside(value, scope)
        ):
            needless = self._defined or code.text.isidentifier()
            if (name and not needless) or (
                len(code.text) > _LONGEST and not (whole or self._plain)
            ):
                code = Code(self._assign(code.text, name), integer=code.integer)
            self._closed[id(value)] = value, code
        return code

    def _is_outside(self, value: Any, scope: _Names) -> bool:
        """Whether it needs no variable of the quantifiers around it."""
        inner = scope.variables.keys() - self._outermost.variables.keys()
        names = {name for each in inner for name in self._variables.each[each].names}
        return not names or names.isdisjoint(self._variables.free_in(value))

    def _assign(self, text: str, name: str | None) -> str:
        if text not in self._assigned:
            names = (f"part{number}" for number in itertools.count(1))
            self._assigned[text] = name or next(new for new in names if new not in self._taken)
            self._taken.add(self._assigned[text])
            self.lines.append(f"{self._assigned[text]} = {text}")
        return self._assigned[text]

    def _written(self, value: Any, scope: _Names) -> Code:
        if (call := call_of(value)) and is_kernel(call.function):
            with suppress(Unwritable):
                return self._call(call, scope)
        if isinstance(value, Table) and (variable := self._variable_of(value)):
            return Code(self._variable(variable, scope))
        if mean := mean_in(value):
            with suppress(Unwritable):
                return Code(self._mean(mean, scope))
        if equation := self._equations.get(id(value)):
            with suppress(Unwritable):
                if isinstance(equation.right, Table | list | tuple):
                    sides = (self._code(side, scope).text for side in equation[:2])
                    return Code(" == ".join(sides), COMPARISON)
        if isinstance(value, Expression):
            return self._operation(value, scope)
        if isinstance(value, Table):
            return Code(self._table(value, scope))
        if isinstance(value, Observed):
            return Code(self._function(read(value), scope))
        if isinstance(value, Family):
            return Code(self._slice(value, scope))
        if isinstance(value, Index) and len(value.parts) == 1:
            return self._code(value.parts[0], scope)
        if isinstance(value, Axis):
            return Code(self._axis(value.factors, scope))
        if isinstance(value, RandomVariable) and value.name:
            return Code(value.name)
        if isinstance(value, Event):
            sides = (self._code(side, scope).text for side in (value.variable, value.other))
            return Code((" == " if value.is_equality else " != ").join(sides), COMPARISON)
        if isinstance(value, list | tuple) and is_group(value):
            return Code(f"({self._listed(value, scope)}{',' * (len(value) == 1)})")
        if isinstance(value, list | tuple):
            return Code(f"[{self._listed(value, scope)}]")
        if isinstance(value, bool | str | None):
            is_word = str(value).isidentifier()
            return Code(repr(value).replace("'", '"') if is_word else repr(value))
        if isinstance(value, int | Fraction):
            return self._number(Fraction(value))
        raise Unwritable

    def _listed(self, values: Iterable[Any], scope: _Names) -> str:
        return ", ".join(self._code(value, scope).text for value in values)

    def _number(self, number: Fraction) -> Code:
        if number.denominator == 1:
            return Code(str(number), ATOM if number >= 0 else SIGN, integer=True)
        if self._plain:
            return Code(str(number), PRODUCT)
        return Code(self._fraction(str(number.numerator), str(number.denominator)))

    def _fraction(self, top: str, bottom: str) -> str:
        self.imports.add("Fraction")
        return f"Fraction({top}, {bottom})"

    def _call(self, call: Call, scope: _Names) -> Code:
        function, args = call.function, call.args
        kind, _, name = function.__qualname__.rpartition(".")
        if not is_method(function):
            if name not in (*qifproof.__all__, *rv.__all__):
                raise Unwritable
            head = self.public(name)
        elif isinstance(
            member := inspect.getattr_static(getattr(qifproof, kind), name), staticmethod
        ):
            head = f"{self.public(kind)}.{name}"
        else:
            head, args = f"{self._code(args[0], scope).text}.{name}", args[1:]
            if isinstance(member, property):
                return Code(head)
        options = (
            f"{key}={self._code(given, scope).text}"
            for key, given in call.options.items()
            if not _is_default(function, key, given)
        )
        return Code(f"{head}({', '.join(filter(None, [self._listed(args, scope), *options]))})")

    def _operation(self, expression: Expression, scope: _Names) -> Code:
        op, args, value = expression.op, expression.args, expression.value
        if events := events_of(expression, self._laws):
            each = (f"{name} == {self._code(index, scope).text}" for name, index in events)
            return Code(f"{self.public('P')}({', '.join(each)})")
        if op == "var":
            return Code(self._leaf(expression, scope))
        if op == "const":
            return self._number(value)
        if op == "size":
            return Code(value if self._plain else f"{self._axis((value,), scope)}.size")
        if op in ("first", "bound"):
            return Code("0" if op == "first" else scope.indices[id(expression)])
        if op == "at":
            return Code(f"{self._leaf(args[0], scope)}[{self._listed(args[1:], scope)}]")
        if op in OVER_DOMAINS:
            return Code(self._quantifier(quantified(expression), scope))
        if op == CONVEX.name:
            name = function_called(expression)
            if name is None:
                return self._code(greatest_line(expression), scope)
            return Code(f"{name}({self._code(args[0], scope).text})")
        if op == "named":
            return self._code(args[0], scope)
        if op == "let":
            given = zip(map(id, value), (self._code(i, scope).text for i in args[1:]), strict=True)
            return self._code(args[0], scope._replace(indices={**scope.indices, **dict(given)}))
        if op in BINDERS:
            return Code(self._binder(expression, scope))
        if value is GUARDED and any(part.op in PARTIAL for part in parts_first(args[1])):
            return Code(self._guarded(expression, scope))
        return self._applied(expression, scope)

    def _leaf(self, term: Expression, scope: _Names) -> str:
        """A variable, or at fixed sizes one of its entries."""
        name, bracket, indices = term.value.partition("[")
        if owner := self._variables.owner(term):
            if owner[0].domain.has_a_product:
                raise Unwritable  # It has an index for each factor here, and in Python one for all.
            name = self._variable(owner[0], scope)
        return f"{name}{bracket}{indices.replace(',', ', ')}"

    def _variable_of(self, table: Table) -> Variable | None:
        each = self._variables.each
        if isinstance(table.origin, str):
            return each.get(table.origin)
        return next((variable for variable in each.values() if variable.value is table), None)

    def _variable(self, variable: Variable, scope: _Names) -> str:
        if variable.power:
            return self._call(as_written(variable).origin, scope).text
        if variable.name not in self._bound_names:
            return variable.name
        if variable.name not in scope.variables:
            raise Unwritable
        return scope.variables[variable.name]

    def _quantifier(self, own: Quantified, scope: _Names) -> str:
        """Its variable keeps the author's name, by which a `by` knows it, unless that hides one."""
        variable, name = own.variable, own.variable.written
        needed = self._variables.free_in(own.expression)
        in_use = {scope.variables.get(each, each) for each in needed}
        in_use |= {*self._domains, *scope.indices.values(), "Fraction", "abs"}
        while name in in_use:
            name += "_"
        sizes = [self._extent(axis, variable, scope) for axis in variable.domain.axes]
        inner = scope._replace(variables={**scope.variables, variable.name: name})
        where = ""
        if own.is_guarded:
            where = f", where=lambda {name}: {self._code(own.guard, inner).text}"
            inner = inner._replace(is_guarded=True)
        function = f"lambda {name}: {self._code(own.body, inner).text}"
        head = self.public(QUANTIFIERS[own.op].__name__)
        return f"{head}({self._domain(variable.domain, sizes)}, {function}{where})"

    def _extent(self, axis: Axis, variable: Variable, scope: _Names) -> str:
        """A size of a quantifier's domain. A name that is new there stands for every size."""
        size, *others = axis.factors
        if isinstance(size, int) and not others:
            return str(size)
        if size in variable.new_sizes and not others:
            return self(self._variables.sizes[size])
        return self._axis(axis.factors, scope)

    def _function(self, function: Lambda | Pairs | None, scope: _Names) -> str:
        if function is None:
            raise Unwritable
        if isinstance(function, Pairs):
            letters, _ = self._binding((), scope, count=2)
            return f"lambda {letters}: ({letters}) in {list(function.members)}"
        letters, inner = self._binding(function.parameters, scope, len(function.parameters))
        if function.parameters[0] is ARGUMENT and "t" not in (
            *self._taken,
            *scope.indices.values(),
        ):
            letters, inner = "t", scope._replace(indices={**scope.indices, id(ARGUMENT): "t"})
        body = self._code(function.body, inner._replace(is_guarded=True))
        return f"lambda {letters}: {body.text}"

    def _mean(self, mean: Mean, scope: _Names) -> str:
        letters, inner = self._binding(mean.indices, scope, count=len(mean.variables))
        *earlier, last = (self._code(v, inner._replace(is_guarded=True)).text for v in mean.values)
        cases = (
            f"{value} if {letters} == {at[0]} else "
            if len(at) == 1
            else f"{value} if ({letters}) == {at} else "
            for value, at in zip(earlier, mean.outcomes, strict=False)
        )
        function = f"lambda {letters}: {''.join(cases)}{last}"
        given = "" if mean.given is None else f", given={self._code(mean.given, scope).text}"
        return f"{self.public('E')}({function}, {self._listed(mean.variables, scope)}{given})"

    def _binder(self, expression: Expression, scope: _Names) -> str:
        op, indices, body = expression.op, [expression.value], expression.args[0]
        while body.op == op != "argmax_over" and body.free:
            indices, body = [*indices, body.value], body.args[0]
        guard = None
        # for_all and for_some put a connective around even a single case.
        while body.op in ("and", "or") and body.value is not GUARDED and len(body.args) == 1:
            [body] = body.args
        if body.value is GUARDED and _RESTRICTING.get(op) == body.op:
            guard, body = body.args[:2]
        return self._bound(op, indices, scope, lambda inner: self._code(body, inner).text, guard)

    def _guarded(self, expression: Expression, scope: _Names) -> str:
        """At fixed sizes, `where=` leaves no binder. One over a single index guards the part."""
        guard, part, *elsewhere = expression.args
        inner = scope._replace(is_guarded=True)
        test, text = self._code(guard, scope).text, self._code(part, inner).text
        binder = next(op for op, own in _RESTRICTING.items() if own == expression.op)
        single = self._axis((1,), scope)
        text = f"{self.public(binder)}({single}, lambda _: {text}, where=lambda _: {test})"
        if elsewhere and elsewhere[0].degree:
            return f"{self.public('where')}({test}, {text}, {self._listed(elsewhere, scope)})"
        return text

    def _applied(self, expression: Expression, scope: _Names) -> Code:
        op, args = expression.op, expression.args
        if op in ("and", "or"):
            args = tuple(arg for arg in args if not (isinstance(arg, Settled) and arg.op == op))
            if len(args) < 2:
                return self._code(args[0], scope) if args else Code(str(op == "and"))
        parts = [self._code(arg, scope) for arg in args]
        integer = all(part.integer for part in parts)
        if op == "div" and integer and not self._plain:
            return Code(self._fraction(parts[0].text, parts[1].text))
        if code := arithmetic(op, parts, expression.value, plain=self._plain):
            return code
        name = op if op == "abs" else self.public(_FUNCTIONS.get(op, op))
        return Code(f"{name}({', '.join(p.text for p in parts)})", integer=integer and op == "abs")

    def _bound(
        self,
        op: str,
        indices: Sequence[Expression],
        scope: _Names,
        body: Callable[[_Names], str],
        guard: Expression | None = None,
    ) -> str:
        letters, inner = self._binding(indices, scope, len(indices))
        axes = [self._axis((index.value,), scope) for index in indices]
        over = axes[0] if len(axes) == 1 else f"({', '.join(axes)})"
        where = ""
        if guard is not None:
            where = f", where=lambda {letters}: {self._code(guard, inner).text}"
            inner = inner._replace(is_guarded=True)
        return f"{self.public(op)}({over}, lambda {letters}: {body(inner)}{where})"

    def _binding(
        self, indices: Sequence[Expression], scope: _Names, count: int
    ) -> tuple[str, _Names]:
        """So many parameters of a lambda, and the names inside it. The first are the `indices`."""
        letters = [self._letter(scope.depth + k) for k in range(count)]
        given = {**scope.indices, **dict(zip(map(id, indices), letters, strict=False))}
        return ", ".join(letters), scope._replace(indices=given, depth=scope.depth + count)

    def _letter(self, depth: int) -> str:
        letters = itertools.chain("xyzuvwij", (f"x{number}" for number in itertools.count()))
        return next(itertools.islice((x for x in letters if x not in self._taken), depth, None))

    def _axis(self, factors: tuple[Size, ...], scope: _Names) -> str:
        if len(factors) > 1:
            return f"({' * '.join(self._axis((factor,), scope) for factor in factors)})"
        owned = (
            f"{name}.axis" if domain.kind is rv.Law else f"{name}.axes[{place}]"
            for name, domain in self._domains.items()
            for place, size in enumerate(domain.sizes)
            if size == factors[0]
        )
        text = next(owned, "")
        if not text and isinstance(factors[0], str):
            return self._further_axis(factors[0], scope)
        if not text:
            return f"{self.public('Prior')}.uniform({factors[0]}).axes[0]"
        name = self._axes.get(factors)
        return text if not name else name if self._defined else self._assign(text, name)

    def _further_axis(self, size: str, scope: _Names) -> str:
        """One that a quantifier or a power brings."""
        for variable in self._variables.each.values():
            places = [axis.factors for axis in variable.domain.axes]
            if (size,) in places:
                with suppress(Unwritable):
                    return f"{self._variable(variable, scope)}.axes[{places.index((size,))}]"
        raise Unwritable

    def _table(self, table: Table, scope: _Names) -> str:
        if (kind := type(table).__name__) not in qifproof.__all__:
            raise Unwritable
        if not is_named(table):
            return f"{self.public(kind)}({self._code(table.items, scope).text})"
        if not hasattr(table, "from_function") or any(len(a.factors) > 1 for a in table.axes):
            raise Unwritable
        letters = [self._letter(scope.depth + k) for k in range(len(table.axes))]

        def entry(level: Any, rest: Sequence[str], inner: _Names) -> str:
            if not rest:
                return self._code(level, inner).text
            if not isinstance(level, Family):
                return f"[{', '.join(entry(part, rest[1:], inner) for part in level)}][{rest[0]}]"
            indices = {**inner.indices, id(level.variables[0]): rest[0]}
            return entry(level.bodies[0], rest[1:], inner._replace(indices=indices))

        body = entry(table.items, letters, scope._replace(depth=scope.depth + len(letters)))
        axes = ", ".join(self._axis(axis.factors, scope) for axis in table.axes)
        return f"{self.public(kind)}.from_function({axes}, lambda {', '.join(letters)}: {body})"

    def _slice(self, row: Family, scope: _Names) -> str:
        """Only a row or a column of a variable can be written without a table around it."""
        if len(row.axes) > 1 or len(row.axis.factors) > 1:
            raise Unwritable
        inner = scope._replace(indices={**scope.indices, id(row.variables[0]): ":"})
        body = row.bodies[0]
        while body.op == "let":
            body = body.args[0]
        text = self._code(row.bodies[0], inner).text if body.op == "at" else ""
        if text.count(":") != 1:
            raise Unwritable
        return text.replace(", :]", "]")


def plain(traced: Trace, term: Expression) -> str:
    return Python(traced, defined=True, plain=True)(term)


def _is_default(function: Callable[..., Any], option: str, setting: object) -> bool:
    parameter = inspect.signature(function).parameters.get(option)
    return parameter is not None and setting is parameter.default


def _is_open(value: Any) -> bool:
    """Whether an index from around it is free in it."""
    if isinstance(value, Expression):
        return bool(value.free)
    return any(
        entry.term.free.difference(map(id, entry.indices))
        for entry in each_entry(value)
        if isinstance(entry.term, Expression)
    )
