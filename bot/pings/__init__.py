"""Pings: new messages that mention someone, since an edit notifies nobody."""
