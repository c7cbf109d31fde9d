"""Run submissions in the sandbox, score them and choose hints."""
