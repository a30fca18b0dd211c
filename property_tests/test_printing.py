"""A printed statement has one reading, and that reading is what was traced.

The reader here shares no code with the notation. It is lenient, as a person is: any letters may
stand side by side, and `a/b·c` or `a ⇒ b ⇒ c` may be grouped either way.
"""

import inspect
import operator
import random
import re
from fractions import Fraction
from functools import cache, reduce
from itertools import pairwise, product

import pytest

import qifproof as q
from qifproof.checker.points import evaluate
from qifproof.lemmas.tracing import trace
from qifproof.notation.statements import statement
from qifproof.notation.text import text

# Random lemmas. Each hazard can be switched on alone, so that a failure names its kind.

CLASHES = {
    "greek": ["alpha", "α", "alpha1", "α_1", "lambda_", "λ"],
    "subscripts": ["p", "p0", "p_0", "p1", "p01", "p10", "p2"],
    "products": ["a", "b", "ab", "ba", "aab", "ab1", "b1"],
    "words": ["max", "true", "false", "ratio", "vulnerability", "bayes_flow", "prior", "m"],
    "fresh": ["t", "t1", "t_2", "M", "M1", "P", "P1"],
}
FUNCTIONS = ["T", "from_channel", "max", "ratio", "bayes_flow", "<lambda>", "x", "xy", "ab", "t1"]
OTHERS = [
    "functions",
    "closures",
    "captures",
    "state",
    "lists",
    "options",
    "rows",
    "signs",
    "logic",
]
HAZARDS = [*CLASHES, *OTHERS]


def helper(name, body):
    body.__name__ = name
    return q.named(body)


def times(k):
    return lambda t: k * t


def first(table):
    return first(table[0]) + 1 if hasattr(table, "__len__") else table


