"""Evaluates a printed proof on numbers. It knows the notation, and nothing of how it was made."""

import math
import operator
import re
from fractions import Fraction
from functools import partial
from itertools import product

import qifproof as q
from qifproof.kernel.tables import Table
from qifproof.logic.reals import Real
from qifproof.notation.layout import (
    Atom,
    Binder,
    Choice,
    Fenced,
    Matrix,
    Quotient,
    Radical,
    Row,
    Script,
)
from qifproof.notation.text import text

from .law_reader import LawReader
from .measure_reader import INDEXED, in_floats, is_private, overlaps, power

TOLERANCE, ROUNDING = 1e-9, 1e-13
RELATIONS = {"≤": (-1, 0), "<": (-1,), "≥": (0, 1), ">": (1,), "=": (0,), "≠": (-1, 1)}
BINDERS = {
    "Σ": sum, "max": max, "min": min, "∀": all, "∃": any,
    "argmax": lambda values: values.index(max(values)),
    "argmin": lambda values: values.index(min(values)),
}  # fmt: skip


class FalseLine(AssertionError):
    pass


def divided(top, bottom, if_zero=0):
    return (top if isinstance(top, float) else Fraction(top)) / bottom if bottom else if_zero


def log(x):
    return math.log(x) if x > 0 and x != 1 else 0


def prior(p):
    return p if isinstance(p, Table) else q.Prior(p)


def tensor(*tables):
    return q.tensor(*map(prior, tables))


def cascade(left, right):
    if isinstance(right, list):
        right = q.Channel(right)
    if isinstance(left, list) and isinstance(left[0], list):
        left = q.Channel(left)
    return (
        q.cascade(left, right) if isinstance(left, q.Channel) else q.pushforward(prior(left), right)
    )


OPERATORS = {
    "·": cascade, "‖": q.parallel, "⊗": tensor, "+": operator.add, "−": operator.sub,
    "▷": lambda p, c: q.Joint.from_channel(prior(p), q.Channel(c)),
}  # fmt: skip
FUNCTIONS = {
    "max": max, "min": min, "ratio": divided, "log": log, "exp": math.exp, "𝟙": int,
    "xlogy": lambda x, y: x * log(y), "H": q.entropy, "H_{X|Y}": q.conditional_entropy,
    "I": lambda j: q.mutual_information(as_joint(j)), "KL": q.kl_divergence, "χ²": q.chi_squared,
    "TV": q.total_variation, "η": lambda c: q.dobrushin(q.Channel(c)),
    "β^*": q.bayes_security, "lift": q.lift,
    "mix": q.mix, "k_LDP": q.ldp_ratio,
    "RR": lambda n, k: q.randomized_response(int(n), Fraction(k)),
    "Δ_SP": q.parity_gap, "Δ_EOpp": q.equal_opportunity_gap, "PPV": q.positive_predictive_value,
    "FPR": q.false_positive_rate, "FNR": q.false_negative_rate, "NPV": q.negative_predictive_value,
    "prior": lambda j: as_joint(j).prior, "channel": lambda j: as_joint(j).channel,
    "marginal": lambda j: j.marginal, "weights": lambda j: j.weights,
    "within": lambda j, k: j.given(int(k)), "confusion": lambda j, k: j.confusion(int(k)),
    "Hel²": q.squared_hellinger, "JS": q.jensen_shannon,
}  # fmt: skip


def as_joint(rows):
    return rows if isinstance(rows, Table) else q.Joint(rows)


def as_system(rows):
    return (
        rows
        if isinstance(rows, Table)
        else q.Joint(rows)
        if sum(map(sum, rows)) == 1
        else q.Channel(rows)
    )


def tokens(layout):
    if not isinstance(layout, Row):
        return [layout]
    found = []
    for part in (token for each in layout.parts for token in tokens(each) if text(token)):
        if isinstance(part, Atom) and part.kind == "tight" and part.text.startswith("′"):
            found[-1] = Atom("name", text(found[-1]) + part.text)
        elif part in (Atom("tight", "+"), Atom("tight", "−")):
            found.append(Atom("infix", part.text))
        else:
            found.append(part)
    return found


def split(parts, *separators):
    pieces = [[]]
    for part in parts:
        if isinstance(part, Atom) and part.text in separators:
            pieces.append([])
        else:
            pieces[-1].append(part)
    return pieces


def said(parts):
    return "".join(map(text, parts))


def is_a_law(head):
    return text(head.base if isinstance(head, Script) else head) == "P"


def compare(left, right):
    if isinstance(left, Table | list | tuple):
        return int(any(compare(a, b) for a, b in zip(left, right, strict=True)))
    gap = left - right
    is_rounding = isinstance(gap, float) and abs(gap) < max(TOLERANCE, abs(left) * ROUNDING)
    return 0 if is_rounding else (gap > 0) - (gap < 0)


