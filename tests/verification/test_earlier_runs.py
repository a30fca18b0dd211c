"""Plain `verify` runs the four checks again only where an edit can have changed them."""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from qifproof.lemmas.loading import select
from qifproof.seals import sealed, unsealed
from qifproof.verification import earlier, fingerprints, workers

SAMPLE = Path(__file__).with_name("records") / "version_1.json"
LEMMAS = """
def square(x):
    return x * x

@lemma(x=reals(0, 1))
def shrinks(x):
    '''A square is smaller.'''
    return square(x) <= x

@lemma(p=distributions("n"))
def at_most_one(p):
    return vulnerability(p) <= 1

@lemma(x=reals(0, 1), expect="refuted")
def misprint(x):
    return x < 1
"""
ALL = {"shrinks", "at_most_one", "misprint"}
CITING = """
def cubes(p):
    return sum_over(p.axes, lambda x: p[x] ** 3)

@lemma(p=distributions("n"))
def first(p):
    return named_cubes(p) <= vulnerability(p) ** 2

@lemma(p=distributions("n"), q=distributions("n"))
def second(p, q):
    return named_cubes(p) + total_variation(p, q) <= vulnerability(p) ** 2 + 1

named_cubes = named(cubes)
"""
QUANTIFIED = """
@lemma(x=reals(0, 1), by=lambda x: x / 2)
def has_a_half(x):
    return for_some(reals(0, 1), lambda y: y + y == x)

@lemma(x=reals(0, 1), expect="refuted")
def is_the_least(x):
    return for_all(reals(0, 1), lambda y: x <= y)
"""


@pytest.fixture
def verified(qifproof):
    """The entries of a run on lemmas.py, by id."""

    def run(*options):
        done = qifproof("verify", "lemmas.py", "--json", *options)
        return {entry["id"]: entry for entry in json.loads(done.stdout)["claims"]}

    return run


@pytest.fixture
def redone(verified):
    """The ids of the claims that such a run puts through the four checks."""
    return lambda *options: {n for n, e in verified(*options).items() if not e["from_earlier_run"]}


@pytest.fixture
def records(cache):
    return lambda: sorted((cache / "checks").glob("*.json"))


def edit(old, new, file="lemmas.py"):
    text = Path(file).read_text(encoding="utf-8")
    assert old in text
    Path(file).write_text(text.replace(old, new), encoding="utf-8")


def without(entry, *members):
    kept = {name: value for name, value in entry.items() if name not in members}
    return kept | {"parts": [without(part, *members) for part in entry["parts"]]}


@pytest.mark.parametrize("text", [LEMMAS, QUANTIFIED], ids=["plain", "quantified"])
def test_an_unchanged_folder_gets_the_same_results_with_no_prover(
    text, write, verified, monkeypatch
):
    write(text)
    verified()
    full = verified("--strict")
    for name in "run", "warm":
        monkeypatch.setattr(workers, name, lambda *_, **__: pytest.fail("a prover was asked"))
    again = verified()
    assert [entry["from_earlier_run"] for entry in again.values()] == [True] * len(full)
    for name, entry in full.items():
        assert entry["verdict"] == entry["expected"] and not entry["from_earlier_run"]
        varying = "seconds", "from_earlier_run"
        assert without(again[name], *varying) == without(entry, *varying)


def test_the_table_says_which_rows_are_from_an_earlier_run(write, qifproof):
    write(LEMMAS)
    assert "earlier:" not in qifproof("verify", "lemmas.py").stdout
    edit("<= 1", "<= 2")
    lines = qifproof("verify", "lemmas.py").stdout.splitlines()
    assert [line.endswith("  earlier") for line in lines[1:4]] == [True, False, True]
    assert any(line.startswith("earlier: ") for line in lines)


def test_the_record_is_outside_the_users_folder(write, verified, records, tmp_path):
    write(LEMMAS)
    verified()
    assert len(records()) == 3
    assert {path.name for path in tmp_path.iterdir()} == {"lemmas.py", "symbolic", "smt"}


