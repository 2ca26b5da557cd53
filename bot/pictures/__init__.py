"""Pictures, drawn with Pillow from plain descriptions. They hold names and numbers, and no words to translate."""
