#pragma once

#include "ninefold/accounts/session.hpp"
#include "ninefold/content/data_files.hpp"
#include "ninefold/core/load.hpp"
#include "ninefold/rules/dice.hpp"

namespace ninefold::game {

/// Everything that can change a game. A snapshot and the inputs since give the same game again.
namespace input {

using SessionHandle = Handle<accounts::Session>;

/// A turn begins.
struct Time {
    Instant now;

    NINEFOLD_FIELDS(now)
};

/// A turn ends.
struct Settle {
    Load load{};

    NINEFOLD_FIELDS(load)
};

struct Today {
    Date date = 0;

    NINEFOLD_FIELDS(date)
};

struct Open {
    std::string address;
    accounts::ClientFacts facts;

    NINEFOLD_FIELDS(address, facts)
};

/// A link has lines, or news of its client. Here and below, the facts are given if they have
/// changed.
struct Serve {
    SessionHandle session;
    std::optional<accounts::ClientFacts> facts;

    NINEFOLD_FIELDS(session, facts)
};

/// The game asked a link for a line, and got this.
struct Line {
    SessionHandle session;
    std::optional<accounts::ClientFacts> facts;
    accounts::TypedLine line;

    NINEFOLD_FIELDS(session, facts, line)
};

struct Lost {
    SessionHandle session;

    NINEFOLD_FIELDS(session)
};

/// Requests of storage and jobs in the background are numbered together, from the snapshot.
struct Answer {
    std::uint64_t number = 0;
    accounts::AnyAnswer answer;

    NINEFOLD_FIELDS(number, answer)
};

struct JobDone {
    std::uint64_t number = 0;

    NINEFOLD_FIELDS(number)
};

/// What the job that has just ended read. A file that is as the game has it is named, with no text.
struct DataRead {
    content::DataFiles data;
    std::set<std::string> unchanged;

    NINEFOLD_FIELDS(data, unchanged)
};

/// The certificate could not be read again.
struct CertificateFault {
    std::string fault;

    NINEFOLD_FIELDS(fault)
};

enum class Order : std::uint8_t { reload, refresh_rights, shut_down, freeze };

/// With no fault, the new program has taken over.
struct RestartEnded {
    std::string fault;

    NINEFOLD_FIELDS(fault)
};

/// No input, but how the dice stood, so that a replay can tell if it has gone another way.
struct Check {
    std::uint64_t dice = 0;

    NINEFOLD_FIELDS(dice)
};

} // namespace input

/// A recording knows each by its place here, so a new one goes at the end.
using Input =
    std::variant<input::Time, input::Settle, input::Today, input::Open, input::Serve, input::Line,
                 input::Lost, input::Answer, input::JobDone, input::DataRead,
                 input::CertificateFault, input::Order, input::RestartEnded, input::Check>;

/// Keeps a game's inputs. None that it is given holds a password.
class Journal {
public:
    virtual ~Journal() = default;
    virtual void note(const Input& input) = 0;

    /// Words that find this moment again, for the log.
    [[nodiscard]] virtual std::string place() const = 0;
};

} // namespace ninefold::game
