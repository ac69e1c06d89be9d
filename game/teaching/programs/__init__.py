"""The user's own programs. Only `process` starts one; a record of what it did is plain data."""
