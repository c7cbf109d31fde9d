"""The marking page, and the rendering of written answers."""
