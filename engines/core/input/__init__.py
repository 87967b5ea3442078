"""Reading what users give: their files, and the text that they type."""
