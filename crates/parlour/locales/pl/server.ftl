shell-description = Gry towarzyskie do wspólnej zabawy, bez instalowania.
shell-no_script = Strony Parlour wymagają obsługi JavaScript.
shell-old_browser = Ta przeglądarka jest za stara dla Parlour. Potrzebujesz co najmniej Safari 15.4, Chrome 100 lub Firefox 115.

guest-name = { $manner } { $animal }
guest-manners =
    Bystry, Ciekawy, Czujny, Dobry, Dzielny, Dziarski, Figlarny, Łagodny, Mądry, Miły, Odważny,
    Pogodny, Pomysłowy, Radosny, Rześki, Skoczny, Słoneczny, Spokojny, Sprytny, Szybki, Śmiały,
    Uprzejmy, Wesoły, Wytrwały, Zaradny, Zręczny, Zwinny, Żwawy
guest-animals =
    Bocian, Borsuk, Bóbr, Delfin, Gekon, Gepard, Jeż, Kangur, Koliber, Kot, Królik, Lampart, Lemur,
    Lew, Lis, Miś, Orzeł, Pingwin, Ryś, Skowronek, Słowik, Sokół, Tygrys, Wilk, Wombat, Zając,
    Żubr, Żuraw
