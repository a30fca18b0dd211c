"""Random lemmas on named sizes, as the source that an author would write, and near misses of any.

An axis is the tuple of its factors. An index is called after its axis, as `n3` is on axis n.
"""

import itertools
import random
import re
from typing import NamedTuple

RELATIONS = ["<=", "<=", ">=", "<", ">", "==", "!="]
CONSTANTS = ["0", "1", "1", "2", "-1", '"1/2"']
DOMAINS = {
    "Prior": ["distributions({})", "distributions({})", "distributions({}, full_support=True)"],
    "Channel": ["channels({})"],
    "Joint": ["joints({})"],
    "Gain": ["gains({})", "gains({}, low=0)", "gains({}, low=-1, high=1)"],
    "StratifiedJoint": ["stratified_joints({})"],
}
# The binders around a term may have this many turns between them, with each named size at 4.
MAX_TURNS = 64

# x, y and z are bound by the law, on the axes X and Y. The indices i and j are on X.
# F and G are random terms of one index, H of two, and A of none. P is a condition.
LAWS = [
    "F(i) <= max_over(X, lambda x: F(x))",
    "min_over(X, lambda x: F(x)) <= F(i)",
    "F(argmax_over(X, lambda x: F(x))) == max_over(X, lambda x: F(x))",
    "sum_over(X, lambda x: F(x)) <= X.size * max_over(X, lambda x: F(x))",
    "sum_over(X, lambda x: A) == X.size * A",
    "sum_over(X, lambda x: where(x == i, F(x), 0)) == F(i)",
    "F(i) ** 2 <= sum_over(X, lambda x: F(x) ** 2)",
    "abs(sum_over(X, lambda x: F(x))) <= sum_over(X, lambda x: abs(F(x)))",
    "max_over(X, lambda x: F(x) + G(x)) <= max_over(X, lambda x: F(x)) "
    "+ max_over(X, lambda x: G(x))",
    "sum_over(X, lambda x: F(x)) * sum_over(X, lambda x: G(x)) "
    "== sum_over(X, lambda x: sum_over(X, lambda z: F(x) * G(z)))",
    "sum_over(X, lambda x: sum_over(Y, lambda y: H(x, y))) "
    "== sum_over(Y, lambda y: sum_over(X, lambda x: H(x, y)))",
    "max_over(X, lambda x: sum_over(Y, lambda y: H(x, y))) "
    "<= sum_over(Y, lambda y: max_over(X, lambda x: H(x, y)))",
    "max_over(X, lambda x: min_over(Y, lambda y: H(x, y))) "
    "<= min_over(Y, lambda y: max_over(X, lambda x: H(x, y)))",
    "for_all(Y, lambda y: H(i, y) <= H(argmax_over(X, lambda x: H(x, y)), y))",
    "for_all(Y, lambda y: for_some(X, lambda x: H(x, y) == max_over(X, lambda z: H(z, y))))",
    "implies(for_some(X, lambda x: for_all(Y, lambda y: H(x, y) <= A)), "
    "for_all(Y, lambda y: for_some(X, lambda x: H(x, y) <= A)))",
    "implies(for_all(Y, lambda y: for_some(X, lambda x: A <= H(x, y))), "
    "A <= min_over(Y, lambda y: max_over(X, lambda x: H(x, y))))",
    "implies(for_all(X, lambda x: P(x)), P(i))",
    "implies(for_all(X, lambda x: F(x) <= G(x)), "
    "sum_over(X, lambda x: F(x)) <= sum_over(X, lambda x: G(x)))",
    "implies(i == j, F(i) == F(j))",
    "iff(for_some(X, lambda x: P(x)), not_(for_all(X, lambda x: not_(P(x)))))",
    "sum_over(X, lambda x: where(P(x), 1, 0)) <= X.size",
    "for_all(X, lambda x: ratio(F(x), G(x), if_zero=A) * G(x) == where(G(x) == 0, 0, F(x)))",
    "for_all(X, lambda x: F(x) / (1 + G(x) ** 2) * (1 + G(x) ** 2) == F(x))",
    "for_all(X, lambda x: maximum(F(x), A) + minimum(F(x), A) == F(x) + A)",
    "A / X.size * X.size == A",
]


class Table(NamedTuple):
    name: str
    kind: str
    axes: tuple


def product(*axes):
    runs = itertools.groupby(sum(axes, ()), key=type)
    return tuple(f for kind, run in runs for f in (run if kind is str else [2 ** len(list(run))]))


def turns(axis):
    count = 1
    for factor in axis:
        count *= 4 if isinstance(factor, str) else factor
    return count


