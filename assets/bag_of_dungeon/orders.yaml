# How orders are read back in plain words.
orders:
  nothing: Stay here, and do nothing.
