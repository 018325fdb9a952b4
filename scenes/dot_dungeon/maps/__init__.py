"""The three maps, and the party’s standee."""
