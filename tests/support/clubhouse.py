"""A clubhouse and a champion in a simulated server."""


async def settings(club):
    return await club.press(club.moderator, await club.slash(club.moderator, "golf-admin settings"), "Clubhouse")


async def choose(club, menu, choice):
    return await club.pick(club.moderator, await settings(club), choice, menu)


async def open_clubhouse(club):
    channel = club.guild.create_text_channel("clubhouse")
    await choose(club, "Choose the clubhouse", channel)
    return channel


def news_in(clubhouse):
    hello, *news = clubhouse.history()
    assert "Hello!" in hello.content
    return news


async def end_season(club):
    await club.press(club.moderator, await club.slash(club.moderator, "golf-admin new-season"), "Start")


def holders(club, role):
    members = club.env.backend.guilds[club.guild.id].members
    return {user_id for user_id, member in members.items() if role.id in member.role_ids}
