"""`python -m bot`."""

from bot.app.cli import app
from bot.settings import COMMAND

app(prog_name=COMMAND)
