"""A reader of printed statements. A reading is a tree (function, *readings), or a symbol.

It shares no code with the notation. It is lenient, as a person is: any letters may stand side by
side, and `a/b·c` or `a ⇒ b ⇒ c` may be grouped either way.
"""

import inspect
import operator
import re
from fractions import Fraction
from functools import cache, reduce
from itertools import pairwise, product

LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
RAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789")
SIGNS = {
    " ⇒ ": lambda a, b: b or not a, " ⇔ ": operator.eq, " ∧ ": operator.and_, " ∨ ": operator.or_,
    " < ": operator.lt, " ≤ ": operator.le, " > ": operator.gt, " ≥ ": operator.ge,
    " = ": operator.eq, " ≠ ": operator.ne, " + ": operator.add, " − ": operator.sub,
    "·": operator.mul, "": operator.mul, "/": operator.truediv,
}  # fmt: skip
WORDS = {"true": True, "false": False, "True": True, "False": False, "None": None}


def marginal(joint):
    return [sum(row) for row in joint]


def transposed(joint):
    return [list(column) for column in zip(*joint, strict=True)]


def bayes_flow(joint, additive=False):
    after, before = sum(map(max, transposed(joint))), max(marginal(joint))
    return after - before if additive is True else after / before


KNOWN = {
    "max": lambda a, b: max(a, b),
    "ratio": lambda a, b, if_zero: a / b if b else if_zero,
    "vulnerability": lambda prior: max(prior),
    "bayes_flow": bayes_flow,
    "is_distribution": lambda row: min(row) >= 0 and sum(row) == 1,
    "prior": marginal,
}


def constant(value):
    return (lambda: value,)


def listed(*parts):
    return list(parts)


def grouped(items, signs):
    """From the left."""
    return reduce(lambda a, b: (SIGNS[b[0]], a, b[1]), zip(signs, items[1:], strict=True), items[0])


def readings(source, symbols, functions):
    """Every way to read the text. A rule gives all its pairs (reading, where it ends)."""

    def after(token, at):
        return [at + len(token)] if source.startswith(token, at) else []

    def runs(rule, signs, at):
        pending = [([item], [], end) for item, end in rule(at)]
        while pending:
            yield (run := pending.pop())
            items, used, end = run
            for sign in signs:
                if sign or not re.match(r"[0-9\[]", source[end:]):
                    more = (found for start in after(sign, end) for found in rule(start))
                    pending += [([*items, item], [*used, sign], stop) for item, stop in more]

    def level(rule, signs, unclear=lambda used: False, join=grouped):
        @cache
        def read(at):
            found = []
            for items, used, end in runs(rule, signs, at):
                found.append((join(items, used), end))
                if unclear(used):
                    found.append(((SIGNS[used[0]], items[0], join(items[1:], used[1:])), end))
            return found

        return read

    def chain(items, signs):
        links = [(SIGNS[sign], *pair) for sign, pair in zip(signs, pairwise(items), strict=True)]
        return grouped(links, [" ∧ "] * (len(links) - 1)) if links else items[0]

    def between(left, rule, right, at):
        inside = (found for start in after(left, at) for found in rule(start))
        return [(item, stop) for item, end in inside for stop in after(right, end)]

    def choice(at):
        for then, end in between("(", whole, " if ", at):
            for condition, middle in between("", whole, ", else ", end):
                for other, stop in between("", whole, ")", middle):
                    yield (lambda c, a, b: a if c else b, condition, then, other), stop

    def row(at):
        return [((listed, *items), end) for items, _, end in runs(whole, [", "], at)]

    def matrix(at):
        return [((listed, *r) if r[1:] else r[0], end) for r, _, end in runs(row, ["; "], at)]

    def call(function, at):
        parameters = inspect.signature(function).parameters

        def argument(start):
            # `name = ...` is an option, and so is a bare name that is no symbol.
            for name, parameter in parameters.items():
                yield from (((name, v), end) for v, end in between(f"{name} = ", whole, "", start))
                if parameter.default is False and name not in symbols:
                    yield from (((name, constant(True)), end) for end in after(name, start))
            if not any(after(f"{name} = ", start) for name in parameters):
                yield from (((None, value), end) for value, end in whole(start))

        for given, _, end in runs(argument, [", "], at):
            names = [name or place for (name, _), place in zip(given, parameters, strict=False)]

            def apply(*values, names=names):
                return function(**dict(zip(names, values, strict=True)))

            yield from (((apply, *(value for _, value in given)), stop) for stop in after(")", end))

    def atom(at):
        if digits := re.match("[0-9]+", source[at:]):
            yield constant(Fraction(digits[0])), at + digits.end()
        if quoted := re.match('"(.*?)"', source[at:]):
            yield constant(quoted[1]), at + quoted.end()
        # Letters that spell a name are that name.
        names = [*WORDS, *symbols, *dict(functions)]
        word = max((name for name in names if after(name, at)), key=len, default="")
        if word in WORDS:
            yield constant(WORDS[word]), at + len(word)
        if word in symbols:
            yield word, at + len(word)
        for function in (function for name, function in functions if name == word):
            yield from (found for end in after(f"{word}(", at) for found in call(function, end))
        yield from between("(", whole, ")", at)
        yield from between("[", matrix, "]", at)
        yield from (((abs, item), end) for item, end in between("|", total, "|", at))
        yield from (((operator.not_, item), end) for item, end in between("¬", factor, "", at))
        yield from choice(at)

    @cache
    def factor(at):
        found = list(atom(at))
        for item, end in found:
            if power := re.match("[⁰¹²³⁴-⁹]+", source[end:]):
                exponent = constant(int(power[0].translate(RAISED)))
                found.append(((operator.pow, item, exponent), end + power.end()))
            found += [((transposed, item), stop) for stop in after("ᵀ", end)]
            found += [((marginal, item), stop) for stop in after(".prior", end)]
        return found

    def signed(at):
        return term(at) + [((operator.neg, item), end) for item, end in between("−", term, "", at)]

    term = level(factor, ["·", "", "/"], lambda used: "/" in used[:-1])
    total = level(signed, [" + ", " − "])
    relation = level(total, [" < ", " ≤ ", " > ", " ≥ ", " = ", " ≠ "], join=chain)
    junction = level(relation, [" ∧ ", " ∨ "], lambda used: len(set(used)) > 1)
    whole = level(junction, [" ⇒ ", " ⇔ "], lambda used: len(used) > 1)
    return [items for items, _, end in runs(whole, [" and "], 0) if end == len(source)]


