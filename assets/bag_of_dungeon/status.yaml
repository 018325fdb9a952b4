# The table as text play shows it.
status:
  key: ""
