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
  burn: burn [some|an|his|her] oil; turn up (the|his|her) lamp
modifiers: [burn]
own: [burn oil]
