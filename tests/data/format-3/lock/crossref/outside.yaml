format: 1
rules:
  core:7.11A: Lighthouse upkeep
