# The clock, the map and the turn order.
terms:
  span_trys: |
    (a|another|#|the next|next) [more|whole|single|<quietly>|<alert>] (try|trys|turn of the clock)
  span_minutes:
    1: |
      # [more] (minutes|min|mins)
    15: (a quarter|quarter) of an hour
    30: half [an] hour; a half hour
    60: |
      (an|another|#) [more|whole|full] hour
    90: an hour and a half
  span_watches: |
    (a|another|#|the next|next) [more|whole|full] watch
  span_rounds: |
    (a|another|#) [more|whole|full] round
  new_round: (next|new) round; end [of] [the] round; round (is|'s) (over|done); round ends; top of the round
  task: |
    search; explore; ransack; investigate; rummage; inspect; examine; scout; (look|poke) (around|about); comb
    pick (the|a) lock; lockpick; disarm the trap; (talk|speak|chat|bargain|haggle|parley|negotiate) (to|with)
    interrogate; question the; time passes; (advance|tick) the clock
  encounter: encounter; wandering monster; encounter (die|dice|roll|check)
  sense_count: |
    # senses
  alert:
    sound: noise; noisy; noisily; loud; loudly; sound; racket; shout; bang; sing; clatter
    sight: light; bright; flash; glow; campfire; bonfire; firelight; (over|light|build|make) a fire
    smell: smell; smelly; stink; stench; scent; smoke; odor; odour
    tremor: shake; tremor; vibration
    sight smell: cook
    sight smell sound tremor: bomb; explosion
  hearth: (over|by|around|beside|light|build|make) (a|the) fire    # so that this fire is nobody's condition
  quietly: quiet; quietly; silently; carefully
  rest: |
    rest; (take|have) a (break|breather); catch (their|our|his|her) breath; [make] camp; relax; recuperate; sit down for
  meal: eat; ate; meal; food; rations; lunch; dinner; supper; breakfast; snack; drink
  clock: |
    what time; the clock; how (long|much time) (has|have|did); how many (trys|tries|watches); time (check|is it)
    what ('s|is) the time; elapsed
  start_fight: |
    (start|begin|open|new) [a|the] [new] (fight|combat|battle); (fight|combat|battle) (starts|begins|breaks out|is on)
    initiative; (time for|enter|into) combat; let 's fight; it 's a fight; start it
  opens:
    first: first; start with; starting with; started it; (has|have|get|take) [the] initiative; initiate
    ambush: ambush; surprise; get the (drop|jump) on; (catch|take) @ (by surprise|off guard|unawares)
    surprised: (is|'s|are|'re|gets|get|was|were) (ambushed|surprised|caught off guard|taken by surprise)
  team:
    party: good guys; our side
    foes: enemy; other side; opposition
  turn_over: |
    (is|'s|are|'re|am|'m) (done|finished|through); (end|finish|skip) [of] (his|her|its|their|my|your|the|@ 's) (turn|go)
    (turn|go) (is|'s) (over|done); turn (ends|over); end [of] turn; next turn; done; that ('s|is) (it|all) for
    (has|have) (gone|acted); that ('s|is|was) (his|her|its|their|my|@ 's) (turn|go); does nothing; passes
  interrupt: interrupt; interruption; cut in [on]; butt in; cut @ off
  whose_turn: |
    whose (turn|go|move); who (is|'s) (up|next|left to go|still to go); who (goes|acts|can go|can act|may go)
    who (has|'s|has n't|has not) [already|yet|still] (gone|acted|initiative|to go|to act); (what|which) round; (turn|initiative) order
    which side; who (still|else) (has|needs) to (go|act)
  end_fight: |
    (fight|combat|battle) (is|'s) (over|done|finished|won); (fight|combat|battle) (ends|over)
    (end|stop|finish) [of] [the|this] (fight|combat|battle); out of (combat|initiative); (win|won) the (fight|battle)
  lies:
    near: |
      next to; adjacent [to]; adjoin; border [on]; (connect|lead|open|link|join) (to|into|onto|with); (connected|joined|linked)
      beside; neighbor; neighbour; touch; (is|are|'s) near
    far: (is|are|'s) far [away] (from|apart); (not|n't|no longer) (next to|adjacent to|adjacent|connected to|connected)
    remote: remote [from]; out of sight (of|from)
  goes_to: |
    (move|go|went|run|walk|head|step|dash|rush|retreat|advance|cross|hurry|fall back|return|flee|back off|charge|burst|withdraw) [over|back|up|down|off|across] (to|into|toward|towards|onto)
    enter; (move|put|place|send) @ (to|in|into|at|on|by); close (with|on|in on)
  stands_in: (is|are|'s|'re|stand|start|wait|lurk|sit) [now|all|both] (in|at|on|by)
  zone_word: zone; area
  how_far: how (far|close|near); range; distance; (in|within) (reach|range); can @ reach
  map: map; zones; where (is|'s|are); which zone; what zone; layout
loose: [stands_in, alert, quietly]
