"""A person's own data: the notice, the download and erasure."""
