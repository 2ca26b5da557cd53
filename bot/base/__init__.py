"""What every subject uses: time, tasks, limits, errors, and who is asking from where."""
