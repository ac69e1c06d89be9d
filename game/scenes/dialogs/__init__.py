"""Dialogs and form rows for any screen. Each takes data and callbacks."""
