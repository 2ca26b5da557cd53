"""What a manager is asked and told about a removal."""

from bot.base.caller import Player
from bot.tables.table import Table
from cogs.kit import ids
from cogs.kit.language import Language
from cogs.kit.notices import question
from cogs.kit.screen import Button, Screen
from cogs.kit.words.naming import escape, names, readable, with_username
from cogs.kit.words.text import lines, sentences


def removal_question(table: Table, number: int, language: Language) -> Screen:
    text = language.say(
        "Remove match {number}, of {names}? Later ratings will be worked out again.",
        number=number,
        names=language.listed(names(table.players, language)),
    )
    return question(text, language.say("Remove it"), ids.REMOVE_RESULT(number), language=language)


def player_question(player: Player, about_the_role: str, language: Language) -> Screen:
    text = language.say(
        "Take {name} off every board on this server? They can still play, and their results are kept, "
        "so you can put them back with this command. Others' ratings stay as they are.",
        name=_in_full(player),
    )
    label = language.say("Take them off")
    closed = language.say("In seasons and days that are over, their place stays, with no name.")
    action = ids.REMOVE_PLAYER(player.user_id or 0, True)
    return question(lines(sentences(text, closed), about_the_role), label, action, language=language)


def player_removed(player: Player, language: Language) -> Screen:
    undo = Button(language.say("Put them back"), ids.REMOVE_PLAYER(player.user_id or 0, False))
    return Screen(language.say("{name} is off this server's boards.", name=_in_full(player)), rows=((undo,),))


def player_restored(player: Player, language: Language) -> Screen:
    return Screen(language.say("{name} is back on the boards.", name=_in_full(player)))


def _in_full(player: Player) -> str:
    return f"**{escape(with_username(player, readable(player)) or player.name)}**"
