mojo:
  title: Mojo
  names: [mojo roll, mojo pool]
  asks:
  - what is mojo for?
  - how much mojo do I start with?
  - what are the plastic coins on the table?
  - do my tokens carry over to the next session?
  - how do I get more mojo?
  - what if I turn up late to the game?
  - is there some kind of hero point or fate currency?
  - can we pool our coins?
  - does the DM get tokens as well?
  - what can I spend mojo on?
  - why has everybody got a pile of tokens?
  - how many coins does each player get?
  - what happens to unspent mojo at the end of the night?
  - do we have luck points to spend?
  - when does mojo refresh?
  answer: >-
    Mojo is a player's store of divine favour, spent on rerolls, bonuses, healing and miracles.
    Everyone, the DM too, rolls for it as the session starts, and whatever is left at the end is
    lost.
  detail: >-
    A lone player rolls 5d6, two or three players 4d6 each, four or five 3d6, six or seven 2d6, and
    more than that 1d6. Latecomers get none, and there is no other way to earn it. You may spend it
    on anyone, and club together for something costly. A reroll or a plus 2 costs 1, the divine wind
    2, and miracles from 3 to 12. I count the players without the DM.
  try: roll mojo for the table
  related: [fudge-the-dice, rise-above, divine-wind, mojo-miracles]
  simple: Mojo is a handful of luck tokens for the evening. Roll badly, pay one, and roll again.
  facts:
  - say: You get mojo only by rolling for it as a session starts, and cannot earn more during play.
    asks: how do I get more? | how do I get it back? | what if I run out? | when does it come back? | how do I get it?
    no_to: can I earn more? | can I get more during the game?
    after: fudge-the-dice | rise-above | divine-wind | mojo-miracles
  - say: Unspent mojo is lost when the session ends.
    asks: what happens to the leftovers?
    no_to: does it carry over? | can I save it for next time? | can I keep it for next session?
  - say: You may spend mojo on anyone, and pool it with other players.
    yes_to: can I spend it on someone else? | can I use it on a friend? | can we pool it?
    after: fudge-the-dice | rise-above
  - say: One mojo buys a reroll or plus 2 on a check, two heal a d20 of wear, and 3 to 12 buy miracles.
    asks: what can I spend it on? | what can I do with it? | what else can it do? | what does it buy?
  - say: >-
      Starting mojo is 5d6 for a lone player, 4d6 each for two or three, 3d6 for four or five, 2d6 for six or seven,
      and 1d6 beyond.
    asks: how much do I get? | how many do I start with?
  - say: The DM rolls for mojo too.
    yes_to: does the DM get it too?

fudge-the-dice:
  title: Fudging the dice
  names: [fudge, fudge the dice, reroll]
  asks:
  - how do I fudge the dice?
  - how many times can I reroll?
  - I rolled badly, can I have another go?
  - can I spend mojo to roll again?
  - can I keep my first result if the second is worse?
  - can I redo a crash?
  - is there a way to take back a terrible roll?
  - do I get a second chance at a failed check?
  - what does it cost to throw the dice over?
  - must I pay the wear again when I roll again?
  - that was an awful roll, can I do it over?
  - I failed, can I try the roll again?
  - can I pay a token for a do-over?
  - can I get a mulligan?
  answer: >-
    Spend 1 mojo to roll again, up to three times for the same roll. You must keep the new result,
    even if it is worse. A crash cannot be fudged.
  detail: >-
    Nor can the mojo roll, or any roll in character creation. I reroll all the sign and risk dice of
    the latest roll and replace what it did. If you tried hard, you do not pay the wear twice.
  try: Zitto makes an easy magic check | Zitto spends a mojo to reroll that
  related: [mojo, rise-above, success-levels]
  simple: Pay one mojo and roll again, keeping the new roll. Your 10 might become a 15, or a 7.
  facts:
  - say: One mojo lets you reroll, up to three times for the same roll.
    asks: how many times can I do that? | what does it cost?
    yes_to: can I reroll? | can I use it to reroll? | can I try again? | can I reroll again?
    after: mojo | success-levels | checks
  - say: You must keep the new roll, even if it is worse.
    asks: what if the new roll is worse?
    no_to: can I keep the old one? | can I keep the better roll?
    yes_to: do I have to keep it?
  - say: A crash cannot be rerolled.
    asks: what about a crash?
    no_to: can I reroll a crash? | does it work on a crash?

