- id: 1
  question: "We march as a pair, tongues out, eyes threaded shut."
  answer: "Boots (shoes)"
- id: 2
  question: "I am flat and fair, and read the same from either end. Five letters."
  answer: "Level"
- id: 3
  question: "Gunners fire me, snails live in me."
  answer: "A shell"
- id: 4
  question: "Which number turns even when it loses its first letter?"
  answer: "Seven"
- id: 5
  question: "Three pills, one every half hour. How long from first to last?"
  answer: "One hour (60 minutes)"
- id: 6
  question: "What comes twice in a week, once in a year, but never in a day?"
  answer: "The letter E"
- id: 7
  question: "Anagram: MY ARM, less one M, is a whole fighting force."
  answer: "Army"
- id: 8
  question: "Give me the sun and I will show you seven stripes, but only in rain."
  answer: "A rainbow"
- id: 9
  question: "I run on rails. Take my first letter and I fall from the sky."
  answer: "Train (rain)"
- id: 10
  question: "Forwards I am a officer's belt of leather. Backwards, bits of a whole."
  answer: "Strap (parts)"
- id: 11
  question: "The general is my father, but I am not his son. Who am I?"
  answer: "His daughter"
- id: 12
  question: "My first is a fight, my second a cosy lair. My whole holds the keys."
  answer: "Warden (war + den)"
- id: 13
  question: "One eye, one long tail. The more I mend, the shorter my tail."
  answer: "A needle (and thread)"
- id: 14
  question: "Two men ahead of one, two behind one, one between. Fewest men?"
  answer: "Three"
- id: 15
  question: "Put one letter before ONE and it has vanished, like last year's snow."
  answer: "G (gone) or N (none)"
- id: 16
  question: "Running, you pass the man in second place. What place are you in?"
  answer: "Second"
- id: 17
  question: "Anagram: in DANGER? Find a quiet place with flowers."
  answer: "Garden"
- id: 18
  question: "Anagram: ENLARGE a soldier until he commands the army."
  answer: "General"
- id: 19
  question: "Which soldier's rank is written on doors to keep you out?"
  answer: "Private"
- id: 20
  question: "One of me holds goldfish. Another crawls over trenches."
  answer: "A tank"
- id: 21
  question: "My first is an enemy of damp, my second blooms. I'm tall and yellow."
  answer: "Sunflower (sun + flower)"
- id: 22
  question: "Ham likes me from a jar. Soldiers dread me as a gas."
  answer: "Mustard"
- id: 23
  question: "Anagram: a LEMON, shaken, grows into a far bigger fruit."
  answer: "Melon"
- id: 24
  question: "I drill beside you all day, lie flat, and desert you in the dark."
  answer: "Your shadow"
- id: 25
  question: "The more a soldier marches in snow, the more of us he leaves behind."
  answer: "Footprints (steps, tracks)"
- id: 26
  question: "Which month is also an order to the infantry?"
  answer: "March"
- id: 27
  question: "A bramble with no root or berry, planted by night before a trench."
  answer: "Barbed wire"
- id: 28
  question: "Anagram: stir the OCEAN to find something to paddle."
  answer: "Canoe"
- id: 29
  question: "My first is a stronghold, my second a melody. My whole is luck."
  answer: "Fortune (fort + tune)"
- id: 30
  question: "Six brothers each have one sister. How many children in all?"
  answer: "Seven children"
- id: 31
  question: "My first is dairy, my second a pest. My whole was once a crawler."
  answer: "Butterfly (butter + fly)"
- id: 32
  question: "My first is a motor, my second a tame beast. My whole lies flat."
  answer: "Carpet (car + pet)"
- id: 33
  question: "The flash is my elder twin. I come in late, grumbling."
  answer: "Thunder"
- id: 34
  question: "Anagram: dig up the EARTH to find what beats."
  answer: "Heart"
- id: 35
  question: "I wear many coats. Take a knife to me, and you do the crying."
  answer: "An onion"
- id: 36
  question: "My first plays music, my second counts years. I bind a wound."
  answer: "Bandage (band + age)"
