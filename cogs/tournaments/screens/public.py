"""A tournament in its channel: sign-up, live standings, final standings, and the ping for each round."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.base.caller import Player
from bot.tables.clock import TIME_TO_ARRIVE
from bot.tables.mode import Mode
from bot.tables.table import Table
from bot.tournaments.plans import Format, Plan
from bot.tournaments.tournament import PODIUM, Stage, Tournament
from cogs.kit import ids
from cogs.kit.language import Language, marked
from cogs.kit.screen import Button, Row, Screen
from cogs.kit.words.naming import names
from cogs.kit.words.text import at, dotted, lines, mentions, relative, sentences, when
from cogs.pings.screens import remind_button, stop_reminders_button
from cogs.rules.screens.words import summary, variant_name
from cogs.tables.screens.commentary import who_leads
from cogs.tables.screens.lobby import whether_rated
from cogs.tables.screens.public import as_all_see_it
from cogs.tournaments.screens import standings
from cogs.tournaments.screens.weekly import with_weekly

NAMED_AT_SIGN_UP = 12

_UNPLAYED = {
    Stage.CALLED_OFF: marked("This tournament was called off."),
    Stage.TOO_FEW: marked("This tournament closed, as too few people played."),
    Stage.NEVER_STARTED: marked("This tournament closed, as nobody started it."),
}


def tournament_screen(tournament: Tournament, language: Language, leading: Table | None = None) -> Screen:
    """`leading` is the table to show, while a game night is played."""
    screen = with_weekly(_by_stage(tournament, language), tournament, language)
    if not (leading and leading.is_open):
        return screen
    table = as_all_see_it(leading, language)
    return screen._replace(picture=table.picture, prompt=dotted(table.title, who_leads(leading, language)))


def _by_stage(tournament: Tournament, language: Language) -> Screen:
    if tournament.stage is Stage.SIGN_UP:
        return _sign_up(tournament, language)
    if tournament.stage is Stage.PLAYING:
        return _in_play(tournament, language)
    users = tournament.told_of_the_end
    if tournament.stage is Stage.FINISHED:
        over = sentences(mentions(users), language.say("The tournament is over."))
        return _final(tournament, language)._replace(above=over, pings=users)
    why = sentences(language.say(_UNPLAYED[tournament.stage]), language.say("`/golf tournament` opens another."))
    return Screen(why, above=mentions(users), pings=users)


def round_ping(tournament: Tournament, language: Language, reminded: Sequence[int] = ()) -> Screen:
    """Announce a round. At tables people wait for each other, so all are pinged. A league pings those who asked."""
    rows = ((grid_button(tournament.id, language),),)
    values = {"round": tournament.round, "of": tournament.plan.rounds}
    if tournament.plan.format is Format.OPEN:
        news = language.say("⛳ Round {round} of {of} is open. Press **My grid** to play it.", **values)
        return _with_reminders(news, tournament, reminded, language)
    players = (tournament.entrants[booking.entrant].player for booking in tournament.bookings)
    users = tuple(player.user_id for player in players if player.user_id)
    news = language.say(
        "⛳ Round {round} of {of} is dealt. Press **My grid** now: seats are held for {time}.",
        time=language.duration(TIME_TO_ARRIVE),
        **values,
    )
    has_absentees = tournament.round > 1 and len(tournament.present) < len(tournament.entrants)
    way_back = language.say("Missed a round? **My grid** gets you back in.") if has_absentees else ""
    return Screen(lines(sentences(news, way_back), mentions(users)), rows=rows, pings=users)


def reminder_ping(tournament: Tournament, reminded: Sequence[int], language: Language) -> Screen:
    news = language.say("⛳ Round {round} ends at {time}.", round=tournament.round, time=at(tournament.due_at))
    return _with_reminders(news, tournament, reminded, language)


def _with_reminders(news: str, tournament: Tournament, reminded: Sequence[int], language: Language) -> Screen:
    buttons = [grid_button(tournament.id, language)]
    if tournament.plan.is_league:
        buttons.append(stop_reminders_button(language) if reminded else remind_button(language))
    return Screen(lines(news, mentions(reminded)), rows=(tuple(buttons),), pings=tuple(reminded))


def title_of(plan: Plan, language: Language) -> str:
    if plan.format is Format.TABLES:
        return language.say("Game night")
    return language.say("League") if plan.is_league else language.say("Stroke play")


def game_of(plan: Plan, language: Language) -> str:
    rounds = language.plural("{n} round", "{n} rounds", plan.rounds)
    return dotted(variant_name(plan.setup.rules.variant.name, language), rounds)


def round_of(tournament: Tournament, language: Language) -> str:
    return language.say("Round {round} of {of}", round=tournament.round, of=tournament.plan.rounds)


def round_ends(tournament: Tournament, language: Language) -> str:
    if tournament.plan.is_league:
        return language.say("This round ends {when}.", when=when(tournament.due_at))
    return language.say(
        "This round ends when everyone has finished, or at the latest {when}.", when=relative(tournament.due_at)
    )


def grid_button(tournament_id: int, language: Language) -> Button:
    return Button(language.say("My grid"), ids.TOURNAMENT_GRID(tournament_id), ButtonStyle.success)


def standings_button(tournament_id: int, language: Language) -> Button:
    return Button(language.say("Standings"), ids.TOURNAMENT_STANDINGS(tournament_id))


def _sign_up(tournament: Tournament, language: Language) -> Screen:
    say = language.say
    plan = tournament.plan
    if plan.format is Format.TABLES:
        about = say("Play each other at small tables, reseated by standing after each round.")
    else:
        about = say("Everyone plays the same deals against the CPU, by themselves, and nobody waits.")
    if tournament.is_scheduled:
        start = say("It starts {when}.", when=when(tournament.due_at))
    else:
        start = say(
            "It starts when the organiser presses **Start**, or closes {when}.", when=relative(tournament.due_at)
        )
    game = lines(
        f"**{game_of(plan, language)}**",
        summary(plan.setup, language, has_clock=plan.format is Format.TABLES),
        whether_rated(_between_people(plan), language) if plan.format is Format.TABLES else "",
        say("Each round lasts {time}.", time=language.duration(plan.round_length)) if plan.round_length else "",
    )
    first = (
        Button(say("Join"), ids.ENTER(tournament.id), ButtonStyle.success),
        Button(say("Start"), ids.START_TOURNAMENT(tournament.id)),
    )
    return Screen(
        f"{about}\n\n{game}\n\n{_entrants(tournament, language)}\n\n{start}",
        f"🏆 {title_of(plan, language)}",
        footer=standings.how_points_work(tournament, language),
        rows=(first, _ways_out(tournament, language)),
    )


def _between_people(plan: Plan) -> Table:
    return Table(0, 0, plan.setup, (Player(), Player()), Mode.NIGHT)


def _entrants(tournament: Tournament, language: Language) -> str:
    if not (present := tournament.present):
        return language.say("Nobody has joined yet. Anyone can **Join**.")
    newest = names(tuple(tournament.entrants[number].player for number in present[-NAMED_AT_SIGN_UP:]), language)
    count = language.plural("{n} player has joined:", "{n} players have joined:", len(present))
    return sentences(count, "…" if len(present) > len(newest) else "", language.with_commas(newest))


def _in_play(tournament: Tournament, language: Language) -> Screen:
    say = language.say
    plan = tournament.plan
    matches = {booking.match_id for booking in tournament.bookings}
    done = len(matches & tournament.strokes.keys())
    has_room = True
    if plan.format is Format.TABLES:
        progress = say("Tables finished: {done} of {all}.", done=done, all=len(matches))
        has_room = tournament.round < plan.rounds
        latecomers = say("Latecomers can still **Join**.") if has_room else ""
    else:
        progress = say("Players finished: {done} of {all}.", done=done, all=len(matches))
        latecomers = say("Latecomers can **Join** and play at once.")
    top, ties = standings.top_ten(tournament, language)
    news = lines(sentences(progress, round_ends(tournament, language)), latecomers)
    first = (
        grid_button(tournament.id, language),
        standings_button(tournament.id, language),
        Button(say("Join"), ids.ENTER(tournament.id), enabled=has_room),
    )
    watch = [Button(say("Watch"), ids.WATCH(tournament.id))] if plan.format is Format.TABLES else []
    return Screen(
        "\n\n".join(filter(None, [_last_round(tournament, language), top, news])),
        dotted(f"🏆 {title_of(plan, language)}", round_of(tournament, language)),
        footer=ties,
        rows=(first, (*watch, *_ways_out(tournament, language))),
    )


def _last_round(tournament: Tournament, language: Language) -> str:
    """The best three of a league's previous round. Its message is posted again for each round, and opens with them."""
    best = tournament.last_rounds_strokes[:PODIUM] if tournament.plan.is_league else []
    if not best:
        return ""
    who = names(tuple(tournament.entrants[entrant].player for _, entrant in best), language)
    results = dotted(*(f"{name}\xa0{language.number(total)}" for name, (total, _) in zip(who, best, strict=True)))
    return language.say("Fewest strokes in round {round}: {results}", round=tournament.round - 1, results=results)


def _ways_out(tournament: Tournament, language: Language) -> Row:
    return (
        *([remind_button(language)] if tournament.plan.is_league else []),
        Button(language.say("Leave"), ids.ASK_TO_WITHDRAW(tournament.id)),
        Button(language.say("End"), ids.ASK_TO_END_TOURNAMENT(tournament.id)),
    )


def _final(tournament: Tournament, language: Language) -> Screen:
    plan = tournament.plan
    ranks = tournament.standings
    top, ties = standings.top_ten(tournament, language)
    field = language.plural("{n} player", "{n} players", sum(rank.score.finished > 0 for rank in ranks))
    return Screen(
        lines(top, standings.early_end(tournament, language)),
        language.say("Final standings"),
        standings.podium_of(tournament, language),
        footer=lines(dotted(title_of(plan, language), game_of(plan, language), field), ties),
        rows=((standings_button(tournament.id, language),),),
    )
