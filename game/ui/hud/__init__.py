"""What stands round a board: bars, timeline, solver panel and trays."""
