"""`show --latex` says what the text says, and pdflatex compiles it with amsmath and amssymb."""

import random
import shutil
import subprocess
from pathlib import Path

import pytest
from click.testing import CliRunner

from qifproof.cli import main
from qifproof.lemmas.loading import select
from qifproof.lemmas.tracing import trace
from qifproof.notation.glossary import glossary
from qifproof.notation.latex import latex, latex_lines
from qifproof.notation.latex_characters import for_pdflatex, math
from qifproof.notation.latex_prose import prose
from qifproof.notation.layout import Atom, Line, Matrix, Script, words
from qifproof.notation.measures import MEASURES
from qifproof.notation.text import text

HERE = Path(__file__).parent
DOCUMENT = r"""\documentclass{article}
\usepackage{amsmath,amssymb}
\tracinglostchars=3
\begin{document}
\input{shown}
\end{document}
"""


def shown(*arguments):
    result = CliRunner().invoke(main, ["show", *map(str, arguments), "--latex"])
    assert result.exit_code == 0, result.output
    return result.stdout


def compile_in(folder, source):
    """Fails on an error, and on a character that a font lacks."""
    (folder / "shown.tex").write_text(source, encoding="utf-8")
    (folder / "paper.tex").write_text(DOCUMENT, encoding="utf-8")
    command = [
        "pdflatex",
        "-interaction=nonstopmode",
        "-halt-on-error",
        "-no-shell-escape",
        "paper",
    ]
    run = subprocess.run(command, cwd=folder, capture_output=True, errors="replace", timeout=600)
    assert run.returncode == 0, run.stdout[-600:]
    assert "invalid in math mode" not in run.stdout
    assert (folder / "paper.pdf").exists()


@pytest.fixture(scope="module")
def odd(tmp_path_factory):
    copy = shutil.copy(HERE / "odd_lemmas.py", tmp_path_factory.mktemp("odd_folder"))
    return shown(copy, "--full") + shown(copy, "counted_100")


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("ℒ^×(J)", r"$\mathcal{L}^{\times}(J)$"),
        ("ℒ_g^+,", r"$\mathcal{L}_{g}^{+}$,"),
        ("Σ_y max_x C[x,y].", r"$\sum_{y}$ $\max_{x}$ $C[x,y]$."),
        ("k = e^ε", r"$k$ = $e^{\varepsilon}$"),
        ("2^(n−1) and x_{i,j}", r"$2^{n-1}$ and $x_{i,j}$"),
        ("a bound, H(X) ≤ 2n.", r"a bound, $H(X)$ $\le$ $2n$."),
        ("2^0.5 a^2b^2 a^b^c", r"$2^{0.5}$ $a^{2}b^{2}$ $a\hat{\ }b^{c}$"),
        ("P_FA", r"$P_{\mathrm{FA}}$"),
        ("x₁₂² Jᵀ 10⁻⁸", r"$x_{12}^{2}$ $J^{T}$ $10^{-8}$"),
        ("ε-private", r"$\varepsilon$-private"),
        ("β̂ Ŷ Erdős", r"$\hat{\beta}$ \^{Y} Erd\H{o}s"),
        ("1½", r"$1\frac{1}{2}$"),
        ("Kullback–Leibler", "Kullback--Leibler"),
        ('a "word" --full', "a ``word'' -{}-full"),
        ("my_own_lemma, a_priori", r"my\_own\_lemma, a\_priori"),
        ("`x^2`", r"\texttt{x\textasciicircum{}2}"),
        (r"5% \end{x}", r"5\% \textbackslash{}end\{x\}"),
    ],
)
def test_a_sentence_keeps_its_meaning(sentence, expected):
    assert prose(sentence) == expected


def test_a_symbol_is_the_same_in_the_statement_and_where_it_is_defined():
    statement, _, symbols = shown("miracle").partition(r"\paragraph{Symbols}")
    for symbol in r"\mathcal{L}_{g}^{\times}(", r"V_{g}(\pi)", r"\pi \triangleright C":
        assert symbol in statement
        assert f"\\par ${symbol}" in symbols
    assert r"\hat" not in symbols
    assert r"\_" not in symbols.partition(r"\paragraph{Verdict}")[0]


