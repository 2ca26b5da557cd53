"""Pictures, drawn with Pillow from plain descriptions. Their words come from the caller."""
