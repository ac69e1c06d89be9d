"""What is kept on disk: saves, settings, records and levels."""
