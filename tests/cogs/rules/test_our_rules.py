"""Setting up a family's rules: by the editor, by a code and by a saved name."""

import pytest

from bot.account.preferences import Preferences
from bot.app.demo.simulator import suggestions
from bot.base.calendar import Calendar
from bot.base.times import DAY
from bot.pings.lists import Topic
from cogs.account.screens import settings_screen
from cogs.kit.language import ENGLISH
from cogs.rules.screens.house_rules import SENTENCES, in_three_lines
from cogs.rules.screens.questions import QUESTIONS
from engine.codes import parse_code, read_code
from engine.rules import HOUSE_RULES
from tests.support.club import button, labels, parts, text
from tests.support.holes import FAMILY_RULES


async def code_of(club):
    return (await club.state()).setup.rules.code


async def answer(club, editor, words):
    """Pick the option that begins with these words."""
    options = [(menu, each) for menu in parts(editor) for each in getattr(menu, "options", ())]
    menu, option = next(pair for pair in options if pair[1].label.removeprefix("✓ ").startswith(words))
    return await club.pick(club.ada, editor, option.value, menu.placeholder)


async def save(club, person, message, name):
    form = await person.click(message, custom_id=button(message, "Save").custom_id)
    saved = await person.submit_modal(form, {"text": name})
    return club.find(person, saved.response)


async def save_a_lobby(club, name, rules="four peek=2"):
    await club.lobby(1, rules=rules)
    said = await save(club, club.ada, await club.option("House rules"), name)
    await club.option("Close table")
    return text(said)


def test_every_rule_has_its_words_and_its_question():
    assert SENTENCES.keys() == HOUSE_RULES.keys() - {"target"}
    assert all(HOUSE_RULES[name].keys() <= SENTENCES[name].keys() for name in SENTENCES)
    answers = [answer.split("/")[0] for question in QUESTIONS.values() for answer in question.answers]
    assert {name for code in answers for name in read_code(code)[1]} >= SENTENCES.keys()


@pytest.mark.parametrize("code", FAMILY_RULES)
def test_a_lobby_tells_the_differences_in_three_lines(code):
    told = in_three_lines(parse_code(code), ENGLISH)
    assert 1 <= len(told) <= 3
    assert max(map(len, told)) < 130


async def test_the_editor_asks_questions_and_shows_the_code(club):
    await club.lobby()
    editor = await club.press(club.ada, await club.option("House rules"), "Cards")
    editor = await answer(club, editor, "No jokers")
    editor = await answer(club, editor, "Card values: 2")
    editor = await answer(club, await club.press(club.ada, editor, "Opening"), "You look at any two")
    assert "`six jokers=no peek=2 2=2`" in text(editor)
    assert "You look at any two cards first." in text(club.table)
    assert "Rated." in text(club.table)


@pytest.mark.parametrize(
    ("rules", "page", "offered", "idle"),
    [
        ("four", "Scoring", "Two pairs of one rank", "Three pairs"),
        ("six lines=none", "Scoring", "Only columns cancel", "Two pairs"),
        ("six lines=none four_of_a_kind=-10", "Scoring", "✓ Two pairs", "Three pairs"),
        ("six", "Opening", "You look at any two", "You must remember"),
    ],
)
async def test_the_editor_offers_no_answer_that_would_change_nothing(club, rules, page, offered, idle):
    await club.lobby(rules=rules)
    editor = await club.press(club.ada, await club.option("House rules"), page)
    answers = " ".join(each.label for menu in parts(editor) for each in getattr(menu, "options", ()))
    assert offered in answers
    assert idle not in answers


async def test_a_ticked_answer_is_taken_back_by_choosing_it_again(club):
    await club.lobby(rules="pass=yes")
    await answer(club, await club.press(club.ada, await club.option("House rules"), "A turn"), "You may pass")
    assert await code_of(club) == "six"


async def test_any_card_can_be_given_any_value(club):
    await club.lobby()
    editor = await answer(club, await club.press(club.ada, await club.option("House rules"), "Cards"), "Change 7")
    await answer(club, editor, "−3")
    assert await code_of(club) == "six 7=-3"


async def test_the_editor_sets_what_a_choice_needs_and_says_so(club):
    await club.lobby()
    editor = await club.press(club.ada, await club.option("House rules"), "A turn")
    assert "go with it: You may knock" in text(await answer(club, editor, "A new card lies face down"))


async def test_a_change_of_form_names_what_it_switched_off(club):
    await club.lobby(rules="lines=rows")
    assert "switched off: A full row" in text(await answer(club, await club.option("House rules"), "Four-Card"))


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ({"rules": "six peak=2"}, "I don't know `peak` in `rules`. Did you mean `peek`?"),
        ({"rules": "swaps=dwon"}, "`swaps=dwon` in `rules`. Did you mean `swaps=down`?"),
        ({"rules": "@everyone=2"}, "I don't know `@everyone`"),
        ({"rules": "six wild"}, "Did you mean `wild=Joker`?"),
        ({"rules": "nine diagonals"}, "I don't know `diagonals`"),
        ({"rules": "fuor"}, "Did you mean `four`?"),
        ({"rules": "Grandma's"}, "You have no saved `rules` of that name"),
        ({"rules": "four knock=no"}, "knocking is the way to go out"),
        ({"rules": "four", "variant": "six"}, "two different forms"),
        ({"rules": "twelve decks=1", "cpus": 3}, "too few cards"),
    ],
)
async def test_wrong_rules_are_refused_with_the_reason(club, typed, said):
    assert said in text(await club.slash(club.ada, "golf start", **typed))
    assert not club.public


