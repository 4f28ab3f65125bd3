format: 1
books:
  ice:
    title: "Pack Ice"
    short: "ICE"
    imported: true
    clauses: roman
