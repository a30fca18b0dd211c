"""Where Python makes a lemma say something else, the claim fails. Honest code is left alone."""

import json
import textwrap

import pytest
from click.testing import CliRunner

from qifproof import QifproofError, repair, verify
from qifproof.cli import main
from qifproof.lemmas.loading import select

HEAD = """import functools, itertools, numpy as np
{before}
@lemma(p=distributions(3), q=distributions(2), c=channels(2, 3), source=Work("A").states("L"))
def claim(p, q, c):
    (xs,) = p.axes
{body}
{after}"""


@pytest.fixture
def run():
    return lambda *words: CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)


@pytest.fixture
def lemma_file(write):
    """The text is the lemma's body, or with two `---` what stands before it, in it and after it."""

    def lemma_file(text):
        parts = text.split("\n---\n") if "---" in text else ["", text, ""]
        before, body, after = (part.strip("\n") for part in parts)
        return write(HEAD.format(before=before, body=textwrap.indent(body, "    "), after=after))

    return lemma_file


def marked_lines(path):
    lines = enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
    return [number for number, code in lines if code.endswith("# here")]


MISSTATED = {
    "nothing to prove": [
        "return True  # here",
        "return implies(len(p) == 2, p[0] > 1)  # here",
        "require(True)  # here\nreturn True",
        "return for_all(xs, lambda x: implies(x > 5, p[x] > 1))  # here",
    ],
    "no condition": [
        "goal = all_of(*[])  # here\nreturn goal",
        "return not_(all_of(p[0] > 0, any_of()))  # here",
        "Prior([q[1], q[0]])\nreturn all_of()  # here",
        "return all_of(p[0] <= 1, all_of(*(p[x] > 1 for x in range(3, 0))))  # here",
        "assume(*[])  # here\nreturn p[0] <= 1",
        "d = {0: iter(p)}\n"
        "return all_of(*(all_of(*(a <= k for a in d[0])) for k in (1, 0)))  # here",
    ],
    "Python decided": [
        "return all_of(p[0] <= 1, math.pi > 3)  # here",
        "return all_of(p[0] <= 1, implies(p[0] is p[1], p[0] > 1))  # here",
        "return all_of(p[0] <= 1, [p[0]] != (p[0],))  # here",
        "assume(capacity != 1)  # here\nreturn p[0] <= 1",
        "return all_of(p[0] <= 1, all(a > 1 for a in p[:0]))  # here",
        "EPS = 0.5\n---\nassume(EPS > 0)  # here\nreturn p[0] <= 1\n---\n",
        "n, m = 1, 3\nreturn where(n / m == Fraction(1, 3), 2, 1) * p[0] <= 1  # here",
        "from math import e\nreturn all_of(p[0] <= 1, e > 2)  # here",
    ],
    "not part of the claim": [
        "p[0] > 1  # here\nreturn p[0] <= 1",
        "for k in 0, 1:\n    ok = p[0] <= k  # here\nreturn ok",
        "is_ldp(c, 2)  # here\nreturn p[0] <= 1",
    ],
    "is an iterator": [
        "ps = iter(p)\nmass = sum(ps)\nreturn sum(ps) + p[0] <= mass  # here",
        "ps = (a for a in p)\nreturn all_of(*(k * sum(ps) <= 1 for k in (1, 9)))  # here",
        "ps = map(abs, p)\nreturn for_all(xs, lambda x: (1 + x) * sum(ps) <= 1)  # here",
        "ps, qs = iter(p), iter(q)\nreturn sum(ps) + sum(qs) + sum(ps) == 2  # here",
        "def twice(ps):\n    return sum(ps) + sum(ps)  # here\n"
        "---\nreturn twice(a for a in p) == 1\n---\n",
        "def pairs():\n    return zip(range(2), range(2))\n---\nboth = pairs()\n"
        "a = sum(c[i] for i in both)\nreturn a == a + sum(c[i] for i in both)  # here\n---\n",
    ],
    "was assigned again": [
        "k = 0\n---\nreturn p[0] <= k  # here\n---\nk = 1",
        "K = {'top': 0}\n---\nreturn p[0] <= K['top']  # here\n---\nK['top'] = 1",
        "KS = [0]\n---\nreturn p[0] <= KS[0]  # here\n---\nKS[0] = 1",
        "KS = [0]\n---\nreturn p[0] <= sum(KS)  # here\n---\nKS = [0, 1]",
        "k = None\n---\nreturn p[0] <= (k or 0)  # here\n---\nk = 1",
        "k = 0\n@named\ndef bound():\n    return k  # here\n"
        "---\nreturn p[0] <= bound()\n---\nk = 1",
        "def bound():\n    return 0\n---\nreturn p[0] <= bound()  # here\n"
        "---\ndef bound():\n    return 1",
    ],
    "after its loop has ended": [
        "fs = [lambda x: p[x] ** k for k in (1, 2)]  # here\n"
        "return sum_over(xs, fs[0]) == sum_over(xs, fs[1])",
        "fs = []\nfor k in 1, 2:\n    def f(x):\n        return p[x] ** k  # here\n"
        "    fs.append(f)\nreturn fs[0](0) == fs[1](0)",
        "fs = {k: lambda: p[k] for k in (0, 1)}  # here\nreturn fs[0]() == fs[1]()",
        "fs = []\nfor k in 1, 2:\n    top = k + 1\n    fs += [lambda: top]  # here\n"
        "return p[0] + fs[0]() >= 3",
        "sums = [(a**k for a in p) for k in (1, 2)]  # here\nreturn sum(sums[0]) == sum(sums[1])",
        "FS = [lambda a: a**k for k in (1, 2)]  # here\n"
        "---\nreturn FS[0](p[0]) == FS[1](p[0])\n---\n",
        "return all_of(*(f() <= 1 for f in [lambda: k * p[0] for k in (2, 1)]))  # here",
    ],
    "zip() stops at the shorter": [
        "assume(*(a == b for a, b in zip(q, p)))  # here\nreturn p[2] == 0",
        "assume(*(a == b for a, b in zip(p, q)))  # here\nreturn p[2] == 0",
        "return sum(a * b for a, b in zip(c[:, 0], c[0])) <= 2  # here",
        "return sum(a * row[0] for a, row in zip(p, c)) <= 1  # here",
        "return sum(map(lambda a, b: a * b, p, q)) <= 1  # here",
        "return sum(a * b for (_, a), b in zip(enumerate(p), reversed(q))) <= 1  # here",
        "return sum(p[x] * b for x, b in zip(xs, q)) <= 1  # here",
    ],
    "falls below 0": [
        "assume(for_all(xs, lambda x: p[x - 1] <= p[x]))  # here\nreturn p[0] == p[1]",
        "return sum_over(xs, lambda x: p[x] - p[x - 2]) == 0  # here",
        "return for_some(xs, lambda x: c[0, x - 1] >= c[0][x])  # here",
        "return sum_over(xs, lambda x: p[-x]) == 1  # here",
        "row = list(p)\nreturn for_some(xs, lambda x: row[x - 1] >= p[x])  # here",
        "def gain(x):\n    before = x - 1\n    return p[x] - p[before]  # here\n"
        "return sum_over(xs, gain) == 0",
        "return for_all(xs, lambda x: sum(p[: x - 1]) + p[0] <= 2)  # here",
        "assume(*(p[i - 1] <= p[i] for i in range(3)))  # here\nreturn p[0] == p[1]",
    ],
}


