operator-title = Administração
operator-lead = Cuide deste Parlour e de quem joga nele.
operator-parts = Partes desta página
operator-tab-now = Agora
operator-tab-players = Jogadores
operator-tab-class = Nova turma
operator-tab-settings = Ajustes
operator-tab-log = Registro
operator-closed = Esta página é para quem administra este Parlour
operator-closed-laptop = Para administrar, inicie o Parlour de novo no computador dele. Ele abre um navegador com esta página.
operator-closed-server = Se for você, entre com a conta que tem acesso à administração.
operator-link-dead = Este link expirou ou já foi usado
operator-cancel = Cancelar

now-phones = Celulares
now-phones-at = Escaneie o código ou abra { $address }
now-phones-stop = Bloquear celulares
now-phones-stop-ask = Desconectar todos os celulares? As partidas ficam guardadas, e os relógios continuam correndo.
now-phones-help = Se um celular não conseguir abrir
now-phones-help-1 = Conecte o celular ao mesmo Wi-Fi deste computador e desative os dados móveis.
now-phones-help-2 = Permita o Parlour no firewall deste computador. No Windows, marque as redes privadas e as públicas.
now-phones-help-3 = O Wi-Fi de escolas, de hotéis e para visitantes costuma isolar os aparelhos. Nesse caso, conecte todos ao ponto de acesso de um celular. O código se atualiza sozinho.
now-phones-fixed = Só este computador pode abrir este Parlour. Para permitir celulares, inicie-o sem nenhum comando ou com { $command }
now-here = Aqui agora
now-rooms = Em jogo
now-rooms-none = Ninguém está jogando. As partidas, os quizzes e os torneios aparecem aqui.
room-kind-match = Partida
room-kind-party = Festa
room-kind-quiz = Quiz
room-kind-tournament = Torneio
room-in_lobby = no salão
room-since = Desde { $time }
room-host = { $name } (organiza)
room-you = { $name } (você)
room-others = e mais { $count }
room-unlist = Tirar do salão
room-end = Encerrar
room-end-named = Encerrar { $name }
room-end-match = Encerrar esta partida de { $name }? Ninguém vence, e não dá para retomá-la.
room-end-quiz = Encerrar { $name }? Ninguém mais pode responder. O anfitrião fica com o relatório.
room-end-tournament = Encerrar { $name }? As partidas em andamento são canceladas, e a classificação fica definitiva.

people-search = Procurar jogador ou visitante
people-none = Ninguém tem isso no nome.
people-here = aqui agora
people-account = conta
people-banned = sem acesso
people-operator = administra
people-you = você
people-since = Primeira visita: { $time }
people-screen_name = Nome de exibição: { $name }
people-name = Novo nome
people-name-hint = A pessoa não pode voltar ao nome antigo. Se reaparecer como visitante, você pode bani-la.
people-name-hint-account = A pessoa passa a entrar com o novo nome e não pode usar outro.
people-rename = Renomear
people-renamed = O nome agora é { $name }.
people-release = Deixar escolher o nome de novo
people-released = A pessoa já pode escolher o próprio nome de novo.
people-ban = Banir
people-ban-ask = Banir { $name }? A pessoa é desconectada e desiste das partidas.
people-shut_out = Pessoa banida. O navegador dela está bloqueado, mas outros não: tranque a sala para que ela não volte.
people-unban = Deixar voltar
people-unbanned = A pessoa pode voltar.
people-reset = Nova senha
people-reset-ask = Dar uma nova senha a { $name }? A pessoa é desconectada. Os programas dela continuam funcionando.
people-delete = Apagar
people-delete-ask = Apagar { $name } de vez, com seus enigmas, quizzes e índices?

