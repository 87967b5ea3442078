from explorer.boards.board import SceneBuilder
from explorer.boards.scene import Play, Scene


class PigBoard(SceneBuilder):
    def opening(self, game):
        return game.position({"banked": [6, 9], "pot": 4})

    def draw(self, look):
        table, scene = look.state.table, Scene(420, 200)
        scene.pieces.text(210, 60, f"Pot {table.pot}, banked {table.banked[0]} to {table.banked[1]}", 22)
        scene.button("risk", 60, 120, 140, 40, "Roll", Play("risk"))
        scene.button("bank", 220, 120, 140, 40, "Bank", Play("bank"))
        return scene
