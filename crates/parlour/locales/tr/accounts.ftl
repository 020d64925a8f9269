field-name = Ad
field-password = Şifre
field-present_password = Şimdiki şifre
field-new_password = Yeni şifre
password-hint = En az { $count } karakter.

enter-in = Giriş yap
enter-in-lead = Masaya yeniden hoş geldin.
enter-closed = Bu sunucuda yeni hesap açılmıyor. Misafir olarak oyna ya da site sorumlusuna sor.
enter-in-leaves = Misafir olarak oynadığın maçlar var. Bir hesaba girersen onlara bir daha ulaşamazsın. Kaybetmemek için yeni bir hesap aç.
enter-in-leaves-operator = Bu tarayıcı site sorumlusuna ait. Giriş yaparsan bu yetkiyi ve yönettiğin her şeyi bırakmış olursun. Bir öğrencinin kartını denemek için gizli pencere kullan.
enter-in-leaves-packs = Misafir olarak hazırladığın bulmaca paketleri var. Bir hesaba girersen geride kalırlar. Kaybetmemek için yeni bir hesap aç ya da önce paketlerini CSV olarak indir.
enter-in-leaves-quizzes = Misafir olarak hazırladığın testler var. Bir hesaba girersen raporlarıyla birlikte geride kalırlar. Kaybetmemek için yeni bir hesap aç.
enter-up = Hesap aç
enter-up-lead = Her cihazdan oyna, adınla davet al, reyting kazan.
enter-up-keeps = Misafir olarak oynadığın maçlar sende kalır.
enter-up-keeps-packs = Bulmaca paketlerin sende kalır.
enter-up-keeps-quizzes = Testlerin ve raporları sende kalır.
enter-up-name = Başkaları seni bu adla davet eder. Sonradan değiştirilemez.
enter-up-email = E-posta (isteğe bağlı)
enter-up-email-hint = Sıran gelince haber almak ve şifreni sıfırlamak için. Başka kimse görmez.
enter-up-screen_name = Takma ad (isteğe bağlı)
enter-up-submit = Kaydol
enter-to-in = Girişe dön
enter-to-up = Yeni misin? Hesap aç
enter-to-forgot = Şifreni mi unuttun?
enter-forgot = Şifreni mi unuttun?
enter-forgot-lead = Hesabında onaylı bir adres varsa e-postayla gelen bağlantıyla yeniden girebilirsin.
enter-forgot-who = Ad ya da e-posta
enter-forgot-submit = Bağlantı gönder
enter-forgot-sent = Bu hesabın onaylı bir adresi varsa bağlantı yola çıktı. Bir saat geçerli.
enter-forgot-otherwise = Onaylı adresin yoksa site sorumlusundan şifreni sıfırlamasını iste.
enter-forgot-operator = Site sorumlusundan şifreni sıfırlamasını iste. Sana yeni bir şifre verebilir.
enter-done = Hoş geldin, { $name }
enter-done-confirm = { $email } adresine e-posta gelmesi için onay e-postasındaki bağlantıyı aç.
enter-continue = Devam

account-title = Hesabın
account-lead = { $name } olarak giriş yaptın.
account-guest = Misafir olarak, yalnızca bu tarayıcıda oynuyorsun.
account-profile = Profilin
account-sign_out = Çıkış yap
account-saved = Kaydedildi.
account-screen_name = Takma ad
account-screen_name-hint = Profilinde ve sıralamada adının yanında görünür.
account-screen_name-save = Takma adı kaydet
account-bot = Bot işareti var
account-bot-text = Bu adla bir program oynadığı için herkes adının yanında bu işareti görüyor.
account-bot-remove = İşareti kaldır
account-bot-removed = İşaret kaldırıldı. Senin yerine yine bir program oynarsa geri gelir.
account-public = Herkesin gördüğü
account-password = Şifre
account-password-save = Şifreyi değiştir
account-password-saved = Değiştirildi. Diğer cihazlarından çıkış yapıldı.
account-password-revoke = Şifreyi başkası biliyor olabilir, API anahtarlarımı da iptal et
account-password-saved-revoked = Değiştirildi. Diğer cihazlarından çıkış yapıldı, API anahtarların iptal edildi.

mail-title = E-posta
mail-address = E-posta adresi
mail-address-hint = Başka kimse görmez. Hiç e-posta istemiyorsan boş bırak.
mail-password = Adresi değiştirmek için şifren
mail-save = Adresi kaydet
mail-none = Sıran gelince haber almak ve unuttuğun şifreyi sıfırlamak için bir adres ekle.
mail-confirmed = { $email } onaylandı.
mail-unconfirmed = { $email } henüz onaylanmadı. Onay e-postasındaki bağlantıyı açana kadar başka bir şey gönderilmez. Bu adresi daha önce kullandıysan o zaman gelen bağlantı yine geçerli.
mail-waiting = Bu hesap için { $email } adresine henüz onay e-postası gitmedi. Bir adrese günde bir tane gider. Seninkinin gönderileceği zaman: { $time }.
mail-unsent = { $email } onaylı değil, geçerli bir onay bağlantısı da yok. Doğru yazıldığından emin ol.
mail-send = Onay e-postası iste
mail-resend = Onayı yeniden gönder
mail-resent = Yola çıktı.
mail-subscribe = Sıramı ve davetlerimi haber ver, her gün hatırlatma gönder
mail-subscribed = Bu e-postalar açık.
mail-unsubscribed = Bu e-postalar kapalı.
mail-unused = Bu sunucu e-posta göndermiyor ama { $email } adresi hâlâ kayıtlı.
mail-remove = Adresi kaldır
mail-removed = Adres kaldırıldı.

