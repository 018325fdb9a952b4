format: 1
name: Picnic
note: Ants, mostly.
