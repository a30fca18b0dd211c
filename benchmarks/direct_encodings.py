"""The baseline for the library: each claim's direct encoding, put to z3 and cvc5 as they come."""

import multiprocessing
import time
from concurrent.futures import ThreadPoolExecutor

from qifproof.verification.workers import CORES, limit_memory

SOLVER_SECONDS = 10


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


def decided_directly():
    """The seconds to put each claim's direct encoding to both solvers, and what each decides."""
    from qifproof.lemmas.loading import select
    from qifproof.lemmas.tracing import trace

    # Forked from a process that has loaded the solvers, so that starting costs next to nothing.
    processes = multiprocessing.get_context("forkserver")
    processes.set_forkserver_preload(["__main__", __name__, "cvc5", "z3"])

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

    # SMT-LIB's quantifiers cannot range over tables of every size.
    ordinary = [claim for claim in select([]) if not trace(claim).is_quantified]
    started, jobs = time.perf_counter(), []
    with ThreadPoolExecutor(CORES) as threads:
        for queries in map(direct_queries, ordinary):
            jobs.append([threads.submit(decides, ask, queries) for ask in (ask_z3, ask_cvc5)])
    return time.perf_counter() - started, [[job.result() for job in pair] for pair in jobs]