def entry(table, indices):
    if not indices:
        return table
    first, *rest = indices
    return [entry(row, rest) for row in table] if first is ... else entry(table[int(first)], rest)


class Formula:
    """The value of some tokens. `known` has each name's value; `sizes`, each letter's size."""

    def __init__(self, parts, known, sizes):
        self.rest, self.known, self.sizes = list(parts), known, sizes
        self.law = LawReader(known)

    def of(self, layout, **more):
        parts = layout if isinstance(layout, list) else tokens(layout)
        inner = Formula(parts, self.known | more, self.sizes)
        value = inner.condition()
        assert not inner.rest, f"{said(inner.rest)!r} is left of {said(parts)}"
        return float(value) if isinstance(value, Real) else value

    def take(self, kind, *texts):
        first = self.rest[0] if self.rest else None
        if isinstance(first, Atom) and first.kind == kind and first.text in texts:
            return self.rest.pop(0).text
        return None

    def bound(self, binder, body):
        below, *guards = split(tokens(binder.below), ": ", " with ")
        pairs = [said(each).partition("<")[::2] for each in split(below, ",")]
        sizes = [int(self.known.get(size or self.sizes[letter], size)) for letter, size in pairs]
        letters = [letter for letter, _ in pairs]
        each = (dict(zip(letters, at, strict=True)) for at in product(*map(range, sizes)))
        kept = (at for at in each if all(self.of(guard, **at) for guard in guards))
        return BINDERS[binder.sign]([self.of(body, **at) for at in kept])

    def condition(self):
        if isinstance(self.rest[0], Binder) and self.rest[0].quantifier:
            (binder, *body), self.rest = self.rest, []
            return self.bound(binder, body)
        left = self.junction()
        if sign := self.take("infix", "⇒", "⇔"):
            right = self.condition()
            return (right or not left) if sign == "⇒" else left == right
        return left

    def junction(self):
        left = self.relation()
        while sign := self.take("infix", "∧", "∨"):
            right = self.relation()
            left = (left and right) if sign == "∧" else (left or right)
        return left

    def relation(self):
        [own, *_] = split(self.rest, "∧", "∨", "⇒", "⇔")
        atoms = [part.text for part in own if isinstance(part, Atom)]
        if {"⊥", "→", " is a function of ", " is constant", " has no zeros"} & {*atoms}:
            del self.rest[: len(own)]
            return self.law.condition(said(own))
        left, truths = self.sum(), []
        if self.take("words", " overlaps "):
            return overlaps(left, self.sum())
        if self.take("words", " is "):
            return self.privacy(left)
        if self.take("infix", "∈"):
            self.take("name", "𝔻")
            return q.is_distribution(left)
        if self.take("infix", "≪"):
            return q.is_dominated(left, self.sum())
        while sign := self.take("infix", *RELATIONS):
            right = self.sum()
            truths.append(compare(left, right) in RELATIONS[sign])
            left = right
        return all(truths) if truths else left

    def privacy(self, channel):
        """What follows "C is": ε-LDP, or (ε, δ)-DP for adj."""
        level, *_ = split(self.rest, "-LDP", "-DP")
        del self.rest[: len(level) + 1]
        level = tokens(level[0].body) if isinstance(level[0], Fenced) else level
        epsilon, *delta = map(self.of, split(level, ","))
        adjacent = self.factor() if self.take("words", " for ") else None
        return is_private(channel, math.exp(epsilon), *delta, adjacent=adjacent)

    def sum(self):
        left = -self.product() if self.take("mark", "−") else self.product()
        while sign := self.take("infix", *OPERATORS):
            left = OPERATORS[sign](left, self.product())
        return left

    def product(self):
        left = self.factor()
        while self.rest and getattr(self.rest[0], "kind", "") not in ("infix", "words"):
            self.take("mark", "·")
            left = (divided if self.take("tight", "/") else operator.mul)(left, self.factor())
        return left

    def factor(self):
        if self.take("mark", "¬"):
            return not self.factor()
        first = self.rest.pop(0)
        if isinstance(first, Binder):
            body, self.rest = self.rest, []
            end = next(
                (k for k, p in enumerate(body) if isinstance(p, Atom) and p.kind == "infix"),
                len(body),
            )
            assert said(body[end : end + 1]) not in (" + ", " − "), "its scope is not clear"
            self.rest = body[end:]
            return self.bound(first, body[:end])
        value = self.called(first) if self.rest and isinstance(self.rest[0], Fenced) else None
        value = self.atom(first) if value is None else value
        while self.rest and isinstance(self.rest[0], Fenced) and self.rest[0].fences == "[]":
            places = split(tokens(self.rest.pop(0).body), ",")
            value = entry(value, [... if said(at) == "·" else self.of(at) for at in places])
        return float(value) if isinstance(value, Real) else value

    def of_the_law(self, head, body):
        """H(X | Y), I(X;Y | Z), P(x,y) or P_{X,Y}(x,y); or else None."""
        if text(head) in ("H", "I") and "; base " not in text(body):
            return self.law.quantity(text(body))
        if not is_a_law(head):
            return None
        if text(head) == "P" and {"=", "≠"} & set(text(body)):
            return self.law.probability(text(body))
        below, indices = text(head)[2:].strip("{}"), split(tokens(body), ",")
        return self.law.mass(below, map(said, indices), [int(self.of(i)) for i in indices])

    def mean(self, body):
        """What stands in the brackets of E[f(X) | Y = y]. A quotient by 0 counts as 0."""
        quantity, *given = split(tokens(body), " | ", "|")
        outcomes = self.law.outcomes(said(given[0]) if given else "")
        total = sum(mass * self.of(quantity, **values) for values, mass in outcomes)
        return divided(total, sum(mass for _, mass in outcomes))

    def called(self, head):
        if self.law.variables and (text(head), self.rest[0].fences) == ("E", "[]"):
            return self.mean(self.rest.pop(0).body)
        if self.law.variables and self.rest[0].fences == "()":
            value = self.of_the_law(head, self.rest[0].body)
            if value is not None:
                self.rest.pop(0)
                return value
        function = self.known.get(text(head)) or (
            None if text(head) in self.known else self.measure(head)
        )
        if not callable(function):
            return None
        fenced = self.rest.pop(0)
        if "; base " in map(text, tokens(fenced.body)):
            body, base = split(tokens(fenced.body), "; base ")
            return self.of([head, Fenced(Row(tuple(body)))]) / log(self.of(base))
        between = (",", "; ", " for ", *["‖"] * text(head).startswith(("KL", "χ", "E_", "D_")))
        arguments = [self.of(each) for each in split(tokens(fenced.body), *between)]
        return (
            function(*arguments, fences=fenced.fences)
            if text(head)[0] == "V" and text(head) not in self.known
            else in_floats(function)(*arguments)
        )

    def measure(self, head):
        if text(head) in FUNCTIONS:
            return FUNCTIONS[text(head)]
        if isinstance(head, Script) and not head.raised and text(head.base) in INDEXED:
            return partial(INDEXED[text(head.base)], self.of(head.script))
        if not re.match(r"(V|ℒ|ℳℒ|E|L?DP)([_^₀-₉]|$)", text(head)):
            return None
        above, below = "", []
        while isinstance(head, Script):
            if head.raised:
                above = text(head.script)
            else:
                below = [self.of(each) for each in split(tokens(head.script), ",")]
            head = head.base
        gain = q.Gain(below[0]) if below and text(head) in "Vℒ" else None

        def vulnerability(table, fences):
            if fences == "()":
                return q.vulnerability(prior(table), gain)
            after = q.max_case_vulnerability if above else q.posterior_vulnerability
            return after(as_joint(table), gain)

        return {
            "V": vulnerability,
            "ℒ": lambda j: q.g_flow(as_joint(j), gain, "+" in above, "max" in above),
            "ℳℒ": lambda system: q.capacity(as_system(system), additive=above == "+"),
            "E": lambda p, r: q.hockey_stick(p, r, *map(Fraction, below)),
            "LDP": lambda channel: is_private(channel, *below),
            "DP": lambda channel, adjacent: is_private(channel, *below, adjacent=adjacent),
        }.get(text(head))

    def atom(self, part):
        if text(part) in self.known:
            return self.known[text(part)]
        if self.law.variables and is_a_law(part):
            return self.law.table(text(part.script))
        match part:
            case Atom("number", digits):
                return Fraction(digits)
            case Atom("words", "true" | "false" as truth):
                return truth == "true"
            case Atom("name", "e"):
                return math.e
            case Fenced(body, "{}"):
                pairs = (each for each in tokens(body) if isinstance(each, Fenced))
                return {tuple(map(int, text(pair.body).split(","))) for pair in pairs}
            case Fenced(body, "||"):
                return abs(self.of(body))
            case Fenced(body, "[]"):
                return [self.of(each) for each in split(tokens(body), ",")]
            case Fenced(body):
                return self.of(body)
            case Quotient(top, bottom):
                return divided(self.of(top), self.of(bottom))
            case Radical(body):
                return math.sqrt(max(self.of(body), 0))
            case Choice(then, condition, otherwise):
                return self.of(then if self.of(condition) else otherwise)
            case Matrix(rows):
                entries = [list(map(self.of, row)) for row in rows]
                return entries if entries[1:] else entries[0]
            case Script(base, Atom(_, "T"), True):
                return as_joint(self.of(base)).T
            case Script(base, Atom(_, exponent), True):
                return self.of(base) ** int(exponent)
            case Script(base, exponent, True):
                return power(self.of(base), self.of(exponent))
            case Script(Fenced(body, "[]"), indices, False):
                return self.family(
                    body, [said(each).split("<") for each in split(tokens(indices), ",")]
                )
            case Script(base, Atom(_, index), False):
                return entry(self.of(base), index.split(","))
        raise AssertionError(f"{text(part)} has no meaning")

    def family(self, body, ranges, **at):
        if not ranges:
            return self.of(body, **at)
        (letter, size), *rest = ranges
        return [self.family(body, rest, **at, **{letter: k}) for k in range(self.known[size])]


