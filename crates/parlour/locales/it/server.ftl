shell-description = Giochi di società da fare insieme, senza installare niente.
shell-no_script = Le pagine di Parlour hanno bisogno di JavaScript.
shell-old_browser = Questo browser è troppo vecchio per Parlour, che richiede Safari 15.4, Chrome 100 o Firefox 115.

guest-name = { $animal } { $manner }
guest-manners =
    Agile, Allegro, Amichevole, Arguto, Astuto, Attento, Audace, Brillante, Brioso, Cordiale,
    Coraggioso, Curioso, Elegante, Felice, Festoso, Fortunato, Geniale, Gentile, Gioioso, Leale,
    Saggio, Scattante, Sereno, Simpatico, Solare, Tenace, Veloce, Vivace
guest-animals =
    Airone, Bisonte, Canguro, Capriolo, Castoro, Cigno, Colibrì, Delfino, Fenicottero, Gabbiano,
    Geco, Ghepardo, Giaguaro, Koala, Lemure, Leone, Leopardo, Leprotto, Lupo, Panda, Pettirosso,
    Pinguino, Puma, Riccio, Scoiattolo, Stambecco, Tucano, Usignolo
