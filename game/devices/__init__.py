"""Keyboard, mouse, gamepad, sound, fonts and the clipboard."""
