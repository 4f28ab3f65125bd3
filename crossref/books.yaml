format: 1
title: A World at War rulebook
notice: >-
  An unofficial restatement. The games and their rules belong to GMT Games,
  which has not endorsed this edition.
books:
  awaw:
    title: A World at War
    short: AWAW
  gst:
    title: Gathering Storm transition rules
    short: GST
    aliases: [transition rule, transition rules]
  gs:
    title: Gathering Storm
    short: GS
  soat:
    title: Storm Over Asia transition rules
    short: SOAT
