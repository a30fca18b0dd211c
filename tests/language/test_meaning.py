"""What is proved is what the author meant: the lemma says the same on every run."""

import json

import pytest
from click.testing import CliRunner

from qifproof import Joint, Prior, QifproofError, Work, bayes_flow, bundled, verify
from qifproof.cli import main
from qifproof.lemmas.loading import load_module, select
from qifproof.lemmas.tracing import trace


@pytest.fixture
def run():
    return lambda *words: CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)


def lemma_with(*lines, before=""):
    body = "".join(f"    {line}\n" for line in lines)
    head = '@lemma(p=distributions(2), source=Work("A").states("Lemma 1"))\ndef claim(p):\n'
    return f"import copy, functools, itertools, numpy as np, sympy\n{before}\n{head}{body}"


def test_the_last_piece_of_a_region_may_have_no_guard(write, run):
    text = """
        def build(a):
            return Prior([a, 1 - a])

        pieces = [(lambda a: 2 * a < 1, build), (lambda a: True, build)]

        @exact_region(of=lambda p: [p[0]], over=distributions(2), witness=pieces)
        def unit(a):
            return all_of(a >= 0, a <= 1)
    """
    done = run("verify", write(text), "--strict")
    assert done.exit_code == 0 and "Python" not in done.stdout


STATEFUL = {
    "iterator": ("XS = iter(range(2))", "all_of(*(2 * p[x] <= 1 for x in XS))"),
    "true at first": ("XS = iter(range(2))", "all_of(p[0] <= 1, *(p[x] <= 1 for x in XS))"),
    "emptied": ("KS = [0]", "p[0] <= KS.pop()"),
    "counter": ("KS = itertools.count()", "p[0] <= next(KS)"),
    "numbers differ": ("", "p[0] > 1 if isinstance(p[0], Fraction) else p[0] <= 1"),
}


@pytest.mark.parametrize("kind", STATEFUL)
def test_every_command_finds_the_conflict_that_verify_finds(write, run, tmp_path, kind):
    before, conclusion = STATEFUL[kind]
    # With the evidence of the same statement, from before the edit.
    run("verify", write(lemma_with("return p[0] <= 1")))
    path = write(lemma_with(f"return {conclusion}", before=before))
    assert json.loads(run("audit", path, "--json").stdout)["rows"][0]["status"] == "unknown"
    assert json.loads(run("replay", path, "--json").stdout)["claims"][0]["outcome"] == "conflict"
    assert "Verdict\n  conflict" in run("show", path).stdout
    for options in [], ["--quick"]:
        done = run("report", path, "-o", tmp_path / "site", *options)
        assert (done.exit_code, done.stderr) == (1, "lemma-1: claim is conflict\n")
    assert json.loads(run("verify", path, "--json").stdout)["claims"][0]["verdict"] == "conflict"


def test_a_conflict_ends_once_the_iterator_is_a_list(write):
    module = load_module(write(lemma_with("return sum(p[x] for x in XS) == 1", before="XS = 0")))
    module.XS = iter([0, 1])
    assert [verify(module.claim).verdict for _ in range(2)] == ["conflict", "conflict"]
    module.XS = [0, 1]
    assert verify(module.claim).verdict == "proved"


def test_a_lemma_that_conflicts_cannot_be_used(write, run):
    user = "\n@lemma(q=distributions(2))\ndef user(q):\n    use(claim, p=q)\n    return q[0] <= 1"
    run("verify", write(lemma_with("return p[0] <= 1") + user))
    path = write(lemma_with(f"return {STATEFUL['numbers differ'][1]}") + user)
    assert json.loads(run("verify", path, "user", "--json").stdout)["claims"][0]["verdict"] == (
        "unknown"
    )


@pytest.mark.parametrize(
    ("conclusion", "verdict"),
    [
        ("sum(p[x] ** k for x in np.arange(2) for k in np.arange(1, 9)) <= np.int64(8)", "proved"),
        ("Fraction(np.int64(1), np.int64(3)) * p[0] ** 9 <= 1", "proved"),
        ("sympy.Rational(1, 3) * p[0] + p[1] / sympy.Integer(3) == sympy.S(1) / 3", "proved"),
        ("all_of(sympy.S.Half <= maximum(*p), p[0] ** sympy.Integer(2) <= 1)", "proved"),
        ("sympy.Rational(1, 3) / p[0] > 0", "undefined"),
        ("sympy.Rational(1, 3) > p[0]", "refuted"),
        ("np.int64(1) - p[0] == p[np.int64(1)]", "proved"),
        ("copy.deepcopy(p) == copy.copy(p[:])", "proved"),
        ("copy.deepcopy([list(p)])[0][0] == copy.copy(p[0])", "proved"),
        ("np.array(p).copy().sum() == 1", "proved"),
        ("Channel([p, p]) @ Channel([[0, 1], [1, 0]]) == [p[::-1], p[::-1]]", "proved"),
    ],
)
def test_numbers_and_copies_from_other_libraries_just_work(write, conclusion, verdict):
    [claim] = select([str(write(lemma_with(f"return {conclusion}")))])
    result = verify(claim)
    assert result.verdict == verdict, result.notes
    assert verdict != "proved" or result.as_expected(strict=True)


