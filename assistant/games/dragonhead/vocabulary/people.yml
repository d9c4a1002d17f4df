# Dealing with others, and mojo.
terms:
  referring:
    dm: dm; gm; dungeon master; dragonhead master; game master
    party: table; whole table
    i: mine
  no_parley: |
    (no one|nobody) (speaks|talks|says anything|says a word); (no|without [a]) (parley|parlay|talking|word); silent; in silence
    without (speaking|saying anything)
  mojo: mojo
  coins_of_mojo:
    1: |
      # [more|extra] [point of|of his|of her] mojo; (a|another|one) [more] [point of] mojo; (rise|rose) above (by|for|with) #
  head_count: "# (player|banger|people); # of us"
  rise: (rise|rose) above; (spend|burn|use|with) mojo
  mojo_bonus: "mojo (for|to get|to add|to gain) [a] [plus] # [bonus]"
  next_roll: next (roll|check|save|attack|one); upcoming; in advance; beforehand
  miracle:
    premonition: premonition
    gift: gift (of|from) the gods; divine gift; gift
    dream: dream sequence; dream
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
loose: [next_roll, mojo_buys, no_parley, mojo]
own: [mojo, divine wind]
