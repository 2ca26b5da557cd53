"""The screens about the rules."""
