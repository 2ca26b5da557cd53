import pytest
from discord import ButtonStyle

from bot.base.limits import Cost
from bot.rules.setup import Setup
from bot.tables import admission
from cogs.kit.language import ENGLISH
from cogs.kit.refusals import CONFLICTS
from cogs.rules.screens.editor import Editor, editor_screen
from cogs.rules.screens.questions import PAGES, QUESTIONS, page_of
from engine.codes import read_code
from engine.rules import Conflict, Rules
from engine.seats import Level
from engine.variants import VARIANTS
from tests.support.club import button, labels, parts, text


async def edit(club, person, editor, topic, value):
    """Answer a question on whichever page has it."""
    name = next(name for name, topics in PAGES.items() if topics == page_of(topic))
    page = await club.press(person, editor, name, "questions")
    offered = [option.value for menu in parts(page) for option in getattr(menu, "options", ())]
    if value in offered and topic in QUESTIONS:
        return await club.pick(person, page, value, QUESTIONS[topic].words)
    return await club.pick(person, page, f"{topic}={value}")


async def test_the_lobby_shows_its_players_and_rules(club):
    await club.lobby(holes=3, cpus=1, level="pro", clock=20)
    assert "3 holes · 20 seconds a turn\n" in text(club.table)
    assert "1. **Ada** (host)\n2. 🤖\xa0**Pro**\n3. **Bo**" in text(club.table)
    assert labels(club.table) == ["Join", "Start", "Call players", "Options", "Leave"]


@pytest.mark.parametrize("label", ["Add CPU", "Make it 3 holes", "Practice", "Close table"])
async def test_only_the_host_runs_the_lobby(club, label):
    await club.lobby()
    hosts_button = button(await club.options(), label).custom_id
    before = await club.state()
    assert text(await club.press_old(club.bo, club.table, hosts_button)) == "Only the host can do that."
    assert await club.state() == before


async def test_nobody_else_starts_while_the_host_is_there(club):
    await club.lobby()
    assert "a guest can **Start**" in text(await club.press(club.bo, club.table, "Start"))
    assert text(await club.press(club.cy, club.table, "Start")) == "Only the host can do that."
    assert not (await club.state()).started


async def test_a_host_alone_starts_against_a_cpu(club):
    await club.start(1, level="rookie")
    assert [player.level for player in (await club.state()).players] == [None, Level.ROOKIE]


async def test_a_doubled_add_cpu_adds_one(club):
    await club.lobby(1)
    add = button(await club.options(), "Add CPU").custom_id
    for _ in range(2):
        await club.press_old(club.ada, club.table, add)
    assert len((await club.state()).players) == 2


async def test_the_host_changes_and_removes_seats(club):
    await club.lobby(cpus=2)
    options = await club.pick(club.ada, await club.options(), "1 pro")
    await club.pick(club.ada, options, "3 remove")
    assert [player.level for player in (await club.state()).players] == [None, Level.PRO, Level.CASUAL]


async def test_a_seventh_player_is_turned_away(club):
    await club.lobby(5)
    join = button(club.table, "Join").custom_id
    await club.press(club.people[5], club.table, "Join")
    assert "full" in text(await club.press_old(club.people[6], club.table, join))


async def test_the_next_player_hosts_and_an_empty_lobby_closes(club):
    await club.lobby(cpus=1)
    await club.press(club.ada, club.table, "Leave")
    assert "**Bo** (host)" in text(club.table)
    await club.slash(club.bo, "golf leave")
    assert "cancelled" in text(club.table)
    assert labels(club.table) == []


@pytest.mark.parametrize(("clock", "seconds"), [(90, 15 * 60), (86400, 86400)])
async def test_an_idle_lobby_closes_and_says_so(club, clock, seconds):
    club.stop_upkeep()
    await club.lobby(clock=clock)
    await club.wait(seconds - 1)
    assert button(club.table, "Start")
    await club.wait(2)
    assert "nobody started it" in text(club.table)


async def test_a_person_sits_at_one_table_in_a_channel_and_a_channel_holds_five(club):
    for person in club.people[:5]:
        await club.slash(person, "golf start")
    assert "limit of 5 tables" in text(await club.slash(club.people[5], "golf start"))
    await club.press(club.people[5], club.public[-1], "Join")
    assert "already at a table" in text(await club.press(club.ada, club.table, "Join"))


