"""Every word that a player reads comes from the catalogue of the language that its screen is given."""

import ast
import re
from datetime import date
from pathlib import Path
from string import ascii_letters
from types import SimpleNamespace

import pytest
from babel import Locale
from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

import cogs
from bot.base.times import DAY, HOUR, MINUTE, now
from cogs import translate
from cogs.kit import language
from cogs.kit.delivery import payload
from cogs.kit.language import ENGLISH, language_for, marked_in
from cogs.kit.words.personas import PERSONAS
from cogs.translate import KEYWORDS
from engine.rules import HOUSE_RULES
from tests.support.club import NAMES, button, parts
from tests.support.fitting import Said
from tests.support.limits import components, embed_texts

COGS = Path(cogs.__file__).parent
REAL = {code: language_for(code) for code in language.choices()}
GREEK = str.maketrans(ascii_letters, "αβψδεφγηιξκλμνοπϙρστθωϝχυζΑΒΨΔΕΦΓΗΙΞΚΛΜΝΟΠϘΡΣΤΘΩϜΧΥΖ")
NOT_PROSE = re.compile(r"\S+=\S+|/golf \w+ \w+:")
NOT_WORDS = re.compile(
    rf"`(/|python3 )golf.*?`|`[^`]*=[^`]*`|<[#@t/].*?>|https://\S+|[0-9a-f]{{64}}|\b({'|'.join(NAMES)}|JK)\b"
)


def made_up(sentence):
    return re.sub(r"{.*?}|`.*?`|(.)", lambda found: found[1].translate(GREEK) if found[1] else found[0], sentence)


def made_up_entry(message):
    """One with a context gets a mark, so that a heading is not taken for the button with the same words."""
    if message.pluralizable:
        return tuple(map(made_up, message.id))
    return made_up(message.id) + ("°" if message.context else "")


def write_catalogue(folder, name, entries):
    catalogue = Catalog(locale=name)
    for (sentence, context), translation in entries.items():
        catalogue.add(sentence, translation, context=context)
    with (folder / f"{name}.po").open("wb") as file:
        write_po(file, catalogue)


@pytest.fixture
def made_up_language(locales, monkeypatch):
    """It takes the place of English, as every simulated person asks for that. Its lists and dates are Greek."""
    monkeypatch.setattr(language, "Locale", SimpleNamespace(parse=lambda _: Locale("el")))
    entries = {(each.id, each.context): made_up_entry(each) for each in translate.template() if each.id}
    write_catalogue(locales, "en", entries)


def strings_in(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, tuple):
        for part in value:
            yield from strings_in(part)


def words_sent(club):
    for request in club.env.http_requests:
        if isinstance(request.json, dict):
            body = request.json.get("data", request.json)
            options = [option for part in components(body) for option in part.get("options", [])]
            described = [*components(body), *options, *(body.get("attachments") or [])]
            yield from [body.get("content") or "", *embed_texts(body)]
            yield from (each.get(key) or "" for each in described for key in ("label", "placeholder", "description"))


