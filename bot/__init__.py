"""The application: settings, the command line, live tables, storage and pictures."""
