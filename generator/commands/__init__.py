"""One short file for each command: options in, files or answers out. Nothing here prints."""
