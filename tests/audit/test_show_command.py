import shlex


def test_a_proved_claim_has_its_source_formula_and_derivation(run, paper):
    shown = run("show", paper, "fourth_power_is_smaller").stdout
    assert "Lemma 10 (our statement of it)" in shown
    assert "square_is_smaller(x = x²)" in shown
    assert "claim   x⁴ ≤ x" in shown
    assert "(lemma used)" in shown


def test_a_refuted_claim_has_its_counterexample(run, paper):
    shown = run("show", paper, "double_stays_in_range").stdout
    assert "at   α = 1\n  with twice = 2α = 2\n  so   twice ≤ 1, that is 2 ≤ 1, is false" in shown
    assert "Derivation" not in shown


def test_full_adds_the_side_conditions(run, paper):
    def side_conditions(*options):
        shown = run("show", paper, "quotient_away_from_zero", *options).stdout
        return shown.partition("Also claimed")[2].partition("Verdict")[0]

    assert "x ≠ 0" in side_conditions("--full")
    assert "x ≠ 0" not in side_conditions()


def test_a_long_derivation_is_outlined_and_the_command_offered_prints_it(run, paper, monkeypatch):
    monkeypatch.setattr("qifproof.audit.showing._MOST_LINES", 2)
    shown = run("show", paper, "square_is_smaller").stdout
    assert "in outline" in shown
    assert "identically" not in shown
    offered = shlex.split(shown.partition("For every step: qifproof ")[2])
    assert "identically" in run(*offered).stdout


def test_latex_keeps_a_docstring_as_text(run, paper):
    shown = run("show", paper, "square_is_smaller", "--latex").stdout
    assert r"\text{claim}\quad & x^{2} \le x" in shown
    assert r"100\% \textbackslash{}input\{x\}" in shown
    assert shown.isascii()


def test_an_observation_shows_its_comparisons(run, paper):
    assert "printed 2, measured 3; differs" in run("show", paper, "more_letters").stdout


def test_a_mistyped_id_gets_a_suggestion(run, paper):
    result = run("show", paper, "square_is_smaler")
    assert result.exit_code == 2
    assert "did you mean square_is_smaller" in result.stderr
