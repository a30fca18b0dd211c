"""A lemma's expressions, as terms in which `@named` functions keep their names.

A function's definition is its own trace on named sizes. At some fixed sizes the kernel takes
another formula, as for the parity gap of two outcomes. Such a trace is a definition of its own.

A call is shown only if it agrees with the lemma's trace. So an author's function that is not pure,
or that closes over a variable of the lemma, is unfolded.
"""

import inspect
import itertools
import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cache
from typing import Any, NamedTuple

from qifproof.checker.polynomials import Polynomial
from qifproof.coq.function_variables import as_table
from qifproof.coq.laws import IS_LAW, law_of
from qifproof.coq.nodes import count, entry
from qifproof.coq.numbers import Numbers
from qifproof.coq.own_functions import own_arguments, own_name, own_signatures
from qifproof.coq.powers import MOST_AXES, is_power, power
from qifproof.coq.random_calls import in_notation, random_variable
from qifproof.coq.ranges import Range
from qifproof.coq.restricted import restricted
from qifproof.coq.signatures import (
    KINDS,
    OPTIMA,
    RANKS,
    Function,
    Signature,
    arguments_of,
    at_its_sizes,
    functions_of_tables,
    name_of,
    on_named_sizes,
    signature_of,
    usual_signature,
)
from qifproof.coq.symbolic_runs import attempted, run
from qifproof.coq.tables import by_factors, entries_of, factors_in, function_of, tabulated
from qifproof.coq.terms import (
    FALSE,
    REAL,
    TRUE,
    Definition,
    Term,
    Unexportable,
    bind,
    compacted,
    fresh,
    natural,
    number,
    product_of_sizes,
    range_of,
    replaced,
    shape_of,
    size_of,
    spelled_out,
    subterms,
    term,
    unfolded,
)
from qifproof.errors import QifproofError
from qifproof.kernel.composition import parallel
from qifproof.kernel.laws import Law
from qifproof.kernel.matrices import Channel
from qifproof.kernel.parts import each_entry, factors_of
from qifproof.kernel.tables import Table
from qifproof.lemmas.copies import as_power, whole_sum
from qifproof.lemmas.domains import Domain
from qifproof.lemmas.variables import Exponent, Variable, Variables
from qifproof.logic import expressions as traced
from qifproof.logic import terms as traced_terms
from qifproof.logic.axes import Axis, Index, Position, as_axis
from qifproof.logic.binders import cases
from qifproof.logic.observed import Observed
from qifproof.logic.operations import exact
from qifproof.logic.operators import BINDERS, OPERATORS
from qifproof.logic.quantifiers import EVERY, OVER_DOMAINS, SOME, WHOLE, Quantified, quantified
from qifproof.logic.recording import Argument, recording
from qifproof.logic.statement import Size
from qifproof.logic.terms import as_formula
from qifproof.notation.calls import is_kernel
from qifproof.notation.graph import call_of


class _Overload(NamedTuple):
    """The definition of a function, for calls with this signature."""

    definition: Definition
    signature: Signature


class _Translated(NamedTuple):
    """It holds on to the `value`, so that no other object gets the id by which it is found."""

    value: object
    term: Term


