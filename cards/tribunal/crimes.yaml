- case: 1
  id: e2a7b6a0
  title:
    en: "The Dawn Ferry"
    ru: "Паром на заре"
  crime:
    en: "Killing non-combatants without military need"
    ru: "Убийство некомбатантов без военной необходимости"
  sentence:
    en: "Firing squad"
    ru: "Расстрел"
  scene:
    en: "The defendant, a lieutenant, commanded a machine-gun post on the river. One foggy autumn dawn his gun sank the village ferry, and people on their way to market died."
    ru: "Подсудимый, лейтенант, командовал пулемётным постом у реки. Туманным осенним утром его пулемёт потопил деревенский паром, и люди, ехавшие на базар, погибли."
  guilty:
    en: "You knew they were villagers going to market. You wanted that ferry stopped, and the fog was your excuse."
    ru: "Вы знали, что это крестьяне едут на базар. Вы давно хотели покончить с паромом, а туман стал предлогом."
  innocent:
    en: "You saw helmets in the fog and were sure the raid had come. You learnt the truth only when you swam out."
    ru: "Вы увидели в тумане каски и не сомневались, что идёт десант. Правду вы поняли, только оказавшись в воде."
- case: 2
  id: 7b239130
  title:
    en: "The Seven Beards"
    ru: "Семь бород"
  crime:
    en: "Outrages on personal dignity"
    ru: "Посягательство на человеческое достоинство"
  sentence:
    en: "6 years in prison"
    ru: "6 лет колонии"
  scene:
    en: "The defendant, a major, was commandant of an occupied town. On his order seven councillors were shorn for lice, and their escort led them to the baths through a jeering market."
    ru: "Подсудимый, майор, был комендантом занятого города. По его приказу семерых членов управы остригли от вшей, а в баню конвой повёл их через хохочущий базар."
  guilty:
    en: "You meant to break the council by making it a laughing stock. The lice were a pretext; the show was yours."
    ru: "Вы решили сломить управу, выставив её на посмешище. Вши были предлогом, а зрелище устроили вы сами."
  innocent:
    en: "You feared typhus and ordered a quiet haircut and a bath. Others made a show of it behind your back."
    ru: "Вы боялись тифа и велели без шума остричь и вымыть людей. Балаган устроили другие, за вашей спиной."
- case: 3
  id: a2f48949
  title:
    en: "The Camp Cook"
    ru: "Лагерный повар"
  crime:
    en: "Executing a prisoner of war without trial"
    ru: "Казнь военнопленного без суда"
  sentence:
    en: "Firing squad"
    ru: "Расстрел"
  scene:
    en: "The defendant, a captain, ran a camp for prisoners of war. One autumn night the guards shot the prisoner who had been put to work as cook, though no court had tried him."
    ru: "Подсудимый, капитан, был начальником лагеря военнопленных. Осенней ночью охрана расстреляла пленного, которого поставили работать поваром, хотя никакого суда над ним не было."
  guilty:
    en: "You had scores to settle with the cook. You sentenced him yourself, and the corporal understood you well."
    ru: "У вас были с поваром свои счёты. Вы сами вынесли ему приговор, и капрал понял вас совершенно верно."
  innocent:
    en: "You were often cruel to the cook, but never wanted him dead. The guards shot him without your knowledge."
    ru: "Вы бывали жестоки с поваром, но смерти ему не желали. Охрана расстреляла его без вашего ведома."
- case: 4
  id: e82bfe4a
  title:
    en: "The Observatory"
    ru: "Обсерватория"
  crime:
    en: "Destroying buildings of religion, learning, art, science or medicine that were not military objectives"
    ru: "Разрушение храмов, школ, больниц, зданий науки и искусства, не являвшихся военными целями"
  sentence:
    en: "5–10 years in prison"
    ru: "5–10 лет колонии"
  scene:
    en: "The defendant commanded the sappers of a retreating division. On the last night of the retreat he blew up an old observatory, which stood on a hill above the army’s only road."
    ru: "Подсудимый командовал сапёрами отступавшей дивизии. В последнюю ночь отхода он взорвал старую обсерваторию, стоявшую на холме над единственной дорогой."
  guilty:
    en: "You knew there was no spotter in the dome. You had waited years to pay the director back, and you did."
    ru: "Вы знали, что под куполом нет наблюдателя. Вы годами ждали случая отплатить директору — и дождались."
  innocent:
    en: "Enemy guns were being directed from the dome. You loved that place, and blew it up to save the column."
    ru: "Из-под купола направляли огонь вражеских пушек. Вы любили это место, но взорвали его, спасая колонну."