class Author:
    """Writes the source of a lemma. Names that start with _ are not printed."""

    def __init__(self, rng, hazards):
        self.rng, self.hazards, self.body = rng, hazards, ["_state[0] = 1"]
        pool = [name for kind in CLASHES if kind in hazards for name in CLASHES[kind]]
        pool += ["flag", "k"] * 2 * ("options" in hazards)
        self.pool = list(dict.fromkeys(rng.sample(pool, min(len(pool), 7)) + list("xyzwvu")))
        self.domains, self.terms, self.priors, self.joints = {}, [], [], []
        self.conditions = []
        for name in self.pool[:4]:
            self.declare(name, rng.choice(["real", "real", "real", "prior", "joint"]))
        self.scope = {"q": q, "F": Fraction, "_helper": helper, "_state": [1]}
        self.calls = []
        self.define_helpers()
        for _ in range(rng.randrange(2, 7)):
            self.step()
        self.body.append(f"return {self.condition(3)}")
        self.source = f"def claim({', '.join(self.domains)}):\n    " + "\n    ".join(self.body)

    def declare(self, name, kind):
        if kind == "real":
            self.domains[name] = q.reals()
            self.terms += [name] * 2
        elif kind == "prior":
            self.domains[name] = q.distributions(2)
            self.terms += [f"{name}[0]", f"{name}[1]"]
            self.priors.append(name)
        else:
            self.domains[name] = q.joints(2, 2)
            self.terms += [f"{name}[0, 1]", f"{name}[1, 0]"]
            self.joints += [name, f"{name}.T", f"{name}.T.T"]
            self.priors += [f"{name}.prior", f"{name}.T.prior"]

    def define_helpers(self):
        def define(name, body, *uses):
            self.scope[key := f"_h{len(self.scope)}"] = helper(name, body)
            self.calls += [use.replace("@", key) for use in uses]

        state = self.scope["_state"]
        define("twice", lambda t: 2 * t, "@({})")
        if "functions" in self.hazards:
            define(self.rng.choice(FUNCTIONS), lambda t: t + 3, "@({})")
            define(self.rng.choice(FUNCTIONS), lambda s, t: s - 2 * t, "@({}, {})")
        if "closures" in self.hazards:
            define("bound", times(2), "@({})")
            define("bound", times(3), "@({})")
        if "captures" in self.hazards:
            self.body.append(f"_near = _helper('near', lambda _t: _t + {self.terms[0]})")
            self.calls.append("_near({})")
        if "state" in self.hazards:
            define("scaled", lambda t: state[0] * t, "@({})", "@({})")
        if "lists" in self.hazards:
            self.body.append(f"_row = [{self.term(0)}]; _rows = [_row]")
            define("weight", lambda row: sum(row), "@(_row)")
            define("mass", lambda rows: sum(map(sum, rows)), "@(_rows)", "@(rows=_rows)")
        if "options" in self.hazards:

            def tuned(t, j=1, k=1, flag=False):
                return t + 2 * j + 3 * k + int(flag is True)

            uses = ["@({}, flag=True)", "@({}, k={})", "@({}, {})"]
            uses += ["@({}, k=k)"] * ("k" in self.terms)
            define("tuned", tuned, *uses)
            define("length", lambda t, s: t + len(s), "@({}, 'x')", "@({}, '1/2')")
            define("pick", lambda k: q.where(k, 1, 2), "@({} == {})")
        if "rows" in self.hazards:
            define("first", lambda t: first(t), "@(q.Gain([[{}, 1]]))", "@(q.Gain([[{}], [1]]))")

    def step(self):
        rng, free = self.rng, [name for name in self.pool if name not in self.domains]
        if "state" in self.hazards:
            self.body.append(f"_state[0] = {rng.randrange(1, 3)}")
        if "lists" in self.hazards:
            self.body.append(rng.choice(["_row.append({})", "_row[0] = {}"]).format(self.term(0)))
        name = rng.choice(free)
        if "logic" in self.hazards and rng.random() < 0.4:
            self.body.append(f"{(name := f'_c{len(self.body)}')} = {self.condition(2)}")
            self.conditions += [name] * 2
        elif rng.random() < 0.6:
            self.body.append(f"{name} = {self.term(rng.randrange(3))}")
            self.terms.append(name)
        elif "fresh" in self.hazards:
            self.body.append(f"{(name := f'_t{len(self.body)}')} = {self.term(2)} + {self.term(2)}")
            self.terms += [name] * 2
        # Each hypothesis lets a number be compared, which says more than a truth value.
        self.body.append(f"q.assume({self.term(3)} != {100 + len(self.body)})")

    def fill(self, form, depth):
        makers = {"{}": self.term, "{c}": self.condition}
        return re.sub(r"\{c?\}", lambda hole: makers[hole[0]](self.rng.randrange(depth)), form)

    def term(self, depth):
        if depth == 0:
            return self.rng.choice(self.terms)
        forms = ["{} + {}", "{} - {}", *["{} * {}"] * 4, "{} / {}", "{} ** 2", "abs({})", "3 * {}"]
        forms += ["q.maximum({}, {})", "q.ratio({}, {}, if_zero=2)", "q.where({c}, {}, 1)"]
        forms += self.calls * 2
        if self.priors:
            forms.append(f"q.vulnerability({self.rng.choice(self.priors)})")
        if self.joints:
            option = self.rng.choice(["", ", additive=True"])
            forms.append(f"q.bayes_flow({self.rng.choice(self.joints)}{option})")
        if "signs" in self.hazards:
            forms += ["-{}", "-({} / {}) * {}", "F(-1, 2) * {}", "{} * F(1, 2)", "{} / F(2, 3)"]
            forms += ["0 * {}", "0 * (1 / {})", "1 * {}", "{} + 0", "-{} ** 2", "{} / -2"]
            forms += ["q.Gain([[2]])[0, 0] * 3 * {}", "abs(abs({}) - abs({}))", "{} / ({} * {})"]
        return f"({self.fill(self.rng.choice(forms), depth)})"

    def condition(self, depth):
        forms = [f"{{}} {sign} {{}}" for sign in ("<", "<=", ">", ">=", "==", "!=")]
        if depth == 0:
            return self.rng.choice([self.fill(self.rng.choice(forms), 1), *self.conditions])
        if "lists" in self.hazards:
            forms += ["q.is_distribution(_row)", "q.is_distribution([{}, {}])"]
        if "words" in self.hazards:
            forms += ["q.any_of({c}, False)", "q.implies(True, {c})"]
        if self.joints:
            forms.append(f"{self.rng.choice(self.joints)} == {self.rng.choice(self.joints)}")
        if "logic" in self.hazards:
            middle = self.term(0)
            forms = [*forms[:2], f"q.all_of({{}} <= {middle}, {middle} < {{}})", "q.not_({c})"]
            forms += [f"q.all_of({middle} > {{}}, {middle} <= {{}}, {{c}})"]
            forms += [f"q.{op}({{c}}, {{c}})" for op in ("all_of", "any_of", "implies", "iff")]
            forms += ["q.implies(q.any_of({} < {}, {c}), q.all_of({} + {} < {}, {c}))"] * 2
        return self.fill(self.rng.choice(forms), depth)

    def traced(self):
        exec(self.source, self.scope | {"__name__": "lemmas"}, made := {})
        return trace(q.lemma(**self.domains)(made["claim"]).claims[0])


