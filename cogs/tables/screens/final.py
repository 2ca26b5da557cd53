"""The end of a match."""

from discord import ButtonStyle

from bot.boards.leaderboard import By, earns_medal
from bot.tables.table import Mark, Table
from cogs.kit import ids
from cogs.kit.language import Language, half_up
from cogs.kit.screen import Button, Row, Screen
from cogs.kit.words.naming import names
from cogs.kit.words.text import change, dotted, lines, place_sign, sentences, strokes
from cogs.rules.screens.words import when_it_ends
from cogs.tables.screens.commentary import how_it_ended
from cogs.tables.screens.highlights import match_highlight
from cogs.tables.screens.line import who_is_next
from cogs.tables.screens.lobby import was_removed
from cogs.tables.screens.scenes import departed_from, result_picture
from engine.match import Ending
from engine.seats import Seat
from engine.standings import standings


def final_screen(table: Table, language: Language) -> Screen:
    match = table.match
    is_decided = table.policy.has_winner and not was_removed(table)
    winners = frozenset(seat for seat, standing in enumerate(standings(match)) if standing.won and is_decided)
    picture = None
    news = ""
    if match.results:
        picture = result_picture(
            table.players,
            match.results,
            whole_sheet=True,
            winners=winners,
            language=language,
            departed=departed_from(match),
        )
        last_hole = how_it_ended(table, language) if match.ending is Ending.PLAYED_OUT else ""
        news = lines(last_hole, _finished_by_cpu(table, language), match_highlight(table, winners, language))
    places = "" if _is_unfinished_round(table) else place_lines(table, language)
    text = lines(
        _headline(table, language), places, _running_score(table, language), news, who_is_next(table, language)
    )
    title = language.say("Match called off") if match.ending is Ending.VOIDED else language.say("Final scores")
    replay = [(replay_button(table, language),)] if table.policy.is_public and match.results else []
    return Screen(text, title, picture, _closing_note(table, language), rows=(_buttons(table, language), *replay))


def replay_button(table: Table, language: Language) -> Button:
    return Button(language.say("Replay"), ids.REPLAY(table.id))


def share_screen(table: Table, language: Language) -> Screen:
    play = Button(language.say("Play"), ids.PLAY(None), ButtonStyle.success)
    return final_screen(table, language)._replace(rows=((play,),))


def _headline(table: Table, language: Language) -> str:
    """Say how the match ended, if the places do not explain it."""
    match = table.match
    if match.ending is Ending.VOIDED:
        why = language.say("It closed, as nobody moved.") if Mark.LAPSED in table.marks else ""
        return sentences(language.say("This match counts for nobody."), why)
    if was_removed(table):
        return language.say("This result is off the boards, and counts for nobody.")
    if match.ending is Ending.STOPPED and Mark.LAPSED in table.marks:
        return _why_it_lapsed(table, language)
    if match.ending is Ending.STOPPED:
        name = names(table.players, language)[match.people[0]]
        return language.say("Everyone else left, so {name} stopped the match.", name=name)
    if match.ending is Ending.PLAYED_OUT:
        return ""
    if table.policy.shares_deals:
        return language.say("This round was left unfinished, and earns no points.")
    return language.say("This match closed, as nobody was left playing.")


def _why_it_lapsed(table: Table, language: Language) -> str:
    seats = table.match.seats
    last_to_leave = max(range(len(seats)), key=lambda seat: seats[seat].left_at or -1)
    name = names(table.players, language)[last_to_leave]
    if Mark.STALLED in table.marks:
        return language.say("{name} made no move for a week, and so loses the match.", name=name)
    return language.say("This match closed some time after {name} left.", name=name)


def place_lines(table: Table, language: Language) -> str:
    """A line for each seat, best first. Only the first names its figure as strokes."""
    match = table.match
    players = names(table.players, language)
    ratings = table.outcome.ratings if table.outcome else {}
    signs = _signs(table)
    rows: list[str] = []
    for seat, _ in sorted(enumerate(standings(match)), key=lambda pair: pair[1].place):
        total = language.number(match.totals[seat]) if rows else strokes(match.totals[seat], language)
        has_total = match.results and not match.seats[seat].gone  # Theirs would be partly the CPU's.
        absence = "" if table.policy.shares_deals else _absence(match.seats[seat], language)
        rating = _rating(*ratings[seat], language) if seat in ratings else ""
        rows.append(dotted(sentences(signs.get(seat, ""), players[seat]), total if has_total else "", absence, rating))
    return lines(*rows)


