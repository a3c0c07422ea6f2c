<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="id_ID">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Lianliankan</source>
        <translation>Tentang Lianliankan</translation>
    </message>
    <message>
        <source>Licences…</source>
        <translation>Lisensi…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Tutup</translation>
    </message>
    <message>
        <source>Version %1</source>
        <extracomment>%1 is a version number such as 1.2.0.</extracomment>
        <translation>Versi %1</translation>
    </message>
    <message>
        <source>A game of joining pairs, in which every board can be won. Its code, art and music are free under the MIT licence. It is made with Rust and Qt.</source>
        <translation>Permainan mencocokkan pasangan ubin, dan setiap papannya bisa dimenangkan. Kode, gambar, dan musiknya bebas dipakai dengan lisensi MIT. Dibuat dengan Rust dan Qt.</translation>
    </message>
    <message>
        <source>Qt is used under the GNU LGPL, version 3. Its source is at %1.</source>
        <extracomment>%1 is a web address.</extracomment>
        <translation>Qt digunakan dengan lisensi GNU LGPL versi 3. Kode sumbernya ada di %1.</translation>
    </message>
</context>
<context>
    <name>Actions</name>
    <message>
        <source>This does not work in a review. Choose Play From Here or Back first.</source>
        <translation>Ini tidak bisa dipakai saat meninjau. Pilih dulu Main dari Sini atau Kembali.</translation>
    </message>
    <message>
        <source>This works only on a board of tiles.</source>
        <translation>Ini hanya bisa dipakai di papan ubin.</translation>
    </message>
    <message>
        <source>Choose Learn to Play or Skip first.</source>
        <translation>Pilih dulu Belajar Main atau Lewati.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>Permainan sedang dijeda.</translation>
    </message>
    <message>
        <source>This level is cleared. Go on to the next one first.</source>
        <translation>Level ini sudah tuntas. Lanjutkan dulu ke level berikutnya.</translation>
    </message>
    <message>
        <source>This game is over.</source>
        <translation>Permainan ini sudah usai.</translation>
    </message>
    <message>
        <source>This works only during a round.</source>
        <translation>Ini hanya bisa dipakai selama ronde.</translation>
    </message>
    <message>
        <source>You are watching this round.</source>
        <translation>Kamu sedang menonton ronde ini.</translation>
    </message>
    <message>
        <source>New</source>
        <extracomment>A command that starts a new game, or a new shape in the editor.</extracomment>
        <translation>Baru</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>A command that goes to the home page.</extracomment>
        <translation>Beranda</translation>
    </message>
    <message>
        <source>You are on the home page already.</source>
        <translation>Kamu sudah di beranda.</translation>
    </message>
    <message>
        <source>Restart Board</source>
        <extracomment>A command that begins the same board again.</extracomment>
        <translation>Mulai Ulang Papan</translation>
    </message>
    <message>
        <source>Only a Free Play or Daily board can be restarted.</source>
        <translation>Hanya papan Main Bebas dan Harian yang bisa dimulai ulang.</translation>
    </message>
    <message>
        <source>Save</source>
        <extracomment>A command that saves the game.</extracomment>
        <translation>Simpan</translation>
    </message>
    <message>
        <source>This game has no Save.</source>
        <translation>Mode ini tanpa fitur Simpan.</translation>
    </message>
    <message>
        <source>Load</source>
        <extracomment>A command that loads the saved game.</extracomment>
        <translation>Muat</translation>
    </message>
    <message>
        <source>Resume</source>
        <extracomment>A command that ends a pause.</extracomment>
        <translation>Lanjutkan</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>A command that pauses the game.</extracomment>
        <translation>Jeda</translation>
    </message>
    <message>
        <source>A puzzle has no clock, so take your time.</source>
        <translation>Teka-teki tidak dibatasi waktu, jadi santai saja.</translation>
    </message>
    <message>
        <source>A round with other players cannot be paused.</source>
        <translation>Ronde dengan pemain lain tidak bisa dijeda.</translation>
    </message>
    <message>
        <source>No game is running, so there is nothing to pause.</source>
        <translation>Tidak ada permainan berjalan yang bisa dijeda.</translation>
    </message>
    <message>
        <source>Hall of Fame</source>
        <translation>Daftar Juara</translation>
    </message>
    <message>
        <source>Recent Boards</source>
        <extracomment>A command that lists the boards last played.</extracomment>
        <translation>Papan Terakhir</translation>
    </message>
    <message>
        <source>Gallery</source>
        <extracomment>The page of the pictures that the player has earned.</extracomment>
        <translation>Galeri</translation>
    </message>
    <message>
        <source>You are in the gallery already.</source>
        <translation>Kamu sudah di galeri.</translation>
    </message>
    <message>
        <source>Shape Editor</source>
        <extracomment>The page on which the player draws a board&apos;s shape.</extracomment>
        <translation>Editor Bentuk</translation>
    </message>
    <message>
        <source>Editor</source>
        <extracomment>The toolbar&apos;s short name for the Shape Editor.</extracomment>
        <translation>Editor</translation>
    </message>
    <message>
        <source>You are in the Shape Editor already.</source>
        <translation>Kamu sudah di Editor Bentuk.</translation>
    </message>
    <message>
        <source>Shape for Classic…</source>
        <translation>Bentuk untuk Klasik…</translation>
    </message>
    <message>
        <source>Copy Board Code</source>
        <translation>Salin Kode Papan</translation>
    </message>
    <message>
        <source>This board has no board code.</source>
        <translation>Papan ini tidak punya kode.</translation>
    </message>
    <message>
        <source>Copy Result</source>
        <extracomment>A command that copies the player&apos;s time, to send to a friend.</extracomment>
        <translation>Salin Hasil</translation>
    </message>
    <message>
        <source>Clear a Free Play or Daily board first. Then its result can be copied.</source>
        <translation>Tuntaskan dulu papan Main Bebas atau Harian, baru hasilnya bisa disalin.</translation>
    </message>
    <message>
        <source>Play Board Code…</source>
        <translation>Mainkan Kode Papan…</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>A command that closes the program.</extracomment>
        <translation>Keluar</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A command that shows a good move.</extracomment>
        <translation>Petunjuk</translation>
    </message>
    <message>
        <source>Hint works only on your turn in Gomoku.</source>
        <translation>Di Gomoku, Petunjuk hanya ada saat giliranmu.</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <extracomment>A command that mixes the tiles.</extracomment>
        <translation>Acak</translation>
    </message>
    <message>
        <source>A puzzle cannot be shuffled.</source>
        <translation>Teka-teki tidak bisa diacak.</translation>
    </message>
    <message>
        <source>Bomb</source>
        <extracomment>A noun: an item that removes a pair.</extracomment>
        <translation>Bom</translation>
    </message>
    <message>
        <source>Freeze</source>
        <extracomment>An item that stops the clock for a while.</extracomment>
        <translation>Pembeku</translation>
    </message>
    <message>
        <source>Mirror</source>
        <extracomment>An item that flips a rival&apos;s board.</extracomment>
        <translation>Cermin</translation>
    </message>
    <message>
        <source>Fog</source>
        <extracomment>An item that hides a rival&apos;s tiles.</extracomment>
        <translation>Kabut</translation>
    </message>
    <message>
        <source>Extra Tiles</source>
        <extracomment>An item that adds tiles to a rival&apos;s board.</extracomment>
        <translation>Ubin Ekstra</translation>
    </message>
    <message>
        <source>Next Target</source>
        <extracomment>A command that aims at another rival.</extracomment>
        <translation>Ganti Sasaran</translation>
    </message>
    <message>
        <source>Only a Duel with items has targets.</source>
        <translation>Sasaran hanya ada di Duel dengan item.</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>A command that takes the last move back.</extracomment>
        <translation>Urungkan</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Tidak ada yang bisa diurungkan.</translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>A command that makes an undone move again.</extracomment>
        <translation>Ulangi</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Tidak ada yang bisa diulangi.</translation>
    </message>
    <message>
        <source>Back to Winnable</source>
        <extracomment>A command that undoes moves until the board can be cleared.</extracomment>
        <translation>Ke Posisi Menang</translation>
    </message>
    <message>
        <source>Can I Still Win?</source>
        <translation>Masih Bisa Menang?</translation>
    </message>
    <message>
        <source>Can I Win?</source>
        <extracomment>The toolbar&apos;s short form of &quot;Can I Still Win?&quot;</extracomment>
        <translation>Bisa Menang?</translation>
    </message>
    <message>
        <source>“Can I Still Win?” is for Free Play and Daily.</source>
        <translation>“Masih Bisa Menang?” hanya untuk Main Bebas dan Harian.</translation>
    </message>
    <message>
        <source>Show Open Pairs</source>
        <extracomment>A switch that shows how many pairs can be joined now.</extracomment>
        <translation>Lihat Pasangan Terbuka</translation>
    </message>
    <message>
        <source>Open pairs are shown only where no record or star is at stake, as in relaxed Classic.</source>
        <translation>Pasangan terbuka hanya tampil jika tidak ada rekor atau bintang yang dipertaruhkan, seperti di Klasik santai.</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A command: look back over a board to see where it was lost.</extracomment>
        <translation>Tinjau</translation>
    </message>
    <message>
        <source>You are in the review already.</source>
        <translation>Kamu sudah di tinjauan.</translation>
    </message>
    <message>
        <source>A board can be reviewed once it has ended.</source>
        <translation>Papan hanya bisa ditinjau setelah permainannya berakhir.</translation>
    </message>
    <message>
        <source>Music</source>
        <extracomment>A switch that turns the music on and off.</extracomment>
        <translation>Musik</translation>
    </message>
    <message>
        <source>Playlist…</source>
        <extracomment>A command that opens the list of music.</extracomment>
        <translation>Daftar Putar…</translation>
    </message>
    <message>
        <source>Playlist</source>
        <extracomment>The toolbar&apos;s name for the list of music.</extracomment>
        <translation>Daftar Putar</translation>
    </message>
    <message>
        <source>Pause Music</source>
        <translation>Jeda Musik</translation>
    </message>
    <message>
        <source>Play Music</source>
        <translation>Putar Musik</translation>
    </message>
    <message>
        <source>Previous Track</source>
        <extracomment>A track is a piece of music.</extracomment>
        <translation>Lagu Sebelumnya</translation>
    </message>
    <message>
        <source>Next Track</source>
        <extracomment>A track is a piece of music.</extracomment>
        <translation>Lagu Berikutnya</translation>
    </message>
    <message>
        <source>Random Order</source>
        <extracomment>A switch that plays the music in random order.</extracomment>
        <translation>Urutan Acak</translation>
    </message>
    <message>
        <source>Repeat the List</source>
        <extracomment>The list is that of the music.</extracomment>
        <translation>Ulangi Semua Lagu</translation>
    </message>
    <message>
        <source>Repeat One Track</source>
        <extracomment>A track is a piece of music.</extracomment>
        <translation>Ulangi Satu Lagu</translation>
    </message>
    <message>
        <source>Do Not Repeat</source>
        <extracomment>The music stops at the end of its list.</extracomment>
        <translation>Jangan Ulangi</translation>
    </message>
    <message>
        <source>Change Music…</source>
        <translation>Ganti Musik…</translation>
    </message>
    <message>
        <source>Change Music</source>
        <translation>Ganti Musik</translation>
    </message>
    <message>
        <source>Play a Folder…</source>
        <extracomment>A command that plays the music in a folder.</extracomment>
        <translation>Putar Folder…</translation>
    </message>
    <message>
        <source>Default Music</source>
        <extracomment>A command that goes back to the game&apos;s own music.</extracomment>
        <translation>Musik Bawaan</translation>
    </message>
    <message>
        <source>The default music is chosen already.</source>
        <translation>Musik bawaan sudah dipilih.</translation>
    </message>
    <message>
        <source>Sound Effects</source>
        <translation>Efek Suara</translation>
    </message>
    <message>
        <source>Show Toolbar</source>
        <translation>Bilah Alat</translation>
    </message>
    <message>
        <source>Tiles and Background…</source>
        <translation>Ubin dan Latar…</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <translation>Layar Penuh</translation>
    </message>
    <message>
        <source>Window</source>
        <extracomment>A toolbar button that leaves the full screen.</extracomment>
        <translation>Jendela</translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation>Preferensi…</translation>
    </message>
    <message>
        <source>Learn to Play</source>
        <translation>Belajar Main</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Cara Bermain</translation>
    </message>
    <message>
        <source>About</source>
        <extracomment>A command that shows the program&apos;s version and licence.</extracomment>
        <translation>Tentang</translation>
    </message>
</context>
<context>
    <name>AddressKind</name>
    <message>
        <source>Wi-Fi</source>
        <translation>Wi-Fi</translation>
    </message>
    <message>
        <source>Cable</source>
        <extracomment>A wired network.</extracomment>
        <translation>Kabel</translation>
    </message>
    <message>
        <source>VPN</source>
        <translation>VPN</translation>
    </message>
    <message>
        <source>Virtual network</source>
        <translation>Jaringan virtual</translation>
    </message>
    <message>
        <source>This computer only</source>
        <translation>Hanya komputer ini</translation>
    </message>
    <message>
        <source>Other network</source>
        <translation>Jaringan lain</translation>
    </message>
</context>
<context>
    <name>AddressRow</name>
    <message>
        <source>The address is copied.</source>
        <translation>Alamat disalin.</translation>
    </message>
    <message>
        <source>Copy %1</source>
        <extracomment>A button. %1 is a network address.</extracomment>
        <translation>Salin %1</translation>
    </message>
</context>
<context>
    <name>AddressesDialog</name>
    <message>
        <source>Addresses of This Room</source>
        <translation>Alamat Ruang Ini</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>A button that closes the dialog.</extracomment>
        <translation>Tutup</translation>
    </message>
    <message>
        <source>Give a friend the address on the network that you share. The likeliest comes first.</source>
        <translation>Beri temanmu alamat di jaringan yang sama-sama kalian pakai. Coba dulu yang paling atas.</translation>
    </message>
</context>
<context>
    <name>AfterWinRow</name>
    <message>
        <source>Watch Replay</source>
        <extracomment>A button that plays the player&apos;s own moves back.</extracomment>
        <translation>Tonton Ulang</translation>
    </message>
</context>
<context>
    <name>ArcadeTab</name>
    <message>
        <source>Eleven levels, and the tiles slide a new way in each.</source>
        <translation>Sebelas level, masing-masing dengan pergeseran ubin yang berbeda.</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Kesulitan</translation>
    </message>
    <message>
        <source>Each level has a countdown, and every match wins a little time.</source>
        <translation>Tiap level dibatasi waktu, dan tiap pencocokan menambah sedikit waktumu.</translation>
    </message>
</context>
<context>
    <name>BackAndRules</name>
    <message>
        <source>Back</source>
        <extracomment>A button that returns to the page before.</extracomment>
        <translation>Kembali</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Aturan</translation>
    </message>
</context>
<context>
    <name>BackgroundChooser</name>
    <message>
        <source>Choose a Background</source>
        <translation>Pilih Latar</translation>
    </message>
</context>
<context>
    <name>BestTimeFigure</name>
    <message>
        <source>New best time!</source>
        <translation>Waktu terbaik baru!</translation>
    </message>
    <message>
        <source>Best time</source>
        <extracomment>A label for the player&apos;s shortest time.</extracomment>
        <translation>Waktu terbaik</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message numerus="yes">
        <source>%n column(s)</source>
        <translation>
            <numerusform>%n kolom</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n baris</numerusform>
        </translation>
    </message>
    <message>
        <source>Board, %1 and %2</source>
        <extracomment>The board&apos;s name for a screen reader. %1 is its width, such as &quot;10 columns&quot;, and %2 its height, such as &quot;8 rows&quot;.</extracomment>
        <translation>Papan, %1 dan %2</translation>
    </message>
    <message>
        <source>Empty</source>
        <extracomment>This is spoken for a cell without a tile.</extracomment>
        <translation>Kosong</translation>
    </message>
</context>
<context>
    <name>BoardChooser</name>
    <message>
        <source>Open a Board</source>
        <translation>Buka Papan</translation>
    </message>
</context>
<context>
    <name>BoardEffects</name>
    <message>
        <source>+%1 s</source>
        <extracomment>%1 is the number of seconds that a match has gained, such as 1.5.</extracomment>
        <translation>+%1 dtk</translation>
    </message>
</context>
<context>
    <name>BoardPreview</name>
    <message>
        <source>Preview of the board</source>
        <translation>Pratinjau papan</translation>
    </message>
</context>
<context>
    <name>BonusLines</name>
    <message>
        <source>Seconds left: %1</source>
        <extracomment>%1 is a number of seconds.</extracomment>
        <translation>Sisa detik: %1</translation>
    </message>
    <message>
        <source>Unused hints: %1</source>
        <extracomment>%1 is a number of hints.</extracomment>
        <translation>Sisa Petunjuk: %1</translation>
    </message>
    <message>
        <source>Unused shuffles: %1</source>
        <extracomment>%1 is a number of shuffles.</extracomment>
        <translation>Sisa Acak: %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is the number of a level.</extracomment>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>Score</source>
        <extracomment>A label for the player&apos;s points.</extracomment>
        <translation>Skor</translation>
    </message>
</context>
<context>
    <name>BrowserDialog</name>
    <message>
        <source>There is no such file.</source>
        <translation>Berkas itu tidak ada.</translation>
    </message>
    <message>
        <source>Waiting for the disk…</source>
        <translation>Menunggu disk…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Batal</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>A verb, on a button.</extracomment>
        <translation>Buka</translation>
    </message>
    <message>
        <source>Choose a folder in the list first.</source>
        <translation>Pilih dulu folder dalam daftar.</translation>
    </message>
    <message>
        <source>Choose a file or a folder in the list first.</source>
        <translation>Pilih dulu berkas atau folder dalam daftar.</translation>
    </message>
    <message>
        <source>Use This Folder</source>
        <translation>Pakai Folder Ini</translation>
    </message>
    <message>
        <source>Parent folder</source>
        <translation>Folder induk</translation>
    </message>
    <message>
        <source>This is the topmost folder.</source>
        <translation>Ini folder paling atas.</translation>
    </message>
    <message>
        <source>Path</source>
        <extracomment>The field that holds the path of a file or a folder.</extracomment>
        <translation>Lokasi</translation>
    </message>
</context>
<context>
    <name>BrowserList</name>
    <message>
        <source>Include %1</source>
        <extracomment>A tick box that adds a file to the choice. %1 is the file&apos;s name.</extracomment>
        <translation>Sertakan %1</translation>
    </message>
    <message>
        <source>Cannot open this folder. %1</source>
        <extracomment>%1 is a whole sentence that gives the cause.</extracomment>
        <translation>Folder ini tidak bisa dibuka. %1</translation>
    </message>
    <message>
        <source>There is nothing to choose in this folder.</source>
        <translation>Tidak ada yang bisa dipilih di folder ini.</translation>
    </message>
</context>
<context>
    <name>Cause</name>
    <message>
        <source>The file is empty.</source>
        <translation>Berkasnya kosong.</translation>
    </message>
    <message>
        <source>It is not UTF-8 text.</source>
        <translation>Isinya bukan teks UTF-8.</translation>
    </message>
    <message>
        <source>It is cut short.</source>
        <translation>Isinya terpotong.</translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON.</source>
        <extracomment>%1 is the number of a line in a file.</extracomment>
        <translation>Baris %1 bukan JSON yang valid.</translation>
    </message>
    <message>
        <source>It does not hold what the game writes there.</source>
        <translation>Isinya bukan yang biasa ditulis permainan ini.</translation>
    </message>
    <message>
        <source>Its value “%1” is wrong or missing.</source>
        <extracomment>%1 is the name of a value in a file.</extracomment>
        <translation>Nilai “%1” di dalamnya salah atau hilang.</translation>
    </message>
    <message>
        <source>It does not exist.</source>
        <extracomment>In all these causes, “it” is the file or the folder that the sentence before has named.</extracomment>
        <translation>Tidak ditemukan.</translation>
    </message>
    <message>
        <source>Permission is denied.</source>
        <translation>Izin ditolak.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Disk penuh.</translation>
    </message>
    <message>
        <source>The disk is read-only.</source>
        <translation>Disk hanya bisa dibaca.</translation>
    </message>
    <message>
        <source>A file is where a folder should be.</source>
        <translation>Ada berkas di tempat yang seharusnya folder.</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>Itu sebuah folder.</translation>
    </message>
    <message>
        <source>Its path is too long.</source>
        <translation>Nama lokasi terlalu panjang.</translation>
    </message>
    <message>
        <source>It is in use.</source>
        <translation>Sedang dipakai.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Memori tidak cukup.</translation>
    </message>
    <message>
        <source>Its drive does not answer.</source>
        <translation>Drive-nya tidak merespons.</translation>
    </message>
    <message>
        <source>The disk or the system reports an error.</source>
        <translation>Disk atau sistem melaporkan kesalahan.</translation>
    </message>
    <message>
        <source>It is not an ordinary file.</source>
        <translation>Itu bukan berkas biasa.</translation>
    </message>
    <message>
        <source>It is larger than %1 MiB.</source>
        <extracomment>%1 is the size that a file may have, such as 16.</extracomment>
        <translation>Ukurannya melebihi %1 MiB.</translation>
    </message>
    <message>
        <source>It is damaged.</source>
        <translation>Isinya rusak.</translation>
    </message>
    <message>
        <source>Neither the game nor ffmpeg knows its format.</source>
        <translation>Formatnya tidak dikenali permainan ini maupun ffmpeg.</translation>
    </message>
    <message>
        <source>The shop has locked it (DRM), so it plays only in the shop’s own app.</source>
        <translation>Tokonya mengunci berkas ini (DRM), jadi hanya bisa diputar di aplikasi toko itu.</translation>
    </message>
    <message>
        <source>It is a picture, not music.</source>
        <translation>Itu gambar, bukan musik.</translation>
    </message>
    <message>
        <source>It is a web page, not music. Its download may have failed.</source>
        <translation>Itu halaman web, bukan musik. Mungkin unduhannya gagal.</translation>
    </message>
    <message>
        <source>It is text, not music.</source>
        <translation>Itu teks, bukan musik.</translation>
    </message>
    <message>
        <source>It is a document, not music.</source>
        <translation>Itu dokumen, bukan musik.</translation>
    </message>
    <message>
        <source>It is an archive. Unpack it first.</source>
        <translation>Itu arsip. Ekstrak dulu isinya.</translation>
    </message>
    <message>
        <source>It is a program, not music.</source>
        <translation>Itu program, bukan musik.</translation>
    </message>
    <message>
        <source>It is a video without sound.</source>
        <translation>Itu video tanpa suara.</translation>
    </message>
    <message>
        <source>It is damaged part of the way through.</source>
        <translation>Isinya rusak di tengah-tengah.</translation>
    </message>
    <message>
        <source>It holds no sound.</source>
        <translation>Tidak ada suaranya.</translation>
    </message>
    <message>
        <source>The game cannot read it without the package %1.</source>
        <extracomment>%1 is the name of a software package.</extracomment>
        <translation>Permainan tidak bisa membacanya tanpa paket %1.</translation>
    </message>
    <message>
        <source>MIDI needs a sound font, such as the package %1.</source>
        <extracomment>%1 is the name of a software package.</extracomment>
        <translation>MIDI memerlukan sound font, misalnya paket %1.</translation>
    </message>
    <message>
        <source>It is not a file on this computer.</source>
        <translation>Itu bukan berkas di komputer ini.</translation>
    </message>
    <message>
        <source>Its name is garbled in the playlist. Save that as UTF-8 (.m3u8).</source>
        <translation>Namanya kacau di daftar putar. Simpan daftar itu sebagai UTF-8 (.m3u8).</translation>
    </message>
    <message>
        <source>It holds no music.</source>
        <translation>Tidak berisi musik.</translation>
    </message>
    <message numerus="yes">
        <source>It holds more than %Ln track(s) or folder(s).</source>
        <translation>
            <numerusform>Isinya lebih dari %Ln lagu atau folder.</numerusform>
        </translation>
    </message>
    <message>
        <source>Too many files were chosen at once. Choose their folder.</source>
        <translation>Terlalu banyak berkas dipilih sekaligus. Pilih foldernya saja.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <extracomment>%1 is the number of a line in a file, and %2 a whole sentence that says what is wrong there.</extracomment>
        <translation>Baris %1: %2</translation>
    </message>
    <message>
        <source>The board has no tiles.</source>
        <translation>Papan ini tidak berisi ubin.</translation>
    </message>
    <message>
        <source>It is damaged, or not a picture that this system can read.</source>
        <translation>Berkasnya rusak, atau bukan gambar yang bisa dibaca sistem ini.</translation>
    </message>
    <message>
        <source>Pictures in the %1 format need the package %2.</source>
        <extracomment>%1 is a file format such as WebP, and %2 the name of a software package.</extracomment>
        <translation>Gambar berformat %1 memerlukan paket %2.</translation>
    </message>
    <message>
        <source>This system cannot read this %1 picture. Save it as PNG or JPEG.</source>
        <extracomment>%1 is a file format such as WebP.</extracomment>
        <translation>Sistem ini tidak bisa membaca gambar %1 ini. Simpan sebagai PNG atau JPEG.</translation>
    </message>
    <message>
        <source>It shows nothing, or only pictures that lie in other files.</source>
        <translation>Isinya kosong, atau hanya gambar yang tersimpan di berkas lain.</translation>
    </message>
    <message numerus="yes">
        <source>It has more than %n megapixel(s).</source>
        <translation>
            <numerusform>Ukurannya melebihi %n megapiksel.</numerusform>
        </translation>
    </message>
    <message>
        <source>It holds no picture that can be read.</source>
        <translation>Tidak berisi gambar yang bisa dibaca.</translation>
    </message>
</context>
<context>
    <name>Celebration</name>
    <message>
        <source>Victory!</source>
        <extracomment>The player has won the whole game.</extracomment>
        <translation>Menang!</translation>
    </message>
    <message>
        <source>New Record!</source>
        <extracomment>The player has set a best score or time.</extracomment>
        <translation>Rekor Baru!</translation>
    </message>
    <message>
        <source>Cleared!</source>
        <extracomment>The player has taken every tile.</extracomment>
        <translation>Tuntas!</translation>
    </message>
</context>
<context>
    <name>ClassicMapDialog</name>
    <message>
        <source>Shape for Classic</source>
        <translation>Bentuk untuk Klasik</translation>
    </message>
</context>
<context>
    <name>ClassicTab</name>
    <message>
        <source>Join equal tiles two by two, and clear one board after another.</source>
        <translation>Hubungkan tiap pasang ubin yang sama, dan tuntaskan papan demi papan.</translation>
    </message>
    <message>
        <source>New Each Level</source>
        <extracomment>This stands for a shape&apos;s name when each level has a new shape.</extracomment>
        <translation>Baru Tiap Level</translation>
    </message>
    <message>
        <source>%1 for the first level, and less for each one after it.</source>
        <extracomment>%1 is a time such as 3:42.</extracomment>
        <translation>%1 untuk level pertama, lalu makin singkat di tiap level.</translation>
    </message>
</context>
<context>
    <name>ClearTableDialog</name>
    <message>
        <source>Clear This Table?</source>
        <extracomment>The table is a list of the ten best scores.</extracomment>
        <translation>Kosongkan Tabel Ini?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Batal</translation>
    </message>
    <message>
        <source>Clear</source>
        <extracomment>A button that removes all scores from a table.</extracomment>
        <translation>Kosongkan</translation>
    </message>
    <message>
        <source>Its scores are removed for good. The other tables stay.</source>
        <translation>Semua skornya akan dihapus permanen. Tabel lain tidak berubah.</translation>
    </message>
</context>
<context>
    <name>ClosingPanel</name>
    <message>
        <source>You Are Ready</source>
        <translation>Kamu Sudah Siap</translation>
    </message>
    <message>
        <source>That is the whole rule: two equal tiles, and a line with at most two turns.</source>
        <translation>Aturannya itu saja: dua ubin yang sama, dan garis dengan paling banyak dua belokan.</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button that starts the game.</extracomment>
        <translation>Main</translation>
    </message>
    <message>
        <source>To play with no clock, pick a game from Home and choose Relaxed.</source>
        <translation>Untuk main tanpa batas waktu, pilih permainan di Beranda, lalu pilih Santai.</translation>
    </message>
</context>
<context>
    <name>Code</name>
    <message>
        <source>A puzzle code looks like puzzle-3-7-v1, with a grade from 1 to 5.</source>
        <extracomment>The example of a code stays as it is.</extracomment>
        <translation>Contoh kode teka-teki: puzzle-3-7-v1, dengan tingkat 1 sampai 5.</translation>
    </message>
    <message>
        <source>This result is cut short or damaged. Paste the whole line, or the board code alone.</source>
        <translation>Hasil ini terpotong atau rusak. Tempel seluruh barisnya, atau kode papannya saja.</translation>
    </message>
    <message>
        <source>A board code looks like 16x9-down-7-v1.</source>
        <extracomment>The example of a code stays as it is.</extracomment>
        <translation>Contoh kode papan: 16x9-down-7-v1.</translation>
    </message>
    <message>
        <source>This code is from another version of the game.</source>
        <translation>Kode ini berasal dari versi permainan yang lain.</translation>
    </message>
    <message>
        <source>This code names no known way of sliding.</source>
        <translation>Pergeseran dalam kode ini tidak dikenal.</translation>
    </message>
    <message>
        <source>This code names no known shape.</source>
        <translation>Bentuk dalam kode ini tidak dikenal.</translation>
    </message>
    <message>
        <source>This code asks for sliding, but tiles do not slide among obstacles.</source>
        <translation>Kode ini meminta pergeseran, padahal ubin tidak bergeser jika ada rintangan.</translation>
    </message>
    <message>
        <source>The number of tiles must be even.</source>
        <translation>Jumlah ubin harus genap.</translation>
    </message>
    <message>
        <source>A board is from 4×4 to 30×16.</source>
        <translation>Ukuran papan dari 4×4 sampai 30×16.</translation>
    </message>
</context>
<context>
    <name>CodeDialog</name>
    <message>
        <source>Play Board Code</source>
        <translation>Mainkan Kode Papan</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>A button that closes the dialog.</extracomment>
        <translation>Batal</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button that starts the game.</extracomment>
        <translation>Main</translation>
    </message>
    <message>
        <source>A code gives everyone the same board or puzzle, and sets no record. Paste a friend’s whole result to race their ghost.</source>
        <translation>Dengan satu kode, semua orang mendapat papan atau teka-teki yang sama, tanpa mencatat rekor. Tempel hasil lengkap temanmu untuk berlomba dengan bayangannya.</translation>
    </message>
    <message>
        <source>Board code</source>
        <extracomment>The name of the field for the code that stands for a board.</extracomment>
        <translation>Kode papan</translation>
    </message>
</context>
<context>
    <name>ColourDialog</name>
    <message>
        <source>Jade</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>Giok</translation>
    </message>
    <message>
        <source>Pine</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>Pinus</translation>
    </message>
    <message>
        <source>Lake</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>Danau</translation>
    </message>
    <message>
        <source>Night</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>Malam</translation>
    </message>
    <message>
        <source>Plum</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>Plum</translation>
    </message>
    <message>
        <source>Lacquer</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>Marun</translation>
    </message>
    <message>
        <source>Tea</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>Teh</translation>
    </message>
    <message>
        <source>Ink</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>Tinta</translation>
    </message>
    <message>
        <source>Celadon</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>Seladon</translation>
    </message>
    <message>
        <source>Willow</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>Pupus</translation>
    </message>
    <message>
        <source>Sky</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>Langit</translation>
    </message>
    <message>
        <source>Iris</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>Iris</translation>
    </message>
    <message>
        <source>Lilac</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>Lila</translation>
    </message>
    <message>
        <source>Peach</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>Persik</translation>
    </message>
    <message>
        <source>Sand</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>Pasir</translation>
    </message>
    <message>
        <source>Mist</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>Halimun</translation>
    </message>
    <message>
        <source>Background Colour</source>
        <translation>Warna Latar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Batal</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Choose a colour, or type its six-character code, such as %1.</source>
        <extracomment>%1 is the code of a colour.</extracomment>
        <translation>Pilih warna, atau ketik kode enam karakternya, misalnya %1.</translation>
    </message>
    <message>
        <source>Any other colour</source>
        <translation>Warna lain</translation>
    </message>
