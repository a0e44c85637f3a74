"""What a child can win: fish, things for their island and gifts, and what earns each."""
