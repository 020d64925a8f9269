field-name = Nome
field-password = Senha
field-present_password = Senha atual
field-new_password = Nova senha
password-hint =
    { $count ->
        [1] Pelo menos { $count } caractere.
       *[other] Pelo menos { $count } caracteres.
    }

enter-in = Entrar
enter-in-lead = Que bom ter você de volta à mesa.
enter-closed = Este servidor não aceita novas contas. Jogue como visitante ou fale com quem o administra.
enter-in-leaves = Você tem partidas como visitante. Se entrar numa conta, elas ficam para trás, sem volta. Para ficar com elas, crie uma conta.
enter-in-leaves-operator = Este navegador é o da administração. Se entrar numa conta, você perde esse acesso e tudo o que está organizando. Para testar o cartão de um aluno, use uma janela anônima.
enter-in-leaves-packs = Você tem pacotes de enigmas como visitante. Se entrar numa conta, eles ficam para trás. Para ficar com eles, crie uma conta ou exporte-os antes.
enter-in-leaves-quizzes = Você tem quizzes como visitante. Se entrar numa conta, eles e os relatórios ficam para trás. Para ficar com eles, crie uma conta.
enter-up = Criar uma conta
enter-up-lead = Jogue em qualquer aparelho, receba convites pelo nome e ganhe um índice de força.
enter-up-keeps = As partidas que você tem como visitante continuam suas.
enter-up-keeps-packs = Seus pacotes de enigmas continuam seus.
enter-up-keeps-quizzes = Seus quizzes e relatórios continuam seus.
enter-up-name = É por ele que os outros convidam você. Não dá para mudar depois.
enter-up-email = E-mail (opcional)
enter-up-email-hint = Para saber quando é a sua vez e para redefinir a senha. Ninguém mais o vê.
enter-up-screen_name = Nome de exibição (opcional)
enter-up-submit = Criar conta
enter-to-in = Voltar à tela de entrada
enter-to-up = Primeira vez? Crie uma conta
enter-to-forgot = Esqueceu a senha?
enter-forgot = Esqueceu a senha?
enter-forgot-lead = Se a sua conta tem um e-mail confirmado, você recebe um link para entrar de novo.
enter-forgot-who = Nome ou e-mail
enter-forgot-submit = Enviar o link
enter-forgot-sent = Se essa conta tem um e-mail confirmado, o link está a caminho. Ele vale por uma hora.
enter-forgot-otherwise = Sem e-mail confirmado, peça uma nova senha a quem administra este servidor.
enter-forgot-operator = Fale com quem administra este servidor. Essa pessoa pode dar uma nova senha a você.
enter-done = Boas-vindas, { $name }
enter-done-confirm = Para receber mensagens em { $email }, abra o link do e-mail de confirmação.
enter-continue = Continuar

account-title = Sua conta
account-lead = Você entrou como { $name }.
account-guest = Você está jogando como visitante, só neste navegador.
account-profile = Seu perfil
account-sign_out = Sair
account-saved = Salvo.
account-screen_name = Nome de exibição
account-screen_name-hint = Aparece ao lado do seu nome no perfil e na lista dos melhores.
account-screen_name-save = Salvar este nome
account-bot = Marca de robô
account-bot-text = Um programa jogou com este nome, por isso todos veem esta marca ao lado dele.
account-bot-remove = Tirar a marca
account-bot-removed = A marca foi tirada. Ela volta se um programa jogar por você outra vez.
account-public = O que os outros veem
account-password = Senha
account-password-save = Mudar a senha
account-password-saved = Senha alterada. Seus outros aparelhos saíram da conta.
account-password-revoke = Revogar também minhas chaves de API, caso mais alguém soubesse a senha
account-password-saved-revoked = Senha alterada. Seus outros aparelhos saíram da conta, e suas chaves de API foram revogadas.

mail-title = E-mail
mail-address = Endereço de e-mail
mail-address-hint = Ninguém mais o vê. Deixe em branco para não receber nada.
mail-password = Sua senha, para mudar o endereço
mail-save = Salvar endereço
mail-none = Adicione um endereço para saber quando é a sua vez e para redefinir uma senha perdida.
mail-confirmed = O endereço { $email } está confirmado.
mail-unconfirmed = O endereço { $email } ainda não foi confirmado. Ele não recebe mais nada até você abrir o link do e-mail de confirmação. Se você já usou este endereço, o link recebido naquela época volta a funcionar.
mail-waiting = Ainda não foi enviada a { $email } nenhuma confirmação desta conta. Cada endereço recebe uma por dia, e a sua será enviada em { $time }.
mail-unsent = O endereço { $email } não está confirmado e não tem nenhuma confirmação válida. Veja se está bem escrito.
mail-send = Pedir confirmação
mail-resend = Reenviar a confirmação
mail-resent = Está a caminho.
mail-subscribe = Quero avisos da minha vez e de convites, e um lembrete diário
mail-subscribed = Estes e-mails estão ativados.
mail-unsubscribed = Estes e-mails estão desativados.
mail-unused = Este servidor não envia e-mails, mas ainda guarda o endereço { $email }.
mail-remove = Remover o endereço
mail-removed = O endereço foi removido.

