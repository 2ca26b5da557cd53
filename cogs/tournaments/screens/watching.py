"""A game night's table, for someone who watches. It holds only what a channel's table would."""

from collections.abc import Iterator

from bot.tables.table import Table
from bot.tables.turn import FIRST_OPENING
from bot.tournaments.tournament import PODIUM, Tournament
from cogs.kit import ids
from cogs.kit.language import Language
from cogs.kit.screen import MENU_OPTIONS, MOST_ROWS, Menu, Option, Row, Screen
from cogs.kit.words.naming import names, plain_names
from cogs.kit.words.text import dotted, lines
from cogs.tables.screens import commentary
from cogs.tables.screens.final import final_screen, replay_button
from cogs.tables.screens.public import as_all_see_it
from cogs.tournaments.screens.public import round_of, standings_button, tournament_screen
from cogs.tournaments.screens.standings import top_ten
from engine.board import Phase


def watch_screen(tournament: Tournament, table: Table | None, last: Table | None, language: Language) -> Screen:
    """`last` is the table that was watched in the round before. Its result stays up until this one's first turn."""
    say = language.say
    finished = [each for each in (table, last) if each and not each.is_open and each.match.results]
    buttons = (standings_button(tournament.id, language), *(replay_button(each, language) for each in finished[:1]))
    if not tournament.is_open:
        return tournament_screen(tournament, language)._replace(above="", pings=(), rows=(buttons,))
    heading = round_of(tournament, language)
    if last and last in finished and (not table or table.turn == FIRST_OPENING):
        heading = ""
        screen = final_screen(last, language)._replace(prompt=say("The next round is being dealt."))
    elif not table:
        screen = Screen(say("The next round is being dealt."))
    elif table.is_open:
        screen = as_all_see_it(table, language)._replace(prompt=_state_of_play(table, language))
    else:
        screen = final_screen(table, language)._replace(prompt="")
    menus = list(_menus(tournament, table.id if table else None, language))[: MOST_ROWS - 1]
    leaders = top_ten(tournament, language)[0].splitlines()[:PODIUM]
    return screen._replace(
        text="\n\n".join(filter(None, [lines(*leaders), screen.text])),
        title=dotted(heading, screen.title),
        footer=say("If this stops changing, choose a table again."),
        rows=(*menus, buttons),
    )


def _state_of_play(table: Table, language: Language) -> str:
    board = table.match.board
    players = names(table.players, language)
    if board.phase is Phase.OPENING:
        return commentary.waiting(table, language)
    turn = commentary.warning(board, players, language) + language.say("It's {name}'s turn.", name=players[board.turn])
    return lines(commentary.who_leads(table, language), turn)


def _menus(tournament: Tournament, watched: int | None, language: Language) -> Iterator[Row]:
    options = []
    for match_id, entrants in tournament.tables.items():
        who = plain_names(tuple(tournament.entrants[number].player for number in entrants), language)
        label = f"{'✓ ' if match_id == watched else ''}{language.with_commas(who)}"
        options.append(
            Option(label, str(match_id), language.say("Finished") if match_id in tournament.strokes else None)
        )
    for page, first in enumerate(range(0, len(options), MENU_OPTIONS)):
        some = tuple(options[first : first + MENU_OPTIONS])
        yield (Menu(language.say("Watch another table"), ids.WATCH_TABLE(tournament.id, page), some),)
