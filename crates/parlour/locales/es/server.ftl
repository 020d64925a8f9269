shell-description = Juegos de mesa para jugar en compañía, sin instalar nada.
shell-no_script = Las páginas de Parlour necesitan JavaScript.
shell-old_browser = Este navegador es demasiado antiguo para Parlour, que necesita Safari 15.4, Chrome 100 o Firefox 115.

guest-name = { $animal } { $manner }
guest-manners =
    Ágil, Alegre, Amable, Amistoso, Astuto, Atento, Audaz, Aventurero, Brillante, Cordial, Curioso,
    Elegante, Feliz, Genial, Gentil, Ingenioso, Intrépido, Jovial, Leal, Noble, Risueño, Sabio,
    Sereno, Simpático, Sonriente, Tenaz, Valiente, Veloz
guest-animals =
    Bisonte, Búho, Canguro, Castor, Cisne, Colibrí, Cóndor, Delfín, Erizo, Gorrión, Guepardo,
    Halcón, Jaguar, Jilguero, Koala, Lémur, León, Leopardo, Lince, Mapache, Panda, Pingüino, Puma,
    Quetzal, Ruiseñor, Tejón, Tigre, Tucán
