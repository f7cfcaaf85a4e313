#include "ninefold/store/store.hpp"

#include "ninefold/core/overloaded.hpp"
#include "ninefold/store/password.hpp"

#include <algorithm>

namespace ninefold::store {

using accounts::AnyAnswer;
namespace request = accounts::request;

Store::Store(const std::filesystem::path& folder, accounts::Log& log, std::function<void(Job)> post,
             Inspection inspection)
    : log_(log), lock_(folder), database_(folder, Database::IfMissing::create, inspection),
      post_(std::move(post)),
      hashers_(std::clamp(std::thread::hardware_concurrency() / 2, 1U, 4U)) {
    database_.upgrade(log);
    if (inspection == Inspection::whole) {
        database_.log_damaged_accounts(log);
    }
}

Store::~Store() {
    // Each set of workers hands jobs to the other, so both must stop before either is destroyed.
    poller_ = {};
    hashers_.stop();
    disk_.stop();
    database_.rescue_if_displaced(log_);
}

void Store::run(Workers& workers, const AnyReply& reply,
                std::function<std::optional<AnyAnswer>()> step) {
    workers.add([this, reply, step = std::move(step)] {
        std::optional<AnyAnswer> answer;
        try {
            answer = step();
        } catch (const std::exception& error) {
            answer = accounts::Failure{.reason = error.what(),
                                       .account_is_damaged =
                                           dynamic_cast<const DamagedAccount*>(&error) != nullptr};
        }
        if (answer) {
            post_([reply, answer = std::move(*answer)] { reply(answer); });
        }
    });
}

void Store::with_hash(std::string password, const AnyReply& reply,
                      std::function<AnyAnswer(const std::string&)> use) {
    run(hashers_, reply, [this, reply, password = std::move(password), use = std::move(use)] {
        run(disk_, reply, [use, hash = hash_password(password)] { return use(hash); });
        return std::nullopt;
    });
}

void Store::submit(Asked asked, AnyReply reply) {
    if (const auto* check = std::get_if<request::CheckPassword>(asked.get())) {
        run(disk_, reply, [this, reply, check = *check] {
            run(hashers_, reply, [check, hash = database_.password_hash(check.name)] {
                return hash && password_matches(*hash, check.password);
            });
            return std::nullopt;
        });
    } else if (const auto* made = std::get_if<request::Create>(asked.get())) {
        with_hash(made->password, reply,
                  [this, name = made->name, record = made->record](const std::string& hash) {
                      return database_.create(name, hash, record);
                  });
    } else if (const auto* set = std::get_if<request::SetPassword>(asked.get())) {
        with_hash(set->password, reply, [this, name = set->name](const std::string& hash) {
            return database_.set_password_hash(name, hash);
        });
    } else if (const auto* reset = std::get_if<request::ResetPassword>(asked.get())) {
        const std::string password = random_password();
        with_hash(password, reply, [this, name = reset->name, password](const std::string& hash) {
            return database_.set_password_hash(name, hash) ? password : std::string{};
        });
    } else {
        run(disk_, reply, [this, asked = std::move(asked)] { return query(*asked); });
    }
}

AnyAnswer Store::query(const request::Any& asked) {
    Database& db = database_;
    return std::visit<AnyAnswer>(
        Overloaded{
            [&](const request::Exists& of) { return db.is_taken(of.name); },
            [&](const request::Load& of) { return db.load(of.name); },
            [&](const request::Commit& of) {
                db.commit(*of.batch);
                return accounts::Committed{};
            },
            [&](const request::ListRoles&) { return db.roles(); },
            [&](const request::SetRole& of) { return db.set_role(of.name, of.role).has_value(); },
            [&](const request::ListRacesAndClasses&) { return db.races_and_classes(); },
            [&](const request::Ban& of) { return db.ban(of.ban); },
            [&](const request::Unban& of) { return db.unban(of.name); },
            [&](const request::ListBans&) { return db.bans(); },
            [&](const request::AddReport& of) { return db.add_report(of.report, of.limit); },
            [&](const request::ListReports&) { return db.reports(); },
            [&](const request::ClearReports& of) { return db.clear_reports(of.number); },
            [&](const request::Audit& of) {
                db.audit(of.entry);
                return accounts::Committed{};
            },
            [&](const request::SearchAudit& of) { return db.search_audit(of.words, of.most); },
            [](const auto&) { return accounts::Failure{"that request needs a password hashed"}; }},
        asked);
}

void Store::on_outside_write(Job action) {
    static constexpr std::chrono::milliseconds interval{500};
    const auto look = [this, action = std::move(action)] {
        try {
            if (database_.was_written_elsewhere()) {
                post_(action);
            }
        } catch (const std::runtime_error&) {
            return; // A database that can't be read just now is tried again at the next look.
        }
    };
    poller_ = std::jthread([this, look](const std::stop_token& stop) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any alarm;
        while (!alarm.wait_for(lock, stop, interval, [&] { return stop.stop_requested(); })) {
            disk_.add(look);
        }
    });
}

} // namespace ninefold::store
