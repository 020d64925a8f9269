shell-description = Jogos de salão para jogar em grupo, sem instalar nada.
shell-no_script = As páginas do Parlour precisam de JavaScript.
shell-old_browser = Este navegador é antigo demais para o Parlour, que precisa do Safari 15.4, do Chrome 100 ou do Firefox 115.

guest-name = { $animal } { $manner }
guest-manners =
    Ágil, Amável, Audaz, Brilhante, Cintilante, Confiante, Contente, Cordial, Elegante, Feliz,
    Forte, Genial, Gentil, Incrível, Inteligente, Leal, Nobre, Paciente, Prudente, Radiante,
    Sagaz, Sorridente, Valente, Veloz
guest-animals =
    Canário, Canguru, Castor, Cisne, Coala, Coelho, Colibri, Esquilo, Falcão, Golfinho, Jaguar,
    Leão, Leopardo, Lince, Lobo, Ouriço, Panda, Pelicano, Pinguim, Quati, Rouxinol, Sabiá, Tatu,
    Tigre
