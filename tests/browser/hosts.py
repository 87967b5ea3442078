"""The main tests run under Voilà, and again on the site with no server. Some repeats run only with `-m thorough`."""

import pytest

from tests.examples import GAMES


def thorough(value):
    return pytest.param(value, marks=pytest.mark.thorough)


both_hosts = pytest.mark.parametrize("host", ["voila", "site"], indirect=True)
site_if_thorough = pytest.mark.parametrize("host", ["voila", thorough("site")], indirect=True)
desktop_if_thorough = pytest.mark.parametrize("width", [thorough(1366), 390])


def others_if_thorough(*games):
    return pytest.mark.parametrize("name", [name if name in games else thorough(name) for name in GAMES])
