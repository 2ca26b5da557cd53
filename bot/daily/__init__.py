"""The daily round: three holes against Pro, dealt alike for everyone in a server."""