class Expressions:
    """Translates the values of a trace into terms.

    `variables` has the term for each variable's name, and `indices` for the id of each free index.
    Any other variable of the `run` is a power, or is bound, and gets its term when it is first met.
    """

    def __init__(
        self,
        variables: Mapping[str, Term],
        numbers: Numbers,
        indices: Mapping[int, Term] = {},
        run: Variables | None = None,
    ) -> None:
        self._variables, self._numbers, self._indices = dict(variables), numbers, dict(indices)
        self._run, self._labels = run, itertools.count(1)
        self._declared: dict[Variable, Term] = {}
        self._new_sizes: dict[Size, Term] = {}
        # By identity, since == on a traced value builds a formula.
        self._translated: dict[int, _Translated] = {}
        self._guarded: set[Term] = set()

    def __call__(self, value: Any) -> Term:
        """The term of a number, a condition or a table.

        The result of a function stays a call, if that call is shown to agree with it.
        """
        if id(value) not in self._translated:
            inlined = self._inlined(value)
            agreeing = (
                call for call in self._as_calls(value, inlined) if self._agree(call, inlined)
            )
            self._translated[id(value)] = _Translated(value, next(agreeing, inlined))
        return self._translated[id(value)].term

    def translated(self, value: object) -> Term | None:
        """The value's term, if it is part of something that was translated."""
        found = self._translated.get(id(value))
        return None if found is None else found.term

    def translations(self) -> list[Term]:
        return [each.term for each in self._translated.values()]

    def as_function_of(self, part: traced.Expression, whole: traced.Expression) -> Term:
        """The whole, with a variable in the place of a part that is a number."""
        hole, variable = traced_terms.Term("var"), self.new_variable(REAL)
        self._translated[id(hole)] = _Translated(hole, variable)
        return bind("fun", [variable], self(traced.replaced(whole, part, hole)))

    def declare(self, variable: Variable, whole: Term) -> None:
        """Takes this term for a variable of the run. That of a whole number is a nat."""
        assert self._run
        self._declared[variable], domain = whole, variable.domain
        if domain.whole:
            leaves = [term("real_of", whole)]
        elif not self._run.whole_tables:
            leaves = list(entries_of(as_table(whole), ()))
        elif domain.has_a_product:
            leaves = [by_factors(whole)]
        else:
            leaves = [as_table(whole)]
        self._variables |= zip((each.value for each in variable.terms), leaves, strict=True)

    def variable(self, variable: Variable) -> Term:
        if variable in self._declared:
            return self._declared[variable]
        if variable.power:
            product, base, exponent = variable.power
            whole = power(
                self.table(base), self._exponent(exponent), is_parallel=product is parallel
            )
        elif variable.domain.whole:
            whole = self.new_variable(term("naturals", label=variable.written))
        else:
            shape = (self.size(*axis.factors) for axis in variable.domain.axes)
            whole = self.new_variable(term("tables", *shape, label=variable.written))
        self.declare(variable, whole)
        return whole

    def new_variable(self, sort: Term) -> Term:
        """Its label is above those of the variables that its sort depends on."""
        return term("variable", sort, label=next(self._labels))

    def size(self, *factors: Size) -> Term:
        return product_of_sizes(list(map(self._factor, factors)))

    def _factor(self, size: Size) -> Term:
        if not self._run or isinstance(size, int):
            return size_of(size)
        if raised := self._run.powers_of_axes.get(size):
            return term("tuples", self.size(*raised.base.factors), self._exponent(raised.exponent))
        is_new = any(size in each.new_sizes for each in self._run.each.values())
        if is_new and size not in self._new_sizes:
            self._new_sizes[size] = self.new_variable(term("sizes", label=self._run.sizes[size]))
        return self._new_sizes.get(size) or size_of(size)

    def _exponent(self, exponent: Exponent) -> Term:
        return natural(exponent.offset, self.variable(exponent.variable))

    def natural(self, value: Any) -> Term:
        """A whole number, as a nat."""
        constant = traced.value_if_constant(value)
        if isinstance(constant, int | Fraction) and constant == abs(int(constant)):
            return natural(int(constant))
        if constant is None and self._run and (exponent := whole_sum(self._run, value)):
            return self._exponent(exponent)
        raise Unexportable("it takes a term for a whole number, and that is not known to be one")

    def table(self, value: Any) -> Term:
        """With the value's own axes. A power of a fixed size may be written on others."""
        shape = tuple(self.size(*factors) for factors in factors_of(value))
        return self(value) if shape_of(self(value)) == shape else self._inlined(value)

    def range(self, variable: Variable, *guard: traced.Expression) -> Range:
        whole = self.variable(variable)
        conditions = membership(variable.domain, whole), *map(self, guard)
        variables = [*map(self.size, variable.new_sizes), whole]
        return Range(variables, [each for each in conditions if each is not TRUE])

    def _over_a_domain(self, own: Quantified) -> Term:
        over, body = self.range(own.variable, own.guard), self(own.body)
        if own.op == EVERY:
            return over.every(body)
        return over.some(body) if own.op == SOME else over.extremum(own.op, body)

    def _inlined(self, value: Any) -> Term:
        """The value by its own operation or entries, whatever call it came from."""
        if isinstance(value, traced.Expression):
            return self._operation(value)
        if traced_terms.is_truth(value):
            return TRUE if value else FALSE
        axes = factors_of(value)
        if not axes:
            return self(traced_terms.as_term(exact(value)))
        for variable in self._run.each.values() if self._run else ():
            if variable.value is value and variable.domain.has_a_product:
                return self.variable(variable)
        return self._table([self.size(*factors) for factors in axes], each_entry(value))

    def _table(self, shape: Sequence[Term], traced_entries: Iterable[Argument]) -> Term:
        entries = [(self(each), list(map(self, indices))) for each, indices in traced_entries]
        free = frozenset[Term]().union(*(each.free for each, _ in entries))
        remaining = iter(entries)

        def next_entry(variables: list[Term]) -> Term:
            each, indices = next(remaining)
            return replaced(each, dict(zip(indices, variables, strict=True)))

        return tabulated(shape, next_entry, free)

    def _operation(self, expression: traced.Expression) -> Term:
        op, value = expression.op, expression.value
        if op in OVER_DOMAINS:
            return self._over_a_domain(quantified(expression))
        if op == WHOLE:
            self.natural(expression.args[0])
            return TRUE
        parts = list(map(self, expression.args))
        match op:
            case "var":
                if self._run and (owner := self._run.owner(expression)):
                    self.variable(owner[0])
                return self._variables[value]
            case "const":
                return number(value)
            case "size":
                return count(self.size(value))
            case "first":
                return term("position", self.size(value), label=0)
            case "bound":
                new = term("variable", self.size(value), label=len(self._indices) + 1)
                return self._indices.setdefault(id(expression), new)
            case "named":
                return parts[0]
            case "at":
                return entry(parts[0], parts[1:])
            case "let":
                return replaced(parts[0], dict(zip(map(self, value), parts[1:], strict=True)))
            case "and" | "or":
                neutral = TRUE if op == "and" else FALSE
                return term(op, *(part for part in parts if part is not neutral))
        if op in BINDERS:
            binder = bind(op, [self(value)], parts[0])
            return restricted(binder) if parts[0] in self._guarded else binder
        if value is traced.GUARDED:
            if op == "where":
                self._guarded.add(term(op, *parts))
            return term(op, *parts)
        return term(op, *compacted(op, parts), label=value)

    def _as_calls(self, value: Any, inlined: Term) -> Iterator[Term]:
        """The calls that the value may be written as, from the most readable."""
        call = _origin(value)
        # A function that observes its argument calls itself again, and the outer call is shown.
        if call is None or any(isinstance(arg, Observed) for arg in call.args):
            return
        if raised := as_power(value):
            base, copies = self.table(raised.base), self.natural(exact(raised.exponent))
            if len(shape_of(base)) <= MOST_AXES:
                yield power(base, copies, is_parallel=raised.product is parallel)
            return
        if not is_kernel(call.function):
            overloads, values = _own_overloads(call), own_arguments(call)
        elif call.function not in (*functions_of_tables(), *OPTIMA):
            if notation := in_notation(call, inlined, self):
                yield notation
            return
        elif call_of(value) or any(map(callable, arguments_of(call).values())):
            overloads, values = _overloads(call), arguments_of(call)
        else:
            return
        for overload in overloads:
            # Its tables are calls themselves if they can be, and are otherwise written out.
            for table_term in self, self._inlined:
                if applied := self._applied(overload, values, table_term):
                    yield applied

    def _applied(
        self, overload: _Overload, values: Mapping[str, Any], table_term: Callable[[Any], Term]
    ) -> Term | None:
        """The definition at these arguments, unless their shapes do not fit it."""
        sizes: dict[Term, Term] = {}
        arguments = []
        for slot in overload.signature:
            if slot.kind == "literal":
                continue
            value, declared = values[slot.name], [size_of(axis) for axis in slot.axes]
            if slot.kind == "axis":
                shape: Sequence[Term] = [self.size(*as_axis(value).factors)]
            elif slot.kind == "index":
                if isinstance(value, Index | Position):
                    index = self.index(value, self.size(*value.axis.factors))
                else:
                    index = self.index(value, sizes[declared[0]])
                if index is None:
                    return None
                arguments.append(index)
                shape = [range_of(index)]
            elif slot.kind in ("function", "relation"):
                shape = [sizes[size] if size.op == "size" else size for size in declared]
                function = self._relation(value, *shape) if shape else self._function(value)
                if function is None:
                    return None
                arguments.append(function)
            elif slot.kind == "random":
                arguments.append(random_variable(value, self))
                shape = [range_of(arguments[-1])]
            else:
                argument = table_term(value) if slot.axes else self(exact(value))
                arguments.append(argument)
                shape = shape_of(argument)
            if not _match_sizes(declared, shape, sizes):
                return None
        if len({law_of(each) for each in arguments if each.op in ("on_axis", "tuple")}) > 1:
            return None  # A definition's random variables have one law.
        definition = overload.definition
        return term("call", *(sizes[n] for n in definition.sizes), *arguments, label=definition)

    def _function(self, function: Callable[..., Any]) -> Term | None:
        """A function of a number is read by running it once more, on a symbolic one."""
        t = traced_terms.Term("var")
        # It counts among the indices, so that none that the function closes over has its label.
        variable = self._indices[id(t)] = term("variable", REAL, label=len(self._indices) + 1)
        self._translated[id(t)] = _Translated(t, variable)
        result = attempted(lambda: traced_terms.as_term(exact(function(t))))
        return None if result is None else function_of(variable, self(result))

    def _relation(self, function: Callable[..., Any], size: Term) -> Term | None:
        """Likewise a function that says whether two indices are related."""
        if any(factor.op not in ("size", "fixed") for factor in factors_in(size)):
            return None
        axis = Axis(tuple(factor.label for factor in factors_in(size)))
        found = attempted(lambda: cases((axis, axis), lambda *pair: as_formula(function(*pair))))
        if found is None:
            return None
        return self._table(
            [size, size], (Argument(each, found.variables) for each in found.results)
        )

    def index(self, value: Any, size: Term) -> Term | None:
        """On a named size, the only whole number that is an index is 0."""
        if isinstance(value, Index):
            is_simple = len(value.parts) == 1 and isinstance(value.parts[0], traced.IndexTerm)
            return self(value.parts[0]) if is_simple else None
        if size.op == "fixed":
            return term("position", size, label=int(value) % size.label)
        return term("position", size, label=0) if int(value) == 0 else None

    def _agree(self, call: Term, inlined: Term) -> bool:
        """Whether two conditions are equivalent, or two tables have the same normal entries."""
        is_a_power = is_power(call)
        call, inlined = spelled_out(call), spelled_out(inlined)
        if call is inlined:
            return True
        if shape_of(call) != shape_of(inlined) and not (is_a_power and _are_alike(call, inlined)):
            return False
        if _is_condition(call) != _is_condition(inlined):
            return False
        if _is_condition(inlined):
            directions = (call, inlined), (inlined, call)
            return all(self._numbers.conditions.implication(a, b) for a, b in directions)
        free = call.free | inlined.free
        indices: list[Term] = []
        for size in shape_of(inlined):
            for factor in factors_in(size):
                if factor.op != "fixed":
                    indices.append(fresh(factor, [*free, *indices]))

        def normal_entries(table: Term) -> list[Polynomial]:
            return [self._numbers.polynomial(each) for each in entries_of(table, indices)]

        return normal_entries(call) == normal_entries(inlined)


