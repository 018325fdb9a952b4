"""Packs: folders of YAML and pictures that add to the games, or change them."""

from game.packs.finding import check_all_used, find_again, installed_packs, note_of, packs_folder
from game.packs.pack import Pack
from game.packs.stacking import open_pack, use_folders, use_packs

__all__ = [
    "Pack",
    "check_all_used",
    "find_again",
    "installed_packs",
    "note_of",
    "open_pack",
    "packs_folder",
    "use_folders",
    "use_packs",
]
