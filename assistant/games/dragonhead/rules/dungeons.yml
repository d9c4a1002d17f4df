dungeon-crawl:
  title: Dungeon crawling
  names: [dungeon crawl, crawl, crawling, ghost map, marching order, mapper, splitting the party, exploration]
  asks:
  - how does a dungeon crawl go?
  - what is a ghost map?
  - how fast can we travel through the corridors?
  - what is the difference between slow, medium and fast?
  - can we split up?
  - who walks in front?
  - how many squares do we cover in a minute?
  - how do we explore a ruin?
  - who keeps track of where we have been?
  - what happens when we walk into a room?
  - how do we move around the dungeon?
  - what if half of us go left and half go right?
  - what is the downside of hurrying through the tunnels?
  - how does mapping work?
  answer: >-
    You explore in one-minute crawls, and the slowest member's move roll says how many ten-foot
    squares you cover. Slow is one roll and lets you search or hide, and medium is two rolls. Fast
    is four, but the noise makes encounters likelier.
  detail: >-
    Set a marching order, and trace your path on the ghost map, a copy of the DM's without the
    secrets. A diagonal costs two squares. The DM rolls for an encounter after each crawl, and at
    fast speed rolls twice and keeps the lower. Walking into a room's planned encounter ends the
    crawl. If you split up, each group moves and risks encounters separately.
  try: the party crawls at slow speed
  related: [random-encounters, searching, hiding]
  simple: >-
    You explore a minute at a time, and each minute something may turn up. The slowest of you rolls a 5, so you go
    five squares at a careful pace.
  facts:
  - say: Fast speed covers four move rolls, but is noisy and makes encounters likelier.
    asks: what if we go faster? | why not always go fast?
  - say: You can split up, but each group risks its own encounters.
    yes_to: can we split up?

random-encounters:
  title: Random encounters
  names: [random encounter, wandering monster, encounter direction, encounter distance]
  asks:
  - when do random encounters happen?
  - how far away does an encounter start?
  - do monsters wander the halls?
  - which side do the creatures come from?
  - how often might we bump into something?
  - how close are they when we first see them?
  - does our torch decide where monsters show up?
  - what if something finds us while we have no light?
  - what does the DM roll at the end of each crawl?
  - can something come up behind us in a corridor?
  - what are the chances that we run into monsters?
  - does making noise attract creatures?
  - where does a wandering creature appear?
  answer: >-
    The DM rolls on the dungeon's encounter table after every crawl, and it may come up empty.
    Whatever appears does so at the edge of your light, three squares off for a torch. With no
    light, it takes you by surprise.
  detail: >-
    Where you can see anyway, the distance is 2d6 squares, 2 less from behind and 2 more from ahead.
    For direction, 1 or 2 is behind, 3 or 4 ahead, 5 or 6 left, and 7 or 8 right. Our copy lacks the
    die, so I use a d8, a d4 in a corridor and a d6 at a T junction, where ahead becomes right. It
    lacks the encounter tables too.
  try: which way does the encounter come from?
  related: [dungeon-crawl, surprise, light-and-vision]
  simple: >-
    After each minute of exploring, the DM rolls to see if something wanders by. With a torch, you see it three
    squares off.
  facts:
  - say: The DM rolls for an encounter after every one-minute crawl, and when you rest in a dungeon.
    asks: how often does that happen? | when does the DM roll?
    after: dungeon-crawl

searching:
  title: Searching
  names: [search, secret door, spotting, perception]
  asks:
  - how does searching work?
  - how do I find a secret door?
  - what do I roll to look around a room?
  - can I spot something hidden?
  - does it help to say where I am looking?
  - can we look for clues while hurrying?
  - how do I notice a concealed compartment?
  - does everyone get to look for loot?
  - is there a perception roll?
  - how do I check the walls for hidden passages?
  - I want to examine the room for anything concealed
  - how do I investigate an area?
  - how do I look for traps or hidden things?
  - do I notice anything odd about the wall?
  answer: >-
    Move at slow speed, and everyone makes a wisdom check. Anyone who beats the strength that a
    thing was hidden at finds it. Saying where and how you look usually makes the check easier.
  detail: >-
    Secret doors and traps are found this way. You cannot search at medium or fast speed, nor in the
    same crawl as you look for a hiding place.
  try: everyone searches; the lever is hidden at 14
  related: [traps, doors, hiding]
  simple: Go slowly and roll wisdom. If a lever is hidden at 13 and you get 15, you spot it.
  facts:
  - say: If nobody beats its number, the thing stays hidden.
    asks: what if I fail? | what if we don't find anything?
  - say: Everyone may roll to search, and one good result is enough.
    yes_to: can everyone search? | can we all try?

traps:
  title: Traps
  names: [trap, pit trap, pit, booby trap]
  asks:
  - how do traps work?
  - how do I disarm a trap?
  - what happens if we step on a pressure plate?
  - who gets hit when we trigger a tripwire?
  - the floor opens under us, what do I roll?
  - can we avoid a snare that we have spotted?
  - how do I get out when hanging from the edge of a pit?
  - what if we walk past one without setting it off?
  - who does the hidden dart shoot at?
  - can I set it off on purpose to make it safe?
  - what if we miss a tripwire?
  - the chest was rigged, who gets hurt?
  - do I get a roll to avoid the spikes that shoot out?
  answer: >-
    A trap found by searching can be avoided, or sprung safely. Otherwise everyone makes a luck
    save, and it attacks whoever failed worst, against their DC. If all succeed, it stays hidden for
    next time.
  detail: >-
    At a pit, everyone who fully fails drops in and takes falling damage. A half fail leaves you
    hanging from the rim, needing a muscle check to climb out. Helpers each make a hard muscle check
    and add their strength to yours.
  try: the party walks into a trap
  related: [searching, falling, saving-throws]
  simple: >-
    Miss a trap and everyone rolls luck, and the worst failure gets hit. With rolls of 15, 11 and 6, it strikes the 6.
  facts:
  - say: Search at slow speed with wisdom to find a trap before it finds you.
    asks: how do I spot one? | how do I avoid them?
  - say: Once found, a trap can be walked round or set off safely.
    asks: how do I disarm it? | what if I find one?
  - say: If you miss a trap, everyone makes a luck save, and it attacks whoever fails worst.
    asks: what if we set one off? | what if I step on it? | what if we don't spot it?
    after: searching

