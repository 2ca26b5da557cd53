"""Links to what is being played in other channels."""

from collections.abc import Sequence

from bot.tournaments.in_play import InPlay, Kind
from cogs.language import Language, marked
from cogs.screen import Screen
from cogs.screens.words.text import dotted, lines

LISTED = 10

_KINDS = {
    Kind.TOURNAMENT: marked("a tournament"),
    Kind.LOBBY: marked("a lobby to join"),
    Kind.PLAYING: marked("a match in play"),
}


def elsewhere_screen(guild_id: int, found: Sequence[InPlay], language: Language) -> Screen:
    """Discord shows a message's link as the name of its channel."""
    links = (
        dotted(f"- https://discord.com/channels/{guild_id}/{channel_id}/{message_id}", language.say(_KINDS[kind]))
        for kind, channel_id, message_id in found[:LISTED]
    )
    return Screen(lines(language.say("There's no table here. `/golf start` opens one, or try these:"), *links))