- case: 5
  id: 60c0d844
  title:
    en: "The Drummer Boys"
    ru: "Барабанщики"
  crime:
    en: "Enlisting children under 15 to fight"
    ru: "Вербовка детей младше 15 лет для участия в боях"
  sentence:
    en: "From 10 years to firing squad"
    ru: "От 10 лет до расстрела"
  scene:
    en: "The defendant was the recruiting officer of a hungry district. He enlisted twelve boys from the orphanage band, who ended up in the trenches and proved to be under fifteen."
    ru: "Подсудимый был вербовщиком в голодном уезде. Он записал в армию двенадцать мальчиков из приютского оркестра; они попали в окопы, и выяснилось, что им нет и пятнадцати."
  guilty:
    en: "You knew their age and where the train would take them. You needed twelve names to save your own skin."
    ru: "Вы знали, сколько им лет и куда придёт поезд. Вам нужны были двенадцать имён, чтобы спастись самому."
  innocent:
    en: "Their papers said seventeen, and all the starved look small. You sent them to a band school, not the front."
    ru: "По метрикам им было семнадцать, а в голод все малы ростом. Вы слали их в музыкантскую школу, а не на фронт."
- case: 6
  id: 84d5a2d8
  title:
    en: "Clockmakers’ Lane"
    ru: "Улица Часовщиков"
  crime:
    en: "Pillaging a town"
    ru: "Разграбление города"
  sentence:
    en: "7 years in prison"
    ru: "7 лет колонии"
  scene:
    en: "The defendant was quartermaster in a town near the front. One night his carts took four hundred clocks from Clockmakers’ Lane to the railway, and the owners never saw them again."
    ru: "Подсудимый был интендантом в прифронтовом городе. Однажды ночью его подводы вывезли с улицы Часовщиков на станцию четыреста часов, и больше владельцы их не видели."
  guilty:
    en: "You took the clocks to sell, to give away and to keep. The talk of saving them was for the inquiry."
    ru: "Вы забрали часы, чтобы продать, раздарить и оставить себе. Слова о спасении припасены для следствия."
  innocent:
    en: "You were saving the clocks from the shells and meant to return every one. They were stolen on the way."
    ru: "Вы спасали часы от обстрела и собирались вернуть их хозяевам. Их украли в дороге, и украли не вы."
- case: 7
  id: 3e5b5b40
  title:
    en: "The Weathercock"
    ru: "Флюгер"
  crime:
    en: "Using poison gas"
    ru: "Применение отравляющего газа"
  sentence:
    en: "Life in prison"
    ru: "Пожизненное заключение"
  scene:
    en: "The defendant, an army chemist, kept chlorine for purifying water at a front-line brickworks. One dawn a cloud of it drifted from the works into the enemy’s trench and killed men there."
    ru: "Подсудимый, военный химик, хранил на кирпичном заводе у передовой хлор для очистки воды. Однажды на рассвете облако газа ушло с завода во вражеский окоп, и там погибли люди."
  guilty:
    en: "You waited weeks for the right wind and opened the valves yourself. It was your own private experiment."
    ru: "Вы неделями ждали нужного ветра и сами открыли вентили. Это был ваш собственный опыт, без приказа."
  innocent:
    en: "You kept the chlorine for water and lived in dread of a leak. When it came, you did all you could to stop it."
    ru: "Вы держали хлор для воды и жили в страхе перед утечкой. Когда она случилась, вы боролись с ней как могли."
- case: 8
  id: a1589e77
  title:
    en: "The White Sail"
    ru: "Белое на крыле"
  crime:
    en: "Misusing a white flag to lure the enemy under fire"
    ru: "Вероломное использование белого флага"
  sentence:
    en: "15 years in prison"
    ru: "15 лет колонии"
  scene:
    en: "The defendant, a lieutenant, was holding a besieged windmill. A white cloth rose on one sail, the enemy walked out to take the surrender, and the mill’s machine gun opened fire."
    ru: "Подсудимый, лейтенант, оборонял осаждённую мельницу. На её крыле поднялось белое полотнище, противник пошёл принимать сдачу, и тут с мельницы ударил пулемёт."
  guilty:
    en: "You had the cloth raised to draw them into the open. With one belt left, you saw no other way to win."
    ru: "Вы велели поднять полотнище, чтобы выманить их в поле. С одной лентой иначе было не победить."
  innocent:
    en: "You had no idea there was anything on the sail above you. You saw an attack coming, and you fired on it."
    ru: "Вы не подозревали, что на крыле над вами что-то висит. Вы видели, что враг наступает, и открыли огонь."
