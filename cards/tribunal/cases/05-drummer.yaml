case: 5
items:
  - leaning: incriminating
    items:
      - id: 05-quota
        source: record
        text:
          en: "With one day left, the defendant was twelve men short of his quota and faced a posting to the front. The next morning’s return shows it met exactly."
          ru: "За день до срока подсудимому не хватало по разнарядке двенадцати человек, ему грозил фронт. Наутро в отчёте всё сошлось в точности."
      - id: 05-measure
        source: exhibit
        text:
          en: "The measuring post from the recruiting office has been sawn short at the foot. Anyone who stands against it gains four inches."
          ru: "Ростомер из вербовочной конторы подпилен снизу. Всякий, кто к нему встанет, оказывается выше на десять сантиметров."
      - id: 05-pump
        source: witness
        text:
          en: "A porter heard one orphan say “Thirteen” at the recruiting desk. The boy was sent to walk round the pump and come back with a better answer."
          ru: "Сторож слышал, как один приютский сказал у стола вербовщика: «Тринадцать». Ему велели обойти вокруг колонки и ответить как следует."
      - id: 05-no-mothers
        source: letter
        text:
          en: "“Try the orphanages,” the defendant advised a fellow recruiter. “They can already march, and no mother comes to howl under your window.”"
          ru: "«Загляни в приюты, — советовал подсудимый знакомому вербовщику. — Строем ходить уже умеют, и ничья мать не придёт выть под окном»."
      - id: 05-milk-tooth
        source: expert
        text:
          en: "The army dentist found that three of the boys still had milk teeth. On all twelve enlistment forms the defendant had marked the teeth as inspected."
          ru: "Полковой дантист нашёл у троих мальчиков молочные зубы. Во всех двенадцати приёмных листах рукой подсудимого помечено: «Зубы осмотрены»."
      - id: 05-cork
        source: rumour
        text:
          en: "At the station they say the boys were put on the train after dark, with burnt-cork moustaches, and that an officer had the platform lamps put out."
          ru: "На станции болтают, что мальчикам навели усы жжёной пробкой и сажали их в вагон затемно, а какой-то офицер велел погасить фонари."
      - id: 05-stocks
        source: record
        text:
          en: "The regimental carpenter’s book has an entry for shortening twelve rifle butts. The measurements came from the defendant’s office."
          ru: "В книге полкового столяра записано: укоротить двенадцать винтовочных прикладов. Мерки прислали из конторы подсудимого."
  - leaning: exculpatory
    items:
      - id: 05-certificates
        source: exhibit
        text:
          en: "Twelve birth certificates, each with the orphanage seal, were filed at the recruiting office. By these, the youngest boy was seventeen."
          ru: "В вербовочной конторе подшиты двенадцать метрик с приютской печатью. Если им верить, самому младшему было семнадцать."
      - id: 05-hunger
        source: expert
        text:
          en: "After three hungry winters, a physician testifies, the district’s youths of eighteen look twelve. Tested on ten of them, he misjudged seven himself."
          ru: "После трёх голодных зим здешние восемнадцатилетние выглядят на двенадцать, утверждает врач. Он и сам на пробу ошибся в семи случаях из десяти."
      - id: 05-band-school
        source: record
        text:
          en: "The boys’ travel warrant, in the defendant’s hand, is for the band school, far in the rear. It was stamped again at a junction on the way."
          ru: "Проездной лист подсудимый выписал мальчикам до музыкантской школы в глубоком тылу. На узловой станции на нём появился ещё один штамп."
      - id: 05-matron
        source: letter
        text:
          en: "The matron wrote to her sister: “Flour for nine more days. The army feeds its own. God forgive me what I told that polite officer.”"
          ru: "Начальница приюта писала сестре: «Муки на девять дней. В армии хоть кормят. Прости мне, Господи, что я наговорила этому вежливому офицеру»."
      - id: 05-ear
        source: witness
        text:
          en: "The miller’s wife says the defendant marched her son home by the ear when he tried to enlist at fourteen, although she had given her consent."
          ru: "Мельничиха говорит, что подсудимый за ухо привёл домой её сына, когда тот в четырнадцать лет пошёл записываться. А ведь она была согласна."
      - id: 05-parcel
        source: rumour
        text:
          en: "Word at the post office is that a week after the boys left, the defendant sent a parcel to the band school: twelve scarves and a march of his own."
          ru: "На почте рассказывают, что через неделю после отъезда мальчиков подсудимый отправил в музыкантскую школу двенадцать шарфов и марш своего сочинения."
      - id: 05-scales
        source: witness
        text:
          en: "According to his clerk, the defendant spent an hour making each boy sing a scale and tap out a rhythm. He turned away the two biggest as tone-deaf."
          ru: "По словам писаря, подсудимый целый час заставлял мальчиков петь гаммы и отстукивать дробь. Двух самых рослых забраковал: нет слуха."
  - leaning: neutral
    items:
      - id: 05-birthday
        source: record
        text:
          en: "The orphanage register gives every foundling the same birthday, the feast of its patron saint. The year is whatever the matron guessed."
          ru: "В приютской книге у всех подкидышей один день рождения — престольный праздник. Год начальница ставила на глаз."
      - id: 05-drum
        source: exhibit
        text:
          en: "Inside the boys’ drum are the names of all who have played it at the orphanage. The defendant scratched his own there thirty years ago."
          ru: "Внутри приютского барабана нацарапаны имена всех, кто в него бил. Тридцать лет назад там расписался и подсудимый."
      - id: 05-boots
        source: exhibit
        text:
          en: "Each boy had a slip of paper in his boot with the number 17 on it, so that he could swear he was “over seventeen”. The paper is army issue."
          ru: "У каждого мальчика в сапоге лежала бумажка с числом 17 — чтобы честно присягнуть: «Стою на том, что семнадцать». Бумага казённая."
      - id: 05-spectacles
        source: expert
        text:
          en: "An oculist states that without spectacles the defendant cannot make out a face across a desk. He wears them for papers, but seldom for visitors."
          ru: "Окулист заключает, что без очков подсудимый не разглядит лица и через стол. Бумаги он читает в очках, а при посетителях обычно их снимает."
      - id: 05-pact
        source: letter
        text:
          en: "The eldest boy wrote to a friend left behind: “We all swore on the drum to say the same thing. Don’t you tell who thought of it.”"
          ru: "Старший из мальчиков писал оставшемуся в приюте другу: «Мы все поклялись на барабане говорить одно и то же. Кто придумал — молчи»."
      - id: 05-bounty
        source: rumour
        text:
          en: "Nobody knows who drew the boys’ enlistment bounty, but people have noticed that the orphanage has a new cow and the defendant a new overcoat."
          ru: "Кто получил за мальчиков вербовочные деньги, неизвестно, но люди приметили: у приюта новая корова, а у подсудимого новая шинель."
      - id: 05-sugar
        source: witness
        text:
          en: "The storeman remembers the defendant changing the orphans’ tobacco ration for sugar. “Buglers need their lungs,” he said, “and they’ll like this better.”"
          ru: "Каптенармус помнит, как подсудимый заменил приютским табак на сахар: «Трубачам курить вредно, да и сахару они больше обрадуются»."
