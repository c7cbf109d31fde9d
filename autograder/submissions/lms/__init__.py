"""The layouts of LMS downloads, one module for each system."""