def _origin(value: object) -> traced.Call | None:
    """The call of a `@named` function that gave a term, a condition or a table."""
    if isinstance(value, traced.Expression):
        origin = value.value
    else:
        origin = value.origin if isinstance(value, Table) else None
    return origin if isinstance(origin, traced.Call) else None


def _match_sizes(declared: Sequence[Term], shape: Sequence[Term], sizes: dict[Term, Term]) -> bool:
    """Whether a shape fits the declared one. `sizes` collects what each named size stands for."""
    if len(declared) != len(shape):
        return False
    for size, actual in zip(declared, shape, strict=True):
        expected = sizes.setdefault(size, actual) if size.op == "size" else size
        if expected is not actual:
            return False
    return True


def _are_alike(one: Term, other: Term) -> bool:
    """Whether two tables have the same axes, but for how the factors of a product are grouped."""

    def ungrouped(size: Term) -> tuple[list[Term], int]:
        named = [factor for factor in factors_in(size) if factor.op != "fixed"]
        return named, math.prod(factor.label for factor in factors_in(size) if factor.op == "fixed")

    return list(map(ungrouped, shape_of(one))) == list(map(ungrouped, shape_of(other)))


def _is_condition(whole: Term) -> bool:
    if whole.op == "call":
        return _is_condition(whole.label.body)
    return whole.op in OPERATORS and OPERATORS[whole.op].sort == "condition"


