"""The manual's links lead somewhere, and it leaves no page or option out."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
README = ROOT / "README.md"
MANUAL = sorted((ROOT / "docs").glob("*.md"))


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def anchors(page):
    """Spell each heading as GitHub does."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", it.lower()).replace(" ", "-") for it in headings}


def relative_links(page):
    return [it for it in re.findall(r"\]\(([^)]+)\)", prose(page)) if "://" not in it]


def leads_somewhere(page, link):
    name, _, anchor = link.partition("#")
    target = page.parent / name if name else page
    return target.exists() and (not anchor or anchor in anchors(target))


def test_every_relative_link_and_anchor_resolves():
    links = [(page, link) for page in (README, *MANUAL) for link in relative_links(page)]
    assert any("#" in link for _, link in links)
    assert [f"{page.name}: {it}" for page, it in links if not leads_somewhere(page, it)] == []


def test_the_readme_lists_every_page():
    assert {f"docs/{page.name}" for page in MANUAL} - set(relative_links(README)) == set()


@pytest.mark.parametrize("command", ["play", "resume", "print", "simulate"])
def test_every_option_is_documented(command, run_command):
    options = set(re.findall(r"--[a-z-]+", run_command(command, "--help").out)) - {"--help"}
    page = prose(ROOT / "docs/command-line.md")
    section = page.partition(f"\n## {command}\n")[2].partition("\n## ")[0]
    assert options and options - set(re.findall(r"--[a-z-]+", section)) == set()
