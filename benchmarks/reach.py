"""What is certified unaided, and at what cost beside the release: python benchmarks/reach.py [ROW]

Exits with 1 if a target is missed. Most rows take the release from this repository's history.
"""

import argparse
import ast
import gzip
import io
import json
import os
import resource
import shutil
import subprocess
import sys
import tarfile
import tempfile
import time
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from speed import ENVIRONMENT, QIFPROOF, report

from qifproof.checker.arguments import Argument
from qifproof.lemmas.loading import select
from qifproof.lemmas.tracing import trace
from qifproof.verification import store

ROOT = Path(__file__).resolve().parents[1]
RELEASE = "3d6d80e"
HARD_SECONDS, FOUR_BY_FOUR_SECONDS, MOST_UNCERTIFIED = 15, 30, 3
IDENTITIES, STRICT, FRESH = 1 / 3, 0.5, 1 / 3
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


def run(*arguments, tree=ROOT):
    """A command of the qifproof in this tree, which also has the library that it bundles."""
    environment = ENVIRONMENT | {"PYTHONPATH": str(tree / "src")}
    command = [*QIFPROOF, *map(str, arguments), "--json"]
    started, before = time.perf_counter(), resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run(command, env=environment, capture_output=True, encoding="utf-8")
    seconds, after = time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN)
    if done.returncode not in (0, 1) or "Traceback" in done.stderr:
        sys.exit(done.stderr)
    used = sum(after[:2]) - sum(before[:2])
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


def released_identities(data):
    """In a certificate of version 1, each is an object with this key."""
    if isinstance(data, dict):
        return ("identity" in data) + released_identities(list(data.values()))
    return sum(map(released_identities, data)) if isinstance(data, list) else 0


class Rows:
    def __init__(self, scratch, hard_claims, every):
        self.scratch, self.hard_claims, self.every = scratch, hard_claims, every

    @cached_property
    def release(self):
        tree = self.scratch / "release"
        done = subprocess.run(["git", "-C", ROOT, "archive", RELEASE], capture_output=True)
        if done.returncode:
            sys.exit(f"This row needs a clone that has commit {RELEASE}: {done.stderr.decode()}")
        with tarfile.open(fileobj=io.BytesIO(done.stdout)) as archive:
            archive.extractall(tree, filter="data")
        return tree

    @cached_property
    def released(self):
        """The ids of the release's claims, but for those marked slow."""
        return [claim["id"] for claim in run("list", tree=self.release).claims if not claim["slow"]]

    def alone(self, path, claim, limit):
        """Whether one command decides the claim in time, and what to say of it."""
        done = run("verify", path, claim, "--fresh", "--no-store", "--claim-timeout", 4 * limit)
        (result,) = done.claims
        decided = is_decided(result)
        outcome = result["verdict"] + " but NOT certified" * (not decided and done.passed)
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
        """The release's lemmas with middle steps are those whose statements change without."""
        stated = shutil.copytree(self.release / "proofs", self.scratch / "stated")
        stripped = shutil.copytree(stated, self.scratch / "stripped")
        for file in stripped.rglob("*.py"):
            tree = WithoutSteps().visit(ast.parse(file.read_text(encoding="utf-8")))
            file.write_text(ast.unparse(tree), encoding="utf-8")
        pairs = zip(
            *(select([str(folder)], slow=True) for folder in (stated, stripped)), strict=True
        )
        changed = [b for a, b in pairs if trace(a).statement.digest != trace(b).statement.digest]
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

    def identities(self):
        ours, theirs = {}, {}
        for claim in select(self.released[:: self.every]):
            if claim.expect == "proved":
                certificate = json.loads(store.read(store.certificate_path(claim)))
                proofs = Argument(trace(claim).statement, certificate["proofs"]).obligations()
                ours[claim.id] = sum(1 for _, _, proof in proofs for _ in proof.identities())
                (file,) = (self.release / "symbolic").rglob(f"{store.file_stem(claim)}.json*")
                with (gzip.open if file.suffix == ".gz" else open)(file, "rb") as opened:
                    theirs[claim.id] = released_identities(json.load(opened))
        ratio, largest = sum(ours.values()) / sum(theirs.values()), max(ours, key=ours.get)
        figure = (
            f"{sum(ours.values())} identities stored, {ratio:.2f}× the release's "
            f"{sum(theirs.values())}; at most {ours[largest]}, for {largest}"
        )
        return report(figure, f"at most {IDENTITIES:.2f}×", ratio <= IDENTITIES)

    def against_the_release(self, title, target, *options):
        command = ["verify", *self.released[:: self.every], "--strict", "--no-store", *options]
        for tree in ROOT, self.release:
            run("verify", self.released[0], "--no-store", tree=tree)  # It leaves bytecode.
        ours, theirs = run(*command), run(*command, tree=self.release)
        ratio = ours.seconds / theirs.seconds
        figure = (
            f"{len(ours.claims)} released claims, {title}: {ours.seconds:.1f} s, {ratio:.2f}× the "
            f"release's {theirs.seconds:.1f} s, and "
            f"{ours.processor_seconds / theirs.processor_seconds:.2f}× its processor time"
        )
        figure += ", but NOT all as expected" * (not ours.passed)
        figure += "; the release did not pass them all" * (not theirs.passed)
        return report(figure, f"at most {target:.2f}×", ours.passed and ratio <= target)

    def strict(self):
        return self.against_the_release("strict", STRICT)

    def fresh(self):
        return self.against_the_release("strict and fresh", FRESH, "--fresh")


ROWS = {
    row.__name__.replace("_", "-"): row
    for row in (
        Rows.hard,
        Rows.unaided,
        Rows.four_by_four,
        Rows.identities,
        Rows.strict,
        Rows.fresh,
    )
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
    print(f"{os.cpu_count()} cores; the release is commit {RELEASE}")
    with tempfile.TemporaryDirectory() as folder:
        rows = Rows(Path(folder), arguments.claims, arguments.every)
        results = [ROWS[name](rows) for name in arguments.rows or ROWS]
    sys.exit(0 if all(results) else 1)
