"""Pure geometry, in millimeters, with y growing downward."""
