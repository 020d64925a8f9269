warning-on_sheet = { $sheet }: { $warning }
warning-unreadable_characters = Algunos caracteres no se pueden leer como { $encoding }.
warning-guessed_encoding = La codificación parece ser { $encoding }. Revisa las letras con tilde.
warning-mixed_encoding = La codificación está mezclada: UTF-8 y, al parecer, { $encoding } en las demás líneas.
warning-restored_letters = El archivo se guardó con una codificación equivocada. Se han recuperado sus letras.
warning-guessed_language = El idioma parece ser { $language }.
warning-guessed_separator =
    { $separator ->
        [tab] El separador parece ser un tabulador.
        [dash] El separador parece ser un guion.
        [brackets] Parece que se separa con paréntesis.
        [spaces] Parece que se separa con varios espacios.
        [space] El separador parece ser un espacio.
       *[other] El separador parece ser «{ $separator }».
    }
warning-guessed_column-answer = Parece que las respuestas están en la columna { $number } ({ $sample }).
warning-guessed_column-category = Parece que las categorías están en la columna { $number } ({ $sample }).
warning-guessed_column-clue = Parece que las pistas están en la columna { $number } ({ $sample }).
warning-unused_column = No se usa nada de la columna { $number } ({ $sample }).
warning-far_columns = No se usa nada más allá de la columna { $max }.
warning-unfit_choice = Una de tus opciones no encaja con esta lista y no se ha aplicado.
warning-guessed_header = La fila { $row } ({ $text }) se toma como cabecera.
warning-extra_cells = La fila { $row } tiene más celdas que las demás. Revisa su panel.
warning-category_twice = La fila { $row } tiene la categoría dos veces. Revisa su panel.
warning-filled_down = Las filas sin categoría toman la de arriba.
warning-unlike_rows =
    { $count ->
        [one] Se omite { $count } fila que no se parece al resto del archivo.
       *[other] Se omiten { $count } filas que no se parecen al resto del archivo.
    }
warning-hidden_rows =
    { $count ->
        [one] Se omite { $count } fila oculta de la hoja «{ $sheet }»: { $names }
       *[other] Se omiten { $count } filas ocultas de la hoja «{ $sheet }»: { $names }
    }
warning-hidden_columns =
    { $count ->
        [one] Se omite { $count } columna oculta de la hoja «{ $sheet }»: { $names }
       *[other] Se omiten { $count } columnas ocultas de la hoja «{ $sheet }»: { $names }
    }
warning-hidden_sheets =
    { $count ->
        [one] Se omite { $count } hoja oculta: { $names }
       *[other] Se omiten { $count } hojas ocultas: { $names }
    }
warning-all_sheets_hidden = Todas las hojas con contenido están ocultas: muestra una para que se pueda leer.
warning-unread_key = La clave «{ $key }» no se lee como paneles.
warning-unread_variable = La variable «{ $key }» del programa no se lee como paneles.
warning-parallel_lists = Las listas igual de largas se leen como columnas de una misma tabla.
warning-columns_as_lists = Cada columna se lee como una lista de respuestas, con su categoría arriba.
warning-rows_as_lists = Cada fila se lee como una lista de respuestas, con su categoría al principio.
warning-every_cell = Cada celda se lee como una respuesta.
warning-side_by_side =
    { $count ->
        [one] Cada grupo de { $count } columna se lee como una tabla aparte.
       *[other] Cada grupo de { $count } columnas se lee como una tabla aparte.
    }
warning-stanzas =
    { $count ->
        [one] Cada grupo de { $count } línea se lee como un panel.
       *[other] Cada grupo de { $count } líneas se lee como un panel.
    }
warning-blocks = Las líneas que hay entre dos vacías se leen como un panel.
warning-headings_as_answers = Cada título se lee como una respuesta, y lo que tiene debajo, como su pista.
warning-riddles = Cada bloque de líneas se lee como una respuesta y su pista.
warning-questions = Cada pregunta se lee con las líneas que tiene debajo.
warning-numbered_answers = Cada pregunta se lee con la respuesta que lleva su número.
warning-html = Las celdas se leen como HTML y se omiten sus etiquetas.
warning-word_notes = Se omiten la clase de palabra y la pronunciación que siguen a una palabra, como (n.).
warning-more = Hay más avisos de los que caben en la lista.

skip-no_answer = la respuesta está vacía: no tiene letras
skip-no_letters = la respuesta no tiene letras del alfabeto de este idioma
skip-long_answer =
    { $max ->
        [one] la respuesta es demasiado larga: más de { $max } casilla
       *[other] la respuesta es demasiado larga: más de { $max } casillas
    }
skip-long_category =
    { $max ->
        [one] la categoría es demasiado larga: más de { $max } carácter
       *[other] la categoría es demasiado larga: más de { $max } caracteres
    }
skip-long_clue =
    { $max ->
        [one] la pista es demasiado larga: más de { $max } carácter
       *[other] la pista es demasiado larga: más de { $max } caracteres
    }
skip-control = contiene un carácter de control
skip-garbled = hay una letra ilegible: prueba otra codificación
skip-repeat = repite la fila { $row }
skip-repeat_of_sheet = repite la fila { $row } de { $sheet }
skip-title = un título encima de la lista
skip-title_above_header = un título encima de la cabecera
skip-header_again = la cabecera otra vez
skip-heading = un título
skip-category_heading = un título, leído como categoría de las filas de abajo
skip-index_letter = una letra que hace de título
skip-empty_category = una categoría sin respuestas
skip-no_heading = no está bajo ningún título
skip-unplayable_heading = bajo un título que no es una respuesta
skip-no_riddle = una línea sin adivinanza
skip-divider = una línea de separación
skip-comment = un comentario
skip-remark = una observación entre los elementos de una lista
skip-blank_to_fill = una línea para rellenar
skip-around_table = texto alrededor de una tabla
skip-notes_sheet = en una hoja de anotaciones
skip-unlike = no se parece a los paneles del resto del archivo
