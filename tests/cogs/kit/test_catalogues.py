"""Each catalogue keeps its sentences' placeholders and markup, and people get the language that they should."""

import re
from collections import Counter

import pytest
from babel.messages.pofile import read_po

from cogs import translate
from cogs.kit import language
from cogs.kit.catalogues import catalogues_in, compiled, read
from cogs.kit.language import LOCALES, language_for
from cogs.kit.words.text import as_sentence, labelled, sentences
from tests.support.club import labels, text

FILES = sorted(LOCALES.glob("*.po"))
KEPT = re.compile(r"{.*?}|`.*?`|\*\*|__|^#+ |^- |\]\(|\n", re.MULTILINE)


def forms(value):
    return [value] if isinstance(value, str) else list(value)


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_placeholders_and_markup_match(file):
    with file.open("rb") as source:
        messages = [message for message in read_po(source) if message.id]
    assert len(messages) > 500
    wrong = [
        translation
        for message in messages
        for translation in filter(None, forms(message.string))
        if Counter(KEPT.findall(translation)) not in [Counter(KEPT.findall(form)) for form in forms(message.id)]
    ]
    assert wrong == []


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_no_screen_falls_back_to_english(file):
    assert compiled(file)[1] == []
    translated = {(m.id, m.context) for m in read(file) if any(forms(m.string)) and not m.fuzzy}
    wanted = {(m.id, m.context) for m in translate.template() if m.id}
    assert wanted - translated == set(), "run `python -m cogs.translate`, and translate what it lists"


def test_a_negative_score_takes_the_plural_of_its_size():
    russian = [language_for("ru").plural("{n} stroke", "{n} strokes", n).split()[1] for n in (-21, 1, -2, 3, -5, 11)]
    assert russian[::2] == russian[1::2]
    assert len(set(russian)) == 3


def test_in_portuguese_nought_is_plural():
    assert language_for("pt-BR").plural("{n} win", "{n} wins", 0) == "0 vitórias"


def test_what_the_code_joins_has_the_languages_own_punctuation():
    japanese = language_for("ja")
    assert sentences(as_sentence("Ada", japanese), as_sentence(japanese.with_commas("57"), japanese)) == "Ada。5、7。"
    assert labelled("Ada", "5", language_for("fr")) == "Ada\xa0: 5"


def test_one_command_adds_a_language_keeps_its_translations_and_lists_what_is_missing(locales, capsys):
    translate.main("it")
    file = locales / "it.po"
    translated = file.read_text("utf-8").replace('msgid "Join"\nmsgstr ""', 'msgid "Join"\nmsgstr "Entra"')
    file.write_text(translated + '\nmsgid "Gone"\nmsgstr "Via"\n', "utf-8")
    capsys.readouterr()
    translate.main()
    assert f"it.po: {len(translate.template()) - 1} missing" in capsys.readouterr().out
    assert "Entra" in file.read_text("utf-8")
    assert "Via" not in file.read_text("utf-8")
    assert language.choices() == {"en": "English", "it": "Italiano"}


@pytest.mark.usefixtures("address")
async def test_a_grid_follows_its_readers_choice_also_when_it_updates_by_itself_after_a_restart(club):
    german = language_for("de")
    settings = await club.pick(club.bo, await club.slash(club.bo, "golf settings"), "de")
    assert german.say("Turn text mode on") in labels(settings) != ["Turn text mode on"]
    await club.start()
    await club.restart()
    await club.press(club.bo, club.private(club.bo)[0], "", "grid")
    before = text(club.private(club.bo)[0])
    await club.wait(91)
    assert text(club.private(club.bo)[0]) != before
    assert german.say("Draw") in labels(club.private(club.bo)[0])
    assert "Draw" in labels(club.table)


async def test_a_table_is_in_the_servers_language_or_else_its_openers(club):
    await club.pick(club.ada, await club.slash(club.ada, "golf settings"), "ja")
    assert labels(await club.slash(club.ada, "golf start"))[0] == language_for("ja").say("Join") != "Join"
    await club.slash(club.moderator, "golf-admin language", language="fr")
    assert labels(await club.slash(club.bo, "golf start"))[0] == language_for("fr").say("Join") != "Join"


async def test_a_tournaments_times_are_read_in_its_organisers_language(club):
    await club.pick(club.ada, await club.slash(club.ada, "golf settings"), "de")
    sign_up = await club.slash(club.ada, "golf tournament", starts="in 2 Stunden", round_length="3 Tage")
    assert "3 Tage" in text(sign_up)


def test_latin_american_spanish_gets_spanish():
    assert language_for("es-419").say("Join") == language_for("es-ES").say("Join") != "Join"


@pytest.fixture
def _commands_translated_once():
    """Here each bot translates its own."""


async def test_a_changed_translation_registers_the_commands_again(club, monkeypatch):
    german = language_for("de")
    monkeypatch.setattr(german, "say", lambda sentence, say=german.say: say(sentence).upper())
    await club.restart()
    assert len([request for request in club.requests() if request.startswith("PUT")]) == 2


async def test_every_description_and_choice_of_a_command_fits(club):
    def translations(part):
        for key in ("name_localizations", "description_localizations"):
            yield from (part.get(key) or {}).values()
        for inner in (*part.get("options", []), *part.get("choices", [])):
            yield from translations(inner)

    [commands] = [request.json for request in club.env.http_requests if request.method == "PUT"]
    sent = [each for command in commands for each in translations(command)]
    assert len(sent) > 500
    assert [each for each in sent if len(each) > 100] == []


@pytest.mark.parametrize("file", catalogues_in(LOCALES).values(), ids=lambda file: file.stem)
def test_no_dash_stands_before_a_figure_where_it_would_read_as_a_minus(file):
    assert re.findall(r"[—–-] \**\{(?:n|score|gap|rival|value|old_value|total|cost)\}", file.read_text("utf-8")) == []
