"""What playing and watching share: the bars, slots, pause menu and modes."""
