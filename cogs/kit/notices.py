"""Short messages: apologies, warnings and questions."""

from discord import ButtonStyle

from cogs.kit import ids
from cogs.kit.buttons import on
from cogs.kit.context import Context
from cogs.kit.language import Language, marked
from cogs.kit.screen import Button, Screen
from cogs.kit.words.text import sentences

_PERMISSIONS = {
    "read_messages": marked("View Channel"),
    "send_messages": marked("Send Messages"),
    "send_messages_in_threads": marked("Send Messages in Threads"),
    "embed_links": marked("Embed Links"),
    "attach_files": marked("Attach Files"),
}


def not_saved(language: Language) -> Screen:
    return Screen(
        language.say("I couldn't reach my database, so that may not have happened. Nothing is lost: please try again.")
    )


def fault(language: Language) -> Screen:
    return Screen(
        language.say("Something went wrong on my side, and I've logged it. Your match is safe: please try again.")
    )


def blocked(language: Language) -> Screen:
    return Screen(language.say("This server's AutoMod blocked my answer, perhaps for a name in it. Please try again."))


def refused(language: Language) -> Screen:
    return Screen(
        language.say(
            "Discord refused my answer. If it had a file, this server may be limiting uploads. "
            "Any move that you made is saved."
        )
    )


def lobby_made_private(language: Language) -> Screen:
    text = language.say(
        "Discord showed that table only to you, so nobody else could join. That happens when you lack "
        "**Use External Apps** here, or can't post just now. A moderator can allow it, or add me to the server. "
        "You can still play on your own."
    )
    return Screen(text, rows=((Button(language.say("Play"), ids.PLAY(), ButtonStyle.success),),))


def not_shown(language: Language) -> Screen:
    return Screen(
        language.say(
            "Discord showed that only to you. That happens when you lack **Use External Apps** here, "
            "or can't post just now."
        )
    )


def not_pinged(language: Language) -> Screen:
    return Screen(language.say("I didn't ping them this time, so as not to pester them."))


def joined_rematch(language: Language) -> Screen:
    return Screen(language.say("A rematch was already open, so you joined it."))


def at_stake(language: Language) -> str:
    return language.say("This match is rated. Leaving it, or a week without a move, is a loss.")


def clock_not_kept(language: Language) -> Screen:
    return Screen(
        language.say(
            "This table has no clock. I'm not a member here, so I can't show a turn that ends "
            "more than 15 minutes after a click. I can keep 20 or 90 seconds."
        )
    )


def resumed(language: Language) -> str:
    return language.say("Resumed. `/golf leave` ends it.")


def moved(language: Language) -> Screen:
    return Screen(language.say("This table has moved further down the channel."))


def permission_names(missing: tuple[str, ...], language: Language) -> str:
    return language.listed(language.say(_PERMISSIONS[name]) for name in missing)


def needs(missing: tuple[str, ...], language: Language) -> str:
    permissions = permission_names(missing, language)
    return language.say("I need {permissions} here. Please ask a moderator.", permissions=permissions)


def with_warning(screen: Screen, missing: tuple[str, ...], language: Language) -> Screen:
    return screen._replace(footer=sentences("⚠️", needs(missing, language), screen.footer)) if missing else screen


def with_invite(screen: Screen, url: str, language: Language) -> Screen:
    note = language.say(
        "⚠️ This server has my commands but not me, so I can't keep a long clock. "
        "A moderator can [add me properly]({url}).",
        url=url,
    )
    return screen._replace(text=f"{screen.text}\n\n{note}")


def question(text: str, label: str, action: str, *others: Button, language: Language) -> Screen:
    """Asks once, before something that cannot be undone."""
    keep = others or (Button(language.say("Cancel"), ids.DISMISS()),)
    return Screen(text, rows=((*keep, Button(label, action, ButtonStyle.danger)),))


@on(ids.DISMISS)
async def dismiss(context: Context) -> None:
    await context.reply.update(Screen(context.language.say("Nothing was changed.")))
