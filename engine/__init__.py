"""The game of Golf, with no Discord, clock or global randomness."""
