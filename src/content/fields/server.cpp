#include "field_lists.hpp"

namespace ninefold::content {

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
    f.optional("connections_per_address", server.connections_per_address,
               "The most connections from one address.", {1, figure.most});
    f.optional("trusted_addresses", server.trusted_addresses,
               "Exempt from the limits that count by address. By default, loopback.");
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
    f.optional("save_delay_seconds", server.save_delay,
               "The longest that a change waits before it is written.", {0, 3600});
    f.optional("vitals_save_delay_seconds", server.vitals_save_delay,
               "The same, when only health, SP or EP changed.", {0, 3600});
    f.check(server.guess_delay <= server.longest_guess_delay, "guess_delay_seconds",
            "the first wait cannot be longer than \"longest_guess_delay_seconds\"");
}

} // namespace ninefold::content
