shell-description = Gesellschaftsspiele zum gemeinsamen Spielen, ganz ohne Installation.
shell-no_script = Die Seiten von Parlour brauchen JavaScript.
shell-old_browser = Dieser Browser ist zu alt. Parlour braucht Safari 15.4, Chrome 100 oder Firefox 115.

## The adjective follows like a surname (Fuchs Flink), so that the name is the same in every case.

guest-name = { $animal } { $manner }
guest-manners =
    Eifrig, Fair, Findig, Fix, Fleißig, Flink, Flott, Freundlich, Froh, Fröhlich, Geschickt, Heiter,
    Herzlich, Hurtig, Klug, Kühn, Lebhaft, Lustig, Munter, Mutig, Pfiffig, Sanft, Schlau, Sonnig,
    Stark, Tapfer, Wacker, Weise
guest-animals =
    Adler, Biber, Bison, Dachs, Delfin, Eisbär, Elch, Falke, Fuchs, Gecko, Gepard, Hamster, Hase,
    Igel, Kater, Koala, Kolibri, Kranich, Löwe, Luchs, Otter, Panda, Pinguin, Seehund, Specht,
    Tiger, Tukan, Uhu
