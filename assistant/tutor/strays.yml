# Questions that the search learns to answer with "no such rule".

# No game has a rule for these.
off_topic:
- what should we get for dinner?
- can someone order some takeaway food?
- does anyone want a coffee?
- where is the bathroom?
- what is the wifi password?
- are we meeting next Thursday?
- can you give me a lift home?
- what is the forecast for the weekend?
- what is the largest city in Spain?
- who is the president?
- who won the football last night?
- what is a good film to watch?
- can you recommend a novel?
- play some music
- say something funny
- write me a poem
- what is your name?
- how are you today?
- how do I bake a cake?
- why is my laptop broken?
- how do I repair my bicycle?
- how do I reset my phone?
- how do I write a computer program?
- where have I left my keys?
- how do I invest in shares?
- how do I book a flight?
- why is the sky blue?
- how do engines work?
- what is the square root of 81?
- translate this into German
- what is the meaning of life?
- what is in the news?
- how do I lose weight?
- how do you play poker?
- how does the offside rule work?
- how does the bishop move on a chessboard?

# Some games have a rule for these. A line counts only in a game whose names and sample questions use none of its words.
elsewhere:
  fishing angling:
  - how does fishing work?
  - can I catch fish in the river?
  hunting foraging:
  - how does hunting work?
  - can I forage for berries?
  cooking:
  - how does cooking work?
  - can I prepare a tasty stew?
  crafting forging smithing:
  - how does crafting work?
  - can I forge my own sword?
  - can I make my own items?
  alchemy brewing:
  - how does alchemy work?
  - can I brew potions from herbs?
  farming crops:
  - how does farming work?
  - can I grow crops?
  mining:
  - how does mining work?
  - can I dig for gems and metal?
  sailing ship boat:
  - how does sailing work?
  - how do I steer a boat?
  - how do ships fight at sea?
  vehicle driving:
  - how do vehicles work?
  - how do I drive a wagon or a car?
  - how do car chases work?
  mounted riding:
  - how does mounted combat work?
  - can I fight on horseback?
  taming pet familiar:
  - how does taming animals work?
  - can I have a pet?
  - how do I get a familiar?
  stronghold siege:
  - how do strongholds work?
  - can I build and run my own keep?
  - how does a siege work?
  weather:
  - how does the weather work?
  - what do rain and storms do?
  marriage romance:
  - how does romance work?
  - can my character marry and raise a family?
  aging:
  - how does aging work?
  - what happens when my character grows old?
  gambling betting:
  - how does betting on cards work?
  - can I wager money at the casino?
  music singing:
  - how does performing music work?
  - can I play a song on my lute?
  sanity madness insanity:
  - how does sanity work?
  - can my character go insane?
  hacking:
  - how does hacking work?
  - can I break into their computer network?
  reputation fame:
  - how does reputation work?
  - how do I become famous with a faction?
  drowning suffocation swimming:
  - how does drowning work?
  - how long can I hold my breath under water?
  hunger starvation rations thirst:
  - how does starvation work?
  - how long can I go without food and water?
  disease illness:
  - how does disease work?
  - can I catch the plague?
  poison venom:
  - how does poison work?
  - what happens if a snake bites me?
  grappling grab wrestling:
  - how does grappling work?
  - can I wrestle someone and pin them?
  falling:
  - how does falling work?
  - how much does a drop from a height hurt?
  climbing:
  - how does climbing work?
  - how do I scale a cliff?
  jumping leaping:
  - how does jumping work?
  - how wide a gap can I leap?
  encumbrance carrying:
  - how does encumbrance work?
  - how much weight can I carry?
  lockpicking lock:
  - how does lockpicking work?
  - how do I open a locked door?
  hireling hiring:
  - how do hirelings work?
  - can I hire a mercenary?
  multiclassing:
  - how does multiclassing work?
  - can I take a second class?
