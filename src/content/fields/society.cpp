#include "field_lists.hpp"

namespace ninefold::content {

void describe(Fields& f, PvpRule& pvp) {
    f.type("pvp", "When one player, or what it owns, may attack another.");
    f.optional("mode", pvp.mode, "With `consent`, both must have typed `pvp on`.");
    f.optional("from_level", pvp.from_level, "Both must be of at least this level.",
               {1, figure.most});
    f.optional("level_range", pvp.level_range, "The most levels that may lie between them.",
               {0, figure.most});
    f.optional("duels", pvp.duels, "Whether `duel` works, whatever the rest says.");
}

void describe(Fields& f, ChatChannel& channel) {
    f.type("channel", "Speech that reaches everyone who listens to it.");
    f.required("name", channel.name, "What players type to speak on it.");
    f.optional("description", Prose{channel.description}, "What it is for.");
    f.optional("line", channel.line,
               "How it reads, with `{actor}` and `{text}`; by default, as gossip does.");
    f.optional("history", channel.history, "How many of its lines `history` can show.", {1, 200});
    f.check(is_plain_word(channel.name), "name", "a channel's name is one word in lower case");
}

void describe(Fields& f, Board& board) {
    f.type("board", "Where players leave notices for everyone.");
    f.required("name", board.name, "What players call it. Its notices are saved under this.");
    f.optional("description", Prose{board.description}, "What it is for.");
    f.optional("room", board.room, "Where it hangs; by default, it can be used anywhere.");
    f.check(is_plain_word(board.name) && board.name != news_board, "name",
            "a board's name is one word in lower case, other than \"news\"");
}

} // namespace ninefold::content
