"""Shannon-type claims, beside psitip in one run: python benchmarks/shannon.py [ROW ...]

Exits with 1 if a target is missed. docs/performance.md has the method and the current figures.
"""

import argparse
import itertools
import json
import random
import shlex
import subprocess
import sys
import time
from collections import Counter
from typing import NamedTuple

from timing import QIFPROOF, report, side_by_side, timed

from qifproof.itip.claims import claim_of
from qifproof.itip.reading import read
from qifproof.verification.results import PASSING
from qifproof.verification.runner import verify

NAMES = "ABCDUVWZ"
SECONDS_FOR_THE_REST = 5  # for a claim that psitip does not prove, which has no target
TARGETS = {4: 1.5, 8: 3}  # times psitip's time, by the number of variables
PSITIP_PROGRAM = """
from psitip import H, I, indep, markov, rv

{names} = rv("{names}")
for region in [{regions}]:
    print(bool(region))
"""


class Text(NamedTuple):
    """The same thing for both programs. Neither text is made from the other."""

    ours: str
    psitip: str


class Case(NamedTuple):
    claim: Text
    given: tuple[Text, ...] = ()

    @property
    def arguments(self):
        return [self.claim.ours, *(part for each in self.given for part in ("--given", each.ours))]

    @property
    def region(self):
        hypotheses = " & ".join(f"({each.psitip})" for each in self.given)
        return f"({hypotheses}) >> ({self.claim.psitip})" if self.given else self.claim.psitip


def listed(groups, ours, psitip):
    """A group is a string with a letter for each variable."""
    return Text(
        ours.join(",".join(group) for group in groups),
        psitip.join("+".join(group) for group in groups),
    )


def measure(*groups, given=""):
    letter, (ours, psitip) = "H" if len(groups) == 1 else "I", listed(groups, ";", " & ")
    if given:
        ours, psitip = f"{ours}|{','.join(given)}", f"{psitip} | {'+'.join(given)}"
    return Text(f"{letter}({ours})", f"{letter}({psitip})")


def at_most(left, right):
    """Each side has pairs of a coefficient and a measure."""

    def side(terms, dialect):
        return " + ".join(f"{c}*{text[dialect]}".removeprefix("1*") for c, text in terms) or "0"

    return Text(*(f"{side(left, dialect)} <= {side(right, dialect)}" for dialect in (0, 1)))


def markov_chain(*groups):
    ours, psitip = listed(groups, "/", ", ")
    return Text(ours, f"markov({psitip})")


def mutually_independent(*groups):
    ours, psitip = listed(groups, ".", ", ")
    return Text(ours, f"indep({psitip})")


def function(value, of):
    return Text(listed([value, of], ":", "").ours, f"{measure(value, given=of).psitip} == 0")


def some_groups(chance, names, count):
    """So many disjoint groups, none empty, and a condition from the variables that are left."""
    shuffled = chance.sample(names, len(names))
    groups, condition = shuffled[:count], ""
    for name in shuffled[count:]:
        use = chance.random()
        if use < 0.35:
            groups[chance.randrange(count)] += name
        elif use < 0.7:
            condition += name
    return groups, condition


def in_joint_entropies(left, right, given):
    """The coefficients of I(left; right | given). With `left` for `right`, it is an entropy."""
    coefficients = Counter()
    for group, sign in (left, 1), (right, 1), (left + right, -1), ("", -1):
        coefficients["".join(sorted({*group, *given}))] += sign
    return coefficients


def some_constraint(chance, names):
    """With the arguments of a mutual information that it makes 0."""
    kind = chance.choice(["chain", "chain", "independence", "function"])
    if kind == "chain":
        groups, _ = some_groups(chance, names, chance.randint(3, len(names)))
        middle = chance.randrange(1, len(groups) - 1)
        return markov_chain(*groups), (groups[0], groups[-1], groups[middle])
    if kind == "independence":
        groups, _ = some_groups(chance, names, chance.randint(2, 3))
        return mutually_independent(*groups), (groups[0], groups[1], "".join(groups[2:]))
    (value, argument), more = some_groups(chance, names, 2)
    return function(value, argument), (value, value, argument + more)


def some_basic_quantity(chance, names):
    """The arguments of a mutual information, or of an entropy."""
    groups, given = some_groups(chance, names, chance.choice([1, 2, 2, 2]))
    return groups[0], groups[-1], given


def disguised_sum(chance, names, zeros, *, spoiled):
    """Basic inequalities, less what the constraints make 0, in joint entropies that partly cancel.

    It is true. One that is `spoiled` has a basic quantity subtracted, and may still be.
    """
    count = chance.randint(2, 5)
    parts = [(chance.randint(1, 3), some_basic_quantity(chance, names)) for _ in range(count)]
    parts += [(-chance.randint(1, 3), zero) for zero in zeros]
    if spoiled:
        parts.append((-chance.randint(1, 3), some_basic_quantity(chance, names)))
    total = Counter()
    for weight, arguments in parts:
        total.update({group: weight * c for group, c in in_joint_entropies(*arguments).items()})
    terms = [(c, measure(group)) for group, c in sorted(total.items()) if c and group]
    if terms:
        return at_most([(-c, m) for c, m in terms if c < 0], [(c, m) for c, m in terms if c > 0])
    return None


