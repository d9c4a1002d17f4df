# Damage, healing, rest and sleep.
names:
  damage_type:
    piercing: pierce; puncture; stabbing damage
    sharp: slashing; cutting; slash damage; edged
    mixed:
    blunt: bludgeoning; crushing; bashing; bludgeon damage
    impact:
  element:
    fire: flame; heat; burn damage; burning damage
    cold: frost; ice; freezing
    poison: toxic
    acid:
    lightning: electric; electrical; shock
    necrotic:
    radiant: holy
    psychic:
    force:
    thunder: sonic
