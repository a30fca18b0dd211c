"""Random lemmas. Each hazard can be switched on alone, so that a failure names its kind."""

import re
from fractions import Fraction

import qifproof as q
from qifproof.lemmas.tracing import trace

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
