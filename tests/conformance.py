"""One seeded game under `kit.check_game`, for the games' own tests."""

from engines import kit


def check_game(state, seed, census, *, thorough=0.2, secrets=True):
    """Gives the last state."""
    checked = kit.check_game(
        state, 1, seed=seed, census=census, thorough=thorough, limit=20_000, secrets=secrets
    )
    return checked.playouts[0].end