- case: 9
  id: a602a1ec
  title:
    en: "The Beet Field"
    ru: "Свекловичное поле"
  crime:
    en: "Killing a combatant who has surrendered"
    ru: "Убийство сдавшегося в плен противника"
  sentence:
    en: "20 years in prison"
    ru: "20 лет колонии"
  scene:
    en: "The defendant led a cavalry patrol that found an enemy biplane down in a beet field. The airman surrendered, and within the hour the defendant had shot him beside the machine."
    ru: "Разъезд, которым командовал подсудимый, нашёл на свекловичном поле севший вражеский биплан. Лётчик сдался, а меньше чем через час подсудимый застрелил его у самой машины."
  guilty:
    en: "You saw whose machine it was and shot a man who had given up. The flare you fired yourself, afterwards."
    ru: "Вы узнали этот биплан и застрелили человека, который сдался. Ракету вы потом выпустили сами."
  innocent:
    en: "You meant to bring him in alive. He snatched the flare pistol and fired, and you had a second to answer."
    ru: "Вы хотели довезти его живым. Он схватил ракетницу и выстрелил, и на ответ у вас была одна секунда."
- case: 10
  id: cf96dd6e
  title:
    en: "The Last Call"
    ru: "Обрыв связи"
  crime:
    en: "Ordering that no quarter be given"
    ru: "Приказ не брать пленных"
  sentence:
    en: "25 years in prison"
    ru: "25 лет колонии"
  scene:
    en: "The defendant, a colonel, directed the storming of a fort on a snowy pass by telephone from the valley. After his last order the line went dead, and no prisoners were taken."
    ru: "Подсудимый, полковник, руководил штурмом форта на снежном перевале по телефону из долины. После его последнего приказа связь оборвалась, и в плен не взяли никого."
  guilty:
    en: "You ordered that no one be spared, then cut the wire. All you did afterwards was done to be noticed."
    ru: "Вы приказали никого не щадить и перерезали провод. Всё, что вы делали потом, делалось напоказ."
  innocent:
    en: "You ordered everyone brought down before the snow, prisoners too. That was not the order carried out."
    ru: "Вы приказали до бурана спустить вниз всех, включая пленных. Наверху исполнили совсем другое."
- case: 11
  id: b384c578
  title:
    en: "The Spa Hotel"
    ru: "Курортный отель"
  crime:
    en: "Taking hostages"
    ru: "Захват заложников"
  sentence:
    en: "8 years in prison"
    ru: "8 лет колонии"
  scene:
    en: "The defendant was commandant of an occupied spa town on the railway to the front. While the troop trains went through, twelve townspeople spent a month under guard in the hotel."
    ru: "Подсудимый был комендантом занятого курорта на железной дороге к фронту. Пока через город шли эшелоны, двенадцать горожан месяц просидели под стражей в отеле."
  guilty:
    en: "You held the twelve as a pledge for your trains. Had one been wrecked, someone would have been shot."
    ru: "Вы держали этих людей как залог за свои эшелоны. Сойди хоть один с рельсов, кого-то расстреляли бы."
  innocent:
    en: "The twelve begged you to hide them from their neighbours. The arrest was a show, put on at their wish."
    ru: "Эти люди сами умоляли укрыть их от мести соседей. Арест был спектаклем, разыгранным по их просьбе."
- case: 12
  id: fb67191f
  title:
    en: "The Procession"
    ru: "Крестный ход"
  crime:
    en: "Using civilians as human shields"
    ru: "Использование мирных жителей как живого щита"
  sentence:
    en: "12 years in prison"
    ru: "12 лет колонии"
  scene:
    en: "The defendant, a captain, had to get four guns over a town bridge watched from the heights. They crossed in the midst of a church procession, and the enemy held its fire."
    ru: "Подсудимому, капитану, нужно было провести четыре орудия по городскому мосту, видному с высот. Они прошли в гуще крестного хода, и противник стрелять не стал."
  guilty:
    en: "You timed the crossing to meet the procession. You knew the enemy would not fire on girls in white."
    ru: "Вы подгадали переправу к крестному ходу. Вы знали, что по девочкам в белом противник стрелять не станет."
  innocent:
    en: "You tried to cross before the procession. It came early, closed round your guns and left you no way back."
    ru: "Вы хотели пройти до крестного хода. Он вышел раньше срока, обступил орудия, и повернуть было нельзя."
