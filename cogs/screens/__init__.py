"""What each screen says and shows. Every sentence that a player reads is here."""
