"""A challenge, until it is answered."""

from dataclasses import replace

from discord import ButtonStyle

from bot.base.caller import Player
from bot.tables.table import Status, Table
from cogs import ids
from cogs.language import Language, marked_in
from cogs.screen import Button, Screen
from cogs.screens.table.lobby import terms
from cogs.screens.words.naming import names
from cogs.screens.words.rule_words import variant_name
from cogs.screens.words.text import dated, lines, mentions


def challenge_screen(table: Table, language: Language) -> Screen:
    say = language.say
    if table.status is not Status.LOBBY or not table.challenged:
        return Screen(say("This challenge is closed, at no cost to anyone."))
    call = say(
        "⛳ {opponent}, {name} challenges you to **{game}**!",
        opponent=mentions([table.challenged or 0]),
        name=names(table.players, language)[0],
        game=variant_name(table.setup.rules.variant.name, language),
    )
    as_accepted = replace(table, players=(*table.players, Player(table.challenged)))
    answers = (
        Button(say("Accept"), str(ids.Accept(table.id)), ButtonStyle.success),
        Button(say("Decline"), str(ids.Decline(table.id))),
    )
    others = (
        Button(say("How to play"), str(ids.HowToPlay(table.id))),
        Button(say(marked_in("call it off", "Cancel")), str(ids.Cancel(table.id))),
    )
    return Screen(
        lines(call, terms(as_accepted, language)),
        footer=say("Declining costs nothing. Open until {time}.", time=dated(table.closes_at)),
        rows=(answers, others),
        pings=(table.challenged,),
    )