</context>
<context>
    <name>ComboMeter</name>
    <message>
        <source>Points ×%1</source>
        <extracomment>%1 is the number by which points are multiplied.</extracomment>
        <translation>Poin ×%1</translation>
    </message>
    <message>
        <source>%1 in a row</source>
        <extracomment>%1 is a number of quick matches, each soon after the last.</extracomment>
        <translation>Kombo %1</translation>
    </message>
    <message>
        <source>in a row</source>
        <extracomment>These words follow the number of quick matches, as in &quot;12 in a row&quot;.</extracomment>
        <translation>kombo</translation>
    </message>
</context>
<context>
    <name>ContinueButton</name>
    <message>
        <source>Continue %1</source>
        <extracomment>%1 is the name of a mode, such as Classic. It cannot be inflected, so it may follow a colon.</extracomment>
        <translation>Lanjutkan %1</translation>
    </message>
</context>
<context>
    <name>CustomBoard</name>
    <message>
        <source>Sliding</source>
        <extracomment>The label of the way in which tiles slide after a match.</extracomment>
        <translation>Pergeseran</translation>
    </message>
    <message>
        <source>Among obstacles, tiles do not slide.</source>
        <translation>Jika ada rintangan, ubin tidak bergeser.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Kolom</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Baris</translation>
    </message>
    <message>
        <source>Traditional Size, 18×8</source>
        <translation>Ukuran Tradisional, 18×8</translation>
    </message>
    <message>
        <source>Open a Board…</source>
        <translation>Buka Papan…</translation>
    </message>
</context>
<context>
    <name>DailyCalendar</name>
    <message>
        <source>Play</source>
        <extracomment>A button that starts the game.</extracomment>
        <translation>Main</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Main Lagi</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <extracomment>The number of consecutive days on which the Daily was cleared.</extracomment>
        <translation>Hari beruntun</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Waktu terbaik</translation>
    </message>
</context>
<context>
    <name>DailyDay</name>
    <message>
        <source>That day’s board is still to come.</source>
        <translation>Papan hari itu belum tersedia.</translation>
    </message>
    <message>
        <source>Cleared late</source>
        <translation>Tuntas susulan</translation>
    </message>
    <message>
        <source>Cleared on its day</source>
        <translation>Tuntas pada harinya</translation>
    </message>
</context>
<context>
    <name>DailyDescription</name>
    <message>
        <source>Play Late</source>
        <extracomment>This button plays the Daily of a day that has passed.</extracomment>
        <translation>Main Susulan</translation>
    </message>
    <message>
        <source>You have cleared today’s board. A new one comes tomorrow.</source>
        <translation>Papan hari ini sudah kamu tuntaskan. Besok ada yang baru.</translation>
    </message>
    <message>
        <source>The clock counts up, so there is no time limit.</source>
        <translation>Waktu dihitung maju, jadi tidak ada batasnya.</translation>
    </message>
    <message>
        <source>You cleared this board late. Playing it again sets no best time.</source>
        <translation>Papan ini kamu tuntaskan sebagai susulan. Main lagi tidak mencatat waktu terbaik.</translation>
    </message>
    <message>
        <source>You cleared this board on its day. Playing it again sets no best time.</source>
        <translation>Papan ini kamu tuntaskan pada harinya. Main lagi tidak mencatat waktu terbaik.</translation>
    </message>
    <message>
        <source>A past day is marked as late. It sets no best time, and does not mend your days in a row.</source>
        <translation>Hari yang sudah lewat ditandai susulan: tidak mencatat waktu terbaik dan tidak menyambung hari beruntunmu.</translation>
    </message>
    <message>
        <source>Today’s board</source>
        <translation>Papan hari ini</translation>
    </message>
    <message>
        <source>Par %1</source>
        <extracomment>The time that a good player needs for the board, as in golf. %1 is a time, such as 3:16.</extracomment>
        <translation>Par %1</translation>
    </message>
</context>
<context>
    <name>DailyMonth</name>
    <message>
        <source>MMMM yyyy</source>
        <extracomment>A month and its year, in Qt&apos;s notation for dates.</extracomment>
        <translation>MMMM yyyy</translation>
    </message>
    <message>
        <source>This is the present month.</source>
        <translation>Ini bulan sekarang.</translation>
    </message>
    <message>
        <source>Previous Month</source>
        <translation>Bulan Sebelumnya</translation>
    </message>
    <message>
        <source>Next Month</source>
        <translation>Bulan Berikutnya</translation>
    </message>
</context>
<context>
    <name>DailyTab</name>
    <message>
        <source>The same board for everyone, and a new one each day.</source>
        <translation>Papan baru setiap hari, sama untuk semua orang.</translation>
    </message>
    <message>
        <source>Play Again</source>
        <extracomment>A button that starts the game again.</extracomment>
        <translation>Main Lagi</translation>
    </message>
    <message>
        <source>Play Today</source>
        <extracomment>A button that plays today&apos;s Daily, while that of another day is in progress.</extracomment>
        <translation>Main Hari Ini</translation>
    </message>
    <message>
        <source>Continue goes back to the board of %1.</source>
        <extracomment>%1 is a date.</extracomment>
        <translation>Tombol Lanjutkan membuka papan %1.</translation>
    </message>
    <message>
        <source>Play a Friend’s Code…</source>
        <translation>Mainkan Kode Teman…</translation>
    </message>
    <message>
        <source>Calendar</source>
        <extracomment>This button shows a calendar of the past days&apos; boards.</extracomment>
        <translation>Kalender</translation>
    </message>
</context>
<context>
    <name>DeadEndPanel</name>
    <message>
        <source>Dead End</source>
        <extracomment>A title: no pair can be joined.</extracomment>
        <translation>Jalan Buntu</translation>
    </message>
    <message>
        <source>No pair can be joined. If you go on, this game sets no record.</source>
        <translation>Tidak ada pasangan terbuka. Jika diteruskan, permainan ini tidak mencatat rekor.</translation>
    </message>
    <message>
        <source>No pair can be joined.</source>
        <translation>Tidak ada pasangan terbuka.</translation>
    </message>
</context>
<context>
    <name>DeleteMapDialog</name>
    <message>
        <source>Delete This Shape?</source>
        <translation>Hapus Bentuk Ini?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Batal</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Hapus</translation>
    </message>
    <message>
        <source>“%1” is removed from your shapes. What you see in the editor stays.</source>
        <extracomment>%1 is the name of a shape.</extracomment>
        <translation>“%1” akan dihapus dari koleksi bentukmu. Gambar di editor tetap ada.</translation>
    </message>
</context>
<context>
    <name>DesktopMenuOffer</name>
    <message>
        <source>Add Lianliankan to your desktop’s menu?</source>
        <translation>Tambahkan Lianliankan ke menu desktopmu?</translation>
    </message>
    <message>
        <source>Add to Menu</source>
        <extracomment>A button that adds the game to the desktop&apos;s menu of applications.</extracomment>
        <translation>Tambahkan ke Menu</translation>
    </message>
    <message>
        <source>No Thanks</source>
        <translation>Tidak Usah</translation>
    </message>
</context>
<context>
    <name>DrawingGrid</name>
    <message>
        <source>%1, marked</source>
        <extracomment>%1 names a cell, such as “Ice, row 2, column 3”. The editor has marked it as a fault.</extracomment>
        <translation>%1, ditandai</translation>
    </message>
    <message>
        <source>Shape. Columns: %1. Rows: %2.</source>
        <extracomment>A screen reader says this of the editor&apos;s grid. %1 and %2 are numbers.</extracomment>
        <translation>Bentuk. Kolom: %1. Baris: %2.</translation>
    </message>
    <message>
        <source>The arrow keys move, Space paints, and Shift with an arrow draws a line.</source>
        <translation>Tombol panah untuk berpindah, Spasi untuk menggambar, dan Shift dengan panah untuk menarik garis.</translation>
    </message>
</context>
<context>
    <name>DropDown</name>
    <message>
        <source>%1: %2</source>
        <extracomment>A screen reader says this. %1 is a label such as Score, and %2 its value.</extracomment>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>Duel</name>
    <message>
        <source>Your board is flipped left to right.</source>
        <translation>Papanmu dibalik dari kiri ke kanan.</translation>
    </message>
    <message>
        <source>Fog lies on your board.</source>
        <translation>Papanmu tertutup kabut.</translation>
    </message>
    <message>
        <source>More tiles have landed on your board.</source>
        <translation>Ubin tambahan mendarat di papanmu.</translation>
    </message>
    <message>
        <source>Go!</source>
        <extracomment>The end of the countdown before a round.</extracomment>
        <translation>Mulai!</translation>
    </message>
    <message>
        <source>You throw Mirror at %1.</source>
        <extracomment>%1 is a player&apos;s name. Mirror is an attack.</extracomment>
        <translation>Kamu melempar Cermin ke %1.</translation>
    </message>
    <message>
        <source>You throw Fog at %1.</source>
        <extracomment>%1 is a player&apos;s name. Fog is an attack.</extracomment>
        <translation>Kamu melempar Kabut ke %1.</translation>
    </message>
    <message>
        <source>You throw Extra Tiles at %1.</source>
        <extracomment>%1 is a player&apos;s name. Extra Tiles is an attack.</extracomment>
        <translation>Kamu melempar Ubin Ekstra ke %1.</translation>
    </message>
    <message>
        <source>%1 has joined.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 bergabung.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 keluar.</translation>
    </message>
    <message>
        <source>%1 made no match in time, and is out.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 terlambat mencocokkan, dan gugur.</translation>
    </message>
    <message>
        <source>%1 lost the connection, and is out.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 kehilangan koneksi, dan gugur.</translation>
    </message>
    <message>
        <source>%1 broke the rules, and is out.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 melanggar aturan, dan gugur.</translation>
    </message>
    <message>
        <source>The connection is back.</source>
        <translation>Koneksi sudah pulih.</translation>
    </message>
    <message>
        <source>Port %1 is in use, so the room has another.</source>
        <extracomment>%1 is the number of a network port.</extracomment>
        <translation>Port %1 sedang dipakai, jadi ruang ini memakai port lain.</translation>
    </message>
</context>
<context>
    <name>DuelHelp</name>
    <message>
        <source>Flips their board left to right.</source>
        <translation>Membalik papan lawan dari kiri ke kanan.</translation>
    </message>
    <message>
        <source>For four seconds, about three quarters of their tiles are hidden: all but those around their pointer.</source>
        <translation>Selama empat detik, sekitar tiga perempat ubin lawan tersembunyi. Hanya yang di sekitar penunjuknya yang terlihat.</translation>
    </message>
    <message>
        <source>Two more pairs land on their board.</source>
        <translation>Dua pasang ubin mendarat di papan lawan.</translation>
    </message>
    <message>
        <source>Attacks go to the leading opponent, unless you press another’s board. The victim is warned, and is then safe for five seconds. The same attack never hits a player twice in a row.</source>
        <translation>Serangan mengarah ke lawan terdepan, kecuali kamu menekan papan lawan lain. Sasaran diberi peringatan, lalu aman selama lima detik sesudahnya. Serangan yang sama tidak pernah mengenai satu pemain dua kali berturut-turut.</translation>
    </message>
    <message>
        <source>Two to six players get the same board, and the first to clear it wins. Whoever makes no match for 30 seconds is out. Everyone starts with a Hint and a Shuffle. Five quick matches in a row earn a Hint, a Shuffle, a Bomb or an attack, and so do eight matches without an item.</source>
        <translation>Dua sampai enam pemain mendapat papan yang sama, dan yang pertama menuntaskannya menang. Pemain yang tidak mencocokkan ubin selama 30 detik akan gugur. Semua mulai dengan satu Petunjuk dan satu Acak. Kombo 5 berhadiah Petunjuk, Acak, Bom, atau serangan. Begitu juga delapan pencocokan tanpa mendapat item.</translation>
    </message>
    <message>
        <source>Head starts and titles</source>
        <translation>Keunggulan awal dan gelar</translation>
    </message>
    <message numerus="yes">
        <source>The host can give a player a head start of up to %n pair(s). Rounds that count move your rating, which earns ten titles.</source>
        <translation>
            <numerusform>Tuan rumah bisa memberi pemain keunggulan awal hingga %n pasang. Ronde yang dihitung mengubah ratingmu, dan rating membuka sepuluh gelar.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DuelRecord</name>
    <message>
        <source>Title %1 of 10 · Rating %2</source>
        <extracomment>%1 is the number of the player&apos;s title, and %2 is a rating, such as 1240.</extracomment>
        <translation>Gelar %1 dari 10 · Rating %2</translation>
    </message>
    <message>
        <source>Against Beginner</source>
        <extracomment>The rounds against computer players of the level Beginner.</extracomment>
        <translation>Melawan Pemula</translation>
    </message>
    <message>
        <source>Against Casual</source>
        <extracomment>The rounds against computer players of the level Casual.</extracomment>
        <translation>Melawan Amatir</translation>
    </message>
    <message>
        <source>Against Strong</source>
        <extracomment>The rounds against computer players of the level Strong.</extracomment>
        <translation>Melawan Mahir</translation>
    </message>
    <message>
        <source>Against Master</source>
        <extracomment>The rounds against computer players of the level Master.</extracomment>
        <translation>Melawan Master</translation>
    </message>
    <message>
        <source>Against people</source>
        <translation>Melawan manusia</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln won</source>
        <extracomment>The player has played %Ln rounds, and won %L1 of them.</extracomment>
        <translation>
            <numerusform>Menang %L1 dari %Ln</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DuelTab</name>
    <message>
        <source>Duel: everyone gets the same board, and the first to clear it wins.</source>
        <translation>Duel: semua mendapat papan yang sama, dan yang pertama menuntaskannya menang.</translation>
    </message>
    <message>
        <source>Next you choose who plays: computer players, or friends anywhere.</source>
        <translation>Setelah ini, pilih siapa yang ikut: pemain komputer, atau teman di mana saja.</translation>
    </message>
</context>
<context>
    <name>DuelTitles</name>
    <message>
        <source>Eager Duckling</source>
        <extracomment>The first of ten playful titles that a player earns. Each names the animal in its picture.</extracomment>
        <translation>Itik Bersemangat</translation>
    </message>
    <message>
        <source>Steady Turtle</source>
        <translation>Kura-kura Tekun</translation>
    </message>
    <message>
        <source>Busy Bee</source>
        <translation>Lebah Rajin</translation>
    </message>
    <message>
        <source>Leaping Frog</source>
        <translation>Katak Lincah</translation>
    </message>
    <message>
        <source>Quick Rabbit</source>
        <translation>Kelinci Gesit</translation>
    </message>
    <message>
        <source>Clever Fox</source>
        <translation>Rubah Cerdik</translation>
    </message>
    <message>
        <source>Sharp-Eyed Owl</source>
        <translation>Burung Hantu Jeli</translation>
    </message>
    <message>
        <source>Galloping Horse</source>
        <translation>Kuda Pacu</translation>
    </message>
    <message>
        <source>Mighty Tiger</source>
        <translation>Harimau Perkasa</translation>
    </message>
    <message>
        <source>Soaring Dragon</source>
        <translation>Naga Angkasa</translation>
    </message>
</context>
<context>
    <name>EarnedStars</name>
    <message>
        <source>Win without help for more stars.</source>
        <translation>Tambah bintang dengan menang tanpa bantuan.</translation>
    </message>
    <message>
        <source>Play against the clock for the third star.</source>
        <translation>Pilih tempo Berwaktu untuk meraih bintang ketiga.</translation>
    </message>
    <message>
        <source>Win in under %1 for the third star.</source>
        <extracomment>%1 is a time, such as 1:30.</extracomment>
        <translation>Menang di bawah %1 untuk meraih bintang ketiga.</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message numerus="yes">
        <source>%n tile(s). This shape can be played.</source>
        <translation>
            <numerusform>%n ubin. Bentuk ini bisa dimainkan.</numerusform>
        </translation>
    </message>
    <message>
        <source>The marked ice would never thaw. Put a tile beside it.</source>
        <translation>Es yang ditandai tidak akan mencair. Taruh ubin di sebelahnya.</translation>
    </message>
    <message>
        <source>Stones keep the marked tiles from reaching any other.</source>
        <translation>Batu menghalangi ubin yang ditandai dari semua ubin lain.</translation>
    </message>
    <message>
        <source>The marked locks would never open. Add a key.</source>
        <translation>Gembok yang ditandai tidak akan terbuka. Tambahkan kunci.</translation>
    </message>
    <message>
        <source>The marked keys could never be reached. Open a way to them.</source>
        <translation>Kunci yang ditandai tidak akan terjangkau. Buka jalan ke sana.</translation>
    </message>
    <message>
        <source>The marked tiles could never be matched. Open a way to them.</source>
        <translation>Ubin yang ditandai tidak akan bisa dicocokkan. Buka jalan ke sana.</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s), an odd number. Add one, or take one away.</source>
        <translation>
            <numerusform>%n ubin, jumlahnya ganjil. Tambah atau kurangi satu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw some tiles, or open a shape to start from.</source>
        <translation>Gambar beberapa ubin, atau mulai dari bentuk yang sudah ada.</translation>
    </message>
</context>
<context>
    <name>EditorTools</name>
    <message>
        <source>Tile</source>
        <extracomment>A noun: what a brush of the editor paints.</extracomment>
        <translation>Ubin</translation>
    </message>
    <message>
        <source>Ice</source>
        <extracomment>A noun: what a brush of the editor paints.</extracomment>
        <translation>Es</translation>
    </message>
    <message>
        <source>Stone</source>
        <extracomment>A noun: what a brush of the editor paints.</extracomment>
        <translation>Batu</translation>
    </message>
    <message>
        <source>Gap</source>
        <extracomment>An empty cell, which a brush of the editor paints.</extracomment>
        <translation>Kosong</translation>
    </message>
    <message>
        <source>Key</source>
        <extracomment>A key that opens a lock.</extracomment>
        <translation>Kunci</translation>
    </message>
    <message>
        <source>Lock</source>
        <extracomment>A noun: what a brush of the editor paints.</extracomment>
        <translation>Gembok</translation>
    </message>
    <message>
        <source>Veil</source>
        <extracomment>A noun: what a brush of the editor paints.</extracomment>
        <translation>Tirai</translation>
    </message>
    <message>
        <source>New Shape</source>
        <translation>Bentuk Baru</translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <extracomment>A switch that repeats each stroke on the other half of the shape.</extracomment>
        <translation>Cerminkan Kiri dan Kanan</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <extracomment>A switch that repeats each stroke on the other half of the shape.</extracomment>
        <translation>Cerminkan Atas dan Bawah</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Kolom</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Baris</translation>
    </message>
    <message>
        <source>Open…</source>
        <extracomment>A verb, on a button.</extracomment>
        <translation>Buka…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Simpan…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Ganti Nama…</translation>
    </message>
    <message>
        <source>Only a shape that you have saved can be renamed.</source>
        <translation>Hanya bentuk yang sudah kamu simpan yang bisa diganti namanya.</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Hapus…</translation>
    </message>
    <message>
        <source>Only a shape that you have saved can be deleted.</source>
        <translation>Hanya bentuk yang sudah kamu simpan yang bisa dihapus.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Salin</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Tempel</translation>
    </message>
    <message>
        <source>Try It</source>
        <extracomment>A button that plays the shape in the editor.</extracomment>
        <translation>Coba</translation>
    </message>
</context>
<context>
    <name>FaceGrid</name>
    <message>
        <source>Person</source>
        <extracomment>The plain face that a player can choose instead of an animal.</extracomment>
        <translation>Orang</translation>
    </message>
    <message>
        <source>Face</source>
        <extracomment>The small picture that stands for a player.</extracomment>
        <translation>Avatar</translation>
    </message>
</context>
<context>
    <name>Figure</name>
    <message>
        <source>%1: %2</source>
        <extracomment>A screen reader says this. %1 is a label such as Score, and %2 its value.</extracomment>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Usable files</source>
        <extracomment>A filter in a file dialog, which shows the files that the game can open.</extracomment>
        <translation>Berkas didukung</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Semua berkas</translation>
    </message>
</context>
<context>
    <name>FiveBoard</name>
    <message>
        <source>Empty</source>
        <extracomment>A point of the board that holds nothing.</extracomment>
        <translation>Kosong</translation>
    </message>
    <message>
        <source>Black stone</source>
        <translation>Batu hitam</translation>
    </message>
    <message>
        <source>Food</source>
        <extracomment>What the snake eats.</extracomment>
        <translation>Makanan</translation>
    </message>
    <message>
        <source>White stone</source>
        <translation>Batu putih</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A screen reader says this of the point that is suggested.</extracomment>
        <translation>Petunjuk</translation>
    </message>
    <message>
        <source>Gomoku board</source>
        <translation>Papan Gomoku</translation>
    </message>
    <message>
        <source>Snake course</source>
        <translation>Arena ular</translation>
    </message>
</context>
<context>
    <name>FiveFigures</name>
    <message>
        <source>Rounds won</source>
        <translation>Ronde dimenangi</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Skor</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>The speed of the snake.</extracomment>
        <translation>Kecepatan</translation>
    </message>
</context>
<context>
    <name>FiveHelp</name>
    <message>
        <source>Then Snake</source>
        <extracomment>Gomoku comes first, and the game Snake second.</extracomment>
        <translation>Lalu Ular</translation>
    </message>
    <message>
        <source>First Gomoku</source>
        <translation>Gomoku Dulu</translation>
    </message>
    <message>
        <source>The white stones stay as obstacles, so a quick win makes an easy course. Steer to the red food, and keep off the walls, the stones and your own body.

In Most Rounds, one food wins the round and Gomoku starts again. In Most Points, the black stones become berries that are food too, and every bite makes you longer.</source>
        <translation>Batu putih tetap ada sebagai rintangan, jadi makin cepat kamu menang, makin mudah arenanya. Arahkan ular ke makanan merah, dan hindari dinding, batu, serta tubuhmu sendiri.

Di Ronde Terbanyak, cukup makan sekali untuk menang ronde, lalu Gomoku dimulai lagi. Di Poin Terbanyak, batu hitam menjadi buah beri yang juga bisa dimakan, dan tiap gigitan membuatmu makin panjang.</translation>
    </message>
    <message>
        <source>You play black and move first. Take turns placing a stone on a free point.

Five or more of your stones in a line, across, down or slanting, win. If white gets there first, the game is over. Hint and Undo help you, but that game enters no top ten.</source>
        <translation>Kamu memegang hitam dan jalan lebih dulu. Taruh batu bergantian di titik yang kosong.

Kamu menang jika lima batumu atau lebih berderet mendatar, tegak, atau miring. Jika putih lebih dulu, permainan usai. Petunjuk dan Urungkan bisa membantu, tetapi permainan itu tidak masuk sepuluh besar.</translation>
    </message>
</context>
<context>
    <name>FivePage</name>
    <message>
        <source>Your turn. You play black.</source>
        <translation>Giliranmu. Kamu memegang hitam.</translation>
    </message>
    <message>
        <source>White is thinking…</source>
        <extracomment>White is the opponent, who plays the white stones.</extracomment>
        <translation>Putih sedang berpikir…</translation>
    </message>
    <message>
        <source>Five in a row! Now for the snake.</source>
        <translation>Lima berderet! Sekarang giliran ular.</translation>
    </message>
    <message>
        <source>The board is full. The round starts again.</source>
        <translation>Papan penuh. Ronde dimulai lagi.</translation>
    </message>
    <message>
        <source>Press an arrow key, or swipe, to set off.</source>
        <translation>Tekan tombol panah atau usap untuk mulai.</translation>
    </message>
    <message>
        <source>Steer with the arrow keys, %1 or a swipe.</source>
        <extracomment>%1 names four keys, such as &quot;W A S D&quot;.</extracomment>
        <translation>Arahkan dengan %1, tombol panah, atau usapan.</translation>
    </message>
    <message>
        <source>Steer with the arrow keys or a swipe.</source>
        <translation>Arahkan dengan tombol panah atau usapan.</translation>
    </message>
    <message>
        <source>Round won! Back to Gomoku.</source>
        <translation>Menang ronde! Kembali ke Gomoku.</translation>
    </message>
    <message>
        <source>White made five in a row.</source>
        <translation>Putih membuat lima berderet.</translation>
    </message>
    <message>
        <source>The snake hit the wall.</source>
        <translation>Ular menabrak dinding.</translation>
    </message>
    <message>
        <source>The snake hit a stone.</source>
        <translation>Ular menabrak batu.</translation>
    </message>
    <message>
        <source>The snake bit itself.</source>
        <translation>Ular menggigit tubuh sendiri.</translation>
    </message>
    <message>
        <source>The snake has filled the whole course.</source>
        <translation>Ular sudah memenuhi seluruh arena.</translation>
    </message>
</context>
<context>
    <name>FiveResultPanel</name>
    <message>
        <source>Victory!</source>
        <translation>Menang!</translation>
    </message>
    <message>
        <source>Game Over</source>
        <translation>Permainan Usai</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that leaves the finished game.</extracomment>
        <translation>Kembali</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Main Lagi</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>Ronde dimenangi</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Skor</translation>
    </message>
</context>
<context>
    <name>FiveSnakePreview</name>
    <message>
        <source>Preview of the board</source>
        <translation>Pratinjau papan</translation>
    </message>
</context>
<context>
    <name>FiveSnakeTab</name>
    <message>
        <source>Get five in a row at Gomoku, then steer a snake among the stones that are left.</source>
        <translation>Deretkan lima batu di Gomoku, lalu arahkan ular di antara batu yang tersisa.</translation>
    </message>
    <message>
        <source>Next you choose the goal, the opponent and the snake’s speed.</source>
        <translation>Setelah ini, pilih misi, lawan, dan kecepatan ular.</translation>
    </message>
</context>
<context>
    <name>FiveStartPage</name>
    <message>
        <source>Get five in a row at Gomoku, then steer a snake among the stones that are left.</source>
        <translation>Deretkan lima batu di Gomoku, lalu arahkan ular di antara batu yang tersisa.</translation>
    </message>
    <message>
        <source>Goal</source>
        <extracomment>What the player aims for: the most rounds or the most points.</extracomment>
        <translation>Misi</translation>
    </message>
    <message>
        <source>One food wins the round, and Gomoku starts again.</source>
        <translation>Makan sekali untuk menang ronde, lalu Gomoku dimulai lagi.</translation>
    </message>
    <message>
        <source>Eat as much as you can before you crash.</source>
        <translation>Makan sebanyak mungkin sebelum menabrak.</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Lawan</translation>
    </message>
    <message>
        <source>Snake speed</source>
        <translation>Kecepatan ular</translation>
    </message>
    <message>
        <source>Steps a second</source>
        <extracomment>The unit of the snake&apos;s speed.</extracomment>
        <translation>Langkah per detik</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button that goes on with an unfinished game.</extracomment>
        <translation>Lanjutkan</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button that starts the game.</extracomment>
        <translation>Main</translation>
    </message>
</context>
<context>
    <name>FreePlayTab</name>
    <message>
        <source>One board of any size or shape, with no time limit.</source>
        <translation>Satu papan, ukuran dan bentuknya bebas, tanpa batas waktu.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Ukuran</translation>
    </message>
    <message>
        <source>Small</source>
        <extracomment>A size of board.</extracomment>
        <translation>Kecil</translation>
    </message>
    <message>
        <source>Medium</source>
        <extracomment>A size of board.</extracomment>
        <translation>Sedang</translation>
    </message>
    <message>
        <source>Large</source>
        <extracomment>A size of board.</extracomment>
        <translation>Besar</translation>
    </message>
    <message>
        <source>Custom</source>
        <extracomment>A size of board.</extracomment>
        <translation>Khusus</translation>
    </message>
    <message>
        <source>Any</source>
        <extracomment>This stands under Custom, and means any size.</extracomment>
        <translation>Bebas</translation>
    </message>
    <message>
        <source>A best time counts only without help, such as Hint, Shuffle or Undo.</source>
        <translation>Waktu terbaik hanya dicatat jika main tanpa bantuan seperti Petunjuk, Acak, atau Urungkan.</translation>
    </message>
</context>
<context>
    <name>FreeTimes</name>
    <message>
        <source>Clear a Free Play board without help to set a best time.</source>
        <translation>Tuntaskan papan Main Bebas tanpa bantuan untuk mencatat waktu terbaik.</translation>
    </message>
</context>
<context>
    <name>FriendsRow</name>
    <message>
        <source>Let more friends in</source>
        <translation>Ajak teman lain</translation>
    </message>
    <message>
        <source>With friends</source>
        <translation>Bersama teman</translation>
    </message>
    <message>
        <source>Invite Friends</source>
        <translation>Undang Teman</translation>
    </message>
    <message>
        <source>Opens the room to friends anywhere, over the internet.</source>
        <translation>Membuka ruang untuk teman di mana saja, lewat internet.</translation>
    </message>
    <message>
        <source>Open to Home Network</source>
        <translation>Buka di Jaringan Rumah</translation>
    </message>
    <message>
        <source>Join a Room…</source>
        <translation>Gabung ke Ruang…</translation>
    </message>
</context>
<context>
    <name>GalleryPage</name>
    <message>
        <source>Earned on the Journey</source>
        <translation>Diraih di Petualangan</translation>
    </message>
    <message>
        <source>Collected</source>
        <extracomment>The label of the number of pictures that the player has earned.</extracomment>
        <translation>Terkumpul</translation>
    </message>
    <message>
        <source>Clear level %1 of the Journey to earn it.</source>
        <extracomment>%1 is the number of a level, and “it” is a picture.</extracomment>
        <translation>Tuntaskan level %1 Petualangan untuk meraihnya.</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that returns to the page before.</extracomment>
        <translation>Kembali</translation>
    </message>
</context>
<context>
    <name>GameAction</name>
    <message>
        <source>then no record</source>
        <extracomment>This follows a command&apos;s name: after using it, the game sets no record.</extracomment>
        <translation>rekor tak dicatat</translation>
    </message>
    <message>
        <source>then one star</source>
        <extracomment>This follows a command&apos;s name: after using it, the level earns only one star.</extracomment>
        <translation>hanya 1 bintang</translation>
    </message>
    <message>
        <source>counts as a miss</source>
        <extracomment>This follows a command&apos;s name: using it fails the first try at a puzzle.</extracomment>
        <translation>dihitung gagal</translation>
    </message>
    <message numerus="yes">
        <source>costs %Ln point(s)</source>
        <extracomment>This follows a command&apos;s name, such as Undo.</extracomment>
        <translation>
            <numerusform>dipotong %Ln poin</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameMenu</name>
    <message>
        <source>Save and Load</source>
        <extracomment>The title of a submenu.</extracomment>
        <translation>Simpan dan Muat</translation>
    </message>
    <message>
        <source>Share</source>
        <extracomment>The title of a submenu.</extracomment>
        <translation>Bagikan</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>The title of a submenu.</extracomment>
        <translation>Lainnya</translation>
    </message>
    <message>
        <source>Switch To</source>
        <extracomment>The title of a submenu that lists the game&apos;s modes.</extracomment>
        <translation>Beralih ke</translation>
    </message>
