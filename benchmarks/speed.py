"""The speed targets, side by side in one run: python benchmarks/speed.py [ROW ...]

Exits with 1 if a target is missed. docs/performance.md has the method and the current figures.
"""

import argparse
import ast
import json
import multiprocessing
import os
import platform
import random
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from pathlib import Path

from qifproof.verification.workers import CORES, limit_memory

QIFPROOF = [sys.executable, "-m", "qifproof"]
# An installed package has bytecode, so a checkout may cache it too.
ENVIRONMENT = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
SOLVER_SECONDS = 10
KERNEL_SIZE = 100
LEVEL = 1.1  # Within a tenth counts as level.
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
SEARCH_SECONDS = 2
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


def report(figure, target, met):
    print(f"{'met   ' if met else 'MISSED'}  {figure} (target: {target})", flush=True)
    return met


def timed(*command):
    """The wall-clock seconds and the outcome of a command."""
    started = time.perf_counter()
    done = subprocess.run(command, env=ENVIRONMENT, capture_output=True, encoding="utf-8")
    seconds = time.perf_counter() - started
    if done.returncode not in (0, 1) or "Traceback" in done.stderr:
        sys.exit(done.stderr)
    return seconds, done


def side_by_side(command, reference, repeats):
    """Median seconds of each, in alternating runs after a warm-up, and the command's outcomes."""
    runs = [(timed(*command), timed(*reference)) for _ in range(repeats + 1)][1:]
    ours, theirs = (statistics.median(run[side][0] for run in runs) for side in (0, 1))
    return ours, theirs, [done for (_, done), _ in runs]


def ask_z3(query):
    import z3

    context = z3.Context()
    return z3.Z3_eval_smtlib2_string(context.ref(), query).strip()


def ask_cvc5(query):
    import cvc5

    terms = cvc5.TermManager()
    solver, symbols = cvc5.Solver(terms), cvc5.SymbolManager(terms)
    solver.setOption("incremental", "false")
    parser = cvc5.InputParser(solver, symbols)
    parser.setStringInput(cvc5.InputLanguage.SMT_LIB_2_6, query, "query")
    replies = []
    while not (command := parser.nextCommand()).isNull():
        replies.append(command.invoke(solver, symbols))
    return "".join(replies).split()[0]


def decide(ask, queries, pipe):
    """Sends the first answer that is not unsat. Each query has a solver of its own."""
    limit_memory()
    pipe.send(next((reply for reply in map(ask, queries) if reply != "unsat"), "unsat"))


def direct_queries(claim):
    from qifproof.lemmas.tracing import trace
    from qifproof.provers.smt.script import build_script

    statement = trace(claim).statement
    routes = dict.fromkeys(statement.obligations, "direct")
    script = build_script(statement, routes, sizes=(2,) * len(statement.sizes))
    return [
        f"(set-logic QF_NRA)\n{script.prelude}\n(assert {query.condition})\n(check-sat)"
        for section in script.sections
        for query in section.queries
    ]


def baseline():
    """The seconds to put each claim's direct encoding to both solvers, and what each decides."""
    from qifproof.lemmas.loading import select

    # Forked from a process that has loaded the solvers, so that starting costs next to nothing.
    processes = multiprocessing.get_context("forkserver")
    processes.set_forkserver_preload(["__main__", limit_memory.__module__, "cvc5", "z3"])

    def decides(ask, queries):
        answer, pipe = processes.Pipe(duplex=False)
        solver = processes.Process(target=decide, args=(ask, queries, pipe), daemon=True)
        solver.start()
        solver.join(SOLVER_SECONDS)
        solver.kill()
        reply = answer.recv() if answer.poll() else "unknown"
        # A fault in this script must not count against the baseline.
        if solver.exitcode == 1 or reply not in ("sat", "unsat", "unknown"):
            raise RuntimeError(f"{ask.__name__} failed: {reply}")
        return reply != "unknown"

    started, jobs = time.perf_counter(), []
    with ThreadPoolExecutor(CORES) as threads:
        for queries in map(direct_queries, select([])):
            jobs.append([threads.submit(decides, ask, queries) for ask in (ask_z3, ask_cvc5)])
    return time.perf_counter() - started, [[job.result() for job in pair] for pair in jobs]


def library():
    seconds, done = timed(*QIFPROOF, "verify", "--strict", "--json")
    count, passed = len(json.loads(done.stdout)["claims"]), done.returncode == 0
    figure = (
        f"{count} claims, strict: {seconds:.1f} s, {'all' if passed else 'NOT all'} as expected"
    )
    met = report(figure, "90 s", passed and seconds <= 90)
    theirs, decided = baseline()
    z3, cvc5 = map(sum, zip(*decided, strict=True))
    figure = (
        f"{seconds / theirs:.2f}× the {theirs:.1f} s of the direct encodings, of which z3 decides "
        f"{z3}, cvc5 {cvc5}, either {sum(map(any, decided))} and both {sum(map(all, decided))}"
    )
    return report(figure, "at most 1×", seconds <= theirs) and met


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


