"""The `abdomri` command, and the commands of `scripts/`."""