def test_sizes_may_be_numpy_integers(write):
    text = """
        import numpy as np
        @lemma(j=joints("n", np.int64(2)), sizes=np.arange(1, 3))
        def claim(j):
            return j[0, 0] <= 1
    """
    assert [claim.id for claim in select([str(write(text))])] == ["claim[1]", "claim[2]"]


CACHES = """
    import functools

    @functools.cache
    def noisy():
        return randomized_response(2, 3)

    @functools.lru_cache
    def most():
        return capacity(noisy())

    TABLES = {}

    def even():
        if "even" not in TABLES:
            TABLES["even"] = Prior.uniform(2)
        return TABLES["even"]

    @lemma(p=distributions(2))
    def first(p):
        return bayes_flow(Joint.from_channel(p, noisy())) <= most()

    @lemma(p=distributions(2))
    def second(p):
        return all_of(noisy()[0, 0] * p[0] < 1 / even()[0], vulnerability(even()) <= maximum(*p))

    @lemma(p=distributions(2), expect="refuted")
    def third(p):
        return bayes_flow(Joint.from_channel(p, noisy())) < most()
"""


def test_cached_constants_work_whichever_lemma_asks_first(write, run):
    assert run("verify", write(CACHES), "--strict").exit_code == 0
    path = write(CACHES + "    # Loaded anew, with empty caches.")
    assert run("verify", path, "third", "second", "--strict", "--frozen").exit_code == 0
    module = load_module(path)
    flow = bayes_flow(Joint.from_channel(Prior.uniform(2), module.noisy()))
    assert (str(flow), module.most() == flow) == ("3/2", True)
    assert repr(module.noisy()) == "Channel([['3/4', '1/4'], ['1/4', '3/4']])"


def test_a_cache_cannot_pass_on_an_invalid_table(write):
    invalid = "@functools.cache\ndef bad():\n    return Prior([2, -1])"
    text = lemma_with("return bad()[1] <= p[0]", before=invalid)
    module = load_module(write(text + "other = lemma(x=reals(0))(lambda x: bad()[1] <= x)"))
    assert verify(module.claim).verdict == "conflict"
    with pytest.raises(QifproofError, match=r"a cache kept .* entry \[1\] of the prior"):
        verify(module.other)


def test_rows_of_different_lengths_may_still_be_joined(write):
    [claim] = select([str(write(lemma_with("return sum(p[:1] + p[:] + (0,)) == 1 + p[0]")))])
    assert verify(claim)


@pytest.mark.parametrize("other", ["[0.5, 0.5]", "['1/2', '1/2']", "[1, 0, 0]", "None"])
def test_a_constant_row_is_compared_as_strictly_as_any(refusal, other):
    before = f"EVEN, OTHER = Prior.uniform(2), {other}"
    assert refusal(lemma_with("return implies(EVEN[:] == OTHER, p[0] > 1)  # here", before=before))


LABELS = ["Lemma 2", "Lemma 2'", "Lemma 2''", "Lemma 2*", "Lemma 2†", "Lemma 2⁺", "(*)", "(**)"]


def test_labels_that_differ_by_a_mark_are_rows_of_their_own(write, run):
    lemmas = (
        f"@lemma(x=reals(0), source=Work('A').states({label!r}))\n"
        f"def claim_{k}(x):\n    return x >= {k % 2}\n"
        for k, label in enumerate(LABELS)
    )
    rows = json.loads(run("audit", write("".join(lemmas)), "--json").stdout)["rows"]
    expected = {label: "false" if k % 2 else "holds" for k, label in enumerate(LABELS)}
    assert {row["passage"]: row["status"] for row in rows} == expected


@pytest.mark.parametrize(
    ("labels", "key"),
    [
        (["Lemma 2'", "lemma 2′", "Lemma 2’"], "lemma-2-prime"),
        (["Theorem A''", "Theorem A″", 'Theorem A"'], "theorem-a-prime-prime"),
        (["Bayes' rule"], "bayes-rule"),
        (["Fano's inequality"], "fano-s-inequality"),
        (["§2.1, 2×2 joints"], "2.1-2-2-joints"),
        (["Eq. (1)", "eq. 1"], "eq.-1"),
    ],
)
def test_spellings_of_one_label_share_a_key(labels, key):
    assert {Work("A").states(label).key for label in labels} == {key}


def test_no_bundled_lemma_has_a_remark():
    assert bundled("reverse_flow_caps_direct_flow").claims[0] in (claims := select([], slow=True))
    assert [claim.id for claim in claims if trace(claim).remarks or trace(claim).second_run] == []