# The reader. A reading is a tree (function, *readings), or a symbol.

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


def parts(*roots):
    found = set(roots)
    for part in (pending := list(roots)):
        pending += (new := set(part.args) - found)
        found |= new
    return found


def nested(value):
    return value if isinstance(value, Fraction) else [nested(part) for part in value]


def compare(traced, lines, rng):
    claim = traced.claim
    *probes, conclusion = (
        e.condition for e in traced.entries if e.kind in ("assume", "conclusion")
    )
    called = {part.value.function for part in parts(*probes, conclusion) if part.op == "named"}
    own = [(f.__name__, f) for f in called if not f.__module__.startswith("qifproof")]
    own = [(name, f) for name, f in own if name in statement(traced).measures and name not in KNOWN]
    reader = Reader(lines, [domain.shape for domain in claim.domains.values()], own)
    pairs = [(r[1], p.args[0]) for r, p in zip(reader.stated["assume"], probes, strict=True)]
    pairs.append(((lambda *truths: all(truths), *reader.stated["claim"]), conclusion))
    # Few values make ties and zero divisors likely; many tell two formulas apart.
    for spread in 1, 2, 50, 50:
        entries = [Fraction(rng.randint(-spread, spread), 2) for _ in traced.statement.variables]
        values = evaluate(traced.statement, entries)
        given = map(nested, claim.arguments(entries).values())
        point = dict(zip(reader.variables, given, strict=True))
        for reading, expression in pairs:
            divisors = (part.args[1] for part in parts(expression) if part.op == "div")
            defined = all(values[traced.positions[divisor]] != 0 for divisor in divisors)
            try:
                read = reader.value(reading, point)
            except ZeroDivisionError:
                read = "undefined"
            meant = values[traced.positions[expression]] if defined else "undefined"
            assert read == meant, f"it reads as {read}, but was traced as {meant}, at {point}"


def check(seed, hazards):
    rng = random.Random(f"{seed} {hazards}")
    author = Author(rng, hazards)
    traced = author.traced()
    lines = [(line.lead, text(line.formula)) for line in statement(traced).lines]
    try:
        compare(traced, lines, rng)
    except Exception as error:
        error.add_note("\n".join([author.source, *map(" ".join, lines)]))
        raise


@pytest.mark.parametrize("hazard", HAZARDS)
def test_a_statement_reads_as_it_was_traced(hazard, cases):
    for seed in range(-(-cases(350) // len(HAZARDS))):
        check(seed, [hazard])


def test_a_statement_with_several_hazards_reads_as_it_was_traced(cases):
    for seed in range(cases(80)):
        check(seed, random.Random(seed).sample(HAZARDS, 5))


@pytest.mark.parametrize(
    "formula", ["a/b·a", "a < b ∧ a < b ∨ b < a", "a < b ⇒ a < b ⇒ b < a", "a(b)"]
)
def test_the_reader_sees_a_second_reading(formula):
    assert len(readings(formula, ["a", "b"], [("a", lambda t: t)])) == 2
