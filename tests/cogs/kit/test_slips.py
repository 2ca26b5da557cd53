"""A slip in an edited catalogue is named, and costs as little as it can."""

import pytest
import typer

from cogs import translate
from cogs.kit import language
from cogs.kit.catalogues import catalogues_in, compiled, slips_in
from cogs.kit.delivery.components import Components
from cogs.kit.language import language_for
from cogs.kit.screen import Button, Menu, Option
from tests.support.club import labels

GERMAN = r"""# Für alle.
msgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"

msgid "Join"
msgstr "Mitspielen"

msgid "{name} knocked."
msgstr "{name} klopft."

msgid "{n} hole"
msgid_plural "{n} holes"
msgstr[0] "ein Loch"
msgstr[1] "{n} Löcher"
"""
WHOLE = ["Mitspielen", "{name} klopft.", "{n} Löcher"]
ENGLISH = ["Join", "{name} knocked.", "{n} holes"]


@pytest.fixture
def file(locales):
    return locales / "de.po"


def said(file):
    catalogue = compiled(file)[0]
    return [*map(catalogue.gettext, ENGLISH[:2]), catalogue.ngettext("{n} hole", "{n} holes", 2)]


@pytest.mark.parametrize(
    ("old", "new", "line", "problem", "lost"),
    [
        ("{name} klopft", "{Name} klopft", 10, "{Name} is not among this sentence's placeholders: {name}", 1),
        ("{name} klopft", "{name.upper} klopft", 10, "{name.upper} is not among", 1),
        ("{name} klopft", "{name:d} klopft", 10, "{name:d} is not among", 1),
        ("{name} klopft", "{} klopft", 10, "{} is not among", 1),
        ("{name} klopft", "Jemand klopft", 10, "{name} is missing", 1),
        ("{name} klopft", "{name klopft", 10, "has no partner", 1),
        ("{n} Löcher", "{n} Löcher}", 13, "has no partner", 2),
        ('"{n} Löcher"', '""', 13, "a translation in each msgstr", 2),
    ],
)
def test_a_wrong_placeholder_is_named_and_costs_one_sentence(file, old, new, line, problem, lost):
    file.write_text(GERMAN.replace(old, new), "utf-8")
    assert said(file) == [ENGLISH[index] if index == lost else german for index, german in enumerate(WHOLE)]
    [slip] = slips_in(file.parent)
    assert slip.startswith(f"{file}, line {line}: ")
    assert problem in slip


@pytest.mark.parametrize(("old", "new"), [('msgstr "Mit', 'msgtr "Mit'), ("(n != 1)", "(n != 1"), ("=2", "=INTEGER")])
def test_a_file_that_cannot_be_read_is_named_and_its_language_is_english(file, old, new):
    file.write_text(GERMAN.replace(old, new), "utf-8")
    assert said(file) == ENGLISH
    [slip] = slips_in(file.parent)
    assert slip.startswith(f"{file}: not used, as it cannot be read")


@pytest.mark.parametrize(
    "saved",
    [
        GERMAN.encode("utf-8-sig"),
        GERMAN.encode("utf-16"),
        GERMAN.encode("cp1252"),
        GERMAN.replace("\n", "\r\n").encode(),
        GERMAN.replace("\n\n", "\n").encode(),
        GERMAN.replace("utf-8", "CHARSET").encode(),
        GERMAN.replace('"{name} klopft."', '""\n  "{name} "\n"klopft."').encode(),
        (GERMAN + '\n#~ msgid "Gone"\n#~ msgstr "Weg"').encode(),
    ],
    ids=["mark", "utf-16", "code page", "crlf", "no blank lines", "no charset", "wrapped", "obsolete"],
)
def test_what_editors_do_to_a_file_costs_nothing(file, saved):
    file.write_bytes(saved)
    assert list(slips_in(file.parent)) == []
    assert said(file) == WHOLE


@pytest.mark.parametrize("name", ["german.po", "de - Copy.po", "pt-BR.po", "DE.po", "de.po.txt", "de.PO", "xx.po"])
def test_a_misnamed_file_is_named_and_passed_over(locales, name):
    (locales / name).write_text(GERMAN, "utf-8")
    assert [slip.partition(": ")[0] for slip in slips_in(locales)] == [str(locales / name)]
    assert catalogues_in(locales) == {}
    assert language.choices() == {"en": "English"}


async def test_it_is_in_the_log_at_every_start_and_play_goes_on(club, file, caplog):
    file.write_text(GERMAN.replace("{name} klopft", "{Name} klopft"), "utf-8")
    for _ in range(2):
        await club.restart()
    assert caplog.text.count("de.po, line 10: {Name}") == 2
    await club.pick(club.ada, await club.slash(club.ada, "golf settings"), "de")
    assert labels(await club.slash(club.ada, "golf start"))[0] == "Mitspielen"
    assert language_for("de").say("{name} knocked.", name="Bo") == "Bo knocked."


def test_updating_the_catalogues_does_not_throw_away_a_translation_with_a_slip(file, capsys):
    edited = GERMAN.replace("{name} klopft", "{Name} klopft")
    file.write_text(edited, "utf-8")
    with pytest.raises(typer.Exit):
        translate.main()
    assert "de.po, line 10" in capsys.readouterr().out
    assert file.read_text("utf-8") == edited


async def test_words_that_outgrow_a_limit_once_they_are_filled_in_are_cut():
    long = "x" * 200
    rows = Components(((Button(long, "a"),), (Menu(long, "b", (Option(long, "c", long),)),))).to_components()
    button, menu = (row["components"][0] for row in rows)
    assert len(button["label"]) == 80
    assert len(menu["placeholder"]) == 150
    assert len(menu["options"][0]["label"]) == len(menu["options"][0]["description"]) == 100
