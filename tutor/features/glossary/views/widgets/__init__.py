"""Small live models of single rules, shared by the pages."""
