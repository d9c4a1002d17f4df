zones:
  title: Zones and range
  names: [zone, range, reach, near, far, remote, distance, the map, movement]
  asks:
  - how do zones work?
  - how far can I move?
  - do we use a grid?
  - am I close enough to hit him?
  - what is the difference between near and far?
  - how far can a bow shoot?
  - what does reach mean?
  - how is distance measured?
  - how is a room split up?
  - can I get across the hall in one go?
  answer: >-
    Places are split into zones, a few to a room. Your own zone is in reach, the next one is near, any other in sight is
    far, and the rest is remote. You can strike what is in reach, move or throw to what is near, and shoot a bow at what
    is far.
  detail: >-
    A zone is a patch with a feature or two, like a hearth or a staircase. Henchman learns a zone when you name it, and
    takes two zones to be far apart until you call them adjacent or remote. It checks an attack's range only when both
    characters are in a zone.
  try: The door zone is next to the hearth zone
  related: [attack-types, actions]
  simple: A room is a few areas. You can hit someone in yours, throw into the next, and shoot further.

trys:
  title: Trys and the clock
  names: [try, tries, the clock, time, tasks, watch, searching, picking a lock, light sources]
  asks:
  - what is a try?
  - how is time tracked in the dungeon?
  - how long does it take to search a room?
  - how many trys make an hour?
  - can we do different jobs at the same time?
  - how long does lockpicking take?
  - do we each need our own torch to look around?
  - how much time does talking to someone use?
  - how long is a watch?
  - how many minutes does a whole fight use up?
  answer: >-
    Exploring is counted in trys of about six minutes, ten to the hour. Searching, picking a lock, a conversation or a
    whole fight each take about one, and every try brings an encounter roll.
  detail: >-
    Characters who work at the same time share one try, though in the dark each needs a light of their own. When
    searching, say exactly what you inspect. The judge may make a long task cost several trys. Travel is counted in
    watches, whose length our copy does not give, so a watch only worsens bleeding once.
  try: The party searches the room
  related: [encounters, resting, bleeding]
  simple: >-
    A try is six minutes, enough for one job. Searching a room takes one, and the judge rolls to see if anything
    comes.
  facts:
  - say: A try is about six minutes.
    asks: how long is that? | how long is a try?

encounters:
  title: Encounters
  names: [encounter, random encounters, encounter roll, wandering monsters, drawing attention, the d10]
  asks:
  - how do random encounters work?
  - when do monsters show up?
  - does making a racket attract things?
  - what is the judge rolling that ten-sided die for?
  - is it safe to light a campfire down here?
  - will the smell of cooking bring anything?
  - what does alerting a sense mean?
  - is it dangerous to hang around too long?
  - will an explosion bring company?
  - how do we avoid wandering monsters?
  answer: >-
    The judge rolls a ten-sided die for every try, and a ten brings an encounter. Each sense that you alert, such as
    sound, sight or smell, adds one more face, counting up from one. Stay quiet and keep moving.
  detail: >-
    A quiet try is a one in ten risk, a fight two in ten, and a bomb that alerts four senses is even odds. A quiet rest
    rolls five dice, for forty-one percent, which the book rounds to forty. Cooking over a fire raises that to
    eighty-three percent. The judge counts only senses that the local monsters have, and picks what turns up.
  try: Two trys pass with one sense alerted
  related: [trys, resting, stealth]
  simple: >-
    Each try, a ten on the judge's die brings company, and noise makes it likelier. After a loud fight, a 1 does too.

resting:
  title: Resting
  names: [rest, short rest, taking a break, camping, recovery]
  asks:
  - how does resting work?
  - what do I get back if we take a break?
  - how do I clear the marks from climbing?
  - does eating a meal help me recover?
  - how long do we need to sit down for?
  - does a rest heal wounds?
  - can we catch our breath here?
  - how do I get my energy back?
  - is there a long rest?
  - should we bandage before we stop for lunch?
  answer: >-
    A rest takes half an hour, which is five trys, and clears one mark of fatigue. If you also eat and drink, and have
    no open wound, it clears one mark of bleeding. Treat wounds first, because open ones keep bleeding while you rest.
  detail: >-
    All five encounter dice are rolled. A rest does not heal wounds, and our copy has no longer kind of rest. We read
    fatigue as both exhaustion and terrain marks, so a rest lifts one of each.
  try: The party rests and eats
  related: [exhaustion, bleeding, encounters]
  simple: Sit for half an hour to lose one mark of tiredness. Eat too, and you can lose one of bleeding.
  facts:
  - say: A rest does not heal wounds.
    no_to: does it heal wounds? | does resting heal wounds?
    after: wounds
  - say: A rest takes five trys, and each brings an encounter roll.
    asks: how long does it take? | what's the catch?
    no_to: is it safe?
