checks:
  title: Checks
  names: [check, checks, knack, knacks]
  asks: [how do I roll for something?, what do I need to succeed?, which dice do we use?]
  answer: Roll two six-sided dice and add a knack. A total of 8 or more succeeds.
  detail: The knacks are nerve, wits and grace, each from -2 to +3. The DM picks the one that fits.
  try: Odile makes a wits check
  related: [oil]

oil:
  title: Burning oil
  names: [oil, burning oil, lamp]
  asks: [how can I improve a roll?, what is the lamp for?, what if my lamp runs dry?]
  answer: Before a check, burn one measure of oil to add 2.
  detail: A lamp holds three measures. With none left you can still roll, but without the help.
  try: Odile burns oil on a grace check
  related: [checks]

dread:
  title: Dread
  names: [dread, fear, lost]
  asks: [what happens when I get scared?, how do I get hurt?, can my explorer drop out?]
  answer: Horrors give you dread. At 6 you are lost to the dark, and can make no checks.
  detail: The DM says how much dread a horror is worth. It never goes above 6.
  try: Barnaby takes 2 dread
  related: [camp]

camp:
  title: Making camp
  names: [camp, making camp, rest]
  asks: [how do I recover?, how do I get rid of dread?, how do we get a lost friend back?]
  answer: A night in camp takes away 2 dread, and brings back anyone who was lost.
  detail: It does not refill a lamp. Oil has to be found.
  try: everyone makes camp
  related: [dread]
