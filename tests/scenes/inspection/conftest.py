import pytest

from tests.scenes.inspection.writings import Writings


@pytest.fixture
def writings():
    with Writings().noted() as noted:
        yield noted
