#include "support/test_server.hpp"

#include "support/paths.hpp"

#include "ninefold/content/load.hpp"

#include <stdexcept>

namespace ninefold::testing {
namespace {

const content::MemoryFile inn_area{"inn.json", R"({
    "area": {"id": "inn", "name": "The Inn"},
    "rooms": [
        {"id": "hall", "name": "Inn Hall", "description": "A hall.", "flags": ["sanctuary"],
         "exits": {"north": "yard"}, "items": ["key"]},
        {"id": "yard", "name": "Inn Yard", "description": "A yard.",
         "exits": {"south": "hall"}, "npcs": ["ogre"]}
    ],
    "items": [{"id": "key", "name": "a brass key"}]
})"};

const content::MemoryFile inn_start{"start.json", R"({"game": {"start_room": "inn:hall"}})"};

} // namespace

TestClient& TestClient::types(std::initializer_list<std::string> lines) {
    for (const std::string& line : lines) {
        lines_.push_back({.bytes = line, .arrived = server_.world().now});
    }
    server_.game().serve(session_);
    server_.settle();
    return *this;
}

void TestClient::sends(accounts::TypedLine line) {
    lines_.push_back(std::move(line));
    server_.game().serve(session_);
    server_.settle();
}

TestClient& TestClient::sends_gmcp(const std::string& message) {
    speaks_gmcp_ = true;
    sends({.bytes = message, .is_gmcp = true});
    return *this;
}

TestClient& TestClient::has(const text::Terminal& terminal) {
    terminal_ = terminal;
    server_.game().serve(session_);
    return *this;
}

void TestClient::hangs_up() {
    connected_ = false;
    server_.settle();
}

std::optional<accounts::TypedLine> TestClient::take_line() {
    if (lines_.empty() || !connected_) {
        return std::nullopt;
    }
    accounts::TypedLine line = std::move(lines_.front());
    lines_.pop_front();
    return line;
}

void TestClient::prompt(std::string_view text) {
    seen_ += text;
    prompts.emplace_back(text);
}

void TestClient::hide_input(bool hidden) {
    if (hidden != (!hidings.empty() && hidings.back())) {
        hidings.push_back(hidden);
    }
}

content::Loaded TestServer::read_data(std::shared_ptr<Symbols> symbols) {
    ++times_read;
    if (!folder_.empty()) {
        return content::load(folder_, {{"extra.json", extra_}}, std::move(symbols));
    }
    return content::load(checkout_path("tests/data"), {inn_area, inn_start, {"extra.json", extra_}},
                         std::move(symbols));
}

void TestServer::in_background(Job work, Job then) {
    background_.push_back(std::move(work));
    background_.push_back(std::move(then));
}

bool TestServer::do_background_job() {
    if (background_stalled || background_.empty()) {
        return false;
    }
    const Job job = std::move(background_.front());
    background_.pop_front();
    job();
    return true;
}

void TestServer::reload(std::string_view extra) {
    edit(extra);
    game().reload();
    settle();
}

void TestServer::start(std::string_view extra) {
    edit(extra);
    background_.clear();
    const content::Loaded loaded = read_data(std::make_shared<Symbols>());
    if (!loaded.catalogue) {
        throw std::runtime_error(content::to_text(loaded.diagnostics));
    }

    game_.emplace(loaded.catalogue, dice_, storage, storage.load_world(),
                  static_cast<accounts::Log&>(*this), static_cast<game::Platform&>(*this));
    settle();
}

TestClient& TestServer::connect(const std::string& address) {
    TestClient& guest = guests_.emplace_back(*this, address);
    guest.session_ = game().open(guest);
    settle();
    return guest;
}

TestClient& TestServer::log_in(const std::string& name) {
    if (storage.characters.contains(name)) {
        return connect().types({name, password});
    }
    return connect().types({name, "yes", password, password, "human", "warrior"});
}

TestClient& TestServer::log_in_admin(const std::string& name, const std::string& role) {
    TestClient& guest = log_in(name);
    storage.characters.at(name).role = role;
    game().refresh_rights();
    settle();
    guest.saw();
    return guest;
}

world::Character* TestServer::body(const std::string& name) {
    for (const world::CharacterHandle handle : world().characters.handles()) {
        if (world().characters[handle].name == name) {
            return &world().characters[handle];
        }
    }
    return nullptr;
}

void TestServer::settle() {
    do {
        for (TestClient& guest : guests_) {
            if (!guest.connected_ && guest.session_) {
                game().lost(std::exchange(guest.session_, {}));
            }
        }
        next_turn_ = game().settle();
        after_turn();
    } while ((!storage_stalled && storage.do_one_job()) || do_background_job());
}

void TestServer::wait(Duration time) {
    const Instant end = world().now + time;
    settle();
    do {
        game().advance(std::clamp(next_turn_, world().now, end));
        settle();
    } while (world().now < end);
}

void TestServer::restart(std::string_view extra) {
    game().shut_down([](bool) {});
    do {
        settle();
    } while (next_turn_ <= world().now);
    crash_and_restart(extra);
}

void TestServer::pass_through_snapshot() {
    if (!game().is_quiet()) {
        throw std::logic_error("the game is not quiet");
    }
    ArchiveWriter archive;
    game().write_snapshot(archive);
    const std::string bytes = archive.take();
    game::Snapshot snapshot(bytes);
    dice_ = rules::SeededDice{0};
    game_.emplace(snapshot, dice_, storage, static_cast<accounts::Log&>(*this),
                  static_cast<game::Platform&>(*this));
    for (TestClient& guest : guests_) {
        if (guest.session_) {
            game().sessions().rejoin(guest.session_, guest);
        }
    }
}

void TestServer::crash_and_restart(std::string_view extra) {
    storage.crash();
    storage_stalled = false;
    for (TestClient& guest : guests_) {
        guest.connected_ = false;
        guest.session_ = {};
    }
    start(extra);
}

} // namespace ninefold::testing
