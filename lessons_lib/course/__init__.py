"""The `lessons` command: start, build, assign and grade."""
