"""Where everyone stands in a tournament."""

from collections.abc import Sequence

from bot.tournaments.plans import Format
from bot.tournaments.tournament import Stage, Tournament
from cogs.boards.screens.podium import podium_picture
from cogs.kit import ids
from cogs.kit.language import Language, half_up, marked, marked_in
from cogs.kit.screen import Button, Picture, Row, Screen
from cogs.kit.words.naming import names
from cogs.kit.words.text import dotted, lines, place_sign, sentences, strokes
from engine.points import DROP_FROM_ROUNDS, Rank, Score

TOP = 10
PAGE = 15
POINTS_A_ROUND = 100

_MARGINS = marked("Ties go to more rounds finished, then to fewer strokes against the rivals' average (in brackets).")


def standings_screen(tournament: Tournament, user_id: int, page: int, language: Language) -> Screen:
    say = language.say
    ranks = everyone(tournament)
    pages = max(1, -(-len(ranks) // PAGE))
    page = min(page, pages - 1)
    shown = ranks[page * PAGE : (page + 1) * PAGE]
    own = tournament.rank_of(user_id)
    listed = standing_lines(tournament, shown, language, own, with_margins=True) or say("Nobody has a score yet.")
    is_final = tournament.stage is Stage.FINISHED
    rows = list[Row]()
    if pages > 1:
        back = Button(say("Previous"), ids.TOURNAMENT_PAGE(tournament.id, page - 1), enabled=page > 0)
        onward = Button(say("Next"), ids.TOURNAMENT_PAGE(tournament.id, page + 1), enabled=page + 1 < pages)
        rows.append((back, onward))
    own_line = "" if own in shown else own_place(tournament, user_id, language)
    return Screen(
        lines(listed, own_line, early_end(tournament, language)),
        say("Final standings") if is_final else say(marked_in("heading", "Standings")),
        podium_of(tournament, language) if is_final and not page else None,
        footer=sentences(
            say("Page {page} of {pages}.", page=page + 1, pages=pages) if pages > 1 else "",
            how_points_work(tournament, language),
            say(_MARGINS),
        ),
        rows=tuple(rows),
    )


def everyone(tournament: Tournament) -> list[Rank]:
    """Every entrant, best first, and then those with no place."""
    return [*tournament.standings, *(Rank(0, number, Score()) for number in tournament.unplaced)]


def early_end(tournament: Tournament, language: Language) -> str:
    if not tournament.ended_early:
        return ""
    return language.say(
        "It ended early, after round {round} of {of}.", round=tournament.round, of=tournament.plan.rounds
    )


def standing_lines(
    tournament: Tournament,
    ranks: Sequence[Rank],
    language: Language,
    own: Rank | None = None,
    *,
    with_margins: bool = False,
) -> str:
    """A line for each rank. Even without `with_margins`, a margin is shown where it decides between equal points."""
    figures = [_figure(tournament, rank, language) for rank in ranks if rank.score.finished]
    medallists = {rank.player for rank in tournament.podium}
    totals = _totals(tournament, ranks, language) if tournament.plan.format is Format.OPEN else {}
    rows = []
    for rank, name in zip(ranks, names_of(tournament, ranks, language), strict=True):
        who = language.say("{name} (you)", name=name) if rank == own else name
        if not rank.score.finished:
            is_ender = rank.player == tournament.ended_by
            rows.append(
                dotted(who, language.say("ended it, so has no place") if is_ender else language.say("no score"))
            )
            continue
        figure = _figure(tournament, rank, language)
        points = language.say("{points} pts", points=figure)
        if with_margins or figures.count(figure) > 1:
            margin = half_up(rank.score.margin, 1)
            points += f" ({'+' if margin > 0 else ''}{language.number(margin, 1)})"
        sign = place_sign(rank.place, rank.player in medallists)
        rows.append(dotted(sentences(sign, who), points, totals.get(rank.player, "")))
    return lines(*rows)


def _totals(tournament: Tournament, ranks: Sequence[Rank], language: Language) -> dict[int, str]:
    """Each entrant's total strokes, with their number of rounds if they finished fewer, which would flatter them."""
    numbers = {rank.player for rank in ranks}
    played = tournament.rounds_finished(numbers)
    most = max(played.values(), default=0)
    totals = {}
    for number, total in tournament.total_strokes(numbers).items():
        totals[number] = strokes(total, language)
        if played[number] < most:
            rounds = language.plural("{n} round", "{n} rounds", played[number])
            totals[number] += f" ({rounds})"
    return totals


def names_of(tournament: Tournament, ranks: Sequence[Rank], language: Language) -> tuple[str, ...]:
    return names(tuple(tournament.entrants[rank.player].player for rank in ranks), language)


def own_place(tournament: Tournament, user_id: int, language: Language) -> str:
    if not (rank := tournament.rank_of(user_id)) or not rank.score.finished:
        return ""
    values = {"place": rank.place, "field": _scorers(tournament), "points": _figure(tournament, rank, language)}
    if tournament.is_open:
        return language.say("So far you are **#{place}** of {field}, with {points} pts.", **values)
    return language.say("You finished **#{place}** of {field}, with {points} pts.", **values)


def place_in_brief(tournament: Tournament, user_id: int, language: Language) -> str:
    if not (rank := tournament.rank_of(user_id)) or not rank.score.finished:
        return ""
    return language.say("You are #{place} of {field}", place=rank.place, field=_scorers(tournament))


def top_ten(tournament: Tournament, language: Language) -> tuple[str, str]:
    """The lines of the top ten, and a note that explains any margins in them."""
    scorers = [rank for rank in tournament.standings if rank.score.finished]
    top = (scorers if tournament.is_open else everyone(tournament))[:TOP]
    figures = [_figure(tournament, rank, language) for rank in top if rank.score.finished]
    has_ties = len(set(figures)) < len(figures)
    return standing_lines(tournament, top, language), language.say(_MARGINS) if has_ties else ""


def how_points_work(tournament: Tournament, language: Language) -> str:
    say = language.say
    if tournament.plan.format is Format.TABLES:
        return say("A round scores up to 100 points: the share of your table that you beat.")
    drops = tournament.plan.rounds >= DROP_FROM_ROUNDS
    return sentences(
        say("A round scores up to 100 points: the share of the field that you beat on strokes."),
        say("From round {round} on, your worst round is dropped.", round=DROP_FROM_ROUNDS) if drops else "",
    )


def winners(tournament: Tournament, language: Language) -> str:
    first = [rank for rank in tournament.podium if rank.place == 1]
    if len(first) > TOP:
        return language.plural("🏆 {n} player shares the title!", "🏆 {n} players share the title!", len(first))
    who = language.listed(names_of(tournament, first, language))
    if len(first) > 1:
        return language.say("🏆 {names} share the title!", names=who)
    return language.say("🏆 {name} wins the tournament!", name=who)


def podium_of(tournament: Tournament, language: Language) -> Picture:
    entrants = tournament.entrants
    best = [
        (rank.place, entrants[rank.player].player, _figure(tournament, rank, language)) for rank in tournament.podium
    ]
    return podium_picture(best, language)


def _figure(tournament: Tournament, rank: Rank, language: Language) -> str:
    """An entrant's points. In a large field they have a decimal, as one place is worth less than a point."""
    digits = 1 if len(tournament.standings) > POINTS_A_ROUND else 0
    return language.number(POINTS_A_ROUND * rank.score.points, digits)


def _scorers(tournament: Tournament) -> int:
    return sum(rank.score.finished > 0 for rank in tournament.standings)
