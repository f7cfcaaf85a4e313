#include "outbox.hpp"

#include "socket.hpp"

#include <algorithm>
#include <utility>

namespace ninefold::net {
namespace {

/// About a third of a millisecond of writing.
constexpr std::size_t a_few = 32;
/// New lines go before ordinary news until this much waits: about five milliseconds of writing.
constexpr std::size_t longest_queue = 500;

} // namespace

void Outbox::end_turn(Urgency urgency) {
    Lanes& lanes = urgency == Urgency::urgent ? urgent_ : ordinary_;
    Queue& queue = this_turn_.size() > a_few ? lanes.crowds : lanes.few;
    std::ranges::move(this_turn_, std::back_inserter(queue));
    this_turn_.clear();
}

void Outbox::flush_next() {
    end_turn(Urgency::ordinary); // A socket can ask for a flush outside any turn.
    if (has_urgent()) {
        flush_first(urgent_.few.empty() ? urgent_.crowds : urgent_.few);
    } else {
        flush_first(ordinary_.crowds);
        flush_first(ordinary_.few);
    }
}

void Outbox::catch_up() {
    flush_next();
    for (std::size_t made = 1; made < a_few && has_urgent(); ++made) {
        flush_next();
    }
    while (ordinary_.few.size() > longest_queue) {
        flush_first(ordinary_.few);
    }
}

void Outbox::flush_first(Queue& queue) {
    if (!queue.empty()) {
        const std::shared_ptr<Socket> socket = std::move(queue.front());
        queue.pop_front();
        socket->flush();
    }
}

} // namespace ninefold::net
