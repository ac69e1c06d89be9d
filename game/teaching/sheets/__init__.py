"""Pages to print: worksheets, puzzles and their answers, as SVG or PDF."""
