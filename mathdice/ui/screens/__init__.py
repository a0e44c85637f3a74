"""One file for each thing that fills the window."""
