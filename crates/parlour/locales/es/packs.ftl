packs-title = Tus paneles
packs-lead = Convierte las palabras de esta semana en una partida de Ruleta de letras o en un reto.
packs-for_quiz-title = Una lista para tu reto
packs-for_quiz-lead = Valen palabras solas o con su significado. La lista se guarda como un paquete.
packs-for_quiz-back = Volver a los retos
packs-mine = Mis paquetes
packs-server = En este servidor
packs-empty = Aún no tienes paquetes. Trae una lista y se guardará aquí.
packs-size =
    { $count ->
        [1] Un panel
       *[other] { $count } paneles
    }
packs-shown =
    { $count ->
        [one] { $count } jugado
       *[other] { $count } jugados
    }
packs-shared = Compartido
packs-play = Jugar
packs-play-named = Jugar con { $name }
packs-quiz = Crear un reto
packs-quiz-named = Crear un reto con { $name }

source-drop = Suelta aquí un archivo
source-sample = T_S PAL_BRAS
source-formats = Excel, Word, OpenDocument, CSV, texto, JSON, YAML, XML, un programa o un archivo exportado de Anki, Quizlet o Kahoot, de hasta { $mebibytes } MiB.
source-choose = Elegir archivo
source-paste = O pega o escribe una lista
source-example =
    Animales:
    Oso polar
    Caballito de mar

    Comida:
    Arroz con leche
source-read = Leer la lista
source-reading = Leyendo…
source-pasted = Mis paneles

preview-title = Revisa tus paneles
preview-found =
    { $count ->
        [1] Un panel encontrado.
       *[other] { $count } paneles encontrados.
    }
preview-skipped =
    { $count ->
        [1] Una fila omitida.
       *[other] { $count } filas omitidas.
    }
preview-none_skipped = No se ha omitido nada.
preview-warnings = Échale un ojo
preview-save = Guardar paquete
preview-save-for_quiz = Usar en el reto
preview-other = Usar otra lista
preview-other-ask = ¿Dejar esta lista? Perderás tus correcciones.
preview-unsure = Esto no se parece mucho a una lista de paneles. Revísalos y, si están mal, cambia cómo se lee.

question-title = ¿Cuál es la correcta?
question-lead =
    { $count ->
        [1] Es la única forma de leerla que da paneles. Puedes cambiarla después.
       *[other] Esta lista se puede leer de { $count } formas. Puedes cambiar de idea después.
    }
question-neither = Ninguna de estas
readings-title = Formas de leer esta lista
readings-use = Usar esta
readings-used = En uso
readings-use-named = Usar esta: { $summary }. { $sample }
readings-used-named = En uso: { $summary }. { $sample }
readings-answer = Primera respuesta: { $text }
readings-category = Categoría: { $text }
readings-clue = Pista: { $text }
readings-in_language =
    { $count ->
        [1] Un panel en { $language }
       *[other] { $count } paneles en { $language }
    }
language-both = { $name } ({ $own })

reading-title = ¿No está bien? Cambia cómo se lee
reading-answer = Col. de respuestas
reading-category = Col. de categorías
reading-clue = Col. de pistas
reading-none = Ninguna
reading-column = { $number }: { $text }
reading-header = Cabecera
reading-header-true = Con cabecera
reading-header-false = Sin cabecera
reading-encoding = Codificación
reading-separator = Separador
reading-automatic = Automático
reading-reset = Volver a detectarlo todo
reading-layout = Un panel es
layout-rows = Una línea o una fila
layout-lines-2 = Dos líneas
layout-lines-3 = Tres líneas
layout-blocks = Un bloque de líneas
layout-headings = Un título y su texto
layout-columns = Una celda, bajo su categoría
layout-lists = Una celda, tras su categoría
layout-cells = Cada celda
separator-comma = Coma
separator-semicolon = Punto y coma
separator-tab = Tabulador
separator-pipe = Barra (|)
separator-other = O dividir filas por
separator-none = Ninguno: una respuesta por línea
encoding-utf-8 = UTF-8
encoding-utf-16le = UTF-16LE
encoding-utf-16be = UTF-16BE
encoding-windows-1252 = Occidental (1252)
encoding-windows-1250 = Centroeuropeo (1250)
encoding-windows-1251 = Cirílico (1251)
encoding-windows-1253 = Griego (1253)
encoding-windows-1254 = Turco (1254)
encoding-windows-1255 = Hebreo (1255)
encoding-windows-1256 = Árabe (1256)
encoding-windows-1257 = Báltico (1257)
encoding-windows-1258 = Vietnamita (1258)
encoding-macintosh = Occidental (Mac)
encoding-iso-8859-2 = Centroeuropeo (ISO)
encoding-iso-8859-7 = Griego (ISO)
encoding-koi8-r = Ruso (KOI8-R)
encoding-koi8-u = Ucraniano (KOI8-U)
encoding-ibm866 = Cirílico (DOS)

