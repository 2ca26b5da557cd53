"""What a server's managers see, and the clubhouse that they set up."""
