"""The bot logs its faults and carries on, so each logged error is a fault."""

import logging

from tests.support.monkey import disk


class LogReader(logging.Handler):
    def __init__(self, run):
        super().__init__(logging.WARNING)
        self._run = run

    def emit(self, record):
        cause = repr(record.exc_info[1]) if record.exc_info else ""
        line = f"{record.getMessage()} {cause}".strip()
        is_expected = record.levelno < logging.ERROR or disk.FAILURE in line
        if is_expected:
            self._run.note(f"logged: {line}")
        else:
            self._run.fault(f"logged: {line[:160]}", self.format(record))
