"""What the solvers check of a proof by lemmas, that the check can fail, and what is said of it."""

import json
import shutil
from concurrent.futures import Future
from pathlib import Path

import pytest

from qifproof.checker.arguments import Argument
from qifproof.lemmas.loading import select
from qifproof.lemmas.tracing import trace
from qifproof.provers.expansion import expand_identities
from qifproof.provers.smt import cvc5_solver, z3_solver
from qifproof.provers.smt.portfolio import Answer
from qifproof.provers.smt.queries import BY_LEMMAS, CITED, CITED_WITH_GUIDES, DIRECT, GUIDED
from qifproof.provers.smt.script import Scripts, routes_in
from qifproof.verification import store
from qifproof.verification.solving import SOLVERS, Solver, prove
from qifproof.verification.workers import Stop

FOLDER = Path(__file__).parents[1] / "checker" / "version_6"
CLAIMS = {claim.id: claim for claim in select([str(FOLDER)])}
CITING = [name for name in CLAIMS if name != "distance_is_a_share"]
each_solver = pytest.mark.parametrize("solver", [z3_solver, cvc5_solver])


def stored(name):
    certificate = json.loads(store.read(store.certificate_path(CLAIMS[name])))
    return trace(CLAIMS[name]).statement, certificate["proofs"]


def scripts_of(statement, proofs):
    return Scripts(statement, proofs, (2,) * len(statement.sizes))


def not_confirmed(solver, statement, proofs, route=CITED):
    """The heading and the answer of each section that is not unsat, up to the first sat."""
    script = scripts_of(statement, proofs).on(dict.fromkeys(statement.obligations, route))
    answers = solver.solve(script.prelude, script.sections, 0, 5)
    pairs = zip(script.sections, answers, strict=False)
    return [(section.route, answer.status) for section, answer in pairs if answer.status != "unsat"]


def solved(statement, proofs, stored_script=""):
    """Both solvers, once they have had these proofs as if the checker had accepted them."""
    sizes, accepted = (2,) * len(statement.sizes), Future()
    solvers = [Solver(name, statement, 30, Stop(), sizes) for name in SOLVERS]
    accepted.set_result(proofs)
    prove(solvers, stored_script, accepted, lambda last_slice: True)
    return solvers


def own_lemma(proofs, move):
    return next(theorem for theorem in proofs["theorems"] if theorem.get("move") == move)


def falsify(theorem):
    """An inequality is turned round, and an equation gets a variable for one side."""
    variables = len(theorem["shapes"])
    conclusion = theorem["nodes"][theorem["steps"][-1][1] - variables]
    op, _, left, right = conclusion
    conclusion[2:] = (variables - 1, right) if op == "eq" else (right, left)


@each_solver
@pytest.mark.parametrize("route", BY_LEMMAS)
@pytest.mark.parametrize("name", CITING)
def test_each_kind_of_proof_is_confirmed(solver, name, route):
    assert not_confirmed(solver, *stored(name), route) == []


@each_solver
@pytest.mark.parametrize("route", BY_LEMMAS)
@pytest.mark.parametrize(
    ("name", "move", "about"),
    [
        ("with_side_conditions", "closed", "on reals"),
        ("with_a_logarithm", "closed", "on reals, guided"),
        ("one_term_at_a_time", "sum", "at n = 2 only"),
    ],
)
def test_a_false_lemma_of_its_own_is_found(solver, route, name, move, about):
    statement, proofs = stored(name)
    falsify(own_lemma(proofs, move))
    [(heading, answer)] = not_confirmed(solver, statement, proofs, route)
    assert (about in heading, answer) == (True, "sat")


@each_solver
def test_a_lemma_within_a_lemma_is_checked(solver):
    statement, proofs = stored("with_a_condition")
    inner = own_lemma(own_lemma(proofs, "step")["proofs"], "step")
    script = scripts_of(statement, proofs).on(dict.fromkeys(statement.obligations, CITED))
    assert sum(section.route.startswith("lemma") for section in script.sections) == 3
    assert inner["steps"][-2][0] == "assume"
    inner["steps"][-2][1] = inner["steps"][0][1]  # It now repeats the domain.
    inner["proofs"] = [[{"identity": []}]]
    own_lemma(proofs, "step")["proofs"]["proofs"] = [[{"identity": []}]] * 2
    assert not_confirmed(solver, statement, proofs)[0] == (
        "lemma1, at n = 2, m = 2 only, guided",
        "sat",
    )


@each_solver
@pytest.mark.parametrize(("is_cited", "expected"), [(True, []), (False, [(CITED, "sat")])])
def test_a_missing_citation_is_found(solver, is_cited, expected):
    """The conclusion gets every inequality that is known, with and without the last citation."""
    statement, proofs = stored("with_a_logarithm")
    if not is_cited:
        del proofs["laws"][-1], proofs["proofs"][-2]
    *_, (_, known, _) = Argument(statement, proofs).translation.obligations()
    inequalities = [k for k, fact in enumerate(known) if getattr(fact, "relation", "=") != "="]
    proofs["proofs"][-1] = [{"identity": [[1, [k]] for k in inequalities]}]
    assert not_confirmed(solver, statement, proofs) == expected


