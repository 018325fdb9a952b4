island-encounters:
  7: sock-monster
