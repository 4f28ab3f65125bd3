format: 1
kind: erratum
source: "Harbour errata and FAQ"
date: March 2024
notes:
  # imported as 5a599346365a
  - rules: [sea:1.2]
    text: "Change \"three\" to \"four\"."
  # imported as 7861bb1ca1e2
  - rules: []
    kind: ruling
    text: "The compass on the map is \\<b\\>upside\\</b\\> down."
  # imported as 02e7733720f2
  - rules: [sea:2.2]
    kind: ruling
    question: "May I borrow?"
    text: "No."