</context>
<context>
    <name>GeneralPreferences</name>
    <message>
        <source>Text Size</source>
        <translation>Ukuran Teks</translation>
    </message>
    <message>
        <source>%L1%</source>
        <extracomment>%L1 is a percentage, such as 125.</extracomment>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Appearance</source>
        <extracomment>The choice between light and dark colours.</extracomment>
        <translation>Tampilan</translation>
    </message>
    <message>
        <source>System</source>
        <extracomment>The colours are light or dark as the desktop&apos;s are.</extracomment>
        <translation>Sistem</translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>A colour scheme.</extracomment>
        <translation>Terang</translation>
    </message>
    <message>
        <source>Dark</source>
        <extracomment>A colour scheme.</extracomment>
        <translation>Gelap</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Kurangi animasi</translation>
    </message>
    <message>
        <source>Tiles and the snake jump instead of sliding.</source>
        <translation>Ubin dan ular langsung berpindah, tanpa meluncur.</translation>
    </message>
    <message>
        <source>Line after a match</source>
        <extracomment>The line is the one that joins the two tiles of a pair.</extracomment>
        <translation>Garis pencocokan</translation>
    </message>
    <message>
        <source>How long a match shows its line.</source>
        <translation>Lama garis ditampilkan.</translation>
    </message>
    <message>
        <source>Short</source>
        <extracomment>How long the line of a match is shown.</extracomment>
        <translation>Singkat</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>How long the line of a match is shown.</extracomment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Long</source>
        <extracomment>How long the line of a match is shown.</extracomment>
        <translation>Lama</translation>
    </message>
    <message>
        <source>Longest</source>
        <extracomment>How long the line of a match is shown.</extracomment>
        <translation>Terlama</translation>
    </message>
    <message>
        <source>Show Open Pairs</source>
        <extracomment>An open pair is one that can be matched now.</extracomment>
        <translation>Lihat Pasangan Terbuka</translation>
    </message>
    <message>
        <source>Shows how many pairs can be matched now, where no record is at stake.</source>
        <translation>Menampilkan jumlah pasangan yang bisa dicocokkan saat ini, jika rekor tidak dipertaruhkan.</translation>
    </message>
    <message>
        <source>Race your ghost</source>
        <extracomment>A ghost is a bar that moves at the pace of an earlier game.</extracomment>
        <translation>Lawan bayanganmu</translation>
    </message>
    <message>
        <source>In Free Play and the Daily, a bar keeps the pace of your best time.</source>
        <translation>Di Main Bebas dan Harian, sebuah bilah melaju mengikuti waktu terbaikmu.</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musik</translation>
    </message>
    <message>
        <source>The built-in tunes</source>
        <translation>Lagu bawaan</translation>
    </message>
    <message>
        <source>Relay for internet rooms</source>
        <extracomment>A relay is a server that passes messages between players.</extracomment>
        <translation>Relai untuk ruang internet</translation>
    </message>
    <message>
        <source>The public relays</source>
        <translation>Relai publik</translation>
    </message>
    <message>
        <source>Change Relay…</source>
        <translation>Ganti Relai…</translation>
    </message>
    <message>
        <source>In the desktop’s menu</source>
        <translation>Di menu desktop</translation>
    </message>
    <message>
        <source>Lists the game among your other applications.</source>
        <translation>Menampilkan permainan ini di antara aplikasimu yang lain.</translation>
    </message>
</context>
<context>
    <name>GhostRace</name>
    <message>
        <source>You</source>
        <extracomment>This names the player&apos;s own bar in a race.</extracomment>
        <translation>Kamu</translation>
    </message>
</context>
<context>
    <name>GhostWords</name>
    <message>
        <source>Friend: %1</source>
        <extracomment>%1 is the time that a friend took for this board, such as 1:23.</extracomment>
        <translation>Teman: %1</translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <extracomment>%1 is the player&apos;s best time, such as 1:23.</extracomment>
        <translation>Rekormu: %1</translation>
    </message>
    <message>
        <source>%1 s ahead</source>
        <extracomment>The player is %1 seconds ahead of a best time&apos;s or a friend&apos;s pace.</extracomment>
        <translation>Unggul %1 dtk</translation>
    </message>
    <message>
        <source>%1 s behind</source>
        <extracomment>The player is %1 seconds behind a best time&apos;s or a friend&apos;s pace.</extracomment>
        <translation>Tertinggal %1 dtk</translation>
    </message>
    <message>
        <source>On pace</source>
        <extracomment>The player is neither ahead of a best time&apos;s or a friend&apos;s pace, nor behind it.</extracomment>
        <translation>Seimbang</translation>
    </message>
</context>
<context>
    <name>GiveUpDialog</name>
    <message>
        <source>Close the Room?</source>
        <translation>Tutup Ruang?</translation>
    </message>
    <message>
        <source>Leave the Room?</source>
        <translation>Tinggalkan Ruang?</translation>
    </message>
    <message>
        <source>Give Up This Puzzle?</source>
        <translation>Menyerah di Teka-teki Ini?</translation>
    </message>
    <message>
        <source>Restart This Board?</source>
        <translation>Mulai Ulang Papan Ini?</translation>
    </message>
    <message>
        <source>End the Game in Progress?</source>
        <translation>Akhiri Permainan Saat Ini?</translation>
    </message>
    <message>
        <source>Stay</source>
        <extracomment>A button that cancels leaving.</extracomment>
        <translation>Tidak Jadi</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Terus Main</translation>
    </message>
    <message>
        <source>Close Room</source>
        <translation>Tutup Ruang</translation>
    </message>
    <message>
        <source>Leave Room</source>
        <translation>Tinggalkan Ruang</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>Menyerah</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Mulai Ulang</translation>
    </message>
    <message>
        <source>End This Game</source>
        <translation>Akhiri Permainan</translation>
    </message>
    <message>
        <source>You are the host of a room. Starting another game closes it for everyone.</source>
        <translation>Kamu sedang menjadi tuan rumah. Memulai permainan lain akan menutup ruang bagi semua orang.</translation>
    </message>
    <message>
        <source>You are in a room with others. Starting another game takes you out of it.</source>
        <translation>Kamu sedang di ruang bersama pemain lain. Memulai permainan lain akan membuatmu keluar.</translation>
    </message>
    <message>
        <source>You also give up the round that is under way.</source>
        <translation>Kamu juga menyerah di ronde yang sedang berjalan.</translation>
    </message>
    <message>
        <source>This is your first try at this puzzle. Giving up counts as a miss in your rating.</source>
        <translation>Ini percobaan pertamamu di teka-teki ini. Menyerah dihitung gagal dalam ratingmu.</translation>
    </message>
    <message>
        <source>Every tile goes back to where it began, and the clock to zero. A restarted board sets no best time.</source>
        <translation>Semua ubin kembali ke tempat semula, dan waktu ke nol. Papan yang dimulai ulang tidak mencatat waktu terbaik.</translation>
    </message>
    <message>
        <source>Your %1 game is not finished. Loading the saved game ends it.</source>
        <extracomment>%1 is the name of a mode, such as Classic. It cannot be inflected, so it may stand in quotation marks.</extracomment>
        <translation>Permainan %1 belum selesai. Memuat permainan tersimpan akan mengakhirinya.</translation>
    </message>
    <message>
        <source>Your %1 game is not finished. Starting another one ends it.</source>
        <extracomment>%1 is the name of a mode, such as Classic. It cannot be inflected, so it may stand in quotation marks.</extracomment>
        <translation>Permainan %1 belum selesai. Memulai yang baru akan mengakhirinya.</translation>
    </message>
</context>
<context>
    <name>GoalLine</name>
    <message numerus="yes">
        <source>Rescue the tiles with a lifebuoy within %n match(es).</source>
        <translation>
            <numerusform>Selamatkan ubin berpelampung dalam %n langkah.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %n quick match(es) in a row, and clear the board.</source>
        <translation>
            <numerusform>Capai kombo %n, lalu tuntaskan papan.</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear the board.</source>
        <translation>Tuntaskan papan.</translation>
    </message>
</context>
<context>
    <name>GoalStat</name>
    <message>
        <source>To rescue</source>
        <extracomment>A label over the number of tiles that the player has yet to rescue.</extracomment>
        <translation>Selamatkan</translation>
    </message>
    <message>
        <source>Goal: %1 in a row</source>
        <extracomment>%1 is the number of quick matches that the level asks for.</extracomment>
        <translation>Misi: kombo %1</translation>
    </message>
    <message>
        <source>Reached</source>
        <extracomment>The player has made as many quick matches in a row as the level asks for.</extracomment>
        <translation>Tercapai</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <extracomment>%1 is the most quick matches in a row that the player has made on this level.</extracomment>
        <translation>Terbaik %1</translation>
    </message>
    <message>
        <source>Goal reached. Now clear the board.</source>
        <translation>Misi tercapai. Sekarang tuntaskan papan.</translation>
    </message>
</context>
<context>
    <name>GradeSign</name>
    <message>
        <source>Grade %1</source>
        <extracomment>%1 says how hard the puzzle is, from 1 to 5.</extracomment>
        <translation>Tingkat %1</translation>
    </message>
</context>
<context>
    <name>Grid</name>
    <message>
        <source>There are no rows of cells.</source>
        <translation>Tidak ada baris petak.</translation>
    </message>
    <message>
        <source>The shape has no tiles. Mark each with x.</source>
        <extracomment>The letter x is a code, and stays as it is.</extracomment>
        <translation>Bentuk ini tanpa ubin. Tandai tiap ubin dengan x.</translation>
    </message>
    <message>
        <source>“%1” is not a picture’s number, a dot, o, or a number and i, k, l or v.</source>
        <extracomment>%1 is text from a file. The single letters are codes, and stay as they are.</extracomment>
        <translation>“%1” bukan nomor gambar, titik, o, atau nomor yang diikuti i, k, l, atau v.</translation>
    </message>
    <message>
        <source>“%1” is not x, o, i, k, l, v, a dot, 1 or 0.</source>
        <extracomment>%1 is text from a file. The single letters are codes, and stay as they are.</extracomment>
        <translation>“%1” bukan x, o, i, k, l, v, titik, 1, atau 0.</translation>
    </message>
    <message>
        <source>A cell is left blank. Write a dot for an empty cell.</source>
        <translation>Ada petak yang tidak diisi. Tulis titik untuk petak kosong.</translation>
    </message>
    <message>
        <source>Picture number %1 is too high. The highest is %2.</source>
        <extracomment>%1 and %2 are the numbers that stand for tiles&apos; pictures in a file.</extracomment>
        <translation>Nomor gambar %1 terlalu besar. Paling besar %2.</translation>
    </message>
    <message>
        <source>The length of the row is %1, but should be %2.</source>
        <extracomment>%1 and %2 are numbers of cells.</extracomment>
        <translation>Panjang barisnya %1, seharusnya %2.</translation>
    </message>
    <message numerus="yes">
        <source>The row has %n cell(s), but the limit is %1.</source>
        <extracomment>%1 is the most cells that a row may have.</extracomment>
        <translation>
            <numerusform>Baris ini berisi %n petak, padahal batasnya %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>A second board begins here, but only one can be played.</source>
        <translation>Papan kedua dimulai di sini, padahal hanya satu yang bisa dimainkan.</translation>
    </message>
    <message numerus="yes">
        <source>There are more than %n row(s).</source>
        <translation>
            <numerusform>Ada lebih dari %n baris.</numerusform>
        </translation>
    </message>
    <message>
        <source>Picture %1 is on an odd number of tiles (%2).</source>
        <extracomment>%1 is the number that stands for a picture, and %2 a number of tiles.</extracomment>
        <translation>Jumlah ubin dengan gambar %1 ganjil (%2).</translation>
    </message>
    <message>
        <source>The shape has an odd number of tiles (%1).</source>
        <extracomment>%1 is a number of tiles.</extracomment>
        <translation>Jumlah ubin bentuk ini ganjil (%1).</translation>
    </message>
    <message>
        <source>Some ice touches no tile that can go, so it would never thaw.</source>
        <translation>Ada es yang tidak menyentuh ubin yang bisa diambil, jadi tidak akan mencair.</translation>
    </message>
    <message>
        <source>Stones keep a tile from reaching any other.</source>
        <translation>Batu menghalangi satu ubin dari semua ubin lain.</translation>
    </message>
    <message>
        <source>There are locks, but no key to open them.</source>
        <translation>Ada gembok, tetapi tidak ada kuncinya.</translation>
    </message>
    <message>
        <source>A key can never be reached, because locks are in the way.</source>
        <translation>Ada kunci yang tidak akan terjangkau karena terhalang gembok.</translation>
    </message>
    <message>
        <source>It cannot be cleared, because obstacles always leave some tiles without a partner.</source>
        <translation>Papan ini tidak bisa dituntaskan, karena rintangan selalu menyisakan ubin tanpa pasangan.</translation>
    </message>
</context>
<context>
    <name>GroupCard</name>
    <message>
        <source>In progress</source>
        <extracomment>A screen reader says this of a mode that has an unfinished game.</extracomment>
        <translation>Sedang berjalan</translation>
    </message>
</context>
<context>
    <name>HallOfFameDialog</name>
    <message>
        <source>Hall of Fame</source>
        <translation>Daftar Juara</translation>
    </message>
    <message>
        <source>Clear Table…</source>
        <extracomment>A button that removes all scores from a table.</extracomment>
        <translation>Kosongkan Tabel…</translation>
    </message>
    <message>
        <source>This table is empty.</source>
        <translation>Tabel ini kosong.</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>A button that closes the dialog.</extracomment>
        <translation>Tutup</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>The choice of which game to play.</extracomment>
        <translation>Permainan</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Lawan</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Kesulitan</translation>
    </message>
</context>
<context>
    <name>HallRow</name>
    <message>
        <source>used Load</source>
        <extracomment>A screen reader says this of a game in which the command Load was used.</extracomment>
        <translation>memakai Muat</translation>
    </message>
</context>
<context>
    <name>HeadStartDialog</name>
    <message>
        <source>Head Starts</source>
        <extracomment>A head start lets a player begin with fewer tiles.</extracomment>
        <translation>Keunggulan Awal</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>A button that closes the dialog.</extracomment>
        <translation>Tutup</translation>
    </message>
    <message>
        <source>Choose how many pairs are already gone from each player’s board. A round with a head start sets no record against the computer.</source>
        <translation>Pilih berapa pasang ubin yang dikurangi dari papan tiap pemain. Ronde dengan keunggulan awal tidak mencatat rekor melawan komputer.</translation>
    </message>
    <message>
        <source>Your head start</source>
        <extracomment>The number of pairs that are gone from the player&apos;s board at the start.</extracomment>
        <translation>Keunggulan awalmu</translation>
    </message>
    <message>
        <source>Head start of %1</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>Keunggulan awal %1</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>How to Play</source>
        <translation>Cara Bermain</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>A button that closes the dialog.</extracomment>
        <translation>Tutup</translation>
    </message>
    <message>
        <source>Topic</source>
        <extracomment>A topic of the help.</extracomment>
        <translation>Topik</translation>
    </message>
    <message>
        <source>Lines</source>
        <extracomment>A help topic: the lines that join two tiles.</extracomment>
        <translation>Garis</translation>
    </message>
    <message>
        <source>Sliding</source>
        <extracomment>A help topic: how tiles move after a match.</extracomment>
        <translation>Pergeseran</translation>
    </message>
    <message>
        <source>Modes</source>
        <extracomment>A help topic: the kinds of game.</extracomment>
        <translation>Mode</translation>
    </message>
    <message>
        <source>Controls</source>
        <extracomment>A help topic: the mouse, touch and the keys.</extracomment>
        <translation>Kontrol</translation>
    </message>
    <message>
        <source>Items and Obstacles</source>
        <translation>Item dan Rintangan</translation>
    </message>
</context>
<context>
    <name>HomeNetworkForm</name>
    <message>
        <source>Pick a room, and enter the code that its host sees.</source>
        <translation>Pilih ruang, lalu masukkan kode yang dilihat tuan rumahnya.</translation>
    </message>
    <message>
        <source>This network cannot be searched, as is usual on a VPN. Type the address that the host sees, or use an invite.</source>
        <translation>Jaringan ini tidak bisa ditelusuri, seperti lazimnya VPN. Ketik alamat yang dilihat tuan rumah, atau pakai undangan.</translation>
    </message>
    <message>
        <source>Looking for rooms on your network…</source>
        <translation>Mencari ruang di jaringanmu…</translation>
    </message>
    <message>
        <source>No room has been found yet. Type the address that the host sees, or use an invite.</source>
        <translation>Belum ada ruang yang ditemukan. Ketik alamat yang dilihat tuan rumah, atau pakai undangan.</translation>
    </message>
    <message>
        <source>Address</source>
        <extracomment>A network address.</extracomment>
        <translation>Alamat</translation>
    </message>
    <message>
        <source>Room code</source>
        <extracomment>The six digits that let a friend into a room.</extracomment>
        <translation>Kode ruang</translation>
    </message>
</context>
<context>
    <name>HomeNetworkSign</name>
    <message>
        <source>Room code</source>
        <extracomment>The six digits that let a friend into a room.</extracomment>
        <translation>Kode ruang</translation>
    </message>
    <message>
        <source>Address (%1)</source>
        <extracomment>%1 is a kind of network, such as &quot;Wi-Fi&quot;.</extracomment>
        <translation>Alamat (%1)</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Alamat</translation>
    </message>
    <message>
        <source>This computer is on no network.</source>
        <translation>Komputer ini tidak terhubung ke jaringan.</translation>
    </message>
    <message>
        <source>Address: %1</source>
        <extracomment>%1 is a network address.</extracomment>
        <translation>Alamat: %1</translation>
    </message>
    <message>
        <source>All Addresses…</source>
        <translation>Semua Alamat…</translation>
    </message>
    <message>
        <source>Friends on your network choose Join a Room, pick this room or type its address, and enter the code.</source>
        <translation>Teman satu jaringan: tekan Gabung ke Ruang, pilih ruang ini atau ketik alamatnya, lalu masukkan kode.</translation>
    </message>
</context>
<context>
    <name>ImportProgress</name>
    <message>
        <source>Preparing your pictures…</source>
        <translation>Menyiapkan gambarmu…</translation>
    </message>
</context>
<context>
    <name>InviteForm</name>
    <message>
        <source>Copy the invite that your friend sent you, and paste it here. The whole message will do.</source>
        <translation>Salin undangan dari temanmu, lalu tempel di sini. Seluruh pesannya pun boleh.</translation>
    </message>
    <message>
        <source>Invite</source>
        <extracomment>A noun: the text that lets a friend into a room.</extracomment>
        <translation>Undangan</translation>
    </message>
    <message>
        <source>Paste</source>
        <extracomment>A button that pastes from the clipboard.</extracomment>
        <translation>Tempel</translation>
    </message>
</context>
<context>
    <name>InviteSign</name>
    <message>
        <source>Your invite is ready</source>
        <translation>Undanganmu sudah siap</translation>
    </message>
    <message>
        <source>Making your invite…</source>
        <translation>Membuat undanganmu…</translation>
    </message>
    <message>
        <source>Paste it into any chat. Friends copy it, and choose With Others, Play, then Join a Room.</source>
        <translation>Tempel di obrolan mana saja. Temanmu cukup menyalinnya, lalu memilih “Main Bareng”, “Main”, dan “Gabung ke Ruang”.</translation>
    </message>
    <message>
        <source>The game is calling the relay. This takes ten seconds at most.</source>
        <translation>Sedang menghubungi relai. Paling lama sepuluh detik.</translation>
    </message>
    <message>
        <source>Copy Invite</source>
        <extracomment>A button that copies the invitation.</extracomment>
        <translation>Salin Undangan</translation>
    </message>
</context>
<context>
    <name>JoinDialog</name>
    <message>
        <source>Join a Room</source>
        <translation>Gabung ke Ruang</translation>
    </message>
    <message>
        <source>Way to join</source>
        <translation>Cara bergabung</translation>
    </message>
    <message>
        <source>With an Invite</source>
        <translation>Dengan Undangan</translation>
    </message>
    <message>
        <source>Home Network</source>
        <translation>Jaringan Rumah</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Batal</translation>
    </message>
    <message>
        <source>Join</source>
        <extracomment>A button that enters a friend&apos;s room.</extracomment>
        <translation>Gabung</translation>
    </message>
    <message>
        <source>Joining…</source>
        <translation>Bergabung…</translation>
    </message>
</context>
<context>
    <name>JoiningPanel</name>
    <message>
        <source>Joining the Room…</source>
        <translation>Bergabung ke Ruang…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Batal</translation>
    </message>
</context>
<context>
    <name>JourneyTab</name>
    <message>
        <source>Each picture that you earn opens a trail of new levels.</source>
        <translation>Tiap gambar yang kamu raih membuka jalur berisi level baru.</translation>
    </message>
    <message>
        <source>One star for winning, two without Hint, Shuffle or Undo, and three if you are quick too.</source>
        <translation>Satu bintang jika menang, dua jika tanpa Petunjuk, Acak, atau Urungkan, dan tiga jika kamu juga cepat.</translation>
    </message>
    <message>
        <source>No clock. You still earn the picture, and up to two stars.</source>
        <translation>Tanpa batas waktu. Kamu tetap meraih gambarnya, dan hingga dua bintang.</translation>
    </message>
</context>
<context>
    <name>JourneyTimes</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n bintang</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>KeyHelp</name>
    <message>
        <source>, </source>
        <comment>between keys</comment>
        <extracomment>This separates the items in a list of keys.</extracomment>
        <translation>, </translation>
    </message>
    <message>
        <source>Click, tap</source>
        <extracomment>Two ways to select a tile. A list of keys follows.</extracomment>
        <translation>Klik, ketuk</translation>
    </message>
    <message>
        <source>Click it again</source>
        <extracomment>This is how a selected tile is deselected.</extracomment>
        <translation>Klik sekali lagi</translation>
    </message>
    <message>
        <source>Right click, long press</source>
        <extracomment>Two ways to light all equal tiles. A list of keys follows.</extracomment>
        <translation>Klik kanan, tekan lama</translation>
    </message>
    <message>
        <source>Move the cursor, or steer</source>
        <translation>Gerakkan kursor atau ular</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Tombol panah</translation>
    </message>
    <message>
        <source>Jump to the next tile</source>
        <translation>Lompat ke ubin berikutnya</translation>
    </message>
    <message>
        <source>Open a menu</source>
        <translation>Buka menu</translation>
    </message>
    <message>
        <source>Play your own music</source>
        <translation>Putar musikmu sendiri</translation>
    </message>
    <message>
        <source>Drop files or a folder on the window</source>
        <translation>Seret berkas atau folder ke jendela</translation>
    </message>
    <message>
        <source>You can change the keys in Preferences.</source>
        <translation>Tombol bisa kamu ubah di Preferensi.</translation>
    </message>
</context>
<context>
    <name>KeyNames</name>
    <message>
        <source>Pause</source>
        <extracomment>The action that pauses the game.</extracomment>
        <translation>Jeda</translation>
    </message>
    <message>
        <source>Play menu</source>
        <extracomment>The menu that is named Play.</extracomment>
        <translation>Menu Langkah</translation>
    </message>
    <message>
        <source>Deselect</source>
        <extracomment>The action that lets go of the selected tile.</extracomment>
        <translation>Batal pilih</translation>
    </message>
    <message>
        <source>Play or pause the music</source>
        <translation>Putar atau jeda musik</translation>
    </message>
    <message>
        <source>Change what is repeated</source>
        <translation>Ubah mode pengulangan</translation>
    </message>
    <message>
        <source>Menu bar</source>
        <translation>Bilah menu</translation>
    </message>
    <message>
        <source>Game menu</source>
        <translation>Menu Permainan</translation>
    </message>
    <message>
        <source>Music menu</source>
        <translation>Menu Musik</translation>
    </message>
    <message>
        <source>Settings menu</source>
        <translation>Menu Pengaturan</translation>
    </message>
    <message>
        <source>Help menu</source>
        <translation>Menu Bantuan</translation>
    </message>
    <message>
        <source>Select a tile</source>
        <translation>Pilih ubin</translation>
    </message>
    <message>
        <source>Light all equal tiles</source>
        <translation>Sorot semua ubin yang sama</translation>
    </message>
    <message>
        <source>Go up</source>
        <translation>Ke atas</translation>
    </message>
    <message>
        <source>Go left</source>
        <translation>Ke kiri</translation>
    </message>
    <message>
        <source>Go down</source>
        <translation>Ke bawah</translation>
    </message>
    <message>
        <source>Go right</source>
        <translation>Ke kanan</translation>
    </message>
    <message>
        <source>Next tile above</source>
        <translation>Ubin terdekat di atas</translation>
    </message>
    <message>
        <source>Next tile to the left</source>
        <translation>Ubin terdekat di kiri</translation>
    </message>
    <message>
        <source>Next tile below</source>
        <translation>Ubin terdekat di bawah</translation>
    </message>
    <message>
        <source>Next tile to the right</source>
        <translation>Ubin terdekat di kanan</translation>
    </message>
    <message>
        <source>Space</source>
        <extracomment>The name of a key: the space bar.</extracomment>
        <translation>Spasi</translation>
    </message>
    <message>
        <source>Menu key</source>
        <extracomment>The name of the key that opens a context menu.</extracomment>
        <translation>Tombol Menu</translation>
    </message>
    <message>
        <source>Enter</source>
        <extracomment>The name of a key, as it is printed on your keyboards.</extracomment>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Esc</source>
        <extracomment>The name of a key, as it is printed on your keyboards.</extracomment>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Ctrl</source>
        <extracomment>The name of a key, as it is printed on your keyboards.</extracomment>
        <translation>Ctrl</translation>
    </message>
    <message>
        <source>Shift</source>
        <extracomment>The name of a key, as it is printed on your keyboards.</extracomment>
        <translation>Shift</translation>
    </message>
</context>
<context>
    <name>KeyPreferences</name>
    <message>
        <source>Moves</source>
        <extracomment>The heading of the keys for Hint, Shuffle, Undo and the like.</extracomment>
        <translation>Langkah</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>The heading of the keys that start, save and pause a game.</extracomment>
        <translation>Permainan</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Suara</translation>
    </message>
    <message>
        <source>Settings and help</source>
        <translation>Pengaturan dan bantuan</translation>
    </message>
    <message>
        <source>Menus</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>Di papan</translation>
    </message>
    <message>
        <source>W, A, S and D mean the keys in those places of a US keyboard, whatever your layout.</source>
        <translation>W, A, S, dan D berarti tombol di posisi itu pada keyboard AS, apa pun tata letak keyboardmu.</translation>
    </message>
</context>
<context>
    <name>KeyRow</name>
    <message>
        <source>Press the new key. Backspace removes the old one, and Esc keeps it.</source>
        <translation>Tekan tombol baru. Backspace untuk menghapus yang lama, Esc untuk batal.</translation>
    </message>
    <message>
        <source>%1 cannot be given away, because menus and dialogs need it. Press another key.</source>
        <extracomment>%1 is the name of a key.</extracomment>
        <translation>%1 tidak bisa dipakai karena diperlukan menu dan dialog. Tekan tombol lain.</translation>
    </message>
    <message>
        <source>%1 already belongs to “%2”.</source>
        <extracomment>%1 is the name of a key, and %2 is an action, such as &quot;Pause&quot;.</extracomment>
        <translation>%1 sudah dipakai untuk “%2”.</translation>
    </message>
    <message>
        <source>Always: %1</source>
        <extracomment>%1 lists the keys that always do this action.</extracomment>
        <translation>Selalu: %1</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>Tekan tombol…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is an action, such as &quot;Pause&quot;, and %2 is its key.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: no key</source>
        <extracomment>%1 is an action, such as &quot;Pause&quot;, that has no key on the keyboard.</extracomment>
        <translation>%1: tanpa tombol</translation>
    </message>
    <message>
        <source>Use It Here</source>
        <extracomment>A button that moves a key from another action to this one.</extracomment>
        <translation>Pakai di Sini</translation>
    </message>
    <message>
        <source>Leave It</source>
        <extracomment>A button that leaves a key with the action that has it.</extracomment>
        <translation>Biarkan</translation>
    </message>
</context>
<context>
    <name>KeysSign</name>
    <message>
        <source>Keys left: %1</source>
        <extracomment>%1 is the number of tiles with a key that are still on the board.</extracomment>
        <translation>Sisa kunci: %1</translation>
    </message>
</context>
<context>
    <name>LampDialog</name>
    <message>
        <source>Use Help on the Daily?</source>
        <translation>Pakai Bantuan di Harian?</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Terus Main</translation>
    </message>
    <message>
        <source>Use Help</source>
        <extracomment>Help is an aid to play, such as a hint, and not the manual.</extracomment>
        <translation>Pakai Bantuan</translation>
    </message>
    <message>
        <source>“Can I Still Win?” counts as help. If you use it, this board sets no record.</source>
        <translation>“Masih Bisa Menang?” termasuk bantuan. Jika dipakai, papan ini tidak mencatat rekor.</translation>
    </message>
</context>
<context>
    <name>LampStat</name>
    <message>
        <source>Can I still win?</source>
        <translation>Masih bisa menang?</translation>
    </message>
    <message>
        <source>Yes</source>
        <extracomment>An answer to &quot;Can I still win?&quot;</extracomment>
        <translation>Ya</translation>
    </message>
    <message>
        <source>No</source>
        <extracomment>An answer to &quot;Can I still win?&quot;</extracomment>
        <translation>Tidak</translation>
    </message>
    <message>
        <source>Not sure</source>
        <extracomment>An answer to &quot;Can I still win?&quot;</extracomment>
        <translation>Belum pasti</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of this language, in itself.</extracomment>
        <translation>Bahasa Indonesia</translation>
    </message>
    <message>
        <source>Noto Sans CJK SC</source>
        <extracomment>The font family for characters that the font of the system lacks.</extracomment>
        <translation>Noto Sans CJK SC</translation>
    </message>
</context>
<context>
    <name>LanguageDialog</name>
    <message>
        <source>Same as the System</source>
        <extracomment>The choice that uses the language of the desktop.</extracomment>
        <translation>Ikuti Sistem</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Bahasa</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Tutup</translation>
    </message>
    <message>
        <source>All languages but English were translated by an AI model.</source>
        <translation>Semua bahasa selain bahasa Inggris diterjemahkan oleh model AI.</translation>
    </message>
</context>
<context>
    <name>LessonOffer</name>
    <message>
        <source>Welcome to Lianliankan</source>
        <translation>Selamat Datang di Lianliankan</translation>
    </message>
    <message>
        <source>New to the game? Five tiny boards teach it in about a minute.</source>
        <translation>Baru pertama main? Pelajari lewat lima papan mungil, sekitar semenit saja.</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>A button that leaves out the lesson.</extracomment>
        <translation>Lewati</translation>
    </message>
    <message>
        <source>The lesson is always in the Help menu.</source>
        <translation>Pelajaran ini selalu ada di menu Bantuan.</translation>
    </message>
</context>
<context>
    <name>LevelPanel</name>
    <message>
        <source>Level %1 Cleared</source>
        <extracomment>%1 is the number of a level, such as 3 or 3-2.</extracomment>
        <translation>Level %1 Tuntas</translation>
    </message>
    <message>
        <source>“%1” is in your gallery.</source>
        <extracomment>%1 is the name of a picture.</extracomment>
        <translation>“%1” masuk ke galerimu.</translation>
    </message>
    <message>
        <source>Next Level</source>
        <extracomment>A button that starts the next level.</extracomment>
        <translation>Level Berikutnya</translation>
    </message>
    <message>
        <source>In the next level:</source>
        <extracomment>A heading over the next level&apos;s goal or sliding.</extracomment>
        <translation>Di level berikutnya:</translation>
    </message>
