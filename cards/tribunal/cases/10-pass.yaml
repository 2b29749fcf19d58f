case: 10
items:
  - leaning: incriminating
    items:
      - id: 10-supper
        source: witness
        text:
          en: "On the morning of the assault the cook asked how many extra to expect for supper. “None,” said the defendant, without looking up from the map."
          ru: "Утром перед штурмом повар спросил, сколько лишних порций готовить к ужину. «Ни одной», — ответил подсудимый, не отрываясь от карты."
      - id: 10-pen
        source: record
        text:
          en: "A day before the assault, work on the hut for prisoners was stopped. By the same regimental order, its planks went to the officers’ stoves."
          ru: "За день до штурма постройку барака для пленных остановили. Тем же приказом по полку доски отдали на дрова офицерам."
      - id: 10-gate
        source: letter
        text:
          en: "The last note sent up from the valley to the fort runs to two lines: “Open the gate by dawn. After dawn, do not trouble to open it.”"
          ru: "В последней записке, посланной в форт из долины, две строки: «Откройте ворота до рассвета. После рассвета можете не трудиться»."
      - id: 10-dash
        source: exhibit
        text:
          en: "A victory dispatch, drafted by the defendant the night before, leaves blanks for the hour and the losses. After “Prisoners” there is already a dash."
          ru: "В черновике победной реляции, который подсудимый набросал накануне, оставлены пропуски для часа и потерь. После слова «Пленных» уже стоит прочерк."
      - id: 10-wire
        source: expert
        text:
          en: "The line to the pass failed ten paces from the defendant’s door. A sledge runner might leave so clean a cut, says an engineer; pliers certainly would."
          ru: "Провод на перевал оборвался в десяти шагах от двери подсудимого. Такой ровный срез, по словам инженера, оставляют кусачки, изредка — полоз саней."
      - id: 10-sabre
        source: rumour
        text:
          en: "The major who led the storming party is said to have been sent the defendant’s own sabre, with a card: “To a man who need not be told twice.”"
          ru: "Майору, который вёл штурм, подсудимый будто бы послал потом свою саблю с карточкой: «Тому, кому не нужно повторять дважды»."
      - id: 10-pad
        source: exhibit
        text:
          en: "The last order to the pass has been torn from the telephone pad. Shaded with a pencil, the sheet beneath gives up three words: “no escort needed”."
          ru: "Листок с последним приказом на перевал вырван из блокнота. Следующий заштриховали карандашом, и проступили три слова: «конвой не понадобится»."
  - leaning: exculpatory
    items:
      - id: 10-blankets
        source: witness
        text:
          en: "A muleteer says the defendant ordered him up to the pass that morning with ninety blankets. Every man in the storming party had his own."
          ru: "Погонщик мулов говорит, что в то утро подсудимый велел ему везти на перевал девяносто одеял. У штурмового отряда были свои."
      - id: 10-calls
        source: record
        text:
          en: "After the line went dead, the switchboard logged forty-one attempts by the defendant to ring the pass. Then he set off uphill without a coat."
          ru: "Когда связь пропала, на коммутаторе отметили сорок одну попытку подсудимого вызвать перевал. Потом он пошёл наверх пешком, без шинели."
      - id: 10-major
        source: letter
        text:
          en: "From the diary of the major who led the assault and later died in an avalanche: “The old man is soft. Luckily, up here I hear what I choose.”"
          ru: "Из дневника майора, который вёл штурм, а позже погиб в лавине: «Старик мягок. К счастью, здесь, наверху, я слышу то, что хочу»."
      - id: 10-questions
        source: exhibit
        text:
          en: "On the defendant’s desk lay thirty questions for the fort’s commandant. The first is “Where are the mines?”; the last, “Tea or coffee?”"
          ru: "На столе подсудимого остался список из тридцати вопросов к коменданту форта. Первый: «Где заложены мины?» Последний: «Чаю или кофе?»"
      - id: 10-frost
        source: expert
        text:
          en: "A frosted field telephone swallows short words. When a signals officer tested the set from the pass, “not” was lost four times out of ten."
          ru: "Заиндевевший полевой телефон глотает короткие слова. Когда связисты испытали аппарат с перевала, «не» пропало четыре раза из десяти."
      - id: 10-salt
        source: rumour
        text:
          en: "The assault was made by hillmen at feud with the garrison’s home valley. They swore something over salt that night, people say, with no officer near."
          ru: "На штурм шли горцы, у которых с земляками гарнизона давняя вражда. Ночью они, по слухам, в чём-то поклялись на соли, тайком от офицеров."
      - id: 10-exchange
        source: record
        text:
          en: "Sixty of the defendant’s men were in enemy hands. That week he had applied to trade them head for head, and had nobody yet to offer."
          ru: "Шестьдесят солдат подсудимого были в плену. На той неделе он подал рапорт об обмене, голова за голову, но отдавать пока было некого."
  - leaning: neutral
    items:
      - id: 10-scraps
        source: witness
        text:
          en: "Through the wind the signaller on the pass caught only scraps of the defendant’s last order: “Before the snow… all of them… down.” He passed on just that."
          ru: "Из последнего приказа подсудимого телефонист на перевале разобрал сквозь ветер обрывки: «До бурана… всех… вниз». Так он и передал."
      - id: 10-code
        source: record
        text:
          en: "In the old code table “Close the shop” meant “Cease fire”; in the new one, “Press on to the end”. The tables changed on the day of the assault."
          ru: "По старой кодовой таблице «закрыть лавку» значило «прекратить огонь», по новой — «идти до конца». Таблицы сменили в день штурма."
      - id: 10-fencing
        source: letter
        text:
          en: "“We used to fence together,” the fort’s commandant wrote of the defendant. “He knows that I never admit a hit, and I know what he does about it.”"
          ru: "«Мы с ним когда-то фехтовали, — писал о подсудимом комендант форта. — Он знает, что я не признаю уколов, а я знаю, как он тогда поступает»."
      - id: 10-third-telephone
        source: exhibit
        text:
          en: "A third field telephone, on nobody’s inventory, was clipped to the line in a shepherd’s hut halfway up. Beside it lay an orange peel."
          ru: "В пастушьей хижине на полпути к перевалу к линии был подключён лишний телефон, не числящийся ни в одной описи. Рядом лежала апельсиновая корка."
      - id: 10-barometer
        source: expert
        text:
          en: "Snow shut the path for nine days from that evening, and the fort had two days’ food. The defendant’s barometer foretold it, says a meteorologist."
          ru: "С того вечера тропу замело на девять дней, а еды в форте было на два. По словам метеоролога, барометр подсудимого предсказывал буран."
      - id: 10-mimic
        source: rumour
        text:
          en: "The adjutant is said to do the defendant’s voice so well that he once ordered champagne by telephone. The defendant enjoyed the joke and kept him on."
          ru: "Адъютант, говорят, так похоже изображает подсудимого, что однажды заказал его голосом шампанское по телефону. Тот посмеялся и оставил его при себе."
      - id: 10-monks
        source: rumour
        text:
          en: "Pedlars tell of a bugler from the fort who got away and lives with the monks. Someone pays for his keep, provided he never comes down."
          ru: "Разносчики уверяют, что горнист из форта спасся и живёт у монахов. Кто-то платит за его содержание с условием, что вниз он не спустится."
