names:
  knack:
    nerve: courage; bravery
    wits: cunning; cleverness
    grace: agility; nimbleness
  field:
    dread:
    oil:
  condition:
    lost:
terms:
  check: check; test
  burn: burn [some|an|his|her] oil; turn up (the|his|her) lamp
  suffer: take; took; suffer
  camp: (make|made|pitch|set up) camp; camp; bed down
modifiers: [burn]
own: [burn oil]