class Reader:
    """Knows the shapes of the variables, and the `functions` (name, function) of the source."""

    def __init__(self, lines, shapes, functions):
        self.meanings, self.stated, lead = {}, {"assume": [], "claim": []}, ""
        self.functions, formulas = [*KNOWN.items(), *functions], []
        for own, formula in lines:
            formulas.append((lead := own if own not in ("", "and") else lead, formula))
        declared = (f.partition(" ∈ ")[0] for lead, f in formulas if lead == "for all")
        self.variables = dict(zip(", ".join(declared).split(", "), shapes, strict=True))
        unpadded = {re.sub("(?<![₀-₉])₀+(?=[₀-₉])", "", name) for name in self.variables}
        assert len(unpadded) == len(shapes), "two variables have one subscript"
        for name, shape in self.variables.items():
            self.declare(name, shape)
        lets = [formula for lead, formula in formulas if lead == "let"]
        lets = [formula for formula in lets if not self.names_entries(formula)]
        for formula in lets:
            self.define(formula.split()[0], None)
        for formula in lets:
            [(_, name, meaning)] = self.read(formula)
            self.meanings[name] = meaning
        for lead, formula in formulas:
            if lead in self.stated:
                self.stated[lead] += self.read(formula)
        for name in self.meanings:
            applied = any(re.search(rf"(?<![\w.]){name}\(", f) for _, f in formulas)
            assert not (applied and name in dict(self.functions)), f"{name} has two meanings"

    def define(self, name, meaning):
        assert name not in (*self.meanings, *WORDS), f"{name} has two meanings"
        self.meanings[name] = meaning

    def declare(self, name, shape):
        self.define(name, None)
        for index in product(*map(range, shape)) if shape else ():
            entry = reduce(lambda table, i: (operator.getitem, table, constant(i)), index, name)
            self.define(f"{name}[{','.join(map(str, index))}]", entry)
            if len(index) == 1:
                self.define(name + str(*index).translate(LOWERED), entry)

    def names_entries(self, formula):
        """As in `let joint = [a, b; c, d]`."""
        table, _, letters = formula.partition(" = ")
        if not self.variables.get(table):
            return False
        entries = [name for name in self.meanings if name.startswith(f"{table}[")]
        for letter, entry in zip(re.split("[,;] ", letters[1:-1]), entries, strict=True):
            self.define(letter, entry)
        return True

    def read(self, formula):
        found = readings(formula, self.meanings, self.functions)
        assert len(found) == 1, f"{formula} has {len(found)} readings"
        return found[0]

    def value(self, reading, point):
        if isinstance(reading, str):
            return point[reading] if reading in point else self.value(self.meanings[reading], point)
        function, *parts = reading
        value = function(*(self.value(part, point) for part in parts))
        assert isinstance(value, Fraction | int | list | str), "it depends on a hidden variable"
        return value
