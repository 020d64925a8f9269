shell-description = Des jeux de société à partager, sans rien installer.
shell-no_script = Les pages de Parlour ont besoin de JavaScript.
shell-old_browser = Ce navigateur est trop ancien pour Parlour, qui demande Safari 15.4, Chrome 100 ou Firefox 115.

guest-name = { $animal } { $manner }
guest-manners =
    Adroit, Agile, Aimable, Astucieux, Audacieux, Calme, Chanceux, Courageux, Curieux, Élégant,
    Farceur, Fidèle, Futé, Généreux, Habile, Hardi, Joyeux, Loyal, Malin, Paisible, Rapide, Rêveur,
    Rieur, Rusé, Sage, Souriant, Vaillant, Vif
guest-animals =
    Aigle, Bison, Castor, Chamois, Colibri, Cygne, Dauphin, Écureuil, Faon, Flamant, Guépard,
    Hérisson, Héron, Hibou, Jaguar, Kangourou, Koala, Léopard, Lièvre, Lion, Lynx, Panda, Pélican,
    Pinson, Renard, Renne, Tigre, Toucan
