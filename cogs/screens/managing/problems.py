"""What the status says is wrong on a server, with the mend."""

from collections.abc import Sequence

from cogs.language import Language
from cogs.screens.notices import permission_names
from cogs.screens.words.text import channel_link


def not_a_member(invite_url: str, language: Language) -> str:
    return language.say(
        "This server has my commands but not me, so I can't ping anyone or run tournaments. [Add me properly]({url}).",
        url=invite_url,
    )


def needed_for_play(missing: tuple[str, ...], channel_ids: Sequence[int], language: Language) -> str:
    return language.say(
        "For matches in {channels}, I need {permissions}.",
        channels=language.listed(channel_link(channel_id) for channel_id in channel_ids),
        permissions=permission_names(missing, language),
    )


def needed_for_news(missing: tuple[str, ...], channel_id: int, language: Language) -> str:
    return language.say(
        "For the news in {channel}, I need {permissions}.",
        channel=channel_link(channel_id),
        permissions=permission_names(missing, language),
    )


def clubhouse_gone(language: Language) -> str:
    return language.say("The clubhouse's channel is gone. Choose another in `/golf-admin settings`.")


def uploads_limited(language: Language) -> str:
    return language.say("Discord is refusing my pictures here, as it may in a new server. I use text until it stops.")
