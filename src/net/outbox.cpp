#include "outbox.hpp"

#include "socket.hpp"

#include <algorithm>
#include <utility>

namespace ninefold::net {
namespace {

/// About a third of a millisecond of writing.
constexpr std::size_t a_few = 32;

} // namespace

void Outbox::end_turn() {
    std::ranges::move(this_turn_, std::back_inserter(this_turn_.size() > a_few ? crowds_ : few_));
    this_turn_.clear();
}

void Outbox::end_urgent_turn() {
    if (this_turn_.size() <= a_few) {
        for (const auto& socket : std::exchange(this_turn_, {})) {
            socket->flush();
        }
    }
    end_turn();
}

void Outbox::flush_some() {
    end_turn(); // A socket can ask for a flush outside any turn.
    flush_first(crowds_);
    do {
        flush_first(few_);
    } while (few_.size() > a_few);
}

void Outbox::flush_first(Queue& queue) {
    if (!queue.empty()) {
        const std::shared_ptr<Socket> socket = std::move(queue.front());
        queue.pop_front();
        socket->flush();
    }
}

} // namespace ninefold::net
