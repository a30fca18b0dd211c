"""The rows of speed.py that time one new lemma, from the command to its verdict."""

import ast
import json
import sys
import tempfile
from pathlib import Path

from timing import QIFPROOF, report, side_by_side, timed

LEMMA = """
from qifproof import bayes_flow, joints, lemma

@lemma(joint=joints(2, 2))
def claim(joint):
    alpha, beta = bayes_flow(joint), bayes_flow(joint.T)
    return {}
"""
TRUE_BOUND = "beta <= 3 * alpha / (alpha + 1)"
GENERAL_LEMMA = """
from qifproof import *

@lemma(prior=distributions("n"), channel=channels("n", "m"), gain=gains("w", "n", low=0))
def miracle(prior, channel, gain):
    assume(vulnerability(prior, gain) > 0)
    return g_flow(Joint.from_channel(prior, channel), gain) <= capacity(channel)
"""
COROLLARIES = 8
# The bundled results that are linear in the entropies of random variables, as psitip has them.
IN_PSITIP = {
    "information_is_from_zero_to_the_entropy": "(I(X & Y) >= 0) & (I(X & Y) <= H(X))",
    "no_information_iff_independent": "(I(X & Y) == 0) == indep(X, Y)",
    "entropy_is_concave": "H(X) >= H(X | Y)",
    "data_processing_for_information": "markov(X, Y, Z) >> (I(X & Z) <= I(X & Y))",
    "information_is_subadditive": "markov(Y, X, Z) >> (I(X & Y + Z) <= I(X & Y) + I(X & Z))",
    "shannon_flow_is_the_same_in_both_directions": "I(X & Y) == I(Y & X)",
}
PSITIP_PROGRAM = """
import time
from psitip import H, I, indep, markov, rv

X, Y, Z = rv("X, Y, Z")
started = time.perf_counter()
print(bool({}), time.perf_counter() - started)
"""


def verifying(folder, text):
    """The command that verifies this text as a new file."""
    with tempfile.NamedTemporaryFile(
        "w", suffix=".py", prefix="x", dir=folder, delete=False
    ) as file:
        file.write(text)
    return [*QIFPROOF, "verify", file.name, "--strict", "--no-store", "--json"]


def one_lemma(title, conclusion, verdict, target):
    imports = [sys.executable, "-c", "import cvc5, highspy, hypothesis, sympy, z3"]
    with tempfile.TemporaryDirectory() as folder:
        command = verifying(folder, LEMMA.format(conclusion))
        seconds, floor, runs = side_by_side(command, imports, 5)
    verdicts = {json.loads(done.stdout)["claims"][0]["verdict"] for done in runs}
    right = verdicts == {verdict} and (verdict != "proved" or not any(r.returncode for r in runs))
    figure = f"{title}: {seconds:.2f} s, {seconds / floor:.1f}× importing the provers"
    return report(
        figure + ", with a WRONG outcome" * (not right), f"{target} s", right and seconds <= target
    )


def new_lemma():
    return one_lemma("a new 2×2 lemma", TRUE_BOUND, "proved", 3)


def false_lemma():
    return one_lemma("a false 2×2 lemma", "beta <= alpha", "refuted", 2)


def against_a_fixed_lemma(title, text, target, repeats=7):
    with tempfile.TemporaryDirectory() as folder:
        commands = [verifying(folder, each) for each in (text, LEMMA.format(TRUE_BOUND))]
        seconds, fixed, runs = side_by_side(*commands, repeats)
    right = not any(done.returncode for done in runs)
    figure = f"{title}: {seconds:.2f} s, {seconds / fixed:.2f}× a new 2×2 lemma"
    figure += ", with a WRONG outcome" * (not right)
    return report(figure, f"at most {target}×", right and seconds <= target * fixed)


def general_lemma():
    return against_a_fixed_lemma("a new lemma for every size", GENERAL_LEMMA, 1.5)


WITH_LOGARITHMS = [
    "entropy_is_from_zero_to_log_n",
    "information_is_from_zero_to_the_entropy",
    "no_information_iff_independent",
    "entropy_is_concave",
    "divergence_is_not_negative",
    "data_processing_for_divergence",
    "data_processing_for_information",
    "information_is_subadditive",
    "min_capacity_caps_shannon_capacity",
    "santhi_vardy_bound",
    "pinsker_for_one_term",
    "shannon_flow_is_the_same_in_both_directions",
]


def lemmas_with_logarithms():
    """Bundled ones that have no middle step, each as the text of a file of its own."""
    from qifproof.lemmas.loading import select

    return {claim.id: without_other_lemmas(claim) for claim in select(WITH_LOGARITHMS)}


def without_other_lemmas(claim):
    """Its file, with the helpers that it imports from its neighbours written out."""

    def needed_in(file):
        for statement in ast.parse(file.read_text(encoding="utf-8")).body:
            if isinstance(statement, ast.ImportFrom) and statement.level:
                yield from needed_in(file.with_name(f"{statement.module}.py"))
            elif not getattr(statement, "decorator_list", None) or statement.name == claim.name:
                yield ast.unparse(statement)

    return "\n".join(needed_in(Path(claim.location.file)))


def corollaries(file, target, count=None):
    """The first claims of this file, each in a file of its own."""
    from qifproof.lemmas.loading import select

    claims = select([str(Path(__file__).with_name(file))])[:count]
    met = [against_a_fixed_lemma(c.id, without_other_lemmas(c), target, 3) for c in claims]
    return all(met)


def citing():
    return corollaries("corollaries.py", 1.5, COROLLARIES)


def renyi():
    return corollaries("renyi_corollaries.py", 2)


def logarithms():
    met = [against_a_fixed_lemma(*each, 2, 3) for each in lemmas_with_logarithms().items()]
    return all(met)


def psitip():
    """It has no target for speed: the two only have to agree."""
    texts, met = lemmas_with_logarithms(), True
    for name, region in IN_PSITIP.items():
        theirs = [sys.executable, "-c", PSITIP_PROGRAM.format(region)]
        with tempfile.TemporaryDirectory() as folder:
            seconds, others, runs = side_by_side(verifying(folder, texts[name]), theirs, 3)
        answer, deciding = timed(*theirs)[1].stdout.split()
        figure = (
            f"{name}: {seconds:.2f} s, {seconds / others:.2f}× psitip's {others:.2f} s, "
            f"of which it takes {1000 * float(deciding):.1f} ms to decide"
        )
        agreed = answer == "True" and not any(done.returncode for done in runs)
        met &= report(figure, "both prove it", agreed)
    return met