</context>
<context>
    <name>LevelSuggestion</name>
    <message>
        <source>Suggested level</source>
        <extracomment>The strength of the computer players.</extracomment>
        <translation>Level yang disarankan</translation>
    </message>
    <message>
        <source>This level suits your rating of %1.</source>
        <extracomment>%1 is a number, such as 1240. The level is the strength of the computer players.</extracomment>
        <translation>Level ini sesuai dengan ratingmu (%1).</translation>
    </message>
    <message>
        <source>Make All Beginner</source>
        <extracomment>A button that sets every computer player to the level Beginner.</extracomment>
        <translation>Jadikan Semua Pemula</translation>
    </message>
    <message>
        <source>Make All Casual</source>
        <extracomment>A button that sets every computer player to the level Casual.</extracomment>
        <translation>Jadikan Semua Amatir</translation>
    </message>
    <message>
        <source>Make All Strong</source>
        <extracomment>A button that sets every computer player to the level Strong.</extracomment>
        <translation>Jadikan Semua Mahir</translation>
    </message>
    <message>
        <source>Make All Master</source>
        <extracomment>A button that sets every computer player to the level Master.</extracomment>
        <translation>Jadikan Semua Master</translation>
    </message>
</context>
<context>
    <name>LicencesDialog</name>
    <message>
        <source>Game</source>
        <extracomment>The tab of the game&apos;s own licence.</extracomment>
        <translation>Permainan</translation>
    </message>
    <message>
        <source>Libraries</source>
        <extracomment>The tab of the software libraries&apos; licences.</extracomment>
        <translation>Pustaka</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Lisensi</translation>
    </message>
    <message>
        <source>Page</source>
        <extracomment>A screen reader&apos;s name for the tabs of a dialog.</extracomment>
        <translation>Halaman</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Tutup</translation>
    </message>
</context>
<context>
    <name>LinkHelp</name>
    <message>
        <source>Selected</source>
        <extracomment>This describes a tile.</extracomment>
        <translation>Terpilih</translation>
    </message>
    <message>
        <source>Equal tiles</source>
        <translation>Ubin yang sama</translation>
    </message>
    <message>
        <source>The tile that you picked first.</source>
        <translation>Ubin yang kamu pilih pertama.</translation>
    </message>
    <message>
        <source>A pair that you can match.</source>
        <translation>Pasangan yang bisa dicocokkan.</translation>
    </message>
    <message>
        <source>Lit by a right click or a long press.</source>
        <translation>Disorot dengan klik kanan atau tekan lama.</translation>
    </message>
    <message>
        <source>Clear the board two tiles at a time. Two equal tiles go when a line with at most two turns joins them. The line crosses only empty cells, and may run around the outside of the board.</source>
        <translation>Tuntaskan papan sepasang demi sepasang. Dua ubin yang sama hilang jika terhubung oleh garis dengan paling banyak dua belokan. Garis hanya boleh melewati petak kosong, dan boleh memutar lewat luar papan.</translation>
    </message>
    <message>
        <source>Straight</source>
        <extracomment>A line with no turn.</extracomment>
        <translation>Lurus</translation>
    </message>
    <message>
        <source>One turn</source>
        <extracomment>A line with one bend.</extracomment>
        <translation>Satu belokan</translation>
    </message>
    <message>
        <source>Two turns</source>
        <extracomment>A line with two bends.</extracomment>
        <translation>Dua belokan</translation>
    </message>
    <message>
        <source>If no line joins two equal tiles, a dotted line and a cross show what is in the way.</source>
        <translation>Jika dua ubin yang sama tidak bisa dihubungkan, garis titik-titik dan tanda silang menunjukkan penghalangnya.</translation>
    </message>
    <message>
        <source>Every new or shuffled board can be cleared, though a careless order can still lead to a dead end. Hint shows a pair that leads to a win, and tells you when it knows of none. In Classic, Arcade and Journey, Undo takes back the match and its points, and costs 500 more. Matches count as “in a row” while each comes within four seconds of the last.</source>
        <translation>Setiap papan yang baru dibuat atau diacak bisa dituntaskan, tetapi urutan yang ceroboh tetap bisa berujung jalan buntu. Petunjuk menampilkan pasangan yang menuju kemenangan, dan memberi tahu jika tidak menemukannya. Di Klasik, Arkade, dan Petualangan, Urungkan membatalkan pencocokan beserta poinnya, dan memotong 500 poin lagi. “Kombo” terus bertambah selama kamu mencocokkan lagi dalam empat detik.</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>You were in a room with others. If it is still open, you can go back to it.</source>
        <translation>Tadi kamu ada di ruang bersama pemain lain. Jika masih dibuka, kamu bisa kembali ke sana.</translation>
    </message>
    <message>
        <source>Rejoin</source>
        <extracomment>A button that goes back into a room.</extracomment>
        <translation>Gabung Lagi</translation>
    </message>
    <message>
        <source>Change Relay…</source>
        <translation>Ganti Relai…</translation>
    </message>
    <message>
        <source>Too many wrong codes were tried, so this code lets no one in for now.</source>
        <translation>Terlalu banyak kode salah yang dicoba, jadi untuk sementara kode ini tidak bisa dipakai.</translation>
    </message>
    <message>
        <source>New Code</source>
        <translation>Kode Baru</translation>
    </message>
</context>
<context>
    <name>LobbyFooter</name>
    <message>
        <source>A round needs two players.</source>
        <translation>Satu ronde perlu dua pemain.</translation>
    </message>
    <message>
        <source>Each team needs a player.</source>
        <translation>Tiap tim perlu pemain.</translation>
    </message>
    <message>
        <source>A round needs a person in one of the seats.</source>
        <translation>Setidaknya satu kursi harus diisi pemain manusia.</translation>
    </message>
    <message>
        <source>The connection is lost. Trying again…</source>
        <translation>Koneksi terputus. Mencoba lagi…</translation>
    </message>
    <message>
        <source>You will watch the next round.</source>
        <translation>Kamu akan menonton ronde berikutnya.</translation>
    </message>
    <message>
        <source>The round begins when everyone is ready.</source>
        <translation>Ronde dimulai setelah semua siap.</translation>
    </message>
    <message>
        <source>Close Room</source>
        <translation>Tutup Ruang</translation>
    </message>
    <message>
        <source>Leave Room</source>
        <translation>Tinggalkan Ruang</translation>
    </message>
    <message>
        <source>Take a Seat</source>
        <extracomment>A button with which a watcher becomes a player.</extracomment>
        <translation>Ikut Main</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>A button that starts the round.</extracomment>
        <translation>Mulai</translation>
    </message>
    <message>
        <source>Not Ready</source>
        <extracomment>A button with which the player takes back &quot;I am ready&quot;.</extracomment>
        <translation>Belum Siap</translation>
    </message>
    <message>
        <source>Ready</source>
        <extracomment>A button with which the player says &quot;I am ready&quot;.</extracomment>
        <translation>Siap</translation>
    </message>
    <message>
        <source>Every seat is taken.</source>
        <translation>Semua kursi sudah terisi.</translation>
    </message>
</context>
<context>
    <name>LobbyHeading</name>
    <message>
        <source>Clear one board together, before the time runs out.</source>
        <translation>Tuntaskan satu papan bersama sebelum waktu habis.</translation>
    </message>
    <message>
        <source>Everyone gets the same board. The first to clear it wins.</source>
        <translation>Papannya sama untuk semua. Yang pertama tuntas menang.</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>The choice of which game to play.</extracomment>
        <translation>Permainan</translation>
    </message>
</context>
<context>
    <name>LobbySeat</name>
    <message>
        <source>Computer partner</source>
        <translation>Rekan komputer</translation>
    </message>
    <message>
        <source>Plays with the keys</source>
        <translation>Main dengan keyboard</translation>
    </message>
    <message>
        <source>Plays with the mouse</source>
        <translation>Main dengan mouse</translation>
    </message>
    <message>
        <source>Host</source>
        <extracomment>A noun: the player who opened the room.</extracomment>
        <translation>Tuan rumah</translation>
    </message>
    <message>
        <source>Connection lost</source>
        <translation>Koneksi terputus</translation>
    </message>
    <message>
        <source>Is ready</source>
        <translation>Sudah siap</translation>
    </message>
    <message>
        <source>Not ready yet</source>
        <translation>Belum siap</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) ahead</source>
        <extracomment>The player begins with this many pairs already gone.</extracomment>
        <translation>
            <numerusform>Unggul %n pasang</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (you)</source>
        <extracomment>%1 is the player&apos;s own name.</extracomment>
        <translation>%1 (kamu)</translation>
    </message>
    <message>
        <source>Name and Face…</source>
        <translation>Nama dan Avatar…</translation>
    </message>
    <message>
        <source>Level of %1</source>
        <extracomment>%1 is the name of a computer player. The level is its strength.</extracomment>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>Blue</source>
        <extracomment>The blue team.</extracomment>
        <translation>Biru</translation>
    </message>
    <message>
        <source>Red</source>
        <extracomment>The red team.</extracomment>
        <translation>Merah</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is a player&apos;s name, and %2 is a team, such as &quot;Red team&quot;.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <extracomment>A button. %1 is the name of a player or a watcher.</extracomment>
        <translation>Keluarkan %1</translation>
    </message>
</context>
<context>
    <name>LobbySeats</name>
    <message>
        <source>Add a Computer Partner</source>
        <translation>Tambah Rekan Komputer</translation>
    </message>
    <message>
        <source>Add a Computer Player</source>
        <translation>Tambah Pemain Komputer</translation>
    </message>
    <message>
        <source>Add a Player at This Keyboard</source>
        <translation>Tambah Pemain di Keyboard Ini</translation>
    </message>
</context>
<context>
    <name>Logo</name>
    <message>
        <source>Lianliankan</source>
        <extracomment>The name of the game.</extracomment>
        <translation>Lianliankan</translation>
    </message>
</context>
<context>
    <name>LookChoice</name>
    <message numerus="yes">
        <source>This needs %n star(s) from Journey. You have %1.</source>
        <extracomment>%n is the number of stars that unlock a tile back or a table cloth, and %1 the number that the player has.</extracomment>
        <translation>
            <numerusform>Perlu %n bintang dari Petualangan. Kamu punya %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LookDialog</name>
    <message>
        <source>Wait until your pictures are ready.</source>
        <translation>Tunggu sampai gambarmu siap.</translation>
    </message>
    <message>
        <source>Animals</source>
        <extracomment>The name of a set of tiles.</extracomment>
        <translation>Hewan</translation>
    </message>
    <message>
        <source>Fruit and Veg</source>
        <extracomment>The name of a set of tiles.</extracomment>
        <translation>Buah dan Sayur</translation>
    </message>
    <message>
        <source>Dim Sum</source>
        <extracomment>The name of a set of tiles.</extracomment>
        <translation>Dimsum</translation>
    </message>
    <message>
        <source>Mahjong</source>
        <extracomment>The name of a set of tiles.</extracomment>
        <translation>Mahjong</translation>
    </message>
    <message>
        <source>My Pictures</source>
        <extracomment>The name of a set of tiles.</extracomment>
        <translation>Gambarku</translation>
    </message>
    <message>
        <source>Tiles and Background</source>
        <translation>Ubin dan Latar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Tutup</translation>
    </message>
    <message>
        <source>%1 (KDE)</source>
        <extracomment>%1 is the name of a set of tiles from KDE&apos;s games.</extracomment>
        <translation>%1 (KDE)</translation>
    </message>
    <message>
        <source>Choose a Folder of Pictures…</source>
        <translation>Pilih Folder Gambar…</translation>
    </message>
    <message>
        <source>Cut Up a Sheet of Pictures…</source>
        <extracomment>A sheet is one image that holds many pictures in a grid.</extracomment>
        <translation>Potong Lembar Gambar…</translation>
    </message>
    <message>
        <source>Default</source>
        <extracomment>The background that the game has at first.</extracomment>
        <translation>Bawaan</translation>
    </message>
    <message>
        <source>Colour…</source>
        <extracomment>A noun, on a button that chooses a background of this kind.</extracomment>
        <translation>Warna…</translation>
    </message>
    <message>
        <source>Picture…</source>
        <extracomment>A noun, on a button that chooses a background of this kind.</extracomment>
        <translation>Gambar…</translation>
    </message>
    <message>
        <source>Each picture that you earn in Journey adds a background.</source>
        <translation>Tiap gambar yang kamu raih di Petualangan menambah satu latar.</translation>
    </message>
</context>
<context>
    <name>LostBar</name>
    <message>
        <source>Dead End</source>
        <extracomment>A title: no pair can be joined.</extracomment>
        <translation>Jalan Buntu</translation>
    </message>
    <message>
        <source>No Way to Win</source>
        <extracomment>A title: the puzzle can no longer be cleared.</extracomment>
        <translation>Tidak Bisa Menang</translation>
    </message>
    <message>
        <source>No pair can be joined.</source>
        <translation>Tidak ada pasangan terbuka.</translation>
    </message>
    <message>
        <source>Play on to see why, or take it back.</source>
        <translation>Teruskan untuk tahu sebabnya, atau tarik langkah.</translation>
    </message>
    <message>
        <source>Take Back</source>
        <extracomment>This undoes the move that lost the puzzle, and any after it.</extracomment>
        <translation>Tarik Langkah</translation>
    </message>
</context>
<context>
    <name>Luck</name>
    <message>
        <source>Hints %1</source>
        <extracomment>%1 is a gain or a loss with its sign, such as +1. The word is a noun.</extracomment>
        <translation>Petunjuk %1</translation>
    </message>
    <message>
        <source>Shuffles %1</source>
        <extracomment>%1 is a gain or a loss with its sign, such as +1. The word is a noun.</extracomment>
        <translation>Acak %1</translation>
    </message>
    <message>
        <source>Time %1 s</source>
        <extracomment>%1 is a gain or a loss of seconds with its sign, such as +10.</extracomment>
        <translation>Waktu %1 dtk</translation>
    </message>
    <message>
        <source>Score %1</source>
        <extracomment>%1 is a gain or a loss with its sign, such as +1. The word is a noun.</extracomment>
        <translation>Skor %1</translation>
    </message>
    <message>
        <source>Lucky!</source>
        <extracomment>A cry when chance gives the player something.</extracomment>
        <translation>Hoki!</translation>
    </message>
    <message>
        <source>Unlucky!</source>
        <extracomment>A cry when chance takes something from the player.</extracomment>
        <translation>Apes!</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Lianliankan</source>
        <extracomment>The name of the game.</extracomment>
        <translation>Lianliankan</translation>
    </message>
</context>
<context>
    <name>MainMenuBar</name>
    <message>
        <source>Menu bar</source>
        <translation>Bilah menu</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>The title of a menu.</extracomment>
        <translation>Permainan</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>menu</comment>
        <extracomment>The title of the menu that holds Hint, Shuffle and Undo.</extracomment>
        <translation>Langkah</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musik</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Pengaturan</translation>
    </message>
    <message>
        <source>Help</source>
        <extracomment>The title of a menu.</extracomment>
        <translation>Bantuan</translation>
    </message>
</context>
<context>
    <name>MainToolBar</name>
    <message>
        <source>Toolbar</source>
        <translation>Bilah alat</translation>
    </message>
</context>
<context>
    <name>MakingNote</name>
    <message>
        <source>Making a puzzle…</source>
        <translation>Membuat teka-teki…</translation>
    </message>
</context>
<context>
    <name>MapGrid</name>
    <message numerus="yes">
        <source>%n tile(s)</source>
        <translation>
            <numerusform>%n ubin</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MapNameDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Batal</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Ganti Nama</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Timpa</translation>
    </message>
    <message>
        <source>Save Shape</source>
        <translation>Simpan Bentuk</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>Ketik dulu namanya.</translation>
    </message>
    <message>
        <source>The shape’s name</source>
        <translation>Nama bentuk</translation>
    </message>
    <message>
        <source>You have another shape of this name.</source>
        <translation>Sudah ada bentuk lain dengan nama ini.</translation>
    </message>
</context>
<context>
    <name>MapNames</name>
    <message>
        <source>Rectangle</source>
        <extracomment>This and those that follow are the names of shapes in which tiles are laid out.</extracomment>
        <translation>Persegi Panjang</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>Apel</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>Lonceng</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>Perahu</translation>
    </message>
    <message>
        <source>Arch Bridge</source>
        <translation>Jembatan Lengkung</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Kupu-kupu</translation>
    </message>
    <message>
        <source>Cactus</source>
        <translation>Kaktus</translation>
    </message>
    <message>
        <source>Cake</source>
        <translation>Kue</translation>
    </message>
    <message>
        <source>Camel</source>
        <translation>Unta</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>Mobil</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Kastel</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Kucing</translation>
    </message>
    <message>
        <source>Checks</source>
        <extracomment>A chequered pattern.</extracomment>
        <translation>Kotak-kotak</translation>
    </message>
    <message>
        <source>Chessboard</source>
        <translation>Papan Catur</translation>
    </message>
    <message>
        <source>Chevrons</source>
        <extracomment>A pattern of V-shaped stripes.</extracomment>
        <translation>Garis V</translation>
    </message>
    <message>
        <source>Rain Cloud</source>
        <translation>Awan Hujan</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>Koin</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>Kepiting</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Mahkota</translation>
    </message>
    <message>
        <source>Teacup</source>
        <translation>Cangkir</translation>
    </message>
    <message>
        <source>Diamond</source>
        <extracomment>A cut gem.</extracomment>
        <translation>Berlian</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dadu</translation>
    </message>
    <message>
        <source>Dinosaur</source>
        <translation>Dinosaurus</translation>
    </message>
    <message>
        <source>Domino</source>
        <translation>Domino</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>Bebek</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>Gajah</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Ikan</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Gerbang</translation>
    </message>
    <message>
        <source>Goblet</source>
        <translation>Piala</translation>
    </message>
    <message>
        <source>Great Wall</source>
        <translation>Tembok Besar</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Hati</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Jam Pasir</translation>
    </message>
    <message>
        <source>House</source>
        <translation>Rumah</translation>
    </message>
    <message>
        <source>Ice Cream</source>
        <translation>Es Krim</translation>
    </message>
    <message>
        <source>Key</source>
        <extracomment>A key that opens a lock.</extracomment>
        <translation>Kunci</translation>
    </message>
    <message>
        <source>Ladybird</source>
        <translation>Kepik</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Lampion</translation>
    </message>
    <message>
        <source>Lattice</source>
        <translation>Kisi-kisi</translation>
    </message>
    <message>
        <source>Lozenges</source>
        <extracomment>A pattern of small rhombuses.</extracomment>
        <translation>Belah Ketupat</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Bulan</translation>
    </message>
    <message>
        <source>Snowy Mountain</source>
        <translation>Gunung Salju</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <translation>Jamur</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Celepuk</translation>
    </message>
    <message>
        <source>Pagoda</source>
        <translation>Pagoda</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Penguin</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <extracomment>A toy windmill.</extracomment>
        <translation>Kincir</translation>
    </message>
    <message>
        <source>Plane</source>
        <extracomment>An aeroplane.</extracomment>
        <translation>Pesawat</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Kelinci</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Roket</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>Kristal Salju</translation>
    </message>
    <message>
        <source>Snowman</source>
        <translation>Boneka Salju</translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation>Spiral</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Bintang</translation>
    </message>
    <message>
        <source>Submarine</source>
        <translation>Kapal Selam</translation>
    </message>
    <message>
        <source>Target</source>
        <extracomment>A target for archery.</extracomment>
        <translation>Sasaran</translation>
    </message>
    <message>
        <source>Teapot</source>
        <translation>Teko</translation>
    </message>
    <message>
        <source>Temple</source>
        <translation>Kuil</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Kereta Api</translation>
    </message>
    <message>
        <source>Pine Tree</source>
        <translation>Pohon Pinus</translation>
    </message>
    <message>
        <source>Tulip</source>
        <translation>Tulip</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>Kura-kura</translation>
    </message>
    <message>
        <source>Umbrella</source>
        <translation>Payung</translation>
    </message>
    <message>
        <source>Whale</source>
        <translation>Paus</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Jendela</translation>
    </message>
    <message>
        <source>Zigzag</source>
        <translation>Zigzag</translation>
    </message>
</context>
<context>
    <name>MarginFigure</name>
    <message>
        <source>You beat %1 by</source>
        <extracomment>%1 is a friend&apos;s time, such as 1:23. This is a label, and the difference stands in a column beside it.</extracomment>
        <translation>Lebih cepat dari %1</translation>
    </message>
    <message>
        <source>You missed %1 by</source>
        <extracomment>%1 is a friend&apos;s time, such as 1:23. This is a label, and the difference stands in a column beside it.</extracomment>
        <translation>Lebih lambat dari %1</translation>
    </message>
    <message>
        <source>You equalled %1</source>
        <extracomment>%1 is a friend&apos;s time, such as 1:23.</extracomment>
        <translation>Kamu menyamai %1</translation>
    </message>
    <message>
        <source>Under par (%1) by</source>
        <extracomment>%1 is the Daily&apos;s standard time, such as 3:16. This is a label, and the difference stands in a column beside it.</extracomment>
        <translation>Di bawah par (%1)</translation>
    </message>
    <message>
        <source>Over par (%1) by</source>
        <extracomment>%1 is the Daily&apos;s standard time, such as 3:16. This is a label, and the difference stands in a column beside it.</extracomment>
        <translation>Di atas par (%1)</translation>
    </message>
    <message>
        <source>Right on par (%1)</source>
        <extracomment>%1 is the Daily&apos;s standard time, such as 3:16.</extracomment>
        <translation>Tepat par (%1)</translation>
    </message>
</context>
<context>
    <name>MenuEntry</name>
    <message>
        <source>%1 (%2)</source>
        <extracomment>%1 is a menu entry such as Undo, and %2 what it costs, such as “costs 500 points”.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>ModeGroups</name>
    <message>
        <source>With Others</source>
        <extracomment>The name of the group of modes for several players.</extracomment>
        <translation>Main Bareng</translation>
    </message>
    <message>
        <source>Classic</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>Klasik</translation>
    </message>
    <message>
        <source>Level after level, with Arcade and Rush</source>
        <translation>Level demi level, juga Arkade dan Kilat</translation>
    </message>
    <message>
        <source>Journey</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>Petualangan</translation>
    </message>
    <message>
        <source>Fifteen landscapes, each with a trail</source>
        <translation>Lima belas pemandangan beserta jalurnya</translation>
    </message>
    <message>
        <source>Relax</source>
        <extracomment>The name of a group of modes that have no time limit.</extracomment>
        <translation>Bersantai</translation>
    </message>
    <message>
        <source>Free Play, and Five &amp; Snake</source>
        <translation>Main Bebas, dan Gomoku &amp; Ular</translation>
    </message>
    <message>
        <source>Daily and Puzzles</source>
        <translation>Harian dan Teka‑teki</translation>
    </message>
    <message>
        <source>A board a day, and endless puzzles</source>
        <translation>Papan tiap hari, dan teka-teki tiada habisnya</translation>
    </message>
    <message>
        <source>Race, or clear a board together</source>
        <translation>Adu cepat, atau tuntaskan papan bersama</translation>
    </message>
</context>
<context>
    <name>ModeHelp</name>
    <message>
        <source>Relaxed</source>
        <extracomment>The name of the option to play with no clock.</extracomment>
        <translation>Santai</translation>
    </message>
    <message>
        <source>Choose Relaxed as you start Classic, Arcade or Journey, and there is no clock. Such a game earns no time bonus and enters no top ten. In Journey it earns pictures, and up to two stars.</source>
        <translation>Pilih Santai saat memulai Klasik, Arkade, atau Petualangan untuk main tanpa batas waktu. Permainan ini tidak mendapat bonus waktu dan tidak masuk sepuluh besar. Di Petualangan, kamu tetap meraih gambar dan hingga dua bintang.</translation>
    </message>
</context>
<context>
    <name>ModeStatistics</name>
    <message>
        <source>Rounds played</source>
        <translation>Ronde dimainkan</translation>
    </message>
    <message>
        <source>Boards played</source>
        <translation>Papan dimainkan</translation>
    </message>
    <message>
        <source>Puzzles played</source>
        <translation>Teka-teki dimainkan</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Jumlah permainan</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>Ronde dimenangi</translation>
    </message>
    <message>
        <source>Puzzles solved</source>
        <translation>Teka-teki terpecahkan</translation>
    </message>
    <message>
        <source>Boards cleared</source>
        <translation>Papan tuntas</translation>
    </message>
    <message>
        <source>Gomoku wins</source>
        <translation>Menang Gomoku</translation>
    </message>
    <message>
        <source>Pairs matched</source>
        <translation>Pasangan dicocokkan</translation>
    </message>
    <message>
        <source>Time played</source>
        <translation>Lama bermain</translation>
    </message>
    <message>
        <source>Most in a row</source>
        <extracomment>The most quick matches that followed one another.</extracomment>
        <translation>Kombo terbaik</translation>
    </message>
    <message>
        <source>Seconds a pair, game by game. Last: %1</source>
        <extracomment>The caption of a chart. %1 is the last game&apos;s seconds a pair, such as 2.4.</extracomment>
        <translation>Detik per pasang di tiap permainan. Terakhir: %1</translation>
    </message>
    <message>
        <source>Scores, game by game. Last: %1</source>
        <extracomment>The caption of a chart. %1 is the last game&apos;s score.</extracomment>
        <translation>Skor tiap permainan. Terakhir: %1</translation>
    </message>
</context>
<context>
    <name>Modes</name>
    <message>
        <source>Classic</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>Klasik</translation>
    </message>
    <message>
        <source>Clear each board before the time runs out. Every level has less time. Seconds, hints and shuffles that you save become points.</source>
        <translation>Tuntaskan tiap papan sebelum waktu habis. Waktunya makin singkat di tiap level. Sisa detik, Petunjuk, dan Acak menjadi poin.</translation>
    </message>
    <message>
        <source>Rush</source>
        <extracomment>The name of a mode that is a race against one clock.</extracomment>
        <translation>Kilat</translation>
    </message>
    <message>
        <source>One clock for the whole game, and a new shape on every level. Each match wins a little time. Quick matches in a row multiply your points, and every fifth earns an item.</source>
        <translation>Satu hitung mundur untuk seluruh permainan, dan bentuk baru di tiap level. Tiap pencocokan menambah sedikit waktu. Cocokkan dengan cepat untuk membuat kombo: poinmu berlipat, dan tiap kelipatan lima berhadiah item.</translation>
    </message>
    <message>
        <source>Arcade</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>Arkade</translation>
    </message>
    <message>
        <source>Eleven levels, and in each the tiles slide another way. Every match wins a little time, and now and then luck gives or takes.</source>
        <translation>Sebelas level, masing-masing dengan pergeseran ubin yang berbeda. Tiap pencocokan menambah sedikit waktu, dan sesekali kamu bisa hoki atau apes.</translation>
    </message>
    <message>
        <source>Best on Easy: %L1</source>
        <extracomment>%L1 is the best score at this difficulty.</extracomment>
        <translation>Terbaik di Mudah: %L1</translation>
    </message>
    <message>
        <source>Best on Normal: %L1</source>
        <extracomment>%L1 is the best score at this difficulty.</extracomment>
        <translation>Terbaik di Normal: %L1</translation>
    </message>
    <message>
        <source>Best on Hard: %L1</source>
        <extracomment>%L1 is the best score at this difficulty.</extracomment>
        <translation>Terbaik di Sulit: %L1</translation>
    </message>
    <message>
        <source>Journey</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>Petualangan</translation>
    </message>
    <message>
        <source>Uncover fifteen pictures for your gallery. Each also opens a trail of five levels, with new shapes and goals. Stars unlock tile backs and table cloths, and a lost level is simply tried again.</source>
        <translation>Singkap lima belas gambar untuk galerimu. Tiap gambar juga membuka jalur berisi lima level, dengan bentuk dan misi baru. Bintang membuka punggung ubin dan taplak. Kalau kalah, coba saja level itu lagi.</translation>
    </message>
    <message>
        <source>Pictures: %1 of %2</source>
        <extracomment>%1 of the Journey&apos;s %2 pictures have been earned.</extracomment>
        <translation>Gambar: %1 dari %2</translation>
    </message>
    <message>
        <source>Pictures: %1 of %2 · Stars: %3</source>
        <extracomment>%1 of the Journey&apos;s %2 pictures have been earned, and %3 stars in all.</extracomment>
        <translation>Gambar: %1 dari %2 · Bintang: %3</translation>
    </message>
    <message>
        <source>Free Play</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>Main Bebas</translation>
    </message>
    <message>
        <source>Any size, shape and sliding, with no time limit. “Can I Still Win?” tells you just that, and Back to Winnable undoes matches until you can. Best times count only without help.</source>
        <translation>Ukuran, bentuk, dan pergeseran sesukamu, tanpa batas waktu. Cek peluangmu dengan “Masih Bisa Menang?”, atau pakai “Ke Posisi Menang” untuk mundur sampai kamu bisa menang lagi. Waktu terbaik hanya dicatat jika main tanpa bantuan.</translation>
    </message>
    <message>
        <source>Daily</source>
        <extracomment>The name of the mode that has a new board each day. It is also used as a noun.</extracomment>
        <translation>Harian</translation>
    </message>
    <message>
        <source>The same Free Play board for everyone, new each day. See how many days in a row you can clear it.</source>
        <translation>Papan Main Bebas baru setiap hari, sama untuk semua orang. Berapa hari beruntun kamu bisa menuntaskannya?</translation>
    </message>
    <message>
        <source>Days in a row: %1</source>
        <extracomment>%1 is a number of days.</extracomment>
        <translation>Hari beruntun: %1</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>Teka-teki</translation>
    </message>
    <message>
        <source>Small boards with no clock, on which most ways of playing fail. Point at a pair to see how the tiles would slide. Your rating picks the grade, and only a first try moves it: a losing move, a hint or giving up is a miss.</source>
        <translation>Papan kecil tanpa batas waktu. Kebanyakan urutan langkah berujung buntu. Tunjuk sepasang ubin untuk melihat pergeserannya. Tingkatnya mengikuti ratingmu, yang hanya berubah pada percobaan pertama: membuat langkah keliru, memakai petunjuk, atau menyerah dihitung gagal.</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <extracomment>%1 is the player&apos;s rating in Puzzles, such as 1240.</extracomment>
        <translation>Rating %1</translation>
    </message>
    <message>
        <source>Duel</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>Duel</translation>
    </message>
    <message>
        <source>Rounds won: %1 of %2</source>
        <extracomment>%1 is the number of rounds won, and %2 the number played.</extracomment>
        <translation>Menang %1 dari %2 ronde</translation>
    </message>
    <message>
        <source>Together</source>
        <extracomment>The name of the mode in which all players share one board.</extracomment>
        <translation>Kerja Sama</translation>
    </message>
    <message>
        <source>Most boards in a row: %1</source>
        <extracomment>%1 is the player&apos;s record, a number of boards.</extracomment>
        <translation>Papan beruntun terbanyak: %1</translation>
    </message>
    <message>
        <source>Five &amp; Snake</source>
        <extracomment>The name of a mode that joins Gomoku (five in a row) and Snake.</extracomment>
        <translation>Gomoku &amp; Ular</translation>
    </message>
    <message>
        <source>Most rounds: %1</source>
        <extracomment>%1 is the player&apos;s record, a number of rounds.</extracomment>
        <translation>Ronde terbanyak: %1</translation>
    </message>
    <message>
        <source>Learn to Play</source>
        <translation>Belajar Main</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A noun: the page on which a finished board is gone through move by move.</extracomment>
        <translation>Tinjauan</translation>
    </message>
</context>
<context>
    <name>MoveStrip</name>
    <message>
        <source>Moves</source>
        <extracomment>The name of the strip that shows all the moves of a game.</extracomment>
        <translation>Langkah</translation>
    </message>
</context>
<context>
    <name>MusicChooser</name>
    <message>
        <source>Choose Music</source>
        <translation>Pilih Musik</translation>
    </message>
    <message>
        <source>Play This Folder</source>
        <extracomment>A button that plays the music in a folder.</extracomment>
        <translation>Putar Folder Ini</translation>
    </message>
    <message>
        <source>Play the whole folder</source>
        <extracomment>A tick box in the desktop&apos;s file dialog.</extracomment>
        <translation>Putar seluruh folder</translation>
    </message>
