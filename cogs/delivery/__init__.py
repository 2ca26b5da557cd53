"""Getting screens to Discord: answering in time, and one writer for each message."""
