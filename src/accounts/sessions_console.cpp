// A session of `ninefold admin`. It has no login, runs one staff command, and ends with the answer.

#include "ninefold/accounts/sessions.hpp"
#include "ninefold/play/entry.hpp"

namespace ninefold::accounts {

void Sessions::open_console(Session& session) {
    const world::Character& stand_in = play::make_console(services_.world);
    session.status = Session::Status::playing;
    seat(session, stand_in.handle);
    screens_.open(stand_in).client = session.link->terminal();
}

void Sessions::close_console(Session& session) {
    session.link->send(
        {screens_.find(session.character)->missed ? &console_refusal : &console_success, 1});
    session.status = Session::Status::closed;
    detach(session);
    session.link->close();
}

} // namespace ninefold::accounts
