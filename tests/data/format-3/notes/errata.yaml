format: 1
kind: erratum
source: Harbour Masters errata sheet
date: March 2024
notes:
  - rules: [core:2.11A]
    question: Is the toll *really* three coins?
    text: It is four, also in a storm (SEA 3.11).