def _signs(table: Table) -> dict[int, str]:
    """A cup, a medal or a place, for each seat that has one."""
    match = table.match
    is_undecided = was_removed(table) or _is_unfinished_round(table)
    if is_undecided or not (match.results and table.policy.has_winner):
        return {}
    last_place = max((standing.place for standing in standings(match) if standing.counted), default=0)
    signs = {}
    for seat, (place, won, counted) in enumerate(standings(match)):
        if counted and not match.seats[seat].gone:
            has_medal = earns_medal(place, has_beaten_someone=place < last_place)
            signs[seat] = "🏆" if won else place_sign(place, has_medal)
    return signs


def _is_unfinished_round(table: Table) -> bool:
    return table.policy.shares_deals and table.match.ending is Ending.ABANDONED


def _absence(seat: Seat, language: Language) -> str:
    if seat.absent:
        return language.say("didn't come")
    if seat.left:
        return language.say("left")
    return language.say("away") if seat.away else ""


def _rating(before: float, after: float, language: Language) -> str:
    gain = change(half_up(after) - half_up(before))
    return language.say("rating {rating} ({change})", rating=language.number(after), change=gain)


def _running_score(table: Table, language: Language) -> str:
    if not (table.outcome and table.outcome.wins_together):
        return ""
    players = names(table.players, language)
    most_first = sorted(table.outcome.wins_together, key=lambda pair: -pair[1])
    score = dotted(*(f"{players[seat]}\xa0{wins}" for seat, wins in most_first))
    # Translators: In all matches between these people: Ada 3 · Bo 2.
    return language.say("Wins so far: {score}", score=score)


def _finished_by_cpu(table: Table, language: Language) -> str:
    """Name those who stayed to the end, but whose last move the CPU made."""
    last_moves = {event.seat: event for event in table.match.results[-1].board.events}
    seats = [seat for seat, event in sorted(last_moves.items()) if event.stand_in and not table.match.seats[seat].gone]
    if not seats:
        return ""
    players = names(table.players, language)
    who = language.listed(players[seat] for seat in seats)
    return language.say("⏱️ Time ran out, so the CPU finished the hole for {names}.", names=who)


def _closing_note(table: Table, language: Language) -> str:
    if table.policy.has_tips:
        return language.say("Practice doesn't count, even on the tour.")
    first = {seat for seat, standing in enumerate(standings(table.match)) if standing.won}
    if table.policy.is_counted and table.outcome and table.outcome.counts and first - table.outcome.wins:
        return language.say("No win is recorded: the winner must play half of the holes, and a rival at least one.")
    if table.match.rules.target and table.match.ending is Ending.PLAYED_OUT:
        return when_it_ends(table.match.rules, language)
    return ""


def _buttons(table: Table, language: Language) -> Row:
    say = language.say
    can_share = table.match.ending is Ending.PLAYED_OUT
    if table.competition.is_daily:
        return (Button(say("Today's board"), ids.STANDINGS(By.DAILY)),)
    if table.policy.has_tips:
        return (
            Button(say("Play for real"), ids.PLAY_AGAIN(table.id), ButtonStyle.success),
            Button(say("Practise again"), ids.GUIDE(table.setup.rules.variant.name)),
            Button(say("Review"), ids.REVIEW(table.id)),
        )
    if table.policy.is_quick:
        return (
            Button(say("Play again"), ids.PLAY_AGAIN(table.id), ButtonStyle.success),
            Button(say("Share"), ids.SHARE(table.id), enabled=can_share),
            Button(say("Review"), ids.REVIEW(table.id)),
        )
    return (
        Button(say("Rematch"), ids.REMATCH(table.id), ButtonStyle.success),
        Button(say("Review"), ids.REVIEW(table.id), ButtonStyle.primary),
        Button(say("Leaderboard"), ids.STANDINGS(By.RATING)),
    )