</context>
<context>
    <name>MusicDialog</name>
    <message>
        <source>Playlist: %L1 of %L2</source>
        <extracomment>%L1 is the number of the track that is playing, and %L2 the number of tracks.</extracomment>
        <translation>Daftar Putar: %L1 dari %L2</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Tutup</translation>
    </message>
    <message>
        <source>Music Volume</source>
        <translation>Volume Musik</translation>
    </message>
    <message>
        <source>Effects Volume</source>
        <translation>Volume Efek</translation>
    </message>
</context>
<context>
    <name>MusicDrop</name>
    <message>
        <source>Drop to play as the music</source>
        <translation>Lepas untuk diputar sebagai musik</translation>
    </message>
</context>
<context>
    <name>MusicFolderChooser</name>
    <message>
        <source>Choose a Folder of Music</source>
        <translation>Pilih Folder Musik</translation>
    </message>
</context>
<context>
    <name>MusicMenu</name>
    <message>
        <source>Playback</source>
        <extracomment>The title of a submenu that controls the music.</extracomment>
        <translation>Pemutaran</translation>
    </message>
    <message>
        <source>Repeat</source>
        <extracomment>The title of a submenu that chooses what music is repeated.</extracomment>
        <translation>Ulangi</translation>
    </message>
    <message>
        <source>The List</source>
        <extracomment>A choice of what music is repeated.</extracomment>
        <translation>Semua Lagu</translation>
    </message>
    <message>
        <source>One Track</source>
        <extracomment>A choice of what music is repeated.</extracomment>
        <translation>Satu Lagu</translation>
    </message>
    <message>
        <source>Nothing</source>
        <extracomment>A choice of what music is repeated.</extracomment>
        <translation>Tidak Ada</translation>
    </message>
    <message>
        <source>Music Volume</source>
        <translation>Volume Musik</translation>
    </message>
    <message>
        <source>Effects Volume</source>
        <translation>Volume Efek</translation>
    </message>
</context>
<context>
    <name>NameDialog</name>
    <message>
        <source>A New Record!</source>
        <translation>Rekor Baru!</translation>
    </message>
    <message>
        <source>You Made the Top Ten</source>
        <translation>Kamu Masuk Sepuluh Besar</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Your last game scored enough for the Hall of Fame.</source>
        <translation>Skor permainan terakhirmu cukup untuk masuk Daftar Juara.</translation>
    </message>
    <message>
        <source>Place</source>
        <extracomment>The player&apos;s position in the top ten.</extracomment>
        <translation>Peringkat</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>Ronde dimenangi</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Skor</translation>
    </message>
</context>
<context>
    <name>NameEntry</name>
    <message>
        <source>A new record: place 1!</source>
        <translation>Rekor baru: peringkat 1!</translation>
    </message>
    <message>
        <source>Place %1 in the top ten!</source>
        <extracomment>%1 is a position, from 2 to 10.</extracomment>
        <translation>Peringkat %1 di sepuluh besar!</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Anonymous</source>
        <extracomment>This stands in for the name of a player who gave none.</extracomment>
        <translation>Anonim</translation>
    </message>
</context>
<context>
    <name>NameField</name>
    <message>
        <source>Your name</source>
        <translation>Namamu</translation>
    </message>
</context>
<context>
    <name>NamedMember</name>
    <message>
        <source>You</source>
        <extracomment>This stands alone, in place of the player&apos;s own name.</extracomment>
        <translation>Kamu</translation>
    </message>
    <message>
        <source>Blue team</source>
        <translation>Tim biru</translation>
    </message>
    <message>
        <source>Red team</source>
        <translation>Tim merah</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n kali menang</numerusform>
        </translation>
    </message>
    <message>
        <source>Cleared</source>
        <extracomment>This player has cleared the board.</extracomment>
        <translation>Tuntas</translation>
    </message>
    <message numerus="yes">
        <source>Out, %n left</source>
        <extracomment>This player is out of the round, with %n tiles left.</extracomment>
        <translation>
            <numerusform>Gugur, sisa %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) left</source>
        <translation>
            <numerusform>Sisa %n ubin</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s)</source>
        <translation>
            <numerusform>%n pasang</numerusform>
        </translation>
    </message>
    <message>
        <source>red heart</source>
        <extracomment>The first of six marks that tell the players apart.</extracomment>
        <translation>hati merah</translation>
    </message>
    <message>
        <source>blue drop</source>
        <translation>tetes biru</translation>
    </message>
    <message>
        <source>yellow lightning</source>
        <translation>petir kuning</translation>
    </message>
    <message>
        <source>purple moon</source>
        <translation>bulan ungu</translation>
    </message>
    <message>
        <source>green sprout</source>
        <translation>tunas hijau</translation>
    </message>
    <message>
        <source>pink blossom</source>
        <translation>bunga merah muda</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Watermelon</source>
        <extracomment>The first of the fruit and vegetables on the tiles. Mandarin is the citrus fruit.</extracomment>
        <translation>Semangka</translation>
    </message>
    <message>
        <source>Bananas</source>
        <translation>Pisang</translation>
    </message>
    <message>
        <source>Grapes</source>
        <translation>Anggur</translation>
    </message>
    <message>
        <source>Cherries</source>
        <translation>Ceri</translation>
    </message>
    <message>
        <source>Pineapple</source>
        <translation>Nanas</translation>
    </message>
    <message>
        <source>Carrot</source>
        <translation>Wortel</translation>
    </message>
    <message>
        <source>Strawberry</source>
        <translation>Stroberi</translation>
    </message>
    <message>
        <source>Aubergine</source>
        <translation>Terung</translation>
    </message>
    <message>
        <source>Bok choy</source>
        <translation>Pakcoy</translation>
    </message>
    <message>
        <source>Lotus root</source>
        <translation>Akar teratai</translation>
    </message>
    <message>
        <source>Shiitake mushroom</source>
        <translation>Jamur shiitake</translation>
    </message>
    <message>
        <source>Sweetcorn</source>
        <translation>Jagung</translation>
    </message>
    <message>
        <source>Dragon fruit</source>
        <translation>Buah naga</translation>
    </message>
    <message>
        <source>Peach</source>
        <comment>fruit</comment>
        <translation>Persik</translation>
    </message>
    <message>
        <source>Chilli</source>
        <translation>Cabai</translation>
    </message>
    <message>
        <source>Star fruit</source>
        <translation>Belimbing</translation>
    </message>
    <message>
        <source>Pumpkin</source>
        <translation>Labu kuning</translation>
    </message>
    <message>
        <source>Pea pod</source>
        <translation>Kacang polong</translation>
    </message>
    <message>
        <source>Garlic</source>
        <translation>Bawang putih</translation>
    </message>
    <message>
        <source>Bottle gourd</source>
        <translation>Labu botol</translation>
    </message>
    <message>
        <source>Persimmon</source>
        <translation>Kesemek</translation>
    </message>
    <message>
        <source>Lychee</source>
        <translation>Leci</translation>
    </message>
    <message>
        <source>Broccoli</source>
        <translation>Brokoli</translation>
    </message>
    <message>
        <source>Mangosteen</source>
        <translation>Manggis</translation>
    </message>
    <message>
        <source>Bamboo shoot</source>
        <translation>Rebung</translation>
    </message>
    <message>
        <source>Avocado</source>
        <translation>Alpukat</translation>
    </message>
    <message>
        <source>Mandarin</source>
        <translation>Jeruk</translation>
    </message>
    <message>
        <source>Pomegranate</source>
        <translation>Delima</translation>
    </message>
    <message>
        <source>Peanut</source>
        <translation>Kacang tanah</translation>
    </message>
    <message>
        <source>Radish</source>
        <translation>Lobak</translation>
    </message>
    <message>
        <source>Coconut</source>
        <translation>Kelapa</translation>
    </message>
    <message>
        <source>Durian</source>
        <translation>Durian</translation>
    </message>
    <message>
        <source>Spring onion</source>
        <translation>Daun bawang</translation>
    </message>
    <message>
        <source>Blueberries</source>
        <translation>Bluberi</translation>
    </message>
    <message>
        <source>Sugar cane</source>
        <translation>Tebu</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>Apel</translation>
    </message>
    <message>
        <source>Tanghulu</source>
        <extracomment>Candied hawthorns on a stick: the first of the sweets and snacks on the tiles.</extracomment>
        <translation>Tanghulu</translation>
    </message>
    <message>
        <source>Zongzi</source>
        <translation>Bakcang</translation>
    </message>
    <message>
        <source>Xiaolongbao</source>
        <translation>Xiaolongbao</translation>
    </message>
    <message>
        <source>Bubble tea</source>
        <translation>Teh boba</translation>
    </message>
    <message>
        <source>Teapot</source>
        <translation>Teko</translation>
    </message>
    <message>
        <source>Longevity peach bun</source>
        <translation>Bakpao persik</translation>
    </message>
    <message>
        <source>Mooncake</source>
        <translation>Kue bulan</translation>
    </message>
    <message>
        <source>Ice cream cone</source>
        <translation>Es krim contong</translation>
    </message>
    <message>
        <source>Wrapped candy</source>
        <translation>Permen</translation>
    </message>
    <message>
        <source>Strawberry cake</source>
        <translation>Kue stroberi</translation>
    </message>
    <message>
        <source>Doughnut</source>
        <translation>Donat</translation>
    </message>
    <message>
        <source>Tangyuan</source>
        <translation>Wedang ronde</translation>
    </message>
    <message>
        <source>Gingerbread man</source>
        <translation>Kue jahe</translation>
    </message>
    <message>
        <source>Lollipop</source>
        <translation>Lolipop</translation>
    </message>
    <message>
        <source>Chocolate bar</source>
        <translation>Cokelat batangan</translation>
    </message>
    <message>
        <source>Egg tart</source>
        <translation>Pai telur</translation>
    </message>
    <message>
        <source>Taiyaki</source>
        <translation>Taiyaki</translation>
    </message>
    <message>
        <source>Candy cane</source>
        <translation>Permen tongkat</translation>
    </message>
    <message>
        <source>Macarons</source>
        <translation>Makaron</translation>
    </message>
    <message>
        <source>Pretzel</source>
        <translation>Pretzel</translation>
    </message>
    <message>
        <source>Cupcake</source>
        <translation>Cupcake</translation>
    </message>
    <message>
        <source>Caramel pudding</source>
        <translation>Puding karamel</translation>
    </message>
    <message>
        <source>Ice pop</source>
        <translation>Es loli</translation>
    </message>
    <message>
        <source>Dumpling</source>
        <translation>Pangsit</translation>
    </message>
    <message>
        <source>Box of chocolates</source>
        <translation>Sekotak cokelat</translation>
    </message>
    <message>
        <source>Swiss roll</source>
        <translation>Bolu gulung</translation>
    </message>
    <message>
        <source>Pancakes</source>
        <translation>Panekuk</translation>
    </message>
    <message>
        <source>Cotton candy</source>
        <translation>Gulali</translation>
    </message>
    <message>
        <source>Jelly</source>
        <translation>Jeli</translation>
    </message>
    <message>
        <source>Egg waffle</source>
        <translation>Wafel telur</translation>
    </message>
    <message>
        <source>Honey pot</source>
        <translation>Guci madu</translation>
    </message>
    <message>
        <source>Croissant</source>
        <translation>Croissant</translation>
    </message>
    <message>
        <source>Mango shaved ice</source>
        <translation>Es serut mangga</translation>
    </message>
    <message>
        <source>Spring rolls</source>
        <translation>Lumpia</translation>
    </message>
    <message>
        <source>Gummy bear</source>
        <translation>Permen beruang</translation>
    </message>
    <message>
        <source>Birthday cake</source>
        <translation>Kue ulang tahun</translation>
    </message>
    <message>
        <source>Rat</source>
        <extracomment>The first of the animals on the tiles. The first twelve are the Chinese zodiac.</extracomment>
        <translation>Tikus</translation>
    </message>
    <message>
        <source>Ox</source>
        <translation>Kerbau</translation>
    </message>
    <message>
        <source>Tiger</source>
        <translation>Harimau</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Kelinci</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Naga</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Ular</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>Kuda</translation>
    </message>
    <message>
        <source>Goat</source>
        <translation>Kambing</translation>
    </message>
    <message>
        <source>Monkey</source>
        <translation>Monyet</translation>
    </message>
    <message>
        <source>Rooster</source>
        <translation>Ayam</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Anjing</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Babi</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Koi</source>
        <translation>Koi</translation>
    </message>
    <message>
        <source>Crane</source>
        <translation>Bangau</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>Kura-kura</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Kupu-kupu</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Celepuk</translation>
    </message>
    <message>
        <source>Whale</source>
        <translation>Paus</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>Kepiting</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Katak</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Rubah</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Kucing</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>Gajah</translation>
    </message>
    <message>
        <source>Peacock</source>
        <translation>Merak</translation>
    </message>
    <message>
        <source>Bee</source>
        <translation>Lebah</translation>
    </message>
    <message>
        <source>Octopus</source>
        <translation>Gurita</translation>
    </message>
    <message>
        <source>Deer</source>
        <translation>Rusa</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>Bebek</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Siput</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Penguin</translation>
    </message>
    <message>
        <source>Ladybird</source>
        <translation>Kepik</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>Landak</translation>
    </message>
    <message>
        <source>Bat</source>
        <translation>Kelelawar</translation>
    </message>
    <message>
        <source>Seahorse</source>
        <translation>Kuda laut</translation>
    </message>
    <message>
        <source>Dragonfly</source>
        <translation>Capung</translation>
    </message>
    <message>
        <source>Stone</source>
        <extracomment>An obstacle on the board.</extracomment>
        <translation>Batu</translation>
    </message>
    <message>
        <source>Picture %1</source>
        <extracomment>%1 is the number of one of the player&apos;s own pictures.</extracomment>
        <translation>Gambar %1</translation>
    </message>
    <message>
        <source>%1 of dots</source>
        <extracomment>A mahjong tile. %1 is its number, from 1 to 9.</extracomment>
        <translation>Lingkaran %1</translation>
    </message>
    <message>
        <source>%1 of bamboo</source>
        <extracomment>A mahjong tile. %1 is its number, from 1 to 9.</extracomment>
        <translation>Bambu %1</translation>
    </message>
    <message>
        <source>Red dragon</source>
        <extracomment>The dragons and the winds are mahjong tiles.</extracomment>
        <translation>Naga merah</translation>
    </message>
    <message>
        <source>Green dragon</source>
        <translation>Naga hijau</translation>
    </message>
    <message>
        <source>White dragon</source>
        <translation>Naga putih</translation>
    </message>
    <message>
        <source>East wind</source>
        <translation>Angin timur</translation>
    </message>
    <message>
        <source>South wind</source>
        <translation>Angin selatan</translation>
    </message>
    <message>
        <source>West wind</source>
        <translation>Angin barat</translation>
    </message>
    <message>
        <source>North wind</source>
        <translation>Angin utara</translation>
    </message>
    <message>
        <source>%1 of characters</source>
        <extracomment>A mahjong tile. %1 is its number, from 1 to 9.</extracomment>
        <translation>Karakter %1</translation>
    </message>
    <message>
        <source>Plum blossom</source>
        <extracomment>A flower tile in mahjong.</extracomment>
        <translation>Bunga plum</translation>
    </message>
    <message>
        <source>Orchid</source>
        <translation>Anggrek</translation>
    </message>
    <message>
        <source>%1, to rescue</source>
        <extracomment>A screen reader says this of a tile that the player must take to win. %1 describes the tile, as in &quot;Rat in ice&quot;.</extracomment>
        <translation>%1, selamatkan</translation>
    </message>
    <message>
        <source>%1 in ice</source>
        <extracomment>%1 is a tile&apos;s picture, such as &quot;Rat&quot;.</extracomment>
        <translation>%1 dalam es</translation>
    </message>
    <message>
        <source>%1 with a key</source>
        <extracomment>%1 is a tile&apos;s picture, such as &quot;Rat&quot;. The key opens locks.</extracomment>
        <translation>%1 dengan kunci</translation>
    </message>
    <message>
        <source>%1, locked</source>
        <extracomment>%1 is a tile&apos;s picture, such as &quot;Rat&quot;.</extracomment>
        <translation>%1, digembok</translation>
    </message>
    <message>
        <source>Veiled tile</source>
        <translation>Ubin bertirai</translation>
    </message>
    <message>
        <source>%1 under a veil</source>
        <extracomment>%1 is a tile&apos;s picture, such as &quot;Rat&quot;, which shows only while the tile is selected.</extracomment>
        <translation>%1 di balik tirai</translation>
    </message>
    <message>
        <source>Jade tile back</source>
        <extracomment>A tile back is the coloured rear of a tile. Jade, coral, indigo, plum and gold are colours.</extracomment>
        <translation>Punggung ubin giok</translation>
    </message>
    <message>
        <source>Coral tile back</source>
        <translation>Punggung ubin koral</translation>
    </message>
    <message>
        <source>Indigo tile back</source>
        <translation>Punggung ubin nila</translation>
    </message>
    <message>
        <source>Plum tile back</source>
        <extracomment>Plum is a colour.</extracomment>
        <translation>Punggung ubin plum</translation>
    </message>
    <message>
        <source>Gold tile back</source>
        <translation>Punggung ubin emas</translation>
    </message>
    <message>
        <source>Bamboo table cloth</source>
        <translation>Taplak bambu</translation>
    </message>
    <message>
        <source>Wave table cloth</source>
        <translation>Taplak ombak</translation>
    </message>
    <message>
        <source>Brocade table cloth</source>
        <translation>Taplak brokat</translation>
    </message>
    <message>
        <source>Starry table cloth</source>
        <translation>Taplak bintang</translation>
    </message>
    <message>
        <source>%1, row %2, column %3</source>
        <extracomment>%1 says what lies in a cell, such as &quot;Rat&quot;. %2 and %3 are numbers.</extracomment>
        <translation>%1, baris %2, kolom %3</translation>
    </message>
    <message>
        <source>Peach Blossom Spring</source>
        <extracomment>The first of fifteen Chinese landscapes: the hidden valley of Tao Yuanming&apos;s tale.</extracomment>
        <translation>Lembah Bunga Persik</translation>
    </message>
    <message>
        <source>Li River at Dawn</source>
        <translation>Fajar di Sungai Li</translation>
    </message>
    <message>
        <source>Tea Hills in the Rain</source>
        <translation>Hujan di Bukit Teh</translation>
    </message>
    <message>
        <source>Water Town</source>
        <translation>Kota Air</translation>
    </message>
    <message>
        <source>Bamboo Sea</source>
        <translation>Lautan Bambu</translation>
    </message>
    <message>
        <source>Lotus on West Lake</source>
        <translation>Teratai di Danau Barat</translation>
    </message>
    <message>
        <source>Rice Terraces</source>
        <translation>Sawah Terasering</translation>
    </message>
    <message>
        <source>Yellow Mountain Clouds</source>
        <translation>Awan Gunung Huangshan</translation>
    </message>
    <message>
        <source>Crescent Spring</source>
        <translation>Mata Air Bulan Sabit</translation>
    </message>
    <message>
        <source>Grassland Evening</source>
        <translation>Senja di Padang Rumput</translation>
    </message>
    <message>
        <source>The Great Wall in Autumn</source>
        <translation>Tembok Besar di Musim Gugur</translation>
    </message>
    <message>
        <source>Mid-Autumn Moon</source>
        <translation>Purnama Musim Gugur</translation>
    </message>
    <message>
        <source>Snow Mountain Lake</source>
        <translation>Danau Gunung Salju</translation>
    </message>
    <message>
        <source>Plum Blossom in Snow</source>
        <translation>Bunga Plum di Tengah Salju</translation>
    </message>
    <message>
        <source>Lantern Festival</source>
        <translation>Festival Lampion</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>A difficulty.</extracomment>
        <translation>Mudah</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>A difficulty.</extracomment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>A difficulty.</extracomment>
        <translation>Sulit</translation>
    </message>
    <message>
        <source>Most Rounds</source>
        <extracomment>A variant of Five &amp; Snake, whose goal is to win the most rounds.</extracomment>
        <translation>Ronde Terbanyak</translation>
    </message>
    <message>
        <source>Most Points</source>
        <extracomment>A variant of Five &amp; Snake, whose goal is to score the most points.</extracomment>
        <translation>Poin Terbanyak</translation>
    </message>
    <message>
        <source>Beginner</source>
        <extracomment>The first of four strengths of a computer player.</extracomment>
        <translation>Pemula</translation>
    </message>
    <message>
        <source>Casual</source>
        <extracomment>The second of four strengths of a computer player.</extracomment>
        <translation>Amatir</translation>
    </message>
    <message>
        <source>Strong</source>
        <extracomment>The third of four strengths of a computer player.</extracomment>
        <translation>Mahir</translation>
    </message>
    <message>
        <source>Master</source>
        <extracomment>The highest of four strengths of a computer player.</extracomment>
        <translation>Master</translation>
    </message>
    <message>
        <source>%1 · Relaxed</source>
        <extracomment>%1 is the game&apos;s heading. Relaxed is the option to play with no clock.</extracomment>
        <translation>%1 · Santai</translation>
    </message>
    <message>
        <source>%1 · no record: known board</source>
        <extracomment>%1 is the game&apos;s heading. The game sets no record, because its board was known.</extracomment>
        <translation>%1 · tanpa rekor: papan dikenal</translation>
    </message>
    <message>
        <source>%1 · no record: seen before</source>
        <extracomment>%1 is the game&apos;s heading. The game sets no record, because its board was seen before.</extracomment>
        <translation>%1 · tanpa rekor: pernah dilihat</translation>
    </message>
    <message>
        <source>%1 · no record: help used</source>
        <extracomment>%1 is the game&apos;s heading. The game sets no record, because the player had help.</extracomment>
        <translation>%1 · tanpa rekor: pakai bantuan</translation>
    </message>
    <message>
        <source>%1 · no record: went back</source>
        <extracomment>%1 is the game&apos;s heading. The game sets no record, because the player went back to an earlier move.</extracomment>
        <translation>%1 · tanpa rekor: pernah mundur</translation>
    </message>
    <message>
        <source>No sliding</source>
        <extracomment>The first of the ways in which tiles move after a match. &quot;Slide down&quot; and the rest describe, and do not command.</extracomment>
        <translation>Tanpa pergeseran</translation>
    </message>
    <message>
        <source>Slide down</source>
        <translation>Bergeser ke bawah</translation>
    </message>
    <message>
        <source>Slide left</source>
        <translation>Bergeser ke kiri</translation>
    </message>
    <message>
        <source>Slide to the top and bottom</source>
        <translation>Bergeser ke atas dan bawah</translation>
    </message>
    <message>
        <source>Slide to both sides</source>
        <translation>Bergeser ke kedua sisi</translation>
    </message>
    <message>
        <source>Slide to the middle row</source>
        <translation>Bergeser ke baris tengah</translation>
    </message>
    <message>
        <source>Slide to the middle column</source>
        <translation>Bergeser ke kolom tengah</translation>
    </message>
    <message>
        <source>Top slides left, bottom right</source>
        <translation>Atas ke kiri, bawah ke kanan</translation>
    </message>
    <message>
        <source>Left slides down, right up</source>
        <translation>Kiri turun, kanan naik</translation>
    </message>
    <message>
        <source>Slide to the corners</source>
        <translation>Bergeser ke sudut</translation>
    </message>
    <message>
        <source>Slide to the centre</source>
        <translation>Bergeser ke tengah</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>Game saved.</source>
        <translation>Sudah disimpan.</translation>
    </message>
    <message>
        <source>Saved game loaded.</source>
        <translation>Permainan sudah dimuat.</translation>
    </message>
    <message>
        <source>There is no saved game.</source>
        <translation>Belum ada permainan tersimpan.</translation>
    </message>
    <message>
        <source>Copied the board code %1</source>
        <extracomment>%1 is a code such as 16x9-down-7-v1. No full stop follows, as it would seem part of the code.</extracomment>
        <translation>Kode papan disalin: %1</translation>
    </message>
    <message>
        <source>Copied. A friend can paste it into Play Board Code.</source>
        <translation>Disalin. Temanmu bisa menempelnya di Mainkan Kode Papan.</translation>
    </message>
    <message>
        <source>You drew in another window. The drawing is now as you left it there.</source>
        <translation>Kamu menggambar di jendela lain. Gambarnya kini sama seperti terakhir di sana.</translation>
    </message>
    <message>
        <source>Copied the shape as text.</source>
        <translation>Bentuk disalin sebagai teks.</translation>
    </message>
    <message>
        <source>Saved as “%1”. You find it in Free Play.</source>
        <extracomment>%1 is the name of a shape.</extracomment>
        <translation>Disimpan sebagai “%1”. Bisa dipilih di Main Bebas.</translation>
    </message>
    <message>
        <source>The shape is now called “%1”.</source>
        <extracomment>%1 is the name of a shape.</extracomment>
        <translation>Bentuk ini kini bernama “%1”.</translation>
    </message>
    <message>
        <source>Deleted “%1”. The drawing is still here.</source>
        <extracomment>%1 is the name of a shape.</extracomment>
        <translation>“%1” dihapus. Gambarnya masih ada di sini.</translation>
    </message>
    <message>
        <source>You have a shape called “%1” already.</source>
        <extracomment>%1 is the name of a shape.</extracomment>
        <translation>Kamu sudah punya bentuk bernama “%1”.</translation>
    </message>
    <message>
        <source>The copied text is not a shape.</source>
        <translation>Teks yang disalin bukan bentuk.</translation>
    </message>
    <message>
        <source>Set for your next Classic game.</source>
        <translation>Dipakai di permainan Klasik berikutnya.</translation>
    </message>
    <message>
        <source>Added to your desktop’s menu. Preferences can take it off again.</source>
        <translation>Ditambahkan ke menu desktop. Kamu bisa menghapusnya lagi lewat Preferensi.</translation>
    </message>
    <message>
        <source>Taken off your desktop’s menu.</source>
        <translation>Dihapus dari menu desktop.</translation>
    </message>
    <message>
        <source>No sound device was found, so the game is silent.</source>
        <translation>Perangkat suara tidak ditemukan, jadi permainan tanpa suara.</translation>
    </message>
    <message>
        <source>The music is now “%1”.</source>
        <extracomment>%1 is the name of a file.</extracomment>
        <translation>Musiknya sekarang “%1”.</translation>
    </message>
    <message numerus="yes">
        <source>The music is now a list of %n track(s).</source>
        <translation>
            <numerusform>Musiknya sekarang daftar berisi %n lagu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pictures used: %1.</source>
        <extracomment>%1 is a number of picture files.</extracomment>
        <translation>Gambar dipakai: %1.</translation>
    </message>
    <message>
        <source>Duplicates skipped: %1.</source>
        <extracomment>%1 is a number of picture files.</extracomment>
        <translation>Duplikat dilewati: %1.</translation>
    </message>
    <message>
        <source>Unreadable files skipped: %1.</source>
        <extracomment>%1 is a number of picture files.</extracomment>
        <translation>Berkas tak terbaca dilewati: %1.</translation>
    </message>
    <message>
        <source>Files not needed: %1.</source>
        <extracomment>%1 is a number of picture files.</extracomment>
        <translation>Berkas tak diperlukan: %1.</translation>
    </message>
    <message>
        <source>This game went on in another window. It is now as you left it there.</source>
        <translation>Permainan ini berlanjut di jendela lain. Keadaannya kini sama seperti terakhir di sana.</translation>
    </message>
    <message>
        <source>This game has ended in another window.</source>
        <translation>Permainan ini sudah berakhir di jendela lain.</translation>
    </message>
    <message>
        <source>The date has gone back, so this Daily does not add to your days in a row.</source>
        <translation>Tanggalnya mundur, jadi papan Harian ini tidak menambah hari beruntunmu.</translation>
    </message>
    <message>
        <source>Cannot play “%1”.</source>
        <extracomment>%1 is the name of a file or a folder. A sentence with the cause follows.</extracomment>
        <translation>“%1” tidak bisa diputar.</translation>
    </message>
    <message numerus="yes">
        <source>%n more track(s) could not be played.</source>
        <translation>
            <numerusform>%n lagu lain juga tidak bisa diputar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot use “%1”.</source>
        <extracomment>%1 is the name of a file or a folder. A sentence with the cause follows.</extracomment>
        <translation>“%1” tak bisa dipakai.</translation>
    </message>
    <message>
        <source>A new record!</source>
        <translation>Rekor baru!</translation>
    </message>
    <message>
        <source>This tile is now selected.</source>
        <translation>Sekarang ubin ini yang terpilih.</translation>
    </message>
    <message>
        <source>That move loses the puzzle.</source>
        <translation>Langkah itu membuatmu kalah.</translation>
    </message>
    <message>
        <source>The clock stands still.</source>
        <translation>Waktu berhenti.</translation>
    </message>
    <message>
        <source>New item: %1.</source>
        <extracomment>%1 is the name of an item, such as Bomb.</extracomment>
        <translation>Item baru: %1.</translation>
    </message>
    <message>
        <source>Hint: row %1, column %2 and row %3, column %4.</source>
        <extracomment>%1 and %2 are the row and column numbers of one tile, and %3 and %4 those of the other.</extracomment>
        <translation>Petunjuk: baris %1, kolom %2 dan baris %3, kolom %4.</translation>
    </message>
    <message>
        <source>Shuffled.</source>
        <extracomment>A screen reader says this when the tiles have been shuffled.</extracomment>
        <translation>Sudah diacak.</translation>
    </message>
    <message>
        <source>Match undone.</source>
        <extracomment>A match is a move that takes a pair of tiles away.</extracomment>
        <translation>Langkah diurungkan.</translation>
    </message>
    <message>
        <source>Match redone.</source>
        <extracomment>A match is a move that takes a pair of tiles away.</extracomment>
        <translation>Langkah diulangi.</translation>
    </message>
    <message numerus="yes">
        <source>%n in a row. Pairs left: %1.</source>
        <extracomment>%n is the number of quick matches in a row, and %1 a number of pairs.</extracomment>
        <translation>
            <numerusform>Kombo %n. Sisa pasangan: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Matched. Pairs left: %1.</source>
        <extracomment>A screen reader says this when a pair has gone. %1 is a number of pairs.</extracomment>
        <translation>Cocok. Sisa pasangan: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) rescued.</source>
        <translation>
            <numerusform>%n ubin diselamatkan.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n key(s) taken.</source>
        <translation>
            <numerusform>%n kunci diambil.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lock(s) opened.</source>
        <translation>
            <numerusform>%n gembok terbuka.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) thawed.</source>
        <translation>
            <numerusform>Es di %n ubin mencair.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n veil(s) lifted.</source>
        <translation>
            <numerusform>%n tirai tersingkap.</numerusform>
        </translation>
    </message>
    <message>
        <source>This pair can go, but a win is not certain.</source>
        <translation>Pasangan ini bisa diambil, tetapi belum tentu menang.</translation>
    </message>
    <message>
        <source>This pair can go, but the board cannot be cleared without Undo or Shuffle.</source>
        <translation>Pasangan ini bisa diambil, tetapi papan tidak bisa tuntas tanpa Urungkan atau Acak.</translation>
    </message>
    <message>
        <source>No pair could be joined, so the tiles were shuffled.</source>
        <translation>Tidak ada pasangan terbuka, jadi ubinnya diacak.</translation>
    </message>
    <message>
        <source>The stones were in the way, and have crumbled.</source>
        <translation>Batu yang menghalangi kini hancur.</translation>
    </message>
    <message>
        <source>The locks were in the way, and have opened.</source>
        <translation>Gembok yang menghalangi kini terbuka.</translation>
    </message>
    <message>
        <source>The ice was in the way, and has thawed.</source>
        <translation>Es yang menghalangi kini mencair.</translation>
    </message>
    <message>
        <source>This board can still be won, so there is no need to go back.</source>
        <translation>Papan ini masih bisa dimenangkan, jadi tidak perlu mundur.</translation>
    </message>
    <message numerus="yes">
        <source>Back to a board that can be won, %n match(es) ago.</source>
        <translation>
            <numerusform>Mundur %n langkah, ke posisi yang masih bisa menang.</numerusform>
        </translation>
    </message>
    <message>
        <source>Back to the start, as no later board was sure to be winnable.</source>
        <translation>Kembali ke awal, karena tidak ada posisi sesudahnya yang pasti bisa menang.</translation>
    </message>
    <message>
        <source>Pick the tile to bomb.</source>
        <translation>Pilih ubin yang akan dibom.</translation>
    </message>
    <message>
        <source>Stuck? Hint shows a pair.</source>
        <translation>Bingung? Coba pakai Petunjuk.</translation>
    </message>
