"""Generated puzzles, and levels that travel as a code. Like the rules, they know no pygame, file or clock."""
