-- A state folder as version 0.1.0 left it, from sqlite3's .dump. Every later version must open it,
-- so never edit it: dump a new file for a new format.
PRAGMA journal_mode = WAL;
PRAGMA user_version = 1;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE characters (name TEXT PRIMARY KEY COLLATE NOCASE, record TEXT NOT NULL);
INSERT INTO characters VALUES('Bob','{"version":1,"race":"gnome","class":"mage","level":1,"experience":0,"stat_points":0,"stats":{"strength":10,"agility":10,"constitution":10,"luck":10,"speed":10,"intelligence":10,"wisdom":10},"vitals":{"health":586.002,"sp":59.772204,"ep":28.236052},"room":"fair:green","sanctuary":"fair:green","coins":3,"inventory":[{"uid":7,"kind":"fair:trinket","condition":100}],"equipment":{"main_hand":{"uid":2,"kind":"sword","condition":90}},"style":"normal","masteries":[{"style":"normal","practice":1}],"weapon_skill":0.1,"dodging":0.1,"effects":[{"kind":"low-vigour","level":1,"rank":1,"stacks":1,"ms_left":47714,"ms_to_tick":null}],"cooldowns":[],"proc_cooldowns":[],"posture":"standing","preferences":{"numbers":false,"colour":true,"bell":false,"gossip":true}}');
INSERT INTO characters VALUES('Ann','{"version":1,"race":"human","class":"warrior","level":1,"experience":20,"stat_points":0,"stats":{"strength":10,"agility":10,"constitution":10,"luck":10,"speed":10,"intelligence":10,"wisdom":10},"vitals":{"health":1000,"sp":82.78949999999978,"ep":52},"room":"arena:shrine","sanctuary":"arena:shrine","coins":4526,"inventory":[{"uid":5,"kind":"fair:satchel","condition":100,"contents":[{"uid":6,"kind":"fair:trinket","condition":100}]},{"uid":9,"kind":"fair:whisker","condition":100},{"uid":12,"kind":"potion","condition":100}],"equipment":{"main_hand":{"uid":4,"kind":"sword","condition":99.98,"edge":300,"runes":["accuracy"]},"off_hand":{"uid":10,"kind":"shield","condition":100,"spiked":true},"head":{"uid":11,"kind":"helm","condition":100}},"style":"normal","masteries":[{"style":"normal","practice":1}],"weapon_skill":0.1,"dodging":0,"effects":[{"kind":"regeneration","level":1,"rank":1,"stacks":1,"ms_left":2559,"ms_to_tick":59}],"cooldowns":[],"proc_cooldowns":[],"posture":"standing","team":"Wardens","team_id":13,"retinue":[{"kind":"hound","bond":"pet","level":1,"vitals":{"health":30,"sp":0,"ep":52},"effects":[],"cooldowns":[],"ms_left":null},{"kind":"horse","bond":"mount","level":1,"vitals":{"health":30,"sp":0,"ep":52},"effects":[],"cooldowns":[],"ms_left":null},{"kind":"imp","bond":"minion","level":1,"vitals":{"health":30,"sp":0,"ep":52},"effects":[],"cooldowns":[],"ms_left":56015}],"quests":[{"quest":"fair:mousing","step":0,"count":1}],"finished_quests":["fair:look-round"],"preferences":{"numbers":false,"colour":true,"bell":false,"gossip":true,"autoloot":true,"wimpy":20},"title":"the Mouser","ignoring":["Bob"],"aliases":[{"name":"km","meaning":"kill mouse"}]}');
CREATE TABLE passwords  (name TEXT PRIMARY KEY COLLATE NOCASE, hash TEXT NOT NULL);
INSERT INTO passwords VALUES('Bob','$argon2id$v=19$m=19456,t=2,p=1$x3rUjFuqsXub8hoT/aAPBA$CFm3LYSXPDPlNLljBHkjXS2LP0znNE5WV5OZ2iBuA7k');
INSERT INTO passwords VALUES('Ann','$argon2id$v=19$m=19456,t=2,p=1$h/kSXfYBhsdRtMEcmp5IVA$B2Bn/1S0UeLS2JMTKRJ6sx7veD30Sd19sSZZPdMMaTQ');
CREATE TABLE admins     (name TEXT PRIMARY KEY COLLATE NOCASE);
INSERT INTO admins VALUES('Ann');
CREATE TABLE bans       (name TEXT PRIMARY KEY COLLATE NOCASE, reason TEXT NOT NULL DEFAULT '');
CREATE TABLE corpses    (id INTEGER PRIMARY KEY, record TEXT NOT NULL);
INSERT INTO corpses VALUES(3,'{"version":1,"uid":3,"of":"Bob","room":"fair:ring","ms_owned":587714,"ms_left":86387714,"coins":5000,"items":[]}');
CREATE TABLE counters   (name TEXT PRIMARY KEY, value INTEGER NOT NULL);
INSERT INTO counters VALUES('next_item_id',14);
COMMIT;