</context>
<context>
    <name>OpenMapDialog</name>
    <message>
        <source>Start From a Shape</source>
        <translation>Mulai dari Bentuk</translation>
    </message>
    <message>
        <source>Blank Sheet</source>
        <extracomment>A button that starts a drawing with no tiles.</extracomment>
        <translation>Lembar Kosong</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Batal</translation>
    </message>
    <message>
        <source>Your drawing is not saved. Until you quit, Undo brings it back.</source>
        <translation>Gambarmu belum disimpan. Selama kamu belum keluar, Urungkan bisa mengembalikannya.</translation>
    </message>
</context>
<context>
    <name>OpenPairsStat</name>
    <message>
        <source>Open pairs</source>
        <extracomment>A label for the number of pairs that can be joined now.</extracomment>
        <translation>Pasangan terbuka</translation>
    </message>
</context>
<context>
    <name>OwnBar</name>
    <message>
        <source>Place</source>
        <comment>in a race</comment>
        <extracomment>The player&apos;s position in the race.</extracomment>
        <translation>Posisi</translation>
    </message>
    <message>
        <source>Tiles</source>
        <comment>that are left</comment>
        <extracomment>The label of the number of tiles that are left.</extracomment>
        <translation>Ubin</translation>
    </message>
</context>
<context>
    <name>OwnSide</name>
    <message>
        <source>Place</source>
        <comment>in a race</comment>
        <extracomment>The player&apos;s position in the race.</extracomment>
        <translation>Posisi</translation>
    </message>
    <message>
        <source>Tiles</source>
        <comment>that are left</comment>
        <extracomment>The label of the number of tiles that are left.</extracomment>
        <translation>Ubin</translation>
    </message>
</context>
<context>
    <name>PaceChoice</name>
    <message>
        <source>No clock, and no place in the top ten.</source>
        <translation>Tanpa batas waktu, dan tidak masuk sepuluh besar.</translation>
    </message>
    <message>
        <source>Pace</source>
        <extracomment>The label of the choice between Timed and Relaxed.</extracomment>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Timed</source>
        <extracomment>A pace: the game has a time limit.</extracomment>
        <translation>Berwaktu</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <extracomment>A pace: the game has no clock.</extracomment>
        <translation>Santai</translation>
    </message>
</context>
<context>
    <name>ParStat</name>
    <message>
        <source>Par</source>
        <extracomment>The standard time for the day&apos;s board, as in golf.</extracomment>
        <translation>Par</translation>
    </message>
</context>
<context>
    <name>PartnerCard</name>
    <message>
        <source>Has left</source>
        <extracomment>This player has left the room.</extracomment>
        <translation>Sudah keluar</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Offline</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <extracomment>A short name for the player who uses the keyboard.</extracomment>
        <translation>Keyboard</translation>
    </message>
</context>
<context>
    <name>PartnerSelection</name>
    <message>
        <source>Selected by %1</source>
        <extracomment>A screen reader says this of a tile. %1 is a partner&apos;s name.</extracomment>
        <translation>Dipilih oleh %1</translation>
    </message>
</context>
<context>
    <name>PausePanel</name>
    <message>
        <source>Ready When You Are</source>
        <translation>Siap Bermain?</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Dijeda</translation>
    </message>
    <message>
        <source>The tiles show when you press Play.</source>
        <translation>Ubin tampil saat kamu menekan Main.</translation>
    </message>
    <message>
        <source>The clock starts when you press Play.</source>
        <translation>Waktu berjalan saat kamu menekan Main.</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button that starts the game.</extracomment>
        <translation>Main</translation>
    </message>
</context>
<context>
    <name>PhraseButton</name>
    <message>
        <source>Say…</source>
        <extracomment>A button that opens a list of phrases to send to the other players.</extracomment>
        <translation>Ucapkan…</translation>
    </message>
    <message>
        <source>Say Something</source>
        <translation>Ucapkan Sesuatu</translation>
    </message>
    <message>
        <source>Mute Phrases</source>
        <extracomment>This hides the phrases that other players send.</extracomment>
        <translation>Bisukan Ucapan</translation>
    </message>
</context>
<context>
    <name>Phrases</name>
    <message>
        <source>Hello!</source>
        <translation>Halo!</translation>
    </message>
    <message>
        <source>Good luck!</source>
        <translation>Semoga beruntung!</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>Mainmu keren!</translation>
    </message>
    <message>
        <source>That was close!</source>
        <translation>Tipis sekali!</translation>
    </message>
    <message>
        <source>One more?</source>
        <extracomment>The player asks for another round.</extracomment>
        <translation>Sekali lagi?</translation>
    </message>
    <message>
        <source>One moment, please.</source>
        <translation>Tunggu sebentar, ya.</translation>
    </message>
    <message>
        <source>Thank you!</source>
        <translation>Terima kasih!</translation>
    </message>
    <message>
        <source>I have to go. Bye!</source>
        <translation>Aku pamit dulu. Dadah!</translation>
    </message>
</context>
<context>
    <name>PictureViewer</name>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is the number of a level.</extracomment>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>Best time</source>
        <extracomment>A label for the player&apos;s shortest time.</extracomment>
        <translation>Waktu terbaik</translation>
    </message>
    <message>
        <source>Previous Picture</source>
        <translation>Gambar Sebelumnya</translation>
    </message>
    <message>
        <source>This is your first picture.</source>
        <translation>Ini gambar pertamamu.</translation>
    </message>
    <message>
        <source>Next Picture</source>
        <translation>Gambar Berikutnya</translation>
    </message>
    <message>
        <source>Clear more levels of the Journey to earn more pictures.</source>
        <translation>Tuntaskan level Petualangan lainnya untuk meraih lebih banyak gambar.</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that returns to the page before.</extracomment>
        <translation>Kembali</translation>
    </message>
    <message>
        <source>Play This Level</source>
        <translation>Mainkan Level Ini</translation>
    </message>
    <message>
        <source>Use as Background</source>
        <translation>Jadikan Latar</translation>
    </message>
</context>
<context>
    <name>PlayMenu</name>
    <message>
        <source>Items</source>
        <extracomment>The title of the submenu that holds Bomb, Freeze and the like.</extracomment>
        <translation>Item</translation>
    </message>
</context>
<context>
    <name>PlayerDialog</name>
    <message>
        <source>Your Name and Face</source>
        <translation>Nama dan Avatarmu</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Batal</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Namamu</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Preferensi</translation>
    </message>
    <message>
        <source>Page</source>
        <extracomment>A screen reader&apos;s name for the tabs of a dialog.</extracomment>
        <translation>Halaman</translation>
    </message>
    <message>
        <source>General</source>
        <extracomment>The tab of general preferences.</extracomment>
        <translation>Umum</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>These are the keys of the keyboard.</extracomment>
        <translation>Tombol</translation>
    </message>
    <message>
        <source>Reset Keys</source>
        <extracomment>These are the keys of the keyboard.</extracomment>
        <translation>Atur Ulang Tombol</translation>
    </message>
    <message>
        <source>Every key is as it was at first.</source>
        <translation>Semua tombol sudah seperti semula.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Tutup</translation>
    </message>
</context>
<context>
    <name>ProblemBanner</name>
    <message numerus="yes">
        <source>Next (%n more)</source>
        <extracomment>A button that shows the next message. %n is the number of messages that wait.</extracomment>
        <translation>
            <numerusform>Berikutnya (%n lagi)</numerusform>
        </translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Tutup</translation>
    </message>
</context>
<context>
    <name>PropButton</name>
    <message numerus="yes">
        <source>%n left</source>
        <extracomment>This is spoken after an item&apos;s name: the player has %n more of it.</extracomment>
        <translation>
            <numerusform>sisa %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PuzzleButtons</name>
    <message>
        <source>Give Up</source>
        <extracomment>A button that leaves a puzzle unsolved at its first try.</extracomment>
        <translation>Menyerah</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>A button that leaves a puzzle unsolved when nothing is at stake.</extracomment>
        <translation>Lewati</translation>
    </message>
    <message>
        <source>counts as a miss</source>
        <extracomment>This follows a command&apos;s name: using it fails the first try at a puzzle.</extracomment>
        <translation>dihitung gagal</translation>
    </message>
</context>
<context>
    <name>PuzzleExample</name>
    <message>
        <source>Preview of the board</source>
        <translation>Pratinjau papan</translation>
    </message>
</context>
<context>
    <name>PuzzlePage</name>
    <message>
        <source>Look ahead before you match.</source>
        <translation>Pikirkan dulu sebelum mencocokkan.</translation>
    </message>
    <message>
        <source>Point at a pair to see what would slide.</source>
        <translation>Tunjuk sepasang ubin untuk melihat pergeserannya.</translation>
    </message>
</context>
<context>
    <name>PuzzleRecord</name>
    <message>
        <source>Rating %1</source>
        <extracomment>%1 is the player&apos;s rating in Puzzles, such as 1240.</extracomment>
        <translation>Rating %1</translation>
    </message>
    <message>
        <source>Solved at the first try: %L1 of %L2</source>
        <extracomment>The player has tried %L2 rated puzzles, and solved %L1 of them without a miss.</extracomment>
        <translation>Terpecahkan sekali coba: %L1 dari %L2</translation>
    </message>
    <message>
        <source>No record yet</source>
        <translation>Belum ada rekor</translation>
    </message>
    <message>
        <source>Try a puzzle, and this chart will follow your rating.</source>
        <translation>Mainkan teka-teki, dan perkembangan ratingmu akan tampil di sini.</translation>
    </message>
</context>
<context>
    <name>PuzzleSides</name>
    <message>
        <source>Rating</source>
        <extracomment>A label for the number that measures the player&apos;s skill at puzzles.</extracomment>
        <translation>Rating</translation>
    </message>
</context>
<context>
    <name>PuzzleStrip</name>
    <message>
        <source>Rating · %1</source>
        <extracomment>%1 names the present try at a puzzle, such as &quot;First try&quot; or &quot;Practice&quot;. The rating is shown below.</extracomment>
        <translation>Rating · %1</translation>
    </message>
</context>
<context>
    <name>PuzzleTab</name>
    <message>
        <source>A small board and no clock. Most ways of playing fail: find one that clears it.</source>
        <translation>Papan kecil tanpa batas waktu. Kebanyakan urutan langkah berujung buntu, jadi temukan yang tepat.</translation>
    </message>
    <message>
        <source>Play a Friend’s Code…</source>
        <translation>Mainkan Kode Teman…</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Teka-teki</translation>
    </message>
    <message>
        <source>Suits My Rating</source>
        <extracomment>These are the two ways to play Puzzles. Practice is a noun.</extracomment>
        <translation>Sesuai Ratingku</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Latihan</translation>
    </message>
    <message>
        <source>Rating %1 · Grade %2</source>
        <extracomment>%1 is the player&apos;s rating, and %2 the grade that suits it, from 1 to 5.</extracomment>
        <translation>Rating %1 · Tingkat %2</translation>
    </message>
    <message>
        <source>Any grade</source>
        <translation>Tingkat bebas</translation>
    </message>
    <message>
        <source>Grade</source>
        <extracomment>This is how hard a puzzle is, from 1 to 5.</extracomment>
        <translation>Tingkat</translation>
    </message>
    <message>
        <source>Only your first try counts. A losing move, a hint or giving up is a miss.</source>
        <translation>Hanya percobaan pertama yang dinilai. Langkah keliru, petunjuk, atau menyerah dihitung gagal.</translation>
    </message>
    <message>
        <source>Luck alone clears at most 1 in %L1. Your rating stays as it is.</source>
        <extracomment>%L1 is a number from 2 to 1000.</extracomment>
        <translation>Jika asal tebak, peluang tuntas paling besar 1 dari %L1. Ratingmu tidak berubah.</translation>
    </message>
</context>
<context>
    <name>QuitDialog</name>
    <message>
        <source>Quit the Game?</source>
        <translation>Keluar Permainan?</translation>
    </message>
    <message>
        <source>Stay</source>
        <extracomment>A button that cancels leaving.</extracomment>
        <translation>Tidak Jadi</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>A button that quits the game.</extracomment>
        <translation>Keluar</translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation>Tetap Keluar</translation>
    </message>
    <message>
        <source>A Duel round with other players is under way. If you quit, you give it up.</source>
        <translation>Ronde Duel dengan pemain lain sedang berjalan. Jika keluar, kamu dianggap menyerah.</translation>
    </message>
    <message>
        <source>You are the host of a room. If you quit, it closes for everyone.</source>
        <translation>Kamu sedang menjadi tuan rumah. Jika kamu keluar, ruang ditutup bagi semua orang.</translation>
    </message>
    <message>
        <source>You are in a room with others. If you quit, they play on without you.</source>
        <translation>Kamu sedang di ruang bersama pemain lain. Jika kamu keluar, mereka lanjut tanpamu.</translation>
    </message>
    <message>
        <source>If you quit now, what has not been written is lost. If you stay, the game keeps trying.</source>
        <translation>Jika keluar sekarang, yang belum tersimpan akan hilang. Jika tidak, permainan akan terus mencoba menyimpannya.</translation>
    </message>
    <message>
        <source>Everything is stored now, so quitting loses nothing.</source>
        <translation>Semua sudah tersimpan, jadi tidak ada yang hilang jika keluar.</translation>
    </message>
</context>
<context>
    <name>RacerCard</name>
    <message>
        <source>Out</source>
        <extracomment>This player is out of the round.</extracomment>
        <translation>Gugur</translation>
    </message>
    <message>
        <source>Offline</source>
        <extracomment>This player&apos;s connection is lost.</extracomment>
        <translation>Offline</translation>
    </message>
    <message>
        <source>In fog</source>
        <extracomment>The attack Fog hides this player&apos;s board.</extracomment>
        <translation>Berkabut</translation>
    </message>
    <message>
        <source>Your attack: %1</source>
        <extracomment>%1 is an attack, such as &quot;Fog&quot;.</extracomment>
        <translation>Seranganmu: %1</translation>
    </message>
    <message>
        <source>Attack from %1: %2</source>
        <extracomment>%1 is a player&apos;s name, and %2 is an attack, such as &quot;Fog&quot;.</extracomment>
        <translation>Serangan dari %1: %2</translation>
    </message>
    <message>
        <source>your target</source>
        <extracomment>A screen reader says this of the player at whom your attacks go.</extracomment>
        <translation>sasaranmu</translation>
    </message>
    <message>
        <source>Follow this player</source>
        <translation>Ikuti pemain ini</translation>
    </message>
    <message numerus="yes">
        <source>%n in a row</source>
        <extracomment>%n quick matches have followed one another. Keep it short.</extracomment>
        <translation>
            <numerusform>Kombo %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RatingChart</name>
    <message>
        <source>Your rating went from %1 to %2. The highest was %3.</source>
        <extracomment>%1 is the first rating on the chart, %2 the last and %3 the highest.</extracomment>
        <translation>Ratingmu berubah dari %1 menjadi %2. Yang tertinggi %3.</translation>
    </message>
</context>
<context>
    <name>RatingRow</name>
    <message>
        <source>New title!</source>
        <extracomment>A title is a rank that the player earns, such as &quot;Clever Fox&quot;.</extracomment>
        <translation>Gelar baru!</translation>
    </message>
    <message>
        <source>Your title</source>
        <translation>Gelarmu</translation>
    </message>
    <message>
        <source>Rating</source>
        <extracomment>A number for the player&apos;s strength, as in chess.</extracomment>
        <translation>Rating</translation>
    </message>
</context>
<context>
    <name>RecentBoardRow</name>
    <message>
        <source>Won</source>
        <extracomment>This says how a board ended.</extracomment>
        <translation>Menang</translation>
    </message>
    <message>
        <source>Out of time</source>
        <extracomment>This says how a board ended.</extracomment>
        <translation>Waktu habis</translation>
    </message>
    <message>
        <source>Dead end</source>
        <extracomment>This says how a board ended: no pair could be matched.</extracomment>
        <translation>Jalan buntu</translation>
    </message>
    <message>
        <source>Goal missed</source>
        <extracomment>This says how a board ended.</extracomment>
        <translation>Misi gagal</translation>
    </message>
    <message>
        <source>Not finished</source>
        <extracomment>This says how a board ended.</extracomment>
        <translation>Belum selesai</translation>
    </message>
    <message>
        <source>Watch Replay</source>
        <translation>Tonton Ulang</translation>
    </message>
</context>
<context>
    <name>RecentBoards</name>
    <message>
        <source>Your last twenty boards will be here, to watch again.</source>
        <translation>Dua puluh papan terakhirmu akan ada di sini untuk ditonton ulang.</translation>
    </message>
</context>
<context>
    <name>RecordText</name>
    <message>
        <source>Best score %1</source>
        <extracomment>%1 is a number of points.</extracomment>
        <translation>Skor terbaik %1</translation>
    </message>
    <message>
        <source>Best time %1</source>
        <extracomment>%1 is a time such as 3:42.</extracomment>
        <translation>Waktu terbaik %1</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>Those two are not the same.</source>
        <translation>Kedua ubin itu tidak sama.</translation>
    </message>
    <message>
        <source>That takes three turns. A line may turn only twice.</source>
        <translation>Itu perlu tiga belokan. Garis hanya boleh berbelok dua kali.</translation>
    </message>
    <message>
        <source>A tile is in the way.</source>
        <translation>Ada ubin yang menghalangi.</translation>
    </message>
    <message>
        <source>A stone is in the way.</source>
        <translation>Ada batu yang menghalangi.</translation>
    </message>
    <message>
        <source>A stone never goes.</source>
        <translation>Batu tidak bisa diambil.</translation>
    </message>
    <message>
        <source>This tile is locked. Take all the keys first.</source>
        <translation>Ubin ini digembok. Ambil dulu semua kuncinya.</translation>
    </message>
    <message>
        <source>This tile is in ice. Take a tile beside it first.</source>
        <translation>Ubin ini terbungkus es. Ambil dulu ubin di sebelahnya.</translation>
    </message>
    <message>
        <source>Five quick matches in a row earn an item.</source>
        <translation>Capai kombo 5 untuk mendapat item.</translation>
    </message>
    <message>
        <source>You have no hints left.</source>
        <translation>Petunjukmu sudah habis.</translation>
    </message>
    <message>
        <source>You have no shuffles left.</source>
        <translation>Jatah Acak sudah habis.</translation>
    </message>
    <message>
        <source>You have no Bomb.</source>
        <extracomment>Bomb is the name of an item.</extracomment>
        <translation>Kamu tidak punya Bom.</translation>
    </message>
    <message>
        <source>You have no Freeze.</source>
        <extracomment>Freeze is the name of an item.</extracomment>
        <translation>Kamu tidak punya Pembeku.</translation>
    </message>
    <message>
        <source>You have no Mirror.</source>
        <extracomment>Mirror is the name of an item.</extracomment>
        <translation>Kamu tidak punya Cermin.</translation>
    </message>
    <message>
        <source>You have no Fog.</source>
        <extracomment>Fog is the name of an item.</extracomment>
        <translation>Kamu tidak punya Kabut.</translation>
    </message>
    <message>
        <source>You have no Extra Tiles.</source>
        <extracomment>Extra Tiles is the name of an item.</extracomment>
        <translation>Kamu tidak punya Ubin Ekstra.</translation>
    </message>
    <message>
        <source>The clock stands still already.</source>
        <translation>Waktu sudah berhenti.</translation>
    </message>
    <message>
        <source>This game does not have that item.</source>
        <translation>Item itu tidak ada di permainan ini.</translation>
    </message>
    <message>
        <source>This game has no Undo.</source>
        <translation>Mode ini tanpa fitur Urungkan.</translation>
    </message>
    <message>
        <source>No pair can be joined, so there is nothing to hint.</source>
        <translation>Tidak ada pasangan terbuka, jadi tidak ada petunjuk.</translation>
    </message>
    <message>
        <source>This way is lost. Take the move back first.</source>
        <translation>Posisi ini pasti kalah. Tarik dulu langkahmu.</translation>
    </message>
    <message>
        <source>There is no match to undo.</source>
        <translation>Tidak ada langkah untuk diurungkan.</translation>
    </message>
    <message>
        <source>There is no match to redo.</source>
        <translation>Tidak ada langkah untuk diulangi.</translation>
    </message>
    <message numerus="yes">
        <source>Undo costs %Ln point(s), and you do not have that many yet.</source>
        <translation>
            <numerusform>Urungkan memotong %Ln poin, dan poinmu belum cukup.</numerusform>
        </translation>
    </message>
    <message>
        <source>Back to Winnable is for Free Play and Daily.</source>
        <translation>Ke Posisi Menang hanya untuk Main Bebas dan Harian.</translation>
    </message>
</context>
<context>
    <name>RelayDialog</name>
    <message>
        <source>This is not the address of a relay. One begins with https:// or http://.</source>
        <translation>Ini bukan alamat relai. Alamat relai diawali https:// atau http://.</translation>
    </message>
    <message>
        <source>Relay</source>
        <extracomment>A server that passes on the data between players.</extracomment>
        <translation>Relai</translation>
    </message>
    <message>
        <source>Use Public Relays</source>
        <translation>Pakai Relai Publik</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Batal</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>A relay is a server that helps friends reach your room over the internet. Leave this empty for the public relays, or enter the address of one that you or a friend runs.</source>
        <translation>Relai adalah server yang membantu teman menjangkau ruangmu lewat internet. Kosongkan untuk memakai relai publik, atau masukkan alamat relai yang kamu atau temanmu kelola.</translation>
    </message>
    <message>
        <source>Address of the relay</source>
        <translation>Alamat relai</translation>
    </message>
</context>
<context>
    <name>RelayQuestionDialog</name>
    <message>
        <source>Use This Relay?</source>
        <translation>Pakai Relai Ini?</translation>
    </message>
    <message>
        <source>Play Over the Internet?</source>
        <translation>Main lewat Internet?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Batal</translation>
    </message>
    <message>
        <source>Make the Invite</source>
        <translation>Buat Undangan</translation>
    </message>
    <message>
        <source>Join the Room</source>
        <translation>Gabung ke Ruang</translation>
    </message>
    <message>
        <source>The game is encrypted, but the others in the room can learn your internet address. Play with people you know.</source>
        <translation>Permainan ini terenkripsi, tetapi orang lain di ruang bisa mengetahui alamat internetmu. Bermainlah dengan orang yang kamu kenal.</translation>
    </message>
    <message>
        <source>This invite goes through a relay that is neither a public one nor your own. Whoever runs it sees your address, but cannot read the game. Join only if you trust the sender.</source>
        <translation>Undangan ini melalui relai yang bukan relai publik dan bukan milikmu. Pengelolanya bisa melihat alamatmu, tetapi tidak bisa membaca isi permainan. Bergabunglah hanya jika kamu memercayai pengirimnya.</translation>
    </message>
    <message>
        <source>A public relay brings you together. It sees your address, but cannot read the game. It is run by number 0, the makers of iroh, who do not promise that it works.</source>
        <translation>Relai publik mempertemukan kalian. Relai ini melihat alamatmu, tetapi tidak bisa membaca isi permainan. Pengelolanya adalah number 0, pembuat iroh, yang tidak menjamin relai ini berfungsi.</translation>
    </message>
    <message>
        <source>Your own relay brings you together. It sees your address, but cannot read the game.</source>
        <translation>Relaimu sendiri mempertemukan kalian. Relai ini melihat alamatmu, tetapi tidak bisa membaca isi permainan.</translation>
    </message>
</context>
<context>
    <name>RenameMapDialog</name>
    <message>
        <source>Rename Shape</source>
        <translation>Ganti Nama Bentuk</translation>
    </message>
</context>
<context>
    <name>ResultPanel</name>
    <message>
        <source>Game Over</source>
        <extracomment>A title: the game is lost.</extracomment>
        <translation>Permainan Usai</translation>
    </message>
    <message>
        <source>Board Cleared</source>
        <extracomment>A title: the player has taken every tile.</extracomment>
        <translation>Papan Tuntas</translation>
    </message>
    <message>
        <source>Victory!</source>
        <extracomment>The player has won the whole game.</extracomment>
        <translation>Menang!</translation>
    </message>
    <message>
        <source>Watch Replay</source>
        <extracomment>A button that plays the player&apos;s own moves back.</extracomment>
        <translation>Tonton Ulang</translation>
    </message>
    <message>
        <source>Try Again</source>
        <extracomment>A button that starts the same level or board again.</extracomment>
        <translation>Coba Lagi</translation>
    </message>
    <message>
        <source>Play Again</source>
        <extracomment>A button that starts the game again.</extracomment>
        <translation>Main Lagi</translation>
    </message>
    <message>
        <source>Level reached</source>
        <extracomment>A label for the number of the last level played.</extracomment>
        <translation>Level tercapai</translation>
    </message>
    <message>
        <source>Most in a row</source>
        <extracomment>A label for the longest run of quick matches.</extracomment>
        <translation>Kombo terbaik</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <extracomment>A label for the run of days on which the Daily was cleared.</extracomment>
        <translation>Hari beruntun</translation>
    </message>
</context>
<context>
    <name>ResultWords</name>
    <message>
        <source>Lianliankan</source>
        <extracomment>The name of the game.</extracomment>
        <translation>Lianliankan</translation>
    </message>
    <message>
        <source>with help</source>
        <extracomment>A part of a copied result: the player used Hint, Shuffle or Undo.</extracomment>
        <translation>dengan bantuan</translation>
    </message>
    <message>
        <source>Time ran out.</source>
        <translation>Waktu habis.</translation>
    </message>
    <message>
        <source>No pair can be joined, and no shuffle is left.</source>
        <translation>Tidak ada pasangan terbuka, dan jatah Acak sudah habis.</translation>
    </message>
    <message>
        <source>Too few matches are left to rescue every tile.</source>
        <translation>Sisa langkah tidak cukup untuk menyelamatkan semua ubin.</translation>
    </message>
    <message numerus="yes">
        <source>Too few pairs are left to make %n in a row.</source>
        <extracomment>%n is the number of quick matches that the level asks for.</extracomment>
        <translation>
            <numerusform>Sisa pasangan tidak cukup untuk mencapai kombo %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>You rescued every tile.</source>
        <translation>Semua ubin kamu selamatkan.</translation>
    </message>
    <message>
        <source>You cleared the board in %1.</source>
        <extracomment>%1 is a time, such as 1:23.</extracomment>
        <translation>Kamu menuntaskan papan dalam %1.</translation>
    </message>
    <message>
        <source>You cleared the board.</source>
        <translation>Kamu menuntaskan papan.</translation>
    </message>
    <message numerus="yes">
        <source>You cleared all %n level(s).</source>
        <translation>
            <numerusform>Kamu menuntaskan seluruh %n level.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReviewCard</name>
    <message>
        <source>Longest waits</source>
        <extracomment>The heading of the three longest times that the player took to find a pair.</extracomment>
        <translation>Pencarian terlama</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that returns to the page before.</extracomment>
        <translation>Kembali</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <extracomment>Starts a game from the position on show.</extracomment>
        <translation>Main dari Sini</translation>
    </message>
    <message>
        <source>No pair can be joined here. Go back a few moves first.</source>
        <translation>Di sini tidak ada pasangan terbuka. Mundur dulu beberapa langkah.</translation>
    </message>
</context>
<context>
    <name>ReviewControls</name>
    <message>
        <source>To the Start</source>
        <extracomment>Goes to the board as it was dealt.</extracomment>
        <translation>Ke Awal</translation>
    </message>
    <message>
        <source>Step Back</source>
        <extracomment>A button that goes back one move.</extracomment>
        <translation>Mundur Selangkah</translation>
    </message>
    <message>
        <source>Pause Replay</source>
        <extracomment>A button that stops the playback of the moves.</extracomment>
        <translation>Jeda Tayangan</translation>
    </message>
    <message>
        <source>Play Replay</source>
        <extracomment>A button that starts the playback of the moves.</extracomment>
        <translation>Putar Tayangan</translation>
    </message>
    <message>
        <source>Space</source>
        <extracomment>The name of the space bar.</extracomment>
        <translation>Spasi</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <extracomment>A button that goes on one move.</extracomment>
        <translation>Maju Selangkah</translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <extracomment>%1 is the speed of a replay, such as 2×.</extracomment>
        <translation>Kecepatan: %1</translation>
    </message>
</context>
<context>
    <name>ReviewTitle</name>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is the number of a level, such as 3 or 3-2.</extracomment>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>The format of a day and its month, in the letters of Qt&apos;s QDate::toString.</extracomment>
        <translation>d MMM</translation>
    </message>
</context>
<context>
    <name>ReviewVerdict</name>
    <message>
        <source>Show Losing Move</source>
        <extracomment>A button that plays the move that lost the board.</extracomment>
        <translation>Lihat Langkah Keliru</translation>
    </message>
    <message>
        <source>Go to Move %1</source>
        <extracomment>%1 is the number of the losing move.</extracomment>
        <translation>Ke Langkah %1</translation>
    </message>
    <message>
        <source>Show Winning Way</source>
        <extracomment>Plays the moves that would have cleared the board.</extracomment>
        <translation>Lihat Cara Menang</translation>
    </message>
    <message>
        <source>Earlier Loss</source>
        <extracomment>A button that goes to an earlier move that lost the board.</extracomment>
        <translation>Keliru Sebelumnya</translation>
    </message>
    <message>
        <source>Loss %1 of %2</source>
        <extracomment>A board can be lost again after a shuffle has saved it. This is loss number %1, of %2 in all.</extracomment>
        <translation>Kekeliruan %1/%2</translation>
    </message>
    <message>
        <source>Later Loss</source>
        <extracomment>A button that goes to a later move that lost the board.</extracomment>
        <translation>Keliru Berikutnya</translation>
    </message>
