"""Moving rules to other numbers, and their citations with them."""
