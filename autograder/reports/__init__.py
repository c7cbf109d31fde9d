"""Render grades, feedback and reports. Renderers return text."""
