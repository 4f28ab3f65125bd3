"""What the site adds to the pages: its look, sidebar, scripts, search and offline copy."""
