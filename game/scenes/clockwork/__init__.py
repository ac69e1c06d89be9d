"""Clockwork levels: laying blocks, and watching what the rat makes of them."""
