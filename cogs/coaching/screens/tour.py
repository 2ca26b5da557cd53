"""The tour: its ladder, what an opponent says, and the step that follows a quick match."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.coaching import tour
from bot.coaching.tour import Rung
from bot.pictures.faces import Ladder, Portrait
from bot.pictures.fonts import can_draw
from bot.tables.table import Table
from cogs.kit import ids
from cogs.kit.language import Language
from cogs.kit.notices import question
from cogs.kit.screen import Button, Menu, Option, Picture, Row, Screen
from cogs.kit.words.personas import PERSONAS
from cogs.kit.words.text import as_sentence, dotted, lines, sentences
from cogs.tables.screens.leaving import cost_of_leaving
from engine.match import Ending
from engine.seats import Cpu


def tour_screen(rungs: Sequence[Rung], wanted: Cpu | None, language: Language) -> Screen:
    """The ladder, with the `wanted` opponent chosen if that one is open, and otherwise the strongest that is."""
    say = language.say
    opened = [rung for rung in rungs if rung.is_open]
    chosen = next((rung for rung in opened if rung.opponent.cpu is wanted), opened[-1])
    cpu = chosen.opponent.cpu
    handicap = say("Handicap {strokes}", strokes=language.number(chosen.opponent.handicap))
    text = lines(dotted(f"**{_name(cpu, language)}**", handicap), say(PERSONAS[cpu].style))
    play = Button(say("Play"), ids.PLAY_ON_TOUR(cpu.value), ButtonStyle.success)
    options = tuple(
        Option(_name(rung.opponent.cpu, language), rung.opponent.cpu.value, _standing(rung, language), rung is chosen)
        for rung in opened
    )
    menu = Menu(say("Choose an opponent"), ids.CHOOSE_OPPONENT(), options)
    footer = _at_stake(rungs, chosen, language)
    rows = ((play,), (menu,)) if len(opened) > 1 else ((play,),)
    return Screen(text, say("The tour"), _picture(rungs, chosen, language), footer=footer, rows=rows)


def greeting(cpu: Cpu, language: Language) -> str:
    return _spoken(cpu, PERSONAS[cpu].greeting, language)


def other_match_question(table: Table, wanted: Cpu, language: Language) -> Screen:
    """Only one quick match can be open, and the one that is open is not against this opponent."""
    say = language.say
    unfinished = say("You have an unfinished match against {name}.", name=_name(table.level, language))
    resume = Button(say("Resume"), ids.PLAY(None), ButtonStyle.success)
    text = sentences(unfinished, cost_of_leaving(table, 0, language))
    return question(
        text, say("Give it up"), ids.PLAY_ON_TOUR_INSTEAD(table.id, wanted.value), resume, language=language
    )


def with_next_step(final: Screen, table: Table, seat: int, language: Language) -> Screen:
    """Add a next step to a quick match's final scores: the next opponent after a win, and otherwise a puzzle."""
    say = language.say
    cpu = tour.opponent_at(table)
    winners = table.outcome.wins if table.outcome else frozenset()
    if cpu and table.match.ending is Ending.PLAYED_OUT and len(winners) == 1:
        line = PERSONAS[cpu].on_losing if seat in winners else PERSONAS[cpu].on_winning
        final = final._replace(prompt=lines(_spoken(cpu, line, language), final.prompt))
    if cpu and seat in winners and (following := tour.after(cpu)):
        label = say("Next on the tour: {name}", name=_name(following, language))
        onward = Button(label, ids.OPEN_TOUR(following.value), ButtonStyle.success)
        return final._replace(rows=(*map(_plain, final.rows), (onward,)))
    others = Button(say("Try a puzzle"), ids.OPEN_PUZZLE()), Button(say("The tour"), ids.OPEN_TOUR(None))
    return final._replace(rows=(*final.rows, others))


def _at_stake(rungs: Sequence[Rung], chosen: Rung, language: Language) -> str:
    if rungs[-1].is_beaten:
        return language.say("You have beaten the tour!")
    if chosen.is_beaten or chosen is rungs[-1]:
        return ""
    return language.say("A win opens the next opponent.")


def _plain(row: Row) -> Row:
    return tuple(part._replace(style=ButtonStyle.secondary) if isinstance(part, Button) else part for part in row)


def _picture(rungs: Sequence[Rung], chosen: Rung, language: Language) -> Picture:
    drawing = Ladder(tuple(_portrait(rung, language) for rung in rungs), rungs.index(chosen))
    told = [
        as_sentence(dotted(_name(rung.opponent.cpu, language), _standing(rung, language)), language) for rung in rungs
    ]
    return Picture(drawing, sentences(*told), lines(*told))


def _portrait(rung: Rung, language: Language) -> Portrait:
    name = _name(rung.opponent.cpu, language)
    score = f"{rung.score.won}–{rung.score.lost}" if any(rung.score) else ""
    return Portrait(
        PERSONAS[rung.opponent.cpu].face, name if can_draw(name) else "", score, rung.is_open, rung.is_beaten
    )


def _standing(rung: Rung, language: Language) -> str:
    if not rung.is_open:
        # Translators: Of an opponent on the tour.
        return language.say("not open yet")
    if rung.is_beaten and not rung.score.won:
        # Translators: Of an opponent on the tour.
        return language.say("beaten")
    # Translators: The reader's matches against one opponent.
    return language.say("won {won}, lost {lost}", **rung.score._asdict())


def _name(cpu: Cpu, language: Language) -> str:
    return language.say(PERSONAS[cpu].name)


def _spoken(cpu: Cpu, line: str, language: Language) -> str:
    return language.say("{name}: “{line}”", name=_name(cpu, language), line=language.say(line))
