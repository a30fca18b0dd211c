"""An operator that one of the checker's tables lacks is rejected, and never taken for another."""

import pytest

from qifproof.checker.certificate import check, check_proofs
from qifproof.checker.facts import Translation
from qifproof.checker.families import Families
from qifproof.checker.polynomials import Rejected
from qifproof.checker.specializing import Forms
from qifproof.logic.instances import at_sizes
from qifproof.logic.operators import OPERATORS, Operator
from qifproof.logic.statement import NodeTable, Parameter, Statement, Step, UnknownOperator
from qifproof.provers.encoding import certificate_data

FIXED, NAMED = (Parameter("x"), Parameter("p")), (Parameter("x"), Parameter("p", ("n",)))
EITHER = pytest.mark.parametrize("parameters", [FIXED, NAMED], ids=["fixed", "named"])
# With no hypothesis, the failure of a weak inequality between equal sides is 0 > 0.
SIDES_ARE_EQUAL = {FIXED: [[{"identity": [[1, [0]]]}]], NAMED: [[{"identity": [[1, [6]]]}]]}


def statement_of(parameters, conclusion):
    table = NodeTable()
    x, _ = (table.add("var", value=number) for number in range(2))
    condition = conclusion(table.add, x)
    return Statement(parameters, tuple(table.nodes), (Step("conclusion", condition),))


def of_two_orders(first, second):
    """f₁(x) ≤ f₂(x), for a function that has a parameter."""
    return lambda node, x: node("le", node("log", x, value=first), node("log", x, value=second))


@pytest.fixture
def new_operators(monkeypatch):
    """As if each had its row in the table of operators, and nowhere else."""
    monkeypatch.setitem(OPERATORS, "sine", Operator("number"))
    monkeypatch.setitem(OPERATORS, "xor", Operator("condition"))
    monkeypatch.setitem(OPERATORS, "argmin_over", Operator("index"))


class TestFunctionsThatDifferInTheirValue:
    @EITHER
    def test_they_share_no_unknown(self, parameters):
        proofs = SIDES_ARE_EQUAL[parameters]
        check_proofs(statement_of(parameters, of_two_orders(2, 2)), proofs)
        with pytest.raises(Rejected, match="the sum is not 0"):
            check_proofs(statement_of(parameters, of_two_orders(2, 3)), proofs)

    def test_they_have_different_normal_forms(self):
        def conjuncts(*orders):
            [(_, parts)] = Forms().of_steps(statement_of(FIXED, of_two_orders(*orders)))
            return parts

        assert not conjuncts(2, 2)
        assert conjuncts(2, 3)

    def test_an_instance_keeps_them_apart(self):
        instance = at_sizes(statement_of(NAMED, of_two_orders(2, 3)), (2,))
        assert [node.value for node in instance.nodes if node.op == "log"] == [2, 3]


UNKNOWN = {
    "a condition": lambda node, x: node("xor", node("le", x, x), node("le", x, x)),
    "a function": lambda node, x: node("le", node("const"), node("sine", x)),
    "one in no table": lambda node, x: node("le", node("const"), node("cosine", x)),
}


@EITHER
@pytest.mark.parametrize("name", UNKNOWN)
@pytest.mark.usefixtures("new_operators")
def test_no_proof_and_no_point_is_accepted(name, parameters):
    statement = statement_of(parameters, UNKNOWN[name])
    with pytest.raises(Rejected, match="unknown operation"):
        check_proofs(statement, SIDES_ARE_EQUAL[parameters])
    point = {"sizes": [1], "values": [0, 0]}
    with pytest.raises(Rejected, match="unknown operation"):
        check(statement, certificate_data(statement, counterexample=point))


@pytest.mark.parametrize("name", UNKNOWN)
@pytest.mark.usefixtures("new_operators")
def test_it_has_no_facts_and_no_normal_form(name):
    for read in Translation, Forms().of_steps:
        with pytest.raises(UnknownOperator):
            read(statement_of(FIXED, UNKNOWN[name]))


@pytest.mark.usefixtures("new_operators")
def test_an_unknown_index_is_not_taken_for_the_best():
    def at_the_worst(node, x):
        worst = node("argmin_over", x)
        return node("le", x, node("at", 1, worst))

    for read in Families, lambda statement: at_sizes(statement, (2,)):
        with pytest.raises(UnknownOperator):
            read(statement_of(NAMED, at_the_worst))


def test_an_unknown_symbol_does_not_get_the_facts_of_a_truth_value():
    families = Families(statement_of(NAMED, lambda node, x: node("le", x, x)))
    with pytest.raises(UnknownOperator):
        families.atom("sine", [families.number(0, ())])
