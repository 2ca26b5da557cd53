"""What each button and command does. A handler translates, and decides nothing."""
