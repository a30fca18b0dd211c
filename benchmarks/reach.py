"""What the search certifies unaided, and at what cost: python benchmarks/reach.py [ROW ...]

Exits with 1 if a target is missed. docs/performance.md has the method and the current figures.
"""

import argparse
import ast
import json
import os
import shutil
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from timing import QIFPROOF, processor_seconds, report, timed

from qifproof.lemmas.library import LIBRARY
from qifproof.lemmas.loading import select
from qifproof.lemmas.tracing import trace

HARD_SECONDS, FOUR_BY_FOUR_SECONDS, MOST_UNCERTIFIED = 15, 30, 3
FOUR_BY_FOUR = """
from qifproof import bayes_flow, joints, lemma

@lemma(joint=joints(4, 4))
def bound(joint):
    alpha, beta = bayes_flow(joint), bayes_flow(joint.T)
    return (alpha + 1) * beta <= 5 * alpha
"""


class Run(NamedTuple):
    seconds: float
    processor_seconds: float
    passed: bool
    claims: list


def run(*arguments):
    before = processor_seconds()
    seconds, done = timed(*QIFPROOF, *map(str, arguments), "--json")
    used = processor_seconds() - before
    return Run(seconds, used, not done.returncode, json.loads(done.stdout)["claims"])


def is_decided(claim):
    """As expected, and by a certificate if that is a proof."""
    right = claim["verdict"] == claim["expected"]
    return right and (claim["certified"] or claim["verdict"] != "proved")


class WithoutSteps(ast.NodeTransformer):
    """Drops each `require` and `use` that a lemma file writes, and each `by=`."""

    def visit_Expr(self, node):
        called = isinstance(node.value, ast.Call) and getattr(node.value.func, "id", None)
        return ast.Pass() if called in ("require", "use") else self.generic_visit(node)

    def visit_keyword(self, node):
        return None if node.arg == "by" else self.generic_visit(node)


class Rows:
    def __init__(self, scratch, hard_claims, every):
        self.scratch, self.hard_claims, self.every = scratch, hard_claims, every

    def alone(self, path, claim, limit):
        """Whether one command decides the claim in time, and what to say of it."""
        done = run("verify", path, claim, "--fresh", "--no-store", "--claim-timeout", 4 * limit)
        (result,) = done.claims
        decided = is_decided(result)
        outcome = result["verdict"]
        if done.passed and not decided:
            outcome += " but NOT certified"
        return decided and done.seconds <= limit, f"{outcome} in {done.seconds:.1f} s"

    def hard(self):
        claims, met = select([str(self.hard_claims)])[:: self.every], 0
        for claim in claims:
            in_time, outcome = self.alone(self.hard_claims, claim.id, HARD_SECONDS)
            print(f"        {claim.id}: {outcome}", flush=True)
            met += in_time
        figure = f"{met} of {len(claims)} hard claims certified or refuted in time"
        return report(figure, f"all, in {HARD_SECONDS} s each", met == len(claims))

    def unaided(self):
        """The lemmas of fixed size with middle steps are those whose statements change without."""
        stripped = shutil.copytree(LIBRARY, self.scratch / "stripped")
        for file in stripped.rglob("*.py"):
            tree = WithoutSteps().visit(ast.parse(file.read_text(encoding="utf-8")))
            file.write_text(ast.unparse(tree), encoding="utf-8")
        pairs = zip(select([], slow=True), select([str(stripped)], slow=True), strict=True)
        changed = [
            bare
            for stated, bare in pairs
            if not stated.sizes and trace(stated).statement.digest != trace(bare).statement.digest
        ]
        names = list(dict.fromkeys(claim.name for claim in changed))[:: self.every]
        ids = {claim.id: claim.name for claim in changed if claim.name in names}
        claims = run("verify", stripped, *ids, "--no-store").claims
        failed = [claim["id"] for claim in claims if not is_decided(claim)]
        for name in failed:
            print(f"        {name}: no certificate")
        count = len({ids[name] for name in failed})
        figure = (
            f"{count} of {len(names)} lemmas get no certificate without their middle steps, "
            f"in {len(failed)} of {len(ids)} claims"
        )
        return report(figure, f"at most {MOST_UNCERTIFIED} lemmas", count <= MOST_UNCERTIFIED)

    def four_by_four(self):
        (path := self.scratch / "four_by_four.py").write_text(FOUR_BY_FOUR, encoding="utf-8")
        met, outcome = self.alone(path, "bound", FOUR_BY_FOUR_SECONDS)
        return report(f"the 4×4 bound, stated alone: {outcome}", f"{FOUR_BY_FOUR_SECONDS} s", met)

    def fresh(self):
        """It has no target for speed. Its times show what a change to the search costs."""
        ids = [claim.id for claim in select([])[:: self.every]]
        done = run("verify", *ids, "--strict", "--fresh", "--no-store")
        figure = (
            f"{len(ids)} bundled claims with no stored evidence: {done.seconds:.1f} s, "
            f"and {done.processor_seconds:.1f} s of processor time"
        )
        return report(figure, "all as expected", done.passed)


ROWS = {
    row.__name__.replace("_", "-"): row
    for row in (Rows.hard, Rows.unaided, Rows.four_by_four, Rows.fresh)
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=", ".join(ROWS))
    parser.add_argument(
        "--claims",
        type=Path,
        default=Path(__file__).with_name("hard_claims.py"),
        metavar="FILE",
        help="the lemma file for the row `hard`",
    )
    parser.add_argument(
        "--every", type=int, default=1, metavar="N", help="take every Nth claim, for a quick look"
    )
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.rows if name not in ROWS]:
        parser.error(f"there is no row {unknown[0]}; choose from {', '.join(ROWS)}")
    if arguments.every < 1:
        parser.error("--every is a number from 1 up")
    print(f"{os.cpu_count()} cores")
    with tempfile.TemporaryDirectory() as folder:
        rows = Rows(Path(folder), arguments.claims, arguments.every)
        results = [ROWS[name](rows) for name in arguments.rows or ROWS]
    sys.exit(0 if all(results) else 1)
