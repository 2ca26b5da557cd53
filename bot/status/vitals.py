"""What only the running process knows of itself."""

import logging

from bot.times import now


class Vitals(logging.Handler):
    """As a handler of the log, it counts the errors."""

    def __init__(self) -> None:
        super().__init__(logging.ERROR)
        self.started_at = now()
        self.errors = 0

    def emit(self, record: logging.LogRecord) -> None:
        self.errors += 1
