"""What keeps the start quick. benchmarks/speed.py measures the time itself."""

import ast
from importlib import import_module
from importlib.metadata import version
from pathlib import Path

import pytest
from click.testing import CliRunner

import qifproof
from qifproof.cli import main

COMMANDS = main.list_commands(None)


def test_the_kernel_needs_only_the_standard_library(third_party_imports):
    code = "import qifproof as q; q.bayes_flow(q.Joint.from_counts([[1, 2], [3, 4]]))"
    assert third_party_imports(code) == {"qifproof"}


def test_importing_every_name_loads_no_numerical_library(third_party_imports):
    heavy = {"numpy", "scipy", "sympy", "matplotlib", "z3", "cvc5", "hypothesis"}
    assert not heavy & third_party_imports("from qifproof import *")


@pytest.mark.parametrize("arguments", [["--help"], ["list"], ["new", "first"]])
def test_light_commands_import_only_click(third_party_imports, arguments):
    code = f"from qifproof.cli import main; main({arguments}, standalone_mode=False)"
    assert third_party_imports(code) == {"qifproof", "click"}


def test_the_package_runs_as_a_module(python):
    done = python("-m", "qifproof", "--version")
    assert done.stdout == f"qifproof, version {version('qifproof')}\n"


@pytest.mark.parametrize("name", COMMANDS)
def test_help_has_an_example(name):
    _, _, examples = CliRunner().invoke(main, [name, "-h"]).stdout.partition("Example")
    assert f"qifproof {name}" in examples


def test_a_mistyped_command_gets_a_suggestion():
    result = CliRunner().invoke(main, ["verfy"])
    assert result.exit_code == 2
    assert "Did you mean 'verify'?" in result.stderr


def test_each_public_name_is_the_one_that_type_checkers_see():
    tree = ast.parse(Path(qifproof.__file__).read_bytes())
    (block,) = (node for node in tree.body if isinstance(node, ast.If))
    declared = {
        alias.name: getattr(import_module(node.module), alias.name)
        for node in block.body
        for alias in node.names
    }
    assert declared == {name: getattr(qifproof, name) for name in qifproof.__all__}
    assert set(declared) <= set(dir(qifproof))
