"""The slash commands. Each only hands its options to a handler."""

import discord
from discord import Interaction, Locale, User, app_commands
from discord.app_commands import AppCommandChannel, AppCommandThread, Choice, Range
from discord.app_commands import TranslationContextLocation as Location
from discord.ext import commands

from bot.rules.setup import NO_CLOCK
from bot.tables.admission import Wishes
from bot.tournaments import plans
from cogs.account import handlers as account
from cogs.account.screens import AUTOMATIC
from cogs.boards import handlers as boards
from cogs.boards.screens.leaderboard import BOARDS, PERIODS
from cogs.coaching import handlers as coaching
from cogs.daily import handlers as daily
from cogs.help import handlers as help_handlers
from cogs.history import handlers as history
from cogs.kit.dispatch import Dispatcher
from cogs.kit.language import choices, language_for, marked
from cogs.kit.screen import OPTION_LIMIT
from cogs.kit.words.naming import LEVELS
from cogs.kit.words.text import cut
from cogs.leaving import handlers as leaving
from cogs.privacy import handlers as privacy
from cogs.rules import handlers as editor
from cogs.rules import option as rules_option
from cogs.rules.screens.words import CLOCKS, VARIANTS
from cogs.servers import handlers as servers
from cogs.stats import handlers as stats
from cogs.status import handlers as status
from cogs.tables.handlers import opening, play, quick
from cogs.tournaments import handlers as tournaments

_VARIANTS = [Choice(name=name, value=variant) for variant, (name, _) in VARIANTS.items()]
_LEVELS = [Choice(name=name, value=level.value) for level, name in LEVELS.items()]

_RULES = marked("Your own rules: a saved name, a preset, or a code like four peek=2")
Code = Range[str, 1, 600]

_LANGUAGES = [
    Choice(name=marked("That of whoever opens the table"), value=AUTOMATIC),
    *(Choice(name=name, value=code) for code, name in choices().items()),
]

_NAMES = (Location.command_name, Location.group_name, Location.parameter_name)


