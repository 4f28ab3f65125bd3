format: 1
questions:
  gst:11.11:
    - When does the Japanese player start taking turns?
    - War began early in Europe, does Japan start early too?
    - When does Storm Over Asia end?
    - Japan first turn Global War after Gathering Storm
    - Japan start date fixed Fall 1939
    - Europe is still at peace in 1940, has Japan begun play?
    - Do the Asian and European prewar games stop on the same turn?
    - Do Japan and America enter at the same time?
  gst:11.21:
    - What is Japan's tension with America when Japan enters play?
    - Does Gathering Storm change starting USJT from the normal game?
    - Does Storm Over Asia set Japan's opening tension with the US?
    - Japanese-American tension initial value
    - Tokyo-Washington tension on Japan's first turn
    - Is Japan's starting USJT the same as in a regular campaign?
    - Japan opening tension from Storm Over Asia
    - As Japan, do I begin with zero US tension?
  gst:11.22:
    - The European war started in 1938, when do its effects on US-Japan tension count?
    - Are Pacific tension events before Fall 1939 lost?
    - delayed USJT modifiers early war
    - Do I move the US-Japanese tension marker before Japan is in play?
    - France fell in early 1939, when does USJT react?
    - bank Pacific tension events until Fall 1939
    - early European war USJT catch-up
    - Do pre-1939 European events count toward Japan's tension with America later?
  gst:11.31:
    - Can Japan attack while Europe is still at peace?
    - Can I launch Pearl Harbor before Gathering Storm ends?
    - earliest Japanese DoW on Britain or the US
    - Can Japan invade Siberia before the European war starts?
    - Can Tokyo start the world war on its own?
    - Japan strike first before Hitler
    - It is 1940 and Europe is quiet, can Japan go for Singapore?
    - Japanese DoW needs European war
