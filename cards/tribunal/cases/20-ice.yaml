case: 20
items:
  - leaning: incriminating
    items:
      - id: 20-timetable
        source: record
        text:
          en: "The mission sent its route and timetable to both armies three days ahead. The defendant signed for his copy, and cancelled all leave for that morning."
          ru: "Маршрут и расписание обоза миссия разослала обеим армиям за три дня. Подсудимый расписался в получении и отменил на то утро все увольнения."
      - id: 20-firs
        source: witness
        text:
          en: "A fisherman says the little firs that marked the safe road stood in one place at dusk and in another at dawn. Ski tracks ran between the two."
          ru: "Рыбак говорит, что ёлочки, которыми был размечен путь по льду, вечером стояли в одном месте, а на рассвете — в другом. Между ними шла лыжня."
      - id: 20-siege
        source: letter
        text:
          en: "“Every sledge of flour is another day of siege, and every day another man is frostbitten,” the defendant wrote to his father. “I wish the lake would open.”"
          ru: "«Каждый воз муки — лишний день осады, а у меня что ни день, то обмороженный, — писал подсудимый отцу. — Хоть бы это озеро вскрылось»."
      - id: 20-arch
        source: exhibit
        text:
          en: "A bullet has pierced the wooden arch of the lead horse’s harness, just above the bell. The mission’s flag, as big as a door, was tied to that same arch."
          ru: "У головных саней пробита пулей дуга, над самым колокольчиком. К той же дуге был привязан флаг миссии величиной с дверь."
      - id: 20-hollows
        source: expert
        text:
          en: "From the hollows melted in the snow, a trapper judges that the skiers lay on the headland for three hours before the sledges came. They lit no fire."
          ru: "По протаявшим лёжкам охотник определил: лыжники ждали обоза на мысу часа три, не меньше. Костра они не разводили."
      - id: 20-pancakes
        source: rumour
        text:
          en: "The lakeside villages say that the ski detachment, on half rations since autumn, smelt of pancakes for a fortnight after the relief sledges sank."
          ru: "В прибрежных деревнях говорят, что от лыжного отряда, с осени сидевшего на половинном пайке, после гибели обоза две недели пахло блинами."
      - id: 20-flares
        source: record
        text:
          en: "The detachment’s stores list six red flares, the agreed warning of bad ice. After the shooting there were still six."
          ru: "В имуществе отряда числилось шесть красных ракет — условный сигнал «опасный лёд». После стрельбы их по-прежнему было шесть."
  - leaning: exculpatory
    items:
      - id: 20-cup
        source: expert
        text:
          en: "Two hundred rounds were fired, yet the doctor found no bullet wound on any driver or horse he saw. These same skiers had won the army’s shooting cup."
          ru: "Выпущено двести пуль, но врач не нашёл огнестрельных ран у осмотренных возчиков и лошадей. Между тем эти самые лыжники взяли армейский кубок по стрельбе."
      - id: 20-ropes
        source: witness
        text:
          en: "The skiers pulled nine people out of the water, says one of the mission’s nurses. They had ropes and long poles ready, laid out in a row on the snow."
          ru: "Лыжники вытащили из полыньи девять человек, говорит сестра милосердия. Верёвки и длинные шесты были у них наготове — лежали рядком на снегу."
      - id: 20-soundings
        source: record
        text:
          en: "On the eve of the crossing the defendant wired headquarters: “Ice off headland four inches and failing. Does mission know?” The reply was: “Not your concern.”"
          ru: "Накануне подсудимый телеграфировал в штаб: «Лёд у мыса два вершка и тает. Знает ли миссия?» Ему ответили: «Вас не касается»."
      - id: 20-trumpet
        source: exhibit
        text:
          en: "A birch-bark speaking trumpet was picked up where the skiers had lain. Nobody in the convoy heard a word, but the wind was off the lake."
          ru: "Там, где лежали лыжники, подобрали рупор, свёрнутый из бересты. В обозе не слышали ни слова, но и ветер в то утро дул с озера на берег."
      - id: 20-mitten
        source: letter
        text:
          en: "A note from the besieged town, worn through at the folds, was in the defendant’s mitten: “We are boiling the wallpaper. Don’t do anything foolish. Mother.”"
          ru: "В рукавице подсудимый носил протёртую на сгибах записку из осаждённого города: «Уже варим обои. Только не делай глупостей. Мама»."
      - id: 20-smugglers
        source: rumour
        text:
          en: "It is whispered that all winter the defendant let peasants’ sledges slip across to the town, turning his men round to admire the northern lights."
          ru: "Шепчутся, что всю зиму подсудимый пропускал в город крестьянские сани: разворачивал отряд спиной к озеру и велел любоваться северным сиянием."
      - id: 20-robber
        source: witness
        text:
          en: "Before the shooting, says a driver, a skier raced out at them waving something dark. They took him for a robber and whipped up the horses."
          ru: "Возчик с последних саней видел, как ещё до стрельбы наперерез выбежал лыжник, махая чем-то тёмным. Его приняли за грабителя и хлестнули лошадей."
  - leaning: neutral
    items:
      - id: 20-weight
        source: expert
        text:
          en: "By the depth of its tracks, an engineer reckons the fourth sledge weighed twice what the mission declared. It now lies under sixty feet of water."
          ru: "По глубине следа инженер рассчитал, что четвёртые сани весили вдвое больше, чем заявила миссия. Теперь они лежат на глубине девяти саженей."
      - id: 20-blind-horse
        source: witness
        text:
          en: "The lead horse was blind, its driver admits, and steered by ear. It had always shied away from a noise, and he had told the skiers so at their checkpoint."
          ru: "Головная лошадь была слепая, признаёт возчик, и от всякого шума шарахалась в другую сторону. Он сам рассказал об этом лыжникам на заставе."
      - id: 20-booming
        source: letter
        text:
          en: "From the mission doctor’s diary, the night before: “The lake cracks like rifle fire. Our guide says that is good ice. His wife says it is bad.”"
          ru: "Из дневника врача миссии, накануне: «Озеро трещит, будто палят из винтовок. Проводник говорит, это к крепкому льду. Жена его говорит — к худому»."
      - id: 20-spring
        source: rumour
        text:
          en: "Fishermen say a warm spring wanders about under the lake, and only the old ice-cutter knows where it is. The defendant is said to have sent him a ham."
          ru: "Рыбаки верят, что подо льдом бродит тёплый ключ, а где он нынче, знает только старик, который пилит лёд. Подсудимый будто бы посылал ему окорок."
      - id: 20-left
        source: witness
        text:
          en: "All through the firing, a corporal recalls, the defendant was yelling: “Left! Go left!” Firm ice did lie to his left, but the drivers were facing him."
          ru: "Ефрейтор помнит, что под выстрелы подсудимый всё кричал: «Левее! Левее бери!» Крепкий лёд и правда был слева от него, только обоз шёл ему навстречу."
      - id: 20-twelfth
        source: record
        text:
          en: "The town’s register shows eleven sledges arriving from the mission, and then a twelfth, after dark, with no horse or load. Men on skis had hauled it to the gate."
          ru: "В городской книге записано: от миссии прибыло одиннадцать саней, а затемно — ещё одни, без лошади и без груза. К заставе их подтащили люди на лыжах."
      - id: 20-goggles
        source: exhibit
        text:
          en: "The defendant’s snow goggles are a strip of bone with two slits. Try them on, and you see a line of horses very sharply, and nothing above their ears."
          ru: "Снежные очки подсудимого — костяная пластинка с двумя щёлками. В них отлично видна вереница лошадей и не видно ничего выше лошадиных ушей."