def guess(chance, names):
    """A comparison of a few measures, as a user might wonder about."""

    def side(count):
        each = (some_groups(chance, names, chance.choice([1, 2, 2])) for _ in range(count))
        return [(chance.choice([1, 1, 2]), measure(*groups, given=given)) for groups, given in each]

    return at_most(side(chance.randint(1, 2)), side(chance.randint(1, 3)))


def random_cases(seed):
    """Distinct ones, in three to six variables by turns. A case names all of its variables."""
    chance, seen = random.Random(seed), set()
    while True:
        names = NAMES[: 3 + len(seen) % 4]
        constraints = [
            some_constraint(chance, names) for _ in range(chance.choice([0, 0, 1, 1, 2]))
        ]
        kind = chance.choices(["true", "spoiled", "guess"], weights=[5, 2, 3])[0]
        if kind == "guess":
            claim = guess(chance, names)
        else:
            zeros = [zero for _, zero in constraints]
            claim = disguised_sum(chance, names, zeros, spoiled=kind == "spoiled")
        case = Case(claim, tuple(text for text, _ in constraints))
        if claim and case not in seen and set(names) <= set("".join(case.arguments)):
            seen.add(case)
            yield case


def psitip_program(cases):
    regions = ", ".join(case.region for case in cases)
    return PSITIP_PROGRAM.format(names=", ".join(NAMES), regions=regions)


def answers(options):
    cases = list(itertools.islice(random_cases(options.seed), options.cases))
    python, program = [options.python, "-W", "ignore"], psitip_program(cases)
    # On standard input, as it may be too long for a command line.
    printed = subprocess.run(python, input=program, stdout=subprocess.PIPE, text=True, check=True)
    theirs = [line == "True" for line in printed.stdout.split()]
    started, same, rest = time.perf_counter(), 0, Counter()
    for case, is_proved in zip(cases, theirs, strict=True):
        claim = claim_of(read(case.claim.ours, [each.ours for each in case.given]))
        limit = {} if is_proved else {"timeout": SECONDS_FOR_THE_REST}
        result = verify(claim, fresh=True, **limit)
        is_complete = result.as_expected(strict=True)
        if is_proved:
            same += is_complete
        else:
            rest[result.label] += 1
        if not (is_complete if is_proved else result.verdict == "refuted"):
            print(f"        psitip: {is_proved}; {result.label}, {result.shown_checks}")
            print(f"          qifproof prove {shlex.join(case.arguments)}", flush=True)
    constrained = sum(bool(case.given) for case, yes in zip(cases, theirs, strict=True) if yes)
    others = ", ".join(f"{count} {label}" for label, count in rest.most_common()) or "none"
    figure = (
        f"psitip proves {sum(theirs)} of {len(cases)}, {constrained} of them under constraints; "
        f"{same} of those pass all four checks. The rest: {others}. "
        f"{time.perf_counter() - started:.0f} s in all"
    )
    return report(figure, "all that psitip proves", same == sum(theirs) and not rest["conflict"])


def timed_cases(count):
    """Known results, by name, in this many variables."""
    names = NAMES[:count]
    first, *middle, last = names
    all_but_one = [(1, measure(names.replace(name, ""))) for name in names]
    sources = names[:-1]
    return {
        "data processing": Case(
            at_most([(1, measure(first, last))], [(1, measure(*middle[:2]))]),
            (markov_chain(*names),),
        ),
        "Han's inequality": Case(at_most([(count - 1, measure(names))], all_but_one)),
        "independent sources": Case(
            at_most([(1, measure(name, last)) for name in sources], [(1, measure(sources, last))]),
            (mutually_independent(*sources),),
        ),
        "a function of a chain": Case(
            at_most([(1, measure(first, last))], [(1, measure(first, middle[0]))]),
            (markov_chain(*sources), function(last, middle[-1])),
        ),
    }


def speed(options):
    met = True
    for count, target in TARGETS.items():
        for name, case in timed_cases(count).items():
            ours, theirs = (
                [*QIFPROOF, "prove", *case.arguments],
                [options.python, "-c", psitip_program([case])],
            )
            seconds, others, runs = side_by_side(ours, theirs, options.repeats)
            [entry] = json.loads(timed(*ours, "--json")[1].stdout)["claims"]
            is_complete = entry["certified"] and entry["checks"] == PASSING
            agreed = timed(*theirs)[1].stdout.split() == ["True"]
            proved = is_complete and agreed and not any(done.returncode for done in runs)
            figure = (
                f"{name}, {count} variables: {seconds:.2f} s, {seconds / others:.2f}× psitip's "
                f"{others:.2f} s{'' if proved else ', but not both prove it in full'}"
            )
            met &= report(figure, f"at most {target}×", proved and seconds <= target * others)
    return met


ROWS = {row.__name__: row for row in (answers, speed)}

if __name__ == "__main__":
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("rows", nargs="*", metavar="ROW", help=", ".join(ROWS))
    arguments.add_argument("--cases", type=int, default=200, help="random claims to compare")
    arguments.add_argument("--seed", type=int, default=0)
    arguments.add_argument("--repeats", type=int, default=5, help="timed runs of each command")
    arguments.add_argument("--python", default=sys.executable, help="the one that has psitip")
    options = arguments.parse_args()
    if unknown := [name for name in options.rows if name not in ROWS]:
        arguments.error(f"there is no row {unknown[0]}; choose from {', '.join(ROWS)}")
    results = [ROWS[name](options) for name in options.rows or ROWS]
    sys.exit(0 if all(results) else 1)
