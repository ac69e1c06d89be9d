"""One module for each mechanic that moves on the board. `table` lists them, with every sound and burst."""
