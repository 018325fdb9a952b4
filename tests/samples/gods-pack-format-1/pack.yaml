format: 1
name: Bath Night
note: A whole little campaign.