def _overloads(call: traced.Call) -> Iterator[_Overload]:
    """The function's definition on every size, and then that at the call's own sizes."""
    signature = signature_of(call)
    if signature is None:
        return
    general = _on_every_size(call.function, signature)
    if general is not None:
        yield general
    at_sizes = at_its_sizes(signature, call)
    special = _traced_overload(call.function, at_sizes, with_sizes=general is not None)
    if special is not None:
        yield special


@cache
def _on_every_size(function: Function, signature: Signature) -> _Overload | None:
    """With as many distinct sizes as the function allows."""
    for named in on_named_sizes(signature):
        if overload := _traced_overload(function, named, with_sizes=False):
            return overload
    return None


def usual_definition(function: Function) -> Definition:
    """On every size; or else at size 2, as for the rates of a confusion matrix."""
    signature = usual_signature(function)
    overload = _on_every_size(function, signature)
    if overload is None:
        twos = tuple(slot._replace(axes=(2,) * RANKS.get(slot.kind, 0)) for slot in signature)
        overload = _traced_overload(function, twos, with_sizes=False)
    assert overload is not None, f"{function.__qualname__} cannot be traced"
    return overload.definition


@cache
def _traced_overload(
    function: Function, signature: Signature, *, with_sizes: bool
) -> _Overload | None:
    """Runs the function on symbolic arguments. There is no overload if it refuses them."""
    try:
        done = run(inspect.unwrap(function), signature)
    except QifproofError:
        return None
    if done is None:
        return None
    body = spelled_out(
        Expressions(done.variables, Numbers(), done.indices, done.bound)(done.result)
    )
    name = name_of(function, signature, with_sizes)
    about = _summary(function) if name == function.__qualname__ else ""
    return _Overload(Definition(name, _sizes(signature), done.parameters, body, about), signature)


