# Speed, rounds and phases.
terms:
  both_sides: |
    (both|all) sides; everyone (in the fight|on the field); (friend|friends) and (foe|foes); the whole table
    (good guys|party|players|everyone) and [the] (bad guys|foes|enemies)
  break_hold: |
    (break|release|drop|trigger) (his|her|their|its|my|your|the) hold; (held|bonus) (phase|action)
    (out of|off|from) (his|her|their) hold
  round_number: |
    (round|rd|rnd) [number] #
    (good guys|bad guys) in #
  skip_ahead: next (phase|action|actor); skip the empty rounds; whoever (is|'s) next; until (someone|somebody) acts
  goes_in: (go|act) (in|on); phases (are|should be); (has|have) phases; set; give
  trade: |
    trade [in] [them in]; trade [in] [#] [later|future] phases; cash in; swap [in] [#] phases; # for #
    (burn|sacrifice|give up|pay|spend|use) [#] (later|future) (phases|ones); (burn|sacrifice|give up) [#] phases
  given_up: |
    (trade|cash|swap|burn|sacrifice|give up|abort) [in] [his|her|their|my|your] # (and|,|plus) [his|her|their|my|your] #
    (trade|cash|swap|burn|sacrifice|give up|abort) [in] (his|her|their|my|your) #
    (trade|cash|swap|burn|sacrifice|give up) [in] (his|her|their|my|your) # , # and #
modifiers: [trade, given_up]
ordinary: [goes_in]
