#pragma once

#include <deque>
#include <memory>
#include <vector>

namespace ninefold::net {

class Socket;

/// The connections that have news to be written.
///
/// A write costs more than the command behind it. So they are made a few at a time between turns,
/// and what a turn tells a crowd waits behind what other turns tell a few.
class Outbox {
public:
    void add(std::shared_ptr<Socket> socket) { this_turn_.push_back(std::move(socket)); }
    void end_turn();
    /// The same, but a few are written at once, ahead of all other news.
    void end_urgent_turn();
    void flush_some();
    bool empty() const { return this_turn_.empty() && few_.empty() && crowds_.empty(); }

private:
    using Queue = std::deque<std::shared_ptr<Socket>>;

    static void flush_first(Queue& queue);

    std::vector<std::shared_ptr<Socket>> this_turn_;
    Queue few_;
    Queue crowds_;
};

} // namespace ninefold::net
