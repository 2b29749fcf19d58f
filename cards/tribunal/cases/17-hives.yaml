case: 17
items:
  - leaning: incriminating
    items:
      - id: 17-horses
        source: witness
        text:
          en: "In May someone tipped a hive into the battery’s horse lines and six horses died. A driver recalls the defendant asking which village the hive came from."
          ru: "В мае кто-то опрокинул улей у батарейной коновязи, и пало шесть лошадей. Ездовой помнит, как подсудимый допытывался, из какого села этот улей."
      - id: 17-invitation
        source: exhibit
        text:
          en: "The village sent the battery a wedding invitation, sealed with beeswax. It came back with a line in the defendant’s hand: “Cannot come. Will send something.”"
          ru: "Из села на батарею прислали приглашение на свадьбу, запечатанное воском. Оно вернулось с припиской подсудимого: «Быть не смогу. Гостинец пришлю»."
      - id: 17-ribbons
        source: expert
        text:
          en: "An optician took the battery’s telescope up the ridge at noon. In clear air he could count the ribbons on a girl standing in the village square."
          ru: "Оптик поднялся в полдень на гряду с батарейной стереотрубой. При чистом воздухе он сумел пересчитать ленты на девушке, стоявшей посреди села."
      - id: 17-target
        source: record
        text:
          en: "The firing report calls the target “a gathering, with carts”. The word “enemy” has been squeezed in above the line, in a sharper pencil."
          ru: "В донесении о стрельбе цель названа так: «скопление с повозками». Слово «противника» втиснуто над строкой, и карандаш уже заточен острее."
      - id: 17-smoke
        source: letter
        text:
          en: "“I have learnt a thing from the locals,” the defendant wrote to his sister that week. “First you smoke them well, and then you may take what you like.”"
          ru: "«Кое-чему я у здешних научился, — писал подсудимый сестре на той неделе. — Сперва хорошенько окури, а потом бери что хочешь»."
      - id: 17-barrels
        source: rumour
        text:
          en: "The talk at market is that the battery wanted ten barrels of honey to leave the village in peace, and that the elder sent one, with a dead drone on top."
          ru: "На базаре толкуют, будто батарея запросила с села десять бочек мёда за спокойную жизнь, а староста прислал одну — с дохлым трутнем сверху."
      - id: 17-fiddles
        source: witness
        text:
          en: "“I told him I could hear fiddles down in the village,” a gunlayer testifies. “He said that he was not deaf either, and would I kindly attend to my sights.”"
          ru: "«Я доложил, что в селе играют скрипки, — показывает наводчик. — А командир ответил, что и сам не глухой, и велел смотреть в прицел»."
  - leaning: exculpatory
    items:
      - id: 17-ruts
        source: expert
        text:
          en: "A wheelwright measured two deep ruts behind the hives. They are too far apart for any village cart, but would suit a field gun or a threshing machine."
          ru: "Колесник обмерил глубокую колею за пасекой. Для сельской телеги она широка, а вот полевой пушке или молотилке пришлась бы впору."
      - id: 17-cousins
        source: witness
        text:
          en: "The baker’s wife counted fourteen young men at the wedding whom she had never seen. They were called the groom’s cousins, and all had the same haircut."
          ru: "Жена пекаря насчитала на свадьбе четырнадцать незнакомых парней. Их называли роднёй жениха, и острижены все они были одинаково."
      - id: 17-thrift
        source: record
        text:
          en: "Headquarters had allotted sixty shells for the village. The defendant stopped at twelve, and was reprimanded that evening for “misplaced thrift”."
          ru: "Штаб отпустил на село шестьдесят снарядов. Подсудимый остановился на двенадцатом и в тот же вечер получил выговор за «неуместную бережливость»."
      - id: 17-wire
        source: exhibit
        text:
          en: "A straw hive as tall as a man, at the edge of the village, has never held bees. Inside are a stool, a slit facing the ridge and a yard of wire."
          ru: "В соломенном улье в рост человека, что стоит на краю села, пчёлы не жили никогда. Внутри — скамеечка, прорезь в сторону гряды и обрывок провода."
      - id: 17-observer
        source: letter
        text:
          en: "From the battery observer’s diary: “Third time of asking: am I sure I saw a flash among the hives? He has never asked three times. I said I was.”"
          ru: "Из дневника батарейного наблюдателя: «В третий раз спрашивает, точно ли я видел вспышку на пасеке. Никогда столько не спрашивал. Я сказал, что точно»."
      - id: 17-sweeping
        source: rumour
        text:
          en: "People in the next parish say the beekeepers were out with rakes and lanterns all night after the shelling, and let no one in to help until morning."
          ru: "В соседнем приходе говорят, что после обстрела пасечники всю ночь ходили с граблями и фонарями, а пришедших на помощь до утра не пускали в село."
      - id: 17-plan
        source: record
        text:
          en: "The surveyor’s plan puts nine of the twelve craters in one bee garden. The other three run in a line from there towards the wedding tables."
          ru: "На плане землемера девять воронок из двенадцати легли на одну пасеку. Остальные три тянутся от неё цепочкой к свадебным столам."
  - leaning: neutral
    items:
      - id: 17-anvil
        source: witness
        text:
          en: "By custom the smith salutes a bride by setting off gunpowder between two anvils. He says he had the charge ready at noon and cannot recall if he lit it."
          ru: "По обычаю сельский кузнец салютует невесте, взрывая порох между двумя наковальнями. К полудню заряд был готов, а поджёг ли он его, кузнец не помнит."
      - id: 17-moved
        source: expert
        text:
          en: "A master beekeeper notes that the village’s best hives were carted to the forest the night before. That is done when the limes flower, and they had not quite begun."
          ru: "Знаток пчеловодства отмечает: лучшие ульи вывезли из села в лес накануне ночью. Так делают, когда зацветает липа, а она ещё только собиралась."
      - id: 17-sheet
        source: exhibit
        text:
          en: "The white sheet that had hung from the belfry since spring was found on the wedding table. It had been borrowed that morning as the largest cloth in the village."
          ru: "Белое полотнище, с весны висевшее на колокольне, нашли на свадебном столе. Утром его одолжили: скатерти такой длины в селе не было."
      - id: 17-bride
        source: letter
        text:
          en: "The bride wrote to her godmother: “Father has moved the wedding from autumn to this Tuesday and won’t say why. Whoever marries on a Tuesday?”"
          ru: "Невеста писала крёстной: «Отец перенёс свадьбу с осени на этот вторник, а почему — не говорит. Ну кто же венчается во вторник?»"
      - id: 17-telling
        source: rumour
        text:
          en: "In these parts the bees must be told of every death. An officer is said to have come after the funerals and whispered at each hive in turn, cap in hand."
          ru: "В этих краях о каждой смерти положено сообщать пчёлам. Рассказывают, что после похорон приходил офицер и, сняв фуражку, шептал что-то у каждого улья."
      - id: 17-sting
        source: record
        text:
          en: "At eight on the morning of the wedding the medical orderly treated the defendant for a bee sting on the eyelid. The nearest hives are down in the village."
          ru: "В день свадьбы, в восемь утра, фельдшер вынул у подсудимого из века пчелиное жало. Ближайшие ульи стоят внизу, в селе."
      - id: 17-photograph
        source: exhibit
        text:
          en: "The wedding photograph was taken a minute before the first shell. Everyone is looking at the camera except the bride’s father, who is looking at the ridge."
          ru: "Свадебный снимок сделан за минуту до первого снаряда. Все смотрят в аппарат, и только отец невесты — на гряду, где стоит батарея."
