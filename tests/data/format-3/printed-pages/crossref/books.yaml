format: 1
books:
  sea:
    title: "SEA"
    short: "SEA"
    numbering: "decimal"
    language: "en-GB"
    imported: true
    page_pictures: true
