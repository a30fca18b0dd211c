"""`qifproof prove`: what it reads, what it refuses, and what it saves."""

import json
from fractions import Fraction

import pytest
from click.testing import CliRunner

from qifproof import QifproofError
from qifproof.cli import main
from qifproof.cli.prove import _save
from qifproof.itip.claims import claim_of
from qifproof.itip.reading import MAX_SUMMANDS, read
from qifproof.lemmas.loading import select
from qifproof.lemmas.steps import HypothesisNotMet
from qifproof.lemmas.tracing import trace
from qifproof.rv import Law
from qifproof.verification.results import PASSING, unexamined

QUARTER = Fraction(1, 4)
# Two fair bits, and their exclusive or.
XOR = Law([[[QUARTER, 0], [0, QUARTER]], [[0, QUARTER], [QUARTER, 0]]])
CHAIN = ["I(X;Z) <= I(X;Y)", "--given", "X -> Y -> Z"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def run(*arguments):
    return CliRunner().invoke(main, arguments, catch_exceptions=False)


@pytest.mark.parametrize(
    ("echo", "spellings"),
    [
        (
            "I(X;Y | Z) ≤ H(X,Y)",
            [
                "I(X;Y|Z)<=H(X,Y)",
                " I ( X : Y | Z )\t<=\u00a0H(X Y).\r\n",
                "\ufeff𝐼(X & Y ∣ Z) ⩽ 𝐻((X, Y))",
                r"$I(X;Y \mid Z) \leq H\left(X,\,Y\right)$",
            ],
        ),
        (
            "1/2 H(X) ≥ 0",
            ["0.5 H(X) >= 0", "1/2H(X) ≥ 0", "H(X)/2 >= 0", "½·H(X) >= 1 - 1", "5e-1*H(X) >= 0"],
        ),
        ("1/10 H(X) − 1/10 H(Y) = 0", [".1 [H(X) − H(Y)] == 0", r"\frac{H(X) + -H(Y)}{10} = 0"]),
        ("−2 H(X) + 2 H(Y) < −1 < H(X)", ["-2(H(X) - H(Y))<-1<H(X)"]),
        ("X → Y → (Z,W)", ["X->Y->Z,W", "X/Y/Z,W", "X - Y - (Z, W)", "markov(X, Y, (Z, W))"]),
        ("A → B → (C,D) → E → F", ["A/B/C,D/E/F", "A ↔ B ↔ (C, D) ↔ E ↔ F"]),
        ("X_1 ⊥ Y | Z", ["X_1_|_Y|Z", "X_{1} ⫫ Y | Z", r"$X_1 \perp Y \mid Z$"]),
        ("X1, X2, X3 are mutually independent", ["X1.X2.X3", "indep(X1, X2, X3)"]),
        ("X is a function of (Y,Z)", ["X:Y,Z"]),
        ("Ŷ ⊥ X' | Yhat", ["Y\u0302 ⊥ X′ | Yhat"]),
        ("H(H | I) ≠ H(sex,x)", ["H(H|I) != H(sex, x)"]),
    ],
)
def test_each_spelling_is_read_as_the_same(echo, spellings):
    assert {str(read(text).claim) for text in spellings} == {echo}


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("I(X;Y ‸>= 0", '"|" or ")", but found ">="'),
        ("I(X;Y) <=‸", "a number"),
        ("I(X,Y‸) >= 0", "semicolon"),
        ("H(‸XY) >= H(X)", "write X,Y"),
        ("H(‸X1X2) >= 0", "write X1,X2"),
        ("H(a) <= H(‸ab)", "write a,b"),
        ("I(x;Y) <= H(‸X)", "differ only"),
        ("H(X1) = H(‸X_1)", "differ only"),
        ("H(X) = H(‸\N{CYRILLIC CAPITAL LETTER HA})", "differ only"),
        ("H(‸X²) <= H(Y)", "superscript"),
        ("H(X‸+Y) <= H(X)", "Only names"),
        ("H(f‸(X)) >= H(X)", "Only names"),
        ("H(X ‸given Y) >= H(X)", '"|" before a condition'),
        ("H(X) ‸H(Y) >= 0", "not linear"),
        ("1/‸H(X) >= 0", "only a number can divide"),
        ("H(X)/(‸1 - 1) >= 0", "divides by 0"),
        ("H(X)/2(‸3) >= 0", "write *"),
        ("0‸,5 H(X) <= H(X)", "with a point"),
        ("1 ‸<= 2", "two numbers"),
        ("H(X) <= ‸R", "only numbers"),
        ("X -> Y‸", "at least three"),
        ("X -> Y ‸<- Z", "one direction"),
        ("A -> B -> C‸, D -> E -> F", "another constraint"),
        ("X.Y‸, Z.W", "another constraint"),
        ("X ⊥ Y ‸⊥ Z", "X.Y.Z"),
        ("X/Y/Z ‸=> I(X;Z) <= I(X;Y)", "--given"),
        ('‸__import__("os").mkdir("made")', "expected a variable"),
        ("H(A,B,C,D,E,F,G,J,K,L,‸M) >= 0", "limit of 10"),
        ("‸1e999999999 H(X) >= 0", "30 digits"),
        ("1e20 * ‸1e20 * H(X) >= 0", "30 digits"),
        ("(" * 20 + "‸(H(X) >= 0", "20 deep"),
        ("‸I(A;B;C;D;E;F;G;J;K;L) >= 0", "150 terms"),
    ],
)
def test_a_slip_is_pointed_at(text, advice, folder):
    typed = text.replace("‸", "")
    result = run("prove", typed)
    message, shown, pointer = result.stderr.splitlines()
    assert result.exit_code == 2
    assert advice in message
    assert (shown, pointer) == (f"  {typed}", f"  {' ' * text.index('‸')}^")
    assert not list(folder.iterdir())


