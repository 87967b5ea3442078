"""What a newcomer is told while playing."""

from engines.core.language import N_
from explorer.lessons.playing import Guide

GUIDE = Guide(N_("Build a ship against the clock, then fly it. The most credits at the end wins."))
