format: 1
counterparts:
  - rules: [core:1.12, sea:1.12]  # core:1.13 is another matter
    note: "Both are about moving: HM 1.11A-C."
conflicts:
  - title: What a storm costs
    readings:
      - rules: [core:2.11A]
        says: Always 35 coins.
      - rules: [sea:3.11]
        says: Nothing.
