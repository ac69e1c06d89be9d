"""The ground close up, in tiles and stamps."""
