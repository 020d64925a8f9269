shell-description = Hep birlikte oynanan salon oyunları. Hiçbir şey kurman gerekmez.
shell-no_script = Parlour sayfaları için JavaScript gerekiyor.
shell-old_browser = Bu tarayıcı Parlour için çok eski. En az Safari 15.4, Chrome 100 ya da Firefox 115 gerekiyor.

guest-name = { $manner } { $animal }
guest-manners =
    Akıllı, Atik, Azimli, Becerikli, Bilge, Cesur, Cömert, Çalışkan, Çevik, Dikkatli, Enerjik,
    Güçlü, Güleç, Hızlı, Kahraman, Kararlı, Keyifli, Mutlu, Nazik, Neşeli, Sabırlı, Sakin, Sevecen,
    Sevimli, Şanslı, Şen, Yetenekli, Zeki
guest-animals =
    Aslan, Atmaca, Bülbül, Ceylan, Çita, Flamingo, Güvercin, Kanarya, Kaplan, Kartal, Kelebek,
    Kırlangıç, Kirpi, Koala, Kumru, Kunduz, Martı, Panda, Pars, Pelikan, Penguen, Serçe, Sincap,
    Şahin, Tavşan, Turna, Vaşak, Yunus