@pytest.mark.parametrize(
    ("words", "text"), [(words, text) for words, texts in MISSTATED.items() for text in texts]
)
def test_a_misstated_claim_fails_with_its_line(lemma_file, words, text):
    path = lemma_file(text)
    [claim] = select([str(path)])
    result = verify(claim)
    assert result.verdict == "misstated" and not result and not result.as_expected()
    assert [
        int(note.removeprefix(f"{path}:").partition(":")[0]) for note in result.notes
    ] == marked_lines(path)
    assert words in result.notes[0] and result.notes[0].startswith(f"{path}:")
    assert not any(result.evidence)


HONEST = [
    "Prior([q[1], q[0]])\nreturn True",
    "require(p[0] <= 1)\nreturn True",
    "return all_of(is_ldp(randomized_response(2, 3), 3), p[:] == p)",
    "return sum(where(i == j, p[i], 0) for i in range(3) for j in range(3)) == 1",
    "return sum(where(i == j, p[i], 0) for i, j in np.ndindex(3, 3)) == 1",
    "ok = True\nfor a in p:\n    ok = all_of(ok, a <= 1)\nreturn ok",
    "def near(i, j):\n    return abs(i - j) == 1\n---\n"
    "pairs = itertools.product(range(3), repeat=2)\n"
    "return all_of(*(implies(near(i, j), p[i] + p[j] <= 1) for i, j in pairs))\n---\n",
    "return all_of(*(all_of(*(p[i] + p[j] <= 1 for j in range(i))) for i in range(3)))",
    "ps = iter(q)\nreturn next(ps) + next(ps) == 1",
    "ps = zip(p, p)\nreturn sum(a * b for a, b in ps) <= 1",
    "ps = list(zip(p, p))\nreturn sum(a for a, _ in ps) == sum(b for _, b in ps)",
    "ps = iter(p)\nreturn (sum(ps) if len(p) > 2 else 2 * sum(ps)) == 1",
    "ps = iter(p)\na = sum(ps)\nps = iter(q)\nreturn sum(ps) == a",
    "ps = iter(p)\nps = list(ps)\nreturn sum(ps) == sum(ps)",
    "k = Fraction(3, 2)\n---\nreturn p[0] <= k\n---\nk = Fraction(3, 2)",
    "K = {'top': 1}\n---\nreturn p[0] <= K['top']\n---\nK['top'] = 1",
    "K = {}\n---\nK[0] = 1\nreturn p[0] <= K[0]\n---\n",
    "kept = None\ndef one():\n    global kept\n    kept = kept or 1\n    return kept\n"
    "---\nreturn p[0] <= one()\n---\n",
    "fs = [lambda x, k=k: p[x] ** k for k in (1, 2)]\n"
    "return sum_over(xs, fs[0]) >= sum_over(xs, fs[1])",
    "for k in 1, 2:\n    f = lambda x: p[x] ** k\n    require(sum_over(xs, f) <= 1)\nreturn True",
    "for k in 1, 2:\n    ps = (a**k for a in p)\n    require(sum(ps) <= 1)\nreturn True",
    "gs = [Gain.from_function(xs, xs, lambda w, x: k * p[x]) for k in (1, 2)]\n"
    "return gs[0][0, 0] <= gs[1][0, 0]",
    "def power(k):\n    return lambda a: a**k\nfs = [power(k) for k in (1, 2)]\n"
    "return fs[0](p[0]) >= fs[1](p[0])",
    "return sum(a * b for a, b in zip(p, p[1:])) <= 1",
    "return sum(a * b for a, b in zip(p[:2], q)) <= 1",
    "return sum(a * b for a, b in zip(c[0][1:], c[0])) <= 1",
    "return sum(a * b for a, b in zip(itertools.islice(p, 2), q)) <= 1",
    "return sum(a * b for a, b in itertools.product(p, q)) == 1",
    "return sum(a * b for a, b in itertools.zip_longest(p, q, fillvalue=0)) <= 1",
    "return sum(a * b for a in p for b in q) == sum(itertools.chain(p, q)) - 1",
    "return for_all(xs, lambda x: implies(x > 0, p[x - 1] + p[x] <= 1))",
    "return for_all(xs, lambda x: any_of(x == 0, p[x - 1] + p[x] <= 1))",
    "return sum_over(xs, lambda x: where(x >= 1, p[x - 1], 0)) <= 1",
    "return sum_over(xs, lambda x: p[x - 1] if x > 0 else 0) <= 1",
    "return sum_over(xs, lambda x: x * p[x - 1]) <= 2",
    "return sum_over(xs, lambda x: p[(x - 1) % 3]) == sum_over(xs, lambda x: p[-1 - x])",
    "return sum_over(xs, lambda x: p[~x]) == sum_over(xs, lambda x: p[-x - 1])",
    "return sum_over(xs, lambda x: (x - 1) ** 2 * p[x] + abs(x - 1) * p[-1]) <= 3",
    "return sum_over(xs, lambda x: sum(p[i] for i in range(x - 1))) <= 1",
    "return all_of(*(implies(i > 0, p[i - 1] + p[i] <= 1) for i in range(3)))",
    "return sum(p[i] for i in (0, -1)) <= 1",
]


