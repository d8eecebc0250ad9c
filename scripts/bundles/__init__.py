"""The files that players download, a module for each system."""
