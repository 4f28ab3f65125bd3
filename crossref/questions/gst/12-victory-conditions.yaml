format: 1
questions:
  gst:12.11:
    - How do you win a game that started with Gathering Storm?
    - Do victory conditions shift if the war starts early or late?
    - War broke out in 1938, is the winner judged differently?
    - who wins combined Gathering Storm campaign
    - Do I get more time to win if the war started late?
    - victory after transition same as normal
    - Is there a handicap for an early outbreak when scoring?
    - special win conditions for Gathering Storm games