def letters(axis):
    return "".join(f if isinstance(f, str) else {2: "t", 4: "f"}[f] for f in axis)


class Writer:
    """Writes one function. A scope is a tuple of the (name, axis) of the indices around a term."""

    def __init__(self, draw, names):
        self.draw, self.tables, self.lines, self.axes = draw, [], [], {}
        self._numbers = itertools.count()
        self.domains = {"r": draw.choice(["reals()", "reals(0, 1)", "reals(0)"])}
        for name in "pqc"[: draw.randint(1, 3)]:
            kind = draw.choices(list(DOMAINS), [4, 4, 2, 6, 1])[0]
            rank = {"Prior": 1, "StratifiedJoint": 3}.get(kind, 2)
            sizes = draw.choices([*names, *names, *names, 2], k=rank)
            if not self.tables:
                sizes[draw.randrange(rank)] = names[0]
            self.domains[name] = draw.choice(DOMAINS[kind]).format(", ".join(map(repr, sizes)))
            self._keep(Table(name, kind, tuple((size,) for size in sizes)))
        self.variables = list(self.tables)

    def _keep(self, table):
        self.tables.append(table)
        for place, axis in enumerate(table.axes):
            if axis not in self.axes:
                self.axes[axis] = f"{letters(axis)}_axis"
                self.lines.append(f"{self.axes[axis]} = {table.name}.axes[{place}]")

    def derive(self):
        """One more table, made of those at hand."""
        a, b = self.draw.choices(self.variables, k=2)
        x, y = self.axis(()), self.axis(())
        options = [(self.tabulated(x, y, ()), "Gain", (x, y)), (self.prior(x), "Prior", (x,))]
        if a.kind == b.kind and len(a.axes) < 3:
            axes = tuple(map(product, a.axes, b.axes))
            options += [(f"tensor({a.name}, {b.name})", a.kind, axes)] * 4
        if a.kind == b.kind == "Channel" and a.axes[0] == b.axes[0]:
            axes = a.axes[0], product(a.axes[1], b.axes[1])
            options += [(f"parallel({a.name}, {b.name})", a.kind, axes)] * 8
        if a.kind == b.kind == "Channel" and a.axes[1] == b.axes[0]:
            options += [(f"{a.name} @ {b.name}", a.kind, (a.axes[0], b.axes[1]))] * 4
        if (a.kind, b.kind, a.axes[0]) == ("Prior", "Channel", b.axes[0]):
            options += [(f"Joint.from_channel({a.name}, {b.name})", "Joint", b.axes)] * 4
        if a.kind == "Joint":
            options += [(f"{a.name}.T", "Joint", a.axes[::-1])]
        text, kind, axes = self.draw.choice(options)
        name = f"table_{len(self.tables)}"
        self.lines.append(f"{name} = {text}")
        self._keep(Table(name, kind, axes))

    def axis(self, scope):
        """One that a binder in this scope can afford, or None."""
        room = MAX_TURNS // turns(sum((axis for _, axis in scope), ()))
        fitting = [axis for axis in self.axes if turns(axis) <= room]
        return self.draw.choice(fitting) if fitting else None

    def fresh(self, axis):
        return f"{letters(axis)}{next(self._numbers)}"

    def binder(self, op, axis, scope, body, depth):
        name = self.fresh(axis)
        return f"{op}({self.axes[axis]}, lambda {name}: {body((*scope, (name, axis)), depth)})"

    def tabulated(self, x, y, scope, kind="Gain"):
        i, j = self.fresh(x), self.fresh(y)
        entry = self.number((*scope, (i, x), (j, y)), 1)
        return f"{kind}.from_function({self.axes[x]}, {self.axes[y]}, lambda {i}, {j}: {entry})"

    def prior(self, axis, scope=()):
        name = self.fresh(axis)
        point = f"lambda {name}: where({name} == {self.index(axis, scope, 1)}, 1, 0)"
        uniform = f"Prior.uniform({self.axes[axis]})"
        return self.draw.choice([uniform, f"Prior.from_function({self.axes[axis]}, {point})"])

    def index(self, axis, scope, depth):
        own, roll = [name for name, on in scope if on == axis], self.draw.randrange(100)
        if roll < (12 if own else 45) and depth and len(axis) == 1 and self.axis(scope):
            return self.binder("argmax_over", axis, scope, self.number, depth - 1)
        return self.draw.choice([*own, own[-1]]) if own and roll < 92 else "0"

    def entry(self, scope, depth):
        """Most often it is at the innermost indices."""
        weights = [1 + sum(4 * (on in t.axes) for _, on in scope[-2:]) ** 2 for t in self.tables]
        [table] = self.draw.choices(self.tables, weights)
        return f"{table.name}[{', '.join(self.index(a, scope, depth) for a in table.axes)}]"

    def number(self, scope, depth):
        draw, roll = self.draw, self.draw.randrange(100)

        def part():
            return self.number(scope, depth - 1)

        if not depth or roll < 25:
            if draw.randrange(100) < 80:
                return self.entry(scope, depth)
            size = f"{draw.choice(list(self.axes.values()))}.size"
            return draw.choice(["r", "r", size, f"Fraction({draw.choice(CONSTANTS)})"])
        if roll < 55 and (axis := self.axis(scope)):
            op = draw.choice(["sum_over", "sum_over", "max_over", "min_over"])
            return self.binder(op, axis, scope, self.number, depth - 1)
        if roll < 77:
            return f"({part()} {draw.choice('+-**')} {part()})"
        if roll < 85:
            either = f"{draw.choice(['maximum', 'minimum'])}({part()}, {part()})"
            return draw.choice([either, f"abs({part()})"])
        if roll < 93:
            return f"where({self.condition(scope, depth - 1)}, {part()}, {part()})"
        if roll < 97:
            return f"ratio({part()}, {part()}, if_zero={self.number(scope, 0)})"
        return f"({part()} / {part()})"

    def condition(self, scope, depth):
        draw, roll = self.draw, self.draw.randrange(100)
        if roll < 20 and scope:
            name, axis = draw.choice(scope)
            others = tuple(each for each in scope if each[0] != name)
            other = self.index(axis, draw.choice([scope, others]), 1)
            return f"({name} {draw.choice(['==', '==', '!='])} {other})"
        if depth and roll < 60 and (axis := self.axis(scope)):
            op = draw.choice(["for_all", "for_some"])
            return self.binder(op, axis, scope, self.condition, depth - 1)
        if depth and roll < 72:
            op = draw.choice(["all_of", "any_of", "implies", "iff"])
            return f"{op}({self.condition(scope, depth - 1)}, {self.condition(scope, depth - 1)})"
        left, right = self.number(scope, depth), self.number(scope, min(depth, 1))
        return f"({left} {draw.choice(RELATIONS)} {right})"

    def law(self, scope=(), depth=1):
        """True, unless one of its terms is undefined."""
        draw, law = self.draw, self.draw.choice(LAWS)
        single = [axis for axis in self.axes if len(axis) == 1]
        x = draw.choice(single if re.search("argmax|lambda z", law) else list(self.axes))
        y = self.axis((("", x),))
        names = {"X": self.axes[x], "Y": self.axes[y], "y": self.fresh(y)}
        names |= {"x": self.fresh(x), "z": self.fresh(x)}
        names |= {"i": self.index(x, scope, 1), "j": self.index(x, scope, 1)}
        one, two = (*scope, ("<1>", x)), (*scope, ("<1>", x), ("<2>", y))
        depth = draw.randint(0, depth)
        bodies = {"F": self.number(one, depth), "G": self.number(one, 0)}
        bodies |= {"H": self.number(two, depth), "P": self.condition(one, 0)}
        names["A"] = self.number(scope, 0)
        text = re.sub(r"\b[XYxyzijA]\b", lambda found: names[found[0]], law)
        while call := list(re.finditer(r"\b[FGHP]\(", text))[-1:]:
            start = call[0].start()
            arguments, end = _arguments(text, start + 2)
            body = bodies[text[start]]
            for place, argument in enumerate(arguments, 1):
                body = body.replace(f"<{place}>", argument)
            text = text[:start] + body + text[end:]
        return f"({text})"

    def conclusion(self):
        roll = self.draw.randrange(100)
        if roll < 35:
            return self.condition((), self.draw.randint(2, 3))
        if roll < 50:
            axis = self.draw.choice([axis for axis in self.axes if len(axis) == 1])
            law = self.binder("for_all", axis, (), self.law, 0)
        else:
            law = self.law()
        return self.draw.choice(near_misses(law) or [law]) if self.draw.random() < 0.35 else law

    def use(self, used, scope):
        """A use of another writer's lemma, and a call of its `said` on the same arguments."""
        draw, on = self.draw, {(2,): (2,)}
        if (2,) not in self.axes:
            self.lines.append("pair = Prior.uniform(2)")
            self._keep(Table("pair", "Prior", ((2,),)))
        # A lemma cannot take argmax_over of a product of sizes.
        simple = any("argmax" in line for line in used.lines) or len(scope) > 0
        for axis in used.axes:
            on.setdefault(axis, draw.choice([a for a in self.axes if len(a) == 1 or not simple]))
        arguments = [f"r={self.number(scope, 1)}"]
        for name, kind, own in used.variables:
            axes = tuple(on[axis] for axis in own)
            ready = [t.name for t in self.tables if (t.kind, t.axes) == (kind, axes)]
            made = self.prior(axes[0], scope) if kind == "Prior" else self.tabulated(*axes, scope)
            arguments.append(f"{name}={draw.choice([*ready, *ready, made])}")
        return f"use(used, {', '.join(arguments)})", f"said({', '.join(arguments)})"

    def function(self, name):
        body = "".join(f"    {line}\n" for line in self.lines)
        return f"def {name}({', '.join(self.domains)}):\n{body}"

    def declaration(self):
        return f"lemma({', '.join(f'{name}={domain}' for name, domain in self.domains.items())})"


