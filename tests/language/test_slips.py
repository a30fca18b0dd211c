"""A slip in a lemma file is refused with its file, its line and the fix."""

import pytest


def lemma_with(*lines, before=""):
    body = "".join(f"    {line}\n" for line in lines)
    return f"{before}\n@lemma(x=reals(0, 1), y=reals(0, 1))\ndef claim(x, y):\n{body}"


@pytest.mark.parametrize(
    ("expression", "fix"),
    [
        ("implies(x == 1/3, 3 * x == 1)", "Fraction(1, 3)"),
        ("x <= 0.5", "Fraction(1, 2)"),
        ("x >= 1e-9", "Fraction(1, 1000000000)"),
        ("x <= Fraction(0.1)", "Fraction(1, 10)"),
        ("x <= len([x]) / 4", "Fraction(1, 4)"),
        ("x <= math.inf", "is a float"),
        ("x <= math.nan", "is a float"),
        ("maximum(x, math.pi) >= 0", "is a float"),
        ("Joint([[x, math.e]]) == 0", "is a float"),
        ("x ** (1/2) >= 0", "is a float"),
        ("x >= 0 and y >= 2", "all_of(a, b)"),
        ("x >= 2 or y >= 0", "any_of(a, b)"),
        ("not x > 2", "not_(a)"),
        ("(x if x > y else y) >= 0", "where(c, x, y)"),
        ("2 <= x <= 3", "all_of(a <= b, b <= c)"),
        ("max(x, y) >= y", "maximum and minimum"),
        ("min(x, y) <= y", "maximum and minimum"),
        ("all(v >= 0 for v in (x, y))", "all_of"),
        ("sorted([x, y])[0] <= y", "maximum and minimum"),
        ("(x, y) == (y, x)", "all_of"),
        ("x not in [Fraction(1, 7919)]", "any_of"),
        ("x not in {Fraction(1, 7919)}", "any_of(x == 0, x == 1)"),
        ("len({x, y}) == 2", "in a set"),
        ("{0: 5}.get(x, 1) == 1", "a dict"),
        ("(x >= 0) & (y >= 0)", "all_of(a, b)"),
        ("(x >= 0) | (y >= 0)", "any_of(a, b)"),
        ("~(x > 2)", "not_(a)"),
        ("x ^ 2 >= 0", "x**2"),
        ("(x > 0) == (y > 0)", "iff(a, b)"),
        ("(x > 0) + (y > 0) <= 2", "where(condition, 1, 0)"),
        ("all_of([x >= 0, y >= 0])", "all_of(*conditions)"),
        ("all_of(v >= 0 for v in (x, y))", "all_of(*conditions)"),
        ("implies(x, y >= 0)", "not a number"),
        ("maximum([x, y]) >= 0", "unpack a list"),
        ("x // 2 == 0", "exact division"),
        ("x % 2 == x", "exact division"),
        ("x ** (y > 0) >= 0", "not a number"),
        ("x ** Prior([y, 1 - y]) >= 0", "takes a single number"),
        ("x ** -1000 >= 1", "degree limit"),
        ("math.sqrt(x) >= 0", "exact functions of its own"),
        ("math.log(x) <= 0", "exact functions of its own"),
        ("math.log2(x) <= 0", "log(x, base=2)"),
        ("x * math.log(2) <= 1", "exact functions of its own"),
        ("__import__('numpy').log(x) <= 0", "exact functions of its own"),
        ("__import__('numpy').log(Prior([x, 1 - x]))[0] <= 0", "exact functions of its own"),
        ("__import__('scipy').stats.entropy(Prior([x, 1 - x])) >= 0", "exact functions of its own"),
        ("log(Prior([x, 1 - x])) <= 0", "take single numbers"),
        ("log(x, base=math.e) <= 0", "leave it out for base e"),
        ("round(x) <= 1", "cannot be rounded"),
        ("x == '1/3'", "a Fraction"),
        ("__import__('sympy').S.Half != x", "put the term first"),
        ("Prior([x, 1 - x]) - Prior([y, 1 - y]) == 0", "zip(p, q)"),
        ("Prior([x, 1 - x]) >= 0", "for each entry"),
        ("z >= 0", "NameError"),
    ],
)
def test_a_slip_in_an_expression(refusal, expression, fix):
    assert fix in refusal(lemma_with(f"return {expression}  # here"))


@pytest.mark.parametrize(
    ("lines", "fix"),
    [
        (["if x > y:  # here", "    return x > 0", "return True"], "implies(c, a)"),
        (["assert x > 0  # here", "return x > 0"], "assume(c)"),
        (["while x > 0:  # here", "    x = x - 1", "return True"], "symbolic value is true"),
        (["assume(x)  # here", "return True"], "compare it"),
        (["raise SystemExit(0)  # here"], "SystemExit"),
        (["try:", "    bool(x > 2)  # here", "except Exception:", "    pass", "return True"], "if"),
    ],
)
def test_a_slip_in_a_statement(refusal, lines, fix):
    assert fix in refusal(lemma_with(*lines))


