"""Starting and running the process, and the command line."""