def _arguments(text, start):
    """Those of the call whose bracket opens before `start`, and where it ends."""
    depth, arguments = 0, []
    for place in range(start, len(text)):
        if not depth and text[place] in ",)":
            arguments.append(text[start:place].strip())
            start = place + 1
            if text[place] == ")":
                break
        else:
            depth += (text[place] in "([") - (text[place] in ")]")
    return arguments, start


def _used_lemma(draw):
    writers = (Writer(draw, ["a", "b"]) for _ in itertools.count())
    writer = next(w for w in writers if all(len(table.axes) < 3 for table in w.variables))
    writer.lines.append(f"return {writer.conclusion()}")
    return writer


def random_source(seed):
    """It defines the lemma `stated`, and perhaps a lemma `used` that this uses."""
    draw, before = random.Random(f"general lemma {seed}"), ""
    writer = Writer(draw, draw.choice([["n"], ["n", "m"], ["n", "m"], ["n", "m", "k"]]))
    for _ in range(draw.randrange(3)):
        writer.derive()
    if draw.randrange(100) < 25:
        used = _used_lemma(draw)
        before = f"{used.function('said')}\nused = {used.declaration()}(said)\n\n"
        axes = [writer.axis(()) for _ in range(draw.choice([0, 0, 1, 1, 2]))]
        scope = tuple((writer.fresh(axis), axis) for axis in axes if turns(axis) <= 4)
        step, conclusion = writer.use(used, scope)
        step += " or 0" * bool(scope)
        for name, axis in reversed(scope):
            step = f"sum_over({writer.axes[axis]}, lambda {name}: {step})"
            conclusion = f"for_all({writer.axes[axis]}, lambda {name}: {conclusion})"
        writer.lines.append(step)
        if draw.random() < 0.35:
            conclusion = draw.choice(near_misses(conclusion) or [conclusion])
    else:
        conclusion = writer.conclusion()
    for _ in range(draw.choice([0, 0, 0, 1, 1, 2])):
        step = draw.choice(["assume", "assume", "assume", "require"])
        given = writer.law() if step == "require" else writer.condition((), draw.randint(1, 2))
        writer.lines.append(f"{step}({given})")
    writer.lines.append(f"return {conclusion}")
    return f"{before}@{writer.declaration()}\n{writer.function('stated')}"