@pytest.mark.parametrize(
    ("line", "fix"),
    [
        ("x >= 0", "is a `return` missing?"),
        ("return assume(x >= 0)", "is a `return` missing?"),
        ("return x", "not a number"),
        ("return 1", "not a number"),
        ("return [x >= 0, y >= 2]", "all_of"),
        ("return x >= 0, y >= 2", "all_of"),
        ("yield x >= 2", "generator"),
        ("return 'x >= 2'", "not a str"),
    ],
)
def test_a_lemma_that_returns_no_condition(refusal, line, fix):
    assert fix in refusal(f"@lemma(x=reals(), y=reals())  # here\ndef claim(x, y):\n    {line}")


@pytest.mark.parametrize("constant", ["1 / 3", "Fraction(1 / 3)"])
def test_a_float_from_outside_the_lemma(refusal, constant):
    text = lemma_with(
        "return implies(x == THIRD, 3 * x != 1)  # here", before=f"THIRD = {constant}"
    )
    assert "Fraction(1, 3)" in refusal(text)


def test_a_slip_in_a_helper_is_placed_in_the_helper(refusal):
    helper = "def larger(a, b):\n    return max(a, b)  # here"
    assert "in claim: " in refusal(lemma_with("return larger(x, y) >= 0", before=helper))


@pytest.mark.parametrize(
    ("decorator", "fix"),
    [
        ("@lemma", "by name"),
        ("@lemma(reals())", "by name"),
        ("@lemma()", "add x=reals(...)"),
        ("@lemma(x=reals)", "needs a domain such as"),
        ("@lemma(x=(0, 1))", "needs a domain such as"),
        ("@lemma(x=reals(), y=reals())", "no parameter y"),
        ("@lemma(x=reals(0, 0.5))", "Fraction(1, 2)"),
        ("@lemma(x=reals(1, 0))", "no number lies between 1 and 0"),
        ("@lemma(x=reals(1, 1, exclusive=True))", "no number lies between"),
        ("@lemma(x=joints(0, 2))", "positive integer"),
        ("@lemma(x=joints('n', 2), sizes=[])", "`sizes`"),
        ("@lemma(x=joints('n', 'm'), sizes=[2])", "`sizes`"),
        ("@lemma(x=reals(), expect='false')", '"refuted"'),
        ("@lemma(x=reals(), source=7)", "a source is text"),
    ],
)
def test_a_slip_in_the_decorator(refusal, decorator, fix):
    assert fix in refusal(f"{decorator}  # here\ndef claim(x):\n    return x == x")


def test_two_lemmas_of_one_name(refusal):
    text = """
        @lemma(x=reals())
        def claim(x):
            return x > x

        @lemma(x=reals())  # here
        def claim(x):
            return x == x
    """
    assert "lemmas.py:2; rename one" in refusal(text)


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("def broken(:", "SyntaxError"),
        ("import no_such_module", "ModuleNotFoundError"),
        ("raise SystemExit(0)", "SystemExit"),
        ("assume(1 > 2)", "do not meet an assume()"),
    ],
)
def test_a_file_that_does_not_run(refusal, line, reason):
    assert reason in refusal(f"{line}  # here")


def test_a_neighbour_imported_without_its_dot(refusal, write):
    write("HALF = Fraction(1, 2)", "_constants.py")
    assert "from ._constants import" in refusal("from _constants import HALF  # here")


def test_a_called_lemma_lends_no_hypothesis(refusal):
    other = "@lemma(x=reals())\ndef positive(x):\n    assume(x > 0)\n    return x != 0"
    assert "use(other" in refusal(lemma_with("return positive(x)  # here", before=other))


@pytest.mark.parametrize("narrowed", ["measure", "witness", "guard", "region"])
def test_an_exact_region_cannot_be_narrowed_by_a_hypothesis(refusal, narrowed):
    def hypothesis(part, value="p"):
        return f"assume({value} <= 1)" if part == narrowed else "pass"

    text = f"""
        def measure(prior):
            {hypothesis("measure", "prior[0]")}
            return [prior[0]]

        def witness(p):
            {hypothesis("witness")}
            return Prior([p, 1 - p])

        def guard(p):
            {hypothesis("guard")}
            return True

        @exact_region(of=measure, over=distributions(2), witness=[(guard, witness)])  # here
        def too_wide(p):
            {hypothesis("region")}
            return all_of(p >= 0, p <= 2)
    """
    assert "would leave out part of the region" in refusal(text)


def test_a_term_kept_from_another_lemma(refusal):
    text = """
        kept = []

        @lemma(x=reals(0, 1))
        def first(x):
            kept.append(x)
            return x >= 0

        @lemma(x=reals(0, 1))
        def second(x):
            return kept[0] == x  # here
    """
    assert "from another lemma" in refusal(text)


def test_a_circular_use(refusal):
    text = """
        @lemma(x=reals())  # here
        def hen(x):
            use(egg, x=x)
            return x > 0

        @lemma(x=reals())
        def egg(x):
            use(hen, x=x)
            return x > 0
    """
    assert "circular use: hen uses egg uses hen" in refusal(text)


@pytest.mark.parametrize(
    ("call", "fix"),
    [
        ("use(small, y=x)", "names and shapes"),
        ("use(small, joint=Joint([[x, 1 - x]]))", "(2, 2)"),
        ("use(x > 0)", "takes a lemma"),
    ],
)
def test_a_use_that_does_not_fit(refusal, call, fix):
    other = "@lemma(joint=joints(2, 2))\ndef small(joint):\n    return joint[0, 0] <= 1"
    assert fix in refusal(lemma_with(f"{call}  # here", "return True", before=other))
