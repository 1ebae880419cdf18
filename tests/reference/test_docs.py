"""The manual's examples run as shown, its links resolve, and imports run the way it says."""

import ast
import doctest
import re
import shlex
from pathlib import Path

import pytest

from normaleq.cli import main

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def fenced(page, language):
    return re.findall(
        rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.MULTILINE | re.DOTALL
    )


def pages_with(language):
    return pytest.mark.parametrize(
        "page", [page for page in PAGES if fenced(page, language)], ids=lambda page: page.name
    )


@pytest.fixture
def beside_the_example_file(tmp_path, monkeypatch):
    (table,) = fenced(ROOT / "docs/python-and-command.md", "csv")
    (tmp_path / "people.csv").write_text(table)
    monkeypatch.chdir(tmp_path)


@pages_with("pycon")
def test_python_examples(page, beside_the_example_file):
    examples = doctest.DocTestParser().get_doctest(
        "\n".join(fenced(page, "pycon")), {}, page.name, None, 0
    )
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert (failed, tried > 0) == (0, True)


@pages_with("console")
def test_command_examples(page, beside_the_example_file, capsys):
    for example in fenced(page, "console"):
        command, shown = example.split("\n", 1)
        main(shlex.split(command.removeprefix("$ normaleq ")))
        printed = "".join(capsys.readouterr())
        assert doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS), printed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_resolve(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text("utf-8"), flags=re.DOTALL)
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


@pytest.mark.parametrize(
    ("heading", "package"), [("## Python", "normaleq"), ("### The reader", "normaleq.reading")]
)
def test_a_package_imports_only_those_listed_before_it(heading, package):
    section = (ROOT / "docs/architecture.md").read_text("utf-8").split(heading)[1].split("\n##")[0]
    order = re.findall(r"`(\w+)`", "".join(re.findall(r"^\| (`.*?) \|", section, re.MULTILINE)))
    folder = ROOT / "pysrc" / package.replace(".", "/")
    for path in set(folder.rglob("*.py")) - set(folder.glob("__*.py")):
        own = order.index(path.relative_to(folder).parts[0].removesuffix(".py"))
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.module.startswith(package):
                for alias in node.names:
                    name = f"{node.module}.{alias.name}".split(".")[package.count(".") + 1]
                    assert order.index(name) <= own, f"{path} imports {name}"
