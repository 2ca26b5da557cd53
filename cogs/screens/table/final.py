"""The end of a match."""

from discord import ButtonStyle

from bot.club.boards import By
from bot.club.medals import earns_medal
from bot.days import date_of_day
from bot.tables.table import Table
from bot.times import now
from cogs import ids
from cogs.language import ENGLISH, Language
from cogs.screen import Button, Row, Screen
from cogs.screens.table import commentary
from cogs.screens.table.counting import how_it_counted, was_removed
from cogs.screens.table.highlights import match_highlight
from cogs.screens.table.scenes import result_picture
from cogs.screens.words.naming import names
from cogs.screens.words.text import at, change, dotted, lines, medal, sentences
from engine.match import Ending
from engine.standings import standings


def final_screen(table: Table, language: Language = ENGLISH) -> Screen:
    match = table.match
    say = language.say
    picture = None
    is_decided = table.policy.has_winner and not was_removed(table)
    winners = frozenset(seat for seat, standing in enumerate(standings(match)) if standing.won and is_decided)
    news = ""
    if match.results:
        picture = result_picture(table.players, match.results, whole_sheet=True, winners=winners, language=language)
        last_hole = say("Hole {hole}: {news}", hole=len(match.results), news=commentary.who_went_out(table, language))
        news = lines(last_hole, _finished_by_cpu(table, language), match_highlight(table, winners, language))
    text = lines(
        f"### {_headline(table, sorted(winners), language)}", place_lines(table, language), news and f"\n{news}"
    )
    footer = dotted(
        say("Match {number}", number=table.outcome.number) if table.outcome else "", how_it_counted(table, language)
    )
    title = say("Match called off") if match.ending is Ending.VOIDED else say("Final scores")
    return Screen(text, title, picture, _closing_note(table, language), footer, rows=(_buttons(table, language),))


def share_screen(table: Table, streak: int, language: Language = ENGLISH) -> Screen:
    """How a quick match went or, with no card in it, a daily round."""
    match = table.match
    if table.day is None:
        play = Button(language.say("Play"), str(ids.Play()), ButtonStyle.success)
        return final_screen(table, language)._replace(rows=((play,),))
    result = language.plural(
        "⛳ {name} played the daily round of {day} in **{n} stroke**, to Pro's {pro}.",
        "⛳ {name} played the daily round of {day} in **{n} strokes**, to Pro's {pro}.",
        match.totals[0],
        name=names(table.players, language)[0],
        day=language.day(date_of_day(table.day)),
        pro=language.number(match.totals[1]),
    )
    holes = "".join("✅" if own < pro else "🤝" if own == pro else "❌" for _, (own, pro) in match.results)
    days = language.plural("🔥 {n} day in a row", "🔥 {n} days in a row", streak) if streak > 1 else ""
    return Screen(lines(result, dotted(holes, days)), rows=((daily_button(language),),))


def daily_button(language: Language) -> Button:
    return Button(language.say("Play today's round"), str(ids.Daily()), ButtonStyle.success)


def _headline(table: Table, winners: list[int], language: Language) -> str:
    match = table.match
    players = names(table.players, language)
    if match.ending is Ending.VOIDED:
        return language.say("This match counts for nobody.")
    if was_removed(table):
        return language.say("This result is off the boards, and counts for nobody.")
    if not table.policy.has_winner:
        if match.ending is Ending.ABANDONED:
            return language.say("This round was left unfinished, and earns no points.")
        return language.plural("⛳ A round of {n} stroke", "⛳ A round of {n} strokes", match.totals[0])
    if table.round.is_daily and match.ending is Ending.ABANDONED:
        return language.say("The day ended before this round did.")
    if match.ending is Ending.STOPPED:
        return language.say("Everyone else left, so {name} stopped the match.", name=players[match.people[0]])
    if match.ending is Ending.ABANDONED or not winners:
        return language.say("This match closed, as nobody was left playing.")
    total = match.totals[winners[0]]
    who = language.listed(players[seat] for seat in winners)
    if len(winners) > 1:
        return language.plural(
            "🏆 {names} share the win, with {n} stroke!",
            "🏆 {names} share the win, with {n} strokes!",
            total,
            names=who,
        )
    return language.plural("🏆 {name} wins, with {n} stroke!", "🏆 {name} wins, with {n} strokes!", total, name=who)