hiding:
  title: Hiding
  names: [hide, stealth, sneaking]
  asks:
  - how does hiding work?
  - what do I roll for stealth?
  - can we avoid being seen by a patrol?
  - how do I keep out of sight?
  - can the monsters spot us behind the crates?
  - can we let the creatures walk past?
  - can I hide and search at the same time?
  - how do I stay unnoticed?
  - which ability is for concealing myself?
  - can we lie low when something is coming?
  - can I slip into the shadows?
  - how do I sneak so the guards do not notice me?
  - can I get under the bed before they come in?
  - will they see me if I keep still?
  answer: >-
    Move at slow speed and tell the DM that you are looking for a hiding place, then make a wisdom
    check. Creatures notice you only if their own wisdom check beats your strength. Unseen, you may
    ambush them or let them pass.
  detail: >-
    You cannot hide and search in one crawl. Good cover and a good description can ease the check,
    and small bodies get a bonus. Creatures who do spot you may not show it, and might leave to
    fetch help.
  try: Zitto hides
  related: [surprise, searching, body-size]
  simple: Roll wisdom, and they must beat your total to see you. You get 15 and the orc gets 12, so it walks past.
  facts:
  - say: Hiding uses wisdom, and not dexterity.
    asks: which ability is it? | what do I roll?
    no_to: is it dexterity?
  - say: Creatures who beat your roll have seen you, and may attack or slip off for help.
    asks: what if they see me? | what if I fail? | what if they spot me?

doors:
  title: Doors and locks
  names: [door, lock, lockpicking, lockpicks, picking locks, battering ram, listening]
  asks:
  - how do doors work?
  - how do I pick a lock?
  - can I kick it open?
  - can two of us shoulder it down together?
  - can I listen for what is on the other side?
  - what does break 15 mean?
  - how do we get through a locked gate?
  - do I need tools to open it without a key?
  - how many people can swing a ram?
  - does my helmet stop me eavesdropping?
  - it is jammed, can I break it down?
  - how do I open a padlock?
  - can I put my ear to the door?
  - how do I smash my way in?
  answer: >-
    A door has numbers to beat. Use muscle against its break to force it, dexterity against its lock
    to pick it, and wisdom to hear through it or to find it if it is secret.
  detail: >-
    Two can force a door together, each making a hard muscle check and adding the strengths, and up
    to six can with a battering ram. Picking needs lockpicks, which you know how to use if you
    bought them but not if you only found them. A helmet makes listening harder.
  try: Ralph forces the door, break 14
  related: [challenges, searching, traps]
  simple: A door has a number to beat. Against break 14, a muscle total of 16 bursts it open.
  facts:
  - say: Picking a lock is dexterity against the lock's number, and needs lockpicks.
    asks: what if it's locked? | how do I pick it?
    yes_to: do I need lockpicks?
    no_to: can I pick it without tools?
  - say: Two can force a door together, each on a hard muscle check, adding their strengths.
    yes_to: can someone help me? | can we do it together?
  - say: If you do not beat the door's number, it simply holds.
    asks: what if I fail?

light-and-vision:
  title: Light and vision
  names: [light, vision, darkness, dim light, infravision, ultravision, blind, blindness, darkvision]
  asks:
  - how does light affect checks?
  - what is infravision?
  - can I see in the dark?
  - what is the penalty for fighting without a torch?
  - what happens when the lantern goes out?
  - can I read by moonlight?
  - what if my character cannot see at all?
  - can heat sight spot the undead?
  - does sunshine bother night creatures?
  - how bad is it to act in the gloom?
  - it is totally black down here, what changes?
  - do I need a torch?
  - do elves and dwarves have night vision?
  - can I shoot at night?
  answer: >-
    With normal eyes, checks are a step harder in dim light and two steps harder in the dark.
    Infravision works in any light. Ultravision is fine in dim light and darkness, but a step harder
    by torchlight and two in daylight.
  detail: >-
    Infravision sees heat, so it cannot read, tell colours or see the undead, and switching to it
    takes a round. Long sunlight blinds those with ultravision. For the blind, tasks that use sight
    are hard, those that depend on it are impossible, and those that use the other senses are easy.
    Once the DM says that it is dim or dark, I apply that until the light changes.
  try: Megan makes a dexterity check in dim light
  related: [difficulty, random-encounters]
  simple: The less you can see, the harder things are. Dim light takes 4 off your checks, and darkness takes 8.
  facts:
  - say: A torch or lantern gives normal light, with no penalty for ordinary eyes.
    asks: what if I have a torch?
    yes_to: does a torch help?
  - say: Infravision and ultravision both see in the dark with no penalty. Your class says whether you have one.
    asks: what about elves and dwarves? | can anyone see in the dark? | what about night vision?
