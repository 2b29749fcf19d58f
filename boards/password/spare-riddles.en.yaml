# The second list, for players who have heard the first. It has the same numbers as the cards.
- id: 1
  question: "I have a spine and many leaves, but I am neither beast nor tree."
  answer: "A book"
- id: 2
  question: "My first falls white in winter, my second is round. My whole is thrown in fun."
  answer: "Snowball (snow + ball)"
- id: 3
  question: "Rearrange HORSE to find where the sea meets the land."
  answer: "Shore"
- id: 4
  question: "A patrol of five walks to the mill in an hour. How long would a patrol of ten take?"
  answer: "One hour"
- id: 5
  question: "I go up when the rain comes down, and drip in the hall afterwards."
  answer: "An umbrella"
- id: 6
  question: "Take the first letter from a railway vehicle and it falls from the clouds."
  answer: "Train (rain)"
- id: 7
  question: "One of me is a blow with the fist. Another is ladled out at parties."
  answer: "Punch"
- id: 8
  question: "I bite through logs all day and never swallow."
  answer: "A saw"
- id: 9
  question: "My first is a sailor, my second is to obtain. Riflemen aim at my whole."
  answer: "Target (tar + get)"
- id: 10
  question: "Rearrange NIGHT to make any object at all."
  answer: "Thing"
- id: 11
  question: "One cut takes a minute. How long to saw a log into five pieces?"
  answer: "Four minutes"
- id: 12
  question: "I hang head down from the eaves, and the sun makes me weep."
  answer: "An icicle"
- id: 13
  question: "Read a wicked word backwards, and it means to be alive."
  answer: "Evil (live)"
- id: 14
  question: "One of me is dug for coal. Another is buried to blow up."
  answer: "A mine"
- id: 15
  question: "I sit on the fire, and whistle when your tea can be made."
  answer: "A kettle"
- id: 16
  question: "My first is a pot's flat cousin, my second is baked for birthdays. My whole is tossed."
  answer: "Pancake (pan + cake)"
- id: 17
  question: "Rearrange MARCH to make something worn for luck."
  answer: "Charm"
- id: 18
  question: "I am fifth in the rank from either end. How many stand in it?"
  answer: "Nine"
- id: 19
  question: "I have one leg and a cap, and spring up in the woods after rain."
  answer: "A mushroom (toadstool)"
- id: 20
  question: "Which number has nothing left but EVEN when you take its first letter?"
  answer: "Seven"
- id: 21
  question: "One of me grows on a tree trunk. Another comes out of a dog."
  answer: "Bark"
- id: 22
  question: "I wave four arms on a hilltop, and the baker lives by it."
  answer: "A windmill"
- id: 23
  question: "My first is a limb, my second belongs to us. A knight wears my whole."
  answer: "Armour (arm + our)"
- id: 24
  question: "Rearrange LAMP to make part of your hand."
  answer: "Palm"
- id: 25
  question: "The day before yesterday was Friday. What day is tomorrow?"
  answer: "Monday"
- id: 26
  question: "I get wetter for every soldier I dry."
  answer: "A towel"
- id: 27
  question: "Which insect marches at the end of every sergeant?"
  answer: "Ant (serge-ANT)"
- id: 28
  question: "One of me follows winter. Another is coiled inside a clock."
  answer: "Spring"
- id: 29
  question: "I have no door or window, and my gold is got by breaking my wall at breakfast."
  answer: "An egg"
- id: 30
  question: "My first lights the day, my second is in bloom. My whole stands tall and yellow."
  answer: "Sunflower (sun + flower)"
- id: 31
  question: "Rearrange PLATE to make part of a flower."
  answer: "Petal"
- id: 32
  question: "How many months of the year have at least 28 days?"
  answer: "Twelve (all of them)"
- id: 33
  question: "I knit a net with no needles and fish with it for flies."
  answer: "A spider"
- id: 34
  question: "Forwards we are sweet courses. Backwards, under strain."
  answer: "Desserts or stressed"
- id: 35
  question: "One of me is an elephant's nose. Another holds an officer's luggage."
  answer: "A trunk"
- id: 36
  question: "I have five fingers, but no nails or bones until you put me on."
  answer: "A glove"