class Page:
    """One reading of a proof: at a point, and with some value for each index that is left free."""

    def __init__(self, known, sizes, rng):
        self.known, self.sizes, self.rng, self.checked = dict(known), sizes, rng, 0
        self.known |= {letter: rng.randrange(known[size]) for letter, size in sizes.items()}

    def value(self, parts, **more):
        return Formula([], self.known, self.sizes).of(parts, **more)

    def define(self, formula):
        parts = tokens(formula)
        if " be " not in text(formula):
            for each in split(parts, " and ", ", "):
                self.equate(split(each, " for ")[0])
            return
        place = next(k for k, part in enumerate(parts) if text(part).startswith(" be "))
        head, rest = parts[:place], parts[place:]
        if "any" in text(rest[0]):
            for name, *_ in split(head, ","):
                index = self.rng.randrange(self.known[self.sizes[text(name)[0]]])
                self.known[text(name)] = (lambda *_, index=index: index) if _ else index
        elif "some" in text(rest[0]):
            _, letter, _, *wanted, _ = rest
            self.bind(
                head,
                [Binder("argmax", letter), Atom("name", "𝟙"), Fenced(Row(tuple(wanted)), "[]")],
            )
        else:
            start = next(k for k, part in enumerate(rest) if text(part) == "of ") + 1
            earlier = []
            for name, case in zip(split(head, ","), split(rest[start:], "; "), strict=False):
                first = Row((*earlier, Fenced(Row(tuple(case)))))
                self.bind(name, [Atom("name", "𝟙"), Fenced(first, "[]")])
                earlier += [Atom("mark", "¬"), Fenced(Row(tuple(case))), Atom("infix", "∧")]

    def equate(self, parts):
        place = next(k for k, part in enumerate(parts) if text(part) in (" = ", " ⇔ "))
        head, meaning = parts[:place], parts[place + 1 :]
        if said(head) in self.known and isinstance(meaning[0], Matrix):
            letters = [letter for row in meaning[0].rows for letter in row]
            self.known |= zip(map(text, letters), self.known[said(head)].entries, strict=False)
        else:
            self.bind(head, meaning)

    def bind(self, head, meaning):
        *name, last = head
        if not (name and isinstance(last, Fenced)):
            self.known[said(head)] = self.value(meaning)
            return
        letters = list(map(said, split(tokens(last.body), ",")))
        if last.fences == "[]":
            ranges = [(letter, self.sizes[letter]) for letter in letters]
            self.known[said(name)] = Formula([], self.known, self.sizes).family(meaning, ranges)
        else:
            self.known[said(name)] = lambda *at: self.value(
                meaning, **dict(zip(letters, at, strict=True))
            )

    def holds(self, parts):
        return all(map(self.value, split(parts, " and ", ", ")))

    def read(self, lines):
        """Each line must hold, unless it is in a case or under an assumption that does not."""
        skipping = None
        for place, line in enumerate(lines):
            if (skipping is not None and line.depth >= skipping) or line.goes_on:
                continue
            skipping, parts = None, tokens(line.formula)
            for following in lines[place + 1 :]:
                if not following.goes_on:
                    break
                parts += tokens(following.formula)
            if line.lead == "Let":
                self.define(line.formula)
            elif "…" in said(parts):
                # A condition that is cut short cannot be read, nor can what rests on it.
                skipping = line.depth + (line.lead not in ("Assume", "Suppose"))
            elif line.lead in ("Assume", "Suppose"):
                skipping = None if self.holds(parts) else line.depth
            elif line.lead.startswith("Case"):
                skipping = None if self.holds(parts) else line.depth + 1
                if skipping is None and line.reason and text(line.reason).startswith("impossible"):
                    raise FalseLine(said(parts))
            elif said(parts) == "That is impossible":
                raise FalseLine(text(lines[place - 1].formula))
            elif not (
                isinstance(parts[0], Atom) and parts[0].kind == "words" and parts[0].text[0] != "f"
            ):
                self.checked += 1
                if not self.holds(parts):
                    raise FalseLine(said(parts))
