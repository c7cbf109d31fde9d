"""The value codec, comparison and authoring decorators. They need nothing else of the engine."""
