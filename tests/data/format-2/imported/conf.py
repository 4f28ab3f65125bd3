extensions = ["rulebook.sphinxext"]
