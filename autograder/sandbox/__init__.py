"""The host side of the sandbox: the zygote, isolation and resource limits."""
