format: 1
title: Harbour rulebook
notice: An unofficial restatement.
books:
  core: {title: Harbour Masters, short: HM}
  sea: {title: Open Sea, short: SEA}
games:
  basic: {title: Basic, books: [core]}
  voyage: {title: Long voyage, books: [core, sea]}