async def test_a_server_has_a_limit_on_tables(club, monkeypatch):
    monkeypatch.setattr(admission, "TABLES_PER_SERVER", 1)
    await club.lobby(1)
    club.channel = club.guild.create_text_channel("other")
    assert "This server has its limit" in text(await club.slash(club.bo, "golf start"))


async def test_costly_commands_are_limited_and_moves_are_not(club):
    await club.start(holes=1)
    answers = [text(await club.slash(club.bo, "golf stats")) for _ in range(Cost.HEAVY.value + 1)]
    assert ["a lot of requests" in answer for answer in answers[-2:]] == [False, True]
    await club.play_out()
    await club.wait(61)
    assert "Player's card" in text(await club.slash(club.bo, "golf stats"))


async def test_starting_again_offers_to_resume_or_give_up(club):
    await club.start_playing(1, turns=2)
    old = await club.state()
    await club.press(club.ada, await club.slash(club.ada, "golf start"), "Resume")
    assert (await club.state()).id == old.id
    assert len(club.public) == 1
    assert club.grid(club.ada).id > club.table.id
    await club.press(club.ada, await club.slash(club.ada, "golf start", variant="nine"), "Give it up")
    assert ["Nine-Card Golf" in text(club.public[0]), "Final scores" in text(club.public[1])] == [True, True]


async def test_the_editor_changes_rules_and_the_lobby_says_how(club):
    await club.lobby()
    editor = await club.pick(club.ada, await club.option("House rules"), "bicycle")
    editor = await edit(club, club.ada, editor, "knock", "yes")
    editor = await club.pick(club.ada, await edit(club, club.ada, editor, "cards", "K"), "-2")
    assert editor.flags.ephemeral
    assert text(club.table).splitlines()[2:5] == [
        "- No jokers. Card values: K\xa0=\xa0−2.",
        "- You may knock, to go out as you stand.",
        "- Going out ends the hole at once.",
    ]
    assert "How to play" in text(await club.press(club.bo, club.table, "Options"))


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_answer_that_the_editor_offers_can_be_taken(variant):
    setup = Setup(Rules.of(variant))
    rows = [row for topics in PAGES.values() for row in editor_screen(Editor("1", setup, {}), topics[0], ENGLISH).rows]
    codes = [option.value for first, *_ in rows for option in getattr(first, "options", ()) if "=" in option.value]
    assert len(codes) > 20
    for code in codes:
        assert read_code(code)[1].items() <= setup.answered(code).rules.settings.items()


def test_every_conflict_has_its_words():
    assert set(CONFLICTS) == set(Conflict)


async def test_an_old_editor_gives_the_reason_for_a_senseless_rule(club):
    await club.lobby()
    old_menu = f"golf:set:{(await club.state()).id}:lines"
    answer = await club.press_old(club.ada, await club.option("House rules"), old_menu, "all")
    assert "Only Nine-Card Golf has diagonals." in text(answer)
    assert (await club.state()).setup.rules == Rules()


async def test_nothing_about_a_match_can_be_edited_once_it_starts(club):
    await club.lobby()
    editor = await club.option("House rules")
    practice = button(await club.options(), "Practice").custom_id
    await club.begin()
    assert "already started" in text(await club.pick(club.ada, editor, "bicycle"))
    assert "already started" in text(await club.press_old(club.ada, club.table, practice))


@pytest.mark.usefixtures("address")
async def test_server_defaults_apply_to_new_tables_while_a_match_and_its_rematch_keep_theirs(club):
    settings = await club.press(club.moderator, await club.slash(club.moderator, "golf-admin settings"), "House rules")
    for topic, value in [("variant", "four"), ("holes", "1"), ("clock", "20"), ("finisher_penalty", "10")]:
        settings = await edit(club, club.moderator, settings, topic, value)
    await club.start(cpus=1)
    setup = (await club.state()).setup
    assert setup[:3] == (Rules.of("four", {"finisher_penalty": "10"}), 1, 20)
    await edit(club, club.moderator, settings, "variant", "ten")
    await club.restart()
    for person in (club.ada, club.bo):
        await club.press(person, club.grid(person), "Refresh")
    await club.play_out()
    final = club.table
    assert "don't have a seat" in text(await club.press(club.cy, final, "Rematch"))
    for person in (club.bo, club.ada):
        await club.press(person, final, "Rematch")
    rematch = await club.state()
    assert rematch.setup == setup
    assert [player.name for player in rematch.players] == ["Bo", "", "Ada"]


