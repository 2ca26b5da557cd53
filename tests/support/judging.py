"""The coach's judgement of a whole match, with no queue."""

from bot.coaching.judging import judge, judge_hole
from bot.history.replay import by_hole


def judge_match(start, entries, seat):
    return judge([judge_hole(*hole, seat) for hole in by_hole(start, entries)])
