#include "field_lists.hpp"

namespace ninefold::content {

void describe(Fields& f, TlsSettings& tls) {
    f.type("tls", "A second port, which is encrypted. A reload reads both files again.");
    f.required("certificate", tls.certificate,
               "A PEM file of the certificate and its chain. A relative path starts at the data "
               "folder.");
    f.required("key", tls.key, "A PEM file of the private key, with no passphrase.");
    f.optional("port", tls.port, "0 picks a free one. A change takes a stop and a start.",
               {0, 65535});
    f.optional("handshake_seconds", tls.handshake_time, "How long a handshake may take.",
               some_time);
    f.optional("handshakes_per_second", tls.handshakes_per_second,
               "Past this many, a handshake waits for up to two seconds, or is refused.",
               {1, 100000});
    f.optional("handshakes_per_address", tls.handshakes_per_address,
               "The most in a minute from one address. Half of them may come at once.",
               {2, 100000});
}

void describe(Fields& f, WebSettings& web) {
    f.type("web", "The port that serves the browser page and its WebSocket.");
    f.optional("port", web.port, "0 picks a free one. A change takes a stop and a start.",
               {0, 65535});
    f.optional("tls", web.tls, "Serves HTTPS, with the certificate of the server's `tls`.");
    f.optional("origins", web.origins,
               "Other sites whose pages may open the WebSocket, such as https://example.org.");
}

void describe(Fields& f, BackupSettings& backups) {
    f.type("backups", "Copies of the saves that the server takes by itself.");
    f.optional("every_seconds", backups.every, "The time between them.", {1, 366 * 86400});
    f.optional("keep", backups.keep, "How many of the newest are kept.", {1, 10000});
    f.optional("folder", backups.folder,
               "Where they go. A relative path starts at the state folder.");
}

void describe(Fields& f, Role& role) {
    f.type("role", "What one kind of staff may do. `admin` is built in, and may do everything.");
    f.required("name", role.name, "As `grant` takes it.");
    f.required("rank", role.rank, "No one can act on someone of a higher rank.", {1, 1000});
    f.required("commands", role.commands, "The staff commands that it has.");
    f.check(role.name != admin_role && is_plain_word(role.name), "name",
            "a role's name is one word in lower case, other than \"admin\"");
}

void describe(Fields& f, Listing& listing) {
    f.type("listing", "What MSSP tells the sites that list games. Whatever is empty is left out.");
    f.optional("hostname", listing.hostname, "The name that players connect to.");
    f.optional("contact", listing.contact, "An email address for the game's staff.");
    f.optional("website", listing.website, "The address of the game's web page.");
    f.optional("language", listing.language, "The game's language, named in English.");
    f.optional("genre", listing.genre, "Such as Fantasy or Science Fiction.");
    f.optional("status", listing.status, "Alpha, Closed Beta, Open Beta or Live.");
}

void describe(Fields& f, ServerSettings& server) {
    f.type("server", "Limits on connections and logins, and how soon changes are saved.");
    f.optional("output_buffer_bytes", server.output_buffer_bytes,
               "A client with this much output unread is cut off.", {16384, Range::vast});
    f.optional("queued_commands", server.queued_commands,
               "With this many lines waiting, a connection is not read until one has run.",
               {1, figure.most});
    f.optional("commands_per_second", server.commands_per_second,
               "The steady rate at which one connection's lines run.", {1, figure.most});
    f.optional("command_burst", server.command_burst,
               "The lines that may run at once after a pause.", {1, figure.most});
    f.optional("longest_who", server.longest_who, "The most players that who, where or look lists.",
               {1, 100000});
    f.optional("crowded_fight", server.crowded_fight,
               "With more fighters than this in a room, no one reads other people's blows.",
               {1, 100000});
    f.optional("crowded_world", server.crowded_world,
               "With more players than this, each may use who, where or team once a second.",
               {1, 100000});
    f.optional("most_followers", server.most_followers,
               "The most players who come along on one step, other than their leaders' parties.",
               {0, 100000});
    f.optional(
        "connections_per_address", server.connections_per_address,
        "The most connections from one address, and the most bodies that it may leave behind.",
        {1, figure.most});
    f.optional("trusted_addresses", server.trusted_addresses,
               "The addresses and ranges that are exempt from the limits that count by address. By "
               "default, loopback.");
    f.optional("proxies", server.proxies,
               "Addresses and ranges that say whom a connection is for: by a PROXY header, which "
               "they must send on a telnet port, and by X-Forwarded-For on the web port.");
    f.optional("login_idle_seconds", server.login_idle,
               "How long a login prompt may go unanswered.", some_time);
    f.optional("login_time_seconds", server.login_time, "How long the whole login may take.",
               some_time);
    f.optional("guess_delay_seconds", server.guess_delay,
               "The wait after a wrong password, which doubles each time.", a_while);
    f.optional("longest_guess_delay_seconds", server.longest_guess_delay,
               "The most that wait grows to.", a_while);
    f.optional("guesses_per_connection", server.guesses_per_connection,
               "The wrong passwords that end a connection.", {1, 1000});
    f.optional("link_dead_time_seconds", server.link_dead_time,
               "The least time that a body stays after its connection drops (L3).", a_while);
    f.optional("link_dead_unhurt_seconds", server.link_dead_unhurt,
               "A body that could not quit leaves after this long without losing health.", a_while);
    f.optional("save_delay_seconds", server.save_delay,
               "The longest that a change waits before it is written.", {0, 3600});
    f.optional("vitals_save_delay_seconds", server.vitals_save_delay,
               "The same, when only health, SP or EP changed.", {0, 3600});
    f.optional("tls", server.tls, "Opens a TLS port beside the plain one.");
    f.optional("web", server.web, "Opens a port for browsers.");
    f.check(!server.web || !server.web->tls || server.tls, "web",
            "HTTPS needs the certificate that \"tls\" names");
    f.optional("backups", server.backups, "Takes backups on a schedule.");
    f.optional("recording_megabytes", server.recording_megabytes,
               "The most disk that `--record` uses.", {1, 1000000});
    f.optional("characters_per_address", server.characters_per_address,
               "The most new characters in an hour from one address.", {1, figure.most});
    f.optional("forbidden_names", server.forbidden_names,
               "What no new character may be called, in any case. `*` stands for any letters.");
    f.optional("chat_per_minute", server.chat_per_minute,
               "The steady rate at which one character may use channels, shout, post or send mail.",
               {1, 600});
    f.optional("chat_burst", server.chat_burst, "How many of those may come at once.", {1, 10});
    f.optional("undelete_seconds", server.undelete_time,
               "How long a deleted character can still be brought back.", {1, 366 * 86400});
    f.optional("roles", server.roles,
               "The kinds of staff below `admin`; by default, `builder` and `moderator`.");
    f.check(has_distinct_names(server.roles), "roles", "two roles have the same name");
    f.optional("listing", server.listing, "What listing sites are told.");
    f.check(server.guess_delay <= server.longest_guess_delay, "guess_delay_seconds",
            "the first wait cannot be longer than \"longest_guess_delay_seconds\"");
}

} // namespace ninefold::content
