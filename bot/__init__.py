"""The application: settings, the command line, live tables, storage and pictures."""

from bot.compat import hook

hook.install()
