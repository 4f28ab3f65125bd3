format: 1
questions:
  awaw:80.11:
    - Why is the Chinese army so limited?
    - Do the limits on China apply to both the Nationalists and the Communists?
    - What do the Chinese restrictions represent historically?
    - Chinese corruption and infighting
    - why does China fight so badly
    - designer's reason for hobbling the Chinese
    - Chinese civil war rivalry rationale
    - Communists short of heavy weapons
  awaw:80.21:
    - Can the Chinese attack at low odds?
    - What are the minimum odds for a Chinese ground attack?
    - Can Chinese units join an Allied 1:2 attack?
    - Can the Flying Tigers give ground support to a British long-shot attack?
    - China 1:2 attack
    - can Chiang's infantry make a soak-off attack at bad odds
    - Mao suicide attack below even odds
    - AVG supporting an American attack at under 1:1
  awaw:80.31:
    - When can Chinese troops go into Burma?
    - Can the Nationalists attack into Indochina or Manchuria before Britain is at war with Japan?
    - What resistance level lets Chiang's army leave China freely?
    - Can Nationalist units enter Southeast Asia when resistance is negative?
    - Can Chinese planes base outside China?
    - When can the Flying Tigers operate in Southeast Asia?
    - From which turn can the AVG be loaned to the Americans?
    - Can China build an airfield abroad?
    - Stilwell's Chinese divisions in Burma
    - Japan attacked Britain this turn, can Nationalist infantry cross into Burma right away?
    - Chinese resistance +3 what opens up
    - resistance dropped to -1, can the Chinese still attack into Thailand?
    - Chinese airbase counter in Burma
    - does low resistance keep the Flying Tigers out of Southeast Asia
    - Nationalist air force leaving China
  awaw:80.32:
    - Can Mao's troops enter Manchuria?
    - Can the Chinese Communists attack across the border?
    - Can Red Chinese units attrition Japanese outside China?
    - CCP units leaving China
    - can Mao help the Soviets invade Manchukuo
    - Red Chinese into Korea
    - are Communist troops stuck in China
    - Japanese unit is just over the Chinese border, can the Communists hit it?
  awaw:80.33:
    - Where can Japan's Chinese puppet troops go?
    - Can Wangs garrison Manchuria?
    - Can Wang Jingwei's units attack into Burma or Siberia?
    - Can I ship Chinese collaborator infantry to a Pacific island?
    - Wang movement limits
    - can Japan use Nanjing regime troops in Indochina
    - puppet Chinese infantry attacking outside China
    - can Wangs attrition Russians across the Manchurian border
  awaw:80.41:
    - Do Chinese units defend worse in Burma?
    - What is the defense penalty for Nationalists abroad?
    - What resistance level removes the Chinese penalty outside China?
    - KMT expeditionary force defense multiplier
    - Japan attacks my Chinese infantry in Burma at resistance 0, what's the DM?
    - Nationalists abroad -1 DM
    - are Chiang's troops weaker away from home
    - Chinese defending India penalty
