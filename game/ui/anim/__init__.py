"""Moves figures smoothly after the rules have moved them."""
