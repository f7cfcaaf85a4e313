#include "playback.hpp"

#include "ninefold/content/load.hpp"
#include "ninefold/core/overloaded.hpp"
#include "ninefold/text/words.hpp"
#include "ninefold/view/explain.hpp"

#include <fmt/format.h>

namespace ninefold::record {

namespace input = game::input;

/// One connection. What it is sent before it has a character waits until that is known.
class Playback::Viewer final : public accounts::Link {
public:
    Viewer(Playback& owner, std::string address, accounts::ClientFacts facts)
        : owner_(owner), address_(std::move(address)), facts_(facts) {}

    void learn(const std::optional<accounts::ClientFacts>& facts) {
        facts_ = facts.value_or(facts_);
    }

    [[nodiscard]] const std::string& address() const override { return address_; }
    [[nodiscard]] text::Terminal terminal() const override { return facts_.terminal; }
    [[nodiscard]] bool speaks_gmcp() const override { return facts_.speaks_gmcp; }

    std::optional<accounts::TypedLine> take_line() override {
        const input::Line* taken = owner_.upcoming<input::Line>();
        if (!taken || taken->session != session) {
            return std::nullopt;
        }
        learn(taken->facts);
        return std::get<input::Line>(*std::exchange(owner_.next_, std::nullopt)).line;
    }

    void send(std::string_view text) override {
        const world::World& world = owner_.game_.world();
        if (const world::Character* player =
                session && name_.empty()
                    ? world.characters.find(owner_.game_.sessions()[session].character)
                    : nullptr) {
            name_ = player->name;
            owner_.result_.names.insert(name_);
        }
        unshown_ += owner_.is_in_span() ? text : "";
        if (!name_.empty() && text::same_word(name_, owner_.options_.name)) {
            owner_.print_(unshown_ + std::exchange(owner_.explanations_, {}));
        }
        if (!name_.empty()) {
            unshown_.clear();
        }
    }

    void prompt(std::string_view text) override { send(text); }
    void hide_input(bool /*hidden*/) override {}
    void send_gmcp(std::string_view /*message*/) override {}
    void close() override {}

