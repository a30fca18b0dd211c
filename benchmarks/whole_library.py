"""The rows of speed.py that work on the bundled library."""

import json
import statistics
import tempfile
import time
from functools import cache
from pathlib import Path

from direct_encodings import decided_directly
from new_lemmas import GENERAL_LEMMA, LEMMA, TRUE_BOUND
from timing import QIFPROOF, against_bare_python, processor_seconds, report, side_by_side, timed

SECONDS_FOR_A_CLAIM, UNCHANGED_OVER_REPLAY, SEARCH_SECONDS = 0.15, 1.5, 2
REPORT_SECONDS, REPORT_MEGABYTES = 60, 30


@cache
def strict_run():
    """Its seconds by the clock and of the processor, its claims, and whether it passed."""
    before = processor_seconds()
    seconds, done = timed(*QIFPROOF, "verify", "--strict", "--json")
    count = len(json.loads(done.stdout)["claims"])
    return seconds, processor_seconds() - before, count, done.returncode == 0


def library():
    seconds, processor, count, passed = strict_run()
    figure = (
        f"{count} claims, strict: {seconds:.1f} s, or {seconds / count:.3f} s for each, in "
        f"{processor:.0f} s of processor time; {'all' if passed else 'NOT all'} as expected"
    )
    met = passed and seconds <= SECONDS_FOR_A_CLAIM * count
    return report(figure, f"{SECONDS_FOR_A_CLAIM} s for each", met)


def baseline():
    seconds, (theirs, decided) = strict_run()[0], decided_directly()
    z3, cvc5 = map(sum, zip(*decided, strict=True))
    figure = (
        f"{seconds / theirs:.2f}× the {theirs:.1f} s of the direct encodings, of which z3 decides "
        f"{z3}, cvc5 {cvc5}, either {sum(map(any, decided))} and both {sum(map(all, decided))}"
    )
    return report(figure, "at most 1×", seconds <= theirs)


def against_replay(title, targets, repeats):
    """The warm-up is the earlier run, unless there has been one."""
    commands = ([*QIFPROOF, name, *targets] for name in ("verify", "replay"))
    seconds, replaying, runs = side_by_side(*commands, repeats)
    passed = not any(done.returncode for done in runs)
    figure = (
        f"verify on {title}, unchanged: {seconds:.2f} s, {seconds / replaying:.2f}× the "
        f"{replaying:.2f} s of replay"
    )
    met = passed and seconds <= UNCHANGED_OVER_REPLAY * replaying
    return report(figure + ", and FAILED" * (not passed), f"at most {UNCHANGED_OVER_REPLAY}×", met)


def unchanged():
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "lemmas.py").write_text(LEMMA.format(TRUE_BOUND) + GENERAL_LEMMA, "utf-8")
        small = against_replay("a folder of two lemmas", [folder], 7)
    return against_replay("the library", [], 3) and small


def quick_report():
    """The first run fills the cache with the library's printouts, and the second reads them."""
    met = [one_quick_report(title) for title in ("report --quick, first", "report --quick, again")]
    return all(met)


def one_quick_report(title):
    with tempfile.TemporaryDirectory() as folder:
        before = processor_seconds()
        _, done = timed(*QIFPROOF, "report", "--quick", "-o", str(Path(folder, "site")))
        seconds = processor_seconds() - before
        size = sum(file.stat().st_size for file in Path(folder).rglob("*") if file.is_file()) / 1e6
    figure = f"{title}: {seconds:.0f} s of processor time, {size:.1f} MB"
    met = done.returncode == 0 and seconds <= REPORT_SECONDS and size <= REPORT_MEGABYTES
    target = f"{REPORT_SECONDS} s and {REPORT_MEGABYTES} MB"
    return report(figure + ", and FAILED" * bool(done.returncode), target, met)


def replay():
    return against_bare_python("replay of the library", [*QIFPROOF, "replay"], 5, 3)


def general_search():
    """The search alone, on each bundled claim about every size that builds on no other lemma."""
    from qifproof.checker.certificate import check_proofs
    from qifproof.lemmas.loading import select
    from qifproof.lemmas.tracing import trace
    from qifproof.provers.jobs import find_proofs
    from qifproof.verification.stored import Stored

    times, unproved = {}, []
    for claim in select([]):
        traced = trace(claim)
        has_help = traced.hints or traced.uses or traced.is_quantified or Stored(claim).cited
        if traced.statement.sizes and not has_help and claim.expect == "proved":
            started = time.perf_counter()
            found = find_proofs(traced.statement, (), 60, list(claim.domains.values()))
            if found.open:
                unproved.append(claim.id)
            else:
                times[claim.id] = time.perf_counter() - started
                check_proofs(traced.statement, found.proofs, ())
    slowest = max(times, key=times.get)
    figure = (
        f"{len(times)} certificates for every size: median {statistics.median(times.values()):.2f} "
        f"s, and at most {times[slowest]:.2f} s, for {slowest}"
    )
    figure += f"; NONE for {', '.join(unproved)}" * bool(unproved)
    met = not unproved and times[slowest] <= SEARCH_SECONDS
    return report(figure, f"{SEARCH_SECONDS} s each", met)
