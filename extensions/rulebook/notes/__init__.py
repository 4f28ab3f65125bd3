"""Notes that are kept beside the rules, in files of their own: rulings, errata and house rules."""
