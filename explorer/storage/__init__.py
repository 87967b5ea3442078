"""What a browser keeps for its user: studies, progress in lessons, the owner's box and settings. It needs no widgets."""
