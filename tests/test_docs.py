"""Runs the examples in the docs. CONTRIBUTING.md says how each kind of block is treated."""

import doctest
import inspect
import operator
import os
import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

import qifproof
import qifproof.rv
from qifproof.cli import main
from qifproof.lemmas.lemma import Lemma

ROOT = Path(__file__).parents[1]
PAGES = [
    "README.md",
    "CONTRIBUTING.md",
    "docs/tutorial.md",
    "docs/reference.md",
    "docs/repair.md",
    "docs/report.md",
    "docs/architecture.md",
    "docs/performance.md",
]
ALL_PAGES = sorted(str(p.relative_to(ROOT)) for p in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n", re.MULTILINE)
# What may differ from run to run: times, which counterexample is found, by which checks,
# and whether z3 was quick enough to need no certificate.
VARYING = {
    r"\d+\.\d+ ?s\b( \(\d+:\d\d:\d\d\))?": "TIME",
    r"\[( +-?[\d/]+)+ \]": "ROW",
    r"(\) =) [-\d/]+$": r"\1 VALUE",
    r"that is [-\d/]+ (\S+) [-\d/]+,": r"that is LEFT \1 RIGHT,",
    r"(proved|rechecked)(?=( at \S+)? +rechecked( at \S+)? +passed)": "Z3",
    r"Found by [\w ]+,": "Found by,",
    r"(  refuted)(  +(-|refuted|unknown|passed))+": r"\1",
}


def read(page):
    return (ROOT / page).read_text(encoding="utf-8")


def matches(documented, actual):
    def steady(text):
        for pattern, replacement in VARYING.items():
            text = re.sub(pattern, replacement, text, flags=re.MULTILINE)
        return text

    # An ellipsis on a line of its own may stand for no line at all.
    documented = documented.replace("\n...\n", "...\n")
    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    return doctest.OutputChecker().check_output(steady(documented), steady(actual), flags)


class Reader:
    """Follows one page in the working directory, with a method for each kind of block."""

    def __init__(self):
        self.names = {"__name__": "__main__"}

    def python(self, code):
        if file := re.match(r"# (\S+\.py)\n", code):
            Path(file[1]).parent.mkdir(parents=True, exist_ok=True)
            Path(file[1]).write_text(code, encoding="utf-8")
            return
        earlier = dict(self.names)
        exec(code, self.names)
        for name, value in self.names.items():
            if isinstance(value, Lemma) and value is not earlier.get(name):
                result = qifproof.verify(value)
                assert result.as_expected(), result

    def pycon(self, text):
        test = doctest.DocTestParser().get_doctest(text, self.names, "page", None, 0)
        failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(
            test, clear_globs=False
        )
        assert tried and not failed
        self.names = test.globs

    def console(self, text):
        before, *parts = COMMAND.split(text)
        assert parts and not before, "a console block starts with $"
        path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
        environment = os.environ | {"PATH": path, "PYTHONUTF8": "1"}
        status = 0
        for command, documented in zip(parts[::2], parts[1::2], strict=True):
            done = subprocess.run(
                ["sh", "-c", f"(exit {status}); {command}"],
                env=environment,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                encoding="utf-8",
                timeout=600,
            )
            status = done.returncode
            assert matches(documented, done.stdout), f"$ {command}\n{done.stdout}"
            assert status == 0 or documented.strip(". \n"), f"$ {command} failed silently"

    def sh(self, text):
        sessions = re.findall(r"@nox\.session.*\ndef (\w+)", read("noxfile.py"))
        for named in re.findall(r"nox -s((?: \w+)+)", text):
            assert set(named.split()) <= set(sessions)

    def mermaid(self, text):
        labelled = set(re.findall(r"(\w+)\[", text))
        assert set(re.findall(r"-> (\w+)", text)) <= labelled


@pytest.mark.skipif(sys.platform == "win32", reason="the examples are for a POSIX shell")
@pytest.mark.parametrize("page", PAGES)
def test_examples(page, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    reader = Reader()
    for language, text in BLOCK.findall(read(page)):
        assert hasattr(reader, language), f"no way to run a block marked {language!r}"
        getattr(reader, language)(text)


def test_a_changed_verdict_or_figure_is_noticed():
    assert matches("x  proved  0.4s\n...\n1 proved", "x  proved  12.0s\n1 proved")
    assert not matches("x  proved  proved  0.4s", "x  proved  unknown  0.4s")
    assert not matches("x  refuted  -  refuted  0.4s", "x  unknown  -  unknown  0.4s")
    assert not matches("p = 1/2", "p = 1/3")


@pytest.mark.parametrize("page", ALL_PAGES)
def test_links_lead_somewhere(page):
    prose = re.sub(r"`[^`]*`", "", BLOCK.sub("", read(page)))
    for name, anchor in re.findall(r"\]\((?!\w+:)([^)#\s]*)#?([^)\s]*)\)", prose):
        target = (ROOT / page).parent / name if name else ROOT / page
        assert target.exists(), name
        if anchor and target.suffix == ".md":
            headings = re.findall(r"^#+ (.*)", read(target), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]


def test_the_reference_has_every_name_command_and_option_of_verify():
    options = [
        option for parameter in main.get_command(None, "verify").params for option in parameter.opts
    ]
    wanted = [
        *qifproof.__all__,
        *qifproof.rv.__all__,
        *(f"qifproof {name}" for name in main.list_commands(None)),
    ]
    wanted += [option for option in options if option.startswith("--")]
    reference = read("docs/reference.md")
    assert [name for name in wanted if not re.search(rf"`@?{name}\b", reference)] == []


def documented_calls():
    """Each public function with parameters in the reference, but for examples of what to write."""
    prose = BLOCK.sub("", read("docs/reference.md"))
    prose = re.sub(r"as in `[^`]*`|\| in place of \|(.+\n)+", "", prose)
    calls = re.findall(r"`@?((\w+)[\w.]*\([^`]*\))`", prose)
    return sorted({text for text, name in calls if name in qifproof.__all__})


@pytest.mark.parametrize("text", list(documented_calls()))
def test_a_signature_in_the_reference_is_the_real_one(text):
    name, _, parameters = text.partition("(")
    documented = inspect.signature(eval(f"lambda {parameters[:-1]}: None")).parameters.values()
    real = inspect.signature(operator.attrgetter(name)(qifproof)).parameters
    for place, parameter in enumerate(documented):
        actual = real[parameter.name]
        assert actual.default == parameter.default
        if parameter.kind == parameter.POSITIONAL_OR_KEYWORD:
            assert list(real).index(parameter.name) == place
            assert actual.kind in (actual.POSITIONAL_OR_KEYWORD, actual.POSITIONAL_ONLY)


def test_the_example_workflow_runs_the_tutorials_command():
    command = re.findall(r"run: (qifproof .*)", read("examples/github-workflow.yml"))[0]
    assert f"$ {command}\n" in read("docs/tutorial.md")
