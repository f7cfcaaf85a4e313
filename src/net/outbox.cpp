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
    has_urgent() ? flush_next_urgent() : flush_next_ordinary();
}

void Outbox::catch_up() {
    end_turn(Urgency::ordinary);
    for (std::size_t made = 0; made < a_few && has_urgent(); ++made) {
        flush_next_urgent();
    }
    flush_next_ordinary();
    while (ordinary_.few.size() > longest_queue) {
        ordinary_.flush_first_of(&Lanes::few);
    }
}

void Outbox::flush_next_urgent() {
    urgent_.flush_first_of(urgent_.few.empty() ? &Lanes::crowds : &Lanes::few);
}

void Outbox::flush_next_ordinary() {
    ordinary_.flush_first_of(&Lanes::crowds);
    ordinary_.flush_first_of(&Lanes::few);
}

void Outbox::Lanes::flush_first_of(Queue Lanes::* lane) {
    if (Queue& queue = this->*lane; !queue.empty()) {
        const std::shared_ptr<Socket> socket = std::move(queue.front());
        queue.pop_front();
        socket->leave_outbox(urgency);
    }
}

} // namespace ninefold::net
