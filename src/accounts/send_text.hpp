#pragma once

#include "ninefold/accounts/link.hpp"
#include "ninefold/view/writer.hpp"

namespace ninefold::accounts {

/// Sends what `write` writes, to someone who may have no character and so no screen.
void send_written(Link& link, const content::Catalogue& catalogue, const text::Terminal& terminal,
                  const auto& write) {
    text::Output out;
    out.terminal = terminal;
    write(view::Writer(catalogue, out));
    link.send(out.take());
}

inline void send_line(Link& link, const content::Catalogue& catalogue, MessageKey key,
                      const text::Values& values = {}) {
    send_written(link, catalogue, link.terminal(),
                 [&](const view::Writer& writer) { writer.say(key, values); });
}

} // namespace ninefold::accounts
