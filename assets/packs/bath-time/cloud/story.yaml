# Any line of the story can be changed. This one opens the rat job.
rats:
  intro: |-
    Heroes need money, and the only job in town is giving slime rats their bath. They do not want one.
    “Paid by the splash,” says the notice. “Bring a spare towel.”