async def test_a_lone_persons_rematch_starts_at_once(club):
    await club.play_match(1)
    await club.press(club.ada, club.table, "Rematch")
    assert "Turn up any 2 cards" in text(club.grid(club.ada))


async def test_matches_start_only_in_the_chosen_channels_and_their_threads(club):
    allowed = club.guild.create_text_channel("cards")
    await club.pick(club.moderator, await club.slash(club.moderator, "golf-admin settings"), [allowed], "Limit")
    assert text(await club.slash(club.ada, "golf start")) == f"On this server, matches start in {allowed.mention}."
    club.env.backend.create_thread(allowed.id, "side table", club.ada.id)
    [club.channel] = allowed.threads
    await club.play_match()


async def test_nobody_gives_up_a_match_for_a_table_that_cannot_open(club):
    await club.start()
    elsewhere = club.guild.create_text_channel("cards")
    await club.pick(club.moderator, await club.slash(club.moderator, "golf-admin settings"), [elsewhere], "Limit")
    assert "matches start in" in text(await club.press(club.ada, await club.slash(club.ada, "golf start"), "Give"))
    assert (await club.state()).holds(club.ada.id)


async def test_the_lobby_gives_its_length_and_the_host_shortens_it(club):
    await club.lobby()
    assert "9 holes · 90 seconds a turn\n⏱️ About 20 minutes" in text(club.table)
    await club.option("Make it 3 holes")
    assert "3 holes · 90 seconds a turn\n⏱️ About 7 minutes" in text(club.table)
    await club.option("Make it 9 holes")
    for person in club.people[2:6]:
        await club.press(person, club.table, "Join")
    assert "9 holes · 90 seconds a turn\n⏱️ About 40 minutes" in text(club.table)
    assert "How to play Six-Card Golf" in text(await club.press(club.people[6], club.table, "Options"))


@pytest.mark.usefixtures("address")
async def test_a_look_at_another_form_loses_no_house_rule(club):
    await club.lobby(1)
    editor = await club.option("House rules")
    for topic, value in [("jokers", "no"), ("knock", "yes"), ("lines", "rows")]:
        editor = await edit(club, club.ada, editor, topic, value)
    chosen = (await club.state()).setup
    editor = await edit(club, club.ada, editor, "variant", "four")
    assert text(editor).endswith("That switched off: A full row of one rank cancels too.")
    await club.restart()
    await club.pick(club.ada, editor, "six")
    assert (await club.state()).setup == chosen


async def test_a_preset_keeps_the_length_and_names_what_it_replaces(club):
    await club.lobby(1)
    editor = await club.pick(club.ada, await club.option("House rules"), "high_stakes")
    editor = await edit(club, club.ada, editor, "target", "100")
    assert "Joker\xa0=" in text(club.table)
    editor = await edit(club, club.ada, editor, "jokers", "no")
    assert "Joker\xa0=" not in text(club.table)
    editor = await edit(club, club.ada, editor, "preset", "knock")
    assert "Up to 100 strokes" in text(club.table)
    assert "That switched off: No jokers." in text(editor)
    assert [option.value for option in parts(editor)[0].options if option.label.startswith("✓")] == ["knock"]


async def test_a_rematch_pings_the_others_once_and_says_whom_it_waits_for(club):
    await club.play_match(3, variant="four")
    final = club.table
    await club.press(club.ada, final, "Rematch")
    assert club.pings == [club.bo.id, club.cy.id]
    await club.restart()
    await club.press(club.bo, club.public[0], "Join")
    assert "Waiting for **Cy**." in text(club.table)
    assert button(club.table, "Start").style is ButtonStyle.secondary
    await club.option("Close table")
    assert club.pings == [], "the invitation goes with its lobby"
    await club.press(club.ada, final, "Rematch")
    assert club.pings == []


async def test_a_rematch_forgets_someone_who_erases_their_data(club):
    await club.play_match(3, variant="four")
    await club.press(club.ada, club.table, "Rematch")
    assert "Waiting for **Bo** and **Cy**." in text(club.table)
    notice = await club.slash(club.cy, "golf privacy")
    await club.press(club.cy, await club.press(club.cy, notice, "Erase my data"), "Erase everything")
    await club.press(club.bo, club.table, "Join")
    assert "Waiting for" not in text(club.table)
