"""Where the people play. Neighbouring servers are on different shards."""

HOME = 2 << 22
"""It keeps the bot throughout, and lets it manage roles."""
FICKLE = [3 << 22, 4 << 22]
"""They add and remove it."""
COMMANDS_ONLY = 5 << 22


def add_places(wire):
    wire.add_channel(HOME)
    wire.add_channel(HOME)
    wire.add_channel(FICKLE[0])
    wire.add_channel(FICKLE[1], "visited")
    wire.add_channel(COMMANDS_ONLY, "commands only")
    wire.add_channel(place="DM")
    wire.add_channel(place="bot's DM")


def any_channel(run):
    """Most often in a server that has the bot, where there is most to do."""
    channels = list(run.wire.channels.values())
    weights = [3 if channel.has_bot else 1 for channel in channels]
    return run.rng.choices(channels, weights)[0]


def open_channel(run, guild_id):
    channel = run.wire.add_channel(guild_id)
    run.host.tell(guild_id, "CHANNEL_CREATE", {**channel.payload(), "guild_id": str(guild_id)})
    return channel


def free_channel(run):
    """At home, and with no tournament."""
    taken = run.column("SELECT channel_id FROM tournaments WHERE stage IN ('sign_up', 'playing')")
    free = [channel for channel in run.wire.channels_of(HOME) if channel.id not in taken]
    return free[0] if free else open_channel(run, HOME)


def home_channel(run):
    return run.rng.choice(run.wire.channels_of(HOME))