@pytest.mark.parametrize("text", HONEST)
def test_honest_code_is_proved(lemma_file, text):
    [claim] = select([str(lemma_file(text))])
    result = verify(claim)
    assert (result.verdict, result.notes) == ("proved", ())


def test_a_hint_is_no_part_of_what_was_meant(write):
    text = """
        def steps(p):
            p[0] > 1
            return all_of(*(p[x - 1] <= 1 for x in range(2)), all_of())

        @lemma(p=distributions(2), by=steps)
        def claim(p):
            return p[0] <= 1
    """
    assert verify(*select([str(write(text))])).certified


@pytest.mark.parametrize(
    ("conclusion", "verdict"),
    [
        ("Fraction(1, 2) < 1", "proved"),
        ("all_of(*(Fraction(k, 3) < 1 for k in range(3)))", "proved"),
        ("all_of(*(Fraction(k) > 5 for k in range(3, 0)))", "misstated"),
        ("math.log(2) < 1", "misstated"),
    ],
)
def test_without_variables_python_may_decide_but_only_exactly(write, conclusion, verdict):
    [claim] = select([str(write(f"@lemma()\ndef claim():\n    return {conclusion}"))])
    assert verify(claim).verdict == verdict


def test_lemmas_made_in_a_loop_fail_but_for_the_last(write):
    text = """
        family = []
        for k in (Fraction(1, 2), 1):
            def below(x):
                return x <= k
            below.__name__ = f"below_{len(family)}"
            family.append(lemma(x=reals(0, 1))(below))
    """
    first, last = map(verify, select([str(write(text))]))
    assert (first.verdict, last.verdict) == ("misstated", "proved")


