"""The main tests run under Voilà, and again on the site with no server."""

import pytest

both_hosts = pytest.mark.parametrize("host", ["voila", "site"], indirect=True)