- id: 37
  question: "Rearrange MILES to make a happy look."
  answer: "Smile"
- id: 38
  question: "A brick weighs two pounds plus half a brick. What does it weigh?"
  answer: "Four pounds"
- id: 39
  question: "I go down the well empty, on a rope, and come up dripping."
  answer: "A bucket (pail)"
- id: 40
  question: "Put one letter before an EAR and it growls in the forest."
  answer: "Bear (add B)"
- id: 41
  question: "One of me hits a cricket ball. Another sleeps upside down."
  answer: "A bat"
- id: 42
  question: "I wear a red comb but have no hair, and I sound reveille on the farm."
  answer: "A cock (rooster)"
- id: 43
  question: "My first is a hat, my second is how big. Boats do my whole in a storm."
  answer: "Capsize (cap + size)"
- id: 44
  question: "Rearrange SWORD to make what a sentence is built of."
  answer: "Words"
- id: 45
  question: "A clock strikes three in two seconds, first stroke to last. How long to strike five?"
  answer: "Four seconds"
- id: 46
  question: "I carry my house on the march and leave a silver road behind."
  answer: "A snail"
- id: 47
  question: "Which part of the body is hidden in every army?"
  answer: "Arm (ARM-y)"
- id: 48
  question: "One of me is a line of soldiers. Another smooths metal, or holds papers."
  answer: "A file"
- id: 49
  question: "Two blades and two rings: I bite only when your fingers tell me to."
  answer: "Scissors (shears)"
- id: 50
  question: "Rearrange CHEAP to make a downy fruit."
  answer: "Peach"
- id: 51
  question: "Two fathers and two sons share a tent. How few can they be?"
  answer: "Three (grandfather, father, son)"
- id: 52
  question: "I am full of holes, yet I hold water, and help to wash the horses."
  answer: "A sponge"
- id: 53
  question: "Take the first letter from a grain that makes bread, and it warms you."
  answer: "Wheat (heat)"
- id: 54
  question: "One of me is hit with a hammer. Another grows on your finger."
  answer: "A nail"
- id: 55
  question: "I am always on my way, but when I come you call me today."
  answer: "Tomorrow"
- id: 56
  question: "My first is a vessel, my second is three feet. Vessels are built in my whole."
  answer: "Shipyard (ship + yard)"
- id: 57
  question: "Rearrange BELOW to make a joint of the arm."
  answer: "Elbow"
- id: 58
  question: "Which weighs more: a pound of bullets or a pound of bandages?"
  answer: "Neither (they weigh the same)"
- id: 59
  question: "I am yours for life, yet the sergeant shouts me more often than you say me."
  answer: "Your name"
- id: 60
  question: "Which midday word reads the same backwards?"
  answer: "Noon"
- id: 61
  question: "One of me barks on the rocks by the sea. Another is pressed in wax."
  answer: "A seal"
- id: 62
  question: "I have teeth but never eat, and I go through your hair each morning."
  answer: "A comb"
- id: 63
  question: "My first is a conflict, my second a sailing vessel. My whole carries guns."
  answer: "Warship (war + ship)"
- id: 64
  question: "Rearrange SHRUB to make something for shining boots."
  answer: "Brush"
- id: 65
  question: "Weed on a pond doubles daily and covers it on day 20. When was it half covered?"
  answer: "On day 19"
- id: 66
  question: "I am a guard who never sleeps, hung on the door, and only a key gets past me."
  answer: "A lock (padlock)"
- id: 67
  question: "Forwards I am something to bathe in. Backwards I am a three-letter objection."
  answer: "Tub (but)"
- id: 68
  question: "One of me lifts loads at the docks. Another stands in a marsh on long legs."
  answer: "A crane"
- id: 69
  question: "I am built in the cold, with a carrot for a nose, and I desert in the thaw."
  answer: "A snowman"
- id: 70
  question: "My first is a hot drink, my second stirs it. My whole is a cook's small measure."
  answer: "Teaspoon (tea + spoon)"
- id: 71
  question: "Rearrange STABLE to furnish a dining hall."
  answer: "Tables"
- id: 72
  question: "You have three apples and I take two. How many do I have?"
  answer: "Two"