def test_a_misstated_claim_is_no_refutation_either(write):
    text = """
        @lemma(x=reals(0, 2), expect="refuted")
        def claim(x):
            x <= 1
            return x * x <= x
    """
    [claim] = select([str(write(text))])
    assert not verify(claim).as_expected() and not repair(claim)


def test_every_command_fails_on_it_though_its_statement_has_evidence(lemma_file, run, tmp_path):
    assert run("verify", lemma_file("return p[0] <= 1")).exit_code == 0
    path = lemma_file("p[0] > 1\nreturn p[0] <= 1")
    place = f"lemmas.py:{len(path.read_text(encoding='utf-8').splitlines()) - 1}: A condition made"
    for command in "verify", "replay", "mutate", "repair":
        done = run(command, path)
        assert done.exit_code == 1 and "misstated" in done.stdout, command
    assert run("export", path, "--coq", "-o", tmp_path / "coq").exit_code == 1
    assert not (tmp_path / "coq").exists()
    assert run("report", path, "-o", tmp_path / "site", "--quick").exit_code == 1
    page = (tmp_path / "site/claims/claim.html").read_text(encoding="utf-8")
    for output in *(run(command, path).stdout for command in ("verify", "replay", "show")), page:
        assert place in " ".join(output.split())
    audit = run("audit", path, "--json")
    assert (audit.exit_code, json.loads(audit.stdout)["rows"][0]["status"]) == (1, "unknown")


def test_a_misstated_lemma_cannot_be_used(write):
    text = """
        @lemma(x=reals(0, 1))
        def first(x):
            x > 1
            return x <= 1

        @lemma(y=reals(0, 1))
        def second(y):
            use(first, x=y)
            return y <= 2
    """
    assert verify(select([str(write(text))])[1]).verdict == "unknown"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("assume(is_ldp(c, Fraction(1, 2)))\nreturn capacity(c) == 1", "k is e\\^ε"),
        ("assume(is_ldp(c, 0, delta=Fraction(1, 9)))\nreturn capacity(c) == 1", "k is e\\^ε"),
        ("assume(is_ldp(c, log(2)))\nreturn capacity(c) == 1", "k is e\\^ε"),
        ("return capacity(randomized_response(2, '0.5')) <= 2 + p[0]", "k is e\\^ε"),
        ("return p[0] <= (((Prior.uniform(3)[0] + 1) ** 100) ** 100) ** 100", "100,000 bits"),
        ("return p[0] <= ((log(3) ** 100) ** 100) ** 100", "100,000 bits"),
        ("a = vulnerability(Prior.uniform(3))\nfor _ in range(40):\n    a = a * a + 1", "bits"),
        ("return p[0] <= 9**9**9", "100,000 bits"),
        ("N = 10\n---\nreturn p[0] <= Fraction(1, 3) ** -(N**N)\n---\n", "100,000 bits"),
        ("return vulnerability(Prior.uniform(10**9)) <= p[0]", "past the limit"),
        ("return capacity(randomized_response(10**5, 2)) <= p[0]", "past the limit"),
    ],
)
def test_what_cannot_be_meant_is_refused(lemma_file, text, words):
    with pytest.raises(QifproofError, match=words):
        verify(*select([str(lemma_file(text))]))
