"""Hand histories: from a site's text or PHH to one record, and what follows from it."""
