from tests.scenes.packs.conftest import words_on

__all__ = ["words_on"]