</context>
<context>
    <name>ReviewWords</name>
    <message>
        <source>Move %1 lost the board.</source>
        <extracomment>%1 is the number of a move.</extracomment>
        <translation>Langkah %1 membuatmu kalah.</translation>
    </message>
    <message>
        <source>The board was lost by move %1 at the latest.</source>
        <extracomment>%1 is the number of a move.</extracomment>
        <translation>Kekalahan sudah pasti paling lambat di langkah %1.</translation>
    </message>
    <message>
        <source>This board was lost from the start.</source>
        <translation>Papan ini sejak awal tidak bisa dimenangkan.</translation>
    </message>
    <message>
        <source>Won without a losing move.</source>
        <translation>Menang tanpa langkah keliru.</translation>
    </message>
    <message>
        <source>No move lost the board.</source>
        <translation>Tidak ada langkah yang keliru.</translation>
    </message>
    <message>
        <source>Checking the moves…</source>
        <translation>Memeriksa langkah…</translation>
    </message>
    <message>
        <source>Moves are not judged in a rescue.</source>
        <translation>Langkah tidak dinilai dalam Penyelamatan.</translation>
    </message>
    <message>
        <source>No losing move was found.</source>
        <translation>Langkah keliru tidak ditemukan.</translation>
    </message>
    <message>
        <source>Looking for the exact move…</source>
        <translation>Mencari langkah persisnya…</translation>
    </message>
    <message>
        <source>It was too hard to tell whether an earlier move lost it.</source>
        <translation>Terlalu sulit memastikan apakah penyebabnya langkah yang lebih awal.</translation>
    </message>
    <message>
        <source>No order of matches clears it.</source>
        <translation>Tidak ada urutan yang bisa menuntaskannya.</translation>
    </message>
    <message>
        <source>You can step through them meanwhile.</source>
        <translation>Sambil menunggu, kamu bisa menelusurinya.</translation>
    </message>
    <message>
        <source>You can replay them, and see where the time went.</source>
        <translation>Kamu bisa menontonnya lagi dan melihat di mana waktu terpakai.</translation>
    </message>
    <message>
        <source>Some moves were too hard to judge, so there may be one.</source>
        <translation>Beberapa langkah terlalu sulit dinilai, jadi mungkin saja ada.</translation>
    </message>
    <message>
        <source>After move %1 it could be cleared again.</source>
        <extracomment>%1 is the number of a later move, such as a shuffle, that revived a lost board.</extracomment>
        <translation>Setelah langkah %1, papan bisa dituntaskan lagi.</translation>
    </message>
    <message>
        <source>Winning way: %1 of %2</source>
        <extracomment>%1 moves are shown, of the %2 that would have cleared the board.</extracomment>
        <translation>Cara menang: %1 dari %2</translation>
    </message>
    <message>
        <source>Before move %1</source>
        <extracomment>%1 is the number of the move that comes next.</extracomment>
        <translation>Sebelum langkah %1</translation>
    </message>
    <message>
        <source>After the last move</source>
        <extracomment>This names the last position of a game.</extracomment>
        <translation>Setelah langkah terakhir</translation>
    </message>
    <message>
        <source>Cleared</source>
        <extracomment>The board on show has no tiles left.</extracomment>
        <translation>Tuntas</translation>
    </message>
    <message>
        <source>Can be cleared</source>
        <extracomment>This is said of the board on show.</extracomment>
        <translation>Bisa dituntaskan</translation>
    </message>
    <message>
        <source>Cannot be cleared</source>
        <extracomment>This is said of the board on show.</extracomment>
        <translation>Tidak bisa dituntaskan</translation>
    </message>
    <message>
        <source>Not known if it can be cleared</source>
        <translation>Belum diketahui apakah bisa tuntas</translation>
    </message>
    <message>
        <source>Wrong partners: the winning way pairs these tiles differently.</source>
        <translation>Salah pasangan: untuk menang, ubin ini harus dipasangkan dengan ubin lain.</translation>
    </message>
    <message>
        <source>Too early: on the winning way, this pair goes later.</source>
        <translation>Terlalu dini: untuk menang, pasangan ini diambil belakangan.</translation>
    </message>
    <message>
        <source>It could be cleared until this bomb.</source>
        <translation>Papan masih bisa tuntas sebelum bom ini.</translation>
    </message>
    <message>
        <source>It could be cleared until this shuffle.</source>
        <translation>Papan masih bisa tuntas sebelum pengacakan ini.</translation>
    </message>
    <message>
        <source>It could be cleared until this attack.</source>
        <translation>Papan masih bisa tuntas sebelum serangan ini.</translation>
    </message>
    <message>
        <source>It took %1.</source>
        <extracomment>%1 is a time, such as 1:23.</extracomment>
        <translation>Waktunya %1.</translation>
    </message>
    <message>
        <source>The time ran out while it could still be cleared.</source>
        <translation>Waktu habis saat papan masih bisa dituntaskan.</translation>
    </message>
    <message>
        <source>The level’s goal was missed.</source>
        <translation>Misi level ini tidak tercapai.</translation>
    </message>
    <message>
        <source>It could still be cleared when the game ended.</source>
        <translation>Papan masih bisa dituntaskan saat permainan berakhir.</translation>
    </message>
    <message>
        <source>Losing move</source>
        <extracomment>This names the mark on the pair that lost the board.</extracomment>
        <translation>Langkah keliru</translation>
    </message>
    <message>
        <source>Winning move</source>
        <extracomment>This names the mark on the pair that would have won.</extracomment>
        <translation>Langkah menang</translation>
    </message>
    <message>
        <source>Right partner</source>
        <extracomment>This names the mark on the tile with which another should have been paired.</extracomment>
        <translation>Pasangan yang tepat</translation>
    </message>
    <message>
        <source>Can never go</source>
        <extracomment>This names the mark on tiles that can never be taken.</extracomment>
        <translation>Mustahil diambil</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) to be found</source>
        <extracomment>These pairs could have been matched at that moment of the game.</extracomment>
        <translation>
            <numerusform>Ada %n pasangan terbuka</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 names a mark, such as &quot;Losing move&quot;, and %2 lists the tiles that have it.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Just taken: row %1, column %2 and row %3, column %4.</source>
        <extracomment>This is spoken. One tile lay in row %1 and column %2, and the other in row %3 and column %4.</extracomment>
        <translation>Baru diambil: baris %1, kolom %2 dan baris %3, kolom %4.</translation>
    </message>
</context>
<context>
    <name>Rivals</name>
    <message>
        <source>Player %1</source>
        <extracomment>%1 is the number of a player who has no name.</extracomment>
        <translation>Pemain %1</translation>
    </message>
    <message>
        <source>Keyboard Player</source>
        <extracomment>The second person at one window, who plays by keyboard.</extracomment>
        <translation>Pemain Keyboard</translation>
    </message>
    <message>
        <source>Bao</source>
        <extracomment>The name of a computer rival, a panda.</extracomment>
        <translation>Bao</translation>
    </message>
    <message>
        <source>Ember</source>
        <extracomment>The name of a computer rival, a fox.</extracomment>
        <translation>Bara</translation>
    </message>
    <message>
        <source>Rumble</source>
        <extracomment>The name of a computer rival, a tiger.</extracomment>
        <translation>Guntur</translation>
    </message>
    <message>
        <source>Mochi</source>
        <extracomment>The name of a computer rival, a rabbit.</extracomment>
        <translation>Moci</translation>
    </message>
    <message>
        <source>Sage</source>
        <extracomment>The name of a computer rival, an owl.</extracomment>
        <translation>Empu</translation>
    </message>
</context>
<context>
    <name>Room</name>
    <message>
        <source>Play Lianliankan with me! Choose With Others, Play, then Join a Room, and paste this: %1</source>
        <extracomment>%1 is the invite, one long word. The other names are those of a card and two buttons.</extracomment>
        <translation>Ayo main Lianliankan denganku! Pilih “Main Bareng”, “Main”, lalu “Gabung ke Ruang”, dan tempel ini: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is a player&apos;s name, and %2 the phrase that the player has sent.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The host has changed the game to Duel.</source>
        <translation>Tuan rumah mengganti permainan ke Duel.</translation>
    </message>
    <message>
        <source>The host has changed the game to Together.</source>
        <translation>Tuan rumah mengganti permainan ke Kerja Sama.</translation>
    </message>
    <message>
        <source>A round has begun in your room.</source>
        <translation>Ronde di ruangmu sudah dimulai.</translation>
    </message>
    <message>
        <source>The invite is copied. Paste it into any chat.</source>
        <translation>Undangan disalin. Tempel di obrolan mana saja.</translation>
    </message>
    <message>
        <source>The room code is wrong.</source>
        <translation>Kode ruang salah.</translation>
    </message>
    <message>
        <source>Too many wrong codes. Try again in a minute.</source>
        <translation>Terlalu banyak kode salah. Coba semenit lagi.</translation>
    </message>
    <message>
        <source>The room has had too many wrong codes. Ask the host for a new one.</source>
        <translation>Ruang ini menerima terlalu banyak kode salah. Minta kode baru kepada tuan rumah.</translation>
    </message>
    <message>
        <source>This invite is no longer valid. Ask the host for a new one.</source>
        <translation>Undangan ini sudah tidak berlaku. Minta yang baru kepada tuan rumah.</translation>
    </message>
    <message>
        <source>That room no longer has your seat. Ask the host to invite you again.</source>
        <translation>Kursimu di ruang itu sudah tidak ada. Minta tuan rumah mengundangmu lagi.</translation>
    </message>
    <message>
        <source>Another window is using your seat in that room.</source>
        <translation>Jendela lain sedang memakai kursimu di ruang itu.</translation>
    </message>
    <message>
        <source>The room is full.</source>
        <translation>Ruang sudah penuh.</translation>
    </message>
    <message>
        <source>The host has another version of the game. Whoever has the older one needs to upgrade.</source>
        <translation>Tuan rumah memakai versi permainan yang berbeda. Yang versinya lebih lama perlu memperbaruinya.</translation>
    </message>
    <message>
        <source>The host has removed you from the room.</source>
        <translation>Tuan rumah mengeluarkanmu dari ruang.</translation>
    </message>
    <message>
        <source>The host did not accept one of your moves, so you are out of the room.</source>
        <translation>Tuan rumah menolak salah satu langkahmu, jadi kamu keluar dari ruang.</translation>
    </message>
    <message>
        <source>The host has closed the room.</source>
        <translation>Tuan rumah sudah menutup ruang.</translation>
    </message>
    <message>
        <source>There is no invite in that text. An invite is a long word that starts with “llk1”.</source>
        <translation>Tidak ada undangan dalam teks itu. Undangan berupa satu kata panjang yang diawali “llk1”.</translation>
    </message>
    <message>
        <source>The invite is cut short. Copy all of it, and paste it again.</source>
        <translation>Undangannya terpotong. Salin seluruhnya, lalu tempel lagi.</translation>
    </message>
    <message>
        <source>Some letters of the invite have changed. Copy it again.</source>
        <translation>Beberapa huruf dalam undangan berubah. Salin sekali lagi.</translation>
    </message>
    <message>
        <source>No computer has that address. One looks like 192.168.1.5:47015.</source>
        <translation>Tidak ada komputer dengan alamat itu. Contoh alamat: 192.168.1.5:47015.</translation>
    </message>
    <message>
        <source>No room answers at that address. Is a firewall in the way?</source>
        <translation>Tidak ada ruang yang menjawab di alamat itu. Mungkin terhalang firewall?</translation>
    </message>
    <message>
        <source>That room does not answer. The host may have closed it.</source>
        <translation>Ruang itu tidak menjawab. Mungkin sudah ditutup tuan rumah.</translation>
    </message>
    <message>
        <source>No relay answers. Check your internet connection.</source>
        <translation>Tidak ada relai yang menjawab. Periksa koneksi internetmu.</translation>
    </message>
    <message>
        <source>What answers at that address is not a room of this game.</source>
        <translation>Yang menjawab di alamat itu bukan ruang permainan ini.</translation>
    </message>
    <message>
        <source>The connection to the host is lost.</source>
        <translation>Koneksi ke tuan rumah terputus.</translation>
    </message>
    <message>
        <source>No room can be opened here. Check “room_address” in settings.json.</source>
        <translation>Ruang tidak bisa dibuka di sini. Periksa “room_address” di settings.json.</translation>
    </message>
</context>
<context>
    <name>RoomHelpItem</name>
    <message>
        <source>With friends</source>
        <translation>Bersama teman</translation>
    </message>
    <message>
        <source>Invite Friends copies an invite to send in any chat, and your friends paste it to join. On a home network, a six-digit code will do. Every room is encrypted, and its rounds do not pause. Whoever comes during a round watches, and can take a seat for the next.</source>
        <translation>Undang Teman menyalin undangan untuk dikirim lewat obrolan mana saja, lalu temanmu menempelnya untuk bergabung. Di jaringan rumah, kode enam angka sudah cukup. Setiap ruang terenkripsi, dan rondenya tidak bisa dijeda. Yang datang di tengah ronde menonton dulu, dan bisa ikut main di ronde berikutnya.</translation>
    </message>
</context>
<context>
    <name>RoomMapDialog</name>
    <message>
        <source>Shape for Together</source>
        <extracomment>The shape of the board. Together is the name of a game mode.</extracomment>
        <translation>Bentuk untuk Kerja Sama</translation>
    </message>
    <message>
        <source>Shape for Duel</source>
        <translation>Bentuk untuk Duel</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Batal</translation>
    </message>
</context>
<context>
    <name>RoomTab</name>
    <message>
        <source>You are in a room with others. Its host can change between Duel and Together in the lobby.</source>
        <translation>Kamu sedang di ruang bersama pemain lain. Tuan rumah bisa beralih antara Duel dan Kerja Sama di lobi.</translation>
    </message>
</context>
<context>
    <name>RoundBanner</name>
    <message>
        <source>%1 throws Mirror at you!</source>
        <extracomment>%1 is a player&apos;s name. Mirror is an attack.</extracomment>
        <translation>%1 melemparimu Cermin!</translation>
    </message>
    <message>
        <source>%1 throws Fog at you!</source>
        <extracomment>%1 is a player&apos;s name. Fog is an attack.</extracomment>
        <translation>%1 melemparimu Kabut!</translation>
    </message>
    <message>
        <source>%1 throws Extra Tiles at you!</source>
        <extracomment>%1 is a player&apos;s name. Extra Tiles is an attack.</extracomment>
        <translation>%1 melemparimu Ubin Ekstra!</translation>
    </message>
    <message>
        <source>%1 throws Mirror at %2!</source>
        <extracomment>%1 and %2 are players&apos; names. Mirror is an attack.</extracomment>
        <translation>%1 melempar Cermin ke %2!</translation>
    </message>
    <message>
        <source>%1 throws Fog at %2!</source>
        <extracomment>%1 and %2 are players&apos; names. Fog is an attack.</extracomment>
        <translation>%1 melempar Kabut ke %2!</translation>
    </message>
    <message>
        <source>%1 throws Extra Tiles at %2!</source>
        <extracomment>%1 and %2 are players&apos; names. Extra Tiles is an attack.</extracomment>
        <translation>%1 melempar Ubin Ekstra ke %2!</translation>
    </message>
    <message>
        <source>You are out of this round.</source>
        <translation>Kamu gugur di ronde ini.</translation>
    </message>
    <message numerus="yes">
        <source>Make a match within %n second(s), or you are out.</source>
        <translation>
            <numerusform>Cocokkan sepasang dalam %n detik, atau kamu gugur.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is out of this round.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 gugur di ronde ini.</translation>
    </message>
    <message>
        <source>The connection is lost. Trying again…</source>
        <translation>Koneksi terputus. Mencoba lagi…</translation>
    </message>
</context>
<context>
    <name>RoundHeading</name>
    <message>
        <source>The host’s shape</source>
        <translation>Bentuk dari tuan rumah</translation>
    </message>
    <message>
        <source>Board %1</source>
        <extracomment>%1 is the board&apos;s number, counted from 1.</extracomment>
        <translation>Papan %1</translation>
    </message>
    <message>
        <source>Round %1</source>
        <extracomment>%1 is the round&apos;s number, counted from 1.</extracomment>
        <translation>Ronde %1</translation>
    </message>
</context>
<context>
    <name>RoundOptions</name>
    <message>
        <source>Only the host can change this.</source>
        <translation>Hanya tuan rumah yang bisa mengubah ini.</translation>
    </message>
    <message>
        <source>A New Shape Each Round</source>
        <translation>Bentuk Baru Tiap Ronde</translation>
    </message>
    <message>
        <source>Items</source>
        <extracomment>Things that a player earns and uses, such as a Hint or a Bomb.</extracomment>
        <translation>Item</translation>
    </message>
    <message>
        <source>Quick matches earn help and attacks.</source>
        <translation>Kombo berhadiah bantuan dan serangan.</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Tim</translation>
    </message>
    <message>
        <source>A team wins when any member clears.</source>
        <translation>Tim menang jika satu anggota menuntaskan papan.</translation>
    </message>
    <message>
        <source>Shape</source>
        <extracomment>The shape of the board.</extracomment>
        <translation>Bentuk</translation>
    </message>
    <message>
        <source>Shape: %1</source>
        <extracomment>%1 is the name of the board&apos;s shape.</extracomment>
        <translation>Bentuk: %1</translation>
    </message>
    <message>
        <source>The Host’s Own Shape</source>
        <translation>Bentuk Buatan Tuan Rumah</translation>
    </message>
    <message>
        <source>Head starts</source>
        <extracomment>A head start lets a player begin with fewer tiles.</extracomment>
        <translation>Keunggulan awal</translation>
    </message>
    <message>
        <source>A slower player begins with fewer tiles.</source>
        <translation>Pemain yang lebih lambat diberi lebih sedikit ubin.</translation>
    </message>
    <message>
        <source>Give…</source>
        <extracomment>A button that opens the dialog in which head starts are given.</extracomment>
        <translation>Beri…</translation>
    </message>
    <message>
        <source>A New Shape Each Board</source>
        <translation>Bentuk Baru Tiap Papan</translation>
    </message>
</context>
<context>
    <name>RoundResultPanel</name>
    <message>
        <source>Too few are left for another round.</source>
        <translation>Sisa pemain tidak cukup untuk ronde berikutnya.</translation>
    </message>
    <message>
        <source>Waiting for the others…</source>
        <translation>Menunggu yang lain…</translation>
    </message>
    <message>
        <source>Lobby</source>
        <extracomment>A button that goes back to where the players gather before a round.</extracomment>
        <translation>Lobi</translation>
    </message>
    <message>
        <source>Ready</source>
        <extracomment>A button with which the player says &quot;I am ready&quot;.</extracomment>
        <translation>Siap</translation>
    </message>
</context>
<context>
    <name>RouteDescription</name>
    <message numerus="yes">
        <source>Rescue the tiles with a lifebuoy within %n match(es).</source>
        <translation>
            <numerusform>Selamatkan ubin berpelampung dalam %n langkah.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear the board, and make %n in a row on the way.</source>
        <extracomment>%n is a number of quick matches, each soon after the last.</extracomment>
        <translation>
            <numerusform>Tuntaskan papan sambil mencapai kombo %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear the board to earn this picture.</source>
        <translation>Tuntaskan papan untuk meraih gambar ini.</translation>
    </message>
    <message>
        <source>Clear the board.</source>
        <translation>Tuntaskan papan.</translation>
    </message>
    <message>
        <source>Time %1</source>
        <extracomment>A level&apos;s time limit. %1 is a time, such as 2:30.</extracomment>
        <translation>Waktu %1</translation>
    </message>
    <message>
        <source>Third star within %1</source>
        <extracomment>%1 is a time, such as 1:30.</extracomment>
        <translation>Bintang ketiga dalam %1</translation>
    </message>
    <message>
        <source>Best time %1</source>
        <extracomment>%1 is a time, such as 1:30.</extracomment>
        <translation>Waktu terbaik %1</translation>
    </message>
</context>
<context>
    <name>RouteLevels</name>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is a level&apos;s number, such as 3, or 3-2 on a trail.</extracomment>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>locked</source>
        <extracomment>The state of a level that cannot be played yet.</extracomment>
        <translation>terkunci</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s), next to play</source>
        <extracomment>The state of the level that the player should play next.</extracomment>
        <translation>
            <numerusform>%n bintang, level berikutnya</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n bintang</numerusform>
        </translation>
    </message>
    <message>
        <source>Win level %1 to open this one.</source>
        <extracomment>%1 is a level&apos;s number, such as 3 or 3-2.</extracomment>
        <translation>Menangkan level %1 untuk membukanya.</translation>
    </message>
</context>
<context>
    <name>RouteMap</name>
    <message>
        <source>Route</source>
        <extracomment>The name of the map of the Journey&apos;s levels.</extracomment>
        <translation>Rute</translation>
    </message>
    <message>
        <source>Earlier Levels</source>
        <extracomment>This button scrolls the map toward the first level.</extracomment>
        <translation>Level Sebelumnya</translation>
    </message>
    <message>
        <source>Later Levels</source>
        <extracomment>This button scrolls the map toward the last level.</extracomment>
        <translation>Level Berikutnya</translation>
    </message>
</context>
<context>
    <name>RouteOverview</name>
    <message>
        <source>Scroll bar</source>
        <extracomment>The name of the bar that moves the map, for a screen reader.</extracomment>
        <translation>Bilah gulir</translation>
    </message>
</context>
<context>
    <name>RouteStop</name>
    <message>
        <source>Stars on its trail: %1 of %2</source>
        <extracomment>A picture opens a trail of levels, on which %1 of %2 stars have been earned.</extracomment>
        <translation>Bintang di jalurnya: %1 dari %2</translation>
    </message>
</context>
<context>
    <name>RouteTally</name>
    <message>
        <source>Stars: %1 of %2</source>
        <extracomment>The player has earned %1 of the Journey&apos;s %2 stars.</extracomment>
        <translation>Bintang: %1 dari %2</translation>
    </message>
    <message>
        <source>No record yet</source>
        <extracomment>The player has no best result so far.</extracomment>
        <translation>Belum ada rekor</translation>
    </message>
    <message numerus="yes">
        <source>%n more star(s) for a new tile back</source>
        <translation>
            <numerusform>%n bintang lagi untuk punggung ubin baru</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more star(s) for a new table cloth</source>
        <translation>
            <numerusform>%n bintang lagi untuk taplak baru</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RouteTime</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n bintang</numerusform>
        </translation>
    </message>
    <message>
        <source>Replay %1</source>
        <extracomment>A button that plays a best time again. %1 names the level, such as &quot;Level 3-2&quot;.</extracomment>
        <translation>Tonton ulang %1</translation>
    </message>
</context>
<context>
    <name>RushTab</name>
    <message>
        <source>One clock for the whole game: every match wins time, and quick matches in a row earn items.</source>
        <translation>Satu hitung mundur untuk seluruh permainan. Tiap pencocokan menambah waktu, dan kombo berhadiah item.</translation>
    </message>
    <message>
        <source>Rush is always timed. The clock starts at %1 with your first click.</source>
        <extracomment>%1 is a time such as 3:42.</extracomment>
        <translation>Kilat selalu berwaktu. Hitung mundur dari %1 dimulai saat klik pertamamu.</translation>
    </message>
</context>
<context>
    <name>SaveMapDialog</name>
    <message>
        <source>Save Shape</source>
        <translation>Simpan Bentuk</translation>
    </message>
</context>
<context>
    <name>SceneCard</name>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is the number of a level.</extracomment>
        <translation>Level %1</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n bintang</numerusform>
        </translation>
    </message>
    <message>
        <source>locked</source>
        <extracomment>The state of a level that cannot be played yet.</extracomment>
        <translation>terkunci</translation>
    </message>
</context>
<context>
    <name>ScrollBar</name>
    <message>
        <source>Scroll bar</source>
        <translation>Bilah gulir</translation>
    </message>
</context>
<context>
    <name>Sentences</name>
    <message>
        <source>%1 %2</source>
        <extracomment>%1 and %2 are whole sentences. Leave out the space if the language has none between sentences.</extracomment>
        <translation>%1 %2</translation>
    </message>
</context>
<context>
    <name>SettingsMenu</name>
    <message>
        <source>Text Size</source>
        <translation>Ukuran Teks</translation>
    </message>
    <message>
        <source>%L1%</source>
        <extracomment>%L1 is a percentage, such as 125.</extracomment>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Language…</source>
        <translation>Bahasa…</translation>
    </message>
</context>
<context>
    <name>ShapeChoice</name>
    <message>
        <source>Shape</source>
        <extracomment>The label of the shape in which the tiles are laid out.</extracomment>
        <translation>Bentuk</translation>
    </message>
    <message>
        <source>Shape: %1</source>
        <extracomment>%1 is the name of the board&apos;s shape.</extracomment>
        <translation>Bentuk: %1</translation>
    </message>
</context>
<context>
    <name>ShapePicker</name>
    <message>
        <source>Choose a Shape</source>
        <translation>Pilih Bentuk</translation>
    </message>
    <message>
        <source>Random</source>
        <extracomment>A button that chooses a shape at random.</extracomment>
        <translation>Pilih Acak</translation>
    </message>
    <message>
        <source>A New Shape Each Level</source>
        <translation>Bentuk Baru Tiap Level</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Batal</translation>
    </message>
</context>
<context>
    <name>SheetChooser</name>
    <message>
        <source>Choose a Sheet of Pictures</source>
        <extracomment>A sheet is one image that holds many pictures in a grid.</extracomment>
        <translation>Pilih Lembar Gambar</translation>
    </message>
</context>
<context>
    <name>SheetDialog</name>
    <message>
        <source>Pictures: %1</source>
        <extracomment>%1 is a number of cells in a sheet of pictures.</extracomment>
        <translation>Gambar: %1</translation>
    </message>
    <message>
        <source>Empty cells: %1</source>
        <extracomment>%1 is a number of cells in a sheet of pictures.</extracomment>
        <translation>Petak kosong: %1</translation>
    </message>
    <message>
        <source>Duplicates: %1</source>
        <extracomment>%1 is a number of cells in a sheet of pictures.</extracomment>
        <translation>Duplikat: %1</translation>
    </message>
    <message>
        <source>Not needed: %1</source>
        <extracomment>%1 is a number of cells in a sheet of pictures.</extracomment>
        <translation>Tidak diperlukan: %1</translation>
    </message>
    <message>
        <source>Cut Up a Sheet of Pictures</source>
        <extracomment>A sheet is one image that holds many pictures in a grid.</extracomment>
        <translation>Potong Lembar Gambar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Batal</translation>
    </message>
    <message>
        <source>Use These Pictures</source>
        <translation>Pakai Gambar Ini</translation>
    </message>
    <message>
        <source>This grid gives no pictures. Change the columns or the rows.</source>
        <translation>Kisi ini tidak menghasilkan gambar. Ubah jumlah kolom atau barisnya.</translation>
    </message>
    <message>
        <source>The sheet with its grid. Cells that are left out are darkened.</source>
        <translation>Lembar beserta kisinya. Petak yang tidak dipakai digelapkan.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Kolom</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Baris</translation>
    </message>
</context>
<context>
    <name>ShiftHelp</name>
    <message>
        <source>Nothing moves.</source>
        <translation>Semua ubin diam.</translation>
    </message>
    <message>
        <source>Every column falls.</source>
        <translation>Setiap kolom turun.</translation>
    </message>
    <message>
        <source>Every row packs to the left.</source>
        <translation>Setiap baris merapat ke kiri.</translation>
    </message>
    <message>
        <source>The halves part, up and down.</source>
        <translation>Papan terbelah ke atas dan ke bawah.</translation>
    </message>
    <message>
        <source>The halves part, left and right.</source>
        <translation>Papan terbelah ke kiri dan ke kanan.</translation>
    </message>
    <message>
        <source>Upper and lower halves close in.</source>
        <translation>Bagian atas dan bawah saling merapat.</translation>
    </message>
    <message>
        <source>Left and right halves close in.</source>
        <translation>Bagian kiri dan kanan saling merapat.</translation>
    </message>
    <message>
        <source>Upper rows go left, lower rows right.</source>
        <translation>Baris atas ke kiri, baris bawah ke kanan.</translation>
    </message>
    <message>
        <source>Left columns go down, right ones up.</source>
        <translation>Kolom kiri turun, kolom kanan naik.</translation>
    </message>
    <message>
        <source>Tiles move out to the corners.</source>
        <translation>Ubin menyebar ke sudut-sudut.</translation>
    </message>
    <message>
        <source>Tiles move in to the centre.</source>
        <translation>Ubin berkumpul di tengah.</translation>
    </message>
    <message>
        <source>After each match, the other tiles may slide. A sign by the board shows which way.</source>
        <translation>Setelah tiap pencocokan, ubin lain bisa bergeser. Tanda di dekat papan menunjukkan arahnya.</translation>
    </message>
</context>
<context>
    <name>SignFigure</name>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is a label, such as &quot;Room code&quot;, and %2 is its value.</extracomment>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>SlidePreview</name>
    <message>
        <source>It can be joined to row %1, column %2.</source>
        <extracomment>This is spoken when the cursor is on a tile that can be matched. %1 and %2 say where the other tile is.</extracomment>
        <translation>Bisa dihubungkan ke baris %1, kolom %2.</translation>
    </message>
    <message>
        <source>%1 would slide to row %2, column %3.</source>
        <extracomment>%1 is a tile&apos;s picture, such as Tiger. %2 and %3 say where it would stop.</extracomment>
        <translation>%1 akan bergeser ke baris %2, kolom %3.</translation>
    </message>
</context>
<context>
    <name>SolvedPanel</name>
    <message>
        <source>Solved</source>
        <extracomment>This is the title of the card that follows a puzzle.</extracomment>
        <translation>Terpecahkan</translation>
    </message>
    <message>
        <source>This was practice, so your rating stays as it is.</source>
        <translation>Ini latihan, jadi ratingmu tidak berubah.</translation>
    </message>
    <message>
        <source>You got there, but the first try was a miss.</source>
        <translation>Akhirnya berhasil, tetapi percobaan pertamamu gagal.</translation>
    </message>
    <message>
        <source>You solved it at the first try.</source>
        <translation>Kamu memecahkannya dalam sekali coba.</translation>
    </message>
    <message>
        <source>Copy Code</source>
        <extracomment>This copies the puzzle&apos;s code, to send to a friend.</extracomment>
        <translation>Salin Kode</translation>
    </message>
    <message>
        <source>Watch Replay</source>
        <extracomment>This plays the player&apos;s own moves back.</extracomment>
        <translation>Tonton Ulang</translation>
    </message>
    <message>
        <source>Next Puzzle</source>
        <extracomment>A button that starts another puzzle.</extracomment>
        <translation>Teka-teki Lain</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <extracomment>%1 is the player&apos;s rating in Puzzles, such as 1240.</extracomment>
        <translation>Rating %1</translation>
    </message>
    <message>
        <source>The next puzzle is of grade %1.</source>
        <extracomment>%1 says how hard the next puzzle is, from 1 to 5.</extracomment>
        <translation>Berikutnya teka-teki tingkat %1.</translation>
    </message>
</context>
<context>
    <name>StandingsPanel</name>
    <message>
        <source>No Result</source>
        <translation>Tanpa Hasil</translation>
    </message>
    <message>
        <source>The Blue Team Wins!</source>
        <translation>Tim Biru Menang!</translation>
    </message>
    <message>
        <source>The Red Team Wins!</source>
        <translation>Tim Merah Menang!</translation>
    </message>
    <message>
        <source>%1 Wins!</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 Menang!</translation>
    </message>
    <message>
        <source>Your Team Wins!</source>
        <translation>Timmu Menang!</translation>
    </message>
    <message>
        <source>The Other Team Wins</source>
        <translation>Tim Lawan Menang</translation>
    </message>
    <message>
        <source>You Win!</source>
        <translation>Kamu Menang!</translation>
    </message>
    <message>
        <source>You Came in at No. %1</source>
        <extracomment>%1 is the player&apos;s position in the race, from 2 to 6.</extracomment>
        <translation>Kamu di Posisi ke-%1</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 menang.</translation>
    </message>
    <message>
        <source>Your new title is %1.</source>
        <extracomment>%1 is a title, such as &quot;Clever Fox&quot;.</extracomment>
        <translation>Gelar barumu: %1.</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Main Lagi</translation>
    </message>
    <message>
        <source>This round sets no record.</source>
        <translation>Ronde ini tidak mencatat rekor.</translation>
    </message>
    <message>
        <source>A connection was lost, or the last player left in made no match.</source>
        <translation>Koneksi terputus, atau pemain terakhir yang bertahan belum mencocokkan apa pun.</translation>
    </message>
</context>
<context>
    <name>StandingsRow</name>
    <message>
        <source>ready</source>
        <extracomment>A screen reader says this of a player who is ready for the next round.</extracomment>
        <translation>siap</translation>
    </message>
    <message numerus="yes">
        <source>Head start: %n pair(s)</source>
        <translation>
            <numerusform>Keunggulan awal: %n pasang</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StarMark</name>
    <message>
        <source>3 stars with %1 s left</source>
        <extracomment>A level earns its third star if it is won with %1 seconds or more on the clock.</extracomment>
        <translation>3 bintang jika sisa %1 dtk</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n bintang</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StartDialog</name>
    <message>
        <source>Game</source>
        <extracomment>A screen reader&apos;s name for the tabs that choose a mode.</extracomment>
        <translation>Permainan</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Batal</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>Play is a verb, on the button that starts the game.</extracomment>
        <translation>Main</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Permainan Baru</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button that returns to the game in progress.</extracomment>
        <translation>Lanjutkan</translation>
    </message>
