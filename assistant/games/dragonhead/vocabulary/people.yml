# Dealing with others, and mojo.
terms:
  reaction: reaction [roll|check]; react; how (do|does|will) @ (react|feel about|take to|respond); first impression; parley; parlay
  no_parley: |
    (no one|nobody) (speaks|talks|says anything|says a word); (no|without [a]) (parley|parlay|talking|word); silent; in silence
    without (speaking|saying anything)
  hire: hire; recruit; employ; (haggle|negotiate|bargain) (over|for) [his|her|the] (wages|pay|services)
  their_score: |
    (he|she|they|it|who) (has|have) [a|an] <ability> [score] [of] #; (his|her|their|its|whose) <ability> [score] is #
  hireling: hireling; retainer; mercenary
  loyalty: loyalty [check|challenge|roll|test|save]; [does @|do @] (stay|remain) loyal; desert
  rebellion: rebellion; rebel; mutiny; revolt; uprising
  steal: |
    pickpocket; pick pocket; pick (@ 's|a|his|her|its|their) pocket; pick the pocket; pocket; steal; stole; filch; pilfer
    (lift|swipe|nick|pinch|cut) (@ 's|the|a|his|her|its) (purse|wallet|keys|key|pouch|coin purse)
  distract: distract; distraction; diversion; keep @ (busy|talking|occupied)
  mojo: mojo
  coins_of_mojo: "# [more|extra] [point of|of his|of her] mojo; (a|another|one) [more] [point of] mojo"
  spend: spend; spent; pay; use; burn; cash in; pool; put; invest; buy; bought; blow; sink
  deal_mojo: (hand|deal|give) out; new session; start [of] the (session|game); refresh; generate
  dm: "[the] (dm|gm|dungeon master|dragonhead master|game master)"
  whole_table: (for|round|around) the [whole] table; all round; each player
  head_count: "# (player|banger|people); # of us"
  fudge: fudge; reroll; re roll; roll (it|that) (again|over); second (try|go|chance); do over; (to|and) (roll|try) again
  rise: "(rise|rose) above; rise above (by|for|with) #; (boost|bump) (that|it|the roll)"
  mojo_bonus: "mojo (for|to get|to add|to gain) [a] [plus] # [bonus]"
  next_roll: next (roll|check|save|attack|one); upcoming; in advance; beforehand
  wind: divine wind
  resurrect: resurrect; resurrection; (bring|brought) @ back [to life|from the dead]; raise @ from the dead; revive
  miracle:
    premonition: premonition
    gift: gift (of|from) the gods; divine gift
    dream: dream sequence; (it was|it 's) all a dream; all a [bad] dream
    act: act of [a] god
  mojo_buys:
    fudge: reroll; fudge; re roll
    rise: rise; bonus; boost
    wind: wind; heal
    resurrect: resurrect; resurrection
    premonition: premonition
    gift: gift
    dream: dream
    act: act of god
    miracle: miracle
modifiers: [rise]
loose: [spend, deal_mojo, next_roll, mojo_buys, hireling, no_parley]
own: [mojo, divine wind]