def test_a_matrix_that_is_wider_than_the_page_is_broken_into_lines():
    def lines(letters):
        return latex_lines([Line("", Matrix(((Atom("name", "a" * letters),) * 3,) * 2))])

    assert "bmatrix" in lines(5)
    assert "bmatrix" not in lines(40)
    assert [line.count("a" * 40) for line in lines(40).splitlines()[1:-1]] == [1] * 6


def test_a_name_stays_a_name_and_no_letter_is_lost(odd):
    assert r"\paragraph{f\_1}" in odd
    assert r"\qifunicode{доля}{U+0434 U+043E U+043B U+044F}" in odd
    assert r"M\"{u}ller \& S\o{}rensen" in odd
    assert r"\input" not in odd
    assert r"\end{document}" not in odd


@pytest.mark.latex
def test_odd_names_and_docstrings_compile(odd, tmp_path):
    compile_in(tmp_path, odd)


@pytest.mark.latex
def test_every_symbol_of_the_glossary_compiles(tmp_path):
    claims = select([str(HERE / "every_measure.py")])
    defined = {each.function for claim in claims for each in glossary(trace(claim))}
    assert defined >= set(MEASURES)
    source = shown(shutil.copy(HERE / "every_measure.py", tmp_path), "--full")
    assert source.isascii()
    compile_in(tmp_path, source)


@pytest.mark.latex
def test_a_sample_of_the_library_compiles(tmp_path):
    """With every symbol that the library's statements have, and proofs of each kind."""
    sample = ["fano_inequality", "conjecture_as_printed", "three_by_three_region[covered]"]
    sample += ["reverse_flow_caps_direct_flow", "compas_sizes"]
    first_to_use = {}
    for claim in select([]):
        for each in glossary(trace(claim)):
            first_to_use.setdefault(text(each.symbol), claim.id)
    source = shown(*sample, "--full") + shown(*first_to_use.values())
    assert source.isascii()
    compile_in(tmp_path, source)


@pytest.mark.latex
def test_every_character_compiles_wherever_it_may_stand(tmp_path):
    blocks = (0, 0x530), (0x1D00, 0x1F00), (0x2000, 0x2300), (0x25A0, 0x2800), (0x1D49C, 0x1D56C)
    lines = [
        rf"\par {prose(f'{c} a{c}b α{c}{c} x_{c} x^{c} `{c}`')} "
        f"${math(c)}$ ${latex(Atom('name', 'a' + c))}$ ${latex(words(c))}$"
        for start, end in blocks
        for c in map(chr, range(start, end))
    ]
    compile_in(tmp_path, for_pdflatex("\n".join(lines)))


@pytest.mark.latex
def test_any_mixture_of_awkward_characters_compiles(tmp_path):
    alphabet = [*"xxαΣℒЖé1²₁ᵀ°′'\"`^^__{}()[]\\$%&#~-*!? \n\x00\u0302\u0305", "max", "ab"]
    draw, lines = random.Random(0), []
    for _ in range(4000):
        said = "".join(draw.choices(alphabet, k=draw.randint(1, 8)))
        two = Atom("number", "2")
        name = latex(Script(Script(Atom("name", said), two), two, raised=True))
        lines.append(rf"\par {prose(said)} ${name}$ ${latex(words(said))}$")
    compile_in(tmp_path, for_pdflatex("\n".join(lines)))


@pytest.mark.latex
@pytest.mark.parametrize("source", ["Ж", "$x^2^3$", r"$\mathrm{\"{o}}$", r"\char200"])
def test_the_compiler_refuses_what_is_wrong(source, tmp_path):
    with pytest.raises(AssertionError):
        compile_in(tmp_path, source)


@pytest.mark.latex
def test_claims_on_random_variables_compile(tmp_path):
    source = shown(shutil.copy(HERE / "random_lemmas.py", tmp_path), "--full")
    assert source.isascii()
    assert r"\hat{Y} \perp S \mid Y" in source
    compile_in(tmp_path, source)
