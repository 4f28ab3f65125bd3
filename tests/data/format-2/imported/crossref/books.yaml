format: 1
books:
  sea:
    title: "Open Sea"
    short: "SEA"
    imported: true
