case: 3
items:
  - leaning: incriminating
    items:
      - id: 03-nurse
        source: letter
        text:
          en: "The camp nurse confided to her diary: “The captain proposed again and I said no again. He asked why the cook’s finger needs dressing every day.”"
          ru: "Лагерная медсестра записала в дневнике: «Капитан опять сватался, я опять отказала. Спросил, зачем повару каждый день перевязывать палец»."
      - id: 03-saucepan
        source: witness
        text:
          en: "At roll call, a sentry says, the defendant stood the cook on a barrel with a saucepan on his head and promised that he would not see the first snow."
          ru: "По словам часового, на поверке подсудимый поставил повара на бочку, надел ему на голову кастрюлю и пообещал, что до снега тот не доживёт."
      - id: 03-rations
        source: record
        text:
          en: "Fourteen times the ration book has “Nothing for the cook” over the defendant’s initials. A guard was posted to see that he did not taste the pot."
          ru: "В пайковой книге четырнадцать раз значится «Повару не выдавать» с росчерком подсудимого. У котла ставили караульного, чтобы тот не пробовал."
      - id: 03-cigarette-case
        source: exhibit
        text:
          en: "The defendant’s silver cigarette case turned up in the bunk of a prisoner who had twice beaten the cook. The one who kept watch has an officer’s gloves."
          ru: "Серебряный портсигар подсудимого нашёлся на нарах у пленного, который дважды избивал повара. А у того, кто караулил дверь, — офицерские перчатки."
      - id: 03-note
        source: exhibit
        text:
          en: "A corporal of the guard kept a slip in the defendant’s writing, dated the cook’s last day: “Settle the kitchen matter tonight. No report needed.”"
          ru: "Капрал охраны сберёг записку подсудимого, помеченную последним днём жизни повара: «С кухней покончить сегодня же. Рапорта не нужно»."
      - id: 03-books
        source: expert
        text:
          en: "A bookbinder examined five novels that the cook had hidden in the flour bin. Each was ripped across by hand, and bears the defendant’s thumbprints."
          ru: "Переплётчик осмотрел пять романов, которые повар прятал в ларе с мукой. Все разодраны голыми руками, на каждом следы пальцев подсудимого."
      - id: 03-neighbours
        source: rumour
        text:
          en: "Before his family emigrated, they say, the cook lived next door and thrashed the defendant all through school. The defendant still has the chipped tooth."
          ru: "Говорят, пока семья повара не уехала за границу, он жил с подсудимым забор в забор и лупил его все школьные годы. Зуб у того щербатый до сих пор."
  - leaning: exculpatory
    items:
      - id: 03-bicycle
        source: witness
        text:
          en: "The gatekeeper often saw the cook wobbling round the parade ground on the defendant’s own bicycle. No officer was allowed so much as to ring its bell."
          ru: "Часовой у ворот не раз видел, как повар колесит по плацу на велосипеде подсудимого. Офицерам не дозволялось даже тронуть звонок."
      - id: 03-soap
        source: letter
        text:
          en: "One prisoner wrote home: “We have soap again, lilac, if you please. The captain gets it from somewhere. Our hut has carved him a soap dish.”"
          ru: "Один из пленных писал домой: «У нас опять мыло, да ещё сиреневое. Капитан где-то добывает. Мы всем бараком вырезали ему мыльницу»."
      - id: 03-violin
        source: rumour
        text:
          en: "Mess waiters gossip that it was the defendant who got the cook in to play the violin on Sundays, and that the case went back heavy with roast beef."
          ru: "Вестовые судачат, что это подсудимый устроил повара играть офицерам по воскресеньям, а скрипичный футляр возвращался в барак с ростбифом внутри."
      - id: 03-arrests
        source: record
        text:
          en: "According to the punishment book, the defendant gave two ensigns ten days’ arrest for harnessing prisoners to the water cart."
          ru: "Согласно журналу взысканий, подсудимый посадил двух прапорщиков на десять суток за то, что они запрягли пленных в водовозку."
      - id: 03-lessons
        source: expert
        text:
          en: "A copybook of foreign verbs was written by the defendant and corrected by the cook, a graphologist finds. Homework is set for the Friday after the shooting."
          ru: "Почерковед установил: иностранные глаголы в тетрадке спрягал подсудимый, а ошибки правил повар. Последний урок задан на пятницу после расстрела."
      - id: 03-loaf
        source: witness
        text:
          en: "An orderly saw the cook win half a loaf from the defendant at cards and not dare touch it. The defendant carried it to the hut after him: “A debt is a debt.”"
          ru: "Денщик видел, как повар выиграл в карты полбуханки и не посмел взять. Подсудимый сам отнёс свой проигрыш в барак: «Долг есть долг»."
      - id: 03-daughters
        source: exhibit
        text:
          en: "On the back of a photograph of his two daughters the cook had pencilled: “The captain looked for ages, and smiled. Says the little one has my ears.”"
          ru: "На обороте снимка двух своих дочек повар приписал: «Капитан долго смотрел и улыбался. Говорит, у младшей мои уши»."
  - leaning: neutral
    items:
      - id: 03-soup
        source: record
        text:
          en: "The laundry list includes the defendant’s dress tunic: “Mutton soup, cook’s elbow, will not come out.” The general’s inspection was the same day."
          ru: "В прачечной ведомости числится парадный мундир подсудимого: «Бараний суп, опрокинут поваром, не отходит». В тот же день был генеральский смотр."
      - id: 03-portrait
        source: rumour
        text:
          en: "The camp joke is that a visiting painter, hired to do the defendant, sketched the handsome cook instead. The defendant has sulked at mirrors ever since."
          ru: "В лагере посмеиваются: художник приехал писать подсудимого, а нарисовал красавца повара. С тех пор подсудимый дуется на зеркала."
      - id: 03-knight
        source: exhibit
        text:
          en: "A chess knight made of bread was in the defendant’s pocket. The cook could beat any officer blindfold; the defendant calls the game a waste of an evening."
          ru: "В кармане подсудимого лежал шахматный конь из хлебного мякиша. Повар обыгрывал офицеров вслепую, подсудимый же шахмат не жалует."
      - id: 03-faces
        source: witness
        text:
          en: "The camp clerk says the defendant seldom entered the huts and could name perhaps five of the nine hundred prisoners. He often muddled their numbers."
          ru: "Писарь говорит, что в бараки подсудимый заходил редко и из девятисот пленных знал по имени от силы пятерых. А номера вечно путал."
      - id: 03-boxing
        source: expert
        text:
          en: "The medical officer has twice seen the defendant go on punching after the bell at boxing practice. Both times he asked afterwards who had won."
          ru: "Лагерный врач дважды наблюдал, как на боксе подсудимый продолжал бить после гонга. Оба раза он потом спрашивал, чем кончился бой."
      - id: 03-knife
        source: letter
        text:
          en: "A guard wrote to his brother: “Twice now the captain has lent the cook his knife to watch him split a playing card. He stands right by the target.”"
          ru: "Караульный писал брату: «Уже второй раз капитан даёт повару свой нож — поглядеть, как тот с броска рассекает карту. А сам стоит у самой мишени»."
      - id: 03-mushrooms
        source: record
        text:
          en: "The gate book shows six outings to the wood for mushrooms: the defendant and the cook, no escort. Only the cook knew which kinds were safe."
          ru: "В журнале у ворот отмечено шесть выходов в лес по грибы: подсудимый и повар, без конвоя. Отличить съедобные умел только повар."
