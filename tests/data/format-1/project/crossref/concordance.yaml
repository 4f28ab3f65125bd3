format: 1
counterparts:
  - rules: [core:1.12, sea:3.11]
    note: Both concern sailing.
conflicts:
  - title: Tolls in a storm
    readings:
      - {rules: [core:2.11B], says: A damaged ship pays nothing.}
      - {rules: [sea:3.11], says: It still owes the toll.}
    note: We suggest HM 2.11B.