class Golf(commands.GroupCog, name="golf", description=marked("Play the card game Golf")):
    def __init__(self, dispatcher: Dispatcher) -> None:
        self.dispatcher = dispatcher

    async def cog_load(self) -> None:
        menu = app_commands.ContextMenu(name="Challenge to Golf", callback=self._challenge)
        self.dispatcher.bot.tree.add_command(menu)

    async def _challenge(self, interaction: Interaction, opponent: discord.User) -> None:
        await self.dispatcher.handle(interaction, opening.challenge, opponent, Wishes())

    @app_commands.command(description=marked("Open a table, for friends or against the CPU"))
    @app_commands.describe(
        holes=marked("How many holes to play"),
        cpus=marked("How many CPU players to seat"),
        level=marked("How well the CPU players play"),
        variant=marked("Which form of Golf"),
        clock=marked("How long a turn may take"),
        opponent=marked("Challenge this person, instead of opening the table to anyone"),
        rules=_RULES,
    )
    @app_commands.choices(level=_LEVELS, variant=_VARIANTS)
    @app_commands.choices(
        clock=[Choice(name=name, value=seconds) for seconds, name in CLOCKS.items() if seconds != NO_CLOCK]
    )
    async def start(
        self,
        interaction: Interaction,
        holes: Range[int, 1, 18] | None = None,
        cpus: Range[int, 0, 5] | None = None,
        level: str | None = None,
        variant: str | None = None,
        clock: int | None = None,
        opponent: discord.User | None = None,
        rules: Code | None = None,
    ) -> None:
        wishes = Wishes(*(str(option or "") for option in (holes, variant, clock, cpus, level, rules)))
        if opponent:
            await self.dispatcher.handle(interaction, opening.challenge, opponent, wishes)
        else:
            await self.dispatcher.handle(interaction, opening.start, wishes)

    @app_commands.command(description=marked("Play three holes against the CPU, now and in private"))
    @app_commands.describe(
        level=marked("How well the CPU plays"),
        holes=marked("How many holes to play"),
        variant=marked("Which form of Golf"),
        rules=_RULES,
    )
    @app_commands.choices(level=_LEVELS, variant=_VARIANTS)
    async def play(
        self,
        interaction: Interaction,
        level: str | None = None,
        holes: Range[int, 1, 18] | None = None,
        variant: str | None = None,
        rules: Code | None = None,
    ) -> None:
        wishes = Wishes(holes=str(holes or ""), variant=variant or "", level=level or "", rules=rules or "")
        await self.dispatcher.handle(interaction, quick.deal, wishes)

    @app_commands.command(description=marked("Play today's three holes against Pro"))
    async def daily(self, interaction: Interaction) -> None:
        await self.dispatcher.handle(interaction, daily.daily_round)

    @app_commands.command(description=marked("Climb a ladder of six opponents, from Rookie to Pro"))
    async def tour(self, interaction: Interaction) -> None:
        await self.dispatcher.handle(interaction, coaching.open_tour, None)

    @app_commands.command(description=marked("Find the best move, starting with your own mistakes"))
    async def puzzle(self, interaction: Interaction) -> None:
        await self.dispatcher.handle(interaction, coaching.open_puzzle)

    @app_commands.command(description=marked("Run a game night or a league"))
    @app_commands.describe(
        format=marked("How people meet; at tables, if left out"),
        rounds=marked("How many rounds; 3, if left out"),
        holes=marked("How many holes a round has; 3, if left out"),
        variant=marked("Which form of Golf"),
        clock=marked("How long a turn at the tables may take"),
        # Translators: Translate the units too.
        starts=marked("When it starts by itself: 20m, 2h, 1 week, or a Discord timestamp"),
        round_length=marked("Makes it a league, with this long for each round: 2h, 1 day, 1 week"),
        rules=_RULES,
        repeat=marked("Post it again each week, for the same day and hour; needs Manage Server"),
    )
    @app_commands.choices(
        format=[
            Choice(name=marked("Tables: play each other, in threes and fours"), value=plans.Format.TABLES.value),
            Choice(name=marked("Open: everyone plays the same deals alone"), value=plans.Format.OPEN.value),
        ],
        variant=_VARIANTS,
        repeat=[Choice(name=marked("Weekly"), value="weekly")],
    )
    @app_commands.choices(clock=[Choice(name=CLOCKS[seconds], value=seconds) for seconds in plans.CLOCKS])
    async def tournament(
        self,
        interaction: Interaction,
        format: str | None = None,
        rounds: Range[int, 1, 31] | None = None,
        holes: Range[int, 1, 9] | None = None,
        variant: str | None = None,
        clock: int | None = None,
        starts: Range[str, 1, 40] | None = None,
        round_length: Range[str, 1, 40] | None = None,
        rules: Code | None = None,
        repeat: str | None = None,
    ) -> None:
        options = plans.Options(format, rounds, holes, variant, clock, starts, round_length, rules or "", bool(repeat))
        await self.dispatcher.handle(interaction, tournaments.announce, options)

    @start.autocomplete("rules")
    @play.autocomplete("rules")
    @tournament.autocomplete("rules")
    async def suggest_rules(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return await rules_option.suggest(self.dispatcher.bot, interaction, typed)

    @app_commands.command(description=marked("Bring the table down to the bottom of the channel"))
    async def table(self, interaction: Interaction) -> None:
        await self.dispatcher.handle(interaction, leaving.bring_table_down)

    @app_commands.command(description=marked("Ask to stop the clock for up to a week, or play on"))
    async def pause(self, interaction: Interaction) -> None:
        await self.dispatcher.handle(interaction, play.switch_pause)

    @app_commands.command(description=marked("Give up your seat"))
    async def leave(self, interaction: Interaction) -> None:
        await self.dispatcher.handle(interaction, leaving.ask_to_leave)

    @app_commands.command(description=marked("Learn how to play"))
    async def rules(self, interaction: Interaction) -> None:
        await self.dispatcher.handle(interaction, play.rules)

    @app_commands.command(description=marked("Start here"))
    async def help(self, interaction: Interaction) -> None:
        await self.dispatcher.handle(interaction, help_handlers.show)

    @app_commands.command(description=marked("See the best players here"))
    @app_commands.describe(
        by=marked("What to rank by"),
        period=marked("Over what time; ratings always belong to a season"),
        variant=marked("The form of Golf for averages and best rounds"),
        season=marked("An earlier season's number"),
    )
    @app_commands.choices(
        by=[Choice(name=name, value=by.value) for by, name in BOARDS.items()],
        period=[Choice(name=name, value=period.value) for period, name in PERIODS.items()],
        variant=_VARIANTS,
    )
    async def leaderboard(
        self,
        interaction: Interaction,
        by: str | None = None,
        period: str | None = None,
        variant: str | None = None,
        season: Range[int, 1, 1_000_000] | None = None,
    ) -> None:
        await self.dispatcher.handle(interaction, boards.leaderboard, by, period, variant, season)

    @app_commands.command(description=marked("See a player's card"))
    @app_commands.describe(player=marked("Whose card; yours, if left out"))
    async def stats(self, interaction: Interaction, player: discord.User | None = None) -> None:
        user = player or interaction.user
        avatar = user.display_avatar.with_format("png").url  # An animated one may not exist as a GIF.
        await self.dispatcher.handle(interaction, stats.player_card, user.id, user.display_name, avatar)

    @app_commands.command(description=marked("Replay and review past matches"))
    @app_commands.describe(player=marked("Whose matches; yours, if left out"))
    async def history(self, interaction: Interaction, player: discord.User | None = None) -> None:
        await self.dispatcher.handle(interaction, history.list_matches, (player or interaction.user).id, 0)

    @app_commands.command(description=marked("Choose your pings, your language, or a text mode for screen readers"))
    async def settings(self, interaction: Interaction) -> None:
        await self.dispatcher.handle(interaction, account.show)

    @app_commands.command(description=marked("See, download or erase your data"))
    async def privacy(self, interaction: Interaction) -> None:
        await self.dispatcher.handle(interaction, privacy.notice)


@app_commands.allowed_installs(guilds=True, users=False)
@app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
@app_commands.default_permissions(manage_guild=True)
class GolfAdmin(commands.GroupCog, name="golf-admin", description=marked("Manage Golf on this server")):
    def __init__(self, dispatcher: Dispatcher) -> None:
        self.dispatcher = dispatcher

    @app_commands.command(
        description=marked(
            "Set the default game, holes, clock and house rules, the channels for play, and the clubhouse"
        )
    )
    async def settings(self, interaction: Interaction) -> None:
        await self.dispatcher.handle(interaction, editor.show_server_settings)

    @app_commands.command(description=marked("End a table, with no result for anyone"))
    @app_commands.describe(channel=marked("Where the table is; here, if left out"))
    async def end(self, interaction: Interaction, channel: AppCommandChannel | AppCommandThread | None = None) -> None:
        channel_id = channel.id if channel else interaction.channel_id or 0
        await self.dispatcher.handle(interaction, leaving.end_in_channel, channel_id)

    @app_commands.command(
        name="new-season", description=marked("Start the ratings afresh, keeping this season's standings")
    )
    async def new_season(self, interaction: Interaction) -> None:
        await self.dispatcher.handle(interaction, servers.ask_new_season)

    @app_commands.command(
        name="remove-result", description=marked("Take one of this season's matches off the leaderboard")
    )
    @app_commands.describe(match=marked("The match's number, from /golf history"))
    async def remove_result(self, interaction: Interaction, match: Range[int, 1, 2_000_000_000]) -> None:
        await self.dispatcher.handle(interaction, boards.ask_to_remove, match)

    @app_commands.command(name="remove-player", description=marked("Take someone off the boards, or put them back"))
    @app_commands.describe(player=marked("Who; for someone who has left the server, paste their id"))
    async def remove_player(self, interaction: Interaction, player: User) -> None:
        await self.dispatcher.handle(interaction, boards.ask_to_remove_player, player.id)

    @app_commands.command(description=marked("Choose the language of tables and other public messages"))
    @app_commands.describe(language=marked("Each player's own screens stay in their own language"))
    @app_commands.choices(language=_LANGUAGES)
    async def language(self, interaction: Interaction, language: str) -> None:
        await self.dispatcher.handle(interaction, servers.set_language, "" if language == AUTOMATIC else language)

    @app_commands.command(description=marked("See how much is played here, and whether anything is wrong"))
    async def status(self, interaction: Interaction) -> None:
        await self.dispatcher.handle(interaction, status.show)


class CommandTranslator(app_commands.Translator):
    async def translate(
        self, string: app_commands.locale_str, locale: Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        if context.location in _NAMES:
            return None
        said = language_for(locale.value).say(string.message)
        return None if said == string.message else cut(said, OPTION_LIMIT)  # Or Discord refuses every command.
