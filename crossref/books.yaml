format: 1
title: A World at War rulebook
notice: >-
  An unofficial restatement of only part of the rules, so you need your own copy
  too. The games and their rules belong to GMT Games, which has not endorsed this
  edition.
# The print that this edition restates carries no date.
editions:
  - {name: First restatement, date: January 2027}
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
boxes:
  classic: Classic A World at War
games:
  classic:
    title: Classic
    books: [awaw]
    boxes: [classic]
  gs:
    title: After Gathering Storm
    books: [awaw, gst, gs]
  gs-soa:
    title: After Gathering Storm and Storm Over Asia
    books: [awaw, gst, gs, soat]
    mentions: [Storm Over Asia, SOAT]
