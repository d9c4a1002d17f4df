# The clock, the turn order and the map.
terms:
  duration:
    360: try; trys
  watches:
    1: "(a|another|#|the next|next) [more|whole|full] watch"
    2: a couple of watches
  task: |
    search; explore; ransack; investigate; rummage; inspect; examine; scout; (look|poke) (around|about|in|through); comb
    pick (the|a) lock; lockpick; disarm; read; rifle; go through; toss; dismantle; forage
  afterwards: then; after that; afterwards; next; later; when (that|they) ('s|is|are|'re) done
  unlit: in [the] (dark|darkness); (no|without [a|any]) (light|torch); pitch (dark|black)
  sense_count: |
    # senses
  alert:
    sound: noisy; noisily; loud; loudly; racket; (not|n't) (quiet|quietly); (make|making|lot of|lots of|much) [a] noise
    sight: campfire; bonfire; (over|light|build|make) a fire
    sight smell: cook
    sight smell sound tremor: bomb; explosion
  marked_alert:
    sound: |
      noise; shout; bang; sing; song; clatter; clang; hammer; smash; argue; yell; scream; voices; heard; break (the door|down)
    sight: light; bright; flash; glow; firelight; fire
    smell: smell; smelly; stink; stench; scent; smoke; odor; odour
    tremor: shake; tremor; vibration
  meal: |
    eat; ate; meal; food; rations; lunch; dinner; supper; breakfast; snack; drink; cook; picnic; bread; feast; stew
  overnight: overnight; long rest; (for|through) the night; night 's (rest|sleep); (until|till) (morning|dawn)
  opens:
    first: |
      first; 1st; start; begin; lead [off]; open; initiate; (has|have|get|take|win) [the] initiative; kick [it] off; attack; charge
    ambush: ambush; ambushs; surprise; get the (drop|jump) on; jump; pounce; flat-footed; flat footed; off guard; by surprise
    surprised: |
      (is|'s|are|'re|gets|get|was|were) [all] (ambushed|surprised|caught [off guard|flat-footed]|taken (by surprise|unawares))
    with: same (initiative|turn|time) [as]; (go|act) (with|alongside); share
  lies:
    near: |
      next to; nxt to; adjacent [to]; adj; adjoin; border [on]; (connect|lead|open|link|join|back|run) (to|into|onto|with)
      connected; joined; linked; beside; neighbor; neighbour; touch; near; close to; (one|a) step from; above; below; off; by
    far: far; (a long way|way) [off|away]; distant; (not|n't|no longer) (next to|adjacent|connected|near|joined|linked)
    remote: remote; out of sight; miles (from|away); cut off
  several_zones: are; both (adjoin|border|lead|connect|open|touch)
everyday: [marked_alert, lies]
loose: [task, afterwards, opens, lies, several_zones]