    Handle<accounts::Session> session;

private:
    Playback& owner_;
    std::string address_;
    accounts::ClientFacts facts_;
    std::string name_;
    std::string unshown_;
};

Playback::Playback(game::Snapshot& snapshot, const ReplayOptions& options,
                   const std::function<void(std::string_view)>& print, Replayed& result)
    : options_(options), print_(print), result_(result),
      game_(snapshot, dice_, *this, *this, *this) {
    result.first = result.first == 0 ? game_.world().date() : result.first;
    for (const Handle<accounts::Session> handle : game_.sessions().handles()) {
        const accounts::Session& session = game_.sessions()[handle];
        Viewer& viewer =
            *(viewers_[handle] = std::make_unique<Viewer>(*this, session.address, session.facts));
        viewer.session = handle;
        game_.sessions().rejoin(handle, viewer);
        viewer.send({});
    }
    if (options.explain) {
        game_.world().add_observer(*this);
    }
}

Playback::~Playback() = default;

template <class Kind>
Kind* Playback::upcoming() {
    if (!next_ && !inputs_.at_end()) {
        next_ = inputs_.take<game::Input>();
    }
    return next_ ? std::get_if<Kind>(&*next_) : nullptr;
}

bool Playback::is_in_span() {
    return game_.world().date() >= options_.from && game_.world().date() <= options_.to;
}

bool Playback::play(std::string_view bytes) {
    inputs_.continue_with(bytes);
    for (upcoming<input::Time>(); next_; upcoming<input::Time>()) {
        if (upcoming<input::Time>() && game_.world().date() > options_.to) {
            return false;
        }
        game::Input next = *std::exchange(next_, std::nullopt);
        const bool made_sense = apply(next);
        result_.last = game_.world().date();
        if (const auto* check = std::get_if<input::Check>(&next);
            (!made_sense || (check && check->dice != game_.state_of_dice())) &&
            !std::exchange(has_strayed_, true)) {
            result_.doubts.push_back(
                fmt::format("by {} the replay has gone another way than the game did",
                            to_the_millisecond(result_.last)));
        }
        if (!made_sense) {
            return false;
        }
    }
    return true;
}

bool Playback::apply(const game::Input& input) {
    const auto known = [&](Handle<accounts::Session> session) {
        return viewers_.contains(session);
    };
    bool made_sense = true;
    std::visit(
        Overloaded{[&](const input::Time& time) { game_.advance(time.now); },
                   [&](const input::Settle& settle) { game_.settle(settle.load); },
                   [&](const input::Today& today) { game_.set_date(today.date); },
                   [&](const input::Open& open) {
                       auto viewer = std::make_unique<Viewer>(*this, open.address, open.facts);
                       const auto session = viewer->session = game_.open(*viewer);
                       viewers_[session] = std::move(viewer);
                   },
                   [&](const input::Serve& serve) {
                       made_sense = known(serve.session);
                       if (made_sense) {
                           viewers_[serve.session]->learn(serve.facts);
                           game_.serve(serve.session);
                       }
                   },
                   [&](const input::Lost& lost) {
                       made_sense = known(lost.session);
                       if (made_sense) {
                           game_.lost(lost.session);
                           viewers_.erase(lost.session);
                       }
                   },
                   [&](const input::Answer& answer) {
                       const auto request = requests_.extract(answer.number);
                       made_sense = !request.empty();
                       if (made_sense) {
                           request.mapped()(answer.answer);
                       }
                   },
                   [&](const input::JobDone& done) {
                       const auto job = jobs_.extract(done.number);
                       made_sense = !job.empty();
                       if (made_sense) {
                           job.mapped().first();
                           job.mapped().second();
                       }
                   },
                   [&](input::Order order) { obey(order); },
                   [&](const input::RestartEnded& restart) { game_.restart_ended(restart.fault); },
                   [](const input::Check&) {},
                   // The game takes these for itself, when it gets as far as asking.
                   [&](const input::Line&) { made_sense = false; },
                   [&](const input::DataRead&) { made_sense = false; },
                   [&](const input::CertificateFault&) { made_sense = false; }},
        input);
    return made_sense;
}

void Playback::obey(input::Order order) {
    switch (order) {
    case input::Order::reload: return game_.reload();
    case input::Order::refresh_rights: return game_.refresh_rights();
    case input::Order::shut_down: return game_.shut_down([](bool) {});
    case input::Order::freeze: return game_.freeze();
    }
}

void Playback::submit(Asked /*asked*/, AnyReply reply) {
    requests_[++last_number_] = std::move(reply);
}

void Playback::in_background(Job work, Job then) {
    jobs_[++last_number_] = {std::move(work), std::move(then)};
}

content::Loaded Playback::read_data(std::shared_ptr<Symbols> symbols) {
    if (!upcoming<input::DataRead>()) {
        return {};
    }
    auto read = std::get<input::DataRead>(*std::exchange(next_, std::nullopt));
    for (const content::MemoryFile& held : game_.world().content().source->files) {
        if (read.unchanged.contains(held.name)) {
            std::ranges::find(read.data.files, held.name, &content::MemoryFile::name)->text =
                held.text;
        }
    }
    on_data(read.data);
    return content::load_again(std::move(read.data), std::move(symbols));
}

void Playback::renew_certificate(const content::ServerSettings& /*settings*/) {
    if (upcoming<input::CertificateFault>()) {
        throw std::runtime_error(
            std::get<input::CertificateFault>(*std::exchange(next_, std::nullopt)).fault);
    }
}

void Playback::error(std::string_view line) {
    if (is_in_span()) {
        result_.faults.push_back(
            fmt::format("{} {}", to_the_millisecond(game_.world().date()), line));
    }
}

void Playback::observe(const world::Event& event) {
    const world::World& world = game_.world();
    const auto explain = [&](const auto& blow) {
        for (const world::CharacterHandle handle : {blow.attacker, blow.defender}) {
            if (const world::Character& one = world.characters[handle];
                one.player && text::same_word(one.name, options_.name) && is_in_span()) {
                view::Screen screen{
                    .last_taken = std::make_unique<view::RememberedBlow>(
                        view::RememberedBlow{blow, world.characters[blow.attacker].name,
                                             world.characters[blow.defender].name})};
                view::explain({world, one, screen.out}, screen, view::Explained::Taken);
                explanations_ += screen.out.take();
            }
        }
    };
    event.match([&](const world::Swing& swing) { explain(swing); },
                [&](const world::Strike& strike) { explain(strike); });
}

} // namespace ninefold::record