@pytest.mark.parametrize(
    ("claim", "constraints", "message"),
    [
        (" ", [], "empty"),
        ("H(X) >= 0", [""], "empty"),
        ("H(X) >= 0\n-H(Y) <= 0", [], "one line"),
        ("H(X) >= 0" + " " * 10_000, [], "10,000 characters"),
        ("H(X) >= 0", ["X.Y"] * 101, "limit of 100"),
        ("H(X) >= 0", ["X/Y/" * 10 + "X"], "20 parts"),
        ("H(X) >= 0", ["x.Y"], "differ only"),
    ],
)
def test_the_whole_input_is_checked(claim, constraints, message):
    with pytest.raises(QifproofError, match=message):
        read(claim, constraints)


def test_a_long_product_needs_no_deep_stack():
    assert str(read("H(X)" + "*1" * 1500 + ">=0")) == "H(X) ≥ 0."


def test_a_constraint_may_be_on_each_line():
    assert read("X.Z", ["X.Y\r\n\r\nX/Y/Z\n"]) == read("X.Z", ["X.Y", "X/Y/Z"])


def test_the_echo_tells_of_its_choices():
    assert read("I(X;Y;Z) <= 1", ["X/Y/W"]).remarks == [
        "Entropies are in bits.",
        "I(X;Y;Z) stands for I(X;Y) − I(X;Y | Z).",
        "Named only once, and not in the claim: W.",
    ]
    assert read("I(X;Z) >= 0", ["X/Y/Z", "Y.Z"]).remarks == []


