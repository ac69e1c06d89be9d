"""A module for each command, with its name. It has `SUMMARY`, `declare(parser)` and `run(options)`."""
