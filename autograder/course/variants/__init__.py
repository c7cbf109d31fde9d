"""Personal data: the secret key, the pool of variants that it seeds, and their pictures."""
