"""What is printed of random variables, evaluated from the outcomes of their law."""

import math
import re
from collections import Counter

from qifproof.rv import P, RandomVariable, law

TOLERANCE = 1e-9


class LawReader:
    """`known` has the random variables by their printed names. Each method reads plain text."""

    def __init__(self, known):
        self.known = known
        self.variables = {k: v for k, v in known.items() if isinstance(v, RandomVariable)}

    def group(self, said):
        """None unless it names random variables alone."""
        names = re.findall(r"[^\s(),]+", said)
        return [self.variables[n] for n in names] if self.variables.keys() >= {*names} else None

    def masses(self, variables):
        found = Counter()
        for outcome, probability in variables[0].law.support.items():
            found[tuple(outcome[variable.place] for variable in variables)] += probability
        return found

    def entropy(self, variables):
        return -sum(p * math.log(p) for p in self.masses(variables).values()) if variables else 0.0

    def information(self, left, right, given):
        both = self.entropy(left + given) + self.entropy(right + given)
        return both - self.entropy(left + right + given) - self.entropy(given)

    def quantity(self, said):
        """What stands in the brackets of H(X | Z) or I(X;Y | Z), or else None."""
        pair, _, given = said.partition(" | ")
        groups = [self.group(each) for each in (*(pair.split(";") * 2)[:2], given)]
        return None if None in groups else self.information(*groups)

    def condition(self, said):
        """The truth of an independence, a chain, a function or full support; or else None."""
        if said.endswith(" has no zeros"):
            variables = self.group(re.sub(r"^P_?|[{}]| has no zeros", "", said))
            return len(self.masses(variables)) == math.prod(each.axis.size for each in variables)
        if " → " in said:
            links = list(map(self.group, said.split(" → ")))
            pasts = [[v for link in links[:k] for v in link] for k in range(len(links))]
            triples = [(pasts[k], links[k + 1], links[k]) for k in range(1, len(links) - 1)]
            return all(self.information(*triple) < TOLERANCE for triple in triples)
        for pattern, quantity in (" ⊥ ", ";"), (" is a function of ", " | "), (" is constant", ""):
            if pattern in said:
                return self.quantity(said.replace(pattern, quantity)) < TOLERANCE
        return None

    def table(self, below):
        """P_{X,(Y,Z)}, P_{Y|X} or P_{Y|X=x}, from its subscript."""
        ours, _, given = below.partition("|")
        groups = map(self.group, re.findall(r"\([^)]*\)|[^,()]+", ours))
        return law(*groups, given=self.events(given) if "=" in given else self.group(given) or None)

    def events(self, said):
        """X = x, Y ≠ Z."""
        found = []
        for name, sign, other in re.findall(r"([^\s,=≠]+) ?([=≠]) ?([^\s,]+)", said):
            variable, value = self.variables[name], self.known.get(other, other)
            value = value if isinstance(value, RandomVariable) else int(value)
            found.append(variable == value if sign == "=" else variable != value)
        return found

    def probability(self, said):
        """What stands in the brackets of P(Y = y | X = x). A quotient by 0 counts as 0."""
        ours, _, given = said.partition(" | ")
        whole = P(*self.events(given)) if given else 1
        return P(*self.events(ours), *self.events(given)) / whole if whole else 0

    def outcomes(self, given):
        """The variables' values in each outcome that meets the events, with its probability."""
        variables = list(self.variables.values())
        found = []
        for outcome in self.masses(variables):
            exactly = [each == value for each, value in zip(variables, outcome, strict=True)]
            if mass := P(*exactly, *self.events(given)):
                found.append((dict(zip(self.variables, outcome, strict=True)), mass))
        return found

    def mass(self, below, letters, indices):
        """Without a subscript, the letters of the indices name the variables."""
        names = below or ",".join(letter.rstrip("′").upper() for letter in letters)
        return self.masses(self.group(names))[tuple(indices)]