@pytest.mark.parametrize("option", ["--strict", "--frozen", "--fresh"])
def test_these_options_run_every_check(option, write, redone):
    write(LEMMAS)
    redone()
    assert redone(option) == ALL


def test_a_frozen_run_writes_no_record(write, verified, records):
    write(LEMMAS)
    verified()
    for path in records():
        path.unlink()
    verified("--frozen")
    assert records() == []


@pytest.mark.parametrize(
    ("old", "new", "changed"),
    [
        ("def square(x):", "# A comment moves every line.\n\ndef square(x):", set()),
        ("A square is smaller.", "Squaring shrinks.", set()),
        ("return x * x", "return x * x * x", {"shrinks"}),
        # The statement stays the same, and the code that hypothesis runs does not.
        ("return x * x", "y = x\n    return x * y", {"shrinks"}),
        ("1))\ndef shrinks", "1), by=lambda x: x <= 2)\ndef shrinks", {"shrinks"}),
        ('distributions("n")', 'distributions("n", full_support=True)', {"at_most_one"}),
    ],
)
def test_an_edit_is_redone_where_it_matters(old, new, changed, write, redone):
    write(LEMMAS)
    redone()
    edit(old, new)
    assert (redone(), redone()) == (changed, set())


def test_a_helper_that_misbehaves_only_on_numbers_is_caught(write, verified):
    write(LEMMAS)
    verified()
    edit("return x * x", "return 2 if isinstance(x, Fraction) and x == 1 else x * x")
    assert verified()["shrinks"]["verdict"] == "conflict"


@pytest.mark.parametrize(
    ("importing", "call"),
    [("from ._helpers import square", "square"), ("from . import _helpers", "_helpers.square")],
)
def test_an_edit_to_a_helper_in_another_file_is_seen(importing, call, write, tmp_path):
    def entry():
        command = [sys.executable, "-m", "qifproof", "verify", "lemmas.py", "--json"]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, timeout=300)
        [found] = json.loads(done.stdout)["claims"]
        return found["verdict"], found["from_earlier_run"]

    write(f"{importing}\n@lemma(x=reals(0, 1))\ndef shrinks(x):\n    return {call}(x) <= x\n")
    write("def square(x):\n    return x * x\n", name="_helpers.py")
    assert [entry(), entry()] == [("proved", False), ("proved", True)]
    write("def square(x):\n    y = x\n    return x * y\n", name="_helpers.py")
    assert entry() == ("proved", False)


def test_a_claim_is_redone_once_the_lemma_that_it_cites_is_gone(write, verified):
    write(CITING)
    assert "first" in verified()["second"]["cited"]
    assert verified()["second"]["from_earlier_run"]
    edit("<= vulnerability(p) ** 2\n", "<= vulnerability(p) ** 3\n")
    after = verified()
    assert after["first"]["verdict"] == "refuted"
    assert not after["second"]["from_earlier_run"] and "first" not in after["second"]["cited"]


def test_a_claim_fails_with_the_lemma_that_it_uses(write, verified):
    write(
        LEMMAS,
        """
        @lemma(x=reals(0, 1), by=lambda x: use(shrinks, x=x))
        def corollary(x):
            return x * x <= 1
        """,
    )
    assert verified()["corollary"]["verdict"] == "proved"
    edit("return square(x) <= x", "return square(x) <= x / 2")
    assert verified()["corollary"]["verdict"] == "unknown"


def test_a_new_claim_may_cite_one_that_is_not_redone(write, verified):
    before, mark, after = CITING.partition('@lemma(p=distributions("n"), q=')
    write(before, "named_cubes = named(cubes)")
    verified()
    write(before, mark, after)
    found = verified()
    assert found["first"]["from_earlier_run"] and "first" in found["second"]["cited"]


def test_an_edit_to_a_quantified_claim_is_redone(write, verified):
    write(QUANTIFIED)
    verified()
    edit("reals(0, 1), lambda y: y + y", "reals(1, 2), lambda y: y + y")
    found = verified()
    assert (found["has_a_half"]["verdict"], found["has_a_half"]["from_earlier_run"]) == (
        "refuted",
        False,
    )
    assert found["is_the_least"]["from_earlier_run"]


