import asyncio

from bot.base.pressure import OVERLOADED, PER_PASS, Pressure, Priority


async def test_answers_go_first_then_clicks_and_nothing_is_left_waiting():
    pressure = Pressure()
    order = []

    async def work(priority):
        await pressure.turn(priority)
        order.append(priority)

    asked = [*[Priority.BACKGROUND] * OVERLOADED, *[Priority.CLICK, Priority.ANSWER] * 10]
    tasks = [asyncio.create_task(work(priority)) for priority in asked]
    await asyncio.sleep(0)
    assert pressure.is_overloaded
    tasks.pop(PER_PASS).cancel()
    await asyncio.gather(*tasks)
    assert order[PER_PASS:] == sorted(order[PER_PASS:])
    assert not pressure.is_strained


async def test_only_a_little_starts_in_each_pass_of_the_loop():
    pressure = Pressure()
    turns = [asyncio.create_task(pressure.turn(Priority.CLICK)) for _ in range(100)]
    for _ in range(5):
        await asyncio.sleep(0)
    assert sum(turn.done() for turn in turns) <= 5 * PER_PASS
    await asyncio.gather(*turns)
