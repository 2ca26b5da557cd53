"""What each screen says and shows, in the language that it is given."""