rise-above:
  title: Rising above
  names: [rise above]
  asks:
  - what does rise above do?
  - can I rise above more than once?
  - can I buy a bonus with mojo?
  - how do I get plus 2 on a check?
  - can I spend coins to boost my score?
  - how much does each token add to a roll?
  - can I pay to make my total higher?
  - is there a cap on mojo added to one check?
  - how do I give my hero a surge of energy?
  - can I boost a friend's roll with my mojo?
  - can mojo improve my check before I roll?
  - can I spend mojo to add to my roll?
  - what bonus does one mojo give?
  - can I throw in a coin for a little extra?
  answer: >-
    Each mojo you spend adds 2 to the score being checked. Spend three, and the check is 6 better.
  detail: >-
    The book sets no limit, and you may spend on anybody's check. It costs no wear, and can go
    together with trying hard.
  try: Ralph spends 2 mojo to rise above on a muscle check
  related: [mojo, fudge-the-dice, try-hard]
  simple: Pay mojo to make a check better, 2 for each. Two mojo turn a score of 9 into 13.
  facts:
  - say: There is no limit to the mojo that you can put into one check.
    asks: how many can I spend?
    yes_to: can I spend more than one?
    no_to: is there a limit?

divine-wind:
  title: Divine wind
  names: [divine wind]
  asks:
  - what does the divine wind do?
  - how much does divine wind cost?
  - can mojo heal me?
  - can I spend coins to get rid of wear?
  - can the gods take away my exhaustion?
  - can I heal the whole party with tokens?
  - how much wear does mojo remove?
  - is there a way to buy back health mid fight?
  - does healing by mojo fix tear?
  - what does it cost to add a friend to the healing breeze?
  - can I use mojo to get hit points back?
  - I am about to pass out, can my coins help?
  - which mojo power heals?
  answer: >-
    For 2 mojo, a character sheds a d20 of wear. Each further character costs 1 more mojo and gets a
    roll of their own.
  detail: >-
    It does nothing for tear or scars, and it is not one of your rests. The wear recovered earns XP
    as usual.
  try: Ralph takes 5 impact | Ralph spends mojo on a divine wind
  related: [mojo, resting, magical-healing]
  simple: Pay 2 mojo to blow away tiredness. Roll 11 on the d20, and 11 wear is gone.
  facts:
  - say: Two mojo heal a d20 of wear, but no tear.
    yes_to: can I use it to heal? | can mojo heal me?
    no_to: does it heal tear?
    after: mojo

mojo-miracles:
  title: Mojo miracles
  names: [miracle, resurrection, resurrect, premonition, gift of the gods, dream sequence, act of god]
  asks:
  - how does resurrection work?
  - what is an act of god?
  - can we bring a dead friend back to life?
  - what are the most expensive things mojo buys?
  - can we say it was all a bad dream?
  - can I claim that I had prepared for this earlier?
  - can the gods hand us something we badly need?
  - can I call down an earthquake?
  - is there any way to undo a total party kill?
  - my character died, can they be revived?
  - is death permanent?
  - can mojo raise the dead?
  - can we rewind time with mojo?
  - can I ask the gods for a big favour?
  - can I have a flashback where I planned ahead?
  answer: >-
    A premonition costs 3 mojo, a gift of the gods 5, and raising the dead 7. For 9, everything
    since the party last slept was a dream, and for 12 an act of god brings a well-timed natural
    disaster. Players may pool their mojo to pay.
  detail: >-
    A premonition means that the character saw this trouble coming and prepared. A gift is something
    that the party sorely needs, though nothing that would upend the story. The resurrected return
    healthy, with no idea what happened, so I clear their wear, tear and conditions.
  try: Megan spends mojo on a premonition
  related: [mojo, wear-and-tear]
  simple: A big pile of mojo bends the story. For 7, a dead friend gets back up.
  facts:
  - say: Seven mojo bring a character back from the dead.
    yes_to: can I come back from the dead? | can I be brought back? | can it bring someone back to life?
    after: mojo | wear-and-tear
