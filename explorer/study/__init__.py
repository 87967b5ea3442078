"""Variation trees, and their files and links."""

from explorer.study.files import open_study, save_study
from explorer.study.links import from_link, to_link
from explorer.study.tree import Node, Study

__all__ = ["Node", "Study", "from_link", "open_study", "save_study", "to_link"]
