"""One module for each mechanic. `base` says what one can do, and `table` lists them."""
