"""Share links, the pages that read a list, and the installable web app."""