def place_lines(table: Table, language: Language) -> str:
    match = table.match
    players = names(table.players, language)
    say = language.say
    ratings = table.outcome.ratings if table.outcome else {}
    rows = []
    is_undecided = was_removed(table) or (table.policy.shares_deals and match.ending is Ending.ABANDONED)
    last_place = max(standing.place for standing in standings(match))
    has_places = match.results and table.policy.has_winner and not is_undecided
    for seat, standing in sorted(enumerate(standings(match)), key=lambda pair: pair[1].place):
        has_total = match.results and not match.seats[seat].left  # A leaver's would be partly the CPU's.
        parts = [players[seat], language.number(match.totals[seat]) if has_total else ""]
        if has_places and standing.counted and not match.seats[seat].gone:
            has_beaten_someone = standing.won or standing.place < last_place
            has_medal = earns_medal(standing.place, has_beaten_someone=has_beaten_someone)
            parts[0] = sentences(medal(standing.place) if has_medal else f"#{standing.place}", parts[0])
        if match.seats[seat].gone and not table.policy.shares_deals:
            parts.append(
                say("didn't come")
                if match.seats[seat].absent
                else say("left")
                if match.seats[seat].left
                else say("away")
            )
        if seat in ratings:
            before, after = map(round, ratings[seat])
            parts.append(
                say("rating {rating} ({change})", rating=language.number(after), change=change(after - before))
            )
        rows.append(dotted(*parts))
    return lines(*rows)


def _finished_by_cpu(table: Table, language: Language) -> str:
    """For those who stayed to the end, and whose last move was made for them."""
    last_moves = {event.seat: event for event in table.match.results[-1].board.events}
    seats = [seat for seat, event in sorted(last_moves.items()) if event.stand_in and not table.match.seats[seat].gone]
    if not seats:
        return ""
    players = names(table.players, language)
    who = language.listed(players[seat] for seat in seats)
    return language.say("⏱️ Time ran out, so the CPU finished the hole for {names}.", names=who)


def _closing_note(table: Table, language: Language) -> str:
    if table.round.ends_at and table.round.next_at and table.is_secret:
        review = language.say("Your review opens at {time}.", time=at(table.round.ends_at))
        if table.round.next_at <= now():
            return sentences(language.say("A new round is open."), review)
        return sentences(language.say("The next round opens at {time}.", time=at(table.round.next_at)), review)
    first = {seat for seat, standing in enumerate(standings(table.match)) if standing.won}
    if table.policy.is_counted and table.outcome and table.outcome.counts and first - table.outcome.wins:
        return language.say("No win is recorded: the winner must play half of the holes, and a rival at least one.")
    if table.match.ending is Ending.PLAYED_OUT and any(seat.gone for seat in table.match.seats):
        return language.say("Whoever left or is away places last, whatever their total.")
    return ""


def _buttons(table: Table, language: Language) -> Row:
    say = language.say
    can_share = table.match.ending is Ending.PLAYED_OUT
    if table.policy.has_tips:
        return (
            Button(say("Play for real"), str(ids.PlayAgain(table.id)), ButtonStyle.success),
            Button(say("Practise again"), str(ids.Guide())),
            Button(say("Review"), str(ids.Review(table.id))),
        )
    if table.policy.is_quick:
        return (
            Button(say("Play again"), str(ids.PlayAgain(table.id)), ButtonStyle.success),
            Button(say("Share"), str(ids.Share(table.id)), enabled=can_share),
            Button(say("Review"), str(ids.Review(table.id))),
        )
    if table.round.is_daily:
        return (
            Button(say("Share"), str(ids.Share(table.id)), ButtonStyle.success, can_share),
            Button(say("Today's board"), str(ids.Standings(By.DAILY))),
        )
    return (
        Button(say("Rematch"), str(ids.Rematch(table.id)), ButtonStyle.success),
        Button(say("Review"), str(ids.Review(table.id)), ButtonStyle.primary),
        Button(say("Leaderboard"), str(ids.Standings(By.RATING))),
    )
