"""The examples in the README and the docs."""

import doctest
import re
import shlex
import shutil
from pathlib import Path

import pytest

import handrank

ROOT = Path(__file__).parent.parent
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def blocks(page, language):
    return re.findall(f"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.MULTILINE | re.DOTALL)


def pages_with(language):
    return pytest.mark.parametrize(
        "page", [page for page in PAGES if blocks(page, language)], ids=lambda page: page.name
    )


@pytest.fixture(autouse=True)
def sample_hands(tmp_path, monkeypatch):
    """The examples run in an empty folder, but for the hands that they read."""
    shutil.copytree(ROOT / "docs/hands", tmp_path / "docs/hands")
    monkeypatch.chdir(tmp_path)


@pages_with("pycon")
def test_python_examples(page):
    if ">>> import numba" in page.read_text("utf-8"):
        pytest.importorskip("numba")
    test = doctest.DocTestParser().get_doctest("\n".join(blocks(page, "pycon")), {}, page.name, str(page), 0)
    assert doctest.DocTestRunner(optionflags=FLAGS).run(test).failed == 0


@pages_with("console")
def test_command_examples(page, run):
    for example in re.split(r"^\$ ", "".join(blocks(page, "console")), flags=re.MULTILINE)[1:]:
        line, _, shown = example.partition("\n")
        program, *args = shlex.split(line)
        if program == "cat":  # shows a file that later examples use
            Path(args[0]).write_text(shown, "utf-8")
            continue
        assert program == "handrank"
        printed = run(*args, status=2 if "Error:" in shown else 0).output
        assert doctest.OutputChecker().check_output(shown, printed, FLAGS), f"{line}\n{printed}"


def test_the_package_docstring():
    assert doctest.testmod(handrank) == (0, 2)


def test_links_lead_somewhere():
    links = [(page, link) for page in PAGES for link in re.findall(r"\]\(([^):#]+)[#)]", page.read_text("utf-8"))]
    assert links
    assert [link for page, link in links if not (page.parent / link).exists()] == []


def anchors(page):
    headings = re.findall("^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_links_lead_to_a_heading():
    pattern = r"\]\(([^):#]*)#([^)]+)\)"
    links = [(page, *link) for page in PAGES for link in re.findall(pattern, page.read_text("utf-8"))]
    assert links
    assert [link for page, *link in links if link[1] not in anchors(page.parent / link[0] if link[0] else page)] == []