_NEIGHBOURS = {
    " <= ": [" < ", " >= ", " == "],
    " >= ": [" > ", " <= "],
    " < ": [" <= "],
    " > ": [" >= "],
    " == ": [" != "],
    " + ": [" - "],
    " * ": [" + "],
    "sum_over": ["max_over"],
    "max_over": ["min_over", "sum_over"],
    "min_over": ["max_over"],
    "for_all": ["for_some"],
    "for_some": ["for_all"],
    "implies": ["iff"],
    "maximum": ["minimum"],
    "abs(": ["-abs("],
}


def near_misses(text):
    """The text with one operation or one index changed. An index that is put in is in scope."""
    found = []
    for old, news in _NEIGHBOURS.items():
        for each in re.finditer(rf"(?<!arg){re.escape(old)}", text):
            found += [text[: each.start()] + new + text[each.end() :] for new in news]
    for each in re.finditer(r"(?<!lambda )\b([a-z]+)\d+\b(?!:)", text):
        others = {
            name for name in _in_scope(text, each.start()) if name.rstrip("0123456789") == each[1]
        }
        news = sorted((others | {"0"}) - {each[0]})
        found += [text[: each.start()] + new + text[each.end() :] for new in news]
    return found


def _in_scope(text, place):
    for binder in re.finditer(r"lambda ([\w, ]+):", text[:place]):
        if _arguments(text, binder.end())[1] > place:
            yield from binder[1].split(", ")