async def visit_every_screen(club):
    ada = club.ada
    bo = club.bo
    moderator = club.moderator
    await club.lobby(cpus=1, holes=2)
    await club.press(ada, club.table, "", "call")
    await club.press(club.cy, await club.slash(club.cy, "golf settings"), "", "subscribe")
    for _ in range(2):
        await club.press(bo, club.table, "", "call")
    await club.wait(4 * MINUTE)  # The host is called, and does not come.
    editor = await club.press(ada, await club.options(), "", "rules")
    for topic in ("variant", "holes", "clock", *HOUSE_RULES, "cards", "Joker"):
        editor = await club.press_old(ada, editor, f"golf:topic:{(await club.state()).id}", topic)
    await club.press_old(ada, editor, f"golf:set:{(await club.state()).id}:preset", "high_stakes")
    await club.press(bo, club.table, "", "start")
    await club.press(ada, club.table, "", "start")
    await club.wait(91)
    await club.restart()
    await club.slash(ada, "golf start")
    await club.slash(ada, "golf leave")
    for verb in ("scores", "grid"):
        await club.press(bo, club.table, "", verb)
    await club.press_old(bo, club.table, f"golf:howto:{(await club.state()).id}")
    await club.press(ada, club.table, "", "grid")
    await play_by_ids(club)
    review = await club.press(ada, club.table, "", "review")
    for verb in ("mistake", "retry", "retry-move"):
        review = await club.press(ada, review, "", verb)
    await club.press(ada, await club.slash(ada, "golf puzzle"), "", "answer")
    await club.press(ada, await club.slash(ada, "golf tour"), "", "tour-play")
    await play_by_ids(club)
    history = await club.slash(ada, "golf history")
    past = await club.pick(ada, history, parts(history)[0].options[0].value)
    await club.press(ada, await club.press(ada, past, "", "replay"), "", "frame")
    for verb in ("record", "seed"):
        await club.press(ada, past, "", verb)
    await club.slash(ada, "golf daily")
    await play_by_ids(club)
    await club.press(ada, club.private(ada)[0], "", "share")
    for by in ("rating", "wins", "average", "best", "daily"):
        await club.slash(ada, "golf leaderboard", by=by)
    for command, page in (("leaderboard", "board"), ("stats", "card")):
        await club.press(ada, await club.slash(ada, f"golf {command}"), "", f"{page}-details")
    for command in ("rules", "table"):
        await club.slash(ada, f"golf {command}")
    await club.press(ada, await club.slash(ada, "golf help"), "", "commands")
    notice = await club.slash(bo, "golf privacy")
    await club.press(bo, notice, "", "export")
    await club.press(bo, await club.press(bo, notice, "", "erase-ask"), "", "erase")
    await club.slash(moderator, "golf-admin settings")
    await club.slash(moderator, "golf-admin status")
    calendar = await club.press(moderator, await club.slash(moderator, "golf-admin settings"), "", "calendar")
    await club.press_old(moderator, calendar, "golf:season-months", "1")
    await club.press_old(moderator, calendar, "golf:day-offset:0", "-8")
    await club.press(moderator, await club.slash(moderator, "golf-admin remove-result", match=1), "", "remove")
    await club.press(moderator, await club.slash(moderator, "golf-admin new-season"), "", "season")
    dm = club.dm()
    await dm.lobby(1, rules="six pass=yes knock=yes flip_on_discard=optional")
    await dm.press(dm.ada, await dm.options(), "", "rules")
    await dm.press(dm.ada, dm.table, "", "start")
    await club.lobby(1, variant="four")
    await club.press(ada, await club.options(), "", "practice")
    await club.press(ada, club.table, "", "start")
    await club.press(ada, club.private(ada)[0], "", "move")
    await club.press(ada, club.private(ada)[0], "", "hint")
    await club.slash(moderator, "golf-admin end")
    await club.slash(club.cy, "golf play")
    for _ in range(16):
        grid = club.private(club.cy)[0]
        await club.press(club.cy, grid, "?" if button(grid, "?") else "", "move")
    await club.press(club.cy, await club.slash(club.cy, "golf settings"), "", "text-mode")
    await club.slash(club.cy, "golf play")
    await club.slash(moderator, "golf-admin language", language="auto")
    await club.press(
        moderator, await club.slash(moderator, "golf-admin remove-player", player=ada), "", "remove-player"
    )
    await club.press(bo, await club.slash(ada, "golf start", opponent=bo), "", "accept")
    for person in (ada, bo):
        await club.slash(person, "golf pause")
    await club.slash(moderator, "golf-admin end")
    await visit_tournaments(club)


async def visit_tournaments(club):
    ada = club.ada
    bo = club.bo
    moderator = club.moderator
    clubhouse = await club.press(moderator, await club.slash(moderator, "golf-admin settings"), "", "clubhouse")
    await club.press_old(moderator, clubhouse, "golf:clubhouse-channel", club.channel)
    await club.press(ada, club.public[0], "", "remind")
    for options in ({"format": "tables", "starts": "2h"}, {"round_length": "1 week"}):
        live = await club.slash(moderator, "golf tournament", variant="four", holes=1, rounds=2, **options)
        for person, verb in ((ada, "enter"), (bo, "enter"), (moderator, "tee-off"), (ada, "withdraw-ask")):
            await club.press(person, club.find(person, live), "", verb)
        for person in (ada, bo):
            await club.press(person, club.find(person, live), "", "round-grid")
        await club.press(moderator, club.find(ada, live), "", "call-off-ask")
        await play_by_ids(club)
        await club.wait(3)
        await club.press(ada, club.find(ada, live), "", "places")
        question = await club.press(moderator, club.find(ada, live), "", "call-off-ask")
        await club.press(moderator, question, "", "call-off")
    await club.press(ada, await club.slash(ada, "golf history"), "", "tournaments")
    await club.press(ada, await club.slash(ada, "golf leaderboard", period="all", by="wins"), "", "post-board")
    await club.restart(downtime=DAY - now() % DAY + 9 * HOUR)
    await club.wait(301)
    await club.press_old(ada, club.public[0], "golf:yesterday")


async def play_by_ids(club):
    while grids := [(p, m) for p in (club.ada, club.bo) for m in club.private(p) if button(m, "", "move")]:
        person, grid = grids[0]
        await club.press(person, grid, "?" if button(grid, "?") else "", "move")


