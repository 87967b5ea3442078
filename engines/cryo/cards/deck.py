"""The eight cards."""

from engines.cryo.cards import crab, mole, moth, ram, rhino, shark, spider, turtle

CARDS = (rhino.Rhino, moth.Moth, ram.Ram, crab.Crab, shark.Shark, turtle.Turtle, mole.Mole, spider.Spider)
