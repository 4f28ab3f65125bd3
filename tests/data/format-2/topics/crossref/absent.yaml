format: 1
topics:
  Shipwrights:
    in: core:5
    questions:
      - What is the price of a new hull?
  Tides:
    in: core
    questions:
      - When does the water ebb?