async def test_no_english_is_left_in_a_made_up_language_and_every_real_one_fits(made_up_language, club, monkeypatch):
    """Several checks in one, as the walk is long."""
    drawings = []
    said = Said(monkeypatch)
    monkeypatch.setattr(payload, "render", lambda drawing: drawings.append(drawing) or b"picture")
    await visit_every_screen(club)
    read = set(words_sent(club))
    names = "|".join(map(made_up, ["Anonymous", *(persona.name for persona in PERSONAS.values())]))
    drawn = {re.sub(names, "", NOT_WORDS.sub("", words)) for words in strings_in(tuple(drawings))}
    assert {words for words in drawn if re.search(r"[^\W\d]{2}", words)} == set(), "pictures hold no words"
    assert any(made_up("Final scores") in words for words in read)
    assert {words for words in read if re.search("[A-Za-z]{2}", NOT_WORDS.sub("", words))} == set()

    bodies = [
        request.json.get("data", request.json) for request in club.env.http_requests if isinstance(request.json, dict)
    ]
    rows = {str(row): row["components"] for body in bodies for row in body.get("components") or []}.values()
    assert {(code, misfit) for code, other in REAL.items() for misfit in said.misfits(rows, other)} == set()
    assert {words for words in read if re.search(r"\d{4}-\d\d-\d\d", words)} == set()


async def test_the_commands_are_described_in_it_too(made_up_language, club):
    [(golf, *_)] = [r.json for r in club.env.http_requests if r.method == "PUT"]
    start = golf["options"][0]
    assert start["description_localizations"]["en-US"] == made_up(start["description"])
    assert not start.get("name_localizations")


def sources():
    return [(path.name, ast.parse(path.read_text(encoding="utf-8"))) for path in COGS.rglob("*.py")]


def called(call):
    name = ast.unparse(call.func)
    return name if name.startswith(("log.", "messages.")) else name.rpartition(".")[2]


def test_no_branch_of_a_screen_has_words_outside_the_catalogue():
    stray = []
    paths = [*COGS.glob("*/screens.py"), *COGS.glob("*/screens/*.py")]
    assert paths
    for path in paths:
        nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
        fine = [node.value for node in nodes if isinstance(node, ast.Expr)]  # Docstrings.
        fine += [a for node in nodes if isinstance(node, ast.Call) and called(node) in KEYWORDS for a in node.args]
        texts = [n.value for n in nodes if isinstance(n, ast.Constant) and isinstance(n.value, str) and n not in fine]
        stray += [text for text in texts if re.search("[A-Z][a-z]{2}|[a-z]{2} [a-z]{2}", NOT_PROSE.sub("", text))]
    assert stray == []


def test_a_catalogue_serves_its_regions_and_falls_back_to_english(locales):
    write_catalogue(locales, "de", {(("{n} stroke", "{n} strokes"), None): ("{n} Schlag", "{n} Schläge")})
    german = language_for("de-AT")
    assert [german.plural("{n} stroke", "{n} strokes", n) for n in (-1, -2)] == ["−1 Schlag", "−2 Schläge"]
    assert german.listed("ABC") == "A, B und C"
    assert german.number(-1.25, 2) == "−1,25"
    assert german.say("Hole {hole}", hole=2) == "Hole 2"
    assert language_for("fr") is ENGLISH


def test_an_untranslated_plural_follows_english_rules(locales):
    write_catalogue(locales, "ja", {(("{n} hole", "{n} holes"), None): ("",)})
    assert language_for("ja").plural("{n} hole", "{n} holes", 9) == "9 holes"


def test_a_context_gives_the_same_english_another_translation(locales):
    write_catalogue(locales, "de", {("Review", None): "Analysieren", ("Review", "noun"): "Analyse"})
    german = language_for("de")
    assert german.say("Review") == "Analysieren"
    assert german.say(marked_in("noun", "Review")) == "Analyse"
    assert german.say(marked_in("untranslated", "Review")) == "Review"


def test_every_sentence_is_extracted_though_babel_does_not_look_inside_an_f_string():
    calls = [node for _, tree in sources() for node in ast.walk(tree) if isinstance(node, ast.Call)]
    written = [call.args[0] for call in calls if called(call) in ("say", "plural", "marked")]
    extracted = {each.id[0] if each.pluralizable else each.id for each in translate.template()}
    assert {each.value for each in written if isinstance(each, ast.Constant)} - extracted == set()


@pytest.mark.parametrize(("code", "written"), [("en", "25 Dec 2026"), ("de", "25.12.2026"), ("ja", "2026/12/25")])
def test_a_date_is_written_as_its_language_does(code, written):
    assert REAL[code].full_date(date(2026, 12, 25)) == written


def test_a_name_with_braces_is_not_a_placeholder():
    assert ENGLISH.say("{name} knocked.", name="{0.__class__}") == "{0.__class__} knocked."
