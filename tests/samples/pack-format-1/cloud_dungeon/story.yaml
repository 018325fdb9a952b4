rats:
  won: "{name} shoos {rat} off the blanket, and finds {bounty} gold."
