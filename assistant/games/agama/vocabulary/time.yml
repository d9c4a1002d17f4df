# Recovery, time and movement.
terms:
  heals: heal; cure; restore; mend; patch up; patch @ up
  regains: "regain; recover; erase; (get|gain|got) back; (get|gain) (#|%|a) [points|<tally>] back"
  fully: fully; completely; [back] [up] to full; full health; all the way; good as new; all [of] (his|her|its|their)
  recover: |
    recover; recovery; catch (his|her|its|their|your|my|our) breath; (take|have) a breather; second wind
    (try|roll) to (heal|come round|come around|come to|wake up); shake it off
  comfort:
    food: eat; ate; meal; food; dinner; supper; feast; dine; (is|are|gets|get) fed
    sleep: sleep; slept; bed down; turn in; go to bed
    both: |
      (rest|camp|stay|stop) (for the|through the|the|all) night; (rest|camp) (overnight|until morning|till morning)
      (make|set up|pitch) camp; (long|full|night 's|overnight) rest; night of rest; spend the night; bed and board
    no food: go hungry; empty stomach; nothing to eat; skip (dinner|supper|the meal); out of (food|rations)
    no sleep: (stay|be|is|are) (up|awake) all night; (keep|stand) watch all night; sleepless; march all night
  rest_word: rest; rest up; hole up; downtime; relax; take it easy; (lie|lay) low; in bed; time off; laid up
  recuperate: recuperate; recuperation; convalesce; bed rest
  week: week; fortnight; month
  span:
    2: "(#|a|another) [more|full] round"
    60: "(#|a|another) [more|full] (minute|min)"
    900: a quarter of an hour
    1800: half an hour; a half hour
    3600: "(#|an|another|a) [more|full] (hour|hr)"
    86400: "(#|a|another) [more|full|whole] day"
    604800: "(#|a|another|the) [more|full|whole] week"
    1209600: a fortnight
    2419200: "(#|a) month"
  passes: |
    pass; go by; went by; later; elapse; wait; skip; spend; after; advance; forward; tick by; travel; march; hike; take
    (have|has) gone; roll by; search
  next_round: |
    (next|new) round; (end|top|start) of the round; end [the] round; round (is|'s) (over|done); round (ends|over)
    that 's the round; everyone (has|'s) (acted|gone)
  round_number: |
    round #
  fight_over: |
    (fight|combat|battle|encounter) (is|'s) (over|done|won|finished); (fight|combat|battle|encounter) (ends|over)
    end [of] [the] (fight|combat|battle|encounter); out of combat
  pace:
    running: |
      run; at a run; while running; (is|'s|are|'re) running
      run (across|over|along|down|up|in|to|toward|towards|for it|at|after|past|from|away)
    sprinting: |
      sprint; at a sprint; while sprinting; (is|'s|are|'re) sprinting
      sprint (across|over|along|down|up|in|to|toward|towards|for the|at|after|past|from|away)
  super_sprint: super sprint; supersprint
  how_fast: |
    how (fast|far|quickly|quick); how many steps; (what|'s|is) [@|@ 's] [current|top] (speed|movement|pace)
    (@|@ 's) [current|walk|walking|swim|swimming|fly|flying|running|sprinting|top] speed
  pacing: (per|a|each|every) circle; pacing
modifiers: [pace]
everyday: [pace]
loose: [regains, fully, rest_word, week, passes]