</context>
<context>
    <name>StartTab</name>
    <message>
        <source>This is for a new game. The one in progress stays as it is.</source>
        <translation>Ini untuk permainan baru. Yang sedang berjalan tidak berubah.</translation>
    </message>
    <message>
        <source>No record yet</source>
        <extracomment>A record is a best score or a best time.</extracomment>
        <translation>Belum ada rekor</translation>
    </message>
</context>
<context>
    <name>Stat</name>
    <message>
        <source>%1: %2</source>
        <extracomment>A screen reader says this. %1 is a label such as Score, and %2 its value.</extracomment>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>StepCard</name>
    <message>
        <source>Pick the two equal tiles. A straight line joins them.</source>
        <translation>Pilih dua ubin yang sama. Garis lurus menghubungkan keduanya.</translation>
    </message>
    <message>
        <source>The line may turn a corner. Pick both tiles.</source>
        <translation>Garis boleh berbelok. Pilih kedua ubin.</translation>
    </message>
    <message>
        <source>The line may turn twice at most. Match both pairs.</source>
        <translation>Garis boleh berbelok paling banyak dua kali. Cocokkan kedua pasangan.</translation>
    </message>
    <message>
        <source>The line may go around the edge. Match both pairs.</source>
        <translation>Garis boleh memutar lewat tepi. Cocokkan kedua pasangan.</translation>
    </message>
    <message>
        <source>Try to match the two lit tiles.</source>
        <translation>Coba cocokkan dua ubin yang disorot.</translation>
    </message>
    <message>
        <source>They are blocked. Match another pair to free them.</source>
        <translation>Keduanya terhalang. Cocokkan pasangan lain untuk membuka jalan.</translation>
    </message>
    <message>
        <source>Now the way is free. Match the rest.</source>
        <translation>Jalannya sudah terbuka. Cocokkan sisanya.</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <extracomment>%1 is the lesson&apos;s present step, and %2 is the number of steps.</extracomment>
        <translation>Tahap %1 dari %2</translation>
    </message>
    <message>
        <source>Click a tile, or use the arrow keys and %1.</source>
        <extracomment>%1 is the name of a key, such as &quot;Space&quot;.</extracomment>
        <translation>Klik ubin, atau pakai tombol panah dan %1.</translation>
    </message>
    <message>
        <source>Esc skips the lesson.</source>
        <translation>Esc untuk melewati pelajaran.</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3</source>
        <extracomment>%1 is the lesson&apos;s present step, %2 is the number of steps, and %3 says what to do.</extracomment>
        <translation>Tahap %1 dari %2: %3</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>A button that leaves out the lesson.</extracomment>
        <translation>Lewati</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Bagus sekali!</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>Decrease %1, now %2</source>
        <extracomment>%1 is a label such as Columns, and %2 its value. The label cannot be inflected, so it may stand first, before a colon.</extracomment>
        <translation>Kurangi %1, sekarang %2</translation>
    </message>
    <message>
        <source>Increase %1, now %2</source>
        <extracomment>%1 is a label such as Columns, and %2 its value. The label cannot be inflected, so it may stand first, before a colon.</extracomment>
        <translation>Tambah %1, sekarang %2</translation>
    </message>
</context>
<context>
    <name>Stored</name>
    <message>
        <source>Cannot read %1.</source>
        <extracomment>%1 is the path of a file. A sentence with the cause follows.</extracomment>
        <translation>Gagal membaca %1.</translation>
    </message>
    <message>
        <source>Cannot write %1.</source>
        <extracomment>%1 is the path of a file. A sentence with the cause follows.</extracomment>
        <translation>Gagal menulis %1.</translation>
    </message>
    <message>
        <source>%1 is from a newer version of the game, so it is neither read nor overwritten.</source>
        <extracomment>%1 is the path of a file.</extracomment>
        <translation>%1 berasal dari versi permainan yang lebih baru, jadi tidak dibaca maupun ditimpa.</translation>
    </message>
    <message>
        <source>%1 is a link to a file that is missing. Nothing is stored there until it is back.</source>
        <extracomment>%1 is the path of a file.</extracomment>
        <translation>%1 adalah tautan ke berkas yang hilang. Tidak ada yang disimpan di sana sampai berkas itu ada lagi.</translation>
    </message>
    <message>
        <source>A name in the path %1 is not UTF-8. Rename that folder, and try again.</source>
        <extracomment>%1 is the path of a file.</extracomment>
        <translation>Ada nama di lokasi %1 yang bukan UTF-8. Ganti nama folder itu, lalu coba lagi.</translation>
    </message>
    <message>
        <source>Only part of %1 could be read.</source>
        <extracomment>%1 is the path of a file.</extracomment>
        <translation>Hanya sebagian %1 yang bisa dibaca.</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <extracomment>%1 is the path of a file. A sentence with the cause follows.</extracomment>
        <translation>%1 rusak.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <extracomment>%1 is the name of a part of a file. Use the quotation marks of the language.</extracomment>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>This separates the names in a list.</extracomment>
        <translation>, </translation>
    </message>
    <message>
        <source>Left out: %1.</source>
        <extracomment>%1 is a list of the parts of a file that could not be read.</extracomment>
        <translation>Dilewati: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Left out: %1 and %n other part(s).</source>
        <extracomment>%1 is a list of the parts of a file that could not be read.</extracomment>
        <translation>
            <numerusform>Dilewati: %1 dan %n bagian lain.</numerusform>
        </translation>
    </message>
    <message>
        <source>The original has been kept as “%1”.</source>
        <extracomment>%1 is the name of a file.</extracomment>
        <translation>Berkas aslinya disimpan sebagai “%1”.</translation>
    </message>
    <message>
        <source>The file has been left as it is.</source>
        <translation>Berkasnya dibiarkan apa adanya.</translation>
    </message>
    <message>
        <source>“%1” has now been written.</source>
        <extracomment>%1 is the name of a file.</extracomment>
        <translation>“%1” kini sudah tersimpan.</translation>
    </message>
</context>
<context>
    <name>Tile</name>
    <message>
        <source>Lit</source>
        <extracomment>This is spoken for a tile that is highlighted.</extracomment>
        <translation>Disorot</translation>
    </message>
</context>
<context>
    <name>TileFolderChooser</name>
    <message>
        <source>Choose a Folder of Pictures</source>
        <translation>Pilih Folder Gambar</translation>
    </message>
</context>
<context>
    <name>TileHeading</name>
    <message>
        <source>Trail %1</source>
        <extracomment>%1 is the number of the Journey&apos;s picture to which the level belongs.</extracomment>
        <translation>Jalur %1</translation>
    </message>
    <message>
        <source>Level %1 of %2</source>
        <extracomment>%1 is the number of the present level, and %2 that of the last.</extracomment>
        <translation>Level %1 dari %2</translation>
    </message>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is the number of a level.</extracomment>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>%1 · Relaxed</source>
        <extracomment>%1 names a level or a board. Relaxed is the pace without a clock.</extracomment>
        <translation>%1 · Santai</translation>
    </message>
    <message>
        <source>%1 · no record: played late</source>
        <extracomment>%1 is the date of a Daily that is played on a later day.</extracomment>
        <translation>%1 · tanpa rekor: susulan</translation>
    </message>
</context>
<context>
    <name>TilePage</name>
    <message>
        <source>Nice!</source>
        <extracomment>Praise for quick matches in a row, the first of four steps.</extracomment>
        <translation>Bagus!</translation>
    </message>
    <message>
        <source>Superb!</source>
        <extracomment>Praise for quick matches in a row, the second of four steps.</extracomment>
        <translation>Mantap!</translation>
    </message>
    <message>
        <source>On Fire!</source>
        <extracomment>Praise for quick matches in a row, the third of four steps.</extracomment>
        <translation>Membara!</translation>
    </message>
    <message>
        <source>Legendary!</source>
        <extracomment>Praise for quick matches in a row, the highest of four steps.</extracomment>
        <translation>Legendaris!</translation>
    </message>
</context>
<context>
    <name>TileSides</name>
    <message>
        <source>Pairs left</source>
        <extracomment>A label for the number of pairs on the board.</extracomment>
        <translation>Sisa pasangan</translation>
    </message>
    <message>
        <source>Score</source>
        <extracomment>A label for the player&apos;s points.</extracomment>
        <translation>Skor</translation>
    </message>
    <message>
        <source>Matches left</source>
        <extracomment>A label for the number of pairs that the player may still take.</extracomment>
        <translation>Sisa langkah</translation>
    </message>
</context>
<context>
    <name>TileStrip</name>
    <message>
        <source>Score</source>
        <extracomment>A label for the player&apos;s points.</extracomment>
        <translation>Skor</translation>
    </message>
    <message>
        <source>Matches left</source>
        <extracomment>A label for the number of pairs that the player may still take.</extracomment>
        <translation>Sisa langkah</translation>
    </message>
    <message>
        <source>Pairs left</source>
        <extracomment>A label for the number of pairs on the board.</extracomment>
        <translation>Sisa pasangan</translation>
    </message>
</context>
<context>
    <name>TimeRow</name>
    <message>
        <source>Replay %1</source>
        <extracomment>A button that plays a best time again. %1 names the board.</extracomment>
        <translation>Tonton ulang %1</translation>
    </message>
</context>
<context>
    <name>TimeStat</name>
    <message>
        <source>Time</source>
        <extracomment>A label over the clock.</extracomment>
        <translation>Waktu</translation>
    </message>
    <message>
        <source>Frozen: %1</source>
        <extracomment>The clock stands still for %1 more seconds.</extracomment>
        <translation>Beku: %1</translation>
    </message>
    <message>
        <source>s</source>
        <extracomment>Seconds, after a number.</extracomment>
        <translation>dtk</translation>
    </message>
</context>
<context>
    <name>Toasts</name>
    <message>
        <source>Pick two equal tiles that a line with at most two turns can join.</source>
        <translation>Pilih dua ubin yang sama dan bisa dihubungkan dengan paling banyak dua belokan.</translation>
    </message>
</context>
<context>
    <name>TogetherHelp</name>
    <message>
        <source>Two to six players clear one board before the time runs out. Each board that you clear brings a larger one. How many can you clear in a row?</source>
        <translation>Dua sampai enam pemain menuntaskan satu papan sebelum waktu habis. Tiap papan yang tuntas disusul papan yang lebih besar. Berapa papan beruntun yang bisa kalian tuntaskan?</translation>
    </message>
    <message>
        <source>Colours and marks</source>
        <translation>Warna dan tanda</translation>
    </message>
    <message>
        <source>Each player has a colour and a mark, which show on their selected tile and on their lines. If two of you take the same tile, the first match counts, and the other costs nothing.</source>
        <translation>Tiap pemain punya warna dan tanda, yang tampak di ubin pilihannya dan di garisnya. Jika dua pemain mengambil ubin yang sama, yang lebih dulu dihitung, dan yang lain tidak rugi apa-apa.</translation>
    </message>
    <message>
        <source>Everything is shared</source>
        <translation>Semua milik bersama</translation>
    </message>
    <message>
        <source>Quick matches in a row count whoever makes them, and every fifth earns a Hint, a Shuffle, a Bomb or a Freeze that anyone may use. A dead end is shuffled for free, and no one is out for being slow.</source>
        <translation>Kombo dihitung dari pencocokan semua pemain, dan tiap kelipatan lima berhadiah Petunjuk, Acak, Bom, atau Pembeku yang boleh dipakai siapa saja. Saat buntu, papan diacak gratis, dan tidak ada yang gugur karena lambat.</translation>
    </message>
    <message>
        <source>At one computer</source>
        <translation>Di satu komputer</translation>
    </message>
    <message>
        <source>In the lobby, choose Add a Player at This Keyboard. Then one of you clicks, and the other uses the keys. Or play with a computer partner, who keeps to your pace and leaves your selected tile alone.</source>
        <translation>Di lobi, pilih Tambah Pemain di Keyboard Ini. Satu orang memakai mouse, dan yang lain memakai keyboard. Atau bermainlah dengan rekan komputer, yang mengikuti tempomu dan tidak mengusik ubin pilihanmu.</translation>
    </message>
</context>
<context>
    <name>TogetherRecord</name>
    <message numerus="yes">
        <source>%n board(s) in a row</source>
        <translation>
            <numerusform>%n papan beruntun</numerusform>
        </translation>
    </message>
    <message>
        <source>No record yet</source>
        <translation>Belum ada rekor</translation>
    </message>
    <message>
        <source>Your record is the most boards cleared in a row, with any partners.</source>
        <translation>Rekormu adalah papan terbanyak yang tuntas beruntun, siapa pun rekanmu.</translation>
    </message>
</context>
<context>
    <name>TogetherResultPanel</name>
    <message>
        <source>Cleared Together!</source>
        <translation>Tuntas Bersama!</translation>
    </message>
    <message>
        <source>Time Ran Out</source>
        <translation>Waktu Habis</translation>
    </message>
    <message>
        <source>The board took %1.</source>
        <extracomment>%1 is a time, such as 3:42.</extracomment>
        <translation>Papan tuntas dalam %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) left.</source>
        <translation>
            <numerusform>Sisa %n pasang.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n board(s) cleared in a row.</source>
        <translation>
            <numerusform>%n papan tuntas beruntun.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next Board</source>
        <translation>Papan Berikutnya</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Coba Lagi</translation>
    </message>
    <message>
        <source>Boards in a row</source>
        <extracomment>The number of boards that were cleared one after another.</extracomment>
        <translation>Papan beruntun</translation>
    </message>
    <message>
        <source>Your best</source>
        <extracomment>The most boards that the player has ever cleared in a row.</extracomment>
        <translation>Rekormu</translation>
    </message>
</context>
<context>
    <name>TogetherTab</name>
    <message>
        <source>Together: everyone plays on one board, against one clock. How many boards can you clear in a row?</source>
        <translation>Kerja Sama: semua bermain di satu papan, dengan batas waktu bersama. Berapa papan beruntun yang bisa kalian tuntaskan?</translation>
    </message>
    <message>
        <source>Next you choose who plays: a computer partner, someone beside you, or friends anywhere.</source>
        <translation>Setelah ini, pilih siapa yang ikut: rekan komputer, orang di sebelahmu, atau teman di mana saja.</translation>
    </message>
</context>
<context>
    <name>TogetherView</name>
    <message>
        <source>One of you clicks, and the other uses the keys.</source>
        <translation>Satu orang memakai mouse, dan yang lain memakai keyboard.</translation>
    </message>
</context>
<context>
    <name>TopTenTable</name>
    <message>
        <source>Name</source>
        <extracomment>The heading of the column of players&apos; names.</extracomment>
        <translation>Nama</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>Ronde dimenangi</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Skor</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>The speed of the snake.</extracomment>
        <translation>Kecepatan</translation>
    </message>
    <message>
        <source>Level</source>
        <extracomment>The heading of a narrow column: the level that the game reached.</extracomment>
        <translation>Level</translation>
    </message>
    <message>
        <source>In a row</source>
        <extracomment>The heading of a narrow column: the most quick matches that followed one another.</extracomment>
        <translation>Kombo</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Tanggal</translation>
    </message>
    <message>
        <source>Anonymous</source>
        <extracomment>This stands in for the name of a player who gave none.</extracomment>
        <translation>Anonim</translation>
    </message>
    <message>
        <source>No one is here yet. Finish a game to be the first.</source>
        <translation>Masih kosong. Selesaikan satu permainan dan jadilah yang pertama.</translation>
    </message>
    <message>
        <source>* This game used Load.</source>
        <extracomment>Load is the command that goes back to a saved game.</extracomment>
        <translation>* Permainan ini memakai Muat.</translation>
    </message>
</context>
<context>
    <name>TrackView</name>
    <message>
        <source>Tracks</source>
        <extracomment>The list of pieces of music.</extracomment>
        <translation>Lagu</translation>
    </message>
</context>
<context>
    <name>TrailButton</name>
    <message>
        <source>Play Its Trail</source>
        <extracomment>A button that starts the five levels that a Journey picture opens.</extracomment>
        <translation>Mainkan Jalurnya</translation>
    </message>
</context>
<context>
    <name>TrailPanel</name>
    <message>
        <source>Level %1 Cleared</source>
        <extracomment>%1 is the number of a level, such as 3 or 3-2.</extracomment>
        <translation>Level %1 Tuntas</translation>
    </message>
    <message>
        <source>Goal Missed</source>
        <extracomment>A title: the level&apos;s goal can no longer be reached.</extracomment>
        <translation>Misi Gagal</translation>
    </message>
    <message>
        <source>Game Over</source>
        <extracomment>A title: the game is lost.</extracomment>
        <translation>Permainan Usai</translation>
    </message>
    <message>
        <source>You have come to the end of the last trail.</source>
        <translation>Kamu sudah sampai di ujung jalur terakhir.</translation>
    </message>
    <message>
        <source>Route Map</source>
        <extracomment>A button that opens the map of the Journey&apos;s levels.</extracomment>
        <translation>Peta Rute</translation>
    </message>
    <message>
        <source>Watch Replay</source>
        <extracomment>A button that plays the player&apos;s own moves back.</extracomment>
        <translation>Tonton Ulang</translation>
    </message>
    <message>
        <source>Play Again</source>
        <extracomment>A button that starts the game again.</extracomment>
        <translation>Main Lagi</translation>
    </message>
    <message>
        <source>Next Level</source>
        <extracomment>A button that starts the next level.</extracomment>
        <translation>Level Berikutnya</translation>
    </message>
    <message>
        <source>Try Again</source>
        <extracomment>A button that starts the same level or board again.</extracomment>
        <translation>Coba Lagi</translation>
    </message>
    <message>
        <source>Your time</source>
        <extracomment>A label for the time that the player took.</extracomment>
        <translation>Waktumu</translation>
    </message>
    <message>
        <source>Tiles rescued</source>
        <extracomment>A label for a number of tiles.</extracomment>
        <translation>Ubin diselamatkan</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <extracomment>%1 tiles have been rescued, of %2 in all.</extracomment>
        <translation>%1 dari %2</translation>
    </message>
    <message>
        <source>Most in a row</source>
        <extracomment>A label for the longest run of quick matches.</extracomment>
        <translation>Kombo terbaik</translation>
    </message>
    <message>
        <source>Pairs left</source>
        <extracomment>A label for the number of pairs on the board.</extracomment>
        <translation>Sisa pasangan</translation>
    </message>
    <message>
        <source>In the next level:</source>
        <extracomment>A heading over the next level&apos;s goal or sliding.</extracomment>
        <translation>Di level berikutnya:</translation>
    </message>
</context>
<context>
    <name>Transport</name>
    <message>
        <source>Looking for tracks…</source>
        <translation>Mencari lagu…</translation>
    </message>
</context>
<context>
    <name>TryWords</name>
    <message>
        <source>Practice</source>
        <extracomment>A noun: this puzzle does not count for the rating.</extracomment>
        <translation>Latihan</translation>
    </message>
    <message>
        <source>First try</source>
        <extracomment>This names the try at a puzzle that counts for the rating.</extracomment>
        <translation>Percobaan ke-1</translation>
    </message>
    <message>
        <source>Missed</source>
        <extracomment>The first try at the puzzle has failed.</extracomment>
        <translation>Gagal</translation>
    </message>
    <message>
        <source>Solved</source>
        <extracomment>The puzzle has been cleared.</extracomment>
        <translation>Terpecahkan</translation>
    </message>
    <message>
        <source>This does not count for your rating.</source>
        <translation>Ini tidak memengaruhi ratingmu.</translation>
    </message>
    <message>
        <source>A losing move or a hint is a miss.</source>
        <translation>Langkah keliru atau petunjuk dihitung gagal.</translation>
    </message>
    <message>
        <source>Play on: nothing more is at stake.</source>
        <translation>Teruskan saja: tidak ada lagi yang dinilai.</translation>
    </message>
</context>
<context>
    <name>Tunes</name>
    <message>
        <source>Still Waters</source>
        <extracomment>The title of a tune.</extracomment>
        <translation>Air Tenang</translation>
    </message>
    <message>
        <source>Dragon Boat</source>
        <extracomment>The title of a tune.</extracomment>
        <translation>Perahu Naga</translation>
    </message>
    <message>
        <source>Moonlit Bamboo</source>
        <extracomment>The title of a tune.</extracomment>
        <translation>Bambu Terang Bulan</translation>
    </message>
</context>
<context>
    <name>TwistHelp</name>
    <message>
        <source>Marks a pair that you can match, and draws its line.</source>
        <translation>Menandai pasangan yang bisa dicocokkan, dan menggambar garisnya.</translation>
    </message>
    <message>
        <source>Mixes the tiles that are left, so that the board can be cleared.</source>
        <translation>Mengacak ubin yang tersisa agar papan bisa dituntaskan.</translation>
    </message>
    <message>
        <source>Pick any tile, even an iced one. It goes with an equal tile, wherever that lies.</source>
        <translation>Pilih ubin mana saja, yang terbungkus es pun boleh. Ubin itu hilang bersama kembarannya, di mana pun letaknya.</translation>
    </message>
    <message>
        <source>The clock stands still for eight seconds, and your matches stay in a row.</source>
        <translation>Waktu berhenti selama delapan detik, dan kombomu tidak terputus.</translation>
    </message>
    <message>
        <source>Stones</source>
        <extracomment>Obstacles on the board.</extracomment>
        <translation>Batu</translation>
    </message>
    <message>
        <source>A stone blocks lines and never goes. Clear the tiles around it.</source>
        <translation>Batu menghalangi garis dan tidak bisa diambil. Habiskan ubin di sekitarnya.</translation>
    </message>
    <message>
        <source>Ice</source>
        <extracomment>An obstacle that covers a tile.</extracomment>
        <translation>Es</translation>
    </message>
    <message>
        <source>An iced tile blocks lines and cannot be picked. It thaws when a tile right beside, above or below it goes.</source>
        <translation>Ubin dalam es menghalangi garis dan tidak bisa dipilih. Esnya mencair saat ubin tepat di samping, atas, atau bawahnya hilang.</translation>
    </message>
    <message>
        <source>Keys and locks</source>
        <translation>Kunci dan gembok</translation>
    </message>
    <message>
        <source>A locked tile blocks lines and cannot be picked. All the locks open when the last tile with a key goes.</source>
        <translation>Ubin bergembok menghalangi garis dan tidak bisa dipilih. Semua gembok terbuka saat ubin terakhir yang membawa kunci diambil.</translation>
    </message>
    <message>
        <source>Veils</source>
        <extracomment>Obstacles that hide the pictures of tiles.</extracomment>
        <translation>Tirai</translation>
    </message>
    <message>
        <source>A veiled tile can be matched, but shows its picture only while it is picked. The veil lifts when a tile right beside, above or below it goes.</source>
        <translation>Ubin bertirai bisa dicocokkan, tetapi gambarnya hanya tampak selama dipilih. Tirainya tersingkap saat ubin tepat di samping, atas, atau bawahnya hilang.</translation>
    </message>
    <message>
        <source>Rescue</source>
        <extracomment>This is the goal of a Journey level.</extracomment>
        <translation>Penyelamatan</translation>
    </message>
    <message>
        <source>In some Journey levels only the tiles with a lifebuoy must go, and you have a limited number of matches.</source>
        <translation>Di beberapa level Petualangan, hanya ubin berpelampung yang harus diambil, dan jumlah langkahmu terbatas.</translation>
    </message>
    <message>
        <source>Chain</source>
        <extracomment>This is the goal of a Journey level: quick matches in a row.</extracomment>
        <translation>Kombo</translation>
    </message>
    <message>
        <source>In some Journey levels you must make a number of quick matches in a row, as well as clear the board.</source>
        <translation>Di beberapa level Petualangan, selain menuntaskan papan, kamu harus mencapai kombo tertentu dengan mencocokkan cepat berturut-turut.</translation>
    </message>
</context>
<context>
    <name>TwistTip</name>
    <message>
        <source>Each match adds time, and quick matches in a row earn items.</source>
        <translation>Tiap pencocokan menambah waktu. Cocokkan dengan cepat: kombo berhadiah item.</translation>
    </message>
    <message>
        <source>Be the first to clear your board. After 30 seconds without a match, you are out.</source>
        <translation>Tuntaskan papan paling dulu. Jika 30 detik tidak mencocokkan, kamu gugur.</translation>
    </message>
    <message>
        <source>Clear this board together in time. A coloured frame is a partner’s tile.</source>
        <translation>Tuntaskan papan ini bersama sebelum waktu habis. Bingkai berwarna menandai ubin rekanmu.</translation>
    </message>
    <message>
        <source>After each match, the tiles slide the way that this sign shows.</source>
        <translation>Setelah tiap pencocokan, ubin bergeser mengikuti tanda ini.</translation>
    </message>
    <message>
        <source>A stone never goes, so lines must pass around it.</source>
        <translation>Batu tidak bisa diambil, jadi garis harus mengitarinya.</translation>
    </message>
    <message>
        <source>Ice thaws when you match a tile right next to it.</source>
        <translation>Es mencair saat kamu mencocokkan ubin tepat di sebelahnya.</translation>
    </message>
    <message>
        <source>Match every tile that has a key, and the locks open.</source>
        <translation>Cocokkan semua ubin yang punya kunci, maka gembok terbuka.</translation>
    </message>
    <message>
        <source>Pick a veiled tile to peek, or match a tile next to it to lift the veil.</source>
        <translation>Pilih ubin bertirai untuk mengintip, atau cocokkan ubin di sebelahnya untuk menyingkapnya.</translation>
    </message>
    <message>
        <source>Match every tile that has a lifebuoy before your matches run out.</source>
        <translation>Cocokkan semua ubin berpelampung sebelum langkahmu habis.</translation>
    </message>
    <message>
        <source>Make enough quick matches in a row, and then clear the board.</source>
        <translation>Cocokkan dengan cepat hingga kombonya cukup, lalu tuntaskan papan.</translation>
    </message>
    <message>
        <source>Hint shows you a pair that you can match.</source>
        <translation>Petunjuk menampilkan pasangan yang bisa dicocokkan.</translation>
    </message>
    <message>
        <source>Shuffle mixes the tiles, to open new pairs.</source>
        <translation>Acak menata ulang ubin untuk membuka pasangan baru.</translation>
    </message>
    <message>
        <source>Bomb clears any tile that you pick, and an equal one.</source>
        <translation>Bom menghapus ubin mana pun yang kamu pilih, beserta kembarannya.</translation>
    </message>
    <message>
        <source>Freeze stops the clock for eight seconds, while you play on.</source>
        <translation>Pembeku menghentikan waktu selama delapan detik, sementara kamu terus main.</translation>
    </message>
    <message>
        <source>Mirror is an attack that flips a board from left to right.</source>
        <translation>Cermin adalah serangan yang membalik papan dari kiri ke kanan.</translation>
    </message>
    <message>
        <source>Fog is an attack that hides all but the nearest tiles for four seconds.</source>
        <translation>Kabut adalah serangan yang menutupi semua ubin selain yang terdekat selama empat detik.</translation>
    </message>
    <message>
        <source>Extra Tiles is an attack that adds two pairs to a board.</source>
        <translation>Ubin Ekstra adalah serangan yang menambahkan dua pasang ubin ke papan.</translation>
    </message>
    <message>
        <source>Close Tip</source>
        <extracomment>A button that closes a piece of advice.</extracomment>
        <translation>Tutup Tips</translation>
    </message>
</context>
<context>
    <name>UnlockedLook</name>
    <message>
        <source>Unlocked: %1</source>
        <extracomment>%1 names a tile back or a table cloth, such as &quot;Coral tile back&quot;.</extracomment>
        <translation>Terbuka: %1</translation>
    </message>
    <message>
        <source>Try It…</source>
        <extracomment>A button that opens the dialog in which a newly unlocked tile back or table cloth can be chosen.</extracomment>
        <translation>Coba…</translation>
    </message>
</context>
<context>
    <name>UnrankedNote</name>
    <message>
        <source>This game sets no record, because its board could be known beforehand.</source>
        <translation>Permainan ini tidak mencatat rekor karena papannya bisa diketahui lebih dulu.</translation>
    </message>
    <message>
        <source>This game sets no record, because another game has shown this board.</source>
        <translation>Permainan ini tidak mencatat rekor karena papannya pernah tampil di permainan lain.</translation>
    </message>
    <message>
        <source>This game sets no record, because help was used.</source>
        <translation>Permainan ini tidak mencatat rekor karena memakai bantuan.</translation>
    </message>
    <message>
        <source>This game sets no record, because Load or another window took it back.</source>
        <translation>Permainan ini tidak mencatat rekor karena dimundurkan oleh Muat atau jendela lain.</translation>
    </message>
    <message>
        <source>A Daily that is played late sets no best time, and does not add to your days in a row.</source>
        <translation>Papan Harian susulan tidak mencatat waktu terbaik, dan tidak menambah hari beruntunmu.</translation>
    </message>
    <message>
        <source>A relaxed game sets no record.</source>
        <translation>Permainan santai tidak mencatat rekor.</translation>
    </message>
</context>
<context>
    <name>VolumeMenu</name>
    <message>
        <source>0 (silent)</source>
        <extracomment>The lowest volume.</extracomment>
        <translation>0 (senyap)</translation>
    </message>
</context>
<context>
    <name>WaitButton</name>
    <message>
        <source>%1 s</source>
        <extracomment>%1 is a number of seconds.</extracomment>
        <translation>%1 dtk</translation>
    </message>
    <message>
        <source>at end</source>
        <extracomment>This stands under the length of a wait that no move ended.</extracomment>
        <translation>di akhir</translation>
    </message>
    <message>
        <source>move %1</source>
        <extracomment>This stands under the length of the wait before move number %1.</extracomment>
        <translation>langkah %1</translation>
    </message>
    <message>
        <source>Wait of %1 at the end</source>
        <extracomment>%1 is a time, such as &quot;12 s&quot; or 1:23.</extracomment>
        <translation>Mencari selama %1 di akhir</translation>
    </message>
    <message>
        <source>Wait of %1 before move %2</source>
        <extracomment>%1 is a time, such as &quot;12 s&quot; or 1:23, and %2 the number of a move.</extracomment>
        <translation>Mencari %1 sebelum langkah %2</translation>
    </message>
</context>
<context>
    <name>WaitDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Batal</translation>
    </message>
    <message>
        <source>Waiting for your choice in the desktop’s file dialog.</source>
        <translation>Menunggu pilihanmu di dialog berkas desktop.</translation>
    </message>
</context>
<context>
    <name>WatcherCard</name>
    <message>
        <source>Take a Seat</source>
        <extracomment>A button with which a watcher becomes a player.</extracomment>
        <translation>Ikut Main</translation>
    </message>
    <message>
        <source>Every seat is taken.</source>
        <translation>Semua kursi sudah terisi.</translation>
    </message>
    <message>
        <source>You are watching</source>
        <translation>Kamu sedang menonton</translation>
    </message>
    <message>
        <source>Watching %1</source>
        <extracomment>%1 is the name of the player whom you are watching.</extracomment>
        <translation>Menonton %1</translation>
    </message>
    <message>
        <source>Press a small board to follow that player.</source>
        <translation>Tekan papan kecil untuk mengikuti pemainnya.</translation>
    </message>
    <message>
        <source>You play in the next round.</source>
        <translation>Kamu ikut main di ronde berikutnya.</translation>
    </message>
</context>
<context>
    <name>WatchersRow</name>
    <message>
        <source>Watching:</source>
        <extracomment>The names of those who watch follow this.</extracomment>
        <translation>Penonton:</translation>
    </message>
    <message>
        <source>No one is watching.</source>
        <translation>Tidak ada penonton.</translation>
    </message>
    <message>
        <source>Just Watch</source>
        <extracomment>A button that gives up the player&apos;s seat, to watch instead.</extracomment>
        <translation>Menonton Saja</translation>
    </message>
    <message>
        <source>There is no place for another watcher.</source>
        <translation>Tidak ada tempat untuk penonton lagi.</translation>
    </message>
</context>
</TS>