tokens-title = API anahtarları
tokens-lead = Anahtar, bir programın senin adına oynamasını sağlar.
tokens-label = Ne için?
tokens-make = Anahtar oluştur
tokens-secret = Yeni anahtarın
tokens-once = Şimdi kopyala. Bir daha gösterilmez.
tokens-copy = Kopyala
tokens-copy_by_hand = Anahtar seçildi. Oradan kopyala.
tokens-made = oluşturma: { $date }
tokens-revoke = İptal et
tokens-revoke-named = İptal et: { $label }
tokens-revoke-ask = { $label } iptal edilsin mi? Onu kullanan program artık çalışmaz.
tokens-keep = Kalsın

data-title = Verilerin
data-lead = Profilin, bulmacaların, sonuçların ve maçlarındaki her hamle tek dosyada.
data-download = Verilerimi indir
data-delete = Hesabımı sil
data-delete-guest = Verilerimi sil
data-delete-warning = Bu geri alınamaz. Süren maçlarını terk etmiş olursun, bulmaca paketlerin ve bütün puanlarıyla testlerin silinir, sıralamadan çıkarsın. Rakiplerinin maç geçmişi kalır ama adın görünmez.
data-delete-confirm = Tamamen sil

reset-title = Yeni bir şifre seç
reset-lead = Diğer cihazlarından çıkış yapılır ve API anahtarların iptal edilir.
reset-submit = Kaydet ve gir
reset-done = Şifren değişti
reset-done-text = { $name } olarak giriş yaptın.
reset-again = Yeni bağlantı iste
confirm-title = Adresini onayla
confirm-lead = Böylece Parlour sıran gelince haber verir, şifreni unutursan yardım eder.
confirm-submit = Onayla
confirm-done = Adresin onaylandı
confirm-done-text = E-postaları hesap sayfandan kapatabilirsin.
unsubscribe-title = Parlour e-postaları kapatılsın mı?
unsubscribe-lead = Sıra ve davet e-postaları da günlük hatırlatma da artık gelmez.
unsubscribe-submit = Artık gönderme
unsubscribe-done = E-postalar kapatıldı
unsubscribe-done-text = E-postaları hesap sayfandan yeniden açabilirsin.

keep-title = Paketlerini güvenceye al
keep-title-quizzes = Testlerini güvenceye al
keep-lead = Misafir olduğun için bunların sana ait olduğunu yalnızca bu tarayıcıdaki bir çerez biliyor.
recovery-title = Kurtarma bağlantısı
recovery-lead = Paketlerini, testlerini ve maçlarını istediğin tarayıcıya getirir.
recovery-make = Kurtarma bağlantısı al
recovery-link = Kurtarma bağlantın
recovery-secret = Gizli bir yerde sakla: kim açarsa senin yerine geçer.
recovery-replace-ask = Zaten bir kurtarma bağlantın var. Yenisini alırsan eskisi çalışmaz.
recovery-replace = Yeni bağlantı al
recovery-keep = Eskisi kalsın
recover-title = Paketlerine yeniden kavuş
recover-lead = Bu bağlantıyla, onu oluşturan misafir olarak giriş yaparsın.
recover-replaces = Burada { $name } olarak oynuyorsun. Bağlantı başka bir misafire aitse { $name } çıkış yapmış olur.
recover-leaves = Burada { $name } olarak oynuyorsun. Bağlantı başka bir misafire aitse { $name } çıkış yapmış olur ve maçları geride kalır.
recover-bring =
    { $count ->
        [1] Buradaki paketimi de getir
       *[other] Buradaki { $count } paketimi de getir
    }
recover-bring-quizzes = Buradaki testlerimi ve varsa paketlerimi de getir
recover-bring-hint = Bu bağlantı kimde varsa getirdiklerini açabilir.
recover-leave-ask =
    { $count ->
        [1] Paketin geride kalsın mı? Ona yalnızca burada önceden alınmış bir kurtarma bağlantısıyla dönebilirsin.
       *[other] { $count } paketin geride kalsın mı? Onlara yalnızca burada önceden alınmış bir kurtarma bağlantısıyla dönebilirsin.
    }
recover-leave-ask-quizzes = Testlerin, raporları ve varsa paketlerin geride kalsın mı? Onlara yalnızca burada önceden alınmış bir kurtarma bağlantısıyla dönebilirsin.
recover-leave = Geride bırak
recover-stay = Geri dön
recover-submit = O misafir olarak devam et
