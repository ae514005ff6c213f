"""The things of the game. Each draws itself in its own millimeters and knows nothing of sheets."""
