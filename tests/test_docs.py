"""The manual's examples are run."""

import doctest
import re
import shlex
from pathlib import Path

from typer.testing import CliRunner

from bot.app.cli import app
from bot.settings import Settings
from engine.rules import HOUSE_RULES
from engine.variants import VARIANTS

DOCS = Path(__file__).parents[1] / "docs"


def page(name):
    return (DOCS / name).read_text(encoding="utf-8")


def test_the_engine_example_runs():
    result = doctest.testfile(str(DOCS / "architecture.md"), module_relative=False, encoding="utf-8")
    assert result.failed == 0
    assert result.attempted > 0


def test_the_scoring_examples_print_what_they_show():
    examples = re.findall(r"^\$ golf-bot (.*)\n([^$`]*)", page("rules.md"), re.MULTILINE)
    assert examples
    assert [CliRunner().invoke(app, shlex.split(command)).output for command, _ in examples] == [o for _, o in examples]


def test_every_variant_rule_and_setting_is_documented():
    assert [name for name in [*VARIANTS, *HOUSE_RULES] if f"| `{name}` |" not in page("rules.md")] == []
    hosting = page("hosting.md") + page("scaling.md")
    assert [name for name in Settings.model_fields if f"| `{name.upper()}` |" not in hosting] == []


def test_every_folder_and_top_module_has_its_line():
    parts = [path for top in ("bot", "cogs") for path in (DOCS.parent / top).glob("[a-z]*")]
    names = {path.name for path in parts} - {"locales", "translate.py", "py.typed"}
    assert [name for name in names if not re.search(rf"[`/]{name}/?`", page("architecture.md"))] == []


def test_every_path_in_the_manual_is_there():
    for file in DOCS.glob("*.md"):
        paths = re.findall(r"\b(?:bot|cogs|engine|tests)/[\w/]*(?:\.py|/)(?=[`\s])", file.read_text(encoding="utf-8"))
        assert [path for path in paths if not (DOCS.parent / path).exists()] == [], file.name


def test_every_link_between_pages_has_its_page_and_heading():
    def anchors(file):
        headings = re.findall(r"(?m)^#+ (.*)", file.read_text(encoding="utf-8"))
        return ["", *(re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings)]

    for file in [DOCS.parent / "README.md", *DOCS.glob("*.md")]:
        for name, anchor in re.findall(r"\]\(([\w/.]+\.md)?#?([\w-]*)\)", file.read_text(encoding="utf-8")):
            assert anchor in anchors(file.parent / name if name else file), f"{file.name}: {name}#{anchor}"
