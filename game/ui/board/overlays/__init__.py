"""What is written over the board: cues, routes, rulers and the minimap."""