def general_search():
    """The search alone, on each bundled claim about every size that has no middle step."""
    from qifproof.checker.certificate import check_proofs
    from qifproof.lemmas.loading import select
    from qifproof.lemmas.tracing import trace
    from qifproof.provers.jobs import find_proofs
    from qifproof.verification.replay import Replay

    times = {}
    for claim in select([]):
        statement = trace(claim).statement
        if statement.sizes and not statement.hints and claim.expect == "proved":
            started = time.perf_counter()
            proofs = find_proofs(statement, (), 60, list(claim.domains.values())).proofs
            times[claim.id] = time.perf_counter() - started
            check_proofs(statement, proofs, Replay().theorems(trace(claim).uses, 60))
    slowest = max(times, key=times.get)
    figure = (
        f"{len(times)} certificates for every size: median {statistics.median(times.values()):.2f} "
        f"s, and at most {times[slowest]:.2f} s, for {slowest}"
    )
    return report(figure, f"{SEARCH_SECONDS} s each", times[slowest] <= SEARCH_SECONDS)


def false_lemma():
    return one_lemma("a false 2×2 lemma", "beta <= alpha", "refuted", 2)


def against_bare_python(title, command, target, repeats):
    seconds, bare, runs = side_by_side(command, [sys.executable, "-c", "pass"], repeats)
    passed = not any(done.returncode for done in runs)
    figure = f"{title}: {seconds:.2f} s, {seconds / bare:.0f}× starting Python"
    return report(
        figure + ", and FAILED" * (not passed), f"{target} s", passed and seconds <= target
    )


def replay():
    return against_bare_python("replay of the library", [*QIFPROOF, "replay"], 5, 3)


def start():
    commands = {
        "--help": [*QIFPROOF, "--help"],
        "import": [sys.executable, "-c", "import qifproof"],
    }
    met = [against_bare_python(title, command, 0.3, 9) for title, command in commands.items()]
    return all(met)


def least_cpu_times(*functions):
    """Of five alternating calls to each function. They must all give the same value."""
    times, values = {function: [] for function in functions}, set()
    for function in functions * 5:
        started = time.process_time()
        values.add(function())
        times[function].append(time.process_time() - started)
    assert len(values) == 1, values
    return map(min, times.values())


def kernel():
    import numpy as np
    from qif.measure import bayes_vuln, g_vuln

    from qifproof import Channel, Gain, Joint, Prior, posterior_vulnerability

    rng, indices = random.Random(0), range(KERNEL_SIZE)

    def distribution():
        weights = [rng.randrange(100) for _ in indices]
        return [Fraction(weight, sum(weights)) for weight in weights]

    prior, channel = Prior(distribution()), Channel(distribution() for _ in indices)
    gain = Gain([Fraction(rng.randrange(100), 100) for _ in indices] for _ in indices)
    pi, c, g = (np.array(table.items, dtype=object) for table in (prior, channel, gain))
    contests = {
        "Bayes": (
            lambda: posterior_vulnerability(Joint.from_channel(prior, channel)),
            lambda: bayes_vuln.posterior(pi, c),
        ),
        "g": (
            lambda: posterior_vulnerability(Joint.from_channel(prior, channel), gain=gain),
            lambda: g_vuln.posterior(g, pi, c),
        ),
    }
    met = True
    for name, functions in contests.items():
        ours, theirs = least_cpu_times(*functions)
        figure = (
            f"posterior {name} vulnerability at {KERNEL_SIZE}×{KERNEL_SIZE}: "
            f"{1000 * ours:.1f} ms, {ours / theirs:.2f}× libqif's {1000 * theirs:.1f} ms"
        )
        met &= report(figure, f"at most {LEVEL}×", ours <= LEVEL * theirs)
    return met


ROWS = {
    row.__name__.replace("_", "-"): row
    for row in (
        library,
        new_lemma,
        false_lemma,
        general_lemma,
        general_search,
        citing,
        renyi,
        logarithms,
        psitip,
        replay,
        start,
        kernel,
    )
}

if __name__ == "__main__":
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("rows", nargs="*", metavar="ROW", help=", ".join(ROWS))
    chosen = arguments.parse_args().rows or ROWS
    if unknown := [name for name in chosen if name not in ROWS]:
        arguments.error(f"there is no row {unknown[0]}; choose from {', '.join(ROWS)}")
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    results = [ROWS[name]() for name in chosen]
    sys.exit(0 if all(results) else 1)
