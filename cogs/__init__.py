"""Discord: slash commands, buttons, what each screen says, and getting screens delivered."""