skipped-title = Filas omitidas
skipped-row = Fila { $row }
skipped-sheet_row = { $sheet }, fila { $row }
skipped-correct = Arreglar
skipped-correct-named = Arreglar: { $place }
skipped-layout-title = Títulos y filas vacías
skipped-layout =
    { $count ->
        [1] Se omite un título o fila vacía
       *[other] Se omiten { $count } títulos o filas vacías
    }
skipped-use = Añadir
skipped-use-named = Añadir como panel: { $place }
skipped-added = Añadida

pager-range = { $first }–{ $last } de { $count }
pager-previous = Anterior
pager-next = Siguiente
pager-onward = Ver los siguientes
pager-page = Página
pager-label = Páginas: { $list }

puzzles-title = Paneles
puzzles-find = Buscar un panel
puzzles-add = Añadir un panel
puzzles-empty = Aquí no hay paneles. Añade uno.
puzzles-not_found = Ningún panel tiene esas palabras.
puzzles-edit = Editar el panel { $number }
puzzles-earlier = Subir el panel { $number }
puzzles-later = Bajar el panel { $number }
puzzles-remove = Quitar el panel { $number }
puzzles-placed = «{ $answer }» es el número { $number }.
puzzles-removed = Has quitado «{ $answer }».
puzzles-undo = Deshacer
puzzle-answer = Respuesta
puzzle-category = Categoría
puzzle-clue = Pista (opcional)
puzzle-number = Lugar en el paquete
puzzle-done = Listo

pack-name = Nombre del paquete
pack-language = Idioma
pack-order = Orden de juego
pack-order-false = En orden
pack-order-true = Al azar
pack-next = Próxima partida: panel n.º
pack-all = Ver mis paquetes
pack-alone = Jugar a solas
pack-export = Exportar CSV
pack-share = Compartir
pack-delete = Borrar
pack-delete-ask = ¿Borrar { $name }? No se puede deshacer.
pack-keep = Conservar
pack-missing = Este paquete no está aquí
pack-missing-text = Se ha borrado o es de otra persona. Si es tuyo, entra en tu cuenta o abre tu enlace de rescate.

unsaved-note = Tienes cambios sin guardar.
unsaved-save = Guardar cambios
unsaved-saved = Guardado.
unsaved-first = ¿Guardar antes los cambios?
unsaved-discard = Descartar
unsaved-discard-ask = ¿Descartar los cambios?
unsaved-stay = Seguir editando
unsaved-merged = Guardado, junto con los cambios hechos en otro sitio.
unsaved-gone = Este paquete ya no está entre los tuyos. ¿Guardar tu versión como un paquete nuevo?
unsaved-anew = Guardar como nuevo
unsaved-saved_anew = Guardado como un paquete nuevo.

sharing-title = Comparte este paquete
sharing-lead = Cualquiera que tenga el enlace puede llevarse una copia, con las respuestas. No puede cambiar tu paquete.
sharing-homework = Este enlace muestra las respuestas, así que no es para los alumnos.
sharing-homework-quiz = Para mandar una tarea, crea un reto.
sharing-start = Crear enlace
sharing-link = Enlace a este paquete
sharing-stop = No compartir más
sharing-stopped = El enlace ya no funciona. Quien ya hizo una copia se la queda.
shared-lead =
    { $count ->
        [1] Un panel en { $language } para la Ruleta de letras. Tu copia es tuya: juega con ella y edítala.
       *[other] { $count } paneles en { $language } para la Ruleta de letras. Tu copia es tuya: juega con ella y edítala.
    }
shared-copy = Hacer una copia
shared-missing = Este enlace ya no funciona
shared-missing-text = Puede que el enlace esté incompleto o que el paquete haya dejado de compartirse.
