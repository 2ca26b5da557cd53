"""`python -m bot`."""

from bot.cli import app
from bot.settings import COMMAND

app(prog_name=COMMAND)
