"""The settings of the clubhouse and its champion."""

from bot.clubhouse.champion import Obstacle, Title
from bot.clubhouse.news import Clubhouse
from cogs.kit import ids
from cogs.kit.language import Language, marked
from cogs.kit.screen import Button, Picker, Row, Screen
from cogs.kit.words.text import channel_link, lines, role_mention, sentences

_OBSTACLES = {
    Obstacle.ROLE_GONE: marked("The champion's role was deleted. Choose another, or let me make one."),
    Obstacle.ROLE_HAS_POWERS: marked("That role has gained moderating powers, so I won't hand it out."),
    Obstacle.MAY_NOT_GIVE: marked("I can't give that role. I need Manage Roles, and my own role must be above it."),
    Obstacle.TWO_FACTOR: marked(
        "This server requires two-factor authentication, so I can't give roles until my owner turns that on."
    ),
    Obstacle.NOT_A_MEMBER: marked("The champion has left this server. They get the role if they come back."),
    Obstacle.NO_ANSWER: marked("Discord didn't give the role. I'll keep trying."),
}


def settings_screen(
    clubhouse: Clubhouse,
    language: Language,
    *,
    may_post: bool,
    role_link: str | None,
    is_channel_gone: bool,
    title: Title,
) -> Screen:
    """`role_link` is an invitation that grants Manage Roles. It is given only if the bot lacks that."""
    say = language.say
    channel_id = None if is_channel_gone else clubhouse.channel_id
    role_id = None if title.obstacle is Obstacle.ROLE_GONE else clubhouse.role_id
    if is_channel_gone:
        news = say("⚠️ The clubhouse was deleted. Choose another channel.")
    elif channel_id:
        news = lines(
            say("I post daily results, podiums and tournament winners in {channel}.", channel=channel_link(channel_id)),
            "" if may_post else say("⚠️ I can't post there. I need View Channel and Send Messages."),
        )
    else:
        news = say("Choose a channel for daily results, podiums and tournament winners.")
    champion = lines(
        _champion(title, role_id, language),
        sentences("⚠️", why_no_role(title.obstacle, language)) if title.obstacle else "",
        _about_the_role(clubhouse, role_id, title, language),
        say("[Give me Manage Roles]({url}) for a champion's role.", url=role_link) if role_link else "",
    )
    rows: list[Row] = [
        (Picker(say("Choose the clubhouse"), ids.SET_CLUBHOUSE(), channel_id),),
        (Picker(say("Choose the champion's role"), ids.SET_CHAMPION_ROLE(), role_id, of_roles=True),),
    ]
    if not (role_id and role_id == clubhouse.made_role_id):
        rows.append((Button(say("Create a role"), ids.MAKE_CHAMPION_ROLE(), enabled=not role_link),))
    return Screen(f"{news}\n\n{champion}", say("Clubhouse"), rows=tuple(rows))


def why_no_role(obstacle: Obstacle, language: Language) -> str:
    return language.say(_OBSTACLES[obstacle])


def _champion(title: Title, role_id: int | None, language: Language) -> str:
    say = language.say
    rule = say("The champion is whoever last won a season, or a tournament that a manager opened.")
    if not title.champions:
        return sentences(rule, say("There is no champion yet."))
    who = _mentions(title.champions, language)
    if role_id and not title.obstacle:
        return lines(rule, say("👑 {names}, with the role {role}.", names=who, role=role_mention(role_id)))
    return lines(rule, f"👑 {who}")


def _about_the_role(clubhouse: Clubhouse, role_id: int | None, title: Title, language: Language) -> str:
    """Warn if a former champion still has the role, or if it may have powers in channels hidden from the bot."""
    kept = language.say("⚠️ I couldn't take the role from {names} yet.", names=_mentions(title.still_held_by, language))
    unchecked = language.say(
        "I can't check what {role} allows in channels that are hidden from me. A role that I make allows nothing.",
        role=role_mention(role_id or 0),
    )
    return lines(
        kept if title.still_held_by else "", unchecked if role_id not in (None, clubhouse.made_role_id) else ""
    )


def _mentions(user_ids: frozenset[int], language: Language) -> str:
    return language.listed(f"<@{user_id}>" for user_id in sorted(user_ids))