def _own_overloads(call: traced.Call) -> Iterator[_Overload]:
    for signature in dict.fromkeys(own_signatures(call)):
        if overload := _own_overload(call.function, signature):
            yield overload


@cache
def _own_overload(function: Function, signature: Signature) -> _Overload | None:
    """There is none unless the function's result is written in its parameters alone."""
    try:
        done = run(vars(function)["__wrapped__"], signature)
        if done is None:
            return None
        # A variable that the function closes over is missing from these.
        result = Expressions(done.variables, Numbers(), done.indices, done.bound)(done.result)
    except (Exception, SystemExit):  # An author's code may refuse its arguments in any way.
        return None
    body, sizes = replaced(result, done.random), _sizes(signature)
    parts = subterms([body])
    if body.free or done.law in parts or any(p.op == "size" and p not in sizes for p in parts):
        return None
    name, about = own_name(function, signature), _summary(function)
    return _Overload(_own_definition(name, sizes, done.parameters, body, about), signature)


@cache
def _own_definition(
    name: str, sizes: tuple[Term, ...], parameters: tuple[Term, ...], body: Term, about: str
) -> Definition:
    """One for all the signatures that give the same text, as a list and a prior may."""
    return Definition(name, sizes, parameters, body, about, is_own=True)


def _sizes(signature: Signature) -> tuple[Term, ...]:
    named = (size_of(axis) for slot in signature for axis in slot.axes if isinstance(axis, str))
    return tuple(dict.fromkeys(named))


def _summary(function: Function) -> str:
    """The first line of its docstring."""
    doc = inspect.getdoc(function)
    return doc.splitlines()[0] if doc else ""


def membership(domain: Domain, variable: Term) -> Term:
    """That it lies in the domain. Plain bounds are written out, and other conditions have names."""
    if domain.whole:
        return term("ge", term("real_of", variable), number(domain.low or 0))
    if domain.low is None and domain.high is None:
        return TRUE
    if domain.kind is Law:
        return IS_LAW(variable)
    call = term("call", *shape_of(variable), variable, label=domain_definition(domain))
    return call if domain.sums_to_one or domain.zero_or_one else unfolded(call)


@cache
def domain_definition(domain: Domain) -> Definition:
    """The condition for a domain of that kind and with those bounds, on every size."""
    sizes = tuple("nml"[: len(domain.sizes)])
    if domain.sizes != sizes:
        return domain_definition(replace(domain, sizes=sizes))
    label = _noun(domain)
    variable = term("name", *map(size_of, sizes), label=label)
    with recording():
        condition = domain.contains(domain.of_variable(traced_terms.Term("var", value=label)))
    body = Expressions({label: variable}, Numbers())(condition)
    name = f"is_{label}_without_zeros" if domain.exclusive else f"is_{label}"
    return Definition(name, variable.args, (variable,), body, "")


def _noun(domain: Domain) -> str:
    if domain.zero_or_one:
        return "mapping" if domain.kind is Channel else "event"
    return KINDS[domain.kind] if domain.kind else "x"