@pytest.mark.parametrize(
    ("text", "holds"),
    [
        ("H(X,Y,Z) = 2", True),
        ("I(X;Y;Z) = -1", True),
        ("0 = I(X;Y) < I(X;Y|Z) = H(Z)", True),
        ("I(X;Y) <= H(Z) <= 3/4", False),
        ("X.Y", True),
        ("X.Y.Z", False),
        ("X _|_ Y | Z", False),
        ("Z:X,Y", True),
        ("X,Y:Z", False),
        ("X -> (Y,Z) -> X", True),
        ("X -> Z -> Y", False),
    ],
)
def test_the_meaning_on_a_law(text, holds):
    claim = claim_of(read(text))
    assert bool(claim(**dict(zip("XYZ", XOR.variables, strict=True)))) is holds


def test_a_constraint_is_assumed():
    with pytest.raises(HypothesisNotMet):
        claim_of(read("X.Y", ["X.Y.Z"])).function(**dict(zip("XYZ", XOR.variables, strict=True)))


def test_a_proof_is_printed_and_nothing_is_written(folder):
    result = run("prove", *CHAIN)
    assert result.exit_code == 0
    assert "assume  X → Y → Z\n  claim   I(X;Z) ≤ I(X;Y)" in result.stdout
    assert "X → Y → Z" in result.stdout.partition("Proof")[2]
    assert not list(folder.iterdir())


def test_a_claim_may_begin_with_a_minus_sign(folder):
    result = run("prove", "-H(foo) <= 0", "--json")
    [entry] = json.loads(result.stdout)["claims"]
    assert (entry["read"], entry["checks"]) == ("−H(foo) ≤ 0.", PASSING)
    assert not list(folder.iterdir())


def test_a_refuted_claim_is_saved_as_such(folder):
    result = run("prove", "I(H;I|lambda) <= I(H;I)", "--given", "X'.H", "-o", "wrong.py")
    assert result.exit_code == 1
    assert "Counterexample" in result.stdout
    assert 'expect="refuted"' in result.stdout
    assert "def wrong(X_prime, H_, I_, lambda_):" in (folder / "wrong.py").read_text("utf-8")
    assert run("verify", "wrong.py", "--no-store").exit_code == 0


def test_a_proved_claim_is_saved_as_a_lemma(folder):
    assert run("prove", *CHAIN, "-o", "processing.py").exit_code == 0
    text = (folder / "processing.py").read_text("utf-8")
    assert text.endswith("    assume(markov_chain(X, Y, Z))\n    return I(X, Z) <= I(X, Y)\n")
    assert run("verify", "processing.py", "--strict", "--no-store").exit_code == 0


@pytest.mark.parametrize(
    ("claim", "constraints"),
    [
        ("-2/3 H(X|Y) <= 0.25 <= I(X;Y;Z) + 1", ["X.Y.Z|W", "X,Y:Z"]),
        ("assume.lemma.Fraction", ["H(X', X_prime, part1, P, None) != 1/2"]),
        (" + ".join(["H(X|Y)"] * (MAX_SUMMANDS - 1)) + " >= 0", []),
    ],
    ids=["every form", "odd names", "longest"],
)
def test_the_saved_lemma_states_what_was_checked(claim, constraints, folder):
    problem = read(claim, constraints)
    _save(problem, unexamined(claim_of(problem), "unknown", ()), folder / "saved.py")
    [saved] = select(["saved.py"])
    expected = trace(claim_of(problem, for_python=True))
    assert trace(saved).statement.digest == expected.statement.digest
    assert not trace(saved).remarks


@pytest.mark.parametrize("name", ["mine.py", "notes.txt", "missing/new.py", "lemma.py", "1.py"])
def test_a_bad_output_is_refused_before_any_work(name, folder):
    (folder / "mine.py").write_text("# mine\n")
    result = run("prove", *CHAIN, "-o", name)
    assert (result.exit_code, result.stdout) == (2, "")
    assert {file.name: file.read_text() for file in folder.iterdir()} == {"mine.py": "# mine\n"}


def test_contradictory_constraints_prove_nothing():
    result = run("prove", "H(X) > 0", "--given", "H(X) < 0")
    assert result.exit_code == 1
    assert "vacuous" in result.stdout