- case: 13
  id: ae002a05
  title:
    en: "The Forest Road"
    ru: "Лесная дорога"
  crime:
    en: "Attacking an ambulance marked with the red cross"
    ru: "Нападение на санитарный транспорт со знаком красного креста"
  sentence:
    en: "18 years in prison"
    ru: "18 лет колонии"
  scene:
    en: "The defendant commanded an armoured car on patrol in the forest. At dusk it fired on an enemy van, which was an ambulance with wounded aboard and a red cross on its side."
    ru: "Подсудимый командовал броневиком в лесном дозоре. В сумерках броневик обстрелял вражеский фургон — санитарный, с ранеными внутри и красным крестом на борту."
  guilty:
    en: "You saw the cross and fired anyway. You had guessed that the van ran cartridges, and you guessed wrong."
    ru: "Вы видели крест и всё же велели стрелять. Вы вообразили, что фургон возит патроны, и ошиблись."
  innocent:
    en: "You saw a dark van and what looked like gunfire. You made out the cross only when it was too late."
    ru: "Вы видели тёмный фургон и вспышки, похожие на выстрелы. Крест вы разглядели, когда было уже поздно."
- case: 14
  id: 82fa8e88
  title:
    en: "The Sealed Wheat"
    ru: "Хлеб под пломбой"
  crime:
    en: "Starving civilians as a method of warfare"
    ru: "Использование голода мирных жителей как способа вести войну"
  sentence:
    en: "15–20 years in prison"
    ru: "15–20 лет колонии"
  scene:
    en: "The defendant ran the navy’s customs post on a blockaded island. In November he put the islanders’ wheat under seal and kept their boats ashore, and they went hungry until spring."
    ru: "Подсудимый возглавлял флотскую таможню на острове в кольце блокады. В ноябре он опечатал пшеницу островитян и запретил выходить в море, и до весны остров голодал."
  guilty:
    en: "You starved the island to make it give up its pilots. You knew that nearly all the wheat was sound."
    ru: "Вы морили остров голодом, чтобы он выдал своих лоцманов. Вы знали, что почти вся пшеница годится в пищу."
  innocent:
    en: "The wheat was blighted and the sea was mined. You kept people from both, under orders not to say why."
    ru: "Пшеница была заражена, а в море плавали мины. Вы берегли людей от того и другого, а объяснять вам запретили."
- case: 15
  id: 1f1198d6
  title:
    en: "The Empty Valley"
    ru: "Пустая долина"
  crime:
    en: "Unlawfully deporting a civilian population"
    ru: "Незаконная депортация мирного населения"
  sentence:
    en: "10–15 years in prison"
    ru: "10–15 лет колонии"
  scene:
    en: "The defendant, a district governor, ordered five villages out of a valley for a fortnight, ahead of a battle. Their train went on over the border, and they were never let back."
    ru: "Подсудимый, начальник округа, велел на две недели вывезти из долины пять деревень: ожидались бои. Поезд с жителями ушёл за границу, и обратно их не пустили."
  guilty:
    en: "You knew where the train was going and that no one would return. The fortnight was a lie to keep them calm."
    ru: "Вы знали, куда пойдёт поезд и что никто не вернётся. Про две недели вы солгали, чтобы уезжали спокойно."
  innocent:
    en: "You believed you were moving them to safety in the next town. The army changed the route without a word."
    ru: "Вы верили, что увозите людей от боёв в соседний город. Военные изменили маршрут, не сказав вам ни слова."
- case: 16
  id: ec2465d7
  title:
    en: "The Minesweeper"
    ru: "Тральщик"
  crime:
    en: "Forcing prisoners of war to serve in their captors’ forces"
    ru: "Принуждение военнопленных к службе в войсках противника"
  sentence:
    en: "5 years in prison"
    ru: "5 лет колонии"
  scene:
    en: "The defendant, captain of a minesweeper, picked up eleven sailors from an enemy minelayer. They stayed aboard for six weeks and worked beside his crew, clearing their own mines."
    ru: "Подсудимый, командир тральщика, подобрал одиннадцать моряков с вражеского заградителя. Шесть недель они оставались на борту и вместе с его командой тралили свои же мины."
  guilty:
    en: "You were short of hands and let them see what refusing might cost. Your kindnesses came afterwards."
    ru: "Вам не хватало рук, и вы дали пленным понять, чем может кончиться отказ. Добрым вы стали уже потом."
  innocent:
    en: "They asked to clear the way to their own harbour. You forced no one, and lied to keep them out of the camp."
    ru: "Они сами вызвались расчистить путь в родную гавань. Вы никого не неволили и лгали, спасая их от лагеря."
