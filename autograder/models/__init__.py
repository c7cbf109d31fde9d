"""Records, their storage, and errors. Nothing here imports the rest of the engine."""
