"""The Computers tab: syncing, classes, backups and where the data is kept."""
