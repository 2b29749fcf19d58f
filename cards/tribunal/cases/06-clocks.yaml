case: 6
items:
  - leaning: incriminating
    items:
      - id: 06-wool
        source: witness
        text:
          en: "“The quartermaster had us stuff every chime with wool,” says a carter, “and go round by the tannery, so as not to pass under the windows of headquarters.”"
          ru: "«Интендант велел напихать в часы шерсти, чтоб не били, — говорит возчик, — и ехать в объезд, мимо дубильни, лишь бы не под окнами штаба»."
      - id: 06-horseshoes
        source: record
        text:
          en: "The waybill from the quartermaster’s office lists thirty crates from the lane as “horseshoes, worn”. Underneath is added: “Do not drop.”"
          ru: "В интендантской накладной тридцать ящиков с улицы Часовщиков значатся как «подковы старые». Ниже приписано: «Не ронять»."
      - id: 06-mantelpiece
        source: letter
        text:
          en: "“Have the mantelpiece made a hand wider,” the defendant wrote to his wife a week before the carts came. “Don’t ask why. You’ll like it.”"
          ru: "«Вели расширить каминную полку на ладонь, — писал подсудимый жене за неделю до погрузки. — Зачем — не спрашивай. Тебе понравится»."
      - id: 06-shepherdess
        source: exhibit
        text:
          en: "A mantel clock with a gilt shepherdess, the pride of the lane, turned up at the general’s house. That same month the defendant was promoted."
          ru: "Каминные часы с золочёной пастушкой, гордость всей улицы, обнаружились в доме генерала. В том же месяце подсудимого повысили в чине."
      - id: 06-fakes
        source: expert
        text:
          en: "A valuer went through the list of what the carts left behind: tin alarm clocks and six excellent fakes. “I would have chosen just the same.”"
          ru: "Оценщик изучил список того, что грузить не стали: жестяные будильники и шесть превосходных подделок. «Я и сам не отобрал бы лучше»."
      - id: 06-cellar
        source: rumour
        text:
          en: "An antique dealer is said to have dined twice with the defendant that week, and to have rented a dry cellar with nothing yet to put in it."
          ru: "Говорят, на той неделе с подсудимым дважды ужинал приезжий антиквар, а потом снял сухой подвал, хотя хранить ему было ещё нечего."
      - id: 06-coin
        source: witness
        text:
          en: "One clockmaker insisted on a stamped receipt. He says the defendant inked a large coin, pressed it to the paper and gave it a slight twist."
          ru: "Один из мастеров потребовал расписку с печатью. По его словам, подсудимый намазал чернилами монету, прижал к бумаге и слегка провернул."
  - leaning: exculpatory
    items:
      - id: 06-names
        source: witness
        text:
          en: "An apprentice held the lantern while the defendant pencilled the owner’s name inside every clock. It cost them three hours of darkness."
          ru: "Подмастерье держал фонарь, пока подсудимый карандашом вписывал в каждый корпус имя владельца. На это ушло три часа темноты."
      - id: 06-fire
        source: record
        text:
          en: "Two days after the carts left, enemy shells burned the lane from end to end. The fire brigade’s report lists one surviving object: a pump."
          ru: "Через два дня после вывоза часов улица выгорела от вражеских снарядов. В рапорте пожарных в графе «уцелело» одно слово: «колонка»."
      - id: 06-cashbox
        source: letter
        text:
          en: "From the diary of a clockmaker’s widow: “He stripped my walls bare, then ran down the street after me with the cash box I had forgotten.”"
          ru: "Из дневника вдовы часовщика: «Оставил мне голые стены, а потом бежал за мной через всю улицу с кассой, которую я забыла на прилавке»."
      - id: 06-notice
        source: exhibit
        text:
          en: "A newspaper notice, paid for by the defendant before any inquiry began, seeks goods wagon 518, “which may be heard ticking”."
          ru: "Газетное объявление: разыскивается товарный вагон № 518, «изнутри может тикать». Подсудимый оплатил его ещё до начала следствия."
      - id: 06-candles
        source: expert
        text:
          en: "In three years of the defendant’s accounts the auditor found a single shortfall, of eleven candles. The defendant had reported it himself."
          ru: "В отчётности подсудимого за три года ревизор нашёл единственную недостачу — одиннадцать свечей. Подсудимый сам о ней и доложил."
      - id: 06-vineyard
        source: rumour
        text:
          en: "Railwaymen say that wagons at the junction change their chalk marks overnight, and that the goods clerk there has just bought a vineyard."
          ru: "Путейцы поговаривают, что на узловой станции меловые пометки на вагонах за ночь меняются, а тамошний конторщик купил виноградник."
      - id: 06-own-watch
        source: record
        text:
          en: "The last item on the loading list is the defendant’s own watch, left in the lane for repair. It was his father’s, and it vanished with the rest."
          ru: "Последними в погрузочной описи идут часы самого подсудимого, отцовские, отданные в починку. Они пропали вместе с остальными."
  - leaning: neutral
    items:
      - id: 06-midnight
        source: witness
        text:
          en: "Twelve days after the loading, a pointsman heard a sealed wagon strike midnight. None of the lane’s clocks runs over eight days on a winding."
          ru: "На двенадцатую ночь после погрузки стрелочник слышал, как в запломбированном вагоне бьют часы. А завода у здешних часов хватает дней на восемь."
      - id: 06-indenture
        source: record
        text:
          en: "The guild’s register shows that the defendant was apprenticed in the lane at fourteen. His master’s last entry: “Cannot bear to part with a piece.”"
          ru: "В цеховой книге сказано, что в четырнадцать лет подсудимый был здесь учеником. Последняя запись мастера: «Не умеет расставаться с вещью»."
      - id: 06-elder
        source: letter
        text:
          en: "“Come after dark, and never tell the others I asked you,” wrote the guild’s elder, now dead. The defendant has the note, but not the envelope."
          ru: "«Приходите затемно и не говорите нашим, что позвал вас я», — писал покойный цеховой старшина. Записка у подсудимого есть, а конверта нет."
      - id: 06-keys
        source: exhibit
        text:
          en: "The winding keys were left at the town hall, all four hundred. The defendant had tagged each with the owner’s address and what the clock was worth."
          ru: "Заводные ключи, все четыреста, остались в ратуше. К каждому подсудимый привязал бирку: адрес хозяина и цена часов."
      - id: 06-fuses
        source: expert
        text:
          en: "One mantel clock yields parts for three time fuses, says an arsenal engineer. That autumn both armies were running out of fuses."
          ru: "Из одних каминных часов выходит три взрывателя с замедлением, поясняет инженер арсенала. Той осенью их не хватало обеим армиям."
      - id: 06-insurance
        source: rumour
        text:
          en: "The whole lane, people say, was insured against theft but not against war. The clockmakers agreed on the word “robbery” over a long supper."
          ru: "Ходит слух, что вся улица была застрахована от кражи, но не от войны. На слове «грабёж» мастера сошлись за долгим общим ужином."
      - id: 06-raincoat
        source: exhibit
        text:
          en: "At dawn one tall clock stood alone in the middle of the lane, still going. An officer’s raincoat had been buttoned round it."
          ru: "На рассвете посреди мостовой остались одни напольные часы. Они шли, и на них был застёгнут на все пуговицы офицерский плащ."