async def test_a_lobby_seats_only_as_many_as_the_rules_have_cards_for(club):
    await club.lobby(3, rules="twelve decks=1")
    assert "Up to 3 players" in text(club.table)
    assert "Join" not in labels(club.table, enabled=True)


async def test_the_editor_takes_away_no_deck_that_is_needed(club):
    await club.lobby(4, variant="twelve")
    editor = await club.press(club.ada, await club.option("House rules"), "Cards")
    assert "too few cards" in text(await answer(club, editor, "One deck"))


async def test_a_saved_name_starts_a_table_the_next_day_and_in_a_dm(club, address):
    assert "`/golf start rules:Gran's game`" in await save_a_lobby(club, " Gran's  game ")
    await club.wait(DAY)
    dm = club.dm()
    await dm.lobby(1, rules="gran’s GAME")
    assert await code_of(dm) == "four peek=2"


async def test_a_slip_in_a_saved_name_is_answered_with_the_name(club):
    await save_a_lobby(club, "Grandma")
    assert "Did you mean `Grandma`?" in text(await club.slash(club.ada, "golf play", rules="granma"))


async def test_a_guest_saves_a_tables_rules(club):
    await club.lobby(rules="nine decks=3")
    await save(club, club.bo, await club.press(club.bo, club.table, "Options"), "Ada's")
    assert (await suggestions(club.bo, club.channel, "golf start", "rules"))[:2] == ["Ada's", "Standard"]
    assert "Ada's" not in await suggestions(club.ada, club.channel, "golf start", "rules")


async def test_ten_can_be_saved_and_one_forgotten(club, address):
    await club.lobby(1, rules="pass=yes")
    editor = await club.option("House rules")
    for number in range(10):
        await club.wait(10)
        await save(club, club.ada, editor, f"**{number}**")
    assert "ten sets" in text(await save(club, club.ada, editor, "One more"))
    assert "Saved for you." in text(await save(club, club.ada, editor, "**3**"))
    listed = await club.press(club.ada, await club.slash(club.ada, "golf settings"), "Saved rules")
    assert r"\*\*3\*\*" in text(listed)
    assert r"\*\*3\*\*" not in text(await club.pick(club.ada, listed, "**3**"))


async def test_saved_rules_are_erased_with_the_rest(club):
    await save_a_lobby(club, "Grandma")
    asked = await club.press(club.ada, await club.slash(club.ada, "golf privacy"), "", "erase-ask")
    await club.press(club.ada, asked, "", "erase")
    assert "Grandma" not in await suggestions(club.ada, club.channel, "golf start", "rules")


async def test_each_suggestion_starts_a_table(club):
    await club.press(club.moderator, await club.slash(club.moderator, "golf-admin settings"), "House rules")
    await club.pick(club.moderator, club.private(club.moderator)[0], "memory")
    offered = await suggestions(club.ada, club.channel, "golf tournament", "rules")
    assert offered[0] == "The usual rules here"
    codes = []
    for person, name in zip(club.people, offered[:3], strict=False):
        await club.slash(person, "golf play", rules=name)
        [table] = await club.bot.tables.with_person(person.id)
        codes.append(table.setup.rules.code)
    assert codes == ["four lines=none remember=no", "six", "four lines=none remember=no"]


async def test_anyone_in_a_conversation_sets_its_default_but_on_a_server_only_a_manager(club):
    await club.lobby(1, rules="plain_twos")
    assert "Make default" not in labels(await club.option("House rules"))
    dm = club.dm()
    await dm.lobby(1, rules="plain_twos")
    await dm.press(dm.ada, await dm.option("House rules"), "Make default")
    await dm.option("Close table")
    await dm.slash(dm.bo, "golf start")
    assert await code_of(dm) == "six jokers=no 2=2"


async def test_giving_up_a_table_keeps_the_rules_that_were_asked_for(club):
    await club.lobby(1)
    await club.press(club.ada, await club.slash(club.ada, "golf start", rules=FAMILY_RULES[10]), "Give it up")
    assert await code_of(club) == parse_code(FAMILY_RULES[10]).code


async def test_a_game_night_seats_no_more_than_its_rules_allow(night):
    await night.start(5, rounds=1, variant="nine", rules="decks=1 jokers=no")
    rows = await night.club.bot.database.fetch("SELECT COUNT(*) FROM seats GROUP BY match_id")
    assert sorted(count for (count,) in rows) == [2, 3]


async def test_a_host_who_waits_for_guests_is_told_that_their_rules_are_rated(club):
    await club.lobby(1, rules="2=2")
    assert "Rated, between the people" in text(club.table)
    await club.option("Add CPU")
    assert "Unrated" in text(club.table)


def test_the_settings_fit_one_message_with_everything_on_offer():
    pings = dict.fromkeys(Topic, True)
    screen = settings_screen(Preferences(), ENGLISH, pings, Calendar(), has_saved_rules=True)
    assert len(screen.rows) <= 5
    assert "Saved rules" in [getattr(part, "label", "") for row in screen.rows for part in row]
