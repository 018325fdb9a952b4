# Sentences that only the printed kit needs.
paper:
  part:
    standees: Standees
