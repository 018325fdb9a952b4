format: 1
name: The Laundry
note: A room, a hex and a monster made of socks.
