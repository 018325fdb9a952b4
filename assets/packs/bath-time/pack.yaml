# An example to copy. A line that starts with # is a note for people, and the game skips it.
format: 1                                   # the kind of pack this is; leave it at 1
name: Bath Time                             # what the Packs button shows
note: Something is living in the drain.     # one line about it
