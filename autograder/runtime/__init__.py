"""The child side of the sandbox: cell execution, probes and the message protocol."""
