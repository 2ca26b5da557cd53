"""What every subject uses to talk to Discord: screens, button ids, languages, and delivery."""
