"""Discord: slash commands, buttons, what each screen says, and getting screens delivered."""

from bot.compat import hook

hook.install()