@each_solver
def test_a_premise_that_does_not_follow_is_found(solver):
    statement, proofs = stored("with_a_logarithm")
    cited = next(theorem for theorem in proofs["theorems"] if "lemma" in theorem)
    for node in cited["nodes"]:
        if node[:2] == ["const", 1]:
            node[1] = 2  # It now wants vectors that sum to 2.
    [(heading, answer)] = not_confirmed(solver, statement, proofs)
    assert (heading.startswith("the premises"), answer) == (True, "sat")


@pytest.mark.parametrize("name", ["with_side_conditions", "with_a_logarithm", "at_a_fixed_size"])
def test_a_model_of_a_closed_query_is_no_point_of_the_claim(name):
    statement, proofs = stored(name)
    falsify(own_lemma(proofs, "closed"))
    for solver in solved(statement, proofs):
        assert (list(solver.models), solver.closed) == ([None], {})


def test_a_solver_that_says_sat_refutes_nothing(qifproof, monkeypatch):
    def answer(self, script, seconds):
        return [Answer("unsat" if s.step is None else "sat") for s in script.sections]

    shutil.copytree(FOLDER, "sample")
    monkeypatch.setattr(Solver, "answer", answer)
    done = qifproof("verify", "sample", "at_a_fixed_size", "--json")
    [found] = json.loads(done.stdout)["claims"]
    assert (found["verdict"], found["counterexample"]) == ("conflict", None)
    assert found["checks"]["z3"] == "unknown"


def test_a_solver_that_stalls_on_a_lemma_gets_its_guide_and_the_script_says_who(monkeypatch):
    in_fact = Solver.answer

    def answer(self, script, seconds):
        pairs = zip(script.sections, in_fact(self, script, seconds), strict=True)
        return [Answer("unknown") if s.tentative and self.name == "z3" else a for s, a in pairs]

    monkeypatch.setattr(Solver, "answer", answer)
    statement, proofs = stored("with_side_conditions")
    taken = {solver.name: solver.closed for solver in solved(statement, proofs)}
    assert [set(routes.values()) for routes in taken.values()] == [{CITED_WITH_GUIDES}, {CITED}]
    text = scripts_of(statement, proofs).text("claim", taken["z3"], taken=taken)
    assert {name: routes_in(text, name) for name in SOLVERS} == taken
    assert "1 own lemma on reals, 0 with no guide" in text


def test_a_step_that_was_closed_directly_stays_so():
    statement, proofs = stored("within_a_general_proof")
    first, *others = statement.obligations
    routes = {first: DIRECT, **dict.fromkeys(others, CITED)}
    text = Scripts(statement, proofs).text("claim", routes, taken=dict.fromkeys(SOLVERS, routes))
    assert [solver.closed for solver in solved(statement, proofs, text)] == [routes, routes]


def test_a_proof_that_opens_a_measure_keeps_the_guided_route():
    [claim] = select([str(FOLDER.with_name("version_5")), "by_its_own_lemma_for_each_term"])
    proofs = json.loads(store.read(store.certificate_path(claim)))["proofs"]
    assert scripts_of(trace(claim).statement, proofs).offered({2: CITED}) == {2: GUIDED}


def test_sympy_expands_the_identities_of_a_lemma_within_a_lemma():
    statement, proofs = stored("with_a_condition")
    assert all(expand_identities(statement, proofs))
    inner = own_lemma(own_lemma(proofs, "step")["proofs"], "step")
    inner["proofs"] = [[{"identity": [[1, []]]}]]
    assert expand_identities(statement, proofs).count(False) == 1


def test_the_reader_is_told_what_was_checked(qifproof):
    shutil.copytree(FOLDER, "sample")
    shutil.rmtree("sample/smt")
    done = qifproof("verify", "sample", "with_side_conditions", "--strict")
    assert (done.exit_code, done.stdout.count("by lemmas  ")) == (0, 2)
    assert "the query on closed measures, which holds for every size." in done.stdout
    assert "any step on sums at one size only" in done.stdout
    assert "checked the claim at those sizes" not in done.stdout

    again = qifproof("verify", "sample", "with_side_conditions", "--frozen", "--json")
    [found] = json.loads(again.stdout)["claims"]
    assert (again.exit_code, found["routes"]) == (0, {"z3": "cited", "cvc5": "cited"})
    checked = [
        "the claim from its lemmas, on closed measures, for every size",
        "1 own lemma on reals, 1 with no guide",
        "4 own lemmas at n = 2, m = 2 only",
    ]
    said = "; ".join([*checked, "on trust: distance_is_a_share"])
    assert found["details"]["z3"] == f"1 by lemmas: {said}"
    script = store.read(next(Path("sample/smt").rglob("with_side_conditions.*"))).decode()
    assert all(f"\n; - {part}\n" in script for part in checked)

    qifproof("report", "sample", "-o", "site")
    page = Path("site/claims/with_side_conditions.html").read_text(encoding="utf-8")
    assert "by lemmas</span>" in page
    assert said in page
    assert "refutes it" not in page
