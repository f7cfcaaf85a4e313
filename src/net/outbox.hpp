#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <vector>

namespace ninefold::net {

class Socket;

/// What the clock brings about is urgent: a round keeps time only if its text does.
enum class Urgency : std::uint8_t { ordinary, urgent };

/// The connections that have news to be written.
///
/// A write costs more than the command behind it, so they are made a few at a time between turns.
/// What is urgent goes first, and what a turn tells a crowd does not hold up what others tell a
/// few.
class Outbox {
public:
    void add(std::shared_ptr<Socket> socket) { this_turn_.push_back(std::move(socket)); }
    void end_turn(Urgency urgency);

    /// Makes a write or two, so that a line that comes meanwhile hardly waits.
    void flush_next();
    /// The same, but makes up for time that went on other things.
    void catch_up();

    [[nodiscard]] bool has_urgent() const { return !urgent_.empty(); }
    [[nodiscard]] bool empty() const {
        return this_turn_.empty() && urgent_.empty() && ordinary_.empty();
    }

private:
    using Queue = std::deque<std::shared_ptr<Socket>>;

    /// By how many connections the turn had news for. A connection is in at most one of the two.
    struct Lanes {
        Urgency urgency;
        Queue few;
        Queue crowds;

        [[nodiscard]] bool empty() const { return few.empty() && crowds.empty(); }
        void flush_first_of(Queue Lanes::* lane);
    };

    void flush_next_urgent();
    void flush_next_ordinary();

    std::vector<std::shared_ptr<Socket>> this_turn_;
    Lanes urgent_{.urgency = Urgency::urgent};
    Lanes ordinary_{.urgency = Urgency::ordinary};
};

} // namespace ninefold::net
