format: 1
title: Harbour rulebook
notice: An unofficial restatement.
books:
  core: {title: Harbour Masters, short: HM}
  sea: {title: Open Sea, short: SEA, aliases: [Voyage]}
boxes:
  classic: First edition
games:
  port: {title: In port, books: [core], boxes: [classic]}
  full: {title: At sea, books: [core, sea], mentions: [storm]}