- id: 37
  question: "Anagram: she RUNS with an E to the wounded."
  answer: "Nurse"
- id: 38
  question: "I sleep in a box with my brothers. One scratch and I lose my head."
  answer: "A match"
- id: 39
  question: "Which army rank sounds as if he lives inside a nut?"
  answer: "Colonel (kernel)"
- id: 40
  question: "I cut in battle. Take my first letter and I can only be said."
  answer: "Sword (word)"
- id: 41
  question: "Eight a side march ahead of the king, and none may ever retreat."
  answer: "Pawns (in chess)"
- id: 42
  question: "I have no mouth, but in the hills I always have the last word."
  answer: "An echo"
- id: 43
  question: "Forwards we are trench pests. Backwards, a light in the night sky."
  answer: "Rats (star)"
- id: 44
  question: "One egg boils in four minutes. How long for six in the same pot?"
  answer: "Four minutes"
- id: 45
  question: "My bones are poles, my skin is cloth, and ropes keep me home."
  answer: "A tent"
- id: 46
  question: "Anagram: SILENT is what to be if you want to do this."
  answer: "Listen"
- id: 47
  question: "Anagram: the BEARD is in a tangle. Slice it for breakfast."
  answer: "Bread"
- id: 48
  question: "I am fire's grey child. I leave by the roof and never come back."
  answer: "Smoke"
- id: 49
  question: "My first is a male child, my second takes fish. I have 14 lines."
  answer: "Sonnet (son + net)"
- id: 50
  question: "Strapped down, I hold my hands to my face all day."
  answer: "A wristwatch (watch)"
- id: 51
  question: "I run all day without leaving my bed, and my mouth tastes of salt."
  answer: "A river"
- id: 52
  question: "With my glass eyes and rubber snout, I taste the air before you do."
  answer: "A gas mask (respirator)"
- id: 53
  question: "Which tree hides in the middle of CLOAKS?"
  answer: "Oak"
- id: 54
  question: "Anagram: shake up a FLIER and he will shoulder it."
  answer: "Rifle"
- id: 55
  question: "Tom's mother has three sons: Left, Right and ... who?"
  answer: "Tom"
- id: 56
  question: "My one finger trembles under glass, always drawn to the cold."
  answer: "A compass (its needle)"
- id: 57
  question: "Which word gets shorter when you add two letters to it?"
  answer: "Short"
- id: 58
  question: "Nine mules stand in a yard. All but four bolt. How many stay?"
  answer: "Four"
- id: 59
  question: "I show rivers you can't drink and hills you can fold."
  answer: "A map"
- id: 60
  question: "My first is a tin, my second is French for no. My whole goes boom."
  answer: "Cannon (can + non)"
- id: 61
  question: "A postman with no cap or bag: the letter is tied to my leg."
  answer: "A carrier pigeon (dove)"
- id: 62
  question: "A sentry faces north. About turn! Left turn! Which way now?"
  answer: "East"
- id: 63
  question: "Both ways I read the same, and both my clock hands point up by day."
  answer: "Noon"
- id: 64
  question: "My first is a taxi, my second is not out. My whole is a log house."
  answer: "Cabin (cab + in)"
- id: 65
  question: "I am an iron shoe's only wearer, and I sleep with four of them on."
  answer: "A horse (pony, mule, donkey)"
- id: 66
  question: "How much earth is in a trench two yards deep, wide and long?"
  answer: "None (it has been dug out)"
- id: 67
  question: "I stand with a foot on each bank and let an army walk on my back."
  answer: "A bridge"
- id: 68
  question: "Dropped overboard, I start work. Hauled up, I rest."
  answer: "An anchor"
- id: 69
  question: "All skin and no guts, I am beaten with two sticks on parade."
  answer: "A drum"
- id: 70
  question: "I have a brass throat. Kiss me at dawn and the whole camp groans."
  answer: "A bugle (trumpet)"
- id: 71
  question: "I weep hot tears and grow shorter while you write home at night."
  answer: "A candle"
- id: 72
  question: "Lick my back, punch my face, and I'll still take your letter home."
  answer: "A postage stamp"