@pytest.mark.parametrize("file", ["symbolic/lemmas/shrinks.json", "smt/lemmas/shrinks.smt2"])
@pytest.mark.parametrize("harm", [Path.unlink, lambda path: path.write_bytes(b"")])
def test_lost_evidence_is_stored_again(file, harm, write, redone):
    write(LEMMAS)
    redone()
    harm(Path(file))
    assert redone() == {"shrinks"}
    assert Path(file).read_bytes()


def test_other_limits_or_other_provers_redo_everything(write, redone, monkeypatch):
    write(LEMMAS)
    redone()
    assert redone("--timeout", "20") == redone("--claim-timeout", "200") == redone() == ALL
    monkeypatch.setattr(fingerprints.metadata, "version", lambda name: "0")
    assert (redone(), redone()) == (ALL, set())


def test_a_change_to_qifproof_itself_is_seen(tmp_path, monkeypatch):
    monkeypatch.setattr(fingerprints, "PACKAGE", tmp_path)
    (module := tmp_path / "module.py").write_text("a = 1")
    before = fingerprints.of_the_tool()
    assert fingerprints.of_the_tool() == before
    module.write_text("a = 10")
    assert fingerprints.of_the_tool() != before


def test_a_conflict_that_a_strict_run_finds_is_not_forgotten(write, verified, monkeypatch):
    write(LEMMAS)
    verified()
    run = workers.run

    def with_a_failing_identity(module, function, *arguments, **limits):
        if function == "expand_identities":
            return [False], 0
        return run(module, function, *arguments, **limits)

    monkeypatch.setattr(workers, "run", with_a_failing_identity)
    assert verified("--strict", "--frozen")["shrinks"]["verdict"] == "conflict"
    assert verified()["shrinks"]["verdict"] == "conflict"


def test_a_record_cannot_make_a_claim_pass(write, verified, records, monkeypatch):
    """Even if every key matches, as none should after an edit."""
    monkeypatch.setattr(earlier.EarlierRuns, "_key", lambda *_: "the same")
    write(LEMMAS)
    verified()
    edit("return square(x) <= x", "return square(x) <= x / 2")
    assert verified()["shrinks"]["verdict"] == "refuted"
    for path in records():
        forged = unsealed(path.read_bytes()).replace(
            b'"verdict": "refuted"', b'"verdict": "proved"'
        )
        path.write_bytes(sealed(forged, "record.json"))
    found = verified()
    assert (found["shrinks"]["verdict"], found["misprint"]["verdict"]) == ("refuted", "refuted")


def test_a_result_without_evidence_is_always_redone(write, redone, records):
    write(LEMMAS, "@lemma(x=reals(0, 1))\ndef vacuous(x):\n    assume(x > 2)\n    return x < 0\n")
    assert redone("--no-store") == {*ALL, "vacuous"} and records() == []
    assert (redone(), redone()) == ({*ALL, "vacuous"}, {"vacuous"})


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[: len(data) // 2],
        lambda data: b"\xff\x00" + data,
        lambda data: data.replace(b"passed", b"proved").replace(b"distinct", b"other"),
        lambda data: sealed(unsealed(data).replace(b'"version": 1', b'"version": 2'), "r.json"),
        lambda data: sealed(unsealed(data).replace(b'"routes"', b'"roads"'), "r.json"),
        lambda data: sealed(b'{"format": []}', "r.json"),
    ],
)
def test_a_damaged_record_is_replaced(damage, write, redone, records):
    write("@lemma(x=reals(0, 1))\ndef shrinks(x):\n    return x * x <= x\n")
    redone()
    [path] = records()
    path.write_bytes(damage(path.read_bytes()))
    assert (redone(), redone()) == ({"shrinks"}, set())


def test_a_cache_that_cannot_be_written_only_costs_time(write, qifproof, redone, monkeypatch):
    monkeypatch.setenv("QIFPROOF_CACHE_DIR", str(write(LEMMAS) / "under a file"))
    assert qifproof("verify", "lemmas.py").exit_code == 0
    assert redone() == ALL


