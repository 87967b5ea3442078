"""How a user finds a button that is not on the screen: by pressing this one first."""

_VIA = {
    "Menu": [
        "Play",
        "Learn",
        "Explore",
        "At the table",
        "New game",
        "Players",
        "Open",
        "Save & share",
        "My box",
        "Teach",
        "Invite",
        "A class's results",
    ],
    "Explore": [
        "What happened?",
        "What can I do?",
        "What if?",
        "Who wins?",
        "Undo",
        "Redo",
        "To the start",
        "To the end",
    ],
    "What happened?": ["Comment", "Promote", "Delete", "All branches and comments"],
    "What if?": ["Edit the position", "Compare two positions or rules", "Play on from here, many times"],
    "Who wins?": ["Where did I go wrong?"],
}
VIA = {label: first for first, labels in _VIA.items() for label in labels}
DIALOG_OF = {"language": "Menu"} | dict.fromkeys(
    ("view", "draws", "pace", "name0", "name1", "0", "1"), "Players"
)
"""Of the fields that are in a dialog, by name."""
