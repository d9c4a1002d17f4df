# The conditions that every game knows. A game adds its own to `condition`.
names:
  condition:
    dead: killed; slain; dies; died
    unconscious: knocked out; out cold
    prone: knocked (down|flat|over); flat on (his|her|its|their) back
    stunned:
    blind: blinded
    poisoned:
    paralyzed: paralysed
    deaf: deafened
    invisible:
    asleep:
    drunk:
    charmed:
    frightened:
    confused:
    cursed:
    blessed:
    slowed:
    hasted:
    restrained:
    silenced:
    surrendered:
terms:
  # Other ways of putting one, which count only where the reader has marked a condition that is none of those above.
  # "down" is dead for a foe, and unconscious for a hero.
  state:
    dead: |
      die; kill; slay; ded; deceased; expire; perish; destroy; crumble; fall apart; fell apart; disintegrate; dissolve
      cease to be; done for; finish off; finished; no more; bite the dust; bit the dust; toast; lifeless; a goner; death
      (drop|fall|fell|keel over|lie) dead; breathe (his|her|its|their) last; vaporize; shatter; behead; pass away; croak
    down: (go|goes|went) down; down; drop; fall; fell; collapse; keel over; topple; crumple; out of the fight; defeated
    unconscious: |
      ko; ko 'd; kayoed; faint; black out; pass out; knock out; spark out; out like a light; out for the count; senseless
      swoon; unconsciousness; comatose
    asleep: sleep; slept; doze [off]; nod off; snore; slumber; fast asleep; put to sleep
    prone: flat; floored; on (his|her|its|their) (back|face|knees); on the (ground|floor); trip; sprawl; fall (over|prone|flat)
    stunned: stun
    blind: blindness; ca n't see; sightless
    deaf: deafness; deafen; ca n't hear
    poisoned: poison; envenomed
    paralyzed: paralysis; paralyse; paralyze; rigid
    petrified: petrify; petrification; stone; statue; turn to stone
    invisible: invisibility; unseen; vanish
    drunk: hammered; tipsy; plastered; sloshed; wasted; smashed; intoxicated; inebriated
    charmed: charm; beguiled; enthralled
    frightened: fear; fright; afraid; scared; terrified; fearful; spooked
    confused: confusion
    cursed: curse
    blessed: bless; blessing
    slowed: slow
    hasted: haste
    restrained: restrain
    silenced: silence
    grappled: grapple; grab; held fast
    burning: burn; on fire; ablaze; alight; aflame; flames; in flames
    surrendered: |
      surrender; (give|gives|gave|given) (up|in); give (himself|herself|itself|themselves) up; yield; capitulate; submit
      throw (up|down) (his|her|its|their) (hands|weapon|arms|sword); put (his|her|its|their) hands up; throw in the towel
      (beg|plead|cry|ask) [for] (mercy|quarter); lay down (his|her|its|their) (arms|weapon); hands up
    fled: flee; run (away|off); ran (away|off)
    surprised: surprise; caught (off guard|unawares|napping); flat footed; ambushed; unaware
    running: run; sprint; dash
    half cover: cover; (half|partial|some|light|soft) cover; behind cover
    full cover: (full|total|complete|heavy|hard|good|three quarters) cover
  ends_condition:
    prone: |
      (haul|pull|drag|pick|push) (himself|herself|itself|themselves) [back] (up|to|on|onto)
      (stand|stood|get|got|climb|spring|sprang|jump|scramble|leap|clamber) [back] up; stand; rise; rose; [back] up
      (to|on|onto) (his|her|its|their|your) feet; upright
    unconscious: |
      (wake|woke|woken) [up]; (come|came) (to|round|around); regain consciousness; awake; awaken; conscious; rouse; revive
    asleep: (wake|woke|woken) [up]; awake; awaken; rouse
    blind: see again; (regain|get back) (his|her|its|their) sight
    deaf: hear [again]
    drunk: sober [up]; (sleep|slept) it off
    paralyzed: move again
    frightened: calm [down]; brave again
    frozen: thaw [out]
    invisible: visible; reappear
    dead: alive; back to life; back from the dead
    charmed: (himself|herself|itself|themselves) again
    fled: (come back|came back|return) (to|into) the (fight|battle|fray); back in the (fight|battle|fray); rejoin
    surrendered: back in the (fight|battle|fray); rejoin; fight on
    restrained: &free free; freed; loose; untied; released; (dig|dug) out
    grappled: *free
    held: *free
    pinned: *free
    stuck: *free
    entangled: *free
    bound: *free
    everything: everything; all [of] [his|her|its|their|the] conditions; back to normal
everyday: [state]
ordinary: [state, ends_condition]
