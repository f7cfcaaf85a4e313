#include "ninefold/accounts/saver.hpp"

#include "ninefold/accounts/restore.hpp"
#include "ninefold/text/words.hpp"
#include "ninefold/world/calendar.hpp"
#include "ninefold/world/staff.hpp"
#include "ninefold/world/vitals.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace ninefold::accounts {
namespace {

constexpr std::chrono::seconds retry_delay{2};

} // namespace

void Saver::restore(const SavedWorld& saved) {
    corpses_ = restore_world(world_, saved, log_);
    // What was just restored is already saved, so it must not count as a change.
    world_.changes.checkpoint(world_);
    floors_ = world_.changes.take_others().floors;
    for (const auto& [key, record] : saved.records) {
        // A floor that could not be laid out is lost, as it would be in a reload.
        if (key.first == RecordTable::floors &&
            !floors_.contains(world_.content().intern<content::RoomPlan>(key.second))) {
            next_.records[key].clear();
        }
    }
}

void Saver::note_changes() {
    world_.changes.checkpoint(world_);
    const world::World& world = world_;
    std::ranges::copy(world_.changes.take_players(), std::back_inserter(unsaved_.touched));
    if (!world_.changes.has_others()) {
        return;
    }

    world::ChangeTracker::Others changes = world_.changes.take_others();
    std::ranges::copy(changes.corpses, std::back_inserter(unsaved_corpses_));
    unsaved_floors_.merge(changes.floors);
    for (const std::string& name : changes.mailboxes) {
        next_.records[{RecordTable::mailboxes, name}] = mailbox_record(world, world.mailbox(name));
    }
    if (changes.admission) {
        next_.records[{RecordTable::admission, "game"}] = admission_record(world);
        hurry();
    }
    for (const Id<content::NpcKind> npc : changes.rankings) {
        next_.rankings[std::string(world.content().spelling(npc))] =
            ranking_record(world, world.rankings.at(npc));
    }
    for (const world::SharedVariable& changed : changes.variables) {
        const content::Catalogue& data = world.content();
        if (const content::Variable* variable = data.variables.find(changed.variable);
            variable && variable->saved) {
            const std::string place{changed.place == 0 ? "" : data.symbols->name(changed.place)};
            next_.variables[{std::string(data.spelling(changed.variable)), place}] =
                world.triggers.variables.at(changed);
        }
    }
}

Instant Saver::settle(Load load) {
    if (!spent_.empty()) {
        spent_.erase(spent_.begin());
    }
    const content::ServerSettings& settings = world_.content().server;
    note_changes();
    unsaved_.examine_some(world_);
    if (has_records_to_take() || !unsaved_corpses_.empty() || !next_.characters.empty() ||
        !next_.variables.empty() || !next_.rankings.empty() || !unsaved_floors_.empty() ||
        !next_.records.empty()) {
        save_within(failing_ ? retry_delay : settings.save_delay);
    }
    if (!unsaved_.vitals.empty()) {
        vitals_due_ = std::min(vitals_due_, world_.now + settings.vitals_save_delay);
    }
    if (!in_flight_ && std::min(due_, vitals_due_) <= world_.now) {
        if (take_some_players() && unsaved_.touched.empty()) {
            flush();
        }
    } else if (load == Load::idle) {
        // Making records in idle turns leaves little to do when the batch falls due.
        std::size_t most = 1;
        take_players(unsaved_.changed, most);
    }
    if (has_records_to_take() || !unsaved_.touched.empty()) {
        return world_.now;
    }
    // While a commit is under way no timer is needed, since storage's reply starts a turn.
    return in_flight_ ? never : std::min(due_, vitals_due_);
}

void Saver::save_within(Duration delay) {
    due_ = std::min(due_, world_.now + delay);
}

/// Adds a few players' records to the batch, and says whether it is now complete. Making a record
/// costs as much as running a command, so the work is spread over many turns.
bool Saver::take_some_players() {
    const bool with_vitals = gathering_ ? gathering_->with_vitals : vitals_due_ <= world_.now;
    const auto left = [&] {
        return unsaved_.changed.size() + (with_vitals ? unsaved_.vitals.size() : 0);
    };
    // Taking one more player than has changed since the last turn ensures that the batch is
    // finished.
    std::size_t most = 1 + (gathering_ ? left() - gathering_->untaken : 0);
    if (with_vitals) {
        take_players(unsaved_.vitals, most);
    }
    take_players(unsaved_.changed, most);
    gathering_ = {with_vitals, left()};
    return left() == 0;
}

void Saver::flush() {
    if (std::exchange(gathering_, std::nullopt)->with_vitals) {
        vitals_due_ = never;
    }
    take_corpses();
    take_floors();
    next_.next_item_id = world_.next_uid;
    next_.game_minutes = world::minutes_passed(world_);
    due_ = never;

    in_flight_ = std::make_shared<Batch>(std::exchange(next_, {}));
    next_.characters.reserve(in_flight_->characters.size());
    in_flight_waiters_ = std::exchange(waiters_, {});
    storage_.ask(request::Commit{in_flight_},
                 [this](const Answer<Committed>& answer) { finish(answer); });
}