tokens-title = Chaves de API
tokens-lead = Com uma chave, um programa pode jogar em seu nome.
tokens-label = Para que vai servir?
tokens-make = Criar chave
tokens-secret = Sua nova chave
tokens-once = Copie agora. Ela não aparece de novo.
tokens-copy = Copiar
tokens-copy_by_hand = A chave está selecionada. É só copiar.
tokens-made = criada em { $date }
tokens-revoke = Revogar
tokens-revoke-named = Revogar { $label }
tokens-revoke-ask = Revogar { $label }? Um programa que use esta chave deixa de funcionar.
tokens-keep = Manter

data-title = Seus dados
data-lead = Um só arquivo com seu perfil, seus enigmas, seus resultados e todas as jogadas das suas partidas.
data-download = Baixar meus dados
data-delete = Apagar minha conta
data-delete-guest = Apagar meus dados
data-delete-warning = Não dá para desfazer. Você desiste das partidas em andamento, perde os pacotes de enigmas, perde os quizzes com todas as notas e sai da lista dos melhores. Seus adversários mantêm o histórico, sem o seu nome.
data-delete-confirm = Apagar de vez

reset-title = Escolha uma nova senha
reset-lead = Seus outros aparelhos saem da conta, e suas chaves de API são revogadas.
reset-submit = Salvar e entrar
reset-done = Sua senha foi alterada
reset-done-text = Você entrou como { $name }.
reset-again = Pedir um novo link
confirm-title = Confirme seu endereço
confirm-lead = Assim o Parlour pode avisar quando é a sua vez e ajudar se você perder a senha.
confirm-submit = Confirmar
confirm-done = Seu endereço está confirmado
confirm-done-text = Você pode desativar os e-mails na página da sua conta.
unsubscribe-title = Parar os e-mails do Parlour?
unsubscribe-lead = Você deixa de receber os avisos da sua vez, os convites e o lembrete diário.
unsubscribe-submit = Não receber
unsubscribe-done = Os e-mails foram desativados
unsubscribe-done-text = Você pode reativar os e-mails na página da sua conta.

keep-title = Não perca seus pacotes
keep-title-quizzes = Não perca seus quizzes
keep-lead = Você é visitante, então só um cookie neste navegador sabe que eles são seus.
recovery-title = Link de recuperação
recovery-lead = Ele leva seus pacotes, quizzes e partidas para qualquer navegador.
recovery-make = Criar link de recuperação
recovery-link = Seu link de recuperação
recovery-secret = Guarde em segredo: quem abrir o link passa a ser você.
recovery-replace-ask = Você já tem um link de recuperação. Se criar outro, o antigo deixa de funcionar.
recovery-replace = Criar outro link
recovery-keep = Manter o antigo
recover-title = Recupere seus pacotes
recover-lead = Com este link, você entra no perfil de visitante que o criou.
recover-replaces = Aqui você joga como { $name }. Se o link for de outro perfil de visitante, a sessão de { $name } termina.
recover-leaves = Aqui você joga como { $name }. Se o link for de outro perfil de visitante, a sessão de { $name } termina e essas partidas ficam para trás.
recover-bring =
    { $count ->
        [1] Levar o pacote que tenho aqui
       *[other] Levar os { $count } pacotes que tenho aqui
    }
recover-bring-quizzes = Levar os quizzes e os pacotes que eu tiver aqui
recover-bring-hint = Qualquer pessoa com este link pode abrir o que você levar.
recover-leave-ask =
    { $count ->
        [1] Deixar seu pacote para trás? Só um link de recuperação criado aqui antes leva de volta a ele.
       *[other] Deixar { $count } pacotes para trás? Só um link de recuperação criado aqui antes leva de volta a eles.
    }
recover-leave-ask-quizzes = Deixar para trás seus quizzes, relatórios e pacotes? Só um link de recuperação criado aqui antes leva de volta a eles.
recover-leave = Deixar para trás
recover-stay = Voltar
recover-submit = Continuar com esse perfil
