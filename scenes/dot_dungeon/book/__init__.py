"""The open book: the picture, the story and its choices."""