class-title = Contas para uma turma
class-lead = Cada nome recebe uma conta e um cartão com a senha, para imprimir e recortar.
class-paste = Cole ou escreva os nomes, um por linha, ou solte um arquivo aqui
class-read = Conferir os nomes
class-choose = Escolher arquivo
class-status-numbered = ganhou um número, pois o nome se repete
class-status-taken = já tem conta: se for outra pessoa, acrescente uma inicial
class-status-too_long = nome longo demais: encurte acima
class-status-unusable = não serve como nome: corrija acima
class-status-left_out = não parece um nome
class-make =
    { $count ->
        [1] Criar 1 conta
       *[other] Criar { $count } contas
    }
class-none = Não há nenhum nome novo aqui. Se um cartão se perdeu, procure o jogador e dê uma nova senha.
class-making =
    { $count ->
        [1] { $count } conta criada até agora.
       *[other] { $count } contas criadas até agora.
    }
class-taken = Alguém acabou de criar conta como { $names }, por isso não há cartão.

cards-title =
    { $count ->
        [1] { $count } cartão
       *[other] { $count } cartões
    }
cards-once =
    { $count ->
        [1] Imprima ou anote agora. A senha não aparece de novo.
       *[other] Imprima agora. As senhas não aparecem de novo.
    }
cards-no_address = Os celulares ainda não podem entrar, por isso os cartões não têm endereço.
cards-print = Imprimir
cards-done = Pronto
cards-done-ask = Descartar os cartões sem imprimir? As senhas não podem ser mostradas de novo.
cards-discard = Descartar
cards-go = Abra { $address } e toque em Entrar.
cards-go-any = Abra o Parlour e toque em Entrar.

settings-title = Opções
switch-sign_up = Qualquer pessoa pode criar conta
switch-sign_up-hint = Se desativar, os visitantes ainda jogam, e você ainda pode adicionar uma turma.
switch-lobby = Salão público
switch-lobby-hint = Se desativar, as pessoas só se encontram por link, código ou convite.
switch-name_filter = Recusar nomes ofensivos
switch-name_filter-hint = Barra os mais óbvios, daqui em diante. Se um nome verdadeiro for recusado, você pode dá-lo à pessoa.
switch-phones = Permitir celulares
switch-fixed = Isto foi definido ao iniciar o Parlour.
switch-saved = Salvo.
backup-title = Cópias de segurança
backup-last = A última cópia diária foi feita em { $time }.
backup-none = Ainda não foi feita nenhuma cópia diária.
backup-off = Este servidor não faz cópia diária.
backup-kept =
    { $most ->
        [1] A última fica em { $folder }
       *[other] As últimas { $most } ficam em { $folder }
    }
backup-failed = A última tentativa falhou: { $failure }
backup-download = Baixar uma cópia
backup-private = Ela contém as partidas, as notas e os e-mails de todos, por isso não a mostre a ninguém.

log-empty = Nada foi feito ainda. Tudo o que a administração faz aparece aqui por um ano.
log-shell = { $name } (no terminal)
log-shell-unnamed = Alguém no terminal
log-use_link = { $who } iniciou o Parlour e passou a administrá-lo naquele navegador
log-promote = { $who } deu a { $name } acesso à administração
log-demote = { $who } tirou de { $name } o acesso à administração
log-add_account = { $who } criou uma conta para { $name }
log-rename = { $who } mudou o nome de { $name } para { $new_name }
log-release_name = { $who } deixou { $name } escolher o nome de novo
log-ban = { $who } baniu { $name }
log-unban = { $who } deixou { $name } voltar
log-delete = { $who } apagou { $name }
log-reset_password = { $who } deu uma nova senha a { $name }
log-end_match = { $who } encerrou uma partida de { $name }
log-end_quiz = { $who } encerrou o quiz { $name }
log-end_tournament = { $who } encerrou o torneio { $name }
log-unlist = { $who } tirou do salão uma partida de { $name }
log-switch_on = { $who } ativou “{ $switch }”
log-switch_off = { $who } desativou “{ $switch }”
log-download_backup = { $who } baixou uma cópia de segurança