void Saver::finish(const Answer<Committed>& answer) {
    const auto* failure = std::get_if<Failure>(&answer);
    if (failure) {
        // The failed batch joins the next one. Where both have a record, `merge` keeps the newer.
        next_.characters.merge(in_flight_->characters);
        next_.corpses.merge(in_flight_->corpses);
        next_.variables.merge(in_flight_->variables);
        next_.rankings.merge(in_flight_->rankings);
        next_.records.merge(in_flight_->records);
        next_.renamed.insert(next_.renamed.begin(), in_flight_->renamed.begin(),
                             in_flight_->renamed.end());
        save_within(retry_delay);
    }
    ++(failure ? failed_commits : commits);
    spent_ = std::move(in_flight_->characters);
    in_flight_.reset();

    if (failing_.has_value() != (failure != nullptr)) {
        report(failure);
    }
    for (const Waiter& waiter : std::exchange(in_flight_waiters_, {})) {
        waiter(!failure);
    }
}

void Saver::report(const Failure* failure) {
    if (failure) {
        failing_ = failure->reason;
        log_.error(fmt::format("cannot save, and will keep trying: {}", failure->reason));
    } else {
        failing_.reset();
        log_.info("saving works again");
    }
    for (const world::Character* member : staff_in(world_)) {
        failure ? warn_if_failing(*member) : world_.tell(*member, "session.saving_resumed"_msg);
    }
}

void Saver::warn_if_failing(const world::Character& player) {
    if (failing_ && player.player->is_staff()) {
        world_.send({.key = "session.saving_fails"_msg,
                     .actor = player.handle,
                     .values = {.text = *failing_}});
    }
}

void Saver::take_players(UnsavedPlayers::Queue& players, std::size_t& most) {
    for (; most > 0 && !players.empty(); --most) {
        const world::Character* player = std::as_const(world_).characters.find(players.take());
        // A fighter is saved after each round that changes it, so its vitals need no save of their
        // own.
        if (player && (&players == &unsaved_.changed || !player->fight.engaged)) {
            take(*player);
        }
    }
}

void Saver::take(const world::Character& player) {
    std::vector<Follower> retinue = followers_of(world_, player);
    if (const auto shelved = shelved_.find(player.name); shelved != shelved_.end()) {
        std::ranges::copy(shelved->second, std::back_inserter(retinue));
    }
    next_.characters[player.name] = recovered_record(world_, player, retinue);
}

void Saver::take_corpses() {
    for (const auto& [uid, room] : std::exchange(unsaved_corpses_, {})) {
        const std::vector<world::Corpse>& lying = std::as_const(world_).room(room).corpses;
        const auto corpse = std::ranges::find(lying, uid, &world::Corpse::uid);
        const auto saved = corpses_.find(uid);
        if (corpse != lying.end()) {
            next_.corpses[uid] = corpse_record(world_, {room, *corpse});
            corpses_[uid] = room;
        } else if (saved == corpses_.end() || saved->second == room) {
            // The corpse has gone. If it had been saved in another room, a reload would only have
            // moved it there, and its record would have to stay.
            next_.corpses[uid] = std::nullopt;
            corpses_.erase(uid);
        }
    }
}

void Saver::take_floors() {
    for (const Id<content::RoomPlan> room : std::exchange(unsaved_floors_, {})) {
        std::string& record =
            next_.records[{RecordTable::floors, std::string(world_.content().spelling(room))}];
        record = floor_record(world_, std::as_const(world_).room(room));
        if (record.empty()) {
            floors_.erase(room);
        } else {
            floors_.insert(room);
        }
    }
}

void Saver::include_ground() {
    std::ranges::copy(corpses_, std::back_inserter(unsaved_corpses_));
    unsaved_floors_.insert(floors_.begin(), floors_.end());
}

void Saver::include_absent(const std::string& name, std::string record) {
    next_.characters[name] = std::move(record);
    hurry();
}

void Saver::rename(const std::string& from, const std::string& to) {
    next_.renamed.emplace_back(from, to);
    hurry();
}

bool Saver::is_being_renamed(const std::string& name) const {
    const auto names_it = [&](const auto& change) {
        return change.first == name || change.second == name;
    };
    return std::ranges::any_of(next_.renamed, names_it) ||
           (in_flight_ && std::ranges::any_of(in_flight_->renamed, names_it));
}

void Saver::keep_shelved(const world::Character& player, std::vector<Follower> shelved) {
    if (!shelved.empty()) {
        shelved_[player.name] = std::move(shelved);
    }
}

std::vector<Follower> Saver::take_shelved(const world::Character& player) {
    auto entry = shelved_.extract(player.name);
    return entry ? std::move(entry.mapped()) : std::vector<Follower>{};
}

void Saver::take_last_record(const world::Character& player) {
    take(player);
    shelved_.erase(player.name);
}

const std::string* Saver::uncommitted(const std::string& name) const {
    if (const auto found = next_.characters.find(name); found != next_.characters.end()) {
        return &found->second;
    }
    if (in_flight_ && in_flight_->characters.contains(name)) {
        return &in_flight_->characters.at(name);
    }
    return nullptr;
}

} // namespace ninefold::accounts