def test_runs_at_the_same_time_leave_whole_records(write, verified, redone, records, tmp_path):
    write(LEMMAS)
    verified()
    command = [sys.executable, "-m", "qifproof", "verify", "lemmas.py"]

    def status(options):
        return subprocess.run([*command, *options], cwd=tmp_path, timeout=300).returncode

    with ThreadPoolExecutor() as threads:
        assert list(threads.map(status, [["--strict"], ["--strict"]])) == [0, 0]
    assert (len(records()), redone()) == (3, set())


def test_the_records_of_claims_that_are_long_gone_are_deleted(write, verified, records):
    write(LEMMAS)
    verified()
    for path in records():
        os.utime(path, (0, 0))
    write("@lemma(x=reals(0, 1))\ndef another(x):\n    return x <= 1\n")
    verified()
    assert len(records()) == 1


def test_the_sample_of_the_format_is_read():
    key = json.loads(SAMPLE.read_bytes())["key"]
    record = earlier.read(SAMPLE.read_bytes(), key)
    assert (record.verdict, record.checks["hypothesis"]) == ("proved", "passed")
    assert [part.routes for part in record.parts] == [{"z3": "direct", "cvc5": "direct"}]
    assert earlier.read(SAMPLE.read_bytes(), "another key") is None


@pytest.fixture
def fingerprint(write):
    """That of a lemma whose bound is this expression, after these definitions."""

    def of(definitions, bound):
        claim = f"\n@lemma(x=reals(0, 1))\ndef claim(x):\n    return x <= {bound}\n"
        path = write("import functools, numpy\n", definitions, claim)
        return fingerprints.of_the_code(select([str(path)])[-1])

    return of


@pytest.mark.parametrize(
    ("definitions", "bound"),
    [
        ("K = Fraction({})", "K"),
        ("K = {} << 20000", "K"),
        ("K = {{'a': [({}, 'b')]}}", "K['a'][0][0]"),
        ("K = {{{}, 7}}", "min(K)"),
        ("K = Prior([Fraction({0}, 4), 1 - Fraction({0}, 4)])", "K[0]"),
        ("K = numpy.array([{}])", "K[0]"),
        ("K = slice({})", "len('abc'[K])"),
        ("K = log({} + 1)", "K"),
        ("def f(k={}): return k", "f()"),
        ("def f(*, k={}): return k", "f()"),
        ("def f(): return f.k\nf.k = {}", "f()"),
        ("def f(n): return f(n - 1) if n else {}", "f(3)"),
        ("f = (lambda k: lambda: k)({})", "f()"),
        ("f = functools.partial(max, 0, {})", "f()"),
        ("f = functools.cache(lambda: {})", "f()"),
        ("f = named(lambda: {})", "f()"),
        ("other = lemma(y=reals())(lambda y: y <= {})", "where(other(x), 1, 2)"),
    ],
)
def test_each_kind_of_value_is_in_the_fingerprint(definitions, bound, fingerprint):
    one, two, one_again = (fingerprint(definitions.format(k), bound) for k in (1, 2, 1))
    assert one == one_again != two


@pytest.mark.parametrize(
    ("definitions", "bound"),
    [
        ("class Settings: k = 1", "Settings.k"),
        ("class Settings: k = 1\nS = Settings()", "S.k"),
        ("class Settings:\n    @named\n    def k(self): return 1\nf = Settings().k", "f()"),
        ("f = {'k': 1}.get", "f('k')"),
        ("K = iter([1, 1])", "next(K)"),
        ("def f():\n    from ._helpers import K\n    return K", "f()"),
    ],
)
def test_what_cannot_be_compared_has_no_fingerprint(definitions, bound, fingerprint):
    assert fingerprint(definitions, bound) is None


def test_a_claim_without_a_fingerprint_is_always_redone(write, redone):
    write("class Settings: k = 1\n@lemma(x=reals(0, 1))\ndef claim(x): return x <= Settings.k")
    assert redone() == redone() == {"claim"}
