"""What a tournament tells one player: where they stand, and what comes next."""

from bot.base.times import MINUTE, now
from bot.tables.competition import Contest
from bot.tables.table import Table
from bot.tables.turn import FIRST_OPENING
from bot.tournaments.plans import Format
from bot.tournaments.tournament import Stage, Tournament
from cogs.kit import ids
from cogs.kit.language import Language
from cogs.kit.notices import question
from cogs.kit.screen import Button, Screen, Tone
from cogs.kit.words.text import dated, dotted, lines, relative, sentences
from cogs.pings.screens import remind_button
from cogs.tables.screens.final import place_lines
from cogs.tournaments.screens.public import grid_button, round_ends, round_of, standings_button
from cogs.tournaments.screens.standings import early_end, own_place, place_in_brief, winners
from engine.match import Ending

WARNING_TIME = 5 * MINUTE


def in_tournament(grid: Screen, table: Table, seat: int, tournament: Tournament | None, language: Language) -> Screen:
    """Add the player's standing and next step to a match's grid. `tournament` is None if it is not in memory."""
    assert table.fixture is not None
    user_id = table.players[seat].user_id or 0
    tournament_id = table.fixture.tournament_id
    standings = standings_button(tournament_id, language)
    if not table.holds(user_id):
        grid = grid._replace(rows=((grid_button(tournament_id, language), standings),))
    if tournament is None:
        return grid
    if table.fixture.round == tournament.round and not tournament.is_large:
        tournament = tournament.with_result(table)
    if table.holds(user_id):
        return _in_play(grid, table, user_id, tournament, language)
    if not tournament.is_open:
        return _at_the_end(grid, table, user_id, tournament, language)._replace(rows=((standings,),))

    is_ranked = table.is_open or table.id in tournament.strokes or not tournament.is_large
    place = own_place(tournament, user_id, language) if is_ranked else ""
    booking = tournament.booking_of(user_id)
    if booking and booking.match_id != table.id and booking.match_id not in tournament.strokes:
        news = language.say("**Round {round} has begun.** Press **My grid** to play it.", round=tournament.round)
        return grid._replace(prompt=lines(place, news), tone=Tone.ACT)
    if table.match.seats[seat].gone and tournament.round < tournament.plan.rounds:
        return grid._replace(prompt=lines(place, language.say("Press **My grid** if you want to play on.")))
    return grid._replace(prompt=lines(place, round_ends(tournament, language)), rows=((standings,),))


def _in_play(grid: Screen, table: Table, user_id: int, tournament: Tournament, language: Language) -> Screen:
    say = language.say
    ends = relative(tournament.due_at)
    note = ""
    if table.competition.kind is Contest.STROKE_PLAY:
        note = say("Time is up {when}.", when=ends)
    elif tournament.due_at < now() + WARNING_TIME:
        grid = grid._replace(
            prompt=lines(grid.prompt, say("⚠️ The round ends {when}. Then the CPU finishes it.", when=ends))
        )
    elif len(table.people) == 1 and table.turn == FIRST_OPENING:
        note = say("The tables were already dealt, so this round your rivals are CPUs.")
    status = dotted(round_of(tournament, language), place_in_brief(tournament, user_id, language))
    return grid._replace(footer=lines(grid.footer, status, note))


def _at_the_end(grid: Screen, table: Table, user_id: int, tournament: Tournament, language: Language) -> Screen:
    """The grid once the tournament is over. It leads with who won the tournament, not the last table."""
    if tournament.stage is not Stage.FINISHED or table.match.ending is not Ending.PLAYED_OUT or not table.fixture:
        return grid._replace(
            prompt=sentences(language.say("The tournament is over."), own_place(tournament, user_id, language))
        )
    text = lines(
        f"### {winners(tournament, language)}",
        own_place(tournament, user_id, language),
        early_end(tournament, language),
        "\n" + language.say("**Round {round}**", round=table.fixture.round),
        place_lines(table, language),
    )
    return grid._replace(text=text, prompt="")


def waiting_screen(tournament: Tournament, user_id: int, language: Language) -> Screen:
    """What an entrant sees with no match to play just now. It is never edited, so it has no countdown."""
    say = language.say
    at_tables = tournament.plan.format is Format.TABLES
    to_play = grid_button(tournament.id, language)
    if tournament.stage is Stage.SIGN_UP:
        start = say("The start: {time}.", time=dated(tournament.due_at)) if tournament.is_scheduled else ""
        if at_tables:
            return Screen(sentences(say("You're in!"), start, say("I'll ping you when it starts.")))
        how = say("Once it has started, press **My grid** to play.")
        row = (to_play, remind_button(language)) if tournament.plan.is_league else (to_play,)
        return Screen(sentences(say("You're in!"), start, how), rows=(row,))

    if tournament.booking_of(user_id):
        why = say("You missed this round or left it, so it earns no points.")
    else:
        why = say("Round {round} began without you, and it's too late for a seat.", round=tournament.round)
    values = {"round": tournament.round + 1, "time": dated(tournament.due_at)}
    buttons = [standings_button(tournament.id, language)]
    if tournament.round == tournament.plan.rounds:
        what_next = say("It's the last round. The final standings come by {time}.", **values)
    elif at_tables:
        what_next = say("You're in for round {round}. I'll ping you when it's dealt.", **values)
    else:
        what_next = say("You're in for round {round}, which opens by {time}. Press **My grid** then.", **values)
        buttons.insert(0, to_play)
    return Screen(lines(why, what_next, own_place(tournament, user_id, language)), rows=(tuple(buttons),))


def withdrawal_question(tournament: Tournament, language: Language) -> Screen:
    text = language.say(
        "Leave the tournament? A round that you haven't finished earns no points. Your other points stay."
    )
    if tournament.plan.format is Format.TABLES:
        text = sentences(text, language.say("A match that you have opened counts as a loss."))
    return question(text, language.say("Leave the tournament"), ids.WITHDRAW(tournament.id), language=language)


def withdrawn(tournament: Tournament, language: Language) -> Screen:
    left = language.say("You left the tournament.")
    if not tournament.takes_newcomers:
        return Screen(left)
    return Screen(left, rows=((Button(language.say("Join again"), ids.ENTER(tournament.id)),),))