- case: 17
  id: 20297f49
  title:
    en: "The Honey Wedding"
    ru: "Медовая свадьба"
  crime:
    en: "Shelling an undefended village"
    ru: "Обстрел незащищённого селения"
  sentence:
    en: "20–25 years in prison"
    ru: "20–25 лет колонии"
  scene:
    en: "The defendant commanded a battery on a ridge above a beekeepers’ village that had declared itself undefended. One summer noon, during a wedding, he fired twelve shells into it."
    ru: "Батарея подсудимого стояла на гряде над селом пасечников, которое объявило себя незащищённым. В летний полдень, в разгар свадьбы, он выпустил по селу двенадцать снарядов."
  guilty:
    en: "You knew it was a wedding and believed in no hidden gun. You wanted to teach that village a lesson."
    ru: "Вы знали, что там свадьба, и ни в какую спрятанную пушку не верили. Вы хотели проучить это село."
  innocent:
    en: "The enemy had hidden a gun among the hives. You aimed only at that, and stopped as soon as you could."
    ru: "Противник спрятал на пасеке пушку. Вы целили только в неё и прекратили огонь, как только смогли."
- case: 18
  id: 427b4bee
  title:
    en: "Seven Wells"
    ru: "Семь колодцев"
  crime:
    en: "Poisoning wells"
    ru: "Отравление колодцев"
  sentence:
    en: "Life in prison"
    ru: "Пожизненное заключение"
  scene:
    en: "The defendant was the vet of a cavalry corps retreating across the steppe. Behind it seven wells were found to hold arsenic, and both the pursuers and the local herdsmen fell ill."
    ru: "Подсудимый был ветеринаром конного корпуса, отступавшего через степь. После отхода в семи колодцах оказался мышьяк: слегли и преследователи, и местные пастухи."
  guilty:
    en: "You put arsenic down the wells to stop the enemy’s horses. You thought of the herdsmen only afterwards."
    ru: "Вы отравили колодцы мышьяком, чтобы остановить вражескую конницу. О пастухах вы подумали лишь потом."
  innocent:
    en: "You put no poison in the wells. They turned when the army drained them, and you were the first to suspect."
    ru: "Вы не травили колодцы. Вода испортилась, когда армия вычерпала их до дна, и вы первым это заподозрили."
- case: 19
  id: c3d60a6f
  title:
    en: "The Gamekeeper"
    ru: "Егерь"
  crime:
    en: "Using bullets that expand in the body"
    ru: "Применение пуль, разворачивающихся в теле"
  sentence:
    en: "4 years in prison"
    ru: "4 года колонии"
  scene:
    en: "The defendant, once a gamekeeper, ran a school for marksmen in a hunting lodge near the front. That autumn his pupils were found to be firing bullets cut to open on impact."
    ru: "Подсудимый, бывший егерь, обучал метких стрелков в охотничьем доме близ фронта. Осенью открылось, что его ученики бьют по врагу надрезанными пулями, которые раскрываются в ране."
  guilty:
    en: "You cut the bullets and gave them to your best pupils for the front. The deer were your cover story."
    ru: "Вы надрезали пули и раздавали их лучшим ученикам для передовой. Охота на оленей была прикрытием."
  innocent:
    en: "You cut bullets only for deer, to feed the hospital. They were taken and copied against your orders."
    ru: "Вы надрезали пули только на оленей, чтобы кормить лазарет. Их таскали и копировали вопреки вашему запрету."
- case: 20
  id: d96e6e6a
  title:
    en: "The Ice Road"
    ru: "Ледовая дорога"
  crime:
    en: "Attacking a relief convoy"
    ru: "Нападение на гуманитарный конвой"
  sentence:
    en: "12–18 years in prison"
    ru: "12–18 лет колонии"
  scene:
    en: "The defendant led a ski detachment besieging a lakeside town. As a relief mission’s sledges crossed the ice with flour, his men opened fire; the horses bolted and several sledges sank."
    ru: "Лыжный отряд подсудимого осаждал город у озера. Когда по льду шёл обоз благотворительной миссии с мукой, отряд открыл огонь; лошади понесли, и несколько саней ушло под лёд."
  guilty:
    en: "You wanted the siege over, and fired to drive the sledges onto thin ice. It was to look like a warning."
    ru: "Вы устали от осады и стреляли, чтобы загнать обоз на тонкий лёд, а потом выдать это за предупреждение."
  innocent:
    en: "The convoy was heading for thin ice and would not stop. You fired over their heads to turn them back."
    ru: "Обоз шёл прямо на тонкий лёд и не останавливался. Вы стреляли поверх голов, чтобы он повернул назад."
