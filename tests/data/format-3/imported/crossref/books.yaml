format: 1
books:
  sea:
    title: "SEA"
    short: "SEA"
    numbering: "dotted"
    imported: true
