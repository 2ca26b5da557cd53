"""What a tournament tells one player: where they stand, and what comes next."""

from bot.tables.round import Competition
from bot.tables.table import Table
from bot.tournaments.plans import Format
from bot.tournaments.tournament import Stage, Tournament
from cogs import ids
from cogs.language import Language
from cogs.screen import Screen, Tone
from cogs.screens.notices import question
from cogs.screens.tournaments.standings import own_place, place_in_brief
from cogs.screens.tournaments.tournament import grid_button, round_ends, round_of, standings_button
from cogs.screens.words.text import dotted, lines, relative, sentences, when


def in_tournament(grid: Screen, table: Table, seat: int, tournament: Tournament | None, language: Language) -> Screen:
    """A match's own grid, with the way on from it. The tournament is None if it is not at hand."""
    assert table.fixture is not None
    user_id = table.players[seat].user_id or 0
    tournament_id = table.fixture.tournament_id
    is_playing = table.holds(user_id)
    if not is_playing:
        grid = grid._replace(rows=((grid_button(tournament_id, language), standings_button(tournament_id, language)),))
    if tournament is None:
        return grid
    if table.fixture.round == tournament.round:
        tournament = tournament.with_result(table)
    if is_playing:
        is_timed = table.round.competition is Competition.STROKE_PLAY
        deadline = language.say("Time is up {when}.", when=relative(tournament.due_at)) if is_timed else ""
        status = dotted(round_of(tournament, language), place_in_brief(tournament, user_id, language))
        return grid._replace(footer=lines(grid.footer, status, deadline))
    place = own_place(tournament, user_id, language)
    if not tournament.is_open:
        rows = ((standings_button(tournament_id, language),),)
        return grid._replace(prompt=sentences(language.say("The tournament is over."), place), rows=rows)
    booking = tournament.booking_of(user_id)
    if booking and booking.match_id != table.id and booking.match_id not in tournament.strokes:
        news = language.say("**Round {round} has begun.** Press **My grid** to play it.", round=tournament.round)
        return grid._replace(prompt=lines(place, news), tone=Tone.ACT)
    if table.match.seats[seat].gone and tournament.round < tournament.plan.rounds:
        return grid._replace(prompt=lines(place, language.say("Press **My grid** if you want to play the next round.")))
    return grid._replace(prompt=lines(place, round_ends(tournament, language)))


def waiting_screen(tournament: Tournament, user_id: int, language: Language) -> Screen:
    """For an entrant who has no match to play just now."""
    say = language.say
    if tournament.stage is Stage.SIGN_UP:
        start = say("It starts {when}.", when=when(tournament.due_at)) if tournament.is_scheduled else ""
        if tournament.plan.format is Format.TABLES:
            how = say("I'll ping you for each round. Then press **My grid**.")
        else:
            how = say("Once it has started, press **My grid** to play. I won't ping you.")
        return Screen(sentences(say("You're in!"), start, how), rows=((grid_button(tournament.id, language),),))
    text = lines(
        say("You missed this round or left it, so it earns no points.") if tournament.booking_of(user_id) else "",
        say("You're in for the next round.") if tournament.round < tournament.plan.rounds else "",
        round_ends(tournament, language),
        own_place(tournament, user_id, language),
    )
    return Screen(text, rows=((grid_button(tournament.id, language), standings_button(tournament.id, language)),))


def withdrawal_question(tournament: Tournament, language: Language) -> Screen:
    text = language.say(
        "Leave the tournament? A round that you haven't finished earns no points. Your other points stay."
    )
    if tournament.plan.format is Format.TABLES:
        text = sentences(text, language.say("A match that you're playing counts as a loss."))
    return question(text, language.say("Leave the tournament"), str(ids.Withdraw(tournament.id)), language=language)


def withdrawn(language: Language) -> Screen:
    return Screen(language.say("You left the tournament. **Join** brings you back."))
