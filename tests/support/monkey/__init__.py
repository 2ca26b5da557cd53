"""People who press any button and run any command, against the real bot, through kills and days of virtual time.

A new command or button is found by itself. For anything else that a feature brings:

    an option that takes free text       give it samples in `commands.TEXTS`
    a button that gets a match on        add its verb to `buttons.PLAY_VERBS`
    a screen that is many clicks deep    add the way there to `errands.ERRANDS`
    a new kind of match                  add the command that opens it to `gatherings.GATHERINGS`
    a setting that a feature waits for   add the way there to `errands.SETTLING_IN`
    a new reason to notify someone       add it to `notified.REASONS`
    something that can go wrong          add a function to `mishaps.MISHAPS`
    a rule for every message             add a function to `watches.WATCHES`
    a rule for what is stored            add a function to `checks.CHECKS`
"""
